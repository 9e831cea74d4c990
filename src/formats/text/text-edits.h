/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/text.h"

G_BEGIN_DECLS

/* Replacements that are collected and then made in one pass. */

/* An array that owns the text of its TextEdits. */
GArray *text_edits_new (void);

/* Takes @text. Spans must not overlap. Insertions at one place keep their order. */
void text_edits_take (GArray *edits, TextSpan span, char *text);
GBytes *text_edits_apply (const GArray *edits, GBytes *text);

G_END_DECLS
