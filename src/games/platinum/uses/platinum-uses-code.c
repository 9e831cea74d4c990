/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads C and assembly to tell the mentions that the compiler needs from those that define a
 * constant, and from those that it never sees. */

#define G_LOG_DOMAIN "platinum-uses-code"

#include "config.h"

#include "games/platinum/uses/platinum-uses-private.h"

#include <string.h>

/* In the layouts with a CSV file, these arrays are part of the items themselves. */
static const char *const item_tables[] = { "sItemArchiveIDs", "sTMHMMoves", "sBerryItemIDs",
                                           "sMailItemIDs" };

/* A macro such as BERRY_ID(name), which makes ITEM_<name>_BERRY. */
typedef struct
{
  const char *name;
  /* Empty if the name ends with the argument. */
  CToken suffix;
} PastingMacro;

typedef struct
{
  PlatinumMentions *mentions;
  GArray *macros;
  gboolean is_assembly;

  /* The lexer has read up to the end of @next. */
  CLexer lexer;
  CToken previous, token, next;

  /* The name of the directive that this line is, or an empty token. */
  CToken directive;
  gboolean in_function_macro;
  gboolean in_comment;
  /* How many conditionals are open, and the depth of the outermost whose branch may not be
   * compiled, or 0. */
  guint depth;
  guint uncertain_depth;
  /* The last token outside directives. */
  CToken last_code;
  gboolean after_enum;
  gboolean in_enum;
  /* Where the definition of one of item_tables starts, while it is being read. Otherwise 0. */
  gsize item_table_start;
} Reader;

/* The macros of the checkout's item constants that @text calls. */
static GArray *
list_pasting_macros (PlatinumConstants *constants, GBytes *text)
{
  const CSource *source = platinum_constants_get (constants, PLATINUM_FAMILY_ITEM_RANGE)->source;
  const GPtrArray *symbols = source != NULL ? c_source_get_symbols (source) : NULL;
  GArray *macros = g_array_new (FALSE, FALSE, sizeof (PastingMacro));
  gsize size;
  const char *data = g_bytes_get_data (text, &size);

  for (guint i = 0; size > 0 && symbols != NULL && i < symbols->len; i++)
    {
      const CSymbol *symbol = symbols->pdata[i];
      const CToken *body = symbol->body.tokens;
      guint count = symbol->body.count;

      /* The body begins with the parameters: “(name)”. */
      if (symbol->kind != C_SYMBOL_FUNCTION_MACRO || count < 3 || !c_token_is (&body[2], ")"))
        continue;

      for (guint j = 3; j + 2 < count; j++)
        {
          PastingMacro macro = { symbol->name, { "" } };

          if (!c_token_is (&body[j], "ITEM_") || !c_token_is (&body[j + 1], "##"))
            continue;

          if (j + 4 < count && c_token_is (&body[j + 3], "##"))
            macro.suffix = body[j + 4];
          if (memmem (data, size, macro.name, strlen (macro.name)) != NULL)
            g_array_append_val (macros, macro);
          break;
        }
    }

  return macros;
}

static gboolean
token_is_any (const CToken *token, const char *const *words)
{
  for (const char *const *word = words; *word != NULL; word++)
    if (c_token_is (token, *word))
      return TRUE;

  return FALSE;
}

/* Conditions are not worked out, since they may depend on any header. Only the first branch of an
 * #ifndef, which is how a header guards itself, is taken to hold. */
static void
track_conditionals (Reader *self)
{
  const CToken *name = &self->directive;

  if (token_is_any (name, (const char *const[]){ "if", "ifdef", "ifndef", NULL }))
    self->depth++;

  if (self->uncertain_depth == 0 &&
      token_is_any (name, (const char *const[]){ "if", "ifdef", "elif", "else", NULL }))
    self->uncertain_depth = self->depth;

  if (c_token_is (name, "endif") && self->depth > 0)
    {
      if (self->uncertain_depth == self->depth)
        self->uncertain_depth = 0;
      self->depth--;
    }
}

/* Notes whether the token is in a directive, a function-like macro or an assembly comment. */
static void
track_line (Reader *self)
{
  if (self->token.starts_line)
    {
      self->in_function_macro = FALSE;
      self->in_comment = FALSE;
      self->directive = (CToken){ "" };
      if (c_token_is (&self->token, "#") && !self->next.starts_line)
        {
          self->directive = self->next;
          track_conditionals (self);
        }
    }
  else if (self->previous.text == self->directive.text)
    self->in_function_macro =
      c_token_is (&self->next, "(") && self->next.text == self->token.text + self->token.length;

  if (self->is_assembly && c_token_is (&self->token, "@"))
    self->in_comment = TRUE;
}

