/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-nitro"

#include "config.h"

#include "formats/image/jasc.h"
#include "formats/source/meson-list.h"
#include "formats/nitro/nanr.h"
#include "formats/nitro/narc.h"
#include "formats/nitro/ncer.h"
#include "formats/nitro/ncgr.h"
#include "formats/nitro/nclr.h"
#include "support/test-support.h"

static void
test_narc (void)
{
  static const char expected[] = "NARC\xfe\xff\0\1\x4c\0\0\0\x10\0\3\0"
                                 "BTAF\x1c\0\0\0\2\0\0\0\0\0\0\0\1\0\0\0\4\0\0\0\x08\0\0\0"
                                 "BTNF\x10\0\0\0\4\0\0\0\0\0\1\0"
                                 "GMIF\x10\0\0\0x\xff\xff\xffwxyz";
  g_autoptr (GPtrArray) members = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GBytes) wanted = g_bytes_new_static (expected, sizeof expected - 1);
  g_autoptr (GBytes) archive = NULL;

  g_ptr_array_add (members, test_bytes ("x"));
  g_ptr_array_add (members, test_bytes ("wxyz"));
  archive = narc_encode (members);

  test_assert_bytes (archive, wanted);
}

static void
test_ncgr (void)
{
  g_autoptr (GBytes) file = NULL;
  g_autoptr (GBytes) part = NULL;
  g_autoptr (GError) error = NULL;
  Ncgr sprite, again;

  for (guint i = 0; i < NCGR_N_PIXELS; i++)
    sprite.indices[i] = g_test_rand_int_range (0, 16);
  sprite.indices[8] = 0x3;
  sprite.indices[9] = 0xa;
  file = ncgr_encode (&sprite);

  g_assert_cmpuint (g_bytes_get_size (file), ==, 560);
  /* The second tile starts with the ninth pixel, in the low half of its byte. */
  g_assert_cmphex (*(const guint8 *) g_bytes_get_region (file, 1, 48 + 32, 1), ==, 0xa3);
  g_assert_true (ncgr_decode (file, &again, NULL));
  g_assert_cmpmem (&again, sizeof again, &sprite, sizeof sprite);

  part = g_bytes_new_from_bytes (file, 0, 559);
  g_assert_false (ncgr_decode (part, &again, &error));
  g_assert_error (error, NITRO_ERROR, NITRO_ERROR_MALFORMED);
}

static void
test_nclr (void)
{
  g_autoptr (GBytes) file = NULL;
  Nclr palette, again;

  for (guint i = 0; i < NCLR_N_COLORS; i++)
    palette.colors[i] = g_test_rand_int_range (0, 1 << 15);
  file = nclr_encode (&palette);

  g_assert_cmpuint (g_bytes_get_size (file), ==, 552);
  g_assert_true (nclr_decode (file, &again, NULL));
  g_assert_cmpmem (&again, sizeof again, &palette, sizeof palette);
}

static void
test_every_color_survives (void)
{
  for (guint color = 0; color < 1 << 15; color++)
    {
      guint8 rgb[3];

      nclr_color_to_rgb (color, rgb);
      g_assert_cmphex (nclr_color_from_rgb (rgb), ==, color);
    }
}

static void
test_jasc_flaws (void)
{
  static const struct
  {
    const char *text;
    JascFlaw flaw;
    guint line;
  } cases[] = {
    { "JASC-PAL\r\n0100\r\n1\r\n1 2 3\r\n", JASC_FLAW_NONE, 0 },
    { "JASC-PAL\n0100\n1\n1 2 3\n", JASC_FLAW_LINE_END, 1 },
    { "JASC-PAL\r\n0100\r\n1\r\n1 2 3", JASC_FLAW_LINE_END, 4 },
    { "\xef\xbb\xbfJASC-PAL\r\n0100\r\n1\r\n1 2 3\r\n", JASC_FLAW_BOM, 1 },
    { "JASC-PAL\r\n0100\r\n1\r\n1  2 3\r\n", JASC_FLAW_SPACING, 4 },
    { "JASC-PAL\r\n0100\r\n1\r\n1 2 3\r\n\r\n", JASC_FLAW_SPACING, 5 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) text = test_bytes (cases[i].text);
      g_autoptr (GBytes) clean = NULL;
      TextPosition position;
      Jasc palette;

      g_assert_true (jasc_decode (text, &palette, &position, NULL));
      g_assert_cmpint (palette.flaw, ==, cases[i].flaw);
      g_assert_cmpuint (palette.flaw_line, ==, cases[i].line);

      clean = jasc_encode (&palette);
      g_assert_true (jasc_decode (clean, &palette, &position, NULL));
      g_assert_cmpint (palette.flaw, ==, JASC_FLAW_NONE);
      g_assert_cmpuint (palette.n_colors, ==, JASC_MAX_COLORS);
      g_assert_cmpmem (palette.colors[0], 3, "\1\2\3", 3);
    }
}

