/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "window-test-widgets"

#include "config.h"

#include "app/window-test.h"

typedef gboolean (*Match) (GtkWidget *widget, GType type, const char *text);

static GtkWidget *
search (GtkWidget *widget, Match match, GType type, const char *text)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (match (widget, type, text))
    return widget;

  /* What lies behind a dialog is out of reach, so the dialog goes first. */
  if (ADW_IS_APPLICATION_WINDOW (widget) &&
      adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (widget)) != NULL)
    found = search (
      GTK_WIDGET (adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (widget))),
      match, type, text);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = search (child, match, type, text);

  return found;
}

static const char *
get_shown_text (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    return gtk_label_get_text (GTK_LABEL (widget));

  return GTK_IS_INSCRIPTION (widget) ? gtk_inscription_get_text (GTK_INSCRIPTION (widget)) : NULL;
}

static gboolean
has_shown_text (GtkWidget *widget, GType type, const char *text)
{
  return g_strcmp0 (get_shown_text (widget), text) == 0;
}

static gboolean
contains_text (GtkWidget *widget, GType type, const char *part)
{
  const char *text = get_shown_text (widget);

  return text != NULL && *text != '\0' && strstr (text, part) != NULL;
}

static gboolean
has_property (GtkWidget *widget, const char *name, const char *text)
{
  const GParamSpec *pspec = g_object_class_find_property (G_OBJECT_GET_CLASS (widget), name);
  g_autofree char *value = NULL;

  if (pspec != NULL && pspec->value_type == G_TYPE_STRING)
    g_object_get (widget, name, &value, NULL);

  return g_strcmp0 (value, text) == 0;
}

static gboolean
is_wanted (GtkWidget *widget, GType type, const char *text)
{
  static const char *const names[] = { "label", "title", "heading", "tooltip-text",
                                       "placeholder-text" };

  /* The names in the list of items are inscriptions, which pass for labels. */
  if (!g_type_is_a (GTK_IS_INSCRIPTION (widget) && type == GTK_TYPE_LABEL ? type
                                                                          : G_OBJECT_TYPE (widget),
                    type))
    return FALSE;

  if (text == NULL || has_shown_text (widget, type, text) ||
      g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), text) == 0)
    return TRUE;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (has_property (widget, names[i], text))
      return TRUE;

  return (GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_LIST_BOX_ROW (widget)) &&
         search (widget, has_shown_text, type, text) != NULL;
}

gpointer
window_test_lookup (gpointer root, GType type, const char *text)
{
  return search (root, is_wanted, type, text);
}

gpointer
window_test_find (gpointer root, GType type, const char *text)
{
  g_autofree char *what =
    g_strdup_printf ("the search for a %s “%s”", g_type_name (type), text != NULL ? text : "");
  gint64 since = g_get_monotonic_time ();
  gpointer found;

  while ((found = window_test_lookup (root, type, text)) == NULL)
    window_test_iterate (since, what);

  return found;
}

gboolean
window_test_shows (gpointer root, const char *part)
{
  return search (root, contains_text, G_TYPE_NONE, part) != NULL;
}

static gboolean
is_in_view (GtkWidget *widget)
{
  graphene_rect_t bounds;

  if (gtk_widget_get_height (widget) == 0)
    return FALSE;

  for (GtkWidget *above = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW); above != NULL;
       above = gtk_widget_get_ancestor (gtk_widget_get_parent (above), GTK_TYPE_SCROLLED_WINDOW))
    {
      if (gtk_widget_get_native (above) != gtk_widget_get_native (widget))
        break;

      g_assert_true (gtk_widget_compute_bounds (widget, above, &bounds));
      if (bounds.origin.y < 0 ||
          bounds.origin.y + bounds.size.height > (float) gtk_widget_get_height (above))
        return FALSE;
    }

  return TRUE;
}

static gboolean
has_text_in_view (GtkWidget *widget, GType type, const char *text)
{
  return has_shown_text (widget, type, text) && is_in_view (widget);
}

gboolean
window_test_has_in_view (gpointer root, const char *text)
{
  return search (root, has_text_in_view, G_TYPE_NONE, text) != NULL;
}

