/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-field-group"

#include "config.h"

#include "app/fields/itemsmith-field-group.h"

#include <glib/gi18n.h>

#include "app/fields/itemsmith-field-row.h"
#include "app/fields/itemsmith-picker.h"

struct _ItemsmithFieldGroup
{
  AdwPreferencesGroup parent_instance;

  ItemsmithWorkspace *workspace;
  /* Untranslated, and NULL for the fields that have no group. */
  const char *name;
  /* From a const ItemField to its row. Rows are made when first needed. */
  GHashTable *rows;
  /* The const ItemFields that have had a row since the current item was chosen. */
  GHashTable *unfolded;
  /* Both are NULL until they are needed. */
  GtkListBox *list;
  ItemsmithPicker *add_button;
};

G_DEFINE_FINAL_TYPE (ItemsmithFieldGroup, itemsmith_field_group, ADW_TYPE_PREFERENCES_GROUP)

static gboolean
contains (ItemsmithFieldGroup *self, const ItemField *field)
{
  return field != NULL && g_strcmp0 (field->group, self->name) == 0;
}

static gboolean
applies (ItemsmithFieldGroup *self, const ItemField *field)
{
  return !(field->flags & ITEM_FIELD_CUSTOM) &&
         itemsmith_field_row_is_needed (self->workspace, field);
}

static GtkWidget *
insert_row (ItemsmithFieldGroup *self, const ItemField *field, int position)
{
  GtkWidget *row = itemsmith_field_row_new (self->workspace, field);

  /* An AdwPreferencesGroup can only append, so later rows go straight into its list. */
  if (self->list != NULL)
    gtk_list_box_insert (self->list, row, position);
  else
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), row);

  self->list = GTK_LIST_BOX (gtk_widget_get_parent (row));
  g_hash_table_insert (self->rows, (gpointer) field, row);

  return row;
}

/* Returns whether any row is shown. */
static gboolean
update_rows (ItemsmithFieldGroup *self)
{
  const GPtrArray *fields =
    item_project_get_fields (itemsmith_workspace_get_project (self->workspace));
  gboolean any_shown = FALSE;
  int position = 0;

  for (guint i = 0; i < fields->len; i++)
    {
      const ItemField *field = fields->pdata[i];
      GtkWidget *row = g_hash_table_lookup (self->rows, field);
      gboolean shown;

      if (!contains (self, field))
        continue;

      shown = applies (self, field) && (g_hash_table_contains (self->unfolded, field) ||
                                        !itemsmith_field_row_can_fold (self->workspace, field));
      if (shown)
        g_hash_table_add (self->unfolded, (gpointer) field);
      if (shown && row == NULL)
        row = insert_row (self, field, position);
      if (row == NULL)
        continue;

      itemsmith_field_row_set_folded (ITEMSMITH_FIELD_ROW (row), !shown);
      position = gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)) + 1;
      any_shown |= shown;
    }

  if (self->list != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->list), any_shown);

  return any_shown;
}

/* A field of another group names that group, unless its label does: "Cures sleep". */
static char *
dup_choice_label (ItemsmithFieldGroup *self, const ItemField *field)
{
  const char *label = item_field_get_label (field);

  if (contains (self, field) || field->group == NULL ||
      strstr (label, item_field_get_group (field)) != NULL)
    return g_strdup (label);

  /* Translators: a field and its group, as in “Attack EVs (Effort Values)”. */
  return g_strdup_printf (_ ("%s (%s)"), label, item_field_get_group (field));
}

/* An ItemChoice for each field that the Add button offers. */
static GPtrArray *
list_folded (ItemsmithFieldGroup *self)
{
  ItemProject *project = itemsmith_workspace_get_project (self->workspace);
  const GPtrArray *fields = item_project_get_fields (project);
  GPtrArray *choices = item_choices_new ();

  for (guint i = 0; i < fields->len; i++)
    {
      const ItemField *field = fields->pdata[i];
      const ItemField *section;
      g_autofree char *label = NULL;

      if (!(field->flags & ITEM_FIELD_FOLDED) || g_hash_table_contains (self->unfolded, field))
        continue;

      section = item_project_get_section (project, field);
      if (!contains (self, section != NULL ? section : field) || !applies (self, field) ||
          !itemsmith_field_row_can_fold (self->workspace, field))
        continue;

      label = dup_choice_label (self, field);
      item_choices_add (choices, field->key, label);
    }

  return choices;
}

