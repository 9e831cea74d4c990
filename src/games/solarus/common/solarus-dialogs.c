/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-dialogs"

#include "config.h"

#include "games/solarus/common/solarus-dialogs.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/solarus/common/solarus-edits.h"
#include "games/solarus/common/solarus-names.h"

static void
clear_link (gpointer data)
{
  g_free (((SolarusDialogLink *) data)->id);
}

static void
free_dialog (gpointer data)
{
  SolarusDialog *dialog = data;

  g_free (dialog->id);
  g_free (dialog->text);
  g_clear_pointer (&dialog->links, g_array_unref);
  g_free (dialog);
}

static void
clear_dialogs (gpointer data)
{
  SolarusDialogs *self = data;

  g_hash_table_unref (self->by_item);
  g_hash_table_unref (self->by_word);
  g_hash_table_unref (self->by_id);
  g_ptr_array_unref (self->all);
  g_free (self->fault);
}

SolarusDialogs *
solarus_dialogs_new_faulty (const char *fault)
{
  SolarusDialogs *self = g_atomic_rc_box_new0 (SolarusDialogs);

  self->all = g_ptr_array_new_with_free_func (free_dialog);
  self->by_id = g_hash_table_new (g_str_hash, g_str_equal);
  self->by_item =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  self->by_word =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  self->fault = g_strdup (fault);

  return self;
}

void
solarus_dialogs_unref (SolarusDialogs *self)
{
  g_atomic_rc_box_release_full (self, clear_dialogs);
}

static gboolean
is_bracket (char c)
{
  return c == '[' || c == ']';
}

/* The engine reads "\[" and "\]" as brackets. */
static void
read_text (SolarusDialog *dialog, LuaData *data, const LuaValue *value)
{
  char *to = dialog->text = lua_data_dup_string (data, value);

  for (const char *from = to; *from != '\0'; from++)
    {
      if (from[0] != '\\' || !is_bracket (from[1]))
        *to++ = *from;
    }

  dialog->text_span = value->span;
  dialog->ends_line = to > dialog->text && to[-1] == '\n';
  to[dialog->ends_line ? -1 : 0] = '\0';
}

static void
read_links (SolarusDialog *dialog, LuaData *data, const LuaValue *table, const LuaValue *text)
{
  for (const LuaValue *each = NULL; (each = lua_value_next (table, each)) != NULL;)
    {
      g_autofree char *id =
        each != text && each->type == LUA_VALUE_STRING ? lua_data_dup_string (data, each) : NULL;
      SolarusDialogLink link;

      if (id == NULL || !g_str_has_prefix (id, SOLARUS_TREASURE_PREFIX))
        continue;

      if (dialog->links == NULL)
        {
          dialog->links = g_array_new (FALSE, FALSE, sizeof (SolarusDialogLink));
          g_array_set_clear_func (dialog->links, clear_link);
        }

      link = (SolarusDialogLink){ g_steal_pointer (&id),
                                  lua_lexer_get_inside (&data->lexer, &each->token) };
      g_array_append_val (dialog->links, link);
    }
}

static guint
parse_variant (const char *number)
{
  guint64 variant = 0;

  if (number[0] != '0')
    g_ascii_string_to_unsigned (number, 10, 1, SOLARUS_MAX_VARIANTS, &variant, NULL);

  return variant;
}

static void
add_to_index (GHashTable *index, const char *key, SolarusDialog *dialog)
{
  if (!g_hash_table_contains (index, key))
    g_hash_table_insert (index, g_strdup (key), g_ptr_array_new ());
  g_ptr_array_add (g_hash_table_lookup (index, key), dialog);
}

static void
index_dialog (SolarusDialogs *self, SolarusDialog *dialog)
{
  g_autofree char *item = self->has_strings ? NULL : solarus_treasure_dialog_dup_item (dialog->id);
  const char *last = g_strrstr (dialog->id, ".");
  const char *before = last != NULL ? g_strrstr_len (dialog->id, last - dialog->id, ".") : NULL;
  g_autofree char *word = NULL;

  g_ptr_array_add (self->all, dialog);
  g_hash_table_insert (self->by_id, dialog->id, dialog);

  if (item != NULL)
    {
      dialog->prefix_length = strlen (SOLARUS_TREASURE_PREFIX);
      dialog->variant = parse_variant (dialog->id + dialog->prefix_length + strlen (item) + 1);
      add_to_index (self->by_item, item, dialog);
    }
  else if (before != NULL && parse_variant (last + 1) > 0)
    {
      word = g_strndup (before + 1, last - before - 1);
      dialog->prefix_length = before + 1 - dialog->id;
      dialog->variant = parse_variant (last + 1);
      add_to_index (self->by_word, word, dialog);
    }
}

