/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-script-edit"

#include "config.h"

#include "games/solarus/quest/solarus-script-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/solarus/common/solarus-edits.h"
#include "games/solarus/common/solarus-write.h"
#include "model/core/item-value.h"

#define INDENT "  "
#define USUAL_NAME "item"

/* The comment markers around a maximum while its item has no amount variable. */
#define IDLE_OPENER "--[[ needs an amount: "
#define IDLE_CLOSER " ]]"

typedef struct
{
  GBytes *text;
  const char *data;
  const SolarusScript *script;
  GArray *edits;
} Editor;

static void insert (Editor *editor, gsize offset, const char *format, ...) G_GNUC_PRINTF (3, 4);

static void
insert (Editor *editor, gsize offset, const char *format, ...)
{
  g_autofree char *lines = NULL;
  va_list arguments;

  va_start (arguments, format);
  lines = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  text_edits_take (editor->edits, (TextSpan){ offset, offset },
                   solarus_match_newlines (editor->text, lines));
}

static void
add_after_call (Editor *editor, const SolarusCall *anchor, const char *setter)
{
  g_autofree char *indent = text_dup_indent (editor->data, anchor->span.start);
  g_autofree char *receiver = g_strndup (editor->data + anchor->receiver.start,
                                         anchor->receiver.end - anchor->receiver.start);
  g_autofree char *statement = g_strconcat (receiver, ":", setter, NULL);

  solarus_edits_insert_after (editor->edits, editor->text, anchor->span.end, indent, statement);
}

static void
add_to_handler (Editor *editor, const SolarusHandler *handler, const char *statement)
{
  g_autofree char *outer = text_dup_indent (editor->data, handler->span.start);
  g_autofree char *indent = NULL;
  gsize offset = handler->head_end;

  if (handler->is_empty)
    indent = g_strconcat (outer, INDENT, NULL);
  else
    indent = text_dup_indent (editor->data, handler->first);

  /* A blank line after the head stays there. */
  for (gsize at = offset; at < handler->first && g_ascii_isspace (editor->data[at]); at++)
    {
      if (editor->data[at] == '\n' && !handler->is_empty)
        offset = at - (editor->data[at - 1] == '\r');
    }

  solarus_edits_insert_after (editor->edits, editor->text, offset, indent, statement);
}

/* Other code may have given the item this event, which must go on running. */
static char *
format_handler (const SolarusScript *script, SolarusEvent event, const char *statement)
{
  const char *item = script->item_name != NULL ? script->item_name : USUAL_NAME;
  const char *name = solarus_event_get_name (event);
  gboolean has_variant = solarus_event_has_variant (event);
  const char *parameters = has_variant ? "variant, ..." : "";
  const char *arguments = has_variant ? "self, variant, ..." : "self";

  if (script->lent_end == 0)
    return g_strdup_printf ("function %s:%s(%s)\n" INDENT "%s\nend", item, name,
                            has_variant ? "variant" : "", statement);

  return g_strdup_printf ("local earlier_%s = %s.%s\n"
                          "function %s:%s(%s)\n"
                          "  if earlier_%s ~= nil then\n"
                          "    earlier_%s(%s)\n"
                          "  end\n"
                          "  %s\n"
                          "end",
                          name, item, name, item, name, parameters, name, name, arguments,
                          statement);
}

/* on_created() goes first in the script if it can, and the other events go last. */
static void
add_handler (Editor *editor, SolarusEvent event, const char *statement)
{
  const SolarusScript *script = editor->script;
  g_autofree char *handler = format_handler (script, event, statement);
  gsize offset = script->item_name_end;
  gboolean is_empty = script->end == text_bom_length (editor->text);
  const char *declaration = script->item_name == NULL ? "local " USUAL_NAME " = ...\n\n" : "";

  if (event == SOLARUS_EVENT_CREATED && script->item_name != NULL && script->lent_end == 0 &&
      solarus_skip_to_line_end (editor->text, &offset))
    insert (editor, offset, "\n\n%s", handler);
  else
    insert (editor, script->end, "%s%s%s\n", is_empty ? "" : "\n", declaration, handler);
}

