/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/item-diff.h"

#include "model/item-edit-private.h"
#include "model/item-files-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (ItemChange, item_change, G_TYPE_OBJECT)

static void
item_change_finalize (GObject *object)
{
  ItemChange *self = ITEM_CHANGE (object);

  g_clear_pointer (&self->before, item_record_unref);
  g_clear_pointer (&self->after, item_record_unref);
  g_free (self->path);
  g_clear_pointer (&self->files_before, item_file_set_free);
  g_clear_pointer (&self->files_after, item_file_set_free);

  G_OBJECT_CLASS (item_change_parent_class)->finalize (object);
}

static void
item_change_class_init (ItemChangeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = item_change_finalize;
}

static void
item_change_init (ItemChange *self)
{
}

ItemChange *
item_change_new (ItemRecord *before, ItemRecord *after, const ItemField *field)
{
  ItemChange *self = g_object_new (ITEM_TYPE_CHANGE, NULL);

  self->kind = before == NULL  ? ITEM_CHANGE_ADDED
               : after == NULL ? ITEM_CHANGE_REMOVED
                               : ITEM_CHANGE_FIELD;
  self->before = before != NULL ? item_record_ref (before) : NULL;
  self->after = after != NULL ? item_record_ref (after) : NULL;
  self->field = field;

  return self;
}

static ItemChange *
file_change_new_take (const char *path, ItemFileSet *before, ItemFileSet *after)
{
  ItemChange *self = g_object_new (ITEM_TYPE_CHANGE, NULL);

  self->kind = ITEM_CHANGE_FILE;
  self->path = g_strdup (path);
  self->files_before = before;
  self->files_after = after;

  return self;
}

ItemChange *
item_change_new_for_file (ItemProject *before, ItemProject *after, const char *path)
{
  ItemFiles *earlier = item_project_get_files (before);
  ItemFiles *later = item_project_get_files (after);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) paths = NULL;

  g_strv_builder_add (builder, path);
  item_files_add_parts (earlier, path, builder);
  item_files_add_parts (later, path, builder);
  paths = g_strv_builder_end (builder);

  return file_change_new_take (path, item_files_select (earlier, (const char *const *) paths),
                               item_files_select (later, (const char *const *) paths));
}

static ItemChange *
extra_change_new (ItemRecord *before,
                  ItemRecord *after,
                  const ItemExtra *extra_before,
                  const ItemExtra *extra_after)
{
  ItemChange *self = item_change_new (before, after, NULL);

  self->kind = ITEM_CHANGE_EXTRA;
  self->extra_before = extra_before;
  self->extra_after = extra_after;

  return self;
}

ItemChange *
item_change_reverse (ItemChange *self)
{
  if (self->kind == ITEM_CHANGE_EXTRA)
    return extra_change_new (self->after, self->before, self->extra_after, self->extra_before);
  if (self->kind == ITEM_CHANGE_FILE)
    return file_change_new_take (self->path, item_file_set_copy (self->files_after),
                                 item_file_set_copy (self->files_before));

  return item_change_new (self->after, self->before, self->field);
}

const ItemRecord *
item_change_get_record (ItemChange *self)
{
  return self->after != NULL ? self->after : self->before;
}

const char *
item_change_get_key (ItemChange *self)
{
  if (self->kind == ITEM_CHANGE_EXTRA)
    return (self->extra_after != NULL ? self->extra_after : self->extra_before)->key;

  return self->field != NULL ? self->field->key : NULL;
}

static gboolean
can_lead_to (const ItemChange *self, const ItemRecord *side)
{
  return self->kind == ITEM_CHANGE_FIELD ? item_record_get_mistyped (side, self->field) == NULL
                                         : self->kind != ITEM_CHANGE_EXTRA;
}

gboolean
item_change_can_apply (ItemChange *self)
{
  return can_lead_to (self, self->after);
}

gboolean
item_change_can_revert (ItemChange *self)
{
  return can_lead_to (self, self->before);
}

static char *
dup_side (const ItemChange *self, const ItemRecord *record, const ItemExtra *extra)
{
  if (self->kind == ITEM_CHANGE_EXTRA)
    return g_strdup (extra != NULL ? extra->text : "null");

  return item_record_dup_json (record, self->field);
}

char *
item_change_to_string (ItemChange *self)
{
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  if (self->kind == ITEM_CHANGE_FILE)
    return g_strdup_printf (_ ("%s: changed"), self->path);
  if (self->kind == ITEM_CHANGE_ADDED)
    return g_strdup_printf (_ ("%s: added"), self->after->id);
  if (self->kind == ITEM_CHANGE_REMOVED)
    return g_strdup_printf (_ ("%s: removed"), self->before->id);

  before = dup_side (self, self->before, self->extra_before);
  after = dup_side (self, self->after, self->extra_after);

  return g_strdup_printf ("%s %s: %s → %s", self->after->id, item_change_get_key (self), before,
                          after);
}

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

static void
diff_records (ItemRecord *before, ItemRecord *after, const GPtrArray *fields, GPtrArray *changes)
{
  for (guint i = 0; i < fields->len; i++)
    {
      const ItemField *field = fields->pdata[i];

      if (!item_record_agree_on (before, after, field))
        g_ptr_array_add (changes, item_change_new (before, after, field));
    }
}

