/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "message-bank"

#include "config.h"

#include "formats/nitro/message-bank.h"

#include <glib/gi18n.h>
#include <string.h>
#include "formats/text/json-splice.h"
#include "formats/text/text-edits.h"

#define JSON_LANGUAGE "en_US"
#define GMM_LANGUAGE "English"
#define GMM_CONTEXT "window_context_name"

/* A .gmm file writes these control characters with a backslash. */
static const char *const gmm_escapes[][2] = { { "\n", "\\n" }, { "\r", "\\r" }, { "\f", "\\f" } };

typedef struct
{
  Message message;
  char *id;
  /* The whole object or row. */
  TextSpan span;
  /* Its text as it is written. It is empty where the whole entry must be rewritten to change it. */
  TextSpan text_span;
  /* In JSON. */
  const JsonTextNode *object;
} Entry;

struct _MessageBank
{
  GBytes *bytes;
  /* NULL for a .gmm file. */
  JsonText *json;
  GArray *entries;
};

static void
entry_clear (gpointer data)
{
  Entry *entry = data;

  g_free (entry->message.text);
  g_strfreev (entry->message.lines);
  g_free (entry->id);
}

MessageBank *
message_bank_ref (MessageBank *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
message_bank_clear (gpointer self)
{
  MessageBank *bank = self;

  g_bytes_unref (bank->bytes);
  g_clear_pointer (&bank->json, json_text_free);
  g_array_unref (bank->entries);
}

void
message_bank_unref (MessageBank *self)
{
  g_atomic_rc_box_release_full (self, message_bank_clear);
}

static Entry *
get_entry (const MessageBank *self, guint index)
{
  return &g_array_index (self->entries, Entry, index);
}

static Entry *
add_entry (MessageBank *self)
{
  g_array_set_size (self->entries, self->entries->len + 1);
  return get_entry (self, self->entries->len - 1);
}

static GStrv
read_json_lines (const JsonTextNode *list)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  for (const JsonTextNode *line = list->first; line != NULL; line = line->next)
    {
      if (line->string == NULL)
        return NULL;
      g_strv_builder_add (lines, line->string);
    }

  return g_strv_builder_end (lines);
}

static gboolean
read_json_entry (Entry *entry, const JsonTextNode *object)
{
  const JsonTextNode *id = json_text_node_find (object, "id");
  const JsonTextNode *text = json_text_node_find (object, JSON_LANGUAGE);

  *entry = (Entry){ .message.position = object->position, .span = object->span, .object = object };
  if (!json_text_node_is (id, JSON_TEXT_STRING))
    return FALSE;

  entry->id = g_strdup (id->string);
  if (json_text_node_find (object, "garbage") != NULL)
    {
      entry->message.text = g_strdup ("");
      return TRUE;
    }
  if (text == NULL)
    return FALSE;

  entry->message.position = text->position;
  entry->text_span = text->span;
  if (text->kind == JSON_TEXT_ARRAY)
    entry->message.lines = read_json_lines (text);
  if (entry->message.lines != NULL)
    entry->message.text = g_strjoinv ("", entry->message.lines);
  else
    entry->message.text = g_strdup (text->string);

  return entry->message.text != NULL;
}

static gboolean
read_json (MessageBank *self, TextPosition *position, GError **error)
{
  const JsonTextNode *list;

  self->json = json_text_parse_large (self->bytes, MESSAGE_BANK_MAX_SIZE, position, error);
  if (self->json == NULL)
    return FALSE;

  list = json_text_node_find (json_text_get_root (self->json), "messages");
  if (!json_text_node_is (list, JSON_TEXT_ARRAY))
    return TRUE;

  for (const JsonTextNode *object = list->first; object != NULL; object = object->next)
    if (!read_json_entry (add_entry (self), object))
      {
        *position = object->position;
        g_set_error_literal (
          error, NITRO_ERROR, NITRO_ERROR_MALFORMED,
          _ ("A message needs an “id”, and a string or a list of strings in “en_US”"));
        return FALSE;
      }

  return TRUE;
}

typedef struct
{
  MessageBank *bank;
  /* The tag that is being parsed, and the position after it. */
  TextSpan tag;
  TextPosition position;
  /* The open row, or NULL. */
  Entry *row;
  gboolean is_garbage;
  /* The content of the row's element that is open, if it is one that matters. */
  GString *content;
} GmmReader;

static const char *
find_attribute (const char **names, const char **values, const char *name)
{
  for (guint i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], name))
      return values[i];

  return "";
}

