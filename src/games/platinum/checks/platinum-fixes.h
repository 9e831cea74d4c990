/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/items/platinum-item.h"

G_BEGIN_DECLS

/* Fixes for the findings in an item's file. All but the last need the diagnostic's key. */

/* NULL is null, or removes an optional member. */
void platinum_offer_value (ItemDiagnostic *diagnostic, GVariant *value);

/* Gives the field's name to an unknown member beside it. */
void platinum_offer_rename (ItemDiagnostic *diagnostic, const JsonTextNode *member);

/* Removes all but the first member for the field. */
void platinum_offer_first (ItemDiagnostic *diagnostic);

void platinum_offer_without_bom (ItemDiagnostic *diagnostic);

/* If trailing commas are all that keeps the file from being JSON. */
void platinum_offer_without_commas (ItemDiagnostic *diagnostic, GBytes *bytes);

G_END_DECLS
