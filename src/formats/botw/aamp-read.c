/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/botw/aamp-private.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  MAX_DEPTH = 64,
  MAX_RECORDS = 100000,
  MAX_STRING_SIZE = 4096,
  CURVE_SIZE = 128,
};

/* By type: the size of a value, or of one element of a buffer. Strings have neither. */
static const struct
{
  guint16 size;
  guint8 element_size;
} types[] = {
  [AAMP_BOOLEAN] = { 4 },
  [1] = { 4 }, /* float */
  [AAMP_INTEGER] = { 4 },
  [3] = { 8 }, /* vectors */
  [4] = { 12 },
  [5] = { 16 },
  [6] = { 16 },         /* colour */
  [9] = { CURVE_SIZE }, /* curves */
  [10] = { 2 * CURVE_SIZE },
  [11] = { 3 * CURVE_SIZE },
  [12] = { 4 * CURVE_SIZE },
  [13] = { 0, 4 }, /* buffers of integers and of floats */
  [14] = { 0, 4 },
  [16] = { 16 }, /* quaternion */
  [AAMP_UNSIGNED] = { 4 },
  [18] = { 0, 4 }, /* buffers of words and of bytes */
  [19] = { 0, 1 },
  [AAMP_STRING] = { 0 },
};

typedef struct
{
  GBytes *bytes;
  const guint8 *data;
  gsize size;
  /* Records can be shared, so a small file could stand for any number of them. */
  guint n_records;
} Reader;

/* A run of records. */
typedef struct
{
  gsize start;
  guint count;
} Run;

guint
aamp_type_get_element_size (AampType type)
{
  return types[type].element_size;
}

static gboolean
fail_damaged (GError **error)
{
  g_set_error_literal (error, AAMP_ERROR, AAMP_ERROR_INVALID,
                       _ ("The parameter file is damaged or cut short"));
  return FALSE;
}

static guint32
read_number (const Reader *reader, gsize offset, guint width)
{
  return binary_get (reader->data + offset, width, AAMP_ORDER);
}

static guint32
get_header (const Reader *reader, AampHeaderWord word)
{
  return read_number (reader, (gsize) word * AAMP_WORD, AAMP_WORD);
}

/* With its NUL, or 0 if there is no string at @offset. */
static gsize
measure_string (const Reader *reader, gsize offset)
{
  const guint8 *end = NULL;

  if (offset < reader->size)
    end = memchr (reader->data + offset, '\0', MIN (reader->size - offset, MAX_STRING_SIZE));

  return end != NULL ? end + 1 - (reader->data + offset) : 0;
}

static gboolean
follow_link (Reader *reader, gsize record, gsize link, gsize record_size, Run *run, GError **error)
{
  run->start = record + (gsize) read_number (reader, record + link, 2) * AAMP_WORD;
  run->count = read_number (reader, record + link + 2, 2);

  if (run->count > 0 && !binary_fits (reader->size, run->start, run->count * record_size))
    return fail_damaged (error);

  reader->n_records += run->count;
  if (reader->n_records > MAX_RECORDS)
    {
      g_set_error (error, AAMP_ERROR, AAMP_ERROR_TOO_LARGE,
                   _ ("The parameter file has more than %d values"), MAX_RECORDS);
      return FALSE;
    }

  return TRUE;
}

static gboolean
read_parameter (Reader *reader, gsize record, AampObject *object, GError **error)
{
  AampParameter parameter = { read_number (reader, record, AAMP_WORD),
                              reader->data[record + AAMP_TYPE_OFFSET] };
  gsize start = record + (gsize) read_number (reader, record + AAMP_FIRST_LINK, 3) * AAMP_WORD;
  guint64 size;

  if (parameter.type >= G_N_ELEMENTS (types) || start > reader->size)
    return fail_damaged (error);

  if (aamp_type_is_string (parameter.type))
    size = measure_string (reader, start);
  else if (types[parameter.type].element_size > 0)
    {
      start -= AAMP_WORD;
      size = AAMP_WORD +
             (guint64) read_number (reader, start, AAMP_WORD) * types[parameter.type].element_size;
    }
  else
    size = types[parameter.type].size;

  if (size == 0 || !binary_fits (reader->size, start, size))
    return fail_damaged (error);

  parameter.value = g_bytes_new_from_bytes (reader->bytes, start, size);
  g_array_append_val (object->parameters, parameter);

  return TRUE;
}

