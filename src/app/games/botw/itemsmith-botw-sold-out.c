/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-botw-sold-out"

#include "config.h"

#include "app/games/botw/itemsmith-botw-sold-out.h"

#include <glib/gi18n.h>

#include "app/fields/itemsmith-picker.h"
#include "games/botw/botw-project.h"
#include "games/botw/entries/botw-choices.h"

struct _ItemsmithBotwSoldOut
{
  AdwPreferencesGroup parent_instance;

  GtkListBox *list;
  /* The listed hashes. */
  GtkStringList *flags;

  ItemsmithWorkspace *workspace;
  ItemsmithPicker *picker;
};

G_DEFINE_FINAL_TYPE (ItemsmithBotwSoldOut, itemsmith_botw_sold_out, ADW_TYPE_PREFERENCES_GROUP)

/* Sets the listed flags, without @removed and with @added. Either may be NULL. */
static void
change_flags (ItemsmithBotwSoldOut *self, const char *removed, const char *added)
{
  ItemProject *project = itemsmith_workspace_get_project (self->workspace);
  const char *id = item_get_id (itemsmith_workspace_get_item (self->workspace));
  const char *label = added != NULL ? _ ("Add Sold-Out Flag") : _ ("Remove Sold-Out Flag");
  g_autoptr (ItemEdit) edit = item_edit_new (project, label);
  g_auto (GVariantBuilder) flags = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);
  g_autoptr (GError) error = NULL;
  const char *flag;

  for (guint i = 0; (flag = gtk_string_list_get_string (self->flags, i)) != NULL; i++)
    if (g_strcmp0 (flag, removed) != 0)
      g_variant_builder_add (&flags, "s", flag);
  if (added != NULL)
    g_variant_builder_add (&flags, "s", added);

  if (!item_edit_set (edit, id, BOTW_SOLD_OUT_FLAGS, g_variant_builder_end (&flags), &error) ||
      !item_store_commit (itemsmith_workspace_get_store (self->workspace), edit, &error))
    itemsmith_workspace_show_error (self->workspace, NULL, error);
}

static void
on_picked (ItemsmithBotwSoldOut *self, const char *flag)
{
  change_flags (self, NULL, flag);
}

static void
on_remove (GtkWidget *widget, const char *action, GVariant *flag)
{
  ItemsmithBotwSoldOut *self = ITEMSMITH_BOTW_SOLD_OUT (widget);

  gtk_widget_grab_focus (GTK_WIDGET (self->picker));
  change_flags (self, g_variant_get_string (flag, NULL), NULL);
}

static GtkWidget *
create_row (gpointer object, gpointer data)
{
  ItemsmithBotwSoldOut *self = data;
  const char *id = gtk_string_object_get_string (object);
  BotwProject *project = BOTW_PROJECT (itemsmith_workspace_get_project (self->workspace));
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (
    "/io/github/itemsmith/Itemsmith/ui/games/botw/itemsmith-botw-sold-out-row.ui");
  GObject *row = gtk_builder_get_object (builder, "row");
  g_autofree char *name = NULL;
  guint32 hash;

  if (botw_hash_parse (id, &hash))
    name = botw_project_dup_flag_name (project, hash);

  g_object_set (row, "title", name != NULL ? name : _ ("Unknown Name"), "subtitle", id, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (gtk_builder_get_object (builder, "remove")),
                                    "s", id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (gtk_builder_get_object (builder, "remove")),
                                  "sold-out.remove");

  return GTK_WIDGET (g_object_ref (row));
}

static void
show_flags (ItemsmithBotwSoldOut *self)
{
  g_autoptr (GPtrArray) choices = NULL;
  g_autofree const char **flags = NULL;
  GVariant *value;
  Item *item;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  item = itemsmith_workspace_get_item (self->workspace);
  value =
    item != NULL ? item_record_get_stored (item_get_record (item), BOTW_SOLD_OUT_FLAGS) : NULL;
  flags = value != NULL ? g_variant_get_strv (value, NULL) : NULL;
  gtk_string_list_splice (self->flags, 0, g_list_model_get_n_items (G_LIST_MODEL (self->flags)),
                          flags);

  choices = botw_project_suggest_sold_out (
    BOTW_PROJECT (itemsmith_workspace_get_project (self->workspace)));
  itemsmith_picker_set_choices (self->picker, choices, ITEMSMITH_PICKER_OPEN);
}

static void
itemsmith_botw_sold_out_dispose (GObject *object)
{
  ItemsmithBotwSoldOut *self = ITEMSMITH_BOTW_SOLD_OUT (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_BOTW_SOLD_OUT);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (itemsmith_botw_sold_out_parent_class)->dispose (object);
}

static void
itemsmith_botw_sold_out_class_init (ItemsmithBotwSoldOutClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_botw_sold_out_dispose;

  gtk_widget_class_install_action (widget_class, "sold-out.remove", "s", on_remove);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/botw/itemsmith-botw-sold-out.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwSoldOut, list);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwSoldOut, flags);
  gtk_widget_class_bind_template_callback (widget_class, show_flags);
}

static void
itemsmith_botw_sold_out_init (ItemsmithBotwSoldOut *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (self->flags), create_row, self, NULL);
}

GtkWidget *
itemsmith_botw_sold_out_new (ItemsmithWorkspace *workspace)
{
  ItemsmithBotwSoldOut *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_BOTW_SOLD_OUT, NULL);
  self->workspace = g_object_ref (workspace);
  self->picker =
    ITEMSMITH_PICKER (itemsmith_picker_new (workspace, _ ("Add a Flag by Name or Hash")));
  itemsmith_picker_set_icon_name (self->picker, "list-add-symbolic");
  gtk_widget_set_valign (GTK_WIDGET (self->picker), GTK_ALIGN_CENTER);
  adw_preferences_group_set_header_suffix (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (self->picker));

  g_signal_connect_object (self->picker, "picked", G_CALLBACK (on_picked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "record-changed", G_CALLBACK (show_flags), self,
                           G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
