-- Pulls the hero across gaps.

local item = ...

function item:on_created()
  self:set_savegame_variable("possession_grapple")
  self:set_assignable(true)
  self:set_sound_when_brandished("fanfare")
end

function item:on_using()
  self:get_map():get_hero():start_hookshot()
  self:set_finished()
end
