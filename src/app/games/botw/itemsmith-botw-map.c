/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-botw-map"

#include "config.h"

#include "app/games/botw/itemsmith-botw-map.h"

#include <glib/gi18n.h>

#include "app/games/botw/itemsmith-botw-ground.h"
#include "app/games/botw/itemsmith-botw-places.h"

/* In pixels: the width of the rulers with the letters and numbers, and the side of a cell. */
#define RULER 18
#define MIN_SIDE 26
#define NATURAL_SIDE 56

/* An arrow key moves the player by half a cell, which is what it takes to change the block. */
#define PLAYER_STEP 0.5F

/* In cells: how far the player stays from the edge of the map, and where the player starts. */
#define PLAYER_MARGIN 0.01F
#define PLAYER_START_X 6.25F
#define PLAYER_START_Y 5.25F

struct _ItemsmithBotwMap
{
  GtkWidget parent_instance;

  ItemsmithBotwGround *ground;
  GtkWidget *grid;
  GtkWidget *places;
  /* The outline around the player's block. */
  GtkWidget *frame;
  GtkWidget *player;

  /* The map's north-west corner, and the side of a cell, in pixels. */
  int x;
  int y;
  int side;

  /* Where the player is, and was when the drag began, in cells. */
  graphene_point_t position;
  graphene_point_t drag_start;
  /* The BotwCells that the game tests for the player: see botw_block_around(). */
  GArray *block;
};

G_DEFINE_FINAL_TYPE (ItemsmithBotwMap, itemsmith_botw_map, GTK_TYPE_WIDGET)

static guint player_moved_signal;

static void
move_player (ItemsmithBotwMap *self, float x, float y)
{
  g_autoptr (GArray) before = g_steal_pointer (&self->block);
  g_autofree char *cell = NULL;
  g_autofree char *label = NULL;

  self->position.x = CLAMP (x, PLAYER_MARGIN, BOTW_COLUMNS - PLAYER_MARGIN);
  self->position.y = CLAMP (y, PLAYER_MARGIN, BOTW_ROWS - PLAYER_MARGIN);
  self->block = botw_block_around (self->position.x, self->position.y);

  cell =
    itemsmith_botw_places_name_cell ((BotwCell){ (int) self->position.x, (int) self->position.y });
  label = g_strdup_printf (_ ("Player in %s"), cell);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->player), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label, -1);
  gtk_widget_queue_allocate (GTK_WIDGET (self));

  if (!botw_areas_equal (before, self->block))
    g_signal_emit (self, player_moved_signal, 0);
}

static void
on_drag_begin (ItemsmithBotwMap *self, double x, double y, GtkGesture *gesture)
{
  gboolean on_player = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT) == self->player;

  gtk_gesture_set_state (gesture,
                         on_player ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
  self->drag_start = self->position;

  if (on_player)
    gtk_widget_grab_focus (self->player);
}

static void
on_drag_update (ItemsmithBotwMap *self, double offset_x, double offset_y)
{
  move_player (self, self->drag_start.x + offset_x / self->side,
               self->drag_start.y + offset_y / self->side);
}

static gboolean
on_player_key (ItemsmithBotwMap *self, guint keyval)
{
  int east = (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left);
  int south = (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up);

  if (east == 0 && south == 0)
    return GDK_EVENT_PROPAGATE;

  move_player (self, self->position.x + east * PLAYER_STEP, self->position.y + south * PLAYER_STEP);

  return GDK_EVENT_STOP;
}

static int
measure_child (GtkWidget *child, GtkOrientation orientation)
{
  int minimum;

  gtk_widget_measure (child, orientation, -1, &minimum, NULL, NULL, NULL);

  return minimum;
}

static int
get_min_side (ItemsmithBotwMap *self)
{
  int wide = measure_child (self->grid, GTK_ORIENTATION_HORIZONTAL) / BOTW_COLUMNS;
  int tall = measure_child (self->grid, GTK_ORIENTATION_VERTICAL) / BOTW_ROWS;

  return MAX (MIN_SIDE, MAX (wide, tall));
}

static GtkSizeRequestMode
itemsmith_botw_map_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
itemsmith_botw_map_measure (GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            int *minimum_baseline,
                            int *natural_baseline)
{
  int cells = orientation == GTK_ORIENTATION_HORIZONTAL ? BOTW_COLUMNS : BOTW_ROWS;
  int least = get_min_side (ITEMSMITH_BOTW_MAP (widget));
  int side = NATURAL_SIDE;

  if (orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0)
    side = (for_size - RULER) / BOTW_COLUMNS;

  *minimum = RULER + least * cells;
  *natural = RULER + MAX (least, side) * cells;
}

