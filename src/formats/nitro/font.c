/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/nitro/font.h"

#include <glib/gi18n.h>

#define CELLS_PER_ROW 16

G_DEFINE_QUARK (FontError, font_error)

static gboolean
is_width (JsonNode *node)
{
  return json_node_get_value_type (node) == G_TYPE_INT64 && json_node_get_int (node) >= 0 &&
         json_node_get_int (node) <= G_MAXUINT8;
}

static FontMetrics *
read_widths (JsonArray *widths)
{
  guint n_glyphs = json_array_get_length (widths);
  g_autoptr (FontMetrics) self = g_atomic_rc_box_alloc (sizeof (FontMetrics) + n_glyphs);

  self->n_glyphs = n_glyphs;
  for (guint i = 0; i < n_glyphs; i++)
    {
      JsonNode *width = json_array_get_element (widths, i);

      if (!is_width (width))
        return NULL;
      self->widths[i] = json_node_get_int (width);
    }

  return g_steal_pointer (&self);
}

FontMetrics *
font_metrics_new (JsonNode *root, GError **error)
{
  JsonNode *widths = NULL;
  FontMetrics *self = NULL;

  if (JSON_NODE_HOLDS_OBJECT (root))
    widths = json_object_get_member (json_node_get_object (root), "glyphWidths");
  if (widths != NULL && JSON_NODE_HOLDS_ARRAY (widths))
    self = read_widths (json_node_get_array (widths));
  if (self == NULL)
    g_set_error_literal (error, FONT_ERROR, FONT_ERROR_MALFORMED,
                         _ ("glyphWidths must be a list of numbers from 0 to 255"));

  return self;
}

gboolean
font_metrics_has_glyph (const FontMetrics *self, guint code)
{
  return code >= 1 && code <= self->n_glyphs;
}

guint
font_metrics_get_width (const FontMetrics *self, guint code)
{
  return font_metrics_has_glyph (self, code) ? self->widths[code - 1] : 0;
}

FontPixel
font_get_pixel (const IndexedImage *sheet, guint code, guint x, guint y)
{
  guint8 index;

  if (code == 0)
    return FONT_PIXEL_CLEAR;

  x += (code - 1) % CELLS_PER_ROW * FONT_CELL_SIZE;
  y += (code - 1) / CELLS_PER_ROW * FONT_CELL_SIZE;
  if (x >= sheet->width || y >= sheet->height)
    return FONT_PIXEL_CLEAR;

  index = sheet->indices[(gsize) y * sheet->width + x];
  if (index == FONT_PIXEL_INK || index == FONT_PIXEL_SHADOW)
    return index;

  return FONT_PIXEL_CLEAR;
}
