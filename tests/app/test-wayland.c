/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window under a Wayland compositor: sway without a screen, and wtype for the keyboard. */

#include "config.h"

#include "app/fields/itemsmith-choice-popover.h"
#include "app/shell/itemsmith-window.h"
#include "app/window-test.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/prctl.h>

#define NOBODY 65534
#define SOCKET_NAME "wayland-1"

static char *runtime_folder;
static GSubprocess *compositor;
static GSubprocess *keyboard;

/* Sway refuses to run as root. The child ends with this process. */
static void
prepare_child (gpointer user_data)
{
  if (geteuid () == 0 && (setgid (NOBODY) != 0 || setuid (NOBODY) != 0))
    _exit (EXIT_FAILURE);
  prctl (PR_SET_PDEATHSIG, SIGTERM);
}

static void
start_compositor (void)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
    G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GError) error = NULL;
  g_autofree char *config = NULL;
  g_autofree char *socket_path = NULL;

  window_test_skip_without ("sway");
  window_test_skip_without ("wtype");

  runtime_folder = g_dir_make_tmp ("itemsmith-wayland-XXXXXX", &error);
  g_assert_no_error (error);
  if (geteuid () == 0)
    g_assert_no_errno (chown (runtime_folder, NOBODY, NOBODY));

  test_write_text (runtime_folder, "config",
                   "xwayland disable\n"
                   "swaybg_command -\n"
                   "output * resolution 1280x800\n");
  config = g_build_filename (runtime_folder, "config", NULL);
  g_assert_no_errno (g_chmod (config, 0644));

  g_subprocess_launcher_set_child_setup (launcher, prepare_child, NULL, NULL);
  g_subprocess_launcher_set_cwd (launcher, runtime_folder);
  g_subprocess_launcher_setenv (launcher, "XDG_RUNTIME_DIR", runtime_folder, TRUE);
  g_subprocess_launcher_setenv (launcher, "WLR_BACKENDS", "headless", TRUE);
  g_subprocess_launcher_setenv (launcher, "WLR_RENDERER", "pixman", TRUE);
  compositor = g_subprocess_launcher_spawn (launcher, &error, "sway", "--config", config, NULL);
  g_assert_no_error (error);

  socket_path = g_build_filename (runtime_folder, SOCKET_NAME, NULL);
  while (!g_file_test (socket_path, G_FILE_TEST_EXISTS))
    {
      g_assert_nonnull (g_subprocess_get_identifier (compositor));
      g_usleep (10 * G_TIME_SPAN_MILLISECOND);
    }

  /* A window has no focus without a keyboard, so one waiting wtype keeps a keyboard there. */
  g_subprocess_launcher_setenv (launcher, "WAYLAND_DISPLAY", SOCKET_NAME, TRUE);
  keyboard =
    g_subprocess_launcher_spawn (launcher, &error, "wtype", "-k", "Shift_L", "-s", "900000", NULL);
  g_assert_no_error (error);

  g_setenv ("WAYLAND_DISPLAY", socket_path, TRUE);
  g_setenv ("GDK_BACKEND", "wayland", TRUE);
}

/* Every warning is fatal but this one, which is about Debian 12's sway and not about the window. */
static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer user_data)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE") &&
        g_str_has_prefix (fields[i].value, "Compositor doesn't support moving popups"))
      return G_LOG_WRITER_HANDLED;

  return g_log_writer_default (level, fields, n_fields, user_data);
}

static void
type (const char *arguments)
{
  g_autofree char *command = g_strconcat ("wtype -s 100 ", arguments, " -s 100", NULL);
  g_auto (GStrv) argv = NULL;

  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));
  window_test_spawn ((const char *const *) argv);
  window_test_settle ();
}

static void
test_edit_and_save (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autoptr (GFile) file = g_file_new_for_path (folder);
  ItemsmithWindow *window = itemsmith_window_new (GTK_APPLICATION (g_application_get_default ()));
  ItemsmithWorkspace *workspace = NULL;
  ItemStore *store;

  g_assert_cmpstr (G_OBJECT_TYPE_NAME (gdk_display_get_default ()), ==, "GdkWaylandDisplay");
  itemsmith_window_open (window, file);
  window_test_wait ((workspace = itemsmith_window_get_workspace (window)) != NULL);
  window_test_wait (gtk_window_is_active (GTK_WINDOW (window)));
  store = itemsmith_workspace_get_store (workspace);

  itemsmith_workspace_show_item (workspace, "ITEM_DEW_TONIC", NULL);
  window_test_focus_field (workspace, "price");
  type ("-M ctrl a -m ctrl 321");
  window_test_assert_value (workspace, "ITEM_DEW_TONIC", "price", "321");

  /* A picker is a surface of its own. */
  window_test_focus_field (workspace, "fieldPocket");
  type ("-k space");
  window_test_find (window, ITEMSMITH_TYPE_CHOICE_POPOVER, NULL);
  type ("battle -s 500 -k Return");
  window_test_wait (window_test_lookup (window, ITEMSMITH_TYPE_CHOICE_POPOVER, NULL) == NULL);

  for (const char *const *view = (const char *[]){ "shops", "table", "problems", NULL };
       *view != NULL; view++)
    {
      GtkWidget *widget = itemsmith_workspace_show_view (workspace, *view);

      window_test_settle ();
      g_assert_cmpint (gtk_widget_get_width (widget), >, 0);
    }

  type ("-M ctrl s -m ctrl");
  window_test_wait (!item_store_get_unsaved (store) && !item_store_get_saving (store));
  test_assert_value (folder, "ITEM_DEW_TONIC", "price", "321");
  test_assert_value (folder, "ITEM_DEW_TONIC", "fieldPocket", "\"POCKET_BATTLE_ITEMS\"");

  window_test_close ();
}

int
main (int argc, char **argv)
{
  int status;

  g_log_set_writer_func (write_log, NULL, NULL);
  window_test_init_with_server (&argc, &argv, start_compositor);
  g_test_add_func ("/wayland/edit-and-save", test_edit_and_save);
  status = window_test_run ();

  g_subprocess_force_exit (keyboard);
  g_spawn_sync (NULL, (char *[]){ (char *) "rm", (char *) "-r", runtime_folder, NULL }, NULL,
                G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL);

  return status;
}
