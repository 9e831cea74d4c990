/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-variables-dialog"

#include "config.h"

#include "app/games/solarus/itemsmith-variables-dialog.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/widgets/itemsmith-scrolling.h"
#include "games/solarus/common/solarus-variables.h"

struct _ItemsmithVariablesDialog
{
  AdwDialog parent_instance;

  GtkEditable *search;
  GtkStack *stack;
  GtkListView *list;

  ItemsmithWorkspace *workspace;
  ItemJob *job;
  /* All the ItemUses, once they have been found, and those that are listed. */
  GPtrArray *uses;
  GListStore *shown;
};

G_DEFINE_FINAL_TYPE (ItemsmithVariablesDialog, itemsmith_variables_dialog, ADW_TYPE_DIALOG)

/* A variable that matches is shown with all its uses. */
static void
filter_cb (ItemsmithVariablesDialog *self)
{
  const char *words = gtk_editable_get_text (self->search);
  g_autoptr (GHashTable) matches = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();

  if (self->uses == NULL)
    return;

  for (guint i = 0; i < self->uses->len; i++)
    {
      const ItemUse *use = self->uses->pdata[i];

      if (words[0] == '\0' || strstr (use->id, words) != NULL ||
          g_str_match_string (words, use->summary, TRUE))
        g_hash_table_add (matches, use->id);
    }

  for (guint i = 0; i < self->uses->len; i++)
    {
      if (g_hash_table_contains (matches, ITEM_USE (self->uses->pdata[i])->id))
        g_ptr_array_add (shown, self->uses->pdata[i]);
    }

  g_list_store_splice (self->shown, 0, g_list_model_get_n_items (G_LIST_MODEL (self->shown)),
                       shown->pdata, shown->len);
  gtk_stack_set_visible_child_name (self->stack, shown->len > 0 ? "list" : "empty");
  if (shown->len > 0)
    itemsmith_scroll_to_row (GTK_WIDGET (self->list), 0);
}

static char *
dup_name (GObject *header, ItemUse *use)
{
  return use != NULL ? g_strdup (use->id) : NULL;
}

static char *
dup_description (GObject *cell, ItemUse *use)
{
  if (use == NULL)
    return NULL;

  /* Translators: what a variable is to something, and that thing: “Amount of an item: Bow”. */
  return g_strdup_printf (C_ ("variable", "%s: %s"), _ (use->kind->label), use->summary);
}

static char *
dup_place (GObject *cell, ItemUse *use)
{
  g_autofree char *path = use != NULL ? g_filename_display_name (use->path) : NULL;

  return use != NULL ? g_strdup_printf ("%s:%u", path, use->line) : NULL;
}

static void
activate_cb (ItemsmithVariablesDialog *self, guint position)
{
  g_autoptr (ItemUse) use = g_list_model_get_item (G_LIST_MODEL (self->shown), position);

  itemsmith_workspace_open_file (self->workspace, use->path);
}

static int
compare_names (gconstpointer a, gconstpointer b, gpointer data)
{
  return gtk_ordering_from_cmpfunc (
    strverscmp (((const ItemUse *) a)->id, ((const ItemUse *) b)->id));
}

static gpointer
list_in_thread (ItemJob *job, gpointer project, GError **error)
{
  return solarus_variables_list (project, job, error);
}

static void
listed_cb (GObject *job, GAsyncResult *result, gpointer data)
{
  g_autoptr (ItemsmithVariablesDialog) self = data;
  g_autoptr (GPtrArray) uses = item_job_run_finish (ITEM_JOB (job), result, NULL);

  if (uses == NULL || self->workspace == NULL)
    return;

  self->uses = g_steal_pointer (&uses);
  filter_cb (self);
}

static void
closed_cb (ItemsmithVariablesDialog *self)
{
  item_job_cancel (self->job);
}

static void
itemsmith_variables_dialog_dispose (GObject *object)
{
  ItemsmithVariablesDialog *self = ITEMSMITH_VARIABLES_DIALOG (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_VARIABLES_DIALOG);
  g_clear_object (&self->workspace);
  g_clear_object (&self->job);
  g_clear_object (&self->shown);
  g_clear_pointer (&self->uses, g_ptr_array_unref);

  G_OBJECT_CLASS (itemsmith_variables_dialog_parent_class)->dispose (object);
}

static void
itemsmith_variables_dialog_class_init (ItemsmithVariablesDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_variables_dialog_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/solarus/itemsmith-variables-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithVariablesDialog, search);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithVariablesDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithVariablesDialog, list);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_bind_template_callback (widget_class, adw_dialog_close);
  gtk_widget_class_bind_template_callback (widget_class, closed_cb);
  gtk_widget_class_bind_template_callback (widget_class, dup_description);
  gtk_widget_class_bind_template_callback (widget_class, dup_name);
  gtk_widget_class_bind_template_callback (widget_class, dup_place);
  gtk_widget_class_bind_template_callback (widget_class, filter_cb);
}

static void
itemsmith_variables_dialog_init (ItemsmithVariablesDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
itemsmith_variables_dialog_show (ItemsmithWorkspace *workspace)
{
  g_autoptr (GtkSorter) by_name = GTK_SORTER (gtk_custom_sorter_new (compare_names, NULL, NULL));
  g_autoptr (GtkNoSelection) selection = NULL;
  ItemsmithVariablesDialog *self;
  GtkSortListModel *sections;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  self = g_object_new (ITEMSMITH_TYPE_VARIABLES_DIALOG, NULL);
  self->workspace = g_object_ref (workspace);
  self->shown = g_list_store_new (ITEM_TYPE_USE);
  sections = gtk_sort_list_model_new (G_LIST_MODEL (g_object_ref (self->shown)), NULL);
  gtk_sort_list_model_set_section_sorter (sections, by_name);
  selection = gtk_no_selection_new (G_LIST_MODEL (sections));
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (selection));

  self->job = item_job_new ();
  item_job_run_async (self->job, list_in_thread,
                      g_object_ref (itemsmith_workspace_get_project (workspace)), g_object_unref,
                      (GDestroyNotify) g_ptr_array_unref, listed_cb, g_object_ref (self));

  adw_dialog_present (ADW_DIALOG (self), GTK_WIDGET (itemsmith_workspace_get_window (workspace)));
}
