/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-package"

#include "config.h"

#include "games/botw/mods/botw-package.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "games/botw/mods/botw-new.h"
#include "games/botw/mods/botw-output.h"
#include "games/botw/mods/botw-rules.h"
#include "games/botw/mods/botw-sizes-check.h"
#include "model/core/item-check.h"
#include "model/core/item-io.h"
#include "model/core/item-staging.h"

#define ATMOSPHERE_FOLDER "atmosphere/contents/"
#define SWITCH_README "README.txt"

typedef struct
{
  ItemFiles *files;
  const char *folder;
  BotwPlatform platform;
  /* The file whose first line, @mark, shows that a folder is a package of this mod. */
  const char *marked_file;
  char *mark;
  /* The files that saving would write. */
  ItemFileSet *assembled;
  /* From each path in the package to the mod's path that it is a copy of. */
  GHashTable *sources;
} Package;

static void
package_clear (Package *self)
{
  g_free (self->mark);
  g_clear_pointer (&self->assembled, item_file_set_free);
  g_clear_pointer (&self->sources, g_hash_table_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Package, package_clear)

static gboolean
is_earlier_package (const Package *self)
{
  g_autofree char *path = g_build_filename (self->folder, self->marked_file, NULL);
  g_autoptr (GBytes) text = item_io_read (path, path, NULL, NULL);

  return text != NULL && g_str_has_prefix (g_bytes_get_data (text, NULL), self->mark);
}

static gboolean
check_folder (const Package *self, GError **error)
{
  const char *const mod[] = { item_files_get_root (self->files), NULL };
  const char *const package[] = { self->folder, NULL };

  if (!botw_check_output (item_files_get_game_folders (self->files), self->folder, error))
    return FALSE;

  if (!item_check_outside_game (mod, self->folder, NULL) ||
      !item_check_outside_game (package, mod[0], NULL))
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS,
                   _ ("%s overlaps the mod’s folder. Choose a separate folder for the package."),
                   self->folder);
      return FALSE;
    }

  if (!botw_folder_is_unused (self->folder) && !is_earlier_package (self))
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS,
                   _ ("%s holds something other than a package of this mod. Choose a new or an "
                      "empty folder."),
                   self->folder);
      return FALSE;
    }

  return TRUE;
}

/* Whether a finding stops packaging. Any error does, except about the size table, since the package
 * gets a new one. */
static gboolean
stops_packaging (const ItemDiagnostic *finding)
{
  return finding->severity == ITEM_SEVERITY_ERROR && finding->rule != &botw_rule_size_too_low;
}

/* Keeps the errors that stop packaging if there are any, and else the findings that still apply to
 * the package. */
static gboolean
check_mod (ItemProject *project, GPtrArray *diagnostics, ItemJob *job, GError **error)
{
  g_autoptr (GPtrArray) findings = item_project_check (project, job);

  for (guint i = 0; i < findings->len; i++)
    if (stops_packaging (findings->pdata[i]))
      g_ptr_array_add (diagnostics, g_object_ref (findings->pdata[i]));

  if (diagnostics->len > 0)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_FAULTY,
                   ngettext ("Nothing was packaged: the mod has %u error",
                             "Nothing was packaged: the mod has %u errors", diagnostics->len),
                   diagnostics->len);
      return FALSE;
    }

  for (guint i = 0; i < findings->len; i++)
    {
      ItemDiagnostic *finding = findings->pdata[i];
      gboolean is_on_entry = finding->id != NULL;

      if (finding->rule != &botw_rule_size_too_low &&
          (finding->severity > ITEM_SEVERITY_NOTE || !is_on_entry))
        g_ptr_array_add (diagnostics, g_object_ref (finding));
    }

  return TRUE;
}

/* Where the files of @root go. The Switch's DLC has two title ids, and the mod's choice holds. */
static char *
dup_target_root (const Package *self, const BotwRoot *root)
{
  g_autofree char *upper = g_ascii_strup (root->prefix, -1);
  const char *target = botw_platform_get_root (self->platform, root->is_dlc);

  if (self->platform == BOTW_PLATFORM_WIIU)
    return g_strdup (target);

  if (strstr (upper, "01007EF00011F002") != NULL)
    target = "01007EF00011F002/romfs/";

  return g_strconcat (ATMOSPHERE_FOLDER, target, NULL);
}

