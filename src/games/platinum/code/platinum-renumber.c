/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-renumber"

#include "config.h"

#include "games/platinum/code/platinum-renumber.h"

#include <glib/gi18n.h>
#include "games/platinum/code/platinum-code.h"
#include "games/platinum/code/platinum-script.h"
#include "games/platinum/items/platinum-list.h"

#define SCRIPT_FOLDER "res/field/scripts"

static GArray *
replacements_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (TextEdit));
}

static void
add_replacement (GArray *replacements, GBytes *text, const CToken *token, const char *replacement)
{
  gsize start = token->text - (const char *) g_bytes_get_data (text, NULL);
  TextEdit edit = { { start, start + token->length }, replacement };

  g_array_append_val (replacements, edit);
}

gboolean
platinum_renumber_comparisons (
  ItemProject *project, ItemEdit *edit, const char *old_id, const char *id, GError **error)
{
  g_autoptr (GPtrArray) files = NULL;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), FALSE);

  files = platinum_code_load_all (project, old_id);

  for (guint i = 0; i < files->len; i++)
    {
      const char *path = ((const PlatinumSource *) files->pdata[i])->path;
      g_autoptr (PlatinumSource) file = platinum_source_edit (edit, path, error);
      g_autoptr (GArray) replacements = replacements_new ();
      CTokens all;

      if (file == NULL)
        return FALSE;

      all = c_source_get_tokens (file->source);
      for (guint j = 1; j < all.count; j++)
        if (c_token_is (&all.tokens[j], old_id) &&
            (c_token_is (&all.tokens[j - 1], ">") || c_token_is (&all.tokens[j - 1], "<=")))
          add_replacement (replacements, c_source_get_text (file->source), &all.tokens[j], id);

      if (!item_edit_splice (edit, path, replacements, error))
        return FALSE;
    }

  return TRUE;
}

static void
replace_count (GArray *replacements, GBytes *text, CTokens tokens, guint count, const char *number)
{
  for (guint i = 0; i < tokens.count; i++)
    if (platinum_token_get_number (&tokens.tokens[i]) == count)
      add_replacement (replacements, text, &tokens.tokens[i], number);
}

static gboolean
has_names (CTokens tokens)
{
  for (guint i = 0; i < tokens.count; i++)
    if (tokens.tokens[i].kind == C_TOKEN_NAME)
      return TRUE;

  return FALSE;
}

static gboolean
recount_macros (ItemEdit *edit, const char *path, guint count, const char *number, GError **error)
{
  static const char *const names[] = { "NUM_TMS", "NUM_HMS", "MAX_TM", "MAX_HM", "MAX_TMHM" };
  g_autoptr (PlatinumSource) file = platinum_source_edit (edit, path, NULL);
  g_autoptr (GArray) replacements = replacements_new ();

  if (file == NULL)
    return TRUE;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      const CSymbol *macro = c_source_lookup (file->source, names[i]);

      if (macro != NULL && !has_names (macro->body))
        replace_count (replacements, c_source_get_text (file->source), macro->body, count, number);
    }

  return item_edit_splice (edit, path, replacements, error);
}

static gboolean
recount_function (ItemEdit *edit, guint count, const char *number, GError **error)
{
  ItemProject *project = item_edit_get_project (edit, error);
  g_autoptr (GArray) replacements = replacements_new ();
  g_autoptr (PlatinumSource) file = NULL;
  CTokens body;

  if (project == NULL)
    return FALSE;

  file = platinum_code_find_function (project, "Item_IsHMMove", "src/item.c", &body);
  if (file == NULL)
    return TRUE;

  replace_count (replacements, c_source_get_text (file->source), body, count, number);
  return item_edit_splice (edit, file->path, replacements, error);
}

gboolean
platinum_renumber_machine_count (ItemEdit *edit, guint count, int growth, GError **error)
{
  g_autofree char *number = g_strdup_printf ("%d", (int) count + growth);

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  if (!recount_macros (edit, PLATINUM_ITEM_CONSTANTS_PATH, count, number, error))
    return FALSE;
  if (!recount_macros (edit, "tools/datagen/datagen_species.cpp", count, number, error))
    return FALSE;

  return recount_function (edit, count, number, error);
}

/* The second argument, if @rest begins with a call that looks for an item in the bag. */
static const CToken *
find_bag_argument (CTokens rest)
{
  static const char *const functions[] = { "Bag_TryAddItem", "Bag_TryRemoveItem", "Bag_CanFitItem",
                                           "Bag_CanRemoveItem", "Bag_GetItemQuantity" };
  gboolean is_call = FALSE;
  int depth = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (functions); i++)
    is_call |= c_token_is (rest.tokens, functions[i]);

  for (guint i = 1; is_call && i + 2 < rest.count; i++)
    {
      depth += c_token_is (&rest.tokens[i], "(") - c_token_is (&rest.tokens[i], ")");
      if (depth <= 0)
        break;
      if (depth == 1 && c_token_is (&rest.tokens[i], ","))
        return c_token_is (&rest.tokens[i + 2], ",") ? &rest.tokens[i + 1] : NULL;
    }

  return NULL;
}

