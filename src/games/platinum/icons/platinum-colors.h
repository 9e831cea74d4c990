/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/image/pngfile.h"
#include "games/platinum/icons/platinum-art.h"

G_BEGIN_DECLS

/* Choosing the 16 colors of an icon, of which index 0 is transparent. */

#define PLATINUM_MAX_ART_COLORS (PLATINUM_ICON_COLORS - 1)

/* Makes a palette of @indexed's own, in its order but with the transparent color first. @image has
 * its pixels, and tells which are transparent. @new_indices receives the new index of each old one.
 * It returns FALSE if there are too many colors. */
gboolean platinum_colors_keep (const IndexedImage *indexed,
                               const Image *image,
                               Nclr *palette,
                               guint8 new_indices[PNGFILE_MAX_COLORS]);

/* Returns how many colors the game would see, and lists the first of them from index 1. */
guint platinum_colors_list (const Image *image, Nclr *palette);

/* Reduces the colors of an image that is no larger than a sprite. Returns how many it has chosen,
 * or 0 on failure. */
guint platinum_colors_choose (const Image *image, Nclr *palette);

/* The index, from 1 to @n_colors, of the color that is most like @color. */
guint8 platinum_colors_find_nearest (const Nclr *palette, guint n_colors, NclrColor color);

/* Reads a JASC, GIMP or NCLR palette over the first colors of the icon's. An error names @file. */
gboolean platinum_colors_decode (GFile *file, GBytes *bytes, PlatinumIcon *icon, GError **error);

G_END_DECLS
