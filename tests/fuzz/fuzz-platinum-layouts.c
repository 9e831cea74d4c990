/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "fuzz-platinum-layouts"

#include "config.h"

#include <string.h>
#include "formats/nitro/message-bank.h"
#include "formats/nitro/narc.h"
#include "formats/nitro/record-format.h"
#include "fuzz.h"

static void
fuzz_bank (GBytes *input, MessageBankSyntax syntax)
{
  TextPosition position;
  g_autoptr (MessageBank) bank = message_bank_parse (input, syntax, &position, NULL);
  g_autoptr (GVariant) value = g_variant_ref_sink (g_variant_new_string ("<a> & \"b\"\n"));
  g_autoptr (MessageChanges) changes = NULL;
  g_autoptr (MessageBank) again = NULL;
  g_autoptr (GBytes) changed = NULL;

  if (bank == NULL || g_bytes_get_size (input) > MESSAGE_BANK_MAX_SIZE / 16)
    return;

  changes = message_changes_new (bank);
  message_changes_set (changes, 0, value);
  message_changes_insert (changes, 1, NULL);
  changed = message_changes_apply (changes);

  again = message_bank_parse (changed, syntax, &position, NULL);
  g_assert_nonnull (again);
  g_assert_cmpuint (message_bank_get_size (again), ==, message_bank_get_size (bank) + 1);
  g_assert_cmpstr (message_bank_get (again, 0)->text, ==, g_variant_get_string (value, NULL));
}

static void
fuzz_format (GBytes *format_text, GBytes *rows_text)
{
  TextPosition position;
  g_autoptr (RecordRows) rows = record_rows_parse (rows_text, &position, NULL);
  g_autoptr (RecordFormat) format =
    rows != NULL ? record_format_parse (format_text, rows, &position, NULL) : NULL;
  g_autofree gint64 *numbers = NULL;
  g_autoptr (GBytes) archive = NULL;
  g_autoptr (GPtrArray) members = NULL;

  if (format == NULL)
    return;

  numbers = g_new (gint64, format->columns->len + 1);
  for (guint i = 0; i < format->columns->len; i++)
    numbers[i] = -1;

  archive = record_format_encode (format, numbers, 1, 0xff);
  members = narc_decode (archive, NULL);
  g_assert_cmpuint (g_bytes_get_size (members->pdata[0]), ==, format->size);
}

void
fuzz_one (GBytes *input)
{
  g_autoptr (GBytes) format = g_bytes_new_static ("price:u16\n", strlen ("price:u16\n"));
  g_autoptr (GBytes) rows = g_bytes_new_static ("price\n1\n", strlen ("price\n1\n"));
  g_autoptr (GPtrArray) members = narc_decode (input, NULL);

  if (members != NULL)
    g_bytes_unref (narc_encode (members));

  fuzz_bank (input, MESSAGE_BANK_JSON);
  fuzz_bank (input, MESSAGE_BANK_GMM);
  fuzz_format (input, rows);
  fuzz_format (format, input);
}
