/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-quest-relations"

#include "config.h"

#include "games/solarus/quest/solarus-quest-private.h"

#include <glib/gi18n.h>

/* Sets the fields for counters, bags, refills and abilities, with all that other items need for
 * them to work. */

/* What a new bag holds in its first variant, if its counter had no maximum. */
#define USUAL_CAPACITY 10

const char *
solarus_item_get_counter (const SolarusItem *self, SolarusRelationKind kind)
{
  const SolarusEffect *effect = self->script != NULL ? &self->script->effects[kind] : NULL;

  if (effect == NULL || !effect->is_known)
    return NULL;
  if (effect->stat != SOLARUS_STAT_NONE)
    return solarus_stat_get_name (effect->stat);

  return effect->id != NULL ? effect->id : self->resource->id;
}

SolarusRelationKind
solarus_item_get_main_relation (const SolarusItem *self)
{
  if (solarus_item_get_counter (self, SOLARUS_RELATION_LIMITS) != NULL)
    return SOLARUS_RELATION_LIMITS;

  return SOLARUS_RELATION_REFILLS;
}

static gboolean
has_variable (const ItemRecord *record, SolarusProperty property)
{
  const char *key = solarus_properties[property].key;

  return item_record_get_string (record, key) != NULL || item_record_get_lock (record, key) != NULL;
}

static void
add_items (ItemProject *project, gboolean with_amount, GPtrArray *choices)
{
  const GPtrArray *records = item_project_get_records (project);

  for (guint i = 0; i < records->len; i++)
    {
      const ItemRecord *record = records->pdata[i];

      if (has_variable (record, SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE) == with_amount &&
          solarus_stat_from_name (record->id) == SOLARUS_STAT_NONE)
        item_choices_add (choices, record->id, record->title);
    }
}

GPtrArray *
solarus_quest_list_counters (SolarusQuest *self)
{
  GPtrArray *choices = item_choices_new ();

  for (SolarusStat stat = SOLARUS_STAT_LIFE; stat < SOLARUS_STAT_SMALL_KEYS; stat++)
    item_choices_add (choices, solarus_stat_get_name (stat), solarus_stat_get_label (stat));
  add_items (ITEM_PROJECT (self), TRUE, choices);
  add_items (ITEM_PROJECT (self), FALSE, choices);

  return choices;
}

static SolarusQuest *
ref_quest (ItemEdit *edit, GError **error)
{
  ItemProject *project = item_edit_get_project (edit, error);

  return project != NULL ? g_object_ref (SOLARUS_QUEST (project)) : NULL;
}

gboolean
solarus_quest_ensure_variable (ItemEdit *edit,
                               const char *id,
                               SolarusProperty property,
                               GError **error)
{
  g_autoptr (SolarusQuest) quest = ref_quest (edit, error);
  const char *key = solarus_properties[property].key;
  const ItemRecord *record;

  if (quest == NULL)
    return FALSE;

  record = item_project_lookup (ITEM_PROJECT (quest), id);
  if (has_variable (record, property))
    return TRUE;

  return item_edit_set (
    edit, id, key, solarus_quest_suggest_variable (SOLARUS_PROJECT (quest), record, key), error);
}

/* A bag sets the maximum in its on_started(). The engine calls that event of all items in the order
 * of their ids, so only on_created() is sure to be early enough for what the bag needs. */
static gboolean
ensure_early_variable (ItemEdit *edit, const char *id, SolarusProperty property, GError **error)
{
  g_autoptr (SolarusQuest) quest = NULL;
  g_autoptr (GBytes) text = NULL;
  const SolarusItem *item;
  const SolarusCall *call;

  if (!solarus_quest_ensure_variable (edit, id, property, error))
    return FALSE;

  quest = ref_quest (edit, error);
  if (quest == NULL)
    return FALSE;

  item = solarus_quest_get_item (quest, id);
  call = item->script != NULL ? solarus_script_find (item->script, property) : NULL;
  if (call == NULL || call->kind != SOLARUS_CALL_PLAIN || call->in_created)
    return TRUE;

  text = solarus_quest_ensure_script (quest, edit, id, error);
  if (text == NULL)
    return FALSE;

  return solarus_quest_write_script (quest, edit, id,
                                     solarus_script_set_early (text, property, error), error);
}

/* Removes the counter's own maximum, which would otherwise cut the player's stock to that number
 * each time that a game is loaded. */
