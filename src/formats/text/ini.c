/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "ini"

#include "config.h"

#include "formats/text/ini.h"

#include <glib/gi18n.h>
#include <string.h>

/* SimpleIni copies a number into a buffer of this size, and gives up on a longer one. */
#define NUMBER_BUFFER_SIZE 64

#define NO_COMMENT G_MAXSIZE

typedef struct
{
  IniFile *file;
  const char *data;
  /* The line being read, with its ending, and without blanks at either end. */
  guint number;
  TextSpan line;
  TextSpan content;
  /* Where the comment lines right above it start. */
  gsize comment_start;
  IniGroup *group;
  gboolean reported_no_group;
} Parser;

G_DEFINE_QUARK (IniError, ini_error)

static void
clear_entry (gpointer data)
{
  IniEntry *entry = data;

  g_free (entry->key);
  g_free (entry->value);
}

static void
free_group (gpointer data)
{
  IniGroup *group = data;

  g_free (group->name);
  g_array_unref (group->sections);
  g_array_unref (group->entries);
  g_clear_pointer (&group->by_key, g_hash_table_unref);
  g_free (group);
}

void
ini_file_clear (IniFile *self)
{
  g_bytes_unref (self->text);
  g_hash_table_unref (self->by_name);
  g_ptr_array_unref (self->groups);
  g_array_unref (self->strays);
}

static guint
hash_name (gconstpointer name)
{
  guint hash = 0;

  for (const char *at = name; *at != '\0'; at++)
    hash = hash * 33 + (guchar) g_ascii_tolower (*at);

  return hash;
}

static gboolean
names_equal (gconstpointer a, gconstpointer b)
{
  return g_ascii_strcasecmp (a, b) == 0;
}

