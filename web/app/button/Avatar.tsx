import { createAvatar } from "@dicebear/core";
import * as thumbs from "@dicebear/thumbs";
import { useMemo } from "react";

/** Drawn in the browser. It is decoration: show the name beside it. */
export function Avatar({ seed, size = 40 }: { seed: string | null; size?: number }) {
  const picture = useMemo(
    () => createAvatar(thumbs, { seed: seed ?? "", radius: 50 }).toDataUri(),
    [seed],
  );
  return <img src={picture} alt="" width={size} height={size} style={{ flex: "none" }} />;
}
