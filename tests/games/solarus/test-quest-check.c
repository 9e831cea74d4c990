/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-quest-check"

#include "config.h"

#include "games/solarus/quest-support.h"

#define HARBOR "data/maps/harbor.dat"
#define MARKET "data/maps/market.dat"
#define GROTTO "data/maps/grotto.dat"
#define GROTTO_LUA "data/maps/grotto.lua"
#define PLUM "data/items/plum.lua"
#define POUCH "data/items/seed_pouch.lua"
#define SLING "data/items/sling.lua"

/* One replacement in the sample, and a pattern for all that check then prints. */
typedef struct
{
  const char *name;
  const char *path;
  const char *find;
  const char *text;
  const char *findings;
} Case;

/* clang-format off */
static const Case cases[] = {
  { "unknown-item", HARBOR, "\"blade\"", "\"blaed\"", HARBOR ":19:*: error: *“blaed”*“blade”?\n" },
  { "unknown-key", GROTTO, "condition = \"moss_key\"", "condition = \"rust_key:2\"", GROTTO ":*: error: *“rust_key”*\n" },
  { "unsaved-key", GROTTO, "condition = \"moss_key\"", "condition = \"plum\"", GROTTO ":*: error: “plum” cannot open*\n" },
  { "variant", HARBOR, "variant = 2", "variant = 4", HARBOR ":*: error: *variant 4 of “shell”, so the game cannot draw it. Add an icon for that variant, or choose another.\n" },
  { "shop-dialog", MARKET, "market.plum", "market.pear", MARKET ":19:1: error: *market.pear*(en, fr). Add it to dialogs.dat.\n" },
  { "chest-dialog", QUEST_DIALOGS, "_treasure.grapple.1", "old", GROTTO ":*: warning: *_treasure.grapple.1*(en)*\n" },
  { "held-up-dialog", QUEST_DIALOGS, "_treasure.moss_key.1", "old", GROTTO ":*: note: *_treasure.moss_key.1*\n" },
  { "ground-dialog", QUEST_DIALOGS, "_treasure.shell.1", "old", "" },
  { "dialog-twice", QUEST_DIALOGS, "_treasure.blade.3", "_treasure.blade.1", QUEST_DIALOGS ":17:1: error: *at line 1\n" },
  { "placed-no-animation", QUEST_SPRITE, "\"plum\"", "\"pear\"", "data/items/plum.lua:1:1: error: *" HARBOR "*\n" },
  { "unplaced-no-animation", QUEST_LIST, "item{", "item{ id = 'map' } item{", QUEST_LIST ":12:1: note: *\n" },
  { "no-image", QUEST_SPRITE, "entities/items.png", "../../../x.png", QUEST_SPRITE ":1:1: error: *outside the project\n" },
  { "frame-outside", QUEST_SPRITE, "x = 0,", "x = 999,", QUEST_SPRITE ":1:1: warning: *outside the image*\n" },
  { "variable-as-flag", MARKET, "market_sling", "amount_sling", MARKET ":*: error: amount_sling *" SLING ":7, so each overwrites the other. Give this one another flag.\n" },
  { "variable-as-door", GROTTO, "grotto_door", "possession_sling", GROTTO ":*: error: possession_sling *" SLING ":6, so each overwrites the other. Give this one another flag.\n" },
  { "possession-twice", SLING, "possession_sling", "possession_blade", SLING ":6:1: warning: *data/items/blade.lua:6, so each overwrites the other.\n" },
  { "possession-as-amount", SLING, "amount_sling", "possession_blade", SLING ":7:1: error: *data/items/blade.lua:6, so each overwrites the other.\n" },
  { "amount-twice", "data/items/grapple.lua", "self:set_assignable(true)", "self:set_amount_savegame_variable('amount_sling')", "" },
  { "engine-variable", SLING, "possession_sling", "_ability_lift", SLING ":6:1: warning: *the engine’s variables*\n" },
  { "keyword", SLING, "possession_sling", "end", SLING ":6:1: error: *Lua keyword*\n" },
  { "keyword-flag", HARBOR, "harbor_blade", "while", HARBOR ":19:1: error: *Lua keyword*\n" },
  { "nil-amount", SLING, "\"amount_sling\"", "nil", POUCH ":17:1: error: *no amount*\n" SLING ":7:8: error: *cannot be nil*\n" },
  { "early-cap", SLING, "self:set_amount", "self:set_max_amount(1) self:set_amount", SLING ":7:8: error: max_amount*\n" },
  { "assignable", SLING, "\"possession_sling\"", "nil", SLING ":8:1: warning: *assignable*\n" },
  { "sound", "data/items/shell.lua", "clink", "clank", "data/items/shell.lua:*: warning: *“clank”\n" },
  { "flag-two-treasures", HARBOR, "harbor_blade", "grotto_grapple", HARBOR ":19:1: warning: *" GROTTO ":*\n" },
  { "flag-door-and-chest", GROTTO, "grotto_door", "grotto_grapple", "" },
  { "flag-same-treasure", HARBOR, "npc{", "pickable{ treasure_name = 'blade', treasure_savegame_variable = 'harbor_blade' } npc{", "" },
  { "declared-twice", QUEST_LIST, "language{", "item{ id = 'plum' }\nlanguage{", QUEST_LIST ":21:1: warning: *line 15\n" },
  { "id-outside", QUEST_LIST, "item{", "item{ id = '../../x' }\nitem{", QUEST_LIST ":12:1: error: *outside the project\n*note*\n" },
  { "map-outside", QUEST_LIST, "map{", "map{ id = '../../../x' } map{", "*error: *outside the project\n" },
  { "version-2", "data/quest.dat", "\"1.6\"", "\"2.0\"", "" },
  { "version-old", "data/quest.dat", "\"1.6\"", "\"1.3\"", "data/quest.dat:1:1: warning: *1.3*\n" },
  { "dialog-encoding", QUEST_DIALOGS, "text = [[\n", "text = [[\nCaf\xe9 ", QUEST_DIALOGS ":4:4: error: *not UTF-8*\n" },
  { "list-encoding", QUEST_LIST, "\"Clink", "\"Cl\xefnk", QUEST_LIST ":7:39: warning: *not UTF-8*\n" },
  { "script-item", GROTTO_LUA, "has_item(\"seed_pouch", "has_item(\"seed_puoch", GROTTO_LUA ":5:*: error: *“seed_puoch”*\n" },
  { "script-treasure", GROTTO_LUA, "local game", "f{ treasure_name = 'pear' } local game", GROTTO_LUA ":2:*: error: *“pear”*\n" },
  { "script-list", GROTTO_LUA, "local game", "t = { 'plum', 'pear', 'sling', 'blade' } local game", GROTTO_LUA ":2:*: error: *“pear”*\n" },
  { "script-column", GROTTO_LUA, "local game", "t = { { i = 'plum', a = 'b' }, { i = 'pear' }, { i = 'sling' }, { i = 'blade' } } local game", GROTTO_LUA ":2:*: error: *“pear”*\n" },
  { "script-no-item", GROTTO_LUA, "local game", "t = { 'plum', 'pear' } f('pear') g:get_item('pear' .. i) local game", "" },
  { "script-variant", GROTTO_LUA, "local game", "h:start_treasure('shell', 4, 'found') local game", GROTTO_LUA ":2:18: error: *variant 4 of “shell”, so the game cannot draw it. Add an icon for that variant, or choose another.\n" },
  { "script-variant-zero", GROTTO_LUA, "local game", "e:set_treasure('shell', 0) local game", GROTTO_LUA ":2:16: error: “shell” has no variant 0\n" },
  { "script-variant-right", GROTTO_LUA, "local game", "e:set_treasure('shell', 3) e:set_treasure('shell', 4 - n) f('shell', 4) local game", "" },
  { "script-open-string", GROTTO_LUA, "local game", "f('oops) local game", GROTTO_LUA ":2:3: error: This string is never closed\n" },
  { "script-open-comment", GROTTO_LUA, "local game", "--[[ local game", GROTTO_LUA ":2:1: error: This comment is never closed\n" },
  { "script-luajit", GROTTO_LUA, "local game", "g:get_item('sh\\z\n  ell') goto on ::on:: local game", "" },
  { "item-open-string", PLUM, "self:get_game()", "f('oops) self:get_game()", PLUM ":12:*: error: This string is never closed\n" },
  { "unsaved-own", PLUM, "self:get_game()", "self:get_variant() self:get_game()", PLUM ":12:8: error: *variant of “plum”*\n" },
  { "unsaved-other", GROTTO_LUA, "local game", "local p = g:get_item('plum') f(p:has_variant(), g:has_item('plum')) local game", GROTTO_LUA ":2:*: error: *variant of “plum”*\n" },
  { "uncounted", GROTTO_LUA, "local game", "local b = g:get_item('blade') b:remove_amount(b:get_amount()) local game", GROTTO_LUA ":2:*: error: *amount of “blade”*\n" },
  { "uncounted-own", PLUM, "self:get_game()", "self:get_amount() self:get_game()", PLUM ":12:8: error: *amount of “plum”*\n" },
  { "uncounted-guarded", GROTTO_LUA, "local game", "local b = g:get_item('blade') f(b:has_amount() and b:get_amount()) local game", "" },
  { "uncounted-own-method", PLUM, "function item:on_obtaining", "function item:get_amount() return 1 end item:get_amount() function item:on_obtaining", "" },
  { "unknown-item-often", GROTTO_LUA, "local game", "g:get_item('pear')\ng:get_item('pear')\ng:get_item('pear')\ng:get_item('pear') local game", GROTTO_LUA ":2:*: error: *“pear”*3 more times, up to line 5.\n" },
  { "unsaved-bag", POUCH, "\"possession_seed_pouch\"", "nil", POUCH ":12:*: error: *variant of “seed_pouch”*\n" },
  { "two-limiters", "data/items/blade.lua", "set_ability(\"sword\", variant)", "get_item('sling'):set_max_amount(variant * 10)", POUCH ":17:1: error: “blade” and “seed_pouch” both limit “sling”*\n" },
  { "unfilled", "data/items/grapple.lua", "self:set_assignable(true)", "self:set_amount_savegame_variable('hooks')", "data/items/grapple.lua:7:1: warning: Nothing adds*\n" },
  { "no-counter", "data/items/seeds.lua", "\"sling\"", "\"grapple\"", "data/items/seeds.lua:14:1: error: *“grapple”, which has no amount*\n" },
  { "no-amount", "data/items/shell.lua", "{ 1, 5, 20 }", "{ 1, 5 }", "*: error: *no amount for this treasure’s variant, 3*amount_3.\n" },
  { "variable-as-script-flag", GROTTO_LUA, "grotto_pouch", "possession_blade", GROTTO_LUA ":6:*: error: possession_blade is set to a boolean*\n" },
  { "variable-set-on-purpose", GROTTO_LUA, "local game", "g:set_value('amount_sling', 0) local game", "" },
  { "variable-of-a-script", SLING, "\"amount_sling\")", "\"deaths\") g:set_value('deaths', 7)", SLING ":7:*: warning: The script sets deaths*\n" },
  { "engine-shop-dialog", QUEST_DIALOGS, "_shop.question", "old", GROTTO ":*: error: *_shop.question is missing (en)*\n" },
  { "flag-many-treasures", HARBOR, "npc{", "chest{ treasure_savegame_variable = 'harbor_blade' } chest{ treasure_savegame_variable = 'harbor_blade' } npc{", HARBOR ":*: warning: *1 more treasure has this flag.\n" },
  { "unknown-kinds", HARBOR, "chest{", "gizmo{ a = { -1, {}, [2] = 0.5 }; }\n--[[ x\n]] chest{ locked = true,", "" },
  { "malformed-quest", "data/quest.dat", "\"1.6\",", "\"1.6\"", "data/quest.dat:3:3: error: *\n" },
  { "malformed-list", QUEST_LIST, "\"Clink\"", "\"Clink", QUEST_LIST ":7:36: error: *never closed\n*clink*\n" },
  { "malformed-map", HARBOR, "x = 48,", "x = f(),", HARBOR ":21:7: error: *\n" },
  { "malformed-type", MARKET, "price = 5,", "price = {},", MARKET ":24:11: error: *price*\n" },
  { "malformed-sprite", QUEST_SPRITE, "directions = {", "directions = ?", QUEST_SPRITE ":4:16: error: *\n" },
  { "malformed-dialogs", QUEST_DIALOGS, "text = [[", "text = [=[", QUEST_DIALOGS ":3:10: error: *never closed\n" },
};
/* clang-format on */

