/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-botw-brush"

#include "config.h"

#include "app/games/botw/itemsmith-botw-brush.h"

#include <glib/gi18n.h>

#define GESTURE "botw-stroke"
#define MAX_NAMED_CELLS 8

struct _ItemsmithBotwBrush
{
  GObject parent_instance;

  ItemsmithWorkspace *workspace;
  ItemsmithBotwGrid *grid;
  GtkCheckButton *follow;
  gulong follow_handler;

  GPtrArray *records;
  BotwTally tally;
  /* What the present stroke does. */
  BotwPaintMode mode;
  /* The cells of one motion of the pointer, which are painted in one edit. */
  GArray *reached;
};

G_DEFINE_FINAL_TYPE (ItemsmithBotwBrush, itemsmith_botw_brush, G_TYPE_OBJECT)

static void
show_tally (ItemsmithBotwBrush *self)
{
  const BotwTally *tally = &self->tally;
  gboolean all_follow = tally->n_following > 0 && tally->n_following == tally->n_entries;

  for (int column = 0; column < BOTW_COLUMNS; column++)
    for (int row = 0; row < BOTW_ROWS; row++)
      itemsmith_botw_cell_show_paint (
        itemsmith_botw_grid_get_cell (self->grid, (BotwCell){ column, row }),
        tally->counts[column][row], tally->n_entries);

  g_signal_handler_block (self->follow, self->follow_handler);
  gtk_check_button_set_active (self->follow, all_follow);
  gtk_check_button_set_inconsistent (self->follow, tally->n_following > 0 && !all_follow);
  g_signal_handler_unblock (self->follow, self->follow_handler);
}

static void
paint (ItemsmithBotwBrush *self, const GArray *cells, BotwPaintMode mode, const char *label)
{
  g_autoptr (ItemEdit) edit =
    item_edit_new (itemsmith_workspace_get_project (self->workspace), label);
  ItemStore *store = itemsmith_workspace_get_store (self->workspace);
  g_autoptr (GError) error = NULL;

  if (!botw_paint (edit, self->records, cells, mode, &error) ||
      !item_store_commit_gesture (store, edit, GESTURE, &error))
    itemsmith_workspace_show_error (self->workspace, NULL, error);
}

static void
end_stroke (ItemsmithBotwBrush *self)
{
  item_store_end_gesture (itemsmith_workspace_get_store (self->workspace));
}

static void
on_touched (ItemsmithBotwBrush *self, ItemsmithBotwCell *cell, ItemsmithBotwTouch touch)
{
  BotwCell position = itemsmith_botw_cell_get_position (cell);
  guint count = self->tally.counts[position.column][position.row];

  if (touch == ITEMSMITH_BOTW_TOUCH_EXTEND)
    self->mode = BOTW_PAINT_ADD;
  else if (touch == ITEMSMITH_BOTW_TOUCH_PRESS)
    self->mode = count == self->tally.n_entries ? BOTW_PAINT_ERASE : BOTW_PAINT_ADD;

  if (count != (self->mode == BOTW_PAINT_ADD ? self->tally.n_entries : 0))
    g_array_append_val (self->reached, position);
  if (touch == ITEMSMITH_BOTW_TOUCH_CROSS || self->reached->len == 0)
    return;

  if (self->mode == BOTW_PAINT_ADD)
    paint (self, self->reached, self->mode, _ ("Paint Areas"));
  else
    paint (self, self->reached, self->mode, _ ("Erase Areas"));
  g_array_set_size (self->reached, 0);
}

/* The cells that the entries had when they were last saved. */
static GArray *
list_saved_cells (ItemsmithBotwBrush *self)
{
  ItemProject *saved =
    item_store_get_saved_project (itemsmith_workspace_get_store (self->workspace));
  BotwTally tally;

  botw_tally_count (&tally, BOTW_PROJECT (saved), self->records);

  return botw_tally_list_cells (&tally);
}

