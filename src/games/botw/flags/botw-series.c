/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-series"

#include "config.h"

#include "games/botw/flags/botw-series.h"

#include <string.h>

#include "games/botw/mods/botw-parts.h"

static char *
dup_part (const BotwSeries *self, guint number)
{
  g_autofree char *name = g_strdup_printf ("%s%u%s", self->prefix, number, self->extension);

  return botw_part_path (self->archive, name);
}

static gboolean
parse_number (const BotwSeries *self, const char *name, guint *number)
{
  g_autofree char *expected = NULL;

  if (!g_str_has_prefix (name, self->prefix))
    return FALSE;

  *number = (guint16) g_ascii_strtoull (name + strlen (self->prefix), NULL, 10);
  expected = g_strdup_printf ("%s%u%s", self->prefix, *number, self->extension);

  return g_str_equal (name, expected);
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint *) a - (int) *(const guint *) b;
}

BotwSeries *
botw_series_read (
  ItemFiles *files, const char *archive, const char *stem, const char *extension, GError **error)
{
  g_auto (GStrv) names = NULL;
  g_autoptr (BotwSeries) self = NULL;
  guint number;

  g_return_val_if_fail (ITEM_IS_FILES (files), NULL);

  names = botw_part_list (files, archive, error);
  if (names == NULL)
    return NULL;

  self = g_new (BotwSeries, 1);
  self->documents = g_ptr_array_new_with_free_func ((GDestroyNotify) byml_unref);
  self->archive = g_strdup (archive);
  /* Some tools drop the slash that Nintendo's names begin with. */
  self->prefix = g_strconcat (names[0] == NULL || names[0][0] == '/' ? "/" : "", stem, "_", NULL);
  self->extension = extension;
  self->numbers = g_array_new (FALSE, FALSE, sizeof (guint));

  for (gsize i = 0; names[i] != NULL; i++)
    if (parse_number (self, names[i], &number))
      g_array_append_val (self->numbers, number);
  g_array_sort (self->numbers, compare_numbers);

  for (guint i = 0; i < self->numbers->len; i++)
    {
      g_autofree char *part = dup_part (self, g_array_index (self->numbers, guint, i));
      g_autoptr (GBytes) bytes = botw_part_read (files, part, error);
      Byml *document = bytes != NULL ? byml_decode (bytes, error) : NULL;

      if (document == NULL)
        {
          g_prefix_error (error, "%s: ", part);
          return NULL;
        }
      g_ptr_array_add (self->documents, document);
    }

  return g_steal_pointer (&self);
}

void
botw_series_free (BotwSeries *self)
{
  g_ptr_array_unref (self->documents);
  g_array_unref (self->numbers);
  g_free (self->archive);
  g_free (self->prefix);
  g_free (self);
}

static guint
get_number (const BotwSeries *self, guint index)
{
  guint count = self->numbers->len;

  if (index < count)
    return g_array_index (self->numbers, guint, index);

  if (count > 0)
    return g_array_index (self->numbers, guint, count - 1) + 1 + index - count;

  return index;
}

gboolean
botw_series_write (
  const BotwSeries *self, ItemEdit *edit, guint index, const Byml *document, GError **error)
{
  g_autofree char *part = NULL;
  g_autoptr (GBytes) bytes = NULL;

  g_return_val_if_fail (self != NULL, FALSE);

  part = dup_part (self, get_number (self, index));

  if (index < self->documents->len &&
      byml_equal (&document->root, &((Byml *) g_ptr_array_index (self->documents, index))->root))
    return TRUE;

  bytes = byml_encode (document);

  return item_edit_write (edit, part, bytes, error);
}
