/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "window-test"

#include "config.h"

#include "app/window-test.h"

#include <signal.h>
#include <sys/prctl.h>

#include "app/shell/itemsmith-application.h"
#include "app/shell/itemsmith-environment.h"
#include "app/shell/itemsmith-settings.h"
#include "app/shell/itemsmith-window.h"

#define PATIENCE (30 * G_TIME_SPAN_SECOND)
#define PAUSE (2 * G_TIME_SPAN_MILLISECOND)

static GApplication *application;
static GSubprocess *server;

static void
end_with_parent (gpointer user_data)
{
  prctl (PR_SET_PDEATHSIG, SIGTERM);
}

void
window_test_skip_without (const char *program)
{
  g_autofree char *path = g_find_program_in_path (program);

  if (path == NULL)
    {
      g_print ("1..0 # SKIP %s is not installed\n", program);
      exit (EXIT_SUCCESS);
    }
}

static void
start_x_server (void)
{
  g_autoptr (GSubprocessLauncher) launcher =
    g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GDataInputStream) output = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *number = NULL;
  g_autofree char *display = NULL;

  window_test_skip_without ("Xvfb");
  window_test_skip_without ("xdotool");

  g_subprocess_launcher_set_child_setup (launcher, end_with_parent, NULL, NULL);
  server = g_subprocess_launcher_spawn (launcher, &error, "Xvfb", "-displayfd", "1", "-screen", "0",
                                        "1600x1100x24", "-nolisten", "tcp", "-noreset", NULL);
  g_assert_no_error (error);

  output = g_data_input_stream_new (g_subprocess_get_stdout_pipe (server));
  number = g_data_input_stream_read_line (output, NULL, NULL, &error);
  g_assert_no_error (error);
  g_assert_nonnull (number);

  display = g_strconcat (":", number, NULL);
  g_setenv ("DISPLAY", display, TRUE);
}

/* Nothing may reach the user's own session or settings. */
static void
isolate (void)
{
  static const char *const variables[][2] = {
    { "GDK_BACKEND", "x11" },
    { "GDK_DEBUG", "no-portals" },
    { "GDK_DISABLE", "gl,vulkan" },
    { "GSK_RENDERER", "cairo" },
    { "GTK_A11Y", "test" },
    { "GTK_IM_MODULE", "simple" },
    { "ADW_DISABLE_PORTAL", "1" },
    { "GSETTINGS_BACKEND", "memory" },
    { "GIO_USE_VFS", "local" },
    { "GIO_USE_VOLUME_MONITOR", "unix" },
    { "DBUS_SESSION_BUS_ADDRESS", "disabled:" },
    { "LC_ALL", "C.UTF-8" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (variables); i++)
    g_setenv (variables[i][0], variables[i][1], TRUE);
}

void
window_test_init (int *argc, char ***argv)
{
  window_test_init_with_server (argc, argv, start_x_server);
}

void
window_test_init_with_server (int *argc, char ***argv, void (*start_server) (void))
{
  g_autoptr (GError) error = NULL;

  isolate ();
  itemsmith_environment_init ();
  start_server ();

  /* Before GTest hides the system's folders, where schemas and icons are. */
  application = itemsmith_application_new (G_APPLICATION_NON_UNIQUE);
  g_application_register (application, NULL, &error);
  g_assert_no_error (error);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                FALSE, "gtk-font-name", "Cantarell 11", "gtk-decoration-layout", ":close", NULL);

  test_init (argc, argv);
}

int
window_test_run (void)
{
  int status = g_test_run ();

  g_clear_object (&application);

  return status;
}

void
window_test_iterate (gint64 since, const char *what)
{
  if (g_get_monotonic_time () - since > PATIENCE)
    {
      GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

      if (window != NULL)
        window_test_screenshot (window, strrchr (g_test_get_path (), '/') + 1);
      g_error ("Waited in vain at %s", what);
    }

  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (PAUSE);
}

static void
note_paint (gboolean *painted)
{
  *painted = TRUE;
}

static void
wait_for_frame (GtkWidget *window)
{
  g_autoptr (GdkFrameClock) clock = NULL;
  gboolean painted = FALSE;

  if (!gtk_widget_get_mapped (window))
    return;

  clock = g_object_ref (gtk_widget_get_frame_clock (window));
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (note_paint), &painted);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  window_test_wait (painted || !gtk_widget_get_mapped (window));
  /* Not by id: closing the window disposes of its clock, which drops the handler. */
  g_signal_handlers_disconnect_by_data (clock, &painted);
}

static void
note_idle (gpointer idle)
{
  *(gboolean *) idle = TRUE;
}

void
window_test_settle (void)
{
  /* Input leads to a layout, which may lead to scrolling and so to another. */
  const int rounds = 3;

  for (int i = 0; i < rounds; i++)
    {
      g_autolist (GtkWidget) windows = NULL;
      gboolean idle = FALSE;

      gdk_display_sync (gdk_display_get_default ());
      g_source_set_priority (
        g_main_context_find_source_by_id (NULL, g_idle_add_once (note_idle, &idle)),
        G_PRIORITY_LOW);
      window_test_wait (idle);

      windows = gtk_window_list_toplevels ();
      for (const GList *link = windows; link != NULL; link = link->next)
        g_object_ref (link->data);
      for (const GList *link = windows; link != NULL; link = link->next)
        wait_for_frame (link->data);
    }
}

