/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-botw-tools"

#include "config.h"

#include "app/games/botw/itemsmith-botw-tools.h"

#include <glib/gi18n.h>

#include "app/games/botw/itemsmith-botw-review.h"
#include "app/games/botw/itemsmith-botw-tool-dialog.h"
#include "app/shell/itemsmith-settings.h"
#include "games/botw/mods/botw-regenerate.h"
#include "games/games.h"
#include "games/botw/checks/botw-repair.h"

static const ItemsmithBotwPathsKind own_game_folders = {
  ITEMSMITH_GAME_FOLDERS,
  N_ ("This Project’s Game Folders"),
  N_ (
    "Itemsmith never changes these folders. Remove them all to use the same folders as your other mods."),
  ITEMSMITH_BOTW_PATHS_FOLDERS | ITEMSMITH_BOTW_PATHS_OPTIONAL,
  games_check_folder,
};

static const ItemsmithBotwPathsKind mod_folder = {
  "mod-folder",
  N_ ("Mod"),
  N_ ("A folder with actor packs or maps that replace the game’s, if you have one."),
  ITEMSMITH_BOTW_PATHS_FOLDERS | ITEMSMITH_BOTW_PATHS_SINGLE | ITEMSMITH_BOTW_PATHS_OPTIONAL,
};

static const ItemsmithBotwPathsKind known_file = {
  "base-file",
  N_ ("Known Good File"),
  N_ (
    "The game’s own Bootup.pack or ShopGameDataInfo.sbyml. Without it, most items on display cannot be told apart."),
  ITEMSMITH_BOTW_PATHS_FILES | ITEMSMITH_BOTW_PATHS_SINGLE | ITEMSMITH_BOTW_PATHS_OPTIONAL,
};

/* What a tool works on in the background. */
typedef struct
{
  BotwProject *project;
  ItemEdit *edit;
  /* What the tool's dialog has asked for. */
  GStrv paths;
  GPtrArray *warnings;
} Work;

static void
work_free (gpointer data)
{
  Work *work = data;

  g_object_unref (work->edit);
  g_strfreev (work->paths);
  g_ptr_array_unref (work->warnings);
  g_free (work);
}

/* @label names the undo step. */
static Work *
work_new (ItemsmithWorkspace *workspace, const char *label, const ItemsmithBotwPathsKind *kind)
{
  Work *work = g_new (Work, 1);

  work->edit = item_edit_new (itemsmith_workspace_get_project (workspace), label);
  work->project = BOTW_PROJECT (item_edit_get_base (work->edit));
  work->paths = itemsmith_botw_paths_recall (workspace, kind);
  work->warnings = item_diagnostics_new ();

  return work;
}

static gpointer
run_regenerate (ItemJob *job, gpointer data, GError **error)
{
  Work *work = data;
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (work->project));
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) flag_names = NULL;
  g_autoptr (BotwGame) with_mod = NULL;
  g_autoptr (BotwShop) shop = NULL;

  if (botw_project_get_mod_root (work->project) == NULL && work->paths[0] != NULL)
    {
      g_autoptr (ItemFiles) mod = item_files_new (work->paths[0]);

      with_mod = botw_game_new (item_files_get_game_folders (files), mod, error);
      if (with_mod == NULL)
        return NULL;
    }

  shop =
    botw_regenerate (with_mod != NULL ? with_mod : botw_project_get_game (work->project),
                     botw_project_get_shop (work->project), work->warnings, builder, job, error);
  if (shop == NULL || !botw_project_write_shop (work->project, work->edit, shop, error))
    return NULL;

  /* Only collect the flags here. They are declared after the review, for the entries that the user
   * accepts. */
  flag_names = g_strv_builder_end (builder);
  for (guint i = 0; flag_names[i] != NULL; i++)
    botw_project_learn_name (work->project, flag_names[i]);

  return work;
}

static void
on_regenerated (ItemsmithWorkspace *workspace, gpointer result, const GError *error, gpointer data)
{
  const Work *work = data;

  if (result == NULL)
    itemsmith_workspace_show_error (workspace, _ ("Could Not Regenerate"), error);
  else
    itemsmith_botw_review (workspace, work->edit, work->warnings);
}

