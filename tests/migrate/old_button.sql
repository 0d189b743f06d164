-- A project that ran the button game on its own: zoneless times, open policies and untidy rows.
create table admins (
  id uuid primary key default extensions.uuid_generate_v4(), email varchar(255) unique not null,
  created_at timestamp default now(), updated_at timestamp default now());
create table games (
  id uuid primary key default extensions.uuid_generate_v4(),
  admin_id uuid not null references admins on delete cascade, token varchar(8) unique not null,
  created_at timestamp default now(), updated_at timestamp default now());
create table teams (
  id uuid primary key default extensions.uuid_generate_v4(),
  game_id uuid not null references games on delete cascade,
  name varchar(100) not null, color varchar(7) not null, created_at timestamp default now());
create table participants (
  id uuid primary key default extensions.uuid_generate_v4(),
  game_id uuid not null references games on delete cascade,
  team_id uuid references teams on delete set null,
  name varchar(100) not null, avatar_seed varchar(100), is_online boolean default false,
  last_seen timestamp default now(), joined_at timestamp default now());
create table rounds (
  id uuid primary key default extensions.uuid_generate_v4(),
  game_id uuid not null references games on delete cascade,
  status varchar(20) not null default 'waiting' check (status in ('waiting', 'in_progress', 'completed')),
  countdown_duration integer, started_at timestamp, completed_at timestamp,
  created_at timestamp default now());
create table round_participants (
  id uuid primary key default extensions.uuid_generate_v4(),
  round_id uuid not null references rounds on delete cascade,
  participant_id uuid not null references participants on delete cascade,
  added_at timestamp default now(), unique (round_id, participant_id));
create table round_results (
  id uuid primary key default extensions.uuid_generate_v4(),
  round_id uuid not null references rounds on delete cascade,
  participant_id uuid not null references participants on delete cascade,
  reaction_time integer, was_eliminated boolean default false, is_winner boolean default false,
  recorded_at timestamp default now(),
  check ((not was_eliminated and reaction_time is not null)
    or (was_eliminated and reaction_time is null and not is_winner)));
create index idx_participants_game_id on participants (game_id);
grant all on admins, games, teams, participants, rounds, round_participants, round_results
  to anon, authenticated, service_role;

alter table participants enable row level security;
create policy "Anyone can join game as participant" on participants for insert with check (true);
create policy "Participants visible to game members" on participants for select using (true);
create policy "Admins can view own games" on games for select using (auth.uid() = admin_id);

insert into admins (email) values ('old-admin@example.com');
insert into games (admin_id, token, created_at) select id, 'a3x9k2', '2025-06-01 12:00' from admins;
insert into teams (game_id, name, color) select id, name, 'red' from games, unnest('{Reds,reds}'::text[]) name;
insert into participants (game_id, name, is_online, joined_at)
select id, name, true, now() + place * interval '1s'
from games, unnest('{Twin,TWIN,<b>}'::text[]) with ordinality as player (name, place);
insert into rounds (game_id, status, countdown_duration, started_at)
select id, status, 9000, '2025-06-01 12:00' from games, unnest('{completed,in_progress,in_progress}'::text[]) status;
insert into round_participants (round_id, participant_id) select rounds.id, participants.id from rounds, participants;
insert into round_results (round_id, participant_id, reaction_time, is_winner)
select rounds.id, participants.id, 20000, status = 'completed'
from rounds, participants, generate_series(1, 2) where name = 'Twin';
