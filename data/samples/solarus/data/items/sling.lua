-- Shoots seeds, and counts them.

local item = ...

function item:on_created()
  self:set_savegame_variable("possession_sling")
  self:set_amount_savegame_variable("amount_sling")
  self:set_assignable(true)
end

function item:on_using()
  if self:has_amount(1) then
    self:remove_amount(1)
    self:get_map():get_hero():start_bow()
  end
  self:set_finished()
end
