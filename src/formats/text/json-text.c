/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "json-text"

#include "config.h"

#include "formats/text/json-text.h"

#include <glib/gi18n.h>
#include <string.h>
#include "formats/arena.h"

/* An object with at most this many members is searched for repeated keys without a hash table. */
#define FEW_MEMBERS 32

struct _JsonText
{
  GBytes *bytes;
  /* A copy of the text that ends with a NUL. Each string is decoded where it stands. */
  char *copy;
  JsonTextNode root;
  /* Holds the other nodes. */
  Arena arena;
};

typedef struct
{
  JsonText *text;
  char *next;
  const char *end;
  guint line;
  /* Where the line would start if each of its characters so far were one byte. */
  const char *line_start;
  TextPosition fault;
  GError **error;
} Reader;

G_DEFINE_QUARK (JsonTextError, json_text_error)

static TextPosition
get_position (const Reader *reader)
{
  return (TextPosition){ reader->line, reader->next - reader->line_start + 1 };
}

static gsize
get_offset (const Reader *reader)
{
  return reader->next - reader->text->copy;
}

static gboolean
fail_at (Reader *reader, TextPosition position, const char *message)
{
  reader->fault = position;
  g_set_error_literal (reader->error, JSON_TEXT_ERROR, JSON_TEXT_ERROR_SYNTAX, message);
  return FALSE;
}

static gboolean
fail (Reader *reader, const char *message)
{
  if (reader->next == reader->end)
    message = _ ("Invalid JSON: the file ends too early");
  else if (g_str_has_prefix (reader->next, "//") || g_str_has_prefix (reader->next, "/*"))
    message = _ ("Invalid JSON: it cannot have comments");

  return fail_at (reader, get_position (reader), message);
}

static void
skip_blanks (Reader *reader)
{
  char *next = reader->next;

  for (; *next == ' ' || *next == '\n' || *next == '\t' || *next == '\r'; next++)
    if (*next == '\n')
      {
        reader->line++;
        reader->line_start = next + 1;
      }

  reader->next = next;
}

static gboolean
take (Reader *reader, char c)
{
  if (*reader->next != c)
    return FALSE;

  reader->next++;
  return TRUE;
}

/* Takes "uXXXX". Gives 0 for anything else. */
static gunichar2
take_code_unit (Reader *reader)
{
  gunichar2 unit = 0;

  if (!take (reader, 'u'))
    return 0;

  for (int i = 0; i < 4; i++)
    {
      if (!g_ascii_isxdigit (*reader->next))
        return 0;
      unit = unit << 4 | g_ascii_xdigit_value (*reader->next++);
    }

  return unit;
}

/* The character that follows a backslash, or 0 if there is none that a C string can hold. */
static gunichar
take_escape (Reader *reader)
{
  static const char letters[] = "\"\\/bfnrt";
  static const char meanings[] = "\"\\/\b\f\n\r\t";
  const char *letter = strchr (letters, *reader->next);
  gunichar2 high;
  gunichar2 low;

  if (letter != NULL && *letter != '\0' && take (reader, *letter))
    return (gunichar) meanings[letter - letters];

  high = take_code_unit (reader);
  if ((high & 0xf800) != 0xd800)
    return high;

  low = take (reader, '\\') ? take_code_unit (reader) : 0;
  if (high >= 0xdc00 || (low & 0xfc00) != 0xdc00)
    return 0;
  return 0x10000 + ((high & 0x3ff) << 10) + (low & 0x3ff);
}