static void
test_jasc_errors (void)
{
  static const struct
  {
    const char *text;
    guint line;
  } cases[] = {
    { "", 1 },
    { "GIMP Palette\n", 1 },
    { "JASC-PAL\r\n0100\r\n257\r\n", 3 },
    { "JASC-PAL\r\n0100\r\n1\r\n1 2 256\r\n", 4 },
    { "JASC-PAL\r\n0100\r\n2\r\n1 2 3\r\n", 5 },
    { "JASC-PAL\r\n0100\r\n1\r\n1 2 3\r\n4 5 6\r\n", 5 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) text = test_bytes (cases[i].text);
      g_autoptr (GError) error = NULL;
      TextPosition position;
      Jasc palette;

      g_assert_false (jasc_decode (text, &palette, &position, &error));
      g_assert_error (error, JASC_ERROR, JASC_ERROR_MALFORMED);
      g_assert_cmpuint (position.line, ==, cases[i].line);
    }
}

static void
test_unhandled_features (void)
{
  g_autoptr (JsonNode) root = json_from_string ("{\"cellCount\": 2, \"sequenceCount\": 3}", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (ncer_encode (root, &error));
  g_assert_error (error, NITRO_ERROR, NITRO_ERROR_UNSUPPORTED);
  test_assert_contains (error->message, "cellCount");
  g_clear_error (&error);

  g_assert_null (nanr_encode (root, &error));
  g_assert_error (error, NITRO_ERROR, NITRO_ERROR_UNSUPPORTED);
  test_assert_contains (error->message, "sequenceCount");
}

static void
test_meson_insert (void)
{
  static const char *const cases[][2] = {
    { "pngs = files(\n  'a.png',\n  'z.png',\n)\n",
      "pngs = files(\n  'a.png',\n  'm.png',\n  'z.png',\n)\n" },
    { "pngs = files(\r\n\t'a.png'\r\n)", "pngs = files(\r\n\t'a.png',\r\n\t'm.png'\r\n)" },
    { "pngs = files('a.png', 'z.png')", "pngs = files('a.png', 'm.png', 'z.png')" },
    { "pngs = files(\n)", "pngs = files(\n    'm.png',\n)" },
    { "# pngs = files('x.png')\nart = files('a.png')",
      "# pngs = files('x.png')\nart = files('a.png', 'm.png')" },
    { "art = files('a.png')\npngs = files('z.png')",
      "art = files('a.png')\npngs = files('m.png', 'z.png')" },
    { "pals = files('a.pal')", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) before = test_bytes (cases[i][0]);
      g_autoptr (GBytes) after = meson_list_insert (before, "pngs", "m.png");
      g_autofree char *text =
        after != NULL ? g_strndup (g_bytes_get_data (after, NULL), g_bytes_get_size (after)) : NULL;

      g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

static void
test_meson_remove (void)
{
  g_autoptr (GBytes) before =
    test_bytes ("x = files(\n  # 'old.png',\n  'a.png',\n  'b.png',\n)\nf('-c')\n");
  g_autoptr (GBytes) wanted = test_bytes ("x = files(\n  # 'old.png',\n  'b.png',\n)\nf('-c')\n");
  g_autoptr (GArray) entries = meson_list_parse (before);
  g_autoptr (GBytes) after = meson_list_remove (before, &g_array_index (entries, MesonEntry, 0));

  g_assert_cmpuint (entries->len, ==, 2);
  g_assert_cmpuint (g_array_index (entries, MesonEntry, 1).line, ==, 4);
  test_assert_bytes (after, wanted);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/nitro/narc", test_narc);
  g_test_add_func ("/nitro/ncgr", test_ncgr);
  g_test_add_func ("/nitro/nclr", test_nclr);
  g_test_add_func ("/nitro/every-color-survives", test_every_color_survives);
  g_test_add_func ("/nitro/unhandled-features", test_unhandled_features);
  g_test_add_func ("/jasc/flaws", test_jasc_flaws);
  g_test_add_func ("/jasc/errors", test_jasc_errors);
  g_test_add_func ("/meson-list/insert", test_meson_insert);
  g_test_add_func ("/meson-list/remove", test_meson_remove);

  return g_test_run ();
}
