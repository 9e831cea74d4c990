/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-array"

#include "config.h"

#include "games/platinum/code/platinum-array.h"

#include <glib/gi18n.h>
#include "games/platinum/code/platinum-cells.h"

/* Passes over "[ … ]" as often as it stands at the start of @tokens. */
static CTokens
skip_square_brackets (CTokens tokens)
{
  while (tokens.count > 0 && c_token_is (tokens.tokens, "["))
    {
      const CToken *close = platinum_tokens_find (tokens, "]");

      if (close == NULL)
        break;
      tokens = platinum_tokens_after (tokens, close);
    }

  return tokens;
}

/* The tokens from the opening brace on, or none if no array is defined at @name. */
static CTokens
find_initializer (const CSource *source, const CToken *name)
{
  CTokens brackets = platinum_tokens_after (c_source_get_tokens (source), name);
  CTokens rest = skip_square_brackets (brackets);

  if (name->kind != C_TOKEN_NAME || rest.count == brackets.count || rest.count < 2 ||
      !c_token_is (&rest.tokens[0], "=") || !c_token_is (&rest.tokens[1], "{"))
    return (CTokens){ NULL, 0 };

  return platinum_tokens_after (rest, rest.tokens);
}

static const CToken *
find_declaration (const CSource *source, const char *name)
{
  CTokens tokens = c_source_get_tokens (source);

  for (guint i = 0; i < tokens.count; i++)
    if (c_token_is (&tokens.tokens[i], name) &&
        find_initializer (source, &tokens.tokens[i]).count > 0)
      return &tokens.tokens[i];

  return NULL;
}

PlatinumArray *
platinum_array_read (PlatinumSource *file, const CToken *token)
{
  CTokens initializer;
  PlatinumArray *self;

  g_return_val_if_fail (file != NULL && file->source != NULL, NULL);

  initializer = find_initializer (file->source, token);
  if (initializer.count == 0)
    return NULL;

  self = g_new0 (PlatinumArray, 1);
  self->file = g_atomic_rc_box_acquire (file);
  self->name = c_token_dup (token);
  self->declaration = token;
  self->list = c_list_new (file->source, initializer);
  self->size.tokens = token + 2;
  while (!c_token_is (&self->size.tokens[self->size.count], "]"))
    self->size.count++;

  return self;
}

PlatinumArray *
platinum_array_read_named (PlatinumSource *file, const char *name)
{
  g_autoptr (PlatinumArray) self = NULL;
  const CToken *token;

  g_return_val_if_fail (file != NULL && file->source != NULL, NULL);

  token = find_declaration (file->source, name);
  if (token == NULL)
    return NULL;

  self = platinum_array_read (file, token);
  return self->list != NULL ? g_steal_pointer (&self) : NULL;
}

static gboolean
defines_array (const CSource *source, const char *name)
{
  return find_declaration (source, name) != NULL;
}

PlatinumArray *
platinum_array_find (ItemProject *project, const char *name, const char *usual_path)
{
  g_autoptr (PlatinumSource) file = NULL;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), NULL);

  file = platinum_code_find (project, name, usual_path, defines_array);

  return file != NULL ? platinum_array_read_named (file, name) : NULL;
}

PlatinumArray *
platinum_array_open (ItemEdit *edit, const char *path, const char *name, GError **error)
{
  g_autoptr (PlatinumSource) file = NULL;
  PlatinumArray *self;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), NULL);

  file = platinum_source_edit (edit, path, error);
  if (file == NULL)
    return NULL;

  self = platinum_array_read_named (file, name);
  if (self == NULL)
    platinum_fail_changed (path, error);

  return self;
}

void
platinum_array_free (PlatinumArray *self)
{
  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->list, c_list_free);
  platinum_source_unref (self->file);
  g_free (self->name);
  g_free (self);
}

guint
platinum_array_get_length (const PlatinumArray *self)
{
  g_return_val_if_fail (self != NULL && self->list != NULL, 0);

  return self->list->elements->len;
}

/* An element without its "[INDEX] =". */
static CTokens
get_value (const PlatinumArray *self, guint index)
{
  CTokens value = skip_square_brackets (c_list_get (self->list, index));

  if (value.count > 1 && c_token_is (value.tokens, "="))
    return platinum_tokens_after (value, value.tokens);

  return c_list_get (self->list, index);
}

gboolean
platinum_array_get_pair (const PlatinumArray *self, guint index, PlatinumPair *pair)
{
  g_autoptr (GArray) cells = NULL;
  CTokens value;

  g_return_val_if_fail (index < platinum_array_get_length (self), FALSE);

  *pair = (PlatinumPair){ 0 };
  value = get_value (self, index);
  if (c_token_is (value.tokens, "{"))
    cells = c_tokens_split (value, NULL);
  if (cells == NULL || cells->len != 2)
    return FALSE;

  for (guint i = 0; i < cells->len; i++)
    {
      CTokens cell = g_array_index (cells, CTokens, i);
      gboolean is_item = i == 0;

      /* ".itemID = ITEM_POTION" */
      if (cell.count > 3 && c_token_is (cell.tokens, "."))
        {
          is_item = cell.tokens[1].length >= 4 && memcmp (cell.tokens[1].text, "item", 4) == 0;
          cell = platinum_tokens_after (cell, &cell.tokens[2]);
        }

      if (is_item)
        pair->item = cell;
      else
        pair->number = cell;
    }

  return pair->item.count > 0 && pair->number.count > 0;
}

