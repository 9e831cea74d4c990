/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-upgrade"

#include "config.h"

#include "games/solarus/upgrade/solarus-upgrade.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/solarus/ini/solarus-ini-private.h"
#include "games/solarus/relations/solarus-play.h"
#include "games/solarus/upgrade/solarus-upgrade-script.h"
#include "games/solarus/common/solarus-write.h"

/* What an upgrade wrote, in the format of sha256sum. */
#define MANIFEST ".itemsmith-upgrade"
#define CHECKSUM_LENGTH 64

/* What the official map converter turns "_random" into. */
#define RANDOM_ID "random"

typedef struct
{
  SolarusIniProject *project;
  SolarusRules *rules;
  ItemFileSet *outputs;
  GString *declarations;
  GPtrArray *notes;
} Upgrade;

static void
take_text (ItemFileSet *outputs, const char *path, char *text)
{
  item_file_set_take (outputs, path, g_bytes_new_take (text, strlen (text)));
}

static void
add_item (Upgrade *upgrade, const char *id, const char *description, char *script)
{
  g_autofree char *path = g_strdup_printf ("items/%s.lua", id);
  g_autofree char *declaration = solarus_write_declaration (id, description);

  take_text (upgrade->outputs, path, script);
  g_string_append_printf (upgrade->declarations, "%s\n", declaration);
}

static gboolean
check_id (const SolarusRule *rule, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (rule->id, "/", -1);

  for (guint i = 0; parts[i] != NULL; i++)
    if (parts[i][0] == '\0' || parts[i][0] == '.' || strchr (parts[i], '\\') != NULL)
      {
        g_set_error (error, ITEM_ERROR, ITEM_ERROR_OUTSIDE,
                     _ ("%s:%u: “%s” cannot name a script. Rename the item first."),
                     rule->record->path, rule->record->line, rule->id);
        return FALSE;
      }

  return TRUE;
}

#define NOTE(upgrade, rule, field, ...)                                                            \
  solarus_ini_report ((upgrade)->project, (upgrade)->notes, ITEM_SEVERITY_NOTE, (rule)->id, field, \
                      __VA_ARGS__)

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

static gboolean
generate (
  SolarusIniProject *project, ItemFileSet *outputs, GPtrArray *notes, ItemJob *job, GError **error)
{
  g_autoptr (SolarusRules) rules = solarus_ini_project_make_rules (project);
  g_autoptr (GString) declarations = g_string_new (NULL);
  Upgrade upgrade = { project, rules, outputs, declarations, notes };

  /* A key that 0.9 ignored is not carried over, which its warning explains. */
  solarus_ini_project_check_items (project, notes);

  for (guint i = 0; i < rules->items->len; i++)
    {
      const SolarusRule *rule = rules->items->pdata[i];

      if (!check_id (rule, error) || !item_job_advance (job, i, rules->items->len, error))
        return FALSE;

      add_item (&upgrade, rule->id, rule->record->title,
                solarus_upgrade_write_script (rules, rule));
      note_script (&upgrade, rule);
      note_keys (&upgrade, rule);
    }

  if (has_random_drops (&upgrade))
    add_random (&upgrade);

  take_text (outputs, SOLARUS_RESOURCE_LIST, g_strdup (declarations->str));
  add_manifest (outputs);

  return TRUE;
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

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS,
               _ ("%s is not empty. Upgrade into a new folder."), folder);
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
  return generate (SOLARUS_INI_PROJECT (project), outputs, notes, job, error) &&
         check_replaceable (folder, outputs, error);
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

  g_return_val_if_fail (SOLARUS_IS_INI_PROJECT (project), FALSE);

  *report = (ItemBuildReport){ .diagnostics = item_diagnostics_new () };
  if (!check_empty (folder, error) || !check_faultless (project, report->diagnostics, error) ||
      !generate (project, outputs, report->diagnostics, job, error))
    return FALSE;

  report->n_files = item_file_set_get_size (outputs);

  return item_file_set_write (outputs, folder, &report->n_written, error);
}
