/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/text/text.h"

#include <string.h>

/* Longer words are no identifiers, and comparing them would take quadratic time. */
#define MAX_WORD_LENGTH 127
#define MAX_SLIPS 4

const char *
text_skip_bom (const char *string)
{
  if (g_str_has_prefix (string, TEXT_BOM))
    return string + strlen (TEXT_BOM);

  return string;
}

gsize
text_bom_length (GBytes *text)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (text, &size);

  return size >= 3 && memcmp (data, TEXT_BOM, 3) == 0 ? 3 : 0;
}

const char *
text_newline (GBytes *text)
{
  gsize size = 0;
  const char *data;
  const char *end;

  g_return_val_if_fail (text != NULL, NULL);

  data = g_bytes_get_data (text, &size);
  end = size > 0 ? memchr (data, '\n', size) : NULL;

  return end != NULL && end > data && end[-1] == '\r' ? "\r\n" : "\n";
}

gsize
text_skip_blanks_back (const char *text, gsize offset)
{
  while (offset > 0 && (text[offset - 1] == ' ' || text[offset - 1] == '\t'))
    offset--;

  return offset;
}

char *
text_dup_indent (const char *text, gsize offset)
{
  gsize start = offset;
  gsize end;

  while (start > 0 && text[start - 1] != '\n')
    start--;

  end = start;
  while (end < offset && (text[end] == ' ' || text[end] == '\t'))
    end++;

  return end > start ? g_strndup (text + start, end - start) : g_strdup ("");
}

TextPosition
text_position_at (GBytes *text, gsize offset)
{
  gsize size = 0;
  const guchar *data = g_bytes_get_data (text, &size);
  TextPosition position = { 1, 1 };

  for (gsize i = text_bom_length (text); i < MIN (offset, size); i++)
    {
      if (data[i] == '\n')
        position = (TextPosition){ position.line + 1, 1 };
      else if ((data[i] & 0xc0) != 0x80)
        position.column++;
    }

  return position;
}

gboolean
text_find_bad_encoding (GBytes *text, TextPosition *position)
{
  gsize size = 0;
  const char *data;
  const char *bad;

  g_return_val_if_fail (text != NULL, FALSE);

  data = g_bytes_get_data (text, &size);

  if (size == 0 || g_utf8_validate_len (data, size, &bad))
    return FALSE;

  *position = text_position_at (text, bad - data);
  return TRUE;
}

GBytes *
text_splice (GBytes *text, TextSpan span, const char *replacement)
{
  return text_splice_all (text, &(TextEdit){ span, replacement }, 1);
}

static int
compare_edits (gconstpointer a, gconstpointer b)
{
  const TextSpan *left = &((const TextEdit *) a)->span;
  const TextSpan *right = &((const TextEdit *) b)->span;

  if (left->start != right->start)
    return left->start < right->start ? -1 : 1;
  return (left->end > right->end) - (left->end < right->end);
}

GBytes *
text_splice_all (GBytes *text, const TextEdit *edits, gsize n_edits)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (text, &size);
  g_autoptr (GArray) sorted = g_array_sized_new (FALSE, FALSE, sizeof (TextEdit), n_edits);
  g_autoptr (GString) result = g_string_sized_new (size + 64);
  gsize copied = 0;

  /* The sort is stable, so insertions at one place keep their order. */
  g_array_append_vals (sorted, edits, n_edits);
  g_array_sort (sorted, compare_edits);

  for (guint i = 0; i < sorted->len; i++)
    {
      const TextEdit *edit = &g_array_index (sorted, TextEdit, i);

      g_return_val_if_fail (copied <= edit->span.start && edit->span.end <= size, NULL);

      if (edit->span.start > copied)
        g_string_append_len (result, data + copied, edit->span.start - copied);
      g_string_append (result, edit->text);
      copied = edit->span.end;
    }
  if (size > copied)
    g_string_append_len (result, data + copied, size - copied);

  return g_string_free_to_bytes (g_steal_pointer (&result));
}

/* Insertions, deletions, substitutions and swaps of neighbours, ignoring ASCII case. */
static guint
edit_distance (const char *a, gsize a_length, const char *b, gsize b_length)
{
  guint rows[3][MAX_WORD_LENGTH + 1];

  for (gsize j = 0; j <= b_length; j++)
    rows[0][j] = j;

  for (gsize i = 1; i <= a_length; i++)
    {
      guint *row = rows[i % 3];
      const guint *above = rows[(i + 2) % 3];

      row[0] = i;
      for (gsize j = 1; j <= b_length; j++)
        {
          guint cost = g_ascii_tolower (a[i - 1]) != g_ascii_tolower (b[j - 1]);

          row[j] = MIN (MIN (above[j], row[j - 1]) + 1, above[j - 1] + cost);
          if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
            row[j] = MIN (row[j], rows[(i + 1) % 3][j - 2] + 1);
        }
    }

  return rows[a_length % 3][b_length];
}

/* A common prefix, such as "ITEM_", does not count towards the length. */
static guint
count_allowed_edits (const char *a, const char *b)
{
  const char *stem = a;

  for (gsize i = 0; a[i] != '\0' && a[i] == b[i]; i++)
    if (a[i] == '_' || a[i] == '.')
      stem = a + i + 1;

  return CLAMP (strlen (stem) / 3, 1, MAX_SLIPS);
}

const char *
text_closest (const char *word, const char *const *candidates, gsize n_candidates)
{
  gsize length;
  gsize best_distance = MAX_SLIPS + 1;
  const char *best = NULL;

  g_return_val_if_fail (word != NULL, NULL);

  length = strlen (word);
  if (length > MAX_WORD_LENGTH)
    return NULL;

  for (gsize i = 0; i < n_candidates; i++)
    {
      gsize other = strlen (candidates[i]);
      guint distance;

      if (other > MAX_WORD_LENGTH || MAX (length, other) - MIN (length, other) >= best_distance)
        continue;

      distance = edit_distance (word, length, candidates[i], other);
      if (distance < best_distance && distance <= count_allowed_edits (word, candidates[i]))
        {
          best_distance = distance;
          best = candidates[i];
        }
    }

  return best;
}
