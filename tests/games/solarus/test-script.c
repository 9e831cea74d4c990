/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-script"

#include "config.h"

#include "games/solarus/quest-support.h"

#define SCRIPT "data/items/plum.lua"
#define HEAD "local item = ...\n"
#define CREATED(body) HEAD "function item:on_created()\n" body "end\n"

typedef struct
{
  const char *script;
  const char *key;
  /* JSON, or NULL if the script works it out at @line. */
  const char *value;
  guint line;
} Reading;

/* clang-format off */
static const Reading readings[] = {
  { "", "shadow", "\"big\"" },
  { "-- only a comment", "sound_when_picked", "\"picked_item\"" },
  { HEAD, "max_amount", "null" },
  { CREATED ("self:set_amount_savegame_variable(\"n\")\n"), "max_amount", "1000" },
  { CREATED ("item:set_shadow('small')\n"), "shadow", "\"small\"" },
  { CREATED ("self:set_shadow \"small\"\n"), "shadow", "\"small\"" },
  { CREATED ("self:set_shadow[[small]];\n"), "shadow", "\"small\"" },
  { CREATED ("self:set_shadow(nil)\n"), "shadow", "null" },
  { CREATED ("self:set_assignable()\n"), "assignable", "true" },
  { CREATED ("self.set_assignable(self, true)\n"), "assignable", "true" },
  { CREATED ("self:set_shadow('a')\nself:set_shadow('b')\n"), "shadow", "\"b\"" },
  { CREATED ("-- self:set_shadow('a')\n--[==[\nself:set_shadow('b') ]] ]==]\n"), "shadow", "\"big\"" },
  { CREATED ("print(\"self:set_shadow('a') end\")\n"), "shadow", "\"big\"" },
  { CREATED ("do self:set_shadow('a') end\n"), "shadow", "\"a\"" },
  { CREATED ("if x then y() end self:set_shadow('a')\n"), "shadow", "\"a\"" },
  { CREATED ("other:set_shadow('a')\n"), "shadow", "\"big\"" },
  { CREATED ("local item = f()\nitem:set_shadow('a')\n"), "shadow", "\"big\"" },
  { CREATED ("later(function() self:set_shadow('a') end)\n"), "shadow", "\"big\"" },
  { CREATED ("for i = 1, 2 do goto on ::on:: end\n"), "shadow", "\"big\"" },
  { "\xef\xbb\xbflocal it = ...\r\nfunction it:on_started()\r\n\tit:set_shadow('a')\r\nend", "shadow", "\"a\"" },
  { "item = ...\nitem:set_shadow('a')", "shadow", "\"a\"" },
  { HEAD "function item:on_started() self:set_shadow('b') end\n"
    "function item:on_created() self:set_shadow('a') end", "shadow", "\"b\"" },
  { CREATED ("self:set_shadow('a')\n") "function item:on_created() end", "shadow", "\"big\"" },
  { HEAD "item:register_event(\"on_created\", function(me) me:set_shadow('a') end)", "shadow", "\"a\"" },
  { HEAD "item.on_created = function(me) me:set_shadow('a') end", "shadow", "\"a\"" },
  { HEAD "local function f(me) me:set_shadow('a') end item.on_created = f", "shadow", "\"a\"" },
  { HEAD "function item:on_obtaining() self:set_shadow(f()) end", "shadow", "\"big\"" },
  { HEAD "local t = {}\nfunction t:on_created() self:set_shadow('a') end", "shadow", "\"big\"" },

  { CREATED ("self:set_shadow('a' .. b)\n"), "shadow", NULL, 3 },
  { CREATED ("local name = 'a'\nself:set_shadow(name)\n"), "shadow", NULL, 4 },
  { CREATED ("self:set_assignable(not true)\n"), "assignable", NULL, 3 },
  { CREATED ("self:set_shadow('a')\nif x then\nself:set_shadow('b') end\n"), "shadow", NULL, 5 },
  { CREATED ("if x then return end\nself:set_shadow('a')\n"), "shadow", NULL, 4 },
  { CREATED ("local _ = x and self:set_shadow('a')\n"), "shadow", NULL, 3 },
  { HEAD "local function f(it)\nit:set_shadow('a') end\nfunction item:on_created() f(self) end", "shadow", NULL, 3 },
  { HEAD "function item:on_started() self:on_variant_changed() end\n"
    "function item:on_variant_changed() self:set_obtainable(false) end", "obtainable", NULL, 3 },
};
/* clang-format on */

