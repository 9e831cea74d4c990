/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/test-layouts.h"

#include <glib/gstdio.h>

#define HIDDEN_PATH "include/data/field/hidden_items.h"
#define CONSTANTS_PATH "include/constants/items.h"

static void
move (const char *from_folder, const char *from, const char *to_folder, const char *to)
{
  g_autofree char *source = g_build_filename (from_folder, from, NULL);
  g_autofree char *target = g_build_filename (to_folder, to, NULL);
  g_autofree char *parent = g_path_get_dirname (target);

  g_assert_no_errno (g_mkdir_with_parents (parent, 0755));
  g_assert_no_errno (g_rename (source, target));
}

static void
replace_all (const char *folder, const char *path, const char *pattern, const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  g_autofree char *before = test_read_text (folder, path);
  g_autofree char *after =
    g_regex_replace (regex, before, -1, 0, replacement, G_REGEX_MATCH_DEFAULT, NULL);

  g_assert_cmpstr (after, !=, before);
  test_write_text (folder, path, after);
}

static void
go_back_to_early (const char *project, const char *attic)
{
  static const char *const flags[] = { "BEACH", "ORCHARD", "COVE" };

  g_free (test_cli (0, "build", project, "-o", attic, NULL));
  move (attic, "item_icon.narc", project, "res/prebuilt/itemtool/itemdata/item_icon.narc");
  move (project, "res/items/icons", attic, "icons");
  move (project, "res/items/item_icon.order", attic, "item_icon.order");
  move (project, "include/constants/gba", attic, "gba");
  move (project, "generated/vars_flags.txt", attic, "vars_flags.txt");

  replace_all (project, CONSTANTS_PATH, "#define (ITEM_USE_FUNC|BATTLE_POCKET_MASK)_.*\n", "");
  for (guint i = 0; i < G_N_ELEMENTS (flags); i++)
    {
      g_autofree char *pattern = g_strdup_printf ("FLAG_OBTAINED_HIDDEN_%s\\w+", flags[i]);
      g_autofree char *number = g_strdup_printf ("%u", i);

      replace_all (project, HIDDEN_PATH, pattern, number);
    }
}

char *
test_copy_layout (const char *name)
{
  g_autofree char *project = test_copy_sample ("platinum");
  g_autofree char *attic = test_folder_new ();
  g_autofree char *files =
    g_test_build_filename (G_TEST_DIST, "games", "platinum", "layouts", name, NULL);

  if (g_str_equal (name, "early"))
    {
      go_back_to_early (project, attic);
    }
  else
    {
      move (project, "res/items/icons", project, "res/graphics/item_icons");
      move (project, "res/items/item_icon.order", project,
            "res/graphics/item_icons/item_icon.order");
    }

  move (project, "res/items/data", attic, "data");
  move (project, "tools/dataproc", attic, "dataproc");
  test_copy_into (files, project);

  /* Under its own name, the linters would take it for our code. */
  move (project, "src/item.c.in", project, "src/item.c");

  return g_steal_pointer (&project);
}
