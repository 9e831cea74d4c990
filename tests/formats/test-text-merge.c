/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/text/text-merge.h"
#include "support/test-support.h"

static void
test_cases (void)
{
  /* Ours, theirs and the result, from "a b c d". */
  static const char *const cases[][3] = {
    { "A\nb\nc\nd\n", "a\nb\nc\nD\n", "A\nb\nc\nD\n" },
    { "A\nb\nc\nd\n", "a\nB\nc\nd\n", "A\nB\nc\nd\n" },
    { "a\nc\nd\n", "a\nb\nc\nd\ne", "a\nc\nd\ne" },
    { "a\nB\nc\nd\n", "a\nB\nc\nd\n", "a\nB\nc\nd\n" },
    { "a\nours\nb\nc\nd\n", "a\ntheirs\nb\nc\nd\n", "a\ntheirs\nours\nb\nc\nd\n" },
    { "a\nX\nc\nd\n", "a\nY\nc\nd\n", NULL },
    { "a\nc\nd\n", "a\nY\nc\nd\n", NULL },
  };
  g_autoptr (GBytes) base = test_bytes ("a\nb\nc\nd\n");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) ours = test_bytes (cases[i][0]);
      g_autoptr (GBytes) theirs = test_bytes (cases[i][1]);
      g_autoptr (GBytes) merged = text_merge (base, ours, theirs);
      g_autofree char *text =
        merged != NULL ? g_strndup (g_bytes_get_data (merged, NULL), g_bytes_get_size (merged))
                       : NULL;

      g_assert_cmpstr (text, ==, cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/formats/text-merge/cases", test_cases);

  return g_test_run ();
}
