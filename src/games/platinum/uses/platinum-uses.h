/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-project.h"

G_BEGIN_DECLS

/* Where a checkout names its items. These are PlatinumProject's find_uses, set_use and place_kinds.
 */

gboolean platinum_find_uses (ItemProject *project,
                             ItemScan *scan,
                             ItemScan *earlier,
                             const char *const *changed,
                             ItemJob *job,
                             GError **error);

gboolean platinum_set_use (ItemProject *project,
                           ItemEdit *edit,
                           ItemUse *use,
                           const ItemField *field,
                           GVariant *value,
                           GError **error);

extern const ItemPlaceKind *const platinum_place_kinds[];

G_END_DECLS
