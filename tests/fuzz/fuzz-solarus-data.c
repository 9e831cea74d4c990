/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "fuzz-solarus-data"

#include "config.h"

#include "fuzz.h"
#include "games/solarus/common/solarus-dialogs.h"
#include "games/solarus/common/solarus-edits.h"
#include "games/solarus/common/solarus-mentions.h"
#include "games/solarus/quest/solarus-quest-formats.h"
#include "games/solarus/quest/solarus-resources.h"

/* The input, taken as a text, comes back from a dialog as it went in. */
static void
check_dialog (GBytes *input)
{
  g_autoptr (SolarusDialogs) before = solarus_dialogs_parser.parse ("input", input, NULL);
  g_autofree char *text =
    g_bytes_get_size (input) > 0
      ? g_utf8_make_valid (g_bytes_get_data (input, NULL), g_bytes_get_size (input))
      : g_strdup ("");
  g_autoptr (GArray) edits = text_edits_new ();
  g_autoptr (SolarusDialogs) after = NULL;
  g_autoptr (GBytes) output = NULL;

  if (before->fault != NULL || before->all->len == 0)
    return;

  solarus_dialogs_set (before, input, "_treasure.blade.1", g_strdelimit (text, "\r", ' '), edits);
  output = text_edits_apply (edits, input);
  after = solarus_dialogs_parser.parse ("output", output, NULL);
  g_assert_null (after->fault);
  g_assert_cmpstr (
    ((SolarusDialog *) g_hash_table_lookup (after->by_id, "_treasure.blade.1"))->text, ==, text);
}

void
fuzz_one (GBytes *input)
{
  const ItemParser *parsers[] = {
    &solarus_mentions_parser,  &solarus_quest_map_format.parser, &solarus_quest_sprite_parser,
    &solarus_resources_parser, &solarus_strings_parser,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (parsers); i++)
    g_atomic_rc_box_release_full (parsers[i]->parse ("input", input, NULL), parsers[i]->clear);

  check_dialog (input);
}
