/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-text-draw"

#include "config.h"

#include "games/platinum/text/platinum-text-draw.h"

#include "formats/binary.h"

/* In pixels. The name is drawn on a colored band at the top, and the description below that. Text
 * that is too wide runs into the right margin. */
#define MARGIN 20
#define PADDING 4
#define WIDTH (MARGIN + PLATINUM_TEXT_WIDTH + MARGIN)
#define LINE_HEIGHT FONT_CELL_SIZE
#define BAND_HEIGHT (LINE_HEIGHT + PADDING)
#define TEXT_TOP (BAND_HEIGHT + PADDING)
#define MAX_LINES (2 * PLATINUM_TEXT_LINES)
#define HATCH_PERIOD 4

/* The block that stands for a character which the game cannot draw. */
#define MARK_TOP 3
#define MARK_HEIGHT 10

/* Colors as 0xRRGGBBAA. They do not follow the dark style, since the game's screen does not. */
#define PAPER 0xfcfaf2ff
#define GUIDE 0xc4bfaeff
#define BAND 0x40587cff
#define FAULT 0xc01c28ff
#define FAULT_PAPER 0xfde3e3ff
#define FAULT_HATCH 0xf4aeb2ff

typedef struct
{
  guint32 ink;
  guint32 shadow;
} Pen;

static const Pen name_pen = { 0xffffffff, 0x202c44ff };
static const Pen text_pen = { 0x383840ff, 0xd0ccc4ff };
static const Pen fault_pen = { FAULT, FAULT_PAPER };

typedef struct
{
  const PlatinumText *text;
  const PlatinumSheet *sheet;
  Image *image;
} Canvas;

static void
put_pixel (Image *image, guint x, guint y, guint32 color)
{
  if (x < image->width && y < image->height)
    binary_put (image_get_pixel (image, x, y), IMAGE_CHANNELS, BINARY_BIG_ENDIAN, color);
}

/* Whatever overflows the game's text box is hatched, and a dotted line marks the box's right edge.
 */
static guint32
choose_background (const PlatinumLayout *description, guint x, guint y)
{
  guint line = (y - TEXT_TOP) / LINE_HEIGHT;
  gboolean in_text = y >= TEXT_TOP && line < description->widths->len;
  gboolean too_wide =
    in_text && g_array_index (description->widths, guint, line) > PLATINUM_TEXT_WIDTH;

  if (y < BAND_HEIGHT)
    return BAND;
  if ((in_text && line >= PLATINUM_TEXT_LINES) || (too_wide && x >= MARGIN + PLATINUM_TEXT_WIDTH))
    return (x + y) % HATCH_PERIOD == 0 ? FAULT_HATCH : FAULT_PAPER;
  if (x == MARGIN + PLATINUM_TEXT_WIDTH && y % 2 == 1)
    return GUIDE;

  return PAPER;
}

/* Draws a red block with a cross, in place of a character that the game cannot draw. */
static void
draw_mark (Image *image, guint left, guint top, guint width)
{
  for (guint y = 0; y < MARK_HEIGHT; y++)
    for (guint x = 0; x + 1 < width; x++)
      {
        gboolean crossed = x > 0 && x + 2 < width && (y == x + 2 || y == MARK_HEIGHT - 4 - x);

        put_pixel (image, left + x, top + MARK_TOP + y, crossed ? PAPER : FAULT);
      }
}

static void
draw_glyph (const Canvas *canvas, const PlatinumGlyph *glyph, guint top, const Pen *pen)
{
  guint left = MARGIN + glyph->x;

  if (glyph->unknown || !platinum_text_has_glyph (canvas->text, glyph))
    {
      draw_mark (canvas->image, left, top, glyph->width);
      return;
    }

  for (guint y = 0; y < FONT_CELL_SIZE; y++)
    for (guint x = 0; x < MIN (glyph->width, FONT_CELL_SIZE); x++)
      {
        FontPixel pixel = font_get_pixel (canvas->sheet->image, glyph->code, x, y);

        if (pixel != FONT_PIXEL_CLEAR)
          put_pixel (canvas->image, left + x, top + y,
                     pixel == FONT_PIXEL_INK ? pen->ink : pen->shadow);
      }
}

static void
draw_name (const Canvas *canvas, const PlatinumLayout *name)
{
  for (guint i = 0; i < name->glyphs->len; i++)
    {
      const PlatinumGlyph *glyph = &g_array_index (name->glyphs, PlatinumGlyph, i);

      if (glyph->line == 0)
        draw_glyph (canvas, glyph, PADDING / 2, i < PLATINUM_NAME_LENGTH ? &name_pen : &fault_pen);
    }
}

static void
draw_description (const Canvas *canvas, const PlatinumLayout *description)
{
  for (guint i = 0; i < description->glyphs->len; i++)
    {
      const PlatinumGlyph *glyph = &g_array_index (description->glyphs, PlatinumGlyph, i);
      gboolean fits =
        glyph->line < PLATINUM_TEXT_LINES && glyph->x + glyph->width <= PLATINUM_TEXT_WIDTH;

      if (glyph->line < MAX_LINES && glyph->x < WIDTH)
        draw_glyph (canvas, glyph, TEXT_TOP + glyph->line * LINE_HEIGHT,
                    fits ? &text_pen : &fault_pen);
    }
}

Image *
platinum_text_draw (const PlatinumText *text,
                    const PlatinumSheet *sheet,
                    const PlatinumLayout *name,
                    const PlatinumLayout *description)
{
  guint n_lines = CLAMP (description->widths->len, PLATINUM_TEXT_LINES, MAX_LINES);
  Canvas canvas = { text, sheet, image_new (WIDTH, TEXT_TOP + n_lines * LINE_HEIGHT + PADDING) };

  for (guint y = 0; y < canvas.image->height; y++)
    for (guint x = 0; x < WIDTH; x++)
      put_pixel (canvas.image, x, y, choose_background (description, x, y));

  draw_name (&canvas, name);
  draw_description (&canvas, description);

  return canvas.image;
}
