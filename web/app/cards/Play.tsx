import { messageOf, type Schemas } from "@partyline/client";
import { useMutation } from "@tanstack/react-query";
import { Check, PartyPopper, Undo2 } from "lucide-react";
import { useState } from "react";
import { toast } from "sonner";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { TextArea } from "../ui/Field";
import { Notice } from "../ui/States";
import styles from "./Cards.module.css";
import { Cell, Grid } from "./Grid";
import type { CardDialogProps, CardProps } from "./props";
import { doneOn, itemAt, lineName, placeName } from "./words";

export function Play({ card, actions }: CardProps) {
  const [open, setOpen] = useState<Schemas["Item"]>();
  return (
    <>
      <Grid card={card}>
        {(position) => (
          <Cell
            card={card}
            position={position}
            disabled={position === card.free_space_position}
            onClick={() => setOpen(itemAt(card, position))}
          />
        )}
      </Grid>
      <p className={`muted ${styles.screenOnly}`}>Tap a goal to tick it off or add a note.</p>
      {open && <Goal {...{ card, actions }} item={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}

function celebrate(lines: number[][], size: number): void {
  if (lines.length === 0) return;
  toast(lines.length === 1 ? "BINGO!" : `BINGO × ${lines.length}!`, {
    id: "card-bingo",
    icon: <PartyPopper size={20} />,
    description: lines.map((line) => `${lineName(line, size)} is complete.`).join(" "),
  });
}

function Goal({ card, actions, item, onClose }: CardDialogProps & { item: Schemas["Item"] }) {
  const [notes, setNotes] = useState(item.notes ?? "");
  const mark = useMutation({
    mutationFn: (isCompleted: boolean) => actions.mark(item.position, isCompleted, notes),
    onSuccess(lines) {
      onClose();
      celebrate(lines, card.grid_size);
    },
  });
  const busy = mark.isPending;
  return (
    <Dialog title={placeName(card.grid_size, item.position)} onClose={onClose}>
      <p className={styles.goal}>{item.content}</p>
      {item.completed_at && <Notice tone="success">{doneOn(item.completed_at)}</Notice>}
      <Button
        look={item.is_completed ? "secondary" : "primary"}
        icon={item.is_completed ? <Undo2 /> : <Check />}
        busy={busy}
        // The second half of a double tap on the cell may land here.
        onClick={(tap) => tap.detail < 2 && mark.mutate(!item.is_completed)}
      >
        {item.is_completed ? "Mark as not done" : "Mark as done"}
      </Button>
      {mark.error && <Notice tone="error">{messageOf(mark.error)}</Notice>}
      <TextArea
        label="Notes"
        hint="Only you can see them."
        maxLength={2000}
        value={notes}
        onChange={({ target }) => setNotes(target.value)}
      />
      <Button
        look="secondary"
        disabled={notes === (item.notes ?? "")}
        busy={busy}
        onClick={() => mark.mutate(item.is_completed)}
      >
        Save notes
      </Button>
    </Dialog>
  );
}
