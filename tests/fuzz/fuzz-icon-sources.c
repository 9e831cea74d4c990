/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "fuzz-icon-sources"

#include "config.h"

#include "formats/image/gpl.h"
#include "formats/nitro/nanr.h"
#include "formats/nitro/ncer.h"
#include "fuzz.h"
#include "games/platinum/icons/platinum-art.h"

static void
fuzz_member (GBytes *input, PlatinumMemberKind kind)
{
  g_autoptr (GBytes) encoded = NULL;
  PlatinumIcon icon = { 0 };
  PlatinumIcon again = { 0 };

  if (!platinum_icon_decode_member (&icon, kind, input, NULL))
    return;

  encoded = platinum_icon_encode_member (&icon, kind);
  g_assert_true (platinum_icon_decode_member (&again, kind, encoded, NULL));
  g_assert_cmpmem (&again, sizeof again, &icon, sizeof icon);
}

static void
fuzz_jasc (GBytes *input)
{
  g_autoptr (GBytes) encoded = NULL;
  TextPosition position;
  Jasc palette, again;

  if (!jasc_decode (input, &palette, &position, NULL))
    return;

  encoded = jasc_encode (&palette);
  g_assert_true (jasc_decode (encoded, &again, &position, NULL));
  g_assert_cmpmem (again.colors, sizeof again.colors, palette.colors, sizeof palette.colors);
}

static void
fuzz_gpl (GBytes *input)
{
  TextPosition position;
  Jasc palette;

  if (gpl_recognize (input) && gpl_decode (input, &palette, &position, NULL))
    g_assert_true (palette.n_colors > 0 && palette.n_colors <= JASC_MAX_COLORS);
}

static void
fuzz_json (GBytes *input)
{
  TextPosition position;
  g_autoptr (JsonNode) tree = nitro_json_parse (input, &position, NULL);

  if (tree == NULL)
    return;

  g_bytes_unref (ncer_encode (tree, NULL));
  g_bytes_unref (nanr_encode (tree, NULL));
}

static void
fuzz_meson (GBytes *input)
{
  g_autoptr (GArray) before = meson_list_parse (input);
  g_autoptr (GBytes) longer = meson_list_insert (input, "item_icon_pngs", "new.png");
  g_autoptr (GArray) after = longer != NULL ? meson_list_parse (longer) : NULL;

  g_assert_true (after == NULL || after->len == before->len + 1);
}

void
fuzz_one (GBytes *input)
{
  fuzz_member (input, PLATINUM_MEMBER_SPRITE);
  fuzz_member (input, PLATINUM_MEMBER_PALETTE);
  fuzz_jasc (input);
  fuzz_gpl (input);
  fuzz_json (input);
  fuzz_meson (input);
}
