/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-dump"

#include "config.h"

#include "games/botw/mods/botw-dump.h"

#include "games/botw/mods/botw-game.h"

/* Whether @path exists in the root @prefix. Unlike a path of ItemFiles, it may lead upwards. */
static gboolean
has_file (ItemFiles *files, const char *prefix, const char *path)
{
  g_autofree char *root = g_build_filename (item_files_get_root (files), prefix, NULL);
  g_autofree char *filename = g_canonicalize_filename (path, root);

  return g_file_test (filename, G_FILE_TEST_EXISTS);
}

/* The files in which Cemu, BCML and UKMM keep a mod's name. */
static gboolean
has_mod_description (ItemFiles *files, const char *prefix)
{
  static const char *const names[] = { BOTW_RULES_FILE, "info.json", "meta.yml" };
  const char *top = has_file (files, prefix, "../romfs") ? "../.." : "..";

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_build_filename (top, names[i], NULL);

      if (has_file (files, prefix, path) || has_file (files, "", names[i]))
        return TRUE;
    }

  return FALSE;
}

/* Retail has a pack for 88 of its 95 dealers: the others were for testing. */
static gboolean
has_most_dealers (ItemFiles *files, const char *prefix, const BotwShop *shop)
{
  g_autoptr (GHashTable) dealers = g_hash_table_new (g_str_hash, g_str_equal);
  guint n_present = 0;

  for (guint i = 0; i < shop->entries.values->len; i++)
    {
      const BotwValue *value = g_ptr_array_index (shop->entries.values, i);
      g_autofree char *pack = NULL;

      if (value->dealer == NULL || !g_hash_table_add (dealers, value->dealer))
        continue;

      pack = g_strconcat (BOTW_ACTOR_FOLDER "/", value->dealer, BOTW_ACTOR_SUFFIX, NULL);
      n_present += has_file (files, prefix, pack);
    }

  return n_present * 4 > g_hash_table_size (dealers) * 3;
}

gboolean
botw_is_dump (ItemFiles *files, const char *prefix, const BotwShop *shop)
{
  g_return_val_if_fail (ITEM_IS_FILES (files) && prefix != NULL && shop != NULL, FALSE);

  if (has_mod_description (files, prefix))
    return FALSE;

  /* A title that was dumped from a Wii U. The root of its DLC is content/0010. */
  if (has_file (files, prefix, "../code/app.xml") || has_file (files, "", "code/app.xml"))
    return TRUE;

  return has_file (files, prefix, "Actor/ActorInfo.product.sbyml") &&
         has_most_dealers (files, prefix, shop);
}
