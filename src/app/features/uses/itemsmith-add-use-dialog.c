/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-add-use-dialog"

#include "config.h"

#include "app/features/uses/itemsmith-add-use-dialog.h"

#include <glib/gi18n.h>
#include "app/fields/itemsmith-option-list.h"
#include "app/widgets/itemsmith-messages.h"
#include "model/core/item-place.h"
#include "model/core/item-scan.h"

struct _ItemsmithAddUseDialog
{
  AdwDialog parent_instance;

  AdwBin *where_bin;
  AdwBin *options_bin;
  GtkLabel *refusal;
  GtkLabel *notes;
  GtkLabel *files;
  GtkWidget *add_button;
  /* The first list asks for the kind and the place. The second has the place's own options, and is
   * recreated for each place. */
  ItemsmithOptionList *where;
  ItemsmithOptionList *options;

  ItemsmithWorkspace *workspace;
  /* The snapshot that the dialog was opened on, and the data read from that snapshot. */
  ItemProject *project;
  ItemScan *scan;
  GPtrArray *kinds;
  GPtrArray *places;
  ItemUseRequest request;
  /* NULL unless the answers make a change. */
  ItemEdit *edit;
};

G_DEFINE_FINAL_TYPE (ItemsmithAddUseDialog, itemsmith_add_use_dialog, ADW_TYPE_DIALOG)

static const ItemField kind_field = {
  .key = "kind",
  .label = N_ ("Where"),
  .type = ITEM_FIELD_CHOICE,
};

static const ItemField place_field = {
  .key = "place",
  .type = ITEM_FIELD_CHOICE,
};

static gboolean
is_answered (const GArray *options, const GArray *answers)
{
  for (guint i = 0; i < options->len; i++)
    {
      const ItemOption *option = &g_array_index (options, ItemOption, i);

      if (option->initial == NULL && !(option->field->flags & ITEM_FIELD_NULLABLE) &&
          item_assignments_find (answers, option->field->key) == NULL)
        return FALSE;
    }

  return TRUE;
}

/* Takes @edit, which is NULL while there is nothing to add. */
static void
show_preview (ItemsmithAddUseDialog *self, ItemEdit *edit, const char *refusal)
{
  g_autofree char *notes = edit != NULL ? itemsmith_join_notes (item_edit_get_notes (edit)) : NULL;
  g_autofree char *files = edit != NULL ? itemsmith_edit_describe_files (edit) : NULL;

  g_clear_object (&self->edit);
  self->edit = edit;
  if (edit != NULL && files == NULL)
    g_set_str (&notes, _ ("The item is there already."));

  itemsmith_label_show (self->refusal, refusal);
  itemsmith_label_show (self->notes, notes);
  itemsmith_label_show (self->files, files);
  gtk_widget_set_sensitive (self->add_button, files != NULL);
}

static void
update_preview (ItemsmithAddUseDialog *self)
{
  g_autoptr (GArray) options = item_project_list_use_options (self->project, &self->request);
  g_autoptr (ItemEdit) edit = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *label = NULL;

  itemsmith_option_list_set_options (self->options, options);
  if (itemsmith_option_list_get_error (self->options) != NULL ||
      !is_answered (options, self->request.options))
    {
      show_preview (self, NULL, itemsmith_option_list_get_error (self->options));
      return;
    }

  /* Translators: an undo step. The first %s is an item, the second a place. */
  label =
    g_strdup_printf (_ ("Add %s to %s"), self->request.record->title, self->request.place->title);
  edit = item_edit_new (self->project, label);
  item_edit_set_subject (edit, ITEM_EDIT_FILES, self->request.record->id);
  if (item_edit_add_use (edit, &self->request, &error))
    show_preview (self, g_steal_pointer (&edit), NULL);
  else
    show_preview (self, NULL, error->message);
}

static void
add_use (ItemsmithAddUseDialog *self)
{
  g_autoptr (ItemsmithWorkspace) workspace = NULL;
  g_autoptr (ItemEdit) edit = NULL;
  g_autofree char *result = NULL;

  if (!gtk_widget_get_sensitive (self->add_button))
    return;

  workspace = g_object_ref (self->workspace);
  edit = g_object_ref (self->edit);
  /* Translators: the first %s is an item, the second a place. */
  result =
    g_strdup_printf (_ ("Added %s to %s"), self->request.record->title, self->request.place->title);

  /* Drop the notes, since the user has just read them in this dialog. */
  g_ptr_array_set_size (item_edit_get_notes (edit), 0);
  adw_dialog_close (ADW_DIALOG (self));
  if (itemsmith_workspace_commit (workspace, edit))
    itemsmith_workspace_toast_undo (workspace, "%s", result);
}

