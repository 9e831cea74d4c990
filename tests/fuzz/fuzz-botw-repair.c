/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "fuzz-botw-repair"

#include "config.h"

#include "fuzz.h"
#include "games/botw/checks/botw-repair.h"

/* A repair loses no hash, whatever the shop data is like. */
void
fuzz_one (GBytes *input)
{
  g_autoptr (BotwShop) shop = botw_shop_decode (input, NULL);
  g_autoptr (BotwShop) repaired = NULL;
  g_autoptr (GHashTable) kept = NULL;
  BotwRepairReport report;

  if (shop == NULL)
    return;

  repaired = botw_repair (shop, shop, NULL, &report);
  kept = botw_table_index (&repaired->entries);
  for (guint i = 0; i < shop->entries.hashes->len; i++)
    g_assert_true (
      g_hash_table_contains (kept, GUINT_TO_POINTER (botw_table_get_hash (&shop->entries, i))));
}
