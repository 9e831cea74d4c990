/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/nitro/nitro.h"

G_BEGIN_DECLS

/* A palette. Errors are NITRO_ERRORs. */

#define NCLR_N_COLORS 256
#define NCLR_MAX_LEVEL 31

/* Five bits each of red, green and blue, from the lowest bit up. */
typedef guint16 NclrColor;

typedef struct
{
  NclrColor colors[NCLR_N_COLORS];
} Nclr;

static inline NclrColor
nclr_color_from_rgb (const guint8 rgb[3])
{
  return rgb[0] / 8 | rgb[1] / 8 << 5 | rgb[2] / 8 << 10;
}

/* @channel is 0 for red, 1 for green and 2 for blue. */
static inline guint
nclr_color_get_level (NclrColor color, guint channel)
{
  return color >> 5 * channel & NCLR_MAX_LEVEL;
}

static inline NclrColor
nclr_color_with_level (NclrColor color, guint channel, guint level)
{
  return (color & ~(NCLR_MAX_LEVEL << 5 * channel)) | level << 5 * channel;
}

static inline void
nclr_color_to_rgb (NclrColor color, guint8 rgb[3])
{
  for (guint channel = 0; channel < 3; channel++)
    rgb[channel] = nclr_color_get_level (color, channel) * G_MAXUINT8 / NCLR_MAX_LEVEL;
}

gboolean nclr_recognize (GBytes *bytes);

/* Colours that the file lacks are black. */
gboolean nclr_decode (GBytes *bytes, Nclr *palette, GError **error);
GBytes *nclr_encode (const Nclr *palette);

G_END_DECLS
