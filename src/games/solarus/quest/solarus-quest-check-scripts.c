/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-quest-check-scripts"

#include "config.h"

#include "games/solarus/quest/solarus-quest-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/solarus/common/solarus-mentions.h"
#include "games/solarus/common/solarus-names.h"

/* The findings that come from reading the items' scripts together with all the others. */

/* clang-format off */
static const ItemRule limiters_rule =
  { "two-limiters", N_ ("Counters that two items limit"), ITEM_HARMS_GAME };
static const ItemRule target_rule =
  { "unknown-counter", N_ ("Items that need an amount variable"), ITEM_HARMS_GAME };
static const ItemRule unfilled_rule =
  { "unfilled-counter", N_ ("Counters that nothing fills"), ITEM_HARMS_GAME };
/* clang-format on */

/* Shorter words of an id are in too many names. */
#define MIN_WORD_LENGTH 3

/* An item's savegame variable, and what scripts do with it. */
typedef struct
{
  const ItemRecord *record;
  const char *key;
  /* The first place that stores a flag or a text in it, or else the first that stores a number. */
  const SolarusMentions *writer;
  const SolarusMention *write;
  /* Some script uses it and also names the item. */
  gboolean is_known;
  gboolean is_filled;
} Variable;

typedef struct
{
  SolarusQuest *quest;
  GPtrArray *diagnostics;
  /* Variables by name. */
  GHashTable *variables;
  /* Sets of ids: items that a script may fill, and those that have been reported for lacking a
   * possession variable or an amount variable. */
  GHashTable *filled;
  GHashTable *unsaved;
  GHashTable *not_counters;
} Check;

static const ItemRecord *
lookup (Check *check, const char *id)
{
  if (id == NULL)
    return NULL;

  return item_project_lookup (ITEM_PROJECT (check->quest), id);
}

static const char *
get_amount_variable (const ItemRecord *record)
{
  return item_record_get_string (record,
                                 solarus_properties[SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE].key);
}

/* The fix data is the SolarusProperty. */
static gboolean
fix_variable (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  return solarus_quest_ensure_variable (edit, diagnostic->id,
                                        g_variant_get_uint32 (diagnostic->fix_data), error);
}

static void
offer_variable (ItemDiagnostic *diagnostic, const ItemRecord *record, SolarusProperty property)
{
  item_diagnostic_set_item (diagnostic, record->id, solarus_properties[property].key);
  item_diagnostic_set_fix (diagnostic, _ ("Use a Free Variable"), fix_variable,
                           g_variant_new_uint32 (property));
}

/* Whether @record surely has no amount, and that has not been reported yet. */
static gboolean
is_new_without_amount (Check *check, const ItemRecord *record)
{
  const char *key = solarus_properties[SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE].key;
  const SolarusScript *script = solarus_quest_get_item (check->quest, record->id)->script;

  if (record->broken || get_amount_variable (record) != NULL ||
      item_record_get_lock (record, key) != NULL || (script != NULL && script->has_own_amount))
    return FALSE;

  return g_hash_table_add (check->not_counters, record->id);
}

static void
check_variable_call (Check *check,
                     const char *path,
                     const SolarusVariableCall *call,
                     const ItemRecord *record)
{
  gboolean needs_variant = call->variable == SOLARUS_PROPERTY_SAVEGAME_VARIABLE;
  ItemDiagnostic *diagnostic;

  if (needs_variant && solarus_record_is_unsaved (record) &&
      g_hash_table_add (check->unsaved, record->id))
    diagnostic = item_diagnostics_add (
      check->diagnostics, &solarus_rule_unsaved_item, ITEM_SEVERITY_ERROR, path, call->position,
      _ (
        "The script needs the variant of “%s”, which has no savegame_variable. It stops here with “is not saved”."),
      record->id);
  else if (!needs_variant && is_new_without_amount (check, record))
    diagnostic = item_diagnostics_add (
      check->diagnostics, &target_rule, ITEM_SEVERITY_ERROR, path, call->position,
      _ (
        "The script needs the amount of “%s”, which has no amount_savegame_variable. It stops here with “has no amount”."),
      record->id);
  else
    return;

  offer_variable (diagnostic, record, call->variable);
}

/* @own is the item that @path is the script of, or NULL. */
static void
check_variable_calls (Check *check, const char *path, const ItemRecord *own)
{
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (check->quest));
  g_autoptr (SolarusScript) script = item_files_parse (files, path, &solarus_script_parser, NULL);

  for (guint i = 0; script != NULL && i < script->variable_calls->len; i++)
    {
      const SolarusVariableCall *call =
        &g_array_index (script->variable_calls, SolarusVariableCall, i);
      const ItemRecord *record = call->id != NULL ? lookup (check, call->id) : own;

      if (record != NULL)
        check_variable_call (check, path, call, record);
    }
}

