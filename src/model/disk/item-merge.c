/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "item-merge"

#include "config.h"

#include "model/disk/item-merge.h"

#include "formats/text/text-merge.h"
#include "model/core/item-edit-private.h"
#include "model/core/item-files-private.h"
#include "model/disk/item-io.h"

struct _ItemMerge
{
  GObject parent_instance;

  ItemProject *base;
  ItemProject *ours;
  ItemProject *theirs;
  GStrv changed;

  /* What needs no decision: texts merged by lines, and ItemChanges to make again. */
  ItemFileSet *files;
  GPtrArray *carried;
  GPtrArray *conflicts;
};

G_DEFINE_FINAL_TYPE (ItemMerge, item_merge, G_TYPE_OBJECT)

static void
item_merge_finalize (GObject *object)
{
  ItemMerge *self = ITEM_MERGE (object);

  g_object_unref (self->base);
  g_object_unref (self->ours);
  g_object_unref (self->theirs);
  g_strfreev (self->changed);
  item_file_set_free (self->files);
  g_ptr_array_unref (self->carried);
  g_ptr_array_unref (self->conflicts);

  G_OBJECT_CLASS (item_merge_parent_class)->finalize (object);
}

static void
item_merge_class_init (ItemMergeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = item_merge_finalize;
}

static void
item_merge_init (ItemMerge *self)
{
  self->files = item_file_set_new ();
  self->carried = g_ptr_array_new_with_free_func (g_object_unref);
  self->conflicts = g_ptr_array_new_with_free_func (g_object_unref);
}

static GBytes *
dup_file (ItemProject *project, const char *path)
{
  return item_files_dup (item_project_get_files (project), path);
}

static GPtrArray *
select_changes (const GPtrArray *changes, const char *file)
{
  GPtrArray *selection = g_ptr_array_new ();

  for (guint i = 0; i < changes->len; i++)
    if (item_path_is_in_file (item_change_get_record (changes->pdata[i])->path, file))
      g_ptr_array_add (selection, changes->pdata[i]);

  return selection;
}

/* Whether the extras whose keys begin with @prefix are the same. */
static gboolean
agree_on_extras (ItemRecord *a, ItemRecord *b, const char *prefix)
{
  g_autoptr (GPtrArray) changes = g_ptr_array_new_with_free_func (g_object_unref);

  item_diff_add_extras (a, b, changes);
  for (guint i = 0; i < changes->len; i++)
    if (g_str_has_prefix (item_change_get_key (changes->pdata[i]), prefix))
      return FALSE;

  return TRUE;
}

static gboolean
agree_on (ItemRecord *a, ItemRecord *b, const ItemField *field)
{
  if (a == NULL || b == NULL)
    return a == b;

  return field != NULL ? item_record_agree_on (a, b, field)
                       : item_record_equal (a, b) && agree_on_extras (a, b, "");
}

/* With all that is in it. */
static gboolean
agree_on_section (ItemMerge *self, ItemRecord *a, ItemRecord *b, const ItemField *section)
{
  const GPtrArray *fields = item_project_get_fields (self->ours);
  g_autofree char *prefix = g_strconcat (section->key, ".", NULL);

  for (guint i = 0; i < fields->len; i++)
    if (item_field_is_member (fields->pdata[i], section) &&
        !item_record_agree_on (a, b, fields->pdata[i]))
      return FALSE;

  return item_record_agree_on (a, b, section) && agree_on_extras (a, b, prefix);
}

/* The section of @change, if both sides have changed it in ways that cannot be joined member by
 * member: as when one has dropped it. */
static const ItemField *
find_disputed_section (ItemMerge *self, const ItemChange *change, ItemRecord *theirs)
{
  const ItemField *section;

  if (change->kind != ITEM_CHANGE_FIELD || theirs == NULL)
    return NULL;

  section = change->field->type == ITEM_FIELD_SECTION
              ? change->field
              : item_project_get_section (self->ours, change->field);
  if (section == NULL || (item_record_agree_on (theirs, change->after, section) &&
                          item_record_get_mistyped (change->before, section) == NULL))
    return NULL;

  return agree_on_section (self, theirs, change->before, section) ||
             agree_on_section (self, theirs, change->after, section)
           ? NULL
           : section;
}

