-- Refills the sling.

local item = ...

local amounts = { 1, 5 }

function item:on_created()
  self:set_can_disappear(true)
  self:set_brandish_when_picked(false)
  self:set_shadow("small")
end

function item:on_obtaining(variant)
  self:get_game():get_item("sling"):add_amount(amounts[variant])
end
