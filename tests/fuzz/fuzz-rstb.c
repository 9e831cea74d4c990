/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "fuzz-rstb"

#include "config.h"

#include "formats/botw/rstb.h"
#include "fuzz.h"

void
fuzz_one (GBytes *input)
{
  g_autoptr (Rstb) table = rstb_parse (input, NULL);
  g_autoptr (GBytes) written = NULL;

  if (table == NULL)
    return;

  written = rstb_write (table);
  g_assert_true (g_bytes_equal (written, input));
  rstb_set (table, "name", rstb_get (table, "name") + 1);
}