static void
test_read_forms (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");

  for (const Reading *each = readings; each < readings + G_N_ELEMENTS (readings); each++)
    {
      g_autoptr (ItemEdit) edit = NULL;
      g_autoptr (GError) error = NULL;
      const ItemRecord *record;

      g_test_message ("%s", each->script);
      test_write_text (folder, SCRIPT, each->script);
      test_assert_value (folder, "plum", each->key, each->value != NULL ? each->value : "null");

      edit = test_edit (folder);
      record = item_project_lookup (item_edit_get_base (edit), "plum");
      g_assert_false (record->broken);
      g_assert_true ((item_record_get_lock (record, each->key) != NULL) == (each->value == NULL));
      if (each->value != NULL)
        continue;

      g_assert_cmpuint (item_record_get_line (record, each->key), ==, each->line);
      test_assign (edit, "plum", each->key, g_str_equal (each->key, "shadow") ? "c" : "true",
                   &error);
      g_assert_error (error, ITEM_ERROR, ITEM_ERROR_LOCKED);
    }
}

/* Whatever the form of the script, a property that it does not have can be added. */
static void
test_add_to_any_form (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");

  for (const Reading *each = readings; each < readings + G_N_ELEMENTS (readings); each++)
    {
      g_test_message ("%s", each->script);
      test_write_text (folder, SCRIPT, each->script);
      test_set (folder, "plum", "savegame_variable", "owned");
      test_assert_value (folder, "plum", "savegame_variable", "\"owned\"");
      test_assert_value (folder, "plum", each->key, each->value != NULL ? each->value : "null");
    }
}

typedef struct
{
  const char *before;
  const char *key;
  const char *value;
  const char *after;
} Change;

/* clang-format off */
static const Change changes[] = {
  { CREATED ("  self:set_shadow( 'a' ) -- why\n"), "shadow", "it's",
    CREATED ("  self:set_shadow( 'it\\'s' ) -- why\n") },
  { CREATED ("  self:set_shadow \"a\"\n"), "shadow", "null", CREATED ("  self:set_shadow (nil)\n") },
  { CREATED ("  self:set_assignable()\n"), "assignable", "false", CREATED ("  self:set_assignable(false)\n") },
  { CREATED ("\titem:set_assignable(true) -- why\n\tf()\n"), "shadow", "a\"]]\nb",
    CREATED ("\titem:set_assignable(true) -- why\n\titem:set_shadow(\"a\\\"]]\\nb\")\n\tf()\n") },
  { CREATED ("\n    f()\n"), "assignable", "true", CREATED ("\n    self:set_assignable(true)\n    f()\n") },
  { CREATED (""), "assignable", "true", CREATED ("  self:set_assignable(true)\n") },
  { HEAD "function item:on_created() end", "assignable", "true",
    HEAD "function item:on_created() self:set_assignable(true) end" },
  { "local it = ...\r\n\r\nf()\r\n", "assignable", "true",
    "local it = ...\r\n\r\nfunction it:on_created()\r\n  self:set_assignable(true)\r\nend\r\n\r\nf()\r\n" },
  { "-- soon", "assignable", "true",
    "-- soon\n" HEAD "\nfunction item:on_created()\n  self:set_assignable(true)\nend\n" },
  { HEAD "require('shared')(item)\n", "assignable", "true",
    HEAD "require('shared')(item)\n\nlocal earlier_on_created = item.on_created\nfunction item:on_created()\n"
    "  if earlier_on_created ~= nil then\n    earlier_on_created(self)\n  end\n  self:set_assignable(true)\nend\n" },
  { HEAD "function item:on_started()\n  self:set_amount_savegame_variable('n')\nend", "max_amount", "5",
    HEAD "function item:on_started()\n  self:set_amount_savegame_variable('n')\n  self:set_max_amount(5)\nend" },
  { CREATED ("  self:set_amount_savegame_variable('n')\n"), "amount_savegame_variable", "null", CREATED ("") },
};
/* clang-format on */

