/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-convert"

#include "config.h"

#include "games/platinum/icons/platinum-convert.h"

#include "formats/image/gpl.h"
#include "formats/image/image-decode.h"
#include "formats/image/image-edit.h"
#include "games/platinum/icons/platinum-colors.h"

#include <glib/gi18n.h>

/* A picture that would shrink to less than this is taken to consist of plain areas, and not to be
 * enlarged pixel art. */
#define MIN_PIXEL_ART_SIDE 8

/* How far the middle of the game's own art lies from that of its square, at most, in half pixels.
 */
#define RETAIL_PLAY_X 2
#define RETAIL_PLAY_Y 5

/* Where the art of an image is, and where it goes in the sprite. */
typedef struct
{
  ImageRectangle source;
  ImageRectangle target;
  /* The whole number by which it shrinks, or 0 if it is fitted. */
  guint factor;
  gboolean stays;
} Placement;

/* The whole factor that brings @art, which is cut from @image, to the size of an icon, or 0. */
static guint
find_factor (const Image *image, const Image *art)
{
  guint side = MAX (art->width, art->height);
  guint canvas = MAX (image->width, image->height);
  guint factor;

  if (side <= PLATINUM_ART_SIDE || canvas <= NCGR_SIDE)
    return 1;

  factor = image_find_enlargement (image);
  if (side / factor <= NCGR_SIDE && canvas / factor >= MIN_PIXEL_ART_SIDE)
    return factor;
  if (side <= NCGR_SIDE)
    return 1;

  /* The margins may have been added after it was enlarged. */
  factor = image_find_enlargement (art);
  if (side / factor <= NCGR_SIDE && side / factor >= MIN_PIXEL_ART_SIDE)
    return factor;

  return 0;
}

/* Whether art at @place on a @canvas of that side is already where the game's own would be. */
static gboolean
is_placed_like_retail (ImageRectangle place, guint canvas)
{
  int off_x = (int) (2 * place.x + place.width) - PLATINUM_ART_SIDE;
  int off_y = (int) (2 * place.y + place.height) - PLATINUM_ART_SIDE;

  if (canvas != NCGR_SIDE && canvas != PLATINUM_ART_SIDE)
    return FALSE;
  if (place.x + place.width > PLATINUM_ART_SIDE || place.y + place.height > PLATINUM_ART_SIDE)
    return FALSE;

  return ABS (off_x) <= RETAIL_PLAY_X && ABS (off_y) <= RETAIL_PLAY_Y;
}

static guint
fit_side (guint side, guint longest)
{
  return MAX (1, (side * PLATINUM_ART_SIDE + longest / 2) / longest);
}

static Placement
find_placement (const Image *image, const Image *art, ImageRectangle bounds)
{
  Placement placement = { bounds, .factor = find_factor (image, art) };
  ImageRectangle *target = &placement.target;
  guint factor = placement.factor;

  if (factor > 0)
    {
      *target = (ImageRectangle){ bounds.x / factor, bounds.y / factor, bounds.width / factor,
                                  bounds.height / factor };
      placement.stays =
        image->width == image->height && is_placed_like_retail (*target, image->width / factor);
    }
  else
    {
      target->width = fit_side (bounds.width, MAX (bounds.width, bounds.height));
      target->height = fit_side (bounds.height, MAX (bounds.width, bounds.height));
    }

  /* Art of an odd size lies half a pixel to the left and down, as most of the game's does. */
  if (!placement.stays)
    {
      target->x = (PLATINUM_ART_SIDE - MIN (target->width, PLATINUM_ART_SIDE)) / 2;
      target->y = (PLATINUM_ART_SIDE + 1 - MIN (target->height, PLATINUM_ART_SIDE)) / 2;
    }

  return placement;
}

/* Whether index 0 is the background, as it is in the game. That is so for an image of up to 16
 * colors without transparency, if index 0 is in a corner or all the other indices are used. */
static gboolean
zero_is_background (const IndexedImage *image)
{
  const guint8 *last_row = image->indices + (gsize) (image->height - 1) * image->width;
  guint used = 0;

  for (gsize i = 0; i < (gsize) image->width * image->height; i++)
    {
      if (image->indices[i] >= PLATINUM_ICON_COLORS)
        return FALSE;
      used |= 1 << image->indices[i];
    }

  return used == (1 << PLATINUM_ICON_COLORS) - 1 || image->indices[0] == 0 ||
         image->indices[image->width - 1] == 0 || last_row[0] == 0 ||
         last_row[image->width - 1] == 0;
}

