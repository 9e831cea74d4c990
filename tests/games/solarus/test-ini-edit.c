/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/disk/item-save.h"
#include "model/store/item-store.h"
#include "games/solarus/ini-support.h"

#include <string.h>

#define BLOG                                                                                       \
  "[info]\ntitle_bar = T\n\n# Items\n[item.bow]\nname = Bow\nsavegame_variable = 1024\ncounter = 1025\nlimit = 9\n\n[initial]\nmax_life = 3\n"

static gboolean
set (ItemEdit *edit, const char *id, const char *key, const char *text, GError **error)
{
  const ItemField *field = item_project_find_field (item_edit_get_project (edit, NULL), key, NULL);
  g_autoptr (GVariant) value = NULL;

  return item_value_from_argument (field, text, &value, error) &&
         item_edit_set (edit, id, key, value, error);
}

static char *
read_text (ItemEdit *edit, const char *path)
{
  g_autoptr (GBytes) bytes = item_edit_read (edit, path, NULL);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
assert_text (ItemEdit *edit, const char *expected)
{
  g_autofree char *text = read_text (edit, "items.dat");

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_has (ItemEdit *edit, const char *path, const char *part)
{
  g_autofree char *text = read_text (edit, path);

  test_assert_contains (text, part);
}

static void
assert_clean (ItemEdit *edit)
{
  g_autofree char *findings = test_list_findings (item_edit_get_project (edit, NULL));

  g_assert_cmpstr (findings, ==, "");
}

static void
test_reading (void)
{
  g_autoptr (ItemProject) project = ini_open_text (
    "[a]\nNB_Variants = 0x2\namount = 7\namount_1 = 8\namount_3 = 9\nprobability = many\nprobability_1 = 4\n"
    "limit = 5 # five\nsound_when_picked =\n[empty]\n[A]\ncan_disappear = Yes\n");
  const char *cases[][2] = {
    { "nb_variants", "2" },
    { "amount", "7" },
    { "amount_1", "7" },
    { "amount_2", "1" },
    { "amount_3", "null" },
    { "probability_1", "4" },
    { "limit", "0" },
    { "sound_when_picked", "\"\"" },
    { "sound_when_brandished", "\"treasure\"" },
    { "can_disappear", "true" },
  };

  g_assert_cmpuint (item_project_get_records (project)->len, ==, 2);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *value = test_get (project, "a", cases[i][0]);

      g_assert_cmpstr (value, ==, cases[i][1]);
    }
}

static void
test_set_and_back (void)
{
  const char *text =
    "\xef\xbb\xbf# c\r\n[a]\r\n  AMOUNT  =  3 \r\n  initial_variant = 0\r\n  sound_when_picked = \r\n  can_disappear = true";
  const char *cases[][3] = {
    { "amount_1", "1", "3" },
    { "initial_variant", "1", "0" },
    { "sound_when_picked", "ding", "\"\"" },
    { "can_disappear", "false", "true" },
    { "shadow", "small", "big" },
    { "changes_counter", "life", "null" },
  };
  g_autoptr (ItemProject) project = ini_open_text (text);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (ItemEdit) edit = item_edit_new (project, "Set");
      g_autofree char *value = NULL;

      g_assert_true (set (edit, "a", cases[i][0], cases[i][1], NULL));
      value = test_get (item_edit_get_project (edit, NULL), "a", cases[i][0]);
      test_assert_contains (value, cases[i][1]);
      g_assert_true (set (edit, "a", cases[i][0], cases[i][2], NULL));
      assert_text (edit, text);
    }
}

static void
test_refused_values (void)
{
  const char *cases[][2] = {
    { "name", "\"a\\n[item.evil]\"" },
    { "savegame_variable", "2048" },
    { "nb_variants", "0" },
    { "amount_2", "5" },
    { "probability_1", "1001" },
    { "shadow", "huge" },
    { "changes_counter", "Bow" },
    { "limit_for_counter", "small_keys" },
    { "limit_for_counter", "bow" },
  };
  g_autoptr (ItemProject) project = ini_open_text (BLOG);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (ItemEdit) edit = item_edit_new (project, "Set");
      g_autoptr (GError) error = NULL;

      g_assert_false (set (edit, "bow", cases[i][0], cases[i][1], &error));
      g_assert_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE);
    }
}

