/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-icon-studio"

#include "config.h"

#include "app/games/platinum/itemsmith-icon-studio.h"

#include <glib/gi18n.h>

#include "app/features/icons/itemsmith-icon-export.h"
#include "app/features/icons/itemsmith-icon-import.h"
#include "app/games/platinum/itemsmith-art-picker.h"
#include "games/platinum/icons/platinum-icons.h"
#include "games/platinum/icons/platinum-paint.h"

#define CHIPS_PER_ROW 4
#define CHIP_STEP 8
#define CHIP_SIZE 7

struct _ItemsmithIconStudio
{
  AdwPreferencesGroup parent_instance;

  AdwActionRow *sprite_row;
  AdwActionRow *palette_row;
  ItemsmithIcon *sprite_icon;
  ItemsmithIcon *palette_icon;

  ItemsmithWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (ItemsmithIconStudio, itemsmith_icon_studio, ADW_TYPE_PREFERENCES_GROUP)

static const ItemRecord *
get_record (ItemsmithIconStudio *self)
{
  return item_get_record (itemsmith_workspace_get_item (self->workspace));
}

static gboolean
load_icon (ItemsmithIconStudio *self, PlatinumIcon *icon, GError **error)
{
  return platinum_art_load_item (itemsmith_workspace_get_project (self->workspace),
                                 get_record (self), icon, error);
}

static void
show_part (ItemsmithIconStudio *self, AdwActionRow *row, PlatinumMemberKind kind)
{
  const char *symbol = item_record_get_string (get_record (self), platinum_member_type (kind)->key);
  guint count = platinum_paint_count_sharers (itemsmith_workspace_get_project (self->workspace),
                                              get_record (self), kind);
  g_autofree char *subtitle = NULL;

  if (count > 0)
    subtitle = g_strdup_printf (
      ngettext ("%s, shared with %u other item", "%s, shared with %u other items", count), symbol,
      count);
  else
    subtitle = g_strdup (symbol != NULL ? symbol : "");

  adw_action_row_set_subtitle (row, subtitle);
}

/* The palette as a sprite of 16 chips. */
static Image *
render_chips (const PlatinumIcon *icon)
{
  PlatinumIcon chips = { .palette = icon->palette };

  for (guint y = 0; y < NCGR_SIDE; y++)
    for (guint x = 0; x < NCGR_SIDE; x++)
      if (x % CHIP_STEP < CHIP_SIZE && y % CHIP_STEP < CHIP_SIZE)
        chips.sprite.indices[y * NCGR_SIDE + x] = y / CHIP_STEP * CHIPS_PER_ROW + x / CHIP_STEP;

  return platinum_icon_render (&chips);
}

static void
update_sprite_and_palette (ItemsmithIconStudio *self)
{
  Item *item = itemsmith_workspace_get_item (self->workspace);
  g_autoptr (Image) chips = NULL;
  PlatinumIcon icon;

  itemsmith_icon_set_item (self->sprite_icon, item);
  if (item == NULL)
    return;

  show_part (self, self->sprite_row, PLATINUM_MEMBER_SPRITE);
  show_part (self, self->palette_row, PLATINUM_MEMBER_PALETTE);
  if (load_icon (self, &icon, NULL))
    chips = render_chips (&icon);
  itemsmith_icon_set_image (self->palette_icon, chips);
}

/* Both files of a pair have the item's name, by which an import finds the other. */
static GBytes *
encode_part (ItemsmithIconStudio *self, PlatinumMemberKind kind, char **name, GError **error)
{
  g_autofree char *stem = g_ascii_strdown (get_record (self)->id, -1);
  PlatinumIcon icon;

  if (!load_icon (self, &icon, error))
    return NULL;

  *name = g_strconcat (stem, platinum_member_type (kind)->extension, NULL);
  return platinum_icon_encode_member (&icon, kind);
}

static void
export_part (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ItemsmithIconStudio *self = ITEMSMITH_ICON_STUDIO (widget);
  PlatinumMemberKind kind =
    g_str_equal (action, "icon.export-sprite") ? PLATINUM_MEMBER_SPRITE : PLATINUM_MEMBER_PALETTE;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = NULL;
  g_autoptr (GBytes) contents = encode_part (self, kind, &name, &error);

  if (contents != NULL)
    itemsmith_icon_export_save (self->workspace, name, contents);
  else
    itemsmith_workspace_show_error (self->workspace, _ ("Could Not Export the Icon"), error);
}

static GdkContentProvider *
prepare_drag (ItemsmithIconStudio *self, double x, double y, GtkDragSource *source)
{
  GtkWidget *handle = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (source));
  PlatinumMemberKind kind =
    handle == GTK_WIDGET (self->sprite_icon) ? PLATINUM_MEMBER_SPRITE : PLATINUM_MEMBER_PALETTE;
  g_autoptr (GdkPaintable) look = gtk_widget_paintable_new (handle);
  g_autofree char *name = NULL;
  g_autoptr (GBytes) contents = encode_part (self, kind, &name, NULL);

  gtk_drag_source_set_icon (source, look, (int) x, (int) y);

  if (contents == NULL)
    return NULL;

  return itemsmith_icon_export_provide (name, contents);
}

static void
pick (ItemsmithIconStudio *self, AdwActionRow *row)
{
  if (row == self->sprite_row)
    itemsmith_art_picker_open (self->workspace, PLATINUM_MEMBER_SPRITE);
  else
    itemsmith_art_picker_open (self->workspace, PLATINUM_MEMBER_PALETTE);
}

static void
itemsmith_icon_studio_dispose (GObject *object)
{
  g_clear_object (&ITEMSMITH_ICON_STUDIO (object)->workspace);

  G_OBJECT_CLASS (itemsmith_icon_studio_parent_class)->dispose (object);
}

static void
itemsmith_icon_studio_class_init (ItemsmithIconStudioClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_icon_studio_dispose;

  g_type_ensure (ITEMSMITH_TYPE_ICON);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/platinum/itemsmith-icon-studio.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithIconStudio, sprite_row);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithIconStudio, palette_row);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithIconStudio, sprite_icon);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithIconStudio, palette_icon);
  gtk_widget_class_bind_template_callback (widget_class, pick);
  gtk_widget_class_bind_template_callback (widget_class, prepare_drag);
  gtk_widget_class_install_action (widget_class, "icon.export-sprite", NULL, export_part);
  gtk_widget_class_install_action (widget_class, "icon.export-palette", NULL, export_part);
}

static void
itemsmith_icon_studio_init (ItemsmithIconStudio *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_icon_studio_new (ItemsmithWorkspace *workspace)
{
  ItemsmithIconStudio *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_ICON_STUDIO, NULL);
  self->workspace = g_object_ref (workspace);
  g_object_set (self->sprite_icon, "workspace", workspace, NULL);
  itemsmith_icon_import_accept_drops (GTK_WIDGET (self), self->sprite_icon);

  /* A palette, or who shares it, can change while the item does not. */
  g_signal_connect_object (itemsmith_workspace_get_store (workspace), "changed",
                           G_CALLBACK (update_sprite_and_palette), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (workspace, "notify::item", G_CALLBACK (update_sprite_and_palette), self,
                           G_CONNECT_SWAPPED);
  update_sprite_and_palette (self);

  return GTK_WIDGET (self);
}
