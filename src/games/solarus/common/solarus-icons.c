/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The icons of all items are in one sprite. It has an animation for each item, under the item's id,
 * with a direction for each variant. A direction is a grid of frames in the animation's image, its
 * sheet, and the first frame is the icon. Variants count from 1. */

#define G_LOG_DOMAIN "solarus-icons"

#include "config.h"

#include "games/solarus/common/solarus-project-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/image/image-decode.h"
#include "formats/image/image-edit.h"
#include "formats/image/pngfile.h"
#include "games/solarus/common/solarus-names.h"
#include "model/core/item-io.h"

/* This in place of an image's path stands for the entities of the map's tileset. */
#define TILESET_IMAGE "tileset"

/* The size of most icons, in pixels. Enlarged pixel art is not reduced below it. */
#define USUAL_SIDE 16
/* A picture up to this size is never scaled. */
#define MAX_UNSCALED_SIDE 32
/* A picture that is larger than this, even without its enlargement, is fitted to FITTED_SIDE. */
#define MAX_PIXEL_ART_SIDE 64
#define FITTED_SIDE 24
/* A treasure stands on a point this far above the middle of its lower edge. */
#define ORIGIN_RISE 3

/* item_files_parse() caches a decoded image in this box, since many items share one sheet. */
typedef struct
{
  Image *image;
} Sheet;

static gpointer
parse_sheet (const char *path, GBytes *bytes, GError **error)
{
  Sheet sheet = { image_decode (bytes, error) };

  if (sheet.image != NULL)
    return g_atomic_rc_box_dup (sizeof sheet, &sheet);

  g_prefix_error (error, "%s: ", path);
  return NULL;
}

static void
clear_sheet (gpointer data)
{
  image_unref (((Sheet *) data)->image);
}

static const ItemParser sheet_parser = { parse_sheet, clear_sheet };

static gboolean
follows_tileset (const SolarusAnimation *animation)
{
  return g_str_equal (animation->image, TILESET_IMAGE);
}

static Image *
read_sheet (SolarusProject *self, const SolarusAnimation *animation, GError **error)
{
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (self));
  g_autofree char *path = solarus_project_path (self, "sprites/%s", animation->image);
  g_auto (GStrv) tilesets = NULL;
  Sheet *sheet;
  Image *image;

  /* Such an icon differs from map to map, so the first tileset stands for all. */
  if (follows_tileset (animation))
    tilesets = solarus_project_list_files (self, "tilesets", ".entities.png", NULL);

  sheet = item_files_parse (files, tilesets != NULL && tilesets[0] != NULL ? tilesets[0] : path,
                            &sheet_parser, error);
  if (sheet == NULL)
    return NULL;

  image = image_ref (sheet->image);
  g_atomic_rc_box_release_full (sheet, clear_sheet);
  return image;
}

static SolarusDirection *
get_direction (const SolarusAnimation *animation, guint variant)
{
  return &g_array_index (animation->directions, SolarusDirection, variant - 1);
}

static gboolean
check_frame (const SolarusAnimation *animation, guint variant, const Image *sheet, GError **error)
{
  const SolarusDirection *frame = get_direction (animation, variant);

  if (frame->x >= 0 && frame->y >= 0 && frame->width > 0 && frame->height > 0 &&
      frame->x + frame->width <= sheet->width && frame->y + frame->height <= sheet->height)
    return TRUE;

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
               _ ("Variant %u of “%s” lies outside the image %s"), variant, animation->name,
               animation->image);
  return FALSE;
}

