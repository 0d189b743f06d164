import type { Schemas } from "@partyline/client";
import { defaultHeader } from "@partyline/client/cards";
import { useState, type ReactNode } from "react";
import { ConfirmDialog } from "../ui/Dialog";
import { Checkbox, Field, Select } from "../ui/Field";
import { Notice } from "../ui/States";
import { count } from "../ui/wording";
import styles from "./Cards.module.css";
import { sizeName } from "./words";

interface LayoutDialogProps {
  title: string;
  action: string;
  /** The card that is being cloned. */
  source?: Schemas["Card"];
  onConfirm(fields: Schemas["NewCard"]): Promise<unknown>;
  onClose(): void;
  children?: ReactNode;
}

/** Asks for the title, size, header and FREE of a new card or a clone. */
export function LayoutDialog({ source, onConfirm, children, ...dialog }: LayoutDialogProps) {
  const [title, setTitle] = useState("");
  const [size, setSize] = useState(source?.grid_size ?? 5);
  const [typedHeader, setTypedHeader] = useState<string | null>(null);
  const [hasFree, setHasFree] = useState(true);
  const header = Array.from(typedHeader ?? defaultHeader(size))
    .slice(0, size)
    .join("");
  const capacity = size ** 2 - Number(hasFree);
  const leftOut = (source?.items.length ?? 0) - capacity;
  const fields = {
    title: title.trim() || undefined,
    grid_size: size,
    header_text: header.trim() || undefined,
    has_free_space: hasFree,
  };
  return (
    <ConfirmDialog {...dialog} onConfirm={() => onConfirm(fields)}>
      <Field
        label="Title"
        placeholder="Optional"
        maxLength={100}
        value={title}
        onChange={({ target }) => setTitle(target.value)}
      />
      <div className={styles.pair}>
        <Select
          label="Grid size"
          hint={`Room for ${capacity} goals`}
          value={size}
          onChange={({ target }) => setSize(Number(target.value))}
        >
          {[2, 3, 4, 5].map((each) => (
            <option key={each} value={each}>
              {sizeName(each)}
            </option>
          ))}
        </Select>
        <Field
          label="Header"
          hint={`Up to ${size} letters`}
          required
          autoCapitalize="characters"
          maxLength={size}
          value={header}
          onChange={({ target }) => setTypedHeader(target.value)}
        />
      </div>
      <Checkbox label="FREE space" checked={hasFree} onChange={() => setHasFree(!hasFree)} />
      {leftOut > 0 && <Notice tone="warning">{count(leftOut, "goal")} will not fit.</Notice>}
      {children}
    </ConfirmDialog>
  );
}
