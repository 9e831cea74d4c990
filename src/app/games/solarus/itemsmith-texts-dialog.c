/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-texts-dialog"

#include "config.h"

#include "app/games/solarus/itemsmith-texts-dialog.h"

#include <glib/gi18n.h>

#include "app/fields/itemsmith-field-editor.h"
#include "games/solarus/quest/solarus-quest.h"

#define COLUMN_WIDTH 260
#define MAX_CELLS 600

struct _ItemsmithTextsDialog
{
  AdwDialog parent_instance;

  GtkGrid *grid;

  ItemsmithWorkspace *workspace;
  Item *item;
  /* The const ItemField of each ItemsmithFieldEditor. */
  GHashTable *fields;
};

G_DEFINE_FINAL_TYPE (ItemsmithTextsDialog, itemsmith_texts_dialog, ADW_TYPE_DIALOG)

static void
show_values (ItemsmithTextsDialog *self)
{
  GHashTableIter iter;
  gpointer editor, field;

  g_hash_table_iter_init (&iter, self->fields);
  while (g_hash_table_iter_next (&iter, &editor, &field))
    {
      GVariant *text = item_record_get (item_get_record (self->item), field);

      if (text != NULL && g_variant_get_string (text, NULL)[0] == '\0')
        text = NULL;
      itemsmith_field_editor_set_value (editor, text);
    }
}

static void
edited_cb (ItemsmithTextsDialog *self, GVariant *value, gboolean typing, GtkWidget *editor)
{
  const ItemField *field = g_hash_table_lookup (self->fields, editor);
  g_autoptr (GError) error = NULL;

  /* Store an empty string and do not remove the text, so that it keeps its place in the file when
   * the user types it again. */
  if (value == NULL && item_record_get (item_get_record (self->item), field) != NULL)
    value = g_variant_new_string ("");

  if (!item_store_type (itemsmith_workspace_get_store (self->workspace), self->item, field, value,
                        &error))
    itemsmith_workspace_show_error (self->workspace, NULL, error);
}

static GtkWidget *
new_label (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0f, NULL);

  gtk_widget_add_css_class (label, style);

  return label;
}

static void
add_editor (ItemsmithTextsDialog *self, const ItemField *field, int column, int row)
{
  GtkWidget *editor = itemsmith_field_editor_new (self->workspace, field);

  gtk_widget_set_size_request (editor, COLUMN_WIDTH, -1);
  gtk_widget_set_hexpand (editor, TRUE);
  gtk_grid_attach (self->grid, editor, column, row, 1, 1);
  g_hash_table_insert (self->fields, editor, (ItemField *) field);
  g_signal_connect_object (editor, "edited", G_CALLBACK (edited_cb), self, G_CONNECT_SWAPPED);
}

static void
create_editors (ItemsmithTextsDialog *self, SolarusQuest *quest)
{
  g_autoptr (GPtrArray) languages = solarus_quest_list_languages (quest);
  g_autoptr (GArray) texts = solarus_quest_list_texts (quest, item_get_id (self->item));
  int n_columns = MAX (languages->len, 1);
  int n_shown = MIN (texts->len, MAX_CELLS / (guint) n_columns);

  for (guint i = 0; i < languages->len; i++)
    gtk_grid_attach (self->grid, new_label (((ItemChoice *) languages->pdata[i])->label, "heading"),
                     i, 0, 1, 1);

  for (int i = 0; i < n_shown; i++)
    {
      const SolarusText *text = &g_array_index (texts, SolarusText, i);
      GtkWidget *label = new_label (text->key, "dimmed");

      gtk_widget_set_margin_top (label, 6);
      gtk_grid_attach (self->grid, label, 0, 2 * i + 1, n_columns, 1);
      for (guint j = 0; j < text->fields->len; j++)
        {
          if (text->fields->pdata[j] != NULL)
            add_editor (self, text->fields->pdata[j], j, 2 * i + 2);
        }
    }

  if ((guint) n_shown < texts->len)
    gtk_grid_attach (self->grid,
                     new_label (_ ("The texts of higher variants are in the Table view"), "dimmed"),
                     0, 2 * n_shown + 1, n_columns, 1);
}

static void
itemsmith_texts_dialog_dispose (GObject *object)
{
  ItemsmithTextsDialog *self = ITEMSMITH_TEXTS_DIALOG (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_TEXTS_DIALOG);
  g_clear_object (&self->workspace);
  g_clear_object (&self->item);
  g_clear_pointer (&self->fields, g_hash_table_unref);

  G_OBJECT_CLASS (itemsmith_texts_dialog_parent_class)->dispose (object);
}

static void
itemsmith_texts_dialog_class_init (ItemsmithTextsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_texts_dialog_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/solarus/itemsmith-texts-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithTextsDialog, grid);
}

static void
itemsmith_texts_dialog_init (ItemsmithTextsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
itemsmith_texts_dialog_show (ItemsmithWorkspace *workspace)
{
  g_autofree char *title = NULL;
  ItemsmithTextsDialog *self;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  self = g_object_new (ITEMSMITH_TYPE_TEXTS_DIALOG, NULL);
  self->workspace = g_object_ref (workspace);
  self->item = g_object_ref (itemsmith_workspace_get_item (workspace));
  self->fields = g_hash_table_new (NULL, NULL);
  title = g_strdup_printf (_ ("Texts of %s"), item_get_title (self->item));
  adw_dialog_set_title (ADW_DIALOG (self), title);

  create_editors (self, SOLARUS_QUEST (itemsmith_workspace_get_project (workspace)));
  show_values (self);
  g_signal_connect_object (itemsmith_workspace_get_store (workspace), "changed",
                           G_CALLBACK (show_values), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  adw_dialog_present (ADW_DIALOG (self), GTK_WIDGET (itemsmith_workspace_get_window (workspace)));
}
