/* SPDX-License-Identifier: GPL-3.0-or-later */

/* GTK makes widgets for only some 200 rows of a list, so these faults need real, long lists. */

#include "config.h"

#include "app/shell/itemsmith-sidebar.h"
#include "app/window-test.h"

typedef struct
{
  ItemsmithWorkspace *workspace;
  GtkWindow *window;
  GtkWidget *list;
} Fixture;

static void
set_up (Fixture *f, gconstpointer corpus)
{
  g_autofree char *folder = test_copy_corpus (corpus);

  if (folder == NULL)
    return;

  f->workspace = window_test_open (folder);
  f->window = itemsmith_workspace_get_window (f->workspace);
  f->list = window_test_find (window_test_find (f->window, ITEMSMITH_TYPE_SIDEBAR, NULL),
                              GTK_TYPE_LIST_VIEW, NULL);
}

static void
tear_down (Fixture *f, gconstpointer corpus)
{
  window_test_close ();
}

static void
assert_table_shows (Fixture *f, const char *text)
{
  GtkWidget *view = itemsmith_workspace_show_view (f->workspace, "table");

  window_test_assert_rows (window_test_find (view, GTK_TYPE_COLUMN_VIEW, NULL), text);
}

static void
test_after_search (Fixture *f, gconstpointer corpus)
{
  if (f->workspace == NULL)
    return;

  window_test_type ("tm26");
  window_test_keys ("Return ctrl+f Escape");
  window_test_assert_rows (f->list, "TM26");
  assert_table_shows (f, "TM26");
  window_test_screenshot (f->window, "table-far-down");

  /* Each view has been laid out once by now. */
  itemsmith_workspace_show_item (f->workspace, "ITEM_SECRET_KEY", NULL);
  window_test_assert_rows (f->list, "ITEM_SECRET_KEY");
  assert_table_shows (f, "ITEM_SECRET_KEY");
  itemsmith_workspace_show_item (f->workspace, "ITEM_POTION", NULL);
  window_test_assert_rows (f->list, "ITEM_POTION");
  assert_table_shows (f, "ITEM_POTION");
}

static void
test_art_pickers (Fixture *f, gconstpointer corpus)
{
  static const char *const pickers[][2] = { { "sprite_row", "tm" }, { "Palette", "tm_ground" } };

  if (f->workspace == NULL)
    return;

  itemsmith_workspace_show_item (f->workspace, "ITEM_TM26", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (pickers); i++)
    {
      window_test_click (window_test_find (f->window, ADW_TYPE_ACTION_ROW, pickers[i][0]));
      window_test_assert_rows (window_test_find (f->window, GTK_TYPE_GRID_VIEW, NULL),
                               pickers[i][1]);
      window_test_keys ("Escape");
    }
}

static void
test_choices (Fixture *f, gconstpointer corpus)
{
  GtkWidget *editor;

  if (f->workspace == NULL)
    return;

  itemsmith_workspace_show_item (f->workspace, "ITEM_TM92", NULL);
  editor = window_test_focus_field (f->workspace, "teachesMove");
  for (int i = 0; i < 2; i++)
    {
      window_test_click (editor);
      window_test_assert_rows (window_test_find (editor, GTK_TYPE_LIST_VIEW, NULL),
                               "MOVE_TRICK_ROOM");
      window_test_keys ("Escape");
    }
}

static void
test_headings (Fixture *f, gconstpointer corpus)
{
  g_autoptr (Item) item = NULL;

  if (f->workspace == NULL)
    return;

  item =
    g_list_model_get_item (G_LIST_MODEL (itemsmith_workspace_get_selection (f->workspace)), 600);
  itemsmith_workspace_show_item (f->workspace, item_get_id (item), NULL);
  window_test_assert_rows (f->list, item_get_subtitle (item));
  assert_table_shows (f, item_get_subtitle (item));

  itemsmith_workspace_show_view (f->workspace, "items");
  window_test_keys ("ctrl+f a r r o w");
  window_test_screenshot (f->window, "search-headings");
  window_test_keys ("Escape");
  window_test_assert_rows (f->list, item_get_subtitle (item));
}

int
main (int argc, char **argv)
{
  const char *platinum = "platinum/project";
  const char *botw = "botw/assembled/wiiu/Bootup.pack";

  window_test_init (&argc, &argv);

  g_test_add ("/rows/after-search", Fixture, platinum, set_up, test_after_search, tear_down);
  g_test_add ("/rows/art-pickers", Fixture, platinum, set_up, test_art_pickers, tear_down);
  g_test_add ("/rows/choices", Fixture, platinum, set_up, test_choices, tear_down);
  g_test_add ("/rows/headings", Fixture, botw, set_up, test_headings, tear_down);

  return window_test_run ();
}
