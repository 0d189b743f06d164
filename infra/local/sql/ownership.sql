-- Hosted Supabase lets migrations create policies and triggers on these tables, but not alter them.
-- In plain Postgres policies need ownership, so it is shared and an event trigger takes back the rest.

grant usage on schema storage, realtime to supabase_table_owner;
alter table storage.buckets owner to supabase_table_owner;
alter table storage.objects owner to supabase_table_owner;
alter table realtime.messages owner to supabase_table_owner;

create or replace function extensions.protect_platform_tables() returns event_trigger
language plpgsql set search_path = '' as $$
declare
  target text;
begin
  select object_identity into target
  from pg_event_trigger_ddl_commands()
  where schema_name in ('storage', 'realtime')
    and object_type in ('table', 'table column', 'table constraint', 'index');
  if found and current_setting('is_superuser') = 'off' then
    raise insufficient_privilege using message = format('must be owner of %s', target);
  end if;
end $$;

drop event trigger if exists protect_platform_tables;
create event trigger protect_platform_tables on ddl_command_end
execute function extensions.protect_platform_tables();
