-- The spec's plain tables under other names: no triggers, no ledger, and no policy to evaluate.
create table plain_tasks (
  id bigint generated always as identity primary key,
  event_id uuid not null,
  session_id uuid not null,
  position smallint not null,
  title text not null,
  description text,
  completed boolean not null default false,
  completed_at timestamptz,
  photo_url text,
  points smallint not null default 20,
  created_at timestamptz default now(),
  unique (event_id, session_id, position)
);

create table plain_audits (
  id bigint generated always as identity primary key,
  event_id uuid not null,
  session_id uuid not null,
  type text not null,
  points_awarded integer not null,
  created_at timestamptz default now()
);
create index on plain_audits (event_id, session_id);

create table plain_points (session_id uuid primary key, points integer not null);

create function plain_add_points(event_id uuid, session_id uuid, delta integer) returns void
language sql as $$
  insert into plain_points values (session_id, delta)
  on conflict on constraint plain_points_pkey do update set points = plain_points.points + delta
$$;

grant all on plain_tasks, plain_audits, plain_points to authenticated, service_role;