static void
drop_uses (PlatinumMentions *mentions, TextSpan span)
{
  guint first = 0;
  guint count = 0;

  for (guint i = 0; i < mentions->uses->len; i++)
    {
      const ItemUse *use = mentions->uses->pdata[i];

      if (use->offset < span.start)
        first++;
      else if (use->offset < span.end)
        {
          g_hash_table_remove (mentions->required, use);
          count++;
        }
    }

  g_ptr_array_remove_range (mentions->uses, first, count);
}

static gboolean
defines_item_table (const Reader *self)
{
  if (self->last_code.kind != C_TOKEN_NAME || c_token_is (&self->last_code, "return"))
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (item_tables); i++)
    if (c_token_is (&self->token, item_tables[i]))
      return TRUE;

  return FALSE;
}

/* Notes whether the token is in an enum, and drops the uses inside each of the item_tables. */
static void
track_declarations (Reader *self)
{
  const CToken *token = &self->token;
  gsize offset = token->text - (const char *) g_bytes_get_data (self->mentions->text, NULL);

  if (c_token_is (token, "enum"))
    self->after_enum = TRUE;
  else if (c_token_is (token, "{"))
    self->in_enum = self->after_enum;
  else if (c_token_is (token, "}"))
    self->in_enum = FALSE;
  else if (defines_item_table (self))
    self->item_table_start = offset;

  if (c_token_is (token, ";") && self->item_table_start > 0)
    {
      drop_uses (self->mentions, (TextSpan){ self->item_table_start, offset });
      self->item_table_start = 0;
    }

  if (token->kind != C_TOKEN_NAME && !c_token_is (token, ":"))
    self->after_enum = FALSE;
  self->last_code = *token;
}

static gboolean
is_definition (const Reader *self)
{
  if (self->directive.length > 0)
    return c_token_is (&self->directive, "define") && self->previous.text == self->directive.text;

  if (self->in_enum && token_is_any (&self->last_code, (const char *const[]){ "{", ",", NULL }))
    return TRUE;

  if (self->is_assembly)
    return self->token.starts_line ||
           token_is_any (&self->previous, (const char *const[]){ "set", "equ", "equiv", NULL });

  /* A variable or a function. */
  return token_is_any (&self->next, (const char *const[]){ "=", "[", "(", NULL });
}

static gboolean
is_compiled (const Reader *self)
{
  if (self->uncertain_depth > 0 || self->in_comment)
    return FALSE;
  if (self->directive.length > 0 && !c_token_is (&self->directive, "define"))
    return FALSE;

  return !c_token_is (&self->previous, "##") && !c_token_is (&self->next, "##");
}

static void
read_pasting_call (Reader *self, const PastingMacro *macro)
{
  CLexer lexer = self->lexer;
  CToken argument = c_lexer_next (&lexer);
  CToken close = c_lexer_next (&lexer);
  g_autofree char *id = NULL;

  /* In another macro, the argument may be a parameter. */
  if (self->in_function_macro || !is_compiled (self) || !c_token_is (&self->next, "(") ||
      argument.length == 0 || !c_is_name_char (*argument.text) || !c_token_is (&close, ")"))
    return;

  id = g_strdup_printf ("ITEM_%.*s%.*s", (int) argument.length, argument.text,
                        (int) macro->suffix.length, macro->suffix.text);
  platinum_mentions_add (self->mentions, id, &argument);
}

static void
read_name (Reader *self)
{
  PlatinumMentions *mentions = self->mentions;
  /* Every mention begins with ITEM_, so the other names need no search. */
  ItemUse *use =
    *self->token.text == 'I' ? platinum_mentions_find (mentions, self->token.text) : NULL;

  if (self->item_table_start > 0)
    return;

  if (use != NULL && is_definition (self))
    g_ptr_array_add (mentions->defined, g_strdup (use->id));
  else if (use != NULL && is_compiled (self))
    g_hash_table_add (mentions->required, use);

  for (guint i = 0; i < self->macros->len; i++)
    if (c_token_is (&self->token, g_array_index (self->macros, PastingMacro, i).name))
      read_pasting_call (self, &g_array_index (self->macros, PastingMacro, i));
}

void
platinum_explain_code (PlatinumMentions *mentions)
{
  g_autoptr (GArray) macros = list_pasting_macros (mentions->constants, mentions->text);
  Reader reader = { mentions, macros };

  if (mentions->uses->len == 0 && macros->len == 0)
    return;

  reader.is_assembly =
    g_str_has_suffix (mentions->path, ".s") || g_str_has_suffix (mentions->path, ".inc");
  c_lexer_init (&reader.lexer, mentions->text);
  reader.next = c_lexer_next (&reader.lexer);
  while (reader.next.kind != C_TOKEN_END)
    {
      reader.previous = reader.token;
      reader.token = reader.next;
      reader.next = c_lexer_next (&reader.lexer);

      track_line (&reader);
      if (reader.token.kind == C_TOKEN_NAME)
        read_name (&reader);
      if (reader.directive.length == 0)
        track_declarations (&reader);
    }
}
