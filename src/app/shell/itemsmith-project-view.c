/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-project-view"

#include "config.h"

#include "app/shell/itemsmith-project-view.h"

#include <glib/gi18n.h>

#include "app/shell/itemsmith-commands.h"
#include "app/shell/itemsmith-detail-pane.h"
#include "app/shell/itemsmith-feature.h"
#include "app/widgets/itemsmith-messages.h"
#include "app/widgets/itemsmith-paths.h"
#include "app/features/problems/itemsmith-problems-view.h"
#include "app/shell/itemsmith-notes-bar.h"
#include "app/shell/itemsmith-sidebar.h"
#include "app/shell/itemsmith-workspace-private.h"

struct _ItemsmithProjectView
{
  AdwBreakpointBin parent_instance;

  AdwViewSwitcher *switcher;
  AdwWindowTitle *title;
  GtkWidget *list_button;
  GtkWidget *undo_button;
  GtkWidget *redo_button;
  GtkWidget *build_button;
  GtkWidget *save_button;
  GtkMenuButton *menu_button;
  AdwBin *banner_slot;
  AdwBin *notes_slot;
  AdwToastOverlay *toasts;
  AdwOverlaySplitView *split;
  AdwViewStack *stack;
  GtkRevealer *job_bar;
  GtkLabel *job_label;
  GtkProgressBar *job_progress;

  ItemsmithWorkspace *workspace;
  GtkWidget *sidebar;
  /* The const ItemsmithViews, each of which has an AdwBin in the stack. */
  GPtrArray *views;
  GBindingGroup *job_bindings;
  AdwToast *toast;
  guint first_view_source;
  gboolean is_lone_grant;
};

G_DEFINE_FINAL_TYPE (ItemsmithProjectView, itemsmith_project_view, ADW_TYPE_BREAKPOINT_BIN)

static const ItemsmithView items_view = {
  "items", N_ ("Items"), "view-list-bullet-symbolic", itemsmith_detail_pane_new, NULL, TRUE,
};

static const ItemsmithView problems_view = {
  "problems",
  N_ ("Problems"),
  "itemsmith-problems-symbolic",
  itemsmith_problems_view_new,
};

static const ItemsmithView *
get_view (ItemsmithProjectView *self)
{
  const char *name = adw_view_stack_get_visible_child_name (self->stack);

  for (guint i = 0; i < self->views->len; i++)
    if (g_str_equal (((const ItemsmithView *) self->views->pdata[i])->name, name))
      return self->views->pdata[i];

  g_return_val_if_reached (&items_view);
}

/* Where there is no room for both, the list covers the view until an item is chosen. */
static void
update_list (ItemsmithProjectView *self)
{
  gboolean collapsed = adw_overlay_split_view_get_collapsed (self->split);
  gboolean with_list = get_view (self)->with_list;

  adw_overlay_split_view_set_show_sidebar (self->split, with_list && !collapsed);
  adw_overlay_split_view_set_enable_show_gesture (self->split, with_list && collapsed);
  adw_overlay_split_view_set_enable_hide_gesture (self->split, collapsed);
  gtk_widget_set_visible (self->list_button, with_list && collapsed);
}

static void
on_collapsed_changed (ItemsmithProjectView *self)
{
  gboolean is_first_layout = gtk_widget_get_width (GTK_WIDGET (self->stack)) == 0;

  update_list (self);

  /* A window that opens narrow starts at the list. */
  if (is_first_layout && get_view (self)->with_list)
    adw_overlay_split_view_set_show_sidebar (self->split, TRUE);
}

/* GTK would give the focus of a view that it hides to the header bar. */
static void
move_focus_to (ItemsmithProjectView *self, GtkWidget *page)
{
  GtkRoot *root = gtk_widget_get_root (page);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus == NULL || gtk_widget_is_ancestor (focus, page) ||
      !(gtk_widget_is_ancestor (focus, GTK_WIDGET (self->stack)) ||
        (gtk_widget_is_ancestor (focus, self->sidebar) && !get_view (self)->with_list)))
    return;

  /* Focus the page itself, and make it unfocusable again so that Tab does not stop there. */
  gtk_widget_set_focusable (page, TRUE);
  gtk_widget_grab_focus (page);
  gtk_widget_set_focusable (page, FALSE);
}

