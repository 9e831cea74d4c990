/* SPDX-License-Identifier: GPL-3.0-or-later */

/* docs/performance.md describes the measures and the peers. */

#include "config.h"

#include "benchmark/enlarge.h"
#include "benchmark/measure.h"
#include "formats/botw/yaz0.h"
#include "support/test-projects.h"

static const char *
get_cli (void)
{
  return g_test_get_filename (G_TEST_BUILT, "..", "src", "itemsmith-cli", NULL);
}

/* Each run writes into an empty folder, for which OUT stands. */
static Cost
run_afresh (gconstpointer argv)
{
  g_autofree char *out = test_folder_new ();
  g_auto (GStrv) filled = g_strdupv ((char **) argv);

  for (guint i = 0; filled[i] != NULL; i++)
    if (g_str_has_prefix (filled[i], "OUT"))
      {
        g_autofree char *pattern = filled[i];

        filled[i] = g_strconcat (out, pattern + strlen ("OUT"), NULL);
      }

  return measure_program (filled);
}

static void
bench_itemproc (void)
{
  const char *peer = measure_get_peer ("ITEMPROC");
  const char *header = measure_get_peer ("ITEMPROC_ENUM");
  g_autofree char *data = test_corpus_path ("platinum/project/res/items/data");
  const char *argv[] = { get_cli (), "itemproc", "-M", "OUT/d", "-o", "OUT", header, data, NULL };
  const char *peer_argv[] = { peer, "-M", "OUT/d", "-o", "OUT", header, data, NULL };
  Cost costs[2];

  if (peer == NULL || header == NULL || data == NULL)
    return;

  measure_both (run_afresh, argv, peer_argv, 101, costs);
  g_test_message ("11 outputs: %.1f ms against %.1f ms, %.2f×", costs[0].milliseconds,
                  costs[1].milliseconds, costs[0].milliseconds / costs[1].milliseconds);
}

static void
bench_build (void)
{
  const char *script = g_test_get_filename (G_TEST_DIST, "benchmark", "run-reference", NULL);
  g_autofree char *project = test_corpus_path ("platinum/project");
  const char *argv[] = { get_cli (), "build", project, "-o", "OUT", NULL };
  const char *peer_argv[] = { script, project, "OUT", NULL };
  Cost costs[2];

  if (project == NULL || measure_get_peer ("ITEMPROC") == NULL ||
      measure_get_peer ("ITEMPROC_ENUM") == NULL || measure_get_peer ("NITROGFX") == NULL ||
      measure_get_peer ("NITROARC") == NULL)
    return;

  measure_both (run_afresh, argv, peer_argv, 11, costs);
  g_test_message ("13 outputs: %.1f ms against %.0f ms, %.1f× faster", costs[0].milliseconds,
                  costs[1].milliseconds, costs[1].milliseconds / costs[0].milliseconds);
}

static Cost
convert (gconstpointer data)
{
  GBytes *bytes = (GBytes *) data;
  gint64 start = g_get_monotonic_time ();
  g_autoptr (GBytes) result =
    yaz0_is_compressed (bytes) ? yaz0_decompress (bytes, NULL) : yaz0_compress (bytes, 0);

  return (Cost){ measure_since (start) };
}

static void
bench_yaz0 (gconstpointer relative)
{
  g_autofree char *path = test_corpus_path (relative);
  const char *argv[] = { measure_get_peer ("OEAD_YAZ0"), path, NULL };
  g_autoptr (GBytes) stream = NULL;
  g_autoptr (GBytes) plain = NULL;
  g_autoptr (GBytes) ours = NULL;
  g_autofree char *output = NULL;
  double compressing;
  double decompressing;
  char *end;
  Cost costs[2];

  if (path == NULL || argv[0] == NULL)
    return;

  stream = test_read (path, NULL);
  plain = yaz0_decompress (stream, NULL);
  ours = yaz0_compress (plain, 0);
  measure_both (convert, plain, stream, 9, costs);

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &output,
                               NULL, NULL, NULL));
  compressing = g_ascii_strtod (output, &end);
  decompressing = g_ascii_strtod (end, NULL);
  g_test_message (
    "%s: %zu bytes against Nintendo’s %zu; %.2f× oead’s speed to compress, %.2f× to decompress",
    (const char *) relative, g_bytes_get_size (ours), g_bytes_get_size (stream),
    compressing / costs[0].milliseconds, decompressing / costs[1].milliseconds);
}

static void
bench_scale (gconstpointer data)
{
  static const char *const commands[] = { "list", "check", "build" };
  const Enlargement *game = data;
  g_autofree char *small = test_copy_corpus (game->source);
  g_autofree char *large = test_copy_corpus (game->source);

  if (small == NULL)
    return;

  game->enlarge (large, ENLARGEMENT_FACTOR);
  for (guint i = 0; i < G_N_ELEMENTS (commands) - !game->builds; i++)
    {
      const char *option = g_str_equal (commands[i], "build") ? "-o" : NULL;
      const char *argv[] = { get_cli (), commands[i], small, option, "OUT", NULL };
      const char *large_argv[] = { get_cli (), commands[i], large, option, "OUT", NULL };
      Cost costs[2];

      measure_both (run_afresh, argv, large_argv, 11, costs);
      g_test_message ("%s %s: %.0f to %.0f ms, %.1f×; %.0f to %.0f MB, %.1f×", game->game,
                      commands[i], costs[0].milliseconds, costs[1].milliseconds,
                      costs[1].milliseconds / costs[0].milliseconds, costs[0].megabytes,
                      costs[1].megabytes, costs[1].megabytes / costs[0].megabytes);
    }
}

int
main (int argc, char **argv)
{
  static const char *const streams[] = {
    "botw/shop/wiiu/ShopGameDataInfo.sbyml",
    "botw/yaz0/ActorInfo.product.sbyml",
    "botw/yaz0/Demo344_1.sbeventpack",
    "botw/yaz0/0-0.shknm2",
  };

  test_init (&argc, &argv);

  g_test_add_func ("/itemproc", bench_itemproc);
  g_test_add_func ("/build", bench_build);
  for (guint i = 0; i < G_N_ELEMENTS (streams); i++)
    {
      g_autofree char *path = g_strconcat ("/yaz0", strrchr (streams[i], '/'), NULL);

      g_test_add_data_func (path, streams[i], bench_yaz0);
    }
  for (guint i = 0; i < N_ENLARGEMENTS; i++)
    {
      g_autofree char *path = g_strconcat ("/scale/", enlargements[i].game, NULL);

      g_test_add_data_func (path, &enlargements[i], bench_scale);
    }

  return g_test_run ();
}