static void
test_counter_moves_before_limiter (void)
{
  g_autoptr (ItemProject) project =
    ini_open_text ("[c]\n\n[a]\n\n# b\n[b]\nlimit_for_counter = a\n");
  g_autoptr (ItemEdit) edit = item_edit_new (project, "Set");

  g_assert_true (set (edit, "c", "limit_for_counter", "b", NULL));
  assert_text (edit, "[a]\n\n# b\n[b]\nlimit_for_counter = a\n\n[c]\nlimit_for_counter = b\n");
  g_assert_false (set (edit, "a", "limit_for_counter", "c", NULL));
}

static void
test_add_and_remove (void)
{
  g_autoptr (ItemProject) project = ini_open_text (BLOG);
  g_autoptr (ItemEdit) edit = item_edit_new (project, "Add");
  g_autofree char *id = item_edit_add (edit, "crossbow", "bow", NULL);

  assert_has (
    edit, "items.dat",
    "limit = 9\n\n[item.crossbow]\nname = Bow\nsavegame_variable = 1026\ncounter = 1027\nlimit = 9\n\n[initial]\n");
  assert_clean (edit);
  g_assert_true (item_edit_remove (edit, id, NULL));
  assert_text (edit, BLOG);
}

static void
test_refused_ids (void)
{
  const char *ids[] = { "BOW", "money", "_none", "a]b", "a b", "../a", "" };
  g_autoptr (ItemProject) project = ini_open_text (BLOG);

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autoptr (ItemEdit) edit = item_edit_new (project, "Add");

      g_assert_null (item_edit_add (edit, ids[i], NULL, NULL));
    }
}

static void
test_copy_of_limiter (void)
{
  g_autofree char *quest = test_copy_sample ("solarus-0.9");
  g_autoptr (ItemProject) project = test_open (quest);
  g_autoptr (ItemEdit) edit = item_edit_new (project, "Add");
  g_autofree char *id = item_edit_add (edit, "sack", "seed_pouch", NULL);
  g_autoptr (SolarusRules) rules =
    solarus_ini_project_make_rules (SOLARUS_INI_PROJECT (item_edit_get_project (edit, NULL)));
  const SolarusRule *sling = solarus_rules_lookup (rules, "sling");

  g_assert_cmpuint (solarus_rules_lookup (rules, id)->index, >, sling->index);
  g_assert_cmpstr (sling->limiter->id, ==, "seed_pouch");
  assert_has (edit, "data/project_db.dat", "5\tplum\tPlum\n5\tsack\tsack\n");
  assert_has (edit, "data/sprites/entities/items.dat",
              "\n\nsack entities/items.png 3 0 -1\n64\t0\t16\t16\t8\t13\t1\t1\n");
}

static void
test_rename (void)
{
  g_autofree char *quest = test_copy_sample ("solarus-0.9");
  g_autoptr (ItemProject) project = test_open (quest);
  g_autoptr (ItemEdit) edit = item_edit_new (project, "Rename");
  g_autofree char *hook = item_edit_rename (edit, "grapple", "hook", NULL, NULL);
  g_autofree char *bow = item_edit_rename (edit, "sling", "bow", NULL, NULL);
  g_autofree char *pip = item_edit_rename (edit, "seed", "pip", NULL, NULL);

  assert_has (edit, "data/items.dat", "[pip]\nchanges_counter = bow\n");
  assert_has (edit, "data/items.dat",
              "[seed_pouch]\nsavegame_variable = 1029\nlimit_for_counter = bow\n");
  assert_has (edit, "data/items/hook.lua", "event_use");
  assert_has (edit, "data/project_db.dat", "5\thook\tGrapple\n");
  assert_has (edit, "data/maps/map0000.dat", "\titem#hook\n");
  assert_has (edit, "data/maps/map0002.dat", "\tgrapple_chest\t1\thook\t1\t5\n");
  assert_has (edit, "data/hud/inventory.dat", "item_0 = hook\nitem_1 = bow\n");
  assert_has (edit, "data/languages/en/text/dialogs.lua", "_treasure.pip.2");
  assert_has (edit, "data/languages/en/text/dialogs.lua", "_treasure.seed_pouch.2");
  assert_clean (edit);
}

