-- Restores some life.

local item = ...

function item:on_created()
  self:set_can_disappear(true)
  self:set_brandish_when_picked(false)
  self:set_shadow("small")
end

function item:on_obtaining()
  self:get_game():add_life(4)
end
