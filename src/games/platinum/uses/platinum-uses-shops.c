/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The uses that are rows of shops. They are found as names in code, and the shops explain them. */

#define G_LOG_DOMAIN "platinum-uses-shops"

#include "config.h"

#include "games/platinum/uses/platinum-uses-private.h"

#include "games/platinum/code/platinum-cells.h"
#include "model/core/item-scan.h"

static gboolean
is_row_of (const ItemRecord *row, const ItemUse *use)
{
  return row->line == use->line &&
         g_strcmp0 (item_record_get_string (row, ITEM_SHOP_ITEM), use->id) == 0;
}

static ItemUse *
shop_use_new (const ItemUse *mention, ItemShop *shop, const ItemRecord *row)
{
  ItemUse *use = item_use_new (mention->id, mention->kind, mention->path, mention->line);

  use->offset = mention->offset;
  platinum_use_explain (use, PLATINUM_USE_SHOP, g_strdup (item_shop_get_title (shop)));
  item_use_add_detail (use, "shop", g_variant_new_string (shop->id), NULL);
  for (guint i = 0; i < shop->fields->len; i++)
    {
      const ItemField *field = shop->fields->pdata[i];
      GVariant *value = item_record_get (row, field);

      if (value != NULL && !g_str_equal (field->key, ITEM_SHOP_ITEM) &&
          !(field->flags & (ITEM_FIELD_DERIVED | ITEM_FIELD_READ_ONLY)))
        item_use_add_detail (use, field->key, value, field);
    }

  return use;
}

/* The index of the first use at or after a line. The uses are sorted by path and line. */
static guint
find_line (const GPtrArray *uses, const char *path, guint line)
{
  guint low = 0;
  guint high = uses->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;
      const ItemUse *use = uses->pdata[middle];
      int order = strcmp (use->path, path);

      if (order < 0 || (order == 0 && use->line < line))
        low = middle + 1;
      else
        high = middle;
    }

  return low;
}

static void
explain_row (GPtrArray *uses, ItemShop *shop, const ItemRecord *row)
{
  for (guint i = find_line (uses, shop->path, row->line); i < uses->len; i++)
    {
      ItemUse *use = uses->pdata[i];

      if (use->line != row->line || !g_str_equal (use->path, shop->path))
        return;

      if (use->kind == &platinum_use_kinds[PLATINUM_USE_CODE] && is_row_of (row, use))
        {
          uses->pdata[i] = shop_use_new (use, shop, row);
          g_object_unref (use);
          return;
        }
    }
}

gboolean
platinum_explain_shops (ItemProject *project, ItemScan *scan, ItemJob *job, GError **error)
{
  const GPtrArray *shops = item_project_get_shops (project, job, error);

  if (shops == NULL)
    return FALSE;

  for (guint i = 0; i < shops->len; i++)
    {
      ItemShop *shop = shops->pdata[i];

      for (guint j = 0; j < shop->rows->len; j++)
        explain_row (scan->uses, shop, shop->rows->pdata[j]);
    }

  return TRUE;
}

gboolean
platinum_shop_set_use (ItemProject *project,
                       ItemEdit *edit,
                       ItemUse *use,
                       const ItemField *field,
                       GVariant *value,
                       GError **error)
{
  const char *id = g_variant_get_string (item_use_get_detail (use, "shop"), NULL);
  ItemShop *shop = item_project_find_shop (project, id, error);
  g_autoptr (GArray) steps = item_shop_steps_new ();

  if (shop == NULL)
    return FALSE;

  for (guint i = 0; i < shop->rows->len; i++)
    if (is_row_of (shop->rows->pdata[i], use))
      {
        item_assignments_set (item_shop_steps_add (steps, ITEM_SHOP_SET, id, i)->values, field,
                              value);
        return item_edit_change_shops (edit, steps, NULL, error);
      }

  return platinum_fail_changed (use->path, error);
}
