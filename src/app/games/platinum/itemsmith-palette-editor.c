/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-palette-editor"

#include "config.h"

#include "app/games/platinum/itemsmith-palette-editor.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/widgets/itemsmith-icon.h"
#include "games/platinum/icons/platinum-colors.h"
#include "games/platinum/icons/platinum-paint.h"

#define N_CHANNELS 3
#define SWATCHES_PER_ROW 8
#define FULL_TURN 360.0f

struct _ItemsmithPaletteEditor
{
  AdwDialog parent_instance;

  GtkWidget *apply_button;
  ItemsmithIcon *large;
  ItemsmithIcon *small;
  GtkGrid *grid;
  AdwPreferencesGroup *color_group;
  GtkColorDialogButton *color_button;
  GtkAdjustment *red;
  GtkAdjustment *green;
  GtkAdjustment *blue;
  GtkAdjustment *hue;
  AdwSwitchRow *shared_row;

  GtkToggleButton *swatches[PLATINUM_ICON_COLORS];
  ItemsmithWorkspace *workspace;
  char *id;
  PlatinumIcon icon;
  Nclr saved;
  /* The palette before the hue slider was moved, so that sliding back loses nothing. */
  Nclr unturned;
  guint selected;
  /* Whether the program, and not the user, is setting the controls. */
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (ItemsmithPaletteEditor, itemsmith_palette_editor, ADW_TYPE_DIALOG)

static GdkRGBA
color_to_rgba (NclrColor color)
{
  return (GdkRGBA){ (float) nclr_color_get_level (color, 0) / NCLR_MAX_LEVEL,
                    (float) nclr_color_get_level (color, 1) / NCLR_MAX_LEVEL,
                    (float) nclr_color_get_level (color, 2) / NCLR_MAX_LEVEL, 1 };
}

static NclrColor
color_from_rgba (const GdkRGBA *rgba)
{
  return nclr_color_from_rgb ((guint8[]){ lroundf (rgba->red * G_MAXUINT8),
                                          lroundf (rgba->green * G_MAXUINT8),
                                          lroundf (rgba->blue * G_MAXUINT8) });
}

static gboolean
is_used (ItemsmithPaletteEditor *self, guint index)
{
  return memchr (self->icon.sprite.indices, index, NCGR_N_PIXELS) != NULL;
}

static char *
name_color (ItemsmithPaletteEditor *self, guint index)
{
  if (index == 0)
    return g_strdup (_ ("Color 0, Transparent in the Game"));

  return g_strdup_printf (is_used (self, index) ? _ ("Color %u") : _ ("Color %u, Unused"), index);
}

static void
show_swatch (ItemsmithPaletteEditor *self, guint index)
{
  g_autoptr (Image) pixel = image_new (1, 1);
  g_autoptr (GdkTexture) texture = NULL;
  g_autofree char *value = NULL;

  nclr_color_to_rgb (self->icon.palette.colors[index], pixel->pixels);
  pixel->pixels[3] = G_MAXUINT8;
  texture = itemsmith_texture_new (pixel);
  value = g_strdup_printf ("#%02x%02x%02x", pixel->pixels[0], pixel->pixels[1], pixel->pixels[2]);

  gtk_picture_set_paintable (
    GTK_PICTURE (gtk_button_get_child (GTK_BUTTON (self->swatches[index]))),
    GDK_PAINTABLE (texture));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->swatches[index]),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, value, -1);
}

static void
update_controls (ItemsmithPaletteEditor *self)
{
  GtkAdjustment *levels[] = { self->red, self->green, self->blue };
  NclrColor color = self->icon.palette.colors[self->selected];
  g_autoptr (Image) image = platinum_icon_render (&self->icon);
  g_autofree char *name = name_color (self, self->selected);
  GdkRGBA rgba = color_to_rgba (color);

  itemsmith_icon_set_image (self->large, image);
  itemsmith_icon_set_image (self->small, image);
  for (guint i = 0; i < PLATINUM_ICON_COLORS; i++)
    show_swatch (self, i);

  self->showing = TRUE;
  for (guint channel = 0; channel < N_CHANNELS; channel++)
    gtk_adjustment_set_value (levels[channel], nclr_color_get_level (color, channel));
  gtk_color_dialog_button_set_rgba (self->color_button, &rgba);
  self->showing = FALSE;

  adw_preferences_group_set_title (self->color_group, name);
  gtk_widget_set_sensitive (self->apply_button,
                            memcmp (&self->icon.palette, &self->saved, sizeof self->saved) != 0);
}

