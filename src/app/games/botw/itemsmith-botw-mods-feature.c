/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-botw-mods-feature"

#include "config.h"

#include "app/shell/itemsmith-feature.h"

#include <glib/gi18n.h>

#include "app/features/shops/itemsmith-shops-view.h"
#include "app/games/botw/itemsmith-botw-paths.h"
#include "app/games/botw/itemsmith-botw-tools.h"
#include "app/widgets/itemsmith-messages.h"
#include "games/botw/flags/botw-declare.h"
#include "games/botw/checks/botw-repair.h"

static BotwProject *
get_project (ItemsmithWorkspace *workspace)
{
  return BOTW_PROJECT (itemsmith_workspace_get_project (workspace));
}

static gboolean
is_mod (ItemProject *project)
{
  return item_project_can (project, ITEM_CAN_EDIT) &&
         botw_project_get_mod_root (BOTW_PROJECT (project)) != NULL;
}

static gboolean
has_flags (ItemProject *project)
{
  return item_project_can (project, ITEM_CAN_EDIT) &&
         botw_project_get_flags (BOTW_PROJECT (project)) != NULL;
}

static gboolean
is_editable (ItemProject *project)
{
  return item_project_can (project, ITEM_CAN_EDIT);
}

static void
new_mod (ItemsmithWorkspace *workspace)
{
  itemsmith_botw_new_mod (itemsmith_workspace_get_window (workspace));
}

static void
declare_flags (ItemsmithWorkspace *workspace)
{
  g_autoptr (ItemEdit) edit =
    item_edit_new (itemsmith_workspace_get_project (workspace), _ ("Declare Flags"));
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) changed = NULL;

  if (!botw_declare_all (edit, &error))
    {
      itemsmith_workspace_show_error (workspace, _ ("Could Not Declare Flags"), error);
      return;
    }

  changed = item_edit_list_changed (edit);
  if (changed[0] == NULL && item_edit_get_notes (edit)->len == 0)
    itemsmith_workspace_toast (workspace, "%s", _ ("Every flag is declared"));
  else if (itemsmith_workspace_commit (workspace, edit) && changed[0] != NULL)
    itemsmith_workspace_toast_undo (workspace, "%s", _ ("Flags declared"));
}

static gboolean
is_undecided (ItemsmithWorkspace *workspace)
{
  Item *item = itemsmith_workspace_get_item (workspace);

  return item != NULL && botw_repair_is_undecided (botw_project_get_shop (get_project (workspace)),
                                                   botw_record_get_hash (item_get_record (item)));
}

static void
confirm_pairing (ItemsmithWorkspace *workspace)
{
  g_autoptr (ItemEdit) edit =
    item_edit_new (itemsmith_workspace_get_project (workspace), _ ("Confirm Hash"));
  g_autoptr (GPtrArray) items = itemsmith_workspace_dup_selected (workspace);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < items->len && error == NULL; i++)
    botw_repair_confirm (edit, botw_record_get_hash (item_get_record (items->pdata[i])), &error);

  if (error != NULL)
    itemsmith_workspace_show_error (workspace, NULL, error);
  else
    itemsmith_workspace_commit (workspace, edit);
}

static void
show_action_toast (ItemsmithWorkspace *workspace,
                   const char *text,
                   const char *label,
                   const char *action)
{
  AdwToast *toast = itemsmith_toast_new (text);

  adw_toast_set_button_label (toast, label);
  adw_toast_set_action_name (toast, action);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  itemsmith_workspace_add_toast (workspace, toast);
}

/* This looks at every entry, so the list is drawn first. */
static void
offer_repair (gpointer user_data)
{
  g_autoptr (ItemsmithWorkspace) workspace = user_data;

  if (!botw_repair_require_paired (botw_project_get_shop (get_project (workspace)), NULL))
    show_action_toast (workspace, _ ("Values stored under the wrong hashes"), _ ("_Repair…"),
                       "win.repair");
}

static void
opened (ItemsmithWorkspace *workspace)
{
  BotwProject *project = get_project (workspace);
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (project));
  g_auto (GStrv) chosen = itemsmith_botw_paths_recall (workspace, &itemsmith_botw_game_folders);

  /* Such a mod has no entries of its own to show yet. */
  if (is_mod (ITEM_PROJECT (project)) && !botw_project_has_own_shop_file (project))
    itemsmith_workspace_show_view (workspace, ITEMSMITH_SHOPS_VIEW_NAME);

  if (!g_strv_equal ((const char *const *) chosen, item_files_get_game_folders (files)))
    show_action_toast (workspace, _ ("A game folder is missing"), _ ("_Choose…"),
                       "win.choose-game");
  else if (!botw_project_has_shop_data (project))
    show_action_toast (workspace, _ ("This mod needs the game’s files"), _ ("_Choose…"),
                       "win.choose-game");
  else if (is_editable (ITEM_PROJECT (project)))
    g_idle_add_once (offer_repair, g_object_ref (workspace));
}

static void
setup_read_only_banner (ItemsmithWorkspace *workspace, AdwBanner *banner)
{
  g_object_set (banner, "title", _ ("This is the game itself, so it is read-only"), "button-label",
                _ ("_New Mod…"), "action-name", "win.new-mod", NULL);
}

static const ItemsmithStarter starter = { N_ ("_New Mod…"),
                                          N_ ("Start a mod of Breath of the Wild"),
                                          itemsmith_botw_new_mod };

/* clang-format off */
static const ItemsmithAction actions[] = {
  { "new-mod", N_("_New Mod…"), ITEMSMITH_MENU_GAME, new_mod },
  { "package", N_("_Package…"), ITEMSMITH_MENU_GAME, itemsmith_botw_package, is_mod,
    .icon_name = "package-x-generic-symbolic", .tooltip = N_("Package the Mod for Players") },
  { "regenerate", N_("Re_generate…"), ITEMSMITH_MENU_GAME, itemsmith_botw_regenerate, is_editable },
  { "merge-mods", N_("_Merge Mods…"), ITEMSMITH_MENU_GAME, itemsmith_botw_merge, is_editable },
  { "repair", N_("R_epair…"), ITEMSMITH_MENU_GAME, itemsmith_botw_repair, is_editable },
  { "declare-flags", N_("_Declare Missing Flags"), ITEMSMITH_MENU_GAME, declare_flags, has_flags },
  { "choose-game", N_("Game Fo_lders…"), ITEMSMITH_MENU_GAME, itemsmith_botw_choose_game },
  { "confirm-pairing", N_("Confirm _Hash"), ITEMSMITH_MENU_ITEM, confirm_pairing,
    .enabled = is_undecided },
  { 0 },
};
/* clang-format on */

const ItemsmithFeature itemsmith_botw_mods_feature = {
  .game = BOTW_GAME,
  .actions = actions,
  .starter = &starter,
  .opened = opened,
  .setup_read_only_banner = setup_read_only_banner,
};
