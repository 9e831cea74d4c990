/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/disk/item-draft.h"
#include "support/test-projects.h"

#define ID "ITEM_DEW_TONIC"

static void
write_draft (ItemEdit *edit)
{
  g_autoptr (ItemDraft) draft = item_draft_new (item_edit_get_base (edit));
  g_autoptr (GPtrArray) renames = g_ptr_array_new ();

  g_assert_true (item_draft_write (draft, item_edit_get_base (edit),
                                   item_edit_get_project (edit, NULL), renames, NULL));

  /* Another window does not take it while it is held. */
  g_assert_null (item_draft_find (item_edit_get_base (edit)));
}

static void
restore (const char *folder)
{
  g_autoptr (ItemProject) project = test_open (folder);
  g_autoptr (ItemDraft) draft = item_draft_find (project);
  g_autoptr (ItemMerge) merge = item_draft_read (draft, project, NULL);
  g_autoptr (ItemEdit) edit = NULL;

  g_assert_cmpuint (item_merge_get_conflicts (merge)->len, ==, 0);
  edit = item_merge_apply (merge, NULL, "Restore", NULL);
  test_save (edit);
  item_draft_delete (draft);
  g_clear_object (&draft);
  g_assert_null (item_draft_find (project));
}

static ItemEdit *
remove_and_add (const char *folder, const char *name)
{
  ItemEdit *edit = test_edit (folder);
  const GPtrArray *records = item_project_get_records (item_edit_get_base (edit));
  g_autofree char *id = item_edit_add (edit, name, NULL, NULL);

  g_assert_nonnull (id);
  g_assert_true (
    item_edit_remove (edit, ((ItemRecord *) records->pdata[records->len - 1])->id, NULL));

  return edit;
}

static void
test_every_game (void)
{
  static const char *const cases[][2] = {
    { "platinum", "moss" },
    { "botw", "Npc_Baker_Item_Fig" },
    { "solarus", "moss" },
    { "solarus-0.9", "moss" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *folder = test_copy_sample (cases[i][0]);
      g_autofree char *twin = test_copy_sample (cases[i][0]);
      g_autofree char *before = test_fingerprint (folder);
      g_autofree char *after = NULL;
      g_autoptr (ItemEdit) lost = remove_and_add (folder, cases[i][1]);
      g_autoptr (ItemEdit) saved = remove_and_add (twin, cases[i][1]);

      test_save (saved);
      after = test_fingerprint (twin);
      write_draft (lost);
      test_assert_unchanged (folder, before);
      restore (folder);
      test_assert_unchanged (folder, after);
    }
}

static void
test_changed_since (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autoptr (ItemEdit) edit = test_edit (folder);

  g_assert_true (test_assign (edit, ID, "price", "1", NULL));
  write_draft (edit);
  test_set (folder, ID, "flingPower", "2");
  restore (folder);
  test_assert_value (folder, ID, "price", "1");
  test_assert_value (folder, ID, "flingPower", "2");
}

static void
test_later_version (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autoptr (ItemEdit) edit = remove_and_add (folder, "moss");
  g_autoptr (ItemFiles) state = item_files_new (g_get_user_state_dir ());
  g_autoptr (ItemDraft) draft = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) paths = NULL;

  write_draft (edit);
  paths = item_files_list (state, "itemsmith", ITEM_LIST_RECURSIVE);
  for (guint i = 0; paths[i] != NULL; i++)
    if (g_str_has_suffix (paths[i], "/index"))
      test_replace (g_get_user_state_dir (), paths[i], "Version=1", "Version=2");

  draft = item_draft_find (item_edit_get_base (edit));
  g_assert_null (item_draft_read (draft, item_edit_get_base (edit), &error));
  g_assert_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/model/draft/every-game", test_every_game);
  g_test_add_func ("/model/draft/changed-since", test_changed_since);
  g_test_add_func ("/model/draft/later-version", test_later_version);

  return g_test_run ();
}
