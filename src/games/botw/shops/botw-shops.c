/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-shops"

#include "config.h"

#include "games/botw/shops/botw-shops.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/botw/catalog/botw-goods.h"
#include "games/botw/entries/botw-names.h"
#include "games/botw/shops/botw-stock.h"
#include "model/core/item-file-set.h"

/* A .bshop keeps an item's name in 64 bytes. */
#define MAX_ITEM_LENGTH 63
/* The most that the player can carry. */
#define MAX_PRICE 999999
#define DISPLAY_TABLE "Display"

enum
{
  FIELD_ITEM,
  FIELD_RUPEES,
  FIELD_MON,
  FIELD_STOCK,
  FIELD_ADJUSTMENT,
  FIELD_SORT,
  FIELD_LOOK_GET_FLAG,
  FIELD_AMOUNT,
  N_FIELDS,
};

gboolean
botw_shops_check_item_id (const char *item, GError **error)
{
  g_return_val_if_fail (item != NULL, FALSE);

  if (strlen (item) > MAX_ITEM_LENGTH)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                   _ ("The id of an item in a shop can have at most %d bytes"), MAX_ITEM_LENGTH);
      return FALSE;
    }

  return botw_name_check (item, error);
}

static gboolean
accepts_item (GVariant *value, GError **error)
{
  return botw_shops_check_item_id (g_variant_get_string (value, NULL), error);
}

/* clang-format off */
static const ItemField fields[N_FIELDS] = {
  [FIELD_ITEM] = {
    ITEM_SHOP_ITEM, N_ ("Item"),
    N_ ("The actor that is sold (ItemName)."),
    NULL, ITEM_FIELD_CHOICE, ITEM_FIELD_OPEN, .accepts = accepts_item },
  [FIELD_RUPEES] = {
    ITEM_SHOP_PRICE, N_ ("Price"),
    N_ ("What the player pays in this shop. Other shops keep their prices."),
    NULL, ITEM_FIELD_INTEGER, ITEM_FIELD_DERIVED, 0, MAX_PRICE, .unit = N_ ("rupees") },
  [FIELD_MON] = {
    ITEM_SHOP_PRICE, N_ ("Price"),
    N_ ("What the player pays in this shop. Other shops keep their prices."),
    NULL, ITEM_FIELD_INTEGER, ITEM_FIELD_DERIVED, 0, MAX_PRICE, .unit = N_ ("mon") },
  [FIELD_STOCK] = {
    BOTW_ROW_STOCK, N_ ("Stock"),
    N_ ("How many are for sale until the next restock (ItemNum). The game uses −1 for what never runs out, such as dyes."),
    NULL, ITEM_FIELD_INTEGER, ITEM_FIELD_COLUMN, -1, BOTW_MAX_STOCK },
  [FIELD_ADJUSTMENT] = {
    BOTW_ROW_ADJUSTMENT, N_ ("Price Adjustment"),
    N_ ("What the shop adds to the item’s base price (ItemAdjustPrice)."),
    NULL, ITEM_FIELD_INTEGER, ITEM_FIELD_BEHIND_PRICE, G_MININT32, G_MAXINT32 },
  [FIELD_SORT] = {
    BOTW_ROW_SORT, N_ ("Sort Key"),
    N_ ("The row’s position in the menu (ItemSort). Moving rows updates it."),
    NULL, ITEM_FIELD_INTEGER, 0, G_MININT32, G_MAXINT32 },
  [FIELD_LOOK_GET_FLAG] = {
    BOTW_ROW_LOOK_GET_FLAG, N_ ("Must Be Obtained First"),
    N_ ("The game turns this on for goods that the player must have owned before (ItemLookGetFlg)."),
    NULL, ITEM_FIELD_BOOLEAN },
  [FIELD_AMOUNT] = {
    BOTW_ROW_AMOUNT, N_ ("Amount"),
    N_ ("This is not the stock. Most of the game’s rows leave it at 0 (ItemAmount)."),
    NULL, ITEM_FIELD_INTEGER, 0, G_MININT32, G_MAXINT32 },
};
/* clang-format on */

char *
botw_shop_id_dup_dealer (const char *id)
{
  g_return_val_if_fail (id != NULL, NULL);

  return g_strndup (id, strcspn (id, "/"));
}

const char *
botw_shop_id_get_table (const char *id)
{
  const char *slash = strchr (id, '/');

  g_return_val_if_fail (slash != NULL, NULL);

  return slash + 1;
}

