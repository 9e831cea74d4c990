/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/item-edit-private.h"

#include "formats/text/text-edits.h"
#include "model/core/item-files-private.h"
#include "model/core/item-io.h"
#include "model/core/item-value.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>

struct _ItemEdit
{
  GObject parent_instance;

  ItemProject *base;
  char *label;
  ItemEditKind kind;
  char *subject;
  ItemFileSet *changes;
  /* Every project loaded so far, since callers may still hold records of the earlier ones. */
  GPtrArray *projects;
  gboolean needs_load;
  GPtrArray *new_ids;
  GPtrArray *notes;
};

G_DEFINE_FINAL_TYPE (ItemEdit, item_edit, G_TYPE_OBJECT)

static void
item_edit_finalize (GObject *object)
{
  ItemEdit *self = ITEM_EDIT (object);

  g_object_unref (self->base);
  g_free (self->label);
  g_free (self->subject);
  item_file_set_free (self->changes);
  g_ptr_array_unref (self->projects);
  g_ptr_array_unref (self->new_ids);
  g_ptr_array_unref (self->notes);

  G_OBJECT_CLASS (item_edit_parent_class)->finalize (object);
}

static void
item_edit_class_init (ItemEditClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = item_edit_finalize;
}

static void
item_edit_init (ItemEdit *self)
{
  self->changes = item_file_set_new ();
  self->projects = g_ptr_array_new_with_free_func (g_object_unref);
  self->new_ids = g_ptr_array_new_with_free_func (g_free);
  self->notes = item_diagnostics_new ();
}

ItemEdit *
item_edit_new (ItemProject *base, const char *label)
{
  ItemEdit *self;

  g_return_val_if_fail (ITEM_IS_PROJECT (base), NULL);

  self = g_object_new (ITEM_TYPE_EDIT, NULL);
  self->base = g_object_ref (base);
  self->label = g_strdup (label != NULL ? label : "");
  g_ptr_array_add (self->projects, g_object_ref (base));

  return self;
}

const char *
item_edit_get_label (ItemEdit *self)
{
  g_return_val_if_fail (ITEM_IS_EDIT (self), NULL);

  return self->label;
}

void
item_edit_set_subject (ItemEdit *self, ItemEditKind kind, const char *id)
{
  g_return_if_fail (ITEM_IS_EDIT (self));

  self->kind = kind;
  g_set_str (&self->subject, id);
}

ItemEditKind
item_edit_get_kind (ItemEdit *self)
{
  g_return_val_if_fail (ITEM_IS_EDIT (self), ITEM_EDIT_MIXED);

  return self->kind;
}

const char *
item_edit_get_subject (ItemEdit *self)
{
  g_return_val_if_fail (ITEM_IS_EDIT (self), NULL);

  return self->subject;
}

ItemProject *
item_edit_get_base (ItemEdit *self)
{
  g_return_val_if_fail (ITEM_IS_EDIT (self), NULL);

  return self->base;
}

const ItemFileSet *
item_edit_get_changes (ItemEdit *self)
{
  return self->changes;
}

const GPtrArray *
item_edit_get_new_ids (ItemEdit *self)
{
  return self->new_ids;
}

GPtrArray *
item_edit_get_notes (ItemEdit *self)
{
  g_return_val_if_fail (ITEM_IS_EDIT (self), NULL);

  return self->notes;
}

GStrv
item_edit_list_changed (ItemEdit *self)
{
  g_return_val_if_fail (ITEM_IS_EDIT (self), NULL);

  return item_file_set_list (self->changes);
}

ItemProject *
item_edit_get_project (ItemEdit *self, GError **error)
{
  g_autoptr (ItemFiles) files = NULL;
  ItemProject *project;

  g_return_val_if_fail (ITEM_IS_EDIT (self), NULL);

  project = self->projects->pdata[self->projects->len - 1];
  if (!self->needs_load)
    return project;

  files = item_files_with (item_project_get_files (self->base), self->changes, error);
  if (files == NULL || (project = item_project_reload (project, files, error)) == NULL)
    return NULL;

  g_ptr_array_add (self->projects, project);
  self->needs_load = FALSE;

  return project;
}

GBytes *
item_edit_read (ItemEdit *self, const char *path, GError **error)
{
  GBytes *contents;

  g_return_val_if_fail (ITEM_IS_EDIT (self), NULL);

  if (!item_file_set_contains (self->changes, path))
    return item_files_read (item_project_get_files (self->base), path, error);

  contents = item_file_set_get (self->changes, path);
  if (contents == NULL)
    {
      errno = ENOENT;
      item_io_fail (path, error);
    }

  return item_bytes_ref (contents);
}