static void
set_color (ItemsmithPaletteEditor *self, NclrColor color)
{
  if (self->showing)
    return;

  self->icon.palette.colors[self->selected] = color;
  self->unturned = self->icon.palette;
  gtk_adjustment_set_value (self->hue, 0);
  update_controls (self);
}

static void
on_level_changed (ItemsmithPaletteEditor *self)
{
  GtkAdjustment *levels[] = { self->red, self->green, self->blue };
  NclrColor color = 0;

  for (guint channel = 0; channel < N_CHANNELS; channel++)
    color =
      nclr_color_with_level (color, channel, lround (gtk_adjustment_get_value (levels[channel])));

  set_color (self, color);
}

static void
on_color_chosen (ItemsmithPaletteEditor *self)
{
  set_color (self, color_from_rgba (gtk_color_dialog_button_get_rgba (self->color_button)));
}

static void
on_hue_changed (ItemsmithPaletteEditor *self)
{
  float turn = (float) gtk_adjustment_get_value (self->hue) / FULL_TURN;

  for (guint i = 1; i < PLATINUM_ICON_COLORS; i++)
    {
      GdkRGBA rgba = color_to_rgba (self->unturned.colors[i]);
      float hue, saturation, value;

      gtk_rgb_to_hsv (rgba.red, rgba.green, rgba.blue, &hue, &saturation, &value);
      gtk_hsv_to_rgb (fmodf (hue + turn + 1, 1), saturation, value, &rgba.red, &rgba.green,
                      &rgba.blue);
      self->icon.palette.colors[i] = color_from_rgba (&rgba);
    }

  update_controls (self);
}

static void
on_swatch_toggled (ItemsmithPaletteEditor *self)
{
  for (guint i = 0; i < PLATINUM_ICON_COLORS; i++)
    if (gtk_toggle_button_get_active (self->swatches[i]))
      self->selected = i;

  update_controls (self);
}

static void
on_preview_pressed (ItemsmithPaletteEditor *self, int n_presses, double x, double y)
{
  GtkWidget *large = GTK_WIDGET (self->large);
  int column = CLAMP ((int) x * NCGR_SIDE / gtk_widget_get_width (large), 0, NCGR_SIDE - 1);
  int row = CLAMP ((int) y * NCGR_SIDE / gtk_widget_get_height (large), 0, NCGR_SIDE - 1);

  gtk_toggle_button_set_active (self->swatches[self->icon.sprite.indices[row * NCGR_SIDE + column]],
                                TRUE);
}

static void
on_palette_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ItemsmithPaletteEditor) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (source), result, &error);
  g_autoptr (GBytes) bytes = file != NULL ? item_icon_read_file (file, &error) : NULL;
  PlatinumIcon loaded = self->icon;

  if (self->workspace == NULL)
    return;

  if (bytes == NULL || !platinum_colors_decode (file, bytes, &loaded, &error))
    {
      itemsmith_workspace_show_error (self->workspace, _ ("Could Not Load the Palette"), error);
      return;
    }

  memcpy (self->icon.palette.colors, loaded.palette.colors,
          PLATINUM_ICON_COLORS * sizeof (NclrColor));
  set_color (self, self->icon.palette.colors[self->selected]);
}

static void
choose_palette (ItemsmithPaletteEditor *self)
{
  g_autoptr (GtkFileDialog) chooser = gtk_file_dialog_new ();
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Palettes"));
  gtk_file_filter_add_suffix (filter, "pal");
  gtk_file_filter_add_suffix (filter, "gpl");
  gtk_file_filter_add_suffix (filter, "nclr");
  gtk_file_dialog_set_title (chooser, _ ("Load Palette"));
  gtk_file_dialog_set_default_filter (chooser, filter);
  gtk_file_dialog_open (chooser, itemsmith_workspace_get_window (self->workspace), NULL,
                        on_palette_chosen, g_object_ref (self));
}

static void
apply (ItemsmithPaletteEditor *self)
{
  g_autoptr (ItemsmithWorkspace) workspace = g_object_ref (self->workspace);
  g_autoptr (ItemEdit) edit =
    item_edit_new (itemsmith_workspace_get_project (workspace), _ ("Edit Colors"));
  PlatinumShared shared =
    adw_switch_row_get_active (self->shared_row) ? PLATINUM_SHARED_REPLACE : PLATINUM_SHARED_FORK;
  g_autoptr (GError) error = NULL;

  item_edit_set_subject (edit, ITEM_EDIT_FILES, self->id);
  if (!platinum_paint (edit, self->id, &self->icon, PLATINUM_MEMBER_PALETTE, shared, &error))
    itemsmith_workspace_show_error (workspace, _ ("Could Not Change the Colors"), error);
  else if (itemsmith_workspace_commit (workspace, edit))
    adw_dialog_close (ADW_DIALOG (self));
}