static ItemUse *
find_use (const GPtrArray *uses, const char *id, const char *kind)
{
  for (guint i = 0; i < uses->len; i++)
    if (g_str_equal (ITEM_USE (uses->pdata[i])->id, id) &&
        g_str_equal (ITEM_USE (uses->pdata[i])->kind->key, kind))
      return uses->pdata[i];

  g_assert_not_reached ();
}

static void
set_price (ItemEdit *edit, const char *id, gint64 price)
{
  g_autoptr (GPtrArray) uses = test_find_uses (item_edit_get_project (edit, NULL));
  ItemUse *use = find_use (uses, id, "shop_item");

  for (guint i = 0; i < use->details->len; i++)
    if (g_str_equal (g_array_index (use->details, ItemUseDetail, i).key, "price"))
      g_assert_true (item_edit_set_use (edit, use,
                                        g_array_index (use->details, ItemUseDetail, i).field,
                                        g_variant_new_int64 (price), NULL));
}

static void
test_uses (void)
{
  g_autofree char *quest = test_copy_sample ("solarus-0.9");
  g_autoptr (ItemProject) project = test_open (quest);
  g_autoptr (GPtrArray) uses = test_find_uses (project);
  g_autoptr (ItemEdit) edit = item_edit_new (project, "Shop");
  ItemUse *offer = find_use (uses, "seed_pouch", "shop_item");

  g_assert_cmpstr (find_use (uses, "sling", "limiter")->summary, ==, "Seed pouch");
  g_assert_cmpuint (find_use (uses, "grapple", "npc")->line, ==, 8);

  g_assert_true (item_edit_set_use (edit, offer, offer->swap, g_variant_new_string ("plum"), NULL));
  set_price (edit, "plum", 7);
  assert_has (edit, "data/maps/map0001.dat", "\tpouch\tplum\t1\t3\t7\tshop.pouch\n");
}

static void
use_crlf (const char *folder)
{
  g_autoptr (ItemFiles) files = item_files_new (folder);
  g_auto (GStrv) paths = item_files_list (files, "", ITEM_LIST_RECURSIVE);

  for (guint i = 0; paths[i] != NULL; i++)
    if (!g_str_has_suffix (paths[i], ".png"))
      {
        g_autoptr (GString) text = g_string_new_take (test_read_text (folder, paths[i]));

        g_string_replace (text, "\n", "\r\n", 0);
        test_write_text (folder, paths[i], text->str);
      }
}

/* Each edit and its opposite, saved and opened anew in between as on the command line. */
static void
test_there_and_back (gconstpointer crlf)
{
  g_autofree char *quest = test_copy_sample ("solarus-0.9");
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  if (crlf != NULL)
    use_crlf (quest);
  before = test_fingerprint (quest);

  for (int back = FALSE; back <= TRUE; back++)
    {
      g_autoptr (ItemProject) project = test_open (quest);
      g_autoptr (ItemEdit) edit = item_edit_new (project, "Edit");
      g_autofree char *renamed =
        item_edit_rename (edit, back ? "hook" : "grapple", back ? "grapple" : "hook", NULL, NULL);
      g_autofree char *added = back ? NULL : item_edit_add (edit, "lamp", NULL, NULL);

      g_assert_nonnull (renamed);
      g_assert_true (back ? item_edit_remove (edit, "lamp", NULL) : added != NULL);
      g_assert_true (set (edit, "coin", "amount_2", back ? "10" : "1", NULL));
      g_assert_true (set (edit, "coin", "description", back ? "Coin" : "Old \"penny\"", NULL));
      set_price (edit, "fins", back ? 250 : 1000);
      g_assert_true (item_edit_save (edit, NULL));

      g_free (after);
      after = test_fingerprint (quest);
      g_assert_cmpint (g_str_equal (before, after), ==, back);
    }
}