static guint
get_depth (GMarkupParseContext *context)
{
  const GSList *stack = g_markup_parse_context_get_element_stack (context);
  guint depth = 0;

  /* Nothing deeper than the children of a row matters. */
  for (; stack != NULL && depth <= 3; stack = stack->next)
    depth++;

  return depth;
}

static void
gmm_start_element (GMarkupParseContext *context,
                   const char *element,
                   const char **names,
                   const char **values,
                   gpointer data,
                   GError **error)
{
  GmmReader *reader = data;
  const char *name = find_attribute (names, values, "name");

  if (get_depth (context) == 2 && g_str_equal (element, "row"))
    {
      reader->row = add_entry (reader->bank);
      reader->row->id = g_strdup (find_attribute (names, values, "id"));
      reader->row->span.start = reader->tag.start;
      reader->row->message.position = reader->position;
      reader->is_garbage = FALSE;
    }
  if (reader->row == NULL || get_depth (context) != 3)
    return;

  if (g_str_equal (element, "attribute") && g_str_equal (name, GMM_CONTEXT))
    reader->content = g_string_new (NULL);
  if (g_str_equal (element, "language") && g_str_equal (name, GMM_LANGUAGE) &&
      reader->row->message.text == NULL)
    {
      reader->content = g_string_new (NULL);
      reader->row->text_span.start = reader->tag.end;
      reader->row->message.position = reader->position;
    }
}

static void
gmm_text (
  GMarkupParseContext *context, const char *text, gsize length, gpointer data, GError **error)
{
  const GmmReader *reader = data;

  if (reader->content != NULL)
    g_string_append_len (reader->content, text, (gssize) length);
}

/* Each line keeps its break. */
static GStrv
split_lines (const char *text)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  while (*text != '\0')
    {
      gsize length = strcspn (text, "\n");

      length += text[length] == '\n';
      g_strv_builder_take (lines, g_strndup (text, length));
      text += length;
    }

  return g_strv_builder_end (lines);
}

static void
finish_gmm_row (Entry *row, gboolean is_garbage)
{
  if (is_garbage || row->message.text == NULL)
    {
      g_set_str (&row->message.text, "");
      row->text_span = (TextSpan){ 0 };
    }
  if (strchr (row->message.text, '\n') != NULL)
    row->message.lines = split_lines (row->message.text);
}

static void
gmm_end_element (GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
  GmmReader *reader = data;
  g_autoptr (GString) content = NULL;

  if (reader->row != NULL && get_depth (context) == 2)
    {
      reader->row->span.end = reader->tag.end;
      finish_gmm_row (g_steal_pointer (&reader->row), reader->is_garbage);
    }
  if (reader->row == NULL || reader->content == NULL || get_depth (context) != 3)
    return;

  content = g_steal_pointer (&reader->content);
  if (g_str_equal (element, "attribute"))
    {
      reader->is_garbage = g_str_equal (content->str, "garbage");
      return;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (gmm_escapes); i++)
    g_string_replace (content, gmm_escapes[i][1], gmm_escapes[i][0], 0);
  reader->row->message.text = g_strdup (content->str);
  reader->row->text_span.end = MAX (reader->row->text_span.start, reader->tag.start);
}

/* Moves the reader's tag and position to the next ">", or to the end of the text. */
static void
advance_to_tag_end (GmmReader *reader, const char *data, gsize size)
{
  while (reader->tag.end < size)
    {
      char c = data[reader->tag.end++];

      if (c == '\n')
        reader->position = (TextPosition){ reader->position.line + 1, 1 };
      else if ((c & 0xc0) != 0x80)
        reader->position.column++;

      if (c == '<')
        reader->tag.start = reader->tag.end - 1;
      if (c == '>')
        return;
    }
}

/* GMarkup gives no offsets, so it gets the text one tag at a time. */
static gboolean
read_gmm (MessageBank *self, TextPosition *position, GError **error)
{
  static const GMarkupParser parser = { gmm_start_element, gmm_end_element, gmm_text };
  GmmReader reader = { self, .tag.end = text_bom_length (self->bytes), .position = { 1, 1 } };
  g_autoptr (GMarkupParseContext) context =
    g_markup_parse_context_new (&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &reader, NULL);
  g_autoptr (GError) cause = NULL;
  gsize size = 0;
  const char *data = g_bytes_get_data (self->bytes, &size);
  const char *invalid = NULL;

  if (size > 0 && !g_utf8_validate_len (data, size, &invalid))
    {
      *position = text_position_at (self->bytes, invalid - data);
      g_set_error_literal (error, NITRO_ERROR, NITRO_ERROR_MALFORMED,
                           _ ("The file is not UTF-8 text"));
      return FALSE;
    }

  while (reader.tag.end < size && cause == NULL)
    {
      gsize start = reader.tag.end;

      advance_to_tag_end (&reader, data, size);
      g_markup_parse_context_parse (context, data + start, (gssize) (reader.tag.end - start),
                                    &cause);
    }
  if (cause == NULL && g_markup_parse_context_end_parse (context, &cause))
    return TRUE;

  if (reader.content != NULL)
    g_string_free (reader.content, TRUE);
  *position = reader.position;
  g_set_error_literal (error, NITRO_ERROR, NITRO_ERROR_MALFORMED, cause->message);
  return FALSE;
}

