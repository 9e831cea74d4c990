/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Usage: first-frame [PROJECT]
 * Exits once the list of PROJECT has been drawn. Built with EMPTY_WINDOW, it has nothing of ours,
 * and exits once an empty window has been drawn. */

#include "config.h"

#include <adwaita.h>
#include <unistd.h>

#ifdef EMPTY_WINDOW

static void
activate (GtkApplication *application)
{
  GtkWidget *window = adw_application_window_new (application);

  gtk_window_set_default_size (GTK_WINDOW (window), 1280, 800);
  gtk_window_present (GTK_WINDOW (window));
}

static GApplication *
create (void)
{
  AdwApplication *application = adw_application_new (NULL, G_APPLICATION_NON_UNIQUE);

  g_signal_connect (application, "activate", G_CALLBACK (activate), NULL);

  return G_APPLICATION (application);
}

static gboolean
is_ready (GtkWidget *window)
{
  return TRUE;
}

#else

#include "app/shell/itemsmith-application.h"
#include "app/shell/itemsmith-environment.h"
#include "app/widgets/itemsmith-item-row.h"

static GApplication *
create (void)
{
  itemsmith_environment_init ();

  return itemsmith_application_new (G_APPLICATION_NON_UNIQUE);
}

static gboolean
is_ready (GtkWidget *widget)
{
  gboolean ready = ITEMSMITH_IS_ITEM_ROW (widget) && gtk_widget_get_width (widget) > 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && !ready;
       child = gtk_widget_get_next_sibling (child))
    ready = gtk_widget_get_mapped (child) && is_ready (child);

  return ready;
}

#endif

static void
on_painted (GtkWidget *window)
{
  if (is_ready (window))
    _exit (EXIT_SUCCESS);
}

static void
on_realized (GtkWidget *window)
{
  g_signal_connect_swapped (gtk_widget_get_frame_clock (window), "after-paint",
                            G_CALLBACK (on_painted), window);
}

static void
on_window_added (GtkApplication *application, GtkWindow *window)
{
  g_signal_connect (window, "realize", G_CALLBACK (on_realized), NULL);
}

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = create ();

  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
  g_application_run (application, argc, argv);

  return EXIT_FAILURE;
}
