/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-detail-pane"

#include "config.h"

#include "app/shell/itemsmith-detail-pane.h"

#include <glib/gi18n.h>

#include "app/shell/itemsmith-commands.h"
#include "app/shell/itemsmith-feature.h"
#include "app/fields/itemsmith-field-row.h"
#include "app/shell/itemsmith-form.h"
#include "app/widgets/itemsmith-messages.h"
#include "app/features/problems/itemsmith-problem-row.h"

#define MAX_EXTRA_ROWS 50
#define MAX_EXTRA_LINES 4
#define MAX_EXTRA_LENGTH 2000
/* A new row has its place after one frame, and a text view its height after two. */
#define FRAMES_TO_LAY_OUT 3

struct _ItemsmithDetailPane
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkScrolledWindow *scroller;
  GtkBox *content;
  GtkBox *heading;
  GtkWidget *icon_frame;
  ItemsmithIcon *icon;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkLabel *place;
  GtkMenuButton *menu_button;
  GtkBox *problems;
  GtkWidget *broken_page;
  GtkWidget *extras_group;
  GtkListBox *extras;

  ItemsmithWorkspace *workspace;
  ItemsmithForm *form;
  /* A feature's widget in place of the icon, or NULL. */
  GtkWidget *custom_icon;
  /* The widget to bring into view once it is laid out. */
  GtkWidget *target;
  guint frames_left;
};

G_DEFINE_FINAL_TYPE (ItemsmithDetailPane, itemsmith_detail_pane, ADW_TYPE_BIN)

static gboolean
has_row (ItemsmithDetailPane *self, const char *key)
{
  const ItemField *field =
    key != NULL ? item_project_lookup_field (itemsmith_workspace_get_project (self->workspace), key)
                : NULL;

  return field != NULL && !(field->flags & ITEM_FIELD_CUSTOM) &&
         itemsmith_field_row_is_needed (self->workspace, field);
}

static void
update_problems (ItemsmithDetailPane *self)
{
  Item *item = itemsmith_workspace_get_item (self->workspace);
  g_autoptr (GPtrArray) rowless = g_ptr_array_new ();
  const GPtrArray *all = NULL;

  if (item != NULL)
    all = item_store_get_diagnostics_for (itemsmith_workspace_get_store (self->workspace),
                                          item_get_id (item));

  for (guint i = 0; all != NULL && i < all->len; i++)
    if (!has_row (self, ((const ItemDiagnostic *) all->pdata[i])->key))
      g_ptr_array_add (rowless, all->pdata[i]);

  itemsmith_problem_rows_fill (self->problems, self->workspace, rowless);
}

static void
add_extra (ItemsmithDetailPane *self, const char *title, const char *text)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "subtitle-selectable",
                                 TRUE, "subtitle-lines", MAX_EXTRA_LINES, NULL);
  g_autofree char *shown = g_utf8_truncate_middle (text, MAX_EXTRA_LENGTH);

  /* Set afterwards, so that they are never read as markup. */
  g_object_set (row, "title", title, "subtitle", shown, NULL);
  gtk_widget_add_css_class (row, "property");
  gtk_list_box_append (self->extras, row);
}

static void
update_extras (ItemsmithDetailPane *self, const ItemRecord *record)
{
  const GPtrArray *extras = item_record_get_extras (record);
  guint count = extras != NULL ? extras->len : 0;

  gtk_list_box_remove_all (self->extras);
  gtk_widget_set_visible (self->extras_group, count > 0);

  for (guint i = 0; i < MIN (count, MAX_EXTRA_ROWS); i++)
    {
      const ItemExtra *extra = extras->pdata[i];

      add_extra (self, extra->key, extra->text);
    }

  if (count > MAX_EXTRA_ROWS)
    {
      guint rest = count - MAX_EXTRA_ROWS;
      g_autofree char *text = g_strdup_printf (
        ngettext ("%u more is in the file", "%u more are in the file", rest), rest);

      add_extra (self, "…", text);
    }
}

