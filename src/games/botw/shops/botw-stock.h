/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/entries/botw-batch.h"

G_BEGIN_DECLS

/* Changes to the tables of any number of dealers, and all that must change with them. */
typedef struct _BotwStock BotwStock;

/* @project must be the one that @edit has now. It borrows its arguments, and fails only if @job is
 * cancelled. */
BotwStock *botw_stock_new (BotwProject *project, ItemEdit *edit, ItemJob *job, GError **error);
void botw_stock_free (BotwStock *self);

/* The dealer's BotwWareTables for the caller to change, or NULL if it has no shop. Items that are
 * put into them must outlive @self. */
GArray *botw_stock_get_tables (BotwStock *self, const char *dealer);

/* Writes the tables that have changed, also for the actors that share their .bshop, and adds to
 * @batch the entries and flags that follow. */
gboolean botw_stock_write (BotwStock *self, BotwBatch *batch, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BotwStock, botw_stock_free)

G_END_DECLS