/* A bit for each third of @view in which a row that is @widget, or is below it, shows text. */
static guint
find_filled_thirds (GtkWidget *view, GtkWidget *widget)
{
  graphene_rect_t bounds;
  guint thirds = 0;

  if (!gtk_widget_get_mapped (widget))
    return 0;

  if (contains_text (widget, G_TYPE_NONE, "") && is_in_view (widget) &&
      gtk_widget_compute_bounds (widget, view, &bounds))
    return 1u << (3 * (int) bounds.origin.y / gtk_widget_get_height (view));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    thirds |= find_filled_thirds (view, child);

  return thirds;
}

void
window_test_assert_rows (gpointer view, const char *text)
{
  window_test_settle ();
  g_assert_cmphex (find_filled_thirds (view, view), ==, 0x7);
  if (!window_test_has_in_view (view, text))
    g_error ("No row with “%s” is in view", text);
}

typedef enum
{
  NAMING_NEEDLESS,
  NAMING_BY_AUTHOR,
  NAMING_BY_CONTENT,
} Naming;

static Naming
get_naming (GtkAccessibleRole role)
{
  switch ((int) role)
    {
    case GTK_ACCESSIBLE_ROLE_BUTTON:
    case GTK_ACCESSIBLE_ROLE_TOGGLE_BUTTON:
    case GTK_ACCESSIBLE_ROLE_CHECKBOX:
    case GTK_ACCESSIBLE_ROLE_RADIO:
    case GTK_ACCESSIBLE_ROLE_LINK:
    case GTK_ACCESSIBLE_ROLE_TAB:
    case GTK_ACCESSIBLE_ROLE_OPTION:
    case GTK_ACCESSIBLE_ROLE_MENU_ITEM:
    case GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX:
    case GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO:
      return NAMING_BY_CONTENT;
    case GTK_ACCESSIBLE_ROLE_SWITCH:
    case GTK_ACCESSIBLE_ROLE_COMBO_BOX:
    case GTK_ACCESSIBLE_ROLE_SLIDER:
    case GTK_ACCESSIBLE_ROLE_SPIN_BUTTON:
    case GTK_ACCESSIBLE_ROLE_TEXT_BOX:
    case GTK_ACCESSIBLE_ROLE_SEARCH_BOX:
    case GTK_ACCESSIBLE_ROLE_GRID:
    case GTK_ACCESSIBLE_ROLE_TREE_GRID:
      return NAMING_BY_AUTHOR;
    default:
      return NAMING_NEEDLESS;
    }
}

static gboolean
has_name (GtkAccessible *accessible, Naming naming)
{
  if (gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL) ||
      gtk_test_accessible_has_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY))
    return TRUE;

  if (!GTK_IS_WIDGET (accessible))
    return FALSE;

  return gtk_widget_get_tooltip_text (GTK_WIDGET (accessible)) != NULL ||
         (naming == NAMING_BY_CONTENT && window_test_shows (accessible, ""));
}

/* GTK gives the inner button of these the name of the whole. */
static gboolean
is_named_as_a_whole (GtkAccessible *accessible)
{
  return GTK_IS_MENU_BUTTON (accessible) || GTK_IS_DROP_DOWN (accessible) ||
         GTK_IS_SPIN_BUTTON (accessible) || GTK_IS_COLOR_DIALOG_BUTTON (accessible);
}

static void
find_unnamed (GtkAccessible *accessible, GString *path, GString *report, gboolean excused)
{
  g_autoptr (GtkAccessible) child = NULL;
  Naming naming = get_naming (gtk_accessible_get_accessible_role (accessible));
  gsize length = path->len;

  if (GTK_IS_WIDGET (accessible) && !gtk_widget_get_mapped (GTK_WIDGET (accessible)))
    return;

  g_string_append_printf (path, "/%s", G_OBJECT_TYPE_NAME (accessible));
  if (!excused && naming != NAMING_NEEDLESS && !has_name (accessible, naming))
    g_string_append_printf (report, "%s\n", path->str);

  child = gtk_accessible_get_first_accessible_child (accessible);
  while (child != NULL)
    {
      g_autoptr (GtkAccessible) current = g_steal_pointer (&child);

      find_unnamed (current, path, report, is_named_as_a_whole (accessible));
      child = gtk_accessible_get_next_accessible_sibling (current);
    }

  g_string_truncate (path, length);
}

void
window_test_assert_named (gpointer root)
{
  g_autoptr (GString) path = g_string_new (NULL);
  g_autoptr (GString) report = g_string_new (NULL);

  find_unnamed (root, path, report, FALSE);
  if (report->len > 0)
    g_error ("These controls have no accessible name:\n%s", report->str);
}
