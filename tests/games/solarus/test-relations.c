/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-relations"

#include "config.h"

#include "games/solarus/engine-support.h"
#include "games/solarus/quest-support.h"
#include "games/solarus/relations/solarus-relations.h"

#define PLUM "data/items/plum.lua"
#define HEAD "local item = ...\n"
#define OBTAINING(body) HEAD "function item:on_obtaining(v)\n" body "\nend\n"
#define CHANGED(body) HEAD "function item:on_variant_changed(v)\n" body "\nend\n"

#define N_STEPS 60

#define run_cli(...) g_free (test_cli (0, __VA_ARGS__, NULL))

typedef struct
{
  const char *script;
  const char *key;
  const char *json;
  gboolean locked;
} Reading;

/* clang-format off */
static const Reading readings[] = {
  { OBTAINING ("game:add_life(4)"), "changes_counter", "\"life\"" },
  { OBTAINING ("game:add_life(4)"), "amount_1", "4" },
  { OBTAINING ("self:add_amount(1)"), "changes_counter", "\"plum\"" },
  { OBTAINING ("local t = {1, 5} local n = t[v] if n == nil then error() end game:add_money(n)"), "amount_2", "5" },
  { OBTAINING ("game:add_money(({ 3, 9 })[v] or 0)"), "amount_2", "9" },
  { OBTAINING ("local s = game:get_item('sling') s:add_amount(2)"), "changes_counter", "\"sling\"", TRUE },
  { OBTAINING ("game:add_life(7 * 4)"), "amount_1", "null", TRUE },
  { OBTAINING ("local t = {1, 5} game:add_life(t[v] or 3)"), "amount_1", "null", TRUE },
  { OBTAINING ("local t = {1, 5} game:add_life(t[other])"), "amount_1", "null", TRUE },
  { OBTAINING ("local t = {[2] = 1, 5} game:add_life(t[v])"), "amount_1", "null", TRUE },
  { OBTAINING ("local t = {1, 5} t[1] = 2 game:add_life(t[v])"), "amount_1", "null", TRUE },
  { OBTAINING ("local t = {1, 5} local n = t[v] if x then n = 2 end game:add_life(n)"), "amount_1", "null", TRUE },
  { OBTAINING ("local t = {1, 5} if x then v = 2 end game:add_life(t[v])"), "amount_1", "null", TRUE },
  { OBTAINING ("if x then game:add_life(4) end"), "changes_counter", "null", TRUE },
  { OBTAINING ("game:add_life(4) game:add_magic(4)"), "changes_counter", "null", TRUE },
  { OBTAINING ("game:get_item(f()):add_amount(4)"), "changes_counter", "null", TRUE },
  { HEAD "function item:on_using() game:add_life(4) end", "changes_counter", "null" },
  { CHANGED ("local t = {9, 99} if v == 0 then game:set_max_money(0) else game:set_max_money(t[v]) end"), "amount_2", "99" },
  { CHANGED ("game:get_item('sling'):set_max_amount(v * 10)"), "limit_for_counter", "\"sling\"", TRUE },
  { CHANGED ("game:get_item('sling'):set_max_amount(v * 10)"), "amount_1", "null", TRUE },
  { CHANGED ("game:set_ability('lift', v)"), "ability", "\"lift\"" },
  { CHANGED ("game:set_ability('lift', 2)"), "ability", "null", TRUE },
  { CHANGED ("if x then game:set_ability('lift', v) end"), "ability", "null", TRUE },

  /* data/lib.lua sets the shadow as a game starts, and a sound during play. */
  { HEAD "require('lib'):create(item)", "shadow", "null", TRUE },
  { HEAD "require('lib'):create(item)", "sound_when_picked", "\"picked_item\"" },
  { HEAD "require('lib'):create(item)", "ability", "null", TRUE },
  { HEAD "local lib = require('lib')\nfunction item:on_created() lib:create(self) end", "shadow", "null", TRUE },
  { HEAD "sol.main.load_file('outer')(item)", "shadow", "null", TRUE },
  { HEAD "function item:on_created() self:set_assignable(true) end require('lib'):create(item)", "assignable", "null", TRUE },
  { HEAD "require('lib')", "shadow", "\"big\"" },
  { HEAD "set_up(item)", "assignable", "null", TRUE },
  { HEAD "function item:on_created() self:init_weapon() end", "assignable", "null", TRUE },
  { HEAD "function item:on_started() sol.timer.start(self, 1, f) end", "assignable", "false" },
};
/* clang-format on */

