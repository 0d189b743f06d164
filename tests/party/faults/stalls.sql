-- Holds some transactions up just before they commit, as a slow disk would. Races that need a
-- millisecond's luck then happen all the time.

create schema party_faults;

create function party_faults.stall() returns trigger language plpgsql as $$
begin
  if random() < 0.25 then
    perform pg_sleep(random() * 0.06);
  end if;
  return null;
end $$;

create constraint trigger stall after insert on partyline.operations
  initially deferred for each row execute function party_faults.stall();
create constraint trigger stall after insert on public.bingo_points
  initially deferred for each row execute function party_faults.stall();
create constraint trigger stall after insert on public.round_results
  initially deferred for each row execute function party_faults.stall();