GBytes *
solarus_script_add_statement (GBytes *text, SolarusEvent event, const char *statement)
{
  g_autoptr (SolarusScript) script = solarus_script_new (text);
  g_autoptr (GArray) edits = text_edits_new ();
  Editor editor = { text, g_bytes_get_data (text, NULL), script, edits };

  if (solarus_script_can_extend (script, event))
    add_to_handler (&editor, &script->handlers[event], statement);
  else
    add_handler (&editor, event, statement);

  return text_edits_apply (edits, text);
}

/* The last call of on_created() that a new script would have before @property. */
static const SolarusCall *
find_anchor (const SolarusScript *script, SolarusProperty property)
{
  for (guint i = script->calls->len; i > 0; i--)
    {
      const SolarusCall *call = &g_array_index (script->calls, SolarusCall, i - 1);

      if (call->certain && call->in_created && call->property < property)
        return call;
    }

  return NULL;
}

/* Uncomments a maximum that was commented out, and puts it after the @setter of the variable that
 * it needs. */
static gboolean
uncomment_maximum (Editor *editor, const char *setter)
{
  const char *end = editor->data + g_bytes_get_size (editor->text);
  const char *opener, *closer, *cap;
  g_autofree char *statement = NULL;
  g_autofree char *indent = NULL;

  if (editor->data == NULL)
    return FALSE;

  opener = g_strstr_len (editor->data, end - editor->data, IDLE_OPENER);
  if (opener == NULL)
    return FALSE;

  cap = opener + strlen (IDLE_OPENER);
  closer = g_strstr_len (cap, end - cap, IDLE_CLOSER);
  if (closer == NULL)
    return FALSE;

  statement = g_strndup (cap, closer - cap);
  indent = text_dup_indent (editor->data, opener - editor->data);
  text_edits_take (
    editor->edits,
    (TextSpan){ opener - editor->data, closer + strlen (IDLE_CLOSER) - editor->data },
    g_strdup_printf ("%.*s:%s%s%s%s", (int) strcspn (statement, ":."), statement, setter,
                     text_newline (editor->text), indent, statement));
  return TRUE;
}

static gboolean
add_call (Editor *editor, SolarusProperty property, GVariant *value, GError **error)
{
  g_autofree char *literal = solarus_write_value (value, '"');
  g_autofree char *setter =
    g_strdup_printf ("set_%s(%s)", solarus_properties[property].key, literal);
  const SolarusCall *anchor = find_anchor (editor->script, property);
  const SolarusHandler *created = &editor->script->handlers[SOLARUS_EVENT_CREATED];
  const char *item = created->item_name != NULL ? created->item_name : "self";
  g_autofree char *statement = g_strconcat (item, ":", setter, NULL);

  if (property == SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE && uncomment_maximum (editor, setter))
    return TRUE;

  if (property == SOLARUS_PROPERTY_MAX_AMOUNT)
    {
      anchor = solarus_script_find (editor->script, SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE);
      if (anchor == NULL || !anchor->certain)
        {
          g_set_error_literal (
            error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
            _ ("max_amount needs an amount_savegame_variable that is always set"));
          return FALSE;
        }
    }

  if (anchor != NULL)
    add_after_call (editor, anchor, setter);
  else if (created->exists)
    add_to_handler (editor, created, statement);
  else
    add_handler (editor, SOLARUS_EVENT_CREATED, statement);

  return TRUE;
}

static void
replace_argument (Editor *editor, const SolarusCall *call, GVariant *value)
{
  char quote = editor->data[call->argument.start] == '\'' ? '\'' : '"';

  if (call->bare && value == NULL)
    text_edits_take (editor->edits, call->argument, g_strdup ("(nil)"));
  else
    text_edits_take (editor->edits, call->argument, solarus_write_value (value, quote));
}

