/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-tables-check"

#include "config.h"

#include "games/platinum/checks/platinum-tables-check.h"

#include <glib/gi18n.h>
#include <string.h>
#include "games/platinum/code/platinum-array.h"
#include "games/platinum/items/platinum-list.h"
#include "games/platinum/items/platinum-runs.h"
#include "games/platinum/platinum-project.h"
#include "games/platinum/text/platinum-bank.h"

#define PLANTS_PATH "src/overlay005/ov5_021FAF40.c"

/* clang-format off */
static const ItemRule ball_rule = { "ball-unfinished", N_("New balls that are missing from the game’s tables"), ITEM_HARMS_GAME };
static const ItemRule berry_rule = { "berry-unfinished", N_("New berries that are missing from the game’s tables"), ITEM_HARMS_GAME };
static const ItemRule mail_rule = { "mail-unfinished", N_("New mail without stationery"), ITEM_HARMS_GAME };
/* clang-format on */

static gboolean
file_names (const PlatinumArray *table, const char *id)
{
  return platinum_tokens_find (c_source_get_tokens (table->file->source), id) != NULL;
}

/* The table's row @index is the ball's. A hack that maps its balls to rows in another way names
 * them beside the table. */
static void
check_ball_table (
  const PlatinumArray *table, const char *id, guint index, const char *harm, GPtrArray *diagnostics)
{
  ItemDiagnostic *finding;

  if (table == NULL || index < platinum_array_get_length (table) || file_names (table, id))
    return;

  finding = platinum_source_report (
    table->file, table->declaration, diagnostics, &ball_rule, ITEM_SEVERITY_WARNING,
    /* Translators: the last %s is a sentence on what the player would see. */
    _ ("%s has no row for %s. %s"), table->name, id, harm);
  item_diagnostic_set_item (finding, id, NULL);
}

static PlatinumArray *
find_throw_table (ItemProject *project)
{
  PlatinumArray *table =
    platinum_array_find (project, "sBallThrowGraphics", "src/battle_anim/ov12_02235E94.c");

  if (table != NULL)
    return table;

  /* Older checkouts have another name for it. */
  return platinum_array_find (project, "Unk_ov12_0223AF00", NULL);
}

static void
check_balls (ItemProject *project, const PlatinumValues *const *slots, GPtrArray *diagnostics)
{
  g_autoptr (PlatinumArray) palettes = platinum_array_find (
    project, "sBallIDToPaletteNum", "src/applications/pokemon_summary_screen/sprites.c");
  g_autoptr (PlatinumArray) throws = find_throw_table (project);

  for (guint slot = 1; slot < platinum_list_count (project); slot++)
    {
      const PlatinumItem *ball = slots[slot]->item;

      if (slots[slot]->kind != PLATINUM_KIND_BALL)
        continue;

      if (slot > G_MAXUINT8)
        platinum_item_add_finding (
          ball, PLATINUM_FIELD_POCKET, diagnostics, &ball_rule, ITEM_SEVERITY_WARNING,
          _ (
            "a Pokémon keeps the number of its ball in one byte, and this ball is number %u. Add it again in an unused slot below 256."),
          slot);

      check_ball_table (
        palettes, ball->id, slot,
        _ ("The summary of a Pokémon that was caught in it shows garbage for the ball."),
        diagnostics);
      check_ball_table (
        throws, ball->id, slot - 1,
        _ (
          "When the ball is thrown, the game reads past the end of this table and those beside it."),
        diagnostics);
    }
}

/* A list that has an entry for each item of a run. */
typedef struct
{
  const char *path;
  guint line;
  guint length;
} RunTable;

static void
check_run_table (ItemProject *project,
                 const PlatinumRun *run,
                 const RunTable *table,
                 const char *need,
                 GPtrArray *diagnostics)
{
  const ItemRule *rule = run->kind == PLATINUM_KIND_BERRY ? &berry_rule : &mail_rule;

  for (guint slot = run->first + table->length; slot <= run->last; slot++)
    {
      const char *id = platinum_list_get_name (project, slot);
      ItemDiagnostic *finding = item_diagnostics_add (
        diagnostics, rule, ITEM_SEVERITY_WARNING, table->path, (TextPosition){ table->line, 1 },
        /* Translators: the last %s is a sentence on what to add. */
        _ ("%s needs entry %u, but there are only %u entries here. %s"), id, slot - run->first + 1,
        table->length, need);

      item_diagnostic_set_item (finding, id, NULL);
    }
}

