/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-form"

#include "config.h"

#include "app/shell/itemsmith-form.h"

#include "app/fields/itemsmith-field-group.h"

#define SPACING 18
/* The first column is the wider one, since texts and previews come first. */
#define FIRST_SHARE 4
#define SECOND_SHARE 3
#define ALL_SHARES (FIRST_SHARE + SECOND_SHARE)
/* A guess at the height of a section, in rows. */
#define SECTION_ROWS 4

typedef enum
{
  AREA_FIRST_COLUMN,
  AREA_SECOND_COLUMN,
  AREA_BOTTOM,
  N_AREAS,
} Area;

struct _ItemsmithForm
{
  GtkGrid parent_instance;

  GtkBox *areas[N_AREAS];

  ItemsmithWorkspace *workspace;
  /* The const ItemsmithSections that apply to the project. */
  GPtrArray *sections;
  /* The key of the group that the second column starts with, or NULL. */
  gconstpointer second_column;
  /* From the key of a Part to its widget. */
  GHashTable *widgets;
  guint fill_source;
};

G_DEFINE_FINAL_TYPE (ItemsmithForm, itemsmith_form, GTK_TYPE_GRID)

/* Either a section, or the group that starts with a field. */
typedef struct
{
  /* The section, or the group's interned name. */
  gconstpointer key;
  const ItemsmithSection *section;
  const ItemField *field;
} Part;

static gconstpointer
get_group_key (const ItemField *field)
{
  return g_intern_string (field->group != NULL ? field->group : "");
}

static void
add_sections (ItemsmithForm *self, GArray *parts, ItemsmithSectionPlace place, const char *group)
{
  for (guint i = 0; i < self->sections->len; i++)
    {
      const ItemsmithSection *section = self->sections->pdata[i];
      const Part part = { section, section, NULL };

      if (section->place == place &&
          (place != ITEMSMITH_SECTION_AFTER_GROUP || g_strcmp0 (section->group, group) == 0))
        g_array_append_val (parts, part);
    }
}

/* The Parts in the order of reading. An edit can add fields, and so groups. */
static GArray *
list_parts (ItemsmithForm *self)
{
  const GPtrArray *fields =
    item_project_get_fields (itemsmith_workspace_get_project (self->workspace));
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (Part));

  add_sections (self, parts, ITEMSMITH_SECTION_TOP, NULL);
  for (guint i = 0; i < fields->len; i++)
    {
      const ItemField *field = fields->pdata[i];
      const Part part = { get_group_key (field), NULL, field };

      if (!g_hash_table_add (seen, (gpointer) part.key))
        continue;

      g_array_append_val (parts, part);
      add_sections (self, parts, ITEMSMITH_SECTION_AFTER_GROUP, field->group);
    }
  add_sections (self, parts, ITEMSMITH_SECTION_END, NULL);

  return parts;
}

static gboolean
is_at_bottom (const Part *part)
{
  return part->section != NULL && part->section->place == ITEMSMITH_SECTION_END;
}

/* How many rows high the part is for every item, its heading included. */
static int
count_rows (ItemProject *project, const Part *part)
{
  const GPtrArray *fields = item_project_get_fields (project);
  int n_rows = 0;

  if (part->section != NULL)
    return is_at_bottom (part) ? 0 : SECTION_ROWS;

  for (guint i = 0; i < fields->len; i++)
    {
      const ItemField *field = fields->pdata[i];

      if (get_group_key (field) == part->key && field->applies == NULL &&
          !(field->flags & (ITEM_FIELD_CUSTOM | ITEM_FIELD_FOLDED | ITEM_FIELD_SPARSE)) &&
          item_project_get_section (project, field) == NULL)
        n_rows += (field->flags & ITEM_FIELD_MULTILINE) ? 2 : 1;
    }

  return n_rows > 0 ? n_rows + 1 : 0;
}

/* Finds the group before which the rows divide most nearly as the columns' widths do. It goes by
 * the field table alone, so that no group changes sides from one item to the next. */
static gconstpointer
find_second_column (ItemsmithForm *self)
{
  ItemProject *project = itemsmith_workspace_get_project (self->workspace);
  g_autoptr (GArray) parts = list_parts (self);
  gconstpointer best = NULL;
  int least_error = G_MAXINT;
  int total = 0, before = 0;

  for (guint i = 0; i < parts->len; i++)
    total += count_rows (project, &g_array_index (parts, Part, i));

  for (guint i = 0; i < parts->len; i++)
    {
      const Part *part = &g_array_index (parts, Part, i);
      int error = ABS (before * ALL_SHARES - total * FIRST_SHARE);

      if (part->field != NULL && before > 0 && error < least_error)
        {
          best = part->key;
          least_error = error;
        }
      before += count_rows (project, part);
    }

  return best;
}

static GtkWidget *
create_widget (ItemsmithForm *self, const Part *part)
{
  if (part->section != NULL)
    return part->section->create (self->workspace);

  return itemsmith_field_group_new (self->workspace, part->field);
}

