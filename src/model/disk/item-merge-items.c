/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The second step of a merge: items, field by field. */

#include "config.h"

#include "model/disk/item-merge-private.h"

#include "formats/text/text-merge.h"
#include "model/core/item-files-private.h"
#include "model/core/item-io.h"
#include "model/disk/item-renames.h"
#include "model/exchange/item-diff.h"

/* One item on the three sides. Each side may have another id for it, or lack it. */
typedef struct
{
  ItemRecord *base;
  ItemRecord *ours;
  ItemRecord *theirs;
} Sides;

/* The fields that can be set, of all three projects: each has some that only its own items use. */
static GPtrArray *
list_fields (ItemMerge *self)
{
  ItemProject *const projects[] = { self->ours, self->replayed, self->merged };
  g_autoptr (GHashTable) keys = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *settable = g_ptr_array_new ();

  for (gsize p = 0; p < G_N_ELEMENTS (projects); p++)
    {
      const GPtrArray *fields = item_project_get_fields (projects[p]);

      for (guint i = 0; i < fields->len; i++)
        {
          const ItemField *field = fields->pdata[i];

          if (!(field->flags & (ITEM_FIELD_READ_ONLY | ITEM_FIELD_DERIVED)) &&
              g_hash_table_add (keys, (char *) field->key))
            g_ptr_array_add (settable, fields->pdata[i]);
        }
    }

  return settable;
}

/* An ItemChange for each of @fields in which two records differ. */
static GPtrArray *
diff_fields (const GPtrArray *fields, ItemRecord *before, ItemRecord *after)
{
  GPtrArray *changes = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; before != after && i < fields->len; i++)
    if (!item_record_agree_on (before, after, fields->pdata[i]))
      g_ptr_array_add (changes, item_change_new (before, after, fields->pdata[i]));

  return changes;
}

/* The changes to the unknown members of @section. */
static GPtrArray *
diff_section_extras (ItemRecord *before, ItemRecord *after, const ItemField *section)
{
  GPtrArray *changes = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *prefix = g_strconcat (section->key, ".", NULL);

  item_diff_add_extras (before, after, changes);
  for (guint i = changes->len; i-- > 0;)
    if (!g_str_has_prefix (item_change_get_key (changes->pdata[i]), prefix))
      g_ptr_array_remove_index (changes, i);

  return changes;
}

/* Whether two records have the same section, with all that is in it. */
static gboolean
agree_on_section (const GPtrArray *fields, ItemRecord *a, ItemRecord *b, const ItemField *section)
{
  g_autoptr (GPtrArray) extras = diff_section_extras (a, b, section);

  for (guint i = 0; i < fields->len; i++)
    if (item_field_is_member (fields->pdata[i], section) &&
        !item_record_agree_on (a, b, fields->pdata[i]))
      return FALSE;

  return item_record_agree_on (a, b, section) && extras->len == 0;
}

/* The section of @field, if both sides have changed it in ways that cannot be joined member by
 * member, as when one has dropped it. */
static const ItemField *
find_disputed_section (ItemMerge *self,
                       const GPtrArray *fields,
                       const Sides *item,
                       const ItemField *field)
{
  const ItemField *section =
    field->type == ITEM_FIELD_SECTION ? field : item_project_get_section (self->ours, field);

  if (section == NULL || item->base == NULL)
    return NULL;
  if (item_record_agree_on (item->theirs, item->ours, section) &&
      item_record_get_mistyped (item->base, section) == NULL)
    return NULL;
  if (agree_on_section (fields, item->theirs, item->base, section) ||
      agree_on_section (fields, item->theirs, item->ours, section))
    return NULL;

  return section;
}

static void
ask_about_field (
  ItemMerge *self, ItemReplay *replay, ItemRecord *theirs, ItemRecord *ours, const ItemField *field)
{
  g_autoptr (GPtrArray) extras = diff_section_extras (theirs, NULL, field);
  g_autoptr (GString) details = g_string_new (NULL);

  for (guint i = 0; i < replay->conflicts->len; i++)
    if (ITEM_CONFLICT (replay->conflicts->pdata[i])->change->field == field)
      return;

  /* Replacing a section also drops the members that we do not know. */
  for (guint i = 0; i < extras->len; i++)
    {
      const ItemChange *extra = extras->pdata[i];

      g_string_append_printf (details, "-%s: %s\n", extra->key, extra->text_before);
    }

  g_ptr_array_add (replay->conflicts,
                   item_conflict_new (ITEM_CONFLICT_VALUE, self->merged,
                                      item_change_new (theirs, ours, field), details->str));
}

