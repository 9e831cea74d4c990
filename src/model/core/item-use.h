/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-field.h"

G_BEGIN_DECLS

/* One place that holds or names an item. It is filled in where it is found and never changes. */
#define ITEM_TYPE_USE (item_use_get_type ())
G_DECLARE_FINAL_TYPE (ItemUse, item_use, ITEM, USE, GObject)

typedef struct
{
  /* As "uses --json" gives it. */
  const char *key;
  /* The heading over uses of this kind, marked with N_(). */
  const char *label;
} ItemUseKind;

/* See item-place.h. */
typedef struct _ItemPlaceKind ItemPlaceKind;

/* What a kind adds to a use, such as a price. */
typedef struct
{
  const char *key;
  GVariant *value;
  /* NULL unless it can be edited. */
  const ItemField *field;
} ItemUseDetail;

struct _ItemUse
{
  GObject parent_instance;

  char *id;
  const ItemUseKind *kind;
  char *path;
  guint line;
  /* The byte offset that the game needs to find the place again. */
  gsize offset;
  /* The place in a few words: a shop, a trainer, a map. */
  char *summary;
  /* The game's own name for the place, such as a label in a script, or NULL. */
  char *place;
  /* The field that swaps the item for another, or NULL. */
  const ItemField *swap;
  /* ItemUseDetails, or NULL. */
  GArray *details;
};

ItemUse *item_use_new (const char *id, const ItemUseKind *kind, const char *path, guint line);

/* @key must be static. */
void item_use_add_detail (ItemUse *self, const char *key, GVariant *value, const ItemField *field);
GVariant *item_use_get_detail (ItemUse *self, const char *key);

gboolean item_use_equal (const ItemUse *a, const ItemUse *b);

G_END_DECLS