static void
read_dialog (SolarusDialogs *self, LuaData *data, const LuaValue *table)
{
  const LuaValue *text = lua_data_require (data, table, "text", LUA_VALUE_STRING);
  g_autofree char *id =
    lua_data_dup_string (data, lua_data_require (data, table, "id", LUA_VALUE_STRING));
  const SolarusDialog *first = id != NULL ? g_hash_table_lookup (self->by_id, id) : NULL;
  SolarusDialog *dialog;

  if (first != NULL)
    lua_data_fail (data, data->kind.position, _ ("The dialog “%s” is already at line %u"), id,
                   first->position.line);
  if (data->failed || id == NULL)
    return;

  dialog = g_new (SolarusDialog, 1);
  *dialog = (SolarusDialog){ g_steal_pointer (&id), data->kind.position, data->span };
  read_links (dialog, data, table, text);
  read_text (dialog, data, text);
  index_dialog (self, dialog);
}

/* Of two strings with one key, the engine keeps the first. */
static void
read_string (SolarusDialogs *self, LuaData *data, const LuaValue *table)
{
  const LuaValue *value = lua_data_require (data, table, "value", LUA_VALUE_STRING);
  g_autofree char *key =
    lua_data_dup_string (data, lua_data_require (data, table, "key", LUA_VALUE_STRING));
  SolarusDialog *string;

  if (data->failed || key == NULL || g_hash_table_contains (self->by_id, key))
    return;

  string = g_new (SolarusDialog, 1);
  *string = (SolarusDialog){ g_steal_pointer (&key), data->kind.position, data->span };
  string->text = lua_data_dup_string (data, value);
  string->text_span = value->span;
  index_dialog (self, string);
}

static SolarusDialogs *
parse_texts (GBytes *text, gboolean has_strings)
{
  SolarusDialogs *self = solarus_dialogs_new_faulty (NULL);
  g_auto (LuaData) data = { 0 };
  const LuaValue *table;

  self->has_strings = has_strings;
  lua_data_init (&data, text);
  while ((table = lua_data_next (&data)) != NULL)
    {
      if (has_strings && lua_data_is_kind (&data, "text"))
        read_string (self, &data, table);
      else if (!has_strings && lua_data_is_kind (&data, "dialog"))
        read_dialog (self, &data, table);
    }

  self->fault = lua_data_dup_fault (&data, &self->fault_position);
  return self;
}

static gpointer
parse_dialogs (const char *path, GBytes *text, GError **error)
{
  return parse_texts (text, FALSE);
}

static gpointer
parse_strings (const char *path, GBytes *text, GError **error)
{
  return parse_texts (text, TRUE);
}

const ItemParser solarus_dialogs_parser = { parse_dialogs, clear_dialogs };
const ItemParser solarus_strings_parser = { parse_strings, clear_dialogs };

/* A bracket needs a backslash only after another. The Solarus editor gives one to @every bracket.
 */
static char *
escape (const char *text, gboolean every, gboolean end_line)
{
  GString *out = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at++)
    {
      if (is_bracket (*at) && (every || (at > text && at[-1] == '\\')))
        g_string_append_c (out, '\\');
      if (at[0] != '\r' || at[1] != '\n')
        g_string_append_c (out, *at == '\r' ? '\n' : *at);
    }

  if (end_line || g_str_has_suffix (out->str, "\n"))
    g_string_append_c (out, '\n');

  return g_string_free_and_steal (out);
}

/* Formats @text in the same style as the string @old. */
static char *
respell (GBytes *file, const SolarusDialog *old, const char *text)
{
  g_autofree char *literal =
    g_strndup ((const char *) g_bytes_get_data (file, NULL) + old->text_span.start,
               old->text_span.end - old->text_span.start);
  gboolean every = strstr (literal, "\\[") != NULL || strstr (literal, "\\]") != NULL;
  g_autofree char *escaped = escape (text, every, old->ends_line);
  gsize level = strspn (literal + 1, "=");

  if (literal[0] != '[')
    return lua_quote (escaped, literal[0]);

  /* Drop any equals signs of the long brackets that only the old text needed. */
  literal[strlen (literal) - level - 1] = '\0';
  return lua_quote_long (escaped, text_newline (file), strstr (literal, "]]") != NULL ? 0 : level,
                         literal[level + 2] == '\r' || literal[level + 2] == '\n');
}

