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

/* A relation that can be written can be given other amounts. */
static void
check_relation (GBytes *input, SolarusRelationKind kind, SolarusStat stat, const char *id)
{
  g_autoptr (GArray) amounts = g_array_new (FALSE, TRUE, sizeof (gint64));
  SolarusRelationCode code = { kind, stat, id, g_array_set_size (amounts, 2) };
  g_autoptr (GBytes) added = solarus_script_set_relation (input, kind, &code, NULL);
  g_autoptr (GBytes) changed = NULL;
  g_autoptr (GBytes) removed = NULL;
  g_autoptr (SolarusScript) script = NULL;

  if (added == NULL)
    return;

  removed = solarus_script_set_relation (added, kind, NULL, NULL);
  changed = solarus_script_set_amounts (added, kind, g_array_set_size (amounts, 3), NULL);
  if (changed == NULL)
    return;

  script = solarus_script_new (changed);
  g_assert_null (script->fault);
}

void
fuzz_one (GBytes *input)
{
  g_autoptr (SolarusScript) module = solarus_module_parser.parse ("input", input, NULL);
  g_autoptr (GBytes) able = solarus_script_set_ability (input, "lift", NULL);
  g_autoptr (GBytes) cleared =
    solarus_script_set (input, SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE, NULL, NULL);

  check_edit (input, SOLARUS_PROPERTY_SHADOW, g_variant_new_string ("'\"]]\n"));
  check_edit (input, SOLARUS_PROPERTY_ASSIGNABLE, g_variant_new_boolean (FALSE));
  check_edit (input, SOLARUS_PROPERTY_MAX_AMOUNT, g_variant_new_int64 (3));
  check_relation (input, SOLARUS_RELATION_LIMITS, SOLARUS_STAT_NONE, "'\"]]");
  check_relation (input, SOLARUS_RELATION_REFILLS, SOLARUS_STAT_MONEY, NULL);
  if (cleared != NULL)
    check_edit (cleared, SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE, g_variant_new_string ("n"));
}
