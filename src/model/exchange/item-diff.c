/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/exchange/item-diff.h"

#include "model/core/item-edit-private.h"
#include "model/exchange/item-diff-rows.h"

#include <glib/gi18n.h>

/* The fields of @after, then those that only @before has. */
static GPtrArray *
join_fields (ItemProject *before, ItemProject *after)
{
  GPtrArray *fields = g_ptr_array_copy ((GPtrArray *) item_project_get_fields (after), NULL, NULL);
  const GPtrArray *earlier = item_project_get_fields (before);

  for (guint i = 0; i < earlier->len; i++)
    if (item_project_lookup_field (after, ((const ItemField *) earlier->pdata[i])->key) == NULL)
      g_ptr_array_add (fields, earlier->pdata[i]);

  return fields;
}

static gboolean
has_mistyped_section (ItemProject *project, const ItemRecord *record, const ItemField *field)
{
  const ItemField *section = item_project_get_section (project, field);

  return section != NULL && item_record_get_mistyped (record, section) != NULL;
}

static void
diff_records (ItemProject *project,
              ItemRecord *before,
              ItemRecord *after,
              const GPtrArray *fields,
              GPtrArray *changes)
{
  for (guint i = 0; i < fields->len; i++)
    {
      const ItemField *field = fields->pdata[i];

      if (!(field->flags & ITEM_FIELD_DERIVED) && !item_record_agree_on (before, after, field) &&
          !has_mistyped_section (project, before, field) &&
          !has_mistyped_section (project, after, field))
        g_ptr_array_add (changes, item_change_new (before, after, field));
    }
}

static void
string_free (gpointer string)
{
  g_string_free (string, TRUE);
}

/* Each key's texts as a GString. Appends the keys to @order, unless @known has them. */
static GHashTable *
index_extras (const ItemRecord *record, GHashTable *known, GPtrArray *order)
{
  GHashTable *texts = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, string_free);
  const GPtrArray *extras = record != NULL ? item_record_get_extras (record) : NULL;

  for (guint i = 0; extras != NULL && i < extras->len; i++)
    {
      const ItemExtra *extra = extras->pdata[i];
      GString *text = g_hash_table_lookup (texts, extra->key);

      if (extra->is_note)
        continue;

      if (text != NULL)
        g_string_append_printf (text, ", %s", extra->text);
      else if (g_hash_table_insert (texts, extra->key, g_string_new (extra->text)) &&
               (known == NULL || !g_hash_table_contains (known, extra->key)))
        g_ptr_array_add (order, extra->key);
    }

  return texts;
}

void
item_diff_add_extras (ItemRecord *before, ItemRecord *after, GPtrArray *changes)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new ();
  g_autoptr (GHashTable) later = index_extras (after, NULL, keys);
  g_autoptr (GHashTable) earlier = index_extras (before, later, keys);

  for (guint i = 0; i < keys->len; i++)
    {
      const GString *from = g_hash_table_lookup (earlier, keys->pdata[i]);
      const GString *to = g_hash_table_lookup (later, keys->pdata[i]);
      const char *from_text = from != NULL ? from->str : NULL;
      const char *to_text = to != NULL ? to->str : NULL;

      if (from == NULL || to == NULL || !g_string_equal (from, to))
        g_ptr_array_add (
          changes, item_change_new_for_extra (before, after, keys->pdata[i], from_text, to_text));
    }
}

static void
add_mistyped (ItemRecord *added, const GPtrArray *fields, GPtrArray *changes)
{
  for (guint i = 0; i < fields->len; i++)
    {
      const ItemField *field = fields->pdata[i];
      const char *text = item_record_get_mistyped (added, field);

      if (text != NULL)
        g_ptr_array_add (changes, item_change_new_for_extra (NULL, added, field->key, NULL, text));
    }
}

gboolean
item_diff_check (ItemProject *before, ItemProject *after, GError **error)
{
  const ItemProjectClass *ours;
  const ItemProjectClass *theirs;

  g_return_val_if_fail (ITEM_IS_PROJECT (before), FALSE);
  g_return_val_if_fail (ITEM_IS_PROJECT (after), FALSE);

  ours = ITEM_PROJECT_GET_CLASS (before);
  theirs = ITEM_PROJECT_GET_CLASS (after);

  if (g_str_equal (ours->game, theirs->game))
    return TRUE;

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
               _ ("Projects of different games cannot be compared: %s and %s"), _ (ours->title),
               _ (theirs->title));

  return FALSE;
}

static GPtrArray *
diff_projects (ItemProject *before, ItemProject *after, gboolean with_extras)
{
  GPtrArray *changes = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) fields = join_fields (before, after);
  const GPtrArray *records = item_project_get_records (after);

  for (guint i = 0; i < records->len; i++)
    {
      ItemRecord *record = records->pdata[i];
      ItemRecord *earlier = item_project_lookup (before, record->id);

      if (earlier == record || (earlier != NULL && (earlier->broken || record->broken)))
        continue;

      if (earlier != NULL)
        diff_records (after, earlier, record, fields, changes);
      else
        g_ptr_array_add (changes, item_change_new (NULL, record, NULL));

      if (with_extras && earlier == NULL)
        add_mistyped (record, fields, changes);
      if (with_extras)
        item_diff_add_extras (earlier, record, changes);
    }

  records = item_project_get_records (before);
  for (guint i = 0; i < records->len; i++)
    if (item_project_lookup (after, ((ItemRecord *) records->pdata[i])->id) == NULL)
      g_ptr_array_add (changes, item_change_new (records->pdata[i], NULL, NULL));

  return changes;
}

