/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-shops-view"

#include "config.h"

#include "app/features/shops/itemsmith-shops-view.h"

#include "app/features/shops/itemsmith-shop-page.h"
#include "app/fields/itemsmith-picker.h"

#include <glib/gi18n.h>

struct _ItemsmithShopsView
{
  AdwBreakpointBin parent_instance;

  GtkStack *stack;
  AdwStatusPage *empty;
  GtkEditable *search;
  GtkListBox *titles;
  /* Replaces the list in a narrow window. */
  ItemsmithPicker *picker;
  AdwBin *page_bin;

  ItemsmithWorkspace *workspace;
  ItemsmithShopPage *page;
  /* For each title, an array of its ItemShops. NULL until the shops have first been read. */
  GPtrArray *groups;
  ItemJob *job;
  char *chosen;
};

G_DEFINE_FINAL_TYPE (ItemsmithShopsView, itemsmith_shops_view, ADW_TYPE_BREAKPOINT_BIN)

static ItemShop *
get_first_shop (const GPtrArray *groups, guint index)
{
  return ((GPtrArray *) groups->pdata[index])->pdata[0];
}

static GPtrArray *
group_by_title (const GPtrArray *shops)
{
  GPtrArray *groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GHashTable) by_title = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; shops != NULL && i < shops->len; i++)
    {
      const char *title = item_shop_get_title (shops->pdata[i]);
      GPtrArray *group = g_hash_table_lookup (by_title, title);

      if (group == NULL)
        {
          group = g_ptr_array_new_with_free_func (g_object_unref);
          g_hash_table_insert (by_title, (char *) title, group);
          g_ptr_array_add (groups, group);
        }
      g_ptr_array_add (group, g_object_ref (shops->pdata[i]));
    }

  return groups;
}

static gboolean
have_same_titles (const GPtrArray *a, const GPtrArray *b)
{
  if (a == NULL || a->len != b->len)
    return FALSE;

  for (guint i = 0; i < a->len; i++)
    if (!g_str_equal (item_shop_get_title (get_first_shop (a, i)),
                      item_shop_get_title (get_first_shop (b, i))))
      return FALSE;

  return TRUE;
}

static void
show_chosen (ItemsmithShopsView *self)
{
  guint index = 0;

  if (self->groups == NULL || self->groups->len == 0)
    return;

  for (guint i = 0; i < self->groups->len; i++)
    if (g_strcmp0 (item_shop_get_title (get_first_shop (self->groups, i)), self->chosen) == 0)
      index = i;

  g_set_str (&self->chosen, item_shop_get_title (get_first_shop (self->groups, index)));
  gtk_list_box_select_row (self->titles, gtk_list_box_get_row_at_index (self->titles, index));
  itemsmith_picker_set_value (self->picker, self->chosen);
  itemsmith_shop_page_show (self->page, self->groups->pdata[index]);
}

static void
choose_title (ItemsmithShopsView *self, const char *title)
{
  if (g_set_str (&self->chosen, title))
    show_chosen (self);
}

static void
row_selected_cb (ItemsmithShopsView *self, GtkListBoxRow *row)
{
  if (row != NULL)
    choose_title (self, gtk_label_get_label (GTK_LABEL (gtk_list_box_row_get_child (row))));
}

/* A search finds a shop by its names, and by those of its goods. */
static gboolean
shop_matches (ItemShop *shop, ItemProject *project, const char *words)
{
  if (g_str_match_string (words, item_shop_get_title (shop), TRUE) ||
      g_str_match_string (words, shop->id, TRUE))
    return TRUE;

  for (guint i = 0; i < shop->rows->len; i++)
    if (g_str_match_string (words, item_shop_row_get_title (shop->rows->pdata[i], project), TRUE))
      return TRUE;

  return FALSE;
}

static gboolean
filter_row (GtkListBoxRow *row, gpointer user_data)
{
  ItemsmithShopsView *self = user_data;
  const GPtrArray *group = self->groups->pdata[gtk_list_box_row_get_index (row)];

  for (guint i = 0; i < group->len; i++)
    if (shop_matches (group->pdata[i], itemsmith_workspace_get_project (self->workspace),
                      gtk_editable_get_text (self->search)))
      return TRUE;

  return FALSE;
}

static void
search_changed_cb (ItemsmithShopsView *self)
{
  gtk_list_box_invalidate_filter (self->titles);
}

static void
search_activate_cb (ItemsmithShopsView *self)
{
  for (guint i = 0; i < self->groups->len; i++)
    if (filter_row (gtk_list_box_get_row_at_index (self->titles, i), self))
      {
        choose_title (self, item_shop_get_title (get_first_shop (self->groups, i)));
        break;
      }
}

static void
find_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ItemsmithShopsView *self = ITEMSMITH_SHOPS_VIEW (widget);

  if (gtk_widget_get_mapped (GTK_WIDGET (self->search)))
    gtk_widget_grab_focus (GTK_WIDGET (self->search));
  else if (gtk_widget_get_mapped (GTK_WIDGET (self->picker)))
    gtk_widget_grab_focus (GTK_WIDGET (self->picker));
}

static const char *
get_heading (ItemsmithShopsView *self, GtkListBoxRow *row)
{
  if (row == NULL)
    return NULL;

  return get_first_shop (self->groups, gtk_list_box_row_get_index (row))->heading;
}

