/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-layers"

#include "config.h"

#include "games/botw/botw-test.h"

#include <glib/gstdio.h>
#include <unistd.h>

#include "games/botw/shops/botw-sell.h"
#include "model/disk/item-draft.h"
#include "model/disk/item-save.h"
#include "support/test-mods.h"

#define OAT_CAKE "Npc_Baker_Item_OatCake"
#define ONLY_READ "Itemsmith never changes"

/* A mod that has nothing to do with shops. */
static char *
make_mod (const char *root)
{
  char *mod = test_folder_new ();
  g_autofree char *path = g_strconcat (root, "Model/Lamp.sbfres", NULL);

  test_write_text (mod, path, "A model");
  return mod;
}

static void
assert_has_file (const char *folder, const char *relative, gboolean expected)
{
  g_autofree char *path = g_build_filename (folder, relative, NULL);

  g_assert_cmpint (g_file_test (path, G_FILE_TEST_EXISTS), ==, expected);
}

static void
assert_printed (char *printed, const char *part)
{
  test_assert_contains (printed, part);
  g_free (printed);
}

static void
test_file_is_taken_when_edited (void)
{
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autofree char *before = test_fingerprint (game);
  g_autofree char *mod = make_mod (BOTW_WIIU_ROOT);
  g_autofree char *untouched = test_fingerprint (mod);
  g_autoptr (ItemProject) project = test_open_over (mod, game);
  g_autoptr (ItemEdit) edit = item_edit_new (project, NULL);

  g_assert_true (botw_project_has_game (BOTW_PROJECT (project)));
  g_assert_true (botw_test_set (edit, OAT_CAKE, BOTW_AREAS, "[[0, 0], [3, 3]]", NULL));
  test_save (edit);
  test_assert_value (mod, OAT_CAKE, BOTW_AREAS, "[[0,0],[3,3]]");
  test_assert_unchanged (game, before);

  /* Undoing the edit and saving takes the copy out again. */
  g_assert_true (item_project_save (project, NULL));
  test_assert_unchanged (mod, untouched);
}

static void
write_draft (const char *mod, const char *game)
{
  g_autoptr (ItemProject) project = test_open_over (mod, game);
  g_autoptr (ItemEdit) edit = item_edit_new (project, NULL);
  g_autoptr (ItemDraft) draft = item_draft_new (project);
  g_autoptr (GPtrArray) renames = g_ptr_array_new ();

  g_assert_true (botw_sell (edit, &(BotwSell){ "Npc_Baker", "Item_Fig" }, NULL));
  g_assert_true (
    item_draft_write (draft, project, item_edit_get_project (edit, NULL), renames, NULL));
}

/* The edits are to files that only the game has. */
static void
test_draft (void)
{
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autofree char *mod = make_mod (BOTW_WIIU_ROOT);
  g_autoptr (ItemProject) project = test_open_over (mod, game);
  g_autoptr (ItemDraft) draft = NULL;
  g_autoptr (ItemMerge) merge = NULL;
  g_autoptr (ItemEdit) edit = NULL;

  write_draft (mod, game);
  draft = item_draft_find (project);
  merge = item_draft_read (draft, project, NULL);
  g_assert_cmpuint (item_merge_get_conflicts (merge)->len, ==, 0);
  edit = item_merge_apply (merge, NULL, "Restore", NULL);
  test_save (edit);

  test_assert_value (mod, "Npc_Baker_Item_Fig", BOTW_AREAS, "[[8,6]]");
  assert_printed (test_cli (0, "shop", mod, NULL), "Item_Fig");
}

static void
test_mod_without_game (void)
{
  g_autofree char *mod = make_mod (BOTW_WIIU_ROOT);
  g_autoptr (ItemProject) project = test_open (mod);

  g_assert_cmpuint (item_project_get_records (project)->len, ==, 0);
  assert_printed (test_cli (1, "add", mod, "Npc_Baker_Item_Tea", NULL), "--game");
  assert_has_file (mod, TEST_MOD_PACK, FALSE);
}

static void
test_other_platform (void)
{
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autofree char *mod = make_mod (BOTW_SWITCH_ROOT);

  assert_printed (test_cli (1, "add", mod, "Npc_Baker_Item_Tea", "--game", game, NULL),
                  "different consoles");
}

