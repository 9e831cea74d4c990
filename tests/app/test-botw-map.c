/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-botw-map"

#include "config.h"

#include "app/window-test.h"

#include "app/games/botw/itemsmith-botw-map.h"
#include "app/games/botw/itemsmith-botw-sold-out.h"
#include "app/fields/itemsmith-picker.h"
#include "formats/image/pngfile.h"
#include "games/botw/botw-project.h"
#include "model/core/item-value.h"
#include "support/test-pictures.h"

#define CAKE "Npc_Baker_Item_OatCake"

typedef struct
{
  char *path;
  ItemsmithWorkspace *workspace;
  ItemStore *store;
  GtkWindow *window;
} Fixture;

static void
open_project (Fixture *self)
{
  self->workspace = window_test_open (self->path);
  self->store = itemsmith_workspace_get_store (self->workspace);
  self->window = itemsmith_workspace_get_window (self->workspace);
}

static void
set_up (Fixture *self, gconstpointer view)
{
  self->path = test_copy_sample ("botw");
  open_project (self);
  itemsmith_workspace_show_view (self->workspace, view);
  window_test_settle ();
}

static void
tear_down (Fixture *self, gconstpointer view)
{
  window_test_close ();
  g_free (self->path);
}

static ItemRecord *
find (Fixture *self, const char *name)
{
  return item_project_find (item_store_get_project (self->store), name, NULL);
}

static void
select_entry (Fixture *self, const char *name)
{
  Item *item = item_store_lookup (self->store, find (self, name)->id);

  itemsmith_workspace_select (self->workspace, &item, 1);
  window_test_settle ();
}

/* @name is like "G-6". */
static GtkWidget *
cell (Fixture *self, const char *name)
{
  ItemsmithBotwGrid *grid = window_test_find (self->window, ITEMSMITH_TYPE_BOTW_GRID, NULL);

  return GTK_WIDGET (
    itemsmith_botw_grid_get_cell (grid, (BotwCell){ name[0] - 'A', name[2] - '1' }));
}

static void
drag (Fixture *self, const char *from, const char *to)
{
  double middle = gtk_widget_get_width (cell (self, from)) / 2.0;

  window_test_drag (cell (self, from), middle, middle, cell (self, to), middle, middle);
}

/* @expected is NULL for an entry that follows its dealer. */
static void
assert_areas (Fixture *self, const char *name, const char *expected)
{
  g_autoptr (GArray) areas =
    botw_areas_from_variant (item_record_get_stored (find (self, name), BOTW_AREAS));
  g_autofree char *text = areas != NULL ? botw_areas_to_string (areas) : NULL;

  g_assert_cmpstr (text, ==, expected);
}

static guint
count_listed (Fixture *self)
{
  return g_list_model_get_n_items (
    G_LIST_MODEL (itemsmith_workspace_get_selection (self->workspace)));
}

static void
test_paint_and_save (Fixture *self, gconstpointer view)
{
  select_entry (self, CAKE);
  window_test_click (cell (self, "H-7"));
  drag (self, "C-5", "F-5");
  assert_areas (self, CAKE, "C-5, D-5, E-5, F-5, H-7, I-7");
  window_test_screenshot (self->window, "botw-paint");

  drag (self, "D-5", "F-5");
  assert_areas (self, CAKE, "C-5, H-7, I-7");
  window_test_keys ("ctrl+z");
  assert_areas (self, CAKE, "C-5, D-5, E-5, F-5, H-7, I-7");
  window_test_keys ("ctrl+z");
  assert_areas (self, CAKE, "H-7, I-7");

  window_test_keys ("ctrl+s");
  window_test_wait (!item_store_get_unsaved (self->store));
  window_test_close ();
  open_project (self);
  assert_areas (self, CAKE, "H-7, I-7");
  assert_areas (self, "Npc_Baker_Item_RyeRoll", "I-7");
  g_assert_cmpuint (item_store_get_n_errors (self->store), ==, 0);
}

