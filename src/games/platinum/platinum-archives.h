/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/platinum-values.h"

G_BEGIN_DECLS

/* pl_item_data.narc and nuts_data.narc. */
GBytes *platinum_encode_items (const PlatinumValues *slots, guint n_slots);
GBytes *platinum_encode_berries (const PlatinumValues *slots, guint n_slots);

G_END_DECLS
