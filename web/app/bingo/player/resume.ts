import { resumePhotos } from "@partyline/client/bingo";
import { guest } from "../../connections";

/** Photos go on their way from any page of the app, also those that another tab left behind. */
export function keepSendingPhotos(): void {
  function resume(): void {
    if (document.visibilityState === "visible") void resumePhotos(guest());
  }
  document.addEventListener("visibilitychange", resume);
  window.addEventListener("online", resume);
  void resumePhotos(guest());
}
