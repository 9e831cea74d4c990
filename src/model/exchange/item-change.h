/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-project.h"

G_BEGIN_DECLS

typedef enum
{
  ITEM_CHANGE_FIELD,
  ITEM_CHANGE_ADDED,
  ITEM_CHANGE_REMOVED,
  /* An item that has another id. Only a review lists these. */
  ITEM_CHANGE_RENAMED,
  /* A row that has another place in its shop. */
  ITEM_CHANGE_MOVED,
  /* A whole file, whose change is not covered by changes to items and fields. */
  ITEM_CHANGE_FILE,
  /* Data that no field covers. Such a change can be shown, but not applied. */
  ITEM_CHANGE_EXTRA,
} ItemChangeKind;

/* One difference between two projects. */
#define ITEM_TYPE_CHANGE (item_change_get_type ())
G_DECLARE_FINAL_TYPE (ItemChange, item_change, ITEM, CHANGE, GObject)

struct _ItemChange
{
  GObject parent_instance;

  ItemChangeKind kind;
  /* The item on each side. One is NULL for an added or removed item. */
  ItemRecord *before;
  ItemRecord *after;
  /* If the records are rows, their shop on each side that has it. */
  ItemShop *shop_before;
  ItemShop *shop_after;
  /* For ITEM_CHANGE_FIELD. */
  const ItemField *field;
  /* For ITEM_CHANGE_EXTRA. A side that lacks it has no text. */
  char *key;
  char *text_before;
  char *text_after;
  /* For ITEM_CHANGE_FILE, which has no records. The label is NULL unless it is a whole undo step.
   */
  char *path;
  char *label;
  /* The files and parts that the change stands for, on each side. An ITEM_CHANGE_FILE has them, and
   * in a review an added or removed item may. */
  ItemFileSet *files_before;
  ItemFileSet *files_after;
};

/* @field is NULL unless both records are there. */
ItemChange *item_change_new (ItemRecord *before, ItemRecord *after, const ItemField *field);

/* Like item_change_new(), for a row of a shop. With both rows and no field, the row has moved. */
ItemChange *item_change_new_for_row (ItemShop *shop_before,
                                     ItemRecord *before,
                                     ItemShop *shop_after,
                                     ItemRecord *after,
                                     const ItemField *field);

ItemChange *item_change_new_for_rename (ItemRecord *before, ItemRecord *after);
ItemChange *item_change_new_for_file (ItemProject *before, ItemProject *after, const char *path);
ItemChange *item_change_new_for_extra (ItemRecord *before,
                                       ItemRecord *after,
                                       const char *key,
                                       const char *text_before,
                                       const char *text_after);

/* An ITEM_CHANGE_FILE for all files that differ between two snapshots. @path is the main one. */
ItemChange *
item_change_new_for_step (const char *label, const char *path, ItemFiles *before, ItemFiles *after);

/* Gives the change the files that differ between two snapshots. */
void item_change_set_files (ItemChange *self, ItemFiles *before, ItemFiles *after);

/* The text_diff() of one of the change's files, or NULL if that is not text. */
char *item_change_dup_lines (ItemChange *self, const char *path);

/* The same change the other way round. */
ItemChange *item_change_reverse (ItemChange *self);

/* The item as @after has it, else as @before had it. */
const ItemRecord *item_change_get_record (ItemChange *self);

/* The shop of that record, or NULL if the change is not to a row. */
ItemShop *item_change_get_shop (ItemChange *self);

/* The numbers, from 1, that a row has before and after the change, or 0 where it is absent. */
void item_change_get_row_numbers (ItemChange *self, guint *before, guint *after);

/* The key of the field or extra that differs, or NULL. */
const char *item_change_get_key (ItemChange *self);

/* Whether the change can be applied, or reverted. No edit writes an extra or a value of the wrong
 * type. */
gboolean item_change_can_apply (ItemChange *self);
gboolean item_change_can_revert (ItemChange *self);

/* "ITEM_POTION price: 300 → 250" */
char *item_change_to_string (ItemChange *self);

G_END_DECLS
