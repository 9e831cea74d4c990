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

/* These build the records' sort keys and search texts in advance, in any thread, so that the list
 * and its first search are quick. */
void item_query_prepare_sorting (ItemProject *project);
void item_query_prepare_search (ItemProject *project);

/* @text in lower case and without accents, as a search compares it. */
char *item_query_fold (const char *text);

/* Keys that strcmp() puts in the order of the alphabet, with "TM2" before "TM10". The headings of
 * unused items come last. */
char *item_query_dup_sort_key (const char *text);
const char *item_query_get_title_key (const ItemRecord *record);
const char *item_query_get_heading_key (const ItemRecord *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ItemQuery, item_query_free)

G_END_DECLS
