/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-art-picker"

#include "config.h"

#include "app/games/platinum/itemsmith-art-picker.h"

#include <glib/gi18n.h>

#include "app/widgets/itemsmith-icon.h"
#include "app/widgets/itemsmith-scrolling.h"
#include "games/platinum/icons/platinum-icons.h"
#include "games/platinum/icons/platinum-paint.h"

#define TILE_SIZE 64
#define TILE_CHARS 11

struct _ItemsmithArtPicker
{
  AdwDialog parent_instance;

  GtkSearchEntry *search;
  GtkGridView *grid;
  GtkSingleSelection *selection;
  GtkStringList *symbols;

  ItemsmithWorkspace *workspace;
  ItemRecord *record;
  PlatinumMemberKind kind;
  PlatinumMembers *members;
  /* From a sprite's symbol to its usual palette's. */
  GHashTable *palettes;
};

G_DEFINE_FINAL_TYPE (ItemsmithArtPicker, itemsmith_art_picker, ADW_TYPE_DIALOG)

/* The symbols of the sprite and the palette that the tile of @symbol shows. */
static void
get_tile (ItemsmithArtPicker *self, const char *symbol, const char *parts[PLATINUM_N_ICON_PARTS])
{
  const char *sprite = item_record_get_string (self->record, PLATINUM_SPRITE_KEY);
  const char *usual =
    g_strcmp0 (symbol, sprite) != 0 ? g_hash_table_lookup (self->palettes, symbol) : NULL;

  parts[PLATINUM_MEMBER_SPRITE] = sprite;
  parts[PLATINUM_MEMBER_PALETTE] =
    usual != NULL ? usual : item_record_get_string (self->record, PLATINUM_PALETTE_KEY);
  parts[self->kind] = symbol;
}

static void
setup_tile (ItemsmithArtPicker *self, GtkListItem *tile)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *label =
    g_object_new (GTK_TYPE_INSCRIPTION, "xalign", 0.5f, "min-chars", TILE_CHARS, "text-overflow",
                  GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_MIDDLE, NULL);

  gtk_widget_add_css_class (label, "caption");
  gtk_box_append (GTK_BOX (box), itemsmith_icon_new (NULL, TILE_SIZE));
  gtk_box_append (GTK_BOX (box), label);
  gtk_list_item_set_child (tile, box);
}

static void
bind_tile (ItemsmithArtPicker *self, GtkListItem *tile)
{
  const char *symbol = gtk_string_object_get_string (gtk_list_item_get_item (tile));
  const PlatinumMember *member = platinum_members_lookup (self->members, self->kind, symbol);
  g_autofree char *stem = g_strndup (member->name, strrchr (member->name, '.') - member->name);
  GtkWidget *box = gtk_list_item_get_child (tile);
  const char *parts[PLATINUM_N_ICON_PARTS];
  g_autoptr (Image) image = NULL;
  PlatinumIcon icon;

  get_tile (self, symbol, parts);
  if (platinum_art_load_icon (self->members, parts, &icon, NULL))
    image = platinum_icon_render (&icon);

  itemsmith_icon_set_image (ITEMSMITH_ICON (gtk_widget_get_first_child (box)), image);
  gtk_inscription_set_text (GTK_INSCRIPTION (gtk_widget_get_last_child (box)), stem);
  gtk_widget_set_tooltip_text (box, symbol);
  gtk_list_item_set_accessible_label (tile, symbol);
}

static void
pick (ItemsmithArtPicker *self, guint position)
{
  g_autoptr (GtkStringObject) chosen =
    g_list_model_get_item (G_LIST_MODEL (self->selection), position);
  g_autoptr (ItemsmithWorkspace) workspace = g_object_ref (self->workspace);
  g_autoptr (ItemEdit) edit =
    item_edit_new (itemsmith_workspace_get_project (workspace), _ ("Choose Icon"));
  const char *parts[PLATINUM_N_ICON_PARTS];
  g_autoptr (GError) error = NULL;

  if (chosen == NULL)
    return;

  get_tile (self, gtk_string_object_get_string (chosen), parts);
  for (PlatinumMemberKind kind = 0; kind < PLATINUM_N_ICON_PARTS && error == NULL; kind++)
    if (platinum_members_lookup (self->members, kind, parts[kind]) != NULL)
      item_edit_set (edit, self->record->id, platinum_member_type (kind)->key,
                     g_variant_new_string (parts[kind]), &error);

  adw_dialog_close (ADW_DIALOG (self));
  if (error != NULL)
    itemsmith_workspace_show_error (workspace, NULL, error);
  else
    itemsmith_workspace_commit (workspace, edit);
}