static gboolean
remove_own_maximum (ItemEdit *edit, const char *id, gint64 *maximum, GError **error)
{
  g_autoptr (SolarusQuest) quest = ref_quest (edit, error);
  g_autoptr (GBytes) text = NULL;
  const SolarusItem *item;
  const SolarusCall *call;

  if (quest == NULL)
    return FALSE;

  item = solarus_quest_get_item (quest, id);
  call =
    item->script != NULL ? solarus_script_find (item->script, SOLARUS_PROPERTY_MAX_AMOUNT) : NULL;
  if (call == NULL)
    return TRUE;

  if (call->kind != SOLARUS_CALL_PLAIN)
    {
      g_set_error (
        error, ITEM_ERROR, ITEM_ERROR_LOCKED,
        _ (
          "%s:%u: The script of “%s” computes its own maximum. Remove that call before another item limits it."),
        item->script_path, call->position.line, id);
      return FALSE;
    }

  *maximum = g_variant_get_int64 (call->value);
  item_diagnostic_set_item (
    item_diagnostics_add (
      item_edit_get_notes (edit), NULL, ITEM_SEVERITY_NOTE, item->script_path, call->position,
      _ ("“%s” no longer has its own maximum of %lld. The player can carry none without its bag."),
      id, (long long) *maximum),
    id, NULL);

  text = solarus_quest_ensure_script (quest, edit, id, error);
  if (text == NULL)
    return FALSE;

  return solarus_quest_write_script (
    quest, edit, id, solarus_script_set (text, SOLARUS_PROPERTY_MAX_AMOUNT, NULL, error), error);
}

/* Gives the item @id and the counter what the relation needs. @first is the first variant's amount.
 */
static gboolean
prepare_relation (ItemEdit *edit,
                  const char *id,
                  SolarusRelationKind kind,
                  const char *counter,
                  gint64 *first,
                  GError **error)
{
  gboolean is_item = solarus_stat_from_name (counter) == SOLARUS_STAT_NONE;

  *first = kind == SOLARUS_RELATION_LIMITS ? USUAL_CAPACITY : 1;
  if (kind == SOLARUS_RELATION_REFILLS)
    return !is_item || solarus_quest_ensure_variable (
                         edit, counter, SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE, error);

  if (is_item && g_str_equal (id, counter))
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                   _ ("An item cannot limit itself. Set its max_amount instead."));
      return FALSE;
    }

  if (!ensure_early_variable (edit, id, SOLARUS_PROPERTY_SAVEGAME_VARIABLE, error))
    return FALSE;
  if (!is_item)
    return TRUE;
  if (!ensure_early_variable (edit, counter, SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE, error))
    return FALSE;

  return remove_own_maximum (edit, counter, first, error);
}

/* The amounts that the item has, or else new ones. Each variant of a bag holds more. */
static GArray *
choose_amounts (const SolarusScript *script,
                SolarusRelationKind kind,
                guint n_variants,
                gint64 first)
{
  GArray *amounts;

  if (script->effects[kind].amounts != NULL)
    return g_array_ref (script->effects[kind].amounts);

  amounts = g_array_new (FALSE, FALSE, sizeof (gint64));
  for (guint variant = 1; variant <= MAX (n_variants, 1); variant++)
    {
      gint64 amount =
        kind == SOLARUS_RELATION_LIMITS ? MIN (MAX (first, 1) * variant, G_MAXINT32) : first;

      g_array_append_val (amounts, amount);
    }

  return amounts;
}

static gboolean
set_relation (SolarusQuest *self, ItemEdit *edit, const ItemAssignment *assignment, GError **error)
{
  const char *id = assignment->record->id;
  const char *counter =
    assignment->value != NULL ? g_variant_get_string (assignment->value, NULL) : NULL;
  SolarusRelationKind kind = assignment->field - solarus_relation_fields;
  SolarusRelationKind other =
    kind == SOLARUS_RELATION_LIMITS ? SOLARUS_RELATION_REFILLS : SOLARUS_RELATION_LIMITS;
  SolarusRelationCode code = { kind, solarus_stat_from_name (counter) };
  g_autoptr (SolarusScript) script = NULL;
  g_autoptr (GArray) amounts = NULL;
  g_autoptr (GBytes) text = NULL;
  gint64 first = 0;

  if (counter != NULL && !prepare_relation (edit, id, kind, counter, &first, error))
    return FALSE;

  text = solarus_quest_ensure_script (self, edit, id, error);
  if (text == NULL)
    return FALSE;

  script = solarus_script_new (text);
  if (counter != NULL && script->effects[other].is_known)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                   _ ("An item either limits a counter or adds to one. Clear %s of “%s” first."),
                   solarus_relation_fields[other].key, id);
      return FALSE;
    }

  code.amounts = amounts = choose_amounts (script, kind, assignment->record->n_variants, first);
  if (counter != NULL && code.stat == SOLARUS_STAT_NONE && !g_str_equal (counter, id))
    code.id = counter;

  return solarus_quest_write_script (
    self, edit, id, solarus_script_set_relation (text, kind, counter != NULL ? &code : NULL, error),
    error);
}

