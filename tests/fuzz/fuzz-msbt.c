/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "fuzz-msbt"

#include "config.h"

#include "formats/botw/msbt.h"
#include "fuzz.h"

/* Whatever is read can be shown. */
void
fuzz_one (GBytes *input)
{
  g_autoptr (GHashTable) messages = msbt_read (input, NULL);
  GHashTableIter iter;
  gpointer label;
  gpointer text;

  if (messages == NULL)
    return;

  g_hash_table_iter_init (&iter, messages);
  while (g_hash_table_iter_next (&iter, &label, &text))
    {
      g_assert_true (g_utf8_validate (label, -1, NULL));
      g_assert_true (g_utf8_validate (text, -1, NULL));
    }
}
