/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-locate"

#include "config.h"

#include "games/botw/botw-locate.h"

#include <string.h>

#include "games/botw/botw-project.h"
#include "games/botw/mods/botw-rules.h"
#include "games/botw/mods/botw-sizes.h"

static const char *const roots[] = {
  BOTW_WIIU_ROOT,
  (BOTW_SWITCH_ROOT),
  ("atmosphere/contents/" BOTW_SWITCH_ROOT),
  ("contents/" BOTW_SWITCH_ROOT),
  "romfs/",
  "",
};

static const char *const files[] = {
  BOTW_PACK, (BOTW_SHOP_MEMBER), "Bootup.pack", BOTW_SHOP_FILE, "ShopGameDataInfo.byml",
};

static const char *const extensions[] = { ".sbyml", ".byml", ".pack", BOTW_MOD_ARCHIVE_SUFFIX };

/* The entry of @folder that is @name in any case: mods are often made on Windows. */
static char *
match_name (const char *folder, const char *name)
{
  g_autofree char *exact = g_build_filename (folder, name, NULL);
  g_autoptr (GDir) dir = NULL;
  const char *entry;

  if (g_file_test (exact, G_FILE_TEST_EXISTS))
    return g_strdup (name);

  dir = g_dir_open (folder, 0, NULL);
  while (dir != NULL && (entry = g_dir_read_name (dir)) != NULL)
    if (g_ascii_strcasecmp (entry, name) == 0)
      return g_strdup (entry);

  return NULL;
}

/* @relative as the disk spells it, or NULL if it is no file. */
static char *
match_path (const char *folder, const char *relative)
{
  g_auto (GStrv) names = g_strsplit (relative, "/", -1);
  g_autofree char *path = g_strdup (folder);

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *parent = g_steal_pointer (&path);
      g_autofree char *name = match_name (parent, names[i]);

      if (name == NULL)
        return NULL;

      path = g_build_filename (parent, name, NULL);
      g_set_str (&names[i], name);
    }

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return NULL;

  return g_strjoinv ("/", names);
}

static char *
find_shop_file (const char *folder)
{
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (roots); j++)
      {
        g_autofree char *wanted = g_strconcat (roots[j], files[i], NULL);
        char *found = match_path (folder, wanted);

        if (found != NULL)
          return found;
      }

  return NULL;
}

/* The root for the base game's files that goes with the root @dlc, or NULL. */
static char *
dup_root_beside (const BotwRoot *dlc)
{
  gboolean is_switch = dlc->platform == BOTW_PLATFORM_SWITCH;
  g_autofree char *lower = g_ascii_strdown (dlc->prefix, -1);
  const char *start = strstr (lower, is_switch ? "01007ef00011f" : "aoc/");

  if (start == NULL)
    return NULL;

  return g_strdup_printf (
    "%.*s%s", (int) (start - lower), dlc->prefix,
    botw_platform_get_root (is_switch ? BOTW_PLATFORM_SWITCH : BOTW_PLATFORM_WIIU, FALSE));
}

/* The root in which a mod would have its Bootup.pack, or in which a dump has its newest. */
static char *
find_main_root (const char *folder)
{
  g_autoptr (GArray) found = botw_layout_find_roots (folder);
  const BotwRoot *first = found->len > 0 ? &g_array_index (found, BotwRoot, 0) : NULL;

  for (guint i = found->len; i-- > 0;)
    {
      const BotwRoot *root = &g_array_index (found, BotwRoot, i);
      g_autofree char *pack = g_build_filename (folder, root->prefix, BOTW_PACK, NULL);

      if (g_file_test (pack, G_FILE_TEST_EXISTS))
        return g_strdup (root->prefix);
    }

  if (first == NULL)
    return g_strdup (botw_platform_get_root (botw_rules_read_platform (folder), FALSE));

  return first->is_dlc ? dup_root_beside (first) : g_strdup (first->prefix);
}

char *
botw_locate_in_folder (const char *folder)
{
  g_autofree char *root = NULL;
  char *file;

  g_return_val_if_fail (folder != NULL, NULL);

  file = find_shop_file (folder);
  if (file != NULL)
    return file;

  root = find_main_root (folder);

  return root != NULL ? g_strconcat (root, BOTW_PACK, NULL) : NULL;
}

/* A copy such as "Bootup.pack.bak" counts too. */
static gboolean
has_known_extension (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  for (gsize i = 0; i < G_N_ELEMENTS (extensions); i++)
    if (strstr (lower, extensions[i]) != NULL)
      return TRUE;

  return FALSE;
}

/* Whether the file at @entry of @folder is one that the game would load from a mod there. */
static gboolean
is_in_mod (const char *folder, const char *entry)
{
  g_autofree char *table = g_build_filename (folder, BOTW_SIZE_TABLE, NULL);

  return g_str_equal (entry, BOTW_PACK) ||
         (g_str_equal (entry, BOTW_SHOP_MEMBER) && g_file_test (table, G_FILE_TEST_EXISTS));
}

static gboolean
locate_file (const char *path, char **root, char **entry)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *folder_name = g_path_get_basename (folder);
  g_autofree char *above = g_path_get_dirname (folder);
  g_autofree char *from_above = g_build_filename (folder_name, name, NULL);
  gboolean in_mod = is_in_mod (above, from_above);

  if (!has_known_extension (name))
    return FALSE;

  *root = g_strdup (in_mod ? above : folder);
  *entry = g_strdup (in_mod ? from_above : name);

  return TRUE;
}

gboolean
botw_locate (const char *path, char **root, char **entry)
{
  g_autofree char *file = NULL;

  g_return_val_if_fail (path != NULL, FALSE);

  if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return locate_file (path, root, entry);

  file = botw_locate_in_folder (path);
  if (file == NULL)
    return FALSE;

  *root = g_strdup (path);
  *entry = NULL;

  return TRUE;
}
