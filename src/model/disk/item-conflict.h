/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/exchange/item-change.h"

G_BEGIN_DECLS

typedef enum
{
  /* Both sides have changed one field or one row of a shop, or we have removed what they changed.
   */
  ITEM_CONFLICT_VALUE,
  /* Our rename cannot be applied to their side as it is. */
  ITEM_CONFLICT_RENAME,
  /* They have removed an item that we have changed. */
  ITEM_CONFLICT_REMOVED_ON_DISK,
  /* A file merges neither by fields nor by lines. */
  ITEM_CONFLICT_FILE,
} ItemConflictKind;

/* One question that a merge has for the user. It never changes, and its texts are translated. */
#define ITEM_TYPE_CONFLICT (item_conflict_get_type ())
G_DECLARE_FINAL_TYPE (ItemConflict, item_conflict, ITEM, CONFLICT, GObject)

struct _ItemConflict
{
  GObject parent_instance;

  ItemConflictKind kind;
  /* What keeping our side changes in theirs. For a rename, it has the two records and no field. For
   * an item that was removed on disk, it adds the item as it was before our edits. */
  ItemChange *change;

  /* The item, shop or file; the part of it that is in question, or NULL; and the two choices. */
  char *title;
  char *subject;
  char *ours;
  char *theirs;
  /* Lines that say more, or NULL. Those of a text_diff() begin with "-" or "+". */
  char *details;

  /* Identifies the question. It is the same in every merge, whatever the two sides hold. */
  char *key;
  /* A checksum of the key and of what both sides hold. */
  char *checksum;
};

/* Takes @change. @project is theirs, and puts values into words. @details may be NULL. */
ItemConflict *item_conflict_new (ItemConflictKind kind,
                                 ItemProject *project,
                                 ItemChange *change,
                                 const char *details);

/* Lines for the details of a conflict: each of @changes, with its old and new value. */
char *item_conflict_describe_changes (const GPtrArray *changes);

typedef enum
{
  ITEM_ANSWER_NONE,
  ITEM_ANSWER_OURS,
  ITEM_ANSWER_THEIRS,
} ItemAnswer;

/* A table of the user's answers. An answer applies in a later merge only if both sides of its
 * conflict are still the same. A NULL table has no answers. */
GHashTable *item_answers_new (void);
void item_answers_set (GHashTable *answers, ItemConflict *conflict, ItemAnswer answer);
ItemAnswer item_answers_get (GHashTable *answers, ItemConflict *conflict);

/* How many of the ItemConflicts have no answer. */
guint item_answers_count_missing (GHashTable *answers, const GPtrArray *conflicts);

G_END_DECLS
