/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/entries/botw-batch.h"

G_BEGIN_DECLS

/* The entry of a menu item that gets another dealer or another item. */
typedef struct
{
  const BotwValue *before;
  const BotwValue *after;
} BotwTransfer;

/* Makes the rows of the dealers' tables follow the BotwTransfers, which all happen at once. The
 * entries themselves must be in @batch already. */
gboolean botw_transfer_rows (
  BotwProject *project, ItemEdit *edit, BotwBatch *batch, const GArray *transfers, GError **error);

G_END_DECLS
