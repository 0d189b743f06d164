import { messageOf } from "@partyline/client";
import { importLocalCard, localCard } from "@partyline/client/cards";
import { useConnection } from "@partyline/client/react";
import { useInfiniteQuery, useMutation, useQueryClient } from "@tanstack/react-query";
import { Grid3x3 } from "lucide-react";
import { useEffect } from "react";
import { GameSection } from "../host/GameSection";
import { BY_CURSOR, PagedList } from "../host/PagedList";
import { Button } from "../ui/Button";
import { Empty, Notice } from "../ui/States";
import { CardLink } from "./CardLink";
import { NewCardButton } from "./NewCardButton";
import { cardName } from "./words";

const LIST = { queryKey: ["cards"] };

/** The account's cards. */
export function CardsSection() {
  const { call } = useConnection();
  const cards = useInfiniteQuery({
    ...LIST,
    ...BY_CURSOR,
    gcTime: 0,
    queryFn: ({ pageParam: cursor, signal }) =>
      call("GET /api/cards", { query: { cursor }, signal }),
    select: ({ pages }) => pages.flatMap((page) => page.cards),
  });
  return (
    <GameSection title="Goal cards" action={<NewCardButton />}>
      <LocalCardImport />
      <PagedList
        query={cards}
        empty={
          <Empty title="No cards yet" icon={<Grid3x3 />}>
            Fill a card with goals, and tick them off until you get a bingo.
          </Empty>
        }
      >
        {(rows) => rows.map((card) => <CardLink key={card.id} card={card} />)}
      </PagedList>
    </GameSection>
  );
}

function LocalCardImport() {
  const connection = useConnection();
  const queries = useQueryClient();
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: () => importLocalCard(connection),
    async onSuccess() {
      // The list's first fetch may have been answered before the import.
      await queries.cancelQueries(LIST);
      await queries.invalidateQueries(LIST);
    },
  });
  useEffect(() => {
    if (localCard()) mutate();
  }, [mutate]);

  if (isPending) return <Notice>Saving this browser’s card to your account…</Notice>;
  if (data) return <Notice tone="success">“{cardName(data)}” is now in your account.</Notice>;
  if (!error) return null;
  return (
    <>
      <Notice tone="error">Your card is still safe in this browser. {messageOf(error)}</Notice>
      <Button look="secondary" onClick={() => mutate()}>
        Save it to my account
      </Button>
    </>
  );
}
