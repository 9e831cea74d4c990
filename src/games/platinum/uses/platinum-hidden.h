/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/platinum/code/platinum-cells.h"

G_BEGIN_DECLS

#define PLATINUM_HIDDEN_PATH "include/data/field/hidden_items.h"

/* The arguments of HIDDEN_ITEM_ENTRY(). */
typedef enum
{
  PLATINUM_HIDDEN_ITEM,
  PLATINUM_HIDDEN_QUANTITY,
  PLATINUM_HIDDEN_RANGE,
  PLATINUM_HIDDEN_FLAG,
  PLATINUM_HIDDEN_N_COLUMNS,
} PlatinumHiddenColumn;

typedef struct
{
  CTokens cells[PLATINUM_HIDDEN_N_COLUMNS];
} PlatinumHiddenRow;

/* The items that lie hidden in the overworld. */
typedef struct
{
  PlatinumSource *file;
  /* PlatinumHiddenRows. */
  GArray *rows;
  /* What keeps the file, or a row, from being read. */
  GPtrArray *diagnostics;
} PlatinumHidden;

/* The fields of the columns that can be edited, which are the quantity and the range. */
extern const ItemField platinum_hidden_fields[PLATINUM_HIDDEN_FLAG];

/* Neither returns NULL. The second takes @file. */
PlatinumHidden *platinum_hidden_load (ItemFiles *files);
PlatinumHidden *platinum_hidden_new_take (PlatinumSource *file);
void platinum_hidden_free (PlatinumHidden *self);

/* Where the row's item lies, as far as its flag tells: "Eterna Forest". */
char *platinum_hidden_dup_place (const PlatinumHidden *self,
                                 const PlatinumHiddenRow *row,
                                 PlatinumConstants *constants);

/* How many entries hidden_item_scripts.h has. If that cannot be told, it returns 0 and appends the
 * errors. */
guint
platinum_hidden_count_scripts (ItemFiles *files, PlatinumConstants *constants, GPtrArray *errors);

/* Appends every finding, those of platinum_hidden_count_scripts() among them. */
void platinum_hidden_check (ItemFiles *files, PlatinumConstants *constants, GPtrArray *diagnostics);

/* Sets one of platinum_hidden_fields in the row whose item stands at @offset. */
gboolean platinum_hidden_set (
  ItemEdit *edit, gsize offset, const ItemField *field, GVariant *value, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlatinumHidden, platinum_hidden_free)

G_END_DECLS
