/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "meson-list"

#include "config.h"

#include "formats/source/meson-list.h"

#include <string.h>

typedef struct
{
  const char *text;
  gsize size;
  gsize at;
  guint line;
  /* The last two words. At "files (", the earlier is the variable. */
  TextSpan word;
  TextSpan word_before;
} Scanner;

static Scanner
scanner_start (GBytes *text)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (text, &size);

  return (Scanner){ data, size, .line = 1 };
}

static gboolean
is_word_character (char c)
{
  return g_ascii_isalnum (c) || c == '_';
}

static gboolean
span_is (const Scanner *scanner, TextSpan span, const char *word)
{
  return span.end - span.start == strlen (word) &&
         memcmp (scanner->text + span.start, word, strlen (word)) == 0;
}

static gsize
skip_until (const Scanner *scanner, gsize at, char stop)
{
  while (at < scanner->size && scanner->text[at] != stop && scanner->text[at] != '\n')
    at++;

  return at;
}

static gsize
skip_blanks (const Scanner *scanner, gsize at)
{
  while (at < scanner->size &&
         (scanner->text[at] == ' ' || scanner->text[at] == '\t' || scanner->text[at] == '\r'))
    at++;

  return at;
}

/* Passes one token, whose first character it returns, or 0 for a string that does not end. */
static char
next_token (Scanner *scanner)
{
  gsize start = scanner->at++;
  char c = scanner->text[start];

  if (c == '\n')
    scanner->line++;
  else if (c == '#')
    scanner->at = skip_until (scanner, start, '\n');
  else if (c == '\'')
    {
      scanner->at = skip_until (scanner, scanner->at, '\'');
      if (scanner->at == scanner->size || scanner->text[scanner->at] != '\'')
        return '\0';
      scanner->at++;
    }
  else if (is_word_character (c))
    {
      while (scanner->at < scanner->size && is_word_character (scanner->text[scanner->at]))
        scanner->at++;
      scanner->word_before = scanner->word;
      scanner->word = (TextSpan){ start, scanner->at };
    }

  return c;
}

/* Stops after the parenthesis that opens the next call. */
static gboolean
find_call (Scanner *scanner)
{
  while (scanner->at < scanner->size)
    if (next_token (scanner) == '(' && span_is (scanner, scanner->word, "files") &&
        skip_blanks (scanner, scanner->word.end) == scanner->at - 1)
      return TRUE;

  return FALSE;
}

static void
read_call (Scanner *scanner, GArray *entries)
{
  for (char token = '('; token != ')' && scanner->at < scanner->size;)
    {
      gsize start = scanner->at;

      token = next_token (scanner);
      if (token == '\'')
        {
          MesonEntry entry = { g_strndup (scanner->text + start + 1, scanner->at - start - 2),
                               { start, scanner->at },
                               scanner->line };

          g_array_append_val (entries, entry);
        }
    }
}

static void
entry_clear (gpointer data)
{
  g_free (((MesonEntry *) data)->name);
}

static GArray *
entries_new (void)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (MesonEntry));

  g_array_set_clear_func (entries, entry_clear);
  return entries;
}

GArray *
meson_list_parse (GBytes *text)
{
  Scanner scanner;
  GArray *entries;

  g_return_val_if_fail (text != NULL, NULL);

  scanner = scanner_start (text);
  entries = entries_new ();

  while (find_call (&scanner))
    read_call (&scanner, entries);

  return entries;
}

/* The start of the line if only blanks come before @at on it, or else G_MAXSIZE. */
static gsize
find_indent (const Scanner *scanner, gsize at)
{
  gsize start = text_skip_blanks_back (scanner->text, at);

  return start > 0 && scanner->text[start - 1] == '\n' ? start : G_MAXSIZE;
}

static GBytes *
insert_beside (GBytes *text, const MesonEntry *neighbour, const char *name)
{
  Scanner scanner = scanner_start (text);
  gsize indent = find_indent (&scanner, neighbour->span.start);
  gboolean before = strcmp (name, neighbour->name) < 0;
  gsize at = before ? neighbour->span.start : neighbour->span.end;
  g_autofree char *gap = NULL;
  g_autofree char *addition = NULL;

  if (indent == G_MAXSIZE)
    gap = g_strdup (" ");
  else
    gap = g_strdup_printf ("%s%.*s", text_newline (text), (int) (neighbour->span.start - indent),
                           scanner.text + indent);

  if (before)
    addition = g_strdup_printf ("'%s',%s", name, gap);
  else
    addition = g_strdup_printf (",%s'%s'", gap, name);
  return text_splice (text, (TextSpan){ at, at }, addition);
}

/* @start is just after the call's parenthesis. */
static GBytes *
insert_into_call (GBytes *text, gsize start, const GArray *entries, const char *name)
{
  g_autofree char *addition = NULL;

  for (guint i = 0; i < entries->len; i++)
    {
      const MesonEntry *entry = &g_array_index (entries, MesonEntry, i);

      if (strcmp (name, entry->name) < 0 || i == entries->len - 1)
        return insert_beside (text, entry, name);
    }

  addition = g_strdup_printf ("%s    '%s',", text_newline (text), name);
  return text_splice (text, (TextSpan){ start, start }, addition);
}

GBytes *
meson_list_insert (GBytes *text, const char *variable, const char *name)
{
  Scanner scanner = scanner_start (text);
  const char *extension = strrchr (name, '.');
  g_autoptr (GBytes) second_best = NULL;

  g_return_val_if_fail (extension != NULL, NULL);

  while (find_call (&scanner))
    {
      g_autoptr (GArray) entries = entries_new ();
      gboolean assigned = span_is (&scanner, scanner.word_before, variable);
      gsize start = scanner.at;

      read_call (&scanner, entries);
      if (assigned)
        return insert_into_call (text, start, entries, name);
      if (second_best == NULL && entries->len > 0 &&
          g_str_has_suffix (g_array_index (entries, MesonEntry, 0).name, extension))
        second_best = insert_into_call (text, start, entries, name);
    }

  return g_steal_pointer (&second_best);
}

GBytes *
meson_list_remove (GBytes *text, const MesonEntry *entry)
{
  Scanner scanner;
  TextSpan span;
  gsize indent;
  gsize next;

  g_return_val_if_fail (text != NULL, NULL);
  g_return_val_if_fail (entry != NULL, NULL);

  scanner = scanner_start (text);
  span = entry->span;
  indent = find_indent (&scanner, span.start);
  next = skip_blanks (&scanner, span.end);
  if (next < scanner.size && scanner.text[next] == ',')
    {
      span.end = next + 1;
      next = skip_blanks (&scanner, span.end);
    }
  if (indent != G_MAXSIZE && next < scanner.size && scanner.text[next] == '\n')
    span = (TextSpan){ indent, next + 1 };

  return text_splice (text, span, "");
}