static guint
count_lines (const char *text)
{
  guint count = 0;

  for (; *text != '\0'; text++)
    count += *text == '\n';

  return count;
}

static void
test_case (gconstpointer data)
{
  const Case *self = data;
  g_autofree char *folder = test_copy_sample ("solarus");
  g_autofree char *findings = NULL;

  test_replace (folder, self->path, self->find, self->text);
  findings = test_check (folder);
  if (!g_pattern_match_simple (self->findings, findings) ||
      count_lines (findings) != count_lines (self->findings))
    g_assert_cmpstr (findings, ==, self->findings);

  test_assert_value (folder, "sling", "description", "\"Sling\"");
}

static void
test_sample (void)
{
  static const char *const entries[] = { "", "data", "data/quest.dat", QUEST_LIST };
  g_autofree char *folder = test_copy_sample ("solarus");

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    {
      g_autofree char *path = g_build_filename (folder, entries[i], NULL);
      g_autofree char *findings = test_check (path);

      g_assert_cmpstr (findings, ==, "");
    }
}

static void
test_rest_of_broken_map (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  g_autoptr (ItemProject) whole = test_open (folder);
  g_autoptr (GPtrArray) all = test_find_uses (whole);
  g_autoptr (ItemProject) broken = NULL;
  g_autoptr (GPtrArray) rest = NULL;

  test_replace (folder, HARBOR, "x = 48,", "x = 48");
  broken = test_open (folder);
  rest = test_find_uses (broken);
  g_assert_cmpuint (rest->len, ==, all->len - 1);
}