static gboolean
is_blank (char c)
{
  return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

static TextSpan
trim (const char *data, gsize start, gsize end)
{
  while (start < end && is_blank (data[start]))
    start++;
  while (end > start && is_blank (data[end - 1]))
    end--;

  return (TextSpan){ start, end };
}

static char *
copy_span (const Parser *parser, TextSpan span)
{
  return g_utf8_make_valid (parser->data + span.start, span.end - span.start);
}

/* @offset is on the present line, with nothing but UTF-8 before it. */
static TextPosition
position_of (const Parser *parser, gsize offset)
{
  const char *line = parser->data + parser->line.start;

  return (TextPosition){ parser->number, g_utf8_strlen (line, offset - parser->line.start) + 1 };
}

static void
add_stray (Parser *parser, IniStrayKind kind)
{
  IniStray stray = { kind, position_of (parser, parser->content.start) };

  g_array_append_val (parser->file->strays, stray);
}

static void
check_encoding (Parser *parser, TextSpan span)
{
  const char *bad;

  if (parser->group->bad_encoding.line == 0 &&
      !g_utf8_validate_len (parser->data + span.start, span.end - span.start, &bad))
    parser->group->bad_encoding = position_of (parser, bad - parser->data);
}

static IniGroup *
ensure_group (IniFile *file, const char *name)
{
  IniGroup *group = g_hash_table_lookup (file->by_name, name);

  if (group != NULL)
    return group;

  group = g_new0 (IniGroup, 1);
  group->name = g_strdup (name);
  group->sections = g_array_new (FALSE, FALSE, sizeof (IniSection));
  group->entries = g_array_new (FALSE, FALSE, sizeof (IniEntry));
  g_array_set_clear_func (group->entries, clear_entry);
  g_ptr_array_add (file->groups, group);
  g_hash_table_insert (file->by_name, group->name, group);

  return group;
}

static const char *
find_in_line (const Parser *parser, char c)
{
  return memchr (parser->data + parser->content.start, c,
                 parser->content.end - parser->content.start);
}

static void
read_header (Parser *parser)
{
  const char *close = find_in_line (parser, ']');
  g_autofree char *name = NULL;
  IniSection section = {
    .position = position_of (parser, parser->content.start),
    .span = parser->line,
    .comment_start = MIN (parser->comment_start, parser->line.start),
  };

  if (close == NULL)
    {
      add_stray (parser, INI_STRAY_OPEN_HEADER);
      parser->group = NULL;
      parser->reported_no_group = TRUE;
      return;
    }

  section.name_span = trim (parser->data, parser->content.start + 1, close - parser->data);
  name = copy_span (parser, section.name_span);
  parser->group = ensure_group (parser->file, name);
  g_array_append_val (parser->group->sections, section);
  check_encoding (parser, section.name_span);
}

static void
read_entry (Parser *parser)
{
  const char *equals = find_in_line (parser, '=');
  IniGroup *group = parser->group;
  IniEntry entry = { .line_span = parser->line };
  gsize value_start;

  if (equals == NULL || equals == parser->data + parser->content.start)
    {
      add_stray (parser, INI_STRAY_NO_KEY);
      return;
    }

  if (group == NULL)
    {
      if (!parser->reported_no_group)
        add_stray (parser, INI_STRAY_NO_GROUP);
      parser->reported_no_group = TRUE;
      return;
    }

  /* An empty value stands after the blanks that follow "=". */
  value_start = equals - parser->data + 1;
  while (value_start < parser->line.end && strchr (" \t", parser->data[value_start]) != NULL)
    value_start++;

  entry.position = position_of (parser, parser->content.start);
  entry.key_span = trim (parser->data, parser->content.start, equals - parser->data);
  entry.value_span = (TextSpan){ value_start, MAX (value_start, parser->content.end) };
  entry.key = copy_span (parser, entry.key_span);
  entry.value = copy_span (parser, entry.value_span);
  g_array_append_val (group->entries, entry);
  if (group->by_key == NULL)
    group->by_key = g_hash_table_new (hash_name, names_equal);
  g_hash_table_insert (group->by_key, entry.key, GUINT_TO_POINTER (group->entries->len));
  g_array_index (group->sections, IniSection, group->sections->len - 1).span.end = parser->line.end;
  check_encoding (parser, parser->content);
}

static void
read_line (Parser *parser)
{
  if (parser->content.start < parser->content.end)
    {
      char first = parser->data[parser->content.start];

      if (first == '#' || first == ';')
        {
          parser->comment_start = MIN (parser->comment_start, parser->line.start);
          return;
        }

      if (first == '[')
        read_header (parser);
      else
        read_entry (parser);
    }

  parser->comment_start = NO_COMMENT;
}

static gsize
find_next_line (const char *data, gsize size, gsize offset)
{
  while (offset < size && data[offset] != '\n' && data[offset] != '\r')
    offset++;

  if (offset + 1 < size && data[offset] == '\r' && data[offset + 1] == '\n')
    offset++;

  return MIN (offset + 1, size);
}

static IniFile *
ini_file_new (GBytes *text)
{
  IniFile *self = g_atomic_rc_box_new0 (IniFile);

  self->text = g_bytes_ref (text);
  self->groups = g_ptr_array_new_with_free_func (free_group);
  self->strays = g_array_new (FALSE, FALSE, sizeof (IniStray));
  self->by_name = g_hash_table_new (hash_name, names_equal);

  return self;
}

IniFile *
ini_file_parse (GBytes *text, TextPosition *position, GError **error)
{
  g_autoptr (IniFile) self = ini_file_new (text);
  gsize size;
  Parser parser = { self, g_bytes_get_data (text, &size), .comment_start = NO_COMMENT };

  *position = (TextPosition){ 0 };

  if (size > INI_MAX_SIZE)
    {
      g_set_error (error, INI_ERROR, INI_ERROR_TOO_LARGE, _ ("The file is larger than %d MiB"),
                   INI_MAX_SIZE / (1024 * 1024));
      return NULL;
    }

  for (gsize start = text_bom_length (text); start < size; start = parser.line.end)
    {
      parser.line = (TextSpan){ start, find_next_line (parser.data, size, start) };
      parser.content = trim (parser.data, start, parser.line.end);

      if (++parser.number > INI_MAX_LINES)
        {
          g_set_error (error, INI_ERROR, INI_ERROR_TOO_LARGE, _ ("The file has more than %d lines"),
                       INI_MAX_LINES);
          return NULL;
        }

      if (find_in_line (&parser, '\0') != NULL)
        {
          *position = (TextPosition){ parser.number, 1 };
          g_set_error (error, INI_ERROR, INI_ERROR_NOT_TEXT,
                       _ ("The file has NUL bytes, as UTF-16 text does. Save it as UTF-8."));
          return NULL;
        }

      read_line (&parser);
    }

  return g_steal_pointer (&self);
}

IniFile *
ini_file_ref (IniFile *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
ini_file_unref (IniFile *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) ini_file_clear);
}

const IniGroup *
ini_file_lookup (const IniFile *self, const char *name)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_hash_table_lookup (self->by_name, name);
}

const IniEntry *
ini_group_lookup (const IniGroup *self, const char *key)
{
  guint number;

  g_return_val_if_fail (self != NULL, NULL);

  number = self->by_key != NULL ? GPOINTER_TO_UINT (g_hash_table_lookup (self->by_key, key)) : 0;
  if (number > 0)
    return &g_array_index (self->entries, IniEntry, number - 1);

  return NULL;
}

gboolean
ini_parse_integer (const char *value, gint64 *result)
{
  gboolean hex = g_ascii_strncasecmp (value, "0x", 2) == 0;
  const char *digits = hex ? value + 2 : value;
  char *end;
  gint64 number = g_ascii_strtoll (digits, &end, hex ? 16 : 10);

  if (*digits == '\0' || *end != '\0' || strlen (value) >= NUMBER_BUFFER_SIZE)
    return FALSE;

  *result = number;
  return TRUE;
}

gboolean
ini_parse_boolean (const char *value, gboolean *result)
{
  static const struct
  {
    const char *start;
    gboolean meaning;
  } spellings[] = {
    { "t", TRUE },  { "y", TRUE },  { "1", TRUE },  { "on", TRUE },
    { "f", FALSE }, { "n", FALSE }, { "0", FALSE }, { "of", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    if (g_ascii_strncasecmp (value, spellings[i].start, strlen (spellings[i].start)) == 0)
      {
        *result = spellings[i].meaning;
        return TRUE;
      }

  return FALSE;
}
