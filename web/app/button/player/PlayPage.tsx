import { isRefusal } from "@partyline/client";
import { useButton, useGame } from "@partyline/client/button";
import { DoorOpen } from "lucide-react";
import { useEffect } from "react";
import { useParams } from "wouter";
import { guest } from "../../connections";
import { forgetParty } from "../../join/parties";
import { ButtonLink } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { Empty, Failed, Loading, Notice } from "../../ui/States";
import { Avatar } from "../Avatar";
import { Outcome } from "./Outcome";
import styles from "./PlayPage.module.css";
import { TheButton } from "./TheButton";

export default function PlayPage() {
  const { token = "" } = useParams();
  const { game, me, round, error, isLive, refresh } = useGame(token, { userId: guest().userId() });
  const button = useButton(round, me);
  const isGone = isRefusal(error);
  useEffect(() => {
    if (isGone) forgetParty(`/play/${token}`);
  }, [isGone, token]);

  if (["yellow", "green", "sent", "missed"].includes(button.phase))
    return <TheButton {...button} />;

  const team = game?.teams.find((each) => each.id === me?.team_id);
  return (
    <Page title="Button game" hideTitle>
      {game && me ? (
        <>
          <section className={styles.me} aria-label="You">
            <Avatar seed={me.avatar_seed} size={56} />
            <div>
              <h2>{me.name}</h2>
              <p>{!isLive ? "Connecting…" : team ? `Team ${team.name}` : `Game ${game.token}`}</p>
            </div>
          </section>
          {error && <Notice tone="warning">Reconnecting. Your place is safe.</Notice>}
          {round?.status === "completed" ? (
            <Outcome game={game} round={round} me={me} />
          ) : round ? (
            <Empty title="Others are playing">You sit this round out. Cheer them on!</Empty>
          ) : (
            <Empty title="You are in!">
              Keep this screen open. It turns yellow, then green: tap as soon as it says GO.
            </Empty>
          )}
        </>
      ) : isGone ? (
        <Empty
          title="You are not in this game"
          icon={<DoorOpen />}
          action={<ButtonLink to={`/j/${token}`}>Join it</ButtonLink>}
        >
          The host may have removed you, or your place is on another phone.
        </Empty>
      ) : error ? (
        <Failed error={error} onRetry={refresh} />
      ) : (
        <Loading label="Finding your seat…" />
      )}
    </Page>
  );
}
