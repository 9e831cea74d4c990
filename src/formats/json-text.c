/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/json-text.h"

#include <glib/gi18n.h>
#include <string.h>

struct _JsonText
{
  GBytes *bytes;
  /* The root, and the keys and values of objects that repeat a key. */
  GPtrArray *nodes;
  JsonSpot *spots;
};

/* Walks a text that json-glib has accepted, so it need not check the grammar. */
typedef struct
{
  const char *data;
  gsize size;
  gsize offset;
  TextPosition position;
  JsonSpot *unused;
} Locator;

G_DEFINE_QUARK (json_text_error, json_text_error)

static char
peek (const Locator *locator)
{
  return locator->offset < locator->size ? locator->data[locator->offset] : '\0';
}

static void
advance (Locator *locator)
{
  char c = locator->data[locator->offset++];

  if (c == '\n')
    locator->position = (TextPosition){ locator->position.line + 1, 1 };
  else if ((c & 0xc0) != 0x80)
    locator->position.column++;
}

static gboolean
is_filler (char c)
{
  return c == ' ' || c == '\n' || c == ',' || c == ':' || c == '\t' || c == '\r';
}

static gboolean
is_closer (char c)
{
  return c == '}' || c == ']' || c == '\0';
}

static void
skip_filler (Locator *locator)
{
  while (is_filler (peek (locator)))
    advance (locator);
}

static TextSpan
skip_string (Locator *locator)
{
  const char *data = locator->data;
  TextSpan span = { locator->offset, locator->offset + 1 };
  guint continuations = 0;

  for (; span.end < locator->size && data[span.end] != '"'; span.end++)
    {
      if (data[span.end] == '\\')
        span.end++;
      else if ((data[span.end] & 0xc0) == 0x80)
        continuations++;
    }
  span.end = MIN (span.end + 1, locator->size);

  locator->offset = span.end;
  locator->position.column += span.end - span.start - continuations;
  return span;
}

static gboolean locate_value (Locator *locator, JsonSpot *spot, guint depth);

static gboolean
locate_children (Locator *locator, JsonSpot *parent, guint depth)
{
  gboolean is_object = peek (locator) == '{';
  JsonSpot **link = &parent->first;

  if (depth == JSON_TEXT_MAX_DEPTH)
    return FALSE;

  advance (locator);
  for (skip_filler (locator); !is_closer (peek (locator)); skip_filler (locator))
    {
      JsonSpot *child = locator->unused++;

      if (is_object)
        {
          child->key_position = locator->position;
          child->key_span = skip_string (locator);
        }
      if (!locate_value (locator, child, depth + 1))
        return FALSE;

      *link = child;
      link = &child->next;
      parent->n_children++;
    }
  if (locator->offset < locator->size)
    advance (locator);

  return TRUE;
}

/* Fails only if the value nests too deeply. */
static gboolean
locate_value (Locator *locator, JsonSpot *spot, guint depth)
{
  skip_filler (locator);
  spot->position = locator->position;
  spot->span.start = locator->offset;

  if (peek (locator) == '"')
    {
      skip_string (locator);
    }
  else if (peek (locator) == '{' || peek (locator) == '[')
    {
      if (!locate_children (locator, spot, depth))
        return FALSE;
    }
  else
    {
      while (!is_filler (peek (locator)) && !is_closer (peek (locator)))
        advance (locator);
    }

  spot->span.end = locator->offset;
  return TRUE;
}

/* Each value but the root follows a comma or an opening bracket. */
static gsize
count_values_at_most (const char *data, gsize size)
{
  gsize count = 1;

  for (gsize i = 0; i < size; i++)
    count += data[i] == ',' || data[i] == '{' || data[i] == '[';

  return count;
}

static JsonParser *
parser_new (void)
{
  JsonParser *parser = json_parser_new ();

  json_parser_set_strict (parser, TRUE);
  return parser;
}

/* The text keeps the node. */
static JsonNode *
parse_span (JsonText *self, TextSpan span)
{
  const char *data = g_bytes_get_data (self->bytes, NULL);
  g_autoptr (JsonParser) parser = parser_new ();
  JsonNode *node;

  if (!json_parser_load_from_data (parser, data + span.start, span.end - span.start, NULL))
    return NULL;

  node = json_parser_steal_root (parser);
  if (node != NULL)
    g_ptr_array_add (self->nodes, node);
  return node;
}

