/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "window-test-input"

#include "config.h"

#include "app/window-test.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/features/shops/itemsmith-shops-view.h"
#include "app/fields/itemsmith-field-editor.h"
#include "app/fields/itemsmith-field-row.h"
#include "app/shell/itemsmith-form.h"

#define DRAG_STEPS 6

/* GLib may start a program with a fork, after which each page of memory is slow to write to once.
 * The benchmark would count that as a stall of the window. */
void
window_test_spawn (const char *const *argv)
{
  int status = 0;
  pid_t pid;

  g_assert_cmpint (posix_spawnp (&pid, argv[0], NULL, NULL, (char **) argv, environ), ==, 0);
  window_test_wait (waitpid (pid, &status, WNOHANG) == pid);
  g_assert_cmpint (status, ==, 0);
}

void
window_test_xdotool (const char *format, ...)
{
  g_autofree char *arguments = NULL;
  g_autofree char *command = NULL;
  g_auto (GStrv) argv = NULL;
  va_list list;

  va_start (list, format);
  arguments = g_strdup_vprintf (format, list);
  va_end (list);

  command = g_strconcat ("xdotool ", arguments, NULL);
  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));
  window_test_spawn ((const char *const *) argv);
  window_test_settle ();
}

void
window_test_keys (const char *keys)
{
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  /* After a dialog has closed, GTK gives the focus back only in the next frame. */
  window_test_settle ();
  for (guint i = 0; each[i] != NULL; i++)
    window_test_xdotool ("key %s", each[i]);
}

void
window_test_type (const char *text)
{
  g_autofree char *quoted = g_shell_quote (text);

  /* xdotool maps a spare key for a character that the keyboard lacks, and that takes time. */
  window_test_xdotool ("type --delay %d -- %s", g_str_is_ascii (text) ? 4 : 200, quoted);
}

graphene_point_t
window_test_locate (gpointer widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t point;
  double shift_x, shift_y;

  g_assert_true (
    gtk_widget_compute_point (widget, GTK_WIDGET (native), &GRAPHENE_POINT_INIT (x, y), &point));
  gtk_native_get_surface_transform (native, &shift_x, &shift_y);
  point.x += shift_x;
  point.y += shift_y;

  /* Without a window manager, each window is at the corner of the screen. */
  for (GdkSurface *surface = gtk_native_get_surface (native); GDK_IS_POPUP (surface);
       surface = gdk_popup_get_parent (GDK_POPUP (surface)))
    {
      point.x += gdk_popup_get_position_x (GDK_POPUP (surface));
      point.y += gdk_popup_get_position_y (GDK_POPUP (surface));
    }

  return point;
}

static void
scroll_into_view (GtkWidget *widget, double x, double y)
{
  const double margin = 24;

  window_test_settle ();
  for (GtkWidget *above = gtk_widget_get_parent (widget); above != NULL && !GTK_IS_NATIVE (above);
       above = gtk_widget_get_parent (above))
    {
      GtkAdjustment *across, *down;
      graphene_point_t point;

      if (!GTK_IS_SCROLLED_WINDOW (above))
        continue;

      g_assert_true (gtk_widget_compute_point (widget, above, &GRAPHENE_POINT_INIT (x, y), &point));
      across = gtk_scrolled_window_get_hadjustment (GTK_SCROLLED_WINDOW (above));
      down = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (above));
      point.x += gtk_adjustment_get_value (across);
      point.y += gtk_adjustment_get_value (down);
      gtk_adjustment_clamp_page (across, point.x - margin, point.x + margin);
      gtk_adjustment_clamp_page (down, point.y - margin, point.y + margin);
      window_test_settle ();
    }
}

static void
move_to (graphene_point_t point)
{
  window_test_xdotool ("mousemove %d %d", (int) point.x, (int) point.y);
}

void
window_test_click_at (gpointer widget, double x, double y, guint button)
{
  graphene_point_t aimed;
  graphene_point_t present;

  scroll_into_view (widget, x, y);

  /* A dialog that has just opened may still be finding its size. */
  present = window_test_locate (widget, x, y);
  do
    {
      aimed = present;
      move_to (aimed);
      present = window_test_locate (widget, x, y);
    }
  while (!graphene_point_near (&aimed, &present, 1));

  window_test_xdotool ("click --delay 1 %u", button);
}

