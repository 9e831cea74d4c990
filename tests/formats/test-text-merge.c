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
    { "a\nb\n", "a\nb\nc\nd\nrest\n", NULL },
    { "a\nhead\nb\nc\nd\n", "a\nd\n", NULL },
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

static void
test_diff (void)
{
  g_autoptr (GBytes) before = test_bytes ("a\nb\nc\nd\ne\nf\ng\nh\ni");
  g_autoptr (GBytes) after = test_bytes ("A\nb\nd\ne\nf\ng\nh\ni\n");
  g_autoptr (GBytes) binary = g_bytes_new_static ("a\0b", 3);
  g_autoptr (GBytes) line = test_bytes ("new");
  g_autofree char *difference = text_diff (before, after);
  g_autofree char *creation = text_diff (NULL, line);

  g_assert_cmpstr (difference, ==, "@@ 1\n-a\n+A\n b\n-c\n d\n e\n@@ 7\n g\n h\n-i\n+i\n");
  g_assert_cmpstr (creation, ==, "@@ 1\n+new\n");
  g_assert_null (text_diff (before, binary));
}

#define ENTRY(id) "entry{\n  id = " id "\n}\n"

static void
test_take_back (void)
{
  /* Before, after, present, and the result or NULL. */
  static const char *const cases[][4] = {
    { ENTRY ("a"), ENTRY ("a") ENTRY ("b"), ENTRY ("a") ENTRY ("b") ENTRY ("c"),
      ENTRY ("a") ENTRY ("c") },
    { ENTRY ("a"), ENTRY ("a") ENTRY ("b"), ENTRY ("b"), "" },
    { ENTRY ("a") ENTRY ("c"), ENTRY ("a") ENTRY ("b") ENTRY ("c"), ENTRY ("a") ENTRY ("b"),
      ENTRY ("a") },
    { "a\n1\nb\n", "a\n2\nb\n", "a\n2\nb\nc\n", "a\n1\nb\nc\n" },
    { "a\n1\nb\n", "a\n2\nb\n", "a\n3\nb\n", NULL },
    { ENTRY ("a"), ENTRY ("a") ENTRY ("b"), ENTRY ("a") ENTRY ("x"), NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) before = test_bytes (cases[i][0]);
      g_autoptr (GBytes) after = test_bytes (cases[i][1]);
      g_autoptr (GBytes) present = test_bytes (cases[i][2]);
      g_autoptr (GBytes) result = text_take_back (before, after, present);
      g_autoptr (GBytes) expected = cases[i][3] != NULL ? test_bytes (cases[i][3]) : NULL;

      if (expected != NULL)
        test_assert_bytes (result, expected);
      else
        g_assert_null (result);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/formats/text-merge/cases", test_cases);
  g_test_add_func ("/formats/text-merge/diff", test_diff);
  g_test_add_func ("/formats/take-back", test_take_back);

  return g_test_run ();
}