MessageBank *
message_bank_parse (GBytes *bytes, MessageBankSyntax syntax, TextPosition *position, GError **error)
{
  g_autoptr (MessageBank) self = NULL;
  gboolean valid;

  g_return_val_if_fail (bytes != NULL && position != NULL, NULL);

  if (g_bytes_get_size (bytes) > MESSAGE_BANK_MAX_SIZE)
    {
      g_set_error (error, NITRO_ERROR, NITRO_ERROR_UNSUPPORTED,
                   _ ("The file is larger than %d MiB"), MESSAGE_BANK_MAX_SIZE / (1024 * 1024));
      return NULL;
    }

  self = g_atomic_rc_box_new0 (MessageBank);
  self->bytes = g_bytes_ref (bytes);
  self->entries = g_array_new (FALSE, TRUE, sizeof (Entry));
  g_array_set_clear_func (self->entries, entry_clear);

  if (syntax == MESSAGE_BANK_JSON)
    valid = read_json (self, position, error);
  else
    valid = read_gmm (self, position, error);
  if (!valid)
    return NULL;

  if (self->entries->len == 0)
    {
      g_set_error_literal (error, NITRO_ERROR, NITRO_ERROR_MALFORMED,
                           _ ("The text bank has no messages"));
      return NULL;
    }

  return g_steal_pointer (&self);
}

GBytes *
message_bank_get_bytes (const MessageBank *self)
{
  return self->bytes;
}

guint
message_bank_get_size (const MessageBank *self)
{
  return self->entries->len;
}

const Message *
message_bank_get (const MessageBank *self, guint index)
{
  return index < self->entries->len ? &get_entry (self, index)->message : NULL;
}

struct _MessageChanges
{
  const MessageBank *bank;
  GArray *edits;
  /* NULL for a .gmm file. */
  JsonStyle *style;
  /* The line break and indent before an entry. */
  char *spacing;
  /* New ids are the first one's, with a number that no other has. */
  char *id_prefix;
  guint next_number;
  /* The index that the next message past the end would have. */
  guint end;
};

static gsize
count_trailing_digits (const char *id)
{
  gsize length = strlen (id);
  gsize start = length;

  while (start > 0 && g_ascii_isdigit (id[start - 1]))
    start--;

  return length - start;
}

MessageChanges *
message_changes_new (const MessageBank *bank)
{
  MessageChanges *self;
  const char *data;
  const Entry *first;
  gsize start;

  g_return_val_if_fail (bank != NULL, NULL);

  self = g_new0 (MessageChanges, 1);
  data = g_bytes_get_data (bank->bytes, NULL);
  first = get_entry (bank, 0);
  start = first->span.start;

  while (start > 0 && g_ascii_isspace (data[start - 1]))
    start--;

  self->bank = bank;
  self->edits = text_edits_new ();
  self->style = bank->json != NULL ? json_style_new (bank->json) : NULL;
  self->spacing = g_strndup (data + start, first->span.start - start);
  self->id_prefix = g_strndup (first->id, strlen (first->id) - count_trailing_digits (first->id));
  self->end = bank->entries->len;
  self->next_number = bank->entries->len;
  for (guint i = 0; i < bank->entries->len; i++)
    {
      const char *id = get_entry (bank, i)->id;
      guint64 number = g_ascii_strtoull (id + strlen (id) - count_trailing_digits (id), NULL, 10);

      if (number < G_MAXINT)
        self->next_number = MAX (self->next_number, number + 1);
    }

  return self;
}

void
message_changes_free (MessageChanges *self)
{
  g_array_unref (self->edits);
  g_clear_pointer (&self->style, json_style_free);
  g_free (self->spacing);
  g_free (self->id_prefix);
  g_free (self);
}

