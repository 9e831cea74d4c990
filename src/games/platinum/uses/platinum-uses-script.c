/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Item balls and gifts in field scripts. Older checkouts have numbers where later ones have names
 * for items, variables and commands. */

#define G_LOG_DOMAIN "platinum-uses-script"

#include "config.h"

#include "games/platinum/uses/platinum-uses-private.h"

#include <glib/gi18n.h>
#include <string.h>
#include "formats/text/text-edits.h"
#include "games/platinum/platinum-project.h"
#include "games/platinum/code/platinum-cells.h"
#include "games/platinum/uses/platinum-maps.h"
#include "games/platinum/uses/platinum-words.h"

/* How many lines after a variable is set the command that gives its item may come. */
#define LOOKAHEAD 16

/* What a slot of the bag holds. */
#define MAX_QUANTITY 999

/* The common routines take an item in one variable, and its quantity in the next. */
#define GIFT_ITEM "0x8004"
#define GIFT_QUANTITY "0x8005"
#define BALL_ITEM "0x8008"
#define BALL_QUANTITY "0x8009"

/* Older checkouts have numbers for the two common scripts that give that item, and for the command
 * CanFitItem. */
#define GIVE_SCRIPT "0x7FC"
#define GIVE_SCRIPT_NO_LINE_FEED "0x7E0"
#define OLD_CAN_FIT_ITEM "ScrCmd_07D"

#define MAX_ARGUMENTS 2

/* One command. A token that is not there is empty, as is an argument of several tokens. */
typedef struct
{
  /* The label of the routine that it is in. */
  CToken label;
  CToken command;
  CToken arguments[MAX_ARGUMENTS];
  const char *end;
  /* The index of the line that runs next, which for a GoTo is that of its routine. */
  guint next;
} Line;

/* A line that gives an item. The tokens are arguments of Lines, and @quantity may be NULL. */
typedef struct
{
  PlatinumUseId kind;
  const CToken *item;
  const CToken *quantity;
} Gift;

static const ItemField quantity_field = {
  .key = "quantity",
  .label = N_ ("Quantity"),
  .type = ITEM_FIELD_INTEGER,
  .minimum = 1,
  .maximum = MAX_QUANTITY,
};

/* Sets each Line's @next. */
static void
link_lines (GArray *lines)
{
  g_autoptr (GHashTable) starts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < lines->len; i++)
    {
      const Line *line = &g_array_index (lines, Line, i);

      if (i == 0 || line->label.text != line[-1].label.text)
        g_hash_table_insert (starts, c_token_dup (&line->label), GUINT_TO_POINTER (i));
    }

  for (guint i = 0; i < lines->len; i++)
    {
      Line *line = &g_array_index (lines, Line, i);
      g_autofree char *target = NULL;
      gpointer start;

      line->next = i + 1;
      if (!c_token_is (&line->command, "GoTo"))
        continue;

      target = c_token_dup (&line->arguments[0]);
      if (g_hash_table_lookup_extended (starts, target, NULL, &start))
        line->next = GPOINTER_TO_UINT (start);
    }
}

static GArray *
read_lines (GBytes *text)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (Line));
  CToken label = { "" };
  CLexer lexer;
  CToken token;

  c_lexer_init (&lexer, text);
  token = c_lexer_next (&lexer);
  while (token.kind != C_TOKEN_END)
    {
      Line line = { label, token, { { "" }, { "" } }, token.text + token.length };
      guint argument = 0;
      guint n_tokens = 0;

      token = c_lexer_next (&lexer);
      if (c_token_is (&token, ":") && !token.starts_line)
        {
          label = line.command;
          token = c_lexer_next (&lexer);
          continue;
        }

      for (; !token.starts_line && token.kind != C_TOKEN_END; token = c_lexer_next (&lexer))
        {
          line.end = token.text + token.length;
          if (c_token_is (&token, ","))
            {
              argument++;
              n_tokens = 0;
            }
          else if (argument < MAX_ARGUMENTS)
            line.arguments[argument] = n_tokens++ == 0 ? token : (CToken){ "" };
        }

      if (label.length > 0 && line.command.kind == C_TOKEN_NAME)
        g_array_append_val (lines, line);
    }

  link_lines (lines);
  return lines;
}

static gboolean
token_contains (const CToken *token, const char *part)
{
  return memmem (token->text, token->length, part, strlen (part)) != NULL;
}

