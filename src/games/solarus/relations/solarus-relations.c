/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-relations"

#include "config.h"

#include "games/solarus/relations/solarus-relations.h"

#include "games/solarus/ini/solarus-ini-project.h"
#include "games/solarus/quest/solarus-properties.h"
#include "games/solarus/relations/solarus-relation-calls.h"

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
read_rules (Graph *graph, const GPtrArray *records)
{
  g_autoptr (SolarusRules) rules = solarus_rules_new (records);

  for (guint i = 0; i < rules->items->len; i++)
    {
      const SolarusRule *rule = rules->items->pdata[i];
      g_autofree char *amounts = format_amounts (rule);

      if (solarus_rule_has_counter (rule))
        ensure_counter (graph, SOLARUS_STAT_NONE, rule->id)->limit = rule->limit;
      if (rule->limits.name != NULL)
        add_relation (ensure_counter (graph, rule->limits.stat, rule->limits.name),
                      SOLARUS_RELATION_LIMITS, rule->id, amounts);
      if (rule->changes.name != NULL)
        add_relation (ensure_counter (graph, rule->changes.stat, rule->changes.name),
                      SOLARUS_RELATION_REFILLS, rule->id, amounts);
    }
}

static void
read_script (Graph *graph, SolarusProject *project, const ItemRecord *record)
{
  g_autofree char *path = solarus_project_script_path (project, record->id);
  g_autoptr (SolarusRelationCalls) script = item_files_parse (
    item_project_get_files (ITEM_PROJECT (project)), path, &solarus_relation_calls_parser, NULL);

  if (item_record_get_string (
        record, solarus_properties[SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE].key) != NULL)
    ensure_counter (graph, SOLARUS_STAT_NONE, record->id)->limit =
      item_record_get_integer (record, solarus_properties[SOLARUS_PROPERTY_MAX_AMOUNT].key, 0);

  for (guint i = 0; script != NULL && i < script->calls->len; i++)
    {
      const SolarusRelationCall *call = &g_array_index (script->calls, SolarusRelationCall, i);

      if (g_strcmp0 (call->id, record->id) != 0)
        add_relation (ensure_counter (graph, call->stat, call->id), call->kind, record->id, NULL);
    }
}

static void
read_scripts (Graph *graph, SolarusProject *project, const GPtrArray *records)
{
  for (guint i = 0; i < records->len; i++)
    read_script (graph, project, records->pdata[i]);

  /* Unlike 0.9, today's engine lets a limiter replace a counter's own maximum. */
  for (guint i = 0; i < graph->counters->len; i++)
    {
      SolarusCounter *counter = graph->counters->pdata[i];

      if (counter->relations[SOLARUS_RELATION_LIMITS]->len > 0)
        counter->limit = 0;
    }
}

GPtrArray *
solarus_relations_read (SolarusProject *project)
{
  const GPtrArray *records = item_project_get_records (ITEM_PROJECT (project));
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_str_hash, g_str_equal);
  Graph graph = { g_ptr_array_new_with_free_func (free_counter), by_id, { NULL } };

  if (SOLARUS_IS_INI_PROJECT (project))
    read_rules (&graph, records);
  else
    read_scripts (&graph, project, records);

  return graph.counters;
}

gboolean
solarus_counter_involves (const SolarusCounter *self, const char *id)
{
  for (SolarusRelationKind kind = 0; kind < SOLARUS_N_RELATION_KINDS; kind++)
    for (guint i = 0; i < self->relations[kind]->len; i++)
      if (g_str_equal (g_array_index (self->relations[kind], SolarusRelation, i).id, id))
        return TRUE;

  return g_strcmp0 (self->id, id) == 0;
}
