/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/disk/item-transaction.h"

#include "model/core/item-io.h"
#include "model/disk/item-journal.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

/* Without flock(), a journal younger than this is taken for that of a save in progress. */
#define MAX_SAVE_SECONDS 5
#define POLL_INTERVAL (20 * G_TIME_SPAN_MILLISECOND)

/* The journal's name tells whether an interrupted save is to be undone or completed. */
static const char *const journal_names[] = {
  [ITEM_JOURNAL_OLD] = ".itemsmith-journal-undo",
  [ITEM_JOURNAL_NEW] = ".itemsmith-journal-redo",
};

static const char *const copy_suffixes[] = {
  [ITEM_JOURNAL_OLD] = "old", [ITEM_JOURNAL_NEW] = "new"
};

static char *
journal_filename (const char *root, ItemJournalSide side)
{
  return g_build_filename (root, journal_names[side], NULL);
}

static gboolean
find_journal (const char *root, ItemJournalSide *side, struct stat *info)
{
  for (*side = 0; *side < ITEM_JOURNAL_N_SIDES; (*side)++)
    {
      g_autofree char *filename = journal_filename (root, *side);

      if (lstat (filename, info) == 0)
        return TRUE;
    }

  return FALSE;
}

/* Opens @root and keeps other Itemsmith processes from saving there until it is closed. */
static int
lock_root (const char *root, GError **error)
{
  int fd = open (root, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  ItemJournalSide side;
  struct stat info;

  if (fd < 0)
    item_io_fail (root, error);
  else if (TEMP_FAILURE_RETRY (flock (fd, LOCK_EX)) < 0)
    /* The document portal has no flock(). There, the existence of the journal serves as the
     * lock. */
    while (find_journal (root, &side, &info) &&
           ABS (time (NULL) - info.st_ctime) < MAX_SAVE_SECONDS)
      g_usleep (POLL_INTERVAL);

  return fd;
}

static void
sync_folders (const char *root, const GPtrArray *journal)
{
  g_autofree char *synced = NULL;

  for (guint i = 0; i < journal->len; i++)
    {
      g_autofree char *target =
        item_io_resolve (root, ((ItemJournalEntry *) journal->pdata[i])->path);
      g_autofree char *folder = g_path_get_dirname (target);
      g_autofd int fd = g_set_str (&synced, folder) ? open (folder, O_RDONLY | O_CLOEXEC) : -1;

      if (fd >= 0)
        fsync (fd);
    }
}

static gboolean
has_hash (const char *filename, const char *hash)
{
  g_autoptr (GBytes) contents = item_io_read (filename, filename, NULL, NULL);
  g_autofree char *found = item_bytes_hash (contents);

  return g_str_equal (found, hash) &&
         (contents != NULL || !g_file_test (filename, G_FILE_TEST_EXISTS));
}

/* Where a file's contents are kept, and its copies with them. Deleting a link deletes the link, so
 * then it is not followed. */
static char *
dup_target (const char *root, const ItemJournalEntry *entry)
{
  if (entry->hashes[ITEM_JOURNAL_NEW][0] == '\0')
    return g_build_filename (root, entry->path, NULL);

  return item_io_resolve (root, entry->path);
}

/* Gives one file its old or its new contents. A file that has neither has been changed by another
 * program, and is added to @changed instead. */
static gboolean
switch_file (const char *root,
             const ItemJournalEntry *entry,
             ItemJournalSide side,
             GPtrArray *changed,
             GError **error)
{
  g_autofree char *target = dup_target (root, entry);
  g_autofree char *copy = item_io_dup_copy_name (target, copy_suffixes[side]);
  const char *wanted = entry->hashes[side];

  if (has_hash (target, wanted))
    return TRUE;

  if (!has_hash (target, entry->hashes[!side]) || !has_hash (copy, wanted))
    {
      g_ptr_array_add (changed, entry->path);
      return TRUE;
    }

  if ((wanted[0] == '\0' ? unlink (target) : rename (copy, target)) < 0)
    return item_io_fail (entry->path, error);

  return TRUE;
}

static gboolean
switch_files (const char *root,
              const GPtrArray *journal,
              ItemJournalSide side,
              GPtrArray *changed,
              GError **error)
{
  for (guint i = 0; i < journal->len; i++)
    if (!switch_file (root, journal->pdata[i], side, changed, error))
      return FALSE;

  sync_folders (root, journal);

  return TRUE;
}

/* Removes the folders between @root and @path that have become empty. */
static void
prune_folders (const char *root, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *filename = g_build_filename (root, folder, NULL);

  if (!g_str_equal (folder, ".") && rmdir (filename) == 0)
    prune_folders (root, folder);
}

static void
clean_up (const char *root, const GPtrArray *journal, ItemJournalSide side)
{
  g_autofree char *filename = journal_filename (root, side);
  gboolean clean = TRUE;

  for (guint i = 0; i < journal->len; i++)
    {
      const ItemJournalEntry *entry = journal->pdata[i];
      g_autofree char *target = dup_target (root, entry);

      for (ItemJournalSide each = 0; each < ITEM_JOURNAL_N_SIDES; each++)
        {
          g_autofree char *copy = item_io_dup_copy_name (target, copy_suffixes[each]);

          clean &= unlink (copy) == 0 || !g_file_test (copy, G_FILE_TEST_EXISTS);
        }

      if (side == ITEM_JOURNAL_OLD && entry->hashes[side][0] == '\0')
        prune_folders (root, entry->path);
    }

  /* If a copy could not be removed, the journal stays, so that the next open tries again. */
  if (clean)
    unlink (filename);
}

static char *
describe_recovery (ItemJournalSide side, const GPtrArray *changed)
{
  GString *notice;

  if (side == ITEM_JOURNAL_NEW)
    notice = g_string_new (_ ("An interrupted save was completed."));
  else
    notice = g_string_new (
      _ ("An interrupted save was rolled back, so the files are as they were before it."));

  for (guint i = 0; i < changed->len; i++)
    {
      g_string_append_c (notice, '\n');
      g_string_append_printf (notice, _ ("%s has changed since, and was left alone."),
                              (const char *) changed->pdata[i]);
    }

  return g_string_free (notice, FALSE);
}

static gboolean
recover_locked (const char *root, char **notice, GError **error)
{
  g_autoptr (GPtrArray) changed = g_ptr_array_new ();
  g_autoptr (GPtrArray) journal = NULL;
  g_autoptr (GError) decode_error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *filename = NULL;
  ItemJournalSide side;
  struct stat info;

  if (!find_journal (root, &side, &info))
    return TRUE;

  filename = journal_filename (root, side);
  bytes = item_io_read (filename, journal_names[side], NULL, error);
  if (bytes == NULL)
    return FALSE;

  journal = item_journal_decode (bytes, &decode_error);
  if (journal == NULL && side == ITEM_JOURNAL_OLD && decode_error->domain == G_KEY_FILE_ERROR)
    /* The journal itself was cut short, so nothing else had been written. */
    journal = g_ptr_array_new ();

  if (journal == NULL)
    {
      g_propagate_prefixed_error (error, g_steal_pointer (&decode_error), "%s: ", filename);
      return FALSE;
    }

  if (!switch_files (root, journal, side, changed, error))
    return FALSE;

  clean_up (root, journal, side);
  if (notice != NULL)
    *notice = describe_recovery (side, changed);

  return TRUE;
}

gboolean
item_transaction_recover (const char *root, const char *entry, char **notice, GError **error)
{
  g_autofree char *target = entry != NULL ? item_io_resolve (root, entry) : NULL;
  g_autofree char *copy =
    entry != NULL ? item_io_dup_copy_name (target, copy_suffixes[ITEM_JOURNAL_NEW]) : NULL;
  g_autofd int lock = -1;
  ItemJournalSide side;
  struct stat info;

  if (!find_journal (root, &side, &info) && (copy == NULL || lstat (copy, &info) < 0))
    return TRUE;

  lock = lock_root (root, error);
  if (lock < 0 || !recover_locked (root, notice, error))
    return FALSE;

  if (copy != NULL)
    unlink (copy);

  return TRUE;
}

static gboolean
fail_changed (const char *path, GError **error)
{
  g_set_error (error, ITEM_ERROR, ITEM_ERROR_CHANGED,
               _ ("%s has been changed by another program, so nothing was saved"), path);

  return FALSE;
}

static gboolean
check_replaceable (const char *root, const ItemJournalEntry *entry, GError **error)
{
  g_autofree char *target = item_io_resolve (root, entry->path);
  struct stat info;

  if (!has_hash (target, entry->hashes[ITEM_JOURNAL_OLD]))
    return fail_changed (entry->path, error);

  /* Renaming over a read-only file would succeed. */
  if (stat (target, &info) == 0 && ((info.st_mode & 0222) == 0 || access (target, W_OK) < 0))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                   _ ("%s is read-only, so nothing was saved"), entry->path);
      return FALSE;
    }

  return TRUE;
}

