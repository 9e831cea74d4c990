/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/botw/aamp-private.h"

#include <glib/gi18n.h>
#include <string.h>

/* The most that a parameter's offset can span. */
#define MAX_SIZE ((1 << 24) * AAMP_WORD)

/* A list, object or parameter, and where its record has been written. */
typedef struct
{
  gconstpointer node;
  gsize record;
} Placed;

typedef struct
{
  GByteArray *out;
  /* Placed nodes, in the order of the file. */
  GArray *lists;
  GArray *objects;
  GArray *parameters;
  gboolean overflow;
} Writer;

static void
append_record (Writer *writer, GArray *section, gconstpointer node, guint32 hash, gsize record_size)
{
  Placed placed = { node, writer->out->len };

  g_array_append_val (section, placed);
  binary_append (writer->out, AAMP_WORD, AAMP_ORDER, hash);
  binary_append (writer->out, record_size - AAMP_WORD, AAMP_ORDER, 0);
}

/* Points a link of @record at the @count records that are written next. */
static void
link_next (Writer *writer, gsize record, gsize link, guint count)
{
  gsize words = (writer->out->len - record) / AAMP_WORD;

  if (count > G_MAXUINT16 || (count > 0 && words > G_MAXUINT16))
    writer->overflow = TRUE;

  binary_put (writer->out->data + record + link, 2, AAMP_ORDER, words);
  binary_put (writer->out->data + record + link + 2, 2, AAMP_ORDER, count);
}

static void
write_lists (Writer *writer, const AampList *root)
{
  append_record (writer, writer->lists, root, root->hash, AAMP_LIST_SIZE);

  for (guint i = 0; i < writer->lists->len; i++)
    {
      Placed parent = g_array_index (writer->lists, Placed, i);
      const GPtrArray *children = ((const AampList *) parent.node)->lists;

      link_next (writer, parent.record, AAMP_FIRST_LINK, children->len);
      for (guint j = 0; j < children->len; j++)
        {
          const AampList *list = g_ptr_array_index (children, j);

          append_record (writer, writer->lists, list, list->hash, AAMP_LIST_SIZE);
        }
    }
}

static void
write_objects (Writer *writer)
{
  for (guint i = 0; i < writer->lists->len; i++)
    {
      Placed parent = g_array_index (writer->lists, Placed, i);
      const GPtrArray *children = ((const AampList *) parent.node)->objects;

      link_next (writer, parent.record, AAMP_SECOND_LINK, children->len);
      for (guint j = 0; j < children->len; j++)
        {
          const AampObject *object = g_ptr_array_index (children, j);

          append_record (writer, writer->objects, object, object->hash, AAMP_OBJECT_SIZE);
        }
    }
}

static void
write_parameters (Writer *writer)
{
  for (guint i = 0; i < writer->objects->len; i++)
    {
      Placed parent = g_array_index (writer->objects, Placed, i);
      const GArray *children = ((const AampObject *) parent.node)->parameters;

      link_next (writer, parent.record, AAMP_FIRST_LINK, children->len);
      for (guint j = 0; j < children->len; j++)
        {
          const AampParameter *parameter = &g_array_index (children, AampParameter, j);

          append_record (writer, writer->parameters, parameter, parameter->hash,
                         AAMP_PARAMETER_SIZE);
        }
    }
}

/* Writes the section of strings or that of all other values, each value once. Returns its size. */
static gsize
write_values (Writer *writer, gboolean strings)
{
  g_autoptr (GHashTable) offsets = g_hash_table_new (g_bytes_hash, g_bytes_equal);
  GByteArray *out = writer->out;
  gsize section = out->len;

  for (guint i = 0; i < writer->parameters->len && !writer->overflow; i++)
    {
      Placed placed = g_array_index (writer->parameters, Placed, i);
      const AampParameter *parameter = placed.node;
      gsize offset;

      if (aamp_type_is_string (parameter->type) != strings)
        continue;

      offset = GPOINTER_TO_SIZE (g_hash_table_lookup (offsets, parameter->value));
      if (offset == 0)
        {
          offset = out->len;
          g_hash_table_insert (offsets, parameter->value, GSIZE_TO_POINTER (offset));
          g_byte_array_append (out, g_bytes_get_data (parameter->value, NULL),
                               g_bytes_get_size (parameter->value));
          binary_align (out, AAMP_WORD, 0);
          writer->overflow = out->len >= MAX_SIZE;
        }
      if (aamp_type_get_element_size (parameter->type) > 0)
        offset += AAMP_WORD;

      binary_put (out->data + placed.record + AAMP_FIRST_LINK, 3, AAMP_ORDER,
                  (offset - placed.record) / AAMP_WORD);
      out->data[placed.record + AAMP_TYPE_OFFSET] = parameter->type;
    }

  return out->len - section;
}

static void
set_header (Writer *writer, AampHeaderWord word, gsize value)
{
  binary_put (writer->out->data + (gsize) word * AAMP_WORD, AAMP_WORD, AAMP_ORDER, value);
}

GBytes *
aamp_write (const Aamp *self, GError **error)
{
  g_autoptr (GByteArray) out = g_byte_array_new ();
  g_autoptr (GArray) lists = g_array_new (FALSE, FALSE, sizeof (Placed));
  g_autoptr (GArray) objects = g_array_new (FALSE, FALSE, sizeof (Placed));
  g_autoptr (GArray) parameters = g_array_new (FALSE, FALSE, sizeof (Placed));
  Writer writer = { out, lists, objects, parameters };

  g_return_val_if_fail (self != NULL, NULL);

  g_byte_array_append (out, (const guint8 *) AAMP_MAGIC, AAMP_WORD);
  binary_align (out, AAMP_HEADER_SIZE, 0);
  g_byte_array_append (out, (const guint8 *) self->data_type, strlen (self->data_type) + 1);
  binary_align (out, AAMP_WORD, 0);
  set_header (&writer, AAMP_HEADER_TYPE_SIZE, out->len - AAMP_HEADER_SIZE);

  write_lists (&writer, self->root);
  write_objects (&writer);
  write_parameters (&writer);
  set_header (&writer, AAMP_HEADER_DATA_SIZE, write_values (&writer, FALSE));
  set_header (&writer, AAMP_HEADER_STRINGS_SIZE, write_values (&writer, TRUE));

  if (writer.overflow)
    {
      g_set_error_literal (error, AAMP_ERROR, AAMP_ERROR_TOO_LARGE,
                           _ ("The values do not fit in a parameter file"));
      return NULL;
    }

  set_header (&writer, AAMP_HEADER_VERSION, AAMP_VERSION);
  set_header (&writer, AAMP_HEADER_FLAGS, AAMP_FLAG_LITTLE_ENDIAN | AAMP_FLAG_UTF8);
  set_header (&writer, AAMP_HEADER_FILE_SIZE, out->len);
  set_header (&writer, AAMP_HEADER_DATA_VERSION, self->data_version);
  set_header (&writer, AAMP_HEADER_N_LISTS, lists->len);
  set_header (&writer, AAMP_HEADER_N_OBJECTS, objects->len);
  set_header (&writer, AAMP_HEADER_N_PARAMETERS, parameters->len);

  return g_byte_array_free_to_bytes (g_steal_pointer (&out));
}
