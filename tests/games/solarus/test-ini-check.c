/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "games/solarus/ini-support.h"
#include "model/core/item-check.h"

#define COUNTER "[bow]\nsavegame_variable = 1024\ncounter = 1025\n"
#define QUIVER "[quiver]\nsavegame_variable = 1026\nlimit_for_counter = bow\n"

/* Each text has one finding. */
static const struct
{
  const char *text;
  const char *place;
  const char *words;
  gboolean fixable;
} item_faults[] = {
  { COUNTER, "3:1: error", "no maximum", FALSE },
  { COUNTER "limit = 5\n[a]\nsavegame_variable = 1025\n", "6:1: error",
    "counter of “bow” at items.dat:3", TRUE },
  { COUNTER "limit = 5\n[a]\nsavegame_variable = 1030\ncounter = 1025\nlimit = 5\n", "7:1: note",
    "shares", FALSE },
  { "[a]\nsavegame_variable = 12\n", "2:1: error", "reserved for the engine", TRUE },
  { "[a]\nsavegame_variable = 4000\n", "2:1: error", "2047", FALSE },
  { QUIVER COUNTER, "3:1: error", "must be defined before", TRUE },
  { COUNTER QUIVER "[sack]\nsavegame_variable = 1027\nlimit_for_counter = bow\n", "6:1: warning",
    "“sack” on line 9", FALSE },
  { COUNTER "limit = 5\n" QUIVER "amount = 6\n", "8:1: error", "above the limit", FALSE },
  { COUNTER "[quiver]\nlimit_for_counter = bow\n", "5:1: error", "needs a savegame_variable",
    TRUE },
  { COUNTER QUIVER "[arrow]\nchanges_counter = Bow\n", "8:1: error", "did you mean “bow”", TRUE },
  { "[a]\n[b]\nchanges_counter = a\n", "3:1: error", "has no counter", FALSE },
  { "[a]\nsavegame_variable = 1024\nchanges_counter = life\n", "3:1: warning", "adds nothing",
    FALSE },
  { "[a]\nsavegame_variable = 1024\nlimit_for_counter = life\namount = 0\n", "4:1: error",
    "cannot be the maximum", FALSE },
  { "[a]\nsavegame_variable = 1024\ninitial_variant = 2\n", "3:1: error", "nb_variants is 1",
    FALSE },
  { "[a]\ncan_be_assigned = true\n", "2:1: error", "needs a savegame_variable", TRUE },
  { "[a]\nlimit = 3\n", "2:1: warning", "no counter", FALSE },
  { "[a]\nnb_variants = 0\n", "2:1: error", "nb_variants", FALSE },
  { "[a]\n  amount = 5 # five\n", "2:3: warning", "uses 1 instead", TRUE },
  { "[a]\namount_2 = 5\n", "2:1: warning", "never read", TRUE },
  { "[a]\namount = 5\namount_1 = 6\n", "3:1: warning", "overridden by amount on line 2", FALSE },
  { "[a]\nshadwo = small\n", "2:1: warning", "did you mean “shadow”", TRUE },
  { "[a]\nshadow = Big\n", "2:1: warning", "acts as “none”", FALSE },
  { "[b]\nprobability = 600\n[a]\nprobability = 401\n", "2:1: warning", "more than 1000", FALSE },
  { "[a]\n[A]\n", "2:1: warning", "already defined on line 1", FALSE },
  { "[a]\n[b\namount = 2\n", "2:1: error", "closing", FALSE },
  { "[a]\nshadow small\n", "2:1: warning", "skips", FALSE },
  { "[item.a]\nname = Caf\xe9\n", "2:11: warning", "UTF-8", FALSE },
  { "[item.a]\n[item.b]\n[iten.c]\namount = 2\n", "3:1: warning", "keys of an item", FALSE },
};

static void
test_items (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (item_faults); i++)
    {
      g_autoptr (ItemProject) project = ini_open_text (item_faults[i].text);
      g_autoptr (GPtrArray) findings = item_project_check (project, NULL);
      g_autofree char *text = item_diagnostics_to_string (findings);
      g_autoptr (ItemEdit) edit = item_edit_new (project, "Fix");
      g_autofree char *left = NULL;

      test_assert_contains (text, item_faults[i].words);
      test_assert_contains (text, item_faults[i].place);
      g_assert_cmpuint (findings->len, ==, 1);
      g_assert_cmpint (ITEM_DIAGNOSTIC (findings->pdata[0])->fix_label != NULL, ==,
                       item_faults[i].fixable);
      if (!item_faults[i].fixable)
        continue;

      g_assert_true (item_edit_fix (edit, findings->pdata[0], NULL));
      left = test_list_findings (item_edit_get_project (edit, NULL));
      g_assert_cmpstr (left, ==, "");
    }
}

static const struct
{
  const char *path;
  const char *find;
  const char *text;
  const char *finding;
} quest_faults[] = {
  { "data/maps/map0000.dat", "sword\t1", "_random\t1",
    "map0000.dat:3:1: error: A chest or a shop" },
  { "data/maps/map0000.dat", "sword\t1\t1", "sword\t1\t40000",
    "map0000.dat:3:1: error: The flag 40000" },
  { "data/maps/map0000.dat", "coin\t2\t2", "coin\ttwo\t2",
    "map0000.dat:4:17: error: Expected a whole number" },
  { "data/maps/map0001.dat", "\t10\tshop.seeds", "", "map0001.dat:3:27: error: The line ends" },
  { "data/maps/map0002.dat", "\t205\t", "\t1028\t", "items.dat:20:1: error: Slot 1028" },
  { "data/items.dat", "1025\nnb_variants = 3", "1025",
    "map0002.dat:6:1: error: “sword” has no variant 2" },
  { "data/sprites/entities/items.dat", "plum entities/items.png 1", "plum entities/items.png 2",
    "error: The file ends before" },
  { "data/project_db.dat", "5\tplum", "five\tplum", "project_db.dat:15:1: error: Expected" },
};

static void
test_quest (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (quest_faults); i++)
    {
      g_autofree char *quest = test_copy_sample ("solarus-0.9");
      g_autoptr (ItemProject) project = NULL;
      g_autoptr (GPtrArray) findings = NULL;
      g_autofree char *text = NULL;

      test_replace (quest, quest_faults[i].path, quest_faults[i].find, quest_faults[i].text);
      project = test_open (quest);
      findings = item_project_check (project, NULL);
      text = item_diagnostics_to_string (findings);

      g_assert_cmpuint (item_project_get_records (project)->len, ==, 9);
      test_assert_contains (text, quest_faults[i].finding);
      g_assert_cmpuint (findings->len, ==, 1);
    }
}

static void
test_too_many_variants (void)
{
  g_autofree char *folder = test_folder_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  for (int i = 0; i <= SOLARUS_INI_MAX_TOTAL_VARIANTS / SOLARUS_INI_MAX_VARIANTS; i++)
    g_string_append_printf (text, "[i%d]\nnb_variants = %d\n", i, SOLARUS_INI_MAX_VARIANTS);
  test_write_text (folder, "items.dat", text->str);

  g_assert_null (games_open (folder, NULL, NULL, &error));
  g_assert_error (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/ini-check/items", test_items);
  g_test_add_func ("/ini-check/quest", test_quest);
  g_test_add_func ("/ini-check/too-many-variants", test_too_many_variants);

  return g_test_run ();
}
