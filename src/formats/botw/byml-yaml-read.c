/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/botw/byml-yaml.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>
#include <yaml.h>

#define DIGITS "0123456789"
#define BASE64 "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz" DIGITS "+/= \t\r\n"

/* Text does not say how a blob was aligned, and this suits every known one. */
#define BLOB_ALIGNMENT 4096

enum
{
  VERSION_PLAIN = 2,
  VERSION_WITH_64_BITS = 3,
  VERSION_WITH_BLOBS = 4,
};

/* A node that aliases can name, with what each use of it costs. */
typedef struct
{
  BymlNode node;
  gsize values;
  gsize text;
  guint height;
} Anchor;

typedef struct
{
  GBytes *source;
  yaml_parser_t parser;
  yaml_event_t event;
  TextPosition position;
  Byml *byml;
  GHashTable *anchors;
  gsize values;
  gsize text;
  /* The greatest depth reached inside the node that is being read. */
  guint deepest;
} Reader;

G_DEFINE_QUARK (BymlYamlError, byml_yaml_error)

static TextPosition
position_of (yaml_mark_t mark)
{
  return (TextPosition){ mark.line + 1, mark.column + 1 };
}

G_GNUC_PRINTF (2, 3)
static gboolean
refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (
    error, g_error_new_valist (BYML_YAML_ERROR, BYML_YAML_ERROR_VALUE, format, arguments));
  va_end (arguments);

  return FALSE;
}

static gboolean
advance (Reader *self, GError **error)
{
  yaml_event_delete (&self->event);

  if (yaml_parser_parse (&self->parser, &self->event))
    {
      self->position = position_of (self->event.start_mark);
      return TRUE;
    }

  if (self->parser.error == YAML_READER_ERROR)
    self->position = text_position_at (
      self->source, MIN (self->parser.problem_offset, g_bytes_get_size (self->source)));
  else
    self->position = position_of (self->parser.problem_mark);

  g_set_error (error, BYML_YAML_ERROR, BYML_YAML_ERROR_SYNTAX, _ ("This is not valid YAML: %s"),
               self->parser.problem);

  return FALSE;
}

static gboolean
add_weight (Reader *self, gsize values, gsize text, guint depth, GError **error)
{
  self->values += values;
  self->text += text;
  self->deepest = MAX (self->deepest, depth);

  if (depth > BYML_MAX_DEPTH)
    g_set_error (error, BYML_YAML_ERROR, BYML_YAML_ERROR_TOO_LARGE,
                 _ ("The YAML is nested more than %d deep"), BYML_MAX_DEPTH);
  else if (self->values > BYML_MAX_VALUES || self->text > (gsize) BYML_MAX_TEXT)
    g_set_error (error, BYML_YAML_ERROR, BYML_YAML_ERROR_TOO_LARGE,
                 _ ("The YAML expands to more than %d values or %d MiB of text"), BYML_MAX_VALUES,
                 BYML_MAX_TEXT >> 20);
  else
    return TRUE;

  return FALSE;
}

static const char *
skip_sign (const char *text)
{
  return text + (*text == '-' || *text == '+');
}

/* Reads the digits of a C integer. One that is too large leaves ERANGE in errno. */
static gboolean
scan_magnitude (const char *text, guint64 *magnitude)
{
  const char *digits = skip_sign (text);
  char *end;

  errno = 0;
  *magnitude = g_ascii_strtoull (digits, &end, 0);

  return g_ascii_isdigit (*digits) && *end == '\0';
}

static gboolean
scan_real (const char *text, double *value)
{
  static const char *const infinities[] = { ".inf", ".Inf", ".INF", NULL };
  static const char *const nans[] = { ".nan", ".NaN", ".NAN", NULL };
  char *end;

  errno = 0;

  if (g_strv_contains (infinities, skip_sign (text)))
    *value = *text == '-' ? -INFINITY : INFINITY;
  else if (g_strv_contains (nans, text))
    *value = NAN;
  else
    {
      *value = g_ascii_strtod (text, &end);
      return end > text && *end == '\0' && text[strspn (text, DIGITS "+-.eE")] == '\0';
    }

  return TRUE;
}

