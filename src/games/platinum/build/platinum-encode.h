/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/items/platinum-values.h"

G_BEGIN_DECLS

/* An item's members of the two data archives. @values must have no errors. */

/* @ordinal counts the earlier items of the same kind. */
GBytes *platinum_encode_item (const PlatinumValues *values, guint ordinal);
GBytes *platinum_encode_berry (const PlatinumValues *values);

G_END_DECLS
