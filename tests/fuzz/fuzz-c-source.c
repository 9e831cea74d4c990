/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fuzz.h"

#include "formats/source/c-list.h"

static void
evaluate_macros (const CSource *source)
{
  const GPtrArray *symbols = c_source_get_symbols (source);
  gint64 value;

  for (guint i = 0; i < symbols->len; i++)
    c_source_evaluate ((const CSource *[]){ source, NULL },
                       ((const CSymbol *) g_ptr_array_index (symbols, i))->body, &value, NULL);
}

static void
edit_first_list (const CSource *source)
{
  CTokens all = c_source_get_tokens (source);
  gsize size = g_bytes_get_size (c_source_get_text (source));
  g_autoptr (CList) list = NULL;
  guint first = 0;

  while (first < all.count && !c_token_is (&all.tokens[first], "{"))
    first++;
  list = c_list_new (source, (CTokens){ all.tokens + first, all.count - first });

  for (guint i = 0; list != NULL && i < MIN (list->elements->len, 8); i++)
    {
      g_autoptr (GBytes) longer = c_list_insert (list, i + 1, "NEW");
      g_autoptr (GBytes) shorter = c_list_remove (list, i);
      g_autoptr (GBytes) moved = c_list_move (list, 0, i);

      g_assert (g_bytes_get_size (longer) > size);
      g_assert (g_bytes_get_size (shorter) < size);
      g_assert (g_bytes_get_size (moved) == size);
    }
}

void
fuzz_one (GBytes *input)
{
  g_autoptr (CSource) header = c_source_parse (input, "*_ENUM", &(TextPosition){ 0 }, NULL);
  g_autoptr (CSource) list = c_source_parse_list (input, &(TextPosition){ 0 }, NULL);

  if (header != NULL)
    {
      evaluate_macros (header);
      edit_first_list (header);
    }
}