static void
on_follow_toggled (ItemsmithBotwBrush *self)
{
  gboolean follow = gtk_check_button_get_active (self->follow);
  g_autoptr (GArray) cells = follow ? botw_areas_new () : list_saved_cells (self);

  if (follow || cells->len > 0)
    {
      paint (self, cells, BOTW_PAINT_REPLACE, follow ? _ ("Follow the Dealer") : _ ("Paint Areas"));
      end_stroke (self);
    }
  else
    {
      itemsmith_workspace_toast (self->workspace, _ ("Paint a cell to stop following the dealer"));
      gtk_widget_grab_focus (GTK_WIDGET (self->grid));
    }

  show_tally (self);
}

static void
itemsmith_botw_brush_dispose (GObject *object)
{
  ItemsmithBotwBrush *self = ITEMSMITH_BOTW_BRUSH (object);

  g_clear_object (&self->workspace);
  g_clear_object (&self->grid);
  g_clear_object (&self->follow);
  g_clear_pointer (&self->records, g_ptr_array_unref);
  g_clear_pointer (&self->reached, g_array_unref);

  G_OBJECT_CLASS (itemsmith_botw_brush_parent_class)->dispose (object);
}

static void
itemsmith_botw_brush_class_init (ItemsmithBotwBrushClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = itemsmith_botw_brush_dispose;
}

static void
itemsmith_botw_brush_init (ItemsmithBotwBrush *self)
{
  self->records = g_ptr_array_new_with_free_func ((GDestroyNotify) item_record_unref);
  self->reached = botw_areas_new ();
}

ItemsmithBotwBrush *
itemsmith_botw_brush_new (ItemsmithWorkspace *workspace,
                          ItemsmithBotwGrid *grid,
                          GtkCheckButton *follow)
{
  ItemsmithBotwBrush *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);
  g_return_val_if_fail (ITEMSMITH_IS_BOTW_GRID (grid), NULL);
  g_return_val_if_fail (GTK_IS_CHECK_BUTTON (follow), NULL);

  self = g_object_new (ITEMSMITH_TYPE_BOTW_BRUSH, NULL);
  self->workspace = g_object_ref (workspace);
  self->grid = g_object_ref (grid);
  self->follow = g_object_ref (follow);
  self->follow_handler = g_signal_connect_object (follow, "toggled", G_CALLBACK (on_follow_toggled),
                                                  self, G_CONNECT_SWAPPED);
  g_signal_connect_object (grid, "touched", G_CALLBACK (on_touched), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (grid, "released", G_CALLBACK (end_stroke), self, G_CONNECT_SWAPPED);

  return self;
}

void
itemsmith_botw_brush_set_items (ItemsmithBotwBrush *self, Item *const *items, gsize n_items)
{
  g_return_if_fail (ITEMSMITH_IS_BOTW_BRUSH (self));

  g_ptr_array_set_size (self->records, 0);
  for (gsize i = 0; i < n_items; i++)
    g_ptr_array_add (self->records, item_record_ref (item_get_record (items[i])));

  botw_tally_count (&self->tally, BOTW_PROJECT (itemsmith_workspace_get_project (self->workspace)),
                    self->records);
  show_tally (self);
}

char *
itemsmith_botw_brush_describe (ItemsmithBotwBrush *self)
{
  g_autoptr (GArray) cells = NULL;

  g_return_val_if_fail (ITEMSMITH_IS_BOTW_BRUSH (self), NULL);

  cells = botw_tally_list_cells (&self->tally);
  if (cells->len == 0 && self->tally.n_following > 0)
    return g_strdup (_ ("Wherever the dealer stands"));
  if (cells->len == 0)
    return g_strdup (_ ("No cell on the grid"));
  if (cells->len > MAX_NAMED_CELLS)
    return g_strdup_printf (ngettext ("%u cell", "%u cells", cells->len), cells->len);

  return botw_areas_to_string (cells);
}
