/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-relations"

#include "config.h"

#include "games/solarus/relations/solarus-relations.h"

#include "games/solarus/ini/solarus-ini-project.h"
#include "games/solarus/quest/solarus-quest.h"
#include "games/solarus/quest/solarus-script.h"

/* More variants than this are shown as the first and the last. */
#define MAX_AMOUNTS_SHOWN 6

typedef struct
{
  GPtrArray *counters;
  GHashTable *by_id;
  SolarusCounter *by_stat[SOLARUS_N_STATS];
} Graph;

static void
clear_relation (gpointer data)
{
  SolarusRelation *relation = data;

  g_free (relation->id);
  g_free (relation->amounts);
}

static void
free_counter (gpointer data)
{
  SolarusCounter *counter = data;

  for (SolarusRelationKind kind = 0; kind < SOLARUS_N_RELATION_KINDS; kind++)
    g_array_unref (counter->relations[kind]);
  g_free (counter->id);
  g_free (counter);
}

static SolarusCounter *
ensure_counter (Graph *graph, SolarusStat stat, const char *id)
{
  SolarusCounter *counter =
    stat != SOLARUS_STAT_NONE ? graph->by_stat[stat] : g_hash_table_lookup (graph->by_id, id);

  if (counter != NULL)
    return counter;

  counter = g_new0 (SolarusCounter, 1);
  counter->stat = stat;
  for (SolarusRelationKind kind = 0; kind < SOLARUS_N_RELATION_KINDS; kind++)
    {
      counter->relations[kind] = g_array_new (FALSE, FALSE, sizeof (SolarusRelation));
      g_array_set_clear_func (counter->relations[kind], clear_relation);
    }

  g_ptr_array_add (graph->counters, counter);
  if (stat != SOLARUS_STAT_NONE)
    return graph->by_stat[stat] = counter;

  counter->id = g_strdup (id);
  g_hash_table_insert (graph->by_id, counter->id, counter);

  return counter;
}

/* All the relations of one item are added in a row. */
static void
add_relation (SolarusCounter *counter,
              SolarusRelationKind kind,
              const char *id,
              const char *amounts)
{
  GArray *relations = counter->relations[kind];

  if (relations->len == 0 ||
      !g_str_equal (g_array_index (relations, SolarusRelation, relations->len - 1).id, id))
    g_array_append_vals (relations, &(SolarusRelation){ g_strdup (id), g_strdup (amounts) }, 1);
}

static char *
format_amounts (const SolarusRule *rule)
{
  GString *text;

  if (rule->n_variants > MAX_AMOUNTS_SHOWN)
    return g_strdup_printf ("%d … %d", rule->variants[1].amount,
                            rule->variants[rule->n_variants].amount);

  text = g_string_new (NULL);
  for (int variant = 1; variant <= rule->n_variants; variant++)
    g_string_append_printf (text, "%s%d", variant > 1 ? " / " : "", rule->variants[variant].amount);

  return g_string_free_and_steal (text);
}

static void
add_rule (Graph *graph, const SolarusRules *rules, const SolarusRule *rule)
{
  g_autofree char *amounts = rule->hides_amounts ? NULL : format_amounts (rule);

  /* Unlike 0.9, today's engine lets a bag replace a counter's own maximum. */
  if (solarus_rule_has_counter (rule))
    ensure_counter (graph, SOLARUS_STAT_NONE, rule->id)->limit =
      rules->is_ini || rule->limiter == NULL ? MAX (rule->limit, 0) : 0;
  if (rule->limits.name != NULL)
    add_relation (ensure_counter (graph, rule->limits.stat, rule->limits.name),
                  SOLARUS_RELATION_LIMITS, rule->id, amounts);
  if (rule->changes.name != NULL)
    add_relation (ensure_counter (graph, rule->changes.stat, rule->changes.name),
                  SOLARUS_RELATION_REFILLS, rule->id, amounts);
}

/* Scripts also act on counters in ways that no field stands for, as a potion does when it is used.
 */
static void
add_calls (Graph *graph, SolarusQuest *quest, const char *id)
{
  const GArray *calls = solarus_quest_get_counter_calls (quest, id);

  for (guint i = 0; calls != NULL && i < calls->len; i++)
    {
      const SolarusCounterCall *call = &g_array_index (calls, SolarusCounterCall, i);

      if (call->stat != SOLARUS_STAT_NONE || call->id != NULL)
        add_relation (ensure_counter (graph, call->stat, call->id), call->kind, id, NULL);
    }
}

SolarusRules *
solarus_rules_read (SolarusProject *project)
{
  g_return_val_if_fail (SOLARUS_IS_PROJECT (project), NULL);

  if (SOLARUS_IS_INI_PROJECT (project))
    return solarus_ini_project_make_rules (SOLARUS_INI_PROJECT (project));

  return solarus_quest_make_rules (SOLARUS_QUEST (project));
}

GPtrArray *
solarus_relations_read (SolarusProject *project)
{
  g_autoptr (SolarusRules) rules = solarus_rules_read (project);
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_str_hash, g_str_equal);
  Graph graph = { g_ptr_array_new_with_free_func (free_counter), by_id, { NULL } };

  for (guint i = 0; i < rules->items->len; i++)
    {
      const SolarusRule *rule = rules->items->pdata[i];

      add_rule (&graph, rules, rule);
      if (!rules->is_ini)
        add_calls (&graph, SOLARUS_QUEST (project), rule->id);
    }

  return graph.counters;
}

gboolean
solarus_counter_involves (const SolarusCounter *self, const char *id)
{
  g_return_val_if_fail (self != NULL, FALSE);

  for (SolarusRelationKind kind = 0; kind < SOLARUS_N_RELATION_KINDS; kind++)
    for (guint i = 0; i < self->relations[kind]->len; i++)
      if (g_str_equal (g_array_index (self->relations[kind], SolarusRelation, i).id, id))
        return TRUE;

  return g_strcmp0 (self->id, id) == 0;
}

gboolean
solarus_field_concerns_counters (const ItemField *field)
{
  g_return_val_if_fail (field != NULL, FALSE);

  /* Both engines call the relations and the amounts alike. */
  return field == &solarus_ini_fields[SOLARUS_INI_LIMIT] ||
         field == &solarus_properties[SOLARUS_PROPERTY_MAX_AMOUNT] ||
         g_str_equal (field->key, solarus_relation_fields[SOLARUS_RELATION_LIMITS].key) ||
         g_str_equal (field->key, solarus_relation_fields[SOLARUS_RELATION_REFILLS].key) ||
         solarus_parse_amount_key (field->key) > 0;
}