static gboolean attach (JsonText *self, JsonSpot *spot, JsonNode *node);

/* json-glib keeps only the last of the members that share a key, so it reads each one alone. */
static gboolean
attach_members_singly (JsonText *self, JsonSpot *object)
{
  g_autoptr (GHashTable) keys = g_hash_table_new (g_str_hash, g_str_equal);

  for (JsonSpot *member = object->first; member != NULL; member = member->next)
    {
      JsonNode *key = parse_span (self, member->key_span);

      if (key == NULL || !attach (self, member, parse_span (self, member->span)))
        return FALSE;

      member->key = json_node_get_string (key);
      member->repeated = !g_hash_table_add (keys, (gpointer) member->key);
    }

  return TRUE;
}

static gboolean
attach_members (JsonText *self, JsonSpot *spot, JsonObject *object)
{
  JsonObjectIter iter;

  if (json_object_get_size (object) != spot->n_children)
    return attach_members_singly (self, spot);

  json_object_iter_init_ordered (&iter, object);
  for (JsonSpot *member = spot->first; member != NULL; member = member->next)
    {
      JsonNode *node = NULL;

      json_object_iter_next_ordered (&iter, &member->key, &node);
      if (!attach (self, member, node))
        return FALSE;
    }

  return TRUE;
}

static gboolean
attach_elements (JsonText *self, JsonSpot *spot, JsonArray *array)
{
  guint index = 0;

  if (json_array_get_length (array) != spot->n_children)
    return FALSE;

  for (JsonSpot *element = spot->first; element != NULL; element = element->next)
    {
      if (!attach (self, element, json_array_get_element (array, index++)))
        return FALSE;
    }

  return TRUE;
}

/* Pairs places with values. It fails if json-glib has let through something that is not JSON. */
static gboolean
attach (JsonText *self, JsonSpot *spot, JsonNode *node)
{
  spot->node = node;

  if (node == NULL)
    return FALSE;

  switch (json_node_get_node_type (node))
    {
    case JSON_NODE_OBJECT:
      return attach_members (self, spot, json_node_get_object (node));
    case JSON_NODE_ARRAY:
      return attach_elements (self, spot, json_node_get_array (node));
    default:
      return spot->first == NULL;
    }
}

static void
note_position (JsonParser *parser, const GError *error, TextPosition *position)
{
  position->line = MAX (json_parser_get_current_line (parser), 1);
  position->column = MAX (json_parser_get_current_pos (parser), 1);
}

/* json-glib's own messages speak of its scanner's tokens, and often of the wrong one. */
static const char *
describe_syntax_error (const GError *error)
{
  switch (error != NULL ? error->code : JSON_PARSER_ERROR_UNKNOWN)
    {
    case JSON_PARSER_ERROR_TRAILING_COMMA:
      return _("Invalid JSON: no comma may follow the last entry");
    case JSON_PARSER_ERROR_MISSING_COMMA:
      return _("Invalid JSON: a comma is missing");
    case JSON_PARSER_ERROR_MISSING_COLON:
      return _("Invalid JSON: a colon is missing");
    case JSON_PARSER_ERROR_INVALID_BAREWORD:
      return _("Invalid JSON: expected a value or a name in double quotes");
    case JSON_PARSER_ERROR_NESTING:
      return _("The JSON is nested too deeply");
    default:
      return _("Invalid JSON: look for a stray or missing quote, backslash, comma or bracket");
    }
}

/* The place of a fault is known only during the "error" signal, so this parses once more. */
static void
explain_failure (GBytes *bytes, TextPosition *fault, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  gsize start = text_bom_length (bytes);
  g_autoptr (JsonParser) parser = parser_new ();
  g_autoptr (GError) cause = NULL;
  const char *end = NULL;

  if (!g_utf8_validate_len (data, size, &end))
    {
      *fault = text_position_at (bytes, end - data);
      g_set_error_literal (error, JSON_TEXT_ERROR, JSON_TEXT_ERROR_ENCODING,
                           _("The file is not UTF-8 text"));
      return;
    }

  /* json-glib does not count the lines before the first token. */
  while (start + 1 < size && g_ascii_isspace (data[start]))
    start++;

  g_signal_connect (parser, "error", G_CALLBACK (note_position), fault);
  json_parser_load_from_data (parser, data + start, size - start, &cause);
  fault->line += text_position_at (bytes, start).line - 1;
  g_set_error_literal (error, JSON_TEXT_ERROR, JSON_TEXT_ERROR_SYNTAX,
                       describe_syntax_error (cause));
}

