/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-quest-check"

#include "config.h"

#include "games/solarus/quest/solarus-quest-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/source/lua-data.h"
#include "games/solarus/common/solarus-names.h"
#include "games/solarus/quest/solarus-quest-formats.h"

/* The oldest format that today's engines play. */
#define OLDEST_VERSION "1.5"

/* clang-format off */
static const ItemRule version_rule =
  { "old-quest", N_ ("Quests for an older Solarus"), ITEM_HARMS_GAME };
static const ItemRule duplicate_rule =
  { "duplicate-item", N_ ("Items that are defined twice"), ITEM_HARMS_GAME };
static const ItemRule variable_name_rule =
  { "bad-variable", N_ ("Savegame variables that cannot be used"), ITEM_HARMS_GAME };
const ItemRule solarus_rule_shared_variable =
  { "shared-variable", N_ ("Savegame variables with two meanings"), ITEM_HARMS_GAME };
static const ItemRule setter_rule =
  { "refused-setter", N_ ("Settings that the engine refuses"), ITEM_HARMS_GAME };
static const ItemRule sound_rule =
  { "unknown-sound", N_ ("Sounds that do not exist"), ITEM_HARMS_GAME };
static const ItemRule shadow_rule =
  { "unknown-shadow", N_ ("Shadows that do not exist"), ITEM_HARMS_GAME };
const ItemRule solarus_rule_unsaved_item =
  { "unsaved-item", N_ ("Items that need a possession variable"), ITEM_HARMS_GAME };
static const ItemRule amount_rule =
  { "missing-amount", N_ ("Variants without an amount"), ITEM_HARMS_GAME };
/* clang-format on */

/* The first item that saves something under a name. */
typedef struct
{
  const ItemRecord *record;
  SolarusProperty property;
  /* The second item that has it as its possession variable, and how many come after that. */
  const ItemRecord *second;
  guint n_more;
} Owner;

typedef struct
{
  SolarusQuest *quest;
  ItemFiles *files;
  GPtrArray *diagnostics;
  /* Owners by variable. */
  GHashTable *owners;
  /* Sets of the declared sounds, and of the treasures that have been reported. */
  GHashTable *sounds;
  GHashTable *seen;
  SolarusSprite *shadows;
} Check;

static void
report_fault (Check *check, const char *path, TextPosition position, const char *fault)
{
  if (fault != NULL)
    item_diagnostics_add (check->diagnostics, &solarus_rule_unreadable_file, ITEM_SEVERITY_ERROR,
                          path, position, "%s", fault);
}

static void
check_version (Check *check)
{
  g_autofree char *path = solarus_project_path (SOLARUS_PROJECT (check->quest), SOLARUS_QUEST_FILE);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = item_files_read (check->files, path, &error);
  g_auto (LuaData) data = { 0 };
  const LuaValue *table;

  if (text == NULL)
    {
      report_fault (check, path, (TextPosition){ 0 }, error->message);
      return;
    }

  lua_data_init (&data, text);
  while ((table = lua_data_next (&data)) != NULL)
    {
      g_autofree char *version = lua_data_dup_member (&data, table, "solarus_version");

      if (version != NULL && strverscmp (version, OLDEST_VERSION) < 0)
        item_diagnostics_add (check->diagnostics, &version_rule, ITEM_SEVERITY_WARNING, path,
                              data.kind.position,
                              _ ("The quest is for Solarus %s, and may not be read in full. The "
                                 "Solarus editor can upgrade it."),
                              version);
    }

  if (data.error != NULL)
    report_fault (check, path, data.error_position, data.error->message);
}

static void
check_resources (Check *check)
{
  SolarusQuest *quest = check->quest;
  const GArray *items = quest->resources->lists[SOLARUS_RESOURCE_ITEM];
  const GArray *sounds = quest->resources->lists[SOLARUS_RESOURCE_SOUND];

  report_fault (check, quest->resources_path, quest->resources->fault_position,
                quest->resources->fault);

  for (guint i = 0; i < items->len; i++)
    {
      const SolarusResource *item = &g_array_index (items, SolarusResource, i);
      const SolarusResource *first = solarus_quest_get_item (quest, item->id)->resource;

      if (first != item)
        item_diagnostic_set_item (item_diagnostics_add (check->diagnostics, &duplicate_rule,
                                                        ITEM_SEVERITY_WARNING,
                                                        quest->resources_path, item->position,
                                                        _ ("“%s” is already declared at line %u"),
                                                        item->id, first->position.line),
                                  item->id, NULL);
    }

  for (guint i = 0; i < sounds->len; i++)
    g_hash_table_add (check->sounds, g_array_index (sounds, SolarusResource, i).id);

  for (guint i = 0; i < quest->languages->len; i++)
    {
      const SolarusLanguage *language = &g_array_index (quest->languages, SolarusLanguage, i);

      report_fault (check, language->path, language->dialogs->fault_position,
                    language->dialogs->fault);
    }
}