static void
update (ItemsmithDetailPane *self)
{
  Item *item = itemsmith_workspace_get_item (self->workspace);
  const ItemRecord *record;
  g_autofree char *place = NULL;

  gtk_stack_set_visible_child_name (self->stack, item != NULL ? "item" : "empty");
  itemsmith_icon_set_item (self->icon, item);
  if (item == NULL)
    return;

  record = item_get_record (item);
  place = itemsmith_place_to_string (record->path, record->line > 1 ? record->line : 0);
  gtk_label_set_label (self->title, item_get_title (item));
  itemsmith_label_show (self->subtitle,
                        g_strcmp0 (item_get_title (item), item_get_subtitle (item)) != 0
                          ? item_get_subtitle (item)
                          : NULL);
  gtk_label_set_label (self->place, place);

  gtk_widget_set_visible (self->broken_page, record->broken);
  if (self->custom_icon != NULL)
    {
      gtk_widget_set_visible (self->custom_icon, !record->broken);
      gtk_widget_set_visible (self->icon_frame, record->broken);
    }

  update_problems (self);
  update_extras (self, record);
}

static gboolean
scroll_to_target (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  ItemsmithDetailPane *self = ITEMSMITH_DETAIL_PANE (widget);
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  graphene_rect_t bounds;

  if (self->target != NULL &&
      gtk_widget_compute_bounds (self->target, gtk_widget_get_parent (GTK_WIDGET (self->content)),
                                 &bounds))
    gtk_adjustment_set_value (adjustment,
                              bounds.origin.y - gtk_adjustment_get_page_size (adjustment) / 3);

  return --self->frames_left > 0 ? G_SOURCE_CONTINUE : G_SOURCE_REMOVE;
}

static void
reveal (ItemsmithDetailPane *self, const char *key)
{
  GtkWidget *target = key != NULL ? itemsmith_form_find (self->form, key) : NULL;

  g_set_weak_pointer (&self->target, target);
  if (target == NULL)
    {
      gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
      return;
    }

  if (!gtk_widget_grab_focus (target))
    gtk_widget_child_focus (target, GTK_DIR_TAB_FORWARD);

  if (self->frames_left == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_target, NULL, NULL);
  self->frames_left = FRAMES_TO_LAY_OUT;
}

static void
set_up_icon (ItemsmithDetailPane *self)
{
  g_autoptr (GPtrArray) sections =
    itemsmith_features_list_sections (itemsmith_workspace_get_project (self->workspace));

  g_object_set (self->icon, "workspace", self->workspace, NULL);
  itemsmith_features_setup_icon (self->workspace, self->icon_frame, self->icon);

  for (guint i = 0; i < sections->len && self->custom_icon == NULL; i++)
    {
      const ItemsmithSection *section = sections->pdata[i];

      if (section->place != ITEMSMITH_SECTION_ICON)
        continue;

      self->custom_icon = g_object_new (ADW_TYPE_BIN, "child", section->create (self->workspace),
                                        "valign", GTK_ALIGN_CENTER, NULL);
      gtk_box_prepend (self->heading, self->custom_icon);
    }
}

static void
itemsmith_detail_pane_dispose (GObject *object)
{
  ItemsmithDetailPane *self = ITEMSMITH_DETAIL_PANE (object);

  g_clear_weak_pointer (&self->target);
  adw_bin_set_child (ADW_BIN (self), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_DETAIL_PANE);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (itemsmith_detail_pane_parent_class)->dispose (object);
}

static void
itemsmith_detail_pane_class_init (ItemsmithDetailPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_detail_pane_dispose;

  g_type_ensure (ITEMSMITH_TYPE_ICON);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/shell/itemsmith-detail-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithDetailPane, stack);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithDetailPane, scroller);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithDetailPane, content);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithDetailPane, heading);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithDetailPane, icon_frame);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithDetailPane, icon);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithDetailPane, title);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithDetailPane, subtitle);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithDetailPane, place);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithDetailPane, menu_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithDetailPane, problems);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithDetailPane, broken_page);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithDetailPane, extras_group);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithDetailPane, extras);
}

static void
itemsmith_detail_pane_init (ItemsmithDetailPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_detail_pane_new (ItemsmithWorkspace *workspace)
{
  ItemsmithDetailPane *self = g_object_new (ITEMSMITH_TYPE_DETAIL_PANE, NULL);

  self->workspace = g_object_ref (workspace);
  self->form = ITEMSMITH_FORM (itemsmith_form_new (workspace));
  gtk_box_insert_child_after (self->content, GTK_WIDGET (self->form), self->broken_page);
  itemsmith_commands_attach_menu (self->menu_button, itemsmith_commands_new_item_menu (workspace));
  set_up_icon (self);

  g_signal_connect_object (workspace, "record-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "reveal", G_CALLBACK (reveal), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (itemsmith_workspace_get_store (workspace), "diagnostics-changed",
                           G_CALLBACK (update_problems), self, G_CONNECT_SWAPPED);
  update (self);

  return GTK_WIDGET (self);
}
