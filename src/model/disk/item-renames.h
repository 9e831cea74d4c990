/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-project.h"

G_BEGIN_DECLS

/* Lists of renames. Each is an array of strings in pairs, an old id and then the new one, in the
 * order in which the items were renamed. item_edit_get_new_ids() gives one. */

/* An empty list, which owns its strings. */
GPtrArray *item_renames_new (void);
void item_renames_add (GPtrArray *renames, const char *old_id, const char *new_id);

/* Appends a copy of @more, which may be NULL. */
void item_renames_extend (GPtrArray *renames, const GPtrArray *more);

/* The id that the item @id has after @renames. The string is borrowed from one of the two. */
const char *item_renames_follow (const GPtrArray *renames, const char *id);

/* A new list without the renames that were undone, and with an item that was renamed several times
 * in a row renamed once. @result is the project that the renames have led to. */
GPtrArray *item_renames_simplify (const GPtrArray *renames, ItemProject *result);

/* A new list that pairs each item which only @before has with the one that only @after has, if
 * their values leave no doubt that they are the same item. */
GPtrArray *item_renames_detect (ItemProject *before, ItemProject *after);

G_END_DECLS
