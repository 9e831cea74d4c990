/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sends seeded random clicks and keys to the window. Any warning is fatal, and undoing it all must
 * restore every byte. With ITEMSMITH_RANDOM_STEPS=N, it takes N steps in each game of the corpus.
 * With --verbose, it prints each step. */

#include "config.h"

#include "app/window-test.h"

#define QUICK_STEPS 120
/* So often, a step closes any dialog and goes to a field, so that even a short run edits. */
#define STEPS_PER_EDIT 20

typedef struct
{
  const char *name;
  /* A sample or a part of the corpus, which has a slash. */
  const char *source;
  guint n_steps;
} Run;

typedef struct
{
  ItemsmithWorkspace *workspace;
  ItemStore *store;
  GtkWindow *window;
  guint n_changes;
} Player;

/* clang-format off */
static const char *const keys[] = {
  "Tab", "Tab", "shift+Tab", "Return", "Return", "Escape", "space", "Up", "Down", "Down", "Left",
  "Right", "Home", "End", "Page_Down", "Page_Up", "BackSpace", "Delete", "Menu", "F1", "F2", "F10",
  "a", "e", "t m", "1", "0", "7 7", "minus", "quotedbl", "ampersand", "less", "backslash", "percent",
  "ctrl+a", "ctrl+a 5", "ctrl+a BackSpace", "ctrl+c", "ctrl+v", "ctrl+z", "ctrl+shift+z", "ctrl+s",
  "ctrl+f", "ctrl+f Escape", "ctrl+n", "ctrl+n x y Return", "ctrl+d", "ctrl+e", "ctrl+r", "ctrl+j",
  "alt+Down", "alt+Up", "alt+1", "alt+1", "alt+2", "alt+3", "alt+4", "alt+5",
};
/* clang-format on */

static guint
draw (guint n_choices)
{
  return (guint) g_test_rand_int_range (0, (gint32) n_choices);
}

static void send_input (const char *format, ...) G_GNUC_PRINTF (1, 2);

static void
send_input (const char *format, ...)
{
  g_autofree char *command = NULL;
  va_list arguments;

  va_start (arguments, format);
  command = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (g_test_verbose ())
    g_test_message ("%s", command);
  window_test_xdotool ("%s", command);
}

static gboolean
is_control (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget) ||
         GTK_IS_TEXT (widget) || GTK_IS_TEXT_VIEW (widget) || GTK_IS_LIST_BOX_ROW (widget) ||
         gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) ==
           GTK_ACCESSIBLE_ROLE_MENU_ITEM;
}

/* Whether the middle of @widget is on show, and not behind a dialog. */
static gboolean
can_click (GtkWidget *widget)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));
  graphene_rect_t bounds;
  graphene_point_t middle;
  GtkWidget *picked;

  if (!gtk_widget_compute_bounds (widget, native, &bounds))
    return FALSE;

  graphene_rect_get_center (&bounds, &middle);
  picked = gtk_widget_pick (native, middle.x, middle.y, GTK_PICK_DEFAULT);

  return picked != NULL && (picked == widget || gtk_widget_is_ancestor (picked, widget));
}

static void
list_controls (GtkWidget *widget, GPtrArray *controls)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget))
    return;

  if (is_control (widget) && can_click (widget))
    g_ptr_array_add (controls, widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    list_controls (child, controls);
}

static void
click_control (Player *player)
{
  GtkWidget *popover = window_test_lookup (player->window, GTK_TYPE_POPOVER, NULL);
  g_autoptr (GPtrArray) controls = g_ptr_array_new ();
  graphene_point_t point;
  GtkWidget *control;

  list_controls (popover != NULL ? popover : GTK_WIDGET (player->window), controls);
  if (controls->len == 0)
    return;

  control = controls->pdata[draw (controls->len)];
  point = window_test_locate (control, gtk_widget_get_width (control) / 2.0,
                              gtk_widget_get_height (control) / 2.0);
  send_input ("mousemove %d %d click --delay 1 1", (int) point.x, (int) point.y);
}

/* Anywhere under the header bar, where a drag would move the window. */
static graphene_point_t
draw_point (Player *player)
{
  const guint header_height = 60, margin = 10;
  guint width = (guint) gtk_widget_get_width (GTK_WIDGET (player->window));
  guint height = (guint) gtk_widget_get_height (GTK_WIDGET (player->window));
  guint x = margin + draw (width - 2 * margin);
  guint y = header_height + draw (height - header_height - margin);

  return window_test_locate (player->window, x, y);
}

static void
click_anywhere (Player *player)
{
  static const char *const clicks[] = {
    "click --delay 1 1",
    "click --delay 1 1",
    "click --repeat 2 --delay 30 1",
    "click --delay 1 3",
    "keydown ctrl click --delay 1 1 keyup ctrl",
    "click --repeat 6 --delay 1 4",
    "click --repeat 6 --delay 1 5",
    "click --repeat 20 --delay 1 5",
  };
  graphene_point_t point = draw_point (player);

  send_input ("mousemove %d %d %s", (int) point.x, (int) point.y,
              clicks[draw (G_N_ELEMENTS (clicks))]);
}

