/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/text.h"

G_BEGIN_DECLS

/* Paint Shop Pro's text palette, the .pal file. */

#define JASC_ERROR (jasc_error_quark ())

typedef enum
{
  JASC_ERROR_MALFORMED,
} JascError;

#define JASC_MAX_COLORS 256
/* The line that gives the number of colours. */
#define JASC_COUNT_LINE 3

/* What we can read but the game's build cannot. */
typedef enum
{
  JASC_FLAW_NONE,
  JASC_FLAW_BOM,
  JASC_FLAW_LINE_END,
  /* Blank lines, or anything but one space between numbers. */
  JASC_FLAW_SPACING,
} JascFlaw;

typedef struct
{
  guint n_colors;
  /* Black from @n_colors on. */
  guint8 colors[JASC_MAX_COLORS][3];
  /* The first flaw. */
  JascFlaw flaw;
  guint flaw_line;
} Jasc;

GQuark jasc_error_quark (void);

gboolean jasc_recognize (GBytes *bytes);
gboolean jasc_decode (GBytes *bytes, Jasc *palette, TextPosition *position, GError **error);

/* Writes all 256 colours, without a flaw. */
GBytes *jasc_encode (const Jasc *palette);

G_END_DECLS
