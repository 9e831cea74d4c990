/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The last step of a merge: what we have done to files beyond their fields and rows. */

#include "config.h"

#include "model/disk/item-merge-private.h"

#include "formats/text/text-merge.h"
#include "model/core/item-files-private.h"
#include "model/core/item-io.h"
#include "model/exchange/item-diff.h"

typedef struct
{
  /* From the path of a file to its path on their side, where they have renamed its item. */
  GHashTable *their_paths;
  /* The new contents for their side. */
  ItemFileSet *contents;
  /* Our paths of the files that were merged by lines, and of those that could not be merged. */
  GPtrArray *by_lines;
  GPtrArray *unmerged;
} FileMerge;

static void
file_merge_clear (FileMerge *files)
{
  g_hash_table_unref (files->their_paths);
  item_file_set_free (files->contents);
  g_ptr_array_unref (files->by_lines);
  g_ptr_array_unref (files->unmerged);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FileMerge, file_merge_clear)

static GBytes *
dup_file (ItemProject *project, const char *path)
{
  return item_files_dup (item_project_get_files (project), path);
}

static void
add_if_moved (ItemMerge *self, GHashTable *their_paths, const char *path, const char *their_path)
{
  if (!item_files_exists (item_project_get_files (self->merged), path))
    g_hash_table_insert (their_paths, g_strdup (path), g_strdup (their_path));
}

static GHashTable *
find_their_paths (ItemMerge *self)
{
  GHashTable *their_paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_auto (GStrv) ids = item_paths_sorted (self->their_ids);

  for (guint i = 0; ids[i] != NULL; i++)
    {
      const ItemRecord *ours = item_project_lookup (self->ours, ids[i]);
      const ItemRecord *theirs =
        item_project_lookup (self->merged, item_merge_get_their_id (self, ids[i]));
      const GPtrArray *files;
      const GPtrArray *their_files;

      if (ours == NULL || theirs == NULL)
        continue;

      add_if_moved (self, their_paths, ours->path, theirs->path);
      files = item_record_get_files (ours);
      their_files = item_record_get_files (theirs);
      for (guint j = 0;
           files != NULL && their_files != NULL && j < MIN (files->len, their_files->len); j++)
        add_if_moved (self, their_paths, files->pdata[j], their_files->pdata[j]);
    }

  return their_paths;
}

static const char *
get_their_path (const FileMerge *files, const char *path)
{
  const char *their_path = g_hash_table_lookup (files->their_paths, path);

  return their_path != NULL ? their_path : path;
}

static void
merge_plain_file (ItemMerge *self, FileMerge *files, const char *path)
{
  const char *their_path = get_their_path (files, path);
  g_autoptr (GBytes) base = dup_file (self->replayed, path);
  g_autoptr (GBytes) ours = dup_file (self->ours, path);
  g_autoptr (GBytes) theirs = dup_file (self->merged, their_path);
  GBytes *merged = NULL;

  if (item_bytes_equal (base, theirs))
    {
      item_file_set_take (files->contents, their_path, g_steal_pointer (&ours));
      return;
    }

  /* A replay may lay out a value in another way than the edit did. */
  if (item_bytes_equal (ours, theirs) || text_has_same_words (base, ours))
    return;

  if (base != NULL && ours != NULL && theirs != NULL)
    merged = text_merge (base, ours, theirs);

  g_ptr_array_add (merged != NULL ? files->by_lines : files->unmerged, g_strdup (path));
  if (merged != NULL)
    item_file_set_take (files->contents, their_path, merged);
}

/* An edited part only has meaning in the archive that it was taken from. */
static void
merge_archive (ItemMerge *self, FileMerge *files, const char *path, const ItemFileSet *ours)
{
  g_auto (GStrv) paths = item_file_set_list (ours);

  if (g_strv_contains ((const char *const *) self->changed, path))
    {
      g_ptr_array_add (files->unmerged, g_strdup (path));
      return;
    }

  for (guint i = 0; paths[i] != NULL; i++)
    item_file_set_take (files->contents, paths[i],
                        item_bytes_ref (item_file_set_get (ours, paths[i])));
}

static gboolean
has_parts (ItemMerge *self, const char *path)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) parts = NULL;

  item_files_add_parts (item_project_get_files (self->replayed), path, builder);
  item_files_add_parts (item_project_get_files (self->ours), path, builder);
  parts = g_strv_builder_end (builder);

  return parts[0] != NULL;
}

/* Whether @change, which merging lines has made on their side, is one of ours. */
static gboolean
is_left_over (ItemMerge *self, ItemChange *change)
{
  if (change->field != NULL && (change->field->flags & (ITEM_FIELD_READ_ONLY | ITEM_FIELD_DERIVED)))
    return TRUE;

  for (guint i = 0; i < self->left_over->len; i++)
    {
      ItemChange *ours = self->left_over->pdata[i];
      const char *id = item_merge_get_their_id (self, item_change_get_record (ours)->id);

      if (ours->kind != change->kind || !g_str_equal (id, item_change_get_record (change)->id) ||
          g_strcmp0 (item_change_get_key (ours), item_change_get_key (change)) != 0)
        continue;

      return change->field == NULL ||
             item_record_agree_on (ours->before, change->before, change->field);
    }

  return FALSE;
}

