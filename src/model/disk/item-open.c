/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/disk/item-open.h"

#include <glib/gi18n.h>

#include "model/disk/item-transaction.h"

static ItemFiles *
open_files (GType type, const char *root, const char *const *game_folders, GError **error)
{
  const ItemProjectClass *klass = g_type_class_get (type);
  const char *const none[] = { NULL };
  g_auto (GStrv) bases = NULL;

  if (game_folders == NULL)
    return item_files_new (root);
  if (klass->find_bases == NULL)
    return item_files_new_over (root, game_folders, none);

  bases = klass->find_bases (root, game_folders, error);
  if (bases == NULL)
    return NULL;

  return item_files_new_over (root, game_folders, (const char *const *) bases);
}

static ItemProject *
open_located (GType type, ItemFiles *files, const char *entry, ItemJob *job, GError **error)
{
  const char *root = item_files_get_root (files);
  g_autofree char *path = g_build_filename (root, entry, NULL);
  gboolean is_game = !item_check_outside_game (item_files_get_game_folders (files), path, NULL);
  g_autofree char *notice = NULL;
  ItemProject *self;

  if (!is_game && !item_transaction_recover (root, entry, &notice, error))
    return NULL;

  self = item_project_load (type, files, entry, job, error);
  if (self == NULL)
    return NULL;

  if (is_game)
    item_project_set_read_only (
      self,
      _ (
        "This is the game’s own folder, which Itemsmith never changes. Make a mod to change the game."));

  item_project_set_open_notice (self, notice);

  return self;
}

static gboolean
is_archive (const char *path)
{
  static const char *const extensions[] = { ".zip", ".7z", ".rar", ".tar", ".tar.gz", ".tar.xz" };
  g_autofree char *lower = g_ascii_strdown (path, -1);

  for (gsize i = 0; i < G_N_ELEMENTS (extensions); i++)
    if (g_str_has_suffix (lower, extensions[i]))
      return g_file_test (path, G_FILE_TEST_IS_REGULAR);

  return FALSE;
}

ItemProject *
item_project_open (const GType *types,
                   gsize n_types,
                   const char *path,
                   const char *const *game_folders,
                   ItemJob *job,
                   GError **error)
{
  g_autofree char *absolute = NULL;
  g_autofree char *name = NULL;
  g_autoptr (GString) wanted = g_string_new (NULL);

  g_return_val_if_fail (path != NULL, NULL);

  absolute = g_canonicalize_filename (path, NULL);
  name = g_filename_display_name (path);

  if (!g_file_test (absolute, G_FILE_TEST_EXISTS))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                   _ ("%s: there is no such file or folder"), name);
      return NULL;
    }

  for (gsize i = 0; i < n_types; i++)
    {
      const ItemProjectClass *klass = g_type_class_get (types[i]);
      g_autofree char *root = NULL;
      g_autofree char *entry = NULL;

      if (klass->locate (absolute, &root, &entry))
        {
          g_autoptr (ItemFiles) files = open_files (types[i], root, game_folders, error);

          if (files == NULL)
            return NULL;

          return open_located (types[i], files, entry, job, error);
        }

      g_string_append_printf (wanted, "\n• %s", _ (klass->looks_for));
    }

  if (is_archive (absolute))
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_NOT_A_PROJECT,
                   _ ("%s is an archive. Unpack it, and open the folder that comes out."), name);
      return NULL;
    }

  /* Translators: the second %s is a bulleted list. */
  g_set_error (error, ITEM_ERROR, ITEM_ERROR_NOT_A_PROJECT,
               _ ("%s is not a project. Itemsmith looked for:%s"), name, wanted->str);

  return NULL;
}