static gboolean
read_number (const CToken *token, gint64 *number)
{
  return token->kind == C_TOKEN_NUMBER &&
         c_expression_evaluate ((CTokens){ token, 1 }, NULL, NULL, number, NULL);
}

static gboolean
sets_variable (const Line *line, const char *variable)
{
  return c_token_is (&line->command, "SetVar") && token_contains (&line->arguments[0], variable);
}

static gboolean
checks_bag_room (const Line *line)
{
  return token_contains (&line->command, "FitItem") ||
         c_token_is (&line->command, OLD_CAN_FIT_ITEM);
}

/* Whether the lines after @line put the item in GIFT_ITEM into the bag, or check for room there. */
static gboolean
goes_on_to_give (const GArray *lines, const Line *line)
{
  for (guint i = 0; i < LOOKAHEAD && line->next < lines->len; i++)
    {
      const CToken *command;

      line = &g_array_index (lines, Line, line->next);
      command = &line->command;
      if (c_token_is (command, "End") || c_token_is (command, "Return") ||
          c_token_is (command, "RemoveItem") || sets_variable (line, GIFT_ITEM))
        break;
      if (token_contains (command, "GiveItem"))
        return TRUE;
      if (c_token_is (command, "AddItem") || checks_bag_room (line))
        return token_contains (&line->arguments[0], GIFT_ITEM);
      if (c_token_is (command, "CallCommonScript") &&
          (c_token_is (&line->arguments[0], GIVE_SCRIPT) ||
           c_token_is (&line->arguments[0], GIVE_SCRIPT_NO_LINE_FEED)))
        return TRUE;
    }

  return FALSE;
}

/* Whether the line at @index gives an item. If so, @gift says which and how many. */
static gboolean
read_gift (const char *path, const GArray *lines, guint index, Gift *gift)
{
  static const Line none = { { "" }, { "" }, { { "" }, { "" } } };
  const Line *line = &g_array_index (lines, Line, index);
  const Line *next = index + 1 < lines->len ? line + 1 : &none;
  const Line *third = index + 2 < lines->len ? line + 2 : &none;
  gboolean has_quantity =
    sets_variable (next, GIFT_QUANTITY) || sets_variable (next, BALL_QUANTITY);
  const CToken *quantity = has_quantity ? &next->arguments[1] : NULL;
  gboolean looks_like_ball = sets_variable (next, BALL_QUANTITY) &&
                             c_token_is (&third->command, "GoTo") && line->label.text[0] == '_';

  if (c_token_is (&line->command, "AddItem"))
    *gift = (Gift){ PLATINUM_USE_GIFT, &line->arguments[0], &line->arguments[1] };
  else if (sets_variable (line, BALL_ITEM) && (strstr (path, "visible_items") || looks_like_ball))
    *gift = (Gift){ PLATINUM_USE_BALL, &line->arguments[1], quantity };
  else if (sets_variable (line, GIFT_ITEM) && goes_on_to_give (lines, line))
    *gift = (Gift){ PLATINUM_USE_GIFT, &line->arguments[1], quantity };
  else
    return FALSE;

  /* Without a quantity, a number in the variable may be anything. */
  return gift->item->kind == C_TOKEN_NAME || gift->quantity != NULL;
}

/* The id of the item that a number stands for, or NULL. */
static const char *
find_numbered_item (PlatinumConstants *constants, const CToken *token)
{
  const PlatinumFamily *items = platinum_constants_get (constants, PLATINUM_FAMILY_ITEM);
  gint64 number;

  if (!read_number (token, &number) || number < 1 || number >= items->n_members)
    return NULL;

  return items->members[number].name;
}

typedef struct
{
  PlatinumMentions *mentions;
  /* These are made when a ball without a name is met: the number of the script that each label
   * starts, and platinum_maps_index_scripts(). */
  GHashTable *scripts;
  GHashTable *maps;
} Reader;

static void
index_ball_scripts (Reader *self)
{
  guint script = PLATINUM_FIRST_BALL_SCRIPT;
  CLexer lexer;

  self->maps = platinum_maps_index_scripts (self->mentions->files);
  self->scripts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  c_lexer_init (&lexer, self->mentions->text);
  for (CToken token; (token = c_lexer_next (&lexer)).kind != C_TOKEN_END;)
    if (c_token_is (&token, "ScriptEntry"))
      {
        token = c_lexer_next (&lexer);
        g_hash_table_insert (self->scripts, c_token_dup (&token), GUINT_TO_POINTER (script++));
      }
}

