/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-upgrade"

#include "config.h"

#include "games/solarus/upgrade/solarus-upgrade.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/solarus/ini/solarus-ini-project-private.h"
#include "games/solarus/quest/solarus-quest.h"
#include "games/solarus/relations/solarus-play.h"
#include "games/solarus/upgrade/solarus-upgrade-script.h"
#include "games/solarus/common/solarus-write.h"
#include "model/core/item-check.h"
#include "model/disk/item-open.h"

/* What an upgrade wrote, in the format of sha256sum. */
#define MANIFEST ".itemsmith-upgrade"
#define CHECKSUM_LENGTH 64

/* The lines for project_db.dat. Under that name, copying them would replace a quest's own list. */
#define DECLARATIONS "item_declarations.txt"

/* What the official map converter turns "_random" into. */
#define RANDOM_ID "random"

typedef struct
{
  SolarusIniProject *project;
  SolarusRules *rules;
  /* The quest to add the items to, or NULL for a folder of their own. */
  SolarusQuest *quest;
  ItemFileSet *outputs;
  GString *declarations;
  GPtrArray *notes;
} Upgrade;

static void
take_text (ItemFileSet *outputs, const char *path, char *text)
{
  item_file_set_take (outputs, path, g_bytes_new_take (text, strlen (text)));
}

/* Takes @script. A script that the quest has already is someone's work, and stays. */
static void
add_to_quest (Upgrade *upgrade, const char *id, char *script)
{
  g_autofree char *path = solarus_project_script_path (SOLARUS_PROJECT (upgrade->quest), id);
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (upgrade->quest));
  g_autoptr (GBytes) text = g_bytes_new_take (script, strlen (script));
  g_autoptr (GBytes) present = item_files_peek (files, path, NULL);

  if (!item_files_exists (files, path) || (present != NULL && g_bytes_equal (present, text)))
    item_file_set_take (upgrade->outputs, path, g_steal_pointer (&text));
  else
    item_diagnostics_add (
      upgrade->notes, NULL, ITEM_SEVERITY_WARNING, path, (TextPosition){ 0 },
      _ (
        "The quest already has a script for “%s”, which was kept. To get the upgraded one, move this one away and upgrade again."),
      id);
}

/* Takes @script. */
static void
add_item (Upgrade *upgrade, const char *id, const char *description, char *script)
{
  g_autofree char *path = g_strdup_printf (SOLARUS_SCRIPTS_FOLDER "%s.lua", id);
  g_autofree char *declaration = solarus_write_declaration (id, description);

  if (upgrade->quest == NULL)
    take_text (upgrade->outputs, path, script);
  else
    add_to_quest (upgrade, id, script);

  if (upgrade->quest == NULL || item_project_lookup (ITEM_PROJECT (upgrade->quest), id) == NULL)
    g_string_append_printf (upgrade->declarations, "%s\n", declaration);
}

static gboolean
check_encoding (Upgrade *upgrade, const SolarusRule *rule, const char *script, GError **error)
{
  SolarusIniProject *project = upgrade->project;
  const SolarusIniResource *listed =
    solarus_ini_resources_lookup (project->resources, SOLARUS_INI_RESOURCE_ITEM, rule->id);
  const IniGroup *group = solarus_ini_project_get_group (project, rule->id);
  guint line = group != NULL ? group->bad_encoding.line : rule->record->line;
  g_autofree char *path = g_strdup (project->path);

  if (strstr (script, TEXT_REPLACEMENT) == NULL &&
      strstr (rule->record->title, TEXT_REPLACEMENT) == NULL &&
      strstr (rule->id, TEXT_REPLACEMENT) == NULL)
    return TRUE;

  if (listed != NULL && strstr (listed->label, TEXT_REPLACEMENT) != NULL)
    {
      g_free (path);
      path = solarus_project_path (SOLARUS_PROJECT (project), SOLARUS_RESOURCE_LIST);
      line = listed->line;
    }

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_FAULTY,
               _ ("%s:%u: “%s” has text that is not UTF-8. Convert the file to UTF-8 first."), path,
               MAX (line, 1), rule->id);
  return FALSE;
}