/* Each key's first ItemExtra. */
static GHashTable *
index_extras (const ItemRecord *record)
{
  GHashTable *by_key = g_hash_table_new (g_str_hash, g_str_equal);
  const GPtrArray *extras = item_record_get_extras (record);

  for (guint i = extras != NULL ? extras->len : 0; i-- > 0;)
    {
      ItemExtra *extra = extras->pdata[i];

      if (!extra->is_note)
        g_hash_table_insert (by_key, extra->key, extra);
    }

  return by_key;
}

static void
diff_extras (ItemRecord *before, ItemRecord *after, GPtrArray *changes)
{
  g_autoptr (GHashTable) earlier = index_extras (before);
  g_autoptr (GHashTable) later = index_extras (after);
  const GPtrArray *const sides[] = { item_record_get_extras (after),
                                     item_record_get_extras (before) };

  for (gsize side = 0; side < G_N_ELEMENTS (sides); side++)
    for (guint i = 0; sides[side] != NULL && i < sides[side]->len; i++)
      {
        const ItemExtra *extra = sides[side]->pdata[i];
        const ItemExtra *from = g_hash_table_lookup (earlier, extra->key);
        const ItemExtra *to = g_hash_table_lookup (later, extra->key);

        if (extra == (to != NULL ? to : from) &&
            (from == NULL || to == NULL || !g_str_equal (from->text, to->text)))
          g_ptr_array_add (changes, extra_change_new (before, after, from, to));
      }
}

gboolean
item_diff_check (ItemProject *before, ItemProject *after, GError **error)
{
  const ItemProjectClass *ours = ITEM_PROJECT_GET_CLASS (before);
  const ItemProjectClass *theirs = ITEM_PROJECT_GET_CLASS (after);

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

      if (earlier == NULL)
        g_ptr_array_add (changes, item_change_new (NULL, record, NULL));
      else if (earlier != record && !earlier->broken && !record->broken)
        {
          diff_records (earlier, record, fields, changes);
          if (with_extras)
            diff_extras (earlier, record, changes);
        }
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
item_diff_with_extras (ItemProject *before, ItemProject *after)
{
  return diff_projects (before, after, TRUE);
}

GPtrArray *
item_edit_diff (ItemEdit *edit)
{
  return item_diff (item_edit_get_base (edit), item_edit_get_project (edit, NULL));
}

void
item_diff_add_files (ItemProject *before, ItemProject *after, GPtrArray *changes)
{
  g_auto (GStrv) paths =
    item_files_compare (item_project_get_files (before), item_project_get_files (after));
  g_autoptr (GHashTable) told = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < changes->len; i++)
    g_hash_table_add (told, item_path_get_file (item_change_get_record (changes->pdata[i])->path));

  for (guint i = 0; paths[i] != NULL; i++)
    {
      char *file = item_path_get_file (paths[i]);

      if (g_hash_table_add (told, file))
        g_ptr_array_add (changes, item_change_new_for_file (before, after, file));
    }
}

/* Adds what gives a field the value that @source has, leaving out what @source leaves out. */
static void
copy_field (ItemProject *project,
            const ItemRecord *source,
            const ItemField *field,
            GArray *assignments)
{
  const ItemField *section = item_project_get_section (project, field);
  ItemAssignment assignment = { source, field };

  if ((field->flags & ITEM_FIELD_READ_ONLY) || item_record_get_lock (source, field->key) != NULL)
    return;

  /* A member of a section that @source lacks goes with the section. */
  if (section != NULL && item_record_get (source, section) == NULL)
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
  ItemProject *project = id != NULL ? item_edit_get_project (edit, error) : NULL;
  const GPtrArray *fields;

  if (project == NULL)
    return FALSE;

  fields = item_project_get_fields (project);
  for (guint i = 0; i < fields->len; i++)
    if (item_project_get_section (project, fields->pdata[i]) == NULL)
      copy_field (project, source, fields->pdata[i], assignments);

  return TRUE;
}

static gboolean
apply_change (ItemEdit *edit, ItemChange *change, GArray *assignments, GError **error)
{
  if (!item_change_can_apply (change))
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                   _ ("%s: %s can only be copied by hand"), change->after->id,
                   item_change_get_key (change));
      return FALSE;
    }

  if (change->kind == ITEM_CHANGE_FILE)
    return item_edit_write_all (edit, change->files_after, error);
  if (change->kind == ITEM_CHANGE_ADDED)
    return add_item (edit, change->after, assignments, error);
  if (change->kind == ITEM_CHANGE_REMOVED)
    return item_edit_remove (edit, change->before->id, error);

  copy_field (item_edit_get_base (edit), change->after, change->field, assignments);

  return TRUE;
}

gboolean
item_edit_apply_changes (ItemEdit *edit, const GPtrArray *changes, GError **error)
{
  g_autoptr (GArray) assignments = item_assignments_new ();

  for (guint i = 0; i < changes->len; i++)
    if (!apply_change (edit, changes->pdata[i], assignments, error))
      return FALSE;

  return item_edit_assign (edit, assignments, error);
}
