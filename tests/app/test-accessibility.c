/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-accessibility"

#include "config.h"

#include "app/fields/itemsmith-field-row.h"
#include "app/shell/itemsmith-commands.h"
#include "app/shell/itemsmith-samples.h"
#include "app/window-test.h"

#define NARROW_WIDTH 360
#define NARROW_HEIGHT 720
#define NORMAL_DPI (96 * PANGO_SCALE)
/* GNOME's Large Text. */
#define LARGE_DPI (120 * PANGO_SCALE)
#define MAX_TAB_STOPS 1000

static void
set_large_text (gboolean large)
{
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", large ? LARGE_DPI : NORMAL_DPI, NULL);
}

static GPtrArray *
list_view_names (ItemsmithWorkspace *workspace)
{
  g_autoptr (GPtrArray) views =
    itemsmith_features_list_views (itemsmith_workspace_get_project (workspace));
  GPtrArray *names = g_ptr_array_new ();

  g_ptr_array_add (names, (gpointer) "items");
  for (guint i = 0; i < views->len; i++)
    g_ptr_array_add (names, (gpointer) ((const ItemsmithView *) views->pdata[i])->name);
  g_ptr_array_add (names, (gpointer) "problems");

  return names;
}

/* A view that is wider than the window makes libadwaita warn, which fails the test. */
static void
walk_views (ItemsmithWorkspace *workspace, const char *sample, const char *size)
{
  g_autoptr (GPtrArray) names = list_view_names (workspace);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);

  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *name = g_strjoin ("-", sample, names->pdata[i], size, NULL);

      g_test_message ("%s", name);
      itemsmith_workspace_show_view (workspace, names->pdata[i]);
      window_test_settle ();
      window_test_assert_named (window);
      window_test_screenshot (window, name);
    }
}

static void
walk_items (ItemsmithWorkspace *workspace)
{
  const guint n_visits = 8;
  GListModel *items = G_LIST_MODEL (itemsmith_workspace_get_store (workspace));
  guint count = g_list_model_get_n_items (items);

  for (guint i = 0; i < count; i += MAX (1, count / n_visits))
    {
      g_autoptr (Item) item = g_list_model_get_item (items, i);

      itemsmith_workspace_show_item (workspace, item_get_id (item), NULL);
      window_test_settle ();
      window_test_assert_named (itemsmith_workspace_get_window (workspace));
    }
}

static void
test_sample (gconstpointer data)
{
  const ItemsmithSample *sample = data;
  g_autofree char *path = itemsmith_sample_prepare (sample, NULL);
  ItemsmithWorkspace *workspace = window_test_open (path);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);

  window_test_wait (item_store_get_scan (itemsmith_workspace_get_store (workspace)) != NULL);
  window_test_keys ("alt+Down alt+Down alt+Down");
  walk_views (workspace, sample->folder, "wide");

  window_test_resize (window, NARROW_WIDTH, NARROW_HEIGHT);
  walk_views (workspace, sample->folder, "narrow");

  set_large_text (TRUE);
  walk_views (workspace, sample->folder, "large");
  walk_items (workspace);

  window_test_close ();
  set_large_text (FALSE);
}

static void
collect_labels (GMenuModel *menu, GPtrArray *labels)
{
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuModel) section = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION);
      char *label = NULL;

      if (section != NULL)
        collect_labels (section, labels);
      else if (g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_LABEL, "s", &label))
        g_ptr_array_add (labels, label);
    }
}

/* The translation of @label in the text of a .po file, or else @label. */
static char *
translate (const char *po, const char *label)
{
  g_autofree char *start = g_strdup_printf ("msgid \"%s\"\nmsgstr \"", label);
  const char *found = strstr (po, start);

  if (found == NULL)
    return g_strdup (label);

  found += strlen (start);
  return g_strndup (found, strcspn (found, "\""));
}

static void
assert_mnemonics_differ (GMenuModel *menu, const char *po)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);

  collect_labels (menu, labels);
  g_assert_cmpuint (labels->len, >, 0);

  for (guint i = 0; i < labels->len; i++)
    {
      g_autofree char *label = translate (po, labels->pdata[i]);
      const char *mark = strchr (label, '_');

      if (mark == NULL)
        g_error ("“%s” has no mnemonic", label);
      else if (!g_hash_table_add (taken, GINT_TO_POINTER (g_ascii_tolower (mark[1]))))
        g_error ("“%s” has the mnemonic of an earlier item in its menu", label);
    }
}

