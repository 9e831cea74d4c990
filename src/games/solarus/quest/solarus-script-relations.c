/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-script-relations"

#include "config.h"

#include "games/solarus/quest/solarus-script-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/solarus/common/solarus-edits.h"

/* Writes counters, bags, refills and abilities into an item's script. Each step replaces @text, and
 * the next one reads the result afresh. */

static void
replace (GBytes **text, TextSpan span, const char *lines)
{
  g_autoptr (GBytes) before = *text;
  g_autofree char *matched = solarus_match_newlines (before, lines);

  *text = text_splice (before, span, matched);
}

static void
add_statement (GBytes **text, SolarusEvent event, const char *statement)
{
  g_autoptr (GBytes) before = *text;

  *text = solarus_script_add_statement (before, event, statement);
}

static void
set_own_code_error (GError **error)
{
  g_set_error (error, ITEM_ERROR, ITEM_ERROR_LOCKED,
               _ ("Other code in the script sets or uses this, so change it in the script"));
}

/* Returns the script's name for its item, which gets one if it has none. */
static char *
ensure_item_name (GBytes **text, GError **error)
{
  g_autoptr (SolarusScript) script = solarus_script_new (*text);

  if (script->fault != NULL)
    {
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_LOCKED, script->fault);
      return NULL;
    }

  if (script->item_name == NULL)
    {
      TextSpan end = { script->end, script->end };
      gboolean is_empty = script->end <= text_bom_length (*text);

      replace (text, end, is_empty ? "local item = ...\n" : "\nlocal item = ...\n");
      return g_strdup ("item");
    }

  if (script->item_name_is_local)
    return g_strdup (script->item_name);

  g_set_error (
    error, ITEM_ERROR, ITEM_ERROR_LOCKED,
    _ ("“%s” is a global variable, which other scripts overwrite. Put “local” before it first."),
    script->item_name);
  return NULL;
}

/* Returns what the handler of @event calls the variant. It gets that parameter if it lacks it. */
static char *
ensure_variant_name (GBytes **text, SolarusEvent event)
{
  g_autoptr (SolarusScript) script = solarus_script_new (*text);
  const SolarusHandler *handler = &script->handlers[event];
  g_autoptr (GBytes) head = NULL;
  TextSpan span;

  if (!solarus_script_can_extend (script, event))
    return g_strdup ("variant");
  if (handler->variant_name != NULL)
    return g_strdup (handler->variant_name);

  head =
    g_bytes_new_from_bytes (*text, handler->span.start, handler->head_end - handler->span.start);
  if (!lua_find_code (head, "()", &span))
    replace (text, (TextSpan){ handler->head_end - 1, handler->head_end - 1 }, ", variant");
  else if (lua_find_code (head, ":", &span))
    replace (text, (TextSpan){ handler->head_end - 1, handler->head_end - 1 }, "variant");
  else
    replace (text, (TextSpan){ handler->head_end - 1, handler->head_end - 1 }, "self, variant");

  return g_strdup ("variant");
}

/* After the line that names the item, and after the usual one that names the game. */
static gsize
find_place_for_functions (GBytes *text)
{
  g_autoptr (SolarusScript) script = solarus_script_new (text);
  g_autofree char *usual = g_strdup_printf ("local %s = ... local game = %s:get_game()",
                                            script->item_name, script->item_name);
  gsize offset = script->item_name_end;
  TextSpan span;

  if (lua_find_code (text, usual, &span) && span.start < offset &&
      solarus_skip_to_line_end (text, &span.end))
    return span.end;

  solarus_skip_to_line_end (text, &offset);
  return offset;
}

static gboolean
add_functions (GBytes **text, const GArray *functions, GError **error)
{
  g_autoptr (GString) block = g_string_new (NULL);
  gsize offset = find_place_for_functions (*text);
  TextSpan span;

  for (guint i = 0; i < functions->len; i++)
    {
      const SolarusFunction *function = &g_array_index (functions, SolarusFunction, i);

      if (lua_find_code (*text, function->name, &span))
        {
          g_set_error (error, ITEM_ERROR, ITEM_ERROR_LOCKED,
                       _ ("The script already uses the name %s"), function->name);
          return FALSE;
        }

      g_string_append_printf (block, "\n\n%s\n%s", function->comment, function->code);
    }

  replace (text, (TextSpan){ offset, offset }, block->str);

  for (guint i = 0; i < functions->len; i++)
    for (SolarusEvent event = 0; event < SOLARUS_N_EVENTS; event++)
      {
        const SolarusFunction *function = &g_array_index (functions, SolarusFunction, i);
        g_autofree char *argument = NULL;
        g_autofree char *call = NULL;

        if (!function->events[event])
          continue;

        argument = function->takes_variant ? ensure_variant_name (text, event) : g_strdup ("");
        call = g_strdup_printf ("%s(%s)", function->name, argument);
        add_statement (text, event, call);
      }

  return TRUE;
}

