/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-package"

#include "config.h"

#include "games/botw/botw-test.h"

#include <glib/gstdio.h>

#include "games/botw/mods/botw-sizes.h"
#include "support/test-mods.h"

#define TEA "Npc_Baker_Item_Tea"

typedef struct
{
  char *game;
  char *home;
  char *mod;
  char *out;
} Fixture;

/* @data is the BotwPlatform. */
static void
set_up (Fixture *f, gconstpointer data)
{
  f->game = test_mod_copy_game (GPOINTER_TO_UINT (data));
  f->home = test_folder_new ();
  f->mod = g_build_filename (f->home, "Tea; for #2", NULL);
  f->out = g_build_filename (f->home, "out", NULL);
  g_free (test_cli (0, "new", f->mod, "--game", f->game, NULL));
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_free (f->game);
  g_free (f->home);
  g_free (f->mod);
  g_free (f->out);
}

static void
assert_printed (char *printed, const char *part)
{
  test_assert_contains (printed, part);
  g_free (printed);
}

static void
assert_files (const char *folder, const char *const *expected)
{
  g_autoptr (ItemFiles) files = item_files_new (folder);
  g_auto (GStrv) paths = item_files_list (files, "", ITEM_LIST_RECURSIVE);

  g_assert_cmpstrv (paths, expected);
}

static void
test_from_new_to_package (Fixture *f, gconstpointer data)
{
  static const char *const wiiu[] = { "content/" BOTW_PACK, "content/" BOTW_SIZE_TABLE, "rules.txt",
                                      NULL };
  static const char *const nx[] = { "README.txt", "atmosphere/contents/" BOTW_SWITCH_ROOT BOTW_PACK,
                                    "atmosphere/contents/" BOTW_SWITCH_ROOT BOTW_SIZE_TABLE, NULL };
  BotwPlatform platform = GPOINTER_TO_UINT (data);
  g_autofree char *before = test_fingerprint (f->game);
  g_autoptr (BotwShop) shop = NULL;

  assert_files (f->mod, (const char *const[]){ BOTW_RULES_FILE, NULL });
  test_assert_file_has (f->mod, BOTW_RULES_FILE, "\nname = Tea  for  2\n");
  assert_printed (test_cli (1, "package", f->mod, "-o", f->out, "--game", f->game, NULL),
                  "nothing to package");

  g_free (test_cli (0, "add", f->mod, TEA, "--game", f->game, NULL));
  assert_printed (test_cli (0, "package", f->mod, "-o", f->out, "--game", f->game, NULL),
                  "Packaged 3 files");
  assert_files (f->out, platform == BOTW_PLATFORM_WIIU ? wiiu : nx);

  shop = test_mod_read_shop (f->out);
  g_assert_cmpint (shop->order, ==, botw_platform_get_order (platform));
  test_assert_value (f->out, TEA, BOTW_ITEM, "\"Item_Tea\"");
  test_assert_unchanged (f->game, before);
}

static void
test_new_needs_its_own_folder (Fixture *f, gconstpointer data)
{
  g_autofree char *inside = g_build_filename (f->game, "mod", NULL);

  assert_printed (test_cli (1, "new", f->mod, "--game", f->game, NULL), "not empty");
  assert_printed (test_cli (1, "new", inside, "--game", f->game, NULL), "never changes");
  assert_printed (test_cli (1, "new", f->out, "--game", f->home, NULL), "not a folder of the game");
  assert_printed (test_cli (2, "new", f->out, NULL), "--game");
  g_assert_false (g_file_test (f->out, G_FILE_TEST_EXISTS));
}

static void
test_package_again (Fixture *f, gconstpointer data)
{
  g_autofree char *lamp = g_build_filename (f->mod, "content/Model/Lamp.sbfres", NULL);

  test_write_text (f->mod, "content/Model/Lamp.sbfres", "A model");
  test_write_text (f->mod, "aoc/0010/Model/Jar.sbfres", "A model");
  test_write_text (f->mod, "logs/shop.aamp", "Changes");
  test_write_text (f->mod, BOTW_RULES_FILE,
                   "\xef\xbb\xbf[Definition]\r\ntitleIds = 00050000101c9400\r\nname = Mine\r\n");
  assert_printed (test_cli (0, "package", f->mod, "-o", f->out, NULL), "logs: warning");
  test_assert_file_has (f->out, BOTW_RULES_FILE, "Itemsmith\n[Definition]\r\n");

  g_assert_no_errno (g_remove (lamp));
  test_write_text (f->out, "preview.png", "A picture");
  g_free (test_cli (0, "package", f->mod, "-o", f->out, NULL));
  assert_files (f->out, (const char *const[]){ "aoc/0010/Model/Jar.sbfres", "preview.png",
                                               BOTW_RULES_FILE, NULL });
}

