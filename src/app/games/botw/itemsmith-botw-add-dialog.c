/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-botw-add-dialog"

#include "config.h"

#include "app/games/botw/itemsmith-botw-add-dialog.h"

#include <glib/gi18n.h>

#include "app/fields/itemsmith-picker.h"
#include "games/botw/entries/botw-names.h"
#include "games/botw/entries/botw-paint.h"

struct _ItemsmithBotwAddDialog
{
  AdwDialog parent_instance;

  AdwToggleGroup *kind;
  GtkLabel *explanation;
  GtkEditable *dealer;
  GtkEditable *item;
  GtkEditable *map_id;
  AdwActionRow *flag;
  GtkLabel *problem;

  ItemsmithWorkspace *workspace;
  ItemRecord *like;
};

G_DEFINE_FINAL_TYPE (ItemsmithBotwAddDialog, itemsmith_botw_add_dialog, ADW_TYPE_DIALOG)

static gboolean
is_display (ItemsmithBotwAddDialog *self)
{
  return g_strcmp0 (adw_toggle_group_get_active_name (self->kind), "display") == 0;
}

static char *
dup_text (GtkEditable *entry)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (entry)));
}

/* Map editors show an object's id in decimal or in hexadecimal. */
static char *
name_display_flag (const char *item, const char *map_id, GError **error)
{
  guint64 decimal;
  guint32 hexadecimal;

  if (botw_hash_parse (map_id, &hexadecimal))
    return botw_flag_name_display (item, hexadecimal);
  if (g_ascii_string_to_unsigned (map_id, 10, 0, G_MAXUINT32, &decimal, NULL))
    return botw_flag_name_display (item, decimal);

  g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                       _ ("A map id is a number up to 4294967295, or 0xffffffff"));

  return NULL;
}

/* NULL, with no error, while something has yet to be filled in. */
static char *
name_flag (ItemsmithBotwAddDialog *self, GError **error)
{
  g_autofree char *dealer = dup_text (self->dealer);
  g_autofree char *item = dup_text (self->item);
  g_autofree char *map_id = dup_text (self->map_id);

  if (*dealer == '\0' || *item == '\0' || (is_display (self) && *map_id == '\0'))
    return NULL;
  if (!botw_name_check (dealer, error) || !botw_name_check (item, error))
    return NULL;

  return is_display (self) ? name_display_flag (item, map_id, error)
                           : botw_flag_name_menu (dealer, item);
}

/* Gives the entry @id the cells that the other entries of @dealer have. */
static gboolean
place_with_dealer (ItemEdit *edit, const char *id, const char *dealer, GError **error)
{
  ItemProject *project = item_edit_get_base (edit);
  const GPtrArray *records = item_project_get_records (project);
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  g_autoptr (GArray) cells = NULL;
  BotwTally tally;

  for (guint i = 0; i < records->len; i++)
    if (g_strcmp0 (item_record_get_string (g_ptr_array_index (records, i), BOTW_DEALER), dealer) ==
        0)
      g_ptr_array_add (others, g_ptr_array_index (records, i));

  botw_tally_count (&tally, BOTW_PROJECT (project), others);
  cells = botw_tally_list_cells (&tally);

  return cells->len == 0 ||
         item_edit_set (edit, id, BOTW_AREAS, botw_areas_to_variant (cells), error);
}

static ItemEdit *
make_edit (ItemsmithBotwAddDialog *self, const char *name, GError **error)
{
  ItemProject *project = itemsmith_workspace_get_project (self->workspace);
  g_autofree char *dealer = dup_text (self->dealer);
  g_autofree char *item = dup_text (self->item);
  g_autofree char *label = g_strdup_printf (_ ("Add %s"), item);
  g_autoptr (ItemEdit) edit = item_edit_new (project, label);
  g_autofree char *id =
    botw_project_add_entry (BOTW_PROJECT (project), edit, name, dealer, item, self->like, error);

  if (id == NULL || (self->like == NULL && !place_with_dealer (edit, id, dealer, error)))
    return NULL;

  return g_steal_pointer (&edit);
}

static void
update (ItemsmithBotwAddDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = NULL;
  g_autofree char *id = NULL;
  g_autoptr (ItemEdit) edit = NULL;

  if (self->workspace == NULL)
    return;

  name = name_flag (self, &error);
  if (name != NULL)
    {
      id = botw_hash_to_string (botw_hash_name (name));
      edit = make_edit (self, name, &error);
    }

  gtk_label_set_text (
    self->explanation,
    is_display (self)
      ? _ (
          "One object that lies on show in a shop. Its flag is named after its HashId in the map unit.")
      : _ ("Sold from the dealer’s menu. Its flag is named after the dealer and the item."));
  gtk_widget_set_visible (GTK_WIDGET (self->map_id), is_display (self));
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->flag),
                                 name != NULL ? name : _ ("Flag and hash"));
  adw_action_row_set_subtitle (self->flag, id != NULL ? id : _ ("Worked out from the above"));
  gtk_label_set_text (self->problem, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), error != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "dialog.add", edit != NULL);
}