/* The path in the package for the mod's @path, or NULL if players have no use for it. */
static char *
dup_target (const Package *self, const GArray *roots, const char *path)
{
  const BotwRoot *root = botw_layout_get_file_root (roots, path);

  if (root != NULL)
    {
      g_autofree char *target = dup_target_root (self, root);

      return g_strconcat (target, path + strlen (root->prefix), NULL);
    }

  /* Cemu's patches to the game's code. */
  if (self->platform == BOTW_PLATFORM_WIIU && strchr (path, '/') == NULL &&
      (g_str_has_suffix (path, ".asm") || g_str_equal (path, "patches.txt")))
    return g_strdup (path);

  return NULL;
}

/* Adds the @paths that belong in the package, and names the folders that are left out. */
static const char *
explain_left_out (const char *folder)
{
  if (g_str_equal (folder, "logs"))
    return _ ("The changes that BCML keeps in this folder are not in the package. To have them, "
              "export the mod from BCML or UKMM, and package that.");

  return _ ("This folder is not in the package, since the game does not load it");
}

static void
add_sources (Package *self, const GArray *roots, char **paths, GPtrArray *notes)
{
  g_autofree char *last_left_out = NULL;

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *top = g_strndup (paths[i], strcspn (paths[i], "/"));
      char *target;

      /* Saving would delete it. */
      if (item_file_set_contains (self->assembled, paths[i]) &&
          item_file_set_get (self->assembled, paths[i]) == NULL)
        continue;

      target = dup_target (self, roots, paths[i]);
      if (target != NULL)
        g_hash_table_insert (self->sources, target, g_strdup (paths[i]));
      else if (!g_str_equal (top, paths[i]) && g_set_str (&last_left_out, top))
        item_diagnostics_add (notes, NULL, ITEM_SEVERITY_WARNING, top, (TextPosition){ 0 }, "%s",
                              explain_left_out (top));
    }
}

static GBytes *
make_marked_file (const Package *self)
{
  const char *root = item_files_get_root (self->files);
  g_autoptr (GBytes) own = item_files_peek (self->files, BOTW_RULES_FILE, NULL);
  g_autoptr (GString) text = g_string_new (self->mark);

  if (self->platform == BOTW_PLATFORM_SWITCH)
    g_string_append (text, "\nCopy the folder \"atmosphere\" to the top of the SD card.\n");
  else if (own == NULL || botw_rules_read_platform (root) != BOTW_PLATFORM_WIIU)
    {
      g_autofree char *rules = botw_rules_new (root, self->platform);

      g_string_append (text, rules);
    }
  else
    {
      g_string_append (text, text_skip_bom (g_bytes_get_data (own, NULL)));
    }

  return g_string_free_to_bytes (g_steal_pointer (&text));
}

static gboolean
write_files (const Package *self, ItemBuildReport *report, ItemJob *job, GError **error)
{
  g_autoptr (ItemStaging) staging = item_staging_new (self->folder);
  g_auto (GStrv) targets = item_paths_sorted (self->sources);
  g_autoptr (GBytes) marked = make_marked_file (self);
  guint count = g_hash_table_size (self->sources);

  item_staging_add (staging, self->marked_file, marked);
  for (guint i = 0; i < count; i++)
    {
      const char *path = g_hash_table_lookup (self->sources, targets[i]);
      g_autofree char *filename = g_build_filename (self->folder, targets[i], NULL);
      g_autoptr (GBytes) contents = item_bytes_ref (item_file_set_get (self->assembled, path));

      if (!item_job_advance (job, i, count, error))
        return FALSE;
      if (!item_check_outside_game (item_files_get_game_folders (self->files), filename, error))
        return FALSE;

      if (contents == NULL)
        contents = item_files_peek (self->files, path, error);
      if (contents == NULL)
        return FALSE;

      item_staging_add (staging, targets[i], contents);
    }

  report->n_files = count + 1;

  return item_staging_commit (staging, &report->n_written, error);
}

