/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>
#include "formats/image/image.h"

G_BEGIN_DECLS

/* An image at the largest whole scale that fits the width, up to a limit. */
#define ITEMSMITH_TYPE_PIXEL_VIEW (itemsmith_pixel_view_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithPixelView, itemsmith_pixel_view, ITEMSMITH, PIXEL_VIEW, GtkWidget)

void itemsmith_pixel_view_set_image (ItemsmithPixelView *self, const Image *image);

G_END_DECLS