static void
note_variable (Check *check,
               const SolarusMentions *script,
               const SolarusMention *mention,
               GHashTable *named)
{
  Variable *variable = g_hash_table_lookup (check->variables, mention->text);
  gboolean is_flag = mention->kind == SOLARUS_MENTION_FLAG;

  if (variable == NULL)
    return;

  variable->is_known |=
    g_hash_table_contains (named, variable->record->id) && mention->kind != SOLARUS_MENTION_SETTING;
  if (mention->kind != SOLARUS_MENTION_WRITE && !is_flag)
    return;

  variable->is_filled = TRUE;

  /* Quests with numbered variables clear an item's, or count it up and down, by its number. */
  if (!is_flag && !mention->writes_number && solarus_variable_is_slot (mention->text))
    return;

  if (variable->write == NULL || (is_flag && variable->write->kind != SOLARUS_MENTION_FLAG))
    {
      variable->writer = script;
      variable->write = mention;
    }
}

static void
read_script (Check *check, const SolarusMentions *script, const ItemRecord *own)
{
  g_autoptr (GHashTable) named = g_hash_table_new (g_str_hash, g_str_equal);
  gboolean takes_item = own != NULL;

  if (own != NULL)
    g_hash_table_add (named, own->id);

  for (guint i = 0; i < script->mentions->len; i++)
    {
      const SolarusMention *mention = &g_array_index (script->mentions, SolarusMention, i);
      const ItemRecord *record = lookup (check, mention->text);

      if (record == NULL || solarus_mention_is_variable (mention) ||
          mention->kind == SOLARUS_MENTION_KEY)
        continue;

      g_hash_table_add (named, record->id);
      takes_item |= mention->kind == SOLARUS_MENTION_ITEM;
      if (script->sets_amounts)
        g_hash_table_add (check->filled, record->id);
    }

  for (guint i = 0; i < script->mentions->len; i++)
    note_variable (check, script, &g_array_index (script->mentions, SolarusMention, i), named);

  if (own != NULL && script->sets_amounts)
    g_hash_table_add (check->filled, own->id);
  if (takes_item)
    check_variable_calls (check, script->path, own);
}

/* Whether @name has a word of @id, or begins as the variables of items do. */
static gboolean
is_named_after (const char *name, const char *id)
{
  g_auto (GStrv) words = g_strsplit_set (id, "/_-.", -1);

  for (guint i = 0; words[i] != NULL; i++)
    {
      if (strlen (words[i]) >= MIN_WORD_LENGTH && strstr (name, words[i]) != NULL)
        return TRUE;
    }

  return strstr (name, id) != NULL || g_str_has_prefix (name, "possession_") ||
         g_str_has_prefix (name, "amount_");
}

/* Published quests often store a number in an item's variable on purpose. That is taken to be so if
 * the variable is named after the item, or if it has only a number and a script uses it with the
 * item. */
static void
check_variable (Check *check, const char *name, const Variable *variable)
{
  const ItemRecord *record = variable->record;
  ItemDiagnostic *diagnostic;

  if (variable->write == NULL)
    return;

  if (variable->write->kind == SOLARUS_MENTION_FLAG)
    diagnostic = item_diagnostics_add (
      check->diagnostics, &solarus_rule_shared_variable, ITEM_SEVERITY_ERROR,
      variable->writer->path, variable->write->position,
      _ (
        "%s is set to a boolean or a string here, but it is the %s of “%s”, which must be a number"),
      name, variable->key, record->id);
  else if (is_named_after (name, record->id) ||
           (variable->is_known && solarus_variable_is_slot (name)))
    return;
  else
    diagnostic = item_diagnostics_add (
      check->diagnostics, &solarus_rule_shared_variable, ITEM_SEVERITY_WARNING,
      variable->writer->path, variable->write->position,
      _ (
        "The script sets %s, which is the %s of “%s”. If the script uses it for something else, give the item another variable."),
      name, variable->key, record->id);

  item_diagnostic_set_item (diagnostic, record->id, variable->key);
}

static void
check_target (Check *check, const ItemRecord *record, SolarusRelationKind kind)
{
  const char *key = solarus_relation_fields[kind].key;
  const char *name = item_record_get_string (record, key);
  const ItemRecord *counter =
    solarus_stat_from_name (name) == SOLARUS_STAT_NONE ? lookup (check, name) : NULL;

  if (counter == NULL || !is_new_without_amount (check, counter))
    return;

  offer_variable (
    item_diagnostics_add_for (
      check->diagnostics, &target_rule, ITEM_SEVERITY_ERROR, record, key,
      _ (
        "%s of “%s” is “%s”, which has no amount_savegame_variable. The script stops here with “has no amount”."),
      key, record->id, name),
    counter, SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE);
}

/* Whether the bag sets a maximum even for a player who lacks it. */
static gboolean
always_limits (Check *check, const ItemRecord *bag)
{
  const SolarusEffect *effect =
    &solarus_quest_get_item (check->quest, bag->id)->script->effects[SOLARUS_RELATION_LIMITS];

  return effect->starts_at_zero || effect->amounts == NULL;
}