static gboolean
check_id (const SolarusRule *rule, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (rule->id, "/", -1);

  for (guint i = 0; parts[i] != NULL; i++)
    if (parts[i][0] == '\0' || parts[i][0] == '.' || strchr (parts[i], '\\') != NULL)
      {
        g_set_error (error, ITEM_ERROR, ITEM_ERROR_OUTSIDE,
                     _ ("%s:%u: “%s” cannot be the name of a script. Rename the item first."),
                     rule->record->path, rule->record->line, rule->id);
        return FALSE;
      }

  return TRUE;
}

#define NOTE(upgrade, rule, field, ...)                                                            \
  solarus_ini_report ((upgrade)->project, (upgrade)->notes, NULL, ITEM_SEVERITY_NOTE, (rule)->id,  \
                      field, __VA_ARGS__)

static void
note_script (Upgrade *upgrade, const SolarusRule *rule)
{
  g_autofree char *path =
    solarus_project_script_path (SOLARUS_PROJECT (upgrade->project), rule->id);
  const ItemField *assignable = &solarus_ini_fields[SOLARUS_INI_ASSIGNABLE];

  if (rule->behavior_line > 0)
    item_diagnostic_set_item (
      item_diagnostics_add (upgrade->notes, NULL, ITEM_SEVERITY_NOTE, path,
                            (TextPosition){ rule->behavior_line, 1 },
                            _ ("Port the behavior in the old script of “%s”"), rule->id),
      rule->id, NULL);
  else if (item_record_get_boolean (rule->record, assignable->key))
    NOTE (upgrade, rule, assignable, _ ("Write what using “%s” does, in on_using()"), rule->id);
}

static void
note_keys (Upgrade *upgrade, const SolarusRule *rule)
{
  const ItemField *fields = solarus_ini_fields;

  if (rule->ability != NULL && !solarus_upgrade_keeps_ability (rule->ability))
    NOTE (upgrade, rule, &fields[SOLARUS_INI_ABILITY],
          _ ("Script the ability “%s” of “%s”, which today’s engine does not have"), rule->ability,
          rule->id);

  if (rule->changes.stat == SOLARUS_STAT_SMALL_KEYS)
    NOTE (upgrade, rule, &fields[SOLARUS_INI_CHANGES],
          _ ("Define game:add_small_keys() for “%s”: today’s engine does not count small keys"),
          rule->id);

  if (rule->changes.stat == SOLARUS_STAT_MAGIC &&
      upgrade->rules->stat_limiters[SOLARUS_STAT_MAGIC]->len == 0)
    NOTE (upgrade, rule, &fields[SOLARUS_INI_CHANGES],
          _ ("Make “%s” obtainable in the script that gives the player magic"), rule->id);

  if (rule->initial_variant != 0 && solarus_rule_is_saved (rule))
    NOTE (
      upgrade, rule, &fields[SOLARUS_INI_INITIAL_VARIANT],
      _ (
        "The script of “%s” gives its initial variant, so the quest’s new-game code can leave it out"),
      rule->id);
}

static gboolean
has_random_drops (const Upgrade *upgrade)
{
  int variant;

  /* A quest's maps may ask for a drop even if there is none. */
  return solarus_play_draw (upgrade->rules, 0, &variant) != NULL ||
         solarus_project_get_maps (SOLARUS_PROJECT (upgrade->project))->len > 0;
}

static void
add_random (Upgrade *upgrade)
{
  g_autoptr (GString) id = g_string_new (RANDOM_ID);

  while (solarus_ini_project_get_group (upgrade->project, id->str) != NULL)
    g_string_append (id, "_drop");

  add_item (upgrade, id->str, "Random drop", solarus_upgrade_write_random (upgrade->rules));
  item_diagnostics_add (
    upgrade->notes, NULL, ITEM_SEVERITY_NOTE, upgrade->project->path, (TextPosition){ 0 },
    _ (
      "Random drops are now the item “%s”. Give it an animation, and put it on maps in place of “_random”."),
    id->str);
}

static void
add_manifest (ItemFileSet *outputs)
{
  g_auto (GStrv) paths = item_file_set_list (outputs);
  GString *manifest = g_string_new (NULL);

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *checksum =
        g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, item_file_set_get (outputs, paths[i]));

      g_string_append_printf (manifest, "%s  %s\n", checksum, paths[i]);
    }

  take_text (outputs, MANIFEST, g_string_free_and_steal (manifest));
}

