/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/source/lua-lexer.h"
#include "games/solarus/relations/solarus-play.h"
#include "games/solarus/quest/solarus-properties.h"
#include "games/solarus/upgrade/solarus-upgrade-script.h"
#include "games/solarus/upgrade/solarus-upgrade.h"
#include "games/solarus/engine-support.h"
#include "games/solarus/ini-support.h"
#include "model/core/item-check.h"

#include <string.h>

#define N_STEPS 120
#define N_QUESTS 20

static char *
upgrade (ItemProject *project, char **notes)
{
  g_auto (ItemBuildReport) report = { NULL };
  g_autoptr (GError) error = NULL;
  char *folder = test_folder_new ();

  solarus_upgrade (SOLARUS_INI_PROJECT (project), folder, &report, NULL, &error);
  g_assert_no_error (error);
  if (notes != NULL)
    *notes = item_diagnostics_to_string (report.diagnostics);

  return folder;
}

static void
run_finish (Run *run, ItemProject *project)
{
  g_autofree char *folder = upgrade (project, NULL);

  run_in_lua (run, folder);
}

static void
expect_state (Run *run, const SolarusRules *rules, const SolarusPlay *play)
{
  for (SolarusStat stat = SOLARUS_STAT_LIFE; stat < SOLARUS_N_STATS; stat++)
    expect_meter (run, play, (SolarusTarget){ solarus_stat_get_name (stat), NULL, stat });

  for (guint i = 0; i < rules->items->len; i++)
    {
      const SolarusRule *rule = rules->items->pdata[i];

      if (solarus_rule_is_saved (rule))
        expect_level (run, "print_variant", rule->id, solarus_play_get_variant (play, rule));
      if (solarus_rule_has_counter (rule))
        expect_meter (run, play, (SolarusTarget){ rule->id, rule, SOLARUS_STAT_NONE });
      if (rule->ability != NULL && solarus_upgrade_keeps_ability (rule->ability))
        expect_level (run, "print_ability", rule->ability,
                      solarus_play_get_ability (play, rule->ability));
    }
}

static void
give (Run *run, SolarusPlay *play, const SolarusRule *rule, int variant)
{
  g_autoptr (GError) error = NULL;

  /* A smaller purse leaves the money alone in 0.9, and cuts it today. */
  if (rule->limits.stat == SOLARUS_STAT_MONEY &&
      solarus_play_get_meter (play, rule->limits).amount > rule->variants[variant].amount)
    return;

  if (!solarus_play_give (play, rule, variant, &error) && error->code == SOLARUS_PLAY_ERROR_FATAL)
    return;

  command (run, "give", rule->id, variant);
  if (error != NULL)
    g_string_append (run->expected, "withheld\n");
}

static void
assert_plays_alike (ItemProject *project, GRand *rand)
{
  g_autoptr (SolarusRules) rules = solarus_ini_project_make_rules (SOLARUS_INI_PROJECT (project));
  g_autoptr (SolarusPlay) play = solarus_play_new (rules);
  Run run = run_begin (rules->max_life);

  for (int step = 0; step < N_STEPS; step++)
    {
      const SolarusRule *rule =
        rules->items->pdata[g_rand_int_range (rand, 0, (int) rules->items->len)];
      int dice = g_rand_int_range (rand, 0, 10);

      expect_state (&run, rules, play);
      if (dice == 0)
        g_string_append (run.commands, "start()\n");

      if (dice <= 3 && rule->changes.name != NULL)
        {
          solarus_play_empty (play, rule->changes);
          command (&run, rule->changes.item != NULL ? "empty_item" : "empty_stat",
                   rule->changes.name, 0);
        }

      give (&run, play, rule, g_rand_int_range (rand, 1, rule->n_variants + 1));
    }

  run_finish (&run, project);
}

static void
assert_quest_plays_alike (const char *quest)
{
  g_autoptr (ItemProject) project = test_open (quest);

  for (guint32 seed = 1; seed <= 3; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

      assert_plays_alike (project, rand);
    }
}