/* @limiters has the first bag of each counter. */
static void
check_limiter (Check *check, const ItemRecord *record, GHashTable *limiters)
{
  const char *key = solarus_relation_fields[SOLARUS_RELATION_LIMITS].key;
  const char *counter = item_record_get_string (record, key);
  const ItemRecord *first = counter != NULL ? g_hash_table_lookup (limiters, counter) : NULL;

  if (counter == NULL || solarus_stat_from_name (counter) != SOLARUS_STAT_NONE)
    return;

  if (first == NULL)
    g_hash_table_insert (limiters, (char *) counter, (ItemRecord *) record);
  else if (always_limits (check, first) || always_limits (check, record))
    item_diagnostics_add_for (
      check->diagnostics, &limiters_rule, ITEM_SEVERITY_ERROR, record, key,
      _ (
        "“%s” and “%s” both limit “%s”. The one that the player lacks empties the stock whenever a game is loaded. Make them variants of one bag."),
      first->id, record->id, counter);
  else
    item_diagnostics_add_for (
      check->diagnostics, &limiters_rule, ITEM_SEVERITY_WARNING, record, key,
      _ (
        "“%s” and “%s” both limit “%s”, so each undoes the other’s maximum. Make them variants of one bag."),
      first->id, record->id, counter);
}

static void
check_filled (Check *check, const ItemRecord *record)
{
  const char *name = get_amount_variable (record);
  const char *key = solarus_relation_fields[SOLARUS_RELATION_REFILLS].key;
  const SolarusItem *item = solarus_quest_get_item (check->quest, record->id);
  ItemDiagnostic *diagnostic;

  if (name == NULL || ((Variable *) g_hash_table_lookup (check->variables, name))->is_filled)
    return;
  if (item->modules->len > 0 || item->script->unknown_code_line > 0)
    return;

  diagnostic = item_diagnostics_add_for (
    check->diagnostics, &unfilled_rule, ITEM_SEVERITY_WARNING, record, key,
    _ (
      "Nothing adds to the amount of “%s”, so the player never has any. Let it add to itself, or add a refill."),
    record->id);
  diagnostic->position.line = item_record_get_line (
    record, solarus_properties[SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE].key);
  if (item_record_get_stored (record, key) == NULL && item_record_get_lock (record, key) == NULL)
    item_diagnostic_set_fix_value (diagnostic, _ ("Let It Add to Itself"),
                                   g_variant_new_string (record->id));
}

static void
add_variable (Check *check, const ItemRecord *record, SolarusProperty property)
{
  const char *key = solarus_properties[property].key;
  const char *name = item_record_get_string (record, key);

  if (name != NULL && !g_hash_table_contains (check->variables, name))
    g_hash_table_insert (check->variables, (char *) name,
                         g_memdup2 (&(Variable){ record, key }, sizeof (Variable)));
}

static void
check_items (Check *check, const GPtrArray *records)
{
  g_autoptr (GHashTable) limiters = g_hash_table_new (g_str_hash, g_str_equal);

  /* Two items may share one amount, which either can fill. */
  for (guint i = 0; i < records->len; i++)
    {
      const ItemRecord *record = records->pdata[i];
      const char *name = get_amount_variable (record);

      if (name != NULL && g_hash_table_contains (check->filled, record->id))
        ((Variable *) g_hash_table_lookup (check->variables, name))->is_filled = TRUE;
    }

  for (guint i = 0; i < records->len; i++)
    {
      check_limiter (check, records->pdata[i], limiters);
      check_filled (check, records->pdata[i]);
    }
}

void
solarus_quest_check_scripts (SolarusQuest *self, GPtrArray *diagnostics, ItemJob *job)
{
  const GPtrArray *records = item_project_get_records (ITEM_PROJECT (self));
  g_autoptr (GPtrArray) scripts =
    solarus_mentions_read_all (SOLARUS_PROJECT (self), NULL, job, NULL);
  g_autoptr (GHashTable) variables = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr (GHashTable) filled = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) unsaved = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) not_counters = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) by_path = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) running = NULL;
  Check check = { self, diagnostics, variables, filled, unsaved, not_counters };
  GHashTableIter iter;
  gpointer name, variable;

  if (scripts == NULL)
    return;

  for (guint i = 0; i < records->len; i++)
    {
      ItemRecord *record = records->pdata[i];

      g_hash_table_insert (by_path, record->path, record);
      add_variable (&check, record, SOLARUS_PROPERTY_SAVEGAME_VARIABLE);
      add_variable (&check, record, SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE);
      check_target (&check, record, SOLARUS_RELATION_LIMITS);
      check_target (&check, record, SOLARUS_RELATION_REFILLS);
    }

  running = solarus_mentions_find_running (SOLARUS_PROJECT (self), scripts);
  for (guint i = 0; i < scripts->len; i++)
    {
      const SolarusMentions *script = scripts->pdata[i];

      if (g_hash_table_contains (running, script))
        read_script (&check, script, g_hash_table_lookup (by_path, script->path));
    }

  g_hash_table_iter_init (&iter, variables);
  while (g_hash_table_iter_next (&iter, &name, &variable))
    check_variable (&check, name, variable);

  check_items (&check, records);
}
