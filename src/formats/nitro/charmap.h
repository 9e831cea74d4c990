/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/text.h"

G_BEGIN_DECLS

/* charmap.txt, which gives the code of each character that a game's text may have. */

#define CHARMAP_ERROR (charmap_error_quark ())

typedef enum
{
  CHARMAP_ERROR_MALFORMED,
  CHARMAP_ERROR_TOO_LARGE,
} CharmapError;

#define CHARMAP_MAX_SIZE (4 * 1024 * 1024)

typedef struct _Charmap Charmap;

typedef enum
{
  CHARMAP_TOKEN_CHARACTER,
  CHARMAP_TOKEN_LINE_BREAK,
  /* Such as {COLOR 255}. It draws nothing. */
  CHARMAP_TOKEN_COMMAND,
  /* A character or a command that cannot be encoded. */
  CHARMAP_TOKEN_UNKNOWN,
} CharmapTokenKind;

typedef struct
{
  CharmapTokenKind kind;
  /* In bytes, at least 1. */
  gsize length;
  /* Of a character. */
  guint16 code;
} CharmapToken;

GQuark charmap_error_quark (void);

/* The result is a GAtomicRcBox, which charmap_clear() empties. */
Charmap *charmap_parse (GBytes *bytes, TextPosition *position, GError **error);
void charmap_clear (gpointer self);
void charmap_unref (Charmap *self);

/* What @text, which is UTF-8 and not empty, starts with. */
CharmapToken charmap_scan (const Charmap *self, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Charmap, charmap_unref)

G_END_DECLS
