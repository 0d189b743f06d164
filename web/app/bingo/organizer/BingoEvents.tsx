import { useConnection } from "@partyline/client/react";
import { Camera, Plus } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { GameSection, PartyLink } from "../../host/GameSection";
import { PagedList } from "../../host/PagedList";
import { count } from "../../ui/wording";
import { Button } from "../../ui/Button";
import { ConfirmDialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { Empty } from "../../ui/States";
import { useEvents } from "./queries";

export function BingoEvents() {
  const events = useEvents();
  const [isCreating, setIsCreating] = useState(false);
  return (
    <GameSection
      title="Photo bingo"
      action={
        <Button icon={<Plus />} onClick={() => setIsCreating(true)}>
          New event
        </Button>
      }
    >
      <PagedList
        query={events}
        empty={
          <Empty title="No events yet" icon={<Camera />}>
            Send your guests hunting for 25 photos. It takes a minute to set up.
          </Empty>
        }
      >
        {(rows) =>
          rows.map(({ id, name, code, is_open, player_count }) => (
            <PartyLink
              key={id}
              to={`/host/events/${id}`}
              name={name}
              facts={[is_open ? "Open" : "Closed", count(player_count, "player"), code]}
            />
          ))
        }
      </PagedList>
      {isCreating && <NewEvent onClose={() => setIsCreating(false)} />}
    </GameSection>
  );
}

function NewEvent({ onClose }: { onClose(): void }) {
  const { call } = useConnection();
  const [, navigate] = useLocation();
  const [name, setName] = useState("");

  async function create() {
    const { event } = await call("POST /api/events", { body: { name }, once: true });
    navigate(`/host/events/${event.id}`);
  }

  return (
    <ConfirmDialog
      title="New photo bingo"
      action="Create event"
      onConfirm={create}
      onClose={onClose}
    >
      <Field
        label="Event name"
        hint="It starts with 25 ready-made tasks, which you can change."
        required
        maxLength={100}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
    </ConfirmDialog>
  );
}
