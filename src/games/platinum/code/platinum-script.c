/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-script"

#include "config.h"

#include "games/platinum/code/platinum-script.h"

#include <string.h>

/* The variable in which the common routines take the item to give. */
#define GIFT_ITEM "0x8004"

/* Older checkouts have numbers for the two common scripts that give that item, and for the command
 * CanFitItem. */
#define GIVE_SCRIPT "0x7FC"
#define GIVE_SCRIPT_NO_LINE_FEED "0x7E0"
#define OLD_CAN_FIT_ITEM "ScrCmd_07D"

/* Through how many commands one value is followed. */
#define MAX_STEPS 1000

#define NO_LINE PLATINUM_SCRIPT_NO_LINE

static gboolean
token_contains (const CToken *token, const char *part)
{
  return memmem (token->text, token->length, part, strlen (part)) != NULL;
}

static gboolean
token_begins (const CToken *token, const char *prefix)
{
  return token->length >= strlen (prefix) && memcmp (token->text, prefix, strlen (prefix)) == 0;
}

static gboolean
tokens_equal (const CToken *a, const CToken *b)
{
  return a->length == b->length && memcmp (a->text, b->text, a->length) == 0;
}

static PlatinumScriptLine *
get_line (const GArray *lines, guint index)
{
  return &g_array_index (lines, PlatinumScriptLine, index);
}

static gboolean
is_call (const PlatinumScriptLine *line)
{
  return token_begins (&line->command, "Call");
}

/* @starts has the index of each label's first line. */
static void
link_lines (GArray *lines, GHashTable *starts)
{
  for (guint i = 0; i < lines->len; i++)
    {
      PlatinumScriptLine *line = get_line (lines, i);
      g_autofree char *label = NULL;
      gpointer start;

      if (!is_call (line) && !token_begins (&line->command, "GoTo"))
        continue;

      label = c_token_dup (&line->last_token);
      if (!g_hash_table_lookup_extended (starts, label, NULL, &start) ||
          GPOINTER_TO_UINT (start) >= lines->len)
        continue;

      line->target = GPOINTER_TO_UINT (start);
      line->next_source = get_line (lines, line->target)->first_source;
      get_line (lines, line->target)->first_source = i;
    }
}

/* Gives a variable its one spelling. @aliases has a CToken for each name defined as a variable. */
static CToken
resolve_variable (CToken token, GHashTable *aliases)
{
  if (token.kind == C_TOKEN_NAME && g_hash_table_size (aliases) > 0)
    {
      g_autofree char *name = c_token_dup (&token);
      const CToken *variable = g_hash_table_lookup (aliases, name);

      if (variable != NULL)
        return *variable;
    }

  if (token_begins (&token, "VAR_0x"))
    {
      token.text += strlen ("VAR_");
      token.length -= strlen ("VAR_");
    }

  return token;
}

/* @lexer has just read a "#". It is a copy, so the caller's stays there. */
static void
read_alias (CLexer lexer, GHashTable *aliases)
{
  CToken directive = c_lexer_next (&lexer);
  CToken name = c_lexer_next (&lexer);
  CToken body = resolve_variable (c_lexer_next (&lexer), aliases);

  if (c_token_is (&directive, "define") && !body.starts_line &&
      (token_begins (&body, "VAR_") || token_begins (&body, "0x800")))
    g_hash_table_insert (aliases, c_token_dup (&name), g_memdup2 (&body, sizeof body));
}

/* Reads from @token to the end of its line, and returns the first token of the next. */
static CToken
read_arguments (PlatinumScriptLine *line, CLexer *lexer, CToken token, GHashTable *aliases)
{
  guint argument = 0;
  guint n_tokens = 0;

  for (; !token.starts_line && token.kind != C_TOKEN_END; token = c_lexer_next (lexer))
    {
      line->last_token = token;
      line->end = token.text + token.length;
      if (c_token_is (&token, ","))
        {
          argument++;
          n_tokens = 0;
        }
      else if (argument < PLATINUM_SCRIPT_ARGUMENTS)
        line->arguments[argument] =
          n_tokens++ == 0 ? resolve_variable (token, aliases) : (CToken){ "" };
    }

  return token;
}

GArray *
platinum_script_read (GBytes *text)
{
  g_autoptr (GHashTable) starts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) aliases = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  GArray *lines;
  CToken label = { "" };
  guint routine = 0;
  CLexer lexer;
  CToken token;

  g_return_val_if_fail (text != NULL, NULL);

  lines = g_array_new (FALSE, FALSE, sizeof (PlatinumScriptLine));
  c_lexer_init (&lexer, text);
  token = c_lexer_next (&lexer);
  while (token.kind != C_TOKEN_END)
    {
      PlatinumScriptLine line = {
        .label = label,
        .command = token,
        .arguments = { { "" }, { "" } },
        .last_token = token,
        .end = token.text + token.length,
        .routine = routine,
        .target = NO_LINE,
        .first_source = NO_LINE,
        .next_source = NO_LINE,
      };

      if (c_token_is (&token, "#"))
        read_alias (lexer, aliases);

      token = c_lexer_next (&lexer);
      if (c_token_is (&token, ":") && !token.starts_line)
        {
          label = line.command;
          routine = lines->len;
          g_hash_table_insert (starts, c_token_dup (&label), GUINT_TO_POINTER (routine));
          token = c_lexer_next (&lexer);
          continue;
        }

      token = read_arguments (&line, &lexer, token, aliases);
      if (label.length > 0 && line.command.kind == C_TOKEN_NAME)
        g_array_append_val (lines, line);
    }

  link_lines (lines, starts);
  return lines;
}

