/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-colors"

#include "config.h"

#include "games/platinum/icons/platinum-colors.h"

#include "formats/image/gpl.h"
#include "formats/image/image-edit.h"
#include "model/core/item-icon.h"

#include <glib/gi18n.h>
#include <libimagequant.h>

#define N_GAME_COLORS (1 << 15)
#define DROPPED_BITS 3

/* What paint programs show for index 0: a magenta that art is unlikely to have. */
#define BACKDROP 0x7c1f

G_DEFINE_AUTOPTR_CLEANUP_FUNC (liq_attr, liq_attr_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (liq_image, liq_image_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (liq_result, liq_result_destroy)

gboolean
platinum_colors_keep (const IndexedImage *indexed,
                      const Image *image,
                      Nclr *palette,
                      guint8 new_indices[PNGFILE_MAX_COLORS])
{
  gboolean in_art[PNGFILE_MAX_COLORS] = { FALSE };
  guint background = PNGFILE_MAX_COLORS;
  guint n_needed = 0;
  guint last = 0;
  guint count = 0;

  g_return_val_if_fail (image != NULL, FALSE);

  for (gsize i = 0; i < (gsize) image->width * image->height; i++)
    if (image_pixel_is_solid (image->pixels + i * IMAGE_CHANNELS))
      in_art[indexed->indices[i]] = TRUE;
    else
      background = MIN (background, indexed->indices[i]);

  if (background == PNGFILE_MAX_COLORS && !in_art[0])
    background = 0;

  for (guint i = 0; i < PNGFILE_MAX_COLORS; i++)
    if (in_art[i])
      {
        n_needed++;
        last = i;
      }

  if (n_needed > PLATINUM_MAX_ART_COLORS)
    return FALSE;

  *palette = (Nclr){ { BACKDROP } };
  if (background < PNGFILE_MAX_COLORS)
    palette->colors[0] = nclr_color_from_rgb (indexed->colors[background]);

  for (guint i = 0; i < PNGFILE_MAX_COLORS && count < PLATINUM_MAX_ART_COLORS; i++)
    {
      /* Unused colors keep their places too, if there is room for all up to the last used one. */
      gboolean all_fit = last + (background > last) <= PLATINUM_MAX_ART_COLORS;

      if (i == background || (!in_art[i] && !all_fit))
        continue;

      new_indices[i] = ++count;
      palette->colors[count] = nclr_color_from_rgb (indexed->colors[i]);
    }

  return TRUE;
}

guint
platinum_colors_list (const Image *image, Nclr *palette)
{
  g_autofree guint8 *seen = g_malloc0 (N_GAME_COLORS);
  guint count = 0;

  g_return_val_if_fail (image != NULL, 0);
  g_return_val_if_fail (palette != NULL, 0);

  *palette = (Nclr){ { BACKDROP } };
  for (gsize i = 0; i < (gsize) image->width * image->height; i++)
    {
      const guint8 *pixel = image->pixels + i * IMAGE_CHANNELS;
      NclrColor color = nclr_color_from_rgb (pixel);

      if (!image_pixel_is_solid (pixel) || seen[color])
        continue;

      seen[color] = TRUE;
      if (++count <= PLATINUM_MAX_ART_COLORS)
        palette->colors[count] = color;
    }

  return count;
}

guint
platinum_colors_choose (const Image *image, Nclr *palette)
{
  g_autoptr (liq_attr) settings = liq_attr_create ();
  g_autoptr (liq_image) row = NULL;
  g_autoptr (liq_result) result = NULL;
  liq_color solid[NCGR_N_PIXELS];
  const liq_palette *chosen;
  int n_solid = 0;

  g_return_val_if_fail (image != NULL, 0);

  for (guint i = 0; i < image->width * image->height; i++)
    {
      const guint8 *pixel = image->pixels + i * IMAGE_CHANNELS;

      if (image_pixel_is_solid (pixel))
        solid[n_solid++] = (liq_color){ pixel[0], pixel[1], pixel[2], G_MAXUINT8 };
    }

  liq_set_max_colors (settings, PLATINUM_MAX_ART_COLORS);
  liq_set_speed (settings, 1);
  liq_set_min_posterization (settings, DROPPED_BITS);
  row = liq_image_create_rgba (settings, solid, n_solid, 1, 0);
  if (row == NULL || liq_image_quantize (row, settings, &result) != LIQ_OK)
    return 0;

  chosen = liq_get_palette (result);
  *palette = (Nclr){ { BACKDROP } };
  for (guint i = 0; i < chosen->count; i++)
    palette->colors[i + 1] = nclr_color_from_rgb (
      (guint8[]){ chosen->entries[i].r, chosen->entries[i].g, chosen->entries[i].b });

  return chosen->count;
}

guint8
platinum_colors_find_nearest (const Nclr *palette, guint n_colors, NclrColor color)
{
  /* The eye tells greens apart best, and blues worst. */
  static const int weights[] = { 3, 4, 2 };
  int least = G_MAXINT;
  guint8 nearest = 1;

  for (guint i = 1; i <= n_colors; i++)
    {
      int distance = 0;

      for (guint channel = 0; channel < 3; channel++)
        {
          int step = (int) nclr_color_get_level (color, channel) -
                     (int) nclr_color_get_level (palette->colors[i], channel);

          distance += weights[channel] * step * step;
        }
      if (distance < least)
        {
          least = distance;
          nearest = i;
        }
    }

  return nearest;
}

gboolean
platinum_colors_decode (GFile *file, GBytes *bytes, PlatinumIcon *icon, GError **error)
{
  TextPosition position;
  gboolean decoded;
  Jasc text;

  if (nclr_recognize (bytes))
    {
      if (!platinum_icon_decode_member (icon, PLATINUM_MEMBER_PALETTE, bytes, error))
        return item_icon_blame_file (file, error);
      return TRUE;
    }

  if (!gpl_recognize (bytes) && !jasc_recognize (bytes))
    {
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                           _ ("This is not a JASC, GIMP or NCLR palette"));
      return item_icon_blame_file (file, error);
    }

  if (gpl_recognize (bytes))
    decoded = gpl_decode (bytes, &text, &position, error);
  else
    decoded = jasc_decode (bytes, &text, &position, error);

  if (!decoded)
    {
      g_prefix_error (error, _ ("line %u: "), position.line);
      return item_icon_blame_file (file, error);
    }

  for (guint i = 0; i < text.n_colors; i++)
    icon->palette.colors[i] = nclr_color_from_rgb (text.colors[i]);

  return TRUE;
}
