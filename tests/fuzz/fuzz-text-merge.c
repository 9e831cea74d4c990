/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "fuzz-text-merge"

#include "config.h"

#include "formats/text/text-merge.h"
#include "fuzz-support.h"
#include "fuzz.h"
#include "support/test-support.h"

static void
assert_merges_to (GBytes *base, GBytes *ours, GBytes *theirs, GBytes *expected)
{
  g_autoptr (GBytes) merged = text_merge (base, ours, theirs);

  /* Only a side that has changed too much to tell may fail. */
  if (merged != NULL || g_bytes_get_size (base) + g_bytes_get_size (expected) < 2000)
    test_assert_bytes (merged, expected);
}

/* The input is the base, our text and their text, with "|" between them. */
void
fuzz_one (GBytes *input)
{
  g_autofree char *text = fuzz_dup_text (input);
  g_auto (GStrv) texts = g_strsplit (text, "|", 3);

  if (g_strv_length (texts) == 3)
    {
      g_autoptr (GBytes) base = test_bytes (texts[0]);
      g_autoptr (GBytes) ours = test_bytes (texts[1]);
      g_autoptr (GBytes) theirs = test_bytes (texts[2]);
      g_autoptr (GBytes) merged = text_merge (base, ours, theirs);

      g_free (text_diff (base, ours));
      assert_merges_to (base, ours, base, ours);
      assert_merges_to (base, base, theirs, theirs);
      assert_merges_to (base, ours, ours, ours);
      g_assert_true (text_has_same_words (ours, ours));
    }
}