/* An item ball's label is "VisibleItems_Route202_Potion", of which the middle is its place. A label
 * such as "_0522" says nothing. */
static char *
dup_summary (Reader *self, const CToken *label, PlatinumUseId kind)
{
  const char *first = memchr (label->text, '_', label->length);
  const char *last = memrchr (label->text, '_', label->length);
  gboolean is_named = first != label->text;
  g_autofree char *name = c_token_dup (label);

  if (is_named && kind == PLATINUM_USE_BALL && first != last)
    return platinum_words (first + 1, last - first - 1);
  if (is_named)
    return platinum_words (label->text, label->length);
  if (kind != PLATINUM_USE_BALL)
    return platinum_words_of_file (self->mentions->path);

  if (self->scripts == NULL)
    index_ball_scripts (self);
  return platinum_maps_dup_title (self->maps,
                                  GPOINTER_TO_UINT (g_hash_table_lookup (self->scripts, name)));
}

static void
explain_gift (Reader *self, const Line *line, const Gift *gift)
{
  PlatinumMentions *mentions = self->mentions;
  ItemUse *use = NULL;
  gint64 quantity;

  if (gift->item->kind == C_TOKEN_NUMBER)
    {
      const char *id = find_numbered_item (mentions->constants, gift->item);

      mentions->depends_on_items = TRUE;
      if (id != NULL && g_str_has_prefix (id, PLATINUM_ID_PREFIX))
        use = platinum_mentions_add (mentions, id, gift->item);
    }
  else if (gift->item->kind == C_TOKEN_NAME)
    use = platinum_mentions_find (mentions, gift->item->text);

  if (use == NULL)
    return;

  platinum_use_explain (use, gift->kind, dup_summary (self, &line->label, gift->kind));
  if (gift->kind == PLATINUM_USE_BALL || line->label.text[0] != '_')
    use->place = c_token_dup (&line->label);
  if (gift->quantity != NULL && read_number (gift->quantity, &quantity))
    item_use_add_detail (use, quantity_field.key, g_variant_new_int64 (quantity), &quantity_field);
}

/* Explains the names on a line that no gift has claimed. */
static void
explain_other_names (Reader *self, const Line *line)
{
  PlatinumUseId kind =
    c_token_is (&line->command, "GivePokemon") ? PLATINUM_USE_GIFT : PLATINUM_USE_SCRIPT;
  CLexer lexer = { line->command.text + line->command.length, line->end };

  for (CToken token; (token = c_lexer_next (&lexer)).kind != C_TOKEN_END;)
    {
      /* Every mention begins with ITEM_, so the other tokens need no search. */
      ItemUse *use =
        *token.text == 'I' ? platinum_mentions_find (self->mentions, token.text) : NULL;

      if (use != NULL && use->swap == NULL)
        platinum_use_explain (use, kind, dup_summary (self, &line->label, kind));
    }
}

void
platinum_explain_script (PlatinumMentions *mentions)
{
  g_autoptr (GArray) lines = read_lines (mentions->text);
  Reader reader = { mentions };

  for (guint i = 0; i < lines->len; i++)
    {
      const Line *line = &g_array_index (lines, Line, i);
      Gift gift;

      if (read_gift (mentions->path, lines, i, &gift))
        explain_gift (&reader, line, &gift);
      if (mentions->uses->len > 0)
        explain_other_names (&reader, line);
    }

  g_clear_pointer (&reader.scripts, g_hash_table_unref);
  g_clear_pointer (&reader.maps, g_hash_table_unref);
}

/* Collects the replacements in one script. */
typedef struct
{
  PlatinumConstants *constants;
  const ItemUse *use;
  GPtrArray *notes;
  const char *data;
  GArray *lines;
  /* From text_edits_new(). */
  GArray *edits;
} Editor;

static gboolean
is_old_item (const Editor *self, const CToken *token)
{
  return c_token_is (token, self->use->id) ||
         g_strcmp0 (find_numbered_item (self->constants, token), self->use->id) == 0;
}

/* Takes @text. */
static void
replace_token (Editor *self, const CToken *token, char *text)
{
  gsize start = token->text - self->data;

  text_edits_take (self->edits, (TextSpan){ start, start + token->length }, text);
}

