/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-editing"

#include "config.h"

#include "app/fields/itemsmith-field-editor.h"
#include "app/fields/itemsmith-picker.h"
#include "app/window-test.h"

#define TONIC_FILE "res/items/data/dew_tonic.json"

typedef struct
{
  char *folder;
  ItemsmithWorkspace *workspace;
  ItemStore *store;
  GtkWindow *window;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  f->folder = test_copy_sample ("platinum");
  f->workspace = window_test_open (f->folder);
  f->store = itemsmith_workspace_get_store (f->workspace);
  f->window = itemsmith_workspace_get_window (f->workspace);
  itemsmith_workspace_show_item (f->workspace, "ITEM_DEW_TONIC", NULL);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  window_test_close ();
  g_free (f->folder);
}

static const ItemRecord *
get_record (Fixture *f)
{
  return item_get_record (itemsmith_workspace_get_item (f->workspace));
}

static gint64
get_price (Fixture *f)
{
  return item_record_get_integer (get_record (f), "price", -1);
}

static GtkEditable *
retype (Fixture *f, const char *key, const char *text)
{
  GtkWidget *editor = window_test_focus_field (f->workspace, key);

  window_test_keys ("ctrl+a");
  window_test_type (text);

  return window_test_find (editor, GTK_TYPE_TEXT, NULL);
}

static void
test_end_to_end (Fixture *f, gconstpointer data)
{
  g_autoptr (GString) expected = g_string_new_take (test_read_text (f->folder, TONIC_FILE));
  gint64 price = get_price (f);
  g_autofree char *line = g_strdup_printf ("\"price\": %" G_GINT64_FORMAT, price);
  g_autofree char *output = test_folder_new ();
  g_autofree char *saved = NULL;
  g_autoptr (GBytes) archive = NULL;
  GtkEditable *text;

  window_test_screenshot (f->window, "items");
  itemsmith_workspace_show_item (f->workspace, "ITEM_REED_BALL", NULL);
  window_test_keys ("ctrl+f");
  window_test_type ("DEW ton");
  window_test_keys ("Return");
  g_assert_cmpstr (get_record (f)->id, ==, "ITEM_DEW_TONIC");

  text = retype (f, "price", "4660");
  g_assert_cmpint (get_price (f), ==, 0x1234);
  g_assert_nonnull (window_test_lookup (f->window, GTK_TYPE_IMAGE, "Unsaved"));

  window_test_keys ("ctrl+z");
  g_assert_cmpint (g_ascii_strtoll (gtk_editable_get_text (text), NULL, 10), ==, price);
  g_assert_false (item_store_get_unsaved (f->store));
  window_test_keys ("ctrl+shift+z");
  g_assert_cmpstr (gtk_editable_get_text (text), ==, "4660");

  window_test_click (window_test_find (f->window, GTK_TYPE_BUTTON, "Save"));
  window_test_wait (window_test_shows (f->window, "Saved"));
  saved = test_read_text (f->folder, TONIC_FILE);
  g_assert_cmpuint (g_string_replace (expected, line, "\"price\": 4660", 1), ==, 1);
  g_assert_cmpstr (saved, ==, expected->str);

  window_test_click (window_test_find (f->window, GTK_TYPE_BUTTON, "Build"));
  window_test_choose (output);
  window_test_wait (window_test_shows (f->window, "Built 13 files"));
  archive = test_read (output, "pl_item_data.narc");
  g_assert_nonnull (
    memmem (g_bytes_get_data (archive, NULL), g_bytes_get_size (archive), "\x34\x12", 2));

  /* The folder is remembered. */
  window_test_keys ("ctrl+b");
  window_test_wait (window_test_shows (f->window, "is up to date"));
}

static void
test_refused_number (Fixture *f, gconstpointer data)
{
  gint64 price = get_price (f);
  GtkEditable *text = retype (f, "price", "99999");

  /* Neither the 9999 typed on the way nor the largest price is kept. */
  window_test_keys ("Tab");
  g_assert_cmpint (get_price (f), ==, price);
  g_assert_cmpstr (gtk_editable_get_text (text), ==, "99999");
  g_assert_true (window_test_shows (f->window, "65535"));
  g_assert_false (item_store_get_unsaved (f->store));

  window_test_keys ("alt+Down");
  g_assert_cmpstr (get_record (f)->id, ==, "ITEM_SUN_TONIC");
  g_assert_cmpint (g_ascii_strtoll (gtk_editable_get_text (text), NULL, 10), ==, get_price (f));
  g_assert_false (window_test_shows (f->window, "65535"));
}

static void
test_spin (Fixture *f, gconstpointer data)
{
  gint64 price = get_price (f);
  GtkWidget *editor = window_test_focus_field (f->workspace, "price");

  window_test_keys ("Up Up");
  g_assert_cmpint (get_price (f), ==, price + 2);

  retype (f, "price", "70");
  window_test_keys ("Down");
  g_assert_cmpint (get_price (f), ==, 69);

  /* The wheel scrolls the pane. */
  window_test_click_at (editor, 10, 10, 5);
  g_assert_cmpint (get_price (f), ==, 69);
}

