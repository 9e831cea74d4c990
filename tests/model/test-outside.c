/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/test-projects.h"

#define ID "ITEM_DEW_TONIC"
#define TONIC "res/items/data/dew_tonic.json"
#define DRUM "res/items/data/war_drum.json"

static ItemStore *
open_store (const char *folder)
{
  g_autoptr (ItemProject) project = test_open (folder);

  return item_store_new (project);
}

static void
set (ItemStore *store, const char *id, const char *key, const char *text)
{
  g_autoptr (ItemEdit) edit = item_edit_new (item_store_get_project (store), "Set");

  g_assert_true (test_assign (edit, id, key, text, NULL));
  g_assert_true (item_store_commit (store, edit, NULL));
}

static void
assert_shown (ItemStore *store, const char *id, const char *key, const char *json)
{
  g_autofree char *value = test_get (item_store_get_project (store), id, key);

  g_assert_cmpstr (value, ==, json);
}

static void
answer_all (ItemStore *store, gboolean keeps_ours)
{
  g_autoptr (GHashTable) answers = test_answer_all (
    item_store_get_conflicts (store), keeps_ours ? ITEM_ANSWER_OURS : ITEM_ANSWER_THEIRS);

  g_assert_true (test_store_merge (store, answers, NULL));
}

static void
test_quiet_reload (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autoptr (ItemStore) store = open_store (folder);
  Item *item = item_store_lookup (store, ID);

  test_replace (folder, TONIC, "Dew Tonic", "Dew Tea");
  g_assert_true (test_store_refresh (store, NULL));
  g_assert_true (item_store_lookup (store, ID) == item);
  g_assert_cmpstr (item_get_title (item), ==, "Dew Tea");
  g_assert_false (item_store_get_unsaved (store));
}

static void
test_different_fields (void)
{
  static const char *const cases[][6] = {
    { "platinum", ID, "price", "1", "effectParam", "2" },
    { "botw", "Npc_Baker_Item_OatCake", "Areas", "[[0,1]]", "SoldOutFlags", "[\"0x00000001\"]" },
    { "solarus", "plum", "shadow", "\"big\"", "assignable", "true" },
    { "solarus-0.9", "plum", "shadow", "\"none\"", "sound_when_picked", "\"pop\"" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *folder = test_copy_sample (cases[i][0]);
      g_autoptr (ItemStore) store = open_store (folder);
      g_autoptr (GError) error = NULL;
      const char *id = item_project_find (item_store_get_project (store), cases[i][1], NULL)->id;
      g_autofree char *kept_id = g_strdup (id);

      set (store, kept_id, cases[i][2], cases[i][3]);
      test_set (folder, kept_id, cases[i][4], cases[i][5]);
      test_store_save (store, &error);
      g_assert_no_error (error);
      test_assert_value (folder, kept_id, cases[i][2], cases[i][3]);
      test_assert_value (folder, kept_id, cases[i][4], cases[i][5]);
    }
}

static void
test_same_field (void)
{
  for (guint keep = 0; keep < 2; keep++)
    {
      g_autofree char *folder = test_copy_sample ("platinum");
      g_autoptr (ItemStore) store = open_store (folder);
      g_autoptr (GError) error = NULL;
      const GPtrArray *conflicts;

      set (store, ID, "price", "1");
      set (store, ID, "flingPower", "5");
      test_set (folder, ID, "price", "2");
      test_store_save (store, &error);
      g_assert_error (error, ITEM_ERROR, ITEM_ERROR_CHANGED);
      test_assert_value (folder, ID, "price", "2");

      conflicts = item_store_get_conflicts (store);
      g_assert_cmpuint (conflicts->len, ==, 1);
      answer_all (store, keep);
      g_assert_true (test_store_save (store, NULL));
      test_assert_value (folder, ID, "price", keep ? "1" : "2");
      test_assert_value (folder, ID, "flingPower", "5");
    }
}

typedef struct
{
  /* What itemUseParams holds on opening, and after the other program's change. */
  const char *opened;
  const char *theirs;
  const char *key;
  const char *value;
  /* What it holds if our side is kept. */
  const char *ours;
} Dispute;

static void
write_params (const char *folder, const char *params)
{
  g_autofree char *text = test_read_text (folder, TONIC);
  g_autofree char *changed = NULL;

  *strstr (text, "\"itemUseParams\"") = '\0';
  changed = g_strconcat (text, "\"itemUseParams\": ", params, "\n}", NULL);
  test_write_text (folder, TONIC, changed);
}

static void
settle (const Dispute *dispute, gboolean keep)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *theirs = g_strconcat ("\"itemUseParams\": ", dispute->theirs, NULL);
  g_autoptr (ItemStore) store = NULL;
  const GPtrArray *conflicts;

  write_params (folder, dispute->opened);
  store = open_store (folder);
  set (store, ID, dispute->key, dispute->value);
  set (store, ID, "price", "1");
  write_params (folder, dispute->theirs);
  g_assert_false (test_store_save (store, NULL));

  conflicts = item_store_get_conflicts (store);
  g_assert_cmpuint (conflicts->len, ==, 1);
  g_assert_cmpstr (item_change_get_key (ITEM_CONFLICT (conflicts->pdata[0])->change), ==,
                   "itemUseParams");
  answer_all (store, keep);
  g_assert_true (test_store_save (store, NULL));

  test_assert_value (folder, ID, "price", "1");
  if (keep)
    test_assert_value (folder, ID, "itemUseParams", dispute->ours);
  else
    test_assert_file_has (folder, TONIC, theirs);
}

