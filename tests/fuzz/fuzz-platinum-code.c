/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "fuzz-platinum-code"

#include "config.h"

#include "fuzz-support.h"
#include "fuzz.h"
#include "model/core/item-check.h"
#include "model/core/item-edit.h"

static void
edit_shop (ItemProject *project, ItemShop *shop)
{
  g_autoptr (ItemEdit) edit = item_edit_new (project, NULL);
  g_autoptr (GArray) steps = item_shop_steps_new ();
  GArray *values = item_shop_steps_add (steps, ITEM_SHOP_ADD, shop->id, 0)->values;

  item_assignments_set (values, item_shop_lookup_field (shop, ITEM_SHOP_ITEM),
                        g_variant_new_string ("ITEM_AMBER_LUMP"));
  item_assignments_set (values, item_shop_lookup_field (shop, ITEM_SHOP_PRICE),
                        g_variant_new_int64 (5));
  item_shop_steps_add (steps, ITEM_SHOP_MOVE, shop->id, 0)->to = shop->rows->len;
  item_shop_steps_add (steps, ITEM_SHOP_REMOVE, shop->id, 0);
  item_edit_change_shops (edit, steps, NULL, NULL);
}

/* The input is every file of the game's code that has a shop, a limit or a table of items. */
void
fuzz_one (GBytes *input)
{
  static const char *const paths[] = {
    "include/data/mart_items.h",
    "res/field/scripts/scripts_veilstone_city_prize_exchange.s",
    "src/item.c",
    "src/overlay007/shop_menu.c",
    "src/scrcmd.c",
    "src/scrcmd_game_corner_prize.c",
    "src/scrcmd_shop.c",
    "src/unk_020494DC.c",
  };
  static ItemProject *sample;
  g_autoptr (ItemFileSet) changes = item_file_set_new ();
  g_autoptr (ItemProject) project = NULL;
  const GPtrArray *shops;

  if (sample == NULL)
    sample = fuzz_open_sample ("platinum");

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    item_file_set_take (changes, paths[i], g_bytes_ref (input));
  project = item_project_reload_with (sample, changes, NULL);
  if (project == NULL)
    return;

  g_ptr_array_unref (item_project_check_with_scan (project, NULL, NULL));
  shops = item_project_get_shops (project, NULL, NULL);
  for (guint i = 0; i < MIN (shops->len, 8); i++)
    edit_shop (project, shops->pdata[i]);
}
