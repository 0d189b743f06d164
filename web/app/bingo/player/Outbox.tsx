// Photos that are on this phone and do not count yet.
import type { QueuedPhoto } from "@partyline/client/bingo";
import { Download, RotateCw, Trash2 } from "lucide-react";
import { useState } from "react";
import { Button } from "../../ui/Button";
import { ConfirmDialog } from "../../ui/Dialog";
import { downloadBlob } from "../../ui/download";
import { BlobPhoto } from "../../ui/Photo";
import styles from "./Outbox.module.css";

function useJpeg(photo: QueuedPhoto): Blob {
  return useState(() => new Blob([photo.jpeg], { type: "image/jpeg" }))[0];
}

export function PhotoOnItsWay({ photo }: { photo: QueuedPhoto }) {
  return (
    <div className={styles.onItsWay}>
      <BlobPhoto blob={useJpeg(photo)} alt="Your picture" />
      <progress aria-label="Upload" value={photo.progress} />
      <p className="muted">
        {photo.status === "sending"
          ? "Sending…"
          : "Waiting for a connection. It will go by itself."}
      </p>
    </div>
  );
}

interface RefusedProps {
  photo: QueuedPhoto;
  taskTitle: string | undefined;
  onRetry(): void;
  onDiscard(): Promise<void>;
}

export function RefusedPhoto({ photo, taskTitle, onRetry, onDiscard }: RefusedProps) {
  const jpeg = useJpeg(photo);
  const [isDiscarding, setIsDiscarding] = useState(false);
  return (
    <div className={styles.refused}>
      <BlobPhoto blob={jpeg} alt="Your picture" />
      <div role="alert">
        <strong>This photo did not count</strong>
        {taskTitle && <p className={styles.task}>{taskTitle}</p>}
        <p>{photo.refusal?.message}</p>
      </div>
      <div className={styles.choices}>
        <Button look="secondary" icon={<RotateCw />} onClick={onRetry}>
          Retry
        </Button>
        <Button
          look="secondary"
          icon={<Download />}
          onClick={() => downloadBlob(jpeg, `bingo-task-${photo.position + 1}.jpg`)}
        >
          Save
        </Button>
        <Button look="secondary" icon={<Trash2 />} onClick={() => setIsDiscarding(true)}>
          Discard
        </Button>
      </div>
      {isDiscarding && (
        <ConfirmDialog
          title="Discard this photo?"
          action="Discard photo"
          danger
          onConfirm={onDiscard}
          onClose={() => setIsDiscarding(false)}
        >
          <p>This may be its only copy. Save it first if you want to keep it.</p>
        </ConfirmDialog>
      )}
    </div>
  );
}
