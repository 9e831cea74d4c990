/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-upgrade-script"

#include "config.h"

#include "games/solarus/upgrade/solarus-upgrade-script.h"

#include "formats/source/lua-lexer.h"
#include "games/solarus/common/solarus-relation-code.h"
#include "games/solarus/common/solarus-write.h"

/* A script that is being written. Its comments are in English in every locale. */
typedef struct
{
  const SolarusRules *rules;
  const SolarusRule *rule;
  /* What stands before the events, and the body of each event. */
  GString *locals;
  GString *created;
  GString *started;
  GString *variant_changed;
  GString *obtaining;
} Script;

static void append_line (GString *code, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void
append_line (GString *code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_string_append_vprintf (code, format, arguments);
  va_end (arguments);
  g_string_append_c (code, '\n');
}

static char *
quote (const char *text)
{
  return lua_quote (text, '"');
}

gboolean
solarus_upgrade_keeps_ability (const char *ability)
{
  g_return_val_if_fail (ability != NULL, FALSE);

  return g_strv_contains (solarus_abilities, ability);
}

/* @off is the word that has become nil, or NULL. */
static void
copy_property (Script *script, SolarusProperty property, SolarusIniKey key, const char *off)
{
  GVariant *value = item_record_get (script->rule->record, &solarus_ini_fields[key]);

  if (off != NULL && g_str_equal (g_variant_get_string (value, NULL), off))
    value = NULL;

  solarus_write_setter (script->created, property, value);
}

static void
write_properties (Script *script)
{
  const SolarusRule *rule = script->rule;
  GVariant *shadow = item_record_get (rule->record, &solarus_ini_fields[SOLARUS_INI_SHADOW]);
  gboolean has_shadow = g_strv_contains ((const char *const[]){ "small", "big", NULL },
                                         g_variant_get_string (shadow, NULL));

  if (solarus_rule_is_saved (rule))
    solarus_write_setter (script->created, SOLARUS_PROPERTY_SAVEGAME_VARIABLE,
                          g_variant_new_take_string (solarus_slot_to_name (rule->variable)));
  if (solarus_rule_has_counter (rule))
    solarus_write_setter (script->created, SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE,
                          g_variant_new_take_string (solarus_slot_to_name (rule->counter)));
  if (solarus_rule_has_counter (rule) && rule->limit != 0)
    append_line (script->created, "  self:set_max_amount(%d)", rule->limit);

  copy_property (script, SOLARUS_PROPERTY_ASSIGNABLE, SOLARUS_INI_ASSIGNABLE, NULL);
  copy_property (script, SOLARUS_PROPERTY_CAN_DISAPPEAR, SOLARUS_INI_CAN_DISAPPEAR, NULL);
  copy_property (script, SOLARUS_PROPERTY_BRANDISH_WHEN_PICKED, SOLARUS_INI_BRANDISH, NULL);
  solarus_write_setter (script->created, SOLARUS_PROPERTY_SHADOW, has_shadow ? shadow : NULL);
  copy_property (script, SOLARUS_PROPERTY_SOUND_WHEN_PICKED, SOLARUS_INI_SOUND_PICKED, "");
  copy_property (script, SOLARUS_PROPERTY_SOUND_WHEN_BRANDISHED, SOLARUS_INI_SOUND_BRANDISHED, "");
}

static GArray *
list_amounts (const SolarusRule *rule)
{
  GArray *amounts = g_array_new (FALSE, FALSE, sizeof (gint64));

  for (int variant = 1; variant <= rule->n_variants; variant++)
    g_array_append_vals (amounts, &(gint64){ rule->variants[variant].amount }, 1);

  return amounts;
}

static void
write_amounts (Script *script, const char *name)
{
  g_autoptr (GArray) amounts = list_amounts (script->rule);
  g_autofree char *table = solarus_write_amounts (amounts);

  append_line (script->locals, "local %s = %s", name, table);
}

/* Writes the same code as an edit of the fields does, so that they can be edited afterwards. */
static void
write_relation (Script *script, SolarusRelationKind kind, SolarusTarget target)
{
  GString *const bodies[SOLARUS_N_EVENTS] = { script->created, script->started,
                                              script->variant_changed, script->obtaining };
  g_autoptr (GArray) amounts = list_amounts (script->rule);
  g_autoptr (GPtrArray) refills = g_ptr_array_new ();
  SolarusRelationCode code = { kind, target.stat, target.item != NULL ? target.item->id : NULL,
                               amounts, refills };
  g_autoptr (GArray) functions = NULL;

  for (guint i = 0; target.item != NULL && i < target.item->refills->len; i++)
    g_ptr_array_add (refills, ((SolarusRule *) target.item->refills->pdata[i])->record->id);

  functions = solarus_relation_code_write (&code, "item");
  for (guint i = 0; i < functions->len; i++)
    {
      const SolarusFunction *function = &g_array_index (functions, SolarusFunction, i);

      append_line (script->locals, "\n%s\n%s", function->comment, function->code);
      for (SolarusEvent event = 0; event < SOLARUS_N_EVENTS; event++)
        {
          if (function->events[event])
            append_line (bodies[event], "  %s(%s)", function->name,
                         function->takes_variant ? "variant" : "");
        }
    }
}

/* Puts an item in the local @name, and gives it to a player who lacks it. */
static void
write_grant (GString *code, const char *name, const SolarusRule *item)
{
  g_autofree char *id = quote (item->id);

  append_line (code, "  local %s = game:get_item(%s)", name, id);
  append_line (code, "  if %s:get_variant() == 0 then", name);
  append_line (code, "    %s:set_variant(1)", name);
  append_line (code, "  end");
}

static void
write_obtainable (GString *code, const GPtrArray *refills, const char *condition)
{
  for (guint i = 0; i < refills->len; i++)
    {
      g_autofree char *id = quote (((const SolarusRule *) refills->pdata[i])->id);

      append_line (code, "  game:get_item(%s):set_obtainable(%s)", id, condition);
    }
}

static void
write_counter (Script *script)
{
  append_line (script->obtaining, "  -- It comes full.");
  if (script->rule->limiter != NULL)
    write_grant (script->obtaining, "limiter", script->rule->limiter);
  append_line (script->obtaining, "  self:set_amount(self:get_max_amount())");
}

/* In 0.9, a counter's own limit wins over a bag's, and of two bags the later one. The bag that
 * loses still fills the counter. */
static void
write_overruled_limiter (Script *script, const SolarusRule *limited)
{
  append_line (script->locals, "\n-- How much each variant comes with.");
  write_amounts (script, "capacities");
  write_grant (script->obtaining, "counter", limited);
  append_line (script->obtaining, "  counter:set_amount(capacities[variant])");

  if (limited->limiter == script->rule)
    {
      write_obtainable (script->started, limited->refills, "self:has_variant()");
      write_obtainable (script->variant_changed, limited->refills, "variant > 0");
    }
}

static void
write_limiter (Script *script, SolarusTarget target)
{
  if (target.item != NULL && (target.item->limiter != script->rule || target.item->limit != 0))
    write_overruled_limiter (script, target.item);
  else
    write_relation (script, SOLARUS_RELATION_LIMITS, target);

  if (target.stat == SOLARUS_STAT_MAGIC)
    write_obtainable (script->variant_changed, script->rules->stat_refills[target.stat],
                      "game:get_max_magic() > 0");
}

static void
write_small_keys (Script *script)
{
  append_line (script->locals, "\n-- How many small keys each variant is.");
  write_amounts (script, "amounts");
  append_line (script->obtaining,
               "  -- TODO: The engine no longer counts small keys. Define game:add_small_keys().");
  append_line (script->obtaining, "  if game.add_small_keys ~= nil then");
  append_line (script->obtaining, "    game:add_small_keys(amounts[variant])");
  append_line (script->obtaining, "  end");
}

static void
write_ability (Script *script)
{
  g_autofree char *ability = quote (script->rule->ability);

  if (!solarus_upgrade_keeps_ability (script->rule->ability))
    append_line (script->locals,
                 "\n-- TODO: It conferred the ability %s, which the engine does not have.",
                 ability);
  else
    append_line (solarus_rule_is_saved (script->rule) ? script->variant_changed : script->obtaining,
                 "  game:set_ability(%s, variant)", ability);
}

/* Another item may grant this one as it starts, so whether the game is new is decided earlier. */
static void
write_initial_variant (Script *script)
{
  g_autofree char *variable = solarus_slot_to_name (script->rule->variable);
  int variant = script->rule->initial_variant;

  append_line (script->locals, "\n-- The player starts with this item.");
  append_line (script->locals, "local is_new_game = game:get_value(\"%s\") == nil", variable);
  append_line (script->started, "  if is_new_game then");
  append_line (script->started, "    self:set_variant(%d)", variant);
  if (script->obtaining->len > 0)
    append_line (script->started, "    self:on_obtaining(%d)", variant);
  append_line (script->started, "  end");
}

static void
write_behavior (Script *script)
{
  const SolarusRule *rule = script->rule;
  gboolean saved = solarus_rule_is_saved (rule);

  if (rule->behavior_line > 0)
    append_line (script->locals, "\n-- TODO: Port the 0.9 script of this item.");

  if (saved && solarus_rule_has_counter (rule))
    write_counter (script);
  if (saved && rule->limits.name != NULL)
    write_limiter (script, rule->limits);
  if (!saved && rule->changes.stat == SOLARUS_STAT_SMALL_KEYS)
    write_small_keys (script);
  else if (!saved && rule->changes.name != NULL)
    write_relation (script, SOLARUS_RELATION_REFILLS, rule->changes);
  if (rule->changes.stat == SOLARUS_STAT_MAGIC)
    append_line (script->started, "  self:set_obtainable(game:get_max_magic() > 0)");
  if (rule->ability != NULL)
    write_ability (script);
  if (saved && rule->initial_variant != 0)
    write_initial_variant (script);
}

static void
append_event (GString *text, const char *head, const GString *body)
{
  if (body->len > 0)
    append_line (text, "\nfunction item:%s\n%send", head, body->str);
}

char *
solarus_upgrade_write_script (const SolarusRules *rules, const SolarusRule *rule)
{
  g_autoptr (GString) locals = g_string_new (NULL);
  g_autoptr (GString) created = g_string_new (NULL);
  g_autoptr (GString) started = g_string_new (NULL);
  g_autoptr (GString) variant_changed = g_string_new (NULL);
  g_autoptr (GString) obtaining = g_string_new (NULL);
  Script script = { rules, rule, locals, created, started, variant_changed, obtaining };
  GString *text = solarus_write_script_head (rule->record->title);

  write_properties (&script);
  write_behavior (&script);

  if (started->len + variant_changed->len + obtaining->len > 0)
    append_line (text, "local game = item:get_game()");
  g_string_append (text, locals->str);
  append_event (text, "on_created()", created);
  append_event (text, "on_started()", started);
  append_event (text, "on_variant_changed(variant)", variant_changed);
  append_event (text, "on_obtaining(variant)", obtaining);

  if (item_record_get_boolean (rule->record, solarus_ini_fields[SOLARUS_INI_ASSIGNABLE].key))
    append_line (text, "\n" SOLARUS_EMPTY_ON_USING);

  return g_string_free_and_steal (text);
}

char *
solarus_upgrade_write_random (const SolarusRules *rules)
{
  GString *text =
    solarus_write_script_head ("Replaces itself with a random drop, or with nothing.");

  g_return_val_if_fail (rules != NULL, NULL);

  append_line (text, "\n-- Chances are out of %d.\nlocal drops = {", SOLARUS_DROP_SCALE);
  for (guint i = 0; i < rules->sorted->len; i++)
    {
      const SolarusRule *rule = rules->sorted->pdata[i];
      g_autofree char *id = quote (rule->id);

      for (int variant = 1; variant <= rule->n_variants; variant++)
        if (rule->variants[variant].probability > 0)
          append_line (text, "  { name = %s, variant = %d, chances = %d },", id, variant,
                       rule->variants[variant].probability);
    }

  append_line (text,
               "}\n"
               "\n"
               "local function choose_drop()\n"
               "  local draw = math.random(%d)\n"
               "  for _, drop in ipairs(drops) do\n"
               "    draw = draw - drop.chances\n"
               "    if draw <= 0 then\n"
               "      return drop\n"
               "    end\n"
               "  end\n"
               "end\n"
               "\n"
               "function item:on_pickable_created(pickable)\n"
               "  local drop = choose_drop()\n"
               "  if drop ~= nil then\n"
               "    local x, y, layer = pickable:get_position()\n"
               "    pickable:get_map():create_pickable({\n"
               "      layer = layer,\n"
               "      x = x,\n"
               "      y = y,\n"
               "      treasure_name = drop.name,\n"
               "      treasure_variant = drop.variant,\n"
               "    })\n"
               "  end\n"
               "  pickable:remove()\n"
               "end",
               SOLARUS_DROP_SCALE);

  return g_string_free_and_steal (text);
}
