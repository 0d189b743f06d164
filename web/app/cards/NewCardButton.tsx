import { newKey, type Schemas } from "@partyline/client";
import { createLocalCard, localCard } from "@partyline/client/cards";
import { useConnection } from "@partyline/client/react";
import { Plus } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { Button } from "../ui/Button";
import { Notice } from "../ui/States";
import { LayoutDialog } from "./LayoutDialog";

export function NewCardButton({ isLocal = false }: { isLocal?: boolean }) {
  const { call } = useConnection();
  const [, navigate] = useLocation();
  // One for each opening of the dialog, so that trying again makes no second card.
  const [key, setKey] = useState<string>();

  async function create(body: Schemas["NewCard"]) {
    const { id } = isLocal
      ? createLocalCard(body)
      : (await call("POST /api/cards", { body, key })).card;
    navigate(`/cards/${id}`);
  }

  return (
    <>
      <Button icon={<Plus />} onClick={() => setKey(newKey())}>
        New card
      </Button>
      {key && (
        <LayoutDialog
          title="New goal card"
          action="Create card"
          onConfirm={create}
          onClose={() => setKey(undefined)}
        >
          {isLocal && localCard() && <ReplacesLocalCard />}
        </LayoutDialog>
      )}
    </>
  );
}

export function ReplacesLocalCard() {
  return (
    <Notice tone="warning">
      This replaces the card in this browser, and its progress. Sign in first to keep both.
    </Notice>
  );
}