static void
note_max_life (Upgrade *upgrade)
{
  g_autofree char *path = NULL;
  TextPosition position;
  int life = solarus_ini_project_read_max_life (upgrade->project, &path, &position);

  if (life > 0)
    item_diagnostics_add (
      upgrade->notes, NULL, ITEM_SEVERITY_NOTE, path, position,
      _ (
        "Today’s engine does not read max_life. Call game:set_max_life(%d) and game:set_life(%d) where the quest starts a new game."),
      life, life);
}

static gboolean
declare_in_quest (Upgrade *upgrade, GError **error)
{
  g_autoptr (ItemEdit) edit = item_edit_new (ITEM_PROJECT (upgrade->quest), "");
  g_autofree char *path =
    solarus_project_path (SOLARUS_PROJECT (upgrade->quest), SOLARUS_RESOURCE_LIST);

  if (upgrade->declarations->len == 0)
    return TRUE;

  if (!solarus_quest_declare (upgrade->quest, edit, g_strchomp (upgrade->declarations->str), error))
    return FALSE;

  item_file_set_take (upgrade->outputs, path, item_edit_read (edit, path, NULL));
  return TRUE;
}

static gboolean
generate (SolarusIniProject *project,
          SolarusQuest *quest,
          ItemFileSet *outputs,
          GPtrArray *notes,
          ItemJob *job,
          GError **error)
{
  g_autoptr (SolarusRules) rules = solarus_ini_project_make_rules (project);
  g_autoptr (GString) declarations = g_string_new (NULL);
  Upgrade upgrade = { project, rules, quest, outputs, declarations, notes };

  /* A key that 0.9 ignored is not carried over, which its warning explains. */
  solarus_ini_project_check_items (project, notes);

  for (guint i = 0; i < rules->items->len; i++)
    {
      const SolarusRule *rule = rules->items->pdata[i];
      g_autofree char *script = NULL;

      if (!check_id (rule, error))
        return FALSE;
      if (!item_job_advance (job, i, rules->items->len, error))
        return FALSE;

      script = solarus_upgrade_write_script (rules, rule);
      if (!check_encoding (&upgrade, rule, script, error))
        return FALSE;

      add_item (&upgrade, rule->id, rule->record->title, g_steal_pointer (&script));
      note_script (&upgrade, rule);
      note_keys (&upgrade, rule);
    }

  if (has_random_drops (&upgrade))
    add_random (&upgrade);
  note_max_life (&upgrade);

  if (quest != NULL)
    return declare_in_quest (&upgrade, error);

  take_text (outputs, DECLARATIONS, g_strdup (declarations->str));
  add_manifest (outputs);

  return TRUE;
}

/* Leaves @quest NULL if @folder is not one of today's quests. */
static gboolean
open_quest (const char *folder, SolarusQuest **quest, ItemJob *job, GError **error)
{
  const GType type = SOLARUS_TYPE_QUEST;
  g_autoptr (GTypeClass) klass = g_type_class_ref (type);
  g_autofree char *path = g_canonicalize_filename (folder, NULL);
  g_autofree char *root = NULL;
  g_autofree char *entry = NULL;
  g_autofree char *manifest = g_build_filename (path, MANIFEST, NULL);
  g_autofree char *quest_file = g_build_filename (path, "quest.dat", NULL);

  /* An upgrade by Itemsmith 0.1.0 has a project_db.dat, but is no quest. */
  if (g_file_test (manifest, G_FILE_TEST_EXISTS) && !g_file_test (quest_file, G_FILE_TEST_EXISTS))
    return TRUE;
  if (!g_file_test (path, G_FILE_TEST_IS_DIR) ||
      !ITEM_PROJECT_CLASS (klass)->locate (path, &root, &entry))
    return TRUE;

  *quest = SOLARUS_QUEST (item_project_open (&type, 1, path, NULL, job, error));

  return *quest != NULL;
}

static gboolean
check_empty (const char *folder, GError **error)
{
  g_autoptr (GDir) dir = NULL;

  if (!g_file_test (folder, G_FILE_TEST_EXISTS))
    return TRUE;

  dir = g_dir_open (folder, 0, error);
  if (dir == NULL || g_dir_read_name (dir) == NULL)
    return dir != NULL;

  g_set_error (
    error, ITEM_ERROR, ITEM_ERROR_EXISTS,
    _ (
      "%s is neither empty nor a quest for today’s Solarus. Upgrade into a quest or a new folder."),
    folder);
  return FALSE;
}

