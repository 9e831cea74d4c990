/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/image/jasc.h"

G_BEGIN_DECLS

/* GIMP's text palette, the .gpl file, which Aseprite and Krita write too. It is read into a Jasc,
 * with the first JASC_MAX_COLORS of its colors, and its errors are JASC_ERRORs. */

gboolean gpl_recognize (GBytes *bytes);
gboolean gpl_decode (GBytes *bytes, Jasc *palette, TextPosition *position, GError **error);

G_END_DECLS