static void
pick_selected (ItemsmithArtPicker *self)
{
  pick (self, gtk_single_selection_get_selected (self->selection));
}

static char *
choose_page (ItemsmithArtPicker *self, guint n_items)
{
  return g_strdup (n_items > 0 ? "grid" : "empty");
}

static void
itemsmith_art_picker_dispose (GObject *object)
{
  ItemsmithArtPicker *self = ITEMSMITH_ART_PICKER (object);

  if (self->grid != NULL)
    gtk_grid_view_set_factory (self->grid, NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_ART_PICKER);
  g_clear_pointer (&self->palettes, g_hash_table_unref);
  g_clear_pointer (&self->members, platinum_members_free);
  g_clear_pointer (&self->record, item_record_unref);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (itemsmith_art_picker_parent_class)->dispose (object);
}

static void
itemsmith_art_picker_class_init (ItemsmithArtPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_art_picker_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/platinum/itemsmith-art-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithArtPicker, search);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithArtPicker, grid);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithArtPicker, selection);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithArtPicker, symbols);
  gtk_widget_class_bind_template_callback (widget_class, setup_tile);
  gtk_widget_class_bind_template_callback (widget_class, bind_tile);
  gtk_widget_class_bind_template_callback (widget_class, pick);
  gtk_widget_class_bind_template_callback (widget_class, pick_selected);
  gtk_widget_class_bind_template_callback (widget_class, choose_page);
  gtk_widget_class_bind_template_callback (widget_class, adw_dialog_close);
}

static void
itemsmith_art_picker_init (ItemsmithArtPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_search_entry_set_key_capture_widget (self->search, GTK_WIDGET (self->grid));
}

static void
add_tiles (ItemsmithArtPicker *self)
{
  const GPtrArray *choices = self->members->order->choices[self->kind];
  const char *current =
    item_record_get_string (self->record, platinum_member_type (self->kind)->key);
  g_autofree const char **symbols = g_new0 (const char *, choices->len + 1);
  guint position;

  for (guint i = 0; i < choices->len; i++)
    symbols[i] = ((const ItemChoice *) choices->pdata[i])->value;
  gtk_string_list_splice (self->symbols, 0, 0, symbols);

  position = current != NULL ? gtk_string_list_find (self->symbols, current) : G_MAXUINT;
  if (position == G_MAXUINT)
    return;

  gtk_single_selection_set_selected (self->selection, position);
  itemsmith_scroll_to_row (GTK_WIDGET (self->grid), position);
}

void
itemsmith_art_picker_open (ItemsmithWorkspace *workspace, PlatinumMemberKind kind)
{
  ItemProject *project;
  g_autoptr (GError) error = NULL;
  PlatinumMembers *members;
  const char *title = kind == PLATINUM_MEMBER_SPRITE ? _ ("Choose Sprite") : _ ("Choose Palette");
  ItemsmithArtPicker *self;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  project = itemsmith_workspace_get_project (workspace);
  members = platinum_members_new (item_project_get_files (project), &error);
  if (members == NULL)
    {
      itemsmith_workspace_show_error (workspace, NULL, error);
      return;
    }

  self = g_object_new (ITEMSMITH_TYPE_ART_PICKER, "title", title, NULL);
  self->workspace = g_object_ref (workspace);
  self->record = item_record_ref (item_get_record (itemsmith_workspace_get_item (workspace)));
  self->kind = kind;
  self->members = members;
  self->palettes = platinum_paint_find_usual_palettes (project, members);

  adw_dialog_present (ADW_DIALOG (self), GTK_WIDGET (itemsmith_workspace_get_window (workspace)));
  add_tiles (self);
}