static void
test_script_that_never_runs (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  g_autofree char *idle = NULL;
  g_autofree char *running = NULL;

  test_write_text (folder, "data/scripts/gift.lua", "game:get_item('pear')");
  test_write_text (folder, "data/items/removed.lua",
                   "game:get_item('pear') e:set_treasure('shell', 4) --[[");
  idle = test_check (folder);
  g_assert_cmpstr (idle, ==, "");

  test_write_text (folder, "data/main.lua", "require('scripts/gift')");
  running = test_check (folder);
  test_assert_contains (running, "data/scripts/gift.lua:1:");
}

static void
test_stray_language (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  g_autofree char *findings = NULL;

  test_write_text (folder, "data/languages/fr/text/dialogs.dat", "");
  findings = test_check (folder);
  test_assert_contains (findings, "warning: The language “fr” has 0 of");
  g_assert_cmpuint (count_lines (findings), ==, 1);
}

static void
test_variable_of_three (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  g_autofree char *findings = NULL;

  test_replace (folder, SLING, "possession_sling", "possession_blade");
  test_replace (folder, POUCH, "possession_seed_pouch", "possession_blade");
  findings = test_check (folder);
  test_assert_contains (findings, "1 more item has this variable.");
  g_assert_cmpuint (count_lines (findings), ==, 1);
}

