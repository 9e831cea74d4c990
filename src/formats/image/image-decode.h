/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/image/image.h"

G_BEGIN_DECLS

/* Reads PNG and whatever gdk-pixbuf has a loader for. An oversized image is refused from its
 * header. */
Image *image_decode (GBytes *bytes, GError **error);

G_END_DECLS
