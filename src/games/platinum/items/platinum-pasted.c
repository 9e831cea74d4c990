/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-pasted"

#include "config.h"

#include "games/platinum/items/platinum-pasted.h"

#include <glib/gi18n.h>
#include <string.h>
#include "formats/source/c-source.h"
#include "games/platinum/uses/platinum-scan.h"

/* Each macro costs one more pass over the sources. */
#define MAX_MACROS 32
#define MAX_NESTING 64
#define MAX_PARAMETERS 127

/* A macro that makes the name <prefix><argument><suffix> of one of its arguments. */
typedef struct
{
  char *name;
  guint argument;
  char *prefix;
  char *suffix;
} Macro;

/* A bracket that is open, with the name before it and the commas since. */
typedef struct
{
  CToken name;
  guint argument;
} Call;

typedef struct
{
  ItemFiles *files;
  const char *old_id;
  const char *new_id;
  GPtrArray *macros;
  GPtrArray *notes;
} Search;

static void
macro_free (gpointer data)
{
  Macro *macro = data;

  g_free (macro->name);
  g_free (macro->prefix);
  g_free (macro->suffix);
  g_free (macro);
}

/* The argument of which @prefix and @suffix make @id, or NULL. */
static char *
dup_argument (const char *id, const char *prefix, const char *suffix)
{
  gsize frame = strlen (prefix) + strlen (suffix);

  if (strlen (id) <= frame || !g_str_has_prefix (id, prefix) || !g_str_has_suffix (id, suffix))
    return NULL;
  return g_strndup (id + strlen (prefix), strlen (id) - frame);
}

static void
add_macro (Search *self, const char *name, guint argument, const char *prefix, const char *suffix)
{
  g_autofree char *part = dup_argument (self->old_id, prefix, suffix);
  Macro *macro;

  if (part == NULL || self->macros->len == MAX_MACROS)
    return;

  for (guint i = 0; i < self->macros->len; i++)
    {
      macro = g_ptr_array_index (self->macros, i);
      if (g_str_equal (macro->name, name) && macro->argument == argument)
        return;
    }

  macro = g_new (Macro, 1);
  *macro = (Macro){ g_strdup (name), argument, g_strdup (prefix), g_strdup (suffix) };
  g_ptr_array_add (self->macros, macro);
}

/* Which of the macro's parameters @token is, or -1. */
static int
find_parameter (const CSymbol *macro, const CToken *token)
{
  const CToken *list = macro->body.tokens;

  for (guint i = 1; i < MIN (macro->body.count, 2 * MAX_PARAMETERS) && *list[i - 1].text != ')';
       i += 2)
    if (list[i].length == token->length && memcmp (list[i].text, token->text, token->length) == 0)
      return (int) i / 2;

  return -1;
}

/* Reads "A ## parameter ## B" at @index of the macro's body. Returns the index of its last token.
 */
static guint
read_chain (Search *self, const CSymbol *macro, guint index)
{
  g_autoptr (GString) prefix = g_string_new (NULL);
  g_autoptr (GString) suffix = g_string_new (NULL);
  guint n_parameters = 0;
  guint argument = 0;

  for (;; index += 2)
    {
      const CToken *token = &macro->body.tokens[index];
      int parameter = find_parameter (macro, token);

      if (parameter < 0)
        g_string_append_len (n_parameters == 0 ? prefix : suffix, token->text, token->length);
      else if (n_parameters++ == 0)
        argument = parameter;

      if (index + 2 >= macro->body.count || !c_token_is (token + 1, "##"))
        break;
    }

  if (n_parameters == 1 && prefix->len + suffix->len > 0)
    add_macro (self, macro->name, argument, prefix->str, suffix->str);
  return index;
}

/* Follows the brackets, and tells whether @token, a name, is in @macro's pasted argument. */
static gboolean
follow_calls (Call calls[MAX_NESTING],
              guint *depth,
              const CToken *previous,
              const CToken *token,
              const Macro *macro)
{
  Call *call = *depth > 0 && *depth <= MAX_NESTING ? &calls[*depth - 1] : NULL;

  if (c_token_is (token, "(") && (*depth)++ < MAX_NESTING)
    calls[*depth - 1] = (Call){ *previous };
  else if (c_token_is (token, ")") && *depth > 0)
    --*depth;
  else if (c_token_is (token, ",") && call != NULL)
    call->argument++;
  else if (call != NULL && token->kind != C_TOKEN_PUNCTUATION)
    return call->argument == macro->argument && c_token_is (&call->name, macro->name);

  return FALSE;
}

