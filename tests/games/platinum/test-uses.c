/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games/games.h"
#include "games/platinum/uses/platinum-uses.h"
#include "model/core/item-edit.h"
#include "model/core/item-scan.h"
#include "support/test-projects.h"

#define LIGHTHOUSE "res/field/scripts/scripts_lighthouse.s"
#define MAREN "res/trainers/data/sailor_maren.json"

/* A line for each use of @id, or of any item if that is NULL. */
static char *
describe (const GPtrArray *uses, const char *id)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < uses->len; i++)
    {
      const ItemUse *use = g_ptr_array_index (uses, i);

      if (id != NULL && !g_str_equal (use->id, id))
        continue;

      g_string_append_printf (text, "%s:%u %s: %s", strrchr (use->path, '/') + 1, use->line,
                              use->kind->key, use->summary);
      for (guint j = 0; use->details != NULL && j < use->details->len; j++)
        {
          const ItemUseDetail *detail = &g_array_index (use->details, ItemUseDetail, j);

          if (detail->field != NULL)
            g_string_append_printf (text, " %s=%d", detail->key,
                                    (int) g_variant_get_int64 (detail->value));
        }
      g_string_append_c (text, '\n');
    }

  return g_string_free_and_steal (text);
}

static void
assert_uses (const char *root, const char *id, const char *expected)
{
  g_autoptr (ItemProject) project = games_open (root, NULL, NULL, NULL);
  g_autoptr (GPtrArray) uses = test_find_uses (project);
  g_autofree char *actual = describe (uses, id);

  g_assert_cmpstr (actual, ==, expected);
}

static void
test_kinds (void)
{
  g_autofree char *root = test_copy_sample ("platinum");

  test_write_text (root, "res/npc_trades/pip_puddlet.json", "{\"heldItem\":\"ITEM_WILLOW_ROD\"}");
  test_write_text (root, "include/data/pickup.h",
                   "static const u16 sRareFinds[] = { ITEM_WILLOW_ROD };");

  assert_uses (root, "ITEM_DEW_TONIC",
               "hidden_items.h:10 hidden: Orchard quantity=3 range=2\n"
               "mart_items.h:6 shop: Every Poké Mart tier=1\n"
               "scripts_lighthouse.s:4 gift: Lighthouse Keeper Welcome quantity=2\n"
               "scripts_visible_items.s:4 ball: Cliff Path quantity=1\n"
               "sailor_maren.json:4 trainer: Sailor Maren, for use in battle\n"
               "orchard.c:10 code: return item == ITEM_AMBER_LUMP || item == ITEM_DEW_TONIC;\n");
  assert_uses (root, "ITEM_TIDE_STONE",
               "hidden_items.h:11 hidden: Cove quantity=1 range=0\n"
               "mart_items.h:14 shop: Harbor Mart\n"
               "data.json:4 wild: Puddlet, rarely\n"
               "data.json:9 evolution: Puddlet into Lagoone\n");
  assert_uses (root, "ITEM_BRASS_KEY",
               "scripts_lighthouse.s:7 gift: Lighthouse Keeper Welcome quantity=1\n"
               "scripts_lighthouse.s:12 script: Lighthouse Lamp Room Door\n");
  assert_uses (root, "ITEM_ACORN_CHARM",
               "mart_items.h:23 code: // ITEM_ACORN_CHARM,\n"
               "sailor_maren.json:15 trainer: Sailor Maren, held by Cinderowl\n");
  assert_uses (root, "ITEM_WILLOW_ROD",
               "pickup.h:1 pickup: Rare Finds, slot 1\npip_puddlet.json:1 trade: Pip Puddlet\n");
}