BymlType
byml_yaml_resolve (const char *text)
{
  guint64 magnitude;
  double real;

  if (g_str_equal (text, "true") || g_str_equal (text, "false"))
    return BYML_BOOLEAN;
  if (g_str_equal (text, "null"))
    return BYML_NULL;
  if (scan_magnitude (text, &magnitude))
    return BYML_INT;

  /* oead writes some numbers as "1e+10", without a point. */
  if (strpbrk (skip_sign (text), ".+-") != NULL && scan_real (text, &real))
    return BYML_FLOAT;

  return BYML_STRING;
}

static gboolean
parse_integer (const char *text, BymlNode *node, GError **error)
{
  gboolean is_signed = node->type == BYML_INT || node->type == BYML_INT64;
  gboolean is_long = node->type == BYML_INT64 || node->type == BYML_UINT64;
  gboolean negative = *text == '-';
  guint64 limit = is_long ? G_MAXUINT64 : G_MAXUINT32;
  guint64 magnitude;

  if (!scan_magnitude (text, &magnitude))
    return refuse (error, _ ("“%s” is not a whole number"), text);

  if (is_signed)
    limit = limit / 2 + negative;
  else if (negative)
    limit = 0;

  if (errno == ERANGE || magnitude > limit)
    {
      if (node->type == BYML_INT)
        return refuse (error, _ ("%s is too large for a plain number. Tag it with !u, !l or !ul."),
                       text);

      return refuse (error, _ ("%s is out of range for its type"), text);
    }

  if (is_long)
    node->u64 = negative ? -magnitude : magnitude;
  else
    node->u32 = negative ? -magnitude : magnitude;

  return TRUE;
}

static gboolean
parse_real (const char *text, BymlNode *node, GError **error)
{
  double value;

  if (!scan_real (text, &value))
    return refuse (error, _ ("“%s” is not a number"), text);

  if (node->type == BYML_DOUBLE)
    node->f64 = value;
  else
    node->f32 = (float) value;

  if ((isinf (value) && errno == ERANGE) ||
      (!isinf (value) && node->type == BYML_FLOAT && isinf (node->f32)))
    return refuse (error, _ ("%s is out of range for its type"), text);

  return TRUE;
}

static gboolean
parse_blob (Reader *self, const char *text, BymlNode *node, GError **error)
{
  BymlType type = node->type;
  g_autofree guint8 *data = NULL;
  gsize size;

  if (text[strspn (text, BASE64)] != '\0')
    return refuse (error, _ ("This value is not base64"));

  data = g_base64_decode (text, &size);
  *node = byml_make_blob (self->byml, data, size);
  node->type = type;
  node->alignment = type == BYML_ALIGNED_BLOB ? BLOB_ALIGNMENT : 0;

  return add_weight (self, 0, node->alignment, 0, error);
}

static gboolean
find_type (const yaml_event_t *event, BymlType *type, GError **error)
{
  static const struct
  {
    const char *tag;
    BymlType type;
  } tags[] = {
    { BYML_TAG_UINT, BYML_UINT },     { BYML_TAG_INT64, BYML_INT64 },
    { BYML_TAG_UINT64, BYML_UINT64 }, { BYML_TAG_DOUBLE, BYML_DOUBLE },
    { BYML_TAG_BLOB, BYML_BLOB },     { BYML_TAG_ALIGNED_BLOB, BYML_ALIGNED_BLOB },
    { YAML_STR_TAG, BYML_STRING },    { "!", BYML_STRING },
    { YAML_INT_TAG, BYML_INT },       { YAML_FLOAT_TAG, BYML_FLOAT },
    { YAML_BOOL_TAG, BYML_BOOLEAN },  { YAML_NULL_TAG, BYML_NULL },
  };
  const char *tag = (const char *) event->data.scalar.tag;

  if (tag == NULL)
    {
      if (event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE)
        *type = byml_yaml_resolve ((const char *) event->data.scalar.value);
      else
        *type = BYML_STRING;
      return TRUE;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (tags); i++)
    if (g_str_equal (tag, tags[i].tag))
      {
        *type = tags[i].type;
        return TRUE;
      }

  return refuse (error, _ ("BYML has no type for the tag “%s”"), tag);
}