/* Looks through the last item's changes. */
static gboolean
has_change (const GPtrArray *changes, const ItemRecord *after, const ItemField *field)
{
  for (guint i = changes->len; i-- > 0 && ITEM_CHANGE (changes->pdata[i])->after == after;)
    if (ITEM_CHANGE (changes->pdata[i])->field == field)
      return TRUE;

  return FALSE;
}

/* Sorts our @changes into those to make again and those to ask about. It fails if an item cannot
 * be compared. */
static gboolean
compare_fields (ItemMerge *self,
                const GPtrArray *changes,
                GPtrArray *replayed,
                GPtrArray *conflicts)
{
  g_autoptr (GHashTable) gone = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < changes->len; i++)
    {
      ItemChange *change = changes->pdata[i];
      const ItemRecord *record = item_change_get_record (change);
      ItemRecord *theirs = item_project_lookup (self->theirs, record->id);
      const ItemField *section;

      if (theirs != NULL && theirs->broken)
        return FALSE;

      section = find_disputed_section (self, change, theirs);
      if (section != NULL)
        {
          if (!has_change (conflicts, change->after, section))
            g_ptr_array_add (conflicts, item_change_new (theirs, change->after, section));
          continue;
        }

      if (agree_on (theirs, change->after, change->field))
        continue;

      if (agree_on (theirs, change->before, change->field))
        g_ptr_array_add (replayed, g_object_ref (change));
      else if (change->kind == ITEM_CHANGE_ADDED)
        return FALSE;
      else if (theirs != NULL || g_hash_table_add (gone, change->after))
        g_ptr_array_add (conflicts, item_change_new (theirs, change->after,
                                                     theirs != NULL ? change->field : NULL));
    }

  return TRUE;
}

/* Whether @changes are all that we have done to @file, so that making them again loses nothing. */
static gboolean
is_explained (ItemMerge *self, const char *file, const GPtrArray *changes)
{
  g_autoptr (ItemEdit) edit = item_edit_new (self->base, NULL);
  ItemProject *replay =
    item_edit_apply_changes (edit, changes, NULL) ? item_edit_get_project (edit, NULL) : NULL;
  g_auto (GStrv) different = NULL;

  if (replay == NULL || changes->len == 0)
    return FALSE;

  different =
    item_files_compare (item_project_get_files (replay), item_project_get_files (self->ours));
  for (guint i = 0; different[i] != NULL; i++)
    {
      g_autoptr (GBytes) made = dup_file (replay, different[i]);
      g_autoptr (GBytes) ours = dup_file (self->ours, different[i]);

      if (item_path_is_in_file (different[i], file) && !text_has_same_words (made, ours))
        return FALSE;
    }

  return TRUE;
}

static gboolean
merge_lines (ItemMerge *self, const char *file)
{
  g_autoptr (GBytes) base = dup_file (self->base, file);
  g_autoptr (GBytes) ours = dup_file (self->ours, file);
  g_autoptr (GBytes) theirs = dup_file (self->theirs, file);
  GBytes *merged = NULL;

  if (item_bytes_equal (ours, theirs))
    return TRUE;

  if (base == NULL || ours == NULL || theirs == NULL ||
      (merged = text_merge (base, ours, theirs)) == NULL)
    return FALSE;

  item_file_set_take (self->files, file, merged);

  return TRUE;
}

static void
merge_file (ItemMerge *self, const char *file, gboolean has_parts, const GPtrArray *all_changes)
{
  g_autoptr (GPtrArray) changes = select_changes (all_changes, file);
  g_autoptr (GPtrArray) replayed = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) conflicts = g_ptr_array_new_with_free_func (g_object_unref);
  gboolean comparable = compare_fields (self, changes, replayed, conflicts);

  /* Fields come first: two sound texts can merge by lines into one that is not. */
  if (comparable && is_explained (self, file, changes))
    {
      g_ptr_array_extend_and_steal (self->carried, g_steal_pointer (&replayed));
      g_ptr_array_extend_and_steal (self->conflicts, g_steal_pointer (&conflicts));
    }
  else if (!comparable || conflicts->len > 0 || has_parts || !merge_lines (self, file))
    g_ptr_array_add (self->conflicts, item_change_new_for_file (self->theirs, self->ours, file));
}