static void
test_undo (void)
{
  g_autofree char *quest = test_copy_sample ("solarus-0.9");
  g_autoptr (ItemProject) project = NULL;
  g_autoptr (ItemStore) store = NULL;
  g_autoptr (ItemEdit) edit = NULL;
  g_autofree char *id = NULL;
  g_auto (GStrv) changed = NULL;

  use_crlf (quest);
  project = test_open (quest);
  store = item_store_new (project);
  edit = item_edit_new (project, "Edit");
  id = item_edit_rename (edit, "grapple", "hook", NULL, NULL);
  g_assert_true (item_edit_remove (edit, "plum", NULL));
  g_assert_true (item_store_commit (store, edit, NULL));
  g_assert_nonnull (item_store_lookup (store, id));

  item_store_undo (store);
  changed = item_files_compare (item_project_get_files (project),
                                item_project_get_files (item_store_get_project (store)));
  g_assert_null (changed[0]);
  while (item_store_get_checking (store))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_script_and_suggestion (void)
{
  g_autofree char *quest = test_copy_sample ("solarus-0.9");
  g_autoptr (ItemProject) project = NULL;
  g_autoptr (ItemEdit) edit = NULL;
  g_autoptr (GVariant) slot = NULL;

  test_write_text (quest, "data/maps/map0000.lua", "sol.game.savegame_set_integer(1031, 1)\n");
  project = test_open (quest);
  slot = solarus_project_suggest_variable (
    SOLARUS_PROJECT (project), item_project_lookup (project, "plum"), "savegame_variable");
  g_assert_cmpint (g_variant_get_int64 (slot), ==, 1032);

  edit = item_edit_new (project, "Script");
  g_assert_true (solarus_project_create_script (SOLARUS_PROJECT (project), edit,
                                                item_project_lookup (project, "sling"), NULL));
  assert_has (edit, "data/items/sling.lua", "function event_use()");
}

static void
test_what_opens (void)
{
  g_autofree char *quest = test_copy_sample ("solarus-0.9");
  g_autofree char *sprite = g_build_filename (quest, "data/sprites/entities/items.dat", NULL);
  g_autofree char *inventory = g_build_filename (quest, "data/hud/inventory.dat", NULL);

  for (const char *const *name =
         (const char *const[]){ "", "data", "data/items.dat", "data/quest.dat", NULL };
       *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (quest, *name, NULL);
      g_autoptr (ItemProject) project = test_open (path);

      g_assert_cmpuint (solarus_project_get_maps (SOLARUS_PROJECT (project))->len, ==, 3);
    }

  g_assert_null (games_open (sprite, NULL, NULL, NULL));
  g_assert_null (games_open (inventory, NULL, NULL, NULL));
}

static void
test_remove_many (void)
{
  static const char *const samples[] = { "solarus-0.9", "solarus" };

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *together = test_copy_sample (samples[i]);
      g_autofree char *singly = test_copy_sample (samples[i]);
      g_autoptr (ItemEdit) batch = test_edit (together);
      g_autoptr (ItemEdit) steps = test_edit (singly);
      const GPtrArray *records = item_project_get_records (item_edit_get_base (batch));
      g_autoptr (GPtrArray) ids = g_ptr_array_new_null_terminated (0, NULL, TRUE);
      g_autofree char *expected = NULL;

      for (guint j = 0; j < records->len; j++)
        {
          if (j == 3)
            continue;
          g_ptr_array_add (ids, ((ItemRecord *) records->pdata[j])->id);
          g_assert_true (item_edit_remove (steps, ids->pdata[ids->len - 1], NULL));
        }

      g_assert_true (item_edit_remove_all (batch, (const char *const *) ids->pdata, NULL));
      test_save (batch);
      test_save (steps);
      expected = test_fingerprint (singly);
      test_assert_unchanged (together, expected);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/ini-edit/reading", test_reading);
  g_test_add_func ("/ini-edit/what-opens", test_what_opens);
  g_test_add_func ("/ini-edit/set-and-back", test_set_and_back);
  g_test_add_func ("/ini-edit/refused-values", test_refused_values);
  g_test_add_func ("/ini-edit/counter-moves-before-limiter", test_counter_moves_before_limiter);
  g_test_add_func ("/ini-edit/add-and-remove", test_add_and_remove);
  g_test_add_func ("/ini-edit/refused-ids", test_refused_ids);
  g_test_add_func ("/ini-edit/copy-of-limiter", test_copy_of_limiter);
  g_test_add_func ("/ini-edit/rename", test_rename);
  g_test_add_func ("/ini-edit/uses", test_uses);
  g_test_add_data_func ("/ini-edit/there-and-back/lf", NULL, test_there_and_back);
  g_test_add_data_func ("/ini-edit/there-and-back/crlf", "crlf", test_there_and_back);
  g_test_add_func ("/ini-edit/undo", test_undo);
  g_test_add_func ("/ini-edit/script-and-suggestion", test_script_and_suggestion);

  g_test_add_func ("/ini/remove-many", test_remove_many);

  return g_test_run ();
}
