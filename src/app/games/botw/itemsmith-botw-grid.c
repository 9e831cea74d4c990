/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-botw-grid"

#include "config.h"

#include "app/games/botw/itemsmith-botw-grid.h"

#include <math.h>

/* A drag is followed in steps of this fraction of a cell, so that a quick drag skips no cell. */
#define DRAG_STEP 0.2

struct _ItemsmithBotwGrid
{
  GtkWidget parent_instance;

  ItemsmithBotwCell *cells[BOTW_COLUMNS][BOTW_ROWS];
  /* The cell that has the focus, or had it last. */
  ItemsmithBotwCell *cursor;
  /* Where the pointer was last, in cells. */
  graphene_point_t pointer;
  gboolean extending;
};

G_DEFINE_FINAL_TYPE (ItemsmithBotwGrid, itemsmith_botw_grid, GTK_TYPE_WIDGET)

enum
{
  SIGNAL_TOUCHED,
  SIGNAL_RELEASED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
emit_touched (ItemsmithBotwGrid *self, ItemsmithBotwCell *cell, ItemsmithBotwTouch how)
{
  self->cursor = cell;
  gtk_widget_grab_focus (GTK_WIDGET (cell));
  g_signal_emit (self, signals[SIGNAL_TOUCHED], 0, cell, how);
}

static void
release (ItemsmithBotwGrid *self)
{
  self->extending = FALSE;
  g_signal_emit (self, signals[SIGNAL_RELEASED], 0);
}

static void
stop_extending (ItemsmithBotwGrid *self)
{
  if (self->extending)
    release (self);
}

static void
on_cell_activated (ItemsmithBotwGrid *self, ItemsmithBotwCell *cell)
{
  stop_extending (self);
  emit_touched (self, cell, ITEMSMITH_BOTW_TOUCH_PRESS);
  release (self);
}

static void
on_cell_focused (ItemsmithBotwGrid *self, GParamSpec *pspec, ItemsmithBotwCell *cell)
{
  if (gtk_widget_has_focus (GTK_WIDGET (cell)))
    self->cursor = cell;
}

static graphene_point_t
to_cells (ItemsmithBotwGrid *self, double x, double y)
{
  return GRAPHENE_POINT_INIT (x * BOTW_COLUMNS / gtk_widget_get_width (GTK_WIDGET (self)),
                              y * BOTW_ROWS / gtk_widget_get_height (GTK_WIDGET (self)));
}

static ItemsmithBotwCell *
cell_at (ItemsmithBotwGrid *self, graphene_point_t point)
{
  return itemsmith_botw_grid_get_cell (
    self, (BotwCell){ (int) floorf (point.x), (int) floorf (point.y) });
}

static void
on_drag_begin (ItemsmithBotwGrid *self, double x, double y, GtkGesture *gesture)
{
  ItemsmithBotwCell *cell;

  self->pointer = to_cells (self, x, y);
  cell = cell_at (self, self->pointer);
  gtk_gesture_set_state (gesture,
                         cell != NULL ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
  stop_extending (self);

  if (cell != NULL)
    emit_touched (self, cell, ITEMSMITH_BOTW_TOUCH_PRESS);
}

static void
on_drag_update (ItemsmithBotwGrid *self, double offset_x, double offset_y, GtkGesture *gesture)
{
  graphene_point_t from = self->pointer;
  ItemsmithBotwCell *start = self->cursor;
  ItemsmithBotwCell *last = start;
  double x;
  double y;
  int steps;

  gtk_gesture_get_point (
    gesture, gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture)), &x, &y);
  self->pointer = to_cells (self, x, y);
  steps = (int) ceil (graphene_point_distance (&from, &self->pointer, NULL, NULL) / DRAG_STEP);

  for (int i = 1; i <= steps; i++)
    {
      graphene_point_t point;
      ItemsmithBotwCell *cell;

      graphene_point_interpolate (&from, &self->pointer, (double) i / steps, &point);
      cell = cell_at (self, point);
      if (cell == NULL || cell == last)
        continue;

      if (last != start)
        emit_touched (self, last, ITEMSMITH_BOTW_TOUCH_CROSS);
      last = cell;
    }

  if (last != start)
    emit_touched (self, last, ITEMSMITH_BOTW_TOUCH_DRAG);
}

static void
move_cursor (ItemsmithBotwGrid *self, int columns, int rows, gboolean extend)
{
  BotwCell from = itemsmith_botw_cell_get_position (self->cursor);
  ItemsmithBotwCell *cell = self->cells[CLAMP (from.column + columns, 0, BOTW_COLUMNS - 1)]
                                       [CLAMP (from.row + rows, 0, BOTW_ROWS - 1)];

  if (!extend)
    {
      stop_extending (self);
      self->cursor = cell;
      gtk_widget_grab_focus (GTK_WIDGET (cell));
      return;
    }

  if (!self->extending)
    emit_touched (self, self->cursor, ITEMSMITH_BOTW_TOUCH_EXTEND);
  self->extending = TRUE;
  emit_touched (self, cell, ITEMSMITH_BOTW_TOUCH_EXTEND);
}

