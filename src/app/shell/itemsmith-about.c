/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-about"

#include "config.h"

#include "app/shell/itemsmith-about.h"

#include <glib/gi18n.h>

#include "app/shell/itemsmith-commands.h"
#include "app/shell/itemsmith-feature.h"

AdwDialog *
itemsmith_about_dialog_new (void)
{
  return g_object_new (
    ADW_TYPE_ABOUT_DIALOG, "application-name", _ ("Itemsmith"), "application-icon", APP_ID,
    "version", PACKAGE_VERSION, "developer-name", _ ("The Itemsmith contributors"), "license-type",
    GTK_LICENSE_GPL_3_0, "comments",
    _ (
      "A workbench for the items and shops of games. It edits your own files in place, and ships no game’s art, text or data."),
    "translator-credits", _ ("translator-credits"), NULL);
}

static AdwPreferencesGroup *
add_group (AdwPreferencesPage *page, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_page_add (page, group);

  return group;
}

/* @label may have a mnemonic, as in a menu. */
static void
add_shortcut (AdwPreferencesGroup *group, const char *label, const char *accelerator)
{
  g_autoptr (GString) title = g_string_new (label);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  g_autofree char *keys = NULL;
  GdkModifierType modifiers;
  GtkWidget *keycap;
  guint key;

  g_string_replace (title, "_", "", 0);
  g_string_replace (title, "…", "", 0);
  gtk_accelerator_parse (accelerator, &key, &modifiers);
  keys = gtk_accelerator_get_label (key, modifiers);
  keycap = g_object_new (GTK_TYPE_LABEL, "label", keys, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (keycap, "shortcut-keys");

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title->str);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, keys,
                                  -1);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), keycap);
  adw_preferences_group_add (group, row);
}

static void
add_project_groups (AdwPreferencesPage *page, ItemProject *project)
{
  g_autoptr (GPtrArray) actions = itemsmith_features_list_actions (project);
  AdwPreferencesGroup *editing = add_group (page, _ ("Project"));
  AdwPreferencesGroup *item = add_group (page, _ ("Current Item"));

  for (guint i = 0; i < actions->len; i++)
    {
      const ItemsmithAction *action = actions->pdata[i];

      if (action->accelerator != NULL)
        add_shortcut (action->menu == ITEMSMITH_MENU_ITEM ? item : editing, _ (action->label),
                      action->accelerator);
    }

  add_shortcut (editing, _ ("Switch to the First View (2 to 9 for the Others)"), "<Alt>1");
  add_shortcut (item, _ ("Remove the Selected Items"), "Delete");
  add_shortcut (item, _ ("Open the Item’s Menu in the List"), "<Shift>F10");
}

AdwDialog *
itemsmith_shortcuts_dialog_new (ItemsmithWorkspace *workspace)
{
  AdwPreferencesDialog *dialog =
    g_object_new (ADW_TYPE_PREFERENCES_DIALOG, "title", _ ("Keyboard Shortcuts"), NULL);
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *general;

  if (workspace != NULL)
    add_project_groups (page, itemsmith_workspace_get_project (workspace));

  general = add_group (page, _ ("General"));
  add_shortcut (general, _ ("Main Menu"), "F10");
  for (const ItemsmithCommand *command = itemsmith_general_commands; command->action != NULL;
       command++)
    add_shortcut (general, _ (command->label), command->accelerator);

  adw_preferences_dialog_add (dialog, page);

  return ADW_DIALOG (dialog);
}