/* The arguments stay numbers, since such a file may not include the header with the items'
 * names. */
gboolean
platinum_renumber_bag_calls (
  ItemProject *project, ItemEdit *edit, guint first_slot, int growth, GError **error)
{
  g_autoptr (GPtrArray) files = NULL;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), FALSE);

  files = platinum_code_load_all (project, "Bag_");

  for (guint i = 0; i < files->len; i++)
    {
      const char *path = ((const PlatinumSource *) files->pdata[i])->path;
      g_autoptr (PlatinumSource) file = platinum_source_edit (edit, path, error);
      g_autoptr (GPtrArray) numbers = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (GArray) replacements = replacements_new ();
      CTokens all;

      if (file == NULL)
        return FALSE;

      all = c_source_get_tokens (file->source);
      for (guint j = 0; j < all.count; j++)
        {
          const CToken *argument = find_bag_argument ((CTokens){ &all.tokens[j], all.count - j });
          gint64 slot = argument != NULL ? platinum_token_get_number (argument) : -1;
          char *number;

          if (slot < first_slot || slot >= platinum_list_count (project))
            continue;

          number = g_strdup_printf ("%d", (int) slot + growth);
          g_ptr_array_add (numbers, number);
          add_replacement (replacements, c_source_get_text (file->source), argument, number);
        }

      if (!item_edit_splice (edit, path, replacements, error))
        return FALSE;
    }

  return TRUE;
}

/* A gift or an item ball sets one variable to the item, and the next one to the quantity. */
static gboolean
sets_item_and_quantity (CTokens rest)
{
  static const char *const patterns[] = {
    "SetVar 0x8004 , # SetVar 0x8005 ,",
    "SetVar 0x8008 , # SetVar 0x8009 ,",
    "SetVar VAR_0x8004 , # SetVar VAR_0x8005 ,",
    "SetVar VAR_0x8008 , # SetVar VAR_0x8009 ,",
  };

  if (rest.count < 8 || platinum_token_get_number (&rest.tokens[7]) > 99)
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (patterns); i++)
    if (platinum_tokens_find ((CTokens){ rest.tokens, 7 }, patterns[i]) != NULL)
      return TRUE;

  return FALSE;
}

/* The argument that is an item, if @rest begins with a command that takes one. */
static const CToken *
find_item_argument (CTokens rest)
{
  /* clang-format off */
  static const struct
  {
    const char *command;
    guint offset;
  } commands[] = {
    { "AddItem",                   1 },
    { "RemoveItem",                1 },
    { "CheckItem",                 1 },
    { "CanFitItem",                1 },
    { "GoToIfCannotFitItem",       1 },
    { "GetItemPocket",             1 },
    { "GetItemQuantity",           1 },
    { "CheckPartyHasHeldItem",     1 },
    { "BufferItemName",            3 },
    { "BufferItemNamePlural",      3 },
    { "BufferItemNameWithArticle", 3 },
    { "BufferTMHMMoveName",        3 },
    /* The earlier names of the two commands for an article and a plural. */
    { "ScrCmd_33C",                3 },
    { "ScrCmd_33D",                3 },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (commands[i].offset < rest.count && c_token_is (rest.tokens, commands[i].command))
      return &rest.tokens[commands[i].offset];

  return NULL;
}

/* The value, if @rest begins by setting a variable that the next line uses as an item. */
static const CToken *
find_stored_item (CTokens rest)
{
  g_autofree char *variable = NULL;
  const CToken *next_argument;

  if (rest.count <= 4 || !c_token_is (rest.tokens, "SetVar"))
    return NULL;
  if (sets_item_and_quantity (rest))
    return &rest.tokens[3];

  variable = c_token_dup (&rest.tokens[1]);
  next_argument = find_item_argument (platinum_tokens_after (rest, &rest.tokens[3]));
  if (next_argument == NULL || !c_token_is (next_argument, variable))
    return NULL;

  return &rest.tokens[3];
}

/* The number that @rest begins by comparing with @variable, or NULL. */
static const CToken *
find_compared_number (CTokens rest, const CToken *variable)
{
  static const char *const commands[] = { "GoToIfEq", "GoToIfNe", "CallIfEq", "CallIfNe" };
  g_autofree char *name = c_token_dup (variable);

  for (gsize i = 0; rest.count > 3 && i < G_N_ELEMENTS (commands); i++)
    if (c_token_is (rest.tokens, commands[i]) && c_token_is (&rest.tokens[1], name))
      return &rest.tokens[3];

  return NULL;
}

/* The variable that is known to hold an item after the line that @rest begins with. That is the one
 * which AddItem has taken, until the routine ends or sets a variable. */
static const CToken *
follow_item_variable (CTokens rest, const CToken *variable)
{
  if (rest.count < 2 || c_token_is (&rest.tokens[1], ":") || c_token_is (rest.tokens, "SetVar"))
    return NULL;

  return c_token_is (rest.tokens, "AddItem") ? &rest.tokens[1] : variable;
}

/* The number that @rest begins by putting into the variable of gifts, or NULL. */
static const CToken *
find_possible_item (CTokens rest)
{
  CTokens command = { rest.tokens, MIN (rest.count, 4) };

  if (platinum_tokens_find (command, "SetVar 0x8004 , #") == NULL &&
      platinum_tokens_find (command, "SetVar VAR_0x8004 , #") == NULL)
    return NULL;

  return &rest.tokens[3];
}

/* The id of the item with the number @token, if that is @first_slot or later. */
static const char *
get_moved_id (ItemProject *project, const CToken *token, guint first_slot)
{
  gint64 slot = token != NULL ? platinum_token_get_number (token) : -1;

  if (slot < first_slot || slot >= platinum_list_count (project))
    return NULL;

  return platinum_list_get_name (project, slot);
}

/* The numbers of the lines that put a later item's number into a variable and go on to give it. */
static GHashTable *
find_numbered_gifts (ItemProject *project, const PlatinumSource *script, guint first_slot)
{
  g_autoptr (GArray) lines = platinum_script_read (c_source_get_text (script->source));
  GHashTable *gifts = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < lines->len; i++)
    {
      const PlatinumScriptLine *line = &g_array_index (lines, PlatinumScriptLine, i);

      if (c_token_is (&line->command, "SetVar") &&
          get_moved_id (project, &line->arguments[1], first_slot) != NULL &&
          platinum_script_gives_value (lines, i))
        g_hash_table_add (gifts, GUINT_TO_POINTER (line->command.line));
    }

  return gifts;
}