gboolean
solarus_icons_check (SolarusProject *self, const SolarusAnimation *animation, GError **error)
{
  g_autoptr (Image) sheet = NULL;

  if (follows_tileset (animation))
    return TRUE;

  sheet = read_sheet (self, animation, error);
  if (sheet == NULL)
    return FALSE;

  for (guint variant = 1; variant <= animation->directions->len; variant++)
    {
      if (!check_frame (animation, variant, sheet, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
check_sprite (SolarusProject *self, GError **error)
{
  const SolarusSprite *sprite = solarus_project_get_sprite (self);
  g_autofree char *path = solarus_project_path (self, SOLARUS_ITEMS_SPRITE);

  if (sprite == NULL)
    g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                         _ ("An item file on its own has no icons. Open the whole quest."));
  else if (sprite->fault != NULL)
    solarus_set_unread_error (error, path, sprite->fault_position, sprite->fault);

  return sprite != NULL && sprite->fault == NULL;
}

Image *
solarus_icons_render_item (ItemProject *project,
                           const ItemRecord *record,
                           guint variant,
                           GError **error)
{
  SolarusProject *self = SOLARUS_PROJECT (project);
  const SolarusAnimation *animation = solarus_project_get_animation (self, record->id);
  g_autoptr (Image) sheet = NULL;
  const SolarusDirection *frame;

  if (animation == NULL && !check_sprite (self, error))
    return NULL;

  if (animation == NULL || variant < 1 || variant > animation->directions->len)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("Variant %u of “%s” has no icon"),
                   variant, record->id);
      return NULL;
    }

  sheet = read_sheet (self, animation, error);
  if (sheet == NULL || !check_frame (animation, variant, sheet, error))
    return NULL;

  frame = get_direction (animation, variant);
  return image_crop (sheet, frame->x, frame->y, frame->width, frame->height);
}

/* The size of the rectangle that holds all the frames of a direction. A side that is too long for
 * an image is cut to one pixel over the limit, which image_check_size() still refuses. */
static void
measure (const SolarusDirection *direction, gint64 *width, gint64 *height)
{
  gint64 n_frames = MAX (direction->n_frames, 1);
  gint64 n_columns = direction->n_columns > 0 ? MIN (direction->n_columns, n_frames) : n_frames;

  *width = CLAMP (direction->width * n_columns, 1, IMAGE_MAX_SIDE + 1);
  *height =
    CLAMP (direction->height * ((n_frames + n_columns - 1) / n_columns), 1, IMAGE_MAX_SIDE + 1);
}

/* Moves the directions one below the other, and returns an empty image that holds them. */
static Image *
lay_out (SolarusAnimation *animation, GError **error)
{
  gint64 sheet_width = 0;
  gint64 sheet_height = 0;

  for (guint variant = 1; variant <= animation->directions->len; variant++)
    {
      SolarusDirection *direction = get_direction (animation, variant);
      gint64 width, height;

      measure (direction, &width, &height);
      direction->x = 0;
      direction->y = sheet_height;
      sheet_width = MAX (sheet_width, width);
      sheet_height += height;
    }

  if (!image_check_size (sheet_width, MIN (sheet_height, G_MAXINT32), error))
    return NULL;

  return image_new (sheet_width, sheet_height);
}

/* Copies the frames of the direction @from to @x, @y in @target, as far as they lie in @source. */
static void
copy_frames (const Image *source, const SolarusDirection *from, Image *target, gint64 x, gint64 y)
{
  gint64 width, height;

  measure (from, &width, &height);
  width = MIN (width, source->width - from->x);
  height = MIN (height, source->height - from->y);

  if (from->x < 0 || from->y < 0 || width <= 0)
    return;

  for (guint row = 0; row < height; row++)
    memcpy (image_get_pixel (target, x, y + row), image_get_pixel (source, from->x, from->y + row),
            width * IMAGE_CHANNELS);
}

/* Copies each variant but the @replaced one from the sheet of @old into the new @sheet. */
static gboolean
copy_other_variants (SolarusProject *self,
                     const SolarusAnimation *old,
                     const SolarusAnimation *animation,
                     guint replaced,
                     Image *sheet,
                     GError **error)
{
  g_autoptr (Image) source = NULL;

  if (old == NULL || animation->directions->len == 1)
    return TRUE;

  if (follows_tileset (old))
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                   _ ("The other variants of “%s” are drawn from each map’s tileset"), old->name);
      return FALSE;
    }

  source = read_sheet (self, old, error);
  if (source == NULL)
    return FALSE;

  for (guint variant = 1; variant <= old->directions->len; variant++)
    {
      if (variant != replaced)
        copy_frames (source, get_direction (old, variant), sheet, 0,
                     get_direction (animation, variant)->y);
    }

  return TRUE;
}

/* How often @text occurs in the files under @folder whose names end in @suffix. */
static guint
count_in_files (SolarusProject *self, const char *folder, const char *suffix, const char *text)
{
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (self));
  g_auto (GStrv) paths = solarus_project_list_files (self, folder, suffix, NULL);
  guint count = 0;

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autoptr (GBytes) bytes = item_files_peek (files, paths[i], NULL);
      gsize size = 0;
      const char *data = bytes != NULL ? g_bytes_get_data (bytes, &size) : NULL;

      for (const char *at = data;
           size > 0 && (at = g_strstr_len (at, data + size - at, text)) != NULL; at++)
        count++;
    }

  return count;
}

/* Whether an import may overwrite the sheet of @old. It must be laid out as an earlier import
 * leaves it, so that it holds nothing else, and no other sprite or script may name it. */
static gboolean
owns_sheet (SolarusProject *self, const SolarusAnimation *old)
{
  g_autoptr (SolarusAnimation) packed = solarus_animation_copy (old, old->name, old->image);
  g_autoptr (Image) expected = lay_out (packed, NULL);
  g_autoptr (Image) sheet = read_sheet (self, old, NULL);

  return expected != NULL && sheet != NULL && expected->width == sheet->width &&
         expected->height == sheet->height &&
         memcmp (packed->directions->data, old->directions->data,
                 old->directions->len * sizeof (SolarusDirection)) == 0 &&
         count_in_files (self, "sprites", ".dat", old->image) == 1 &&
         count_in_files (self, "", ".lua", old->image) == 0;
}

/* The path, from the sprites folder, for the new sheet of the item @id. @old may be NULL. */
static char *
choose_image (SolarusProject *self, const char *id, const SolarusAnimation *old)
{
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (self));

  for (guint n = 1;; n++)
    {
      g_autofree char *image = NULL;
      g_autofree char *path = NULL;

      if (n == 1)
        image = g_strdup_printf ("entities/items/%s.png", id);
      else
        image = g_strdup_printf ("entities/items/%s_%u.png", id, n);

      path = solarus_project_path (self, "sprites/%s", image);
      if (!item_files_exists (files, path) ||
          (old != NULL && g_str_equal (old->image, image) && owns_sheet (self, old)))
        return g_steal_pointer (&image);
    }
}