static void
test_game_is_never_written (void)
{
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autofree char *before = test_fingerprint (game);
  g_autofree char *mod = test_copy_sample ("botw");
  g_autofree char *pack = g_build_filename (game, TEST_MOD_PACK, NULL);
  g_autofree char *out = g_build_filename (game, "content", "new", "out.sbyml", NULL);
  g_autofree char *top = g_build_filename (game, "out.sbyml", NULL);
  g_autofree char *table = g_build_filename (game, "out.csv", NULL);
  g_autofree char *text = botw_test_write_yaml ("{A: 1}");
  g_autoptr (ItemProject) project = test_open_over (game, game);
  const char *const calls[][6] = {
    { "set", game, OAT_CAKE, "Areas=[[0,0]]" },
    { "set", pack, OAT_CAKE, "Areas=[[0,0]]" },
    { "export", mod, "-o", table },
    { "build", mod, "-o", game },
    { "convert", text, top },
    { "merge", mod, mod, "-o", out },
    { "merge", mod, mod, "-o", pack },
    { "regenerate", "-o", out },
    { "regenerate", "-o", game },
    { "upgrade", mod, "-o", game },
    { "itemproc", "items.h", "data", "-o", game },
  };

  g_assert_false (item_project_can (project, ITEM_CAN_EDIT));
  g_assert_cmpuint (item_project_get_records (project)->len, >, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++)
    assert_printed (test_cli (1, calls[i][0], "--game", game, calls[i][1], calls[i][2], calls[i][3],
                              calls[i][4], NULL),
                    ONLY_READ);

  test_assert_unchanged (game, before);
  assert_has_file (game, "content/new", FALSE);
}

static void
test_link_into_game (void)
{
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autofree char *before = test_fingerprint (game);
  g_autofree char *mod = make_mod (BOTW_WIIU_ROOT);
  g_autofree char *link = g_build_filename (mod, "content", "Pack", NULL);
  g_autofree char *target = g_build_filename (game, "content", "Pack", NULL);

  g_assert_no_errno (symlink (target, link));
  assert_printed (test_cli (1, "set", mod, OAT_CAKE, "Areas=[[0,0]]", "--game", game, NULL),
                  ONLY_READ);
  test_assert_unchanged (game, before);
  g_assert_no_errno (g_unlink (link));
}

static void
test_unlisted_dump (void)
{
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autofree char *text = botw_test_write_yaml ("{Objs: []}");
  g_autofree char *unit =
    g_build_filename (game, "aoc/0010/Map/MainField/B-3/B-3_Static.smubin", NULL);
  g_autofree char *mod = test_copy_sample ("botw");
  g_autofree char *folder = g_build_filename (game, "content/GameData", NULL);
  g_autofree char *table = g_build_filename (game, "content/entries.csv", NULL);
  g_autofree char *before = NULL;

  test_write_text (game, "code/app.xml", "<app/>");
  before = test_fingerprint (game);
  assert_printed (test_cli (1, "set", game, OAT_CAKE, "Areas=[[0,0]]", NULL), ONLY_READ);
  assert_printed (test_cli (1, "convert", text, unit, NULL), ONLY_READ);
  assert_printed (test_cli (1, "build", mod, "-o", folder, NULL), ONLY_READ);
  assert_printed (test_cli (1, "export", mod, "-o", table, NULL), ONLY_READ);
  test_assert_unchanged (game, before);

  test_write_text (game, BOTW_RULES_FILE, "[Definition]\n");
  g_free (test_cli (0, "set", game, OAT_CAKE, "Areas=[[0,0]]", NULL));
}

static void
test_retail_dump (void)
{
  g_autofree char *game = test_copy_corpus ("botw/assembled/game-wiiu");
  g_autofree char *overlay = test_corpus_path ("botw/assembled/dump-overlay-wiiu");
  g_autofree char *mod = test_copy_corpus ("botw/mods/new-dealer");
  g_autoptr (ItemProject) dump = NULL;
  g_autoptr (ItemProject) project = NULL;

  if (game == NULL)
    return;

  test_copy_into (overlay, game);
  dump = test_open (game);
  g_assert_nonnull (item_project_get_read_only_reason (dump));

  project = test_open_over (mod, game);
  g_assert_true (item_project_can (project, ITEM_CAN_EDIT));
  g_assert_cmpuint (item_project_get_records (project)->len, ==, 708);
}

