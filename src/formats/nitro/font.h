/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>
#include "formats/image/pngfile.h"

G_BEGIN_DECLS

/* A game font: widths in JSON, and a sheet of glyphs in an indexed PNG. Code 1 is the first glyph.
 */

#define FONT_ERROR (font_error_quark ())

typedef enum
{
  FONT_ERROR_MALFORMED,
} FontError;

#define FONT_CELL_SIZE 16

typedef enum
{
  FONT_PIXEL_CLEAR,
  FONT_PIXEL_INK,
  FONT_PIXEL_SHADOW,
} FontPixel;

typedef struct
{
  guint n_glyphs;
  guint8 widths[];
} FontMetrics;

GQuark font_error_quark (void);

/* The result is a GAtomicRcBox. */
FontMetrics *font_metrics_new (JsonNode *root, GError **error);

gboolean font_metrics_has_glyph (const FontMetrics *self, guint code);

/* How far the glyph advances; 0 without one. */
guint font_metrics_get_width (const FontMetrics *self, guint code);

/* @x and @y are below FONT_CELL_SIZE. A glyph that @sheet lacks is clear. */
FontPixel font_get_pixel (const IndexedImage *sheet, guint code, guint x, guint y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FontMetrics, g_atomic_rc_box_release)

G_END_DECLS
