-- pg_net's queue and http_post. infra/local/webhooks.py plays its background worker.

create schema net;

create unlogged table net.http_request_queue (
  id bigserial primary key,
  method text not null,
  url text not null,
  params jsonb,
  headers jsonb,
  body bytea,
  timeout_milliseconds integer not null
);

create unlogged table net._http_response (
  id bigint,
  status_code integer,
  content_type text,
  headers jsonb,
  content text,
  timed_out boolean,
  error_msg text,
  created timestamptz not null default now()
);
create index on net._http_response (created);

create function net.http_post(
  url text,
  body jsonb default '{}',
  params jsonb default '{}',
  headers jsonb default '{"Content-Type": "application/json"}',
  timeout_milliseconds integer default 5000
) returns bigint language sql security definer set search_path = '' as $$
  insert into net.http_request_queue (method, url, params, headers, body, timeout_milliseconds)
  values ('POST', url, params, headers, convert_to(body::text, 'UTF8'), timeout_milliseconds)
  returning id
$$;

grant usage on schema net to anon, authenticated, service_role;
grant all on all tables in schema net to postgres;
