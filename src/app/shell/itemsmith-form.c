/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-form"

#include "config.h"

#include "app/shell/itemsmith-form.h"

#include "app/shell/itemsmith-feature.h"
#include "app/fields/itemsmith-field-row.h"

#define SPACING 24
/* How much is made between two frames, in rows. */
#define ROWS_PER_STEP 5

struct _ItemsmithForm
{
  GtkBox parent_instance;

  ItemsmithWorkspace *workspace;
  /* The const ItemsmithSections that apply to the project. */
  GPtrArray *sections;
  /* From a const ItemField or ItemsmithSection, or an interned group, to its widget. */
  GHashTable *widgets;
  guint fill_source;
};

G_DEFINE_FINAL_TYPE (ItemsmithForm, itemsmith_form, GTK_TYPE_BOX)

/* One pass over the form from the top, which makes what is missing while its allowance lasts. */
typedef struct
{
  ItemsmithForm *form;
  GtkWidget *previous;
  int allowance;
} Pass;

static void
place (Pass *pass, gconstpointer key, GtkWidget *widget)
{
  g_hash_table_insert (pass->form->widgets, (gpointer) key, widget);
  gtk_box_insert_child_after (GTK_BOX (pass->form), widget, pass->previous);
}

static void
fill_sections (Pass *pass, ItemsmithSectionPlace where, const char *group)
{
  ItemsmithForm *self = pass->form;

  for (guint i = 0; i < self->sections->len; i++)
    {
      const ItemsmithSection *section = self->sections->pdata[i];

      if (section->place != where ||
          (where == ITEMSMITH_SECTION_AFTER_GROUP && g_strcmp0 (section->group, group) != 0))
        continue;

      if (!g_hash_table_contains (self->widgets, section))
        {
          if (pass->allowance <= 0)
            continue;

          place (pass, section, section->create (self->workspace));
          pass->allowance -= ROWS_PER_STEP;
        }

      pass->previous = g_hash_table_lookup (self->widgets, section);
    }
}

static const char *
intern_group (const ItemField *field)
{
  return g_intern_string (field->group != NULL ? field->group : "");
}

static GtkWidget *
ensure_group (Pass *pass, const ItemField *field)
{
  GtkWidget *group = g_hash_table_lookup (pass->form->widgets, intern_group (field));

  if (group == NULL)
    {
      g_autofree char *title =
        g_markup_escape_text (field->group != NULL ? item_field_get_group (field) : "", -1);

      group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
      place (pass, intern_group (field), group);
    }

  return group;
}

static void
add_row (Pass *pass, const ItemField *field, GtkWidget *sibling, int position)
{
  GtkWidget *row = itemsmith_field_row_new (pass->form->workspace, field);

  if (sibling != NULL)
    gtk_list_box_insert (GTK_LIST_BOX (gtk_widget_get_parent (sibling)), row, position);
  else
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (ensure_group (pass, field)), row);

  g_hash_table_insert (pass->form->widgets, (gpointer) field, row);
  pass->allowance--;
}

/* @fields are those of one group. */
static void
fill_group (Pass *pass, const GPtrArray *fields)
{
  ItemsmithForm *self = pass->form;
  const ItemField *first = fields->pdata[0];
  GtkWidget *sibling = NULL;
  GtkWidget *group;
  gboolean any_needed = FALSE;
  int position = 0;

  for (guint i = 0; i < fields->len && sibling == NULL; i++)
    sibling = g_hash_table_lookup (self->widgets, fields->pdata[i]);

  for (guint i = 0; i < fields->len; i++)
    {
      const ItemField *field = fields->pdata[i];
      gboolean needed = !(field->flags & ITEM_FIELD_CUSTOM) &&
                        itemsmith_field_row_is_needed (self->workspace, field);

      if (needed && pass->allowance > 0 && !g_hash_table_contains (self->widgets, field))
        add_row (pass, field, sibling, position);

      if (g_hash_table_contains (self->widgets, field))
        {
          sibling = g_hash_table_lookup (self->widgets, field);
          position = gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (sibling)) + 1;
          any_needed |= needed;
        }
    }

  group = g_hash_table_lookup (self->widgets, intern_group (first));
  if (group != NULL)
    {
      gtk_widget_set_visible (group, any_needed);
      pass->previous = group;
    }

  fill_sections (pass, ITEMSMITH_SECTION_AFTER_GROUP, first->group);
}

