/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "fuzz-byml"

#include "config.h"

#include "formats/botw/byml-yaml.h"
#include "fuzz/fuzz.h"
#include "games/botw/entries/botw-shop.h"

static void
assert_holds (GBytes *bytes, const Byml *expected)
{
  g_autoptr (Byml) byml = byml_decode (bytes, NULL);

  g_assert_nonnull (byml);
  g_assert_true (byml_equal (&byml->root, &expected->root));
}

void
fuzz_one (GBytes *input)
{
  g_autoptr (Byml) byml = byml_decode (input, NULL);
  g_autoptr (BotwShop) shop = botw_shop_decode (input, NULL);
  g_autoptr (GBytes) encoded = NULL;
  g_autoptr (GBytes) encoded_shop = NULL;

  if (byml == NULL)
    return;

  encoded = byml_encode (byml);
  assert_holds (encoded, byml);
  g_bytes_unref (byml_to_yaml (byml));

  if (shop == NULL)
    return;

  encoded_shop = botw_shop_encode (shop);
  assert_holds (encoded_shop, byml);
}