/* Sorts the fields of our @changes into those to replay on their side, and those to ask about. */
static void
merge_fields (ItemMerge *self,
              ItemReplay *replay,
              const GPtrArray *fields,
              const Sides *item,
              const GPtrArray *changes)
{
  g_autoptr (ItemRecord) ours = item_merge_copy_record (self, item->ours, fields, item->theirs->id);
  g_autoptr (ItemRecord) base = NULL;

  if (item->base != NULL)
    base = item_merge_copy_record (self, item->base, fields, item->theirs->id);

  for (guint i = 0; i < changes->len; i++)
    {
      const ItemField *field = ITEM_CHANGE (changes->pdata[i])->field;
      const ItemField *section = find_disputed_section (self, fields, item, field);

      if (section != NULL)
        ask_about_field (self, replay, item->theirs, ours, section);
      else if (item_record_agree_on (item->theirs, ours, field))
        continue;
      else if (base != NULL && item_record_agree_on (item->theirs, base, field))
        g_ptr_array_add (replay->on_theirs, item_change_new (item->theirs, ours, field));
      else
        ask_about_field (self, replay, item->theirs, ours, field);
    }
}

static void
ask_about_their_removal (ItemMerge *self,
                         ItemReplay *replay,
                         const char *id,
                         const GPtrArray *changes)
{
  const char *base_id = g_hash_table_lookup (self->base_ids, id);
  ItemRecord *original = item_project_lookup (self->base, base_id != NULL ? base_id : id);
  g_autofree char *lines = item_conflict_describe_changes (changes);
  g_autoptr (GString) details = g_string_new (NULL);

  if (base_id != NULL)
    g_string_printf (details, "%s → %s\n", base_id, id);
  g_string_append (details, lines);

  if (original != NULL)
    g_ptr_array_add (replay->conflicts,
                     item_conflict_new (ITEM_CONFLICT_REMOVED_ON_DISK, self->merged,
                                        item_change_new (NULL, original, NULL), details->str));
}

static void
merge_changed_item (ItemMerge *self, GPtrArray *replays, const GPtrArray *fields, const Sides *item)
{
  g_autoptr (GPtrArray) changes = NULL;
  g_autoptr (ItemRecord) under_base_id = NULL;
  gboolean is_renamed = g_hash_table_contains (self->base_ids, item->ours->id);
  ItemReplay *replay;

  /* A broken item has no fields to compare. */
  if (item->base->broken || item->ours->broken)
    return;

  changes = diff_fields (fields, item->base, item->ours);
  if (changes->len == 0 && !(is_renamed && item->theirs == NULL))
    return;

  if (item->theirs != NULL && item->theirs->broken)
    {
      g_ptr_array_extend_and_steal (self->left_over, g_steal_pointer (&changes));
      return;
    }

  replay = item_replays_add (replays);
  if (g_str_equal (item->base->id, item->ours->id))
    under_base_id = item_record_ref (item->ours);
  else
    under_base_id = item_merge_copy_record (self, item->ours, fields, item->base->id);
  g_ptr_array_extend_and_steal (replay->on_base, diff_fields (fields, item->base, under_base_id));

  if (item->theirs != NULL)
    merge_fields (self, replay, fields, item, changes);
  else
    ask_about_their_removal (self, replay, item->base->id, changes);
}

static void
merge_added_item (ItemMerge *self, GPtrArray *replays, const GPtrArray *fields, const Sides *item)
{
  g_autoptr (ItemChange) addition = item_change_new (NULL, item->ours, NULL);
  g_autoptr (GPtrArray) differences = NULL;
  ItemReplay *replay;

  if ((item->theirs != NULL && item->theirs->broken) ||
      (item->theirs == NULL && !self->replays_additions))
    {
      g_ptr_array_add (self->left_over, g_steal_pointer (&addition));
      return;
    }

  replay = item_replays_add (replays);
  g_ptr_array_add (replay->on_base, g_object_ref (addition));
  if (item->theirs == NULL)
    {
      g_autoptr (ItemRecord) copy =
        item_merge_copy_record (self, item->ours, fields, item->ours->id);

      /* The copy follows their renames, but only the record itself has the game's own data. */
      differences = diff_fields (fields, item->ours, copy);
      g_ptr_array_add (replay->on_theirs,
                       item_change_new (NULL, differences->len > 0 ? copy : item->ours, NULL));
      return;
    }

  differences = diff_fields (fields, item->theirs, item->ours);
  merge_fields (self, replay, fields, item, differences);
}

