/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-rules"

#include "config.h"

#include "games/solarus/relations/solarus-rules.h"

#include <glib/gi18n.h>
#include <string.h>

static const struct
{
  const char *name;
  const char *label;
} stats[SOLARUS_N_STATS] = {
  [SOLARUS_STAT_LIFE] = { "life", N_ ("Life") },
  [SOLARUS_STAT_MONEY] = { "money", N_ ("Money") },
  [SOLARUS_STAT_MAGIC] = { "magic", N_ ("Magic") },
  [SOLARUS_STAT_SMALL_KEYS] = { "small_keys", N_ ("Small Keys") },
};

const char *
solarus_stat_get_name (SolarusStat stat)
{
  return stats[stat].name;
}

const char *
solarus_stat_get_label (SolarusStat stat)
{
  return _ (stats[stat].label);
}

SolarusStat
solarus_stat_from_name (const char *name)
{
  for (SolarusStat stat = SOLARUS_STAT_LIFE; stat < SOLARUS_N_STATS; stat++)
    if (g_strcmp0 (name, stats[stat].name) == 0)
      return stat;

  return SOLARUS_STAT_NONE;
}

SolarusStat
solarus_stat_from_limited (const char *name)
{
  SolarusStat stat = solarus_stat_from_name (name);

  return stat != SOLARUS_STAT_SMALL_KEYS ? stat : SOLARUS_STAT_NONE;
}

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

  return (SolarusTarget){ name, NULL,
                          key == SOLARUS_INI_LIMITS ? solarus_stat_from_limited (name)
                                                    : solarus_stat_from_name (name) };
}

static SolarusRule *
rule_new (ItemRecord *record, guint index)
{
  SolarusRule *rule = g_new0 (SolarusRule, 1);

  rule->record = item_record_ref (record);
  rule->id = record->id;
  rule->index = index;
  rule->variable = get_integer (record, &solarus_ini_fields[SOLARUS_INI_VARIABLE]);
  rule->counter = get_integer (record, &solarus_ini_fields[SOLARUS_INI_COUNTER]);
  rule->limit = get_integer (record, &solarus_ini_fields[SOLARUS_INI_LIMIT]);
  rule->initial_variant = get_integer (record, &solarus_ini_fields[SOLARUS_INI_INITIAL_VARIANT]);
  rule->limits = read_target (record, SOLARUS_INI_LIMITS);
  rule->changes = read_target (record, SOLARUS_INI_CHANGES);
  rule->refills = g_ptr_array_new ();
  rule->n_variants = (int) record->n_variants;
  rule->variants = g_new0 (SolarusVariant, rule->n_variants + 1);

  for (int variant = 1; variant <= rule->n_variants; variant++)
    rule->variants[variant] = (SolarusVariant){
      get_integer (record, solarus_ini_variant_field (SOLARUS_INI_AMOUNT, variant)),
      get_integer (record, solarus_ini_variant_field (SOLARUS_INI_PROBABILITY, variant)),
    };

  return rule;
}

static void
rule_free (gpointer data)
{
  SolarusRule *rule = data;

  item_record_unref (rule->record);
  g_ptr_array_unref (rule->refills);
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
solarus_rules_new (const GPtrArray *records)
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

  for (guint i = 0; i < records->len; i++)
    {
      SolarusRule *rule = rule_new (records->pdata[i], i);

      g_ptr_array_add (self->items, rule);
      g_ptr_array_add (self->sorted, rule);
      g_hash_table_insert (self->by_id, rule->record->id, rule);
    }

  for (guint i = 0; i < self->items->len; i++)
    link_rule (self, self->items->pdata[i]);

  g_ptr_array_sort_values (self->sorted, compare_ids);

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
  return g_hash_table_lookup (self->by_id, id);
}