/* Returns the widget of the visible view, which is made when it is first needed. */
static GtkWidget *
ensure_view (ItemsmithProjectView *self)
{
  AdwBin *bin = ADW_BIN (adw_view_stack_get_visible_child (self->stack));

  if (adw_bin_get_child (bin) == NULL)
    adw_bin_set_child (bin, get_view (self)->create (self->workspace));

  return adw_bin_get_child (bin);
}

static void
on_page_changed (ItemsmithProjectView *self)
{
  const ItemsmithView *view = get_view (self);

  ensure_view (self);
  move_focus_to (self, adw_view_stack_get_visible_child (self->stack));
  update_list (self);
  if (g_strcmp0 (view->name, itemsmith_workspace_get_view (self->workspace)) != 0)
    itemsmith_workspace_show_view (self->workspace, view->name);
}

static void
show_first_view (gpointer user_data)
{
  ItemsmithProjectView *self = user_data;

  self->first_view_source = 0;
  ensure_view (self);
}

static GtkWidget *
show_view (ItemsmithProjectView *self, const char *name)
{
  adw_view_stack_set_visible_child_name (self->stack, name);

  return ensure_view (self);
}

static void
on_chosen (ItemsmithProjectView *self, gboolean by_key)
{
  update_list (self);
  if (by_key)
    gtk_widget_child_focus (GTK_WIDGET (self->stack), GTK_DIR_TAB_FORWARD);
}

static void
find (ItemsmithProjectView *self)
{
  /* A view may have a search of its own. */
  if (gtk_widget_activate_action (
        itemsmith_workspace_show_view (self->workspace, get_view (self)->name), "view.find", NULL))
    return;

  if (!get_view (self)->with_list)
    itemsmith_workspace_show_view (self->workspace, items_view.name);

  adw_overlay_split_view_set_show_sidebar (self->split, TRUE);
  gtk_widget_grab_focus (self->sidebar);
}

static void
show_toast (ItemsmithProjectView *self, AdwToast *toast)
{
  /* Dismiss the previous toast so that the new one shows at once, unless it has no timeout and so
   * waits for an answer. */
  if (self->toast != NULL && adw_toast_get_timeout (self->toast) != 0)
    adw_toast_dismiss (self->toast);

  g_set_object (&self->toast, toast);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_overlay_add_toast (self->toasts, g_object_ref (toast));
}

static void
show_notes (ItemsmithProjectView *self, const char *title, GPtrArray *notes)
{
  if (adw_bin_get_child (self->notes_slot) == NULL)
    adw_bin_set_child (self->notes_slot, itemsmith_notes_bar_new (self->workspace));

  itemsmith_notes_bar_set_notes (ITEMSMITH_NOTES_BAR (adw_bin_get_child (self->notes_slot)), title,
                                 notes);
}

static AdwBanner *
show_banner (ItemsmithProjectView *self, const char *title)
{
  AdwBanner *banner =
    g_object_new (ADW_TYPE_BANNER, "use-markup", FALSE, "title", title, "revealed", TRUE, NULL);

  adw_bin_set_child (self->banner_slot, GTK_WIDGET (banner));

  return banner;
}

static void
show_read_only_banner (ItemsmithProjectView *self)
{
  g_autoptr (GPtrArray) features =
    itemsmith_features_list (itemsmith_workspace_get_project (self->workspace));
  AdwBanner *banner = show_banner (self, _ ("This project can be viewed, but not changed"));

  for (guint i = 0; i < features->len; i++)
    {
      const ItemsmithFeature *feature = features->pdata[i];

      if (feature->setup_read_only_banner != NULL)
        feature->setup_read_only_banner (self->workspace, banner);
    }
}

static void
update_banner (ItemsmithProjectView *self)
{
  if (!itemsmith_workspace_get_editable (self->workspace))
    show_read_only_banner (self);
  else if (!self->is_lone_grant)
    adw_bin_set_child (self->banner_slot, NULL);
  else if (adw_bin_get_child (self->banner_slot) == NULL)
    g_object_set (
      show_banner (self, _ ("Itemsmith has access to this file only, not to its folder")),
      "button-label", _ ("Choose _Folder…"), "action-name", "win.grant-folder", NULL);
}