static void
test_words (Fixture *f, gconstpointer data)
{
  retype (f, "name", "<b>Salt & Ice");
  g_assert_cmpstr (get_record (f)->title, ==, "<b>Salt & Ice");
  g_assert_nonnull (window_test_lookup (f->window, GTK_TYPE_INSCRIPTION, "<b>Salt & Ice"));

  window_test_keys ("ctrl+z");
  g_assert_true (g_str_has_prefix (get_record (f)->title, "<b>Salt &"));
  g_assert_null (strstr (get_record (f)->title, "I"));
}

static void
test_lines (Fixture *f, gconstpointer data)
{
  g_autofree char *saved = NULL;

  window_test_focus_field (f->workspace, "description");
  window_test_keys ("ctrl+a");
  window_test_type ("One");
  window_test_keys ("Return");
  window_test_type ("two");
  window_test_keys ("ctrl+s");
  window_test_wait (window_test_shows (f->window, "Saved"));

  saved = test_read_text (f->folder, TONIC_FILE);
  test_assert_contains (saved, "\"One\\n\",");
  test_assert_contains (saved, "\"two\"");
}

static void
test_choice (Fixture *f, gconstpointer data)
{
  window_test_click (window_test_focus_field (f->workspace, "fieldPocket"));
  window_test_find (f->window, GTK_TYPE_POPOVER, NULL);
  window_test_assert_named (f->window);
  window_test_screenshot (f->window, "picker");
  window_test_type ("key");
  window_test_keys ("Return");
  g_assert_cmpstr (item_record_get_string (get_record (f), "fieldPocket"), ==, "POCKET_KEY_ITEMS");
}

static void
test_section (Fixture *f, gconstpointer data)
{
  window_test_focus_field (f->workspace, "itemUseParams.hpRestored");
  window_test_screenshot (f->window, "effects");

  window_test_click (window_test_focus_field (f->workspace, "itemUseParams"));
  g_assert_null (item_record_get_stored (get_record (f), "itemUseParams.hpRestored"));
  g_assert_false (window_test_shows (f->window, "HP Restored"));

  window_test_keys ("ctrl+z");
  g_assert_false (item_store_get_unsaved (f->store));
  g_assert_true (window_test_shows (f->window, "HP Restored"));
}

/* Showing an item must never edit it. */
static void
test_browse (Fixture *f, gconstpointer data)
{
  window_test_focus_field (f->workspace, "price");
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (f->store)); i++)
    {
      g_autoptr (Item) item = g_list_model_get_item (G_LIST_MODEL (f->store), i);

      itemsmith_workspace_select (f->workspace, &item, 1);
      window_test_settle ();
    }

  g_assert_null (item_store_get_undo_label (f->store));
}

static void
test_close_asks (Fixture *f, gconstpointer data)
{
  g_autofree char *before = test_fingerprint (f->folder);
  g_autofree char *discarded = NULL;
  g_autofree char *saved = NULL;

  retype (f, "price", "77");
  gtk_window_close (f->window);
  window_test_click (window_test_find (f->window, GTK_TYPE_BUTTON, "Cancel"));
  g_assert_cmpint (get_price (f), ==, 77);

  window_test_keys ("ctrl+w");
  window_test_click (window_test_find (f->window, GTK_TYPE_BUTTON, "Discard"));
  discarded = test_fingerprint (f->folder);
  g_assert_cmpstr (discarded, ==, before);

  /* It is now among the recent projects. */
  window_test_click (window_test_find (f->window, ADW_TYPE_ACTION_ROW, "platinum"));
  f->workspace = window_test_wait_open (f->window);
  itemsmith_workspace_show_item (f->workspace, "ITEM_DEW_TONIC", NULL);
  retype (f, "price", "78");

  g_object_add_weak_pointer (G_OBJECT (f->window), (gpointer *) &f->window);
  window_test_keys ("ctrl+q");
  window_test_click (window_test_find (window_test_find (f->window, ADW_TYPE_ALERT_DIALOG, NULL),
                                       GTK_TYPE_BUTTON, "Save"));
  window_test_wait (f->window == NULL);
  saved = test_read_text (f->folder, TONIC_FILE);
  test_assert_contains (saved, "\"price\": 78,");
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);

  g_test_add ("/editing/end-to-end", Fixture, NULL, set_up, test_end_to_end, tear_down);
  g_test_add ("/editing/refused-number", Fixture, NULL, set_up, test_refused_number, tear_down);
  g_test_add ("/editing/spin", Fixture, NULL, set_up, test_spin, tear_down);
  g_test_add ("/editing/words", Fixture, NULL, set_up, test_words, tear_down);
  g_test_add ("/editing/lines", Fixture, NULL, set_up, test_lines, tear_down);
  g_test_add ("/editing/choice", Fixture, NULL, set_up, test_choice, tear_down);
  g_test_add ("/editing/section", Fixture, NULL, set_up, test_section, tear_down);
  g_test_add ("/editing/browse", Fixture, NULL, set_up, test_browse, tear_down);
  g_test_add ("/editing/close-asks", Fixture, NULL, set_up, test_close_asks, tear_down);

  return window_test_run ();
}
