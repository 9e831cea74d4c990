/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-output"

#include "config.h"

#include "games/botw/mods/botw-output.h"

#include "games/botw/botw-locate.h"
#include "games/botw/botw-project.h"

static gboolean
is_dump (const char *folder)
{
  g_autofree char *file = botw_locate_in_folder (folder);
  g_autoptr (ItemFiles) files = item_files_new (folder);
  g_autoptr (ItemProject) project = NULL;

  if (file == NULL)
    return FALSE;

  project = item_project_load (BOTW_TYPE_PROJECT, files, NULL, NULL, NULL);

  return project != NULL && item_project_get_read_only_reason (project) != NULL;
}

/* Fails if @folder is a dump and has @filename in one of its roots. */
static gboolean
check_folder (const char *folder, const char *filename, GError **error)
{
  const char *const folders[] = { folder, NULL };
  g_auto (GStrv) roots = botw_layout_find_bases (NULL, folders, NULL);

  if (roots == NULL || item_check_outside_game ((const char *const *) roots, filename, NULL))
    return TRUE;

  return !is_dump (folder) || item_check_outside_game (folders, filename, error);
}

gboolean
botw_check_output (const char *const *game_folders, const char *filename, GError **error)
{
  g_autoptr (GFile) folder = NULL;

  g_return_val_if_fail (filename != NULL, FALSE);

  if (!item_check_outside_game (game_folders, filename, error))
    return FALSE;

  folder = g_file_new_for_path (filename);
  while (folder != NULL)
    {
      g_autoptr (GFile) inner = g_steal_pointer (&folder);

      if (!check_folder (g_file_peek_path (inner), filename, error))
        return FALSE;

      folder = g_file_get_parent (inner);
    }

  return TRUE;
}
