function event_variant_changed(variant)
  sol.game.set_ability("sword", variant)
end
