/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-shops"

#include "config.h"

#include "games/solarus/common/solarus-entities.h"
#include "games/solarus/quest-support.h"

typedef struct
{
  const char *sample;
  const char *shop;
  const char *item;
  const char *flag;
} Case;

static ItemShopStep *
add_step (GArray *steps, ItemShopAction action, const Case *c, guint row)
{
  return item_shop_steps_add (steps, action, c->shop, row);
}

static void
set_text (ItemShopStep *step, SolarusMember member, const char *text)
{
  item_assignments_set (step->values, &solarus_entity_fields[member],
                        text != NULL ? g_variant_new_string (text) : NULL);
}

static void
save_steps (const char *folder, GArray *steps)
{
  g_autoptr (ItemEdit) edit = test_edit (folder);
  g_autoptr (GError) error = NULL;

  item_edit_change_shops (edit, steps, NULL, &error);
  g_assert_no_error (error);
  test_save (edit);
  g_array_set_size (steps, 0);
}

static ItemRecord *
ref_row (const char *folder, const Case *c, guint row)
{
  g_autoptr (ItemProject) project = test_open (folder);

  return item_record_ref (item_project_find_shop (project, c->shop, NULL)->rows->pdata[row]);
}

static void
test_add_and_remove (gconstpointer data)
{
  const Case *c = data;
  g_autofree char *folder = test_copy_sample (c->sample);
  g_autofree char *original = test_fingerprint (folder);
  g_autoptr (GArray) steps = item_shop_steps_new ();

  for (guint row = 0; row <= 3; row++)
    {
      g_autoptr (ItemRecord) added = NULL;
      g_autofree char *findings = NULL;

      set_text (add_step (steps, ITEM_SHOP_ADD, c, row), SOLARUS_MEMBER_ITEM, c->item);
      set_text (add_step (steps, ITEM_SHOP_SET, c, row), SOLARUS_MEMBER_FLAG, c->flag);
      save_steps (folder, steps);

      added = ref_row (folder, c, row);
      findings = test_check (folder);
      g_assert_cmpstr (item_record_get_string (added, "item"), ==, c->item);
      g_assert_cmpstr (item_record_get_string (added, "flag"), ==, c->flag);
      g_assert_cmpint (item_record_get_integer (added, "x", 0), >, 192);
      g_assert_cmpstr (findings, ==, "");

      add_step (steps, ITEM_SHOP_REMOVE, c, row);
      save_steps (folder, steps);
      test_assert_unchanged (folder, original);
    }
}

static void
test_flag (gconstpointer data)
{
  const Case *c = data;
  g_autofree char *folder = test_copy_sample (c->sample);
  g_autofree char *original = test_fingerprint (folder);
  g_autoptr (GArray) steps = item_shop_steps_new ();
  g_autoptr (ItemRecord) before = ref_row (folder, c, 1);
  g_autoptr (ItemRecord) after = NULL;
  g_autoptr (ItemEdit) edit = NULL;
  g_autoptr (GError) error = NULL;

  set_text (add_step (steps, ITEM_SHOP_SET, c, 1), SOLARUS_MEMBER_FLAG, NULL);
  save_steps (folder, steps);
  after = ref_row (folder, c, 1);
  g_assert_null (item_record_get_string (after, "flag"));
  g_assert_cmpstr (after->id, ==, before->id);

  set_text (add_step (steps, ITEM_SHOP_SET, c, 1), SOLARUS_MEMBER_FLAG,
            item_record_get_string (before, "flag"));
  save_steps (folder, steps);
  test_assert_unchanged (folder, original);

  edit = test_edit (folder);
  set_text (add_step (steps, ITEM_SHOP_SET, c, 1), SOLARUS_MEMBER_FLAG, "two words");
  g_assert_false (item_edit_change_shops (edit, steps, NULL, &error));
  g_assert_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE);
}

static ItemRecord *
ref_market_row (const char *folder, guint row)
{
  return ref_row (folder, &(Case){ .shop = "market" }, row);
}

static void
test_texts (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  g_autoptr (ItemRecord) row = NULL;
  g_autofree char *findings = NULL;

  g_free (test_cli (0, "shop", folder, "market", "add", "grapple", "text.fr=Un grappin", NULL));
  row = ref_market_row (folder, 4);
  findings = test_check (folder);
  g_assert_cmpstr (item_record_get_string (row, "text.en"), ==, "Grappling Hook");
  g_assert_cmpstr (item_record_get_string (row, "text.fr"), ==, "Un grappin");
  g_assert_cmpstr (item_record_get_string (row, "flag"), ==, "found_grapple_in_market");
  g_assert_cmpstr (findings, ==, "");
}