static void
test_same_section (void)
{
  static const Dispute disputes[] = {
    { "{\"hpRestored\": 20}", "{\"hpRestored\": 50}", "itemUseParams", "null", "null" },
    { "{\"hpRestored\": 20}", "{\"hpRestored\": 20, \"revive\": true}", "itemUseParams", "null",
      "null" },
    { "{\"hpRestored\": 20}", "{\"hpRestored\": 20, \"mine\": 1}", "itemUseParams", "null",
      "null" },
    { "{\"hpRestored\": 20}", "null", "itemUseParams.revive", "true",
      "{\"hpRestored\":20,\"revive\":true}" },
    { "null", "[{\"revive\": true}]", "itemUseParams.hpRestored", "30", "{\"hpRestored\":30}" },
    { "{}", "[{\"revive\": true}]", "itemUseParams.hpRestored", "30", "{\"hpRestored\":30}" },
    { "[]", "{\"revive\": true}", "itemUseParams.hpRestored", "30", "{\"hpRestored\":30}" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (disputes); i++)
    {
      g_test_message ("%s, then %s", disputes[i].opened, disputes[i].theirs);
      settle (&disputes[i], FALSE);
      settle (&disputes[i], TRUE);
    }
}

static void
test_both_make_a_section (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autoptr (ItemStore) store = NULL;

  write_params (folder, "null");
  store = open_store (folder);
  set (store, ID, "itemUseParams.hpRestored", "30");
  write_params (folder, "{\"revive\": true}");
  g_assert_true (test_store_save (store, NULL));
  test_assert_value (folder, ID, "itemUseParams", "{\"hpRestored\":30,\"revive\":true}");
}

/* By lines alone, our text would go to the copy. */
static void
test_edit_beside_a_copy (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  g_autoptr (ItemStore) store = open_store (folder);

  set (store, "plum", "dialogs.en.1", "Ours");
  g_free (test_cli (0, "add", folder, "tea", "--like", "plum", NULL));
  test_set (folder, "plum", "dialogs.en.1", "Theirs");
  g_assert_false (test_store_save (store, NULL));

  answer_all (store, TRUE);
  assert_shown (store, "plum", "dialogs.en.1", "\"Ours\"");
}

static void
test_read_only (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *drum = g_build_filename (folder, DRUM, NULL);
  g_autofree char *before = test_fingerprint (folder);
  g_autoptr (ItemStore) store = open_store (folder);
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (g_chmod (drum, 0444));
  set (store, ID, "price", "1");
  set (store, "ITEM_WAR_DRUM", "price", "1");
  test_store_save (store, &error);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
  test_assert_unchanged (folder, before);
  g_assert_true (item_store_get_unsaved (store));
}

static void
test_vanished_folder (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *away = g_strconcat (folder, " away", NULL);
  g_autoptr (ItemStore) store = open_store (folder);

  set (store, ID, "price", "1");
  g_assert_no_errno (g_rename (folder, away));
  g_assert_false (test_store_save (store, NULL));
  g_assert_false (g_file_test (folder, G_FILE_TEST_EXISTS));
  assert_shown (store, ID, "price", "1");

  g_assert_no_errno (g_rename (away, folder));
  g_assert_true (test_store_save (store, NULL));
  test_assert_value (folder, ID, "price", "1");
}

static void
test_modes_and_links (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *link = g_build_filename (folder, TONIC, NULL);
  g_autofree char *target = g_build_filename (folder, "tonic.json", NULL);
  GStatBuf info;

  g_assert_no_errno (g_rename (link, target));
  g_assert_no_errno (symlink ("../../../tonic.json", link));
  g_assert_no_errno (g_chmod (target, 0750));
  test_set (folder, ID, "price", "1");

  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  test_assert_file_has (target, NULL, "\"price\": 1,");
  g_assert_no_errno (g_stat (target, &info));
  g_assert_cmpuint (info.st_mode & 0777, ==, 0750);
}

static void
test_processes (void)
{
  static const char *const keys[] = { "price", "effectParam", "flingPower", "naturalGiftPower" };
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *program =
    g_test_build_filename (G_TEST_BUILT, "..", "src", "itemsmith-cli", NULL);

  for (guint round = 101; round < 111; round++)
    {
      g_autoptr (GPtrArray) processes = g_ptr_array_new_with_free_func (g_object_unref);
      g_autofree char *value = g_strdup_printf ("%u", round);

      for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
        {
          g_autofree char *assignment = g_strconcat (keys[i], "=", value, NULL);

          g_ptr_array_add (processes, g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, program,
                                                        "set", folder, ID, assignment, NULL));
        }

      for (guint i = 0; i < processes->len; i++)
        g_assert_true (g_subprocess_wait_check (processes->pdata[i], NULL, NULL));
      for (guint i = 0; i < processes->len; i++)
        test_assert_value (folder, ID, keys[i], value);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/model/outside/quiet-reload", test_quiet_reload);
  g_test_add_func ("/model/outside/different-fields", test_different_fields);
  g_test_add_func ("/model/outside/same-field", test_same_field);
  g_test_add_func ("/model/outside/same-section", test_same_section);
  g_test_add_func ("/model/outside/both-make-a-section", test_both_make_a_section);
  g_test_add_func ("/model/outside/edit-beside-a-copy", test_edit_beside_a_copy);
  g_test_add_func ("/model/outside/read-only", test_read_only);
  g_test_add_func ("/model/outside/vanished-folder", test_vanished_folder);
  g_test_add_func ("/model/outside/modes-and-links", test_modes_and_links);
  g_test_add_func ("/model/outside/processes", test_processes);

  return g_test_run ();
}