static GStrv
read_lines (ItemProject *project, const char *path)
{
  g_autoptr (GBytes) bytes = item_files_read (item_project_get_files (project), path, NULL);
  g_autofree char *text = NULL;

  if (bytes == NULL || g_bytes_get_size (bytes) == 0)
    return NULL;

  text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  return g_strsplit (text, "\n", -1);
}

/* An archive has the run's pictures as consecutive members, and they are its longest sequence of
 * sprites. */
static void
check_archive (ItemProject *project,
               const PlatinumRun *run,
               const char *path,
               const char *need,
               GPtrArray *diagnostics)
{
  g_auto (GStrv) lines = read_lines (project, path);
  RunTable longest = { path, 0, 0 };
  guint length = 0;

  for (guint i = 0; lines != NULL && lines[i] != NULL; i++)
    {
      length = strstr (lines[i], ".NCGR") != NULL ? length + 1 : 0;
      if (length > longest.length)
        longest = (RunTable){ path, i + 1, length };
    }

  if (longest.length > 0)
    check_run_table (project, run, &longest, need, diagnostics);
}

static void
check_bank (ItemProject *project,
            const PlatinumRun *run,
            const char *name,
            const char *need,
            GPtrArray *diagnostics)
{
  ItemFiles *files = item_project_get_files (project);
  g_autofree char *path = platinum_bank_find (files, name);
  g_autoptr (MessageBank) bank = NULL;
  RunTable table = { path, 0, 0 };

  if (path != NULL)
    bank = platinum_bank_read (files, path, NULL, &(TextPosition){ 0 }, NULL);
  if (bank == NULL)
    return;

  table.length = message_bank_get_size (bank);
  table.line = message_bank_get (bank, table.length - 1)->position.line;
  check_run_table (project, run, &table, need, diagnostics);
}

static void
check_berries (ItemProject *project, const PlatinumRun *run, GPtrArray *diagnostics)
{
  g_autoptr (PlatinumArray) plants =
    platinum_array_find (project, "gBerryGraphicsTable", PLANTS_PATH);

  /* Older checkouts have another name for it. */
  if (plants == NULL)
    plants = platinum_array_find (project, "Unk_ov5_021FB67C", PLANTS_PATH);

  if (plants != NULL)
    {
      g_autofree char *need =
        g_strdup_printf (_ ("Add a row to %s, or its plant has no sprites."), plants->name);

      check_run_table (project, run,
                       &(RunTable){ plants->file->path, plants->declaration->line,
                                    platinum_array_get_length (plants) },
                       need, diagnostics);
    }

  check_archive (project, run, "res/graphics/berry_tag/berry_tag.order",
                 _ ("Add the picture and the palette of its tag."), diagnostics);
  check_bank (project, run, "berry_names", _ ("Add the name for its tag."), diagnostics);
  check_bank (project, run, "berry_descriptions", _ ("Add the description for its tag."),
              diagnostics);
}

void
platinum_tables_check (ItemProject *project,
                       const PlatinumValues *const *slots,
                       GPtrArray *diagnostics)
{
  PlatinumConstants *constants;
  PlatinumRun run;

  g_return_if_fail (ITEM_IS_PROJECT (project));

  constants = platinum_project_get_constants (project);
  check_balls (project, slots, diagnostics);

  if (platinum_run_find (&run, PLATINUM_KIND_BERRY, constants))
    check_berries (project, &run, diagnostics);
  if (platinum_run_find (&run, PLATINUM_KIND_MAIL, constants))
    check_archive (project, &run, "res/graphics/mail/mail.order",
                   _ ("Add the palette, the tiles and the screen of its stationery."), diagnostics);
}
