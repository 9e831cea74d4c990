/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-marts-view"

#include "config.h"

#include "app/games/platinum/itemsmith-marts-view.h"

#include <glib/gi18n.h>
#include "app/games/platinum/itemsmith-hidden-page.h"
#include "app/games/platinum/itemsmith-mart-page.h"

struct _ItemsmithMartsView
{
  AdwBreakpointBin parent_instance;

  /* A title for each shop, and then one for the hidden items. */
  GtkStringList *titles;
  GtkSingleSelection *selection;
  AdwComboRow *combo;
  AdwBanner *banner;
  GtkStack *stack;
  GtkWidget *mart_page;
  GtkWidget *hidden_page;

  ItemStore *store;
  /* NULL while the titles change, when the two choosers must not be set from each other. */
  PlatinumMarts *marts;
};

G_DEFINE_FINAL_TYPE (ItemsmithMartsView, itemsmith_marts_view, ADW_TYPE_BREAKPOINT_BIN)

static void
show_chosen (ItemsmithMartsView *self)
{
  guint chosen = gtk_single_selection_get_selected (self->selection);

  if (self->marts == NULL)
    return;

  adw_combo_row_set_selected (self->combo, chosen);
  if (chosen < self->marts->shops->len)
    itemsmith_mart_page_show (ITEMSMITH_MART_PAGE (self->mart_page), self->marts,
                              g_ptr_array_index (self->marts->shops, chosen));
  gtk_stack_set_visible_child (self->stack, chosen < self->marts->shops->len ? self->mart_page
                                                                             : self->hidden_page);
}

static void
combo_changed (ItemsmithMartsView *self)
{
  if (self->marts != NULL)
    gtk_single_selection_set_selected (self->selection, adw_combo_row_get_selected (self->combo));
}

/* Leaves the list, and so the choice, alone unless shops have come or gone. */
static void
update_titles (ItemsmithMartsView *self, const GPtrArray *shops)
{
  guint n_before = g_list_model_get_n_items (G_LIST_MODEL (self->titles));
  g_autoptr (GPtrArray) titles = g_ptr_array_new_null_terminated (shops->len + 1, NULL, TRUE);
  gboolean same = n_before == shops->len + 1;

  for (guint i = 0; i < shops->len; i++)
    {
      const PlatinumShop *shop = g_ptr_array_index (shops, i);

      g_ptr_array_add (titles, shop->title);
      same = same && g_str_equal (shop->title, gtk_string_list_get_string (self->titles, i));
    }

  g_ptr_array_add (titles, _ ("Hidden Items"));
  if (!same)
    gtk_string_list_splice (self->titles, 0, n_before, (const char *const *) titles->pdata);
}

static void
show_fault (ItemsmithMartsView *self, const GPtrArray *diagnostics)
{
  g_autofree char *fault =
    diagnostics->len > 0 ? item_diagnostic_to_string (g_ptr_array_index (diagnostics, 0)) : NULL;

  if (fault != NULL)
    adw_banner_set_title (self->banner, fault);
  adw_banner_set_revealed (self->banner, fault != NULL);
}

static void
reload (ItemsmithMartsView *self)
{
  PlatinumMarts *marts;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_clear_pointer (&self->marts, platinum_marts_free);
  marts = platinum_marts_load (item_project_get_files (item_store_get_project (self->store)));
  update_titles (self, marts->shops);
  show_fault (self, marts->diagnostics);

  self->marts = marts;
  show_chosen (self);
}

static void
itemsmith_marts_view_dispose (GObject *object)
{
  ItemsmithMartsView *self = ITEMSMITH_MARTS_VIEW (object);

  g_clear_pointer (&self->marts, platinum_marts_free);
  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_MARTS_VIEW);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (itemsmith_marts_view_parent_class)->dispose (object);
}

static void
itemsmith_marts_view_class_init (ItemsmithMartsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_marts_view_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/platinum/itemsmith-marts-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithMartsView, titles);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithMartsView, selection);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithMartsView, combo);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithMartsView, banner);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithMartsView, stack);
  gtk_widget_class_bind_template_callback (widget_class, combo_changed);
  gtk_widget_class_bind_template_callback (widget_class, reload);
  gtk_widget_class_bind_template_callback (widget_class, show_chosen);
}

static void
itemsmith_marts_view_init (ItemsmithMartsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_marts_view_new (ItemsmithWorkspace *workspace)
{
  ItemsmithMartsView *self = g_object_new (ITEMSMITH_TYPE_MARTS_VIEW, NULL);

  self->store = g_object_ref (itemsmith_workspace_get_store (workspace));
  self->mart_page = itemsmith_mart_page_new (workspace);
  self->hidden_page = itemsmith_hidden_page_new (workspace);
  gtk_stack_add_child (self->stack, self->mart_page);
  gtk_stack_add_child (self->stack, self->hidden_page);
  g_signal_connect_object (self->store, "changed", G_CALLBACK (reload), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
