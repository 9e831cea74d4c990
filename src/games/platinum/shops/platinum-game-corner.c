/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-game-corner"

#include "config.h"

#include "games/platinum/shops/platinum-game-corner-private.h"

#include <glib/gi18n.h>
#include "games/platinum/items/platinum-list.h"
#include "games/platinum/platinum-project.h"
#include "games/platinum/code/platinum-cells.h"

#define SCRIPT_FOLDER "res/field/scripts"
#define USUAL_SCRIPT SCRIPT_FOLDER "/scripts_veilstone_city_prize_exchange.s"
/* Older checkouts have "ScrCmd_" before it. */
#define PRIZE_COMMAND "GetGameCornerPrizeData"

static const ItemRule prize_count_rule = {
  "prize-count",
  N_ ("Prizes that the Game Corner miscounts"),
  ITEM_HARMS_GAME,
};

static const ItemRule taken_for_tm_rule = {
  "prize-taken-for-tm",
  N_ ("Prizes that the Game Corner mistakes for TMs"),
  ITEM_HARMS_GAME,
};

PlatinumSource *
platinum_game_corner_load_script (ItemProject *project)
{
  ItemFiles *files = item_project_get_files (project);
  g_auto (GStrv) paths = NULL;

  if (item_files_exists (files, USUAL_SCRIPT))
    return platinum_source_load (files, USUAL_SCRIPT);

  paths = platinum_code_search (project, SCRIPT_FOLDER, PRIZE_COMMAND);
  return paths[0] != NULL ? platinum_source_load (files, paths[0]) : NULL;
}

/* The menu is filled by a loop, "GoToIfLt INDEX, COUNT, …", whose index is given to the prize
 * command. COUNT is a number, or a variable that a SetVar gives one. */
static const CToken *
find_loop_limit (CTokens script, const CToken *index)
{
  g_autofree char *loop_pattern =
    g_strdup_printf ("GoToIfLt %.*s , _", (int) index->length, index->text);
  const CToken *loop = platinum_tokens_find (script, loop_pattern);
  g_autofree char *set_pattern = NULL;
  const CToken *set;

  if (loop == NULL)
    return NULL;

  set_pattern = g_strdup_printf ("SetVar %.*s , #", (int) loop[3].length, loop[3].text);
  set = platinum_tokens_find (script, set_pattern);
  if (set != NULL)
    return set + 3;

  /* Numbers from 0x4000 on are variables. */
  if (loop[3].kind != C_TOKEN_NUMBER || platinum_token_get_number (&loop[3]) >= 0x4000)
    return NULL;

  return &loop[3];
}

static const CToken *
find_count (const PlatinumSource *script)
{
  CTokens tokens;

  if (script == NULL || script->source == NULL)
    return NULL;

  tokens = c_source_get_tokens (script->source);
  for (guint i = 0; i + 1 < tokens.count; i++)
    {
      const CToken *command = &tokens.tokens[i];
      const CToken *count = NULL;

      if (c_token_is (command, PRIZE_COMMAND) || c_token_is (command, "ScrCmd_" PRIZE_COMMAND))
        count = find_loop_limit (tokens, command + 1);
      if (count != NULL)
        return count;
    }

  return NULL;
}

gboolean
platinum_game_corner_write_count (ItemProject *project,
                                  ItemEdit *edit,
                                  const PlatinumStock *prizes,
                                  GError **error)
{
  g_autoptr (PlatinumSource) script = platinum_game_corner_load_script (project);
  const CToken *count = find_count (script);
  g_autofree char *text = NULL;

  if (count == NULL)
    {
      platinum_source_report (
        prizes->array->file, prizes->array->declaration, item_edit_get_notes (edit), NULL,
        ITEM_SEVERITY_WARNING,
        _ (
          "The number of prizes was not found in the Game Corner’s script. Change it to %u there."),
        prizes->rows->len);
      return TRUE;
    }

  text = platinum_cell_format_like (count, prizes->rows->len);
  return platinum_source_replace (script, (CTokens){ count, 1 }, text, edit, error);
}

static void
check_count (const PlatinumSource *script, const PlatinumStock *prizes, GPtrArray *diagnostics)
{
  const CToken *token = find_count (script);
  g_autofree char *text = NULL;
  ItemDiagnostic *finding;
  guint count;

  if (token == NULL || platinum_token_get_number (token) == prizes->rows->len)
    return;

  count = platinum_token_get_number (token);
  if (count > prizes->rows->len)
    finding = platinum_source_report (
      script, token, diagnostics, &prize_count_rule, ITEM_SEVERITY_ERROR,
      _ ("The script offers %u prizes, but %s has %u, so the menu ends in garbage"), count,
      prizes->array->name, prizes->rows->len);
  else
    finding = platinum_source_report (
      script, token, diagnostics, &prize_count_rule, ITEM_SEVERITY_WARNING,
      _ ("The script offers %u prizes, but %s has %u, so the player never sees the rest"), count,
      prizes->array->name, prizes->rows->len);

  text = platinum_cell_format_like (token, prizes->rows->len);
  platinum_source_offer (script, token, text, finding);
}

/* The clerk names a move for every prize whose number is that of TM01 or above. */
static void
check_later_items (ItemProject *project,
                   const PlatinumSource *script,
                   const PlatinumStock *prizes,
                   GPtrArray *diagnostics)
{
  const CToken *test =
    platinum_tokens_find (c_source_get_tokens (script->source), "CallIfGe _ , ITEM_TM01 ,");
  const ItemRecord *first_tm = item_project_lookup (project, "ITEM_TM01");

  for (guint i = 0; test != NULL && first_tm != NULL && i < prizes->rows->len; i++)
    {
      const ItemRecord *prize =
        item_project_lookup (project, platinum_stock_get_row (prizes, i)->id);
      ItemDiagnostic *finding;

      if (prize == NULL || prize->broken || item_record_get_string (prize, "teachesMove") != NULL ||
          platinum_list_get_slot (project, prize) < platinum_list_get_slot (project, first_tm))
        continue;

      finding = platinum_source_report (
        script, test, diagnostics, &taken_for_tm_rule, ITEM_SEVERITY_WARNING,
        _ (
          "The prize %s comes after ITEM_TM01, so the clerk calls it a TM with no move. Change this line’s test to exclude it."),
        prize->id);
      item_diagnostic_set_item (finding, prize->id, NULL);
    }
}

void
platinum_game_corner_check (ItemProject *project,
                            const PlatinumStock *prizes,
                            GPtrArray *diagnostics)
{
  g_autoptr (PlatinumSource) script = platinum_game_corner_load_script (project);

  if (script == NULL || script->source == NULL)
    return;

  check_count (script, prizes, diagnostics);
  check_later_items (project, script, prizes, diagnostics);
}
