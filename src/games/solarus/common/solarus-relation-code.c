/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-relation-code"

#include "config.h"

#include "games/solarus/common/solarus-relation-code.h"

#include "formats/source/lua-lexer.h"

/* Like the rest of a script, its comments are in English in every locale. */

/* A counter may have no possession variable, and one that can hold nothing is of no use yet. */
#define GRANT_COUNTER                                                                              \
  "  local is_missing = counter:get_savegame_variable() ~= nil and not counter:has_variant()\n"    \
  "  if is_missing and counter:get_max_amount() > 0 then\n"                                        \
  "    counter:set_variant(1)\n"                                                                   \
  "  end\n"

const char *
solarus_event_get_name (SolarusEvent event)
{
  static const char *const names[SOLARUS_N_EVENTS] = {
    [SOLARUS_EVENT_CREATED] = "on_created",
    [SOLARUS_EVENT_STARTED] = "on_started",
    [SOLARUS_EVENT_VARIANT_CHANGED] = "on_variant_changed",
    [SOLARUS_EVENT_OBTAINING] = "on_obtaining",
  };

  g_return_val_if_fail (event < SOLARUS_N_EVENTS, NULL);

  return names[event];
}

gboolean
solarus_event_has_variant (SolarusEvent event)
{
  return event == SOLARUS_EVENT_VARIANT_CHANGED || event == SOLARUS_EVENT_OBTAINING;
}

char *
solarus_write_amounts (const GArray *amounts)
{
  GString *text;

  g_return_val_if_fail (amounts != NULL, NULL);

  text = g_string_new ("{");

  for (guint i = 0; i < amounts->len; i++)
    g_string_append_printf (text, "%s %" G_GINT64_FORMAT, i > 0 ? "," : "",
                            g_array_index (amounts, gint64, i));

  return g_string_free_and_steal (g_string_append (text, " }"));
}

static char *
write_refill (const SolarusRelationCode *self, const char *item, const char *id, const char *table)
{
  GString *code = g_string_new ("local function add_to_counter(variant)\n");

  g_string_append_printf (code, "  local amounts = %s\n", table);
  if (self->stat != SOLARUS_STAT_NONE)
    g_string_append_printf (code, "  %s:get_game():add_%s", item,
                            solarus_stat_get_name (self->stat));
  else if (id != NULL)
    g_string_append_printf (
      code, "  local counter = %s:get_game():get_item(%s)\n" GRANT_COUNTER "  counter:add_amount",
      item, id);
  else
    g_string_append_printf (code, "  %s:add_amount", item);

  return g_string_free_and_steal (g_string_append (code, "(amounts[variant] or 0)\nend"));
}

static char *
write_limit (const SolarusRelationCode *self, const char *item, const char *id, const char *table)
{
  GString *code = g_string_new (NULL);

  g_string_append_printf (code,
                          "local function limit_counter()\n"
                          "  local capacities = %s\n"
                          "  local game, variant = %s:get_game(), %s:get_variant()\n",
                          table, item, item);

  if (self->stat != SOLARUS_STAT_NONE)
    g_string_append_printf (code,
                            "  if capacities[variant] ~= nil then\n"
                            "    game:set_max_%s(capacities[variant])\n"
                            "  end\n",
                            solarus_stat_get_name (self->stat));
  else
    g_string_append_printf (code, "  game:get_item(%s):set_max_amount(capacities[variant] or 0)\n",
                            id);

  for (guint i = 0; self->refills != NULL && i < self->refills->len; i++)
    {
      g_autofree char *refill = lua_quote (self->refills->pdata[i], '"');

      g_string_append_printf (code, "  game:get_item(%s):set_obtainable(variant > 0)\n", refill);
    }

  return g_string_free_and_steal (g_string_append (code, "end"));
}

static char *
write_fill (const SolarusRelationCode *self, const char *item, const char *id)
{
  const char *stat = solarus_stat_get_name (self->stat);

  if (self->stat != SOLARUS_STAT_NONE)
    return g_strdup_printf ("local function fill_counter()\n"
                            "  local game = %s:get_game()\n"
                            "  game:set_%s(game:get_max_%s())\n"
                            "end",
                            item, stat, stat);

  return g_strdup_printf ("local function fill_counter()\n"
                          "  local counter = %s:get_game():get_item(%s)\n" GRANT_COUNTER
                          "  counter:set_amount(counter:get_max_amount())\n"
                          "end",
                          item, id);
}

static void
clear_function (gpointer data)
{
  g_free (((SolarusFunction *) data)->code);
}

static SolarusFunction *
add_function (GArray *functions, const char *name, const char *comment, char *code)
{
  SolarusFunction function = { name, comment, code };

  g_array_append_val (functions, function);

  return &g_array_index (functions, SolarusFunction, functions->len - 1);
}

GArray *
solarus_relation_code_write (const SolarusRelationCode *self, const char *item)
{
  GArray *functions;
  g_autofree char *id = NULL;
  g_autofree char *table = NULL;
  SolarusFunction *function;

  g_return_val_if_fail (self != NULL, NULL);

  functions = g_array_new (FALSE, FALSE, sizeof (SolarusFunction));
  id = self->id != NULL ? lua_quote (self->id, '"') : NULL;
  table = solarus_write_amounts (self->amounts);
  g_array_set_clear_func (functions, clear_function);

  if (self->kind == SOLARUS_RELATION_REFILLS)
    {
      function = add_function (functions, "add_to_counter",
                               "-- Adds to a counter. The table has the amount for each variant.",
                               write_refill (self, item, id, table));
      function->events[SOLARUS_EVENT_OBTAINING] = TRUE;
      function->takes_variant = TRUE;
      return functions;
    }

  g_assert (id != NULL || self->stat != SOLARUS_STAT_NONE);

  /* The game saves its own maximums, but not those of items. Setting one of its own at each start
   * would undo what else has raised it, such as heart containers. */
  function =
    add_function (functions, "limit_counter",
                  "-- Sets the maximum of a counter. The table has the capacity of each variant.",
                  write_limit (self, item, id, table));
  function->events[SOLARUS_EVENT_STARTED] = self->stat == SOLARUS_STAT_NONE;
  function->events[SOLARUS_EVENT_VARIANT_CHANGED] = TRUE;

  if (self->stat != SOLARUS_STAT_MONEY)
    {
      function = add_function (functions, "fill_counter",
                               "-- Fills that counter when the player gets this item.",
                               write_fill (self, item, id));
      function->events[SOLARUS_EVENT_OBTAINING] = TRUE;
    }

  return functions;
}
