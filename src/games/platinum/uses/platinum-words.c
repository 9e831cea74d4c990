/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "games/platinum/uses/platinum-words.h"

#include <string.h>

/* Many uses may repeat one name, so the rest of an absurd one is dropped. */
#define MAX_NAME_LENGTH 120

static gboolean
starts_word (const char *c)
{
  if (g_ascii_islower (c[-1]))
    return g_ascii_isupper (c[0]) || g_ascii_isdigit (c[0]);

  return g_ascii_isalnum (c[-1]) && g_ascii_isupper (c[0]) && g_ascii_islower (c[1]);
}

static void
append_word (GString *words, const char *word, gsize length)
{
  gboolean capitals = length == 2 && (strncmp (word, "HP", 2) == 0 || strncmp (word, "PP", 2) == 0);

  /* "TM01" and "B1F" stay, and "PORYGON2" does not. */
  for (gsize i = 0; i < MIN (length, 3); i++)
    capitals |= g_ascii_isdigit (word[i]);

  if (words->len > 0 && length > 0)
    g_string_append_c (words, ' ');
  for (gsize i = 0; i < length; i++)
    {
      if (i == 0 || capitals)
        g_string_append_c (words, g_ascii_toupper (word[i]));
      else
        g_string_append_c (words, g_ascii_tolower (word[i]));
    }
}

char *
platinum_words (const char *name, gssize length)
{
  gsize size = length < 0 ? strnlen (name, MAX_NAME_LENGTH) : MIN ((gsize) length, MAX_NAME_LENGTH);
  g_autofree char *copy = g_utf8_make_valid (name, size);
  GString *words = g_string_new (NULL);
  const char *word = copy;
  const char *c;

  for (c = copy; *c != '\0'; c++)
    if (*c == '_' || (c > word && starts_word (c)))
      {
        append_word (words, word, c - word);
        word = c + (*c == '_');
      }

  append_word (words, word, c - word);
  return g_string_free_and_steal (words);
}

char *
platinum_words_after (const char *name, const char *prefix)
{
  g_return_val_if_fail (name != NULL, NULL);
  g_return_val_if_fail (prefix != NULL, NULL);

  return platinum_words (g_str_has_prefix (name, prefix) ? name + strlen (prefix) : name, -1);
}

char *
platinum_words_of_file (const char *path)
{
  const char *slash;
  const char *name;

  g_return_val_if_fail (path != NULL, NULL);

  slash = strrchr (path, '/');
  name = slash != NULL ? slash + 1 : path;

  if (g_str_has_prefix (name, "events_") || g_str_has_prefix (name, "scripts_"))
    name = strchr (name, '_') + 1;

  return platinum_words (name, strcspn (name, "."));
}