/* Appends what they have changed in one of an item's files, if removing the item deletes it. */
static void
describe_deleted_file (ItemMerge *self, const char *path, const char *their_path, GString *lines)
{
  g_autoptr (GBytes) base = item_files_dup (item_project_get_files (self->replayed), path);
  g_autoptr (GBytes) theirs = item_files_dup (item_project_get_files (self->merged), their_path);
  g_autofree char *difference = NULL;

  if (theirs == NULL || item_bytes_equal (base, theirs) ||
      item_files_exists (item_project_get_files (self->ours), path))
    return;

  difference = text_diff (base, theirs);
  g_string_append_printf (lines, "%s\n%s", their_path, difference != NULL ? difference : "");
}

/* What they have done to an item that we have removed, as lines of text. */
static char *
describe_their_changes (ItemMerge *self, const GPtrArray *fields, const Sides *item)
{
  g_autoptr (ItemRecord) base = item_merge_copy_record (self, item->base, fields, item->base->id);
  g_autoptr (GPtrArray) changes = diff_fields (fields, base, item->theirs);
  const GPtrArray *files = item_record_get_files (item->base);
  const GPtrArray *their_files = item_record_get_files (item->theirs);
  GString *lines;

  item_diff_add_extras (item->base, item->theirs, changes);
  lines = g_string_new_take (item_conflict_describe_changes (changes));
  if (!g_str_equal (item->base->id, item->theirs->id))
    g_string_append_printf (lines, "%s → %s\n", item->base->id, item->theirs->id);

  describe_deleted_file (self, item->base->path, item->theirs->path, lines);
  for (guint i = 0; files != NULL && their_files != NULL && i < MIN (files->len, their_files->len);
       i++)
    if (!g_str_equal (files->pdata[i], item->base->path))
      describe_deleted_file (self, files->pdata[i], their_files->pdata[i], lines);

  return g_string_free_and_steal (lines);
}

static void
merge_removed_item (ItemMerge *self, GPtrArray *replays, const GPtrArray *fields, const Sides *item)
{
  ItemReplay *replay = item_replays_add (replays);
  g_autofree char *their_changes = NULL;
  ItemChange *removal;

  g_ptr_array_add (replay->on_base, item_change_new (item->base, NULL, NULL));
  if (item->theirs == NULL)
    return;

  removal = item_change_new (item->theirs, NULL, NULL);
  their_changes = describe_their_changes (self, fields, item);
  if (their_changes[0] == '\0')
    g_ptr_array_add (replay->on_theirs, removal);
  else
    g_ptr_array_add (replay->conflicts,
                     item_conflict_new (ITEM_CONFLICT_VALUE, self->merged, removal, their_changes));
}

/* Our record of the base's item, which may have another id if that follows from its fields. */
static ItemRecord *
lookup_ours (ItemMerge *self, const ItemRecord *base)
{
  ItemRecord *ours = item_project_lookup (self->ours, base->id);
  const char *new_id;

  if (ours != NULL || item_project_can (self->base, ITEM_CAN_RENAME))
    return ours;

  new_id = item_renames_follow (self->renames, base->id);
  if (item_project_lookup (self->replayed, new_id) != NULL)
    return NULL;

  return item_project_lookup (self->ours, new_id);
}

void
item_merge_items (ItemMerge *self)
{
  g_autoptr (GPtrArray) fields = list_fields (self);
  g_autoptr (GPtrArray) replays = item_replays_new ();
  g_autoptr (GPtrArray) later = item_replays_new ();
  g_autoptr (GHashTable) in_base = g_hash_table_new (NULL, NULL);
  const GPtrArray *records = item_project_get_records (self->replayed);

  for (guint i = 0; i < records->len; i++)
    {
      Sides item = { .base = records->pdata[i] };

      item.ours = lookup_ours (self, item.base);
      item.theirs =
        item_project_lookup (self->merged, item_merge_get_their_id (self, item.base->id));

      /* Both sides have changed the fields that the id follows from in the same way. */
      if (item.theirs == NULL && item.ours != NULL)
        item.theirs = item_project_lookup (self->merged, item.ours->id);
      g_hash_table_add (in_base, item.ours);

      if (item.ours != NULL)
        merge_changed_item (self, later, fields, &item);
      else
        merge_removed_item (self, replays, fields, &item);
    }

  records = item_project_get_records (self->ours);
  for (guint i = 0; i < records->len; i++)
    {
      Sides item = { .ours = records->pdata[i] };

      item.theirs = item_project_lookup (self->merged, item.ours->id);
      if (!g_hash_table_contains (in_base, item.ours))
        merge_added_item (self, replays, fields, &item);
    }

  /* A changed field may name an added item. */
  g_ptr_array_extend_and_steal (replays, g_steal_pointer (&later));
  item_merge_replay (self, replays);
}
