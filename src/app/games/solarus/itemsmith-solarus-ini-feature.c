/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-solarus-ini-feature"

#include "config.h"

#include <glib/gi18n.h>

#include "app/shell/itemsmith-feature.h"
#include "app/widgets/itemsmith-messages.h"
#include "app/games/solarus/itemsmith-relation-diagram.h"
#include "app/games/solarus/itemsmith-relations-view.h"
#include "games/solarus/ini/solarus-ini-project.h"

static gboolean
is_ini (ItemProject *project)
{
  return SOLARUS_IS_INI_PROJECT (project);
}

static GtkWidget *
create_relations_section (ItemsmithWorkspace *workspace)
{
  GtkWidget *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Relations"), NULL);
  GtkWidget *diagram =
    itemsmith_relation_diagram_new (workspace, ITEMSMITH_RELATIONS_OF_CURRENT_ITEM);

  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), diagram);
  g_object_bind_property (diagram, "visible", group, "visible", G_BINDING_SYNC_CREATE);

  return group;
}

/* To build ini items is to upgrade them. */
static void
choose_folder (GtkWidget *window)
{
  gtk_widget_activate_action (window, "win.build-into", NULL);
}

static void
upgrade (ItemsmithWorkspace *workspace)
{
  GtkWindow *window = itemsmith_workspace_get_window (workspace);
  AdwDialog *dialog = adw_alert_dialog_new (
    _ ("Upgrade to Item Scripts?"),
    _ (
      "Each item becomes a Lua script for today’s Solarus. Choose an empty folder, or a quest to add the scripts to. That quest keeps its own files, this project is not changed, and players’ saves keep working."));

  adw_alert_dialog_add_responses (ADW_ALERT_DIALOG (dialog), "cancel", _ ("_Cancel"), "choose",
                                  _ ("Choose _Folder…"), NULL);
  adw_alert_dialog_set_response_appearance (ADW_ALERT_DIALOG (dialog), "choose",
                                            ADW_RESPONSE_SUGGESTED);
  adw_alert_dialog_set_default_response (ADW_ALERT_DIALOG (dialog), "choose");
  adw_alert_dialog_set_close_response (ADW_ALERT_DIALOG (dialog), "cancel");
  g_signal_connect_object (dialog, "response::choose", G_CALLBACK (choose_folder), window,
                           G_CONNECT_SWAPPED);
  adw_dialog_present (dialog, GTK_WIDGET (window));
}

static const ItemsmithSample samples[] = {
  { .folder = "solarus-0.9",
    .title = N_ ("Solarus 0.9"),
    .blurb = N_ ("Ini items to try out and upgrade"),
    .icon_name = "itemsmith-relations-symbolic" },
  { NULL },
};

static const ItemsmithView views[] = {
  { .name = "relations",
    .title = N_ ("Relations"),
    .icon_name = "itemsmith-relations-symbolic",
    .create = itemsmith_relations_view_new },
  { NULL },
};

static const ItemsmithSection sections[] = {
  { .create = create_relations_section, .place = ITEMSMITH_SECTION_AFTER_GROUP, .group = "Use" },
  { NULL },
};

static const ItemsmithAction actions[] = {
  { .name = "upgrade",
    .label = N_ ("_Upgrade to Item Scripts…"),
    .menu = ITEMSMITH_MENU_GAME,
    .activate = upgrade,
    .applies = is_ini },
  { NULL },
};

const ItemsmithFeature itemsmith_solarus_ini_feature = {
  .game = "solarus",
  .samples = samples,
  .views = views,
  .sections = sections,
  .actions = actions,
};
