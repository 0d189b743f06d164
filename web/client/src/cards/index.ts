export type { CardActions } from "./actions";
export { createLocalCard, importLocalCard, LOCAL_CARD, localCard } from "./local";
export { defaultHeader, statsOf } from "./rules";
export { useCard } from "./use-card";
