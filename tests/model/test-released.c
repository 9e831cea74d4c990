/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a released version has stored must open in every later one. The files in released-1 were
 * written by version 0.1.0 and are never changed. */

#include "config.h"

#include "model/disk/item-draft.h"
#include "model/core/item-io.h"
#include "support/test-projects.h"

#include <glib/gstdio.h>

static void
test_journal (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *files = NULL;
  g_autoptr (ItemProject) project = NULL;

  test_copy_into (g_test_get_filename (G_TEST_DIST, "model", "released-1", "journal", NULL),
                  folder);
  project = test_open (folder);

  g_assert_nonnull (item_project_get_open_notice (project));
  test_assert_value (folder, "ITEM_DEW_TONIC", "price", "111");
  test_assert_value (folder, "ITEM_SUN_TONIC", "price", "222");
  test_assert_value (folder, "ITEM_ACORN_CHARM", "price", "333");
  files = test_fingerprint (folder);
  g_assert_null (strstr (files, ".itemsmith-"));
}

static void
test_draft (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *real = item_io_resolve (folder, ".");
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, real, -1);
  g_autofree char *stored = g_build_filename (g_get_user_state_dir (), "itemsmith", "drafts", hash,
                                              "0a6f4c1e-7b52-4d7a-9c3e-5f1d2b8e6a90", NULL);
  g_autoptr (ItemProject) project = test_open (folder);
  g_autoptr (ItemDraft) draft = NULL;
  g_autoptr (ItemMerge) merge = NULL;
  g_autoptr (ItemEdit) edit = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (g_mkdir_with_parents (stored, 0700));
  test_copy_into (g_test_get_filename (G_TEST_DIST, "model", "released-1", "draft", NULL), stored);

  draft = item_draft_find (project);
  g_assert_nonnull (draft);
  merge = item_draft_read (draft, project, &error);
  g_assert_no_error (error);
  edit = item_merge_apply (merge, NULL, "Restore", &error);
  g_assert_no_error (error);
  test_save (edit);
  test_assert_value (folder, "ITEM_REED_BALL", "name", "\"Reed BallZed\"");
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/model/released-1/journal", test_journal);
  g_test_add_func ("/model/released-1/draft", test_draft);

  return g_test_run ();
}
