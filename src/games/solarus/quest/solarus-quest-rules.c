/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-quest-rules"

#include "config.h"

#include "games/solarus/quest/solarus-quest-private.h"

/* Numbers the savegame variables as they are met, so that items that share one share a slot. */
static int
choose_slot (GHashTable *slots, const ItemRecord *record, SolarusProperty property)
{
  const char *key = solarus_properties[property].key;
  const char *name = item_record_get_string (record, key);
  g_autofree char *unique = NULL;

  if (name == NULL && item_record_get_lock (record, key) == NULL)
    return SOLARUS_NO_SLOT;

  unique = name != NULL ? g_strdup (name) : g_strconcat (key, " ", record->id, NULL);
  if (!g_hash_table_contains (slots, unique))
    g_hash_table_insert (slots, g_strdup (unique), GUINT_TO_POINTER (g_hash_table_size (slots)));

  return GPOINTER_TO_INT (g_hash_table_lookup (slots, unique));
}

static SolarusTarget
read_target (const ItemRecord *record, SolarusRelationKind kind)
{
  const char *name = item_record_get_string (record, solarus_relation_fields[kind].key);

  return (SolarusTarget){ name, NULL, solarus_stat_from_name (name) };
}

/* The maximum that the item gives itself. */
static int
read_limit (const SolarusItem *item)
{
  const SolarusCall *call =
    item->script != NULL ? solarus_script_find (item->script, SOLARUS_PROPERTY_MAX_AMOUNT) : NULL;
  g_autoptr (GVariant) usual = solarus_property_dup_default (SOLARUS_PROPERTY_MAX_AMOUNT);

  for (guint i = 0; i < item->modules->len; i++)
    {
      const SolarusModule *module = item->modules->pdata[i];

      if (solarus_script_find (module->script, SOLARUS_PROPERTY_MAX_AMOUNT) != NULL)
        return SOLARUS_NO_MAXIMUM;
    }

  if (call != NULL && call->kind != SOLARUS_CALL_PLAIN)
    return SOLARUS_NO_MAXIMUM;

  return MIN (g_variant_get_int64 (call != NULL ? call->value : usual), G_MAXINT32);
}

static void
read_script (SolarusRule *rule, const SolarusItem *item)
{
  const SolarusScript *script = item->script;
  SolarusRelationKind main_kind = solarus_item_get_main_relation (item);

  rule->hides_amounts =
    script->effects[main_kind].is_known && script->effects[main_kind].amounts == NULL;
  rule->does_more =
    script->does_more || item_record_get_lock (rule->record, solarus_ability_field.key) != NULL;
  rule->fills_own = script->fills_own;
  rule->fills_limited = script->fills_limited;
  rule->starts_at_zero = script->effects[SOLARUS_RELATION_LIMITS].starts_at_zero;

  for (SolarusRelationKind kind = 0; kind < SOLARUS_N_RELATION_KINDS; kind++)
    {
      const char *key = solarus_relation_fields[kind].key;
      gboolean has_code =
        script->effects[kind].line > 0 || item_record_get_lock (rule->record, key) != NULL;

      rule->does_more |= has_code && (kind != main_kind || !script->effects[kind].is_known);
    }

  if (main_kind == SOLARUS_RELATION_LIMITS)
    rule->limits = read_target (rule->record, main_kind);
  else
    rule->changes = read_target (rule->record, main_kind);
}

static void
add_rule (SolarusQuest *self, SolarusRules *rules, GHashTable *slots, ItemRecord *record)
{
  const SolarusItem *item = solarus_quest_get_item (self, record->id);
  guint n_amounts = solarus_quest_count_amounts (self, item);
  guint n_variants =
    n_amounts > 0 ? n_amounts : CLAMP (record->n_variants, 1, SOLARUS_MAX_VARIANTS);
  SolarusRule *rule = solarus_rules_add (rules, record, n_variants);

  rule->variable = choose_slot (slots, record, SOLARUS_PROPERTY_SAVEGAME_VARIABLE);
  rule->counter = choose_slot (slots, record, SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE);
  rule->limit = read_limit (item);
  rule->ability = g_strdup (item_record_get_string (record, solarus_ability_field.key));
  if (item->script != NULL && !record->broken)
    read_script (rule, item);

  for (guint variant = 1; variant <= n_amounts; variant++)
    {
      gint64 amount = item_record_get_integer (record, solarus_get_amount_field (variant)->key, 0);

      rule->variants[variant].amount = MIN (amount, G_MAXINT32);
    }
}

static void
link_script (SolarusRules *rules, SolarusRule *rule, const SolarusScript *script)
{
  g_autoptr (GPtrArray) withheld = solarus_script_list_withheld (script);

  for (guint i = 0; i < script->gifts->len; i++)
    {
      const SolarusRule *gift = solarus_rules_lookup (rules, script->gifts->pdata[i]);

      if (gift != NULL && solarus_rule_is_saved (gift))
        g_ptr_array_add (rule->gifts, (SolarusRule *) gift);
    }

  for (guint i = 0; rule->limits.name != NULL && i < withheld->len; i++)
    {
      const SolarusRule *refill = solarus_rules_lookup (rules, withheld->pdata[i]);

      if (refill != NULL)
        ((SolarusRule *) refill)->needs = rule;
    }
}

SolarusRules *
solarus_quest_make_rules (SolarusQuest *self)
{
  g_autoptr (GHashTable) slots = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const GPtrArray *records;
  SolarusRules *rules;

  g_return_val_if_fail (SOLARUS_IS_QUEST (self), NULL);

  records = item_project_get_records (ITEM_PROJECT (self));
  rules = solarus_rules_new_empty ();
  for (guint i = 0; i < records->len; i++)
    add_rule (self, rules, slots, records->pdata[i]);
  solarus_rules_link (rules);

  for (guint i = 0; i < rules->items->len; i++)
    {
      SolarusRule *rule = rules->items->pdata[i];
      const SolarusScript *script = solarus_quest_get_item (self, rule->id)->script;

      if (script != NULL)
        link_script (rules, rule, script);
    }

  return rules;
}

const GArray *
solarus_quest_get_counter_calls (SolarusQuest *self, const char *id)
{
  const SolarusItem *item;

  g_return_val_if_fail (SOLARUS_IS_QUEST (self), NULL);

  item = solarus_quest_get_item (self, id);
  if (item == NULL || item->script == NULL)
    return NULL;

  return item->script->counter_calls;
}