static void
remove_calls (Editor *editor, SolarusProperty property)
{
  gboolean is_amount = property == SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE;

  for (guint i = 0; i < editor->script->calls->len; i++)
    {
      const SolarusCall *call = &g_array_index (editor->script->calls, SolarusCall, i);

      if (call->kind != SOLARUS_CALL_PLAIN)
        continue;

      if (call->property == property)
        text_edits_take (editor->edits, solarus_widen_to_lines (editor->text, call->span),
                         g_strdup (""));
      else if (is_amount && call->property == SOLARUS_PROPERTY_MAX_AMOUNT)
        {
          insert (editor, call->span.start, IDLE_OPENER);
          insert (editor, call->span.end, IDLE_CLOSER);
        }
    }
}

/* Whether @text is still Lua, and gives the property that value. */
static gboolean
has_effect (GBytes *text, SolarusProperty property, GVariant *value)
{
  g_autoptr (SolarusScript) script = solarus_script_new (text);
  const SolarusCall *call = solarus_script_find (script, property);
  const SolarusCall *cap = solarus_script_find (script, SOLARUS_PROPERTY_MAX_AMOUNT);

  if (script->fault != NULL ||
      (property == SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE && value == NULL && cap != NULL))
    return FALSE;
  if (call == NULL)
    return value == NULL;

  return call->kind == SOLARUS_CALL_PLAIN && item_value_equal (call->value, value);
}

GBytes *
solarus_script_set (GBytes *text, SolarusProperty property, GVariant *value, GError **error)
{
  g_autoptr (SolarusScript) script = solarus_script_new (text);
  g_autoptr (GArray) edits = text_edits_new ();
  g_autoptr (GBytes) result = NULL;
  const SolarusCall *call = solarus_script_find (script, property);
  Editor editor = { .text = text, .script = script, .edits = edits };

  editor.data = g_bytes_get_data (text, NULL);

  /* These setters take no nil. */
  if (value == NULL && (property == SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE ||
                        !(solarus_properties[property].flags & ITEM_FIELD_NULLABLE)))
    remove_calls (&editor, property);
  else if (call != NULL && call->kind == SOLARUS_CALL_PLAIN)
    replace_argument (&editor, call, value);
  else if (script->fault == NULL && call == NULL && !add_call (&editor, property, value, error))
    return NULL;

  result = text_edits_apply (edits, text);
  if (has_effect (result, property, value))
    return g_steal_pointer (&result);

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_LOCKED,
               _ ("Other code in the script sets or uses %s, so change it in the script"),
               solarus_properties[property].key);
  return NULL;
}

GBytes *
solarus_script_set_early (GBytes *text, SolarusProperty property, GError **error)
{
  g_autoptr (SolarusScript) script = solarus_script_new (text);
  const SolarusCall *call = solarus_script_find (script, property);
  const SolarusHandler *created = &script->handlers[SOLARUS_EVENT_CREATED];
  g_autoptr (GBytes) without = NULL;
  g_autofree char *literal = NULL;
  g_autofree char *statement = NULL;
  g_autoptr (GBytes) result = NULL;
  const char *item;

  g_return_val_if_fail (call != NULL && call->kind == SOLARUS_CALL_PLAIN, NULL);

  literal = solarus_write_value (call->value, '"');
  item = solarus_script_can_extend (script, SOLARUS_EVENT_CREATED) ? created->item_name : "self";
  statement = g_strdup_printf ("%s:set_%s(%s)", item, solarus_properties[property].key, literal);
  without = text_splice (text, solarus_widen_to_lines (text, call->span), "");
  result = solarus_script_add_statement (without, SOLARUS_EVENT_CREATED, statement);
  if (has_effect (result, property, call->value))
    return g_steal_pointer (&result);

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_LOCKED,
               _ ("Move the call of set_%s() into on_created() first"),
               solarus_properties[property].key);
  return NULL;
}
