// Prints the types of the public schema at DATABASE_URL, as `supabase gen types` would.
import { generateTypescript, introspect, sortGeneratorMetadata } from "@supabase/postgrest-typegen";
import postgres from "postgres";

const sql = postgres(process.env.DATABASE_URL, { max: 1 });
try {
  const database = { query: async (text) => ({ rows: [...(await sql.unsafe(text))] }) };
  const schema = await introspect(database, { includedSchemas: ["public"] });
  const options = { detectOneToOneRelationships: true };
  process.stdout.write(await generateTypescript(sortGeneratorMetadata(schema), options));
} finally {
  await sql.end();
}
