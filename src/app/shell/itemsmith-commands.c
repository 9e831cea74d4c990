/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-commands"

#include "config.h"

#include "app/shell/itemsmith-commands.h"

#include <glib/gi18n.h>

#include "app/shell/itemsmith-feature.h"
#include "app/shell/itemsmith-workspace-private.h"

/* Alt+1 to Alt+9. */
#define MAX_VIEW_SHORTCUTS 9

const ItemsmithCommand itemsmith_general_commands[] = {
  { "win.open-folder", N_ ("_Open Folder…"), "<Control>o" },
  { "win.open-file", N_ ("Open _File…"), "<Control><Shift>o" },
  { "win.close", N_ ("_Close Project"), "<Control>w" },
  { "app.show-help", N_ ("Show Field Keys and _Help"), "F1" },
  { "win.shortcuts", N_ ("_Keyboard Shortcuts"), "<Control>question" },
  { "app.quit", N_ ("_Quit"), "<Control>q" },
  { NULL },
};

/* What a project has added to its window. */
typedef struct
{
  ItemsmithWorkspace *workspace;
  GPtrArray *actions;
  /* The focused widget gets a key first, except for Undo and Redo, which any entry would
   * swallow. */
  GtkEventController *shortcuts;
  GtkEventController *history_shortcuts;
  GtkEventController *keys;
} Installed;

static char *
dup_detailed_name (const ItemsmithAction *action)
{
  return g_strconcat ("win.", action->name, NULL);
}

static void
follow_dialog (GtkEventController *shortcuts, GParamSpec *pspec, AdwApplicationWindow *window)
{
  GtkPropagationPhase phase = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (shortcuts), "phase"));

  if (adw_application_window_get_visible_dialog (window) != NULL)
    gtk_event_controller_set_propagation_phase (shortcuts, GTK_PHASE_NONE);
  else
    gtk_event_controller_set_propagation_phase (shortcuts, phase);
}

/* Unlike an application's accelerators, these do nothing behind a dialog. */
static GtkEventController *
add_controller (GtkWindow *window, GtkPropagationPhase phase)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  g_object_set_data (G_OBJECT (shortcuts), "phase", GINT_TO_POINTER (phase));
  gtk_event_controller_set_propagation_phase (shortcuts, phase);
  gtk_widget_add_controller (GTK_WIDGET (window), shortcuts);
  g_signal_connect_object (window, "notify::visible-dialog", G_CALLBACK (follow_dialog), shortcuts,
                           G_CONNECT_SWAPPED);

  return shortcuts;
}

static GtkShortcut *
add_shortcut (GtkEventController *shortcuts, const char *accelerator, const char *action)
{
  GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (accelerator),
                                            gtk_named_action_new (action));

  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (shortcuts), shortcut);

  return shortcut;
}

void
itemsmith_commands_add_general (AdwApplicationWindow *window)
{
  GtkEventController *shortcuts;

  g_return_if_fail (ADW_IS_APPLICATION_WINDOW (window));

  shortcuts = add_controller (GTK_WINDOW (window), GTK_PHASE_BUBBLE);

  for (const ItemsmithCommand *command = itemsmith_general_commands; command->action != NULL;
       command++)
    add_shortcut (shortcuts, command->accelerator, command->action);

  for (guint i = 0; i < MAX_VIEW_SHORTCUTS; i++)
    {
      g_autofree char *accelerator = g_strdup_printf ("<Alt>%u", i + 1);

      gtk_shortcut_set_arguments (add_shortcut (shortcuts, accelerator, "win.view"),
                                  g_variant_new_uint32 (i));
    }
}

static GActionMap *
get_map (Installed *installed)
{
  return G_ACTION_MAP (itemsmith_workspace_get_window (installed->workspace));
}

static void
on_activate (Installed *installed, GVariant *parameter, GAction *activated)
{
  g_autoptr (ItemsmithWorkspace) workspace = g_object_ref (installed->workspace);

  for (guint i = 0; i < installed->actions->len; i++)
    {
      const ItemsmithAction *action = installed->actions->pdata[i];

      if (g_str_equal (action->name, g_action_get_name (activated)))
        {
          action->activate (workspace);
          return;
        }
    }
}

static void
update_enabled (Installed *installed)
{
  gboolean has_item = itemsmith_workspace_get_item (installed->workspace) != NULL;

  for (guint i = 0; i < installed->actions->len; i++)
    {
      const ItemsmithAction *action = installed->actions->pdata[i];

      g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (get_map (installed), action->name)),
        (has_item || action->menu != ITEMSMITH_MENU_ITEM) &&
          (action->enabled == NULL || action->enabled (installed->workspace)));
    }
}

static void
uninstall (Installed *installed)
{
  g_signal_handlers_disconnect_by_data (installed->workspace, installed);
  g_signal_handlers_disconnect_by_data (itemsmith_workspace_get_store (installed->workspace),
                                        installed);

  for (guint i = 0; i < installed->actions->len; i++)
    g_action_map_remove_action (get_map (installed),
                                ((const ItemsmithAction *) installed->actions->pdata[i])->name);

  gtk_widget_remove_controller (GTK_WIDGET (get_map (installed)), installed->shortcuts);
  gtk_widget_remove_controller (GTK_WIDGET (get_map (installed)), installed->history_shortcuts);
  gtk_widget_remove_controller (GTK_WIDGET (get_map (installed)), installed->keys);
  g_ptr_array_unref (installed->actions);
  g_free (installed);
}

