/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-new"

#include "config.h"

#include "games/botw/mods/botw-new.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/botw/sarc.h"
#include "games/botw/mods/botw-output.h"
#include "games/botw/mods/botw-rules.h"
#include "model/core/item-file-set.h"
#include "model/core/item-io.h"

BotwPlatform
botw_find_game_platform (const char *const *game_folders, GError **error)
{
  g_auto (GStrv) bases = NULL;

  g_return_val_if_fail (game_folders != NULL, BOTW_PLATFORM_UNKNOWN);

  bases = botw_layout_find_bases (NULL, game_folders, error);
  if (bases == NULL)
    return BOTW_PLATFORM_UNKNOWN;

  for (guint i = g_strv_length (bases); i-- > 0;)
    {
      g_autofree char *path = g_build_filename (bases[i], BOTW_PACK, NULL);
      g_autoptr (GBytes) bytes = NULL;
      g_autoptr (Sarc) pack = NULL;

      if (!g_file_test (path, G_FILE_TEST_EXISTS))
        continue;

      bytes = item_io_read (path, path, NULL, error);
      if (bytes == NULL)
        return BOTW_PLATFORM_UNKNOWN;

      pack = sarc_parse (bytes, error);
      if (pack != NULL)
        return botw_platform_from_order (sarc_get_order (pack));

      g_prefix_error (error, "%s: ", path);
      return BOTW_PLATFORM_UNKNOWN;
    }

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_NOT_A_PROJECT,
               _ ("The game’s folders have no %s. Add the folder of the game’s update."),
               BOTW_PACK);

  return BOTW_PLATFORM_UNKNOWN;
}

gboolean
botw_folder_is_unused (const char *folder)
{
  g_autoptr (GDir) dir = NULL;
  const char *name;

  g_return_val_if_fail (folder != NULL, FALSE);

  dir = g_dir_open (folder, 0, NULL);
  if (dir == NULL)
    return !g_file_test (folder, G_FILE_TEST_EXISTS);

  while ((name = g_dir_read_name (dir)) != NULL)
    if (name[0] != '.')
      return FALSE;

  return TRUE;
}

gboolean
botw_new_mod (const char *folder,
              BotwPlatform platform,
              const char *const *game_folders,
              GError **error)
{
  g_autoptr (ItemFileSet) files = item_file_set_new ();
  g_autofree char *root = NULL;
  char *rules;

  g_return_val_if_fail (folder != NULL && platform != BOTW_PLATFORM_UNKNOWN, FALSE);

  if (!botw_check_output (game_folders, folder, error))
    return FALSE;

  if (!botw_folder_is_unused (folder))
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS,
                   _ ("%s is not empty. A mod needs a folder of its own."), folder);
      return FALSE;
    }

  root = g_build_filename (folder, botw_platform_get_root (platform, FALSE), NULL);
  if (g_mkdir_with_parents (root, 0777) < 0)
    return item_io_fail (folder, error);

  rules = botw_rules_new (folder, platform);
  item_file_set_take (files, BOTW_RULES_FILE, g_bytes_new_take (rules, strlen (rules)));

  return item_file_set_write (files, folder, NULL, error);
}