/* Adds @symbol if it pastes the name itself, or, given @inner, hands a parameter on to that. */
static void
read_macro (Search *self, const CSymbol *symbol, const Macro *inner)
{
  Call calls[MAX_NESTING];
  guint depth = 0;

  for (guint i = 1; i < symbol->body.count; i++)
    {
      const CToken *token = &symbol->body.tokens[i];

      if (inner == NULL && i + 2 < symbol->body.count && c_token_is (token + 1, "##"))
        i = read_chain (self, symbol, i);
      else if (inner != NULL && follow_calls (calls, &depth, token - 1, token, inner) &&
               find_parameter (symbol, token) >= 0)
        add_macro (self, symbol->name, find_parameter (symbol, token), inner->prefix,
                   inner->suffix);
    }
}

static void
read_macros (Search *self, GBytes *text, const Macro *inner)
{
  g_autoptr (CSource) source = c_source_parse (text, NULL, NULL, NULL);
  const GPtrArray *symbols = source != NULL ? c_source_get_symbols (source) : NULL;

  for (guint i = 0; symbols != NULL && i < symbols->len; i++)
    {
      const CSymbol *symbol = g_ptr_array_index (symbols, i);

      if (symbol->kind == C_SYMBOL_FUNCTION_MACRO)
        read_macro (self, symbol, inner);
    }
}

static void
note_calls (Search *self, const char *path, GBytes *text, const Macro *macro)
{
  g_autofree char *before = dup_argument (self->old_id, macro->prefix, macro->suffix);
  g_autofree char *after = dup_argument (self->new_id, macro->prefix, macro->suffix);
  const char *data = g_bytes_get_data (text, NULL);
  Call calls[MAX_NESTING];
  CToken previous = { "" };
  guint depth = 0;
  CLexer lexer;

  c_lexer_init (&lexer, text);
  for (CToken token; (token = c_lexer_next (&lexer)).kind != C_TOKEN_END; previous = token)
    if (follow_calls (calls, &depth, &previous, &token, macro) && c_token_is (&token, before))
      {
        TextPosition position = c_text_get_position (text, token.line, token.text - data);

        if (after != NULL)
          item_diagnostics_add (self->notes, NULL, ITEM_SEVERITY_WARNING, path, position,
                                _ ("The macro call %s(%s) expands to %s. Change it to %s(%s)."),
                                macro->name, before, self->old_id, macro->name, after);
        else
          item_diagnostics_add (
            self->notes, NULL, ITEM_SEVERITY_WARNING, path, position,
            _ (
              "The macro call %s(%s) expands to %s, and the macro cannot produce %s. Rewrite this line."),
            macro->name, before, self->old_id, self->new_id);
      }
}

/* Looks for the calls of @macro and for macros built on it, or if it is NULL for the first macros.
 */
static gboolean
search_sources (
  Search *self, const GPtrArray *sources, const Macro *macro, ItemJob *job, GError **error)
{
  const char *const parts[] = { macro != NULL ? macro->name : "##", NULL };
  g_autoptr (GPtrArray) paths = platinum_scan_select (self->files, sources, parts, job, error);

  for (guint i = 0; paths != NULL && i < paths->len; i++)
    {
      g_autoptr (GBytes) text = item_files_peek (self->files, g_ptr_array_index (paths, i), NULL);

      if (text != NULL)
        read_macros (self, text, macro);
      if (text != NULL && macro != NULL)
        note_calls (self, g_ptr_array_index (paths, i), text, macro);
    }

  return paths != NULL;
}

static gboolean
is_preprocessed (const char *path)
{
  const char *dot = strrchr (path, '.');

  return dot != NULL &&
         g_strv_contains ((const char *const[]){ ".c", ".h", ".cpp", ".s", ".inc", NULL }, dot);
}

gboolean
platinum_note_pasted (ItemFiles *files,
                      const GPtrArray *paths,
                      const char *old_id,
                      const char *new_id,
                      GPtrArray *notes,
                      ItemJob *job,
                      GError **error)
{
  g_autoptr (GPtrArray) macros = g_ptr_array_new_with_free_func (macro_free);
  g_autoptr (GPtrArray) sources = g_ptr_array_new ();
  Search search = { files, old_id, new_id, macros, notes };
  gboolean finished;

  g_return_val_if_fail (paths != NULL, FALSE);

  for (guint i = 0; i < paths->len; i++)
    if (is_preprocessed (g_ptr_array_index (paths, i)))
      g_ptr_array_add (sources, g_ptr_array_index (paths, i));

  finished = search_sources (&search, sources, NULL, job, error);
  for (guint i = 0; finished && i < macros->len; i++)
    finished = search_sources (&search, sources, g_ptr_array_index (macros, i), job, error);
  return finished;
}
