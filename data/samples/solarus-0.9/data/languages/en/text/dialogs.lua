dialog{
  id = "_treasure.grapple.1",
  text = [[
A grapple! Throw it at a post.
]]
}

dialog{
  id = "_treasure.sword.1",
  text = [[
A wooden sword. It will do.
]]
}

dialog{
  id = "_treasure.sword.2",
  text = [[
An iron sword!
]]
}

dialog{
  id = "_treasure.sword.3",
  text = [[
The marshlight sword!
]]
}

dialog{
  id = "_treasure.fins.1",
  text = [[
Fins! Now you can swim.
]]
}

dialog{
  id = "_treasure.sling.1",
  text = [[
A sling, with a pouch of seeds.
]]
}

dialog{
  id = "_treasure.seed_pouch.2",
  text = [[
This pouch holds 30 seeds.
]]
}

dialog{
  id = "_treasure.seed.2",
  text = [[
Five seeds.
]]
}

dialog{
  id = "_treasure.purse.2",
  text = [[
This purse holds 500 coins.
]]
}

dialog{
  id = "shop.seeds",
  text = [[
Five seeds, dried last autumn.
]]
}

dialog{
  id = "shop.pouch",
  text = [[
A roomier pouch.
]]
}

dialog{
  id = "shop.fins",
  text = [[
Fins, hardly worn.
]]
}
