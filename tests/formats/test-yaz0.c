/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-yaz0"

#include "config.h"

#include "formats/botw/yaz0.h"
#include "support/test-support.h"

#define STREAM(text) g_bytes_new_static (text, sizeof (text) - 1)

static gsize
assert_round_trip (GBytes *plain)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) stream = yaz0_compress (plain, 0);
  g_autoptr (GBytes) back = yaz0_decompress (stream, &error);

  g_assert_no_error (error);
  test_assert_bytes (back, plain);

  return g_bytes_get_size (stream);
}

/* Takes @stream. */
static void
assert_refused (GBytes *stream, Yaz0Error code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (yaz0_decompress (stream, &error));
  g_assert_error (error, YAZ0_ERROR, (int) code);
  g_bytes_unref (stream);
}

static void
test_known_stream (void)
{
  /* Two literals, a short copy that overlaps its output, a literal and a long copy. */
  g_autoptr (GBytes) stream = STREAM ("Yaz0\0\0\0\x1b\0\0\0\0\0\0\0\0\xd0"
                                      "ab\x30\x01"
                                      "c\0\0\x01");
  g_autoptr (GBytes) plain = yaz0_decompress (stream, NULL);
  g_autoptr (GBytes) expected = test_bytes ("abababacccccccccccccccccccc");

  test_assert_bytes (plain, expected);
}

/* Literals and copies of every reach, from few or many different bytes. */
static GBytes *
make_data (GRand *rand, guint size)
{
  guint8 *data = g_malloc0 (size);
  gint32 variety = 1 << g_rand_int_range (rand, 0, 9);

  for (guint at = 0; at < size;)
    {
      guint distance = g_rand_int_range (rand, 1, 1 << g_rand_int_range (rand, 1, 14));
      guint length = g_rand_int_range (rand, 1, 1 << g_rand_int_range (rand, 1, 10));

      for (; length > 0 && at < size; length--, at++)
        data[at] = distance <= at ? data[at - distance] : g_rand_int_range (rand, 0, variety);
    }

  return g_bytes_new_take (data, size);
}

static void
test_round_trip (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 400; i++)
    {
      g_autoptr (GBytes) plain = make_data (rand, i < 300 ? i : g_rand_int (rand) % 40000);

      assert_round_trip (plain);
    }
}

static void
test_every_cut (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (GBytes) plain = make_data (rand, 3000);
  g_autoptr (GBytes) stream = yaz0_compress (plain, 0);

  for (gsize size = 4; size < g_bytes_get_size (stream); size++)
    assert_refused (g_bytes_new (g_bytes_get_data (stream, NULL), size), YAZ0_ERROR_TRUNCATED);
}

static void
test_bad_streams (void)
{
  assert_refused (STREAM ("Yaz1\0\0\0\0\0\0\0\0\0\0\0\0"), YAZ0_ERROR_INVALID);
  assert_refused (STREAM ("Yaz0\xff\xff\xff\xff\0\0\0\0\0\0\0\0\xff"), YAZ0_ERROR_TOO_LARGE);
  assert_refused (STREAM ("Yaz0\x0f\0\0\0\0\0\0\0\0\0\0\0\xff"), YAZ0_ERROR_TRUNCATED);
  /* A copy from before the start. */
  assert_refused (STREAM ("Yaz0\0\0\0\x40\0\0\0\0\0\0\0\0\x80x\x10\x05"
                          "................................................"),
                  YAZ0_ERROR_INVALID);
}

static void
test_rewrap (void)
{
  g_autoptr (GBytes) stored = STREAM ("Yaz0\0\0\0\x05\0\0\x01\0\0\0\0\0\xff"
                                      "aaaaa");
  g_autoptr (GBytes) same = test_bytes ("aaaaa");
  g_autoptr (GBytes) other = test_bytes ("b");
  g_autoptr (GBytes) kept = yaz0_rewrap (stored, same);
  g_autoptr (GBytes) changed = yaz0_rewrap (stored, other);
  g_autoptr (GBytes) aligned = STREAM ("Yaz0\0\0\0\x01\0\0\x01\0\0\0\0\0\x80"
                                       "b");
  g_autoptr (GBytes) plain = yaz0_rewrap (same, other);

  test_assert_bytes (kept, stored);
  test_assert_bytes (changed, aligned);
  test_assert_bytes (plain, other);
}

/* Every stream of the corpus decodes to its listed checksum, and ours is no longer. */
static void
test_corpus (void)
{
  g_autofree char *corpus = test_corpus_path ("botw");
  g_autofree char *table = corpus != NULL ? test_read_text (corpus, "EXPECTED.tsv") : NULL;
  g_auto (GStrv) lines = g_strsplit (table != NULL ? table : "", "\n", -1);
  guint n_streams = 0;

  if (corpus == NULL)
    return;

  for (gsize i = 1; lines[i] != NULL && *lines[i] != '\0'; i++)
    {
      g_auto (GStrv) cells = g_strsplit (lines[i], "\t", -1);
      g_autoptr (GBytes) stored = test_read (corpus, cells[0]);
      g_autoptr (GBytes) plain = NULL;
      g_autofree char *sum = NULL;

      if (!yaz0_is_compressed (stored) || g_str_has_prefix (cells[0], "assembled/"))
        continue;

      plain = yaz0_decompress (stored, NULL);
      sum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, plain);
      g_assert_cmpstr (sum, ==, cells[4]);
      g_assert_cmpuint (assert_round_trip (plain), <=, g_bytes_get_size (stored));
      n_streams++;
    }

  g_assert_cmpuint (n_streams, >, 10);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/yaz0/known-stream", test_known_stream);
  g_test_add_func ("/yaz0/round-trip", test_round_trip);
  g_test_add_func ("/yaz0/every-cut", test_every_cut);
  g_test_add_func ("/yaz0/bad-streams", test_bad_streams);
  g_test_add_func ("/yaz0/rewrap", test_rewrap);
  g_test_add_func ("/yaz0/corpus", test_corpus);

  return g_test_run ();
}
