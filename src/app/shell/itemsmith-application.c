/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-application"

#include "config.h"

#include "app/shell/itemsmith-application.h"

#include <glib/gi18n.h>

#include "app/shell/itemsmith-settings.h"
#include "app/shell/itemsmith-window.h"

struct _ItemsmithApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (ItemsmithApplication, itemsmith_application, ADW_TYPE_APPLICATION)

/* Each window asks about its own unsaved edits. */
static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  for (const GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

static void
load_style (void)
{
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (style, "/io/github/itemsmith/Itemsmith/style.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
itemsmith_application_startup (GApplication *application)
{
  static const GActionEntry entries[] = { { "quit", quit } };
  g_autoptr (GAction) show_help = g_settings_create_action (itemsmith_settings_get (), "show-help");

  /* GTK reads the icon theme in a thread. It would wait for that thread if it had to look for the
   * window's icon, and read the theme again if it had a resource path to add. */
  gtk_window_set_default_icon_name (APP_ID);
  g_application_set_resource_base_path (application, NULL);

  G_APPLICATION_CLASS (itemsmith_application_parent_class)->startup (application);

  load_style ();
  g_action_map_add_action_entries (G_ACTION_MAP (application), entries, G_N_ELEMENTS (entries),
                                   application);
  g_action_map_add_action (G_ACTION_MAP (application), show_help);
}

static void
itemsmith_application_activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (itemsmith_window_new (GTK_APPLICATION (application))));
}

static void
itemsmith_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  GtkWindow *active = gtk_application_get_active_window (GTK_APPLICATION (application));
  ItemsmithWindow *window = ITEMSMITH_IS_WINDOW (active)
                              ? ITEMSMITH_WINDOW (active)
                              : itemsmith_window_new (GTK_APPLICATION (application));

  for (int i = 0; i < n_files; i++)
    itemsmith_window_open (window, files[i]);
}

static int
itemsmith_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return G_APPLICATION_CLASS (itemsmith_application_parent_class)
      ->handle_local_options (application, options);

  g_print ("itemsmith %s\n", PACKAGE_VERSION);

  return EXIT_SUCCESS;
}

static void
itemsmith_application_class_init (ItemsmithApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = itemsmith_application_startup;
  application_class->activate = itemsmith_application_activate;
  application_class->open = itemsmith_application_open;
  application_class->handle_local_options = itemsmith_application_handle_local_options;
}

static void
itemsmith_application_init (ItemsmithApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_application_add_main_option (application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Print the version"), NULL);
  g_application_set_option_context_parameter_string (application, _ ("[PROJECT…]"));
  g_application_set_option_context_summary (application, _ ("Edit the items and shops of games"));
}

GApplication *
itemsmith_application_new (GApplicationFlags flags)
{
  return g_object_new (ITEMSMITH_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       flags | G_APPLICATION_HANDLES_OPEN, NULL);
}
