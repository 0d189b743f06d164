import { ShareLink } from "../../host/ShareLink";
import { joinLink } from "../../settings";
import { Notice } from "../../ui/States";
import type { BingoEvent } from "./queries";
import styles from "./Share.module.css";

export function Share({ event }: { event: BingoEvent }) {
  return (
    <section className={`panel ${styles.share}`}>
      <div className={`stack ${styles.words}`}>
        <h2>Invite your guests</h2>
        <p className={styles.code} data-testid="join-code">
          {event.code}
        </p>
        <p className="muted">They scan, or type this code. No app or account needed.</p>
        {!event.is_open && <Notice tone="warning">Nobody can join until you reopen it.</Notice>}
      </div>
      <div className="stack">
        <ShareLink label="Join link" link={joinLink(event.code)} />
      </div>
    </section>
  );
}