/* Shrinks a large picture, since the game draws icons unscaled. Pixel art that has been enlarged
 * shrinks by a factor that divides its enlargement, so that it stays sharp. */
static Image *
reduce (Image *picture, ItemIconImport *import)
{
  guint side = MAX (picture->width, picture->height);
  guint enlargement = side > MAX_UNSCALED_SIDE ? image_find_enlargement (picture) : 1;
  guint factor = MAX (MIN (enlargement, side / USUAL_SIDE), 1);
  guint width, height;

  while (enlargement % factor != 0)
    factor--;

  if (side / factor > MAX_PIXEL_ART_SIDE)
    {
      width = MAX (picture->width * FITTED_SIDE / side, 1);
      height = MAX (picture->height * FITTED_SIDE / side, 1);
    }
  else if (factor > 1)
    {
      width = picture->width / factor;
      height = picture->height / factor;
    }
  else
    return image_ref (picture);

  g_free (import->summary);
  import->summary = g_strdup_printf (_ ("Reduced from %u × %u to %u × %u pixels."), picture->width,
                                     picture->height, width, height);
  return image_shrink (picture, width, height);
}

static Image *
read_picture (ItemIconImport *import, GError **error)
{
  g_autoptr (GBytes) bytes = item_icon_import_read (import, error);
  g_autoptr (Image) picture = NULL;

  if (bytes == NULL)
    return NULL;

  picture = image_decode (bytes, error);
  if (picture == NULL)
    {
      item_icon_blame_file (import->file, error);
      return NULL;
    }

  /* If the picture has a plain background, the user can have that made transparent. */
  item_icon_import_offer_corner (import, picture);
  return reduce (picture, import);
}

/* Adds or resizes the direction of @variant for @picture. The engine wants every direction to have
 * the frame that the animation loops on, so the picture is repeated up to that frame. */
static void
set_direction (SolarusAnimation *animation, guint variant, const Image *picture)
{
  gint64 n_frames = MAX (animation->loop_frame + 1, 1);
  SolarusDirection *direction;

  g_array_set_size (animation->directions, MAX (animation->directions->len, variant));
  direction = get_direction (animation, variant);
  direction->n_frames = direction->n_columns = n_frames;
  if (direction->width == picture->width && direction->height == picture->height)
    return;

  direction->width = picture->width;
  direction->height = picture->height;
  direction->origin_x = direction->width / 2;
  direction->origin_y = MAX (direction->height - ORIGIN_RISE, 0);
}

/* An animation has one image, so the item gets its own, with copies of its other variants. */
static gboolean
write_sheet (SolarusProject *self,
             ItemEdit *edit,
             const char *id,
             guint variant,
             const Image *picture,
             GError **error)
{
  const SolarusAnimation *old = solarus_project_get_animation (self, id);
  const SolarusDirection whole = { .width = picture->width, .height = picture->height };
  g_autofree char *image = choose_image (self, id, old);
  g_autofree char *path = solarus_project_path (self, "sprites/%s", image);
  g_autoptr (SolarusAnimation) animation =
    old != NULL ? solarus_animation_copy (old, id, image) : solarus_animation_new (id, image);
  g_autoptr (Image) sheet = NULL;
  g_autoptr (GBytes) png = NULL;
  const SolarusDirection *direction;

  set_direction (animation, variant, picture);
  sheet = lay_out (animation, error);
  if (sheet == NULL || !copy_other_variants (self, old, animation, variant, sheet, error))
    return FALSE;

  direction = get_direction (animation, variant);
  for (gint64 frame = 0; frame < direction->n_frames; frame++)
    copy_frames (picture, &whole, sheet, frame * whole.width, direction->y);

  png = pngfile_encode (sheet);
  if (!item_edit_write (edit, path, png, error))
    return FALSE;

  return solarus_project_put_animation (self, edit, animation, error);
}

gboolean
solarus_icons_import (ItemProject *project,
                      ItemEdit *edit,
                      const ItemRecord *record,
                      ItemIconImport *import,
                      GError **error)
{
  SolarusProject *self = SOLARUS_PROJECT (project);
  const SolarusAnimation *old = solarus_project_get_animation (self, record->id);
  guint next = old != NULL ? old->directions->len + 1 : 1;
  guint variant = import->variant;
  g_autoptr (Image) picture = NULL;

  if (!check_sprite (self, error))
    return FALSE;
  if (!solarus_id_check (record->id, error))
    return FALSE;

  if (variant < 1 || variant > next)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                   _ ("Variants get their icons in order, and the next one of “%s” is %u"),
                   record->id, next);
      return FALSE;
    }

  picture = read_picture (import, error);
  if (picture == NULL)
    return FALSE;

  return write_sheet (self, edit, record->id, variant, picture, error);
}
