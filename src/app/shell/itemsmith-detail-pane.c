/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-detail-pane"

#include "config.h"

#include "app/shell/itemsmith-detail-pane.h"

#include <glib/gi18n.h>

#include "app/shell/itemsmith-feature.h"
#include "app/fields/itemsmith-field-row.h"
#include "app/shell/itemsmith-form.h"
#include "app/shell/itemsmith-item-head.h"
#include "app/features/problems/itemsmith-problem-row.h"

#define MAX_EXTRA_ROWS 50
#define MAX_EXTRA_LINES 4
#define MAX_EXTRA_LENGTH 2000
/* A new row is allocated after one frame, and a text view gets its height after two. */
#define FRAMES_TO_LAY_OUT 3
/* What stays in view around a row that is jumped to, such as its heading. */
#define JUMP_MARGIN 48

struct _ItemsmithDetailPane
{
  AdwBreakpointBin parent_instance;

  AdwBreakpoint *narrow;
  AdwBreakpoint *wide;
  GtkStack *stack;
  GtkScrolledWindow *scroller;
  GtkWidget *clamp;
  GtkBox *content;
  GtkBox *problems;
  GtkWidget *broken_page;
  GtkWidget *extras_group;
  GtkListBox *extras;

  ItemsmithWorkspace *workspace;
  ItemsmithItemHead *head;
  ItemsmithForm *form;
  /* The widget to bring into view once it is laid out. */
  GtkWidget *target;
  guint frames_left;
};

G_DEFINE_FINAL_TYPE (ItemsmithDetailPane, itemsmith_detail_pane, ADW_TYPE_BREAKPOINT_BIN)

static gboolean
has_row (ItemsmithDetailPane *self, const char *key)
{
  ItemProject *project = itemsmith_workspace_get_project (self->workspace);
  const ItemField *field = key != NULL ? item_project_lookup_field (project, key) : NULL;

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

  /* Set the texts after use-markup, so that they are never parsed as markup. */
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
on_record_changed (ItemsmithDetailPane *self)
{
  Item *item = itemsmith_workspace_get_item (self->workspace);

  gtk_stack_set_visible_child_name (self->stack, item != NULL ? "item" : "empty");
  if (item == NULL)
    return;

  gtk_widget_set_visible (self->broken_page, item_get_record (item)->broken);
  update_problems (self);
  update_extras (self, item_get_record (item));
}

static void
on_breakpoint_changed (ItemsmithDetailPane *self)
{
  AdwBreakpoint *current = adw_breakpoint_bin_get_current_breakpoint (ADW_BREAKPOINT_BIN (self));

  itemsmith_item_head_set_narrow (self->head, current == self->narrow);
  itemsmith_form_set_wide (self->form, current == self->wide);
}

static gboolean
scroll_to_target (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  ItemsmithDetailPane *self = ITEMSMITH_DETAIL_PANE (widget);
  graphene_rect_t bounds;

  if (self->target != NULL && gtk_widget_compute_bounds (self->target, self->clamp, &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                               bounds.origin.y - JUMP_MARGIN,
                               bounds.origin.y + bounds.size.height + JUMP_MARGIN);

  return --self->frames_left > 0 ? G_SOURCE_CONTINUE : G_SOURCE_REMOVE;
}

/* Focuses @target and brings it into view. NULL is the top of the page. */
static void
jump_to (ItemsmithDetailPane *self, GtkWidget *target)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);

  g_set_weak_pointer (&self->target, target);
  if (target == NULL)
    {
      gtk_adjustment_set_value (adjustment, 0);
      return;
    }

  if (!gtk_widget_grab_focus (target))
    gtk_widget_child_focus (target, GTK_DIR_TAB_FORWARD);

  /* GTK has begun to scroll just far enough to show the focus. Setting a value ends that animation,
   * which would otherwise override ours. */
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment));

  if (self->frames_left == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_target, NULL, NULL);
  self->frames_left = FRAMES_TO_LAY_OUT;
}

static void
on_reveal (ItemsmithDetailPane *self, const char *key)
{
  jump_to (self, key != NULL ? itemsmith_form_reveal_key (self->form, key) : NULL);
}

static void
on_link_clicked (GtkWidget *link, const ItemsmithSection *section)
{
  ItemsmithDetailPane *self =
    ITEMSMITH_DETAIL_PANE (gtk_widget_get_ancestor (link, ITEMSMITH_TYPE_DETAIL_PANE));

  jump_to (self, itemsmith_form_reveal_section (self->form, section));
}

static void
add_links (ItemsmithDetailPane *self)
{
  g_autoptr (GPtrArray) sections =
    itemsmith_features_list_sections (itemsmith_workspace_get_project (self->workspace));

  for (guint i = 0; i < sections->len; i++)
    {
      const ItemsmithSection *section = sections->pdata[i];

      if (section->link != NULL)
        g_signal_connect (itemsmith_item_head_add_link (self->head, _ (section->link)), "clicked",
                          G_CALLBACK (on_link_clicked), sections->pdata[i]);
    }
}

static void
itemsmith_detail_pane_dispose (GObject *object)
{
  ItemsmithDetailPane *self = ITEMSMITH_DETAIL_PANE (object);

  g_clear_weak_pointer (&self->target);
  g_signal_handlers_disconnect_by_func (self, on_breakpoint_changed, NULL);
  adw_breakpoint_bin_set_child (ADW_BREAKPOINT_BIN (self), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_DETAIL_PANE);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (itemsmith_detail_pane_parent_class)->dispose (object);
}

static void
itemsmith_detail_pane_class_init (ItemsmithDetailPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_detail_pane_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/shell/itemsmith-detail-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithDetailPane, narrow);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithDetailPane, wide);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithDetailPane, stack);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithDetailPane, scroller);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithDetailPane, clamp);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithDetailPane, content);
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
  ItemsmithDetailPane *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_DETAIL_PANE, NULL);
  self->workspace = g_object_ref (workspace);
  self->head = ITEMSMITH_ITEM_HEAD (itemsmith_item_head_new (workspace));
  self->form = ITEMSMITH_FORM (itemsmith_form_new (workspace));
  gtk_box_prepend (self->content, GTK_WIDGET (self->head));
  gtk_box_insert_child_after (self->content, GTK_WIDGET (self->form), self->broken_page);
  add_links (self);

  g_signal_connect (self, "notify::current-breakpoint", G_CALLBACK (on_breakpoint_changed), NULL);
  g_signal_connect_object (workspace, "record-changed", G_CALLBACK (on_record_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "reveal", G_CALLBACK (on_reveal), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (itemsmith_workspace_get_store (workspace), "diagnostics-changed",
                           G_CALLBACK (update_problems), self, G_CONNECT_SWAPPED);
  on_record_changed (self);

  return GTK_WIDGET (self);
}
