/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* The part of a dealer's page in the Shops view that is about its entries: what it has on display,
 * whether it always restocks, and its cells on the map. */
#define ITEMSMITH_TYPE_BOTW_DEALER (itemsmith_botw_dealer_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithBotwDealer, itemsmith_botw_dealer, ITEMSMITH, BOTW_DEALER, GtkBox)

/* The functions for an ItemsmithShopSection. */
GtkWidget *itemsmith_botw_dealer_new (ItemsmithWorkspace *workspace);
void itemsmith_botw_dealer_show (GtkWidget *widget, const GPtrArray *shops);

G_END_DECLS