static char *
format_gmm_text (GVariant *value)
{
  GString *text = g_string_new (NULL);

  if (g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
    {
      g_string_append (text, g_variant_get_string (value, NULL));
    }
  else
    {
      g_autofree const char **lines = g_variant_get_strv (value, NULL);

      for (guint i = 0; lines[i] != NULL; i++)
        g_string_append (text, lines[i]);
    }

  /* g_markup_escape_text() would also escape quotes, which msgenc writes as they are. */
  g_string_replace (text, "&", "&amp;", 0);
  g_string_replace (text, "<", "&lt;", 0);
  g_string_replace (text, ">", "&gt;", 0);
  for (gsize i = 0; i < G_N_ELEMENTS (gmm_escapes); i++)
    g_string_replace (text, gmm_escapes[i][0], gmm_escapes[i][1], 0);

  return g_string_free_and_steal (text);
}

static char *
format_gmm_row (const MessageChanges *self, const char *id, guint index, GVariant *value)
{
  const char *newline = strrchr (self->spacing, '\n');
  g_autofree char *inner = g_strconcat (self->spacing, newline != NULL ? newline + 1 : "", NULL);
  g_autofree char *escaped_id = g_markup_escape_text (id, -1);
  g_autofree char *text = value != NULL ? format_gmm_text (value) : g_strdup ("");
  GString *row = g_string_new (NULL);

  g_string_append_printf (row, "<row id=\"%s\" index=\"%u\">", escaped_id, index);
  g_string_append_printf (row, "%s<attribute name=\"" GMM_CONTEXT "\">%s</attribute>", inner,
                          value != NULL ? "used" : "garbage");
  g_string_append_printf (row, "%s<language name=\"" GMM_LANGUAGE "\">%s</language>", inner, text);
  if (value == NULL)
    g_string_append_printf (row, "%s<language name=\"日本語\"></language>", inner);
  g_string_append_printf (row, "%s</row>", self->spacing);

  return g_string_free_and_steal (row);
}

static char *
format_entry (const MessageChanges *self, const char *id, guint index, GVariant *value)
{
  g_auto (GVariantBuilder) members = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);
  g_autoptr (GVariant) object = NULL;

  if (self->style == NULL)
    return format_gmm_row (self, id, index, value);

  g_variant_builder_add (&members, "{sv}", "id", g_variant_new_string (id));
  if (value != NULL)
    g_variant_builder_add (&members, "{sv}", JSON_LANGUAGE, value);
  else
    g_variant_builder_add (&members, "{sv}", "garbage", g_variant_new_int64 (0));
  object = g_variant_ref_sink (g_variant_builder_end (&members));

  return json_style_format (self->style, get_entry (self->bank, 0)->object, object);
}

static void
add_behind (MessageChanges *self, guint previous, guint index, GVariant *value)
{
  gsize offset = get_entry (self->bank, previous)->span.end;
  g_autofree char *id = g_strdup_printf ("%s%05u", self->id_prefix, self->next_number++);
  g_autofree char *entry = format_entry (self, id, index, value);

  text_edits_take (self->edits, (TextSpan){ offset, offset },
                   g_strconcat (self->style != NULL ? "," : "", self->spacing, entry, NULL));
}

void
message_changes_insert (MessageChanges *self, guint index, GVariant *value)
{
  guint size = message_bank_get_size (self->bank);

  g_return_if_fail (index > 0);

  while (self->end < index)
    add_behind (self, size - 1, self->end++, NULL);
  add_behind (self, MIN (index, size) - 1, index, value);
}

void
message_changes_set (MessageChanges *self, guint index, GVariant *value)
{
  const Entry *entry;

  g_return_if_fail (self != NULL);

  if (index >= message_bank_get_size (self->bank))
    {
      message_changes_insert (self, index, value);
      self->end = index + 1;
      return;
    }

  entry = get_entry (self->bank, index);
  if (value == NULL || entry->text_span.start == entry->text_span.end)
    text_edits_take (self->edits, entry->span, format_entry (self, entry->id, index, value));
  else if (self->style == NULL)
    text_edits_take (self->edits, entry->text_span, format_gmm_text (value));
  else
    text_edits_take (
      self->edits, entry->text_span,
      json_style_format (self->style, json_text_node_find (entry->object, JSON_LANGUAGE), value));
}

void
message_changes_remove (MessageChanges *self, guint index)
{
  g_return_if_fail (index > 0);

  if (index < message_bank_get_size (self->bank))
    text_edits_take (self->edits,
                     (TextSpan){ get_entry (self->bank, index - 1)->span.end,
                                 get_entry (self->bank, index)->span.end },
                     g_strdup (""));
}

GBytes *
message_changes_apply (const MessageChanges *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return text_edits_apply (self->edits, self->bank->bytes);
}
