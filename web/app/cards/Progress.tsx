import type { Schemas } from "@partyline/client";
import { statsOf } from "@partyline/client/cards";
import { count } from "../ui/wording";
import styles from "./Cards.module.css";
import { progressOf } from "./words";

export function Progress({ card }: { card: Schemas["SharedCard"] }) {
  const { reached, words } = progressOf(card);
  const { bingos } = statsOf(card);
  return (
    <div className={styles.progress}>
      <p className="row">
        <span>{words}</span>
        {bingos > 0 ? (
          <span className={styles.bingos}>{count(bingos, "bingo")}</span>
        ) : (
          !card.is_finalized && <span className="muted">Draft</span>
        )}
      </p>
      <progress aria-label="Progress" value={reached} max={card.capacity} />
    </div>
  );
}
