/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-rename-preview"

#include "config.h"

#include "app/features/editing/itemsmith-rename-preview.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct
{
  ItemEdit *edit;
  char *id;
  char *name;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  g_object_unref (request->edit);
  g_free (request->id);
  g_free (request->name);
  g_free (request);
}

static void
file_change_clear (gpointer data)
{
  ItemsmithFileChange *file = data;

  g_free (file->path);
  g_free (file->change);
}

void
itemsmith_rename_preview_free (ItemsmithRenamePreview *self)
{
  g_object_unref (self->edit);
  g_free (self->new_id);
  g_array_unref (self->files);
  g_free (self);
}

static gsize
measure_line (const char *text, gsize size)
{
  const char *newline = memchr (text, '\n', size);

  return newline != NULL ? (gsize) (newline - text) + 1 : size;
}

/* A rename changes words but adds no lines, so the two texts can be compared line by line. */
static guint
count_changed_lines (GBytes *before, GBytes *after)
{
  gsize size_a, size_b;
  const char *a = g_bytes_get_data (before, &size_a);
  const char *b = g_bytes_get_data (after, &size_b);
  guint count = 0;

  for (gsize i = 0, j = 0; i < size_a && j < size_b;)
    {
      gsize line_a = measure_line (a + i, size_a - i);
      gsize line_b = measure_line (b + j, size_b - j);

      count += line_a != line_b || memcmp (a + i, b + j, line_a) != 0;
      i += line_a;
      j += line_b;
    }

  return count;
}

static char *
describe_change (ItemEdit *edit, const char *path)
{
  g_autoptr (GBytes) before =
    item_files_read (item_project_get_files (item_edit_get_base (edit)), path, NULL);
  g_autoptr (GBytes) after = item_edit_read (edit, path, NULL);
  guint count;

  if (before == NULL)
    return g_strdup (_ ("New name"));
  if (after == NULL)
    return g_strdup (_ ("Old name"));

  count = count_changed_lines (before, after);
  return g_strdup_printf (ngettext ("%u line", "%u lines", count), count);
}

static gpointer
make_preview (ItemJob *job, gpointer data, GError **error)
{
  const Request *request = data;
  char *id = item_edit_rename (request->edit, request->id, request->name, job, error);
  g_auto (GStrv) paths = NULL;
  ItemsmithRenamePreview *self;

  if (id == NULL)
    return NULL;

  self = g_new (ItemsmithRenamePreview, 1);
  *self = (ItemsmithRenamePreview){ g_object_ref (request->edit), id,
                                    g_array_new (FALSE, FALSE, sizeof (ItemsmithFileChange)) };
  g_array_set_clear_func (self->files, file_change_clear);

  paths = item_edit_list_changed (self->edit);
  for (char **path = paths; *path != NULL; path++)
    g_array_append_vals (
      self->files, &(ItemsmithFileChange){ g_strdup (*path), describe_change (self->edit, *path) },
      1);
  return self;
}

void
itemsmith_rename_preview_async (ItemProject *project,
                                const ItemRecord *record,
                                const char *name,
                                ItemJob *job,
                                GAsyncReadyCallback callback,
                                gpointer user_data)
{
  g_autofree char *label = NULL;
  Request *request;

  g_return_if_fail (ITEM_IS_PROJECT (project));
  g_return_if_fail (record != NULL);

  label = g_strdup_printf (_ ("Rename %s"), record->title);
  request = g_new (Request, 1);
  *request = (Request){ item_edit_new (project, label), g_strdup (record->id), g_strdup (name) };
  item_job_run_async (job, make_preview, request, request_free,
                      (GDestroyNotify) itemsmith_rename_preview_free, callback, user_data);
}
