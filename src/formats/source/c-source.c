/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/source/c-source.h"

#include <glib/gi18n.h>
#include <string.h>
#include "formats/arena.h"

struct _CSource
{
  GBytes *text;
  const char *data;
  GArray *tokens;
  GPtrArray *symbols;
  /* From a name to the CSymbol that it stands for at this point of the file. */
  GHashTable *symbols_by_name;
  /* Holds the symbols, their names, the tokens of macros and the tags. */
  Arena arena;
};

/* An #if that is still open. */
typedef struct
{
  CToken directive;
  /* This branch is compiled. */
  gboolean active;
  /* A branch has been taken, so no later one can be. */
  gboolean decided;
} Conditional;

typedef struct
{
  CSource *source;
  const char *predefined;
  GArray *conditionals;
  /* The value of the enum's next member, unless that has its own. */
  gint64 counter;
  gboolean counter_known;
  TextPosition *position;
  GError **error;
} Parser;

static CSource *
source_new (GBytes *text, GError **error)
{
  CSource *self;

  if (g_bytes_get_size (text) > C_SOURCE_MAX_SIZE)
    {
      g_set_error (error, C_TEXT_ERROR, C_TEXT_ERROR_LIMIT, _ ("The file is larger than %d MiB"),
                   C_SOURCE_MAX_SIZE / (1024 * 1024));
      return NULL;
    }

  if (g_bytes_get_size (text) > 0 &&
      memchr (g_bytes_get_data (text, NULL), '\0', g_bytes_get_size (text)) != NULL)
    {
      g_set_error_literal (error, C_TEXT_ERROR, C_TEXT_ERROR_SYNTAX,
                           _ ("The file has NUL bytes, as UTF-16 text does. Save it as UTF-8."));
      return NULL;
    }

  self = g_new0 (CSource, 1);
  self->text = g_bytes_ref (text);
  self->data = g_bytes_get_data (text, NULL);
  self->tokens = g_array_sized_new (FALSE, FALSE, sizeof (CToken), 1);
  self->symbols = g_ptr_array_new ();
  self->symbols_by_name = g_hash_table_new (g_str_hash, g_str_equal);
  return self;
}

void
c_source_free (CSource *self)
{
  g_bytes_unref (self->text);
  g_array_unref (self->tokens);
  g_ptr_array_unref (self->symbols);
  g_hash_table_unref (self->symbols_by_name);
  arena_clear (&self->arena);
  g_free (self);
}

G_GNUC_PRINTF (4, 5)
static gboolean
fail (Parser *self, const CToken *token, CTextError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (self->error, g_error_new_valist (C_TEXT_ERROR, code, format, arguments));
  va_end (arguments);

  if (self->position != NULL)
    *self->position = c_source_locate (self->source, token);
  return FALSE;
}

/* Finds a symbol for the Parser in @scope. A predefined macro has the value 1. */
static const CSymbol *
lookup_while_parsing (const char *name, gconstpointer scope)
{
  static const CToken one = { "1", 1, 0, C_TOKEN_NUMBER };
  static const CSymbol predefined = { .kind = C_SYMBOL_MACRO, .body = { &one, 1 } };
  const Parser *self = scope;
  const CSymbol *symbol = c_source_lookup (self->source, name);

  if (symbol == NULL && self->predefined != NULL && g_pattern_match_simple (self->predefined, name))
    return &predefined;
  return symbol;
}

static CSymbol *
add_symbol (Parser *self, const CToken *name, CSymbolKind kind)
{
  CSource *source = self->source;
  CSymbol *symbol;
  char *text;

  if (source->symbols->len == C_SOURCE_MAX_SYMBOLS)
    {
      fail (self, name, C_TEXT_ERROR_LIMIT, _ ("The file has more than %d constants"),
            C_SOURCE_MAX_SYMBOLS);
      return NULL;
    }

  text = arena_copy (&source->arena, name->text, name->length);
  symbol = arena_alloc (&source->arena, sizeof *symbol);
  *symbol = (CSymbol){ text, kind, name->line, c_source_get_span (source, (CTokens){ name, 1 }) };
  g_ptr_array_add (source->symbols, symbol);

  /* A macro hides what the name meant before, but a member does not. */
  if (kind == C_SYMBOL_MEMBER || kind == C_SYMBOL_UNKNOWN_MEMBER)
    symbol->repeated = g_hash_table_contains (source->symbols_by_name, text);
  if (!symbol->repeated)
    g_hash_table_insert (source->symbols_by_name, text, symbol);

  return symbol;
}

static CTokens
tokens_after (CTokens tokens, guint count)
{
  return (CTokens){ tokens.tokens + count, tokens.count - count };
}

