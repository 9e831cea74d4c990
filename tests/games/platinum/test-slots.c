/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "games/platinum/items/platinum-slots.h"
#include "support/test-projects.h"

#define ENUM "generated/items.txt"
#define CONSTANTS "include/constants/items.h"

static void
assert_builds (const char *folder)
{
  g_autofree char *out = test_folder_new ();

  g_free (test_cli (0, "build", folder, "-o", out, NULL));
}

static void
test_append_and_remove (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *id = test_cli (0, "add", folder, "moss_charm", "--like", "acorn_charm", NULL);

  g_assert_cmpstr (id, ==, "ITEM_MOSS_CHARM\n");
  test_assert_file_has (folder, ENUM, "ITEM_BRASS_KEY\nITEM_MOSS_CHARM\nMAX_ITEMS");
  test_assert_value (folder, "moss_charm", "name", "\"Moss Charm\"");
  assert_builds (folder);

  g_free (test_cli (0, "add", folder, "last", NULL));
  g_free (test_cli (0, "remove", folder, "moss_charm", NULL));
  test_assert_file_has (folder, ENUM, "ITEM_BRASS_KEY\nITEM_UNUSED_24\nITEM_LAST\nMAX_ITEMS");
  assert_builds (folder);
}

static void
test_unused_slot (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autoptr (ItemEdit) edit = test_edit (folder);
  g_autofree char *id =
    platinum_add_item (edit, &(PlatinumNewItem){ .id = "ITEM_MOSS", .slot = 12 }, NULL);

  test_save (edit);
  test_assert_file_has (folder, ENUM, "ITEM_AMBER_LUMP\nITEM_MOSS\nITEM_UNUSED_13\n");
  assert_builds (folder);
}

static void
test_ranges (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *before = NULL;
  g_autofree char *refusal = NULL;

  g_free (test_cli (0, "add", folder, "sea_mail", "--like", "kite_mail", NULL));
  test_assert_file_has (folder, ENUM, "ITEM_FERN_MAIL\nITEM_SEA_MAIL\n");
  test_assert_file_has (folder, CONSTANTS, "LAST_MAIL_IDX ITEM_SEA_MAIL");
  assert_builds (folder);

  before = test_fingerprint (folder);
  refusal = test_cli (1, "add", folder, "tm03", "--like", "tm01", NULL);
  test_assert_contains (refusal, "LAST_TMHM_IDX");
  test_assert_unchanged (folder, before);
}

static void
test_taken (void)
{
  static const char *const names[] = { "dew_tonic", "stray", "../up", "UNUSED_12" };
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *before = NULL;

  test_write_text (folder, "res/items/data/stray.json", "mine");
  before = test_fingerprint (folder);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    g_free (test_cli (1, "add", folder, names[i], NULL));
  test_assert_unchanged (folder, before);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/platinum/slots/append-and-remove", test_append_and_remove);
  g_test_add_func ("/platinum/slots/unused-slot", test_unused_slot);
  g_test_add_func ("/platinum/slots/ranges", test_ranges);
  g_test_add_func ("/platinum/slots/taken", test_taken);

  return g_test_run ();
}