static void
test_mnemonics (gconstpointer data)
{
  g_autofree char *path = itemsmith_sample_prepare (data, NULL);
  g_autofree char *french =
    test_read_text (g_test_get_filename (G_TEST_DIST, "..", "po", NULL), "fr.po");
  ItemsmithWorkspace *workspace = window_test_open (path);
  g_autoptr (GMenuModel) main_menu = itemsmith_commands_new_main_menu (workspace);
  g_autoptr (GMenuModel) item_menu = itemsmith_commands_new_item_menu (workspace);

  assert_mnemonics_differ (main_menu, "");
  assert_mnemonics_differ (item_menu, "");
  assert_mnemonics_differ (main_menu, french);
  assert_mnemonics_differ (item_menu, french);

  window_test_close ();
}

static void
assert_rows_visited (GtkWidget *widget, GHashTable *visited)
{
  if (ITEMSMITH_IS_FIELD_ROW (widget) && !g_hash_table_contains (visited, widget))
    g_error ("Tab never reaches “%s”",
             gtk_label_get_text (window_test_find (widget, GTK_TYPE_LABEL, NULL)));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      assert_rows_visited (child, visited);
}

static void
test_tab (gconstpointer data)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autoptr (GHashTable) visited = g_hash_table_new (NULL, NULL);
  ItemsmithWorkspace *workspace = window_test_open (folder);
  GtkWindow *window = itemsmith_workspace_get_window (workspace);
  GtkWidget *start = gtk_window_get_focus (window);
  guint stops = 0;

  itemsmith_workspace_show_item (workspace, "ITEM_DEW_TONIC", NULL);
  window_test_settle ();

  do
    {
      g_signal_emit_by_name (window, "move-focus", GPOINTER_TO_INT (data));
      g_hash_table_add (
        visited, gtk_widget_get_ancestor (gtk_window_get_focus (window), ITEMSMITH_TYPE_FIELD_ROW));
      g_assert_cmpuint (++stops, <, MAX_TAB_STOPS);
    }
  while (gtk_window_get_focus (window) != start);

  assert_rows_visited (GTK_WIDGET (window), visited);
  g_assert_null (item_store_get_undo_label (itemsmith_workspace_get_store (workspace)));

  window_test_close ();
}

static void
test_dialogs (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  GtkWindow *window = window_test_new ();

  window_test_resize (window, NARROW_WIDTH, NARROW_HEIGHT);
  window_test_assert_named (window);
  window_test_screenshot (window, "narrow-welcome");
  window_test_close ();

  window = itemsmith_workspace_get_window (window_test_open (folder));
  window_test_keys ("F1");
  g_assert_true (window_test_shows (window, "fieldPocket"));

  window_test_keys ("ctrl+question");
  g_assert_true (
    window_test_shows (window_test_find (window, ADW_TYPE_DIALOG, "Keyboard Shortcuts"), "Ctrl+B"));
  window_test_assert_named (window);
  window_test_screenshot (window, "shortcuts");

  window_test_keys ("Escape F10");
  window_test_assert_named (window);
  window_test_screenshot (window, "menu");
  window_test_click (window_test_find (window, GTK_TYPE_LABEL, "About Itemsmith"));
  g_assert_true (
    window_test_shows (window_test_find (window, ADW_TYPE_ABOUT_DIALOG, NULL), PACKAGE_VERSION));

  window_test_close ();
}

static void
test_own_icon (void)
{
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gdk_display_get_default ());
  g_autoptr (GtkIconPaintable) icon =
    gtk_icon_theme_lookup_icon (theme, "itemsmith-shop-symbolic", NULL, 16, 1, GTK_TEXT_DIR_LTR, 0);
  g_autoptr (GFile) file = gtk_icon_paintable_get_file (icon);
  g_autofree char *name = g_file_get_basename (file);

  g_assert_cmpstr (name, ==, "itemsmith-shop-symbolic.svg");
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) samples = itemsmith_samples_list ();

  g_setenv ("ADW_DEBUG_HIGH_CONTRAST", "1", FALSE);
  window_test_init (&argc, &argv);

  for (guint i = 0; i < samples->len; i++)
    {
      const ItemsmithSample *sample = samples->pdata[i];
      g_autofree char *path = g_strconcat ("/accessibility/", sample->folder, NULL);
      g_autofree char *mnemonics = g_strconcat ("/accessibility/mnemonics/", sample->folder, NULL);

      g_test_add_data_func (path, sample, test_sample);
      g_test_add_data_func (mnemonics, sample, test_mnemonics);
    }

  g_test_add_data_func ("/accessibility/tab", GINT_TO_POINTER (GTK_DIR_TAB_FORWARD), test_tab);
  g_test_add_data_func ("/accessibility/shift-tab", GINT_TO_POINTER (GTK_DIR_TAB_BACKWARD),
                        test_tab);
  g_test_add_func ("/accessibility/own-icon", test_own_icon);
  g_test_add_func ("/accessibility/dialogs", test_dialogs);

  return window_test_run ();
}
