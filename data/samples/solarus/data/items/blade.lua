-- Driftwood, steel, then sea glass: each variant is a level of the sword.

local item = ...

function item:on_created()
  self:set_savegame_variable("possession_blade")
  self:set_sound_when_brandished("fanfare")
end

function item:on_variant_changed(variant)
  self:get_game():set_ability("sword", variant)
end