static void
close_popups (Player *player)
{
  AdwApplicationWindow *window = ADW_APPLICATION_WINDOW (player->window);
  GtkPopover *popover;

  while ((popover = window_test_lookup (window, GTK_TYPE_POPOVER, NULL)) != NULL)
    gtk_popover_popdown (popover);

  while (adw_application_window_get_visible_dialog (window) != NULL)
    {
      adw_dialog_force_close (adw_application_window_get_visible_dialog (window));
      window_test_settle ();
    }
}

/* Such as GTK's colour chooser. */
static void
close_other_windows (Player *player)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    if (link->data != player->window && gtk_widget_get_mapped (link->data))
      {
        /* Otherwise GtkColorDialog destroys its window a second time. */
        gtk_window_set_hide_on_close (link->data, TRUE);
        gtk_window_close (link->data);
        window_test_activate (player->window);
        return;
      }
}

static void
edit_a_field (Player *player)
{
  const GPtrArray *fields = item_project_get_fields (item_store_get_project (player->store));
  const ItemField *field = fields->pdata[draw (fields->len)];
  GListModel *items = G_LIST_MODEL (player->store);
  g_autoptr (Item) item = NULL;

  if (g_list_model_get_n_items (items) == 0)
    return;

  item = g_list_model_get_item (items, draw (g_list_model_get_n_items (items)));
  close_popups (player);
  itemsmith_workspace_show_item (player->workspace, item_get_id (item), field->key);
  window_test_settle ();
  send_input ("key %s", field->type == ITEM_FIELD_INTEGER ? "ctrl+a 3" : "space");
  if (field->type == ITEM_FIELD_CHOICE)
    send_input ("key Down Return");
}

static void
take_step (Player *player, guint number)
{
  static const int widths[] = { 360, 700, 1280, 1280 };
  guint kind = draw (100);

  if (number % STEPS_PER_EDIT == 0)
    edit_a_field (player);
  else if (kind < 40)
    click_control (player);
  else if (kind < 60)
    click_anywhere (player);
  else if (kind < 99)
    send_input ("key %s", keys[draw (G_N_ELEMENTS (keys))]);
  else
    window_test_resize (player->window, widths[draw (G_N_ELEMENTS (widths))], 800);

  window_test_dismiss_chooser ();
  close_other_windows (player);
}

/* Nothing may close the project, or leave for another program. */
static void
disable_exits (Player *player)
{
  static const char *const actions[] = { "close", "about" };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    g_action_map_remove_action (G_ACTION_MAP (player->window), actions[i]);
  gtk_window_set_deletable (player->window, FALSE);
}

static void
count_change (Player *player)
{
  player->n_changes++;
}

static void
undo_everything (Player *player)
{
  close_popups (player);
  window_test_wait (!item_store_get_saving (player->store) &&
                    itemsmith_workspace_get_job (player->workspace) == NULL);
  close_popups (player);

  while (item_store_get_undo_label (player->store) != NULL)
    item_store_undo (player->store);
  window_test_settle ();
  g_assert_true (test_store_save (player->store, NULL));
}

static void
test_random (gconstpointer data)
{
  const Run *run = data;
  g_autofree char *folder = strchr (run->source, '/') != NULL ? test_copy_corpus (run->source)
                                                              : test_copy_sample (run->source);
  g_autofree char *before = NULL;
  Player player = { 0 };

  if (folder == NULL)
    return;

  before = test_fingerprint (folder);
  player.workspace = window_test_open (folder);
  player.store = itemsmith_workspace_get_store (player.workspace);
  player.window = itemsmith_workspace_get_window (player.workspace);
  disable_exits (&player);
  g_signal_connect_swapped (player.store, "changed", G_CALLBACK (count_change), &player);

  for (guint i = 0; i < run->n_steps; i++)
    take_step (&player, i);

  g_test_message ("%u steps changed the project %u times", run->n_steps, player.n_changes);
  g_assert_cmpuint (player.n_changes, >, 0);
  g_signal_handlers_disconnect_by_data (player.store, &player);

  undo_everything (&player);
  test_assert_unchanged (folder, before);
  window_test_close ();
}

int
main (int argc, char **argv)
{
  const char *wanted = g_getenv ("ITEMSMITH_RANDOM_STEPS");
  guint n_steps = wanted != NULL ? (guint) g_ascii_strtoull (wanted, NULL, 10) : 0;
  const Run runs[] = {
    { "/random/sample/platinum", "platinum", QUICK_STEPS },
    { "/random/sample/botw", "botw", QUICK_STEPS },
    { "/random/sample/solarus", "solarus", QUICK_STEPS },
    { "/random/sample/solarus-0.9", "solarus-0.9", QUICK_STEPS },
    { "/random/corpus/platinum", "platinum/project", n_steps },
    { "/random/corpus/botw", "botw/assembled/wiiu", n_steps },
    { "/random/corpus/solarus", "solarus/zsdx-1.6", n_steps },
    { "/random/corpus/solarus-0.9", "solarus/zsdx-0.9", n_steps },
  };

  window_test_init (&argc, &argv);

  for (gsize i = 0; i < G_N_ELEMENTS (runs); i++)
    if (runs[i].n_steps > 0)
      g_test_add_data_func (runs[i].name, &runs[i], test_random);

  return window_test_run ();
}
