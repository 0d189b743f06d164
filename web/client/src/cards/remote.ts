import type { Connection } from "../connection";
import type { Schemas } from "../routes";
import type { SingleActions } from "./actions";

export function remoteActions(
  { call }: Connection,
  id: string,
  show: (card: Schemas["Card"]) => void,
): SingleActions {
  const path = { card_id: id };
  const at = (position: number) => ({ ...path, position });
  const shown = ({ card }: Schemas["CardReply"]) => show(card);
  return {
    addItem: (content, position) =>
      call("POST /api/cards/{card_id}/items", { path, body: { content, position } }).then(shown),
    editItem: (position, content) =>
      call("PUT /api/cards/{card_id}/items/{position}", {
        path: at(position),
        body: { content },
      }).then(shown),
    removeItem: (position) =>
      call("DELETE /api/cards/{card_id}/items/{position}", { path: at(position) }).then(shown),
    swap: (position1, position2) =>
      call("POST /api/cards/{card_id}/swap", { path, body: { position1, position2 } }).then(shown),
    shuffle: () => call("POST /api/cards/{card_id}/shuffle", { path }).then(shown),
    configure: (body) => call("PUT /api/cards/{card_id}/config", { path, body }).then(shown),
    setMeta: (body) => call("PUT /api/cards/{card_id}/meta", { path, body }).then(shown),
    finalize: () => call("POST /api/cards/{card_id}/finalize", { path }).then(shown),
    async mark(position, isCompleted, notes) {
      const verb = isCompleted ? "complete" : "uncomplete";
      const reply = await call(`PUT /api/cards/{card_id}/items/{position}/${verb}`, {
        path: at(position),
        body: { notes },
      });
      shown(reply);
      return reply.new_bingos;
    },
    async clone(body) {
      const { card, message } = await call("POST /api/cards/{card_id}/clone", {
        path,
        body,
        once: true,
      });
      return { id: card.id, message };
    },
    remove: async () => void (await call("DELETE /api/cards/{card_id}", { path })),
  };
}
