/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/image/pngfile.h"
#include "support/test-support.h"

G_BEGIN_DECLS

/* Pictures to import. Their pixels are random, from the test's seed. */

/* It has exactly @n_colors that the game can tell apart, black among them, and a transparent top
 * left pixel. */
Image *test_picture_new (guint width, guint height, guint n_colors);

/* It has no transparency, and index 0 at the top left. */
IndexedImage *test_picture_new_indexed (guint width, guint height, guint depth, guint n_colors);

Image *test_picture_enlarge (const Image *image, guint factor);

/* @type is "jpeg" or "bmp". Transparency is lost. */
GBytes *test_picture_encode (const Image *image, const char *type);
GBytes *test_picture_encode_gif (const IndexedImage *image);

/* The start of a PNG file whose header claims a square of @side pixels. */
GBytes *test_picture_claim_size (guint side);

/* Writes @contents, which it takes, to a file in a new folder, and returns its path. */
char *test_picture_save (const char *name, GBytes *contents);

/* Fails unless @icon shows the art of @picture, at any place, in the game's colors. */
void test_picture_assert_shown (const Image *icon, const Image *picture);

G_END_DECLS