/* Whether @side's changes to items and fields all survive, if the conflicts in @kept go our way. */
static gboolean
would_keep (ItemMerge *self, ItemProject *side, const GPtrArray *kept)
{
  g_autoptr (ItemEdit) edit = item_merge_apply (self, kept, NULL, NULL);
  ItemProject *result = edit != NULL ? item_edit_get_project (edit, NULL) : NULL;
  g_autoptr (GPtrArray) changes = item_diff (self->base, side);

  for (guint i = 0; result != NULL && i < changes->len; i++)
    {
      const ItemChange *change = changes->pdata[i];
      const ItemRecord *record =
        item_project_lookup (result, item_change_get_record (changes->pdata[i])->id);

      if ((record != NULL) != (change->after != NULL) ||
          (change->field != NULL && !item_record_agree_on (record, change->after, change->field)))
        return FALSE;
    }

  return result != NULL;
}

/* Lines can merge cleanly into the wrong item, as into a copy that the other side has made. Then
 * the user decides on those files. */
static void
check_merged_lines (ItemMerge *self)
{
  g_auto (GStrv) merged = item_file_set_list (self->files);
  g_autoptr (GPtrArray) none = g_ptr_array_new ();

  if (merged[0] == NULL ||
      (would_keep (self, self->ours, self->conflicts) && would_keep (self, self->theirs, none)))
    return;

  for (char **file = merged; *file != NULL; file++)
    {
      item_file_set_remove (self->files, *file);
      g_ptr_array_add (self->conflicts, item_change_new_for_file (self->theirs, self->ours, *file));
    }
}

ItemMerge *
item_merge_new (ItemProject *base,
                ItemProject *ours,
                ItemProject *theirs,
                const char *const *changed)
{
  ItemMerge *self = g_object_new (ITEM_TYPE_MERGE, NULL);
  g_auto (GStrv) edited =
    item_files_compare (item_project_get_files (base), item_project_get_files (ours));
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) changes = NULL;

  self->base = g_object_ref (base);
  self->ours = g_object_ref (ours);
  self->theirs = g_object_ref (theirs);
  self->changed = g_strdupv ((GStrv) changed);

  /* Backwards, so that a file's parts come before it. */
  for (guint i = g_strv_length (edited); i-- > 0;)
    {
      char *file = item_path_get_file (edited[i]);

      if (!g_hash_table_add (seen, file))
        continue;

      if (!g_strv_contains (changed, file))
        {
          g_ptr_array_add (self->carried, item_change_new_for_file (theirs, ours, file));
          continue;
        }

      if (changes == NULL)
        changes = item_diff (base, ours);
      merge_file (self, file, item_path_is_part (edited[i]), changes);
    }
  check_merged_lines (self);

  return self;
}

const char *const *
item_merge_get_changed (ItemMerge *self)
{
  g_return_val_if_fail (ITEM_IS_MERGE (self), NULL);

  return (const char *const *) self->changed;
}

const GPtrArray *
item_merge_get_conflicts (ItemMerge *self)
{
  g_return_val_if_fail (ITEM_IS_MERGE (self), NULL);

  return self->conflicts;
}

ItemEdit *
item_merge_apply (ItemMerge *self, const GPtrArray *kept, const char *label, GError **error)
{
  g_autoptr (ItemEdit) edit = item_edit_new (self->theirs, label);
  g_autoptr (GPtrArray) changes = g_ptr_array_new ();

  g_ptr_array_extend (changes, self->carried, NULL, NULL);
  g_ptr_array_extend (changes, (GPtrArray *) kept, NULL, NULL);
  if (!item_edit_write_all (edit, self->files, error) ||
      !item_edit_apply_changes (edit, changes, error) ||
      item_edit_get_project (edit, error) == NULL)
    return NULL;

  return g_steal_pointer (&edit);
}