GStrv
botw_shops_list_dealers (const GPtrArray *shops)
{
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_return_val_if_fail (shops != NULL, NULL);

  for (guint i = 0; i < shops->len; i++)
    g_hash_table_add (ids, botw_shop_id_dup_dealer (ITEM_SHOP (shops->pdata[i])->id));

  return item_paths_sorted (ids);
}

/* Kilton takes mon. The Akkala lab, the fairies and Isha the jeweller make things from parts. */
static BotwPriceKind
get_price_kind (const char *dealer, const char *table)
{
  if (strstr (dealer, "MamonoShop") != NULL)
    return BOTW_PRICE_MON;
  if (g_str_equal (table, "Ancient") || g_str_equal (dealer, "Npc_oasis001"))
    return BOTW_PRICE_CRAFTING;

  return BOTW_PRICE_BUYING;
}

gint32
botw_get_base_price (const BotwCatalog *catalog,
                     const char *dealer,
                     const char *table,
                     const char *item)
{
  g_return_val_if_fail (dealer != NULL && table != NULL, -1);

  return botw_catalog_get_price (catalog, item, get_price_kind (dealer, table));
}

static void
set_integer (ItemRecord *row, const ItemField *field, gint64 number)
{
  item_record_set (row, field, g_variant_new_int64 (number), 0);
}

static void
add_row (ItemShop *shop, const BotwWare *ware, const char *name, gint32 base_price)
{
  const ItemField *price = item_shop_lookup_field (shop, ITEM_SHOP_PRICE);
  ItemRecord *row = item_shop_add_row (shop, NULL, ware->item, 0);

  g_set_str (&row->title, name != NULL ? name : ware->item);
  if (base_price >= 0)
    set_integer (row, price, (gint64) base_price + ware->adjustment);
  else
    item_record_lock (
      row, price, _ ("The item’s base price is not known, so set the price adjustment instead"), 0);

  set_integer (row, &fields[FIELD_STOCK], ware->stock);
  set_integer (row, &fields[FIELD_ADJUSTMENT], ware->adjustment);
  set_integer (row, &fields[FIELD_SORT], ware->sort);
  item_record_set (row, &fields[FIELD_LOOK_GET_FLAG], g_variant_new_boolean (ware->look_get_flag),
                   0);
  set_integer (row, &fields[FIELD_AMOUNT], ware->amount);
}

static ItemShop *
shop_new (BotwProject *project, const char *dealer, const char *table, const char *path)
{
  const char *name = botw_catalog_get_name (botw_project_get_catalog (project), dealer);
  g_autofree char *id = g_strconcat (dealer, "/", table, NULL);
  ItemShop *shop = item_shop_new (id, path);
  gboolean takes_mon = get_price_kind (dealer, table) == BOTW_PRICE_MON;

  shop->title = g_strdup (name != NULL ? name : dealer);
  item_shop_add_field (shop, &fields[FIELD_ITEM]);
  item_shop_add_field (shop, &fields[takes_mon ? FIELD_MON : FIELD_RUPEES]);
  for (guint i = FIELD_STOCK; i < N_FIELDS; i++)
    item_shop_add_field (shop, &fields[i]);

  return shop;
}

gboolean
botw_table_is_for_recipes (const char *table)
{
  g_return_val_if_fail (table != NULL, FALSE);

  return g_str_equal (table, "Cooking") || g_str_equal (table, "Compound");
}

static gboolean
has_menu (const BotwDealer *dealer)
{
  for (guint i = 0; dealer != NULL && i < dealer->actor->tables->len; i++)
    if (!botw_table_is_for_recipes (g_array_index (dealer->actor->tables, BotwWareTable, i).name))
      return TRUE;

  return FALSE;
}

static ItemShop *
make_menu_shop (BotwProject *project, const BotwDealer *dealer, const BotwWareTable *table)
{
  const BotwCatalog *catalog = botw_project_get_catalog (project);
  ItemShop *shop = shop_new (project, dealer->id, table->name, dealer->path);

  shop->flags = ITEM_SHOP_CAN_ADD | ITEM_SHOP_CAN_REMOVE | ITEM_SHOP_CAN_MOVE;
  if (botw_table_is_for_recipes (table->name))
    {
      g_autofree char *name = g_steal_pointer (&shop->title);

      /* Translators: the title of a dealer’s tables for cooking and brewing. */
      shop->title = g_strdup_printf (_ ("%s (Recipes)"), name);
    }

  if (botw_actor_keeps_stock (dealer->actor) && !botw_table_is_for_recipes (table->name))
    shop->heading = g_strdup (_ ("Dealers"));
  else
    shop->heading = g_strdup (_ ("Services and Recipes"));

  item_shop_add_file (shop, botw_project_get_file (project));

  for (guint i = 0; i < table->wares->len; i++)
    {
      const BotwWare *ware = &g_array_index (table->wares, BotwWare, i);

      add_row (shop, ware, botw_catalog_get_name (catalog, ware->item),
               botw_get_base_price (catalog, dealer->id, table->name, ware->item));
    }

  return shop;
}

