/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "fuzz-csv"

#include "config.h"

#include "formats/text/csv.h"
#include "fuzz-support.h"
#include "fuzz.h"

#include <string.h>

static void
assert_round_trip (const GPtrArray *cells)
{
  g_autoptr (GString) written = g_string_new (NULL);
  g_autoptr (GPtrArray) again = NULL;
  CsvReader reader = { .separator = ',' };

  csv_append_row (written, cells);
  reader.next = written->str;
  again = csv_read_row (&reader, NULL);
  g_assert_cmpstr (reader.next, ==, "");
  g_assert_cmpuint (again->len, ==, cells->len);

  for (guint i = 0; i < cells->len; i++)
    {
      g_autofree char *guarded = csv_guard_text (cells->pdata[i]);

      g_assert_cmpstr (csv_unguard_text (guarded), ==, cells->pdata[i]);
      if (strstr (cells->pdata[i], "\r\n") == NULL)
        g_assert_cmpstr (again->pdata[i], ==, cells->pdata[i]);
    }
}

void
fuzz_one (GBytes *input)
{
  g_autofree char *text = fuzz_dup_text (input);

  for (const char *separator = ",;\t"; *separator != '\0'; separator++)
    {
      CsvReader reader = { text, *separator };
      GPtrArray *cells;

      while ((cells = csv_read_row (&reader, NULL)) != NULL)
        {
          assert_round_trip (cells);
          g_ptr_array_unref (cells);
        }
    }
}
