/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-texts"

#include "config.h"

#include "games/solarus/common/solarus-variables.h"
#include "games/solarus/quest-support.h"

#define STRINGS "data/languages/en/text/strings.dat"

static char *
make_quest (void)
{
  char *folder = test_copy_sample ("solarus");

  test_write_text (folder, STRINGS,
                   "text{ key = \"name.sling.1\", value = \"Sling\" }\n"
                   "text{ key = \"name.blade.2\", value = \"Steel\" }\n"
                   "text{ key = \"cave.plum.1\", value = \"No text of the plum\" }\n");

  return folder;
}

static void
test_captions (void)
{
  g_autofree char *folder = make_quest ();
  g_autofree char *original = test_fingerprint (folder);
  g_autoptr (ItemProject) project = test_open (folder);
  g_autoptr (GArray) texts = solarus_quest_list_texts (SOLARUS_QUEST (project), "sling");
  const SolarusText *caption = &g_array_index (texts, SolarusText, 1);

  g_assert_cmpuint (texts->len, ==, 2);
  g_assert_cmpstr (caption->key, ==, "name.sling.1");
  g_assert_cmpstr (((const ItemField *) caption->fields->pdata[0])->key, ==,
                   "strings.en.name.ID.1");
  g_assert_null (caption->fields->pdata[1]);
  test_assert_value (folder, "blade", "strings.en.name.ID.2", "\"Steel\"");

  test_set (folder, "plum", "strings.en.name.ID.3", "A \"plum\"");
  test_assert_file_has (folder, STRINGS,
                        "}\ntext{ key = \"name.plum.3\", value = \"A \\\"plum\\\"\" }\n");
  test_set (folder, "plum", "strings.en.name.ID.3", "null");
  test_assert_unchanged (folder, original);
}

static void
test_new_items (void)
{
  g_autofree char *folder = make_quest ();

  g_free (test_cli (0, "add", folder, "saber", "--like", "blade", NULL));
  g_free (test_cli (0, "add", folder, "horn", "kind=tool", "description=Horn", NULL));
  test_assert_value (folder, "saber", "strings.en.name.ID.2", "\"Steel\"");
  test_assert_value (folder, "saber", "strings.en.name.ID.1", "null");
  test_assert_value (folder, "horn", "strings.en.name.ID.1", "\"Horn\"");
}

static char *
describe_variable (const char *sample, const char *name)
{
  g_autofree char *folder = test_copy_sample (sample);
  g_autoptr (ItemProject) project = NULL;
  g_autoptr (GPtrArray) uses = NULL;
  GString *text = g_string_new (NULL);

  test_write_text (
    folder, "data/main.lua",
    "if game:get_value('amount_sling') then\n  game:set_value('grotto_door', true)\nend\n");
  project = test_open (folder);
  uses = solarus_variables_list (SOLARUS_PROJECT (project), NULL, NULL);
  for (guint i = 0; i < uses->len; i++)
    {
      const ItemUse *use = uses->pdata[i];

      if (g_str_equal (use->id, name))
        g_string_append_printf (text, "%s %s;", use->kind->key, use->path);
    }

  return g_string_free_and_steal (text);
}

static void
test_variables (void)
{
  static const char *const cases[][3] = {
    { "solarus", "amount_sling", "amount data/items/sling.lua;read data/main.lua;" },
    { "solarus", "grotto_door", "state data/maps/grotto.dat;write data/main.lua;" },
    { "solarus", "grotto_pouch", "write data/maps/grotto.lua;" },
    { "solarus", "market_sling", "flag data/maps/market.dat;" },
    { "solarus-0.9", "b4", "flag data/maps/map0001.dat;" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *found = describe_variable (cases[i][0], cases[i][1]);

      g_assert_cmpstr (found, ==, cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/solarus/texts/captions", test_captions);
  g_test_add_func ("/solarus/texts/new-items", test_new_items);
  g_test_add_func ("/solarus/texts/variables", test_variables);

  return g_test_run ();
}
