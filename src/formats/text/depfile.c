/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/text/depfile.h"

#include <string.h>

static void
append_escaped (GString *rule, const char *text)
{
  for (;;)
    {
      gsize length = strcspn (text, " #$");

      g_string_append_len (rule, text, (gssize) length);
      text += length;
      if (*text == '\0')
        return;

      g_string_append_c (rule, *text == '$' ? '$' : '\\');
      g_string_append_c (rule, *text++);
    }
}

void
depfile_append (GString *rule, const char *folder, const char *name)
{
  g_return_if_fail (rule != NULL);

  if (folder != NULL)
    {
      append_escaped (rule, folder);
      g_string_append_c (rule, '/');
    }
  append_escaped (rule, name);
  g_string_append_c (rule, ' ');
}