/* @tokens is "NAME" or "NAME = VALUE". If @strict, a value that cannot be worked out is a fault. */
static gboolean
add_member (Parser *self, CTokens tokens, const char *tag, gboolean strict)
{
  g_autoptr (GError) fault = NULL;
  CSymbol *symbol;

  if (tokens.count == 0 || tokens.tokens[0].kind != C_TOKEN_NAME ||
      (tokens.count > 1 && !c_token_is (&tokens.tokens[1], "=")))
    return fail (self, tokens.tokens, C_TEXT_ERROR_SYNTAX, _ ("Expected NAME or NAME = VALUE"));

  if (tokens.count > 1)
    self->counter_known = c_expression_evaluate (tokens_after (tokens, 2), lookup_while_parsing,
                                                 self, &self->counter, &fault);
  if (fault != NULL && strict)
    return fail (self, tokens.tokens, fault->code, "%s", fault->message);

  symbol = add_symbol (self, tokens.tokens,
                       self->counter_known ? C_SYMBOL_MEMBER : C_SYMBOL_UNKNOWN_MEMBER);
  if (symbol == NULL)
    return FALSE;

  symbol->tag = tag;
  symbol->value = self->counter;
  if (self->counter < G_MAXINT64)
    self->counter++;
  return TRUE;
}

/* @tokens follow the word "enum". */
static gboolean
read_enum (Parser *self, CTokens tokens)
{
  gboolean tagged = tokens.tokens[0].kind == C_TOKEN_NAME;
  CTokens body = tagged ? tokens_after (tokens, 1) : tokens;
  g_autoptr (GArray) members = NULL;
  const char *tag = NULL;

  if (!c_token_is (body.tokens, "{"))
    return TRUE;

  members = c_tokens_split (body, NULL);
  if (members == NULL)
    return fail (self, tokens.tokens, C_TEXT_ERROR_SYNTAX, _ ("The enum is never closed"));

  if (tagged)
    tag = arena_copy (&self->source->arena, tokens.tokens->text, tokens.tokens->length);
  self->counter = 0;
  self->counter_known = TRUE;
  for (guint i = 0; i < members->len; i++)
    {
      CTokens member = g_array_index (members, CTokens, i);

      for (guint j = 0; j < member.count; j++)
        if (c_token_is (&member.tokens[j], "enum"))
          return fail (self, &member.tokens[j], C_TEXT_ERROR_SYNTAX,
                       _ ("The enum is never closed"));

      if (!add_member (self, member, tag, FALSE))
        return FALSE;
    }

  return TRUE;
}

/* @tokens follow "#define". A macro takes arguments if "(" follows its name without a space. */
static gboolean
read_define (Parser *self, CTokens tokens)
{
  const CToken *name = tokens.tokens;
  CTokens body = tokens_after (tokens, 1);
  gboolean takes_arguments =
    body.count > 0 && body.tokens->text == name->text + name->length && *body.tokens->text == '(';
  CSymbol *symbol =
    add_symbol (self, name, takes_arguments ? C_SYMBOL_FUNCTION_MACRO : C_SYMBOL_MACRO);

  if (symbol == NULL)
    return FALSE;

  symbol->body =
    (CTokens){ arena_copy (&self->source->arena, body.tokens, body.count * sizeof (CToken)),
               body.count };
  return TRUE;
}

static Conditional *
get_innermost (Parser *self)
{
  guint depth = self->conditionals->len;

  if (depth > 0)
    return &g_array_index (self->conditionals, Conditional, depth - 1);

  return NULL;
}

static gboolean
is_active (Parser *self)
{
  return get_innermost (self) == NULL || get_innermost (self)->active;
}

static gboolean
branch_holds (Parser *self, const CToken *directive, CTokens rest)
{
  g_autofree char *name = NULL;

  if (c_token_is (directive, "else"))
    return TRUE;
  if (c_token_is (directive, "if") || c_token_is (directive, "elif"))
    return c_expression_holds (rest, lookup_while_parsing, self);

  name = rest.count > 0 ? c_token_dup (rest.tokens) : g_strdup ("");
  return (lookup_while_parsing (name, self) != NULL) == c_token_is (directive, "ifdef");
}

/* @tokens follow the "#". */
static gboolean
read_directive (Parser *self, CTokens tokens)
{
  const CToken *word = tokens.tokens;
  CTokens rest = tokens_after (tokens, 1);
  gboolean opens =
    c_token_is (word, "if") || c_token_is (word, "ifdef") || c_token_is (word, "ifndef");

  if (opens)
    {
      /* Within a branch that is not compiled, no branch of this conditional is. */
      Conditional conditional = { .directive = *word, .decided = !is_active (self) };

      g_array_append_val (self->conditionals, conditional);
    }

  if (opens || c_token_is (word, "elif") || c_token_is (word, "else") || c_token_is (word, "endif"))
    {
      Conditional *open = get_innermost (self);

      if (open == NULL)
        return fail (self, word, C_TEXT_ERROR_SYNTAX, _ ("#%.*s has no #if before it"),
                     (int) word->length, word->text);

      if (c_token_is (word, "endif"))
        g_array_set_size (self->conditionals, self->conditionals->len - 1);
      else
        {
          open->active = !open->decided && branch_holds (self, word, rest);
          open->decided |= open->active;
        }
    }
  else if (is_active (self) && rest.count > 0 && rest.tokens->kind == C_TOKEN_NAME)
    {
      if (c_token_is (word, "define"))
        return read_define (self, rest);

      if (c_token_is (word, "undef"))
        {
          g_autofree char *name = c_token_dup (rest.tokens);

          g_hash_table_remove (self->source->symbols_by_name, name);
        }
    }

  return TRUE;
}

