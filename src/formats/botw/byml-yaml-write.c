/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/botw/byml-yaml.h"

#include <math.h>
#include <string.h>
#include <yaml.h>
#include "formats/text/json-text.h"

#define LINE_WIDTH 120

/* A container of at most this many scalars goes on one line. */
#define MAX_FLOW_ITEMS 10

static int
append_output (void *out, unsigned char *buffer, size_t size)
{
  g_byte_array_append (out, buffer, size);

  return TRUE;
}

/* The events are in order, the text is UTF-8 and the output is memory, so nothing can fail. */
static void
emit (yaml_emitter_t *emitter, yaml_event_t *event)
{
  if (!yaml_emitter_emit (emitter, event))
    g_error ("libyaml: %s", emitter->problem);
}

static void
emit_scalar (yaml_emitter_t *emitter, const char *tag, const char *text, yaml_scalar_style_t style)
{
  yaml_event_t event;

  yaml_scalar_event_initialize (&event, NULL, (const yaml_char_t *) tag, (const yaml_char_t *) text,
                                -1, tag == NULL, tag == NULL, style);
  emit (emitter, &event);
}

/* Whether this reader, or one that follows YAML 1.1 or 1.2, might read @text as something other
 * than a string. */
static gboolean
needs_quotes (const char *text)
{
  static const char *const words[] = { "",      "~",   "=",  "<<", "null", "true",
                                       "false", "yes", "no", "on", "off" };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_ascii_strcasecmp (text, words[i]) == 0)
      return TRUE;

  /* Dates, times, and numbers with underscores or in other bases. */
  if (g_ascii_isdigit (text[strspn (text, "+-.")]) &&
      text[strspn (text, "0123456789+-._: beotETZ")] == '\0')
    return TRUE;

  return byml_yaml_resolve (text) != BYML_STRING;
}

static void
emit_string (yaml_emitter_t *emitter, const char *text)
{
  emit_scalar (emitter, NULL, text,
               needs_quotes (text) ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE);
}

/* @format has enough digits for the value to be read back exactly. */
static char *
format_real (const char *format, double value)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  int mantissa;

  if (isnan (value))
    return g_strdup (".nan");
  if (isinf (value))
    return g_strdup (value < 0 ? "-.inf" : ".inf");

  g_ascii_formatd (buffer, sizeof buffer, format, value);
  if (strchr (buffer, '.') != NULL)
    return g_strdup (buffer);

  mantissa = (int) strcspn (buffer, "e");

  return g_strdup_printf ("%.*s.0%s", mantissa, buffer, buffer + mantissa);
}

/* The text and tag of any scalar but a string. */
static char *
format_scalar (const BymlNode *node, const char **tag)
{
  switch (node->type)
    {
    case BYML_BLOB:
    case BYML_ALIGNED_BLOB:
      *tag = node->type == BYML_BLOB ? BYML_TAG_BLOB : BYML_TAG_ALIGNED_BLOB;
      return g_base64_encode (node->data, node->length);
    case BYML_BOOLEAN:
      return g_strdup (node->u32 != 0 ? "true" : "false");
    case BYML_INT:
      return g_strdup_printf ("%d", node->s32);
    case BYML_FLOAT:
      return format_real ("%.9g", node->f32);
    case BYML_UINT:
      *tag = BYML_TAG_UINT;
      return g_strdup_printf ("0x%08x", node->u32);
    case BYML_INT64:
      *tag = BYML_TAG_INT64;
      return g_strdup_printf ("%" G_GINT64_FORMAT, node->s64);
    case BYML_UINT64:
      *tag = BYML_TAG_UINT64;
      return g_strdup_printf ("%" G_GUINT64_FORMAT, node->u64);
    case BYML_DOUBLE:
      *tag = BYML_TAG_DOUBLE;
      return format_real ("%.17g", node->f64);
    default:
      return g_strdup ("null");
    }
}

static gboolean
fits_on_a_line (const BymlNode *node)
{
  if (node->length > MAX_FLOW_ITEMS)
    return FALSE;

  for (guint i = 0; i < node->length; i++)
    if (byml_is_container (&node->children[i]))
      return FALSE;

  return TRUE;
}