static void
test_odd_files (void)
{
  g_autofree char *root = test_copy_sample ("platinum");
  g_autoptr (GBytes) binary = g_bytes_new_static ("\0 ITEM_WILLOW_ROD ", 18);

  test_write (root, "src/blob.o", binary);
  test_write_text (root, "src/empty.c", "");
  test_write_text (
    root, "src/words.c",
    "\xef\xbb\xbfITEM_WILLOW_ROD+ITEM_WILLOW_ROD\r\nGBA_ITEM_WILLOW_ROD ITEM_WILLOW_ROD2\r\n\xff ITEM_WILLOW_ROD");
  test_write_text (root, "res/trainers/data/a.json",
                   "{\"party\":[{\"item\":\"ITEM_WILLOW_ROD\",\"species\":\"SPECIES_EEL\"},");
  test_write_text (root, "res/field/scripts/b.s", "Pier:\n/*\n AddItem ITEM_WILLOW_ROD, 1\n*/\n");

  assert_uses (root, "ITEM_WILLOW_ROD",
               "b.s:3 code: AddItem ITEM_WILLOW_ROD, 1\n"
               "a.json:1 trainer: A, held by Eel\n"
               "words.c:1 code: ITEM_WILLOW_ROD+ITEM_WILLOW_ROD\n"
               "words.c:3 code: \xef\xbf\xbd ITEM_WILLOW_ROD\n");
}

static ItemUse *
find_use (const GPtrArray *uses, const char *id, const char *kind)
{
  for (guint i = 0; i < uses->len; i++)
    {
      ItemUse *use = g_ptr_array_index (uses, i);

      if (g_str_equal (use->id, id) && g_str_equal (use->kind->key, kind))
        return use;
    }

  g_assert_not_reached ();
}

static void
test_setting (void)
{
  static const struct
  {
    const char *kind;
    /* The number of the detail to set to 2, or -1 to swap the item. */
    int detail;
    const char *find, *replace;
  } cases[] = {
    { "ball", -1, "ITEM_DEW_TONIC", "ITEM_TM01" },
    { "gift", -1, "ITEM_DEW_TONIC", "ITEM_TM01" },
    { "trainer", -1, "ITEM_DEW_TONIC", "ITEM_TM01" },
    { "hidden", -1, "(ITEM_DEW_TONIC", "(ITEM_TM01" },
    { "hidden", 0, "3, 2,", "2, 2," },
    { "ball", 0, "VAR_0x8009, 1", "VAR_0x8009, 2" },
    { "shop", 1, "ITEM_DEW_TONIC, 0x1", "ITEM_DEW_TONIC, 0x2" },
  };
  g_autofree char *root = test_copy_sample ("platinum");
  g_autoptr (ItemProject) project = games_open (root, NULL, NULL, NULL);
  g_autoptr (GPtrArray) uses = test_find_uses (project);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      ItemUse *use = find_use (uses, "ITEM_DEW_TONIC", cases[i].kind);
      g_autoptr (GString) expected = g_string_new_take (test_read_text (root, use->path));
      g_autoptr (ItemEdit) edit = item_edit_new (project, "Test");
      g_autoptr (GBytes) actual = NULL;

      if (cases[i].detail < 0)
        g_assert_true (
          item_edit_set_use (edit, use, use->swap, g_variant_new_string ("ITEM_TM01"), NULL));
      else
        g_assert_true (item_edit_set_use (
          edit, use, g_array_index (use->details, ItemUseDetail, cases[i].detail).field,
          g_variant_new_int64 (2), NULL));

      actual = item_edit_read (edit, use->path, NULL);
      g_assert_cmpuint (g_string_replace (expected, cases[i].find, cases[i].replace, 1), ==, 1);
      g_assert_cmpmem (g_bytes_get_data (actual, NULL), g_bytes_get_size (actual), expected->str,
                       expected->len);
    }
}

static void
test_set_refused (void)
{
  g_autofree char *root = test_copy_sample ("platinum");
  g_autoptr (ItemProject) project = games_open (root, NULL, NULL, NULL);
  g_autoptr (GPtrArray) uses = test_find_uses (project);
  g_autoptr (ItemEdit) edit = item_edit_new (project, "Test");
  ItemUse *use = find_use (uses, "ITEM_DEW_TONIC", "gift");
  g_autoptr (GError) unknown = NULL;
  g_autoptr (GError) moved = NULL;

  g_assert_false (
    item_edit_set_use (edit, use, use->swap, g_variant_new_string ("ITEM_NOWHERE"), &unknown));
  g_assert_error (unknown, ITEM_ERROR, ITEM_ERROR_BAD_VALUE);

  test_replace (root, LIGHTHOUSE, "\n", "\n\n");
  g_assert_false (
    item_edit_set_use (edit, use, use->swap, g_variant_new_string ("ITEM_TM01"), &moved));
  g_assert_error (moved, ITEM_ERROR, ITEM_ERROR_CHANGED);
}