static gboolean
read_object (Reader *reader, gsize record, AampList *list, GError **error)
{
  AampObject *object = aamp_object_new (read_number (reader, record, AAMP_WORD));
  Run run;

  g_ptr_array_add (list->objects, object);
  if (!follow_link (reader, record, AAMP_FIRST_LINK, AAMP_PARAMETER_SIZE, &run, error))
    return FALSE;

  for (guint i = 0; i < run.count; i++)
    if (!read_parameter (reader, run.start + i * AAMP_PARAMETER_SIZE, object, error))
      return FALSE;

  return TRUE;
}

static gboolean
read_list (Reader *reader, gsize record, AampList *list, guint depth, GError **error)
{
  Run lists, objects;

  if (depth > MAX_DEPTH)
    {
      g_set_error (error, AAMP_ERROR, AAMP_ERROR_TOO_LARGE,
                   _ ("The parameter file is nested more than %d deep"), MAX_DEPTH);
      return FALSE;
    }

  list->hash = read_number (reader, record, AAMP_WORD);
  if (!follow_link (reader, record, AAMP_FIRST_LINK, AAMP_LIST_SIZE, &lists, error))
    return FALSE;
  if (!follow_link (reader, record, AAMP_SECOND_LINK, AAMP_OBJECT_SIZE, &objects, error))
    return FALSE;

  for (guint i = 0; i < objects.count; i++)
    if (!read_object (reader, objects.start + i * AAMP_OBJECT_SIZE, list, error))
      return FALSE;

  for (guint i = 0; i < lists.count; i++)
    {
      AampList *child = aamp_list_new (0);

      g_ptr_array_add (list->lists, child);
      if (!read_list (reader, lists.start + i * AAMP_LIST_SIZE, child, depth + 1, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
check_header (const Reader *reader, GError **error)
{
  if (reader->size < AAMP_WORD || memcmp (reader->data, AAMP_MAGIC, AAMP_WORD) != 0)
    {
      g_set_error_literal (error, AAMP_ERROR, AAMP_ERROR_INVALID,
                           _ ("This is not an AAMP parameter file"));
      return FALSE;
    }
  if (reader->size < AAMP_HEADER_SIZE)
    return fail_damaged (error);

  if (get_header (reader, AAMP_HEADER_VERSION) != AAMP_VERSION ||
      (get_header (reader, AAMP_HEADER_FLAGS) & AAMP_FLAG_LITTLE_ENDIAN) == 0)
    {
      g_set_error_literal (error, AAMP_ERROR, AAMP_ERROR_UNSUPPORTED,
                           _ ("Only little-endian AAMP version 2 can be read"));
      return FALSE;
    }

  if (measure_string (reader, AAMP_HEADER_SIZE) == 0 ||
      !binary_fits (reader->size,
                    AAMP_HEADER_SIZE + (guint64) get_header (reader, AAMP_HEADER_TYPE_SIZE),
                    AAMP_LIST_SIZE))
    return fail_damaged (error);

  return TRUE;
}

Aamp *
aamp_parse (GBytes *bytes, GError **error)
{
  Reader reader = { bytes, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes) };
  g_autoptr (Aamp) self = NULL;

  if (!check_header (&reader, error))
    return NULL;

  self = aamp_new ();
  self->data_version = get_header (&reader, AAMP_HEADER_DATA_VERSION);
  g_set_str (&self->data_type, (const char *) reader.data + AAMP_HEADER_SIZE);

  if (!read_list (&reader, AAMP_HEADER_SIZE + get_header (&reader, AAMP_HEADER_TYPE_SIZE),
                  self->root, 0, error))
    return NULL;

  return g_steal_pointer (&self);
}
