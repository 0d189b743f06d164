import { messageOf } from "@partyline/client";
import { useConnection } from "@partyline/client/react";
import { useMutation } from "@tanstack/react-query";
import { Link2, Link2Off } from "lucide-react";
import { toast } from "sonner";
import { ShareLink } from "../host/ShareLink";
import { settings } from "../settings";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Notice } from "../ui/States";

export function ShareCard({ id, onClose }: { id: string; onClose(): void }) {
  const { call } = useConnection();
  const path = { card_id: id };
  const share = useMutation({
    mutationFn: () => call("POST /api/cards/{card_id}/share", { path }),
  });
  const stop = useMutation({
    mutationFn: () => call("DELETE /api/cards/{card_id}/share", { path }),
    onSuccess() {
      toast.success("All links to this card have stopped working");
      onClose();
    },
  });
  const error = stop.error ?? share.error;
  return (
    <Dialog title="Share this card" onClose={onClose}>
      <p>Anyone with the link can see your goals and progress, but not your notes.</p>
      {share.data ? (
        <ShareLink
          label="Link to the card"
          link={`${settings().shareUrl}/shared/${share.data.token}`}
        />
      ) : (
        <Button icon={<Link2 />} busy={share.isPending} onClick={() => share.mutate()}>
          Make a link
        </Button>
      )}
      {error && <Notice tone="error">{messageOf(error)}</Notice>}
      <Button look="quiet" icon={<Link2Off />} busy={stop.isPending} onClick={() => stop.mutate()}>
        Turn off all links
      </Button>
    </Dialog>
  );
}
