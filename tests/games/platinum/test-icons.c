/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/image/image-edit.h"
#include "formats/image/pngfile.h"
#include "games/platinum/icons/platinum-colors.h"
#include "games/platinum/icons/platinum-convert.h"
#include "support/test-pictures.h"
#include "support/test-projects.h"

#define TONIC "ITEM_DEW_TONIC"
#define ORDER "res/items/item_icon.order"

static Image *
get_icon (ItemProject *project, const char *id)
{
  g_autoptr (GError) error = NULL;
  Image *icon = item_project_render_icon (project, item_project_lookup (project, id), 1, &error);

  g_assert_no_error (error);

  return icon;
}

/* Takes @contents. */
static Image *
import (ItemEdit *edit, const char *id, GBytes *contents, ItemIconOptions options)
{
  g_autoptr (GBytes) taken = contents;
  g_auto (ItemIconImport) request = { .variant = 1, .options = options, .contents = taken };
  g_autoptr (GError) error = NULL;

  item_edit_import_icon (edit, id, &request, &error);
  g_assert_no_error (error);

  return get_icon (item_edit_get_project (edit, NULL), id);
}

static ItemEdit *
edit_sample (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");

  return test_edit (folder);
}

static void
test_exact_colors (void)
{
  g_autoptr (Image) picture = test_picture_new (24, 20, 15);

  for (guint factor = 1; factor <= 8; factor += 7)
    {
      g_autoptr (ItemEdit) edit = edit_sample ();
      g_autoptr (Image) enlarged = test_picture_enlarge (picture, factor);
      g_autoptr (Image) icon = import (edit, TONIC, pngfile_encode (enlarged), 0);

      test_picture_assert_shown (icon, picture);
    }
}

static void
test_indices_are_kept (void)
{
  g_autoptr (ItemEdit) edit = edit_sample ();
  g_autoptr (IndexedImage) picture = test_picture_new_indexed (32, 32, 8, 16);
  g_autoptr (Image) icon = import (edit, "ITEM_WAR_DRUM", pngfile_encode_indexed (picture), 0);
  g_autoptr (GBytes) png = item_edit_read (edit, "res/items/icons/war_drum.png", NULL);
  g_autoptr (GBytes) palette = item_edit_read (edit, "res/items/icons/war_drum.pal", NULL);
  g_autoptr (IndexedImage) written = pngfile_decode_indexed (png, NULL);

  g_assert_cmpuint (written->depth, ==, 4);
  g_assert_cmpmem (written->indices, 32 * 32, picture->indices, 32 * 32);
  g_assert_cmpmem (g_bytes_get_data (palette, NULL), 21, "JASC-PAL\r\n0100\r\n256\r\n", 21);
}

static void
test_many_colors (void)
{
  g_autoptr (ItemEdit) edit = edit_sample ();
  g_autoptr (Image) picture = test_picture_new (30, 30, 200);
  g_autoptr (Image) icon = import (edit, TONIC, pngfile_encode (picture), 0);

  for (guint y = 0; y < picture->height; y++)
    for (guint x = 0; x < picture->width; x++)
      g_assert_cmpuint (image_get_pixel (icon, x, y)[3], ==, image_get_pixel (picture, x, y)[3]);
}

static void
test_large_photograph (void)
{
  g_autoptr (ItemEdit) edit = edit_sample ();
  g_autoptr (Image) picture = test_picture_new (101, 101, 200);
  g_autoptr (Image) icon = import (edit, TONIC, test_picture_encode (picture, "jpeg"), 0);

  for (guint y = 0; y < icon->height; y++)
    for (guint x = 0; x < icon->width; x++)
      g_assert_cmpuint (image_get_pixel (icon, x, y)[3], ==, x < 24 && y < 24 ? 255 : 0);
}

static void
test_corner (void)
{
  g_autoptr (Image) picture = test_picture_new (16, 16, 6);

  memcpy (image_get_pixel (picture, 0, 0), "\xff\x00\xff\xff", IMAGE_CHANNELS);
  for (guint clear = 0; clear < 2; clear++)
    {
      g_autoptr (ItemEdit) edit = edit_sample ();
      g_autoptr (Image) icon = import (edit, TONIC, test_picture_encode (picture, "bmp"),
                                       clear ? ITEM_ICON_CLEAR_CORNER : 0);

      g_assert_cmpuint (image_get_pixel (icon, 4, 4)[3], ==, clear ? 0 : 255);
    }
}

static Image *
put_on_canvas (const Image *art, guint side, guint left, guint top)
{
  Image *canvas = image_new (side, side);

  for (guint y = 0; y < art->height; y++)
    memcpy (image_get_pixel (canvas, left, top + y), image_get_pixel (art, 0, y),
            (gsize) art->width * IMAGE_CHANNELS);

  return canvas;
}