static void
test_read_forms (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");

  test_write_text (folder, "data/outer.lua", "require('lib'):create(...)");
  test_write_text (folder, "data/lib.lua",
                   "local lib = {}\nfunction lib:create(it)\n"
                   "  function it:on_created() it:set_shadow('small') end\n"
                   "  function it:on_using() it:set_sound_when_picked('clink') end\n"
                   "  function it:on_variant_changed(v) game:set_ability('run', v) end\n"
                   "end\nreturn lib\n");

  for (const Reading *each = readings; each < readings + G_N_ELEMENTS (readings); each++)
    {
      g_autoptr (ItemProject) project = NULL;

      g_test_message ("%s of %s", each->key, each->script);
      test_write_text (folder, PLUM, each->script);
      test_assert_value (folder, "plum", each->key, each->json);
      project = test_open (folder);
      g_assert_cmpint (item_record_get_lock (item_project_lookup (project, "plum"), each->key) !=
                         NULL,
                       ==, each->locked);
    }
}

static void
test_bag_overrides_maximum (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");

  test_replace (folder, "data/items/sling.lua", "self:set_assignable",
                "self:set_max_amount(30) self:set_assignable");
  test_assert_value (folder, "sling", "max_amount", "null");

  test_replace (folder, "data/items/seed_pouch.lua", "game:get_item(\"sling\"):set_max",
                "local s = game:get_item('bow') or game:get_item('sling') s:set_max");
  test_assert_value (folder, "sling", "max_amount", "null");
}

static void
test_built_in_name (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  g_autofree char *refusal = test_cli (1, "add", folder, "money", "kind=collectible", NULL);

  test_assert_contains (refusal, "“money” is the name of a built-in counter");
}

static void
test_indirect_maximum (void)
{
  static const char *const starts[] = {
    "for _, id in ipairs{ 'sling' } do game:get_item(id):set_max_amount(9) end",
    "local function cap(id) game:get_item(id):set_max_amount(9) end cap('sling')",
    "local function cap(it) it:set_max_amount(9) end cap(game:get_item('sling'))",
    "self.counter = game:get_item('sling') self.counter:set_max_amount(9)",
    "require('any_bag').start(self, 'sling')",
    "require('sling_bag').start(self)",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++)
    {
      g_autofree char *folder = test_copy_sample ("solarus");
      g_autofree char *said = NULL;
      g_autofree char *script = g_strdup_printf (
        "local item = ...\nlocal game = item:get_game()\nfunction item:on_started() %s end\n",
        starts[i]);

      test_write_text (
        folder, "data/any_bag.lua",
        "return { start = function(bag, id) bag:get_game():get_item(id):set_max_amount(9) end }");
      test_write_text (
        folder, "data/sling_bag.lua",
        "return { start = function(bag) bag:get_game():get_item('sling'):set_max_amount(9) end }");
      test_write_text (folder, "data/items/seed_pouch.lua", "");
      test_assert_value (folder, "sling", "max_amount", "1000");

      test_write_text (folder, "data/items/seed_pouch.lua", script);
      test_assert_value (folder, "sling", "max_amount", "null");
      test_assert_value (folder, "sling", "obtainable", "true");

      said = test_cli (0, "get", folder, "sling", "max_amount", NULL);
      test_assert_contains (said, "max_amount: Set by the script data/");
    }
}

