/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/items/platinum-values.h"

G_BEGIN_DECLS

/* Appends what is wrong with one item although it can be built. */
void
platinum_lint (const PlatinumValues *values, PlatinumConstants *constants, GPtrArray *diagnostics);

G_END_DECLS