static void emit_node (yaml_emitter_t *emitter, const BymlNode *node);

static void
emit_array (yaml_emitter_t *emitter, const BymlNode *node)
{
  yaml_sequence_style_t style =
    fits_on_a_line (node) ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE;
  yaml_event_t event;

  yaml_sequence_start_event_initialize (&event, NULL, NULL, TRUE, style);
  emit (emitter, &event);

  for (guint i = 0; i < node->length; i++)
    emit_node (emitter, &node->children[i]);

  yaml_sequence_end_event_initialize (&event);
  emit (emitter, &event);
}

static void
emit_dictionary (yaml_emitter_t *emitter, const BymlNode *node)
{
  yaml_mapping_style_t style =
    fits_on_a_line (node) ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE;
  yaml_event_t event;

  yaml_mapping_start_event_initialize (&event, NULL, NULL, TRUE, style);
  emit (emitter, &event);

  for (guint i = 0; i < node->length; i++)
    {
      emit_string (emitter, node->children[i].key);
      emit_node (emitter, &node->children[i]);
    }

  yaml_mapping_end_event_initialize (&event);
  emit (emitter, &event);
}

static void
emit_node (yaml_emitter_t *emitter, const BymlNode *node)
{
  if (node->type == BYML_ARRAY)
    emit_array (emitter, node);
  else if (node->type == BYML_DICTIONARY)
    emit_dictionary (emitter, node);
  else if (node->type == BYML_STRING)
    emit_string (emitter, node->string);
  else
    {
      const char *tag = NULL;
      g_autofree char *text = format_scalar (node, &tag);

      emit_scalar (emitter, tag, text, YAML_ANY_SCALAR_STYLE);
    }
}

GBytes *
byml_to_yaml (const Byml *self)
{
  GByteArray *out;
  yaml_emitter_t emitter;
  yaml_event_t event;

  g_return_val_if_fail (self != NULL, NULL);

  out = g_byte_array_new ();
  yaml_emitter_initialize (&emitter);
  yaml_emitter_set_output (&emitter, append_output, out);
  yaml_emitter_set_unicode (&emitter, TRUE);
  yaml_emitter_set_width (&emitter, LINE_WIDTH);

  yaml_stream_start_event_initialize (&event, YAML_UTF8_ENCODING);
  emit (&emitter, &event);
  yaml_document_start_event_initialize (&event, NULL, NULL, NULL, TRUE);
  emit (&emitter, &event);
  emit_node (&emitter, &self->root);
  yaml_document_end_event_initialize (&event, TRUE);
  emit (&emitter, &event);
  yaml_stream_end_event_initialize (&event);
  emit (&emitter, &event);
  yaml_emitter_delete (&emitter);

  return g_byte_array_free_to_bytes (out);
}

static GString *
append_line (GString *out, const BymlNode *node)
{
  gboolean is_dictionary = node->type == BYML_DICTIONARY;

  if (node->type == BYML_STRING)
    json_text_append_string (out, node->string);
  else if (!byml_is_container (node))
    {
      const char *tag = NULL;
      g_autofree char *text = format_scalar (node, &tag);

      if (tag != NULL && *tag == '!')
        g_string_append_printf (out, "%s ", tag);
      else if (tag != NULL)
        g_string_append_printf (out, "!!%s ", strrchr (tag, ':') + 1);
      g_string_append (out, text);
    }
  else
    {
      g_string_append_c (out, is_dictionary ? '{' : '[');
      for (guint i = 0; i < node->length; i++)
        {
          if (i > 0)
            g_string_append (out, ", ");
          if (is_dictionary)
            {
              json_text_append_string (out, node->children[i].key);
              g_string_append (out, ": ");
            }
          append_line (out, &node->children[i]);
        }
      g_string_append_c (out, is_dictionary ? '}' : ']');
    }

  return out;
}

char *
byml_node_describe (const BymlNode *node)
{
  g_return_val_if_fail (node != NULL, NULL);

  return g_string_free_and_steal (append_line (g_string_new (NULL), node));
}
