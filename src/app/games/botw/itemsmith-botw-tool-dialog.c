/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-botw-tool-dialog"

#include "config.h"

#include "app/games/botw/itemsmith-botw-tool-dialog.h"

struct _ItemsmithBotwToolDialog
{
  AdwDialog parent_instance;

  AdwPreferencesPage *page;
  GtkButton *accept_button;

  /* Its ItemsmithBotwPaths, borrowed. */
  GSList *questions;
};

G_DEFINE_FINAL_TYPE (ItemsmithBotwToolDialog, itemsmith_botw_tool_dialog, ADW_TYPE_DIALOG)

static guint accepting_signal;
static guint accepted_signal;

static void
update_accept_button (ItemsmithBotwToolDialog *self)
{
  gboolean ready = TRUE;

  for (const GSList *link = self->questions; link != NULL; link = link->next)
    ready = ready && itemsmith_botw_paths_is_ready (link->data);

  gtk_widget_set_sensitive (GTK_WIDGET (self->accept_button), ready);
}

static void
on_accept (ItemsmithBotwToolDialog *self)
{
  g_autoptr (AdwDialog) dialog = ADW_DIALOG (g_object_ref (self));
  gboolean stays_open = FALSE;

  g_signal_emit (self, accepting_signal, 0, &stays_open);
  if (stays_open)
    return;

  adw_dialog_close (dialog);
  g_signal_emit (self, accepted_signal, 0);
}

static void
itemsmith_botw_tool_dialog_dispose (GObject *object)
{
  ItemsmithBotwToolDialog *self = ITEMSMITH_BOTW_TOOL_DIALOG (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_BOTW_TOOL_DIALOG);
  g_clear_pointer (&self->questions, g_slist_free);

  G_OBJECT_CLASS (itemsmith_botw_tool_dialog_parent_class)->dispose (object);
}

static void
itemsmith_botw_tool_dialog_class_init (ItemsmithBotwToolDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_botw_tool_dialog_dispose;

  accepting_signal =
    g_signal_new ("accepting", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                  g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 0);
  accepted_signal = g_signal_new ("accepted", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/botw/itemsmith-botw-tool-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwToolDialog, page);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwToolDialog, accept_button);
  gtk_widget_class_bind_template_callback (widget_class, on_accept);
  gtk_widget_class_bind_template_callback (widget_class, adw_dialog_close);
}

static void
itemsmith_botw_tool_dialog_init (ItemsmithBotwToolDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

ItemsmithBotwToolDialog *
itemsmith_botw_tool_dialog_new (const char *title, const char *description, const char *verb)
{
  ItemsmithBotwToolDialog *self =
    g_object_new (ITEMSMITH_TYPE_BOTW_TOOL_DIALOG, "title", title, NULL);

  adw_preferences_page_set_description (self->page, description);
  gtk_button_set_label (self->accept_button, verb);

  return self;
}

void
itemsmith_botw_tool_dialog_add (ItemsmithBotwToolDialog *self, AdwPreferencesGroup *group)
{
  g_return_if_fail (ITEMSMITH_IS_BOTW_TOOL_DIALOG (self));

  adw_preferences_page_add (self->page, group);
}

ItemsmithBotwPaths *
itemsmith_botw_tool_dialog_add_paths (ItemsmithBotwToolDialog *self,
                                      const ItemsmithBotwPathsKind *kind,
                                      const char *const *paths)
{
  ItemsmithBotwPaths *group;

  g_return_val_if_fail (ITEMSMITH_IS_BOTW_TOOL_DIALOG (self), NULL);

  group = itemsmith_botw_paths_new (kind, paths);
  self->questions = g_slist_prepend (self->questions, group);
  adw_preferences_page_add (self->page, ADW_PREFERENCES_GROUP (group));
  g_signal_connect_object (group, "changed", G_CALLBACK (update_accept_button), self,
                           G_CONNECT_SWAPPED);
  update_accept_button (self);

  return group;
}

void
itemsmith_botw_tool_dialog_ask (ItemsmithBotwToolDialog *self,
                                ItemsmithWorkspace *workspace,
                                const ItemsmithBotwPathsKind *kind)
{
  g_auto (GStrv) paths = NULL;

  g_return_if_fail (ITEMSMITH_IS_BOTW_TOOL_DIALOG (self));
  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  paths = itemsmith_botw_paths_recall (workspace, kind);
  itemsmith_botw_tool_dialog_add_paths (self, kind, (const char *const *) paths);
}

static void
remember_paths (ItemsmithBotwToolDialog *self, ItemsmithWorkspace *workspace)
{
  for (const GSList *link = self->questions; link != NULL; link = link->next)
    itemsmith_botw_paths_remember (workspace, itemsmith_botw_paths_get_kind (link->data),
                                   itemsmith_botw_paths_get (link->data));
}

void
itemsmith_botw_tool_dialog_present (ItemsmithBotwToolDialog *self,
                                    ItemsmithWorkspace *workspace,
                                    void (*next) (ItemsmithWorkspace *workspace))
{
  g_return_if_fail (ITEMSMITH_IS_BOTW_TOOL_DIALOG (self));

  g_signal_connect_object (self, "accepted", G_CALLBACK (remember_paths), workspace,
                           G_CONNECT_DEFAULT);
  g_signal_connect_object (self, "accepted", G_CALLBACK (next), workspace, G_CONNECT_SWAPPED);
  adw_dialog_present (ADW_DIALOG (self), GTK_WIDGET (itemsmith_workspace_get_window (workspace)));
}