static gboolean
is_engine_variable (const char *name)
{
  return name[0] == '_' && solarus_variable_check (name + 1, NULL);
}

/* @record has @name as its @property too. */
static void
report_shared_variable (Check *check,
                        const char *name,
                        const Owner *first,
                        const ItemRecord *record,
                        SolarusProperty property)
{
  const char *key = solarus_properties[property].key;
  const char *first_key = solarus_properties[first->property].key;
  gboolean is_alike = first->property == property;
  g_autoptr (GString) message = g_string_new (NULL);

  g_string_printf (
    message,
    _ ("%s is both the %s of “%s” and the %s of “%s” at %s:%u, so each overwrites the other."),
    name, key, record->id, first_key, first->record->id, first->record->path,
    item_record_get_line (first->record, first_key));
  if (is_alike && first->n_more > 0)
    g_string_append_printf (g_string_append_c (message, ' '),
                            ngettext ("%u more item has this variable.",
                                      "%u more items have this variable.", first->n_more),
                            first->n_more);

  item_diagnostics_add_for (check->diagnostics, &solarus_rule_shared_variable,
                            is_alike ? ITEM_SEVERITY_WARNING : ITEM_SEVERITY_ERROR, record, key,
                            "%s", message->str);
}

static void
check_owner (gpointer name, gpointer value, gpointer data)
{
  const Owner *owner = value;

  if (owner->second != NULL)
    report_shared_variable (data, name, owner, owner->second, owner->property);
}

static void
check_variable (Check *check, const ItemRecord *record, SolarusProperty property)
{
  const char *key = solarus_properties[property].key;
  const char *name = item_record_get_string (record, key);
  Owner *first = name != NULL ? g_hash_table_lookup (check->owners, name) : NULL;
  g_autoptr (GError) error = NULL;

  /* Two bows may well share one stock of arrows. */
  if (name == NULL || (first != NULL && first->property == property &&
                       property == SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE))
    return;

  /* The engine lets an item use one of its own variables, and some quests do so on purpose. */
  if (!solarus_variable_check (name, &error))
    {
      ItemSeverity severity =
        is_engine_variable (name) ? ITEM_SEVERITY_WARNING : ITEM_SEVERITY_ERROR;

      item_diagnostics_add_for (check->diagnostics, &variable_name_rule, severity, record, key,
                                "%s: %s", key, error->message);
    }
  else if (first == NULL)
    g_hash_table_insert (check->owners, (char *) name,
                         g_memdup2 (&(Owner){ record, property }, sizeof (Owner)));
  else if (first->property != property)
    report_shared_variable (check, name, first, record, property);
  else if (first->second == NULL)
    first->second = record;
  else
    first->n_more++;
}

static gboolean
lacks_property (const ItemRecord *record, SolarusProperty property)
{
  const char *key = solarus_properties[property].key;

  return item_record_get_stored (record, key) == NULL && item_record_get_lock (record, key) == NULL;
}

/* The engine stops the event at a setter that it refuses. */
static void
check_calls (Check *check, const ItemRecord *record, const SolarusScript *script)
{
  gboolean has_amount =
    item_record_get_lock (
      record, solarus_properties[SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE].key) != NULL;

  for (guint i = 0; i < script->calls->len; i++)
    {
      const SolarusCall *call = &g_array_index (script->calls, SolarusCall, i);
      gboolean is_amount = call->property == SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE;
      const char *message = NULL;

      if (call->target != NULL)
        continue;

      if (is_amount && call->kind == SOLARUS_CALL_PLAIN && call->value == NULL)
        message = _ ("amount_savegame_variable cannot be nil: leave the call out");
      else if (call->property == SOLARUS_PROPERTY_MAX_AMOUNT && call->certain && !has_amount)
        message = _ ("max_amount needs amount_savegame_variable to be set before it");
      has_amount |= is_amount;

      if (message != NULL)
        item_diagnostic_set_item (item_diagnostics_add (check->diagnostics, &setter_rule,
                                                        ITEM_SEVERITY_ERROR, record->path,
                                                        call->position, "%s", message),
                                  record->id, solarus_properties[call->property].key);
    }
}

