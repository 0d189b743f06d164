-- The database half of Supabase Realtime's broadcasts.

create schema if not exists realtime;

create table if not exists realtime.messages (
  id uuid primary key default gen_random_uuid(),
  topic text not null,
  extension text not null,
  payload jsonb,
  event text,
  private boolean default false,
  inserted_at timestamp not null default now(),
  updated_at timestamp not null default now()
);
alter table realtime.messages enable row level security;

create or replace function realtime.topic() returns text language sql stable as $$
  select nullif(current_setting('realtime.topic', true), '')
$$;

-- Runs as its caller, so the policies on realtime.messages decide who may send.
create or replace function realtime.send(
  payload jsonb, event text, topic text, private boolean default true
) returns void language plpgsql as $$
declare
  message_id constant uuid := gen_random_uuid();
begin
  perform set_config('realtime.topic', topic, true);
  -- A payload without an id of its own gets the message's.
  insert into realtime.messages (id, topic, extension, payload, event, private)
  values (message_id, topic, 'broadcast', jsonb_build_object('id', message_id) || payload, event, private);
exception when others then
  raise warning 'broadcast not sent: %', sqlerrm;
end $$;

grant usage on schema realtime to anon, authenticated, service_role;
grant select, insert, update on realtime.messages to anon, authenticated, service_role;

-- Stands in for Realtime's replication slot. A notification only wakes the relay: it is too small
-- for a payload, and is lost while the relay reconnects.
create table if not exists realtime.undelivered (
  place bigint generated always as identity primary key,
  message_id uuid not null
);

create or replace function realtime.queue_for_delivery() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into realtime.undelivered (message_id) values (new.id);
  notify realtime_messages;
  return null;
end $$;
create or replace trigger queue_for_delivery after insert on realtime.messages
  for each row execute function realtime.queue_for_delivery();