static void
test_keyboard (Fixture *self, gconstpointer view)
{
  select_entry (self, CAKE);
  gtk_widget_grab_focus (cell (self, "A-1"));
  window_test_keys ("Left Down Right space End Page_Down");
  g_assert_true (gtk_widget_has_focus (cell (self, "J-8")));

  window_test_xdotool ("keydown shift key Up key Up keyup shift");
  assert_areas (self, CAKE, "B-2, I-7, J-6, J-7, J-8");
  window_test_keys ("ctrl+z");
  assert_areas (self, CAKE, "B-2, I-7");

  gtk_widget_grab_focus (cell (self, "C-3"));
  window_test_keys ("Tab");
  g_assert_false (ITEMSMITH_IS_BOTW_CELL (gtk_window_get_focus (self->window)));
  window_test_keys ("shift+Tab");
  g_assert_true (gtk_widget_has_focus (cell (self, "C-3")));
}

static void
test_accessible (Fixture *self, gconstpointer view)
{
  GtkAccessible *hateno = GTK_ACCESSIBLE (cell (self, "I-7"));

  select_entry (self, CAKE);
  gtk_test_accessible_assert_role (hateno, GTK_ACCESSIBLE_ROLE_GRID_CELL);
  gtk_test_accessible_assert_property (hateno, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       "I-7 (Hateno Village): painted");
  gtk_test_accessible_assert_state (hateno, GTK_ACCESSIBLE_STATE_SELECTED, TRUE);

  gtk_widget_activate_action (GTK_WIDGET (hateno), "cell.activate", NULL);
  gtk_test_accessible_assert_state (hateno, GTK_ACCESSIBLE_STATE_SELECTED, FALSE);
  window_test_assert_named (self->window);
}

static void
test_follows_the_dealer (Fixture *self, gconstpointer view)
{
  GtkCheckButton *follow;

  select_entry (self, CAKE);
  follow = window_test_find (self->window, GTK_TYPE_CHECK_BUTTON, "follow");
  window_test_click (cell (self, "I-7"));
  assert_areas (self, CAKE, NULL);
  g_assert_true (gtk_check_button_get_active (follow));

  window_test_click (follow);
  assert_areas (self, CAKE, "I-7");
  window_test_click (follow);
  assert_areas (self, CAKE, NULL);

  select_entry (self, "Npc_Pedlar_Obj_Rope");
  window_test_click (follow);
  g_assert_true (gtk_check_button_get_active (follow));
  g_assert_true (window_test_shows (self->window, "Paint a cell"));
}

static void
test_whole_dealer (Fixture *self, gconstpointer view)
{
  select_entry (self, CAKE);
  window_test_click (cell (self, "H-6"));
  window_test_click (window_test_find (self->window, GTK_TYPE_WIDGET, "Select a Dealer’s Entries"));
  window_test_type ("Baker");
  window_test_keys ("Return");
  window_test_wait (window_test_shows (self->window, "6 Entries of Npc_Baker"));
  gtk_test_accessible_assert_property (cell (self, "H-6"), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       "H-6: painted for 1 of 6 entries");
  window_test_screenshot (self->window, "botw-dealer");

  window_test_click (cell (self, "H-6"));
  assert_areas (self, CAKE, "H-6, I-7");
  assert_areas (self, "Npc_Baker_Item_RyeRoll", "H-6, I-7");
  assert_areas (self, "Npc_Carter_Obj_Rope", "I-3");
}

static void
test_overview (Fixture *self, gconstpointer view)
{
  guint n_entries = count_listed (self);

  window_test_click (window_test_find (self->window, GTK_TYPE_BUTTON, "Show What Is Sold Where"));
  gtk_test_accessible_assert_property (cell (self, "B-7"), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       "B-7 (Gerudo Town): 8 items sold");
  window_test_screenshot (self->window, "botw-overview");

  window_test_click (cell (self, "B-7"));
  g_assert_cmpuint (count_listed (self), ==, 8);
  window_test_click (cell (self, "I-7"));
  g_assert_cmpuint (count_listed (self), ==, 9);
  g_assert_false (item_store_get_unsaved (self->store));

  /* An entry stays listed and selected while the chosen cell is erased from it. */
  select_entry (self, CAKE);
  window_test_click (cell (self, "I-7"));
  window_test_click (cell (self, "A-1"));
  assert_areas (self, CAKE, "A-1");

  window_test_keys ("Escape Escape");
  g_assert_cmpuint (count_listed (self), ==, n_entries);
}

