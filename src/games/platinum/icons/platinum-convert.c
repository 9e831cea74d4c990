/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-convert"

#include "config.h"

#include "games/platinum/icons/platinum-convert.h"

#include "formats/image/image-edit.h"

#include <glib/gi18n.h>
#include <libimagequant.h>
#include <string.h>

/* Index 0 is transparent. */
#define MAX_COLORS (PLATINUM_ICON_COLORS - 1)
#define N_GAME_COLORS (1 << 15)
#define DROPPED_BITS 3

/* A picture that would shrink to less is made of plain areas, and is no enlarged pixel art. */
#define MIN_PIXEL_ART_SIDE 8

/* What paint programs show for index 0: a magenta that art is unlikely to have. */
#define BACKDROP 0x7c1f

G_DEFINE_AUTOPTR_CLEANUP_FUNC (liq_attr, liq_attr_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (liq_image, liq_image_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (liq_result, liq_result_destroy)

/* The whole factor that brings @image within a sprite, or 0. */
static guint
find_factor (const Image *image)
{
  guint side = MAX (image->width, image->height);
  guint factor;

  if (side <= NCGR_SIDE)
    return 1;

  factor = image_find_enlargement (image);
  return side / factor <= NCGR_SIDE && side / factor >= MIN_PIXEL_ART_SIDE ? factor : 0;
}

/* Without transparency of its own, an image means index 0 as its background, as the game does, if
 * that lies in a corner or all the other indices are taken. */
static gboolean
zero_is_background (const IndexedImage *image, guint used)
{
  const guint8 *last_row = image->indices + (gsize) (image->height - 1) * image->width;

  for (guint i = 1; i < PLATINUM_ICON_COLORS; i++)
    if ((used & 1 << i) != 0 && !image_pixel_is_solid (image->colors[i]))
      return FALSE;

  return (used & 1) == 0 || !image_pixel_is_solid (image->colors[0]) ||
         used == (1 << PLATINUM_ICON_COLORS) - 1 || image->indices[0] == 0 ||
         image->indices[image->width - 1] == 0 || last_row[0] == 0 ||
         last_row[image->width - 1] == 0;
}

static gboolean
keep_indices (const IndexedImage *image, guint factor, PlatinumIcon *icon)
{
  PlatinumIcon kept = { 0 };
  guint used = 0;

  for (guint y = 0; y < image->height / factor; y++)
    for (guint x = 0; x < image->width / factor; x++)
      {
        guint8 index = image->indices[((gsize) y * image->width + x) * factor];

        if (index >= PLATINUM_ICON_COLORS)
          return FALSE;
        kept.sprite.indices[y * NCGR_SIDE + x] = index;
        used |= 1 << index;
      }

  if (!zero_is_background (image, used))
    return FALSE;

  for (guint i = 0; i < PLATINUM_ICON_COLORS; i++)
    kept.palette.colors[i] = nclr_color_from_rgb (image->colors[i]);
  *icon = kept;
  return TRUE;
}

/* Returns how many colors the game would see, and lists the first of them from index 1. */
static guint
list_colors (const Image *image, Nclr *palette)
{
  g_autofree guint8 *seen = g_malloc0 (N_GAME_COLORS);
  guint count = 0;

  *palette = (Nclr){ { BACKDROP } };
  for (gsize i = 0; i < (gsize) image->width * image->height; i++)
    {
      const guint8 *pixel = image->pixels + i * IMAGE_CHANNELS;
      NclrColor color = nclr_color_from_rgb (pixel);

      if (!image_pixel_is_solid (pixel) || seen[color])
        continue;

      seen[color] = TRUE;
      if (++count <= MAX_COLORS)
        palette->colors[count] = color;
    }

  return count;
}

/* Returns the number of colors, or 0 on failure. @image is no larger than a sprite. */
static guint
choose_colors (const Image *image, Nclr *palette)
{
  g_autoptr (liq_attr) settings = liq_attr_create ();
  g_autoptr (liq_image) row = NULL;
  g_autoptr (liq_result) result = NULL;
  liq_color solid[NCGR_N_PIXELS];
  const liq_palette *chosen;
  int n_solid = 0;

  for (guint i = 0; i < image->width * image->height; i++)
    {
      const guint8 *pixel = image->pixels + i * IMAGE_CHANNELS;

      if (image_pixel_is_solid (pixel))
        solid[n_solid++] = (liq_color){ pixel[0], pixel[1], pixel[2], G_MAXUINT8 };
    }

  liq_set_max_colors (settings, MAX_COLORS);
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

static guint8
find_nearest (const Nclr *palette, guint n_colors, NclrColor color)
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

static void
place_pixels (const Image *image, guint left, guint top, guint n_colors, PlatinumIcon *icon)
{
  icon->sprite = (Ncgr){ 0 };
  for (guint y = 0; y < image->height; y++)
    for (guint x = 0; x < image->width; x++)
      {
        const guint8 *pixel = image_get_pixel (image, x, y);

        if (image_pixel_is_solid (pixel))
          icon->sprite.indices[(top + y) * NCGR_SIDE + left + x] =
            find_nearest (&icon->palette, n_colors, nclr_color_from_rgb (pixel));
      }
}

static guint
fit_side (guint side, guint longest)
{
  return MAX (1, (side * PLATINUM_ART_SIDE + longest / 2) / longest);
}

static Image *
shrink (const Image *image, guint factor)
{
  guint longest = MAX (image->width, image->height);

  if (factor > 0)
    return image_shrink (image, image->width / factor, image->height / factor);

  return image_shrink (image, fit_side (image->width, longest), fit_side (image->height, longest));
}

/* Returns the sentence on the colors. Art of few colors keeps them even when it is fitted. */
static char *
convert_colors (const Image *image, guint factor, PlatinumIcon *icon, GError **error)
{
  g_autoptr (Image) small = shrink (image, factor);
  guint n_original = list_colors (image, &icon->palette);
  guint n_colors = n_original <= MAX_COLORS ? n_original : list_colors (small, &icon->palette);

  if (n_colors > MAX_COLORS)
    n_colors = choose_colors (small, &icon->palette);
  if (n_colors == 0 && n_original > 0)
    {
      g_set_error_literal (error, IMAGE_ERROR, IMAGE_ERROR_MALFORMED,
                           _ ("Nothing of the image is left at the size of an icon"));
      return NULL;
    }

  if (factor > 0)
    place_pixels (small, 0, 0, n_colors, icon);
  else
    place_pixels (small, (PLATINUM_ART_SIDE - small->width) / 2,
                  (PLATINUM_ART_SIDE - small->height) / 2, n_colors, icon);

  if (n_original > MAX_COLORS)
    return g_strdup_printf (
      ngettext ("Its %u color is reduced to %u.", "Its %u colors are reduced to %u.", n_original),
      n_original, n_colors);

  return g_strdup_printf (ngettext ("Its %u color is kept.", "Its %u colors are kept.", n_colors),
                          n_colors);
}

static char *
describe_size (const Image *image, guint factor)
{
  if (factor == 0)
    return g_strdup_printf (_ ("The image is fitted from %u×%u to 24×24 pixels."), image->width,
                            image->height);
  if (factor > 1)
    return g_strdup_printf (
      _ ("The image is enlarged pixel art, and goes back from %u×%u to %u×%u pixels."),
      image->width, image->height, image->width / factor, image->height / factor);

  return g_strdup_printf (_ ("The image keeps its size of %u×%u pixels."), image->width,
                          image->height);
}

static gboolean
convert_image (ItemIconImport *import, GBytes *bytes, PlatinumIcon *icon, GError **error)
{
  g_autoptr (Image) image = image_decode (bytes, error);
  g_autoptr (IndexedImage) indexed = NULL;
  g_autofree char *on_colors = NULL;
  g_autofree char *on_size = NULL;
  gboolean kept;
  guint factor;

  if (image == NULL)
    return FALSE;

  factor = find_factor (image);
  indexed = factor > 0 ? image_find_indices (image, bytes) : NULL;
  kept = indexed != NULL && keep_indices (indexed, factor, icon);

  /* An image whose index 0 is kept as its background has no need of another. */
  if (!(kept && memchr (indexed->indices, 0, (gsize) image->width * image->height) != NULL) &&
      item_icon_import_offer_corner (import, image))
    kept = FALSE;

  on_colors = kept ? g_strdup (_ ("Its indices and palette order are kept."))
                   : convert_colors (image, factor, icon, error);
  if (on_colors == NULL)
    return FALSE;

  on_size = describe_size (image, factor);
  import->summary = g_strjoin (" ", on_size, on_colors, NULL);
  return TRUE;
}

/* Beside @file, with the same name and one of @extensions. */
static GFile *
find_sibling (GFile *file, const char *const *extensions)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *name = g_file_get_basename (file);
  char *dot = strrchr (name, '.');

  if (dot != NULL)
    *dot = '\0';

  for (; *extensions != NULL; extensions++)
    {
      g_autofree char *other = g_strconcat (name, *extensions, NULL);
      g_autoptr (GFile) sibling = g_file_get_child (folder, other);

      if (g_file_query_exists (sibling, NULL))
        return g_steal_pointer (&sibling);
    }

  return NULL;
}

static gboolean
read_part (GFile *file, GBytes *bytes, PlatinumMemberKind kind, PlatinumIcon *icon, GError **error)
{
  TextPosition position;
  Jasc text;

  if (kind == PLATINUM_MEMBER_SPRITE || !jasc_recognize (bytes))
    return platinum_icon_decode_member (icon, kind, bytes, error) ||
           item_icon_blame_file (file, error);

  if (!jasc_decode (bytes, &text, &position, error))
    return item_icon_blame_file (file, error);

  platinum_palette_from_jasc (&icon->palette, &text);
  return TRUE;
}

static gboolean
convert_pair (ItemIconImport *import, GBytes *bytes, PlatinumIcon *icon, GError **error)
{
  static const char *const of_sprite[] = { ".NCGR", ".ncgr", NULL };
  static const char *const of_palette[] = { ".NCLR", ".nclr", ".pal", NULL };
  gboolean is_sprite = ncgr_recognize (bytes);
  g_autoptr (GFile) other = import->companion != NULL
                              ? g_object_ref (import->companion)
                              : find_sibling (import->file, is_sprite ? of_palette : of_sprite);
  g_autoptr (GBytes) other_bytes = NULL;

  if (other == NULL)
    {
      g_set_error_literal (
        error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
        is_sprite
          ? _ ("This sprite has no colors: it needs an NCLR file of the same name beside it")
          : _ ("This palette has no pixels: it needs an NCGR file of the same name beside it"));
      return item_icon_blame_file (import->file, error);
    }

  other_bytes = item_icon_read_file (other, error);
  if (other_bytes == NULL ||
      !read_part (import->file, bytes, is_sprite ? PLATINUM_MEMBER_SPRITE : PLATINUM_MEMBER_PALETTE,
                  icon, error) ||
      !read_part (other, other_bytes, is_sprite ? PLATINUM_MEMBER_PALETTE : PLATINUM_MEMBER_SPRITE,
                  icon, error))
    return FALSE;

  import->summary = g_strdup (_ ("The sprite and its palette are taken as they are."));
  return TRUE;
}

gboolean
platinum_convert (ItemIconImport *import, PlatinumIcon *icon, GError **error)
{
  g_autoptr (GBytes) bytes = item_icon_import_read (import, error);

  if (bytes == NULL)
    return FALSE;
  if (import->file != NULL &&
      (ncgr_recognize (bytes) || nclr_recognize (bytes) || jasc_recognize (bytes)))
    return convert_pair (import, bytes, icon, error);

  if (import->companion != NULL)
    {
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                           _ ("An icon is one image, or one NCGR file with one NCLR file"));
      return FALSE;
    }

  return convert_image (import, bytes, icon, error) || item_icon_blame_file (import->file, error);
}
