-- Fits rows that were there before us to the new columns, then adds the keys that need that.
-- On an empty project only the keys have any effect.

insert into partyline.join_codes select distinct upper(token), 'button' from public.games
on conflict do nothing;

-- Lists are paged by these.
update public.games set created_at = now() where created_at is null;
update public.rounds set created_at = now() where created_at is null;
alter table public.games alter created_at set not null, alter admin_id set default auth.uid();
alter table public.rounds alter created_at set not null;

update public.teams set is_duplicate = true where id in (
  select id from (
    select id, row_number() over (
      partition by game_id, partyline.name_key(name) order by created_at, id) as turn
    from public.teams) team
  where turn > 1);

update public.participants set is_duplicate = true where id in (
  select id from (
    select id, row_number() over (
      partition by game_id, partyline.name_key(name) order by joined_at, id) as turn
    from public.participants) participant
  where turn > 1);

update public.rounds set is_duplicate = true where id in (
  select id from (
    select id, row_number() over (partition by game_id order by started_at desc nulls last, id) as turn
    from public.rounds where status = 'in_progress') round
  where turn > 1);

update public.round_results set is_duplicate = true where id in (
  select id from (
    select id, row_number() over (
      partition by round_id, participant_id order by is_winner is true desc, recorded_at, id) as turn
    from public.round_results) result
  where turn > 1);

update public.round_results
set was_eliminated = reaction_time is null,
  is_winner = is_winner is true and reaction_time is not null,
  elimination_reason = case when reaction_time is null then 'false_start' end
where reaction_time is null or was_eliminated is null or is_winner is null;

-- Finishing these rounds names their winners.
update public.round_results set is_winner = false
where is_winner and round_id in (select id from public.rounds where status = 'in_progress');

update public.rounds
set play = 1,
  deadline = partyline.button_deadline(coalesce(started_at, created_at), coalesce(countdown_duration, 0)),
  outcome = case when status = 'completed' then partyline.button_outcome(id) end
where status <> 'waiting';

select partyline.button_tally(array(select id from public.rounds where status = 'completed'));

do $$
declare
  flagged record;
begin
  for flagged in
    select 'team name(s) used twice' as what, count(*) from public.teams where is_duplicate
    union all select 'player name(s) used twice', count(*) from public.participants where is_duplicate
    union all select 'extra running round(s)', count(*) from public.rounds where is_duplicate
    union all select 'repeated result(s)', count(*) from public.round_results where is_duplicate
  loop
    if flagged.count > 0 then
      raise notice 'Flagged % %; the rows stay.', flagged.count, flagged.what;
    end if;
  end loop;
end $$;

create unique index teams_name_idx
  on public.teams (game_id, partyline.name_key(name)) where not is_duplicate;
create unique index participants_name_idx
  on public.participants (game_id, partyline.name_key(name)) where not is_duplicate;
create unique index participants_user_idx on public.participants (user_id, game_id);
create unique index rounds_one_running_idx
  on public.rounds (game_id) where status = 'in_progress' and not is_duplicate;
create unique index round_results_one_click_idx
  on public.round_results (round_id, participant_id) where not is_duplicate;

create index games_token_any_case_idx on public.games (upper(token));
create index games_admin_newest_idx on public.games (admin_id, created_at, id);
create index games_newest_idx on public.games (created_at, id);
create index participants_online_idx on public.participants (id) where is_online;
create index rounds_newest_idx on public.rounds (game_id, created_at, id);
create index rounds_running_idx on public.rounds (deadline, id) where status = 'in_progress';
create index round_participants_participant_idx on public.round_participants (participant_id);
create index round_results_participant_idx on public.round_results (participant_id);
-- Under the spec's names, so that a project which has them does not get them twice.
create index if not exists idx_teams_game_id on public.teams (game_id);
create index if not exists idx_participants_game_id on public.participants (game_id);
create index if not exists idx_participants_team_id on public.participants (team_id);
create index if not exists idx_rounds_game_id_status on public.rounds (game_id, status);
create index if not exists idx_round_results_round_id_winner on public.round_results (round_id, is_winner);