static void
update_job (ItemsmithProjectView *self)
{
  ItemJob *job = itemsmith_workspace_get_job (self->workspace);

  g_binding_group_set_source (self->job_bindings, job);
  gtk_revealer_set_reveal_child (self->job_bar, job != NULL);
  if (job != NULL)
    gtk_label_set_label (self->job_label, itemsmith_workspace_get_job_label (self->workspace));
}

static void
cancel_job (ItemsmithProjectView *self)
{
  ItemJob *job = itemsmith_workspace_get_job (self->workspace);

  if (job != NULL)
    item_job_cancel (job);
}

static void
update_history (ItemsmithProjectView *self)
{
  const char *undo = item_store_get_undo_label (self->workspace->store);
  const char *redo = item_store_get_redo_label (self->workspace->store);
  g_autofree char *undo_tip =
    undo != NULL ? g_strdup_printf (_ ("Undo: %s"), undo) : g_strdup (_ ("Undo"));
  g_autofree char *redo_tip =
    redo != NULL ? g_strdup_printf (_ ("Redo: %s"), redo) : g_strdup (_ ("Redo"));

  gtk_widget_set_tooltip_text (self->undo_button, undo_tip);
  gtk_widget_set_tooltip_text (self->redo_button, redo_tip);
}

static void
update_title (ItemsmithProjectView *self)
{
  ItemProject *project = itemsmith_workspace_get_project (self->workspace);
  gboolean unsaved = item_store_get_unsaved (self->workspace->store);
  g_autofree char *path = item_project_dup_path (project);
  g_autofree char *shown = itemsmith_path_to_display (path);
  g_autofree char *name = itemsmith_path_to_name (path);
  g_autofree char *title = g_strconcat (unsaved ? "• " : "", name, NULL);

  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, _ (ITEM_PROJECT_GET_CLASS (project)->title));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->title), shown);
  if (self->workspace->window != NULL)
    gtk_window_set_title (self->workspace->window, title);

  if (unsaved)
    gtk_widget_add_css_class (self->save_button, "suggested-action");
  else
    gtk_widget_remove_css_class (self->save_button, "suggested-action");
}

static void
update_badge (ItemsmithProjectView *self)
{
  ItemStore *store = self->workspace->store;
  AdwViewStackPage *page = adw_view_stack_get_page (
    self->stack, adw_view_stack_get_child_by_name (self->stack, problems_view.name));

  adw_view_stack_page_set_badge_number (page, item_store_get_n_errors (store) +
                                                item_store_get_n_warnings (store));
  adw_view_stack_page_set_needs_attention (page, item_store_get_n_errors (store) > 0);
}

static void
setup_build_button (ItemsmithProjectView *self, ItemProject *project)
{
  g_autoptr (GPtrArray) actions = itemsmith_features_list_actions (project);

  for (guint i = 0; i < actions->len; i++)
    {
      const ItemsmithAction *action = actions->pdata[i];
      g_autofree char *name = NULL;

      if (action->icon_name == NULL)
        continue;

      name = g_strconcat ("win.", action->name, NULL);
      g_object_set (self->build_button, "visible", TRUE, "action-name", name, "tooltip-text",
                    _ (action->tooltip), NULL);
      g_object_set (gtk_button_get_child (GTK_BUTTON (self->build_button)), "icon-name",
                    action->icon_name, "label", _ (action->label), NULL);
    }
}

static void
add_views (ItemsmithProjectView *self)
{
  self->views = itemsmith_features_list_views (itemsmith_workspace_get_project (self->workspace));
  g_ptr_array_insert (self->views, 0, (gpointer) &items_view);
  g_ptr_array_add (self->views, (gpointer) &problems_view);

  for (guint i = 0; i < self->views->len; i++)
    {
      const ItemsmithView *view = self->views->pdata[i];

      adw_view_stack_add_titled_with_icon (self->stack, adw_bin_new (), view->name, _ (view->title),
                                           view->icon_name);
    }

  /* A switcher makes all its buttons anew for each page that its stack gains. */
  adw_view_switcher_set_stack (self->switcher, self->stack);
}