/* Removes a statement, and the event that it was in if that is left with nothing. */
static void
remove_statement (GBytes **text, TextSpan statement)
{
  g_autoptr (SolarusScript) script = NULL;
  TextSpan lines = solarus_widen_to_lines (*text, statement);
  const char *data;

  replace (text, lines, "");
  script = solarus_script_new (*text);
  data = g_bytes_get_data (*text, NULL);

  for (SolarusEvent event = SOLARUS_EVENT_STARTED; event < SOLARUS_N_EVENTS; event++)
    {
      const SolarusHandler *handler = &script->handlers[event];
      TextSpan whole = solarus_widen_to_paragraph (*text, handler->span);
      gboolean was_in_it = handler->span.start < lines.start && lines.start < handler->span.end;

      /* A function that does not have its lines to itself is part of another statement. */
      if (handler->is_empty && was_in_it && whole.end > handler->span.end &&
          g_strstr_len (data + handler->head_end, handler->first - handler->head_end, "--") == NULL)
        {
          replace (text, whole, "");
          return;
        }
    }
}

static void
remove_call (GBytes **text, const SolarusFunction *function, SolarusEvent event)
{
  g_autoptr (SolarusScript) script = solarus_script_new (*text);
  const SolarusHandler *handler = &script->handlers[event];
  g_autoptr (GBytes) body =
    g_bytes_new_from_bytes (*text, handler->span.start, handler->span.end - handler->span.start);
  gboolean has_argument = function->takes_variant && handler->variant_name != NULL;
  g_autofree char *call =
    g_strdup_printf ("%s(%s)", function->name, has_argument ? handler->variant_name : "");
  TextSpan span;

  if (lua_find_code (body, call, &span))
    remove_statement (
      text, (TextSpan){ handler->span.start + span.start, handler->span.start + span.end });
}

/* The user may have deleted the function. It fails if other code calls it, or it has been changed.
 */
static gboolean
remove_function (GBytes **text, const SolarusFunction *function, GError **error)
{
  g_autofree char *line = g_strconcat (function->comment, text_newline (*text), NULL);
  const char *data = g_bytes_get_data (*text, NULL);
  gsize length = strlen (line);
  TextSpan span;

  if (lua_find_code (*text, function->code, &span))
    {
      if (span.start >= length && memcmp (data + span.start - length, line, length) == 0)
        span.start -= length;
      replace (text, solarus_widen_to_paragraph (*text, span), "");
    }

  for (SolarusEvent event = 0; event < SOLARUS_N_EVENTS; event++)
    {
      if (function->events[event])
        remove_call (text, function, event);
    }

  if (!lua_find_code (*text, function->name, &span))
    return TRUE;

  set_own_code_error (error);
  return FALSE;
}

static gboolean
has_target (const SolarusEffect *effect, const SolarusRelationCode *code)
{
  return effect->is_known && effect->stat == code->stat && g_strcmp0 (effect->id, code->id) == 0;
}

static gboolean
rewrite_generated (GBytes **text,
                   const SolarusScript *script,
                   SolarusRelationKind kind,
                   const SolarusRelationCode *code,
                   GError **error)
{
  const SolarusEffect *effect = &script->effects[kind];
  g_autoptr (GPtrArray) refills = solarus_script_list_withheld (script);
  SolarusRelationCode present = { kind, effect->stat, effect->id, effect->amounts, refills };
  g_autoptr (GArray) before = solarus_relation_code_write (&present, script->item_name);
  g_autoptr (GArray) after =
    code != NULL ? solarus_relation_code_write (code, script->item_name) : NULL;
  TextSpan span;

  if (code != NULL && has_target (effect, code) &&
      lua_find_code (*text, g_array_index (before, SolarusFunction, 0).code, &span))
    {
      replace (text, span, g_array_index (after, SolarusFunction, 0).code);
      return TRUE;
    }

  for (guint i = 0; i < before->len; i++)
    {
      if (!remove_function (text, &g_array_index (before, SolarusFunction, i), error))
        return FALSE;
    }

  return after == NULL || add_functions (text, after, error);
}

/* The user's statement keeps its argument. */
static void
rewrite_statement (GBytes **text,
                   const SolarusEffect *effect,
                   const char *item,
                   const SolarusRelationCode *code)
{
  g_autofree char *id = code != NULL && code->id != NULL ? lua_quote (code->id, '"') : NULL;
  g_autofree char *callee = NULL;

  if (code == NULL)
    {
      remove_statement (text, effect->statement);
      return;
    }

  if (code->stat != SOLARUS_STAT_NONE)
    callee = g_strdup_printf ("%s:get_game():add_%s", item, solarus_stat_get_name (code->stat));
  else if (id != NULL)
    callee = g_strdup_printf ("%s:get_game():get_item(%s):add_amount", item, id);
  else
    callee = g_strdup_printf ("%s:add_amount", item);

  replace (text, (TextSpan){ effect->statement.start, effect->arguments_start }, callee);
}