static void
test_player (Fixture *self, gconstpointer view)
{
  GtkWidget *player;

  window_test_click (window_test_find (self->window, GTK_TYPE_BUTTON, "Show the Player"));
  player = window_test_find (self->window, GTK_TYPE_IMAGE, "player");
  window_test_drag (player, 8, 8, cell (self, "I-7"), 15, 15);
  g_assert_true (window_test_shows (self->window, "H-6, H-7, I-6, I-7"));
  g_assert_true (window_test_shows (self->window, "9 Items Would Not Restock"));
  g_assert_false (item_store_get_unsaved (self->store));

  window_test_keys ("Down");
  g_assert_true (window_test_shows (self->window, "H-7, H-8, I-7, I-8"));
  g_assert_true (window_test_shows (self->window, "13 Items Would Not Restock"));
  window_test_assert_named (self->window);
  window_test_screenshot (self->window, "botw-player");

  window_test_resize (self->window, 360, 700);
  window_test_screenshot (self->window, "botw-narrow");
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (self->window)), <=, 360);
}

static void
test_picture (Fixture *self, gconstpointer view)
{
  g_autoptr (Image) picture = test_picture_new (120, 100, 8);
  g_autofree char *path = test_picture_save ("map.png", pngfile_encode (picture));
  g_autofree char *remembered = NULL;
  GtkWidget *map = window_test_find (self->window, ITEMSMITH_TYPE_BOTW_MAP, NULL);

  gtk_widget_activate_action (map, "map.choose-picture", NULL);
  window_test_choose (path);
  window_test_wait ((remembered = itemsmith_workspace_recall (self->workspace, "map-picture")) !=
                    NULL);
  g_assert_cmpstr (remembered, ==, path);
  window_test_screenshot (self->window, "botw-picture");

  test_write_text (path, NULL, "no picture");
  gtk_widget_activate_action (map, "map.choose-picture", NULL);
  window_test_choose (path);
  window_test_wait (window_test_shows (self->window, "Could Not Use the Picture"));
}

static void
test_detail_pane (Fixture *self, gconstpointer view)
{
  const char *arrow = "MainField_Obj_ReedArrow_1004";
  g_autofree char *flags = NULL;
  GtkWidget *section;

  select_entry (self, arrow);
  window_test_click (cell (self, "B-4"));
  assert_areas (self, arrow, "B-3, B-4");
  window_test_screenshot (self->window, "botw-detail");

  section = window_test_find (self->window, ITEMSMITH_TYPE_BOTW_SOLD_OUT, NULL);
  g_assert_true (window_test_shows (section, "Npc_Fletcher_SoldOut"));
  window_test_click (window_test_find (section, GTK_TYPE_BUTTON, "Remove Flag"));
  g_assert_null (item_record_get_stored (find (self, arrow), BOTW_SOLD_OUT_FLAGS));

  window_test_click (window_test_find (section, ITEMSMITH_TYPE_PICKER, NULL));
  window_test_type ("Stall_Gone");
  window_test_keys ("Return");
  window_test_wait (item_record_get_stored (find (self, arrow), BOTW_SOLD_OUT_FLAGS) != NULL);
  flags = item_value_to_json (item_record_get_stored (find (self, arrow), BOTW_SOLD_OUT_FLAGS));
  g_assert_cmpstr (flags, ==, "[\"0x0a2ae90c\"]");
  window_test_assert_named (section);
  window_test_screenshot (self->window, "botw-sold-out");
}

static void
add (const char *path, const char *view, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, view, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);

  add ("/botw/map/paint-and-save", "map", test_paint_and_save);
  add ("/botw/map/keyboard", "map", test_keyboard);
  add ("/botw/map/accessible", "map", test_accessible);
  add ("/botw/map/follows-the-dealer", "map", test_follows_the_dealer);
  add ("/botw/map/whole-dealer", "map", test_whole_dealer);
  add ("/botw/map/overview", "map", test_overview);
  add ("/botw/map/player", "map", test_player);
  add ("/botw/map/picture", "map", test_picture);
  add ("/botw/detail-pane", "items", test_detail_pane);

  return window_test_run ();
}
