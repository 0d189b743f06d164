import { joinLink } from "../settings";
import { Notice } from "../ui/States";
import styles from "./Share.module.css";
import { ShareLink } from "./ShareLink";

export function Share({ code, isOpen }: { code: string; isOpen: boolean }) {
  return (
    <section className={`panel ${styles.share}`}>
      <div className={`stack ${styles.words}`}>
        <h2>Invite your guests</h2>
        <p className={styles.code} data-testid="join-code">
          {code}
        </p>
        <p className="muted">They scan, or type this code. No app or account needed.</p>
        {!isOpen && <Notice tone="warning">Nobody can join until you reopen it.</Notice>}
      </div>
      <div className="stack">
        <ShareLink label="Join link" link={joinLink(code)} />
      </div>
    </section>
  );
}
