/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/disk/item-merge.h"

G_BEGIN_DECLS

/* A merge *replays* our edits: it makes each of them again, both on the base and on their project.
 * It replays renames, then the changes to items, then those to the rows of shops. A change that
 * conflicts with one of theirs is replayed on the base alone, and becomes a question.
 *
 * Whatever still differs between the replayed base and our project is not covered by fields. That
 * is merged file by file, by lines. Fields come first, because two valid texts can merge by lines
 * into an invalid one. */
struct _ItemMerge
{
  GObject parent_instance;

  /* The arguments of item_merge_new(). */
  ItemProject *base;
  ItemProject *ours;
  ItemProject *theirs;
  GPtrArray *renames;
  GStrv changed;

  /* Whether added items are replayed, rather than left to the merge by lines. */
  gboolean replays_additions;

  /* The base and their project, with what has been replayed so far. In the end, @merged has all
   * that needs no answer. */
  ItemProject *replayed;
  ItemProject *merged;
  /* The renames that were replayed on @merged, and the new ids that replayed fields gave it. */
  GPtrArray *merged_renames;
  GPtrArray *merged_new_ids;

  /* From an id in @replayed to that item's id on their side, where the two differ. */
  GHashTable *their_ids;
  /* From the id of an item that we have renamed to its id in @base. */
  GHashTable *base_ids;

  /* Our ItemChanges to items that were not replayed. */
  GPtrArray *left_over;
  GPtrArray *conflicts;
};

/* Our changes to one item or one shop. A merge replays all of them or none. */
typedef struct
{
  /* The ItemChanges to replay on the base, and those to replay on their side. */
  GPtrArray *on_base;
  GPtrArray *on_theirs;
  GPtrArray *conflicts;
} ItemReplay;

/* item-merge-replay.c */

/* An array that owns its ItemReplays, and a way to append an empty one, which the array keeps. */
GPtrArray *item_replays_new (void);
ItemReplay *item_replays_add (GPtrArray *replays);

/* Carries out each of the @replays that both projects accept. */
void item_merge_replay (ItemMerge *self, const GPtrArray *replays);

/* The id on their side of the item @id in the replayed base. */
const char *item_merge_get_their_id (ItemMerge *self, const char *id);

/* A new record with the values that one of ours has for @fields. It has the id @id, and names other
 * items by their ids on the other side. */
ItemRecord *item_merge_copy_record (ItemMerge *self,
                                    const ItemRecord *record,
                                    const GPtrArray *fields,
                                    const char *id);

/* The steps, in order, each in a file of its own. */
void item_merge_renames (ItemMerge *self);
void item_merge_items (ItemMerge *self);
void item_merge_rows (ItemMerge *self);
void item_merge_files (ItemMerge *self);

/* item-merge-restore.c: a new project, which is @theirs with the item @id as @base has it. */
ItemProject *
item_merge_restore_item (ItemProject *base, ItemProject *theirs, const char *id, GError **error);

G_END_DECLS
