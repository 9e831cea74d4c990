/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "games/solarus/relations/solarus-play.h"
#include "games/solarus/relations/solarus-relations.h"
#include "games/solarus/ini-support.h"

static void
assert_meter (const SolarusPlay *play, SolarusTarget target, int amount, int maximum)
{
  SolarusMeter meter = solarus_play_get_meter (play, target);

  g_assert_cmpint (meter.amount, ==, amount);
  g_assert_cmpint (meter.maximum, ==, maximum);
}

static void
test_sample (void)
{
  g_autofree char *quest = test_copy_sample ("solarus-0.9");
  g_autoptr (ItemProject) project = test_open (quest);
  g_autoptr (SolarusRules) rules = solarus_ini_project_make_rules (SOLARUS_INI_PROJECT (project));
  g_autoptr (SolarusPlay) play = solarus_play_new (rules);
  g_autoptr (GError) error = NULL;
  const SolarusRule *seed = solarus_rules_lookup (rules, "seed");
  const SolarusRule *pouch = solarus_rules_lookup (rules, "seed_pouch");

  assert_meter (play, (SolarusTarget){ .stat = SOLARUS_STAT_LIFE }, 12, 12);
  assert_meter (play, (SolarusTarget){ .stat = SOLARUS_STAT_MONEY }, 0, 99);
  g_assert_false (solarus_play_give (play, seed, 1, &error));
  g_assert_error (error, SOLARUS_PLAY_ERROR, SOLARUS_PLAY_ERROR_WITHHELD);

  g_assert_true (solarus_play_give (play, solarus_rules_lookup (rules, "sling"), 1, NULL));
  g_assert_cmpint (solarus_play_get_variant (play, pouch), ==, 1);
  assert_meter (play, seed->changes, 15, 15);

  g_assert_true (solarus_play_give (play, pouch, 3, NULL));
  assert_meter (play, seed->changes, 60, 60);
  g_assert_true (solarus_play_give (play, pouch, 1, NULL));
  assert_meter (play, seed->changes, 15, 15);

  solarus_play_empty (play, seed->changes);
  for (int i = 1; i <= 4; i++)
    {
      g_assert_true (solarus_play_give (play, seed, 2, NULL));
      assert_meter (play, seed->changes, MIN (5 * i, 15), 15);
    }

  g_assert_true (solarus_play_give (play, solarus_rules_lookup (rules, "sword"), 2, NULL));
  g_assert_cmpint (solarus_play_get_ability (play, "sword"), ==, 2);
}

static void
test_fatal_gift_changes_nothing (void)
{
  g_autoptr (ItemProject) project =
    ini_open_text ("[item.bow]\nsavegame_variable = 1024\ncounter = 1025\nability = run\n");
  g_autoptr (SolarusRules) rules = solarus_ini_project_make_rules (SOLARUS_INI_PROJECT (project));
  g_autoptr (SolarusPlay) play = solarus_play_new (rules);
  g_autoptr (GError) error = NULL;

  g_assert_false (solarus_play_give (play, rules->items->pdata[0], 1, &error));
  g_assert_error (error, SOLARUS_PLAY_ERROR, SOLARUS_PLAY_ERROR_FATAL);
  g_assert_cmpint (solarus_play_get_variant (play, rules->items->pdata[0]), ==, 0);
  g_assert_cmpint (solarus_play_get_ability (play, "run"), ==, 0);
}

static void
test_drops_go_by_id (void)
{
  g_autoptr (ItemProject) project =
    ini_open_text ("[b]\nprobability = 1\n[a]\nnb_variants = 2\nprobability_2 = 2\n");
  g_autoptr (SolarusRules) rules = solarus_ini_project_make_rules (SOLARUS_INI_PROJECT (project));
  int variant;

  g_assert_cmpstr (solarus_play_draw (rules, 1, &variant)->id, ==, "a");
  g_assert_cmpint (variant, ==, 2);
  g_assert_cmpstr (solarus_play_draw (rules, 2, &variant)->id, ==, "b");
  g_assert_null (solarus_play_draw (rules, 3, &variant));
}

static void
test_ini_relations (void)
{
  g_autofree char *quest = test_copy_sample ("solarus-0.9");
  g_autoptr (ItemProject) project = test_open (quest);
  g_autoptr (GPtrArray) counters = solarus_relations_read (SOLARUS_PROJECT (project));
  const SolarusCounter *sling = counters->pdata[0];

  g_assert_cmpuint (counters->len, ==, 3);
  g_assert_cmpstr (sling->id, ==, "sling");
  g_assert_cmpstr (
    g_array_index (sling->relations[SOLARUS_RELATION_LIMITS], SolarusRelation, 0).amounts, ==,
    "15 / 30 / 60");
  g_assert_true (solarus_counter_involves (sling, "seed"));
  g_assert_false (solarus_counter_involves (sling, "coin"));
}

static void
test_script_relations (void)
{
  g_autofree char *quest = test_copy_sample ("solarus");
  g_autoptr (ItemProject) project = NULL;
  g_autoptr (GPtrArray) counters = NULL;
  g_autoptr (GString) found = g_string_new (NULL);

  test_replace (quest, "data/items/grapple.lua", "self:set_finished()", "game:add_magic(f())");
  project = test_open (quest);
  counters = solarus_relations_read (SOLARUS_PROJECT (project));
  for (guint i = 0; i < counters->len; i++)
    for (SolarusRelationKind kind = 0; kind < SOLARUS_N_RELATION_KINDS; kind++)
      {
        const SolarusCounter *counter = counters->pdata[i];

        for (guint j = 0; j < counter->relations[kind]->len; j++)
          {
            const SolarusRelation *each =
              &g_array_index (counter->relations[kind], SolarusRelation, j);

            g_string_append_printf (found, "%s %s %s: %s\n", each->id,
                                    kind == SOLARUS_RELATION_LIMITS ? "limits" : "adds to",
                                    counter->id != NULL ? counter->id
                                                        : solarus_stat_get_name (counter->stat),
                                    each->amounts != NULL ? each->amounts : "?");
          }
      }

  g_assert_cmpstr (found->str, ==,
                   "grapple adds to magic: ?\n"
                   "plum adds to life: 4\n"
                   "seed_pouch limits sling: 20 / 50\n"
                   "seeds adds to sling: 1 / 5\n"
                   "shell adds to money: 1 / 5 / 20\n");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/play/sample", test_sample);
  g_test_add_func ("/play/fatal-gift-changes-nothing", test_fatal_gift_changes_nothing);
  g_test_add_func ("/play/drops-go-by-id", test_drops_go_by_id);
  g_test_add_func ("/relations/ini", test_ini_relations);
  g_test_add_func ("/relations/scripts", test_script_relations);

  return g_test_run ();
}
