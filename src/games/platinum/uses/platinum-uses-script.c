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
#include "games/platinum/code/platinum-script.h"
#include "games/platinum/uses/platinum-maps.h"
#include "games/platinum/uses/platinum-words.h"

/* What a slot of the bag holds. */
#define MAX_QUANTITY 999

/* The common routines take a quantity in the variable after that of the item. */
#define GIFT_QUANTITY "0x8005"
#define BALL_ITEM "0x8008"
#define BALL_QUANTITY "0x8009"

/* A line that gives an item. The tokens are arguments of lines, and @quantity may be NULL. */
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
sets_variable (const PlatinumScriptLine *line, const char *variable)
{
  return c_token_is (&line->command, "SetVar") && c_token_is (&line->arguments[0], variable);
}

static gboolean
may_be_item (const CToken *token)
{
  return token->kind == C_TOKEN_NUMBER || token_contains (token, PLATINUM_ID_PREFIX);
}

/* Whether the line at @index gives an item. If so, @gift says which and how many. */
static gboolean
read_gift (const char *path, const GArray *lines, guint index, Gift *gift)
{
  static const PlatinumScriptLine none = { { "" }, { "" }, { { "" }, { "" } } };
  const PlatinumScriptLine *line = &g_array_index (lines, PlatinumScriptLine, index);
  const PlatinumScriptLine *next = index + 1 < lines->len ? line + 1 : &none;
  const PlatinumScriptLine *third = index + 2 < lines->len ? line + 2 : &none;
  gboolean has_quantity =
    sets_variable (next, GIFT_QUANTITY) || sets_variable (next, BALL_QUANTITY);
  const CToken *quantity = has_quantity ? &next->arguments[1] : NULL;
  gboolean looks_like_ball = sets_variable (next, BALL_QUANTITY) &&
                             c_token_is (&third->command, "GoTo") && line->label.text[0] == '_';

  if (c_token_is (&line->command, "AddItem"))
    *gift = (Gift){ PLATINUM_USE_GIFT, &line->arguments[0], &line->arguments[1] };
  else if (sets_variable (line, BALL_ITEM) && (strstr (path, "visible_items") || looks_like_ball))
    *gift = (Gift){ PLATINUM_USE_BALL, &line->arguments[1], quantity };
  else if (c_token_is (&line->command, "SetVar") && may_be_item (&line->arguments[1]) &&
           platinum_script_gives_value (lines, index))
    *gift = (Gift){ PLATINUM_USE_GIFT, &line->arguments[1], quantity };
  else
    return FALSE;

  /* Without a quantity, a number in a ball's variable may be anything. */
  return gift->kind == PLATINUM_USE_GIFT || gift->item->kind == C_TOKEN_NAME ||
         gift->quantity != NULL;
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
explain_gift (Reader *self, const PlatinumScriptLine *line, const Gift *gift)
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
explain_other_names (Reader *self, const PlatinumScriptLine *line)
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
  g_autoptr (GArray) lines = platinum_script_read (mentions->text);
  Reader reader = { mentions };

  for (guint i = 0; i < lines->len; i++)
    {
      const PlatinumScriptLine *line = &g_array_index (lines, PlatinumScriptLine, i);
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
uses_old_item_elsewhere (const Editor *self, const PlatinumScriptLine *own)
{
  for (guint i = 0; i < self->lines->len; i++)
    {
      const PlatinumScriptLine *line = &g_array_index (self->lines, PlatinumScriptLine, i);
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
replace_related_lines (Editor *self, const PlatinumScriptLine *own, const char *id)
{
  gboolean own_routine_only = uses_old_item_elsewhere (self, own);

  for (guint i = 0; i < self->lines->len; i++)
    {
      const PlatinumScriptLine *line = &g_array_index (self->lines, PlatinumScriptLine, i);

      if (c_token_is (&line->command, "CheckItem") && is_old_item (self, &line->arguments[0]))
        item_diagnostics_add (self->notes, NULL, ITEM_SEVERITY_WARNING, self->use->path,
                              (TextPosition){ line->command.line, 1 },
                              _ ("The script still checks whether the player has the old item, %s"),
                              self->use->id);

      if (own_routine_only && line->label.text != own->label.text)
        continue;

      if (token_contains (&line->command, "BufferItemName") &&
          is_old_item (self, &line->arguments[1]))
        replace_item (self, &line->arguments[1], id);
      else if (platinum_script_checks_bag_room (line) && is_old_item (self, &line->arguments[0]))
        replace_item (self, &line->arguments[0], id);
    }
}

/* Finds the line that gives the item of the editor's use. */
static const PlatinumScriptLine *
find_gift (const Editor *self, Gift *gift)
{
  for (guint i = 0; i < self->lines->len; i++)
    if (read_gift (self->use->path, self->lines, i, gift) && gift->item->length > 0 &&
        (gsize) (gift->item->text - self->data) == self->use->offset &&
        is_old_item (self, gift->item))
      return &g_array_index (self->lines, PlatinumScriptLine, i);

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
  const PlatinumScriptLine *line;
  Editor editor;
  Gift gift;

  if (text == NULL)
    return FALSE;

  lines = platinum_script_read (text);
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

  return item_edit_splice (edit, use->path, edits, error);
}
