/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-text-preview"

#include "config.h"

#include "app/games/platinum/itemsmith-text-preview.h"

#include <glib/gi18n.h>

#include "app/games/platinum/itemsmith-pixel-view.h"
#include "games/platinum/text/platinum-text-draw.h"

struct _ItemsmithTextPreview
{
  AdwPreferencesGroup parent_instance;

  GtkWidget *rewrap_button;
  ItemsmithPixelView *picture;
  GtkWidget *no_font;
  GtkWidget *measures;
  GtkLabel *lines[PLATINUM_TEXT_LINES];
  GtkLabel *more_lines;

  ItemsmithWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (ItemsmithTextPreview, itemsmith_text_preview, ADW_TYPE_PREFERENCES_GROUP)

static ItemFiles *
get_files (ItemsmithWorkspace *workspace)
{
  return item_project_get_files (itemsmith_workspace_get_project (workspace));
}

static PlatinumLayout *
lay_out_field (const PlatinumText *text, const ItemRecord *record, const char *key)
{
  g_autofree char *value = platinum_text_dup_field (record, key);

  return platinum_text_layout (text, value != NULL ? value : "");
}

static void
show_width (GtkLabel *label, guint number, guint width)
{
  gboolean fits = width <= PLATINUM_TEXT_WIDTH;
  g_autofree char *text = NULL;

  if (fits)
    text = g_strdup_printf (_ ("Line %u: %u px"), number, width);
  else
    text = g_strdup_printf (_ ("Line %u: %u px, %u too wide"), number, width,
                            width - PLATINUM_TEXT_WIDTH);

  gtk_label_set_text (label, text);
  gtk_widget_set_css_classes (GTK_WIDGET (label),
                              (const char *[]){ fits ? "dimmed" : "error", NULL });
}

static void
show_measures (ItemsmithTextPreview *self, const GArray *widths)
{
  guint extra = MAX (widths->len, PLATINUM_TEXT_LINES) - PLATINUM_TEXT_LINES;
  g_autofree char *text =
    g_strdup_printf (ngettext ("%u line too many", "%u lines too many", extra), extra);

  for (guint i = 0; i < PLATINUM_TEXT_LINES; i++)
    {
      gtk_widget_set_visible (GTK_WIDGET (self->lines[i]), i < widths->len);
      if (i < widths->len)
        show_width (self->lines[i], i + 1, g_array_index (widths, guint, i));
    }

  gtk_label_set_text (self->more_lines, text);
  gtk_widget_set_visible (GTK_WIDGET (self->more_lines), extra > 0);
}

static void
update_preview (ItemsmithTextPreview *self)
{
  Item *item = itemsmith_workspace_get_item (self->workspace);
  g_autoptr (PlatinumText) text = platinum_text_new (get_files (self->workspace));
  g_autoptr (PlatinumSheet) sheet = platinum_sheet_read (get_files (self->workspace), NULL);
  gboolean can_measure = platinum_text_can_measure (text);
  gboolean can_draw = can_measure && sheet != NULL;
  g_autoptr (PlatinumLayout) description = NULL;
  g_autoptr (PlatinumLayout) name = NULL;
  g_autoptr (Image) image = NULL;

  gtk_widget_set_visible (self->rewrap_button, can_measure);
  gtk_widget_set_visible (self->measures, can_measure);
  gtk_widget_set_visible (GTK_WIDGET (self->picture), can_draw);
  gtk_widget_set_visible (self->no_font, !can_draw);
  if (item == NULL)
    return;

  name = lay_out_field (text, item_get_record (item), "name");
  description = lay_out_field (text, item_get_record (item), PLATINUM_DESCRIPTION_KEY);
  show_measures (self, description->widths);
  if (!can_draw)
    return;

  image = platinum_text_draw (text, sheet, name, description);
  itemsmith_pixel_view_set_image (self->picture, image);
}

void
itemsmith_text_preview_rewrap (ItemsmithWorkspace *workspace)
{
  const ItemRecord *record = item_get_record (itemsmith_workspace_get_item (workspace));
  g_autoptr (PlatinumText) text = platinum_text_new (get_files (workspace));
  g_autofree char *before = platinum_text_dup_field (record, PLATINUM_DESCRIPTION_KEY);
  g_autofree char *after = before != NULL ? platinum_text_wrap (text, before) : NULL;
  g_autoptr (ItemEdit) edit =
    item_edit_new (itemsmith_workspace_get_project (workspace), _ ("Re-wrap Description"));
  g_autoptr (GError) error = NULL;

  if (!platinum_text_can_measure (text))
    itemsmith_workspace_toast (workspace, _ ("Re-wrapping needs the project’s font"));
  else if (g_strcmp0 (before, after) == 0)
    itemsmith_workspace_toast (workspace, _ ("The description is already wrapped"));
  else if (item_edit_set (edit, record->id, PLATINUM_DESCRIPTION_KEY,
                          platinum_text_to_value (record, PLATINUM_DESCRIPTION_KEY, after), &error))
    itemsmith_workspace_commit (workspace, edit);
  else
    itemsmith_workspace_show_error (workspace, NULL, error);
}

static void
itemsmith_text_preview_dispose (GObject *object)
{
  ItemsmithTextPreview *self = ITEMSMITH_TEXT_PREVIEW (object);

  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (itemsmith_text_preview_parent_class)->dispose (object);
}

static void
itemsmith_text_preview_class_init (ItemsmithTextPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_text_preview_dispose;

  g_type_ensure (ITEMSMITH_TYPE_PIXEL_VIEW);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/platinum/itemsmith-text-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithTextPreview, rewrap_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithTextPreview, picture);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithTextPreview, no_font);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithTextPreview, measures);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithTextPreview, more_lines);
}

static void
itemsmith_text_preview_init (ItemsmithTextPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = PLATINUM_TEXT_LINES; i-- > 0;)
    {
      self->lines[i] = GTK_LABEL (gtk_label_new (NULL));
      adw_wrap_box_prepend (ADW_WRAP_BOX (self->measures), GTK_WIDGET (self->lines[i]));
    }
}

GtkWidget *
itemsmith_text_preview_new (ItemsmithWorkspace *workspace)
{
  ItemsmithTextPreview *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_TEXT_PREVIEW, NULL);
  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "record-changed", G_CALLBACK (update_preview), self,
                           G_CONNECT_SWAPPED);
  update_preview (self);

  return GTK_WIDGET (self);
}
