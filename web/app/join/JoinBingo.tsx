import { ApiError, messageOf } from "@partyline/client";
import { useConnection } from "@partyline/client/react";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Camera, Lock, Smartphone } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { Button, ButtonLink } from "../ui/Button";
import { Field } from "../ui/Field";
import { Page } from "../ui/Page";
import { Empty, Notice } from "../ui/States";
import { rememberParty } from "./parties";

export function JoinBingo({ code, claim }: { code: string; claim: string | null }) {
  const { call } = useConnection();
  const queries = useQueryClient();
  const [, navigate] = useLocation();
  const [name, setName] = useState("");
  const join = useMutation({
    mutationFn: () =>
      call("POST /api/events/join", { body: claim ? { code, claim } : { code, name } }),
    onSuccess({ session }) {
      const path = `/bingo/${session.id}`;
      // A board that was claimed back would still be remembered as gone.
      queries.removeQueries({ queryKey: ["partyline", "board", session.id] });
      rememberParty({ kind: "bingo", code, path, title: "Photo bingo", playerName: session.name });
      navigate(path, { replace: true });
    },
  });
  const refusal = join.error instanceof ApiError ? join.error.code : null;

  if (refusal === "event_closed") {
    return (
      <Page title="Photo bingo" hideTitle>
        <Empty
          title="This party is closed"
          icon={<Lock />}
          action={<Button onClick={join.reset}>Try again</Button>}
        >
          It takes no new players. If it is still going, ask your host to open it.
        </Empty>
      </Page>
    );
  }

  const nameError = claim ? null : faultOfName(join.error);
  return (
    <Page title="Join photo bingo" hideTitle>
      {claim ? (
        <Empty title="Your board is waiting" icon={<Smartphone />}>
          Joining moves it to this phone, with all its photos and points.
        </Empty>
      ) : (
        <Empty title="You found the party!" icon={<Camera />}>
          It is photo bingo: 25 little missions, one photo each.
        </Empty>
      )}
      <form
        className="panel stack"
        onSubmit={(submitted) => {
          submitted.preventDefault();
          if (!join.isPending) join.mutate();
        }}
      >
        {!claim && (
          <Field
            label="Your name"
            hint="Everyone sees it on the leaderboard."
            error={nameError}
            value={name}
            onChange={({ target }) => setName(target.value)}
            required
            autoComplete="given-name"
            enterKeyHint="go"
          />
        )}
        {join.error && !nameError && <Notice tone="error">{messageOf(join.error)}</Notice>}
        <Button type="submit" wide busy={join.isPending}>
          Join
        </Button>
        {claim && refusal && refusal !== "offline" && (
          <ButtonLink to="/" look="quiet">
            See my parties
          </ButtonLink>
        )}
      </form>
    </Page>
  );
}

function faultOfName(error: Error | null): string | null {
  if (!(error instanceof ApiError)) return null;
  if (error.code === "name_taken") {
    return "That name is taken. Add an initial, or if it is you on another phone, ask your host for an invitation.";
  }
  return error.code === "invalid_input" ? error.message.replace(/^name:/, "Your name") : null;
}