static void
itemsmith_palette_editor_dispose (GObject *object)
{
  ItemsmithPaletteEditor *self = ITEMSMITH_PALETTE_EDITOR (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_PALETTE_EDITOR);
  g_clear_pointer (&self->id, g_free);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (itemsmith_palette_editor_parent_class)->dispose (object);
}

static void
itemsmith_palette_editor_class_init (ItemsmithPaletteEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_palette_editor_dispose;

  g_type_ensure (ITEMSMITH_TYPE_ICON);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/platinum/itemsmith-palette-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPaletteEditor, apply_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPaletteEditor, large);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPaletteEditor, small);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPaletteEditor, grid);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPaletteEditor, color_group);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPaletteEditor, color_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPaletteEditor, red);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPaletteEditor, green);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPaletteEditor, blue);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPaletteEditor, hue);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPaletteEditor, shared_row);
  gtk_widget_class_bind_template_callback (widget_class, on_level_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_color_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_hue_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_preview_pressed);
  gtk_widget_class_bind_template_callback (widget_class, choose_palette);
  gtk_widget_class_bind_template_callback (widget_class, apply);
  gtk_widget_class_bind_template_callback (widget_class, adw_dialog_close);
}

static void
itemsmith_palette_editor_init (ItemsmithPaletteEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_swatch (ItemsmithPaletteEditor *self, guint index)
{
  GtkWidget *picture = g_object_new (GTK_TYPE_PICTURE, "content-fit", GTK_CONTENT_FIT_FILL,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  g_autofree char *name = name_color (self, index);
  GtkWidget *button =
    g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", picture, "group", self->swatches[0],
                  "tooltip-text", name, "active", index == self->selected, NULL);

  if (index == 0 || !is_used (self, index))
    gtk_widget_add_css_class (button, "unused");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_swatch_toggled), self);

  gtk_grid_attach (self->grid, button, index % SWATCHES_PER_ROW, index / SWATCHES_PER_ROW, 1, 1);
  self->swatches[index] = GTK_TOGGLE_BUTTON (button);
}

static void
offer_sharing (ItemsmithPaletteEditor *self, guint n_sharers)
{
  g_autofree char *subtitle = g_strdup_printf (
    ngettext ("%u other item has this palette. When off, this item gets its own.",
              "%u other items have this palette. When off, this item gets its own.", n_sharers),
    n_sharers);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->shared_row), subtitle);
  gtk_widget_set_visible (GTK_WIDGET (self->shared_row), n_sharers > 0);
}

void
itemsmith_palette_editor_open (ItemsmithWorkspace *workspace)
{
  ItemProject *project;
  const ItemRecord *record;
  g_autofree char *title = NULL;
  g_autoptr (GError) error = NULL;
  ItemsmithPaletteEditor *self;
  PlatinumIcon icon;
  guint n_sharers = 0;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  project = itemsmith_workspace_get_project (workspace);
  record = item_get_record (itemsmith_workspace_get_item (workspace));
  title = g_strdup_printf (_ ("Colors of %s"), record->title);

  if (!platinum_art_load_item (project, record, &icon, &error))
    {
      itemsmith_workspace_show_error (workspace, _ ("Could Not Read the Icon"), error);
      return;
    }

  self = g_object_new (ITEMSMITH_TYPE_PALETTE_EDITOR, "title", title, NULL);
  self->workspace = g_object_ref (workspace);
  self->id = g_strdup (record->id);
  self->icon = icon;
  self->saved = self->unturned = icon.palette;
  self->selected = 1;
  for (guint i = 0; i < PLATINUM_ICON_COLORS; i++)
    add_swatch (self, i);
  if (platinum_paint_can_replace (project, record, PLATINUM_MEMBER_PALETTE))
    n_sharers = platinum_paint_count_sharers (project, record, PLATINUM_MEMBER_PALETTE);
  offer_sharing (self, n_sharers);
  update_controls (self);

  adw_dialog_set_focus (ADW_DIALOG (self), GTK_WIDGET (self->swatches[self->selected]));
  adw_dialog_present (ADW_DIALOG (self), GTK_WIDGET (itemsmith_workspace_get_window (workspace)));
}