static gboolean
set_contents (ItemEdit *self, const char *path, GBytes *contents, GError **error)
{
  g_autoptr (GError) read_error = NULL;
  g_autoptr (GBytes) before = NULL;

  g_return_val_if_fail (ITEM_IS_EDIT (self), FALSE);

  if (!item_project_check_writable (self->base, error))
    return FALSE;
  if (!item_path_check (path, error))
    return FALSE;

  before = item_files_read (item_project_get_files (self->base), path, &read_error);
  if (before == NULL && !g_error_matches (read_error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      g_propagate_error (error, g_steal_pointer (&read_error));
      return FALSE;
    }

  if (!item_bytes_equal (before, contents))
    item_file_set_take (self->changes, path, item_bytes_ref (contents));
  else if (item_file_set_contains (self->changes, path))
    item_file_set_remove (self->changes, path);
  else
    return TRUE;

  self->needs_load = TRUE;

  return TRUE;
}

/* Counts of the bytes and characters of a text that are not ASCII. */
typedef struct
{
  gsize bad_bytes;
  gsize characters;
  gsize replacements;
} NonAscii;

static NonAscii
count_non_ascii (GBytes *text)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (text, &size);
  NonAscii count = { 0 };

  for (gsize at = 0; at < size; at++)
    {
      gunichar character;

      if ((guchar) data[at] < 0x80)
        continue;

      character = g_utf8_get_char_validated (data + at, (gssize) (size - at));
      if (!g_unichar_validate (character))
        {
          count.bad_bytes++;
          continue;
        }

      count.characters++;
      count.replacements += character == g_utf8_get_char (TEXT_REPLACEMENT);
      at += g_unichar_to_utf8 (character, NULL) - 1;
    }

  return count;
}

/* Readers show bytes that are not UTF-8 as replacement characters. Writing such text back would
 * destroy its accents, and new accents beside such bytes would leave a file that no tool can
 * convert. A file with a zero byte is no text. */
static gboolean
check_encoding (ItemEdit *self, const char *path, GBytes *contents, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (contents, &size);
  g_autoptr (GBytes) before = NULL;
  TextPosition position;
  NonAscii had, has;

  if (size == 0 || memchr (data, '\0', size) != NULL)
    return TRUE;

  has = count_non_ascii (contents);
  if (has.characters == 0)
    return TRUE;

  before = item_edit_read (self, path, NULL);
  if (before == NULL || !text_find_bad_encoding (before, &position))
    return TRUE;

  had = count_non_ascii (before);
  if (has.replacements > had.replacements)
    g_set_error (
      error, ITEM_ERROR, ITEM_ERROR_LOCKED,
      _ (
        "%s:%u:%u: This text is not UTF-8, and the edit would destroy its accents. Convert the file to UTF-8 first."),
      path, position.line, position.column);
  else if (has.bad_bytes > 0 && has.characters > had.characters)
    g_set_error (
      error, ITEM_ERROR, ITEM_ERROR_LOCKED,
      _ (
        "%s:%u:%u: This text is not UTF-8, so new accents would mix two encodings in one file. Convert the file to UTF-8 first."),
      path, position.line, position.column);
  else
    return TRUE;

  return FALSE;
}

gboolean
item_edit_write (ItemEdit *self, const char *path, GBytes *contents, GError **error)
{
  g_return_val_if_fail (ITEM_IS_EDIT (self), FALSE);
  g_return_val_if_fail (contents != NULL, FALSE);

  if (!check_encoding (self, path, contents, error))
    return FALSE;

  return set_contents (self, path, contents, error);
}

gboolean
item_edit_splice (ItemEdit *self, const char *path, const GArray *edits, GError **error)
{
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;

  g_return_val_if_fail (ITEM_IS_EDIT (self), FALSE);
  g_return_val_if_fail (edits != NULL, FALSE);

  if (edits->len == 0)
    return TRUE;

  before = item_edit_read (self, path, error);
  if (before == NULL)
    return FALSE;

  after = text_edits_apply (edits, before);

  return item_edit_write (self, path, after, error);
}

gboolean
item_edit_write_all (ItemEdit *self, const ItemFileSet *files, GError **error)
{
  g_auto (GStrv) paths = item_file_set_list (files);

  for (guint i = 0; paths[i] != NULL; i++)
    if (!set_contents (self, paths[i], item_file_set_get (files, paths[i]), error))
      return FALSE;

  return TRUE;
}

