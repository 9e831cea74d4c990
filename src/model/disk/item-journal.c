/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/disk/item-journal.h"

#include "model/core/item-io.h"

#include <glib/gi18n.h>

#define JOURNAL_GROUP "Itemsmith Journal"
#define JOURNAL_VERSION 1

static const char *const side_keys[] = { [ITEM_JOURNAL_OLD] = "Old", [ITEM_JOURNAL_NEW] = "New" };

static void
entry_free (ItemJournalEntry *entry)
{
  g_free (entry->path);
  g_free (entry->hashes[ITEM_JOURNAL_OLD]);
  g_free (entry->hashes[ITEM_JOURNAL_NEW]);
  g_free (entry);
}

GPtrArray *
item_journal_new (const ItemFileSet *before, const ItemFileSet *after)
{
  GPtrArray *journal = g_ptr_array_new_with_free_func ((GDestroyNotify) entry_free);
  g_auto (GStrv) paths = item_file_set_list (after);

  for (guint i = 0; paths[i] != NULL; i++)
    {
      ItemJournalEntry *entry = g_new (ItemJournalEntry, 1);

      entry->path = g_strdup (paths[i]);
      entry->hashes[ITEM_JOURNAL_OLD] = item_bytes_hash (item_file_set_get (before, paths[i]));
      entry->hashes[ITEM_JOURNAL_NEW] = item_bytes_hash (item_file_set_get (after, paths[i]));
      g_ptr_array_add (journal, entry);
    }

  return journal;
}

GBytes *
item_journal_encode (const GPtrArray *journal)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  gsize size = 0;
  char *text;

  g_return_val_if_fail (journal != NULL, NULL);

  g_key_file_set_integer (file, JOURNAL_GROUP, "Version", JOURNAL_VERSION);
  for (guint i = 0; i < journal->len; i++)
    {
      const ItemJournalEntry *entry = journal->pdata[i];
      /* A file name need not be text, nor a valid name for a group. */
      g_autofree char *group = g_uri_escape_string (entry->path, "/", TRUE);

      for (ItemJournalSide side = 0; side < ITEM_JOURNAL_N_SIDES; side++)
        g_key_file_set_string (file, group, side_keys[side], entry->hashes[side]);
    }

  text = g_key_file_to_data (file, &size, NULL);

  return g_bytes_new_take (text, size);
}

static gboolean
decode_entry (GKeyFile *file, const char *group, ItemJournalEntry *entry, GError **error)
{
  entry->path = g_uri_unescape_string (group, NULL);
  if (!item_path_check (entry->path != NULL ? entry->path : "", error))
    return FALSE;

  for (ItemJournalSide side = 0; side < ITEM_JOURNAL_N_SIDES; side++)
    if ((entry->hashes[side] = g_key_file_get_string (file, group, side_keys[side], error)) == NULL)
      return FALSE;

  return TRUE;
}

GPtrArray *
item_journal_decode (GBytes *bytes, GError **error)
{
  g_autoptr (GPtrArray) journal = g_ptr_array_new_with_free_func ((GDestroyNotify) entry_free);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_auto (GStrv) groups = NULL;

  if (!g_key_file_load_from_bytes (file, bytes, G_KEY_FILE_NONE, error))
    return NULL;

  if (g_key_file_get_integer (file, JOURNAL_GROUP, "Version", NULL) > JOURNAL_VERSION)
    {
      g_set_error_literal (
        error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
        _ (
          "a later version of Itemsmith was interrupted while saving; open the project with that version"));
      return NULL;
    }

  groups = g_key_file_get_groups (file, NULL);
  for (guint i = 0; groups[i] != NULL; i++)
    {
      if (g_str_equal (groups[i], JOURNAL_GROUP))
        continue;

      g_ptr_array_add (journal, g_new0 (ItemJournalEntry, 1));
      if (!decode_entry (file, groups[i], journal->pdata[journal->len - 1], error))
        return NULL;
    }

  return g_steal_pointer (&journal);
}