void
window_test_click (gpointer widget)
{
  window_test_wait (gtk_widget_get_width (widget) > 0);
  window_test_click_at (widget, gtk_widget_get_width (widget) / 2.0,
                        gtk_widget_get_height (widget) / 2.0, GDK_BUTTON_PRIMARY);
}

static void
drag (graphene_point_t start, graphene_point_t end)
{
  /* A drag source takes a quicker movement for a click. */
  const double hold_seconds = 0.15;
  graphene_point_t point;

  move_to (start);
  window_test_xdotool ("mousedown 1 sleep %g", hold_seconds);
  for (int step = 1; step <= DRAG_STEPS; step++)
    {
      graphene_point_interpolate (&start, &end, (double) step / DRAG_STEPS, &point);
      move_to (point);
    }
}

void
window_test_drag (gpointer from, double from_x, double from_y, gpointer to, double x, double y)
{
  scroll_into_view (from, from_x, from_y);
  drag (window_test_locate (from, from_x, from_y), window_test_locate (to, x, y));
  window_test_xdotool ("mouseup 1");
}

static gboolean
is_drop_offered (GtkWidget *widget)
{
  gboolean offered = (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_DROP_ACTIVE) != 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && !offered;
       child = gtk_widget_get_next_sibling (child))
    offered = is_drop_offered (child);

  return offered;
}

static void
note_exit (GObject *process, GAsyncResult *result, gpointer user_data)
{
  *(gboolean *) user_data = TRUE;
}

void
window_test_drop (const char *path, const char *mime_type, gpointer to)
{
  const graphene_point_t corner = { 1490, 990 };
  const char *program = g_test_get_filename (G_TEST_BUILT, "drag-source", NULL);
  g_autoptr (GSubprocess) source =
    g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, program, path, mime_type, NULL);
  graphene_point_t end =
    window_test_locate (to, gtk_widget_get_width (to) / 2.0, gtk_widget_get_height (to) / 2.0);
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (to));
  gboolean ended = FALSE;

  g_subprocess_wait_async (source, NULL, note_exit, &ended);
  window_test_xdotool (
    "search --sync --onlyvisible --name ^Drag.Source$ windowmove --sync %g %g sleep 0.5", corner.x,
    corner.y);
  drag ((graphene_point_t){ corner.x + 90, corner.y + 90 }, end);

  /* The two programs first agree on the drop, as the pointer moves. */
  for (gint64 since = g_get_monotonic_time (); !is_drop_offered (GTK_WIDGET (window));)
    {
      window_test_iterate (since, "a widget that takes the drop");
      window_test_xdotool ("mousemove_relative 1 0 sleep 0.05 mousemove_relative -- -1 0");
    }

  window_test_xdotool ("sleep 0.3 mouseup 1");
  window_test_wait (ended);
  window_test_activate (window);
}

GtkWidget *
window_test_find_row (ItemsmithWorkspace *workspace, const char *key)
{
  return itemsmith_form_reveal_key (
    window_test_find (itemsmith_workspace_get_window (workspace), ITEMSMITH_TYPE_FORM, NULL), key);
}

void
window_test_open_shop (ItemsmithWorkspace *workspace, const char *title)
{
  GtkWidget *view = itemsmith_workspace_show_view (workspace, ITEMSMITH_SHOPS_VIEW_NAME);
  GObject *picker = gtk_widget_get_template_child (view, ITEMSMITH_TYPE_SHOPS_VIEW, "picker");

  g_signal_emit_by_name (picker, "picked", title);
}

GtkWidget *
window_test_focus_field (ItemsmithWorkspace *workspace, const char *key)
{
  GtkWidget *row;

  itemsmith_workspace_show_item (workspace, item_get_id (itemsmith_workspace_get_item (workspace)),
                                 key);
  window_test_settle ();

  row = window_test_find_row (workspace, key);
  if (row == NULL)
    g_error ("The detail pane has no row for “%s”", key);

  return window_test_find (row, ITEMSMITH_TYPE_FIELD_EDITOR, NULL);
}