static const char *
get_spelled (const SolarusScript *script, SolarusProperty property)
{
  const SolarusCall *call = solarus_script_find (script, property);

  if (call == NULL || call->value == NULL)
    return NULL;

  return g_variant_get_string (call->value, NULL);
}

/* The engine plays a sound's file whether or not it is declared. */
static void
check_sound (Check *check,
             const ItemRecord *record,
             const SolarusScript *script,
             SolarusProperty property)
{
  const char *key = solarus_properties[property].key;
  const char *sound = get_spelled (script, property);
  g_autofree char *path = NULL;

  if (sound == NULL || sound[0] == '\0' || g_hash_table_contains (check->sounds, sound))
    return;

  path = solarus_project_path (SOLARUS_PROJECT (check->quest), "sounds/%s%s", sound,
                               strchr (sound, '.') != NULL ? "" : ".ogg");
  if (!item_files_exists (check->files, path))
    item_diagnostics_add_for (check->diagnostics, &sound_rule, ITEM_SEVERITY_WARNING, record, key,
                              _ ("%s: there is no sound “%s”"), key, sound);
}

static void
check_shadow (Check *check, const ItemRecord *record, const SolarusScript *script)
{
  const char *key = solarus_properties[SOLARUS_PROPERTY_SHADOW].key;
  const char *shadow = get_spelled (script, SOLARUS_PROPERTY_SHADOW);

  if (shadow != NULL && shadow[0] != '\0' && check->shadows != NULL &&
      check->shadows->fault == NULL && !g_hash_table_contains (check->shadows->animations, shadow))
    item_diagnostics_add_for (check->diagnostics, &shadow_rule, ITEM_SEVERITY_WARNING, record, key,
                              _ ("%s: %s has no animation “%s”"), key, SOLARUS_SHADOW_SPRITE,
                              shadow);
}

gboolean
solarus_record_is_unsaved (const ItemRecord *record)
{
  return !record->broken && lacks_property (record, SOLARUS_PROPERTY_SAVEGAME_VARIABLE);
}

static void
check_item (Check *check, const ItemRecord *record)
{
  const SolarusScript *script = solarus_quest_get_item (check->quest, record->id)->script;
  const char *assignable = solarus_properties[SOLARUS_PROPERTY_ASSIGNABLE].key;
  gboolean in_script = !g_str_equal (record->path, check->quest->resources_path);

  if (script == NULL)
    return;

  if (script->fault != NULL)
    {
      item_diagnostic_set_item (
        item_diagnostics_add (
          check->diagnostics, &solarus_rule_unreadable_file, ITEM_SEVERITY_ERROR, record->path,
          in_script ? script->fault_position : (TextPosition){ record->line, 1 }, "%s",
          script->fault),
        record->id, NULL);
      return;
    }

  check_variable (check, record, SOLARUS_PROPERTY_SAVEGAME_VARIABLE);
  check_variable (check, record, SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE);
  check_calls (check, record, script);
  check_sound (check, record, script, SOLARUS_PROPERTY_SOUND_WHEN_PICKED);
  check_sound (check, record, script, SOLARUS_PROPERTY_SOUND_WHEN_BRANDISHED);
  check_shadow (check, record, script);

  if (item_record_get_boolean (record, assignable) && solarus_record_is_unsaved (record))
    item_diagnostics_add_for (
      check->diagnostics, &solarus_rule_unsaved_item, ITEM_SEVERITY_WARNING, record, assignable,
      _ ("“%s” is assignable, which needs a savegame_variable"), record->id);
}

/* An entity saves a boolean, and an item a number. */
static void
check_flag (Check *check, const char *path, const SolarusEntity *entity, const char *flag)
{
  const Owner *owner = flag != NULL ? g_hash_table_lookup (check->owners, flag) : NULL;
  const char *key = owner != NULL ? solarus_properties[owner->property].key : NULL;
  g_autoptr (GError) error = NULL;

  if (owner != NULL)
    item_diagnostic_set_item (
      item_diagnostics_add (
        check->diagnostics, &solarus_rule_shared_variable, ITEM_SEVERITY_ERROR, path,
        entity->position,
        _ (
          "%s is both a flag here and the %s of “%s” at %s:%u, so each overwrites the other. Give this one another flag."),
        flag, key, owner->record->id, owner->record->path,
        item_record_get_line (owner->record, key)),
      owner->record->id, key);
  else if (flag != NULL && flag[0] != '_' && !solarus_variable_check (flag, &error))
    item_diagnostics_add (check->diagnostics, &variable_name_rule, ITEM_SEVERITY_ERROR, path,
                          entity->position, "%s", error->message);
}

