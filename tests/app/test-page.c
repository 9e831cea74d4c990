/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "app/fields/itemsmith-field-row.h"
#include "app/fields/itemsmith-picker.h"
#include "app/shell/itemsmith-detail-pane.h"
#include "app/shell/itemsmith-item-head.h"
#include "app/window-test.h"

typedef struct
{
  ItemsmithWorkspace *workspace;
  GtkWindow *window;
  GtkWidget *page;
  GtkWidget *head;
} Fixture;

static void
open_project (Fixture *f, const char *folder)
{
  f->workspace = window_test_open (folder);
  f->window = itemsmith_workspace_get_window (f->workspace);
  f->page = window_test_find (f->window, ITEMSMITH_TYPE_DETAIL_PANE, NULL);
  f->head = window_test_find (f->page, ITEMSMITH_TYPE_ITEM_HEAD, NULL);
  window_test_resize (f->window, 1280, 800);
}

static void
set_up (Fixture *f, gconstpointer sample)
{
  g_autofree char *folder = test_copy_sample (sample);

  open_project (f, folder);
}

static void
set_up_corpus (Fixture *f, gconstpointer corpus)
{
  g_autofree char *folder = test_copy_corpus (corpus);

  if (folder != NULL)
    open_project (f, folder);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  window_test_close ();
}

static void
show (Fixture *f, const char *id)
{
  itemsmith_workspace_show_item (f->workspace, id, NULL);
  window_test_settle ();
}

static void
assert_in_view (gpointer root, const char *const *texts)
{
  for (gsize i = 0; texts[i] != NULL; i++)
    if (!window_test_has_in_view (root, texts[i]))
      g_error ("“%s” is not in view", texts[i]);
}

static void
assert_medicine_in_view (Fixture *f)
{
  static const char *const texts[] = {
    "Name", "Description", "In the Game", "Price", "Pocket", "Medicine", "HP Restored", NULL,
  };

  assert_in_view (f->page, texts);
  g_assert_false (window_test_shows (f->page, "Cures Sleep"));
}

static void
test_first_screen (Fixture *f, gconstpointer sample)
{
  static const char *const facts[] = {
    "Dew Tonic", "No. 3", "Price 250", "Pocket Medicine", "Restores 30 HP", NULL,
  };

  show (f, "ITEM_DEW_TONIC");
  window_test_screenshot (f->window, "platinum");
  assert_in_view (f->head, facts);
  assert_medicine_in_view (f);
  g_assert_true (window_test_has_in_view (f->page, "Line 1: 182 px"));

  g_assert_false (window_test_has_in_view (f->page, "Uses"));
  window_test_click (window_test_find (f->head, GTK_TYPE_BUTTON, "Where It Is Found"));
  window_test_wait (window_test_has_in_view (f->page, "Uses"));
  window_test_screenshot (f->window, "page-uses");
}

static void
test_jump_animated (Fixture *f, gconstpointer sample)
{
  GtkSettings *settings = gtk_settings_get_default ();
  gint64 end;

  /* A scrolled window reads this setting when it is mapped. */
  g_object_set (settings, "gtk-enable-animations", TRUE, NULL);
  itemsmith_workspace_show_view (f->workspace, "problems");
  show (f, "ITEM_DEW_TONIC");
  window_test_click (window_test_find (f->head, GTK_TYPE_BUTTON, "Where It Is Found"));

  /* This outlasts any scrolling that GTK animates. */
  end = g_get_monotonic_time () + G_TIME_SPAN_SECOND / 2;
  while (g_get_monotonic_time () < end)
    window_test_settle ();
  g_object_set (settings, "gtk-enable-animations", FALSE, NULL);

  g_assert_true (window_test_has_in_view (f->page, "Uses"));
  g_assert_true (window_test_has_in_view (f->page, "Every Poké Mart"));
}

static void
test_narrow_dialog (Fixture *f, gconstpointer sample)
{
  AdwDialog *dialog;

  window_test_resize (f->window, 360, 720);
  window_test_keys ("ctrl+n");
  dialog = window_test_find (f->window, ADW_TYPE_DIALOG, NULL);
  window_test_settle ();

  /* A label that the entry squeezes to its own width breaks inside the word with some fonts. */
  g_assert_cmpint (gtk_widget_get_width (window_test_find (dialog, GTK_TYPE_LABEL, "Flag")), ==,
                   gtk_widget_get_width (window_test_find (dialog, GTK_TYPE_LABEL, "Map Id")));
}

static void
test_potion (Fixture *f, gconstpointer corpus)
{
  static const char *const facts[] = { "Potion", "No. 17", "Price 300", "Restores 20 HP", NULL };

  if (f->workspace == NULL)
    return;

  show (f, "ITEM_POTION");
  window_test_screenshot (f->window, "page-potion");
  assert_in_view (f->head, facts);
  assert_medicine_in_view (f);
}

static void
test_chip (Fixture *f, gconstpointer sample)
{
  show (f, "ITEM_DEW_TONIC");
  window_test_click (window_test_find (f->head, GTK_TYPE_BUTTON, "Price 250"));
  window_test_keys ("ctrl+a 9");
  window_test_assert_value (f->workspace, "ITEM_DEW_TONIC", "price", "9");
  g_assert_true (window_test_shows (f->head, "Price 9"));
}

static void
add_effect (Fixture *f, const char *search)
{
  window_test_click (
    window_test_find (f->page, GTK_TYPE_MENU_BUTTON, "Add to “Effect on a Pokémon”"));
  window_test_screenshot (f->window, "page-add");
  window_test_type (search);
  window_test_keys ("Return");
}

