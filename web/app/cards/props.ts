import type { Schemas } from "@partyline/client";
import type { CardActions } from "@partyline/client/cards";

export interface CardProps {
  card: Schemas["Card"];
  actions: CardActions;
}

export interface CardDialogProps extends CardProps {
  onClose(): void;
}