static void
check_amount (Check *check, const char *path, const SolarusEntity *entity, const ItemRecord *record)
{
  const SolarusItem *item = solarus_quest_get_item (check->quest, record->id);
  const SolarusEffect *effect =
    item->script != NULL ? &item->script->effects[solarus_item_get_main_relation (item)] : NULL;
  const char *key;

  /* A variant that has no icon either is reported as such. */
  if (effect == NULL || effect->amounts == NULL || effect->is_one_number ||
      entity->variant <= effect->amounts->len ||
      entity->variant > MIN (record->n_variants, SOLARUS_MAX_VARIANTS))
    return;

  key = solarus_get_amount_field (entity->variant)->key;
  if (g_hash_table_add (check->seen, g_strconcat (record->id, " ", key, NULL)))
    item_diagnostic_set_item (
      item_diagnostics_add (
        check->diagnostics, &amount_rule, ITEM_SEVERITY_ERROR, path, entity->position,
        _ ("The script of “%s” has no amount for this treasure’s variant, %lld. Set its %s."),
        record->id, (long long) entity->variant, key),
      record->id, key);
}

static void
check_entity (Check *check, const char *path, const SolarusEntity *entity)
{
  ItemProject *project = ITEM_PROJECT (check->quest);
  const ItemRecord *record = NULL;
  const ItemRecord *key = NULL;

  if (entity->item != NULL)
    record = item_project_lookup (project, entity->item);
  if (entity->named != NULL && entity->type != SOLARUS_ENTITY_NPC)
    key = item_project_lookup (project, entity->named);

  check_flag (check, path, entity, entity->flag);
  check_flag (check, path, entity, entity->state);
  if (record != NULL)
    check_amount (check, path, entity, record);

  if (key != NULL && solarus_record_is_unsaved (key))
    item_diagnostic_set_item (
      item_diagnostics_add (
        check->diagnostics, &solarus_rule_unsaved_item, ITEM_SEVERITY_ERROR, path, entity->position,
        _ ("“%s” cannot open anything, since it has no savegame_variable"), key->id),
      key->id, solarus_properties[SOLARUS_PROPERTY_SAVEGAME_VARIABLE].key);
}

static void
check_maps (Check *check, ItemJob *job)
{
  SolarusProject *project = SOLARUS_PROJECT (check->quest);
  const GArray *entries = solarus_project_get_maps (project);
  g_autoptr (GPtrArray) maps = solarus_project_read_maps (project, job, NULL);

  if (maps == NULL)
    return;

  solarus_quest_check_dialogs (check->quest, maps, check->diagnostics);
  for (guint i = 0; i < maps->len; i++)
    {
      const GArray *entities = ((SolarusMap *) maps->pdata[i])->entities;

      for (guint j = 0; j < entities->len; j++)
        check_entity (check, g_array_index (entries, SolarusMapEntry, i).path,
                      &g_array_index (entities, SolarusEntity, j));
    }
}

void
solarus_quest_check (ItemProject *project, GPtrArray *diagnostics, ItemJob *job)
{
  const GPtrArray *records = item_project_get_records (project);
  ItemFiles *files = item_project_get_files (project);
  g_autoptr (GHashTable) owners = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr (GHashTable) sounds = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *path = solarus_project_path (SOLARUS_PROJECT (project), SOLARUS_SHADOW_SPRITE);
  g_autoptr (SolarusSprite) shadows =
    item_files_parse (files, path, &solarus_quest_sprite_parser, NULL);
  Check check = { SOLARUS_QUEST (project), files, diagnostics, owners, sounds, seen, shadows };

  check_version (&check);
  check_resources (&check);
  for (guint i = 0; i < records->len; i++)
    check_item (&check, records->pdata[i]);
  g_hash_table_foreach (owners, check_owner, &check);
  check_maps (&check, job);
  solarus_quest_check_scripts (check.quest, diagnostics, job);
  solarus_project_check_quest (SOLARUS_PROJECT (project), diagnostics, job);
}
