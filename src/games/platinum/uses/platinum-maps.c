/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "games/platinum/uses/platinum-maps.h"

#include <glib/gi18n.h>
#include "formats/source/c-expression.h"
#include "games/platinum/uses/platinum-words.h"

static void
index_map (GHashTable *index, const char *path, GBytes *text)
{
  CToken key = { "" };
  CLexer lexer;

  c_lexer_init (&lexer, text);
  for (CToken token; (token = c_lexer_next (&lexer)).kind != C_TOKEN_END;)
    {
      gint64 script;

      if (token.kind == C_TOKEN_QUOTED)
        key = token;
      else if (token.kind == C_TOKEN_NUMBER && c_token_is (&key, "\"script\"") &&
               c_expression_evaluate ((CTokens){ &token, 1 }, NULL, NULL, &script, NULL) &&
               !g_hash_table_contains (index, GUINT_TO_POINTER (script)))
        g_hash_table_insert (index, GUINT_TO_POINTER (script), platinum_words_of_file (path));
    }
}

GHashTable *
platinum_maps_index_scripts (ItemFiles *files)
{
  g_auto (GStrv) paths = NULL;
  GHashTable *index;

  g_return_val_if_fail (ITEM_IS_FILES (files), NULL);

  paths = item_files_list (files, "res/field/events", ITEM_LIST_FLAT);
  index = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  for (char **path = paths; *path != NULL; path++)
    {
      g_autoptr (GBytes) text =
        g_str_has_suffix (*path, ".json") ? item_files_peek (files, *path, NULL) : NULL;

      if (text != NULL)
        index_map (index, *path, text);
    }

  return index;
}

char *
platinum_maps_dup_title (GHashTable *index, guint script)
{
  const char *title;

  g_return_val_if_fail (index != NULL, NULL);

  title = g_hash_table_lookup (index, GUINT_TO_POINTER (script));
  if (title != NULL)
    return g_strdup (title);

  /* Translators: an item that no map has, with the number of its script. */
  return g_strdup_printf (_ ("Unused %u"), script);
}
