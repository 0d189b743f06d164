import type { User } from "@supabase/supabase-js";
import type { QueryClient } from "@tanstack/react-query";
import { useSyncExternalStore } from "react";
import { account, newCache } from "../connections";

interface SignedIn {
  user: User | null;
  /** This account's alone, so that the next one never sees what it loaded. */
  cache: QueryClient;
}

let current: SignedIn | undefined;
let following: unknown;
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  // For good, since another tab can change the account while no page here is asking.
  following ??= account().supabase.auth.onAuthStateChange((_, session) => {
    const user = session?.user ?? null;
    if (current && current.user?.id === user?.id) return;
    current = { user, cache: newCache() };
    for (const each of listeners) each();
  });
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Undefined until it is known who is signed in, if anyone. */
export const useSignedIn = () => useSyncExternalStore(subscribe, () => current);

export const useAccount = (): User | null | undefined => useSignedIn()?.user;
