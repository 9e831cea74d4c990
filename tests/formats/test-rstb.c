/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-rstb"

#include "config.h"

#include "formats/botw/rstb.h"
#include "formats/botw/yaz0.h"
#include "support/test-support.h"

#define SHOP "GameData/ShopGameDataInfo.byml"

static void
test_round_trip (void)
{
  const char *names[] = { "c", "a", "d", "b" };

  for (BinaryOrder order = BINARY_LITTLE_ENDIAN; order <= BINARY_BIG_ENDIAN; order++)
    {
      g_autoptr (Rstb) table = rstb_new (order);
      g_autoptr (GBytes) bytes = NULL;
      g_autoptr (Rstb) back = NULL;

      rstb_set (table, "a", 99);
      for (guint i = 0; i < G_N_ELEMENTS (names); i++)
        rstb_set (table, names[i], i + 1);

      bytes = rstb_write (table);
      back = rstb_parse (bytes, NULL);
      g_assert_cmpint (rstb_get_order (back), ==, order);
      g_assert_cmpuint (rstb_get (back, "e"), ==, 0);
      for (guint i = 0; i < G_N_ELEMENTS (names); i++)
        g_assert_cmpuint (rstb_get (back, names[i]), ==, i + 1);
    }
}

static void
test_wrong_length (void)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static ("RSTB\xff\xff\xff\xff\0\0\0\0", 12);
  g_autoptr (GError) error = NULL;

  g_assert_null (rstb_parse (bytes, &error));
  g_assert_error (error, RSTB_ERROR, RSTB_ERROR_INVALID);
}

static void
assert_retail (const char *corpus, const char *path, guint32 shop_size)
{
  g_autoptr (GBytes) stored = test_read (corpus, path);
  g_autoptr (GBytes) bytes = yaz0_unwrap (stored, NULL);
  g_autoptr (Rstb) table = rstb_parse (bytes, NULL);
  g_autoptr (GBytes) written = rstb_write (table);

  g_assert_cmpuint (rstb_get (table, SHOP), ==, shop_size);
  test_assert_bytes (written, bytes);
}

static void
test_corpus (void)
{
  g_autofree char *corpus = test_corpus_path ("botw/rstb");

  if (corpus == NULL)
    return;

  assert_retail (corpus, "wiiu/ResourceSizeTable.product.rsizetable", 30224);
  assert_retail (corpus, "switch/ResourceSizeTable.product.srsizetable", 30400);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/rstb/round-trip", test_round_trip);
  g_test_add_func ("/rstb/wrong-length", test_wrong_length);
  g_test_add_func ("/rstb/corpus", test_corpus);

  return g_test_run ();
}