static gboolean
read_source_line (Parser *self, CTokens line)
{
  if (c_token_is (line.tokens, "#"))
    return line.count == 1 || read_directive (self, tokens_after (line, 1));

  if (is_active (self))
    g_array_append_vals (self->source->tokens, line.tokens, line.count);
  return TRUE;
}

static gboolean
read_list_line (Parser *self, CTokens line)
{
  guint count = 0;

  while (count < line.count && *line.tokens[count].text != '#')
    count++;

  return count == 0 || add_member (self, (CTokens){ line.tokens, count }, NULL, TRUE);
}

static gboolean
read_lines (Parser *self, gboolean (*read_line) (Parser *self, CTokens line))
{
  g_autoptr (GArray) line = g_array_new (FALSE, FALSE, sizeof (CToken));
  CLexer lexer;
  CToken token;

  c_lexer_init (&lexer, self->source->text);
  token = c_lexer_next (&lexer);
  while (token.kind != C_TOKEN_END)
    {
      g_array_set_size (line, 0);
      do
        {
          if (token.kind == C_TOKEN_OPEN_COMMENT)
            return fail (self, &token, C_TEXT_ERROR_SYNTAX, _ ("The comment is never closed"));

          g_array_append_val (line, token);
          token = c_lexer_next (&lexer);
        }
      while (!token.starts_line);

      if (!read_line (self, (CTokens){ &g_array_index (line, CToken, 0), line->len }))
        return FALSE;
    }

  return TRUE;
}

CSource *
c_source_parse (GBytes *text, const char *predefined, TextPosition *position, GError **error)
{
  g_autoptr (CSource) source = source_new (text, error);
  g_autoptr (GArray) conditionals = g_array_new (FALSE, FALSE, sizeof (Conditional));
  Parser parser = { source, predefined, conditionals, .position = position, .error = error };
  CTokens tokens;

  if (source == NULL || !read_lines (&parser, read_source_line))
    return NULL;

  if (get_innermost (&parser) != NULL)
    {
      fail (&parser, &get_innermost (&parser)->directive, C_TEXT_ERROR_SYNTAX,
            _ ("The conditional has no #endif"));
      return NULL;
    }

  tokens = c_source_get_tokens (source);
  for (guint i = 0; i + 2 < tokens.count; i++)
    if (c_token_is (&tokens.tokens[i], "enum") &&
        !read_enum (&parser, tokens_after (tokens, i + 1)))
      return NULL;

  return g_steal_pointer (&source);
}

CSource *
c_source_parse_list (GBytes *text, TextPosition *position, GError **error)
{
  g_autoptr (CSource) source = source_new (text, error);
  Parser parser = { source, .counter_known = TRUE, .position = position, .error = error };

  if (source == NULL || !read_lines (&parser, read_list_line))
    return NULL;

  return g_steal_pointer (&source);
}

GBytes *
c_source_get_text (const CSource *self)
{
  return self->text;
}

CTokens
c_source_get_tokens (const CSource *self)
{
  return (CTokens){ &g_array_index (self->tokens, CToken, 0), self->tokens->len };
}

const GPtrArray *
c_source_get_symbols (const CSource *self)
{
  return self->symbols;
}

const CSymbol *
c_source_lookup (const CSource *self, const char *name)
{
  return g_hash_table_lookup (self->symbols_by_name, name);
}

static const CSymbol *
lookup_in_sources (const char *name, gconstpointer scope)
{
  const CSymbol *symbol = NULL;

  for (const CSource *const *file = scope; *file != NULL && symbol == NULL; file++)
    symbol = c_source_lookup (*file, name);
  return symbol;
}

gboolean
c_source_evaluate (const CSource *const *scope, CTokens tokens, gint64 *value, GError **error)
{
  return c_expression_evaluate (tokens, lookup_in_sources, scope, value, error);
}

TextSpan
c_source_get_span (const CSource *self, CTokens tokens)
{
  const CToken *last = &tokens.tokens[tokens.count - 1];

  return (TextSpan){ tokens.tokens->text - self->data, last->text + last->length - self->data };
}

char *
c_source_dup_text (const CSource *self, CTokens tokens)
{
  TextSpan span;

  g_return_val_if_fail (self != NULL, NULL);

  span = c_source_get_span (self, tokens);

  return g_utf8_make_valid (self->data + span.start, span.end - span.start);
}

TextPosition
c_source_get_position (const CSource *self, guint line, gsize offset)
{
  return c_text_get_position (self->text, line, offset);
}

TextPosition
c_source_locate (const CSource *self, const CToken *token)
{
  return c_source_get_position (self, token->line, token->text - self->data);
}
