/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Usage: drag-source FILE [MIME_TYPE]
 * The other program in a test of drag and drop. Its window offers the file, or its contents. */

#include "config.h"

#include <gtk/gtk.h>

static GdkContentProvider *
offer (const char *path, const char *mime_type)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) contents =
    mime_type != NULL ? g_file_load_bytes (file, NULL, NULL, NULL) : NULL;

  return contents != NULL ? gdk_content_provider_new_for_bytes (mime_type, contents)
                          : gdk_content_provider_new_typed (G_TYPE_FILE, file);
}

static void
note_end (gboolean *ended)
{
  *ended = TRUE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GdkContentProvider) content = NULL;
  GtkDragSource *source;
  GtkWidget *window;
  gboolean ended = FALSE;

  gtk_init ();
  content = offer (argv[1], argv[2]);
  source = gtk_drag_source_new ();
  gtk_drag_source_set_content (source, content);
  g_signal_connect_swapped (source, "drag-end", G_CALLBACK (note_end), &ended);

  window = g_object_new (GTK_TYPE_WINDOW, "title", "Drag Source", "decorated", FALSE,
                         "default-width", 100, "default-height", 100, NULL);
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (source));
  gtk_window_present (GTK_WINDOW (window));

  while (!ended)
    g_main_context_iteration (NULL, TRUE);

  return EXIT_SUCCESS;
}
