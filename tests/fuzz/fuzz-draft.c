/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "fuzz-draft"

#include "config.h"

#include "fuzz-support.h"
#include "fuzz.h"
#include "model/disk/item-draft.h"
#include "support/test-support.h"

/* The input takes the place of the index in a real draft, which holds this one text. */
#define SCRIPT "local item = ...\n"

static char *
enter_only_folder (const char *parent)
{
  g_autoptr (GDir) dir = g_dir_open (parent, 0, NULL);

  return g_build_filename (parent, g_dir_read_name (dir), NULL);
}

/* Returns the draft's folder. */
static char *
write_draft (ItemDraft *draft, ItemProject *project)
{
  g_autoptr (ItemEdit) edit = item_edit_new (project, NULL);
  g_autoptr (GBytes) script = test_bytes (SCRIPT);
  g_autofree char *all = g_build_filename (g_get_user_state_dir (), "itemsmith", "drafts", NULL);
  g_autoptr (GPtrArray) renames = g_ptr_array_new ();
  g_autofree char *ours = NULL;

  g_assert_true (item_edit_create (edit, "data/items/new.lua", script, NULL));
  g_assert_true (
    item_draft_write (draft, project, item_edit_get_project (edit, NULL), renames, NULL));
  ours = enter_only_folder (all);

  return enter_only_folder (ours);
}

void
fuzz_one (GBytes *input)
{
  static ItemProject *project;
  static ItemDraft *draft;
  static char *folder;
  g_autoptr (ItemMerge) merge = NULL;
  g_autoptr (ItemEdit) edit = NULL;
  g_autoptr (GHashTable) answers = item_answers_new ();
  const GPtrArray *conflicts;

  if (project == NULL)
    {
      project = fuzz_open_sample ("solarus");
      draft = item_draft_new (project);
      folder = write_draft (draft, project);
    }

  test_write (folder, "index", input);
  merge = item_draft_read (draft, project, NULL);
  if (merge == NULL)
    return;

  conflicts = item_merge_get_conflicts (merge);
  for (guint i = 0; i < conflicts->len; i++)
    item_answers_set (answers, conflicts->pdata[i], ITEM_ANSWER_OURS);
  edit = item_merge_apply (merge, answers, NULL, NULL);
}