/* Changes @amounts. A variant that is skipped gets the amount of the one before it. */
static gboolean
change_amount (GArray *amounts, guint variant, GVariant *value, GError **error)
{
  if (value == NULL && (variant == 1 || variant < amounts->len))
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                   _ ("Only the last of several variants can be left without an amount"));
      return FALSE;
    }

  if (value == NULL)
    {
      g_array_set_size (amounts, MIN (amounts->len, variant - 1));
      return TRUE;
    }

  while (amounts->len < variant)
    {
      gint64 last = g_array_index (amounts, gint64, amounts->len - 1);

      g_array_append_val (amounts, last);
    }

  g_array_index (amounts, gint64, variant - 1) = g_variant_get_int64 (value);
  return TRUE;
}

static gboolean
set_amount (SolarusQuest *self, ItemEdit *edit, const ItemAssignment *assignment, GError **error)
{
  const char *id = assignment->record->id;
  const char *key = assignment->field->key;
  g_autoptr (GBytes) text = solarus_quest_ensure_script (self, edit, id, error);
  g_autoptr (SolarusScript) script = NULL;
  g_autoptr (GArray) amounts = NULL;
  SolarusRelationKind kind;
  const SolarusEffect *effect;

  if (text == NULL)
    return FALSE;

  script = solarus_script_new (text);
  if (script->effects[SOLARUS_RELATION_LIMITS].is_known)
    kind = SOLARUS_RELATION_LIMITS;
  else
    kind = SOLARUS_RELATION_REFILLS;

  effect = &script->effects[kind];
  if (effect->amounts == NULL && assignment->value == NULL)
    return TRUE;

  if (effect->amounts == NULL)
    {
      g_set_error (
        error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
        _ ("%s: “%s” has no table of amounts. Set changes_counter or limit_for_counter first."),
        key, id);
      return FALSE;
    }

  if (kind == SOLARUS_RELATION_LIMITS && effect->stat == SOLARUS_STAT_LIFE &&
      assignment->value != NULL && g_variant_get_int64 (assignment->value) == 0)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("%s: the maximum life cannot be 0"),
                   key);
      return FALSE;
    }

  amounts = g_array_copy (effect->amounts);
  if (!change_amount (amounts, solarus_parse_amount_key (key), assignment->value, error))
    return FALSE;

  return solarus_quest_write_script (
    self, edit, id, solarus_script_set_amounts (text, kind, amounts, error), error);
}

/* The ability follows the variant, which only a saved item has. */
static gboolean
set_ability (SolarusQuest *self, ItemEdit *edit, const ItemAssignment *assignment, GError **error)
{
  const char *id = assignment->record->id;
  const char *name =
    assignment->value != NULL ? g_variant_get_string (assignment->value, NULL) : NULL;
  g_autoptr (GBytes) text = NULL;

  if (name != NULL && !has_variable (assignment->record, SOLARUS_PROPERTY_SAVEGAME_VARIABLE) &&
      !solarus_quest_ensure_variable (edit, id, SOLARUS_PROPERTY_SAVEGAME_VARIABLE, error))
    return FALSE;

  text = solarus_quest_ensure_script (self, edit, id, error);
  if (text == NULL)
    return FALSE;

  return solarus_quest_write_script (self, edit, id, solarus_script_set_ability (text, name, error),
                                     error);
}

/* For each counter's id, an array of the ids of its refills. One that decides for itself whether it
 * is obtainable is left to do so. */
static GHashTable *
list_refills (SolarusQuest *self)
{
  GHashTable *refills =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);
  const GPtrArray *records = item_project_get_records (ITEM_PROJECT (self));

  for (guint i = 0; i < records->len; i++)
    {
      const SolarusItem *item =
        solarus_quest_get_item (self, ((ItemRecord *) records->pdata[i])->id);
      const char *counter = solarus_item_get_counter (item, SOLARUS_RELATION_REFILLS);

      if (counter == NULL ||
          solarus_script_find (item->script, SOLARUS_PROPERTY_OBTAINABLE) != NULL)
        continue;

      if (!g_hash_table_contains (refills, counter))
        g_hash_table_insert (refills, (char *) counter, g_ptr_array_new ());
      g_ptr_array_add (g_hash_table_lookup (refills, counter), item->resource->id);
    }

  return refills;
}