gboolean
item_edit_create (ItemEdit *self, const char *path, GBytes *contents, GError **error)
{
  g_autoptr (GBytes) present = NULL;

  g_return_val_if_fail (ITEM_IS_EDIT (self), FALSE);

  present = item_edit_read (self, path, NULL);
  if (present == NULL)
    return item_edit_write (self, path, contents, error);

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS, _ ("%s already exists"), path);

  return FALSE;
}

gboolean
item_edit_delete (ItemEdit *self, const char *path, GError **error)
{
  g_return_val_if_fail (ITEM_IS_EDIT (self), FALSE);

  return set_contents (self, path, NULL, error);
}

gboolean
item_edit_move (ItemEdit *self, const char *from, const char *to, GError **error)
{
  g_autoptr (GBytes) contents = NULL;
  g_autofree char *filename = NULL;

  g_return_val_if_fail (ITEM_IS_EDIT (self), FALSE);

  contents = item_edit_read (self, from, error);
  filename =
    g_build_filename (item_files_get_root (item_project_get_files (self->base)), from, NULL);

  if (contents == NULL)
    return FALSE;

  /* The new file would be cut off from the link's target. */
  if (g_file_test (filename, G_FILE_TEST_IS_SYMLINK))
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                   _ ("%s is a symbolic link, which Itemsmith does not rename"), from);
      return FALSE;
    }

  if (!item_edit_create (self, to, contents, error))
    return FALSE;

  return item_edit_delete (self, from, error);
}

void
item_edit_note_new_id (ItemEdit *self, const char *old_id, const char *new_id)
{
  g_return_if_fail (ITEM_IS_EDIT (self));

  g_ptr_array_add (self->new_ids, g_strdup (old_id));
  g_ptr_array_add (self->new_ids, g_strdup (new_id));
}

const char *
item_edit_get_new_id (ItemEdit *self, const char *id)
{
  const char *latest;

  g_return_val_if_fail (ITEM_IS_EDIT (self), NULL);
  g_return_val_if_fail (id != NULL, NULL);

  latest = id;

  for (guint i = 0; i < self->new_ids->len; i += 2)
    if (g_str_equal (self->new_ids->pdata[i], latest))
      latest = self->new_ids->pdata[i + 1];

  return g_str_equal (latest, id) ? NULL : latest;
}

ItemProject *
item_edit_require (ItemEdit *self, ItemAbilities abilities, GError **error)
{
  if (item_project_can (self->base, abilities))
    return item_edit_get_project (self, error);
  if (!item_project_check_writable (self->base, error))
    return NULL;

  if (item_project_can (self->base, ITEM_CAN_EDIT))
    g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                         _ ("This cannot be done in this kind of project"));
  else
    g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                         _ ("This project is read-only"));

  return NULL;
}

static gboolean
changes_value (ItemProject *project, const ItemAssignment *assignment)
{
  g_autoptr (GVariant) present = NULL;

  if (item_project_find_mistyped (project, assignment->record, assignment->field) != NULL)
    return TRUE;
  if (assignment->value == NULL && !(assignment->field->flags & ITEM_FIELD_NULLABLE))
    return item_record_get_stored (assignment->record, assignment->field->key) != NULL;

  present = item_project_dup_value (project, assignment->record, assignment->field);

  return !item_value_equal (present, assignment->value);
}

gboolean
item_record_check_editable (const ItemRecord *record, const ItemField *field, GError **error)
{
  const char *lock = item_record_get_lock (record, field->key);

  if (record->broken)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_LOCKED, _ ("%s cannot be edited until %s is fixed"),
                 record->id, record->path);
  else if (field->flags & ITEM_FIELD_READ_ONLY)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_LOCKED, _ ("%s is read-only"), field->key);
  else if (lock != NULL)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_LOCKED, _ ("%s is read-only: %s (line %u)"),
                 field->key, lock, item_record_get_line (record, field->key));
  else
    return TRUE;

  return FALSE;
}

gboolean
item_assignment_check (ItemProject *project, const ItemAssignment *assignment, GError **error)
{
  if (!item_record_check_editable (assignment->record, assignment->field, error))
    return FALSE;

  /* A field that has a fallback may always be removed. */
  if (assignment->value == NULL && assignment->field->fallback != NULL)
    return TRUE;

  return item_project_validate (project, assignment->field, assignment->value, error);
}

