/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/text/text.h"
#include "support/test-support.h"

static void
test_position (void)
{
  g_autoptr (GBytes) text = test_bytes ("\xef\xbb\xbfé=1\r\nb=2");

  g_assert_cmpuint (text_bom_length (text), ==, 3);
  g_assert_cmpstr (text_newline (text), ==, "\r\n");
  g_assert_cmpuint (text_position_at (text, 5).column, ==, 2);
  g_assert_cmpuint (text_position_at (text, 11).line, ==, 2);
  g_assert_cmpuint (text_position_at (text, 11).column, ==, 3);
}

static void
test_splice (void)
{
  const TextEdit edits[] = { { { 4, 7 }, "2" }, { { 0, 0 }, "<" }, { { 0, 0 }, "(" } };
  g_autoptr (GBytes) text = test_bytes ("one two three");
  g_autoptr (GBytes) expected = test_bytes ("<(one 2 three");
  g_autoptr (GBytes) result = text_splice_all (text, edits, G_N_ELEMENTS (edits));

  test_assert_bytes (result, expected);
}

static void
test_closest (void)
{
  const char *const words[] = { "EFFECT_HEAL", "EFFECT_NONE", "price" };

  g_assert_cmpstr (text_closest ("EFFECT_NOEN", words, 3), ==, "EFFECT_NONE");
  g_assert_cmpstr (text_closest ("PRICE", words, 3), ==, "price");
  g_assert_null (text_closest ("weight", words, 3));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/text/position", test_position);
  g_test_add_func ("/text/splice", test_splice);
  g_test_add_func ("/text/closest", test_closest);
  return g_test_run ();
}