void
window_test_activate (GtkWindow *window)
{
  window_test_wait (gtk_widget_get_mapped (GTK_WIDGET (window)));
  window_test_settle ();
  gtk_window_present (window);
  window_test_settle ();

  /* The X server ignores GTK's own request if the focus has moved since the last key or click. */
  for (gint64 since = g_get_monotonic_time (); !gtk_window_is_active (window);)
    {
      window_test_iterate (since, "the focus");
      window_test_xdotool ("search --onlyvisible --name . windowfocus %%@");
    }
  window_test_settle ();
}

GtkWindow *
window_test_new (void)
{
  GtkWindow *window = GTK_WINDOW (itemsmith_window_new (GTK_APPLICATION (application)));

  gtk_window_present (window);
  window_test_activate (window);

  return window;
}

ItemsmithWorkspace *
window_test_open (const char *path)
{
  ItemsmithWindow *window = itemsmith_window_new (GTK_APPLICATION (application));
  g_autoptr (GFile) file = g_file_new_for_path (path);

  itemsmith_window_open (window, file);

  return window_test_wait_open (GTK_WINDOW (window));
}

ItemsmithWorkspace *
window_test_wait_open (GtkWindow *window)
{
  ItemsmithWorkspace *workspace = NULL;
  AdwDialog *alert = NULL;

  window_test_wait (
    (workspace = itemsmith_window_get_workspace (ITEMSMITH_WINDOW (window))) != NULL ||
    (alert = window_test_lookup (window, ADW_TYPE_ALERT_DIALOG, "Could Not Open")) != NULL);
  if (alert != NULL)
    g_error ("Could not open: %s", adw_alert_dialog_get_body (ADW_ALERT_DIALOG (alert)));

  window_test_wait (!item_store_get_checking (itemsmith_workspace_get_store (workspace)));
  window_test_activate (window);

  return workspace;
}

void
window_test_close (void)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;
  const GList *windows;

  while ((windows = gtk_application_get_windows (GTK_APPLICATION (application))) != NULL)
    gtk_window_destroy (windows->data);
  window_test_settle ();

  g_object_get (itemsmith_settings_get (), "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (guint i = 0; keys[i] != NULL; i++)
    g_settings_reset (itemsmith_settings_get (), keys[i]);
}

void
window_test_resize (GtkWindow *window, int width, int height)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  /* Without a compositor, the window has a border around it. */
  int border_x = gdk_surface_get_width (surface) - gtk_widget_get_width (GTK_WIDGET (window));
  int border_y = gdk_surface_get_height (surface) - gtk_widget_get_height (GTK_WIDGET (window));

  gtk_window_set_default_size (window, width + border_x, height + border_y);
  window_test_wait (gtk_widget_get_width (GTK_WIDGET (window)) == width);
  window_test_settle ();
}

static void
capture (GtkWindow *window, const char *folder, const char *name, AdwColorScheme scheme)
{
  graphene_point_t origin = window_test_locate (window, 0, 0);
  g_autofree char *path = g_strdup_printf ("%s/%s%s.png", folder, name,
                                           scheme == ADW_COLOR_SCHEME_FORCE_DARK ? "-dark" : "");
  g_autofree char *area =
    g_strdup_printf ("%dx%d+%d+%d", gtk_widget_get_width (GTK_WIDGET (window)),
                     gtk_widget_get_height (GTK_WIDGET (window)), (int) origin.x, (int) origin.y);

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), scheme);
  window_test_settle ();
  window_test_spawn ((const char *const[]){ "import", "-silent", "-window", "root", "-crop", area,
                                            "+repage", path, NULL });
}

void
window_test_screenshot (GtkWindow *window, const char *name)
{
  const char *folder = g_getenv ("ITEMSMITH_SCREENSHOTS");

  if (folder == NULL)
    return;

  g_assert_no_errno (g_mkdir_with_parents (folder, 0755));
  capture (window, folder, name, ADW_COLOR_SCHEME_FORCE_DARK);
  capture (window, folder, name, ADW_COLOR_SCHEME_DEFAULT);
}

void
window_test_answer (ItemsmithWorkspace *workspace, const char *label)
{
  GtkWindow *window = itemsmith_workspace_get_window (workspace);
  GtkWidget *button =
    window_test_find (window_test_find (window, ADW_TYPE_DIALOG, NULL), GTK_TYPE_BUTTON, label);

  window_test_wait (gtk_widget_is_sensitive (button));
  window_test_assert_named (window);
  window_test_click (button);
  window_test_wait (window_test_lookup (window, ADW_TYPE_DIALOG, NULL) == NULL);
}

void
window_test_save (ItemsmithWorkspace *workspace)
{
  ItemStore *store = itemsmith_workspace_get_store (workspace);

  window_test_keys ("ctrl+s");
  window_test_wait (!item_store_get_unsaved (store) && !item_store_get_saving (store));
}

void
window_test_assert_value (ItemsmithWorkspace *workspace,
                          const char *id,
                          const char *key,
                          const char *json)
{
  g_autofree char *value = test_get (itemsmith_workspace_get_project (workspace), id, key);

  g_assert_cmpstr (value, ==, json);
}