static gboolean
has_row (Fixture *f, const char *label)
{
  return window_test_lookup (f->page, ITEMSMITH_TYPE_FIELD_ROW, label) != NULL;
}

static void
test_add_effect (Fixture *f, gconstpointer sample)
{
  show (f, "ITEM_DEW_TONIC");
  add_effect (f, "cures sl");
  window_test_assert_value (f->workspace, "ITEM_DEW_TONIC", "itemUseParams.healSleep", "true");
  g_assert_true (window_test_shows (f->head, "Cures Sleep"));

  /* A row that is switched off stays until another item has been chosen. */
  window_test_keys ("space");
  window_test_assert_value (f->workspace, "ITEM_DEW_TONIC", "itemUseParams.healSleep", "false");
  g_assert_true (has_row (f, "Cures Sleep"));

  add_effect (f, "attack evs");
  window_test_keys ("ctrl+a 4");
  window_test_assert_value (f->workspace, "ITEM_DEW_TONIC", "itemUseParams.atkEVs", "4");

  show (f, "ITEM_SUN_TONIC");
  g_assert_false (has_row (f, "Attack EVs"));
  show (f, "ITEM_DEW_TONIC");
  g_assert_false (has_row (f, "Cures Sleep"));
  g_assert_true (has_row (f, "Attack EVs"));
}

static void
test_converted_number (Fixture *f, gconstpointer sample)
{
  show (f, "ITEM_DEW_TONIC");
  window_test_focus_field (f->workspace, "itemUseParams.hpRestored");
  window_test_keys ("ctrl+a 2 0 0");
  window_test_assert_value (f->workspace, "ITEM_DEW_TONIC", "itemUseParams.hpRestored", "-56");
  g_assert_true (window_test_shows (f->head, "Restores 200 HP"));
  window_test_keys ("0");
  g_assert_true (window_test_shows (f->page, "2000 is outside the range 0 to 255"));
}

static void
test_notes (Fixture *f, gconstpointer sample)
{
  g_autoptr (ItemEdit) edit =
    item_edit_new (itemsmith_workspace_get_project (f->workspace), "Edit");

  g_assert_true (test_assign (edit, "ITEM_DEW_TONIC", "price", "1", NULL));
  item_diagnostics_add (item_edit_get_notes (edit), NULL, ITEM_SEVERITY_NOTE, "src/orchard.c",
                        (TextPosition){ 3, 1 }, "Look at <this> line");
  g_assert_true (itemsmith_workspace_commit (f->workspace, edit));
  window_test_wait (window_test_shows (f->window, "Look at <this> line"));
  g_assert_null (window_test_lookup (f->window, ADW_TYPE_DIALOG, NULL));
  window_test_assert_named (f->window);
  window_test_screenshot (f->window, "notes");

  window_test_keys ("ctrl+z");
  g_assert_false (window_test_shows (f->window, "Look at <this> line"));
}

/* The second variant's text was set while its row was hidden. */
static void
test_text_height (Fixture *f, gconstpointer sample)
{
  show (f, "sling");
  show (f, "moss_key");
  show (f, "blade");
  window_test_wait (window_test_has_in_view (f->page, "Add Icon for Another Variant…"));
}

/* Any item that does not fit makes libadwaita warn, which is fatal here. */
static void
test_widths (Fixture *f, gconstpointer sample)
{
  static const int widths[] = { 1280, 1125, 700, 360 };
  GListModel *items = G_LIST_MODEL (itemsmith_workspace_get_store (f->workspace));
  guint n_items = g_list_model_get_n_items (items);

  for (gsize i = 0; i < G_N_ELEMENTS (widths); i++)
    {
      g_autofree char *name = g_strdup_printf ("page-%s-%d", (const char *) sample, widths[i]);

      window_test_resize (f->window, widths[i], 800);
      for (guint j = 0; j < n_items; j += MAX (n_items / 5, 1))
        {
          g_autoptr (Item) item = g_list_model_get_item (items, n_items - 1 - j);

          show (f, item_get_id (item));
          g_assert_true (window_test_has_in_view (f->head, item_get_title (item)));
        }
      window_test_screenshot (f->window, name);
    }
}

int
main (int argc, char **argv)
{
  static const char *const samples[] = { "platinum", "botw", "solarus", "solarus-0.9" };

  window_test_init (&argc, &argv);

  g_test_add ("/page/first-screen", Fixture, "platinum", set_up, test_first_screen, tear_down);
  g_test_add ("/page/jump-animated", Fixture, "platinum", set_up, test_jump_animated, tear_down);
  g_test_add ("/page/narrow-dialog", Fixture, "botw", set_up, test_narrow_dialog, tear_down);
  g_test_add ("/page/potion", Fixture, "platinum/project", set_up_corpus, test_potion, tear_down);
  g_test_add ("/page/chip", Fixture, "platinum", set_up, test_chip, tear_down);
  g_test_add ("/page/add-effect", Fixture, "platinum", set_up, test_add_effect, tear_down);
  g_test_add ("/page/converted", Fixture, "platinum", set_up, test_converted_number, tear_down);
  g_test_add ("/page/notes", Fixture, "platinum", set_up, test_notes, tear_down);
  g_test_add ("/page/text-height", Fixture, "solarus", set_up, test_text_height, tear_down);
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *path = g_strconcat ("/page/widths/", samples[i], NULL);

      g_test_add (path, Fixture, samples[i], set_up, test_widths, tear_down);
    }

  return window_test_run ();
}
