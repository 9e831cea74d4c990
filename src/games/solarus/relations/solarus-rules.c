/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-rules"

#include "config.h"

#include "games/solarus/relations/solarus-rules.h"

#include <string.h>

static int
get_integer (const ItemRecord *record, const ItemField *field)
{
  gint64 number = g_variant_get_int64 (item_record_get (record, field));

  return CLAMP (number, G_MININT32, G_MAXINT32);
}

static SolarusTarget
read_target (const ItemRecord *record, SolarusIniKey key)
{
  const char *name = item_record_get_string (record, solarus_ini_fields[key].key);

  if (name == NULL)
    return (SolarusTarget){ 0 };
  if (key == SOLARUS_INI_LIMITS)
    return (SolarusTarget){ name, NULL, solarus_stat_from_limited (name) };

  return (SolarusTarget){ name, NULL, solarus_stat_from_name (name) };
}

SolarusRule *
solarus_rules_add (SolarusRules *self, ItemRecord *record, int n_variants)
{
  SolarusRule *rule;

  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (record != NULL, NULL);

  rule = g_new0 (SolarusRule, 1);
  rule->record = item_record_ref (record);
  rule->id = record->id;
  rule->index = self->items->len;
  rule->refills = g_ptr_array_new ();
  rule->gifts = g_ptr_array_new ();
  rule->n_variants = n_variants;
  rule->variants = g_new0 (SolarusVariant, n_variants + 1);

  g_ptr_array_add (self->items, rule);
  g_ptr_array_add (self->sorted, rule);
  g_hash_table_insert (self->by_id, record->id, rule);

  return rule;
}

static void
add_ini_rule (SolarusRules *self, ItemRecord *record)
{
  SolarusRule *rule = solarus_rules_add (self, record, (int) record->n_variants);

  rule->variable = get_integer (record, &solarus_ini_fields[SOLARUS_INI_VARIABLE]);
  rule->counter = get_integer (record, &solarus_ini_fields[SOLARUS_INI_COUNTER]);
  rule->limit = get_integer (record, &solarus_ini_fields[SOLARUS_INI_LIMIT]);
  rule->initial_variant = get_integer (record, &solarus_ini_fields[SOLARUS_INI_INITIAL_VARIANT]);
  rule->limits = read_target (record, SOLARUS_INI_LIMITS);
  rule->changes = read_target (record, SOLARUS_INI_CHANGES);

  for (int variant = 1; variant <= rule->n_variants; variant++)
    rule->variants[variant] = (SolarusVariant){
      get_integer (record, solarus_ini_variant_field (SOLARUS_INI_AMOUNT, variant)),
      get_integer (record, solarus_ini_variant_field (SOLARUS_INI_PROBABILITY, variant)),
    };
}

static void
rule_free (gpointer data)
{
  SolarusRule *rule = data;

  item_record_unref (rule->record);
  g_ptr_array_unref (rule->refills);
  g_ptr_array_unref (rule->gifts);
  g_free (rule->ability);
  g_free (rule->variants);
  g_free (rule);
}

static SolarusRule *
resolve (SolarusRules *self, SolarusTarget *target)
{
  SolarusRule *item = NULL;

  if (target->name != NULL && target->stat == SOLARUS_STAT_NONE)
    target->item = item = g_hash_table_lookup (self->by_id, target->name);

  return item;
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return strcmp (((const SolarusRule *) a)->id, ((const SolarusRule *) b)->id);
}

static void
link_rule (SolarusRules *self, SolarusRule *rule)
{
  SolarusRule *limited = resolve (self, &rule->limits);
  SolarusRule *refilled = resolve (self, &rule->changes);

  if (limited != NULL)
    limited->limiter = rule;
  if (refilled != NULL)
    g_ptr_array_add (refilled->refills, rule);
  if (rule->limits.stat != SOLARUS_STAT_NONE)
    g_ptr_array_add (self->stat_limiters[rule->limits.stat], rule);
  if (rule->changes.stat != SOLARUS_STAT_NONE)
    g_ptr_array_add (self->stat_refills[rule->changes.stat], rule);
}

SolarusRules *
solarus_rules_new_empty (void)
{
  SolarusRules *self = g_atomic_rc_box_new0 (SolarusRules);

  self->items = g_ptr_array_new_with_free_func (rule_free);
  self->sorted = g_ptr_array_new ();
  self->by_id = g_hash_table_new (g_str_hash, g_str_equal);
  self->max_life = 1;

  for (SolarusStat stat = 0; stat < SOLARUS_N_STATS; stat++)
    {
      self->stat_limiters[stat] = g_ptr_array_new ();
      self->stat_refills[stat] = g_ptr_array_new ();
    }

  return self;
}

void
solarus_rules_link (SolarusRules *self)
{
  g_return_if_fail (self != NULL);

  for (guint i = 0; i < self->items->len; i++)
    link_rule (self, self->items->pdata[i]);

  g_ptr_array_sort_values (self->sorted, compare_ids);
}

SolarusRules *
solarus_rules_new (const GPtrArray *records)
{
  SolarusRules *self;

  g_return_val_if_fail (records != NULL, NULL);

  self = solarus_rules_new_empty ();
  self->is_ini = TRUE;
  for (guint i = 0; i < records->len; i++)
    add_ini_rule (self, records->pdata[i]);
  solarus_rules_link (self);

  return self;
}

static void
rules_clear (gpointer data)
{
  SolarusRules *self = data;

  g_hash_table_unref (self->by_id);
  g_ptr_array_unref (self->sorted);
  g_ptr_array_unref (self->items);

  for (SolarusStat stat = 0; stat < SOLARUS_N_STATS; stat++)
    {
      g_ptr_array_unref (self->stat_limiters[stat]);
      g_ptr_array_unref (self->stat_refills[stat]);
    }
}

SolarusRules *
solarus_rules_ref (SolarusRules *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
solarus_rules_unref (SolarusRules *self)
{
  g_atomic_rc_box_release_full (self, rules_clear);
}

char *
solarus_slot_to_name (gint64 slot)
{
  return g_strdup_printf ("i%" G_GINT64_FORMAT, slot);
}

const SolarusRule *
solarus_rules_lookup (const SolarusRules *self, const char *id)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_hash_table_lookup (self->by_id, id);
}
