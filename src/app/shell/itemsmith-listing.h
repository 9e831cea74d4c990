/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>
#include "model/store/item-store.h"

G_BEGIN_DECLS

/* Which of a store's Items are listed, and in what order. An edit neither hides nor moves an item,
 * so that the row being worked on stays put; the next filter or sort takes it into account.
 *
 * Signal: "changed", after the search, a filter or the order has. */
#define ITEMSMITH_TYPE_LISTING (itemsmith_listing_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithListing, itemsmith_listing, ITEMSMITH, LISTING, GObject)

/* Orders besides those by a field's key. NULL is the order of the files. */
#define ITEMSMITH_ORDER_TITLE ":title"
#define ITEMSMITH_ORDER_ID ":id"

ItemsmithListing *itemsmith_listing_new (ItemStore *store);

/* In the order of the files, it has a section for each heading. */
GListModel *itemsmith_listing_get_model (ItemsmithListing *self);
gboolean itemsmith_listing_has_headings (ItemsmithListing *self);

void itemsmith_listing_set_search (ItemsmithListing *self, const char *search);
const char *itemsmith_listing_get_search (ItemsmithListing *self);

/* The position of the first item that matches the search best, or 0. */
guint itemsmith_listing_find_best (ItemsmithListing *self);

/* Lists only the items whose @field has the value @json. NULL is any value. */
void itemsmith_listing_set_value (ItemsmithListing *self, const ItemField *field, const char *json);
const char *itemsmith_listing_get_value (ItemsmithListing *self, const ItemField *field);

/* Those values in words, or NULL without any. */
char *itemsmith_listing_describe_values (ItemsmithListing *self);
void itemsmith_listing_clear_values (ItemsmithListing *self);

void itemsmith_listing_set_filter (ItemsmithListing *self, GtkFilter *filter);

void itemsmith_listing_set_order (ItemsmithListing *self, const char *order, GtkSortType direction);

G_END_DECLS