static void
on_add (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ItemsmithBotwAddDialog *self = ITEMSMITH_BOTW_ADD_DIALOG (widget);
  g_autoptr (ItemsmithWorkspace) workspace = g_object_ref (self->workspace);
  ItemStore *store = itemsmith_workspace_get_store (workspace);
  g_autofree char *name = name_flag (self, NULL);
  g_autofree char *id = botw_hash_to_string (botw_hash_name (name));
  g_autoptr (GError) error = NULL;
  g_autoptr (ItemEdit) edit = make_edit (self, name, &error);

  if (edit == NULL || !item_store_commit (store, edit, &error))
    {
      itemsmith_workspace_show_error (workspace, _ ("Could Not Add the Entry"), error);
      return;
    }

  adw_dialog_close (ADW_DIALOG (self));
  itemsmith_workspace_show_item (workspace, id, NULL);
}

static void
itemsmith_botw_add_dialog_dispose (GObject *object)
{
  ItemsmithBotwAddDialog *self = ITEMSMITH_BOTW_ADD_DIALOG (object);

  g_clear_object (&self->workspace);
  g_clear_pointer (&self->like, item_record_unref);
  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_BOTW_ADD_DIALOG);

  G_OBJECT_CLASS (itemsmith_botw_add_dialog_parent_class)->dispose (object);
}

static void
itemsmith_botw_add_dialog_class_init (ItemsmithBotwAddDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_botw_add_dialog_dispose;

  gtk_widget_class_install_action (widget_class, "dialog.add", NULL, on_add);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/botw/itemsmith-botw-add-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwAddDialog, kind);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwAddDialog, explanation);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwAddDialog, dealer);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwAddDialog, item);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwAddDialog, map_id);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwAddDialog, flag);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwAddDialog, problem);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
itemsmith_botw_add_dialog_init (ItemsmithBotwAddDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Fills in @entry from @model, which may be NULL, and offers the names that are in use. */
static void
set_up_entry (ItemsmithWorkspace *workspace,
              GtkEditable *entry,
              const char *key,
              const char *label,
              Item *model)
{
  ItemProject *project = itemsmith_workspace_get_project (workspace);
  g_autoptr (GPtrArray) choices =
    item_project_get_choices (project, item_project_lookup_field (project, key));
  GtkWidget *picker = itemsmith_picker_new (workspace, label);
  const char *text = model != NULL ? item_record_get_string (item_get_record (model), key) : NULL;

  itemsmith_picker_set_choices (ITEMSMITH_PICKER (picker), choices, ITEMSMITH_PICKER_PLAIN);
  itemsmith_picker_set_icon_name (ITEMSMITH_PICKER (picker), "pan-down-symbolic");
  gtk_widget_set_valign (picker, GTK_ALIGN_CENTER);
  adw_entry_row_add_suffix (ADW_ENTRY_ROW (entry), picker);
  g_signal_connect_object (picker, "picked", G_CALLBACK (gtk_editable_set_text), entry,
                           G_CONNECT_SWAPPED);

  if (text != NULL)
    gtk_editable_set_text (entry, text);
}

void
itemsmith_botw_add_dialog_show (ItemsmithWorkspace *workspace, Item *like)
{
  ItemsmithBotwAddDialog *self = g_object_new (ITEMSMITH_TYPE_BOTW_ADD_DIALOG, NULL);
  Item *neighbour = like != NULL ? like : itemsmith_workspace_get_item (workspace);
  GtkEditable *focus = neighbour != NULL ? self->item : self->dealer;

  set_up_entry (workspace, self->dealer, BOTW_DEALER, _ ("Choose a Dealer"), neighbour);
  set_up_entry (workspace, self->item, BOTW_ITEM, _ ("Choose an Item"), like);

  if (like != NULL)
    {
      self->like = item_record_ref (item_get_record (like));
      adw_dialog_set_title (ADW_DIALOG (self), _ ("Duplicate Entry"));
    }

  if (like != NULL &&
      !botw_project_is_menu (BOTW_PROJECT (itemsmith_workspace_get_project (workspace)),
                             botw_record_get_hash (self->like)))
    {
      adw_toggle_group_set_active_name (self->kind, "display");
      focus = self->map_id;
    }

  self->workspace = g_object_ref (workspace);
  update (self);
  adw_dialog_set_focus (ADW_DIALOG (self), GTK_WIDGET (focus));
  adw_dialog_present (ADW_DIALOG (self), GTK_WIDGET (itemsmith_workspace_get_window (workspace)));
}
