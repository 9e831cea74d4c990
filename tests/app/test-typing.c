/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a control shows is what Save, Build and closing see. */

#include "config.h"

#include "app/window-test.h"

#define ID "ITEM_DEW_TONIC"

typedef struct
{
  char *folder;
  ItemsmithWorkspace *workspace;
  GtkWindow *window;
} Fixture;

static void
set_up (Fixture *f, gconstpointer data)
{
  f->folder = test_copy_sample ("platinum");
  f->workspace = window_test_open (f->folder);
  f->window = itemsmith_workspace_get_window (f->workspace);
  itemsmith_workspace_show_item (f->workspace, ID, NULL);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  window_test_close ();
  g_free (f->folder);
}

static void
type_into (Fixture *f, const char *key, const char *text)
{
  window_test_focus_field (f->workspace, key);
  window_test_keys ("ctrl+a");
  window_test_type (text);
}

static void
on_price_spun (GtkSpinButton *spin, ItemsmithWorkspace *workspace)
{
  g_autoptr (ItemEdit) edit = item_edit_new (itemsmith_workspace_get_project (workspace), "Edit");

  g_assert_true (item_edit_set (
    edit, ID, "price", g_variant_new_int64 (gtk_spin_button_get_value_as_int (spin)), NULL));
  g_assert_true (itemsmith_workspace_commit (workspace, edit));
}

/* A feature may use GTK's own spin button, which keeps typed text to itself until it is left. */
static void
test_plain_spin_button (Fixture *f, gconstpointer data)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (0, 999, 1);

  g_signal_connect (spin, "value-changed", G_CALLBACK (on_price_spun), f->workspace);
  adw_header_bar_pack_end (window_test_find (f->window, ADW_TYPE_HEADER_BAR, NULL), spin);
  gtk_widget_grab_focus (spin);
  window_test_keys ("ctrl+a 7");
  window_test_save (f->workspace);
  test_assert_value (f->folder, ID, "price", "7");

  window_test_keys ("8");
  gtk_window_close (f->window);
  window_test_find (f->window, ADW_TYPE_ALERT_DIALOG, "Save Changes?");
  window_test_assert_value (f->workspace, ID, "price", "78");
}

static void
test_refused_text (Fixture *f, gconstpointer data)
{
  g_autofree char *out = test_folder_new ();
  g_autofree char *empty = test_fingerprint (out);
  g_autofree char *before = test_fingerprint (f->folder);

  type_into (f, "name", "Dew Tea");
  type_into (f, "price", "1,200");
  window_test_keys ("ctrl+s");
  window_test_wait (window_test_shows (f->window, "Not saved. Price: “1,200” has the separator"));
  window_test_screenshot (f->window, "refused");
  test_assert_unchanged (f->folder, before);

  itemsmith_workspace_remember (f->workspace, "build-folder", out);
  window_test_keys ("ctrl+b");
  window_test_wait (window_test_shows (f->window, "Not built. Price: "));
  test_assert_unchanged (out, empty);

  window_test_keys ("Escape");
  window_test_save (f->workspace);
  test_assert_value (f->folder, ID, "name", "\"Dew Tea\"");
  test_assert_value (f->folder, ID, "price", "250");
}

static void
test_closing_on_refused_text (Fixture *f, gconstpointer data)
{
  type_into (f, "price", "x");
  g_assert_false (item_store_get_unsaved (itemsmith_workspace_get_store (f->workspace)));

  window_test_keys ("ctrl+w");
  window_test_answer (f->workspace, "Save");
  window_test_wait (window_test_shows (f->window, "Not saved. Price: "));

  window_test_keys ("ctrl+w");
  window_test_click (window_test_find (f->window, GTK_TYPE_BUTTON, "Discard"));
  window_test_wait (window_test_shows (f->window, "Samples"));
}

static void
assert_toast_keeps_words (Fixture *f, const char *text, int max_lines)
{
  PangoLayout *layout;
  GtkLabel *label;

  itemsmith_workspace_toast_undo (f->workspace, "%s", text);
  label = window_test_find (f->window, GTK_TYPE_LABEL, text);
  window_test_settle ();
  window_test_screenshot (f->window, "toast");

  layout = gtk_label_get_layout (label);
  g_assert_false (pango_layout_is_ellipsized (layout));
  g_assert_cmpint (pango_layout_get_line_count (layout), <=, max_lines);
  for (int i = 1; i < pango_layout_get_line_count (layout); i++)
    g_assert_true (text[pango_layout_get_line_readonly (layout, i)->start_index - 1] == ' ');
}

static void
test_toasts (Fixture *f, gconstpointer data)
{
  const char *sentence = "Nothing was built, because there are three errors in the project’s files";
  const char *const fonts[] = { "Sans 10", "Sans 13", "Cantarell 11" };

  for (gsize i = 0; i < G_N_ELEMENTS (fonts); i++)
    {
      g_object_set (gtk_settings_get_default (), "gtk-font-name", fonts[i], NULL);
      assert_toast_keeps_words (f, "Saved", 1);
      assert_toast_keeps_words (f, "Made 12 changes", 1);
      assert_toast_keeps_words (f, sentence, 2);
    }

  window_test_resize (f->window, 360, 640);
  assert_toast_keeps_words (f, "Saved", 1);
  assert_toast_keeps_words (f, sentence, 6);
}

int
main (int argc, char **argv)
{
  window_test_init (&argc, &argv);

  g_test_add ("/typing/spin-button", Fixture, NULL, set_up, test_plain_spin_button, tear_down);
  g_test_add ("/typing/refused", Fixture, NULL, set_up, test_refused_text, tear_down);
  g_test_add ("/typing/closing", Fixture, NULL, set_up, test_closing_on_refused_text, tear_down);
  g_test_add ("/typing/toasts", Fixture, NULL, set_up, test_toasts, tear_down);

  return window_test_run ();
}
