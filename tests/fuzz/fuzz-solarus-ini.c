/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fuzz.h"
#include "games/solarus/ini/solarus-ini-map.h"
#include "games/solarus/ini/solarus-ini-resources.h"
#include "games/solarus/ini/solarus-ini-script.h"
#include "games/solarus/ini/solarus-ini-sprite.h"

void
fuzz_one (GBytes *input)
{
  const ItemParser *parsers[] = {
    &solarus_ini_map_format.parser,
    &solarus_ini_resources_parser,
    &solarus_ini_script_parser,
    &solarus_ini_sprite_parser,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (parsers); i++)
    {
      gpointer value = parsers[i]->parse ("input", input, NULL);

      if (value != NULL)
        g_atomic_rc_box_release_full (value, parsers[i]->clear);
    }
}
