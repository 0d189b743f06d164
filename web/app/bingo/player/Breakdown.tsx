import type { Schemas } from "@partyline/client";
import { Star } from "lucide-react";
import styles from "./Breakdown.module.css";
import { SUITS, suitStyle } from "./suits";
import { count } from "../../ui/wording";
import { bonusName } from "./words";

export function Breakdown({ board }: { board: Schemas["BoardReply"] }) {
  const { base, adjustments } = board.breakdown;
  const done = board.tasks.filter((task) => task.completed);
  const lines: [string, number][] = [
    [count(board.completed_tasks, "task"), base],
    ...board.bonuses.map((bonus): [string, number] => [bonusName(bonus), bonus.points]),
  ];
  if (adjustments) lines.push(["From the host", adjustments]);
  lines.push(["Total", board.total_points]);

  return (
    <>
      <section className="panel stack" aria-label="Your points">
        <h2>Your points</h2>
        <dl className={styles.lines}>
          {lines.map(([reason, points]) => (
            <div key={reason}>
              <dt>{reason}</dt>
              <dd>{points}</dd>
            </div>
          ))}
        </dl>
      </section>
      <section className="panel stack">
        <h2>Bonuses to chase</h2>
        <p className="muted">
          Four of a shape earn a bonus, and the fifth another. So do your first full row, your first
          full column, and all five stars.
        </p>
        <ul className={styles.sets}>
          {SUITS.map(({ name, Shape }, color) => (
            <li key={name} style={suitStyle(board.color_map, color)}>
              <Shape aria-hidden />
              {done.filter((task) => task.color === color).length}/5 {name}s
            </li>
          ))}
          <li>
            <Star aria-hidden />
            {done.filter((task) => task.is_star).length}/5 stars
          </li>
        </ul>
      </section>
    </>
  );
}
