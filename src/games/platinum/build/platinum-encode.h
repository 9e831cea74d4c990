/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/items/platinum-values.h"

G_BEGIN_DECLS

#define PLATINUM_ITEM_RECORD_SIZE 34
#define PLATINUM_BERRY_RECORD_SIZE 12

/* These fill a zeroed member of one of the two data archives. @values must have no errors. */
void platinum_encode_item (guint8 *record, const PlatinumValues *values);
void platinum_encode_berry (guint8 *record, const PlatinumValues *values);

/* Completes an item's record with @ordinal, which counts the earlier items of its @kind. */
void platinum_encode_ordinal (guint8 *record, PlatinumKind kind, guint ordinal);

G_END_DECLS