static void
test_play_sample (void)
{
  g_autofree char *quest = test_copy_sample ("solarus-0.9");

  assert_quest_plays_alike (quest);
}

static void
test_play_corpus (void)
{
  g_autofree char *quest = test_corpus_path ("solarus/zsdx-0.9");

  if (quest != NULL)
    assert_quest_plays_alike (quest);
}

/* Its first letter shuffles the order in which the items start. Returns the id. */
static char *
invent_item (GString *text, GRand *rand, int *slot, gboolean saved)
{
  char *id = g_strdup_printf ("%c%d", g_rand_int_range (rand, 'a', 'z'), ++*slot);

  g_string_append_printf (text, "[item.%s]\nnb_variants = 3\n", id);
  for (int variant = 1; variant <= 3; variant++)
    g_string_append_printf (text, "amount_%d = %d\n", variant, g_rand_int_range (rand, 1, 1500));
  if (saved)
    g_string_append_printf (text, "savegame_variable = %d\ninitial_variant = %d\n", *slot,
                            g_rand_int_range (rand, 0, 3) == 0 ? g_rand_int_range (rand, 1, 4) : 0);
  if (g_rand_boolean (rand))
    g_string_append_printf (text, "ability = %s\n", g_rand_boolean (rand) ? "lift" : "sword");

  return id;
}

static void
invent_relatives (GString *text, GRand *rand, int *slot, const char *counter, gboolean limited)
{
  if (limited)
    {
      g_free (invent_item (text, rand, slot, TRUE));
      g_string_append_printf (text, "limit_for_counter = %s\n", counter);
    }

  for (int i = g_rand_int_range (rand, 0, 3); i > 0; i--)
    {
      g_free (invent_item (text, rand, slot, FALSE));
      g_string_append_printf (text, "changes_counter = %s\n", counter);
    }
}

static void
test_play_invented (void)
{
  for (guint32 seed = 0; seed < N_QUESTS; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (ItemProject) project = NULL;
      int slot = SOLARUS_FIRST_SLOT;

      for (SolarusStat stat = SOLARUS_STAT_LIFE; stat < SOLARUS_N_STATS; stat++)
        invent_relatives (text, rand, &slot, solarus_stat_get_name (stat),
                          stat != SOLARUS_STAT_SMALL_KEYS && g_rand_boolean (rand));

      for (int i = 0; i < 3; i++)
        {
          g_autofree char *counter = invent_item (text, rand, &slot, TRUE);
          gboolean fixed = g_rand_boolean (rand);

          g_string_append_printf (text, "counter = %d\nlimit = %d\n", ++slot, fixed ? 2000 : 0);
          invent_relatives (text, rand, &slot, counter, !fixed || g_rand_boolean (rand));
        }

      project = ini_open_text (text->str);
      assert_plays_alike (project, rand);
    }
}

static void
test_random_drops (void)
{
  g_autoptr (ItemProject) project = ini_open_text (
    "[random]\nprobability = 300\n[coin]\nnb_variants = 3\nprobability_1 = 1\nprobability_3 = 50\n");
  g_autoptr (SolarusRules) rules = solarus_ini_project_make_rules (SOLARUS_INI_PROJECT (project));
  Run run = run_begin (1);

  for (int draw = 0; draw < SOLARUS_DROP_SCALE; draw++)
    {
      int variant;
      const SolarusRule *rule = solarus_play_draw (rules, draw, &variant);

      command (&run, "print_drop", "random_drop", draw);
      if (rule != NULL)
        g_string_append_printf (run.expected, "%s %d\n", rule->id, variant);
      else
        g_string_append (run.expected, "nothing\n");
    }

  run_finish (&run, project);
}