static void
clear_background (ItemIconImport *import, Image *image, const IndexedImage *indexed)
{
  if (indexed == NULL || !image_is_solid (image) || !zero_is_background (indexed))
    {
      item_icon_import_offer_corner (import, image);
      return;
    }

  for (gsize i = 0; i < (gsize) image->width * image->height; i++)
    if (indexed->indices[i] == 0)
      image->pixels[i * IMAGE_CHANNELS + 3] = 0;
}

static gboolean
keep_indices (const Image *image,
              const IndexedImage *indexed,
              const Placement *placement,
              PlatinumIcon *icon)
{
  const ImageRectangle *target = &placement->target;
  guint8 new_indices[PNGFILE_MAX_COLORS] = { 0 };

  if (indexed == NULL || placement->factor == 0 ||
      !platinum_colors_keep (indexed, image, &icon->palette, new_indices))
    return FALSE;

  for (guint y = 0; y < target->height; y++)
    for (guint x = 0; x < target->width; x++)
      {
        guint from_x = placement->source.x + x * placement->factor;
        guint from_y = placement->source.y + y * placement->factor;

        if (image_pixel_is_solid (image_get_pixel (image, from_x, from_y)))
          icon->sprite.indices[(target->y + y) * NCGR_SIDE + target->x + x] =
            new_indices[indexed->indices[(gsize) from_y * image->width + from_x]];
      }

  return TRUE;
}

/* Returns a sentence for the user about the colors. Art with few colors keeps them even when it is
 * scaled. */
static char *
convert_colors (const Image *art, ImageRectangle target, PlatinumIcon *icon, GError **error)
{
  g_autoptr (Image) small = image_shrink (art, target.width, target.height);
  guint n_original = platinum_colors_list (art, &icon->palette);
  guint n_colors = n_original;

  if (n_colors > PLATINUM_MAX_ART_COLORS)
    n_colors = platinum_colors_list (small, &icon->palette);
  if (n_colors > PLATINUM_MAX_ART_COLORS)
    n_colors = platinum_colors_choose (small, &icon->palette);
  if (n_original > 0 && (n_colors == 0 || image_find_bounds (small).width == 0))
    {
      g_set_error_literal (error, IMAGE_ERROR, IMAGE_ERROR_MALFORMED,
                           _ ("Nothing of the image is left at the size of an icon"));
      return NULL;
    }

  for (guint y = 0; y < small->height; y++)
    for (guint x = 0; x < small->width; x++)
      {
        const guint8 *pixel = image_get_pixel (small, x, y);

        if (image_pixel_is_solid (pixel))
          icon->sprite.indices[(target.y + y) * NCGR_SIDE + target.x + x] =
            platinum_colors_find_nearest (&icon->palette, n_colors, nclr_color_from_rgb (pixel));
      }

  if (n_original > PLATINUM_MAX_ART_COLORS)
    return g_strdup_printf (
      ngettext ("Its %u color is reduced to %u.", "Its %u colors are reduced to %u.", n_original),
      n_original, n_colors);

  return g_strdup_printf (ngettext ("Its %u color is kept.", "Its %u colors are kept.", n_colors),
                          n_colors);
}

static char *
describe_size (const Placement *placement)
{
  const ImageRectangle *source = &placement->source;
  const ImageRectangle *target = &placement->target;

  if (placement->factor == 0)
    return g_strdup_printf (_ ("The image is scaled from %u×%u to %u×%u pixels."), source->width,
                            source->height, target->width, target->height);
  if (placement->factor > 1)
    return g_strdup_printf (
      _ ("The image is enlarged pixel art, and is scaled back from %u×%u to %u×%u pixels."),
      source->width, source->height, target->width, target->height);

  return g_strdup_printf (_ ("The image keeps its size of %u×%u pixels."), source->width,
                          source->height);
}

static const char *
describe_place (const Placement *placement)
{
  if (placement->stays)
    return _ ("It is already positioned like the game’s icons.");
  if (MAX (placement->target.width, placement->target.height) > PLATINUM_ART_SIDE)
    return _ ("It is larger than the game’s icons, so it reaches further to the right or down.");

  return _ ("It is centered like the game’s icons.");
}

static gboolean
convert_image (ItemIconImport *import, GBytes *bytes, PlatinumIcon *icon, GError **error)
{
  g_autoptr (Image) image = image_decode (bytes, error);
  g_autoptr (IndexedImage) indexed = NULL;
  g_autoptr (Image) art = NULL;
  g_autofree char *on_colors = NULL;
  g_autofree char *on_size = NULL;
  ImageRectangle bounds;
  Placement placement;

  if (image == NULL)
    return FALSE;

  indexed = image_find_indices (image, bytes);
  clear_background (import, image, indexed);

  /* An image with nothing in it makes a blank icon. */
  bounds = image_find_bounds (image);
  if (bounds.width == 0)
    bounds = (ImageRectangle){ 0, 0, 1, 1 };

  art = image_crop (image, bounds.x, bounds.y, bounds.width, bounds.height);
  placement = find_placement (image, art, bounds);
  if (keep_indices (image, indexed, &placement, icon))
    on_colors = g_strdup (_ ("Its colors keep their order."));
  else
    on_colors = convert_colors (art, placement.target, icon, error);
  if (on_colors == NULL)
    return FALSE;

  on_size = describe_size (&placement);
  import->summary = g_strjoin (" ", on_size, on_colors, describe_place (&placement), NULL);
  return TRUE;
}