static void
update_header (GtkListBoxRow *row, GtkListBoxRow *before, gpointer user_data)
{
  const char *heading = get_heading (user_data, row);
  GtkWidget *label = NULL;

  if (heading != NULL && g_strcmp0 (heading, get_heading (user_data, before)) != 0)
    label = g_object_new (
      GTK_TYPE_LABEL, "label", heading, "xalign", 0.f, "ellipsize", PANGO_ELLIPSIZE_END,
      "css-classes", (const char *[]){ "caption-heading", "dimmed", "shop-heading", NULL }, NULL);

  gtk_list_box_row_set_header (row, label);
}

static void
list_titles (ItemsmithShopsView *self)
{
  g_autoptr (GPtrArray) choices = item_choices_new ();

  for (guint i = 0; i < self->groups->len; i++)
    {
      const char *title = item_shop_get_title (get_first_shop (self->groups, i));

      gtk_list_box_append (self->titles,
                           g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.f, "ellipsize",
                                         PANGO_ELLIPSIZE_MIDDLE, NULL));
      item_choices_add (choices, title, NULL);
    }

  itemsmith_picker_set_choices (self->picker, choices, ITEMSMITH_PICKER_PLAIN);
}

/* @error may be NULL. */
static const char *
explain_no_shops (ItemProject *project, const GError *error)
{
  if (error != NULL)
    return error->message;
  if (ITEM_PROJECT_GET_CLASS (project)->find_bases != NULL &&
      item_files_get_bases (item_project_get_files (project))->len == 0)
    return _ ("The shops are in the game’s own files. Choose Game Folders in the main menu.");

  return _ ("Shops that a script builds are not listed here. If a shop’s file cannot be read, "
            "Problems says why.");
}

static void
show_shops (ItemsmithShopsView *self)
{
  g_autoptr (GError) error = NULL;
  const GPtrArray *shops =
    item_project_get_shops (itemsmith_workspace_get_project (self->workspace), NULL, &error);
  GPtrArray *groups = group_by_title (shops);
  gboolean same_titles = have_same_titles (self->groups, groups);
  g_autofree char *markup = g_markup_escape_text (
    explain_no_shops (itemsmith_workspace_get_project (self->workspace), error), -1);

  if (!same_titles)
    gtk_list_box_remove_all (self->titles);
  g_clear_pointer (&self->groups, g_ptr_array_unref);
  self->groups = groups;
  if (!same_titles)
    list_titles (self);

  adw_status_page_set_description (self->empty, markup);
  gtk_stack_set_visible_child_name (self->stack, groups->len > 0 ? "shops" : "empty");
  show_chosen (self);
}

static gpointer
read_in_thread (ItemJob *job, gpointer project, GError **error)
{
  if (item_project_get_shops (project, job, error) == NULL)
    return NULL;

  return project;
}

static void
read_done_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ItemsmithShopsView) self = user_data;

  /* After a failure, show_shops() meets the same error and shows it. */
  item_job_run_finish (ITEM_JOB (source), result, NULL);
  g_clear_object (&self->job);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    show_shops (self);
}

/* The first reading may open hundreds of files, so it runs in a thread. Later snapshots reuse what
 * it has parsed. */
static void
refresh (ItemsmithShopsView *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || self->job != NULL)
    return;

  if (self->groups != NULL)
    {
      show_shops (self);
      return;
    }

  self->job = item_job_new ();
  item_job_run_async (self->job, read_in_thread,
                      g_object_ref (itemsmith_workspace_get_project (self->workspace)),
                      g_object_unref, NULL, read_done_cb, g_object_ref (self));
}

static void
itemsmith_shops_view_dispose (GObject *object)
{
  ItemsmithShopsView *self = ITEMSMITH_SHOPS_VIEW (object);

  if (self->titles != NULL)
    {
      gtk_list_box_set_header_func (self->titles, NULL, NULL, NULL);
      gtk_list_box_set_filter_func (self->titles, NULL, NULL, NULL);
    }

  adw_breakpoint_bin_set_child (ADW_BREAKPOINT_BIN (self), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_SHOPS_VIEW);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->groups, g_ptr_array_unref);
  g_clear_pointer (&self->chosen, g_free);

  G_OBJECT_CLASS (itemsmith_shops_view_parent_class)->dispose (object);
}

static void
itemsmith_shops_view_class_init (ItemsmithShopsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_shops_view_dispose;

  g_type_ensure (ITEMSMITH_TYPE_PICKER);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/features/shops/itemsmith-shops-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithShopsView, stack);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithShopsView, empty);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithShopsView, search);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithShopsView, titles);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithShopsView, picker);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithShopsView, page_bin);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, choose_title);
  gtk_widget_class_bind_template_callback (widget_class, row_selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_activate_cb);

  gtk_widget_class_install_action (widget_class, "view.find", NULL, find_action);
}

static void
itemsmith_shops_view_init (ItemsmithShopsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_filter_func (self->titles, filter_row, self, NULL);
  gtk_list_box_set_header_func (self->titles, update_header, self, NULL);
}

GtkWidget *
itemsmith_shops_view_new (ItemsmithWorkspace *workspace)
{
  ItemsmithShopsView *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_SHOPS_VIEW, NULL);
  self->workspace = g_object_ref (workspace);
  self->page = ITEMSMITH_SHOP_PAGE (itemsmith_shop_page_new (workspace));
  adw_bin_set_child (self->page_bin, GTK_WIDGET (self->page));
  g_object_set (self->picker, "workspace", workspace, NULL);
  g_signal_connect_object (itemsmith_workspace_get_store (workspace), "changed",
                           G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
