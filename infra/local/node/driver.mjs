// The `postgres` driver, set up so that Lite sends and returns values as PostgREST does.
import { pool } from "./pool.mjs";

const { default: postgres } = await import(new URL(import.meta.url).searchParams.get("driver"));

// Lite has already serialized JSON arguments; a second pass would turn them into strings.
const serialize = (value) => (typeof value === "string" ? value : JSON.stringify(value));

// "2026-12-25 04:06:30+00" becomes "2026-12-25T04:06:30+00:00". A zoneless time stays zoneless.
const parse = (text) => text.replace(" ", "T").replace(/(T.*[+-]\d\d)$/, "$1:00");

export default function connect(url, { types, connection, max = 10, ...options }) {
  const settings = {
    ...options,
    connection: { ...connection, statement_timeout: 8000 },
    types: {
      ...types,
      json: { ...types.json, serialize },
      jsonb: { ...types.jsonb, serialize },
      timestamp: { ...types.timestamp, parse },
      timestamptz: { ...types.timestamptz, parse },
    },
  };
  return pool((own) => postgres(url, { ...settings, ...own }), max);
}