static void
test_package_replaces_nothing_else (Fixture *f, gconstpointer data)
{
  g_autofree char *inside = g_build_filename (f->mod, "content", "out", NULL);
  g_autofree char *in_game = g_build_filename (f->game, "out", NULL);
  g_autofree char *other = test_copy_sample ("botw");
  g_autofree char *before = NULL;

  g_free (test_cli (0, "add", f->mod, TEA, "--game", f->game, NULL));
  g_free (test_cli (0, "package", f->mod, "-o", f->out, NULL));
  before = test_fingerprint (f->home);

  assert_printed (test_cli (1, "package", f->mod, "-o", inside, NULL), "Choose a separate folder");
  assert_printed (test_cli (1, "package", f->mod, "-o", f->home, NULL), "Choose a separate folder");
  assert_printed (test_cli (1, "package", f->out, "-o", f->mod, NULL), "something other");
  assert_printed (test_cli (1, "package", other, "-o", f->out, NULL), "something other");
  assert_printed (test_cli (1, "package", f->mod, "-o", in_game, "--game", f->game, NULL),
                  "never changes");
  assert_printed (test_cli (1, "package", f->game, "-o", in_game, NULL), "never changes");
  test_assert_unchanged (f->home, before);
}

static void
test_errors_stop_packaging (Fixture *f, gconstpointer data)
{
  test_write_text (f->mod, "content/Actor/Pack/Npc_Baker.sbactorpack", "Yaz0, cut short");
  assert_printed (test_cli (1, "package", f->mod, "-o", f->out, "--game", f->game, NULL),
                  "Nothing was packaged");
  g_assert_false (g_file_test (f->out, G_FILE_TEST_EXISTS));

  g_free (test_cli (0, "ignore", f->mod, "unreadable-actor", "--game", f->game, NULL));
  g_free (test_cli (0, "package", f->mod, "-o", f->out, "--game", f->game, NULL));
}

static void
test_package_has_a_size_table (void)
{
  g_autofree char *game = test_corpus_path ("botw/assembled/dump-overlay-wiiu");
  g_autofree char *mod = test_copy_corpus ("botw/mods/grown-map");
  g_autofree char *out = test_folder_new ();
  g_autofree char *before = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (Rstb) table = NULL;

  if (game == NULL)
    return;

  before = test_fingerprint (mod);
  g_free (test_cli (0, "package", mod, "-o", out, "--game", game, NULL));
  bytes = test_mod_read_part (out, "content/" BOTW_SIZE_TABLE);
  table = rstb_parse (bytes, NULL);
  g_assert_cmpuint (rstb_get (table, "Aoc/0010/Map/MainField/D-3/D-3_Dynamic.mubin"), ==, 207392);
  test_assert_file_has (out, BOTW_RULES_FILE, "name = grown-map\n");
  test_assert_unchanged (mod, before);
}

int
main (int argc, char **argv)
{
  gconstpointer wiiu = GUINT_TO_POINTER (BOTW_PLATFORM_WIIU);
  gconstpointer nx = GUINT_TO_POINTER (BOTW_PLATFORM_SWITCH);

  test_init (&argc, &argv);

  g_test_add ("/botw/package/wiiu", Fixture, wiiu, set_up, test_from_new_to_package, tear_down);
  g_test_add ("/botw/package/switch", Fixture, nx, set_up, test_from_new_to_package, tear_down);
  g_test_add ("/botw/package/new-folder", Fixture, wiiu, set_up, test_new_needs_its_own_folder,
              tear_down);
  g_test_add ("/botw/package/again", Fixture, wiiu, set_up, test_package_again, tear_down);
  g_test_add ("/botw/package/nothing-else", Fixture, wiiu, set_up,
              test_package_replaces_nothing_else, tear_down);
  g_test_add ("/botw/package/errors", Fixture, wiiu, set_up, test_errors_stop_packaging, tear_down);
  g_test_add_func ("/botw/package/size-table", test_package_has_a_size_table);

  return g_test_run ();
}
