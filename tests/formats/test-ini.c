/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/text/ini-writer.h"
#include "support/test-support.h"

static IniFile *
parse (const char *text)
{
  g_autoptr (GBytes) bytes = test_bytes (text);
  TextPosition position;
  IniFile *file = ini_file_parse (bytes, &position, NULL);

  g_assert_nonnull (file);

  return file;
}

static void
assert_written (IniWriter *writer, const char *text)
{
  g_autoptr (GBytes) result = ini_writer_finish (writer);
  g_autoptr (GBytes) expected = test_bytes (text);

  test_assert_bytes (result, expected);
}

static void
test_syntax (void)
{
  g_autoptr (IniFile) file = parse (
    "\xef\xbb\xbf; note\r\n  [ A ] ignored\r\nx = 1 # one\r\nno key\r\n[b]\r\n[a]\r\nY=\"q\" = r \r\nz =\r\nX = 2");
  const IniGroup *group = ini_file_lookup (file, "a");

  g_assert_cmpuint (file->groups->len, ==, 2);
  g_assert_cmpstr (group->name, ==, "A");
  g_assert_cmpstr (g_array_index (group->entries, IniEntry, 0).value, ==, "1 # one");
  g_assert_cmpstr (ini_group_lookup (group, "x")->value, ==, "2");
  g_assert_cmpuint (ini_group_lookup (group, "x")->position.line, ==, 9);
  g_assert_cmpstr (ini_group_lookup (group, "y")->value, ==, "\"q\" = r");
  g_assert_cmpstr (ini_group_lookup (group, "z")->value, ==, "");
  g_assert_cmpuint (file->strays->len, ==, 1);
  g_assert_cmpuint (g_array_index (file->strays, IniStray, 0).position.line, ==, 4);
}

static void
test_values (void)
{
  gint64 number;
  gboolean truth;

  g_assert_true (ini_parse_integer ("0x410", &number));
  g_assert_cmpint (number, ==, 1040);
  g_assert_true (ini_parse_integer ("-010", &number));
  g_assert_cmpint (number, ==, -10);
  g_assert_false (ini_parse_integer ("5 # five", &number));
  g_assert_false (ini_parse_integer ("0x", &number));
  g_assert_false (ini_parse_integer ("", &number));

  g_assert_true (ini_parse_boolean ("Yes please", &truth) && truth);
  g_assert_true (ini_parse_boolean ("ON", &truth) && truth);
  g_assert_true (ini_parse_boolean ("off", &truth) && !truth);
  g_assert_false (ini_parse_boolean ("o", &truth));
}

static void
test_refusals (void)
{
  g_autoptr (GBytes) utf16 = g_bytes_new_static ("\xff\xfe[\0a\0]\0", 8);
  g_autoptr (GBytes) long_file =
    g_bytes_new_take (g_strnfill (INI_MAX_LINES + 1, '\n'), INI_MAX_LINES + 1);
  g_autoptr (GError) error = NULL;
  TextPosition position;

  g_assert_null (ini_file_parse (utf16, &position, &error));
  g_assert_error (error, INI_ERROR, INI_ERROR_NOT_TEXT);
  g_clear_error (&error);
  g_assert_null (ini_file_parse (long_file, &position, &error));
  g_assert_error (error, INI_ERROR, INI_ERROR_TOO_LARGE);
}

static void
test_new_lines_copy_the_layout (void)
{
  g_autoptr (IniFile) file = parse ("[a]\r\n\tx=1\r\n\r\n# b\r\n[b]");
  g_autoptr (IniWriter) writer = ini_writer_new (file);

  ini_writer_set (writer, ini_file_lookup (file, "a"), "X", "2");
  ini_writer_set (writer, ini_file_lookup (file, "a"), "y", "3");
  ini_writer_set (writer, ini_file_lookup (file, "b"), "z", "4");
  assert_written (writer, "[a]\r\n\tx=2\r\n\ty=3\r\n\r\n# b\r\n[b]\r\n\tz=4");
}

static void
test_move (void)
{
  g_autoptr (IniFile) file = parse ("# a\n[a]\nx = 1\n\n# b\n[b]\ny = 2");
  g_autoptr (IniWriter) writer = ini_writer_new (file);

  ini_writer_move_group (writer, ini_file_lookup (file, "b"), ini_file_lookup (file, "a"));
  assert_written (writer, "# b\n[b]\ny = 2\n\n# a\n[a]\nx = 1");
}

static void
test_add_then_remove (void)
{
  const char *texts[] = { "", "[a]", "[a]\nx = 1\n", "[a]\r\nx = 1\r\n\r\n# end\r\n",
                          "\xef\xbb\xbf[a]\n\n\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (IniFile) file = parse (texts[i]);
      g_autoptr (IniWriter) adder = ini_writer_new (file);
      g_autoptr (IniWriter) remover = NULL;
      g_autoptr (GBytes) longer = NULL;
      g_autoptr (IniFile) again = NULL;
      TextPosition position;

      ini_writer_add_group (adder, ini_file_lookup (file, "a"), "new",
                            (const char *const[]){ "k", "v", NULL });
      longer = ini_writer_finish (adder);
      again = ini_file_parse (longer, &position, NULL);
      g_assert_cmpstr (ini_group_lookup (ini_file_lookup (again, "new"), "k")->value, ==, "v");

      remover = ini_writer_new (again);
      ini_writer_remove_group (remover, ini_file_lookup (again, "new"));
      assert_written (remover, texts[i]);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/ini/syntax", test_syntax);
  g_test_add_func ("/ini/values", test_values);
  g_test_add_func ("/ini/refusals", test_refusals);
  g_test_add_func ("/ini/new-lines-copy-the-layout", test_new_lines_copy_the_layout);
  g_test_add_func ("/ini/move", test_move);
  g_test_add_func ("/ini/add-then-remove", test_add_then_remove);

  return g_test_run ();
}
