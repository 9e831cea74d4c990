/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "replay"

#include "config.h"

#include "fuzz/fuzz.h"
#include "model/core/item-files.h"
#include "support/test-support.h"

/* Stands in for libFuzzer in the ordinary test run: it gives a target the seeds named on the
 * command line, and the same damaged copies of them each time. */

#define N_DAMAGED_COPIES 300

static GBytes *
damage (GBytes *seed, GRand *random)
{
  gsize size = 0;
  const guint8 *data = g_bytes_get_data (seed, &size);
  guint8 *copy;

  if (size > 0 && g_rand_int_range (random, 0, 4) == 0)
    size = g_rand_int_range (random, 0, size);

  copy = g_memdup2 (data, size);
  for (int n = g_rand_int_range (random, 0, 4); n > 0 && size > 0; n--)
    copy[g_rand_int_range (random, 0, size)] =
      g_rand_boolean (random) ? g_rand_int (random) : data[g_rand_int_range (random, 0, size)];

  return g_bytes_new_take (copy, size);
}

static void
read_seeds (const char *path, GPtrArray *seeds)
{
  g_autoptr (ItemFiles) files = item_files_new (path);
  g_auto (GStrv) names = item_files_list (files, "", ITEM_LIST_RECURSIVE);

  if (!g_file_test (path, G_FILE_TEST_IS_DIR))
    g_ptr_array_add (seeds, test_read (path, NULL));

  for (guint i = 0; names[i] != NULL; i++)
    g_ptr_array_add (seeds, test_read (path, names[i]));
}

static void
test_replay (gconstpointer data)
{
  g_autoptr (GPtrArray) seeds = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (char *const *path = data; *path != NULL; path++)
    read_seeds (*path, seeds);
  g_assert_cmpuint (seeds->len, >, 0);

  for (guint i = 0; i < seeds->len; i++)
    fuzz_one (seeds->pdata[i]);

  for (guint i = 0; i < N_DAMAGED_COPIES; i++)
    {
      g_autoptr (GBytes) input = damage (seeds->pdata[i % seeds->len], random);

      fuzz_one (input);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_data_func ("/fuzz/replay", argv + 1, test_replay);

  return g_test_run ();
}
