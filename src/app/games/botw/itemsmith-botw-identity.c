/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-botw-identity"

#include "config.h"

#include "app/games/botw/itemsmith-botw-identity.h"

#include <glib/gi18n.h>

#include "games/botw/botw-project.h"

struct _ItemsmithBotwIdentity
{
  AdwPreferencesGroup parent_instance;

  AdwActionRow *row;
  GtkLabel *hash;
};

G_DEFINE_FINAL_TYPE (ItemsmithBotwIdentity, itemsmith_botw_identity, ADW_TYPE_PREFERENCES_GROUP)

static void
show_hash (ItemsmithBotwIdentity *self, ItemsmithWorkspace *workspace)
{
  BotwProject *project = BOTW_PROJECT (itemsmith_workspace_get_project (workspace));
  Item *item = itemsmith_workspace_get_item (workspace);
  const char *subtitle;

  if (item == NULL)
    return;

  if (botw_project_is_menu (project, botw_record_get_hash (item_get_record (item))))
    subtitle = _ ("Sold from a menu. The hash changes with the dealer and the item.");
  else
    subtitle = _ ("On display in the world. The map decides what the item is, and the hash "
                  "identifies that map object.");

  gtk_label_set_text (self->hash, item_get_id (item));
  adw_action_row_set_subtitle (self->row, subtitle);
}

static void
itemsmith_botw_identity_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), ITEMSMITH_TYPE_BOTW_IDENTITY);

  G_OBJECT_CLASS (itemsmith_botw_identity_parent_class)->dispose (object);
}

static void
itemsmith_botw_identity_class_init (ItemsmithBotwIdentityClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_botw_identity_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/botw/itemsmith-botw-identity.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwIdentity, row);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwIdentity, hash);
}

static void
itemsmith_botw_identity_init (ItemsmithBotwIdentity *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_botw_identity_new (ItemsmithWorkspace *workspace)
{
  ItemsmithBotwIdentity *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_BOTW_IDENTITY, NULL);

  g_signal_connect_object (workspace, "record-changed", G_CALLBACK (show_hash), self,
                           G_CONNECT_SWAPPED);
  show_hash (self, workspace);

  return GTK_WIDGET (self);
}