static void
test_archives (void)
{
  g_autofree char *folder = test_folder_new ();
  g_autofree char *bnp = g_build_filename (folder, "Shop.bnp", NULL);
  g_autofree char *zip = g_build_filename (folder, "Shop.ZIP", NULL);

  test_write_text (bnp, NULL, "7z");
  test_write_text (zip, NULL, "PK");
  assert_printed (test_cli (1, "list", bnp, NULL), "export it from there as a folder");
  assert_printed (test_cli (1, "list", zip, NULL), "Unpack it");
}

static void
assert_order (const char *path, BinaryOrder order)
{
  g_autoptr (BotwShop) shop = test_mod_read_shop (path);

  g_assert_cmpint (shop->order, ==, order);
}

static void
test_output_keeps_platform (void)
{
  g_autofree char *mod = test_copy_sample ("botw");
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autofree char *folder = test_folder_new ();
  g_autofree char *out = g_build_filename (folder, BOTW_SHOP_FILE, NULL);
  g_autofree char *text = g_build_filename (folder, "shop.yml", NULL);

  g_free (test_cli (0, "merge", mod, mod, "-o", out, "--platform", "switch", NULL));
  g_free (test_cli (0, "convert", out, text, NULL));
  g_free (test_cli (0, "convert", text, out, NULL));
  assert_order (out, BINARY_LITTLE_ENDIAN);
  g_free (test_cli (0, "merge", mod, mod, "-o", out, NULL));
  assert_order (out, BINARY_LITTLE_ENDIAN);
  g_free (test_cli (0, "regenerate", "--game", game, "-o", out, NULL));
  assert_order (out, BINARY_LITTLE_ENDIAN);

  g_free (test_cli (0, "convert", text, out, "--platform", "wiiu", NULL));
  assert_order (out, BINARY_BIG_ENDIAN);
  assert_printed (test_cli (1, "merge", mod, mod, "-o", mod, "--platform", "switch", NULL),
                  "other console");
}

static void
test_unrelated_output (void)
{
  g_autofree char *mod = test_copy_sample ("botw");
  g_autofree char *game = test_copy_sample ("botw-game");
  g_autofree char *other = botw_test_write_yaml ("{Recipes: []}");
  g_autofree char *folder = g_path_get_dirname (other);
  g_autofree char *text = g_build_filename (folder, "shop.yml", NULL);
  g_autofree char *before = NULL;

  g_free (test_cli (0, "merge", mod, mod, "-o", text, NULL));
  before = test_fingerprint (folder);
  assert_printed (test_cli (1, "merge", mod, mod, "-o", other, NULL), "holds other data");
  assert_printed (test_cli (1, "regenerate", "--game", game, "-o", other, NULL),
                  "holds other data");
  assert_printed (test_cli (1, "convert", text, other, NULL), "holds other data");
  assert_printed (test_cli (1, "convert", other, text, NULL), "holds other data");
  test_assert_unchanged (folder, before);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/botw/layers/taken-when-edited", test_file_is_taken_when_edited);
  g_test_add_func ("/botw/layers/draft", test_draft);
  g_test_add_func ("/botw/layers/without-game", test_mod_without_game);
  g_test_add_func ("/botw/layers/other-platform", test_other_platform);
  g_test_add_func ("/botw/layers/never-written", test_game_is_never_written);
  g_test_add_func ("/botw/layers/link-into-game", test_link_into_game);
  g_test_add_func ("/botw/layers/unlisted-dump", test_unlisted_dump);
  g_test_add_func ("/botw/layers/retail-dump", test_retail_dump);
  g_test_add_func ("/botw/layers/archives", test_archives);
  g_test_add_func ("/botw/layers/output-keeps-platform", test_output_keeps_platform);
  g_test_add_func ("/botw/layers/unrelated-output", test_unrelated_output);

  return g_test_run ();
}