static void
move_art (ItemIconImport *import, PlatinumIcon *icon)
{
  g_autoptr (Image) image = platinum_icon_render (icon);
  ImageRectangle art = image_find_bounds (image);
  Ncgr moved = { 0 };

  import->art_side = PLATINUM_ART_SIDE;
  import->right = CLAMP (import->right, -(int) art.x, (int) (NCGR_SIDE - art.x - art.width));
  import->down = CLAMP (import->down, -(int) art.y, (int) (NCGR_SIDE - art.y - art.height));

  for (int y = art.y; y < (int) (art.y + art.height); y++)
    for (int x = art.x; x < (int) (art.x + art.width); x++)
      moved.indices[(y + import->down) * NCGR_SIDE + x + import->right] =
        icon->sprite.indices[y * NCGR_SIDE + x];

  icon->sprite = moved;
  if (import->right != 0 || import->down != 0)
    {
      g_autofree char *summary = import->summary;

      import->summary = g_strjoin (" ", summary, _ ("You have moved it from that position."), NULL);
    }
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
  if (kind == PLATINUM_MEMBER_PALETTE)
    return platinum_colors_decode (file, bytes, icon, error);
  if (!platinum_icon_decode_member (icon, kind, bytes, error))
    return item_icon_blame_file (file, error);

  return TRUE;
}

static gboolean
convert_pair (ItemIconImport *import, GBytes *bytes, PlatinumIcon *icon, GError **error)
{
  static const char *const of_sprite[] = { ".NCGR", ".ncgr", NULL };
  static const char *const of_palette[] = { ".NCLR", ".nclr", ".pal", ".gpl", NULL };
  gboolean is_sprite = ncgr_recognize (bytes);
  PlatinumMemberKind kind = is_sprite ? PLATINUM_MEMBER_SPRITE : PLATINUM_MEMBER_PALETTE;
  PlatinumMemberKind other_kind = is_sprite ? PLATINUM_MEMBER_PALETTE : PLATINUM_MEMBER_SPRITE;
  g_autoptr (GFile) other = NULL;
  g_autoptr (GBytes) other_bytes = NULL;

  if (import->companion != NULL)
    other = g_object_ref (import->companion);
  else
    other = find_sibling (import->file, is_sprite ? of_palette : of_sprite);

  if (other == NULL)
    {
      if (is_sprite)
        g_set_error_literal (
          error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
          _ ("This sprite has no colors: it needs an NCLR file of the same name beside it"));
      else
        g_set_error_literal (
          error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
          _ ("This palette has no pixels: it needs an NCGR file of the same name beside it"));
      return item_icon_blame_file (import->file, error);
    }

  other_bytes = item_icon_read_file (other, error);
  if (other_bytes == NULL)
    return FALSE;
  if (!read_part (import->file, bytes, kind, icon, error))
    return FALSE;
  if (!read_part (other, other_bytes, other_kind, icon, error))
    return FALSE;

  import->summary = g_strdup (_ ("The sprite and its palette are taken as they are."));
  return TRUE;
}

static gboolean
convert (ItemIconImport *import, GBytes *bytes, PlatinumIcon *icon, GError **error)
{
  gboolean is_palette = nclr_recognize (bytes) || jasc_recognize (bytes) || gpl_recognize (bytes);

  if (import->file != NULL && (is_palette || ncgr_recognize (bytes)))
    return convert_pair (import, bytes, icon, error);

  if (import->companion != NULL)
    {
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                           _ ("An icon is one image, or one NCGR file with one NCLR file"));
      return FALSE;
    }

  if (!convert_image (import, bytes, icon, error))
    return item_icon_blame_file (import->file, error);

  return TRUE;
}

gboolean
platinum_convert (ItemIconImport *import, PlatinumIcon *icon, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  g_return_val_if_fail (import != NULL && icon != NULL, FALSE);

  *icon = (PlatinumIcon){ 0 };
  bytes = item_icon_import_read (import, error);
  if (bytes == NULL || !convert (import, bytes, icon, error))
    return FALSE;

  move_art (import, icon);
  return TRUE;
}
