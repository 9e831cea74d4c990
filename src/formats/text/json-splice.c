/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/text/json-splice.h"

#include <string.h>

/* The formatting of a whole text. */
struct _JsonStyle
{
  const JsonText *text;
  const char *data;
  const char *newline;
  /* One level of indent, or NULL if the root is all on one line. */
  char *step;
  char *colon;
  gboolean ascii_only;
};

/* The text before, between and after the entries of one object or array. */
typedef struct
{
  char *opening;
  char *separator;
  char *closing;
} Layout;

static void
style_clear (JsonStyle *style)
{
  g_free (style->step);
  g_free (style->colon);
}

static void
layout_clear (Layout *layout)
{
  g_free (layout->opening);
  g_free (layout->separator);
  g_free (layout->closing);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (JsonStyle, style_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Layout, layout_clear)

/* Where an entry starts, which for a member is at its key. */
static gsize
entry_start (const JsonTextNode *node)
{
  return node->key != NULL ? node->key_span.start : node->span.start;
}

static char *
copy_between (const JsonStyle *style, gsize start, gsize end)
{
  return g_strndup (style->data + start, end - start);
}

/* The blanks at the end of @spacing if it breaks the line, else NULL. */
static const char *
indent_of (const char *spacing)
{
  const char *newline = strrchr (spacing, '\n');

  return newline != NULL ? newline + 1 : NULL;
}

/* Whether the text escapes accented letters, as Python's json module does. */
static gboolean
is_escaped_ascii (GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  gboolean has_escape = FALSE;

  for (gsize i = text_bom_length (bytes); i < size; i++)
    {
      if ((guchar) data[i] >= 0x80)
        return FALSE;
      if (data[i] == '\\' && data[++i] == 'u')
        has_escape = TRUE;
    }

  return has_escape;
}

static void
style_init (JsonStyle *style, const JsonText *text)
{
  GBytes *bytes = json_text_get_bytes (text);
  const JsonTextNode *root = json_text_get_root (text);
  const JsonTextNode *first = root->first;
  g_autofree char *opening = NULL;

  style->text = text;
  style->data = g_bytes_get_data (bytes, NULL);
  style->newline = text_newline (bytes);
  style->ascii_only = is_escaped_ascii (bytes);

  if (first != NULL)
    opening = copy_between (style, root->span.start + 1, entry_start (first));
  style->step = g_strdup (opening != NULL ? indent_of (opening) : "  ");

  if (first != NULL && first->key != NULL)
    style->colon = copy_between (style, first->key_span.end, first->span.start);
  else
    style->colon = g_strdup (": ");
}

static char *
inline_separator (const JsonStyle *style)
{
  return g_strdup (g_str_has_suffix (style->colon, " ") ? ", " : ",");
}

/* The layout of a container that has entries. */
static void
layout_init_from (Layout *layout, const JsonStyle *style, const JsonTextNode *container)
{
  const JsonTextNode *first = container->first;
  const JsonTextNode *last = first;

  while (last->next != NULL)
    last = last->next;

  layout->opening = copy_between (style, container->span.start + 1, entry_start (first));
  layout->closing = copy_between (style, last->span.end, container->span.end - 1);

  if (first->next != NULL)
    layout->separator = copy_between (style, first->span.end, entry_start (first->next));
  else if (indent_of (layout->opening) != NULL)
    layout->separator = g_strconcat (",", layout->opening, NULL);
  else
    layout->separator = inline_separator (style);
}

/* The layout of a new container that opens on a line with @indent. NULL keeps it on that line. */
static void
layout_init_new (Layout *layout, const JsonStyle *style, const char *indent)
{
  if (indent == NULL || style->step == NULL)
    {
      layout->opening = g_strdup ("");
      layout->separator = inline_separator (style);
      layout->closing = g_strdup ("");
      return;
    }

  layout->opening = g_strconcat (style->newline, indent, style->step, NULL);
  layout->separator = g_strconcat (",", layout->opening, NULL);
  layout->closing = g_strconcat (style->newline, indent, NULL);
}

static void
write_string (GString *out, const JsonStyle *style, const char *text)
{
  g_autoptr (GString) quoted = g_string_new (NULL);
  g_autofree gunichar2 *units = NULL;

  json_text_append_string (quoted, text);
  if (!style->ascii_only)
    {
      g_string_append (out, quoted->str);
      return;
    }

  units = g_utf8_to_utf16 (quoted->str, -1, NULL, NULL, NULL);
  for (const gunichar2 *unit = units; *unit != 0; unit++)
    {
      if (*unit < 0x80)
        g_string_append_c (out, (char) *unit);
      else
        g_string_append_printf (out, "\\u%04x", *unit);
    }
}

static void write_value (GString *out,
                         const JsonStyle *style,
                         const char *indent,
                         const JsonTextNode *old,
                         GVariant *value);

static void
write_member (GString *out,
              const JsonStyle *style,
              const char *indent,
              const JsonTextNode *old,
              const char *key,
              GVariant *value)
{
  write_string (out, style, key);
  g_string_append (out, style->colon);
  write_value (out, style, indent, old, value);
}

static void
write_entries (GString *out,
               const JsonStyle *style,
               const char *indent,
               const JsonTextNode *old,
               GVariant *value)
{
  g_auto (Layout) layout = { 0 };
  const JsonTextNode *old_element = old != NULL ? old->first : NULL;

  if (old_element != NULL)
    layout_init_from (&layout, style, old);
  else
    layout_init_new (&layout, style, indent);
  indent = indent_of (layout.opening);

  for (gsize i = 0; i < g_variant_n_children (value); i++)
    {
      g_autoptr (GVariant) entry = NULL;
      const char *key = NULL;

      g_string_append (out, i == 0 ? layout.opening : layout.separator);
      if (g_variant_is_of_type (value, G_VARIANT_TYPE_VARDICT))
        {
          g_variant_get_child (value, i, "{&sv}", &key, &entry);
          write_member (out, style, indent, json_text_node_find (old, key), key, entry);
        }
      else
        {
          entry = g_variant_get_child_value (value, i);
          write_value (out, style, indent, old_element, entry);
          old_element = old_element != NULL ? old_element->next : NULL;
        }
    }
  g_string_append (out, layout.closing);
}

/* @old is the value that was here, or NULL. The new value copies its layout, and its spelling if it
 * is the same string. */
static void
write_value (GString *out,
             const JsonStyle *style,
             const char *indent,
             const JsonTextNode *old,
             GVariant *value)
{
  if (value == NULL || g_variant_is_of_type (value, G_VARIANT_TYPE_UNIT))
    {
      g_string_append (out, "null");
    }
  else if (g_variant_is_of_type (value, G_VARIANT_TYPE_BOOLEAN))
    {
      g_string_append (out, g_variant_get_boolean (value) ? "true" : "false");
    }
  else if (g_variant_is_of_type (value, G_VARIANT_TYPE_INT64))
    {
      g_string_append_printf (out, "%" G_GINT64_FORMAT, g_variant_get_int64 (value));
    }
  else if (g_variant_is_of_type (value, G_VARIANT_TYPE_STRING))
    {
      const char *text = g_variant_get_string (value, NULL);

      if (old != NULL && g_strcmp0 (old->string, text) == 0)
        g_string_append_len (out, style->data + old->span.start, old->span.end - old->span.start);
      else
        write_string (out, style, text);
    }
  else
    {
      gboolean is_object = g_variant_is_of_type (value, G_VARIANT_TYPE_VARDICT);

      g_string_append_c (out, is_object ? '{' : '[');
      if (g_variant_n_children (value) > 0)
        write_entries (out, style, indent, old, value);
      g_string_append_c (out, is_object ? '}' : ']');
    }
}

static GBytes *
splice (const JsonStyle *style, gsize start, gsize end, const GString *replacement)
{
  return text_splice (json_text_get_bytes (style->text), (TextSpan){ start, end },
                      replacement->str);
}

/* The indent of an entry that begins its line, else NULL. */
static char *
own_indent (const JsonStyle *style, const JsonTextNode *node)
{
  gsize start = entry_start (node);
  g_autofree char *indent = text_dup_indent (style->data, start);
  gsize length = strlen (indent);

  if (start > length && style->data[start - length - 1] != '\n')
    return NULL;
  return g_steal_pointer (&indent);
}

GVariant *
json_splice_null (void)
{
  return g_variant_new_tuple (NULL, 0);
}

GBytes *
json_splice_replace (const JsonText *text, const JsonTextNode *node, GVariant *value)
{
  g_autoptr (GVariant) owned = value != NULL ? g_variant_ref_sink (value) : NULL;
  g_autoptr (GString) out = g_string_new (NULL);
  g_auto (JsonStyle) style = { 0 };
  g_autofree char *indent = NULL;

  g_return_val_if_fail (text != NULL, NULL);
  g_return_val_if_fail (node != NULL, NULL);

  style_init (&style, text);
  indent = own_indent (&style, node);
  write_value (out, &style, indent, node, owned);

  return splice (&style, node->span.start, node->span.end, out);
}

GBytes *
json_splice_insert (const JsonText *text,
                    const JsonTextNode *object,
                    const JsonTextNode *after,
                    const char *key,
                    GVariant *value)
{
  g_autoptr (GVariant) owned = value != NULL ? g_variant_ref_sink (value) : NULL;
  g_autoptr (GString) out = g_string_new (NULL);
  g_auto (Layout) layout = { 0 };
  g_auto (JsonStyle) style = { 0 };
  g_autofree char *indent = NULL;

  g_return_val_if_fail (text != NULL, NULL);
  g_return_val_if_fail (object != NULL, NULL);

  style_init (&style, text);
  indent = own_indent (&style, object);
  if (object->first != NULL)
    layout_init_from (&layout, &style, object);
  else
    layout_init_new (&layout, &style, indent);

  write_member (out, &style, indent_of (layout.opening), NULL, key, owned);

  if (after != NULL)
    {
      g_string_prepend (out, layout.separator);
      return splice (&style, after->span.end, after->span.end, out);
    }
  if (object->first != NULL)
    {
      g_string_append (out, layout.separator);
      return splice (&style, entry_start (object->first), entry_start (object->first), out);
    }

  g_string_prepend (out, layout.opening);
  g_string_append (out, layout.closing);
  return splice (&style, object->span.start + 1, object->span.end - 1, out);
}

GBytes *
json_splice_remove (const JsonText *text, const JsonTextNode *parent, const JsonTextNode *child)
{
  const JsonTextNode *before = NULL;
  TextSpan span = { parent->span.start + 1, parent->span.end - 1 };

  for (const JsonTextNode *node = parent->first; node != child; node = node->next)
    before = node;

  if (before != NULL)
    span = (TextSpan){ before->span.end, child->span.end };
  else if (child->next != NULL)
    span = (TextSpan){ entry_start (child), entry_start (child->next) };

  return text_splice (json_text_get_bytes (text), span, "");
}

GBytes *
json_splice_rename (const JsonText *text, const JsonTextNode *member, const char *key)
{
  g_autoptr (GString) out = g_string_new (NULL);

  g_return_val_if_fail (text != NULL, NULL);
  g_return_val_if_fail (member != NULL, NULL);

  json_text_append_string (out, key);
  return text_splice (json_text_get_bytes (text), member->key_span, out->str);
}

GBytes *
json_splice_remove_repeats (const JsonText *text, const JsonTextNode *object, const char *key)
{
  g_autoptr (GArray) cuts = g_array_new (FALSE, FALSE, sizeof (TextEdit));

  g_return_val_if_fail (text != NULL, NULL);
  g_return_val_if_fail (object != NULL, NULL);

  for (const JsonTextNode *node = object->first; node != NULL && node->next != NULL;
       node = node->next)
    {
      TextEdit cut = { { node->span.end, node->next->span.end }, "" };

      if (node->next->repeated && g_str_equal (node->next->key, key))
        g_array_append_val (cuts, cut);
    }

  return text_splice_all (json_text_get_bytes (text), (const TextEdit *) cuts->data, cuts->len);
}

GBytes *
json_splice_drop_trailing_commas (GBytes *bytes)
{
  g_autoptr (GArray) cuts = g_array_new (FALSE, FALSE, sizeof (TextEdit));
  gsize size = 0;
  const char *data;
  gboolean quoted = FALSE;
  gsize last = 0;

  g_return_val_if_fail (bytes != NULL, NULL);

  data = g_bytes_get_data (bytes, &size);

  for (gsize i = 0; i < size; i++)
    {
      TextEdit cut = { { last, last + 1 }, "" };

      if (!quoted && (data[i] == '}' || data[i] == ']') && data[last] == ',')
        g_array_append_val (cuts, cut);
      if (!g_ascii_isspace (data[i]))
        last = i;

      if (data[i] == '"')
        quoted = !quoted;
      else if (data[i] == '\\')
        i++;
    }

  return text_splice_all (bytes, (const TextEdit *) cuts->data, cuts->len);
}

JsonStyle *
json_style_new (const JsonText *text)
{
  JsonStyle *self;

  g_return_val_if_fail (text != NULL, NULL);

  self = g_new (JsonStyle, 1);
  style_init (self, text);
  return self;
}

void
json_style_free (JsonStyle *self)
{
  style_clear (self);
  g_free (self);
}

char *
json_style_format (const JsonStyle *self, const JsonTextNode *model, GVariant *value)
{
  g_autofree char *indent = NULL;
  GString *out;

  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (model != NULL, NULL);

  indent = own_indent (self, model);
  out = g_string_new (NULL);
  write_value (out, self, indent, model, value);
  return g_string_free_and_steal (out);
}
