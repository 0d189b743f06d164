import { ConnectionContext } from "@partyline/client/react";
import type { User } from "@supabase/supabase-js";
import { useEffect, useState, type ReactNode } from "react";
import { Redirect, useLocation } from "wouter";
import { account, guest } from "./connections";
import { Page } from "./ui/Page";
import { Loading } from "./ui/States";

/** The signed-in host: null if there is none, and undefined until that is known. */
export function useAccount(): User | null | undefined {
  const [user, setUser] = useState<User | null>();
  useEffect(() => {
    const { data } = account().supabase.auth.onAuthStateChange((_, session) =>
      setUser(session?.user ?? null),
    );
    return () => data.subscription.unsubscribe();
  }, []);
  return user;
}

export function AsGuest({ children }: { children: ReactNode }) {
  return <ConnectionContext value={guest()}>{children}</ConnectionContext>;
}

/** For pages that also work signed out. */
export function AsAccountIfAny({ children }: { children: ReactNode }) {
  return <ConnectionContext value={account()}>{children}</ConnectionContext>;
}

/** Sends the signed-out to sign in, and back here afterwards. */
export function AsHost({ children }: { children: ReactNode }) {
  const user = useAccount();
  const [path] = useLocation();
  if (user === null) return <Redirect replace to={`/signin?next=${encodeURIComponent(path)}`} />;
  if (user === undefined) {
    return (
      <Page title="Partyline" hideTitle>
        <Loading />
      </Page>
    );
  }
  return <ConnectionContext value={account()}>{children}</ConnectionContext>;
}
