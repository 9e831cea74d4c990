/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/entries/botw-batch.h"

G_BEGIN_DECLS

/* Keeps entries and flags in step with what dealers have in stock.
 *
 * An item that is in stock needs a flag, which counts what the player has bought and is reset at
 * midnight. Its entry delays that reset while the player is near. So an item may go without an
 * entry, and then always restocks. */

/* The cells that the dealer's entries for menu items have, or else those of its items on display.
 * There may be none. */
GArray *botw_restock_list_cells (BotwProject *project, const char *dealer);

/* Whether the dealer has goods in stock, and they have flags but no entries. */
gboolean botw_restock_is_always (BotwProject *project, const BotwDealer *dealer);

typedef enum
{
  /* There are no goods in stock, or no shop data for their entries. */
  BOTW_RESTOCKS_NOTHING,
  BOTW_RESTOCKS_WHEN_AWAY,
  BOTW_RESTOCKS_ALWAYS,
} BotwRestocking;

/* How the @dealers, given by id, restock. It is BOTW_RESTOCKS_ALWAYS only if that holds for all. */
BotwRestocking botw_restock_get_state (BotwProject *project, const char *const *dealers);

/* Removes the entries of what the @dealers, given by id, have in stock, or adds those that are
 * missing. Missing flags are declared either way. Adding may have to read all maps. */
gboolean botw_restock_set_always (
  ItemEdit *edit, const char *const *dealers, gboolean always, ItemJob *job, GError **error);

/* One pass over any number of dealers. It borrows its arguments. */
typedef struct _BotwRestock BotwRestock;

BotwRestock *
botw_restock_new (BotwProject *project, ItemEdit *edit, BotwBatch *batch, ItemJob *job);
void botw_restock_free (BotwRestock *self);

/* Adds to the batch the entries and flags that must change when the dealer gets these @tables. */
gboolean botw_restock_follow (BotwRestock *self,
                              const BotwDealer *dealer,
                              const GArray *tables,
                              GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BotwRestock, botw_restock_free)

G_END_DECLS
