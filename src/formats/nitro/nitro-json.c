/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/nitro/nitro-json.h"

#include <glib/gi18n.h>
#include <string.h>

static void
parser_error_cb (JsonParser *parser, const GError *error, TextPosition *position)
{
  *position =
    (TextPosition){ json_parser_get_current_line (parser), json_parser_get_current_pos (parser) };
}

JsonNode *
nitro_json_parse (GBytes *bytes, TextPosition *position, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  gsize size;
  const char *data;
  gsize start;

  g_return_val_if_fail (bytes != NULL, NULL);

  size = g_bytes_get_size (bytes);
  data = size > 0 ? g_bytes_get_data (bytes, NULL) : "";
  start = text_bom_length (bytes);

  if (size > NITRO_JSON_MAX_SIZE)
    {
      g_set_error (error, NITRO_ERROR, NITRO_ERROR_UNSUPPORTED,
                   _ ("The JSON is larger than %d KiB"), NITRO_JSON_MAX_SIZE / 1024);
      return NULL;
    }

  json_parser_set_strict (parser, TRUE);
  g_signal_connect (parser, "error", G_CALLBACK (parser_error_cb), position);
  if (!json_parser_load_from_data (parser, data + start, (gssize) (size - start), NULL) ||
      json_parser_get_root (parser) == NULL)
    {
      g_set_error_literal (error, NITRO_ERROR, NITRO_ERROR_MALFORMED,
                           _ ("The file is not valid JSON"));
      return NULL;
    }

  return json_parser_steal_root (parser);
}

static JsonNode *
get_child (JsonNode *node, const char *step)
{
  guint64 index = g_ascii_strtoull (step, NULL, 10);
  gboolean is_index = g_ascii_isdigit (*step);

  if (!is_index && JSON_NODE_HOLDS_OBJECT (node))
    return json_object_get_member (json_node_get_object (node), step);

  if (is_index && JSON_NODE_HOLDS_ARRAY (node) &&
      index < json_array_get_length (json_node_get_array (node)))
    return json_array_get_element (json_node_get_array (node), index);

  return NULL;
}

static JsonNode *
find (JsonNode *root, const char *path)
{
  g_auto (GStrv) steps = g_strsplit (path, ".", -1);
  JsonNode *node = root;

  for (guint i = 0; steps[i] != NULL && node != NULL; i++)
    node = get_child (node, steps[i]);

  return node;
}

static gboolean
get_number (JsonNode *root, const char *path, gint64 *number, GError **error)
{
  JsonNode *node = find (root, path);
  GType type = node != NULL ? json_node_get_value_type (node) : G_TYPE_INT64;

  if (type != G_TYPE_INT64 && type != G_TYPE_BOOLEAN)
    {
      g_set_error (error, NITRO_ERROR, NITRO_ERROR_MALFORMED,
                   _ ("%s must be a whole number, true or false"), path);
      return FALSE;
    }

  *number = node != NULL ? json_node_get_int (node) : 0;
  return TRUE;
}

gboolean
nitro_json_require (JsonNode *root,
                    const NitroRequirement *requirements,
                    gsize n_requirements,
                    GError **error)
{
  for (gsize i = 0; i < n_requirements; i++)
    {
      gint64 number;

      if (!get_number (root, requirements[i].path, &number, error))
        return FALSE;

      if (number != requirements[i].value)
        {
          g_set_error (error, NITRO_ERROR, NITRO_ERROR_UNSUPPORTED,
                       _ ("Itemsmith supports only files in which %s is %lld"),
                       requirements[i].path, (long long) requirements[i].value);
          return FALSE;
        }
    }

  return TRUE;
}

static gboolean
append_fields (
  GByteArray *file, JsonNode *root, const NitroField *fields, gsize n_fields, GError **error)
{
  guint64 pending = 0;
  guint n_pending = 0;

  for (const NitroField *field = fields; field < fields + n_fields; field++)
    {
      gint64 limit = G_GINT64_CONSTANT (1) << field->bits;
      gint64 number = field->constant;

      if (field->path != NULL && !get_number (root, field->path, &number, error))
        return FALSE;

      if (number >= limit || number < -limit / 2)
        {
          g_set_error (error, NITRO_ERROR, NITRO_ERROR_MALFORMED, _ ("%s is out of range"),
                       field->path);
          return FALSE;
        }

      pending |= (guint64) (number & (limit - 1)) << n_pending;
      for (n_pending += field->bits; n_pending >= 8; n_pending -= 8, pending >>= 8)
        binary_append (file, 1, BINARY_LITTLE_ENDIAN, pending);
    }

  return TRUE;
}

static gboolean
append_labels (GByteArray *file, JsonNode *root, GError **error)
{
  static const NitroRequirement one_label = { "labelCount", 1 };
  JsonNode *node = find (root, "labels.0");
  const char *label;
  guint section;

  if (!nitro_json_require (root, &one_label, 1, error))
    return FALSE;

  if (node == NULL || json_node_get_value_type (node) != G_TYPE_STRING)
    {
      g_set_error_literal (error, NITRO_ERROR, NITRO_ERROR_MALFORMED,
                           _ ("labels must be a list of one string"));
      return FALSE;
    }

  label = json_node_get_string (node);
  section = nitro_begin_section (file, "LBAL");
  nitro_append_u32 (file, 0);
  g_byte_array_append (file, (const guint8 *) label, strlen (label) + 1);
  nitro_end_section (file, section);

  section = nitro_begin_section (file, "TXEU");
  nitro_append_u32 (file, 0);
  nitro_end_section (file, section);

  return TRUE;
}

gboolean
nitro_json_append (GByteArray *file,
                   const char magic[4],
                   JsonNode *root,
                   const NitroField *fields,
                   gsize n_fields,
                   GError **error)
{
  guint section;
  gint64 labelled;

  g_return_val_if_fail (file != NULL, FALSE);

  section = nitro_begin_section (file, magic);

  if (!append_fields (file, root, fields, n_fields, error))
    return FALSE;
  nitro_end_section (file, section);

  if (!get_number (root, "labelEnabled", &labelled, error))
    return FALSE;

  return !labelled || append_labels (file, root, error);
}
