-- The island's money.

local item = ...

local amounts = { 1, 5, 20 }

function item:on_created()
  self:set_can_disappear(true)
  self:set_brandish_when_picked(false)
  self:set_shadow("small")
  self:set_sound_when_picked("clink")
end

function item:on_obtaining(variant)
  self:get_game():add_money(amounts[variant])
end
