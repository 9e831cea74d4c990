/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "benchmark/enlarge.h"

#include "formats/botw/yaz0.h"
#include "support/test-mods.h"

#define ICONS "res/items/icons/"
#define ORDER "res/items/item_icon.order"

static char *
replace (const char *text, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);

  return g_regex_replace (regex, text, -1, 0, replacement, 0, NULL);
}

/* Copies the file at @path to the same name with @suffix before its extension. */
static char *
copy_file (const char *folder, const char *path, const char *suffix)
{
  g_autofree char *replacement = g_strconcat (suffix, "\\1", NULL);
  g_autoptr (GBytes) contents = test_read (folder, path);
  char *copy = replace (path, "(\\.\\w+)$", replacement);

  test_write (folder, copy, contents);

  return copy;
}

static void
rewrite (const char *folder, const char *path, const char *pattern, const char *replacement)
{
  g_autofree char *before = test_read_text (folder, path);
  g_autofree char *after = replace (before, pattern, replacement);

  test_write_text (folder, path, after);
}

/* Repeats each match of @pattern, which has two groups, with each suffix between the two. */
static void
repeat (const char *folder, const char *path, const char *pattern, guint factor)
{
  g_autoptr (GString) replacement = g_string_new ("\\0");

  for (guint copy = 1; copy < factor; copy++)
    g_string_append_printf (replacement, "\\g<1>_x%u\\g<2>", copy);
  rewrite (folder, path, pattern, replacement->str);
}

/* TMs, berries and mail are copied as plain items. */
static void
enlarge_platinum (const char *path, guint factor)
{
  g_autoptr (ItemProject) project = test_open (path);
  const GPtrArray *records = item_project_get_records (project);
  g_auto (GStrv) icons =
    item_files_list (item_project_get_files (project), "res/items/icons", ITEM_LIST_FLAT);
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint copy = 1; copy < factor; copy++)
    {
      g_autofree char *suffix = g_strdup_printf ("_x%u", copy);
      g_autofree char *member = g_strconcat (suffix, "\\0", NULL);

      for (guint i = 0; i < records->len; i++)
        {
          const ItemRecord *record = records->pdata[i];
          g_autofree char *file = copy_file (path, record->path, suffix);

          g_string_append_printf (ids, "%s_X%u\n", record->id, copy);
          rewrite (path, file, "ITEM_USE_FUNC_(TM_HM|BERRY|MAIL)", "ITEM_USE_FUNC_NONE");
          rewrite (path, file, "_NC(GR|LR)\"", member);
        }

      for (guint i = 0; icons[i] != NULL; i++)
        if (g_regex_match_simple ("\\.(png|pal|NCGR|NCLR)$", icons[i], 0, 0))
          g_free (copy_file (path, icons[i], suffix));
    }

  test_replace (path, "generated/items.txt", "MAX_ITEMS", g_string_append (ids, "MAX_ITEMS")->str);
  repeat (path, ORDER, "^(\\w+)(\\.NC(?:GR|LR)\n)", factor);
  repeat (path, ICONS "meson.build", "^( +'\\w+)(\\.(?:png|pal|NCGR|NCLR)',\n)", factor);
}

static void
enlarge_botw (const char *path, guint factor)
{
  g_autoptr (BotwShop) shop = test_mod_read_shop (path);
  g_autoptr (GBytes) plain = NULL;
  g_autoptr (GBytes) stored = NULL;
  guint count = botw_table_get_n_pairs (&shop->entries);

  for (guint i = count; i < count * factor; i++)
    {
      BotwValue *value = botw_value_copy (shop->entries.values->pdata[i % count]);
      g_autofree char *dealer = g_strdup_printf ("%s_x%u", value->dealer, i / count);
      g_autofree char *item = g_strdup_printf ("%s_%u", value->item, i % count);

      botw_value_set_dealer (value, dealer);
      botw_value_set_item (value, item);
      botw_table_append (&shop->entries, botw_hash_menu (dealer, item), value);
    }

  botw_table_sort (&shop->entries);
  plain = botw_shop_encode (shop);
  stored = yaz0_compress (plain, 0);
  test_write (path, NULL, stored);
}

static void
enlarge_solarus (const char *path, guint factor)
{
  static const char *const folders[] = { "data/items", "data/maps" };
  g_autoptr (ItemFiles) files = item_files_new (path);

  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_auto (GStrv) paths = item_files_list (files, folders[i], ITEM_LIST_RECURSIVE);

      for (guint copy = 1; copy < factor; copy++)
        for (guint j = 0; paths[j] != NULL; j++)
          {
            g_autofree char *suffix = g_strdup_printf ("_x%u", copy);
            g_autofree char *variable = g_strconcat ("\\0", suffix, NULL);
            g_autofree char *file = copy_file (path, paths[j], suffix);

            rewrite (path, file, "savegame_variable[ =(]+\"\\w+", variable);
          }
    }

  repeat (path, "data/project_db.dat", "^((?:item|map){ id = \"[^\"]+)(\".*\n)", factor);
}

const Enlargement enlargements[N_ENLARGEMENTS] = {
  { "platinum", "platinum/project", enlarge_platinum, TRUE, "name" },
  { "botw", "botw/shop/wiiu/ShopGameDataInfo.sbyml", enlarge_botw, TRUE, NULL },
  { "solarus", "solarus/zsdx-1.6", enlarge_solarus, FALSE, "description" },
};
