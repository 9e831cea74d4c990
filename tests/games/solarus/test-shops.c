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

  return g_test_run ();
}
