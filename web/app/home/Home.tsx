import { Camera, ChevronRight, Heart, Music, PartyPopper, Star } from "lucide-react";
import { Link } from "wouter";
import { CodeForm } from "../join/CodeForm";
import { myParties } from "../join/parties";
import { ButtonLink } from "../ui/Button";
import { Page } from "../ui/Page";
import styles from "./Home.module.css";

const TILES = Object.entries({ Camera, Star, PartyPopper, Music, Heart });

export default function Home() {
  const parties = myParties();
  return (
    <Page title="Partyline" hideTitle>
      <div className={styles.hero}>
        <div className={styles.tiles} aria-hidden>
          {TILES.map(([name, Icon]) => (
            <span key={name}>
              <Icon />
            </span>
          ))}
        </div>
        <h2>Get the whole room playing</h2>
        <p className="muted">No app, no account. Just a code and your name.</p>
      </div>
      <CodeForm />
      {parties.length > 0 && (
        <section className={styles.parties}>
          <h2>Your parties</h2>
          {parties.map(({ path, title, playerName, isLost }) => (
            <Link key={path} to={path} className={`panel ${styles.party}`}>
              <strong>{title}</strong>
              <span className="muted">
                {isLost ? "Has photos that were not sent" : `Playing as ${playerName ?? "a guest"}`}
              </span>
              <ChevronRight aria-hidden />
            </Link>
          ))}
        </section>
      )}
      <section className={styles.hosting}>
        <h2>Throwing the party?</h2>
        <p className="muted">Set up a game in a minute and put its code on the wall.</p>
        <ButtonLink to="/host" look="secondary">
          Sign in to host
        </ButtonLink>
        <ButtonLink to="/cards" look="quiet">
          Or make a bingo card of your goals
        </ButtonLink>
      </section>
    </Page>
  );
}
