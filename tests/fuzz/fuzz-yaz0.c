/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "fuzz-yaz0"

#include "config.h"

#include "formats/botw/yaz0.h"
#include "fuzz.h"

/* The input is both a stream to decode and data to compress. */
void
fuzz_one (GBytes *input)
{
  g_autoptr (GBytes) stream = yaz0_compress (input, 0);
  g_autoptr (GBytes) back = yaz0_decompress (stream, NULL);

  g_assert_true (g_bytes_equal (back, input));
  g_bytes_unref (yaz0_decompress (input, NULL));
}
