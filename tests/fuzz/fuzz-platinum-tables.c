/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fuzz.h"

#include "games/platinum/uses/platinum-scan.h"
#include "games/platinum/uses/platinum-uses-private.h"

/* The input is read as each kind of file that holds items: shops, hidden items, scripts and data.
 */
void
fuzz_one (GBytes *input)
{
  static const ItemUseKind unexplained = { "code", "" };
  static void (*const readers[]) (const PlatinumMentions *) = {
    platinum_explain_marts,  platinum_explain_hidden,  platinum_explain_pickup,
    platinum_explain_script, platinum_explain_trainer, platinum_explain_species,
  };
  g_autoptr (ItemFiles) files = item_files_new ("/nonexistent");
  g_autoptr (PlatinumConstants) constants = platinum_constants_new (files, NULL);
  g_autoptr (GPtrArray) uses = g_ptr_array_new_with_free_func (g_object_unref);
  PlatinumMentions mentions = { "res/pokemon/fuzz/data.json", input, constants, uses };
  PlatinumScan scan;

  platinum_scan_init (&scan, input, "ITEM_");
  while (platinum_scan_next (&scan))
    {
      g_autofree char *id =
        g_strndup (scan.data + scan.word.span.start, scan.word.span.end - scan.word.span.start);
      ItemUse *use = item_use_new (id, &unexplained, mentions.path, scan.word.line);

      use->offset = scan.word.span.start;
      g_ptr_array_add (uses, use);
    }

  for (gsize i = 0; uses->len > 0 && i < G_N_ELEMENTS (readers); i++)
    readers[i](&mentions);

  for (guint i = 0; i < uses->len; i++)
    {
      const ItemUse *use = g_ptr_array_index (uses, i);

      g_assert (use->kind == &unexplained || g_utf8_validate (use->summary, -1, NULL));
    }
}