/* The text of the present scalar, or NULL. */
static const char *
take_text (Reader *self, GError **error)
{
  const char *text = (const char *) self->event.data.scalar.value;

  if (strlen (text) != self->event.data.scalar.length)
    {
      refuse (error, _ ("BYML text cannot hold a NUL byte"));
      return NULL;
    }

  if (!add_weight (self, 0, self->event.data.scalar.length, 0, error))
    return NULL;

  return text;
}

static gboolean
read_scalar (Reader *self, BymlNode *node, GError **error)
{
  const char *text = take_text (self, error);

  if (text == NULL || !find_type (&self->event, &node->type, error))
    return FALSE;

  if (node->type >= BYML_INT64 && node->type <= BYML_DOUBLE)
    self->byml->version = MAX (self->byml->version, VERSION_WITH_64_BITS);

  switch (node->type)
    {
    case BYML_STRING:
      *node = byml_make_string (self->byml, text);
      return TRUE;
    case BYML_BLOB:
    case BYML_ALIGNED_BLOB:
      self->byml->version = VERSION_WITH_BLOBS;
      return parse_blob (self, text, node, error);
    case BYML_BOOLEAN:
      node->u32 = g_str_equal (text, "true");
      return byml_yaml_resolve (text) == BYML_BOOLEAN ||
             refuse (error, _ ("“%s” is neither true nor false"), text);
    case BYML_FLOAT:
    case BYML_DOUBLE:
      return parse_real (text, node, error);
    case BYML_NULL:
      return TRUE;
    default:
      return parse_integer (text, node, error);
    }
}

static gboolean read_node (Reader *self, guint depth, BymlNode *node, GError **error);

/* Returns the key, and moves on to its value. */
static const char *
read_key (Reader *self, GHashTable *seen, GError **error)
{
  const char *key;

  if (self->event.type != YAML_SCALAR_EVENT)
    {
      refuse (error, _ ("A key must be text"));
      return NULL;
    }

  key = take_text (self, error);
  if (key == NULL)
    return NULL;

  if (self->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE && g_str_equal (key, "<<"))
    {
      refuse (error, _ ("Merging with “<<” is not supported"));
      return NULL;
    }

  key = byml_make_string (self->byml, key).string;
  if (!g_hash_table_add (seen, (gpointer) key))
    {
      refuse (error, _ ("The key “%s” is repeated"), key);
      return NULL;
    }

  if (!advance (self, error))
    return NULL;

  return key;
}

static gboolean
read_container (Reader *self, guint depth, BymlNode *node, GError **error)
{
  gboolean is_array = self->event.type == YAML_SEQUENCE_START_EVENT;
  const yaml_event_t *start = &self->event;
  const char *tag =
    (const char *) (is_array ? start->data.sequence_start.tag : start->data.mapping_start.tag);
  g_autoptr (GArray) children = g_array_new (FALSE, FALSE, sizeof (BymlNode));
  g_autoptr (GHashTable) keys = is_array ? NULL : g_hash_table_new (g_str_hash, g_str_equal);

  if (tag != NULL && !g_str_equal (tag, is_array ? YAML_SEQ_TAG : YAML_MAP_TAG))
    return refuse (error, _ ("BYML has no type for the tag “%s”"), tag);
  if (!add_weight (self, 0, 0, depth + 1, error))
    return FALSE;

  for (;;)
    {
      const char *key = NULL;
      BymlNode child;

      if (!advance (self, error))
        return FALSE;
      if (self->event.type == (is_array ? YAML_SEQUENCE_END_EVENT : YAML_MAPPING_END_EVENT))
        break;

      if (!is_array && (key = read_key (self, keys, error)) == NULL)
        return FALSE;
      if (!add_weight (self, 1, 0, 0, error))
        return FALSE;
      if (!read_node (self, depth + 1, &child, error))
        return FALSE;

      child.key = key;
      g_array_append_val (children, child);
    }

  if (is_array)
    *node = byml_make_array (self->byml, (const BymlNode *) children->data, children->len);
  else
    *node = byml_make_dictionary (self->byml, (const BymlNode *) children->data, children->len);

  return TRUE;
}

