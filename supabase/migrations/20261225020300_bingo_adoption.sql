-- Gives rows that were there before us an event, a session and opening books, then adds the keys
-- that need those. On an empty project only the keys have any effect.

create temporary table bingo_seen as
  select event_id, session_id, created_at, true as is_task from public.bingo_tasks
  union all
  select event_id, session_id, created_at, false from public.bingo_bonus_audits
  union all
  select event_id, null, null, false from public.bingo_colors;

insert into public.bingo_events (id, created_at)
select event_id, coalesce(min(created_at), now()) from bingo_seen group by event_id;

-- Newcomers to an old event get the tasks that were last dealt in it.
update public.bingo_template_tasks template
set title = dealt.title, description = dealt.description, points = dealt.points
from (
  select distinct on (event_id, position) * from public.bingo_tasks
  where char_length(title) between 1 and 200 and points between 0 and 1000
    and coalesce(char_length(description), 0) <= 1000
  order by event_id, position, id desc
) dealt
where (dealt.event_id, dealt.position) = (template.event_id, template.position);

-- A session id that was used in several events goes on in the latest. Its other rows stay.
insert into public.bingo_sessions (id, event_id, created_at)
select distinct on (session_id) session_id, event_id, coalesce(min(created_at), now())
from bingo_seen where session_id is not null
group by session_id, event_id
order by session_id, bool_or(is_task) desc, max(created_at) desc nulls last, event_id;

update public.bingo_tasks set photo_received_at = least(coalesce(completed_at, created_at), now())
where completed;

-- Old colour bonuses name no colour. They go to the fullest colours in turn; the first is always
-- placed, so that it is not paid again when the old pattern differed from ours.
with filled as (
  select event_id, session_id, color, count(*) as cells,
    row_number() over (partition by event_id, session_id order by count(*) desc, color) as turn
  from public.bingo_tasks,
    lateral (select substr('0123414023203143240143120', position + 1, 1)::smallint as color) cell
  where completed group by event_id, session_id, color
), paid as (
  select id, event_id, session_id, type,
    row_number() over (partition by event_id, session_id, type order by id) as turn
  from public.bingo_bonus_audits
)
update public.bingo_bonus_audits audit
set announced_by = '00000000-0000-0000-0000-000000000000',
  color = case when paid.type like '%same_color' then coalesce(filled.color, 0) end,
  is_duplicate = paid.turn > 1 and not coalesce(filled.cells >= case paid.type
    when 'four_same_color' then 4 when 'five_same_color' then 5 end, false)
from paid left join filled using (event_id, session_id, turn)
where paid.id = audit.id;

with opening as (
  insert into public.bingo_points (session_id, delta, kind)
  select session.id, sum(paid.points), 'opening'
  from public.bingo_sessions session join (
    select event_id, session_id, points from public.bingo_tasks where completed
    union all
    select event_id, session_id, points_awarded from public.bingo_bonus_audits
  ) paid on (paid.event_id, paid.session_id) = (session.event_id, session.id)
  group by session.id
  returning session_id, delta
)
update public.bingo_sessions set points_balance = opening.delta
from opening where id = opening.session_id;

do $$
declare
  duplicates bigint := (select count(*) from public.bingo_bonus_audits where is_duplicate);
  reused bigint := (
    select count(distinct session.id) from bingo_seen seen
    join public.bingo_sessions session
      on session.id = seen.session_id and session.event_id <> seen.event_id);
begin
  if duplicates > 0 then
    raise notice 'Flagged % bonus(es) that had been paid twice; their points stay.', duplicates;
  end if;
  if reused > 0 then
    raise notice '% session id(s) appear in several events and go on in the latest.', reused;
  end if;
end $$;
drop table bingo_seen;

alter table public.bingo_colors add constraint bingo_colors_event_fk
  foreign key (event_id) references public.bingo_events on delete cascade deferrable initially deferred;
-- Not valid: the rows that a reused session id left in an earlier event belong to no session.
alter table public.bingo_tasks add constraint bingo_tasks_session_fk
  foreign key (event_id, session_id) references public.bingo_sessions (event_id, id)
  on delete cascade not valid;
alter table public.bingo_bonus_audits add constraint bingo_bonus_audits_session_fk
  foreign key (event_id, session_id) references public.bingo_sessions (event_id, id)
  on delete cascade not valid;

-- A project's own key of one bonus a type would refuse the second colour.
do $$
declare
  theirs record;
begin
  for theirs in
    select indexrelid::regclass as name, conname from pg_index
    left join pg_constraint on conindid = indexrelid and conrelid = indrelid
    where indrelid = 'public.bingo_bonus_audits'::regclass and indisunique and not indisprimary
  loop
    raise notice 'Dropping the unique key %: colour bonuses are paid for each colour.', theirs.name;
    execute case when theirs.conname is null then format('drop index %s', theirs.name)
      else format('alter table public.bingo_bonus_audits drop constraint %I', theirs.conname) end;
  end loop;
end $$;

create index if not exists bingo_tasks_event_session_idx
  on public.bingo_tasks (event_id, session_id);
create unique index if not exists bingo_tasks_unique_cell
  on public.bingo_tasks (event_id, session_id, position);
create index bingo_tasks_board_idx on public.bingo_tasks (session_id, position);
create index bingo_tasks_feed_idx on public.bingo_tasks (event_id, photo_received_at, id) where completed;
create index bingo_bonus_audits_board_idx on public.bingo_bonus_audits (session_id, event_id);
create unique index bingo_bonus_audits_paid_once
  on public.bingo_bonus_audits (event_id, session_id, type, color) nulls not distinct
  where not is_duplicate;