static void
test_set_and_back (void)
{
  static const char *const changes[][4] = {
    { "grapple", "changes_counter", "sling", "null" },
    { "grapple", "changes_counter", "money", "null" },
    { "grapple", "limit_for_counter", "life", "null" },
    { "grapple", "ability", "lift", "null" },
    { "blade", "limit_for_counter", "sling", "null" },
    { "blade", "ability", "shield", "sword" },
    { "sling", "changes_counter", "sling", "null" },
    { "seed_pouch", "amount_2", "64", "50" },
    { "seed_pouch", "amount_3", "99", "null" },
    { "plum", "amount_1", "8", "4" },
  };
  g_autofree char *folder = test_copy_sample ("solarus");
  g_autofree char *original = test_fingerprint (folder);

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autofree char *json = g_ascii_isdigit (changes[i][2][0])
                                ? g_strdup (changes[i][2])
                                : g_strdup_printf ("\"%s\"", changes[i][2]);

      g_test_message ("%s %s", changes[i][0], changes[i][1]);
      test_set (folder, changes[i][0], changes[i][1], changes[i][2]);
      test_assert_value (folder, changes[i][0], changes[i][1], json);
      test_set (folder, changes[i][0], changes[i][1], changes[i][3]);
      test_assert_unchanged (folder, original);
    }
}

static void
expect_state (Run *run, const SolarusRules *rules, const SolarusPlay *play)
{
  for (guint i = 0; i < rules->items->len; i++)
    {
      const SolarusRule *rule = rules->items->pdata[i];

      if (solarus_rule_is_saved (rule))
        expect_level (run, "print_variant", rule->id, solarus_play_get_variant (play, rule));
      if (solarus_rule_has_counter (rule))
        expect_meter (run, play, (SolarusTarget){ rule->id, rule, SOLARUS_STAT_NONE });
      if (rule->ability != NULL)
        expect_level (run, "print_ability", rule->ability,
                      solarus_play_get_ability (play, rule->ability));
      if (rule->limits.stat != SOLARUS_STAT_NONE)
        expect_meter (run, play, rule->limits);
    }
}

/* Gives items at random, and now and then spends a counter, or saves and loads the game. */
static void
assert_plays_alike (const char *folder, guint32 seed)
{
  g_autofree char *data = g_build_filename (folder, "data", NULL);
  g_autoptr (ItemProject) project = test_open (folder);
  g_autoptr (SolarusRules) rules = solarus_rules_read (SOLARUS_PROJECT (project));
  g_autoptr (SolarusPlay) play = solarus_play_new (rules);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Run run = run_begin (1);

  for (int step = 0; step < N_STEPS; step++)
    {
      const SolarusRule *rule =
        rules->items->pdata[g_rand_int_range (rand, 0, (int) rules->items->len)];
      int variant = g_rand_int_range (rand, 1, rule->n_variants + 1);
      g_autoptr (GError) error = NULL;

      if (rule->changes.item != NULL && g_rand_boolean (rand))
        {
          solarus_play_empty (play, rule->changes);
          command (&run, "empty_item", rule->changes.name, 0);
        }

      command (&run, "give", rule->id, variant);
      if (!solarus_play_give (play, rule, variant, &error))
        {
          g_assert_error (error, SOLARUS_PLAY_ERROR, SOLARUS_PLAY_ERROR_WITHHELD);
          g_string_append (run.expected, "withheld\n");
        }

      if (g_rand_int_range (rand, 0, 4) == 0)
        g_string_append (run.commands, "start()\n");
      expect_state (&run, rules, play);
    }

  run_in_lua (&run, data);
}

static void
assert_clean (const char *folder)
{
  g_autofree char *findings = test_check (folder);

  g_assert_cmpstr (findings, ==, "");
}

