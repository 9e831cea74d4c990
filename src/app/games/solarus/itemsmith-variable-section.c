/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-variable-section"

#include "config.h"

#include "app/games/solarus/itemsmith-variable-section.h"

#include <glib/gi18n.h>

#include "app/fields/itemsmith-field-row.h"
#include "games/solarus/common/solarus-project.h"
#include "model/core/item-value.h"

struct _ItemsmithVariableSection
{
  AdwBin parent_instance;

  GtkWidget *possession_button;
  GtkWidget *amount_button;

  ItemsmithWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (ItemsmithVariableSection, itemsmith_variable_section, ADW_TYPE_BIN)

/* The search reads every map and script, so it runs in the background. */
typedef struct
{
  SolarusProject *project;
  ItemRecord *record;
  const ItemField *field;
} Search;

static void
free_search (gpointer data)
{
  Search *search = data;

  g_object_unref (search->project);
  item_record_unref (search->record);
  g_free (search);
}

static gpointer
run_search (ItemJob *job, gpointer data, GError **error)
{
  Search *search = data;
  GVariant *value =
    solarus_project_suggest_variable (search->project, search->record, search->field->key);

  if (value == NULL)
    g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE,
                         _ ("Every savegame variable is taken"));

  return value;
}

static void
finish_search (ItemsmithWorkspace *workspace, gpointer result, const GError *error, gpointer data)
{
  Search *search = data;
  ItemStore *store = itemsmith_workspace_get_store (workspace);
  Item *item = item_store_lookup (store, search->record->id);
  g_autoptr (GVariant) value = result;
  g_autoptr (GError) failure = NULL;

  if (value == NULL)
    itemsmith_workspace_show_error (workspace, NULL, error);
  else if (item != NULL && !item_store_set (store, item, search->field, value, &failure))
    itemsmith_workspace_show_error (workspace, NULL, failure);
  else if (item == itemsmith_workspace_get_item (workspace))
    itemsmith_workspace_show_item (workspace, search->record->id, search->field->key);
}

static const ItemField *
get_field (ItemsmithVariableSection *self, const GtkWidget *button)
{
  ItemProject *project = itemsmith_workspace_get_project (self->workspace);

  return item_project_lookup_field (
    project, SOLARUS_PROJECT_GET_CLASS (project)->variable_keys[button == self->amount_button]);
}

static void
suggest (ItemsmithVariableSection *self, GtkWidget *button)
{
  Search search = {
    SOLARUS_PROJECT (g_object_ref (itemsmith_workspace_get_project (self->workspace))),
    item_record_ref (item_get_record (itemsmith_workspace_get_item (self->workspace))),
    get_field (self, button),
  };

  itemsmith_workspace_run (self->workspace, _ ("Looking for a free variable…"), run_search,
                           finish_search, g_memdup2 (&search, sizeof search), free_search,
                           (GDestroyNotify) g_variant_unref);
}

static gboolean
wants_variable (ItemsmithVariableSection *self, Item *item, const ItemField *field)
{
  const ItemRecord *record = item_get_record (item);
  const GPtrArray *problems = item_store_get_diagnostics_for (
    itemsmith_workspace_get_store (self->workspace), item_get_id (item));

  if (!itemsmith_field_row_is_needed (self->workspace, field) ||
      item_record_get_lock (record, field->key) != NULL)
    return FALSE;

  for (guint i = 0; problems != NULL && i < problems->len; i++)
    {
      if (g_strcmp0 (((ItemDiagnostic *) problems->pdata[i])->key, field->key) == 0)
        return TRUE;
    }

  return item_value_equal (item_record_get (record, field), item_field_get_fallback (field));
}

static void
update_buttons (ItemsmithVariableSection *self)
{
  Item *item = itemsmith_workspace_get_item (self->workspace);
  GtkWidget *buttons[] = { self->possession_button, self->amount_button };
  gboolean any = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      gboolean wanted = item != NULL && wants_variable (self, item, get_field (self, buttons[i]));

      gtk_widget_set_visible (buttons[i], wanted);
      any |= wanted;
    }

  gtk_widget_set_visible (GTK_WIDGET (self), any);
}

static void
itemsmith_variable_section_dispose (GObject *object)
{
  ItemsmithVariableSection *self = ITEMSMITH_VARIABLE_SECTION (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_VARIABLE_SECTION);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (itemsmith_variable_section_parent_class)->dispose (object);
}

static void
itemsmith_variable_section_class_init (ItemsmithVariableSectionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_variable_section_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/solarus/itemsmith-variable-section.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithVariableSection, possession_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithVariableSection, amount_button);
  gtk_widget_class_bind_template_callback (widget_class, suggest);
}

static void
itemsmith_variable_section_init (ItemsmithVariableSection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_variable_section_new (ItemsmithWorkspace *workspace)
{
  ItemsmithVariableSection *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_VARIABLE_SECTION, NULL);
  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "record-changed", G_CALLBACK (update_buttons), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (itemsmith_workspace_get_store (workspace), "diagnostics-changed",
                           G_CALLBACK (update_buttons), self, G_CONNECT_SWAPPED);
  update_buttons (self);

  return GTK_WIDGET (self);
}
