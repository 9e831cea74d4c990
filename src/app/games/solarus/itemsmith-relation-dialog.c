/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-relation-dialog"

#include "config.h"

#include "app/games/solarus/itemsmith-relation-dialog.h"

#include "app/fields/itemsmith-field-row.h"
#include "games/solarus/relations/solarus-relations.h"

struct _ItemsmithRelationDialog
{
  AdwDialog parent_instance;

  GtkListBox *rows;

  ItemsmithWorkspace *workspace;
  char *id;
};

G_DEFINE_FINAL_TYPE (ItemsmithRelationDialog, itemsmith_relation_dialog, ADW_TYPE_DIALOG)

static void
show_item_cb (ItemsmithRelationDialog *self)
{
  g_autoptr (ItemsmithWorkspace) workspace = g_object_ref (self->workspace);
  g_autofree char *id = g_strdup (self->id);

  adw_dialog_close (ADW_DIALOG (self));
  itemsmith_workspace_show_item (workspace, id, NULL);
}

static void
itemsmith_relation_dialog_dispose (GObject *object)
{
  ItemsmithRelationDialog *self = ITEMSMITH_RELATION_DIALOG (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_RELATION_DIALOG);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->id, g_free);

  G_OBJECT_CLASS (itemsmith_relation_dialog_parent_class)->dispose (object);
}

static void
itemsmith_relation_dialog_class_init (ItemsmithRelationDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_relation_dialog_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/solarus/itemsmith-relation-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithRelationDialog, rows);
  gtk_widget_class_bind_template_callback (widget_class, show_item_cb);
}

static void
itemsmith_relation_dialog_init (ItemsmithRelationDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
itemsmith_relation_dialog_show (ItemsmithWorkspace *workspace, const char *id)
{
  ItemsmithRelationDialog *self;
  const GPtrArray *fields;
  Item *item;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  item = item_store_lookup (itemsmith_workspace_get_store (workspace), id);
  g_return_if_fail (item != NULL);
  itemsmith_workspace_select (workspace, &item, 1);

  self = g_object_new (ITEMSMITH_TYPE_RELATION_DIALOG, "title", item_get_title (item), NULL);
  self->workspace = g_object_ref (workspace);
  self->id = g_strdup (id);

  /* A row hides itself while its field does not apply. */
  fields = item_project_get_fields (itemsmith_workspace_get_project (workspace));
  for (guint i = 0; i < fields->len; i++)
    {
      if (solarus_field_concerns_counters (fields->pdata[i]))
        gtk_list_box_append (self->rows, itemsmith_field_row_new (workspace, fields->pdata[i]));
    }

  adw_dialog_present (ADW_DIALOG (self), GTK_WIDGET (itemsmith_workspace_get_window (workspace)));
}
