import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useMemo } from "react";
import { ApiError, isRefusal } from "../errors";
import { QUERY_OPTIONS, useConnection } from "../react";
import type { Schemas } from "../routes";
import type { CardActions, SingleActions } from "./actions";
import { LOCAL_CARD, localActions, requireLocalCard } from "./local";
import { remoteActions } from "./remote";
import { statsOf } from "./rules";
import { itemContent } from "./text";

const cardKey = (id: string) => ["partyline", "card", id];

/** `id` is a stored card's, or `LOCAL_CARD`. */
export function useCard(id: string) {
  const connection = useConnection();
  const queries = useQueryClient();
  const { data, error, isPending, refetch } = useQuery({
    ...QUERY_OPTIONS,
    queryKey: cardKey(id),
    // The browser's card can be replaced while no page shows it.
    gcTime: 0,
    queryFn: async ({ signal }) =>
      id === LOCAL_CARD
        ? requireLocalCard()
        : (await connection.call("GET /api/cards/{card_id}", { path: { card_id: id }, signal }))
            .card,
  });

  const actions = useMemo(() => {
    function show(card: Schemas["Card"]): void {
      // A fetch that began before this change would take it off the screen.
      void queries.cancelQueries({ queryKey: cardKey(id) });
      queries.setQueryData(cardKey(id), card);
    }
    const single = id === LOCAL_CARD ? localActions(show) : remoteActions(connection, id, show);
    // After a failure the card may have changed all the same, or on another device.
    const recheck = () => void queries.invalidateQueries({ queryKey: cardKey(id) });
    return inTurn({ ...single, addItems: (contents) => addWhileRoom(single, contents) }, recheck);
  }, [connection, queries, id]);

  const card = isRefusal(error) ? undefined : data;
  const stats = card && statsOf(card);
  return { card, stats, error, isLoading: isPending, refresh: () => void refetch(), actions };
}

async function addWhileRoom(actions: SingleActions, contents: string[]): Promise<string[]> {
  // All are checked first, so that a bad line does not leave the list half added.
  const checked = contents.map(itemContent);
  for (const [index, content] of checked.entries()) {
    try {
      await actions.addItem(content);
    } catch (error) {
      if (error instanceof ApiError && error.code === "card_full") return checked.slice(index);
      throw error;
    }
  }
  return [];
}

/** Quick taps reach the server in the order in which they were made. */
function inTurn(actions: CardActions, onFailure: () => void): CardActions {
  let last: Promise<unknown> = Promise.resolve();
  const queued = Object.entries(actions).map(([name, action]) => [
    name,
    (...given: unknown[]) => {
      const mine = last.then(() => action(...given));
      last = mine.catch(onFailure);
      return mine;
    },
  ]);
  return Object.fromEntries(queued) as CardActions;
}