/* An array of fields for each group, in the order of the table. */
static GPtrArray *
group_fields (ItemProject *project)
{
  const GPtrArray *fields = item_project_get_fields (project);
  g_autoptr (GHashTable) by_name = g_hash_table_new (NULL, NULL);
  GPtrArray *groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < fields->len; i++)
    {
      const char *name = intern_group (fields->pdata[i]);
      GPtrArray *group = g_hash_table_lookup (by_name, name);

      if (group == NULL)
        {
          group = g_ptr_array_new ();
          g_ptr_array_add (groups, group);
          g_hash_table_insert (by_name, (gpointer) name, group);
        }

      g_ptr_array_add (group, fields->pdata[i]);
    }

  return groups;
}

/* Returns whether the allowance ran out. */
static gboolean
fill (ItemsmithForm *self, int allowance)
{
  g_autoptr (GPtrArray) groups = group_fields (itemsmith_workspace_get_project (self->workspace));
  Item *item = itemsmith_workspace_get_item (self->workspace);
  Pass pass = { .form = self, .allowance = allowance };

  gtk_widget_set_visible (GTK_WIDGET (self), item != NULL && !item_get_record (item)->broken);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return FALSE;

  fill_sections (&pass, ITEMSMITH_SECTION_TOP, NULL);
  for (guint i = 0; i < groups->len; i++)
    fill_group (&pass, groups->pdata[i]);
  fill_sections (&pass, ITEMSMITH_SECTION_END, NULL);

  return pass.allowance <= 0;
}

static gboolean
fill_more (gpointer user_data)
{
  ItemsmithForm *self = user_data;

  if (fill (self, ROWS_PER_STEP))
    return G_SOURCE_CONTINUE;

  self->fill_source = 0;

  return G_SOURCE_REMOVE;
}

static void
update (ItemsmithForm *self)
{
  if (fill (self, ROWS_PER_STEP) && self->fill_source == 0)
    self->fill_source = g_idle_add (fill_more, self);
}

static void
itemsmith_form_dispose (GObject *object)
{
  ItemsmithForm *self = ITEMSMITH_FORM (object);

  g_clear_handle_id (&self->fill_source, g_source_remove);
  g_clear_pointer (&self->sections, g_ptr_array_unref);
  g_clear_pointer (&self->widgets, g_hash_table_unref);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (itemsmith_form_parent_class)->dispose (object);
}

static void
itemsmith_form_class_init (ItemsmithFormClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = itemsmith_form_dispose;
}

static void
itemsmith_form_init (ItemsmithForm *self)
{
  self->widgets = g_hash_table_new (NULL, NULL);
}

GtkWidget *
itemsmith_form_new (ItemsmithWorkspace *workspace)
{
  ItemsmithForm *self = g_object_new (ITEMSMITH_TYPE_FORM, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "spacing", SPACING, NULL);

  self->workspace = g_object_ref (workspace);
  self->sections = itemsmith_features_list_sections (itemsmith_workspace_get_project (workspace));

  g_signal_connect_object (workspace, "record-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (itemsmith_workspace_get_store (workspace), "diagnostics-changed",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);

  /* The list is shown first. */
  self->fill_source = g_idle_add (fill_more, self);

  return GTK_WIDGET (self);
}

GtkWidget *
itemsmith_form_find (ItemsmithForm *self, const char *key)
{
  const ItemField *field =
    item_project_lookup_field (itemsmith_workspace_get_project (self->workspace), key);
  GtkWidget *widget;

  fill (self, G_MAXINT);
  widget = g_hash_table_lookup (self->widgets, field);

  for (guint i = 0; widget == NULL && i < self->sections->len; i++)
    {
      const ItemsmithSection *section = self->sections->pdata[i];

      if (section->keys != NULL && g_strv_contains (section->keys, key))
        widget = g_hash_table_lookup (self->widgets, section);
    }

  return widget != NULL && gtk_widget_get_visible (widget) ? widget : NULL;
}
