import { Images, ListChecks, QrCode, Settings, Tv, Users } from "lucide-react";
import { Link, useParams, useSearchParams } from "wouter";
import { count } from "../../ui/wording";
import { buttonClass } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { Failed, Loading, Notice } from "../../ui/States";
import styles from "./EventPage.module.css";
import { Feed } from "./Feed";
import { Manage } from "./Manage";
import { Players } from "./Players";
import { useLiveEvent } from "./queries";
import { Share } from "./Share";
import { Tasks } from "./Tasks";

const BACK = { to: "/host", label: "Parties" };
const TABS = [
  { id: "share", label: "Share", Icon: QrCode, Panel: Share },
  { id: "tasks", label: "Tasks", Icon: ListChecks, Panel: Tasks },
  { id: "photos", label: "Photos", Icon: Images, Panel: Feed },
  { id: "players", label: "Players", Icon: Users, Panel: Players },
  { id: "manage", label: "Manage", Icon: Settings, Panel: Manage },
] as const;

export default function EventPage() {
  const { eventId } = useParams<{ eventId: string }>();
  const [search] = useSearchParams();
  const { event, error, refetch } = useLiveEvent(eventId);
  if (!event) {
    return (
      <Page title="Photo bingo" hideTitle wide back={BACK}>
        {error ? <Failed error={error} onRetry={refetch} /> : <Loading />}
      </Page>
    );
  }

  const path = `/host/events/${event.id}`;
  const shown = TABS.find(({ id }) => id === search.get("tab")) ?? TABS[0];
  const bigScreen = (
    <a className={buttonClass({ look: "secondary" })} href={`${path}/screen`} target="_blank">
      <Tv aria-hidden /> Big screen
    </a>
  );
  return (
    <Page title={event.name} wide back={BACK} actions={bigScreen}>
      <p className={styles.facts}>
        <span className={event.is_open ? styles.open : styles.closed}>
          {event.is_open ? "Open" : "Closed"}
        </span>
        {count(event.player_count, "player")} · Code {event.code}
      </p>
      <nav aria-label="Event" className={styles.tabs}>
        {TABS.map(({ id, label, Icon }) => (
          <Link
            key={id}
            to={`${path}?tab=${id}`}
            aria-current={id === shown.id ? "page" : undefined}
          >
            <Icon aria-hidden />
            {label}
          </Link>
        ))}
      </nav>
      {error && <Notice tone="warning">Reconnecting. What you see may be out of date.</Notice>}
      <shown.Panel key={event.id} event={event} />
    </Page>
  );
}
