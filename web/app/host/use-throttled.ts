import { useRef } from "react";

/** Runs `work` at once. Calls while it runs, or during the pause after it, become one more run. */
export function useThrottled(work: () => Promise<unknown>, pause: number): () => void {
  const isRunning = useRef(false);
  const next = useRef<typeof work | null>(null);

  async function drain() {
    isRunning.current = true;
    while (next.current) {
      const run = next.current;
      next.current = null;
      await Promise.allSettled([run()]);
      await new Promise((resume) => setTimeout(resume, pause));
    }
    isRunning.current = false;
  }

  return () => {
    next.current = work;
    if (!isRunning.current) void drain();
  };
}
