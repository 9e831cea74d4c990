/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-assignment.h"
#include "model/core/item-record.h"

G_BEGIN_DECLS

/* One list of goods, as a snapshot of the files has it. A game fills it in, and afterwards it never
 * changes. The Shops view, the shop command, diff, merge and spreadsheets all work from this. */
#define ITEM_TYPE_SHOP (item_shop_get_type ())
G_DECLARE_FINAL_TYPE (ItemShop, item_shop, ITEM, SHOP, GObject)

/* The keys of the two fields that every shop has: what is sold, and what the player pays. The
 * price's unit names the currency, and a row whose price is not known has no value for it. */
#define ITEM_SHOP_ITEM "item"
#define ITEM_SHOP_PRICE "price"

typedef enum
{
  ITEM_SHOP_CAN_ADD = 1 << 0,
  ITEM_SHOP_CAN_REMOVE = 1 << 1,
  /* The player sees the rows in this order, so it can be changed. */
  ITEM_SHOP_CAN_MOVE = 1 << 2,
} ItemShopFlags;

struct _ItemShop
{
  GObject parent_instance;

  /* What the command line calls it. */
  char *id;
  /* What players call it, or NULL for the id. Shops with one title are shown on one page and can be
   * edited together, and the subtitle (the id if NULL) tells them apart. */
  char *title;
  char *subtitle;
  /* The heading above it in the list of shops, or NULL. */
  char *heading;
  /* A translated sentence for the top of its page, or NULL. */
  char *note;
  /* The file that holds the rows. The line is 0 in a binary file. */
  char *path;
  guint line;
  ItemShopFlags flags;
  /* How many rows the game can show, or 0 for any number. */
  guint max_rows;

  /* The const ItemFields of its rows. One with ITEM_FIELD_COLUMN is edited in the row itself, like
   * the price, and the others in the row's details. */
  GPtrArray *fields;
  /* An ItemRecord for each row. */
  GPtrArray *rows;
  /* Other paths that an edit of the rows may change, such as a second table of prices. */
  GPtrArray *files;

  /*< private >*/
  GHashTable *row_indexes;
};

ItemShop *item_shop_new (const char *id, const char *path);
void item_shop_add_field (ItemShop *self, const ItemField *field);
void item_shop_add_file (ItemShop *self, const char *path);

/* Appends a row that sells @item, which need not exist, and returns it for item_record_set() and
 * item_record_lock(). The shop keeps it, and must have its fields already.
 *
 * @key tells the row from the others across edits. With NULL, the item does that. A row shows the
 * name and the icon of the item with that id, unless the game gives it a title. Its n_variants is
 * the variant whose icon it shows. */
ItemRecord *item_shop_add_row (ItemShop *self, const char *key, const char *item, guint line);

const char *item_shop_get_title (ItemShop *self);
const char *item_shop_get_subtitle (ItemShop *self);

/* NULL if there is none. */
const ItemField *item_shop_lookup_field (ItemShop *self, const char *key);

/* With a "did you mean" in the error. */
const ItemField *item_shop_find_field (ItemShop *self, const char *key, GError **error);

/* Finds the row with this record id. */
gboolean item_shop_find_row (ItemShop *self, const char *id, guint *index);

/* Sets the error for an @item that the shop does not sell. */
void item_shop_set_not_sold_error (ItemShop *self, const char *item, GError **error);

typedef enum
{
  ITEM_SHOP_ADD,
  ITEM_SHOP_SET,
  ITEM_SHOP_MOVE,
  ITEM_SHOP_REMOVE,
} ItemShopAction;

/* One change to one shop. Rows count from 0, in the shop as it is after the earlier steps. */
typedef struct
{
  ItemShopAction action;
  char *shop;
  /* For ITEM_SHOP_ADD, the place of the new row. */
  guint row;
  /* For ITEM_SHOP_MOVE: afterwards the row is at this place. */
  guint to;
  /* For ITEM_SHOP_ADD and ITEM_SHOP_SET: ItemAssignments with no record. A new row has at least its
   * item, and the game chooses what is left out. */
  GArray *values;
} ItemShopStep;

/* An array that owns its ItemShopSteps. */
GArray *item_shop_steps_new (void);

/* Appends a step with no values, and returns it. The pointer is valid until the next call. When
 * adding, a @row past the end appends. */
ItemShopStep *
item_shop_steps_add (GArray *steps, ItemShopAction action, const char *shop, guint row);

G_END_DECLS