gboolean
platinum_script_checks_bag_room (const PlatinumScriptLine *line)
{
  g_return_val_if_fail (line != NULL, FALSE);

  return token_contains (&line->command, "FitItem") ||
         c_token_is (&line->command, OLD_CAN_FIT_ITEM);
}

static gboolean
gives_variable (const PlatinumScriptLine *line, const CToken *variable)
{
  const CToken *first = &line->arguments[0];

  if (c_token_is (&line->command, "AddItem") || platinum_script_checks_bag_room (line))
    return tokens_equal (first, variable);
  if (!c_token_is (variable, GIFT_ITEM))
    return FALSE;
  if (c_token_is (&line->command, "CallCommonScript"))
    return c_token_is (first, GIVE_SCRIPT) || c_token_is (first, GIVE_SCRIPT_NO_LINE_FEED);

  return token_contains (&line->command, "GiveItem");
}

/* Whether the command may overwrite the variable, or shows that it holds something other than a
 * gift. Only a few commands are known to do neither. */
static gboolean
may_overwrite (const PlatinumScriptLine *line, const CToken *variable)
{
  static const char *const readers[] = { "GoTo",       "CallIf",     "Compare",
                                         "BufferItem", "BufferTMHM", "CheckItem",
                                         "ScrCmd_33C", "ScrCmd_33D", "GetItemPocket" };

  if (c_token_is (&line->command, "CallCommonScript"))
    return c_token_is (variable, GIFT_ITEM);
  if (c_token_is (&line->command, "SetVar"))
    return tokens_equal (&line->arguments[0], variable);

  for (gsize i = 0; i < G_N_ELEMENTS (readers); i++)
    if (token_begins (&line->command, readers[i]))
      return FALSE;

  return tokens_equal (&line->arguments[0], variable) ||
         tokens_equal (&line->arguments[1], variable) || tokens_equal (&line->last_token, variable);
}

/* A point that the value can reach. */
typedef struct
{
  guint index;
  const CToken *variable;
  /* The line after the call that led here, or NO_LINE if the caller is not known. */
  guint back;
  /* The value leaves the routine at @index for those that led to it. */
  gboolean returns;
} Step;

typedef struct
{
  const GArray *lines;
  /* The Steps in the order found, and a set of strings for those that jumps have led to. */
  GArray *steps;
  GHashTable *seen;
} Search;

static void
add_jump (Search *self, Step step)
{
  char *key = g_strdup_printf ("%u %u %d %.*s", step.index, step.back, step.returns,
                               (int) step.variable->length, step.variable->text);

  if (g_hash_table_add (self->seen, key))
    g_array_append_val (self->steps, step);
}

static void
add_callers (Search *self, Step step)
{
  guint i = get_line (self->lines, step.index)->first_source;

  while (i != NO_LINE && self->steps->len < MAX_STEPS)
    {
      const PlatinumScriptLine *source = get_line (self->lines, i);

      if (is_call (source))
        add_jump (self, (Step){ i + 1, step.variable, NO_LINE, FALSE });
      else
        add_jump (self, (Step){ source->routine, step.variable, NO_LINE, TRUE });
      i = source->next_source;
    }
}

static void
add_next_steps (Search *self, Step step)
{
  const PlatinumScriptLine *line = get_line (self->lines, step.index);
  Step next = { step.index + 1, step.variable, step.back, FALSE };

  if (c_token_is (&line->command, "End") || may_overwrite (line, step.variable))
    return;

  if (c_token_is (&line->command, "Return"))
    {
      if (step.back != NO_LINE)
        add_jump (self, (Step){ step.back, step.variable, NO_LINE, FALSE });
      else
        add_jump (self, (Step){ line->routine, step.variable, NO_LINE, TRUE });
      return;
    }

  if (c_token_is (&line->command, "SetVar") && tokens_equal (&line->arguments[1], step.variable))
    add_jump (self, (Step){ next.index, &line->arguments[0], step.back, FALSE });
  if (line->target != NO_LINE)
    add_jump (
      self, (Step){ line->target, step.variable, is_call (line) ? next.index : step.back, FALSE });
  if (!c_token_is (&line->command, "GoTo") &&
      (!c_token_is (&line->command, "Call") || line->target == NO_LINE))
    g_array_append_val (self->steps, next);
}

gboolean
platinum_script_gives_value (const GArray *lines, guint index)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Search search = { lines, steps, seen };
  const CToken *variable;

  g_return_val_if_fail (index < lines->len, FALSE);

  variable = &get_line (lines, index)->arguments[0];
  if (variable->length > 0)
    add_jump (&search, (Step){ index + 1, variable, NO_LINE, FALSE });

  for (guint i = 0; i < MIN (steps->len, MAX_STEPS); i++)
    {
      Step step = g_array_index (steps, Step, i);

      if (step.index >= lines->len)
        continue;

      if (step.returns)
        add_callers (&search, step);
      else if (gives_variable (get_line (lines, step.index), step.variable))
        return TRUE;
      else
        add_next_steps (&search, step);
    }

  return FALSE;
}
