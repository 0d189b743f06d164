import { messageOf } from "@partyline/client";
import type { AuthError } from "@supabase/supabase-js";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Redirect, useSearchParams } from "wouter";
import { account } from "../connections";
import { Button } from "../ui/Button";
import { Field } from "../ui/Field";
import { Page } from "../ui/Page";
import { Notice } from "../ui/States";
import { useAccount } from "./signed-in";

const CAUSES: Record<string, string> = {
  invalid_credentials: "That email or password is not right.",
  email_not_confirmed: "Confirm your address first, with the link that we sent you.",
  user_already_exists: "That address has an account already. Sign in instead.",
};

function explain({ code = "", status, message }: AuthError): Error {
  if (!status) return new Error("No connection. Check your Wi-Fi and try again.");
  if (status >= 500) return new Error("The party server is not answering. Please try again.");
  return new Error(CAUSES[code] ?? message);
}

/** Only a path of this app, so that a link cannot send a host elsewhere. */
function destination(next: string | null): string {
  return next && /^\/\w/.test(next) ? next : "/host";
}

export default function SignIn() {
  const user = useAccount();
  const [search] = useSearchParams();
  const [isNew, setIsNew] = useState(false);
  const [email, setEmail] = useState("");
  const [password, setPassword] = useState("");
  const next = destination(search.get("next"));

  const enter = useMutation({
    async mutationFn() {
      const { auth } = account().supabase;
      const options = { emailRedirectTo: location.origin + next };
      const { data, error } = await (isNew
        ? auth.signUp({ email, password, options })
        : auth.signInWithPassword({ email, password }));
      if (error) throw explain(error);
      if (!data.session) setIsNew(false);
      return { unconfirmed: data.session ? null : email };
    },
  });

  if (user) return <Redirect replace to={next} />;
  return (
    <Page title={isNew ? "Become a host" : "Welcome back"}>
      <p className="muted">Only hosts need an account. Your guests join with a code.</p>
      <form
        className="panel stack"
        onSubmit={(submitted) => {
          submitted.preventDefault();
          if (!enter.isPending) enter.mutate();
        }}
      >
        {enter.data?.unconfirmed && (
          <Notice tone="success">
            We sent a link to {enter.data.unconfirmed}. Open it to confirm your address, then sign
            in.
          </Notice>
        )}
        <Field
          label="Email"
          type="email"
          autoComplete="email"
          required
          value={email}
          onChange={({ target }) => setEmail(target.value)}
        />
        <Field
          label="Password"
          type="password"
          autoComplete={isNew ? "new-password" : "current-password"}
          hint={isNew ? "At least 8 characters." : undefined}
          minLength={isNew ? 8 : undefined}
          required
          value={password}
          onChange={({ target }) => setPassword(target.value)}
        />
        {enter.error && <Notice tone="error">{messageOf(enter.error)}</Notice>}
        <Button type="submit" busy={enter.isPending}>
          {isNew ? "Create account" : "Sign in"}
        </Button>
        <Button
          look="quiet"
          onClick={() => {
            enter.reset();
            setIsNew(!isNew);
          }}
        >
          {isNew ? "I have an account" : "Create an account"}
        </Button>
      </form>
    </Page>
  );
}
