import { LoaderCircle } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "wouter";
import styles from "./Button.module.css";

interface Look {
  look?: "primary" | "secondary" | "quiet" | "danger";
  wide?: boolean;
  icon?: ReactNode;
}

/** For something that must look like a button and be another element, such as a file's label. */
export function buttonClass({ look = "primary", wide }: Look = {}): string {
  return `${styles.button} ${styles[look]} ${wide ? styles.wide : ""}`;
}

interface ButtonProps extends Look, ComponentProps<"button"> {
  /** Ignores taps, but unlike `disabled` keeps the focus. */
  busy?: boolean;
}

export function Button({ look, wide, icon, busy, children, onClick, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      className={buttonClass({ look, wide })}
      aria-disabled={busy || undefined}
      onClick={busy ? (tap) => tap.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <LoaderCircle className={styles.spinner} aria-hidden /> : icon}
      {children}
    </button>
  );
}

export function ButtonLink({
  to,
  icon,
  children,
  ...look
}: Look & { to: string; children: ReactNode }) {
  return (
    <Link to={to} className={buttonClass(look)}>
      {icon}
      {children}
    </Link>
  );
}
