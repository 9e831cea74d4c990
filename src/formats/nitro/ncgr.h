/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/nitro/nitro.h"

G_BEGIN_DECLS

/* A 16-colour sprite of 32×32 pixels. Errors are NITRO_ERRORs. */

#define NCGR_SIDE 32
#define NCGR_N_PIXELS (NCGR_SIDE * NCGR_SIDE)

/* Row by row, an index below 16 for each pixel. */
typedef struct
{
  guint8 indices[NCGR_N_PIXELS];
} Ncgr;

gboolean ncgr_recognize (GBytes *bytes);
gboolean ncgr_decode (GBytes *bytes, Ncgr *sprite, GError **error);
GBytes *ncgr_encode (const Ncgr *sprite);

G_END_DECLS
