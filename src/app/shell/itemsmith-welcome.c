/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-welcome"

#include "config.h"

#include "app/shell/itemsmith-welcome.h"

#include <glib/gi18n.h>

#include "app/shell/itemsmith-commands.h"
#include "app/widgets/itemsmith-paths.h"
#include "app/shell/itemsmith-samples.h"
#include "app/shell/itemsmith-settings.h"

struct _ItemsmithWelcome
{
  AdwBin parent_instance;

  GtkMenuButton *menu_button;
  AdwWrapBox *buttons;
  GtkWidget *recent_group;
  GtkListBox *recent;
  GtkListBox *samples;
};

G_DEFINE_FINAL_TYPE (ItemsmithWelcome, itemsmith_welcome, ADW_TYPE_BIN)

static AdwActionRow *
append_row (
  GtkListBox *list, const char *title, const char *subtitle, const char *action, GVariant *target)
{
  AdwActionRow *row =
    g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  /* Set the texts after use-markup, so that they are never parsed as markup. */
  g_object_set (row, "title", title, "subtitle", subtitle, "action-target", target, "action-name",
                action, NULL);
  gtk_list_box_append (list, GTK_WIDGET (row));

  return row;
}

static GtkWidget *
new_decoration (const char *icon_name)
{
  return g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_name, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static void
append_recent (ItemsmithWelcome *self, const char *path, const char *game)
{
  g_autofree char *name = itemsmith_path_to_name (path);
  g_autofree char *shown = itemsmith_path_to_display (path);
  g_autofree char *subtitle = g_strdup_printf ("%s · %s", _ (game), shown);
  AdwActionRow *row =
    append_row (self->recent, name, subtitle, "win.open-path", g_variant_new_bytestring (path));
  GtkWidget *forget = g_object_new (
    GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "tooltip-text", _ ("Remove From List"),
    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, "action-target",
    g_variant_new_bytestring (path), "action-name", "welcome.forget", NULL);

  adw_action_row_set_subtitle_lines (row, 1);
  adw_action_row_add_suffix (row, forget);
  gtk_widget_set_tooltip_text (GTK_WIDGET (row), shown);
}

static void
update_recent (ItemsmithWelcome *self)
{
  g_autoptr (GVariantIter) iter = NULL;
  const char *path;
  const char *game;

  g_settings_get (itemsmith_settings_get (), "recent-projects", "a(ays)", &iter);
  gtk_widget_set_visible (self->recent_group, g_variant_iter_n_children (iter) > 0);
  gtk_list_box_remove_all (self->recent);
  while (g_variant_iter_next (iter, "(^&ay&s)", &path, &game))
    append_recent (self, path, game);
}

static void
forget_recent (GtkWidget *widget, const char *action, GVariant *path)
{
  itemsmith_settings_set_recent (g_variant_get_bytestring (path), NULL);
}

static void
add_samples (ItemsmithWelcome *self)
{
  g_autoptr (GPtrArray) samples = itemsmith_samples_list ();

  for (guint i = 0; i < samples->len; i++)
    {
      const ItemsmithSample *sample = samples->pdata[i];
      AdwActionRow *row = append_row (self->samples, _ (sample->title), _ (sample->blurb),
                                      "win.open-sample", g_variant_new_string (sample->folder));

      adw_action_row_add_prefix (row, new_decoration (sample->icon_name));
      adw_action_row_add_suffix (row, new_decoration ("go-next-symbolic"));
    }
}

static void
on_starter_clicked (GtkWidget *button, const ItemsmithStarter *starter)
{
  starter->start (GTK_WINDOW (gtk_widget_get_root (button)));
}

static void
add_starters (ItemsmithWelcome *self)
{
  g_autoptr (GPtrArray) features = itemsmith_features_list (NULL);

  for (guint i = 0; i < features->len; i++)
    {
      const ItemsmithStarter *starter = ((const ItemsmithFeature *) features->pdata[i])->starter;
      GtkWidget *button;

      if (starter == NULL)
        continue;

      button = gtk_button_new_with_mnemonic (_ (starter->label));
      gtk_widget_set_tooltip_text (button, _ (starter->tooltip));
      gtk_widget_add_css_class (button, "pill");
      g_signal_connect (button, "clicked", G_CALLBACK (on_starter_clicked), (gpointer) starter);
      adw_wrap_box_append (self->buttons, button);
    }
}

static void
itemsmith_welcome_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), ITEMSMITH_TYPE_WELCOME);

  G_OBJECT_CLASS (itemsmith_welcome_parent_class)->dispose (object);
}

static void
itemsmith_welcome_class_init (ItemsmithWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_welcome_dispose;

  gtk_widget_class_install_action (widget_class, "welcome.forget", "ay", forget_recent);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/shell/itemsmith-welcome.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithWelcome, menu_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithWelcome, buttons);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithWelcome, recent_group);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithWelcome, recent);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithWelcome, samples);
}

static void
itemsmith_welcome_init (ItemsmithWelcome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  itemsmith_commands_attach_menu (self->menu_button, itemsmith_commands_new_main_menu (NULL));
  add_starters (self);
  add_samples (self);

  g_signal_connect_object (itemsmith_settings_get (), "changed::recent-projects",
                           G_CALLBACK (update_recent), self, G_CONNECT_SWAPPED);
  update_recent (self);
}

GtkWidget *
itemsmith_welcome_new (void)
{
  return g_object_new (ITEMSMITH_TYPE_WELCOME, NULL);
}