/* Takes @contents. */
static PlatinumIcon
convert (GBytes *contents, int right, int down)
{
  g_autoptr (GBytes) taken = contents;
  g_auto (ItemIconImport) request = { .contents = taken, .right = right, .down = down };
  g_autoptr (GError) error = NULL;
  PlatinumIcon icon;

  platinum_convert (&request, &icon, &error);
  g_assert_no_error (error);

  return icon;
}

static void
test_placement (void)
{
  /* clang-format off */
  static const struct
  {
    /* The art is enlarged first, and then put on the canvas. */
    guint art, factor, canvas, at;
    int right, down;
    guint x, y;
  } cases[] = {
    { 20, 1,  30,  5,   0,  0, 2,  2 },
    { 20, 1,  32,  6,   0,  0, 2,  2 },
    { 20, 1,  33,  6,   0,  0, 2,  2 },
    { 20, 1, 160, 70,   0,  0, 2,  2 },
    { 14, 1,  30,  8,   0,  0, 5,  5 },
    { 15, 1,  32,  9,   0,  0, 4,  5 },
    { 28, 1,  64, 17,   0,  0, 0,  0 },
    { 20, 3, 101,  7,   0,  0, 2,  2 },
    /* These are placed like the game's own already. */
    { 20, 1,  32,  3,   0,  0, 3,  3 },
    { 20, 4, 128, 12,   0,  0, 3,  3 },
    /* Moving stops at the edge of the cell. */
    { 20, 1,  30,  5,   1, -1, 3,  1 },
    { 20, 1,  30,  5, -99, 99, 0, 12 },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Image) art = test_picture_new (cases[i].art, cases[i].art, 12);
      g_autoptr (Image) enlarged = test_picture_enlarge (art, cases[i].factor);
      g_autoptr (Image) canvas =
        put_on_canvas (enlarged, cases[i].canvas, cases[i].at, cases[i].at);
      PlatinumIcon icon = convert (pngfile_encode (canvas), cases[i].right, cases[i].down);
      g_autoptr (Image) shown = platinum_icon_render (&icon);

      test_picture_assert_shown (shown, art);
      g_assert_cmpuint (image_find_bounds (shown).x, ==, cases[i].x);
      g_assert_cmpuint (image_find_bounds (shown).y, ==, cases[i].y);
    }
}

/* A GIF of @picture in which @index is transparent. */
static GBytes *
encode_transparent_gif (const IndexedImage *picture, guint8 index)
{
  static const gsize palette_end = 13 + 3 * 128;
  g_autoptr (GBytes) opaque = test_picture_encode_gif (picture);
  GString *file = g_string_new_len (g_bytes_get_data (opaque, NULL), g_bytes_get_size (opaque));

  g_string_insert_len (file, palette_end, (char[]){ '!', '\xf9', 4, 1, 0, 0, (char) index, 0 }, 8);

  return g_string_free_to_bytes (file);
}

/* Photoshop puts the transparent color last. */
static void
test_transparent_last (void)
{
  g_autoptr (IndexedImage) picture = test_picture_new_indexed (24, 24, 8, 16);

  picture->colors[15][3] = 0;
  for (guint is_gif = 0; is_gif < 2; is_gif++)
    {
      PlatinumIcon icon = convert (
        is_gif ? encode_transparent_gif (picture, 15) : pngfile_encode_indexed (picture), 0, 0);

      for (guint i = 0; i < PLATINUM_ICON_COLORS; i++)
        {
          g_assert_cmpuint (icon.sprite.indices[i], ==, (i + 1) % 16);
          g_assert_cmphex (icon.palette.colors[(i + 1) % 16], ==,
                           nclr_color_from_rgb (picture->colors[i]));
        }
    }
}

static void
test_other_format (void)
{
  g_autoptr (Image) picture = test_picture_new (12, 12, 5);
  g_autoptr (Image) shown = NULL;
  PlatinumIcon icon;

  picture->pixels[3] = G_MAXUINT8;
  icon = convert (test_picture_encode (picture, "tiff"), 0, 0);
  shown = platinum_icon_render (&icon);
  test_picture_assert_shown (shown, picture);
}