/* Takes one character or escape of a string, and appends it to @out. */
static gboolean
decode_character (Reader *reader, char **out)
{
  TextPosition position = get_position (reader);
  guchar byte = *reader->next;
  gunichar meant;

  if (byte == '\n' || byte == '\r')
    return fail (reader, _ ("Invalid JSON: a closing quote is missing; write a line break as \\n"));
  if (byte < ' ')
    return fail (reader, _ ("Invalid JSON: a tab or control character must be escaped"));

  reader->next++;
  if (byte != '\\')
    {
      reader->line_start += (byte & 0xc0) == 0x80;
      *(*out)++ = (char) byte;
      return TRUE;
    }

  meant = take_escape (reader);
  if (meant == 0)
    return fail_at (reader, position, _ ("Invalid JSON: this escape sequence is not valid"));

  *out += g_unichar_to_utf8 (meant, *out);
  return TRUE;
}

/* Takes the ASCII characters that stand for themselves, and appends them to @out. */
static void
take_plain_characters (Reader *reader, char **out)
{
  char *from = reader->next;
  char *to = *out;

  while ((guchar) *from >= ' ' && (guchar) *from < 0x80 && *from != '"' && *from != '\\')
    *to++ = *from++;

  reader->next = from;
  *out = to;
}

static gboolean
read_string (Reader *reader, const char **string)
{
  char *out = ++reader->next;

  *string = out;
  take_plain_characters (reader, &out);
  while (!take (reader, '"'))
    {
      if (!decode_character (reader, &out))
        return FALSE;
      take_plain_characters (reader, &out);
    }

  *out = '\0';
  return TRUE;
}

static gboolean
take_digits (Reader *reader)
{
  const char *start = reader->next;

  while (g_ascii_isdigit (*reader->next))
    reader->next++;

  return reader->next > start;
}

static gboolean
read_number (Reader *reader, JsonTextNode *node)
{
  gboolean valid;

  node->kind = JSON_TEXT_INTEGER;
  node->number = g_ascii_strtoll (reader->next, NULL, 10);

  take (reader, '-');
  valid = take (reader, '0') || take_digits (reader);
  if (valid && take (reader, '.'))
    {
      node->kind = JSON_TEXT_REAL;
      valid = take_digits (reader);
    }
  if (valid && (take (reader, 'e') || take (reader, 'E')))
    {
      node->kind = JSON_TEXT_REAL;
      reader->next += *reader->next == '+' || *reader->next == '-';
      valid = take_digits (reader);
    }

  return (valid && !g_ascii_isalnum (*reader->next)) ||
         fail_at (reader, node->position,
                  _ ("Invalid JSON: a number must be decimal, without leading zeros"));
}

static gboolean
read_word (Reader *reader, JsonTextNode *node)
{
  static const char *const words[] = { "false", "true", "null" };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (strncmp (reader->next, words[i], strlen (words[i])) == 0)
      {
        node->kind = *reader->next == 'n' ? JSON_TEXT_NULL : JSON_TEXT_BOOLEAN;
        node->number = *reader->next == 't';
        reader->next += strlen (words[i]);
        return TRUE;
      }

  return fail (reader,
               _ ("Invalid JSON: expected a value, such as 5, true or text in double quotes"));
}

static JsonTextNode *
new_node (Reader *reader)
{
  static const JsonTextNode blank;
  JsonTextNode *node = arena_alloc (&reader->text->arena, sizeof *node);

  *node = blank;
  return node;
}

static gboolean
read_key (Reader *reader, JsonTextNode *member)
{
  member->key_position = get_position (reader);
  member->key_span.start = get_offset (reader);
  if (*reader->next != '"')
    return fail (reader, _ ("Invalid JSON: expected a name in double quotes"));
  if (!read_string (reader, &member->key))
    return FALSE;

  member->key_span.end = get_offset (reader);
  skip_blanks (reader);
  return take (reader, ':') || fail (reader, _ ("Invalid JSON: a colon is missing"));
}

static gboolean
repeats_key (const JsonTextNode *object, const JsonTextNode *member)
{
  const JsonTextNode *other = object->first;

  while (other != member &&
         (other->key[0] != member->key[0] || !g_str_equal (other->key, member->key)))
    other = other->next;

  return other != member;
}

