import { messageOf } from "@partyline/client";
import { useMutation } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { useState } from "react";
import { Button } from "../ui/Button";
import { ConfirmDialog } from "../ui/Dialog";
import { Checkbox, Field, TextArea } from "../ui/Field";
import { Notice } from "../ui/States";
import styles from "./Cards.module.css";
import type { CardDialogProps } from "./props";
import { itemAt } from "./words";

export function EditGoal({
  card,
  actions,
  position,
  onClose,
}: CardDialogProps & { position: number }) {
  const [item] = useState(() => itemAt(card, position));
  const [goal, setGoal] = useState(item?.content ?? "");
  const remove = useMutation({
    mutationFn: () => actions.removeItem(position),
    onSuccess: onClose,
  });

  async function save() {
    if (!goal.trim()) throw new Error("Write a goal first.");
    await (item ? actions.editItem(position, goal) : actions.addItem(goal, position));
  }

  return (
    <ConfirmDialog
      title={item ? "Edit this goal" : "Add a goal"}
      action="Save"
      onConfirm={save}
      onClose={onClose}
    >
      <TextArea
        label="Goal"
        required
        rows={goal.length > 100 ? 8 : 3}
        maxLength={500}
        value={goal}
        onChange={({ target }) => setGoal(target.value)}
      />
      {item && (
        <Button
          look="quiet"
          icon={<Trash2 />}
          busy={remove.isPending}
          onClick={() => remove.mutate()}
        >
          Remove from the card
        </Button>
      )}
      {remove.error && <Notice tone="error">{messageOf(remove.error)}</Notice>}
    </ConfirmDialog>
  );
}

export function EditHeader({ card, actions, onClose }: CardDialogProps) {
  const [header, setHeader] = useState(card.header_text);

  async function save() {
    if (!header.trim()) throw new Error("A header needs at least one letter.");
    await actions.configure({ header_text: header });
  }

  return (
    <ConfirmDialog title="Edit the header" action="Save" onConfirm={save} onClose={onClose}>
      <Field
        label="Header"
        hint={`Up to ${card.grid_size} letters. Columns without one stay blank.`}
        required
        autoCapitalize="characters"
        maxLength={card.grid_size}
        value={header}
        onChange={({ target }) => setHeader(target.value)}
      />
    </ConfirmDialog>
  );
}

/** A change that needs an empty cell. */
export interface Blocked {
  reason: string;
  retry(): void;
}

export function MakeRoom({ card, actions, reason, retry, onClose }: CardDialogProps & Blocked) {
  const [chosenId, setChosenId] = useState<string>();

  async function removeAndRetry() {
    // It is gone already if an earlier try removed it and the reply was lost.
    const chosen = card.items.find(({ id }) => id === chosenId);
    if (chosen) await actions.removeItem(chosen.position);
    retry();
  }

  return (
    <ConfirmDialog
      title="Make some room"
      action="Remove and retry"
      onConfirm={removeAndRetry}
      onClose={onClose}
    >
      <p>{reason}</p>
      <fieldset className={styles.choices}>
        <legend>Which one can go?</legend>
        {card.items.map(({ id, content }) => (
          <Checkbox
            key={id}
            type="radio"
            name="goal"
            required
            label={content}
            checked={id === chosenId}
            onChange={() => setChosenId(id)}
          />
        ))}
      </fieldset>
    </ConfirmDialog>
  );
}
