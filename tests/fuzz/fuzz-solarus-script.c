/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "fuzz-solarus-script"

#include "config.h"

#include "fuzz.h"
#include "games/solarus/quest/solarus-script.h"

/* An edit either is refused or leaves a script that has the value. */
static void
check_edit (GBytes *input, SolarusProperty property, GVariant *value)
{
  g_autoptr (GVariant) held = g_variant_ref_sink (value);
  g_autoptr (GBytes) output = solarus_script_set (input, property, held, NULL);
  g_autoptr (SolarusScript) script = output != NULL ? solarus_script_new (output) : NULL;

  if (script != NULL)
    g_assert_cmpvariant (solarus_script_find (script, property)->value, held);
}

void
fuzz_one (GBytes *input)
{
  g_autoptr (GBytes) cleared =
    solarus_script_set (input, SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE, NULL, NULL);

  check_edit (input, SOLARUS_PROPERTY_SHADOW, g_variant_new_string ("'\"]]\n"));
  check_edit (input, SOLARUS_PROPERTY_ASSIGNABLE, g_variant_new_boolean (FALSE));
  check_edit (input, SOLARUS_PROPERTY_MAX_AMOUNT, g_variant_new_int64 (3));
  if (cleared != NULL)
    check_edit (cleared, SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE, g_variant_new_string ("n"));
}
