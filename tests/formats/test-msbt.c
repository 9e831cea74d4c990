/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-msbt"

#include "config.h"

#include "formats/binary.h"
#include "formats/botw/msbt.h"
#include "support/test-support.h"

#define ENCODING_OFFSET 12

static void
append_section (GByteArray *file, BinaryOrder order, const char *name, const GByteArray *section)
{
  g_byte_array_append (file, (const guint8 *) name, 4);
  binary_append (file, 4, order, section->len);
  binary_append (file, 8, order, 0);
  g_byte_array_append (file, section->data, section->len);
  binary_align (file, 16, 0xab);
}

/* A file in which the labels "0", "1" and so on all name the one text @units. */
static GByteArray *
build (BinaryOrder order, guint n_labels, const gunichar2 *units, gsize n_units)
{
  g_autoptr (GByteArray) labels = g_byte_array_new ();
  g_autoptr (GByteArray) texts = g_byte_array_new ();
  GByteArray *file = g_byte_array_new ();

  binary_append (labels, 4, order, 1);
  binary_append (labels, 4, order, n_labels);
  binary_append (labels, 4, order, 12);
  for (guint i = 0; i < n_labels; i++)
    {
      g_autofree char *label = g_strdup_printf ("%u", i);

      binary_append (labels, 1, order, strlen (label));
      g_byte_array_append (labels, (const guint8 *) label, strlen (label));
      binary_append (labels, 4, order, 0);
    }

  binary_append (texts, 4, order, 1);
  binary_append (texts, 4, order, 8);
  for (gsize i = 0; i < n_units; i++)
    binary_append (texts, 2, order, units[i]);
  binary_append (texts, 2, order, 0);

  g_byte_array_append (file, (const guint8 *) "MsgStdBn", 8);
  binary_append (file, 2, order, 0xfeff);
  binary_append (file, 2, order, 0);
  binary_append (file, 1, order, 1);
  binary_align (file, 32, 0);
  append_section (file, order, "LBL1", labels);
  append_section (file, order, "TXT2", texts);

  return file;
}

static GHashTable *
read_start (const GByteArray *file, gsize size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (file->data, size);

  return msbt_read (bytes, error);
}

static void
assert_refused (const GByteArray *file, gsize size, MsbtError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (read_start (file, size, &error));
  g_assert_error (error, MSBT_ERROR, (int) code);
}

static void
test_text (void)
{
  /* A tag with a zero in it, a closing tag, and a character beyond 16 bits. */
  static const gunichar2 units[] = { 'T', 0x0e, 0, 3, 2, 0, 0xe9, 0x0f, 0, 3, 0xd83c, 0xdf75 };

  for (BinaryOrder order = BINARY_LITTLE_ENDIAN; order <= BINARY_BIG_ENDIAN; order++)
    {
      g_autoptr (GByteArray) file = build (order, 2, units, G_N_ELEMENTS (units));
      g_autoptr (GHashTable) messages = read_start (file, file->len, NULL);

      g_assert_cmpuint (g_hash_table_size (messages), ==, 2);
      g_assert_cmpstr (g_hash_table_lookup (messages, "1"), ==, "Té🍵");
    }
}

static void
test_damage (void)
{
  static const gunichar2 units[] = { 'a', 'b', 'c', 0xd83c };
  g_autoptr (GByteArray) file = build (BINARY_BIG_ENDIAN, 1, units, 3);
  g_autoptr (GByteArray) half_a_character = build (BINARY_BIG_ENDIAN, 1, units, 4);

  for (gsize size = 0; size < file->len; size++)
    assert_refused (file, size, MSBT_ERROR_INVALID);
  assert_refused (half_a_character, half_a_character->len, MSBT_ERROR_INVALID);

  file->data[ENCODING_OFFSET] = 0;
  assert_refused (file, file->len, MSBT_ERROR_UNSUPPORTED);
}

static void
test_limits (void)
{
  /* One tag that holds 64 KiB. */
  static const gunichar2 long_text[0x8003] = { 0x0e, 0, 0, 0xfffe };
  g_autoptr (GByteArray) many = build (BINARY_BIG_ENDIAN, MSBT_MAX_LABELS + 1, NULL, 0);
  g_autoptr (GByteArray) shared =
    build (BINARY_BIG_ENDIAN, MSBT_MAX_TEXT / 0x10000 + 1, long_text, G_N_ELEMENTS (long_text));

  assert_refused (many, many->len, MSBT_ERROR_TOO_LARGE);
  assert_refused (shared, shared->len, MSBT_ERROR_TOO_LARGE);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/msbt/text", test_text);
  g_test_add_func ("/msbt/damage", test_damage);
  g_test_add_func ("/msbt/limits", test_limits);

  return g_test_run ();
}
