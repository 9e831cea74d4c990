/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-hidden-page"

#include "config.h"

#include "app/games/platinum/itemsmith-hidden-page.h"

#include <glib/gi18n.h>
#include "app/features/uses/itemsmith-use-group.h"
#include "games/platinum/uses/platinum-uses.h"

#define N_FIRST_ROWS 30

struct _ItemsmithHiddenPage
{
  AdwBin parent_instance;

  GtkBox *box;
  GtkEditable *search;
  GtkLabel *status;
  ItemsmithUseGroup *group;

  ItemStore *store;
};

G_DEFINE_FINAL_TYPE (ItemsmithHiddenPage, itemsmith_hidden_page, ADW_TYPE_BIN)

static gboolean
matches (ItemsmithHiddenPage *self, const ItemUse *use)
{
  Item *item = item_store_lookup (self->store, use->id);
  g_autofree char *words =
    g_strjoin (" ", use->id, use->summary, item != NULL ? item_get_title (item) : NULL, NULL);

  return g_str_match_string (gtk_editable_get_text (self->search), words, TRUE);
}

static void
update (ItemsmithHiddenPage *self)
{
  g_autoptr (GPtrArray) shown = g_ptr_array_new_with_free_func (g_object_unref);
  const GPtrArray *uses;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  uses = item_store_get_uses (self->store, NULL);
  for (guint i = 0; uses != NULL && i < uses->len; i++)
    {
      ItemUse *use = g_ptr_array_index (uses, i);

      if (g_str_equal (use->kind->key, "hidden") && matches (self, use))
        g_ptr_array_add (shown, g_object_ref (use));
    }

  itemsmith_use_group_set_uses (self->group, shown, ITEMSMITH_USE_WITH_ITEM);
  gtk_label_set_label (self->status,
                       uses == NULL ? _ ("Searching the project…") : _ ("No hidden items found"));
  gtk_widget_set_visible (GTK_WIDGET (self->status), shown->len == 0);
}

static void
search_changed (ItemsmithHiddenPage *self)
{
  itemsmith_use_group_rewind (self->group);
  update (self);
}

static void
itemsmith_hidden_page_dispose (GObject *object)
{
  ItemsmithHiddenPage *self = ITEMSMITH_HIDDEN_PAGE (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_HIDDEN_PAGE);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (itemsmith_hidden_page_parent_class)->dispose (object);
}

static void
itemsmith_hidden_page_class_init (ItemsmithHiddenPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_hidden_page_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/platinum/itemsmith-hidden-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithHiddenPage, box);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithHiddenPage, search);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithHiddenPage, status);
  gtk_widget_class_bind_template_callback (widget_class, search_changed);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
itemsmith_hidden_page_init (ItemsmithHiddenPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_hidden_page_new (ItemsmithWorkspace *workspace)
{
  ItemsmithHiddenPage *self = g_object_new (ITEMSMITH_TYPE_HIDDEN_PAGE, NULL);

  self->store = g_object_ref (itemsmith_workspace_get_store (workspace));
  self->group =
    ITEMSMITH_USE_GROUP (itemsmith_use_group_new (workspace, _ ("Places"), N_FIRST_ROWS));
  gtk_box_append (self->box, GTK_WIDGET (self->group));
  g_signal_connect_object (self->store, "uses-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