static gboolean
on_move (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  int columns;
  int rows;
  gboolean extend;

  g_variant_get (arguments, "(iib)", &columns, &rows, &extend);
  move_cursor (ITEMSMITH_BOTW_GRID (widget), columns, rows, extend);

  return TRUE;
}

static gboolean
on_toggle (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  return gtk_widget_activate (GTK_WIDGET (ITEMSMITH_BOTW_GRID (widget)->cursor));
}

static void
on_key_released (ItemsmithBotwGrid *self, guint keyval)
{
  if (keyval == GDK_KEY_Shift_L || keyval == GDK_KEY_Shift_R)
    stop_extending (self);
}

static gboolean
itemsmith_botw_grid_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ITEMSMITH_BOTW_GRID (widget)->cursor));
}

static gboolean
itemsmith_botw_grid_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (widget) == NULL && itemsmith_botw_grid_grab_focus (widget);
}

static void
itemsmith_botw_grid_dispose (GObject *object)
{
  GtkWidget *row;

  while ((row = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (row);

  G_OBJECT_CLASS (itemsmith_botw_grid_parent_class)->dispose (object);
}

static void
add_bindings (GtkWidgetClass *widget_class)
{
  static const struct
  {
    guint key;
    int columns;
    int rows;
  } moves[] = {
    { GDK_KEY_Left, -1, 0 },
    { GDK_KEY_Right, 1, 0 },
    { GDK_KEY_Up, 0, -1 },
    { GDK_KEY_Down, 0, 1 },
    { GDK_KEY_Home, -BOTW_COLUMNS, 0 },
    { GDK_KEY_End, BOTW_COLUMNS, 0 },
    { GDK_KEY_Page_Up, 0, -BOTW_ROWS },
    { GDK_KEY_Page_Down, 0, BOTW_ROWS },
  };
  static const guint toggles[] = { GDK_KEY_space, GDK_KEY_Return, GDK_KEY_KP_Enter };

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      gtk_widget_class_add_binding (widget_class, moves[i].key, 0, on_move, "(iib)",
                                    moves[i].columns, moves[i].rows, FALSE);
      if (ABS (moves[i].columns + moves[i].rows) == 1)
        gtk_widget_class_add_binding (widget_class, moves[i].key, GDK_SHIFT_MASK, on_move, "(iib)",
                                      moves[i].columns, moves[i].rows, TRUE);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (toggles); i++)
    gtk_widget_class_add_binding (widget_class, toggles[i], 0, on_toggle, NULL);
}

static void
itemsmith_botw_grid_class_init (ItemsmithBotwGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_botw_grid_dispose;
  widget_class->focus = itemsmith_botw_grid_focus;
  widget_class->grab_focus = itemsmith_botw_grid_grab_focus;

  signals[SIGNAL_TOUCHED] =
    g_signal_new ("touched", ITEMSMITH_TYPE_BOTW_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                  G_TYPE_NONE, 2, ITEMSMITH_TYPE_BOTW_CELL, G_TYPE_UINT);
  signals[SIGNAL_RELEASED] = g_signal_new ("released", ITEMSMITH_TYPE_BOTW_GRID, G_SIGNAL_RUN_LAST,
                                           0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  add_bindings (widget_class);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/botw/itemsmith-botw-grid.ui");
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_key_released);
  gtk_widget_class_bind_template_callback (widget_class, release);
  gtk_widget_class_bind_template_callback (widget_class, stop_extending);
  gtk_widget_class_set_css_name (widget_class, "botw-grid");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
add_row (ItemsmithBotwGrid *self, int row)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_ROW, NULL);
  g_autofree char *name = g_strdup_printf ("%d", row + 1);

  /* West is on the left in every language. */
  gtk_widget_set_direction (box, GTK_TEXT_DIR_LTR);
  gtk_accessible_update_property (GTK_ACCESSIBLE (box), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_set_parent (box, GTK_WIDGET (self));

  for (int column = 0; column < BOTW_COLUMNS; column++)
    {
      GtkWidget *cell = itemsmith_botw_cell_new ((BotwCell){ column, row });

      self->cells[column][row] = ITEMSMITH_BOTW_CELL (cell);
      g_signal_connect_object (cell, "activate", G_CALLBACK (on_cell_activated), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (cell, "notify::has-focus", G_CALLBACK (on_cell_focused), self,
                               G_CONNECT_SWAPPED);
      gtk_box_append (GTK_BOX (box), cell);
    }
}

static void
itemsmith_botw_grid_init (ItemsmithBotwGrid *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int row = 0; row < BOTW_ROWS; row++)
    add_row (self, row);

  self->cursor = self->cells[0][0];
}

ItemsmithBotwCell *
itemsmith_botw_grid_get_cell (ItemsmithBotwGrid *self, BotwCell position)
{
  g_return_val_if_fail (ITEMSMITH_IS_BOTW_GRID (self), NULL);

  if (!botw_cell_is_on_grid (position))
    return NULL;

  return self->cells[position.column][position.row];
}
