/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-botw-new-mod"

#include "config.h"

#include "app/games/botw/itemsmith-botw-tools.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/games/botw/itemsmith-botw-tool-dialog.h"
#include "app/shell/itemsmith-settings.h"
#include "app/shell/itemsmith-window.h"
#include "app/widgets/itemsmith-messages.h"
#include "games/botw/mods/botw-new.h"

#define DIALOG_HEIGHT 660

static const ItemsmithBotwPathsKind location = {
  NULL,
  N_ ("Location"),
  N_ ("The mod gets a folder of its own in this one, and holds only the files that you change."),
  ITEMSMITH_BOTW_PATHS_FOLDERS | ITEMSMITH_BOTW_PATHS_SINGLE,
};

/* The dialog owns this and the widgets in it. */
typedef struct
{
  GtkWindow *window;
  GtkEditable *name;
  ItemsmithBotwPaths *location;
  ItemsmithBotwPaths *game;
  /* Remember the game for this project only, and leave the setting for all projects alone. */
  gboolean has_own_game;
} NewMod;

static char *
create_mod (const NewMod *self, GError **error)
{
  const char *const *game = itemsmith_botw_paths_get (self->game);
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name)));
  g_autofree char *folder = NULL;
  BotwPlatform platform;

  if (name[0] == '\0' || name[0] == '.' || strchr (name, '/') != NULL)
    {
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                           _ ("The mod needs a name that does not begin with a dot and has no "
                              "slash, since its folder is named after it"));
      return NULL;
    }

  platform = botw_find_game_platform (game, error);
  if (platform == BOTW_PLATFORM_UNKNOWN)
    return NULL;

  folder = g_build_filename (itemsmith_botw_paths_get (self->location)[0], name, NULL);

  if (!botw_new_mod (folder, platform, game, error))
    return NULL;

  return g_steal_pointer (&folder);
}

/* Returns TRUE to keep the dialog open. */
static gboolean
on_accepting (NewMod *self)
{
  const char *const *game = itemsmith_botw_paths_get (self->game);
  g_autoptr (GError) error = NULL;
  g_autofree char *folder = create_mod (self, &error);
  g_autoptr (GFile) file = NULL;

  if (folder == NULL)
    {
      adw_dialog_present (itemsmith_alert_new (_ ("Could Not Create the Mod"), error->message),
                          GTK_WIDGET (self->window));
      return TRUE;
    }

  itemsmith_settings_remember_paths (folder, ITEMSMITH_GAME_FOLDERS,
                                     self->has_own_game ? game : (const char *const[]){ NULL });
  if (!self->has_own_game)
    g_settings_set (itemsmith_settings_get (), ITEMSMITH_GAME_FOLDERS, "^aay", game);

  file = g_file_new_for_path (folder);
  itemsmith_window_open (ITEMSMITH_WINDOW (self->window), file);

  return FALSE;
}

/* The game to offer: that of the project in the window, or the project itself if it is a dump. */
static GStrv
suggest_game (NewMod *self)
{
  ItemsmithWorkspace *workspace = itemsmith_window_get_workspace (ITEMSMITH_WINDOW (self->window));
  ItemProject *project = workspace != NULL ? itemsmith_workspace_get_project (workspace) : NULL;
  g_auto (GStrv) shared = itemsmith_settings_dup_game_folders (NULL);
  g_autofree char *path = NULL;
  const char *root;
  GStrv game;

  if (project == NULL)
    return g_steal_pointer (&shared);

  path = item_project_dup_path (project);
  root = item_files_get_root (item_project_get_files (project));
  game = itemsmith_settings_dup_game_folders (path);
  self->has_own_game = !g_strv_equal ((const char *const *) game, (const char *const *) shared);

  if (item_project_get_read_only_reason (project) != NULL &&
      item_check_outside_game ((const char *const *) game, root, NULL))
    {
      g_strfreev (game);
      game = g_strdupv ((GStrv) (const char *[]){ root, NULL });
      self->has_own_game = shared[0] != NULL;
    }

  return game;
}

void
itemsmith_botw_new_mod (GtkWindow *window)
{
  ItemsmithBotwToolDialog *dialog;
  AdwPreferencesGroup *group;
  g_auto (GStrv) game = NULL;
  NewMod *self;

  g_return_if_fail (ITEMSMITH_IS_WINDOW (window));

  self = g_new0 (NewMod, 1);
  self->window = window;
  self->name = g_object_new (ADW_TYPE_ENTRY_ROW, "title", _ ("_Name"), "use-underline", TRUE,
                             "text", _ ("My Shop Mod"), "activates-default", TRUE, NULL);
  group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());
  adw_preferences_group_add (group, GTK_WIDGET (self->name));
  game = suggest_game (self);

  dialog = itemsmith_botw_tool_dialog_new (
    _ ("New Mod"), _ ("A mod of Breath of the Wild, for the Wii U or the Switch"), _ ("C_reate"));
  adw_dialog_set_content_height (ADW_DIALOG (dialog), DIALOG_HEIGHT);
  itemsmith_botw_tool_dialog_add (dialog, group);
  self->location = itemsmith_botw_tool_dialog_add_paths (dialog, &location, NULL);
  self->game = itemsmith_botw_tool_dialog_add_paths (dialog, &itemsmith_botw_game_folders,
                                                     (const char *const *) game);

  g_object_set_data_full (G_OBJECT (dialog), "new-mod", self, g_free);
  g_signal_connect_swapped (dialog, "accepting", G_CALLBACK (on_accepting), self);
  adw_dialog_set_focus (ADW_DIALOG (dialog), GTK_WIDGET (self->name));
  adw_dialog_present (ADW_DIALOG (dialog), GTK_WIDGET (window));
}
