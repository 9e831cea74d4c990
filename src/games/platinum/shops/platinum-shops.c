/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-shops"

#include "config.h"

#include "games/platinum/shops/platinum-shops.h"

#include <glib/gi18n.h>
#include "games/platinum/platinum-project.h"
#include "games/platinum/shops/platinum-stock.h"

static const ItemField item_field = {
  .key = ITEM_SHOP_ITEM,
  .label = N_ ("Item"),
  .type = ITEM_FIELD_CHOICE,
  .flags = ITEM_FIELD_NAMES_ITEM,
};

static const ItemField price_field = {
  .key = ITEM_SHOP_PRICE,
  .label = N_ ("Price"),
  .help = N_ ("The item’s own price, which is the same in every Poké Mart"),
  .type = ITEM_FIELD_INTEGER,
  .flags = ITEM_FIELD_DERIVED,
  .maximum = G_MAXUINT16,
  .unit = "₽",
};

GPtrArray *
platinum_shops_list_choices (const ItemField *field)
{
  GPtrArray *choices;

  if (field != &platinum_tier_field)
    return NULL;

  choices = item_choices_new ();
  for (guint tier = 1; tier <= PLATINUM_N_TIERS; tier++)
    {
      g_autofree char *value = g_strdup_printf ("%u", tier);
      g_autofree char *label = platinum_tier_describe (tier);

      item_choices_add (choices, value, label);
    }

  return choices;
}

static ItemShop *
declare_shop (ItemProject *project, const PlatinumMarts *marts, const PlatinumShop *mart)
{
  ItemShop *shop = item_shop_new (mart->name, marts->file->path);

  shop->title = g_strdup (mart->title);
  shop->line = mart->declaration->line;
  shop->flags = ITEM_SHOP_CAN_ADD | ITEM_SHOP_CAN_REMOVE | ITEM_SHOP_CAN_MOVE;
  shop->max_rows = platinum_shop_get_limit (mart);
  item_shop_add_field (shop, &item_field);
  item_shop_add_field (shop, &price_field);
  if (mart->common)
    item_shop_add_field (shop, &platinum_tier_field);

  for (guint i = 0; i < mart->stock->len; i++)
    {
      const PlatinumStock *stock = platinum_shop_get_stock (mart, i);
      const ItemRecord *item = item_project_lookup (project, stock->id);
      GVariant *price = item != NULL ? item_record_get_stored (item, "price") : NULL;
      guint tier = platinum_stock_get_tier (marts, stock, platinum_project_get_constants (project));
      guint line = stock->item.tokens->line;
      ItemRecord *row = item_shop_add_row (shop, NULL, stock->id, line);

      if (price != NULL)
        item_record_set (row, &price_field, price, line);
      if (tier > 0)
        item_record_set (row, &platinum_tier_field, g_variant_new_int64 (tier), line);
    }

  return shop;
}

gboolean
platinum_list_shops (ItemProject *project, GPtrArray *shops, ItemJob *job, GError **error)
{
  g_autoptr (PlatinumMarts) marts = platinum_marts_load (item_project_get_files (project));

  for (guint i = 0; i < marts->shops->len; i++)
    g_ptr_array_add (shops, declare_shop (project, marts, marts->shops->pdata[i]));

  return TRUE;
}

static gboolean
set_row (ItemEdit *edit, const ItemShopStep *step, GError **error)
{
  const ItemAssignment *price = item_assignments_find (step->values, ITEM_SHOP_PRICE);
  const char *id = item_assignments_get_string (step->values, ITEM_SHOP_ITEM);
  guint tier = item_assignments_get_integer (step->values, platinum_tier_field.key, 0);
  g_autoptr (PlatinumMarts) marts = NULL;
  const PlatinumStock *stock;
  PlatinumSource *file;

  if (tier > 0 && !platinum_stock_set_tier (edit, step->shop, step->row, tier, error))
    return FALSE;

  file = platinum_source_edit (edit, PLATINUM_MARTS_PATH, error);
  if (file == NULL)
    return FALSE;

  marts = platinum_marts_new_take (file);
  stock = platinum_shop_get_stock (platinum_marts_find (marts, step->shop, NULL), step->row);
  if (id != NULL && !platinum_cell_write (
                      file, stock->item,
                      item_assignments_find (step->values, ITEM_SHOP_ITEM)->value, edit, error))
    return FALSE;

  return price == NULL ||
         item_edit_set (edit, id != NULL ? id : stock->id, "price", price->value, error);
}

static gboolean
make_step (ItemEdit *edit, const ItemShopStep *step, GError **error)
{
  if (step->action == ITEM_SHOP_REMOVE)
    return platinum_stock_remove (edit, step->shop, step->row, error);
  if (step->action == ITEM_SHOP_MOVE)
    return platinum_stock_move (edit, step->shop, step->row, step->to, error);
  if (step->action == ITEM_SHOP_ADD &&
      !platinum_stock_add (edit, step->shop, step->row,
                           item_assignments_get_string (step->values, ITEM_SHOP_ITEM), 1, error))
    return FALSE;

  return set_row (edit, step, error);
}

gboolean
platinum_change_shops (ItemProject *project,
                       ItemEdit *edit,
                       const ItemShopStep *steps,
                       gsize n_steps,
                       ItemJob *job,
                       GError **error)
{
  for (gsize i = 0; i < n_steps; i++)
    if (!make_step (edit, &steps[i], error))
      return FALSE;

  return TRUE;
}
