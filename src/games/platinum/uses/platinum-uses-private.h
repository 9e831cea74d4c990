/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/uses/platinum-mentions.h"
#include "model/core/item-place.h"

G_BEGIN_DECLS

/* The readers of each kind of file, and the edits of the uses that they find. */

/* platinum-uses-code.c */
void platinum_explain_code (PlatinumMentions *mentions);

/* platinum-uses-tables.c */
void platinum_explain_hidden (PlatinumMentions *mentions);
void platinum_explain_pickup (PlatinumMentions *mentions);

/* platinum-uses-script.c */
void platinum_explain_script (PlatinumMentions *mentions);
gboolean platinum_script_set_use (ItemProject *project,
                                  ItemEdit *edit,
                                  const ItemUse *use,
                                  const ItemField *field,
                                  GVariant *value,
                                  GError **error);

/* platinum-uses-data.c */
void platinum_explain_trainer (PlatinumMentions *mentions);
void platinum_explain_species (PlatinumMentions *mentions);
void platinum_explain_trade (PlatinumMentions *mentions);

/* platinum-uses-shops.c. The first replaces each of the scan's uses that is the row of a shop. */
gboolean
platinum_explain_shops (ItemProject *project, ItemScan *scan, ItemJob *job, GError **error);
gboolean platinum_shop_set_use (ItemProject *project,
                                ItemEdit *edit,
                                ItemUse *use,
                                const ItemField *field,
                                GVariant *value,
                                GError **error);

/* platinum-evolutions.c */
extern const ItemPlaceKind platinum_evolution_place_kind;
void platinum_check_evolutions (ItemProject *project, ItemScan *scan);

G_END_DECLS
