-- SPDX-License-Identifier: GPL-3.0-or-later
--
-- As much of the API of Solarus 1.6 as the scripts that Itemsmith writes need, and as strict.
-- Usage: lua5.1 engine-model.lua FOLDER COMMANDS.lua

local folder, commands = ...

package.path = folder .. "/?.lua"

local declared = {}
local saved = { life = 1, max_life = 1, money = 0, max_money = 0, magic = 0, max_magic = 0, small_keys = 0 }
local items, starting

local function notify(item, event, ...)
  if item[event] ~= nil then
    item[event](item, ...)
  end
end

local game = {}

function game:get_item(id)
  assert(not starting, "other items are not there until on_started")
  return assert(items[id], id)
end

function game:get_value(name) return saved[name] end
function game:set_ability(name, level) saved["ability " .. name] = level end
function game:add_small_keys(amount) saved.small_keys = saved.small_keys + amount end

for _, stat in ipairs({ "life", "money", "magic" }) do
  local max = "max_" .. stat
  local function set(amount) saved[stat] = math.max(0, math.min(amount, saved[max])) end

  game["get_" .. max] = function() return saved[max] end
  game["set_" .. stat] = function(_, amount) set(amount) end
  game["add_" .. stat] = function(_, amount) set(saved[stat] + amount) end
  game["set_" .. max] = function(_, amount)
    assert(amount >= (stat == "life" and 1 or 0))
    saved[max] = amount
    set(saved[stat])
  end
end

local methods = {}
local defaults = {
  max_amount = 1000, assignable = false, can_disappear = false, brandish_when_picked = true,
  shadow = "big", sound_when_picked = "picked_item", sound_when_brandished = "treasure", obtainable = true,
}

for key in pairs(defaults) do
  methods["set_" .. key] = function(self, value) self.properties[key] = value end
end

for _, key in ipairs({ "savegame_variable", "amount_savegame_variable" }) do
  methods["set_" .. key] = function(self, name) self.properties[key] = assert(name:match("^%a[%w_]*$")) end
end

-- As the quests have it that use the Solarus team's multi_events script.
function methods:register_event(name, callback)
  local previous = self[name] or function() end
  self[name] = function(...) return previous(...) or callback(...) end
end

function methods:get_game() return game end
function methods:get_variant() return saved[assert(self.properties.savegame_variable)] or 0 end
function methods:get_amount() return saved[assert(self.properties.amount_savegame_variable)] or 0 end
function methods:has_variant() return self:get_variant() > 0 end
function methods:get_savegame_variable() return self.properties.savegame_variable end
function methods:get_max_amount() return self.properties.max_amount end

function methods:set_variant(variant)
  saved[assert(self.properties.savegame_variable)] = variant
  notify(self, "on_variant_changed", variant)
end

function methods:set_amount(amount)
  saved[assert(self.properties.amount_savegame_variable)] = math.max(0, math.min(amount, self:get_max_amount()))
end

function methods:add_amount(amount)
  assert(amount >= 0)
  self:set_amount(self:get_amount() + amount)
end

function methods:set_max_amount(amount)
  assert(self.properties.amount_savegame_variable)
  self.properties.max_amount = amount
  if self:get_amount() > amount then
    self:set_amount(amount)
  end
end

-- Starts a game with what has been saved so far. A new one has this much life.
function start(life)
  if life ~= nil then
    saved.life, saved.max_life = life, life
  end

  local ids = {}
  for index, declaration in ipairs(declared) do
    ids[index] = declaration.id
  end
  table.sort(ids)

  items, starting = {}, true
  for _, id in ipairs(ids) do
    local item = setmetatable({ properties = {} }, { __index = methods })
    for key, value in pairs(defaults) do
      item.properties[key] = value
    end
    items[id] = item
    assert(loadfile(folder .. "/items/" .. id .. ".lua"))(item)
    notify(item, "on_created")
  end

  starting = false
  for _, id in ipairs(ids) do
    notify(items[id], "on_started")
  end
end

function give(id, variant)
  local item = items[id]
  if not item.properties.obtainable then
    print("withheld")
    return
  end
  if item.properties.savegame_variable ~= nil then
    item:set_variant(variant)
  end
  notify(item, "on_obtaining", variant)
end

function empty_item(id) items[id]:set_amount(0) end
function empty_stat(stat) saved[stat] = 0 end

function print_variant(id) print(id .. " is " .. items[id]:get_variant()) end
function print_item(id) print(id .. " has " .. items[id]:get_amount() .. " of " .. items[id]:get_max_amount()) end
function print_stat(stat) print(stat .. " has " .. saved[stat] .. " of " .. (saved["max_" .. stat] or -1)) end
function print_ability(name) print(name .. " is " .. (saved["ability " .. name] or 0)) end
function print_description(index) print(declared[index].description) end

function print_property(id, key)
  local value = items[id].properties[key]
  if value == nil or (key == "max_amount" and items[id].properties.amount_savegame_variable == nil) then
    value = ""
  end
  print(id .. " " .. key .. " " .. tostring(value))
end

-- Prints what the random item turns into when the dice show this, counted from 0.
function print_drop(id, draw)
  local dropped, removed = "nothing", false
  local map = {}
  local pickable = {}

  function math.random(n) assert(n == 1000) return draw + 1 end
  function map:create_pickable(fields)
    assert(fields.x == 8 and fields.y == 13 and fields.layer == 1)
    dropped = fields.treasure_name .. " " .. fields.treasure_variant
  end
  function pickable:get_position() return 8, 13, 1 end
  function pickable:get_map() return map end
  function pickable:remove() removed = true end

  items[id]:on_pickable_created(pickable)
  assert(removed)
  print(dropped)
end

local list = loadfile(folder .. "/item_declarations.txt") or assert(loadfile(folder .. "/project_db.dat"))
local kinds = { item = function(fields) table.insert(declared, fields) end }
setfenv(list, setmetatable(kinds, { __index = function() return function() end end }))()
dofile(commands)
