/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-uses-script"

#include "config.h"

#include "games/platinum/uses/platinum-uses-private.h"

#include <glib/gi18n.h>
#include <string.h>
#include "games/platinum/shops/platinum-cells.h"
#include "games/platinum/uses/platinum-words.h"

/* How many tokens after a variable is set the command that gives its item may come. */
#define LOOKAHEAD 60

/* What a slot of the bag holds. */
#define MAX_QUANTITY 999

/* A line of a field script, as far as it has been read. */
typedef struct
{
  CToken label;
  CToken command;
  CToken first_argument;
} Statement;

static const ItemField quantity_field = {
  .key = "quantity",
  .label = N_ ("Quantity"),
  .type = ITEM_FIELD_INTEGER,
  .minimum = 1,
  .maximum = MAX_QUANTITY,
};

static gboolean
token_has (const CToken *token, const char *part)
{
  return memmem (token->text, token->length, part, strlen (part)) != NULL;
}

/* Reads on from an item to its quantity: the next argument, or what the next line puts into the
 * variable for quantities. */
static gboolean
find_quantity (CLexer lexer, CToken *number)
{
  CToken token = c_lexer_next (&lexer);

  if (c_token_is (&token, "SetVar"))
    {
      token = c_lexer_next (&lexer);
      if (!c_token_is (&token, "VAR_0x8005") && !c_token_is (&token, "VAR_0x8009"))
        return FALSE;
      token = c_lexer_next (&lexer);
    }

  *number = c_lexer_next (&lexer);
  if (!c_token_is (&token, ",") || number->kind != C_TOKEN_NUMBER)
    return FALSE;

  token = c_lexer_next (&lexer);
  return token.starts_line || c_token_is (&token, ",");
}

/* Whether the routine goes on to put an item into the bag, or to look for room there. */
static gboolean
goes_on_to_give (CLexer lexer)
{
  for (guint i = 0; i < LOOKAHEAD; i++)
    {
      CToken token = c_lexer_next (&lexer);

      if (token.kind == C_TOKEN_END || c_token_is (&token, "End") ||
          c_token_is (&token, "Return") || c_token_is (&token, "RemoveItem"))
        break;
      if (token_has (&token, "GiveItem") || token_has (&token, "FitItem") ||
          c_token_is (&token, "AddItem"))
        return TRUE;
    }

  return FALSE;
}

static PlatinumUseId
classify (const char *path, const Statement *statement, CLexer lexer)
{
  if (c_token_is (&statement->command, "AddItem") ||
      c_token_is (&statement->command, "GivePokemon"))
    return PLATINUM_USE_GIFT;
  if (!c_token_is (&statement->command, "SetVar"))
    return PLATINUM_USE_SCRIPT;
  if (strstr (path, "visible_items") != NULL)
    return PLATINUM_USE_BALL;

  /* The common routines take their item in this variable. */
  if (c_token_is (&statement->first_argument, "VAR_0x8004") && goes_on_to_give (lexer))
    return PLATINUM_USE_GIFT;
  return PLATINUM_USE_SCRIPT;
}

/* An item ball's label is "VisibleItems_Route202_Potion", of which the middle is its place. */
static char *
summarize (const CToken *label, PlatinumUseId kind)
{
  const char *first = memchr (label->text, '_', label->length);
  const char *last = memrchr (label->text, '_', label->length);

  if (kind == PLATINUM_USE_BALL && first != last)
    return platinum_words (first + 1, last - first - 1);
  return platinum_words (label->text, label->length);
}

static void
explain (const PlatinumMentions *mentions, ItemUse *use, const Statement *statement, CLexer lexer)
{
  PlatinumUseId kind = classify (mentions->path, statement, lexer);
  CToken number;
  gint64 quantity;

  platinum_use_explain (use, kind, summarize (&statement->label, kind));
  if (kind != PLATINUM_USE_SCRIPT && !c_token_is (&statement->command, "GivePokemon") &&
      find_quantity (lexer, &number) &&
      c_expression_evaluate ((CTokens){ &number, 1 }, NULL, NULL, &quantity, NULL))
    item_use_add_detail (use, quantity_field.key, g_variant_new_int64 (quantity), &quantity_field);
}

void
platinum_explain_script (const PlatinumMentions *mentions)
{
  Statement statement = { 0 };
  guint position = 0;
  CLexer lexer;
  CToken token;

  c_lexer_init (&lexer, mentions->text);
  while ((token = c_lexer_next (&lexer)).kind != C_TOKEN_END)
    {
      position = token.starts_line ? 0 : position + 1;
      if (position == 0)
        statement.command = token;
      else if (position == 1 && c_token_is (&token, ":"))
        statement.label = statement.command;
      else if (position == 1)
        statement.first_argument = token;

      if (position > 0 && token.kind == C_TOKEN_NAME && statement.label.length > 0 &&
          statement.command.kind == C_TOKEN_NAME)
        {
          ItemUse *use = platinum_mentions_find (mentions, token.text);

          if (use != NULL)
            explain (mentions, use, &statement, lexer);
        }
    }
}

gboolean
platinum_use_set_quantity (ItemEdit *edit, const ItemUse *use, guint quantity, GError **error)
{
  g_autoptr (GBytes) text = item_edit_read (edit, use->path, error);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  const char *data;
  CToken item, number;
  CLexer lexer;

  if (text == NULL)
    return FALSE;

  data = g_bytes_get_data (text, NULL);
  c_lexer_init (&lexer, text);
  do
    item = c_lexer_next (&lexer);
  while (item.kind != C_TOKEN_END && (gsize) (item.text - data) < use->offset);

  if (!c_token_is (&item, use->id) || item.line != use->line || !find_quantity (lexer, &number))
    return platinum_fail_changed (use->path, error);

  before = c_token_dup (&number);
  after = platinum_cell_format_like (&number, quantity);
  return platinum_replace_word (edit, use->path, number.text - data, before, after, error);
}
