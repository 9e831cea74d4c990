-- Throws the hook, which pulls the hero to what it catches.

function event_use()
  sol.map.hero_start_hookshot()
  sol.item.set_finished()
end
