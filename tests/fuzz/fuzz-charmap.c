/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "fuzz-charmap"

#include "config.h"

#include "formats/nitro/charmap.h"
#include "fuzz.h"

#include <string.h>

/* The input is both the map and the text to encode. */
void
fuzz_one (GBytes *input)
{
  TextPosition position;
  g_autoptr (Charmap) charmap = charmap_parse (input, &position, NULL);
  gsize size = g_bytes_get_size (input);
  g_autofree char *text = NULL;

  if (charmap == NULL || size == 0)
    return;

  text = g_strndup (g_bytes_get_data (input, NULL), size);
  for (gsize at = 0; at < size;)
    {
      gsize length = charmap_scan (charmap, text + at).length;

      g_assert_cmpuint (length, >, 0);
      g_assert_cmpuint (length, <=, size - at);
      at += length;
    }
}