/* Takes @text, in which the array has @growth more elements. */
static gboolean
write_resized (const PlatinumArray *self, ItemEdit *edit, GBytes *text, int growth, GError **error)
{
  g_autoptr (GBytes) spliced = text;
  g_autoptr (GBytes) resized = NULL;
  g_autofree char *size = NULL;

  if (self->size.count == 0 || growth == 0)
    return item_edit_write (edit, self->file->path, spliced, error);

  if (self->size.count > 1 || self->size.tokens->kind != C_TOKEN_NUMBER)
    {
      g_set_error (
        error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
        _ ("The size of %s is defined elsewhere. Remove the size from its square brackets first."),
        self->name);
      return FALSE;
    }

  size = platinum_cell_format_like (self->size.tokens,
                                    (gint64) platinum_array_get_length (self) + growth);
  resized = text_splice (spliced, c_source_get_span (self->file->source, self->size), size);
  return item_edit_write (edit, self->file->path, resized, error);
}

gboolean
platinum_array_insert (
  const PlatinumArray *self, ItemEdit *edit, guint index, const char *element, GError **error)
{
  g_return_val_if_fail (index <= platinum_array_get_length (self), FALSE);

  return write_resized (self, edit, c_list_insert (self->list, index, element), 1, error);
}

/* The @part of the file's text, with other values in the @pair that stands in it. */
static GBytes *
splice_pair (
  const CSource *source, TextSpan part, const PlatinumPair *pair, const char *item, gint64 number)
{
  g_autoptr (GBytes) text =
    g_bytes_new_from_bytes (c_source_get_text (source), part.start, part.end - part.start);
  g_autofree char *digits = platinum_cell_format_like (pair->number.tokens, number);
  TextEdit cells[2];
  gsize count = 0;

  if (item != NULL)
    cells[count++] = (TextEdit){ c_source_get_span (source, pair->item), item };
  if (number >= 0)
    cells[count++] = (TextEdit){ c_source_get_span (source, pair->number), digits };

  for (gsize i = 0; i < count; i++)
    {
      cells[i].span.start -= part.start;
      cells[i].span.end -= part.start;
    }

  return text_splice_all (text, cells, count);
}

static char *
format_pair (const PlatinumArray *self, const char *item, gint64 number)
{
  const CSource *source = self->file->source;
  g_autoptr (GBytes) text = NULL;
  PlatinumPair model;

  if (platinum_array_get_length (self) == 0 || !platinum_array_get_pair (self, 0, &model))
    return g_strdup_printf ("{ %s, %u }", item, (guint) number);

  text =
    splice_pair (source, c_source_get_span (source, get_value (self, 0)), &model, item, number);
  return g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text));
}

gboolean
platinum_array_insert_pair (const PlatinumArray *self,
                            ItemEdit *edit,
                            guint index,
                            const char *item,
                            gint64 number,
                            GError **error)
{
  g_autofree char *element = NULL;

  g_return_val_if_fail (item != NULL && number >= 0, FALSE);

  element = format_pair (self, item, number);
  return platinum_array_insert (self, edit, index, element, error);
}

gboolean
platinum_array_remove (const PlatinumArray *self, ItemEdit *edit, guint index, GError **error)
{
  g_return_val_if_fail (index < platinum_array_get_length (self), FALSE);

  return write_resized (self, edit, c_list_remove (self->list, index), -1, error);
}

gboolean
platinum_array_move (
  const PlatinumArray *self, ItemEdit *edit, guint from, guint to, GError **error)
{
  g_return_val_if_fail (MAX (from, to) < platinum_array_get_length (self), FALSE);

  return write_resized (self, edit, c_list_move (self->list, from, to), 0, error);
}

gboolean
platinum_array_set_pair (const PlatinumArray *self,
                         ItemEdit *edit,
                         guint index,
                         const char *item,
                         gint64 number,
                         GError **error)
{
  TextSpan whole = { 0, 0 };
  PlatinumPair pair;

  g_return_val_if_fail (index < platinum_array_get_length (self), FALSE);

  if (!platinum_array_get_pair (self, index, &pair))
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_LOCKED,
                   _ ("%s:%u: This row of %s is not { item, number }, so it cannot be edited"),
                   self->file->path, c_list_get (self->list, index).tokens->line, self->name);
      return FALSE;
    }

  whole.end = g_bytes_get_size (c_source_get_text (self->file->source));
  return write_resized (self, edit, splice_pair (self->file->source, whole, &pair, item, number), 0,
                        error);
}
