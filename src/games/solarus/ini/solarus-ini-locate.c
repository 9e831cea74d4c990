/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Recognizes the two forms of ini items. Solarus 0.9 has a group "[ID]" for each item in items.dat.
 * The earlier form, which the engine's blog described in 2010, has groups "[item.ID]" in quest.dat.
 */

#define G_LOG_DOMAIN "solarus-ini-locate"

#include "config.h"

#include "games/solarus/ini/solarus-ini-project-private.h"

#include <string.h>

#include "games/solarus/common/solarus-names.h"

static gboolean
has_blog_prefix (const IniGroup *group)
{
  return g_ascii_strncasecmp (group->name, SOLARUS_INI_BLOG_PREFIX,
                              strlen (SOLARUS_INI_BLOG_PREFIX)) == 0;
}

gboolean
solarus_ini_has_item_key (const IniGroup *group)
{
  for (guint i = 0; i < group->entries->len; i++)
    {
      const ItemField *field =
        solarus_ini_find_field (g_array_index (group->entries, IniEntry, i).key);

      /* The key "name" proves nothing, since any ini file may have it. */
      if (field != NULL && field != &solarus_ini_fields[SOLARUS_INI_NAME])
        return TRUE;
    }

  return FALSE;
}

static gboolean
is_named (const char *path, const char *name)
{
  g_autofree char *basename = g_path_get_basename (path);

  return g_str_equal (basename, name);
}

gboolean
solarus_ini_is_blog (const IniFile *file, const char *path)
{
  guint n_prefixed = 0;
  guint n_bare = 0;

  for (guint i = 0; i < file->groups->len; i++)
    {
      if (has_blog_prefix (file->groups->pdata[i]))
        n_prefixed++;
      else if (solarus_ini_has_item_key (file->groups->pdata[i]))
        n_bare++;
    }

  return n_prefixed > n_bare || is_named (path, SOLARUS_INI_QUEST_FILE);
}

static gboolean
holds_items (ItemFiles *files, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IniFile) file = item_files_parse (files, path, &solarus_ini_parser, &error);

  /* An items.dat that cannot be read is accepted, so that loading can say what is wrong with it. */
  if (file == NULL)
    return is_named (path, SOLARUS_INI_ITEM_FILE) &&
           !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);

  /* The items' sprite is called items.dat too. It has only stray lines, outside any group, whereas
   * the file of a quest without items is empty. */
  if (is_named (path, SOLARUS_INI_ITEM_FILE))
    return file->groups->len > 0 || file->strays->len == 0;

  for (guint i = 0; i < file->groups->len; i++)
    if (has_blog_prefix (file->groups->pdata[i]) ||
        solarus_ini_has_item_key (file->groups->pdata[i]))
      return TRUE;

  return FALSE;
}

/* Today's quests have a quest.dat too, but theirs is Lua and has no group "[info]". */
static gboolean
is_ini_quest_file (ItemFiles *files, const char *path)
{
  g_autoptr (IniFile) file = item_files_parse (files, path, &solarus_ini_parser, NULL);

  return file != NULL && ini_file_lookup (file, "info") != NULL;
}

/* @folder is "" or "data/". Sets @entry if quest.dat is the file to open, for want of items.dat. */
static gboolean
locate_in_folder (ItemFiles *files, const char *folder, char **entry)
{
  g_autofree char *items = g_strconcat (folder, SOLARUS_INI_ITEM_FILE, NULL);
  g_autofree char *quest = g_strconcat (folder, SOLARUS_INI_QUEST_FILE, NULL);

  if (holds_items (files, items))
    return TRUE;
  if (!holds_items (files, quest) && !is_ini_quest_file (files, quest))
    return FALSE;

  *entry = g_steal_pointer (&quest);
  return TRUE;
}

static gboolean
is_whole_quest (ItemFiles *files)
{
  return is_ini_quest_file (files, SOLARUS_INI_QUEST_FILE) &&
         holds_items (files, SOLARUS_INI_ITEM_FILE) &&
         item_files_exists (files, SOLARUS_RESOURCE_LIST);
}

/* Sets @entry if the file @name opens on its own. */
static gboolean
locate_file (ItemFiles *files, const char *name, char **entry)
{
  gboolean has_items = holds_items (files, name);
  gboolean is_quest_file = g_str_equal (name, SOLARUS_INI_QUEST_FILE);
  /* A quest.dat with items of its own is in the blog's form. */
  gboolean belongs_to_quest = g_str_equal (name, SOLARUS_INI_ITEM_FILE) ||
                              g_str_equal (name, SOLARUS_RESOURCE_LIST) ||
                              (is_quest_file && !has_items);

  /* A file of a quest opens the quest, or else a rename would leave its maps behind. */
  if (belongs_to_quest && is_whole_quest (files))
    return TRUE;

  if (!has_items && !(is_quest_file && is_ini_quest_file (files, name)))
    return FALSE;

  *entry = g_strdup (name);
  return TRUE;
}

gboolean
solarus_ini_locate (const char *path, char **root, char **entry)
{
  gboolean is_folder = g_file_test (path, G_FILE_TEST_IS_DIR);
  g_autofree char *folder = is_folder ? g_strdup (path) : g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (ItemFiles) files = item_files_new (folder);
  gboolean found;

  *entry = NULL;
  if (is_folder)
    found = locate_in_folder (files, "data/", entry) || locate_in_folder (files, "", entry);
  else
    found = locate_file (files, name, entry);
  if (!found)
    return FALSE;

  *root = g_steal_pointer (&folder);
  return TRUE;
}
