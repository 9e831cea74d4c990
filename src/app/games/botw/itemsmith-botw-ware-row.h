/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>
#include "games/botw/shops/botw-wares.h"

G_BEGIN_DECLS

/* One item of a dealer's table. Signals, only for what the user does: "changed" and "removed". */
#define ITEMSMITH_TYPE_BOTW_WARE_ROW (itemsmith_botw_ware_row_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithBotwWareRow, itemsmith_botw_ware_row, ITEMSMITH, BOTW_WARE_ROW, GtkListBoxRow)

void itemsmith_botw_ware_row_set_ware (ItemsmithBotwWareRow *self, const BotwWare *ware);

/* The ware as the user has it. The row keeps its item. */
BotwWare itemsmith_botw_ware_row_get_ware (ItemsmithBotwWareRow *self);

G_END_DECLS
