/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/image/image.h"
#include "model/core/item-types.h"

G_BEGIN_DECLS

typedef enum
{
  /* For an image without transparency: the color of its top left corner is the background. */
  ITEM_ICON_CLEAR_CORNER = 1 << 0,
  /* Change art that other items share, and theirs with it. */
  ITEM_ICON_REPLACE_SHARED = 1 << 1,
} ItemIconOptions;

/* A request to make a file an item's icon. */
typedef struct
{
  /* NULL for pasted or dropped data, which is in @contents. */
  GFile *file;
  /* The second file of a format that has its palette in a separate file, or NULL. */
  GFile *companion;
  /* From 1. */
  guint variant;
  ItemIconOptions options;
  GBytes *contents;
  /* How many pixels to move the art from where the game would put it. The game reduces them to what
   * keeps the art within the icon. */
  int right;
  int down;

  /* Filled in by the game: the options that make a difference to this import, and translated
   * sentences on what was done to the image, or NULL. */
  ItemIconOptions offered;
  char *summary;
  /* If the art can be moved: the side of the square at the icon's top left in which it belongs. */
  guint art_side;
} ItemIconImport;

void item_icon_import_clear (ItemIconImport *self);

/* Offers ITEM_ICON_CLEAR_CORNER if @image has no transparency, and applies it if it was asked for.
 * Returns whether @image has changed. */
gboolean item_icon_import_offer_corner (ItemIconImport *self, Image *image);

/* The contents, or those of the file. */
GBytes *item_icon_import_read (const ItemIconImport *self, GError **error);

/* Reads a file from outside the project, unless it is too large or no ordinary file. */
GBytes *item_icon_read_file (GFile *file, GError **error);

/* Puts the name of @file, if any, before the message of @error, and returns FALSE. */
gboolean item_icon_blame_file (GFile *file, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ItemIconImport, item_icon_import_clear)

G_END_DECLS
