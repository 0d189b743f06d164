import { messageOf } from "@partyline/client";
import { useConnection } from "@partyline/client/react";
import { skipToken, useMutation, useQuery } from "@tanstack/react-query";
import { Download, FileArchive, Sheet } from "lucide-react";
import { Button } from "../../ui/Button";
import { downloadBlob, downloadLink } from "../../ui/download";
import { Notice } from "../../ui/States";
import type { BingoEvent } from "./queries";

const POLL = 1_000;

export function Downloads({ event }: { event: BingoEvent }) {
  const { call } = useConnection();
  const path = { event_id: event.id };
  const look = async (id: string) =>
    (await call("GET /api/exports/{export_id}", { path: { export_id: id } })).export;

  const scores = useMutation({
    mutationFn: () => call("GET /api/events/{event_id}/scores.csv", { path }),
    onSuccess: (file) => downloadBlob(file, `${event.name} scores.csv`),
  });
  const start = useMutation({
    mutationFn: () => call("POST /api/events/{event_id}/exports", { path }),
  });
  const exportId = start.data?.export.id;
  const zip = useQuery({
    queryKey: ["export", exportId],
    queryFn: exportId ? () => look(exportId) : skipToken,
    refetchInterval: ({ state }) => (state.data?.status ?? "pending") === "pending" && POLL,
  });
  // A link lasts 15 minutes, so each download asks for a new one.
  const download = useMutation({
    async mutationFn() {
      const { data } = await zip.refetch({ throwOnError: true });
      if (data?.url) downloadLink(data.url, `${event.name}.zip`);
    },
  });

  const status = zip.data?.status ?? (exportId && !zip.error ? "pending" : null);
  const error = scores.error ?? start.error ?? zip.error;
  return (
    <section className="panel stack">
      <h2>Take it home</h2>
      {status === null && (
        <p className="muted">The scores as a spreadsheet, or a zip with every photo too.</p>
      )}
      {status === "pending" && (
        <Notice>Packing the photos. A big party takes a few minutes.</Notice>
      )}
      {status === "failed" && <Notice tone="error">{zip.data?.error}</Notice>}
      {error && <Notice tone="error">{messageOf(error)}</Notice>}
      {status === "ready" && (
        <>
          <Notice tone="success">Your zip is ready.</Notice>
          <Button icon={<Download />} busy={download.isPending} onClick={() => download.mutate()}>
            Download zip
          </Button>
        </>
      )}
      <Button
        look="secondary"
        icon={<FileArchive />}
        busy={start.isPending || status === "pending"}
        onClick={() => start.mutate()}
      >
        {status === "ready" ? "Prepare a new zip" : "Prepare zip"}
      </Button>
      <Button
        look="secondary"
        icon={<Sheet />}
        busy={scores.isPending}
        onClick={() => scores.mutate()}
      >
        Download scores
      </Button>
    </section>
  );
}
