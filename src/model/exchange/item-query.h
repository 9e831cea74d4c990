/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-project.h"

G_BEGIN_DECLS

/* A search: plain words, "quoted phrases", and field terms such as price>1000 or pocket:medicine.
 * An item must match them all. Case and accents are ignored. */
typedef struct _ItemQuery ItemQuery;

ItemQuery *item_query_new (ItemProject *project, const char *text);
void item_query_free (ItemQuery *self);
gboolean item_query_matches (const ItemQuery *self, const ItemRecord *record);

/* Where an item has the plain words of a search, best first. A name is its title or its id. */
typedef enum
{
  ITEM_RANK_WHOLE_NAME,
  ITEM_RANK_START_OF_NAME,
  ITEM_RANK_WORDS_OF_NAME,
  ITEM_RANK_INSIDE_NAME,
  ITEM_RANK_ELSEWHERE,
} ItemRank;

ItemRank item_query_rank (const ItemQuery *self, const ItemRecord *record);

/* Builds the search texts of @project in advance, so that its first search is quick. It may run in
 * any thread. */
void item_query_prepare (ItemProject *project);

/* @text in lower case and without accents, as a search compares it. */
char *item_query_fold (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ItemQuery, item_query_free)

G_END_DECLS
