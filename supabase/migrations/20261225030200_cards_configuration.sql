-- Grid size, header and FREE. Cards from before this stay five by five, with FREE in the middle.

alter table public.bingo_cards
  add grid_size smallint not null default 5,
  add header_text varchar(5) not null default 'BINGO',
  add has_free_space boolean not null default true,
  add free_space_position integer;

-- A card that has an item in the middle keeps it, and so has no FREE.
update public.bingo_cards card set (has_free_space, free_space_position) = (
  select count(*) = 0, case when count(*) = 0 then 12 end
  from public.bingo_items where card_id = card.id and position = 12);

alter table public.bingo_cards
  add constraint bingo_cards_valid_grid_size check (grid_size between 2 and 5),
  add constraint bingo_cards_header_len check (char_length(header_text) between 1 and grid_size),
  add constraint bingo_cards_free_pos_null_when_disabled
    check (has_free_space = (free_space_position is not null)),
  add constraint bingo_cards_free_pos_in_range
    check (free_space_position between 0 and grid_size * grid_size - 1);