static gboolean
is_history (const ItemsmithAction *action)
{
  return g_str_equal (action->name, "undo") || g_str_equal (action->name, "redo");
}

/* This runs before the shortcuts, since a number that is still being typed may be what enables
 * Save. */
static gboolean
on_key_pressed (ItemsmithWorkspace *workspace, guint key, guint code, GdkModifierType state)
{
  if (state & GDK_CONTROL_MASK)
    itemsmith_workspace_update_spin_button (workspace);

  return GDK_EVENT_PROPAGATE;
}

void
itemsmith_commands_add_project (ItemsmithWorkspace *workspace)
{
  Installed *installed;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  installed = g_new (Installed, 1);

  *installed = (Installed){
    .workspace = workspace,
    .actions = itemsmith_features_list_actions (itemsmith_workspace_get_project (workspace)),
    .shortcuts = add_controller (itemsmith_workspace_get_window (workspace), GTK_PHASE_BUBBLE),
    .history_shortcuts =
      add_controller (itemsmith_workspace_get_window (workspace), GTK_PHASE_CAPTURE),
    .keys = gtk_event_controller_key_new (),
  };

  gtk_event_controller_set_propagation_phase (installed->keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (installed->keys, "key-pressed", G_CALLBACK (on_key_pressed), workspace);
  gtk_widget_add_controller (GTK_WIDGET (workspace->window), installed->keys);

  for (guint i = 0; i < installed->actions->len; i++)
    {
      const ItemsmithAction *action = installed->actions->pdata[i];
      g_autoptr (GSimpleAction) simple = g_simple_action_new (action->name, NULL);
      g_autofree char *name = dup_detailed_name (action);

      g_signal_connect_swapped (simple, "activate", G_CALLBACK (on_activate), installed);
      g_action_map_add_action (get_map (installed), G_ACTION (simple));
      if (action->accelerator != NULL)
        add_shortcut (is_history (action) ? installed->history_shortcuts : installed->shortcuts,
                      action->accelerator, name);
    }

  g_signal_connect_swapped (workspace, "notify", G_CALLBACK (update_enabled), installed);
  g_signal_connect_swapped (itemsmith_workspace_get_store (workspace), "notify",
                            G_CALLBACK (update_enabled), installed);
  g_signal_connect_swapped (workspace, "closed", G_CALLBACK (uninstall), installed);
  update_enabled (installed);
}

static void
append_item (GMenu *menu, const char *label, const char *action, const char *accelerator)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, action);

  if (accelerator != NULL)
    g_menu_item_set_attribute (item, "accel", "s", accelerator);
  g_menu_append_item (menu, item);
}

static GMenu *
append_section (GMenu *menu)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));

  return section;
}

static void
append_general (GMenu *menu, const char *action)
{
  for (const ItemsmithCommand *command = itemsmith_general_commands; command->action != NULL;
       command++)
    if (g_str_equal (command->action, action))
      append_item (menu, _ (command->label), action, command->accelerator);
}

static void
append_actions (GMenu *menu, ItemsmithWorkspace *workspace, ItemsmithMenu which)
{
  g_autoptr (GPtrArray) actions =
    itemsmith_features_list_actions (itemsmith_workspace_get_project (workspace));

  for (guint i = 0; i < actions->len; i++)
    {
      const ItemsmithAction *action = actions->pdata[i];
      g_autofree char *name = dup_detailed_name (action);

      if (action->menu == which)
        append_item (menu, _ (action->label), name, action->accelerator);
    }
}

GMenuModel *
itemsmith_commands_new_main_menu (ItemsmithWorkspace *workspace)
{
  GMenu *menu = g_menu_new ();
  GMenu *section = append_section (menu);

  append_general (section, "win.open-folder");
  append_general (section, "win.open-file");

  if (workspace != NULL)
    {
      append_general (section, "win.close");
      append_actions (append_section (menu), workspace, ITEMSMITH_MENU_PROJECT);
      append_actions (append_section (menu), workspace, ITEMSMITH_MENU_GAME);
    }

  section = append_section (menu);
  if (workspace != NULL)
    append_general (section, "app.show-help");
  append_general (section, "win.shortcuts");
  append_item (section, _ ("Man_ual"), "win.manual", NULL);
  append_item (section, _ ("_About Itemsmith"), "win.about", NULL);

  return G_MENU_MODEL (menu);
}

GMenuModel *
itemsmith_commands_new_item_menu (ItemsmithWorkspace *workspace)
{
  GMenu *menu;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  menu = g_menu_new ();
  append_actions (menu, workspace, ITEMSMITH_MENU_ITEM);

  return G_MENU_MODEL (menu);
}

static void
create_popup (GtkMenuButton *button, gpointer menu)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

void
itemsmith_commands_attach_menu (GtkMenuButton *button, GMenuModel *menu)
{
  gtk_menu_button_set_create_popup_func (button, create_popup, menu, g_object_unref);
}