/* A table costs more than it saves for an ordinary object, but keeps a huge one linear. */
static void
mark_repeats (JsonTextNode *object)
{
  g_autoptr (GHashTable) keys =
    object->n_children > FEW_MEMBERS ? g_hash_table_new (g_str_hash, g_str_equal) : NULL;

  for (JsonTextNode *member = object->first; member != NULL; member = member->next)
    {
      if (keys != NULL)
        member->repeated = !g_hash_table_add (keys, (gpointer) member->key);
      else
        member->repeated = repeats_key (object, member);
    }
}

/* After an entry: takes a comma unless @closer follows. */
static gboolean
read_separator (Reader *reader, char closer)
{
  TextPosition position = get_position (reader);

  skip_blanks (reader);
  if (*reader->next == closer)
    return TRUE;
  if (*reader->next == '"')
    return fail_at (reader, position, _ ("Invalid JSON: a comma is missing"));

  position = get_position (reader);
  if (!take (reader, ','))
    return fail (reader, _ ("Invalid JSON: expected a comma or a closing bracket"));

  skip_blanks (reader);
  return *reader->next != closer ||
         fail_at (reader, position, _ ("Invalid JSON: no comma may follow the last entry"));
}

static gboolean read_value (Reader *reader, JsonTextNode *node, guint depth);

static gboolean
read_container (Reader *reader, JsonTextNode *node, guint depth)
{
  gboolean is_object = *reader->next == '{';
  char closer = is_object ? '}' : ']';

  if (depth == JSON_TEXT_MAX_DEPTH)
    {
      reader->fault = node->position;
      g_set_error (reader->error, JSON_TEXT_ERROR, JSON_TEXT_ERROR_TOO_LARGE,
                   _ ("The JSON is nested more than %d deep"), JSON_TEXT_MAX_DEPTH);
      return FALSE;
    }

  node->kind = is_object ? JSON_TEXT_OBJECT : JSON_TEXT_ARRAY;
  reader->next++;
  skip_blanks (reader);

  for (JsonTextNode **link = &node->first; !take (reader, closer); link = &(*link)->next)
    {
      *link = new_node (reader);
      node->n_children++;
      if ((is_object && !read_key (reader, *link)) || !read_value (reader, *link, depth + 1) ||
          !read_separator (reader, closer))
        return FALSE;
    }

  if (is_object)
    mark_repeats (node);
  return TRUE;
}

static gboolean
read_value (Reader *reader, JsonTextNode *node, guint depth)
{
  gboolean valid;

  skip_blanks (reader);
  node->position = get_position (reader);
  node->span.start = get_offset (reader);

  if (*reader->next == '"')
    {
      node->kind = JSON_TEXT_STRING;
      valid = read_string (reader, &node->string);
    }
  else if (*reader->next == '{' || *reader->next == '[')
    valid = read_container (reader, node, depth);
  else if (*reader->next == '-' || g_ascii_isdigit (*reader->next))
    valid = read_number (reader, node);
  else
    valid = read_word (reader, node);

  node->span.end = get_offset (reader);
  return valid;
}

static gboolean
read_text (Reader *reader, gsize max_size)
{
  JsonText *text = reader->text;
  gsize size = g_bytes_get_size (text->bytes);
  const char *data = size > 0 ? g_bytes_get_data (text->bytes, NULL) : "";
  const char *invalid = NULL;

  if (size > max_size)
    {
      g_set_error (reader->error, JSON_TEXT_ERROR, JSON_TEXT_ERROR_TOO_LARGE,
                   _ ("The JSON is larger than %d KiB"), (int) (max_size / 1024));
      return FALSE;
    }
  if (!g_utf8_validate_len (data, size, &invalid))
    {
      reader->fault = text_position_at (text->bytes, invalid - data);
      g_set_error_literal (reader->error, JSON_TEXT_ERROR, JSON_TEXT_ERROR_ENCODING,
                           _ ("The file is not UTF-8 text"));
      return FALSE;
    }

  text->copy = g_strndup (data, size);
  reader->line_start = reader->next = text->copy + text_bom_length (text->bytes);
  reader->end = text->copy + size;

  skip_blanks (reader);
  if (reader->next == reader->end)
    return fail_at (reader, reader->fault, _ ("The file is empty"));
  if (!read_value (reader, &text->root, 0))
    return FALSE;

  skip_blanks (reader);
  return reader->next == reader->end ||
         fail (reader, _ ("Invalid JSON: there is more text after its end"));
}

