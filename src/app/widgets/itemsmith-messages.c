/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "app/widgets/itemsmith-messages.h"

#include <glib/gi18n.h>

#include "model/core/item-file-set.h"

/* A label cannot lay out megabytes. */
#define MAX_LINE_LENGTH 2000

static const struct
{
  const char *icon_name;
  const char *style;
  const char *name;
} severities[] = {
  [ITEM_SEVERITY_NOTE] = { "dialog-information-symbolic", "dimmed", N_ ("Note") },
  [ITEM_SEVERITY_WARNING] = { "dialog-warning-symbolic", "warning", N_ ("Warning") },
  [ITEM_SEVERITY_ERROR] = { "dialog-error-symbolic", "error", N_ ("Error") },
};

AdwToast *
itemsmith_toast_new (const char *text)
{
  /* The built-in title would cut a long message short. Without "natural-wrap-mode", the label asks
   * for the least width at which it fits the toast's height, and breaks even a short word. */
  GtkWidget *label =
    g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                  "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, "xalign", 0.0, NULL);

  gtk_widget_add_css_class (label, "heading");

  return g_object_new (ADW_TYPE_TOAST, "use-markup", FALSE, "custom-title", label, NULL);
}

AdwDialog *
itemsmith_alert_new (const char *heading, const char *body)
{
  AdwAlertDialog *dialog = ADW_ALERT_DIALOG (adw_alert_dialog_new (heading, body));

  adw_alert_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_alert_dialog_set_default_response (dialog, "close");

  return ADW_DIALOG (dialog);
}

gboolean
itemsmith_error_is_silent (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ||
         g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED) ||
         g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED);
}

void
itemsmith_label_show (GtkLabel *label, const char *text)
{
  g_return_if_fail (GTK_IS_LABEL (label));

  gtk_label_set_label (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

void
itemsmith_severity_show (GtkImage *image, ItemSeverity severity)
{
  const char *styles[] = { severities[severity].style, NULL };

  g_return_if_fail (GTK_IS_IMAGE (image));

  gtk_widget_set_visible (GTK_WIDGET (image), severity != ITEM_SEVERITY_NONE);
  if (severity == ITEM_SEVERITY_NONE)
    return;

  gtk_image_set_from_icon_name (image, severities[severity].icon_name);
  gtk_widget_set_css_classes (GTK_WIDGET (image), styles);
  gtk_widget_set_tooltip_text (GTK_WIDGET (image), _ (severities[severity].name));
}

char *
itemsmith_place_to_string (const char *path, guint line)
{
  g_autofree char *name = g_filename_display_name (path);

  if (line > 0)
    return g_strdup_printf ("%s:%u", name, line);

  return g_steal_pointer (&name);
}

/* An edited part of an archive is saved with the file that it is in. */
static GStrv
list_changed_files (ItemEdit *edit)
{
  g_auto (GStrv) paths = item_edit_list_changed (edit);
  g_autoptr (GHashTable) files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_auto (GStrv) names = g_strsplit (paths[i], "//", 2);

      g_hash_table_add (files, g_strdup (names[0]));
    }

  return item_paths_sorted (files);
}

char *
itemsmith_edit_describe_files (ItemEdit *edit)
{
  g_auto (GStrv) paths = NULL;
  g_autofree char *lines = NULL;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), NULL);

  paths = list_changed_files (edit);
  lines = g_strjoinv ("\n", paths);

  if (paths[0] == NULL)
    return NULL;

  return g_strdup_printf (ngettext ("Saving will write this file:\n%s",
                                    "Saving will write these files:\n%s", g_strv_length (paths)),
                          lines);
}

/* The colours are faint enough for both the light and the dark style. */
static void
append_line (GString *markup, const char *line)
{
  g_autofree char *shortened = g_utf8_truncate_middle (line, MAX_LINE_LENGTH);
  g_autofree char *escaped = g_markup_escape_text (g_strchomp (shortened), -1);

  if (markup->len > 0)
    g_string_append_c (markup, '\n');

  if (line[0] == '-' || line[0] == '+')
    g_string_append_printf (markup, "<span background='%s' bgalpha='25%%'>%s</span>",
                            line[0] == '-' ? "#e01b24" : "#2ec27e", escaped);
  else
    g_string_append (markup, escaped);
}

char *
itemsmith_mark_up_lines (const char *text, guint max_lines)
{
  g_auto (GStrv) lines = NULL;
  guint n_lines;
  GString *markup;

  g_return_val_if_fail (text != NULL, NULL);

  lines = g_strsplit (text, "\n", -1);
  n_lines = g_strv_length (lines);
  markup = g_string_new (NULL);

  for (guint i = 0; i < MIN (n_lines, max_lines); i++)
    append_line (markup, lines[i]);

  if (n_lines > max_lines)
    {
      g_autofree char *rest = g_strdup_printf (
        ngettext ("%u more line", "%u more lines", n_lines - max_lines), n_lines - max_lines);

      append_line (markup, rest);
    }

  return g_string_free_and_steal (markup);
}

char *
itemsmith_join_notes (const GPtrArray *notes)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) messages = NULL;

  g_return_val_if_fail (notes != NULL, NULL);

  for (guint i = 0; i < notes->len; i++)
    g_strv_builder_add (builder, ITEM_DIAGNOSTIC (notes->pdata[i])->message);
  messages = g_strv_builder_end (builder);

  return g_strjoinv ("\n\n", messages);
}
