/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "fuzz-aamp"

#include "config.h"

#include "fuzz.h"
#include "games/botw/shops/botw-wares.h"

/* Any parameter file is also read as a shop. */
void
fuzz_one (GBytes *input)
{
  g_autoptr (Aamp) aamp = aamp_parse (input, NULL);
  g_autoptr (GBytes) written = aamp != NULL ? aamp_write (aamp, NULL) : NULL;
  g_autoptr (Aamp) back = NULL;
  g_autoptr (GArray) before = NULL;
  g_autoptr (GArray) after = NULL;

  if (written == NULL)
    return;

  back = aamp_parse (written, NULL);
  g_assert_nonnull (back);

  before = botw_wares_read (aamp, NULL);
  after = botw_wares_read (back, NULL);
  g_assert_true (before == NULL || botw_wares_equal (before, after));
}
