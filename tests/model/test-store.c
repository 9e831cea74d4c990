/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "support/test-projects.h"

static const char *const samples[] = { "platinum", "botw", "solarus", "solarus-0.9" };

static gpointer
pick (const GPtrArray *array)
{
  return array->pdata[g_test_rand_int_range (0, array->len)];
}

/* The project may refuse it. */
static gboolean
edit_at_random (ItemEdit *edit, guint step)
{
  ItemProject *project = item_edit_get_base (edit);
  const ItemRecord *record = pick (item_project_get_records (project));
  const ItemField *field = pick (item_project_get_fields (project));
  g_autoptr (GVariant) value =
    item_project_dup_value (project, pick (item_project_get_records (project)), field);
  g_autofree char *name = g_strdup_printf ("Npc_Baker_Item_%u", step);
  g_autofree char *id = NULL;

  switch (g_test_rand_int_range (0, 12))
    {
    case 0:
      id = item_edit_add (edit, name, record->id, NULL);
      return id != NULL;
    case 1:
      id = item_edit_rename (edit, record->id, name, NULL, NULL);
      return id != NULL;
    case 2:
      return item_project_get_records (project)->len > 3 &&
             item_edit_remove (edit, record->id, NULL);
    default:
      return item_edit_set (edit, record->id, field->key, value, NULL);
    }
}

static void
test_any_sequence (gconstpointer sample)
{
  g_autofree char *folder = test_copy_sample (sample);
  g_autofree char *first = test_fingerprint (folder);
  g_autoptr (ItemProject) project = test_open (folder);
  g_autoptr (ItemStore) store = item_store_new (project);
  g_autoptr (GError) error = NULL;
  g_autofree char *last = NULL;
  guint n_undone = 0;

  for (guint step = 0; step < 150 || item_store_get_undo_label (store) == NULL; step++)
    {
      g_autoptr (ItemEdit) edit = item_edit_new (item_store_get_project (store), "Step");
      int choice = g_test_rand_int_range (0, 16);

      if (choice == 0)
        test_store_save (store, &error);
      else if (choice == 1)
        item_store_undo (store);
      else if (choice == 2)
        item_store_redo (store);
      else if (edit_at_random (edit, step))
        item_store_commit (store, edit, &error);
      g_assert_no_error (error);
    }

  g_assert_true (test_store_save (store, NULL));
  last = test_fingerprint (folder);

  for (; item_store_get_undo_label (store) != NULL; n_undone++)
    item_store_undo (store);
  g_assert_true (test_store_save (store, NULL));
  test_assert_unchanged (folder, first);

  while (n_undone-- > 0)
    item_store_redo (store);
  g_assert_true (test_store_save (store, NULL));
  test_assert_unchanged (folder, last);
}

static void
test_typing (void)
{
  static const char *const texts[] = { "H", "Ho", "Hot", "Hot ", "Hot T", "Hot Te", "Hot Tea" };
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autoptr (ItemProject) project = test_open (folder);
  g_autoptr (ItemStore) store = item_store_new (project);
  Item *item = item_store_lookup (store, "ITEM_DEW_TONIC");

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_true (item_store_type (store, item, item_project_lookup_field (project, "name"),
                                    g_variant_new_string (texts[i]), NULL));

  g_assert_true (item_get_unsaved (item));
  g_assert_false (item_get_unsaved (item_store_lookup (store, "ITEM_WAR_DRUM")));
  item_store_undo (store);
  g_assert_true (g_str_has_prefix ("Hot ", item_get_title (item)) &&
                 strlen (item_get_title (item)) >= 3);
  item_store_undo (store);
  g_assert_cmpstr (item_get_title (item), ==, "Dew Tonic");
  g_assert_false (item_store_get_unsaved (store));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/model/store/typing", test_typing);
  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *path = g_strconcat ("/model/store/any-sequence/", samples[i], NULL);

      g_test_add_data_func (path, samples[i], test_any_sequence);
    }

  return g_test_run ();
}