static gboolean
read_alias (Reader *self, guint depth, BymlNode *node, GError **error)
{
  const char *name = (const char *) self->event.data.alias.anchor;
  const Anchor *anchor = g_hash_table_lookup (self->anchors, name);

  if (anchor == NULL)
    return refuse (error, _ ("The alias “%s” has no complete anchor before it"), name);

  *node = anchor->node;

  return add_weight (self, anchor->values, anchor->text, depth + anchor->height, error);
}

static char *
dup_anchor (const yaml_event_t *event)
{
  if (event->type == YAML_SCALAR_EVENT)
    return g_strdup ((const char *) event->data.scalar.anchor);
  if (event->type == YAML_SEQUENCE_START_EVENT)
    return g_strdup ((const char *) event->data.sequence_start.anchor);

  return g_strdup ((const char *) event->data.mapping_start.anchor);
}

/* Reads the node that the present event begins, inside @depth containers. */
static gboolean
read_node (Reader *self, guint depth, BymlNode *node, GError **error)
{
  g_autofree char *name = NULL;
  gsize values = self->values;
  gsize text = self->text;
  guint deepest = self->deepest;
  gboolean valid;

  if (self->event.type == YAML_ALIAS_EVENT)
    return read_alias (self, depth, node, error);

  name = dup_anchor (&self->event);
  *node = (BymlNode){ .type = BYML_NULL };
  self->deepest = depth;

  if (self->event.type == YAML_SCALAR_EVENT)
    valid = read_scalar (self, node, error);
  else
    valid = read_container (self, depth, node, error);
  if (!valid)
    return FALSE;

  if (name != NULL)
    {
      Anchor anchor = { *node, self->values - values, self->text - text, self->deepest - depth };

      g_hash_table_insert (self->anchors, g_steal_pointer (&name),
                           g_memdup2 (&anchor, sizeof anchor));
    }

  self->deepest = MAX (self->deepest, deepest);

  return TRUE;
}

/* Moves past the events that frame a stream and its documents. */
static gboolean
advance_to_content (Reader *self, GError **error)
{
  do
    {
      if (!advance (self, error))
        return FALSE;
    }
  while (self->event.type == YAML_STREAM_START_EVENT ||
         self->event.type == YAML_DOCUMENT_START_EVENT ||
         self->event.type == YAML_DOCUMENT_END_EVENT);

  return TRUE;
}

static gboolean
read_stream (Reader *self, GError **error)
{
  BymlNode *root = &self->byml->root;

  if (!advance_to_content (self, error))
    return FALSE;
  if (self->event.type == YAML_STREAM_END_EVENT)
    return refuse (error, _ ("The file is empty"));
  if (!read_node (self, 0, root, error))
    return FALSE;
  if (!byml_is_container (root) && root->type != BYML_NULL)
    return refuse (error, _ ("The top level must be a mapping or a list"));
  if (!advance_to_content (self, error))
    return FALSE;

  return self->event.type == YAML_STREAM_END_EVENT ||
         refuse (error, _ ("BYML can hold only one YAML document"));
}

Byml *
byml_from_yaml (GBytes *text, TextPosition *position, GError **error)
{
  g_autoptr (Byml) byml = byml_new (BINARY_BIG_ENDIAN, VERSION_PLAIN);
  g_autoptr (GHashTable) anchors = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  Reader reader = { .source = text, .byml = byml, .anchors = anchors };
  gsize size;
  const guint8 *data = g_bytes_get_data (text, &size);
  gboolean success;

  yaml_parser_initialize (&reader.parser);
  yaml_parser_set_input_string (&reader.parser, size > 0 ? data : (const guint8 *) "", size);
  success = read_stream (&reader, error);
  yaml_event_delete (&reader.event);
  yaml_parser_delete (&reader.parser);

  if (!success && position != NULL)
    *position = reader.position;

  return success ? g_steal_pointer (&byml) : NULL;
}
