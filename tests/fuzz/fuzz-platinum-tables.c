/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fuzz.h"

#include "games/platinum/uses/platinum-uses-private.h"

/* The input is read as each kind of file that holds items: shops, hidden items, scripts and data.
 */
void
fuzz_one (GBytes *input)
{
  static void (*const readers[]) (PlatinumMentions *) = {
    platinum_explain_hidden,  platinum_explain_pickup,  platinum_explain_script,
    platinum_explain_trainer, platinum_explain_species, platinum_explain_code,
  };
  g_autoptr (ItemFiles) files = item_files_new ("/nonexistent");
  g_autoptr (PlatinumConstants) constants = platinum_constants_new (files, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (readers); i++)
    {
      g_autoptr (PlatinumMentions) mentions =
        platinum_mentions_begin (files, constants, "res/pokemon/fuzz/pickup.h", input);

      readers[i](mentions);
      platinum_mentions_end (mentions);
      for (guint j = 0; j < mentions->uses->len; j++)
        g_assert (g_utf8_validate (((ItemUse *) mentions->uses->pdata[j])->summary, -1, NULL));
    }
}