/* The dealer keeps its shops, so that snapshots share those that have not changed. */
static GPtrArray *
get_menu_shops (BotwProject *project, BotwDealer *dealer)
{
  if (g_once_init_enter_pointer (&dealer->shops))
    {
      const GArray *tables = dealer->actor->tables;
      GPtrArray *shops = g_ptr_array_new_with_free_func (g_object_unref);

      for (guint i = 0; i < tables->len; i++)
        g_ptr_array_add (
          shops, make_menu_shop (project, dealer, &g_array_index (tables, BotwWareTable, i)));
      g_once_init_leave_pointer (&dealer->shops, shops);
    }

  return dealer->shops;
}

static void
add_display_shops (BotwProject *project, const GPtrArray *dealers, GPtrArray *shops)
{
  const BotwTable *entries = &botw_project_get_shop (project)->entries;
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  g_auto (GStrv) sorted = NULL;

  for (guint i = 0; i < botw_table_get_n_pairs (entries); i++)
    {
      const BotwValue *value = g_ptr_array_index (entries->values, i);

      if (value->dealer != NULL && *value->dealer != '\0' && strchr (value->dealer, '/') == NULL &&
          !botw_value_is_menu (value, botw_table_get_hash (entries, i)) &&
          !has_menu (botw_dealers_lookup (dealers, value->dealer)))
        g_hash_table_add (ids, value->dealer);
    }

  sorted = item_paths_sorted (ids);
  for (guint i = 0; sorted[i] != NULL; i++)
    {
      ItemShop *shop =
        shop_new (project, sorted[i], DISPLAY_TABLE, botw_project_get_file (project));

      shop->heading = g_strdup (_ ("Dealers"));
      shop->note = g_strdup (_ (
        "This dealer has no shop menu. Its goods are on display in the world, so change them in a map editor."));
      g_ptr_array_add (shops, shop);
    }
}

static int
compare_shops (gconstpointer first, gconstpointer second)
{
  const ItemShop *a = first;
  const ItemShop *b = second;
  int order = strcmp (a->heading, b->heading);

  return order != 0 ? order : g_ascii_strcasecmp (a->title, b->title);
}

gboolean
botw_list_shops (ItemProject *project, GPtrArray *shops, ItemJob *job, GError **error)
{
  BotwProject *self = BOTW_PROJECT (project);
  const GPtrArray *dealers = botw_project_get_dealers (self, job, error);

  g_return_val_if_fail (shops != NULL, FALSE);

  if (dealers == NULL)
    return FALSE;

  for (guint i = 0; i < dealers->len; i++)
    {
      BotwDealer *dealer = g_ptr_array_index (dealers, i);
      const GPtrArray *menus = dealer->actor != NULL ? get_menu_shops (self, dealer) : NULL;

      for (guint j = 0; menus != NULL && j < menus->len; j++)
        g_ptr_array_add (shops, g_object_ref (g_ptr_array_index (menus, j)));
    }

  if (botw_project_has_game (self))
    add_display_shops (self, dealers, shops);

  /* The sort is stable, so a dealer's tables stay in their order. */
  g_ptr_array_sort_values (shops, compare_shops);

  return TRUE;
}

char *
botw_resolve_goods (ItemProject *project, const char *name, GError **error)
{
  BotwProject *self = BOTW_PROJECT (project);

  return botw_goods_resolve (botw_project_get_catalog (self), botw_project_get_game (self),
                             &botw_project_get_shop (self)->entries, name, error);
}

void
botw_ware_set_item (BotwWare *ware, const char *item, gint32 base_price)
{
  g_return_if_fail (ware != NULL && item != NULL);

  ware->item = item;
  if (base_price >= 0 && (gint64) base_price + ware->adjustment < 0)
    ware->adjustment = 0;
}