static gboolean
is_in_effect (ItemMerge *self, ItemProject *result, ItemChange *change)
{
  const char *id = item_merge_get_their_id (self, item_change_get_record (change)->id);
  const ItemRecord *record = item_project_lookup (result, id);

  if (change->after == NULL || record == NULL)
    return change->after == NULL && record == NULL;

  return !record->broken &&
         (change->field == NULL || item_record_agree_on (record, change->after, change->field));
}

static gboolean
is_broken (ItemProject *project, const char *id)
{
  const ItemRecord *record = item_project_lookup (project, id);

  return record != NULL && record->broken;
}

/* Whether the merge by lines gave a valid result. Lines can merge cleanly into a text that cannot
 * be read, or into the wrong item, such as a copy that the other side has made. */
static gboolean
is_valid_result (ItemMerge *self, const FileMerge *files, ItemProject *result)
{
  const GPtrArray *records = item_project_get_records (result);
  g_autoptr (GPtrArray) changes = item_diff (self->merged, result);

  for (guint i = 0; i < records->len; i++)
    {
      const ItemRecord *record = records->pdata[i];

      if (record->broken && !is_broken (self->merged, record->id) &&
          !is_broken (self->ours, record->id))
        return FALSE;
    }

  for (guint i = 0; i < changes->len; i++)
    if (!is_left_over (self, changes->pdata[i]))
      return FALSE;

  /* While a file is still in conflict, some of our changes are expected to be missing. */
  for (guint i = 0; files->unmerged->len == 0 && i < self->left_over->len; i++)
    if (!is_in_effect (self, result, self->left_over->pdata[i]))
      return FALSE;

  return TRUE;
}

/* What keeping our file would change: in its lines if it is text, or else in items and shops. */
static char *
describe_difference (ItemMerge *self, ItemChange *change)
{
  g_autoptr (ItemProject) with_ours = NULL;
  g_autoptr (GPtrArray) changes = NULL;
  char *lines = item_change_dup_lines (change, change->path);

  if (lines != NULL)
    return lines;

  with_ours = item_project_reload_with (self->merged, change->files_after, NULL);
  if (with_ours == NULL)
    return NULL;

  changes = item_diff_with_extras (self->merged, with_ours);

  return item_conflict_describe_changes (changes);
}

static void
ask_about_file (ItemMerge *self, const char *path, const char *their_path)
{
  ItemChange *change = item_change_new_for_file (self->merged, self->ours, their_path);
  g_autofree char *details = NULL;

  item_file_set_take (change->files_after, their_path, dup_file (self->ours, path));
  details = describe_difference (self, change);
  g_ptr_array_add (self->conflicts,
                   item_conflict_new (ITEM_CONFLICT_FILE, self->merged, change, details));
}

/* The files, never parts, that still differ between the replayed base and our project. */
static GStrv
list_remaining_files (ItemMerge *self)
{
  g_autoptr (GHashTable) files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (GStrv) paths = item_files_compare (item_project_get_files (self->replayed),
                                             item_project_get_files (self->ours));

  for (guint i = 0; paths[i] != NULL; i++)
    g_hash_table_add (files, item_path_dup_file (paths[i]));

  return item_paths_sorted (files);
}

void
item_merge_files (ItemMerge *self)
{
  g_auto (FileMerge) files = { find_their_paths (self), item_file_set_new (),
                               g_ptr_array_new_with_free_func (g_free),
                               g_ptr_array_new_with_free_func (g_free) };
  g_auto (GStrv) paths = list_remaining_files (self);
  g_autoptr (ItemProject) result = NULL;

  if (paths[0] == NULL)
    return;

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autoptr (ItemChange) whole = NULL;

      if (!has_parts (self, paths[i]))
        {
          merge_plain_file (self, &files, paths[i]);
          continue;
        }

      whole = item_change_new_for_file (self->merged, self->ours, paths[i]);
      merge_archive (self, &files, paths[i], whole->files_after);
    }

  result = item_project_reload_with (self->merged, files.contents, NULL);
  if (files.by_lines->len > 0 && (result == NULL || !is_valid_result (self, &files, result)))
    {
      for (guint i = 0; i < files.by_lines->len; i++)
        {
          item_file_set_remove (files.contents, get_their_path (&files, files.by_lines->pdata[i]));
          g_ptr_array_add (files.unmerged, g_strdup (files.by_lines->pdata[i]));
        }

      g_clear_object (&result);
      result = item_project_reload_with (self->merged, files.contents, NULL);
    }

  if (result == NULL)
    {
      /* The project does not load with our files, so each of them becomes a conflict. */
      for (guint i = 0; paths[i] != NULL; i++)
        ask_about_file (self, paths[i], get_their_path (&files, paths[i]));
      return;
    }

  g_set_object (&self->merged, result);
  for (guint i = 0; i < files.unmerged->len; i++)
    ask_about_file (self, files.unmerged->pdata[i],
                    get_their_path (&files, files.unmerged->pdata[i]));
}