/* Takes @entry, and puts it beside the item's other dialogs. */
static void
add_entry (const SolarusDialogs *self, GBytes *file, const char *item, char *entry, GArray *edits)
{
  const GPtrArray *siblings = item != NULL ? g_hash_table_lookup (self->by_item, item) : NULL;
  const GPtrArray *before = siblings != NULL ? siblings : self->all;
  const char *newline = text_newline (file);
  g_autofree char *taken = entry;
  gsize offset;

  if (before->len == 0)
    {
      offset = g_bytes_get_size (file);
      text_edits_take (edits, (TextSpan){ offset, offset },
                       g_strconcat (offset > 0 ? newline : "", taken, newline, NULL));
      return;
    }

  offset = ((SolarusDialog *) before->pdata[before->len - 1])->span.end;
  solarus_skip_to_line_end (file, &offset);
  text_edits_take (edits, (TextSpan){ offset, offset },
                   g_strconcat (newline, self->has_strings ? "" : newline, taken, NULL));
}

static char *
format_entry (const char *id, const char *text, const char *newline)
{
  g_autofree char *quoted_id = lua_quote (id, '"');
  g_autofree char *escaped = escape (text, FALSE, TRUE);
  g_autofree char *quoted = lua_quote_long (escaped, newline, 0, TRUE);

  return g_strconcat ("dialog{", newline, "  id = ", quoted_id, ",", newline, "  text = ", quoted,
                      newline, "}", NULL);
}

static char *
format_string (const char *key, const char *value)
{
  g_autofree char *quoted_key = lua_quote (key, '"');
  g_autofree char *quoted = lua_quote (value, '"');

  return g_strdup_printf ("text{ key = %s, value = %s }", quoted_key, quoted);
}

void
solarus_dialogs_set (
  const SolarusDialogs *self, GBytes *file, const char *id, const char *text, GArray *edits)
{
  const SolarusDialog *old;
  g_autofree char *item = NULL;

  g_return_if_fail (self != NULL);

  old = g_hash_table_lookup (self->by_id, id);
  item = solarus_treasure_dialog_dup_item (id);

  if (self->has_strings)
    {
      if (old != NULL && text != NULL)
        text_edits_take (edits, old->text_span, lua_quote (text, '"'));
      else if (old != NULL)
        text_edits_take (edits, solarus_widen_to_lines (file, old->span), g_strdup (""));
      else if (text != NULL)
        add_entry (self, file, item, format_string (id, text), edits);
    }
  else
    {
      if (old != NULL && text != NULL)
        text_edits_take (edits, old->text_span, respell (file, old, text));
      else if (old != NULL)
        text_edits_take (edits, solarus_widen_to_paragraph (file, old->span), g_strdup (""));
      else if (text != NULL)
        add_entry (self, file, item, format_entry (id, text, text_newline (file)), edits);
    }
}

/* The offsets of the edits are relative to @origin. */
static void
rename_links (const SolarusDialog *dialog,
              const char *old_item,
              const char *new_item,
              gsize origin,
              GArray *edits)
{
  for (guint i = 0; dialog->links != NULL && i < dialog->links->len; i++)
    {
      const SolarusDialogLink *link = &g_array_index (dialog->links, SolarusDialogLink, i);
      g_autofree char *id = solarus_treasure_dialog_rename (link->id, old_item, new_item);
      TextSpan span = { link->span.start - origin, link->span.end - origin };

      if (id != NULL)
        text_edits_take (edits, span, g_steal_pointer (&id));
    }
}

void
solarus_dialogs_copy (const SolarusDialogs *self,
                      GBytes *file,
                      const char *old_item,
                      const char *new_item,
                      GArray *edits)
{
  const GPtrArray *dialogs;

  g_return_if_fail (self != NULL);

  dialogs = g_hash_table_lookup (self->by_item, old_item);

  for (guint i = 0; dialogs != NULL && i < dialogs->len; i++)
    {
      const SolarusDialog *dialog = dialogs->pdata[i];
      g_autoptr (GBytes) entry =
        g_bytes_new_from_bytes (file, dialog->span.start, dialog->span.end - dialog->span.start);
      g_autoptr (GArray) renames = text_edits_new ();
      g_autoptr (GBytes) copy = NULL;

      rename_links (dialog, old_item, new_item, dialog->span.start, renames);
      copy = text_edits_apply (renames, entry);
      add_entry (self, file, old_item,
                 g_strndup (g_bytes_get_data (copy, NULL), g_bytes_get_size (copy)), edits);
    }
}