/* A number stays a number, since such a script may not include the names. */
static void
replace_item (Editor *self, const CToken *token, const char *id)
{
  const PlatinumFamily *items = platinum_constants_get (self->constants, PLATINUM_FAMILY_ITEM);

  if (token->kind == C_TOKEN_NUMBER)
    replace_token (self, token,
                   platinum_cell_format_like (token, platinum_family_lookup (items, id)->value));
  else
    replace_token (self, token, g_strdup (id));
}

/* Whether the script does more with the old item than give it at @own: whether it gives it again,
 * or takes it away. */
static gboolean
uses_old_item_elsewhere (const Editor *self, const Line *own)
{
  for (guint i = 0; i < self->lines->len; i++)
    {
      const Line *line = &g_array_index (self->lines, Line, i);
      Gift gift;

      if (line != own && read_gift (self->use->path, self->lines, i, &gift) &&
          is_old_item (self, gift.item))
        return TRUE;
      if (c_token_is (&line->command, "RemoveItem") && is_old_item (self, &line->arguments[0]))
        return TRUE;
    }

  return FALSE;
}

/* Changes the lines that put a gift's name into the text, and those that check the bag for room.
 * They may be in any routine of the script, unless they could be about something else there. */
static void
replace_related_lines (Editor *self, const Line *own, const char *id)
{
  gboolean own_routine_only = uses_old_item_elsewhere (self, own);

  for (guint i = 0; i < self->lines->len; i++)
    {
      const Line *line = &g_array_index (self->lines, Line, i);

      if (c_token_is (&line->command, "CheckItem") && is_old_item (self, &line->arguments[0]))
        item_diagnostics_add (self->notes, NULL, ITEM_SEVERITY_WARNING, self->use->path,
                              (TextPosition){ line->command.line, 1 },
                              _ ("The script still looks whether the player has %s"),
                              self->use->id);

      if (own_routine_only && line->label.text != own->label.text)
        continue;

      if (token_contains (&line->command, "BufferItemName") &&
          is_old_item (self, &line->arguments[1]))
        replace_item (self, &line->arguments[1], id);
      else if (checks_bag_room (line) && is_old_item (self, &line->arguments[0]))
        replace_item (self, &line->arguments[0], id);
    }
}

/* Finds the line that gives the item of the editor's use. */
static const Line *
find_gift (const Editor *self, Gift *gift)
{
  for (guint i = 0; i < self->lines->len; i++)
    if (read_gift (self->use->path, self->lines, i, gift) && gift->item->length > 0 &&
        (gsize) (gift->item->text - self->data) == self->use->offset &&
        is_old_item (self, gift->item))
      return &g_array_index (self->lines, Line, i);

  return NULL;
}

gboolean
platinum_script_set_use (ItemProject *project,
                         ItemEdit *edit,
                         const ItemUse *use,
                         const ItemField *field,
                         GVariant *value,
                         GError **error)
{
  g_autoptr (GBytes) text = item_edit_read (edit, use->path, error);
  g_autoptr (GArray) edits = text_edits_new ();
  g_autoptr (GArray) lines = NULL;
  g_autoptr (GBytes) result = NULL;
  const Line *line;
  Editor editor;
  Gift gift;

  if (text == NULL)
    return FALSE;

  lines = read_lines (text);
  editor = (Editor){
    .constants = platinum_project_get_constants (project),
    .use = use,
    .notes = item_edit_get_notes (edit),
    .data = g_bytes_get_data (text, NULL),
    .lines = lines,
    .edits = edits,
  };
  line = find_gift (&editor, &gift);

  if (field == &quantity_field)
    {
      if (line == NULL || gift.quantity == NULL || gift.quantity->kind != C_TOKEN_NUMBER)
        return platinum_fail_changed (use->path, error);

      replace_token (&editor, gift.quantity,
                     platinum_cell_format_like (gift.quantity, g_variant_get_int64 (value)));
    }
  else if (line != NULL)
    {
      replace_item (&editor, gift.item, g_variant_get_string (value, NULL));
      if (gift.kind == PLATINUM_USE_GIFT &&
          !g_str_equal (use->id, g_variant_get_string (value, NULL)))
        replace_related_lines (&editor, line, g_variant_get_string (value, NULL));
    }
  else
    {
      /* The item is held by a Pokémon that the script gives. */
      return platinum_replace_word (edit, use->path, use->offset, use->id,
                                    g_variant_get_string (value, NULL), error);
    }

  result = text_edits_apply (edits, text);
  return item_edit_write (edit, use->path, result, error);
}