/* Makes @child cover the cells from @first to @last. */
static void
allocate_cells (ItemsmithBotwMap *self, GtkWidget *child, BotwCell first, BotwCell last)
{
  GtkAllocation box = {
    self->x + first.column * self->side,
    self->y + first.row * self->side,
    (last.column - first.column + 1) * self->side,
    (last.row - first.row + 1) * self->side,
  };

  /* GTK warns if a child is allocated without having been measured. */
  measure_child (child, GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_size_allocate (child, &box, -1);
}

static void
allocate_player (ItemsmithBotwMap *self)
{
  GtkAllocation box = {
    .width = measure_child (self->player, GTK_ORIENTATION_HORIZONTAL),
    .height = measure_child (self->player, GTK_ORIENTATION_VERTICAL),
  };

  box.x = self->x + (int) (self->position.x * self->side) - box.width / 2;
  box.y = self->y + (int) (self->position.y * self->side) - box.height / 2;
  gtk_widget_size_allocate (self->player, &box, -1);
  allocate_cells (self, self->frame, g_array_index (self->block, BotwCell, 0),
                  g_array_index (self->block, BotwCell, self->block->len - 1));
}

static void
itemsmith_botw_map_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ItemsmithBotwMap *self = ITEMSMITH_BOTW_MAP (widget);
  GtkWidget *layers[] = { GTK_WIDGET (self->ground), self->grid, self->places };

  self->side =
    MAX (get_min_side (self), MIN ((width - RULER) / BOTW_COLUMNS, (height - RULER) / BOTW_ROWS));
  self->x = (width + RULER - self->side * BOTW_COLUMNS) / 2;
  self->y = (height + RULER - self->side * BOTW_ROWS) / 2;

  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    allocate_cells (self, layers[i], (BotwCell){ 0, 0 },
                    (BotwCell){ BOTW_COLUMNS - 1, BOTW_ROWS - 1 });

  if (gtk_widget_get_visible (self->player))
    allocate_player (self);
}

static void
draw_ruler_mark (GtkWidget *widget, GtkSnapshot *snapshot, char mark, int x, int y)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, (char[]){ mark, '\0' });
  GdkRGBA color;
  int width;
  int height;

  gtk_widget_get_color (widget, &color);
  pango_layout_get_pixel_size (layout, &width, &height);
  x -= width / 2;
  y -= height / 2;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
  gtk_snapshot_append_layout (snapshot, layout, &color);
  gtk_snapshot_restore (snapshot);
}

static void
itemsmith_botw_map_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  ItemsmithBotwMap *self = ITEMSMITH_BOTW_MAP (widget);
  int offset = RULER / 2 + 1;

  for (int column = 0; column < BOTW_COLUMNS; column++)
    draw_ruler_mark (widget, snapshot, 'A' + column, self->x + column * self->side + self->side / 2,
                     self->y - offset);
  for (int row = 0; row < BOTW_ROWS; row++)
    draw_ruler_mark (widget, snapshot, '1' + row, self->x - offset,
                     self->y + row * self->side + self->side / 2);

  GTK_WIDGET_CLASS (itemsmith_botw_map_parent_class)->snapshot (widget, snapshot);
}

static void
itemsmith_botw_map_dispose (GObject *object)
{
  ItemsmithBotwMap *self = ITEMSMITH_BOTW_MAP (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_BOTW_MAP);
  g_clear_pointer (&self->block, g_array_unref);

  G_OBJECT_CLASS (itemsmith_botw_map_parent_class)->dispose (object);
}

static void
itemsmith_botw_map_class_init (ItemsmithBotwMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_botw_map_dispose;
  widget_class->get_request_mode = itemsmith_botw_map_get_request_mode;
  widget_class->measure = itemsmith_botw_map_measure;
  widget_class->size_allocate = itemsmith_botw_map_size_allocate;
  widget_class->snapshot = itemsmith_botw_map_snapshot;

  player_moved_signal = g_signal_new ("player-moved", ITEMSMITH_TYPE_BOTW_MAP, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (ITEMSMITH_TYPE_BOTW_GROUND);
  g_type_ensure (ITEMSMITH_TYPE_BOTW_GRID);
  g_type_ensure (ITEMSMITH_TYPE_BOTW_PLACES);

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/botw/itemsmith-botw-map.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwMap, ground);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwMap, grid);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwMap, places);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwMap, frame);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithBotwMap, player);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_player_key);
  gtk_widget_class_set_css_name (widget_class, "botw-map");
}

static void
itemsmith_botw_map_init (ItemsmithBotwMap *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_cursor_from_name (self->player, "grab");
  move_player (self, PLAYER_START_X, PLAYER_START_Y);
}

ItemsmithBotwGrid *
itemsmith_botw_map_get_grid (ItemsmithBotwMap *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_BOTW_MAP (self), NULL);

  return ITEMSMITH_BOTW_GRID (self->grid);
}

void
itemsmith_botw_map_set_picture (ItemsmithBotwMap *self, GdkTexture *picture)
{
  g_return_if_fail (ITEMSMITH_IS_BOTW_MAP (self));

  itemsmith_botw_ground_set_picture (self->ground, picture);
}

void
itemsmith_botw_map_show_player (ItemsmithBotwMap *self, gboolean show)
{
  g_return_if_fail (ITEMSMITH_IS_BOTW_MAP (self));

  gtk_widget_set_visible (self->player, show);
  gtk_widget_set_visible (self->frame, show);
}

const GArray *
itemsmith_botw_map_get_block (ItemsmithBotwMap *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_BOTW_MAP (self), NULL);

  return self->block;
}
