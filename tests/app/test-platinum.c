/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/features/shops/itemsmith-shop-row.h"
#include "app/fields/itemsmith-picker.h"
#include "app/window-test.h"
#include "games/platinum/game-code.h"

typedef struct
{
  char *folder;
  ItemsmithWorkspace *workspace;
  GtkWindow *window;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  f->folder = copy_sample_with_code ();
  f->workspace = window_test_open (f->folder);
  f->window = itemsmith_workspace_get_window (f->workspace);
  window_test_resize (f->window, 1280, 800);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  window_test_close ();
  g_free (f->folder);
}

static gboolean
has_item (Fixture *f, const char *id)
{
  return item_project_lookup (itemsmith_workspace_get_project (f->workspace), id) != NULL;
}

static void
pick (gpointer picker, const char *text)
{
  window_test_click (picker);
  window_test_type (text);
  window_test_keys ("Return");
}

static void
assert_one_undo_restores (Fixture *f)
{
  g_auto (GStrv) edited = NULL;

  window_test_keys ("ctrl+z");
  edited = item_files_list_edited (
    item_project_get_files (itemsmith_workspace_get_project (f->workspace)));
  g_assert_null (edited[0]);
}

static void
test_move_offer (Fixture *f, gconstpointer data)
{
  itemsmith_workspace_show_item (f->workspace, "ITEM_TM01", NULL);
  pick (window_test_focus_field (f->workspace, "teachesMove"), "undertow");
  window_test_wait (window_test_shows (f->window, "2 species learn TM01."));
  window_test_settle ();
  window_test_answer (f->workspace, "_Cancel");
  window_test_assert_value (f->workspace, "ITEM_TM01", "teachesMove", "\"MOVE_CINDER_WHIRL\"");
  g_assert_true (
    window_test_shows (window_test_focus_field (f->workspace, "teachesMove"), "Cinder Whirl"));

  pick (window_test_focus_field (f->workspace, "teachesMove"), "undertow");
  window_test_wait (window_test_shows (f->window, "A hidden current drags the foe"));
  window_test_settle ();
  window_test_screenshot (f->window, "platinum-move-offer");
  window_test_click (
    window_test_find (f->window, ADW_TYPE_SWITCH_ROW, "Use the Move’s Description"));
  window_test_answer (f->workspace, "Change _Move");
  window_test_assert_value (f->workspace, "ITEM_TM01", "teachesMove", "\"MOVE_UNDERTOW\"");
  window_test_assert_value (f->workspace, "ITEM_TM01", "icon.palette", "\"tm_water_NCLR\"");
  window_test_assert_value (
    f->workspace, "ITEM_TM01", "description",
    "[\"Teaches Cinder Whirl, a ring of\\n\",\"sparks that may leave a burn.\"]");
  assert_one_undo_restores (f);
}

static void
test_hold_effect (Fixture *f, gconstpointer data)
{
  itemsmith_workspace_show_item (f->workspace, "ITEM_ACORN_CHARM", NULL);
  pick (window_test_focus_field (f->workspace, "holdEffect"), "exp up");
  window_test_wait (window_test_shows (f->window, "Line 8"));
  g_assert_true (window_test_shows (f->window, "src/battle/held.c"));
  window_test_screenshot (f->window, "platinum-hold-effect");
  assert_one_undo_restores (f);

  pick (window_test_focus_field (f->workspace, "holdEffect"), "soft landing");
  window_test_wait (window_test_shows (f->window, "HOLD_EFFECT_SOFT_LANDING will be added"));
  window_test_settle ();
  window_test_answer (f->workspace, "_Declare");
  window_test_assert_value (f->workspace, "ITEM_ACORN_CHARM", "holdEffect",
                            "\"HOLD_EFFECT_SOFT_LANDING\"");
  window_test_wait (window_test_shows (f->window, "no code mentions HOLD_EFFECT_SOFT_LANDING"));
  window_test_screenshot (f->window, "platinum-new-effect");
  assert_one_undo_restores (f);
}

static void
test_new_tm (Fixture *f, gconstpointer data)
{
  itemsmith_workspace_show_item (f->workspace, "ITEM_TM02", NULL);
  window_test_keys ("ctrl+d");
  window_test_type ("TM03");
  window_test_wait (window_test_shows (f->window, "renumbers 3 items"));
  window_test_settle ();
  window_test_screenshot (f->window, "platinum-renumber");

  window_test_click (window_test_find (
    gtk_widget_get_ancestor (window_test_find (f->window, GTK_TYPE_LABEL, "Renumber Later Items"),
                             GTK_TYPE_LIST_BOX_ROW),
    GTK_TYPE_SWITCH, NULL));
  window_test_wait (window_test_shows (f->window, "have new numbers"));
  window_test_settle ();
  window_test_answer (f->workspace, "_Add");
  g_assert_true (has_item (f, "ITEM_TM03"));
  assert_one_undo_restores (f);
}

static void
test_frontier (Fixture *f, gconstpointer data)
{
  GtkWidget *view = itemsmith_workspace_show_view (f->workspace, "shops");

  window_test_click (window_test_find (view, GTK_TYPE_LABEL, "Left Counter"));
  pick (window_test_find (view, ITEMSMITH_TYPE_PICKER, "add_picker"), "acorn");
  window_test_find (view, GTK_TYPE_LABEL, "Acorn Charm");
  window_test_keys ("ctrl+a");
  window_test_type ("48");
  window_test_save (f->workspace);
  window_test_screenshot (f->window, "platinum-frontier");

  test_assert_file_has (f->folder, "src/prizes/menu.c", "{ ITEM_ACORN_CHARM, 48 }");
  test_assert_file_has (f->folder, "src/prizes/lists.c", "{ ITEM_ACORN_CHARM, 48 }");
  test_assert_value (f->folder, "acorn_charm", "price", "800");
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);

  g_test_add ("/window/platinum/move-offer", Fixture, NULL, set_up, test_move_offer, tear_down);
  g_test_add ("/window/platinum/hold-effect", Fixture, NULL, set_up, test_hold_effect, tear_down);
  g_test_add ("/window/platinum/new-tm", Fixture, NULL, set_up, test_new_tm, tear_down);
  g_test_add ("/window/platinum/frontier", Fixture, NULL, set_up, test_frontier, tear_down);

  return window_test_run ();
}
