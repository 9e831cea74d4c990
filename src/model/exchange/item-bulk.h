/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-edit.h"

G_BEGIN_DECLS

typedef enum
{
  ITEM_BULK_SET,
  ITEM_BULK_ADD,
  ITEM_BULK_MULTIPLY,
} ItemBulkOperation;

typedef enum
{
  ITEM_ROUND_NEAREST,
  ITEM_ROUND_UP,
  ITEM_ROUND_DOWN,
} ItemRounding;

/* One change to a field of many items. */
typedef struct
{
  const ItemField *field;
  ItemBulkOperation operation;
  /* For ITEM_BULK_SET. */
  GVariant *value;
  /* For the others, which need an integer field. The result is rounded to a multiple of @step. */
  double amount;
  ItemRounding rounding;
  guint step;
} ItemBulk;

/* Makes the change in each of @records that has the field and can be edited. Arithmetic skips a
 * number that stands for something else, such as "all HP". If the field cannot hold one of the
 * results, the whole call fails. */
gboolean
item_edit_bulk (ItemEdit *edit, const GPtrArray *records, const ItemBulk *bulk, GError **error);

G_END_DECLS