static void
test_corpus_properties (void)
{
  g_autofree char *corpus = test_corpus_path ("solarus");
  g_autofree char *quest = corpus != NULL ? g_build_filename (corpus, "zsdx-0.9", NULL) : NULL;
  g_autoptr (ItemProject) project = corpus != NULL ? test_open (quest) : NULL;
  g_autoptr (GPtrArray) rows =
    corpus != NULL ? ini_read_table (corpus, "zsdx-1.6/engine-item-properties.tsv") : NULL;
  Run run;

  if (corpus == NULL)
    return;

  run = run_begin (1);
  for (guint i = 0; i < rows->len; i++)
    for (SolarusProperty property = 0; property < SOLARUS_N_PROPERTIES; property++)
      {
        const char *id = g_hash_table_lookup (rows->pdata[i], "id");
        const char *key = solarus_properties[property].key;
        const char *value = g_hash_table_lookup (rows->pdata[i], key);

        /* The authors dropped these two sounds as they ported the quest. */
        if (property == SOLARUS_PROPERTY_SOUND_WHEN_PICKED &&
            (g_str_equal (id, "heart_container") || g_str_equal (id, "piece_of_heart")))
          value = id;

        g_string_append_printf (run.commands, "print_property('%s', '%s')\n", id, key);
        g_string_append_printf (run.expected, "%s %s %s\n", id, key, value);
      }

  run_finish (&run, project);
}

#define NASTY "[[ \"]] error('x') \\"

static void
test_text_stays_text (void)
{
  g_autoptr (ItemProject) project = ini_open_text (
    "[item.a\"..'b]\nname = " NASTY "\nsound_when_picked = " NASTY "\nability = " NASTY "\n"
    "savegame_variable = 1024\ncounter = 1025\nlimit = 3\n"
    "[item.end]\nchanges_counter = a\"..'b\nprobability = 1\n");
  g_autoptr (SolarusRules) rules = solarus_ini_project_make_rules (SOLARUS_INI_PROJECT (project));
  g_autoptr (SolarusPlay) play = solarus_play_new (rules);
  Run run = run_begin (1);

  g_string_append (run.commands,
                   "print_description(1) print_property([[a\"..'b]], 'sound_when_picked')\n");
  g_string_append (run.expected, NASTY "\na\"..'b sound_when_picked " NASTY "\n");
  give (&run, play, rules->items->pdata[1], 1);
  expect_state (&run, rules, play);
  run_finish (&run, project);
}

/* An ini value cannot have a line break, but to Lua a lone CR in a label is one. */
static void
test_line_break_in_label (void)
{
  g_autofree char *quest = test_copy_sample ("solarus-0.9");
  g_autoptr (ItemProject) project = NULL;
  Run run = run_begin (1);

  test_replace (quest, "data/project_db.dat", "Grapple", "a\rerror('x')");
  project = test_open (quest);
  g_string_append (run.commands, "print_description(1)\n");
  g_string_append (run.expected, "a\rerror('x')\n");
  run_finish (&run, project);
}

static void
test_notes (void)
{
  g_autofree char *quest = test_copy_sample ("solarus-0.9");
  g_autoptr (ItemProject) project = NULL;
  g_autofree char *notes = NULL;

  /* A fault outside the item file does not matter. */
  test_write_text (quest, "data/maps/map0000.dat", "broken");
  project = test_open (quest);
  g_free (upgrade (project, &notes));

  test_assert_contains (notes, "data/items/grapple.lua:3:1: note: Port");
  test_assert_contains (notes, "data/quest.dat:8:1: note: Today’s engine does not read max_life");
  test_assert_contains (notes, "game:set_max_life(12)");
  g_assert_null (strstr (notes, "sword.lua"));
}

static void
assert_refused (const char *text, const char *folder, ItemError code)
{
  g_autoptr (ItemProject) project = ini_open_text (text);
  g_auto (ItemBuildReport) report = { NULL };
  g_autoptr (GError) error = NULL;
  g_autofree char *before = test_fingerprint (folder);
  g_autofree char *after = NULL;

  g_assert_false (solarus_upgrade (SOLARUS_INI_PROJECT (project), folder, &report, NULL, &error));
  g_assert_error (error, ITEM_ERROR, (int) code);
  after = test_fingerprint (folder);
  g_assert_cmpstr (before, ==, after);
}

