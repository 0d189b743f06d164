-- What a new hosted project has beyond Lite's auth and storage tables.
-- Tables made in public get no default grants.

create schema if not exists extensions;
create extension if not exists pgcrypto with schema extensions;
create extension if not exists "uuid-ossp" with schema extensions;

grant usage on schema public, extensions, auth, storage to anon, authenticated, service_role;
grant create on schema extensions to postgres;
grant all on all tables in schema auth to postgres;
grant all on storage.buckets, storage.objects to anon, authenticated, service_role;

grant all on schema supabase_migrations to postgres;
grant all on all tables in schema supabase_migrations to postgres;

-- Lite's versions read only the per-claim settings. Supabase's also read request.jwt.claims,
-- which is all that PostgREST sets.
create or replace function auth.uid() returns uuid language sql stable as $$
  select coalesce(
    nullif(current_setting('request.jwt.claim.sub', true), ''), auth.jwt() ->> 'sub'
  )::uuid
$$;

create or replace function auth.role() returns text language sql stable as $$
  select coalesce(
    nullif(current_setting('request.jwt.claim.role', true), ''), auth.jwt() ->> 'role'
  )
$$;

-- Hosted Storage has this index, which the photo queries count on. Lite's does not.
create index if not exists idx_objects_bucket_id_name
  on storage.objects (bucket_id, name collate "C");
