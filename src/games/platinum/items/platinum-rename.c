/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-rename"

#include "config.h"

#include "games/platinum/items/platinum-rename.h"

#include <glib/gi18n.h>
#include <string.h>
#include "games/platinum/items/platinum-pasted.h"
#include "games/platinum/items/platinum-storage.h"
#include "games/platinum/platinum-project.h"
#include "games/platinum/uses/platinum-scan.h"
#include "games/platinum/items/platinum-slots.h"
#include "model/core/item-edit.h"

/* The folders that hold what was downloaded or built, each with its closing slash. */
static GPtrArray *
list_foreign_folders (const char *const *paths)
{
  GPtrArray *folders = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (folders, g_strdup ("build/"));
  g_ptr_array_add (folders, g_strdup ("subprojects/"));
  for (const char *const *path = paths; *path != NULL; path++)
    if (g_str_has_suffix (*path, "/build.ninja"))
      g_ptr_array_add (folders, g_strndup (*path, strlen (*path) - strlen ("build.ninja")));

  return folders;
}

static gboolean
is_own (const char *path, const GPtrArray *foreign)
{
  for (guint i = 0; i < foreign->len; i++)
    {
      const char *folder = foreign->pdata[i];

      /* A link has no closing slash. */
      if (g_str_has_prefix (path, folder) ||
          (g_str_has_prefix (folder, path) && g_str_equal (folder + strlen (path), "/")))
        return FALSE;
    }

  return TRUE;
}

/* The checkout's own text files. What cannot be listed is noted in @notes. */
static GPtrArray *
list_own_text (ItemFiles *files, GPtrArray *notes)
{
  g_autoptr (GPtrArray) unsearched = item_diagnostics_new ();
  g_auto (GStrv) all = item_files_list_for_search (files, "", unsearched);
  g_autoptr (GPtrArray) foreign = list_foreign_folders ((const char *const *) all);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (char **path = all; *path != NULL; path++)
    if (platinum_path_is_text (*path) && is_own (*path, foreign))
      g_ptr_array_add (paths, g_strdup (*path));

  for (guint i = 0; i < unsearched->len; i++)
    {
      ItemDiagnostic *note = unsearched->pdata[i];

      if (is_own (note->path, foreign))
        g_ptr_array_add (notes, g_object_ref (note));
    }

  return paths;
}

/* The new name may be another constant, and afterwards nothing could tell the two apart. */
static gboolean
require_absent (const char *path, GBytes *text, const char *id, GError **error)
{
  PlatinumScan scan;

  platinum_scan_init (&scan, text, id);
  if (!platinum_scan_next_exact (&scan))
    return TRUE;

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS, _ ("%s:%u: The name %s is already in use"),
               path, scan.word.line, id);
  return FALSE;
}

/* NULL if @text does not have the word. */
static GBytes *
replace_words (GBytes *text, const char *old_id, const char *new_id)
{
  g_autoptr (GString) out = g_string_new (NULL);
  PlatinumScan scan;
  gsize done = 0;

  platinum_scan_init (&scan, text, old_id);
  for (; platinum_scan_next_exact (&scan); done = scan.word.span.end)
    {
      g_string_append_len (out, scan.data + done, scan.word.span.start - done);
      g_string_append (out, new_id);
    }

  if (done == 0)
    return NULL;

  g_string_append_len (out, scan.data + done, scan.size - done);
  return g_string_free_to_bytes (g_steal_pointer (&out));
}

static gboolean
rename_in_file (
  ItemEdit *edit, const char *path, const char *old_id, const char *new_id, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (GBytes) before = item_edit_read (edit, path, &fault);
  g_autoptr (GBytes) after = NULL;

  if (before == NULL)
    {
      item_note_unsearched (item_edit_get_notes (edit), path, fault->message);
      return TRUE;
    }

  if (!require_absent (path, before, new_id, error))
    return FALSE;

  after = replace_words (before, old_id, new_id);
  return after == NULL || item_edit_write (edit, path, after, error);
}

static gboolean
rename_constant (ItemFiles *files,
                 ItemEdit *edit,
                 const char *old_id,
                 const char *new_id,
                 ItemJob *job,
                 GError **error)
{
  g_autoptr (GPtrArray) all = list_own_text (files, item_edit_get_notes (edit));
  g_autoptr (GPtrArray) paths =
    platinum_scan_select (files, all, (const char *const[]){ old_id, new_id, NULL }, job, error);

  if (paths == NULL)
    return FALSE;

  for (guint i = 0; i < paths->len; i++)
    if (!rename_in_file (edit, g_ptr_array_index (paths, i), old_id, new_id, error))
      return FALSE;

  return platinum_note_pasted (files, all, old_id, new_id, item_edit_get_notes (edit), job, error);
}

char *
platinum_rename (ItemProject *project,
                 ItemEdit *edit,
                 const ItemRecord *record,
                 const char *name,
                 ItemJob *job,
                 GError **error)
{
  g_autofree char *id = NULL;
  ItemProject *moved;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), NULL);
  g_return_val_if_fail (ITEM_IS_EDIT (edit), NULL);

  id = platinum_new_id (project, name, error);
  if (id == NULL || !platinum_storage_rename (project, edit, record->id, id, error))
    return NULL;

  moved = item_edit_get_project (edit, error);
  if (moved == NULL ||
      !rename_constant (item_project_get_files (moved), edit, record->id, id, job, error))
    return NULL;

  return g_steal_pointer (&id);
}