static void
test_refusals (void)
{
  g_autofree char *folder = test_folder_new ();

  assert_refused ("[a]\nchanges_counter = b\n", folder, ITEM_ERROR_FAULTY);
  assert_refused ("[../../a]\n", folder, ITEM_ERROR_OUTSIDE);
  assert_refused ("[item.a]\nname = Caf\xe9\n", folder, ITEM_ERROR_FAULTY);
  test_write_text (folder, "notes.txt", "mine");
  assert_refused ("[a]\n", folder, ITEM_ERROR_EXISTS);
}

static void
test_into_quest (void)
{
  g_autofree char *old = test_copy_sample ("solarus-0.9");
  g_autofree char *quest = test_copy_sample ("solarus");
  g_autofree char *grapple = test_read_text (quest, "data/items/grapple.lua");
  g_autofree char *notes = test_cli (0, "upgrade", old, "-o", quest, NULL);
  g_autofree char *kept = test_read_text (quest, "data/items/grapple.lua");
  g_autofree char *once = test_fingerprint (quest);

  g_assert_cmpstr (kept, ==, grapple);
  test_assert_contains (notes, "data/items/grapple.lua: warning: The quest already has a script");
  test_assert_file_has (quest, "data/project_db.dat", "map{ id = \"market\"");
  test_assert_file_has (quest, "data/items/fins.lua", "set_ability(\"swim\", variant)");
  test_assert_value (quest, "fins", "assignable", "false");
  test_assert_value (quest, "plum", "shadow", "\"small\"");

  g_free (test_cli (0, "upgrade", old, "-o", quest, NULL));
  test_assert_unchanged (quest, once);
}

static void
test_copy_clobbers_no_list (void)
{
  g_autoptr (ItemProject) project = ini_open_text ("[pearl]\n");
  g_autofree char *upgraded = upgrade (project, NULL);
  g_autofree char *quest = test_copy_sample ("solarus");
  g_autofree char *data = g_build_filename (quest, "data", NULL);

  test_copy_into (upgraded, data);
  test_assert_file_has (data, "project_db.dat", "map{ id = \"market\"");
}

static gboolean
build (const char *text, const char *folder)
{
  g_autoptr (ItemProject) project = ini_open_text (text);
  g_auto (ItemBuildReport) report = { NULL };

  return item_project_build (project, folder, &report, NULL, NULL);
}

static void
test_build_again (void)
{
  g_autofree char *folder = test_folder_new ();
  g_autoptr (ItemProject) project = ini_open_text ("[a]\nshadow = none\n");
  g_autofree char *upgraded = upgrade (project, NULL);
  g_autofree char *expected = test_fingerprint (upgraded);
  g_autofree char *built = NULL;

  g_assert_true (build ("[a]\n", folder));
  g_assert_true (build ("[a]\nshadow = none\n", folder));
  built = test_fingerprint (folder);
  g_assert_cmpstr (built, ==, expected);

  test_write_text (folder, "items/a.lua", "-- Ported by hand.\n");
  g_assert_false (build ("[a]\n", folder));
  g_assert_false (build ("[a]\n", item_files_get_root (item_project_get_files (project))));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/upgrade/play/sample", test_play_sample);
  g_test_add_func ("/upgrade/play/corpus", test_play_corpus);
  g_test_add_func ("/upgrade/play/invented", test_play_invented);
  g_test_add_func ("/upgrade/random-drops", test_random_drops);
  g_test_add_func ("/upgrade/corpus-properties", test_corpus_properties);
  g_test_add_func ("/upgrade/text-stays-text", test_text_stays_text);
  g_test_add_func ("/upgrade/line-break-in-label", test_line_break_in_label);
  g_test_add_func ("/upgrade/notes", test_notes);
  g_test_add_func ("/upgrade/refusals", test_refusals);
  g_test_add_func ("/upgrade/into-quest", test_into_quest);
  g_test_add_func ("/upgrade/copy-clobbers-no-list", test_copy_clobbers_no_list);
  g_test_add_func ("/upgrade/build-again", test_build_again);

  return g_test_run ();
}