/* Removes files of an earlier package that the mod no longer has, since they would still change the
 * game. */
static gboolean
remove_stale_files (const Package *self, GError **error)
{
  g_autoptr (ItemFiles) package = item_files_new (self->folder);
  g_autoptr (GArray) roots = botw_layout_find_roots (self->folder);
  g_auto (GStrv) paths = item_files_list (package, "", ITEM_LIST_RECURSIVE);

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *target = dup_target (self, roots, paths[i]);
      g_autofree char *filename = g_build_filename (self->folder, paths[i], NULL);

      if (g_strcmp0 (target, paths[i]) == 0 && !g_hash_table_contains (self->sources, target) &&
          g_unlink (filename) < 0)
        return item_io_fail (filename, error);
    }

  return TRUE;
}

static gboolean
list_sources (Package *self, BotwProject *project, GPtrArray *notes, GError **error)
{
  g_autoptr (GArray) roots = botw_layout_find_mod_roots (item_files_get_root (self->files),
                                                         botw_project_get_mod_root (project));
  g_auto (GStrv) present = item_files_list (self->files, "", ITEM_LIST_RECURSIVE);
  g_auto (GStrv) assembled = NULL;

  if (!ITEM_PROJECT_GET_CLASS (project)->assemble (ITEM_PROJECT (project), self->assembled, error))
    return FALSE;

  assembled = item_file_set_list (self->assembled);
  add_sources (self, roots, present, notes);
  add_sources (self, roots, assembled, notes);
  if (g_hash_table_size (self->sources) > 0)
    return TRUE;

  g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                       _ ("The mod changes nothing yet, so there is nothing to package"));

  return FALSE;
}

static void
package_init (Package *self, BotwProject *project)
{
  g_autofree char *name = NULL;

  self->files = item_project_get_files (ITEM_PROJECT (project));
  self->platform = botw_platform_from_order (botw_project_get_shop (project)->order);
  self->marked_file = self->platform == BOTW_PLATFORM_WIIU ? BOTW_RULES_FILE : SWITCH_README;
  name = botw_rules_dup_name (item_files_get_root (self->files));
  self->mark = g_strdup_printf ("# A package of the mod %s, made by Itemsmith\n", name);
  self->assembled = item_file_set_new ();
  self->sources = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

char *
botw_package_dup_folder (BotwProject *project, const char *chosen)
{
  g_auto (Package) self = { .folder = chosen };
  g_autofree char *name = NULL;

  g_return_val_if_fail (BOTW_IS_PROJECT (project) && chosen != NULL, NULL);

  package_init (&self, project);
  if (botw_folder_is_unused (chosen) || is_earlier_package (&self))
    return g_strdup (chosen);

  name = botw_rules_dup_name (item_files_get_root (self.files));

  return g_strdup_printf ("%s/%s (%s)", chosen, name,
                          self.platform == BOTW_PLATFORM_WIIU ? "Cemu" : "Switch");
}

gboolean
botw_package (
  BotwProject *project, const char *folder, ItemBuildReport *report, ItemJob *job, GError **error)
{
  g_auto (Package) self = { .folder = folder };

  g_return_val_if_fail (BOTW_IS_PROJECT (project) && folder != NULL && report != NULL, FALSE);

  *report = (ItemBuildReport){ .diagnostics = item_diagnostics_new () };
  if (!item_project_check_writable (ITEM_PROJECT (project), error))
    return FALSE;

  if (botw_project_get_mod_root (project) == NULL ||
      item_project_get_entry (ITEM_PROJECT (project)) != NULL)
    {
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                           _ ("Only a mod folder can be packaged, not a single file"));
      return FALSE;
    }

  package_init (&self, project);
  if (!check_folder (&self, error))
    return FALSE;
  if (!check_mod (ITEM_PROJECT (project), report->diagnostics, job, error))
    return FALSE;
  if (!list_sources (&self, project, report->diagnostics, error))
    return FALSE;
  if (!write_files (&self, report, job, error))
    return FALSE;

  return remove_stale_files (&self, error);
}