static gboolean
set_all (ItemEdit *self, const ItemAssignment *assignments, gsize n_assignments, GError **error)
{
  g_autoptr (GArray) wanted = g_array_new (FALSE, FALSE, sizeof (ItemAssignment));
  ItemProject *project = item_edit_require (self, ITEM_CAN_EDIT, error);

  if (project == NULL)
    return FALSE;

  for (gsize i = 0; i < n_assignments; i++)
    {
      ItemAssignment assignment = assignments[i];

      assignment.record = item_project_find (project, assignment.record->id, error);
      if (assignment.record == NULL)
        return FALSE;

      if (!assignment.record->broken && !changes_value (project, &assignment))
        continue;

      if (!item_assignment_check (project, &assignment, error))
        {
          if (assignments[0].record != assignments[n_assignments - 1].record)
            g_prefix_error (error, "%s: ", assignment.record->id);
          return FALSE;
        }

      g_array_append_val (wanted, assignment);
    }

  return wanted->len == 0 ||
         ITEM_PROJECT_GET_CLASS (project)->set (
           project, self, &g_array_index (wanted, ItemAssignment, 0), wanted->len, error);
}

gboolean
item_edit_set_all (ItemEdit *self,
                   const ItemAssignment *assignments,
                   gsize n_assignments,
                   GError **error)
{
  g_autoptr (GPtrArray) held = g_ptr_array_new_with_free_func ((GDestroyNotify) item_value_unref);

  g_return_val_if_fail (ITEM_IS_EDIT (self), FALSE);

  for (gsize i = 0; i < n_assignments; i++)
    g_ptr_array_add (held, item_value_ref (assignments[i].value));

  return set_all (self, assignments, n_assignments, error);
}

gboolean
item_edit_assign (ItemEdit *self, const GArray *assignments, GError **error)
{
  g_return_val_if_fail (ITEM_IS_EDIT (self), FALSE);
  g_return_val_if_fail (assignments != NULL, FALSE);

  return set_all (self, (const ItemAssignment *) assignments->data, assignments->len, error);
}

gboolean
item_edit_set (ItemEdit *self, const char *id, const char *key, GVariant *value, GError **error)
{
  g_autoptr (GVariant) held = item_value_ref (value);
  ItemProject *project;
  const ItemRecord *record;
  const ItemField *field;

  g_return_val_if_fail (ITEM_IS_EDIT (self), FALSE);

  project = item_edit_get_project (self, error);
  if (project == NULL)
    return FALSE;

  record = item_project_find (project, id, error);
  if (record == NULL)
    return FALSE;

  field = item_project_find_field (project, key, error);
  if (field == NULL)
    return FALSE;

  return set_all (self, &(ItemAssignment){ record, field, value }, 1, error);
}

char *
item_edit_add (ItemEdit *self, const char *name, const char *like_id, GError **error)
{
  ItemProject *project;
  ItemAddRequest request = { .name = name };

  g_return_val_if_fail (ITEM_IS_EDIT (self), NULL);

  project = item_edit_get_project (self, error);
  if (project == NULL)
    return NULL;
  if (like_id != NULL && (request.like = item_project_find (project, like_id, error)) == NULL)
    return NULL;

  return item_edit_add_full (self, &request, error);
}

char *
item_edit_add_full (ItemEdit *self, const ItemAddRequest *request, GError **error)
{
  ItemProject *project;
  ItemAddRequest complete;
  g_autoptr (GArray) options = NULL;
  g_autoptr (GArray) values = NULL;
  g_autofree char *id = NULL;

  g_return_val_if_fail (ITEM_IS_EDIT (self), NULL);
  g_return_val_if_fail (request != NULL, NULL);

  project = item_edit_require (self, ITEM_CAN_ADD, error);
  complete = *request;

  if (project == NULL)
    return NULL;

  options = item_project_list_add_options (project, request);
  values = item_options_complete (options, project, request->options, error);
  if (values == NULL)
    return NULL;

  complete.options = values;
  if (complete.name == NULL)
    complete.name = item_assignments_get_string (values, ITEM_OPTION_ID);
  if (complete.name == NULL)
    complete.name = "";

  id = ITEM_PROJECT_GET_CLASS (project)->add (project, self, &complete, error);
  if (id == NULL)
    return NULL;

  for (guint i = 0; request->options != NULL && i < request->options->len; i++)
    {
      const ItemAssignment *answer = &g_array_index (request->options, ItemAssignment, i);
      g_autofree char *new_id = NULL;

      if (item_options_find (options, answer->field->key) != NULL)
        continue;
      if (!item_edit_set (self, id, answer->field->key, answer->value, error))
        return NULL;

      new_id = g_strdup (item_edit_get_new_id (self, id));
      if (new_id != NULL)
        g_set_str (&id, new_id);
    }

  return g_steal_pointer (&id);
}