/* Returns the replacements that are certain, and appends the doubtful places to @notes. */
static GArray *
list_numbered_items (ItemProject *project,
                     const PlatinumSource *script,
                     guint first_slot,
                     GPtrArray *notes)
{
  GArray *replacements = replacements_new ();
  CTokens all = c_source_get_tokens (script->source);
  g_autoptr (GHashTable) gifts = find_numbered_gifts (project, script, first_slot);
  const CToken *item_variable = NULL;

  for (guint i = 0; i < all.count; i++)
    {
      CTokens rest = { &all.tokens[i], all.count - i };
      const CToken *argument;
      const char *id;

      if (!rest.tokens->starts_line)
        continue;

      item_variable = follow_item_variable (rest, item_variable);
      argument = find_item_argument (rest);
      if (argument == NULL)
        argument = find_stored_item (rest);
      if (rest.count > 3 && g_hash_table_contains (gifts, GUINT_TO_POINTER (rest.tokens->line)))
        argument = &rest.tokens[3];
      if (argument == NULL && item_variable != NULL)
        argument = find_compared_number (rest, item_variable);
      id = get_moved_id (project, argument, first_slot);
      if (id != NULL)
        add_replacement (replacements, c_source_get_text (script->source), argument, id);
      if (argument != NULL || !c_token_is (rest.tokens, "SetVar"))
        continue;

      argument = find_possible_item (rest);
      id = get_moved_id (project, argument, first_slot);
      if (id != NULL)
        platinum_source_report (script, argument, notes, NULL, ITEM_SEVERITY_WARNING,
                                _ ("If this number stands for an item, write %s in its place"), id);
    }

  return replacements;
}

gboolean
platinum_renumber_scripts (ItemProject *project, ItemEdit *edit, guint first_slot, GError **error)
{
  g_auto (GStrv) paths = NULL;
  guint count = 0;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), FALSE);

  paths = platinum_code_search (project, SCRIPT_FOLDER, "");

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autoptr (GBytes) text = item_files_peek (item_project_get_files (project), paths[i], error);
      g_autoptr (PlatinumSource) script = NULL;
      g_autoptr (GArray) replacements = NULL;

      if (text == NULL)
        return FALSE;

      script = platinum_source_new (paths[i], text);
      if (script->source == NULL)
        continue;

      replacements = list_numbered_items (project, script, first_slot, item_edit_get_notes (edit));
      count += replacements->len;
      if (!item_edit_splice (edit, paths[i], replacements, error))
        return FALSE;
    }

  if (count > 0)
    item_diagnostics_add (
      item_edit_get_notes (edit), NULL, ITEM_SEVERITY_WARNING, SCRIPT_FOLDER, (TextPosition){ 0 },
      ngettext (
        "%u script line named a later item by its number, and now names it by its id. In C code, only the numbers in calls to the bag were changed: look for others from %u to %u.",
        "%u script lines named later items by their numbers, and now name them by their ids. In C code, only the numbers in calls to the bag were changed: look for others from %u to %u.",
        count),
      count, first_slot, platinum_list_count (project) - 1);

  return TRUE;
}