static void
test_swap (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  g_autoptr (ItemEdit) edit = test_edit (folder);
  g_autoptr (GArray) steps = item_shop_steps_new ();
  g_autoptr (ItemRecord) row = NULL;
  ItemDiagnostic *note;

  set_text (item_shop_steps_add (steps, ITEM_SHOP_SET, "market", 3), SOLARUS_MEMBER_ITEM, "plum");
  g_assert_true (item_edit_change_shops (edit, steps, NULL, NULL));
  g_assert_cmpuint (item_edit_get_notes (edit)->len, ==, 1);
  note = item_edit_get_notes (edit)->pdata[0];
  test_assert_contains (note->message, "the dialog and the flag of “sling”");

  g_assert_true (item_edit_fix (edit, note, NULL));
  test_save (edit);
  row = ref_market_row (folder, 3);
  g_assert_cmpstr (item_record_get_string (row, "dialog"), ==, "market.plum");
  g_assert_null (item_record_get_string (row, "flag"));
}

static void
test_put (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  g_autofree char *old = test_copy_sample ("solarus-0.9");
  g_autoptr (ItemRecord) row = NULL;

  test_replace (
    folder, "data/maps/harbor.dat", "npc{",
    "chest{\n  name = \"empty\",\n  layer = 0,\n  x = 8,\n  y = 13,\n  sprite = \"c\",\n}\n\nnpc{");
  g_free (test_cli (0, "add-use", folder, "seeds", "chest", "harbor:empty", "variant=2", NULL));
  test_assert_file_has (folder, "data/maps/harbor.dat",
                        "  y = 13,\n  treasure_name = \"seeds\",\n  treasure_variant = 2,\n"
                        "  treasure_savegame_variable = \"found_seeds_in_harbor\",\n  sprite");
  g_free (test_cli (1, "add-use", folder, "plum", "chest", "harbor:8,13", "variant=2", NULL));

  g_free (test_cli (0, "add-use", folder, "grapple", "shop_treasure", "market:224,88", NULL));
  row = ref_market_row (folder, 3);
  g_assert_cmpstr (item_record_get_string (row, "flag"), ==, "found_grapple_in_market");
  g_assert_cmpstr (item_record_get_string (row, "text.en"), ==, "Grappling Hook");

  test_replace (old, "data/maps/map0001.dat", "16\t0\t96",
                "5\t0\t8\t8\tbox\t0\t_none\t0\t-1\n16\t0\t96");
  g_free (test_cli (0, "add-use", old, "fins", "chest", "1:box", "flag=9", NULL));
  test_assert_file_has (old, "data/maps/map0001.dat", "\tbox\t0\tfins\t1\t9\n");
}

/* A map's script may choose among several offers that stand on one place. */
static void
test_shared_place (void)
{
  const char *map = "data/maps/market.dat";
  g_autofree char *before = test_copy_sample ("solarus");
  g_autofree char *after = test_copy_sample ("solarus");
  const char *folders[] = { before, after };

  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      test_replace (folders[i], map, "x = 56,\n  y = 88,",
                    "name = \"first\",\n  x = 56,\n  y = 88,");
      test_replace (folders[i], map, "x = 168,\n  y = 88,",
                    "name = \"later\",\n  x = 56,\n  y = 88,");
    }

  g_free (test_cli (0, "shop", after, "market", "remove", "plum", NULL));
  test_assert_diff (before, after, "market plum: removed\n");
}

int
main (int argc, char **argv)
{
  static const Case quest = { "solarus", "market", "plum", "sold" };
  static const Case ini = { "solarus-0.9", "1", "grapple", "77" };

  test_init (&argc, &argv);

  g_test_add_data_func ("/solarus/shops/quest/add-and-remove", &quest, test_add_and_remove);
  g_test_add_data_func ("/solarus/shops/quest/flag", &quest, test_flag);
  g_test_add_data_func ("/solarus/shops/ini/add-and-remove", &ini, test_add_and_remove);
  g_test_add_data_func ("/solarus/shops/ini/flag", &ini, test_flag);
  g_test_add_func ("/solarus/shops/texts", test_texts);
  g_test_add_func ("/solarus/shops/swap", test_swap);
  g_test_add_func ("/solarus/shops/put", test_put);
  g_test_add_func ("/solarus/shops/shared-place", test_shared_place);

  return g_test_run ();
}