/* The paths in @manifest whose files are still as they were written. */
static GHashTable *
list_untouched (ItemFiles *earlier, GBytes *manifest)
{
  GHashTable *untouched = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *text =
    g_strndup (g_bytes_get_data (manifest, NULL), g_bytes_get_size (manifest));
  g_auto (GStrv) lines = g_strsplit (text != NULL ? text : "", "\n", -1);

  for (guint i = 0; lines[i] != NULL && strlen (lines[i]) > CHECKSUM_LENGTH + 2; i++)
    {
      const char *path = lines[i] + CHECKSUM_LENGTH + 2;
      g_autoptr (GBytes) bytes = item_files_peek (earlier, path, NULL);
      g_autofree char *checksum =
        bytes != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes) : NULL;

      if (checksum != NULL && g_str_has_prefix (lines[i], checksum))
        g_hash_table_add (untouched, g_strdup (path));
    }

  return untouched;
}

/* Refuses to replace a person's work. */
static gboolean
check_replaceable (const char *folder, const ItemFileSet *outputs, GError **error)
{
  g_autofree char *root = g_canonicalize_filename (folder, NULL);
  g_autoptr (ItemFiles) earlier = item_files_new (root);
  g_autoptr (GBytes) manifest = item_files_peek (earlier, MANIFEST, NULL);
  g_autoptr (GHashTable) untouched = manifest != NULL ? list_untouched (earlier, manifest) : NULL;
  g_auto (GStrv) paths = item_file_set_list (outputs);

  if (manifest == NULL)
    return check_empty (folder, error);

  for (guint i = 0; paths[i] != NULL; i++)
    if (!g_hash_table_contains (untouched, paths[i]) && !g_str_equal (paths[i], MANIFEST) &&
        item_files_exists (earlier, paths[i]))
      {
        g_set_error (
          error, ITEM_ERROR, ITEM_ERROR_EXISTS,
          _ ("%s in %s has been edited since the last upgrade. Upgrade into a new folder."),
          paths[i], folder);
        return FALSE;
      }

  return TRUE;
}

gboolean
solarus_upgrade_build (ItemProject *project,
                       const char *folder,
                       ItemFileSet *outputs,
                       GPtrArray *notes,
                       ItemJob *job,
                       GError **error)
{
  g_autoptr (SolarusQuest) quest = NULL;

  g_return_val_if_fail (folder != NULL, FALSE);

  if (!open_quest (folder, &quest, job, error))
    return FALSE;
  if (!generate (SOLARUS_INI_PROJECT (project), quest, outputs, notes, job, error))
    return FALSE;

  return quest != NULL || check_replaceable (folder, outputs, error);
}

static gboolean
check_faultless (SolarusIniProject *project, GPtrArray *errors, GError **error)
{
  g_autoptr (GPtrArray) findings = item_diagnostics_new ();

  solarus_ini_project_check_items (project, findings);
  for (guint i = 0; i < findings->len; i++)
    if (ITEM_DIAGNOSTIC (findings->pdata[i])->severity == ITEM_SEVERITY_ERROR)
      g_ptr_array_add (errors, g_object_ref (findings->pdata[i]));

  if (errors->len > 0)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_FAULTY,
                 ngettext ("Nothing was upgraded: the items have %u error",
                           "Nothing was upgraded: the items have %u errors", errors->len),
                 errors->len);

  return errors->len == 0;
}

gboolean
solarus_upgrade (SolarusIniProject *project,
                 const char *folder,
                 ItemBuildReport *report,
                 ItemJob *job,
                 GError **error)
{
  g_autoptr (ItemFileSet) outputs = item_file_set_new ();
  g_autoptr (SolarusQuest) quest = NULL;

  g_return_val_if_fail (SOLARUS_IS_INI_PROJECT (project), FALSE);

  *report = (ItemBuildReport){ .diagnostics = item_diagnostics_new () };
  if (!open_quest (folder, &quest, job, error))
    return FALSE;
  if (quest == NULL && !check_empty (folder, error))
    return FALSE;
  if (!check_faultless (project, report->diagnostics, error))
    return FALSE;
  if (!generate (project, quest, outputs, report->diagnostics, job, error))
    return FALSE;

  report->n_files = item_file_set_get_size (outputs);

  return item_file_set_write (outputs, folder, &report->n_written, error);
}