/* The file whose mode a new file inherits: one that the same save deletes, if the two look like a
 * rename. */
static const ItemJournalEntry *
find_mode_source (const GPtrArray *deleted, const ItemJournalEntry *entry)
{
  const ItemJournalEntry *mode_source = entry;

  for (guint i = 0; entry->hashes[ITEM_JOURNAL_OLD][0] == '\0' && i < deleted->len; i++)
    {
      const ItemJournalEntry *other = deleted->pdata[i];

      if (g_str_equal (other->hashes[ITEM_JOURNAL_OLD], entry->hashes[ITEM_JOURNAL_NEW]))
        return other;
      if (g_strcmp0 (strrchr (other->path, '.'), strrchr (entry->path, '.')) == 0)
        mode_source = other;
    }

  return mode_source;
}

static gboolean
write_copy (const char *root,
            const ItemJournalEntry *entry,
            const ItemJournalEntry *mode_source,
            ItemJournalSide side,
            GBytes *contents,
            GError **error)
{
  g_autofree char *target = dup_target (root, entry);
  g_autofree char *source_file = dup_target (root, mode_source);
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *copy = item_io_dup_copy_name (target, copy_suffixes[side]);

  if (g_mkdir_with_parents (folder, 0777) < 0)
    return item_io_fail (entry->path, error);

  unlink (copy);

  if (contents == NULL)
    return TRUE;

  return item_io_create (copy, entry->path, contents, source_file, ITEM_IO_DURABLE, error);
}