JsonText *
json_text_parse (GBytes *bytes, TextPosition *fault, GError **error)
{
  return json_text_parse_large (bytes, JSON_TEXT_MAX_SIZE, fault, error);
}

JsonText *
json_text_parse_large (GBytes *bytes, gsize max_size, TextPosition *fault, GError **error)
{
  g_autoptr (JsonText) self = g_new0 (JsonText, 1);
  Reader reader = { self, .line = 1, .fault = { 1, 1 }, .error = error };

  g_return_val_if_fail (bytes != NULL, NULL);

  self->bytes = g_bytes_ref (bytes);
  if (read_text (&reader, max_size))
    return g_steal_pointer (&self);

  if (fault != NULL)
    *fault = reader.fault;
  return NULL;
}

void
json_text_free (JsonText *self)
{
  g_bytes_unref (self->bytes);
  g_free (self->copy);
  arena_clear (&self->arena);
  g_free (self);
}

GBytes *
json_text_get_bytes (const JsonText *self)
{
  return self->bytes;
}

const JsonTextNode *
json_text_get_root (const JsonText *self)
{
  return &self->root;
}

char *
json_text_dup_source (const JsonText *self, const JsonTextNode *node)
{
  const char *data;

  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (node != NULL, NULL);

  data = g_bytes_get_data (self->bytes, NULL);

  return g_strndup (data + node->span.start, node->span.end - node->span.start);
}

static void
append_span (GString *out, const JsonText *self, TextSpan span)
{
  const char *data = g_bytes_get_data (self->bytes, NULL);

  g_string_append_len (out, data + span.start, (gssize) (span.end - span.start));
}

static GString *
append_line (GString *out, const JsonText *self, const JsonTextNode *node)
{
  gboolean is_object = node->kind == JSON_TEXT_OBJECT;

  if (!is_object && node->kind != JSON_TEXT_ARRAY)
    {
      append_span (out, self, node->span);
      return out;
    }

  g_string_append_c (out, is_object ? '{' : '[');
  for (const JsonTextNode *child = node->first; child != NULL; child = child->next)
    {
      if (is_object)
        {
          append_span (out, self, child->key_span);
          g_string_append (out, ": ");
        }
      append_line (out, self, child);
      if (child->next != NULL)
        g_string_append (out, ", ");
    }

  return g_string_append_c (out, is_object ? '}' : ']');
}

char *
json_text_dup_line (const JsonText *self, const JsonTextNode *node)
{
  g_return_val_if_fail (node != NULL, NULL);

  return g_string_free_and_steal (append_line (g_string_new (NULL), self, node));
}

const JsonTextNode *
json_text_node_find (const JsonTextNode *object, const char *key)
{
  if (object == NULL)
    return NULL;

  for (const JsonTextNode *member = object->first; member != NULL; member = member->next)
    {
      if (g_strcmp0 (member->key, key) == 0)
        return member;
    }

  return NULL;
}

gboolean
json_text_node_is (const JsonTextNode *self, JsonTextKind kind)
{
  return self != NULL && self->kind == kind;
}

void
json_text_append_string (GString *out, const char *text)
{
  static const char special[] = "\"\\\b\f\n\r\t";
  static const char letters[] = "\"\\bfnrt";

  g_return_if_fail (out != NULL);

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
