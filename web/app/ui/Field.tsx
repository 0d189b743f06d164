import { useId, type ComponentProps, type ReactNode } from "react";
import styles from "./Field.module.css";

interface Labelled {
  label: string;
  hideLabel?: boolean;
  hint?: string;
  error?: string | null;
}

interface Wiring {
  id: string;
  className: string | undefined;
  "aria-describedby": string | undefined;
  "aria-invalid": boolean;
}

function Frame({
  label,
  hideLabel,
  hint,
  error,
  control,
}: Labelled & { control(wiring: Wiring): ReactNode }) {
  const id = useId();
  const note = error || hint;
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={hideLabel ? "visually-hidden" : undefined}>
        {label}
      </label>
      {control({
        id,
        className: styles.control,
        "aria-describedby": note ? `${id}-note` : undefined,
        "aria-invalid": Boolean(error),
      })}
      {note && (
        <p
          id={`${id}-note`}
          role={error ? "alert" : undefined}
          className={error ? styles.error : styles.hint}
        >
          {note}
        </p>
      )}
    </div>
  );
}

export function Field({
  label,
  hideLabel,
  hint,
  error,
  ...input
}: Labelled & ComponentProps<"input">) {
  return (
    <Frame
      {...{ label, hideLabel, hint, error }}
      control={(wiring) => <input {...wiring} {...input} />}
    />
  );
}

export function TextArea({
  label,
  hideLabel,
  hint,
  error,
  ...area
}: Labelled & ComponentProps<"textarea">) {
  return (
    <Frame
      {...{ label, hideLabel, hint, error }}
      control={(wiring) => <textarea rows={3} {...wiring} {...area} />}
    />
  );
}

export function Select({
  label,
  hideLabel,
  hint,
  error,
  ...select
}: Labelled & ComponentProps<"select">) {
  return (
    <Frame
      {...{ label, hideLabel, hint, error }}
      control={(wiring) => <select {...wiring} {...select} />}
    />
  );
}

export function Checkbox({ label, ...input }: { label: string } & ComponentProps<"input">) {
  return (
    <label className={styles.checkbox}>
      <input type="checkbox" {...input} />
      {label}
    </label>
  );
}