GPtrArray *
item_diff (ItemProject *before, ItemProject *after)
{
  return diff_projects (before, after, FALSE);
}

GPtrArray *
item_diff_with_rows (ItemProject *before, ItemProject *after)
{
  GPtrArray *changes;

  g_return_val_if_fail (ITEM_IS_PROJECT (before), NULL);
  g_return_val_if_fail (ITEM_IS_PROJECT (after), NULL);

  changes = diff_projects (before, after, FALSE);
  item_diff_add_rows (before, after, changes);

  return changes;
}

GPtrArray *
item_diff_with_extras (ItemProject *before, ItemProject *after)
{
  GPtrArray *changes;

  g_return_val_if_fail (ITEM_IS_PROJECT (before), NULL);
  g_return_val_if_fail (ITEM_IS_PROJECT (after), NULL);

  changes = diff_projects (before, after, TRUE);
  item_diff_add_rows (before, after, changes);

  return changes;
}

GPtrArray *
item_edit_diff (ItemEdit *edit)
{
  return item_diff_with_rows (item_edit_get_base (edit), item_edit_get_project (edit, NULL));
}

/* Appends the assignments that give a field the value that @source has. What @source does not store
 * is removed. */
static void
copy_field (ItemProject *project,
            const ItemRecord *source,
            const ItemField *field,
            GArray *assignments)
{
  const ItemField *section = item_project_get_section (project, field);
  ItemAssignment assignment = { source, field };

  if ((field->flags & (ITEM_FIELD_READ_ONLY | ITEM_FIELD_DERIVED)) ||
      item_record_get_lock (source, field->key) != NULL)
    return;

  /* A required member of a section that @source lacks can only go with the section. */
  if (section != NULL && field->fallback == NULL && item_record_get (source, section) == NULL)
    {
      copy_field (project, source, section, assignments);
      return;
    }

  if (item_record_get_stored (source, field->key) != NULL || (field->flags & ITEM_FIELD_NULLABLE))
    assignment.value = item_project_dup_value (project, source, field);
  else if (field->fallback == NULL)
    return;

  g_array_append_val (assignments, assignment);
}

static gboolean
add_item (ItemEdit *edit, const ItemRecord *source, GArray *assignments, GError **error)
{
  g_autofree char *id = item_edit_add (edit, source->id, NULL, error);
  ItemProject *project;
  const GPtrArray *fields;

  if (id == NULL)
    return FALSE;

  project = item_edit_get_project (edit, error);
  if (project == NULL)
    return FALSE;

  fields = item_project_get_fields (project);
  for (guint i = 0; i < fields->len; i++)
    if (item_project_get_section (project, fields->pdata[i]) == NULL)
      copy_field (project, source, fields->pdata[i], assignments);

  return TRUE;
}

/* Adds items like the @records. What is left to set is appended to @assignments. */
static gboolean
add_items (ItemEdit *edit, const GPtrArray *records, GArray *assignments, GError **error)
{
  const ItemProjectClass *klass = ITEM_PROJECT_GET_CLASS (item_edit_get_base (edit));

  if (records->len > 0 && klass->add_copies != NULL)
    {
      ItemProject *project = item_edit_require (edit, ITEM_CAN_ADD, error);

      if (project == NULL)
        return FALSE;

      return klass->add_copies (project, edit, records, error);
    }

  for (guint i = 0; i < records->len; i++)
    if (!add_item (edit, records->pdata[i], assignments, error))
      return FALSE;

  return TRUE;
}

static gboolean
check_applicable (ItemChange *change, GError **error)
{
  const ItemRecord *record = item_change_get_record (change);
  const char *key = item_change_get_key (change);

  if (item_change_can_apply (change))
    return TRUE;

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED, _ ("%s: %s can only be copied by hand"),
               record->id, key != NULL ? key : record->path);

  return FALSE;
}

/* Writes the changed files, and removes the items that are gone in one pass. */
static gboolean
apply_files_and_removals (ItemEdit *edit, const GPtrArray *changes, GError **error)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (guint i = 0; i < changes->len; i++)
    {
      ItemChange *change = changes->pdata[i];

      if (!check_applicable (change, error))
        return FALSE;
      if (change->kind == ITEM_CHANGE_FILE &&
          !item_edit_write_all (edit, change->files_after, error))
        return FALSE;
      if (change->kind == ITEM_CHANGE_REMOVED && item_change_get_shop (change) == NULL)
        g_ptr_array_add (ids, change->before->id);
    }

  return ids->len == 0 || item_edit_remove_all (edit, (const char *const *) ids->pdata, error);
}

gboolean
item_edit_apply_changes (ItemEdit *edit, const GPtrArray *changes, GError **error)
{
  g_autoptr (GArray) assignments = item_assignments_new ();
  g_autoptr (GPtrArray) added = g_ptr_array_new ();

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  if (!apply_files_and_removals (edit, changes, error))
    return FALSE;

  for (guint i = 0; i < changes->len; i++)
    {
      ItemChange *change = changes->pdata[i];

      if (item_change_get_shop (change) != NULL)
        continue;

      if (change->kind == ITEM_CHANGE_FIELD)
        copy_field (item_edit_get_base (edit), change->after, change->field, assignments);
      else if (change->kind == ITEM_CHANGE_ADDED)
        g_ptr_array_add (added, change->after);
    }

  if (!add_items (edit, added, assignments, error))
    return FALSE;
  if (assignments->len > 0 && !item_edit_assign (edit, assignments, error))
    return FALSE;

  return item_edit_apply_row_changes (edit, changes, error);
}
