export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString()} ${noun}${Math.abs(amount) === 1 ? "" : "s"}`;
}
