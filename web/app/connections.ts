// A host who also plays does so as this phone's guest, so signing in or out never costs a place.
import {
  connectAccount,
  connectGuest,
  type Connection,
  type GuestConnection,
} from "@partyline/client";
import { QUERY_OPTIONS } from "@partyline/client/react";
import { QueryClient } from "@tanstack/react-query";
import { settings } from "./settings";

let asGuest: GuestConnection | undefined;
let asAccount: Connection | undefined;

export const guest = (): GuestConnection => (asGuest ??= connectGuest(settings()));
export const account = (): Connection => (asAccount ??= connectAccount(settings()));

export const newCache = () =>
  new QueryClient({ defaultOptions: { queries: QUERY_OPTIONS, mutations: QUERY_OPTIONS } });
