-- Decides how many seeds the sling can hold.

local item = ...

local capacities = { 20, 50 }

function item:on_created()
  self:set_savegame_variable("possession_seed_pouch")
end

function item:on_started()
  self:on_variant_changed(self:get_variant())
end

function item:on_variant_changed(variant)
  local game = self:get_game()
  game:get_item("sling"):set_max_amount(capacities[variant] or 0)
  game:get_item("seeds"):set_obtainable(variant > 0)
end

function item:on_obtaining()
  local sling = self:get_game():get_item("sling")
  sling:set_amount(sling:get_max_amount())
end
