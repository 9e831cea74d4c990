/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-script-section"

#include "config.h"

#include "app/games/solarus/itemsmith-script-section.h"

#include <glib/gi18n.h>

#include "app/widgets/itemsmith-messages.h"
#include "games/solarus/common/solarus-project.h"

struct _ItemsmithScriptSection
{
  AdwPreferencesGroup parent_instance;

  AdwActionRow *row;
  GtkImage *image;

  ItemsmithWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (ItemsmithScriptSection, itemsmith_script_section, ADW_TYPE_PREFERENCES_GROUP)

typedef struct
{
  ItemsmithWorkspace *workspace;
  char *path;
} Opening;

static Opening *
opening_new (ItemsmithWorkspace *workspace, const char *path)
{
  Opening *opening = g_new0 (Opening, 1);

  g_set_weak_pointer (&opening->workspace, workspace);
  opening->path = g_strdup (path);

  return opening;
}

static void
free_opening (gpointer data, GClosure *closure)
{
  Opening *opening = data;

  g_clear_weak_pointer (&opening->workspace);
  g_free (opening->path);
  g_free (opening);
}

static void
open_when_saved (ItemStore *store, GParamSpec *pspec, Opening *opening)
{
  if (item_store_get_saving (store))
    return;

  if (opening->workspace != NULL && !item_store_get_unsaved (store))
    itemsmith_workspace_open_file (opening->workspace, opening->path);
  g_signal_handlers_disconnect_by_data (store, opening);
}

static void
save_and_open (AdwDialog *dialog, const char *response, const Opening *asked)
{
  if (asked->workspace == NULL)
    return;

  g_signal_connect_data (itemsmith_workspace_get_store (asked->workspace), "notify::saving",
                         G_CALLBACK (open_when_saved), opening_new (asked->workspace, asked->path),
                         free_opening, G_CONNECT_DEFAULT);
  itemsmith_workspace_save (asked->workspace);
}

/* Asks to save first, since the other editor would not see the unsaved edits, and its changes would
 * conflict with them. */
static void
ask_to_save (ItemsmithWorkspace *workspace, const char *path)
{
  g_autofree char *body = g_strdup_printf (
    _ ("Your editor can see the changes to “%s” only once the quest is saved."), path);
  AdwAlertDialog *dialog =
    ADW_ALERT_DIALOG (itemsmith_alert_new (_ ("Save and Open Script?"), body));

  adw_alert_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "save", _ ("_Save and Open"),
                                  NULL);
  adw_alert_dialog_set_response_appearance (dialog, "save", ADW_RESPONSE_SUGGESTED);
  adw_alert_dialog_set_default_response (dialog, "save");
  adw_alert_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_data (dialog, "response::save", G_CALLBACK (save_and_open),
                         opening_new (workspace, path), free_opening, G_CONNECT_DEFAULT);
  adw_dialog_present (ADW_DIALOG (dialog), GTK_WIDGET (itemsmith_workspace_get_window (workspace)));
}

static gboolean
create_script (ItemsmithWorkspace *workspace, Item *item)
{
  ItemProject *project = itemsmith_workspace_get_project (workspace);
  g_autoptr (ItemEdit) edit = item_edit_new (project, _ ("Create Script"));
  g_autoptr (GError) error = NULL;

  item_edit_set_subject (edit, ITEM_EDIT_FILES, item_get_id (item));
  if (solarus_project_create_script (SOLARUS_PROJECT (project), edit, item_get_record (item),
                                     &error))
    return itemsmith_workspace_commit (workspace, edit);

  itemsmith_workspace_show_error (workspace, NULL, error);
  return FALSE;
}

static gboolean
is_unsaved (ItemStore *store, const char *path)
{
  g_auto (GStrv) changed =
    item_files_compare (item_project_get_files (item_store_get_project (store)),
                        item_project_get_files (item_store_get_saved_project (store)));

  return g_strv_contains ((const char *const *) changed, path);
}

void
itemsmith_script_open (ItemsmithWorkspace *workspace)
{
  ItemProject *project;
  Item *item;
  g_autofree char *path = NULL;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  project = itemsmith_workspace_get_project (workspace);
  item = itemsmith_workspace_get_item (workspace);
  path = solarus_project_script_path (SOLARUS_PROJECT (project), item_get_id (item));

  if (!item_files_exists (item_project_get_files (project), path) &&
      !create_script (workspace, item))
    return;

  if (is_unsaved (itemsmith_workspace_get_store (workspace), path))
    ask_to_save (workspace, path);
  else
    itemsmith_workspace_open_file (workspace, path);
}

static void
update_script_row (ItemsmithScriptSection *self)
{
  ItemProject *project = itemsmith_workspace_get_project (self->workspace);
  Item *item = itemsmith_workspace_get_item (self->workspace);
  g_autofree char *path = NULL;
  gboolean exists;

  if (item == NULL)
    return;

  path = solarus_project_script_path (SOLARUS_PROJECT (project), item_get_id (item));
  exists = item_files_exists (item_project_get_files (project), path);
  if (exists)
    {
      adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->row), _ ("Open Script"));
      gtk_image_set_from_icon_name (self->image, "document-edit-symbolic");
    }
  else
    {
      adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->row), _ ("Create Script"));
      gtk_image_set_from_icon_name (self->image, "list-add-symbolic");
    }

  adw_action_row_set_subtitle (self->row, path);
}

static void
itemsmith_script_section_dispose (GObject *object)
{
  ItemsmithScriptSection *self = ITEMSMITH_SCRIPT_SECTION (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_SCRIPT_SECTION);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (itemsmith_script_section_parent_class)->dispose (object);
}

static void
itemsmith_script_section_class_init (ItemsmithScriptSectionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_script_section_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/solarus/itemsmith-script-section.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithScriptSection, row);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithScriptSection, image);
}

static void
itemsmith_script_section_init (ItemsmithScriptSection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_script_section_new (ItemsmithWorkspace *workspace)
{
  ItemsmithScriptSection *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_SCRIPT_SECTION, NULL);
  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "record-changed", G_CALLBACK (update_script_row), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (itemsmith_workspace_get_store (workspace), "changed",
                           G_CALLBACK (update_script_row), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  update_script_row (self);

  return GTK_WIDGET (self);
}
