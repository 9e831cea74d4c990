/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-scan"

#include "config.h"

#include "games/platinum/uses/platinum-scan.h"

#include <string.h>
#include "formats/source/c-lexer.h"

/* As for Git, a file is binary if it has a NUL this near its start. */
#define BINARY_PROBE_SIZE 8000

typedef struct
{
  ItemFiles *files;
  const GPtrArray *paths;
  const char *const *parts;
  gboolean *chosen;
} Selection;

void
platinum_scan_init (PlatinumScan *self, GBytes *text, const char *prefix)
{
  gsize size;
  const char *data;

  g_return_if_fail (self != NULL);
  g_return_if_fail (text != NULL);

  data = g_bytes_get_data (text, &size);

  if (size == 0 || memchr (data, '\0', MIN (size, BINARY_PROBE_SIZE)) != NULL)
    *self = (PlatinumScan){ "", 0, prefix };
  else
    *self = (PlatinumScan){ data, size, prefix, .word.line = 1 };
}

static guint
count_newlines (const char *start, const char *end)
{
  guint count = 0;

  for (; (start = memchr (start, '\n', end - start)) != NULL; start++)
    count++;
  return count;
}

gboolean
platinum_scan_next (PlatinumScan *self)
{
  const char *from = self->data + self->word.span.end;
  const char *end = self->data + self->size;
  const char *next = from;
  const char *start;

  while ((start = memmem (next, end - next, self->prefix, strlen (self->prefix))) != NULL)
    {
      for (next = start + 1; next < end && c_is_name_char (*next);)
        next++;

      if (start == self->data || !c_is_name_char (start[-1]))
        {
          self->word.span = (TextSpan){ start - self->data, next - self->data };
          self->word.line += count_newlines (from, start);
          return TRUE;
        }
    }

  return FALSE;
}

gboolean
platinum_scan_next_exact (PlatinumScan *self)
{
  while (platinum_scan_next (self))
    if (self->word.span.end - self->word.span.start == strlen (self->prefix))
      return TRUE;

  return FALSE;
}

gboolean
platinum_path_is_text (const char *path)
{
  static const char *const others[] = {
    "png",   "key",   "pal",   "mid",  "wav",  "bin",  "spa",  "narc", "nsbmd", "nsbtx",
    "nsbta", "nsbca", "nsbtp", "nscr", "ncgr", "nclr", "nanr", "ncer", "nds",   "sdat",
  };
  const char *dot;

  g_return_val_if_fail (path != NULL, FALSE);

  dot = strrchr (path, '.');

  for (gsize i = 0; dot != NULL && i < G_N_ELEMENTS (others); i++)
    if (g_ascii_tolower (dot[1]) == others[i][0] && g_ascii_strcasecmp (dot + 1, others[i]) == 0)
      return FALSE;

  return TRUE;
}

static void
select_file (guint index, gpointer data)
{
  Selection *self = data;
  g_autoptr (GBytes) text =
    item_files_peek (self->files, g_ptr_array_index (self->paths, index), NULL);
  PlatinumScan scan;

  self->chosen[index] = text == NULL;
  if (text == NULL)
    return;

  platinum_scan_init (&scan, text, "");
  for (const char *const *part = self->parts; *part != NULL && !self->chosen[index]; part++)
    self->chosen[index] = memmem (scan.data, scan.size, *part, strlen (*part)) != NULL;
}

GPtrArray *
platinum_scan_select (
  ItemFiles *files, const GPtrArray *paths, const char *const *parts, ItemJob *job, GError **error)
{
  g_autofree gboolean *chosen = NULL;
  GPtrArray *result;

  g_return_val_if_fail (paths != NULL, NULL);

  chosen = g_new0 (gboolean, paths->len);

  if (!item_job_spread (job, paths->len, select_file, &(Selection){ files, paths, parts, chosen },
                        error))
    return NULL;

  result = g_ptr_array_new ();
  for (guint i = 0; i < paths->len; i++)
    if (chosen[i])
      g_ptr_array_add (result, g_ptr_array_index (paths, i));
  return result;
}
