do $$
declare
  name text;
begin
  foreach name in array
    array['anon', 'authenticated', 'service_role', 'postgres', 'supabase_table_owner']
  loop
    if to_regrole(name) is null then
      execute format('create role %I', name);
    end if;
  end loop;
end $$;

alter role service_role bypassrls;

-- As on hosted Supabase, the role that runs migrations is not a superuser.
alter role postgres login createdb createrole bypassrls;
grant anon, authenticated, service_role, supabase_table_owner, pg_monitor to postgres;