static void
test_exact_changes (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");

  for (const Change *each = changes; each < changes + G_N_ELEMENTS (changes); each++)
    {
      g_autofree char *after = NULL;

      test_write_text (folder, SCRIPT, each->before);
      test_set (folder, "plum", each->key, each->value);
      after = test_read_text (folder, SCRIPT);
      g_assert_cmpstr (after, ==, each->after);
    }
}

/* As when the variable's entry is emptied on the way to a new name. */
static void
test_cap_outlasts_its_variable (void)
{
  const char *script =
    CREATED ("  item:set_amount_savegame_variable(\"n\")\n  item:set_max_amount(7) -- a week\n");
  g_autofree char *folder = test_copy_sample ("solarus");
  g_autofree char *findings = NULL;
  g_autofree char *after = NULL;

  test_write_text (folder, SCRIPT, script);
  test_set (folder, "plum", "amount_savegame_variable", "null");
  test_assert_value (folder, "plum", "max_amount", "null");
  findings = test_check (folder);
  g_assert_cmpstr (findings, ==, "");

  test_set (folder, "plum", "amount_savegame_variable", "n");
  after = test_read_text (folder, SCRIPT);
  g_assert_cmpstr (after, ==, script);
}

static void
test_set_by_another (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  g_autoptr (ItemProject) project = test_open (folder);

  test_assert_contains (item_record_get_lock (item_project_lookup (project, "sling"), "max_amount"),
                        "seed_pouch");
  test_assert_contains (item_record_get_lock (item_project_lookup (project, "seeds"), "obtainable"),
                        "seed_pouch");
  g_assert_null (item_record_get_lock (item_project_lookup (project, "sling"), "obtainable"));
}

static void
test_refusals (void)
{
  static const char *const refused[][2] = {
    { "savegame_variable", "end" }, { "savegame_variable", "_life" },
    { "savegame_variable", "2nd" }, { "amount_savegame_variable", "a b" },
    { "max_amount", "5" },          { "assignable", "maybe" },
  };
  g_autofree char *folder = test_copy_sample ("solarus");

  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (ItemEdit) edit = test_edit (folder);
      g_autoptr (GError) error = NULL;

      g_test_message ("%s=%s", refused[i][0], refused[i][1]);
      test_assign (edit, "plum", refused[i][0], refused[i][1], &error);
      g_assert_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE);
    }
}

static void
test_malformed (void)
{
  g_autofree char *nested = g_strnfill (100000, '(');
  const char *const scripts[][2] = {
    { HEAD "function item:on_created()\n  if x then\nend\n",
      SCRIPT ":2:1: error: This block has no “end”" },
    { CREATED ("  self:set_shadow('a)\n"), SCRIPT ":3:19: error: This string is never closed" },
    { CREATED ("  x = = 1\n"), SCRIPT ":3:7: error: A value is missing here" },
    { HEAD "end", SCRIPT ":2:1: error" },
    { nested, "nested too deeply" },
  };
  g_autofree char *folder = test_copy_sample ("solarus");

  for (guint i = 0; i < G_N_ELEMENTS (scripts); i++)
    {
      g_autoptr (ItemEdit) edit = NULL;
      g_autoptr (GError) error = NULL;
      g_autofree char *findings = NULL;

      test_write_text (folder, SCRIPT, scripts[i][0]);
      findings = test_check (folder);
      test_assert_contains (findings, scripts[i][1]);

      edit = test_edit (folder);
      g_assert_true (test_assign (edit, "shell", "shadow", "big", NULL));
      test_assign (edit, "plum", "shadow", "big", &error);
      g_assert_error (error, ITEM_ERROR, ITEM_ERROR_LOCKED);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/solarus/script/read-forms", test_read_forms);
  g_test_add_func ("/solarus/script/add-to-any-form", test_add_to_any_form);
  g_test_add_func ("/solarus/script/exact-changes", test_exact_changes);
  g_test_add_func ("/solarus/script/cap-outlasts-its-variable", test_cap_outlasts_its_variable);
  g_test_add_func ("/solarus/script/set-by-another", test_set_by_another);
  g_test_add_func ("/solarus/script/refusals", test_refusals);
  g_test_add_func ("/solarus/script/malformed", test_malformed);

  return g_test_run ();
}
