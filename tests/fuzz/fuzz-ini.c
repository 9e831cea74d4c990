/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/text/ini-writer.h"
#include "fuzz.h"

void
fuzz_one (GBytes *input)
{
  TextPosition position;
  g_autoptr (IniFile) file = ini_file_parse (input, &position, NULL);
  g_autoptr (IniWriter) writer = NULL;
  g_autoptr (GBytes) output = NULL;
  g_autoptr (IniFile) again = NULL;

  if (file == NULL)
    return;

  writer = ini_writer_new (file);
  for (guint i = 0; i < file->groups->len; i++)
    ini_writer_set (writer, file->groups->pdata[i], "amount", "7");
  output = ini_writer_finish (writer);

  again = ini_file_parse (output, &position, NULL);
  g_assert_cmpuint (again->groups->len, ==, file->groups->len);
  for (guint i = 0; i < again->groups->len; i++)
    g_assert_cmpstr (ini_group_lookup (again->groups->pdata[i], "amount")->value, ==, "7");
}