static gboolean
load (JsonText *self, TextPosition *fault, GError **error)
{
  Locator locator = { .offset = text_bom_length (self->bytes), .position = { 1, 1 } };
  JsonNode *root;

  locator.data = g_bytes_get_data (self->bytes, &locator.size);
  if (locator.size > JSON_TEXT_MAX_SIZE)
    {
      g_set_error (error, JSON_TEXT_ERROR, JSON_TEXT_ERROR_TOO_LARGE,
                   _("The JSON is larger than %d KiB"), JSON_TEXT_MAX_SIZE / 1024);
      return FALSE;
    }
  if (locator.offset == locator.size)
    {
      g_set_error_literal (error, JSON_TEXT_ERROR, JSON_TEXT_ERROR_SYNTAX, _("The file is empty"));
      return FALSE;
    }

  root = parse_span (self, (TextSpan){ locator.offset, locator.size });
  if (root != NULL)
    {
      self->spots = g_new0 (JsonSpot, count_values_at_most (locator.data, locator.size));
      locator.unused = self->spots + 1;
      if (!locate_value (&locator, self->spots, 0))
        {
          *fault = locator.position;
          g_set_error_literal (error, JSON_TEXT_ERROR, JSON_TEXT_ERROR_TOO_LARGE,
                               _("The JSON is nested too deeply"));
          return FALSE;
        }
      if (attach (self, self->spots, root))
        return TRUE;
    }

  explain_failure (self->bytes, fault, error);
  return FALSE;
}

JsonText *
json_text_parse (GBytes *bytes, TextPosition *fault, GError **error)
{
  g_autoptr (JsonText) self = g_new0 (JsonText, 1);
  TextPosition position = { 1, 1 };

  self->bytes = g_bytes_ref (bytes);
  self->nodes = g_ptr_array_new_with_free_func ((GDestroyNotify) json_node_unref);

  if (load (self, &position, error))
    return g_steal_pointer (&self);

  if (fault != NULL)
    *fault = position;
  return NULL;
}

void
json_text_free (JsonText *self)
{
  g_bytes_unref (self->bytes);
  g_ptr_array_unref (self->nodes);
  g_free (self->spots);
  g_free (self);
}

GBytes *
json_text_get_bytes (const JsonText *self)
{
  return self->bytes;
}

const JsonSpot *
json_text_get_root (const JsonText *self)
{
  return self->spots;
}

char *
json_text_dup_source (const JsonText *self, const JsonSpot *spot)
{
  const char *data = g_bytes_get_data (self->bytes, NULL);

  return g_strndup (data + spot->span.start, spot->span.end - spot->span.start);
}

const JsonSpot *
json_spot_find (const JsonSpot *object, const char *key)
{
  if (object == NULL)
    return NULL;

  for (const JsonSpot *member = object->first; member != NULL; member = member->next)
    {
      if (g_strcmp0 (member->key, key) == 0)
        return member;
    }

  return NULL;
}

const char *
json_spot_get_string (const JsonSpot *self)
{
  return json_node_get_value_type (self->node) == G_TYPE_STRING ? json_node_get_string (self->node)
                                                                : NULL;
}

void
json_text_append_string (GString *out, const char *text)
{
  static const char special[] = "\"\\\b\f\n\r\t";
  static const char letters[] = "\"\\bfnrt";

  g_string_append_c (out, '"');
  while (*text != '\0')
    {
      const char *end = text;
      const char *found;

      while ((guchar) *end >= ' ' && *end != '"' && *end != '\\')
        end++;
      g_string_append_len (out, text, end - text);
      if (*end == '\0')
        break;

      found = strchr (special, *end);
      g_string_append_c (out, '\\');
      if (found != NULL)
        g_string_append_c (out, letters[found - special]);
      else
        g_string_append_printf (out, "u%04X", (guint) *end);
      text = end + 1;
    }
  g_string_append_c (out, '"');
}
