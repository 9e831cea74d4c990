local map = ...
local game = map:get_game()

function map:on_obtained_treasure(item)
  if item:get_name() == "grapple" and game:has_item("seed_pouch") then
    map:get_hero():start_treasure("seed_pouch", 2, "grotto_pouch")
  end
end