static void
test_palette_files (void)
{
  static const char *const good[] = {
    "JASC-PAL\n0100\n2\n255 0 0\n0 0 255\n",
    "\xef\xbb\xbfGIMP Palette\r\nName: Two\r\nColumns: 2\r\n#\r\n255   0   0\tRed: dark\r\n\r\n  0 0 255",
  };
  static const char *const bad[][2] = {
    { "GIMP Palette\n# One\n256 0 0\n", "line 3: Expected a color" },
    { "GIMP Palette\n1 2\n", "line 2: Expected a color" },
    { "GIMP Palette\n", "no colors" },
    { "Notes", "not a JASC, GIMP or NCLR palette" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (good); i++)
    {
      g_autoptr (GBytes) bytes = test_bytes (good[i]);
      PlatinumIcon icon = { .palette = { { 1, 1, 7 } } };

      g_assert_true (platinum_colors_decode (NULL, bytes, &icon, NULL));
      g_assert_cmphex (icon.palette.colors[0], ==, 0x001f);
      g_assert_cmphex (icon.palette.colors[1], ==, 0x7c00);
      g_assert_cmphex (icon.palette.colors[2], ==, 7);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      g_autoptr (GBytes) bytes = test_bytes (bad[i][0]);
      g_autoptr (GError) error = NULL;
      PlatinumIcon icon;

      g_assert_false (platinum_colors_decode (NULL, bytes, &icon, &error));
      test_assert_contains (error->message, bad[i][1]);
    }
}

static void
test_shared_art (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *order = test_read_text (folder, ORDER);
  g_autofree char *new_order = NULL;
  g_autofree char *findings = NULL;
  g_autoptr (ItemEdit) edit = test_edit (folder);
  g_autoptr (Image) picture = test_picture_new (8, 8, 3);
  g_autoptr (Image) before = get_icon (item_edit_get_base (edit), "ITEM_SUN_TONIC");
  g_autoptr (Image) icon = import (edit, TONIC, pngfile_encode (picture), 0);
  g_autoptr (Image) after = get_icon (item_edit_get_project (edit, NULL), "ITEM_SUN_TONIC");

  test_picture_assert_shown (icon, picture);
  test_picture_assert_shown (after, before);

  test_save (edit);
  new_order = test_read_text (folder, ORDER);
  g_assert_true (g_str_has_prefix (new_order, order));
  g_assert_cmpuint (strlen (new_order), >, strlen (order));
  findings = test_check (folder);
  g_assert_cmpstr (findings, ==, "");
}

static void
test_bad_files (void)
{
  g_autoptr (Image) picture = test_picture_new (32, 32, 8);
  g_autoptr (GBytes) png = pngfile_encode (picture);
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autofree char *original = test_fingerprint (folder);
  GBytes *contents[] = {
    test_bytes ("Not a picture"),
    g_bytes_new_from_bytes (png, 0, g_bytes_get_size (png) / 2),
    test_picture_claim_size (20000),
  };

  for (guint i = 0; i < G_N_ELEMENTS (contents); i++)
    {
      g_autofree char *path = test_picture_save ("dropped.png", contents[i]);
      g_autofree char *said = test_cli (1, "icon", "import", folder, TONIC, path, NULL);

      test_assert_contains (said, "dropped.png");
      test_assert_unchanged (folder, original);
    }
}

static void
test_retail_round_trip (void)
{
  g_autofree char *path = test_corpus_path ("platinum/project");
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autoptr (ItemEdit) added = test_edit (folder);
  g_autofree char *id = item_edit_add (added, "copy", NULL, NULL);
  g_autoptr (ItemProject) retail = NULL;
  const GPtrArray *records;

  if (path == NULL)
    return;

  retail = test_open (path);
  records = item_project_get_records (retail);
  for (guint i = 0; i < records->len; i++)
    {
      g_autoptr (ItemEdit) edit = item_edit_new (item_edit_get_project (added, NULL), "Import");
      g_autoptr (Image) before = get_icon (retail, ((ItemRecord *) records->pdata[i])->id);
      g_autoptr (Image) after = import (edit, id, pngfile_encode (before), 0);

      test_picture_assert_shown (after, before);
      g_assert_cmpuint (image_find_bounds (after).x, ==, image_find_bounds (before).x);
      g_assert_cmpuint (image_find_bounds (after).y, ==, image_find_bounds (before).y);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/platinum/icons/exact-colors", test_exact_colors);
  g_test_add_func ("/platinum/icons/indices-are-kept", test_indices_are_kept);
  g_test_add_func ("/platinum/icons/many-colors", test_many_colors);
  g_test_add_func ("/platinum/icons/large-photograph", test_large_photograph);
  g_test_add_func ("/platinum/icons/corner", test_corner);
  g_test_add_func ("/platinum/icons/placement", test_placement);
  g_test_add_func ("/platinum/icons/transparent-last", test_transparent_last);
  g_test_add_func ("/platinum/icons/other-format", test_other_format);
  g_test_add_func ("/platinum/icons/palette-files", test_palette_files);
  g_test_add_func ("/platinum/icons/shared-art", test_shared_art);
  g_test_add_func ("/platinum/icons/bad-files", test_bad_files);
  g_test_add_func ("/platinum/icons/retail-round-trip", test_retail_round_trip);

  return g_test_run ();
}