static void
on_field_picked (ItemsmithFieldGroup *self, const char *key)
{
  g_autoptr (ItemsmithWorkspace) workspace = g_object_ref (self->workspace);
  const ItemField *field =
    item_project_lookup_field (itemsmith_workspace_get_project (workspace), key);
  Item *item = itemsmith_workspace_get_item (workspace);
  g_autoptr (GError) error = NULL;

  if (item == NULL || field == NULL)
    return;

  /* Adding a boolean field toggles it, since its present value is the default. */
  if (field->type == ITEM_FIELD_BOOLEAN)
    {
      GVariant *value = item_record_get (item_get_record (item), field);
      gboolean was_on = value != NULL && g_variant_get_boolean (value);

      if (!item_store_set (itemsmith_workspace_get_store (workspace), item, field,
                           g_variant_new_boolean (!was_on), &error))
        itemsmith_workspace_show_error (workspace, NULL, error);
    }

  itemsmith_workspace_show_item (workspace, item_get_id (item), key);
}

static void
create_add_button (ItemsmithFieldGroup *self)
{
  const char *name = self->name != NULL ? _ (self->name) : _ ("Other");
  g_autofree char *tooltip = g_strdup_printf (_ ("Add to “%s”"), name);
  GtkWidget *button = itemsmith_picker_new (self->workspace, tooltip);

  self->add_button = ITEMSMITH_PICKER (button);
  itemsmith_picker_set_content (self->add_button, "list-add-symbolic", _ ("Add"));
  g_signal_connect_object (button, "picked", G_CALLBACK (on_field_picked), self, G_CONNECT_SWAPPED);
  adw_preferences_group_set_header_suffix (ADW_PREFERENCES_GROUP (self), button);
}

/* Returns whether the button is shown. */
static gboolean
update_add_button (ItemsmithFieldGroup *self)
{
  g_autoptr (GPtrArray) choices = list_folded (self);
  gboolean shown = choices->len > 0 && itemsmith_workspace_get_editable (self->workspace);

  if (shown && self->add_button == NULL)
    create_add_button (self);

  if (self->add_button != NULL)
    {
      itemsmith_picker_set_choices (self->add_button, choices, ITEMSMITH_PICKER_PLAIN);
      gtk_widget_set_visible (GTK_WIDGET (self->add_button), shown);
    }

  return shown;
}

static void
update_group (ItemsmithFieldGroup *self)
{
  gboolean has_rows = update_rows (self);
  gboolean has_button = update_add_button (self);

  gtk_widget_set_visible (GTK_WIDGET (self), has_rows || has_button);
}

static void
on_item_changed (ItemsmithFieldGroup *self)
{
  g_hash_table_remove_all (self->unfolded);
}

static void
itemsmith_field_group_finalize (GObject *object)
{
  ItemsmithFieldGroup *self = ITEMSMITH_FIELD_GROUP (object);

  g_hash_table_unref (self->rows);
  g_hash_table_unref (self->unfolded);
  g_object_unref (self->workspace);

  G_OBJECT_CLASS (itemsmith_field_group_parent_class)->finalize (object);
}

static void
itemsmith_field_group_class_init (ItemsmithFieldGroupClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = itemsmith_field_group_finalize;
}

static void
itemsmith_field_group_init (ItemsmithFieldGroup *self)
{
  self->rows = g_hash_table_new (NULL, NULL);
  self->unfolded = g_hash_table_new (NULL, NULL);
}

GtkWidget *
itemsmith_field_group_new (ItemsmithWorkspace *workspace, const ItemField *field)
{
  ItemsmithFieldGroup *self;
  g_autofree char *title = NULL;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);
  g_return_val_if_fail (field != NULL, NULL);

  title = g_markup_escape_text (field->group != NULL ? item_field_get_group (field) : "", -1);
  self = g_object_new (ITEMSMITH_TYPE_FIELD_GROUP, "title", title, NULL);
  self->workspace = g_object_ref (workspace);
  self->name = field->group;

  g_signal_connect_object (workspace, "notify::item", G_CALLBACK (on_item_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "record-changed", G_CALLBACK (update_group), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (itemsmith_workspace_get_store (workspace), "diagnostics-changed",
                           G_CALLBACK (update_group), self, G_CONNECT_SWAPPED);
  update_group (self);

  return GTK_WIDGET (self);
}

GtkWidget *
itemsmith_field_group_unfold (ItemsmithFieldGroup *self, const ItemField *field)
{
  g_return_val_if_fail (ITEMSMITH_IS_FIELD_GROUP (self), NULL);

  if (!applies (self, field))
    return NULL;

  g_hash_table_add (self->unfolded, (gpointer) field);
  update_group (self);

  return g_hash_table_lookup (self->rows, field);
}
