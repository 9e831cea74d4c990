/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/text/csv.h"
#include "support/test-support.h"

static char *
random_text (void)
{
  static const char *const pieces[] = {
    "a", ",", ";", "\"", "\n", "é", " ", "=", "'", "-", "1", "@"
  };
  GString *text = g_string_new (NULL);

  for (int i = g_test_rand_int_range (0, 6); i > 0; i--)
    g_string_append (text, pieces[g_test_rand_int_range (0, G_N_ELEMENTS (pieces))]);

  return g_string_free_and_steal (text);
}

static void
test_round_trip (void)
{
  for (guint round = 0; round < 2000; round++)
    {
      g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (GPtrArray) read = NULL;
      g_autoptr (GString) row = g_string_new (NULL);
      g_autofree char *text = random_text ();
      CsvReader reader = { .separator = ',' };

      g_ptr_array_add (cells, random_text ());
      g_ptr_array_add (cells, csv_guard_text (text));
      csv_append_row (row, cells);
      reader.next = row->str;
      read = csv_read_row (&reader, NULL);

      g_assert_cmpuint (read->len, ==, 2);
      g_assert_cmpstr (read->pdata[0], ==, cells->pdata[0]);
      g_assert_cmpstr (csv_unguard_text (read->pdata[1]), ==, text);
      g_assert_cmpuint (strspn (read->pdata[1], "=+-@"), ==, 0);
      g_assert_null (csv_read_row (&reader, NULL));
    }
}

static void
test_open_quote (void)
{
  CsvReader reader = { "a;\"b\nc", ';' };
  g_autoptr (GError) error = NULL;

  g_assert_null (csv_read_row (&reader, &error));
  g_assert_error (error, CSV_ERROR, CSV_ERROR_OPEN_QUOTE);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/formats/csv/round-trip", test_round_trip);
  g_test_add_func ("/formats/csv/open-quote", test_open_quote);

  return g_test_run ();
}
