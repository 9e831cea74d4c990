-- Opens the inner door of the grotto.

local item = ...

function item:on_created()
  self:set_savegame_variable("possession_moss_key")
  self:set_shadow("small")
end

function item:on_npc_interaction(npc)
  self:get_game():start_dialog("harbor.locksmith")
end