static gboolean
have_same_ids (GPtrArray *a, const GPtrArray *b)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < a->len; i++)
    g_hash_table_add (ids, a->pdata[i]);
  for (guint i = 0; b != NULL && i < b->len; i++)
    {
      if (!g_hash_table_remove (ids, b->pdata[i]))
        return FALSE;
    }

  return g_hash_table_size (ids) == 0;
}

static gboolean
update_bag (
  SolarusQuest *self, ItemEdit *edit, const SolarusItem *bag, GHashTable *refills, GError **error)
{
  const SolarusEffect *effect = &bag->script->effects[SOLARUS_RELATION_LIMITS];
  SolarusRelationCode code = { SOLARUS_RELATION_LIMITS, SOLARUS_STAT_NONE, effect->id,
                               effect->amounts, g_hash_table_lookup (refills, effect->id) };
  g_autoptr (GPtrArray) withheld = solarus_script_list_withheld (bag->script);
  g_autoptr (GBytes) text = NULL;

  if (have_same_ids (withheld, code.refills))
    return TRUE;

  text = solarus_quest_ensure_script (self, edit, bag->resource->id, error);
  if (text == NULL)
    return FALSE;

  return solarus_quest_write_script (self, edit, bag->resource->id,
                                     solarus_script_set_relation (text, code.kind, &code, error),
                                     error);
}

gboolean
solarus_quest_update_bags (ItemEdit *edit, GError **error)
{
  g_autoptr (SolarusQuest) self = ref_quest (edit, error);
  g_autoptr (GHashTable) refills = NULL;
  const GPtrArray *records;

  if (self == NULL)
    return FALSE;

  refills = list_refills (self);
  records = item_project_get_records (ITEM_PROJECT (self));
  for (guint i = 0; i < records->len; i++)
    {
      const SolarusItem *item =
        solarus_quest_get_item (self, ((ItemRecord *) records->pdata[i])->id);
      const SolarusEffect *effect =
        item->script != NULL ? &item->script->effects[SOLARUS_RELATION_LIMITS] : NULL;

      if (effect != NULL && effect->is_generated && effect->id != NULL &&
          !update_bag (self, edit, item, refills, error))
        return FALSE;
    }

  return TRUE;
}

/* The order in which assignments are applied. One that could block another comes before it. */
typedef enum
{
  STEP_CLEAR_RELATION,
  STEP_SET_RELATION,
  STEP_SET_AMOUNT,
  STEP_CLEAR_AMOUNT,
  STEP_ABILITY,
  STEP_NONE,
} Step;

static Step
get_step (const ItemAssignment *assignment)
{
  const ItemField *field = assignment->field;

  if (field == &solarus_relation_fields[SOLARUS_RELATION_LIMITS] ||
      field == &solarus_relation_fields[SOLARUS_RELATION_REFILLS])
    return assignment->value == NULL ? STEP_CLEAR_RELATION : STEP_SET_RELATION;
  if (solarus_parse_amount_key (field->key) > 0)
    return assignment->value == NULL ? STEP_CLEAR_AMOUNT : STEP_SET_AMOUNT;

  return field == &solarus_ability_field ? STEP_ABILITY : STEP_NONE;
}

static gboolean
make_step (
  SolarusQuest *self, ItemEdit *edit, Step step, const ItemAssignment *assignment, GError **error)
{
  if (step <= STEP_SET_RELATION)
    return set_relation (self, edit, assignment, error);
  if (step <= STEP_CLEAR_AMOUNT)
    return set_amount (self, edit, assignment, error);

  return set_ability (self, edit, assignment, error);
}

gboolean
solarus_quest_set_relations (SolarusQuest *self,
                             ItemEdit *edit,
                             const ItemAssignment *assignments,
                             gsize n_assignments,
                             GError **error)
{
  gboolean concerns_bags = FALSE;

  for (Step step = 0; step < STEP_NONE; step++)
    for (gsize i = 0; i < n_assignments; i++)
      {
        /* Amounts are cleared from the last variant down. */
        const ItemAssignment *each =
          &assignments[step == STEP_CLEAR_AMOUNT ? n_assignments - 1 - i : i];

        if (get_step (each) != step)
          continue;
        if (!make_step (self, edit, step, each, error))
          return FALSE;

        concerns_bags |= step <= STEP_SET_RELATION;
      }

  return !concerns_bags || solarus_quest_update_bags (edit, error);
}