static gboolean
replace_without_journal (const char *root,
                         const ItemJournalEntry *entry,
                         GBytes *contents,
                         GError **error)
{
  g_autofree char *target = dup_target (root, entry);
  g_autofree char *copy = item_io_dup_copy_name (target, copy_suffixes[ITEM_JOURNAL_NEW]);

  if (!write_copy (root, entry, entry, ITEM_JOURNAL_NEW, contents, error))
    return FALSE;

  if (rename (copy, target) == 0)
    return TRUE;

  item_io_fail (entry->path, error);
  unlink (copy);

  return FALSE;
}

static gboolean
rename_journal (const char *root, int root_fd, ItemJournalSide side, GError **error)
{
  g_autofree char *from = journal_filename (root, !side);
  g_autofree char *to = journal_filename (root, side);

  if (rename (from, to) < 0)
    return item_io_fail (journal_names[side], error);

  fsync (root_fd);

  return TRUE;
}

static gboolean
write_copies (const char *root,
              const GPtrArray *journal,
              const ItemFileSet *before,
              const ItemFileSet *after,
              GError **error)
{
  g_autoptr (GPtrArray) deleted = g_ptr_array_new ();

  for (guint i = 0; i < journal->len; i++)
    if (((ItemJournalEntry *) journal->pdata[i])->hashes[ITEM_JOURNAL_NEW][0] == '\0')
      g_ptr_array_add (deleted, journal->pdata[i]);

  for (guint i = 0; i < journal->len; i++)
    {
      const ItemJournalEntry *entry = journal->pdata[i];
      GBytes *old_contents = item_file_set_get (before, entry->path);
      GBytes *new_contents = item_file_set_get (after, entry->path);

      if (!write_copy (root, entry, entry, ITEM_JOURNAL_OLD, old_contents, error))
        return FALSE;
      if (!write_copy (root, entry, find_mode_source (deleted, entry), ITEM_JOURNAL_NEW,
                       new_contents, error))
        return FALSE;
    }

  sync_folders (root, journal);

  return TRUE;
}

static gboolean
replace_with_journal (const char *root,
                      int root_fd,
                      const GPtrArray *journal,
                      const ItemFileSet *before,
                      const ItemFileSet *after,
                      GError **error)
{
  g_autofree char *filename = journal_filename (root, ITEM_JOURNAL_OLD);
  g_autoptr (GBytes) bytes = item_journal_encode (journal);
  g_autoptr (GPtrArray) changed = g_ptr_array_new ();

  if (!item_io_create (filename, root, bytes, NULL, ITEM_IO_DURABLE, error))
    return FALSE;

  if (!write_copies (root, journal, before, after, error) ||
      !rename_journal (root, root_fd, ITEM_JOURNAL_NEW, error))
    {
      clean_up (root, journal, ITEM_JOURNAL_OLD);
      return FALSE;
    }

  if (switch_files (root, journal, ITEM_JOURNAL_NEW, changed, error))
    {
      if (changed->len == 0)
        {
          clean_up (root, journal, ITEM_JOURNAL_NEW);
          return TRUE;
        }

      fail_changed (changed->pdata[0], error);
    }

  /* If the rollback fails too, the journal stays, so that the next open tries again. */
  if (rename_journal (root, root_fd, ITEM_JOURNAL_OLD, NULL) &&
      switch_files (root, journal, ITEM_JOURNAL_OLD, changed, NULL))
    clean_up (root, journal, ITEM_JOURNAL_OLD);

  return FALSE;
}

gboolean
item_transaction_run (const char *root,
                      const char *entry,
                      const ItemFileSet *before,
                      const ItemFileSet *after,
                      GError **error)
{
  g_autoptr (GPtrArray) journal = item_journal_new (before, after);
  g_autofd int lock = lock_root (root, error);

  if (lock < 0 || !recover_locked (root, NULL, error))
    return FALSE;

  for (guint i = 0; i < journal->len; i++)
    if (!check_replaceable (root, journal->pdata[i], error))
      return FALSE;

  /* A sandbox that was granted one file has no room for a journal, and needs none. */
  if (journal->len == 1 && entry != NULL && item_file_set_get (after, entry) != NULL)
    return replace_without_journal (root, journal->pdata[0], item_file_set_get (after, entry),
                                    error);

  return replace_with_journal (root, lock, journal, before, after, error);
}
