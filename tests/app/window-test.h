/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"
#include "support/test-projects.h"

G_BEGIN_DECLS

/* Drives the real window, in this process, with real pointer and key events. Each program runs
 * under an X server of its own, where any warning is fatal. Without Xvfb and xdotool it is skipped.
 */

/* In place of test_init() and g_test_run(). */
void window_test_init (int *argc, char ***argv);
int window_test_run (void);

/* The same for a display server that @start_server starts and names in the environment. */
void window_test_init_with_server (int *argc, char ***argv, void (*start_server) (void));

/* Skips the whole program if another is not installed. */
void window_test_skip_without (const char *program);

/* A new window on the welcome page. */
GtkWindow *window_test_new (void);

/* A new window that shows the project at @path, with its first check done. */
ItemsmithWorkspace *window_test_open (const char *path);

/* The project that @window shows or is loading, once its first check is done. */
ItemsmithWorkspace *window_test_wait_open (GtkWindow *window);

/* Gives @window the keyboard, as a window manager would. */
void window_test_activate (GtkWindow *window);

/* Closes every window without asking. Each test ends with it. */
void window_test_close (void);

/* Runs the main loop until @condition holds, and fails if it never does. */
#define window_test_wait(condition)                                                                \
  for (gint64 since_ = g_get_monotonic_time (); !(condition);)                                     \
  window_test_iterate (since_, G_STRLOC ": " #condition)
void window_test_iterate (gint64 since, const char *what);

/* Runs the main loop until input has been handled, and all is laid out and drawn. */
void window_test_settle (void);

/* The first widget on show below @root, a widget, that is of @type and has @text, unless that is
 * NULL, as its label, title, tooltip, placeholder or template id. Dialogs and popovers are below
 * their window. window_test_find() waits for it; window_test_lookup() gives NULL. */
gpointer window_test_find (gpointer root, GType type, const char *text);
gpointer window_test_lookup (gpointer root, GType type, const char *text);

/* Whether a label on show below @root, such as a toast's, contains @part. */
gboolean window_test_shows (gpointer root, const char *part);

/* Whether a label below @root has exactly @text, and is not scrolled out of sight. */
gboolean window_test_has_in_view (gpointer root, const char *text);

/* Fails unless the list, grid or table @view draws rows in each of its thirds, one with @text. */
void window_test_assert_rows (gpointer view, const char *text);

/* Shows the Shops view, and picks the shop with this @title. */
void window_test_open_shop (ItemsmithWorkspace *workspace, const char *title);

/* The detail pane's row for @key, unfolded if need be, or NULL. */
GtkWidget *window_test_find_row (ItemsmithWorkspace *workspace, const char *key);

/* The ItemsmithFieldEditor of the detail pane's row for @key, focused and in view. */
GtkWidget *window_test_focus_field (ItemsmithWorkspace *workspace, const char *key);

/* Each of these settles afterwards. A click first scrolls the widget into view. Keys are as xdotool
 * names them, with spaces between: "ctrl+a Delete". */
void window_test_click (gpointer widget);
void window_test_click_at (gpointer widget, double x, double y, guint button);
void
window_test_drag (gpointer from, double from_x, double from_y, gpointer to, double x, double y);
void window_test_keys (const char *keys);
void window_test_type (const char *text);
void window_test_xdotool (const char *format, ...) G_GNUC_PRINTF (1, 2);
void window_test_resize (GtkWindow *window, int width, int height);

/* Drags the file at @path from a second program, and drops it on @to. With a @mime_type, it is the
 * file's contents that are dragged. */
void window_test_drop (const char *path, const char *mime_type, gpointer to);

/* Clicks the button with this @label in the dialog that is opening, and waits for all to close. */
void window_test_answer (ItemsmithWorkspace *workspace, const char *label);

/* Presses Ctrl+S, and waits until nothing is unsaved. */
void window_test_save (ItemsmithWorkspace *workspace);

/* Fails unless the window's project has this value, as JSON. */
void window_test_assert_value (ItemsmithWorkspace *workspace,
                               const char *id,
                               const char *key,
                               const char *json);

/* Runs a program to its successful end, with the main loop running. */
void window_test_spawn (const char *const *argv);

/* Answers the file or folder chooser that is opening with @path. */
void window_test_choose (const char *path);

/* Cancels the chooser, if one is open. */
void window_test_dismiss_chooser (void);

/* The path that was last given to another app, or NULL. */
const char *window_test_get_launched (void);

/* Where a point of @widget is on the screen. */
graphene_point_t window_test_locate (gpointer widget, double x, double y);

/* Fails if a control on show below @root has no accessible name. */
void window_test_assert_named (gpointer root);

/* If $ITEMSMITH_SCREENSHOTS names a folder, writes NAME.png and NAME-dark.png there. */
void window_test_screenshot (GtkWindow *window, const char *name);

G_END_DECLS