static void
test_incremental (void)
{
  g_autofree char *root = test_copy_sample ("platinum");
  g_autoptr (ItemProject) project = games_open (root, NULL, NULL, NULL);
  g_autoptr (ItemScan) earlier = item_project_scan (project, NULL, NULL, NULL);
  g_autoptr (ItemScan) later = NULL;
  g_autoptr (ItemEdit) edit = item_edit_new (project, "Test");
  g_autoptr (GBytes) script = test_bytes ("Pier:\n  AddItem ITEM_TM02, 5\n");
  g_autoptr (GPtrArray) afresh = NULL;
  g_autofree char *actual = NULL;
  g_autofree char *expected = NULL;

  g_assert_true (item_edit_write (edit, LIGHTHOUSE, script, NULL));
  g_assert_true (item_edit_create (edit, "src/new.c", script, NULL));
  g_assert_true (item_edit_delete (edit, MAREN, NULL));
  later = item_project_scan (item_edit_get_project (edit, NULL), earlier, NULL, NULL);

  afresh = test_find_uses (item_edit_get_project (edit, NULL));
  actual = describe (later->uses, NULL);
  expected = describe (afresh, NULL);
  g_assert_cmpstr (actual, ==, expected);
  g_assert_true (find_use (later->uses, "ITEM_DEW_TONIC", "ball") ==
                 find_use (earlier->uses, "ITEM_DEW_TONIC", "ball"));
}

/* Adds "path:line:id" for each word of a file that is an item's id. */
static void
search_words (ItemProject *project, const char *path, GHashTable *places)
{
  g_autoptr (GRegex) word = g_regex_new ("\\bITEM_\\w+", G_REGEX_RAW, 0, NULL);
  g_autofree char *text =
    test_read_text (item_files_get_root (item_project_get_files (project)), path);
  g_auto (GStrv) lines = g_strsplit (text, "\n", 0);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autoptr (GMatchInfo) match = NULL;

      for (g_regex_match (word, lines[i], 0, &match); g_match_info_matches (match);
           g_match_info_next (match, NULL))
        {
          g_autofree char *id = g_match_info_fetch (match, 0);

          if (item_project_lookup (project, id) != NULL)
            g_hash_table_add (places, g_strdup_printf ("%s:%u:%s", path, i + 1, id));
        }
    }
}

static void
test_corpus (void)
{
  g_autofree char *root = test_corpus_path ("platinum/project");
  g_autoptr (ItemProject) project = root != NULL ? games_open (root, NULL, NULL, NULL) : NULL;
  g_autoptr (GHashTable) expected = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) actual = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) uses = NULL;
  g_auto (GStrv) paths = NULL;

  if (root == NULL)
    return;

  paths = item_files_list (item_project_get_files (project), "", ITEM_LIST_RECURSIVE);
  for (char **path = paths; *path != NULL; path++)
    if (g_str_has_prefix (*path, "res/") || g_str_has_prefix (*path, "include/"))
      search_words (project, *path, expected);

  uses = test_find_uses (project);
  for (guint i = 0; i < uses->len; i++)
    {
      const ItemUse *use = g_ptr_array_index (uses, i);
      char *place = g_strdup_printf ("%s:%u:%s", use->path, use->line, use->id);

      g_assert_true (g_hash_table_contains (expected, place));
      g_hash_table_add (actual, place);
    }

  g_assert_cmpuint (g_hash_table_size (actual), >, 400);
  g_assert_cmpuint (g_hash_table_size (actual), ==, g_hash_table_size (expected));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/platinum/uses/kinds", test_kinds);
  g_test_add_func ("/platinum/uses/odd-files", test_odd_files);
  g_test_add_func ("/platinum/uses/set", test_setting);
  g_test_add_func ("/platinum/uses/set-refused", test_set_refused);
  g_test_add_func ("/platinum/uses/incremental", test_incremental);
  g_test_add_func ("/platinum/uses/corpus", test_corpus);
  return g_test_run ();
}