gboolean
item_edit_remove (ItemEdit *self, const char *id, GError **error)
{
  return item_edit_remove_all (self, (const char *[]){ id, NULL }, error);
}

gboolean
item_edit_remove_all (ItemEdit *self, const char *const *ids, GError **error)
{
  ItemProject *project;
  g_autoptr (GPtrArray) records = g_ptr_array_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  g_return_val_if_fail (ITEM_IS_EDIT (self), FALSE);
  g_return_val_if_fail (ids != NULL, FALSE);

  project = item_edit_require (self, ITEM_CAN_REMOVE, error);
  if (project == NULL)
    return FALSE;

  for (guint i = 0; ids[i] != NULL; i++)
    {
      ItemRecord *record = item_project_find (project, ids[i], error);

      if (record == NULL)
        return FALSE;
      if (g_hash_table_add (seen, record))
        g_ptr_array_add (records, record);
    }

  return records->len == 0 ||
         ITEM_PROJECT_GET_CLASS (project)->remove (project, self, records, error);
}

char *
item_edit_rename (ItemEdit *self, const char *id, const char *name, ItemJob *job, GError **error)
{
  ItemProject *project;
  const ItemRecord *record;
  char *new_id;

  g_return_val_if_fail (ITEM_IS_EDIT (self), NULL);

  project = item_edit_require (self, ITEM_CAN_RENAME, error);
  if (project == NULL)
    return NULL;

  record = item_project_find (project, id, error);
  if (record == NULL)
    return NULL;

  new_id = ITEM_PROJECT_GET_CLASS (project)->rename (project, self, record, name, job, error);
  if (new_id != NULL)
    item_edit_note_new_id (self, record->id, new_id);

  return new_id;
}

gboolean
item_edit_set_use (
  ItemEdit *self, ItemUse *use, const ItemField *field, GVariant *value, GError **error)
{
  g_autoptr (GVariant) held = item_value_ref (value);
  ItemProject *project;

  g_return_val_if_fail (ITEM_IS_EDIT (self), FALSE);

  project = item_edit_require (self, ITEM_CAN_EDIT | ITEM_CAN_FIND_USES, error);
  if (project == NULL)
    return FALSE;
  if (!item_project_validate (project, field, value, error))
    return FALSE;

  return ITEM_PROJECT_GET_CLASS (project)->set_use (project, self, use, field, value, error);
}

gboolean
item_edit_import_icon (ItemEdit *self, const char *id, ItemIconImport *import, GError **error)
{
  ItemProject *project;
  const ItemRecord *record;

  g_return_val_if_fail (ITEM_IS_EDIT (self), FALSE);

  project = item_edit_require (self, ITEM_CAN_IMPORT_ICONS, error);
  if (project == NULL)
    return FALSE;

  record = item_project_find (project, id, error);
  if (record == NULL)
    return FALSE;

  return ITEM_PROJECT_GET_CLASS (project)->import_icon (project, self, record, import, error);
}

gboolean
item_edit_fix (ItemEdit *self, ItemDiagnostic *diagnostic, GError **error)
{
  g_return_val_if_fail (ITEM_IS_EDIT (self), FALSE);
  g_return_val_if_fail (diagnostic->fix != NULL, FALSE);

  return diagnostic->fix (self, diagnostic, error);
}

static gboolean
fix_value (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  return item_edit_set (edit, diagnostic->id, diagnostic->key, diagnostic->fix_data, error);
}

void
item_diagnostic_set_fix_value (ItemDiagnostic *self, const char *label, GVariant *value)
{
  item_diagnostic_set_fix (self, label, fix_value, value);
}

gboolean
item_edit_repair (ItemEdit *self, ItemProject *good, GError **error)
{
  ItemProject *project;

  g_return_val_if_fail (ITEM_IS_EDIT (self) && ITEM_IS_PROJECT (good), FALSE);

  project = item_edit_require (self, ITEM_CAN_REPAIR, error);
  if (project == NULL)
    return FALSE;

  if (G_OBJECT_TYPE (good) != G_OBJECT_TYPE (project))
    {
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                           _ ("The project to repair from belongs to another game"));
      return FALSE;
    }

  return ITEM_PROJECT_GET_CLASS (project)->repair (project, self, good, error);
}
