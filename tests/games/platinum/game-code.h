/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-check.h"
#include "support/test-projects.h"

/* A private copy of the Platinum sample, with the folder game-code laid over it. */
static inline char *
copy_sample_with_code (void)
{
  g_autofree char *code =
    g_test_build_filename (G_TEST_DIST, "games", "platinum", "game-code", NULL);
  char *folder = test_copy_sample ("platinum");
  g_autoptr (ItemFiles) files = item_files_new (code);
  g_auto (GStrv) paths = item_files_list (files, "", ITEM_LIST_RECURSIVE);

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autoptr (GBytes) contents = test_read (code, paths[i]);

      if (g_str_has_suffix (paths[i], ".c.txt"))
        *strrchr (paths[i], '.') = '\0';
      test_write (folder, paths[i], contents);
    }

  return folder;
}

/* Fails unless the check has just one finding, which holds @part. */
static inline void
assert_one_finding (const char *folder, const char *rule, const char *part)
{
  g_autoptr (ItemProject) project = test_open (folder);
  g_autoptr (GPtrArray) findings = item_project_check (project, NULL);
  g_autofree char *text = item_diagnostics_to_string (findings);

  test_assert_contains (text, part);
  if (findings->len != 1)
    g_error ("Expected one finding:\n%s", text);
  g_assert_cmpstr (((ItemDiagnostic *) findings->pdata[0])->rule->name, ==, rule);
}

static inline void
assert_no_finding (const char *folder)
{
  g_autofree char *text = test_check (folder);

  g_assert_cmpstr (text, ==, "");
}

static inline void
fix_first_finding (const char *folder)
{
  g_autoptr (ItemEdit) edit = test_edit (folder);
  g_autoptr (GPtrArray) findings = item_project_check (item_edit_get_base (edit), NULL);

  g_assert_true (item_edit_fix (edit, findings->pdata[0], NULL));
  test_save (edit);
}

/* Runs itemsmith-cli, which must exit with @status and print @part. */
#define assert_cli(status, part, ...)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *output_ = test_cli (status, __VA_ARGS__, NULL);                               \
    test_assert_contains (output_, part);                                                          \
  }                                                                                                \
  G_STMT_END
