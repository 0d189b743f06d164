-- A project that ran photo bingo on its own: the three tables, open policies, its own points.
create table bingo_tasks (
  id bigint generated always as identity primary key,
  event_id uuid not null, session_id uuid not null,
  position smallint not null check (position between 0 and 24),
  title text not null, description text,
  completed boolean not null default false, completed_at timestamptz, photo_url text,
  points smallint not null default 20, created_at timestamptz default now());
create index bingo_tasks_event_session_idx on bingo_tasks (event_id, session_id);
create unique index bingo_tasks_unique_cell on bingo_tasks (event_id, session_id, position);
create table bingo_colors (event_id uuid primary key, color_map jsonb not null);
create table bingo_bonus_audits (
  id bigint generated always as identity primary key,
  event_id uuid not null, session_id uuid not null, type text not null,
  points_awarded int not null, created_at timestamp default now());
grant all on bingo_tasks, bingo_colors, bingo_bonus_audits to anon, authenticated, service_role;

alter table bingo_tasks enable row level security;
create policy bingo_player_read on bingo_tasks for select
  using (session_id::text = current_setting('app.session_id', true));
create policy "left over from debugging" on bingo_tasks using (true);
create function set_session_context(session_id uuid) returns void language plpgsql
  as 'begin perform set_config(''app.session_id'', session_id::text, true); end';

create table their_points (session_id uuid, delta bigint);
create function add_points(e uuid, s uuid, d smallint) returns void language plpgsql
  as 'begin insert into their_points values (s, d); end';
