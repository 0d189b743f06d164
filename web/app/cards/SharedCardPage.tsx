import { isRefusal, type Schemas } from "@partyline/client";
import { useConnection } from "@partyline/client/react";
import { useQuery } from "@tanstack/react-query";
import { Link2Off, Printer } from "lucide-react";
import { useState } from "react";
import { useParams } from "wouter";
import { Button, ButtonLink } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Page } from "../ui/Page";
import { Empty, Failed, Loading, Notice } from "../ui/States";
import styles from "./Cards.module.css";
import { Cell, Grid } from "./Grid";
import { Progress } from "./Progress";
import { cardName, doneOn, itemAt, placeName } from "./words";

export default function SharedCardPage() {
  const { token = "" } = useParams<{ token: string }>();
  const { call } = useConnection();
  const { data, error, refetch } = useQuery({
    queryKey: ["shared-card", token],
    queryFn: ({ signal }) => call("GET /api/shared/{token}", { path: { token }, signal }),
  });
  const isGone = isRefusal(error);
  if (data && !isGone) return <SharedCard card={data.card} />;
  return (
    <Page title="Shared card" hideTitle>
      {isGone ? (
        <Empty
          title="This link does not work"
          icon={<Link2Off />}
          action={<ButtonLink to="/cards">Make your own</ButtonLink>}
        >
          Its owner may have turned it off. Ask them for a new one.
        </Empty>
      ) : error ? (
        <Failed error={error} onRetry={refetch} />
      ) : (
        <Loading />
      )}
    </Page>
  );
}

function SharedCard({ card }: { card: Schemas["SharedCard"] }) {
  const [open, setOpen] = useState<Schemas["SharedItem"]>();
  return (
    <Page title={cardName(card)}>
      <Progress card={card} />
      <Grid card={card}>
        {(position) => (
          <Cell
            card={card}
            position={position}
            disabled={!itemAt(card, position)}
            onClick={() => setOpen(itemAt(card, position))}
          />
        )}
      </Grid>
      <div className={`${styles.pair} ${styles.screenOnly}`}>
        <Button look="secondary" icon={<Printer />} onClick={() => print()}>
          Print
        </Button>
        <ButtonLink to="/cards">Make your own</ButtonLink>
      </div>
      {open && (
        <Dialog title={placeName(card.grid_size, open.position)} onClose={() => setOpen(undefined)}>
          <p className={styles.goal}>{open.content}</p>
          {open.completed_at && <Notice tone="success">{doneOn(open.completed_at)}</Notice>}
        </Dialog>
      )}
    </Page>
  );
}
