/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-edits"

#include "config.h"

#include "games/solarus/common/solarus-edits.h"

char *
solarus_match_newlines (GBytes *text, const char *lines)
{
  g_auto (GStrv) parts = NULL;

  g_return_val_if_fail (text != NULL, NULL);
  g_return_val_if_fail (lines != NULL, NULL);

  parts = g_strsplit (lines, "\n", -1);

  return g_strjoinv (text_newline (text), parts);
}

void
solarus_edits_append (GArray *edits, GBytes *text, const char *lines)
{
  gsize size = 0;
  const char *data;
  gboolean open_line;
  g_autofree char *addition = NULL;

  g_return_if_fail (edits != NULL);
  g_return_if_fail (text != NULL);

  data = g_bytes_get_data (text, &size);
  open_line = size > text_bom_length (text) && data[size - 1] != '\n';
  addition = g_strconcat (open_line ? "\n" : "", lines, NULL);
  text_edits_take (edits, (TextSpan){ size, size }, solarus_match_newlines (text, addition));
}

static gboolean
is_blank (char c)
{
  return c == ' ' || c == '\t';
}

TextSpan
solarus_widen_to_lines (GBytes *text, TextSpan span)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (text, &size);
  gsize first = text_bom_length (text);
  TextSpan wide = span;

  while (wide.start > first && is_blank (data[wide.start - 1]))
    wide.start--;
  while (wide.end < size && (is_blank (data[wide.end]) || data[wide.end] == '\r'))
    wide.end++;

  if ((wide.start > first && data[wide.start - 1] != '\n') ||
      (wide.end < size && data[wide.end] != '\n'))
    return span;

  return (TextSpan){ wide.start, MIN (wide.end + 1, size) };
}

TextSpan
solarus_widen_to_paragraph (GBytes *text, TextSpan span)
{
  const char *data = g_bytes_get_data (text, NULL);
  g_autofree char *gap = solarus_match_newlines (text, "\n\n");
  TextSpan wide = solarus_widen_to_lines (text, span);

  if (wide.end > span.end && wide.start >= strlen (gap) &&
      strncmp (data + wide.start - strlen (gap), gap, strlen (gap)) == 0)
    wide.start -= strlen (gap) / 2;

  return wide;
}

char *
solarus_format_next_member (GBytes *text, const LuaValue *after, const char *addition)
{
  const char *data;
  gsize start;
  gsize line;

  g_return_val_if_fail (text != NULL, NULL);
  g_return_val_if_fail (after != NULL, NULL);

  data = g_bytes_get_data (text, NULL);
  start = after->key.type != LUA_TOKEN_END ? after->key.span.start : after->span.start;

  line = text_skip_blanks_back (data, start);

  if (line == 0 || data[line - 1] != '\n')
    return g_strconcat (", ", addition, NULL);

  return g_strdup_printf (",%s%.*s%s", text_newline (text), (int) (start - line), data + line,
                          addition);
}

gboolean
solarus_skip_to_line_end (GBytes *text, gsize *offset)
{
  gsize size = 0;
  const char *data;
  gsize at;

  g_return_val_if_fail (text != NULL, FALSE);
  g_return_val_if_fail (offset != NULL, FALSE);

  data = g_bytes_get_data (text, &size);
  at = *offset;

  while (at < size && is_blank (data[at]))
    at++;

  if (size - at >= 2 && data[at] == '-' && data[at + 1] == '-' &&
      (size - at == 2 || data[at + 2] != '['))
    {
      while (at < size && data[at] != '\r' && data[at] != '\n')
        at++;
    }

  if (at < size && data[at] != '\r' && data[at] != '\n')
    return FALSE;

  *offset = at;
  return TRUE;
}

void
solarus_edits_insert_after (
  GArray *edits, GBytes *text, gsize offset, const char *indent, const char *statement)
{
  char *addition;

  g_return_if_fail (edits != NULL);

  if (solarus_skip_to_line_end (text, &offset))
    addition = g_strconcat (text_newline (text), indent, statement, NULL);
  else
    addition = g_strconcat (" ", statement, NULL);

  text_edits_take (edits, (TextSpan){ offset, offset }, addition);
}