/* Makes the first part that has no widget yet, and returns whether there was one. */
static gboolean
add_next_part (ItemsmithForm *self)
{
  g_autoptr (GArray) parts = list_parts (self);
  GtkWidget *previous[N_AREAS] = { NULL };
  Area area = AREA_FIRST_COLUMN;

  for (guint i = 0; i < parts->len; i++)
    {
      const Part *part = &g_array_index (parts, Part, i);
      GtkWidget *widget = g_hash_table_lookup (self->widgets, part->key);

      if (is_at_bottom (part))
        area = AREA_BOTTOM;
      else if (part->key == self->second_column)
        area = AREA_SECOND_COLUMN;

      if (widget == NULL)
        {
          widget = create_widget (self, part);
          g_hash_table_insert (self->widgets, (gpointer) part->key, widget);
          gtk_box_insert_child_after (self->areas[area], widget, previous[area]);
          return TRUE;
        }

      if (gtk_widget_get_parent (widget) == GTK_WIDGET (self->areas[area]))
        previous[area] = widget;
    }

  return FALSE;
}

static void
update_sensitive (ItemsmithForm *self)
{
  for (guint i = 0; i < self->sections->len; i++)
    {
      const ItemsmithSection *section = self->sections->pdata[i];
      GtkWidget *widget = g_hash_table_lookup (self->widgets, section);

      if (widget != NULL && section->keys != NULL)
        gtk_widget_set_sensitive (widget, itemsmith_workspace_get_editable (self->workspace));
    }
}

/* Returns whether it has made a part. It makes none without a readable item, which sections
 * need. */
static gboolean
fill_step (ItemsmithForm *self)
{
  gboolean added = gtk_widget_get_visible (GTK_WIDGET (self)) && add_next_part (self);

  update_sensitive (self);

  return added;
}

static gboolean
on_idle (gpointer user_data)
{
  ItemsmithForm *self = user_data;

  if (fill_step (self))
    return G_SOURCE_CONTINUE;

  self->fill_source = 0;

  return G_SOURCE_REMOVE;
}

static void
fill_all (ItemsmithForm *self)
{
  while (fill_step (self))
    continue;
}

static void
on_record_changed (ItemsmithForm *self)
{
  Item *item = itemsmith_workspace_get_item (self->workspace);

  gtk_widget_set_visible (GTK_WIDGET (self), item != NULL && !item_get_record (item)->broken);
  if (self->fill_source == 0)
    self->fill_source = g_idle_add (on_idle, self);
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

  for (Area area = 0; area < N_AREAS; area++)
    {
      self->areas[area] = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING));
      gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (self->areas[area]), 0, (int) area, 1, 1);
    }
}

GtkWidget *
itemsmith_form_new (ItemsmithWorkspace *workspace)
{
  ItemsmithForm *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_FORM, "column-homogeneous", TRUE, "row-spacing", SPACING,
                       "column-spacing", SPACING, NULL);
  self->workspace = g_object_ref (workspace);
  self->sections = itemsmith_features_list_sections (itemsmith_workspace_get_project (workspace));
  self->second_column = find_second_column (self);

  g_signal_connect_object (workspace, "record-changed", G_CALLBACK (on_record_changed), self,
                           G_CONNECT_SWAPPED);
  on_record_changed (self);

  return GTK_WIDGET (self);
}

static void
move_area (ItemsmithForm *self, Area area, int column, int row, int span)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self));

  g_object_set (gtk_layout_manager_get_layout_child (layout, GTK_WIDGET (self->areas[area])),
                "column", column, "row", row, "column-span", span, NULL);
}

void
itemsmith_form_set_wide (ItemsmithForm *self, gboolean wide)
{
  g_return_if_fail (ITEMSMITH_IS_FORM (self));

  if (wide && self->second_column != NULL)
    {
      move_area (self, AREA_FIRST_COLUMN, 0, 0, FIRST_SHARE);
      move_area (self, AREA_SECOND_COLUMN, FIRST_SHARE, 0, SECOND_SHARE);
      move_area (self, AREA_BOTTOM, 0, 1, ALL_SHARES);
      return;
    }

  for (Area area = 0; area < N_AREAS; area++)
    move_area (self, area, 0, (int) area, 1);
}

GtkWidget *
itemsmith_form_reveal_section (ItemsmithForm *self, const ItemsmithSection *section)
{
  GtkWidget *widget;

  g_return_val_if_fail (ITEMSMITH_IS_FORM (self), NULL);

  fill_all (self);
  widget = g_hash_table_lookup (self->widgets, section);

  return widget != NULL && gtk_widget_is_visible (widget) ? widget : NULL;
}

GtkWidget *
itemsmith_form_reveal_key (ItemsmithForm *self, const char *key)
{
  const ItemField *field;
  ItemsmithFieldGroup *group;

  g_return_val_if_fail (ITEMSMITH_IS_FORM (self), NULL);
  g_return_val_if_fail (key != NULL, NULL);

  for (guint i = 0; i < self->sections->len; i++)
    {
      const ItemsmithSection *section = self->sections->pdata[i];

      if (section->keys != NULL && g_strv_contains (section->keys, key))
        return itemsmith_form_reveal_section (self, section);
    }

  field = item_project_lookup_field (itemsmith_workspace_get_project (self->workspace), key);
  if (field == NULL)
    return NULL;

  fill_all (self);
  group = g_hash_table_lookup (self->widgets, get_group_key (field));

  return group != NULL ? itemsmith_field_group_unfold (group, field) : NULL;
}
