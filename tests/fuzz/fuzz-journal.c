/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "fuzz-journal"

#include "config.h"

#include "fuzz.h"
#include "model/core/item-files.h"
#include "model/disk/item-journal.h"

/* A journal may arrive with a project, so none of its paths may lead out of it. */
void
fuzz_one (GBytes *input)
{
  g_autoptr (GPtrArray) journal = item_journal_decode (input, NULL);

  for (guint i = 0; journal != NULL && i < journal->len; i++)
    {
      const ItemJournalEntry *entry = journal->pdata[i];
      g_autofree char *filename = g_canonicalize_filename (entry->path, "/project");

      g_assert_true (g_str_has_prefix (filename, "/project/") ||
                     g_str_equal (filename, "/project"));
      g_assert_nonnull (entry->hashes[ITEM_JOURNAL_OLD]);
      g_assert_nonnull (entry->hashes[ITEM_JOURNAL_NEW]);
    }
}