static void
test_kinds (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  g_autofree char *data = g_build_filename (folder, "data", NULL);
  Run run = run_begin (1);

  run_cli ("add", folder, "whistle", "kind=tool", "ability=run");
  run_cli ("add", folder, "pearl", "kind=collectible", "max_amount=15");
  assert_plays_alike (folder, 1);

  run_cli ("add", folder, "big_pearl", "kind=refill", "amount_1=5", "amount_2=20");
  run_cli ("add", folder, "bag", "kind=bag", "limit_for_counter=pearl", "amount_1=10",
           "amount_2=30");
  run_cli ("add", folder, "purse", "kind=bag", "limit_for_counter=money", "variants=3");
  run_cli ("add", folder, "huge_pearl", "--like", "big_pearl", "amount_1=7");
  run_cli ("shop", folder, "market", "add", "bag", "variant=2");
  assert_clean (folder);
  for (guint32 seed = 2; seed < 6; seed++)
    assert_plays_alike (folder, seed);

  /* The collectible's former maximum of 15 must not cut the stock when the game is loaded. */
  g_string_append (run.commands,
                   "give('pearl', 1) give('bag', 2) empty_item('pearl')\n"
                   "give('big_pearl', 2) give('pearl', 1) start() print_item('pearl')\n");
  g_string_append (run.expected, "withheld\npearl has 21 of 30\n");
  run_in_lua (&run, data);

  /* The bag must forget a refill that is gone. */
  run_cli ("remove", folder, "big_pearl");
  assert_clean (folder);
  assert_plays_alike (folder, 6);
}

/* The scripts of the counter and of the bag or refill have code of their own, in each usual form.
 */
static void
test_beside_own_code (void)
{
  static const char *const scripts[] = {
    "",
    "-- Nothing yet",
    "local it = ...\r\nlocal game = it:get_game()\r\n\r\nfunction it:on_obtaining()\r\n\tlocal amounts = 1\r\nend\r\n",
    HEAD "function item:on_obtaining(n) if n then return end end function item:on_started() end",
    HEAD
    "item:register_event('on_obtaining', function() end)\nitem:register_event('on_started', function(me)\nend)\n",
    HEAD "item.on_obtaining = function(me) end\nreturn item\n",
    HEAD "function item:on_obtaining() error('replaced') end\nrequire('lib')(item)\n",
  };
  static const char *const relations[] = { "changes_counter=z", "limit_for_counter=z" };

  for (gsize i = 0; i < G_N_ELEMENTS (scripts); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (relations); j++)
      {
        g_autofree char *folder = test_copy_sample ("solarus");

        g_test_message ("%s in %s", relations[j], scripts[i]);
        test_write_text (folder, QUEST_LIST, "item{ id = 'plum' }\nitem{ id = 'z' }\n");
        test_write_text (folder, "data/lib.lua",
                         "return function(it) function it:on_obtaining() end end");
        test_write_text (
          folder, "data/items/z.lua",
          HEAD
          "function item:on_started()\n  self:set_amount_savegame_variable('n')\n  self:set_max_amount(5)\nend\n");
        test_write_text (folder, PLUM, scripts[i]);

        run_cli ("set", folder, "plum", relations[j], "amount_1=2", "amount_2=8", "ability=swim");
        test_assert_value (folder, "plum", "amount_2", "8");
        assert_plays_alike (folder, i);
        run_cli ("set", folder, "plum", "limit_for_counter=null", "changes_counter=plum");
        assert_plays_alike (folder, i);
      }
}

static void
test_changed_function_stays (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  g_autofree char *refusal = NULL;

  test_set (folder, "grapple", "changes_counter", "sling");
  test_replace (folder, "data/items/grapple.lua", "  counter:add_amount",
                "  print('mine')\n  counter:add_amount");
  refusal = test_cli (1, "set", folder, "grapple", "changes_counter=null", NULL);
  test_assert_contains (refusal, "Set by the script");

  test_set (folder, "grapple", "amount_1", "3");
  test_assert_file_has (folder, "data/items/grapple.lua", "local amounts = { 3 }");
  test_assert_file_has (folder, "data/items/grapple.lua", "print('mine')");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/solarus/relations/read-forms", test_read_forms);
  g_test_add_func ("/solarus/relations/bag-overrides-maximum", test_bag_overrides_maximum);
  g_test_add_func ("/solarus/relations/built-in-name", test_built_in_name);
  g_test_add_func ("/solarus/relations/indirect-maximum", test_indirect_maximum);
  g_test_add_func ("/solarus/relations/set-and-back", test_set_and_back);
  g_test_add_func ("/solarus/relations/kinds", test_kinds);
  g_test_add_func ("/solarus/relations/beside-own-code", test_beside_own_code);
  g_test_add_func ("/solarus/relations/changed-function-stays", test_changed_function_stays);

  return g_test_run ();
}
