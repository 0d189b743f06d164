-- The button game's tables. All seven may exist already, with rows; `partyline migrate` reads the
-- columns that it requires of them from the statements here.

create table if not exists public.admins (
  id uuid primary key default gen_random_uuid(),
  email varchar(255) not null unique,
  created_at timestamptz default now(),
  updated_at timestamptz default now()
);

create table if not exists public.games (
  id uuid primary key default gen_random_uuid(),
  admin_id uuid not null references public.admins on delete cascade,
  token varchar(8) not null unique,
  created_at timestamptz default now(),
  updated_at timestamptz default now()
);

create table if not exists public.teams (
  id uuid primary key default gen_random_uuid(),
  game_id uuid not null references public.games on delete cascade,
  name varchar(100) not null,
  color varchar(7) not null,
  created_at timestamptz default now()
);

create table if not exists public.participants (
  id uuid primary key default gen_random_uuid(),
  game_id uuid not null references public.games on delete cascade,
  team_id uuid references public.teams on delete set null,
  name varchar(100) not null,
  avatar_seed varchar(100),
  is_online boolean default false,
  last_seen timestamptz default now(),
  joined_at timestamptz default now()
);

create table if not exists public.rounds (
  id uuid primary key default gen_random_uuid(),
  game_id uuid not null references public.games on delete cascade,
  status varchar(20) not null default 'waiting',
  countdown_duration integer,
  started_at timestamptz,
  completed_at timestamptz,
  created_at timestamptz default now(),
  constraint rounds_status_check check (status in ('waiting', 'in_progress', 'completed'))
);

create table if not exists public.round_participants (
  id uuid primary key default gen_random_uuid(),
  round_id uuid not null references public.rounds on delete cascade,
  participant_id uuid not null references public.participants on delete cascade,
  added_at timestamptz default now(),
  unique (round_id, participant_id)
);

create table if not exists public.round_results (
  id uuid primary key default gen_random_uuid(),
  round_id uuid not null references public.rounds on delete cascade,
  participant_id uuid not null references public.participants on delete cascade,
  reaction_time integer,
  was_eliminated boolean default false,
  is_winner boolean default false,
  recorded_at timestamptz default now(),
  constraint round_results_elimination_check
    check (was_eliminated = (reaction_time is null) and not (was_eliminated and is_winner))
);

do $$
declare
  game_table regclass;
begin
  foreach game_table in array '{public.admins, public.games, public.teams, public.participants,
    public.rounds, public.round_participants, public.round_results}'::regclass[]
  loop
    call partyline.lock_down(game_table);
    call partyline.give_times_a_zone(game_table);
  end loop;
end $$;

-- `is_duplicate` marks a row from before adoption that a unique key would refuse.
alter table public.games add is_open boolean not null default true;
alter table public.teams add is_duplicate boolean not null default false;
alter table public.participants
  -- No foreign key: a guest has no row in auth.users.
  add user_id uuid,
  add is_duplicate boolean not null default false;
alter table public.rounds
  add play integer not null default 0,
  add deadline timestamptz,
  add outcome text check (outcome in ('winner', 'tie', 'no_winner', 'cancelled')),
  add is_duplicate boolean not null default false;
alter table public.round_results
  add elimination_reason text check (elimination_reason in ('false_start', 'no_click')),
  -- False for a result that the deadline wrote.
  add was_clicked boolean not null default true,
  add is_duplicate boolean not null default false;

-- Kept apart from the results, which a replay deletes.
create table partyline.button_player_tallies (
  participant_id uuid primary key references public.participants on delete cascade,
  wins integer not null,
  best_time integer
);
create table partyline.button_team_tallies (
  team_id uuid primary key references public.teams on delete cascade,
  wins integer not null,
  best_time integer
);
call partyline.lock_down('partyline.button_player_tallies');
call partyline.lock_down('partyline.button_team_tallies');

create function partyline.button_deadline(p_started_at timestamptz, p_countdown integer)
returns timestamptz language sql stable set search_path = ''
return p_started_at + p_countdown * interval '1 millisecond' + interval '13 seconds';

create function partyline.button_outcome(p_round_id uuid) returns text
language sql stable set search_path = ''
return (
  select case count(*) when 0 then 'no_winner' when 1 then 'winner' else 'tie' end
  from public.round_results where round_id = p_round_id and is_winner and not is_duplicate);

create function partyline.button_tally(p_round_ids uuid[]) returns void
language plpgsql set search_path = '' as $$
begin
  with played as (
    select participant_id, team_id, is_winner, reaction_time
    from public.round_results result join public.participants player on player.id = participant_id
    where round_id = any (p_round_ids) and not was_eliminated and not result.is_duplicate
  ), players as (
    insert into partyline.button_player_tallies as tally
    select participant_id, count(*) filter (where is_winner), min(reaction_time)
    from played group by participant_id
    on conflict (participant_id) do update
    set wins = tally.wins + excluded.wins, best_time = least(tally.best_time, excluded.best_time)
  )
  insert into partyline.button_team_tallies as tally
  select team_id, count(*) filter (where is_winner), min(reaction_time)
  from played where team_id is not null group by team_id
  on conflict (team_id) do update
  set wins = tally.wins + excluded.wins, best_time = least(tally.best_time, excluded.best_time);
end $$;

revoke all on all routines in schema partyline from public;
