/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A shop as a place to put an item, in any game. */

#include "config.h"

#include "model/core/item-place.h"

#include "model/core/item-edit.h"
#include "model/core/item-value.h"

#include <glib/gi18n.h>

static void
list_shops (ItemProject *project, const ItemPlaceKind *kind, ItemScan *scan, GPtrArray *places)
{
  const GPtrArray *shops = item_project_get_shops (project, NULL, NULL);

  for (guint i = 0; shops != NULL && i < shops->len; i++)
    {
      ItemShop *shop = shops->pdata[i];
      g_autofree char *title = NULL;

      if (!(shop->flags & ITEM_SHOP_CAN_ADD))
        continue;

      if (shop->subtitle != NULL)
        title = g_strdup_printf ("%s · %s", item_shop_get_title (shop), shop->subtitle);
      item_places_add (places, shop->id, title != NULL ? title : item_shop_get_title (shop),
                       shop->path);
    }
}

/* Finds the last row that sells the request's item. */
static gboolean
find_row (ItemShop *shop, const ItemUseRequest *request, guint *index)
{
  for (*index = shop->rows->len; (*index)-- > 0;)
    if (g_strcmp0 (item_record_get_string (shop->rows->pdata[*index], ITEM_SHOP_ITEM),
                   request->record->id) == 0)
      return TRUE;

  return FALSE;
}

static ItemShop *
find_shop (ItemEdit *edit, const ItemUseRequest *request, GError **error)
{
  ItemProject *project = item_edit_get_project (edit, error);

  if (project == NULL)
    return NULL;

  return item_project_find_shop (project, request->place->id, error);
}

/* Appends a row with the values that the game chooses. Returns the shop as @edit then has it. */
static ItemShop *
append_row (ItemEdit *edit, const ItemUseRequest *request, guint *index, GError **error)
{
  g_autoptr (GArray) steps = item_shop_steps_new ();
  ItemShop *shop = find_shop (edit, request, error);

  if (shop == NULL)
    return NULL;

  if (find_row (shop, request, index))
    item_diagnostics_add (item_edit_get_notes (edit), NULL, ITEM_SEVERITY_WARNING, shop->path,
                          (TextPosition){ shop->line, 1 }, _ ("%s already sells %s"),
                          request->place->title, request->record->title);

  item_assignments_set (item_shop_steps_add (steps, ITEM_SHOP_ADD, shop->id, G_MAXUINT)->values,
                        item_shop_lookup_field (shop, ITEM_SHOP_ITEM),
                        g_variant_new_string (request->record->id));
  if (!item_edit_change_shops (edit, steps, NULL, error))
    return NULL;

  shop = find_shop (edit, request, error);
  if (shop != NULL && !find_row (shop, request, index))
    {
      item_shop_set_not_sold_error (shop, request->record->id, error);
      return NULL;
    }

  return shop;
}

/* The initial values come from adding a row in a trial edit, since the game chooses them only
 * then. */
static void
list_options (ItemProject *project, const ItemUseRequest *request, GArray *options)
{
  g_autoptr (ItemEdit) trial = item_edit_new (project, NULL);
  guint index;
  ItemShop *shop = append_row (trial, request, &index, NULL);

  for (guint i = 0; shop != NULL && i < shop->fields->len; i++)
    {
      const ItemField *field = shop->fields->pdata[i];
      const ItemRecord *row = shop->rows->pdata[index];
      GVariant *value = item_record_get (row, field);

      if (value != NULL && !g_str_equal (field->key, ITEM_SHOP_ITEM) &&
          item_record_get_lock (row, field->key) == NULL && !(field->flags & ITEM_FIELD_READ_ONLY))
        item_options_add (options, field, value, NULL);
    }
}

static gboolean
add (ItemProject *project, ItemEdit *edit, const ItemUseRequest *request, GError **error)
{
  g_autoptr (GArray) steps = item_shop_steps_new ();
  guint index;
  ItemShop *shop = append_row (edit, request, &index, error);
  ItemShopStep *step;

  if (shop == NULL)
    return FALSE;

  step = item_shop_steps_add (steps, ITEM_SHOP_SET, shop->id, index);
  for (guint i = 0; i < request->options->len; i++)
    {
      const ItemAssignment *answer = &g_array_index (request->options, ItemAssignment, i);

      if (!item_value_equal (answer->value,
                             item_record_get (shop->rows->pdata[index], answer->field)))
        item_assignments_set (step->values, answer->field, answer->value);
    }

  return step->values->len == 0 || item_edit_change_shops (edit, steps, NULL, error);
}

const ItemPlaceKind item_shop_place_kind = {
  .key = "shop",
  .label = N_ ("In a Shop"),
  .place_label = N_ ("Shop"),
  .list_places = list_shops,
  .list_options = list_options,
  .add = add,
};