static gboolean
itemsmith_project_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (ITEMSMITH_PROJECT_VIEW (widget)->sidebar);
}

static void
itemsmith_project_view_dispose (GObject *object)
{
  ItemsmithProjectView *self = ITEMSMITH_PROJECT_VIEW (object);

  g_clear_handle_id (&self->first_view_source, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_PROJECT_VIEW);
  g_clear_object (&self->job_bindings);
  g_clear_object (&self->toast);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->views, g_ptr_array_unref);

  G_OBJECT_CLASS (itemsmith_project_view_parent_class)->dispose (object);
}

static void
itemsmith_project_view_class_init (ItemsmithProjectViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_project_view_dispose;
  widget_class->grab_focus = itemsmith_project_view_grab_focus;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/shell/itemsmith-project-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProjectView, switcher);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProjectView, title);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProjectView, list_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProjectView, undo_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProjectView, redo_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProjectView, build_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProjectView, save_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProjectView, menu_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProjectView, banner_slot);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProjectView, notes_slot);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProjectView, toasts);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProjectView, split);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProjectView, stack);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProjectView, job_bar);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProjectView, job_label);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithProjectView, job_progress);
  gtk_widget_class_bind_template_callback (widget_class, cancel_job);
}

static void
itemsmith_project_view_init (ItemsmithProjectView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->job_bindings = g_binding_group_new ();
  g_binding_group_bind (self->job_bindings, "fraction", self->job_progress, "fraction",
                        G_BINDING_SYNC_CREATE);
}

static void
connect_swapped (ItemsmithProjectView *self,
                 gpointer source,
                 const char *signal,
                 GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

GtkWidget *
itemsmith_project_view_new (ItemsmithWorkspace *workspace)
{
  ItemsmithProjectView *self;
  ItemProject *project;
  g_autofree char *path = NULL;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_PROJECT_VIEW, NULL);
  project = itemsmith_workspace_get_project (workspace);
  path = item_project_dup_path (project);
  self->workspace = g_object_ref (workspace);
  self->sidebar = itemsmith_sidebar_new (workspace);
  adw_overlay_split_view_set_sidebar (self->split, self->sidebar);
  itemsmith_commands_attach_menu (self->menu_button, itemsmith_commands_new_main_menu (workspace));
  setup_build_button (self, project);
  self->is_lone_grant = itemsmith_path_is_lone_grant (path);
  update_banner (self);
  add_views (self);

  connect_swapped (self, self->stack, "notify::visible-child", G_CALLBACK (on_page_changed));
  connect_swapped (self, self->split, "notify::collapsed", G_CALLBACK (on_collapsed_changed));
  connect_swapped (self, self->sidebar, "chosen", G_CALLBACK (on_chosen));
  connect_swapped (self, workspace, "show-view", G_CALLBACK (show_view));
  connect_swapped (self, workspace, "reveal", G_CALLBACK (update_list));
  connect_swapped (self, workspace, "find", G_CALLBACK (find));
  connect_swapped (self, workspace, "toast", G_CALLBACK (show_toast));
  connect_swapped (self, workspace, "notes", G_CALLBACK (show_notes));
  connect_swapped (self, workspace->store, "changed", G_CALLBACK (update_banner));
  connect_swapped (self, workspace, "notify::job", G_CALLBACK (update_job));
  connect_swapped (self, workspace->store, "changed", G_CALLBACK (update_history));
  connect_swapped (self, workspace->store, "notify::unsaved", G_CALLBACK (update_title));
  connect_swapped (self, workspace->store, "diagnostics-changed", G_CALLBACK (update_badge));
  update_list (self);
  update_title (self);

  /* The list appears first, and the item's page then fills in step by step. */
  self->first_view_source = g_idle_add_once (show_first_view, self);

  return GTK_WIDGET (self);
}

void
itemsmith_project_view_show_nth (ItemsmithProjectView *self, guint position)
{
  g_return_if_fail (ITEMSMITH_IS_PROJECT_VIEW (self));

  if (position < self->views->len)
    itemsmith_workspace_show_view (self->workspace,
                                   ((const ItemsmithView *) self->views->pdata[position])->name);
}
