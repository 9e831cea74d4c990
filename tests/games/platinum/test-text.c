/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <stdio.h>

#include "games/platinum/text/platinum-text.h"
#include "support/test-projects.h"

static void
test_potion (void)
{
  static const guint widths[] = { 182, 201, 81 };
  g_autofree char *path = test_corpus_path ("platinum/project");
  g_autoptr (ItemProject) project = NULL;
  g_autoptr (PlatinumText) font = NULL;
  g_autoptr (PlatinumLayout) layout = NULL;
  g_autofree char *text = NULL;

  if (path == NULL)
    return;

  project = test_open (path);
  font = platinum_text_new (item_project_get_files (project));
  text = platinum_text_dup_field (item_project_lookup (project, "ITEM_POTION"), "description");
  layout = platinum_text_layout (font, text);
  g_assert_cmpmem (layout->widths->data, layout->widths->len * sizeof (guint), widths,
                   sizeof widths);
}

static void
test_wrap (void)
{
  const char *words = "Morning dew, bottled before sunrise by the keeper of the orchard well.";
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autoptr (ItemFiles) files = item_files_new (folder);
  g_autoptr (PlatinumText) font = platinum_text_new (files);
  g_autofree char *wrapped = platinum_text_wrap (font, words);
  g_autoptr (PlatinumLayout) layout = platinum_text_layout (font, wrapped);

  g_assert_cmpuint (layout->widths->len, >, 1);
  for (guint i = 0; i < layout->widths->len; i++)
    g_assert_cmpuint (g_array_index (layout->widths, guint, i), <=, PLATINUM_TEXT_WIDTH);
  g_assert_cmpstr (g_strdelimit (wrapped, "\n", ' '), ==, words);
}

static void
test_quotes (void)
{
  g_autofree char *curled = platinum_text_curl_quotes (0, "\"It's mine,\" I said.");

  g_assert_cmpstr (curled, ==, "“It’s mine,” I said.");
}

static void
test_without_font (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *widths = g_build_filename (folder, "res/fonts/font_system.json", NULL);

  g_assert_no_errno (remove (widths));
  test_set (folder, "ITEM_DEW_TONIC", "description", "Dew");
  test_assert_file_has (folder, "res/items/data/dew_tonic.json", "\"Dew\"");
  g_free (test_cli (0, "check", folder, NULL));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/platinum/text/potion", test_potion);
  g_test_add_func ("/platinum/text/wrap", test_wrap);
  g_test_add_func ("/platinum/text/quotes", test_quotes);
  g_test_add_func ("/platinum/text/without-font", test_without_font);

  return g_test_run ();
}