static void
set_place (ItemsmithAddUseDialog *self, const ItemPlace *place)
{
  /* The old list may still emit "changed" while it loses the focus. */
  if (self->options != NULL)
    g_signal_handlers_disconnect_by_data (self->options, self);

  self->options = NULL;
  self->request.place = place;
  if (place == NULL)
    {
      adw_bin_set_child (self->options_bin, NULL);
      show_preview (self, NULL,
                    self->places->len == 0 ? _ ("The project has no place of this kind.") : NULL);
      return;
    }

  self->options = ITEMSMITH_OPTION_LIST (itemsmith_option_list_new (self->workspace));
  self->request.options = itemsmith_option_list_get_answers (self->options);
  adw_bin_set_child (self->options_bin, GTK_WIDGET (self->options));
  g_signal_connect_object (self->options, "changed", G_CALLBACK (update_preview), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->options, "activate", G_CALLBACK (add_use), self,
                           G_CONNECT_SWAPPED);
  update_preview (self);
}

static GPtrArray *
list_place_choices (ItemsmithAddUseDialog *self)
{
  GPtrArray *choices = item_choices_new ();

  for (guint i = 0; i < self->places->len; i++)
    {
      const ItemPlace *place = self->places->pdata[i];
      g_autofree char *label = NULL;

      if (place->use != NULL)
        {
          const ItemRecord *record = item_project_lookup (self->project, place->use->id);

          /* Translators: a place, and the item that is there now. */
          label = g_strdup_printf (_ ("%s, now %s"), place->title,
                                   record != NULL ? record->title : place->use->id);
        }
      item_choices_add (choices, place->id, label != NULL ? label : place->title);
    }

  return choices;
}

static void
update_where (ItemsmithAddUseDialog *self)
{
  const GArray *answers = itemsmith_option_list_get_answers (self->where);
  const char *key = item_assignments_get_string (answers, kind_field.key);
  const ItemPlaceKind *kind = self->kinds->pdata[0];
  g_autoptr (GArray) options = item_options_new ();
  GPtrArray *choices = item_choices_new ();
  const char *id;

  for (guint i = 0; i < self->kinds->len; i++)
    {
      const ItemPlaceKind *other = self->kinds->pdata[i];

      item_choices_add (choices, other->key, _ (other->label));
      if (g_strcmp0 (other->key, key) == 0)
        kind = other;
    }

  if (kind != self->request.kind)
    {
      self->request.kind = kind;
      g_clear_pointer (&self->places, g_ptr_array_unref);
      self->places = item_project_list_places (self->project, kind, self->scan);
    }

  item_options_add (options, &kind_field, g_variant_new_string (kind->key), choices);
  item_options_add (options,
                    item_field_derive (&place_field, place_field.key, _ (kind->place_label)), NULL,
                    list_place_choices (self));
  itemsmith_option_list_set_options (self->where, options);

  id = item_assignments_get_string (answers, place_field.key);
  set_place (self, id != NULL ? item_places_find (self->places, id, NULL) : NULL);
}

static void
itemsmith_add_use_dialog_dispose (GObject *object)
{
  ItemsmithAddUseDialog *self = ITEMSMITH_ADD_USE_DIALOG (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_ADD_USE_DIALOG);
  g_clear_object (&self->workspace);
  g_clear_object (&self->project);
  g_clear_object (&self->scan);
  g_clear_object (&self->edit);
  g_clear_pointer (&self->kinds, g_ptr_array_unref);
  g_clear_pointer (&self->places, g_ptr_array_unref);

  G_OBJECT_CLASS (itemsmith_add_use_dialog_parent_class)->dispose (object);
}

static void
itemsmith_add_use_dialog_class_init (ItemsmithAddUseDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_add_use_dialog_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/features/uses/itemsmith-add-use-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithAddUseDialog, where_bin);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithAddUseDialog, options_bin);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithAddUseDialog, refusal);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithAddUseDialog, notes);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithAddUseDialog, files);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithAddUseDialog, add_button);
  gtk_widget_class_bind_template_callback (widget_class, adw_dialog_close);
  gtk_widget_class_bind_template_callback (widget_class, add_use);
}

static void
itemsmith_add_use_dialog_init (ItemsmithAddUseDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
itemsmith_add_use_dialog_show (ItemsmithWorkspace *workspace)
{
  ItemsmithAddUseDialog *self;
  g_autofree char *title = NULL;
  Item *item;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  item = itemsmith_workspace_get_item (workspace);
  title = g_strdup_printf (_ ("Put %s Somewhere"), item_get_title (item));
  self = g_object_new (ITEMSMITH_TYPE_ADD_USE_DIALOG, "title", title, NULL);
  self->workspace = g_object_ref (workspace);
  self->project = g_object_ref (itemsmith_workspace_get_project (workspace));
  self->scan = item_project_scan (
    self->project, item_store_get_scan (itemsmith_workspace_get_store (workspace)), NULL, NULL);
  self->kinds = item_project_list_place_kinds (self->project);
  self->request.record = item_project_lookup (self->project, item_get_id (item));

  self->where = ITEMSMITH_OPTION_LIST (itemsmith_option_list_new (workspace));
  adw_bin_set_child (self->where_bin, GTK_WIDGET (self->where));
  g_signal_connect_object (self->where, "changed", G_CALLBACK (update_where), self,
                           G_CONNECT_SWAPPED);
  update_where (self);

  adw_dialog_present (ADW_DIALOG (self), GTK_WIDGET (itemsmith_workspace_get_window (workspace)));
  gtk_widget_grab_focus (GTK_WIDGET (self->where));
}
