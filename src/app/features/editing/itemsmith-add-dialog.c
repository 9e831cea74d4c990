/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-add-dialog"

#include "config.h"

#include "app/features/editing/itemsmith-add-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/itemsmith-messages.h"

struct _ItemsmithAddDialog
{
  AdwDialog parent_instance;

  GtkEditable *name_row;
  GtkWidget *add_button;
  GtkLabel *refusal;
  GtkLabel *files;

  ItemsmithWorkspace *workspace;
  char *like_id;
  /* What Add will do, and the id that it gives. */
  ItemEdit *edit;
  char *id;
};

G_DEFINE_FINAL_TYPE (ItemsmithAddDialog, itemsmith_add_dialog, ADW_TYPE_DIALOG)

static void
preview (ItemsmithAddDialog *self)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name_row)));
  g_autofree char *files = NULL;
  g_autoptr (GError) error = NULL;

  g_clear_object (&self->edit);
  g_clear_pointer (&self->id, g_free);

  self->edit = item_edit_new (itemsmith_workspace_get_project (self->workspace),
                              adw_dialog_get_title (ADW_DIALOG (self)));
  if (*name != '\0')
    self->id = item_edit_add (self->edit, name, self->like_id, &error);
  if (self->id != NULL)
    files = itemsmith_edit_describe_files (self->edit);

  gtk_widget_set_sensitive (self->add_button, self->id != NULL);
  itemsmith_label_show (self->refusal, error != NULL ? error->message : NULL);
  itemsmith_label_show (self->files, files);
}

static void
add (ItemsmithAddDialog *self)
{
  g_autoptr (ItemsmithWorkspace) workspace = g_object_ref (self->workspace);
  g_autoptr (ItemEdit) edit = g_steal_pointer (&self->edit);
  g_autofree char *id = g_steal_pointer (&self->id);

  if (id == NULL)
    return;

  adw_dialog_close (ADW_DIALOG (self));
  if (itemsmith_workspace_commit (workspace, edit))
    itemsmith_workspace_show_item (workspace, id, NULL);
}

static void
itemsmith_add_dialog_dispose (GObject *object)
{
  ItemsmithAddDialog *self = ITEMSMITH_ADD_DIALOG (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_ADD_DIALOG);
  g_clear_object (&self->workspace);
  g_clear_object (&self->edit);
  g_clear_pointer (&self->like_id, g_free);
  g_clear_pointer (&self->id, g_free);

  G_OBJECT_CLASS (itemsmith_add_dialog_parent_class)->dispose (object);
}

static void
itemsmith_add_dialog_class_init (ItemsmithAddDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_add_dialog_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/features/editing/itemsmith-add-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithAddDialog, name_row);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithAddDialog, add_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithAddDialog, refusal);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithAddDialog, files);
  gtk_widget_class_bind_template_callback (widget_class, preview);
  gtk_widget_class_bind_template_callback (widget_class, add);
  gtk_widget_class_bind_template_callback (widget_class, adw_dialog_close);
}

static void
itemsmith_add_dialog_init (ItemsmithAddDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

AdwDialog *
itemsmith_add_dialog_new (ItemsmithWorkspace *workspace, Item *like)
{
  ItemsmithAddDialog *self = g_object_new (ITEMSMITH_TYPE_ADD_DIALOG, NULL);

  self->workspace = g_object_ref (workspace);
  if (like != NULL)
    {
      g_autofree char *title = g_strdup_printf (_ ("Duplicate %s"), item_get_title (like));

      self->like_id = g_strdup (item_get_id (like));
      adw_dialog_set_title (ADW_DIALOG (self), title);
    }

  return ADW_DIALOG (self);
}