static gboolean
set_price (BotwWare *ware, const GArray *values, gint32 base_price, GError **error)
{
  gint64 price = item_assignments_get_integer (values, ITEM_SHOP_PRICE, -1);

  if (price >= 0 && base_price < 0)
    {
      g_set_error (
        error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
        _ ("The base price of %s is not known for this shop, so set the price adjustment instead"),
        ware->item);
      return FALSE;
    }

  if (price >= 0)
    ware->adjustment = (gint32) (price - base_price);
  else if (item_assignments_find (values, BOTW_ROW_ADJUSTMENT) != NULL)
    ware->adjustment = (gint32) item_assignments_get_integer (values, BOTW_ROW_ADJUSTMENT, 0);
  else
    return TRUE;

  if (base_price >= 0 && (gint64) base_price + ware->adjustment < 0)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                   _ ("%s costs %d, so an adjustment of %d would take its price below zero"),
                   ware->item, base_price, ware->adjustment);
      return FALSE;
    }

  return TRUE;
}

static gboolean
set_values (const BotwCatalog *catalog, const ItemShopStep *step, BotwWare *ware, GError **error)
{
  const GArray *values = step->values;
  const char *item = item_assignments_get_string (values, ITEM_SHOP_ITEM);
  g_autofree char *dealer = botw_shop_id_dup_dealer (step->shop);
  gint32 base_price = botw_get_base_price (catalog, dealer, botw_shop_id_get_table (step->shop),
                                           item != NULL ? item : ware->item);

  if (item != NULL)
    botw_ware_set_item (ware, item, base_price);
  if (item_assignments_find (values, BOTW_ROW_LOOK_GET_FLAG) != NULL)
    ware->look_get_flag = item_assignments_get_boolean (values, BOTW_ROW_LOOK_GET_FLAG);

  ware->stock = (gint32) item_assignments_get_integer (values, BOTW_ROW_STOCK, ware->stock);
  ware->sort = (gint32) item_assignments_get_integer (values, BOTW_ROW_SORT, ware->sort);
  ware->amount = (gint32) item_assignments_get_integer (values, BOTW_ROW_AMOUNT, ware->amount);

  return set_price (ware, values, base_price, error);
}

/* With @renumber, the sort keys are made to follow the order of the rows. */
static gboolean
apply_step (const BotwCatalog *catalog,
            const ItemShopStep *step,
            BotwWareTable *table,
            gboolean renumber,
            GError **error)
{
  switch (step->action)
    {
    case ITEM_SHOP_ADD:
      botw_ware_table_insert (table, step->row, (BotwWare){ .stock = 1 }, renumber);
      break;
    case ITEM_SHOP_SET:
      break;
    case ITEM_SHOP_MOVE:
      botw_ware_table_move (table, step->row, step->to, renumber);
      return TRUE;
    case ITEM_SHOP_REMOVE:
      g_array_remove_index (table->wares, step->row);
      return TRUE;
    }

  return set_values (catalog, step, &g_array_index (table->wares, BotwWare, step->row), error);
}

gboolean
botw_change_shops (ItemProject *project,
                   ItemEdit *edit,
                   const ItemShopStep *steps,
                   gsize n_steps,
                   ItemJob *job,
                   GError **error)
{
  BotwProject *self = BOTW_PROJECT (project);
  g_autoptr (BotwStock) stock = NULL;
  g_autoptr (BotwBatch) batch = NULL;
  g_autoptr (GHashTable) with_sort_keys = g_hash_table_new (g_str_hash, g_str_equal);

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  stock = botw_stock_new (self, edit, job, error);
  batch = botw_batch_new (self, edit);

  if (stock == NULL)
    return FALSE;

  /* Steps that bring their own sort keys, as those of a revert do, keep them. */
  for (gsize i = 0; i < n_steps; i++)
    if (item_assignments_find (steps[i].values, BOTW_ROW_SORT) != NULL)
      g_hash_table_add (with_sort_keys, steps[i].shop);

  for (gsize i = 0; i < n_steps; i++)
    {
      const ItemShopStep *step = &steps[i];
      g_autofree char *dealer = botw_shop_id_dup_dealer (step->shop);
      BotwWareTable *table = botw_wares_find_table (botw_stock_get_tables (stock, dealer),
                                                    botw_shop_id_get_table (step->shop));

      if (!apply_step (botw_project_get_catalog (self), step, table,
                       !g_hash_table_contains (with_sort_keys, step->shop), error))
        return FALSE;
    }

  if (!botw_stock_write (stock, batch, error))
    return FALSE;

  return botw_batch_write (batch, error);
}