static gboolean
write_relation (GBytes **text,
                SolarusRelationKind kind,
                const SolarusRelationCode *code,
                GError **error)
{
  g_autofree char *item = ensure_item_name (text, error);
  g_autoptr (SolarusScript) script = solarus_script_new (*text);
  const SolarusEffect *effect = &script->effects[kind];
  g_autoptr (GArray) functions = NULL;

  if (item == NULL)
    return FALSE;
  if (effect->is_generated)
    return rewrite_generated (text, script, kind, code, error);

  if (effect->is_known && effect->statement.end > 0)
    rewrite_statement (text, effect, item, code);
  else if (effect->line == 0 && code != NULL)
    functions = solarus_relation_code_write (code, item);

  return functions == NULL || add_functions (text, functions, error);
}

GBytes *
solarus_script_set_relation (GBytes *text,
                             SolarusRelationKind kind,
                             const SolarusRelationCode *code,
                             GError **error)
{
  g_autoptr (GBytes) result = NULL;
  g_autoptr (SolarusScript) script = NULL;
  const SolarusEffect *effect;

  g_return_val_if_fail (text != NULL, NULL);

  result = g_bytes_ref (text);

  if (!write_relation (&result, kind, code, error))
    return NULL;

  script = solarus_script_new (result);
  effect = &script->effects[kind];
  if (script->fault == NULL && (code != NULL ? has_target (effect, code) : effect->line == 0))
    return g_steal_pointer (&result);

  set_own_code_error (error);
  return NULL;
}

GBytes *
solarus_script_set_amounts (GBytes *text,
                            SolarusRelationKind kind,
                            const GArray *amounts,
                            GError **error)
{
  g_autoptr (SolarusScript) script = solarus_script_new (text);
  g_autoptr (GArray) edits = text_edits_new ();
  const SolarusEffect *effect = &script->effects[kind];
  const TextSpan *spans;
  guint n_kept;

  g_return_val_if_fail (amounts != NULL && amounts->len > 0, NULL);

  if (effect->amounts == NULL || (effect->is_one_number && amounts->len > 1))
    {
      set_own_code_error (error);
      return NULL;
    }

  spans = (const TextSpan *) effect->amount_spans->data;
  n_kept = MIN (amounts->len, effect->amounts->len);
  for (guint i = 0; i < amounts->len; i++)
    {
      gint64 amount = g_array_index (amounts, gint64, i);
      gsize end = spans[n_kept - 1].end;

      if (i >= n_kept)
        text_edits_take (edits, (TextSpan){ end, end },
                         g_strdup_printf (", %" G_GINT64_FORMAT, amount));
      else if (amount != g_array_index (effect->amounts, gint64, i))
        text_edits_take (edits, spans[i], g_strdup_printf ("%" G_GINT64_FORMAT, amount));
    }

  if (n_kept < effect->amounts->len)
    text_edits_take (edits,
                     (TextSpan){ spans[n_kept - 1].end, spans[effect->amounts->len - 1].end },
                     g_strdup (""));

  return text_edits_apply (edits, text);
}

static gboolean
add_ability (GBytes **text, const char *literal, GError **error)
{
  g_autofree char *item = ensure_item_name (text, error);
  g_autofree char *variant = NULL;
  g_autofree char *statement = NULL;

  if (item == NULL)
    return FALSE;

  variant = ensure_variant_name (text, SOLARUS_EVENT_VARIANT_CHANGED);
  statement = g_strdup_printf ("%s:get_game():set_ability(%s, %s)", item, literal, variant);
  add_statement (text, SOLARUS_EVENT_VARIANT_CHANGED, statement);

  return TRUE;
}

GBytes *
solarus_script_set_ability (GBytes *text, const char *name, GError **error)
{
  g_autoptr (SolarusScript) before = NULL;
  g_autoptr (SolarusScript) after = NULL;
  g_autoptr (GBytes) result = NULL;
  g_autofree char *literal = NULL;

  g_return_val_if_fail (text != NULL, NULL);

  before = solarus_script_new (text);
  result = g_bytes_ref (text);
  literal = name != NULL ? lua_quote (name, '"') : NULL;

  if (before->ability.name != NULL && name != NULL)
    replace (&result, before->ability.name_span, literal);
  else if (before->ability.name != NULL)
    remove_statement (&result, before->ability.statement);
  else if (before->ability.line == 0 && name != NULL && !add_ability (&result, literal, error))
    return NULL;

  after = solarus_script_new (result);
  if (after->fault == NULL &&
      (name != NULL ? g_strcmp0 (after->ability.name, name) == 0 : after->ability.line == 0))
    return g_steal_pointer (&result);

  set_own_code_error (error);
  return NULL;
}