static void
start_regenerate (ItemsmithWorkspace *workspace)
{
  itemsmith_workspace_run (workspace, _ ("Reading actors and maps…"), run_regenerate,
                           on_regenerated, work_new (workspace, _ ("Regenerate"), &mod_folder),
                           work_free, NULL);
}

static void
reopen (ItemsmithWorkspace *workspace)
{
  gtk_widget_activate_action (GTK_WIDGET (itemsmith_workspace_get_window (workspace)), "win.reopen",
                              NULL);
}

static void
ask_for_game (ItemsmithWorkspace *workspace, const char *reason)
{
  ItemsmithBotwToolDialog *dialog =
    itemsmith_botw_tool_dialog_new (_ ("Game"), reason, _ ("_Done"));
  g_auto (GStrv) own = itemsmith_botw_paths_recall (workspace, &own_game_folders);

  itemsmith_botw_tool_dialog_ask (
    dialog, workspace, own[0] != NULL ? &own_game_folders : &itemsmith_botw_game_folders);
  itemsmith_botw_tool_dialog_present (dialog, workspace, reopen);
}

void
itemsmith_botw_choose_game (ItemsmithWorkspace *workspace)
{
  ask_for_game (workspace, NULL);
}

void
itemsmith_botw_regenerate (ItemsmithWorkspace *workspace)
{
  BotwProject *project;
  ItemsmithBotwToolDialog *dialog;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  project = BOTW_PROJECT (itemsmith_workspace_get_project (workspace));

  if (!botw_project_has_game (project))
    {
      ask_for_game (workspace, _ ("Regenerating reads the game’s actors and maps. Choose the game, "
                                  "and then regenerate."));
      return;
    }

  if (botw_project_get_mod_root (project) != NULL)
    {
      start_regenerate (workspace);
      return;
    }

  dialog = itemsmith_botw_tool_dialog_new (
    _ ("Regenerate"),
    _ ("Works out the entries from what dealers sell and where they stand. You then choose which "
       "changes to take."),
    _ ("_Regenerate"));
  itemsmith_botw_tool_dialog_ask (dialog, workspace, &mod_folder);
  itemsmith_botw_tool_dialog_present (dialog, workspace, start_regenerate);
}

static gpointer
run_repair (ItemJob *job, gpointer data, GError **error)
{
  Work *work = data;
  g_autoptr (BotwShop) known = NULL;

  if (work->paths[0] != NULL)
    {
      known = botw_repair_read_paired (work->paths[0], error);
      if (known == NULL)
        return NULL;
    }

  if (!botw_repair_edit (work->edit, known, error))
    return NULL;

  return work;
}

static void
on_repaired (ItemsmithWorkspace *workspace, gpointer result, const GError *error, gpointer data)
{
  const Work *work = data;
  g_auto (GStrv) changed = item_edit_list_changed (work->edit);

  if (result == NULL)
    itemsmith_workspace_show_error (workspace, _ ("Could Not Repair"), error);
  else if (changed[0] == NULL)
    itemsmith_workspace_toast (workspace, "%s", _ ("A repair would change nothing"));
  else if (itemsmith_workspace_commit (workspace, work->edit))
    itemsmith_workspace_toast_undo (workspace, "%s", _ ("Shop data repaired"));
}

static void
start_repair (ItemsmithWorkspace *workspace)
{
  itemsmith_workspace_run (workspace, _ ("Repairing…"), run_repair, on_repaired,
                           work_new (workspace, _ ("Repair"), &known_file), work_free, NULL);
}

void
itemsmith_botw_repair (ItemsmithWorkspace *workspace)
{
  ItemsmithBotwToolDialog *dialog;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  dialog = itemsmith_botw_tool_dialog_new (
    _ ("Repair"),
    _ (
      "Moves each value back under its own hash, and sorts the hashes. A value that cannot be matched stays as it is, and is listed in Problems."),
    _ ("_Repair"));
  itemsmith_botw_tool_dialog_ask (dialog, workspace, &known_file);
  itemsmith_botw_tool_dialog_present (dialog, workspace, start_repair);
}