static void
assert_refused (const char *path, const char *message)
{
  g_autofree char *output = test_cli (1, "list", path, NULL);

  test_assert_contains (output, message);
}

static void
test_other_forms (void)
{
  g_autofree char *folder = test_folder_new ();
  g_autofree char *archive = g_build_filename (folder, "data.solarus", NULL);

  test_write_text (archive, NULL, "PK");
  assert_refused (folder, "data.solarus is a Solarus quest packed for players");
  assert_refused (archive, "data.solarus is a Solarus quest packed for players");

  test_write_text (folder, "data/quest.dat", "quest{ solarus_version = \"1.0\" }\n");
  test_write_text (folder, QUEST_LIST, "0\tfirst\tFirst map\n5\tbow\tBow\n");
  assert_refused (folder, "This quest is for Solarus 1.0");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/solarus/quest-check/sample", test_sample);
  g_test_add_func ("/solarus/quest-check/rest-of-broken-map", test_rest_of_broken_map);
  g_test_add_func ("/solarus/quest-check/script-that-never-runs", test_script_that_never_runs);
  g_test_add_func ("/solarus/quest-check/stray-language", test_stray_language);
  g_test_add_func ("/solarus/quest-check/variable-of-three", test_variable_of_three);
  g_test_add_func ("/solarus/quest-check/other-forms", test_other_forms);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = g_strconcat ("/solarus/quest-check/", cases[i].name, NULL);

      g_test_add_data_func (name, &cases[i], test_case);
    }

  return g_test_run ();
}
