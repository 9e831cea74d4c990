/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-counter-graph"

#include "config.h"

#include "app/games/solarus/itemsmith-counter-graph.h"

#include "app/games/solarus/itemsmith-relation-node.h"

/* From this width on, there are three columns. */
#define WIDE 560
#define COLUMN_GAP 36
#define ROW_GAP 6

/* In one column, arrows run in a margin beside the limiters and the refills. */
#define MARGIN 36
#define TIER_GAP 15

#define LINE_WIDTH 2
#define ARROW_LENGTH 8
#define ARROW_HALF_WIDTH 5
#define ARROW_OPACITY 0.55

struct _ItemsmithCounterGraph
{
  GtkWidget parent_instance;

  GtkWidget *counter;
  GPtrArray *sources[SOLARUS_N_RELATION_KINDS];
};

G_DEFINE_FINAL_TYPE (ItemsmithCounterGraph, itemsmith_counter_graph, GTK_TYPE_WIDGET)

/* The largest size of any node, since all get the same. */
static int
measure_nodes (GtkWidget *widget, GtkOrientation orientation)
{
  int most = 0;

  for (GtkWidget *node = gtk_widget_get_first_child (widget); node != NULL;
       node = gtk_widget_get_next_sibling (node))
    {
      int size;

      gtk_widget_measure (node, orientation, -1, &size, NULL, NULL, NULL);
      most = MAX (most, size);
    }

  return most;
}

static int
get_tier_height (const GPtrArray *nodes, int node_height)
{
  return MAX (0, (int) nodes->len * (node_height + ROW_GAP) - ROW_GAP);
}

static gboolean
is_wide (GtkWidget *widget, int width)
{
  return width >=
         MAX (WIDE, 3 * measure_nodes (widget, GTK_ORIENTATION_HORIZONTAL) + 2 * COLUMN_GAP);
}

static int
get_height (ItemsmithCounterGraph *self, gboolean wide)
{
  int node_height = measure_nodes (GTK_WIDGET (self), GTK_ORIENTATION_VERTICAL);
  int height = node_height;

  for (SolarusRelationKind kind = 0; kind < SOLARUS_N_RELATION_KINDS; kind++)
    {
      int tier = get_tier_height (self->sources[kind], node_height);

      if (wide)
        height = MAX (height, tier);
      else if (tier > 0)
        height += tier + TIER_GAP;
    }

  return height;
}

static GtkSizeRequestMode
itemsmith_counter_graph_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
itemsmith_counter_graph_measure (GtkWidget *widget,
                                 GtkOrientation orientation,
                                 int for_size,
                                 int *minimum,
                                 int *natural,
                                 int *minimum_baseline,
                                 int *natural_baseline)
{
  ItemsmithCounterGraph *self = ITEMSMITH_COUNTER_GRAPH (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = measure_nodes (widget, orientation) + MARGIN;
      *natural = MAX (*minimum, WIDE);
    }
  else
    {
      *minimum = *natural = get_height (self, for_size < 0 || is_wide (widget, for_size));
    }
}

/* @area is given for a left-to-right layout, and is mirrored if need be. */
static void
allocate_node (GtkWidget *node, GtkAllocation area, int graph_width)
{
  if (gtk_widget_get_direction (node) == GTK_TEXT_DIR_RTL)
    area.x = graph_width - area.x - area.width;

  gtk_widget_size_allocate (node, &area, -1);
}

static void
place_tier (const GPtrArray *nodes, GtkAllocation first, int graph_width)
{
  for (guint i = 0; i < nodes->len; i++, first.y += first.height + ROW_GAP)
    allocate_node (nodes->pdata[i], first, graph_width);
}

static void
itemsmith_counter_graph_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  ItemsmithCounterGraph *self = ITEMSMITH_COUNTER_GRAPH (widget);
  const GPtrArray *limiters = self->sources[SOLARUS_RELATION_LIMITS];
  const GPtrArray *refills = self->sources[SOLARUS_RELATION_REFILLS];
  int node_height = measure_nodes (widget, GTK_ORIENTATION_VERTICAL);

  if (is_wide (widget, width))
    {
      int column = (width - 2 * COLUMN_GAP) / 3;

      place_tier (limiters,
                  (GtkAllocation){ 0, (height - get_tier_height (limiters, node_height)) / 2,
                                   column, node_height },
                  width);
      allocate_node (
        self->counter,
        (GtkAllocation){ column + COLUMN_GAP, (height - node_height) / 2, column, node_height },
        width);
      place_tier (refills,
                  (GtkAllocation){ width - column,
                                   (height - get_tier_height (refills, node_height)) / 2, column,
                                   node_height },
                  width);
    }
  else
    {
      int top = limiters->len > 0 ? get_tier_height (limiters, node_height) + TIER_GAP : 0;

      place_tier (limiters, (GtkAllocation){ MARGIN, 0, width - MARGIN, node_height }, width);
      allocate_node (self->counter, (GtkAllocation){ 0, top, width, node_height }, width);
      place_tier (
        refills,
        (GtkAllocation){ MARGIN, top + node_height + TIER_GAP, width - MARGIN, node_height },
        width);
    }
}

/* An arrow leaves its node sideways, and ends at @tip, heading along the unit vector @heading. */
typedef struct
{
  graphene_point_t start;
  graphene_point_t tip;
  graphene_point_t heading;
} Arrow;

static Arrow
route_arrow (GtkWidget *widget, const graphene_rect_t *from, const graphene_rect_t *to)
{
  float from_y = from->origin.y + from->size.height / 2;
  float to_y = to->origin.y + to->size.height / 2;
  float from_right = from->origin.x + from->size.width;
  float to_right = to->origin.x + to->size.width;
  float x = from->origin.x;
  float margin_x = x - MARGIN / 2.0f;

  /* Side by side, the arrow joins the edges that face each other. */
  if (is_wide (widget, gtk_widget_get_width (widget)))
    {
      if (from->origin.x < to->origin.x)
        return (Arrow){ { from_right, from_y }, { to->origin.x, to_y }, { 1, 0 } };

      return (Arrow){ { from->origin.x, from_y }, { to_right, to_y }, { -1, 0 } };
    }

  /* In one column, it runs down or up the margin. */
  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    {
      x = from_right;
      margin_x = x + MARGIN / 2.0f;
    }

  if (from_y < to_y)
    return (Arrow){ { x, from_y }, { margin_x, to->origin.y }, { 0, 1 } };

  return (Arrow){ { x, from_y }, { margin_x, to->origin.y + to->size.height }, { 0, -1 } };
}

static void
add_arrow_to_paths (const Arrow *arrow, GskPathBuilder *line, GskPathBuilder *head)
{
  graphene_point_t start = arrow->start;
  graphene_point_t end = { arrow->tip.x - arrow->heading.x * ARROW_LENGTH,
                           arrow->tip.y - arrow->heading.y * ARROW_LENGTH };
  graphene_point_t wing = { arrow->heading.y * ARROW_HALF_WIDTH,
                            arrow->heading.x * ARROW_HALF_WIDTH };
  float middle = (start.x + end.x) / 2;

  gsk_path_builder_move_to (line, start.x, start.y);
  if (arrow->heading.y == 0)
    {
      gsk_path_builder_cubic_to (line, middle, start.y, middle, end.y, end.x, end.y);
    }
  else
    {
      gsk_path_builder_html_arc_to (line, end.x, start.y, end.x, end.y, ARROW_LENGTH);
      gsk_path_builder_line_to (line, end.x, end.y);
    }

  gsk_path_builder_move_to (head, arrow->tip.x, arrow->tip.y);
  gsk_path_builder_line_to (head, end.x + wing.x, end.y + wing.y);
  gsk_path_builder_line_to (head, end.x - wing.x, end.y - wing.y);
  gsk_path_builder_close (head);
}

static void
draw_arrow (ItemsmithCounterGraph *self,
            GtkSnapshot *snapshot,
            GtkWidget *source,
            const GskStroke *stroke)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (GskPathBuilder) line = gsk_path_builder_new ();
  g_autoptr (GskPathBuilder) head = gsk_path_builder_new ();
  g_autoptr (GskPath) line_path = NULL;
  g_autoptr (GskPath) head_path = NULL;
  graphene_rect_t from, to;
  GdkRGBA color;
  Arrow arrow;

  if (!gtk_widget_compute_bounds (source, widget, &from) ||
      !gtk_widget_compute_bounds (self->counter, widget, &to))
    return;

  arrow = route_arrow (widget, &from, &to);
  add_arrow_to_paths (&arrow, line, head);
  line_path = gsk_path_builder_to_path (line);
  head_path = gsk_path_builder_to_path (head);

  /* The color is opaque, so that arrows are not darker where they overlap. */
  gtk_widget_get_color (widget, &color);
  color.alpha = 1;
  gtk_snapshot_append_stroke (snapshot, line_path, stroke, &color);
  gtk_snapshot_append_fill (snapshot, head_path, GSK_FILL_RULE_WINDING, &color);
}

static void
itemsmith_counter_graph_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const float dashes[] = { 4, 3 };
  ItemsmithCounterGraph *self = ITEMSMITH_COUNTER_GRAPH (widget);

  gtk_snapshot_push_opacity (snapshot, ARROW_OPACITY);
  for (SolarusRelationKind kind = 0; kind < SOLARUS_N_RELATION_KINDS; kind++)
    {
      GskStroke *stroke = gsk_stroke_new (LINE_WIDTH);

      if (kind == SOLARUS_RELATION_LIMITS)
        gsk_stroke_set_dash (stroke, dashes, G_N_ELEMENTS (dashes));
      for (guint i = 0; i < self->sources[kind]->len; i++)
        draw_arrow (self, snapshot, self->sources[kind]->pdata[i], stroke);
      gsk_stroke_free (stroke);
    }
  gtk_snapshot_pop (snapshot);

  GTK_WIDGET_CLASS (itemsmith_counter_graph_parent_class)->snapshot (widget, snapshot);
}

static void
itemsmith_counter_graph_dispose (GObject *object)
{
  ItemsmithCounterGraph *self = ITEMSMITH_COUNTER_GRAPH (object);
  GtkWidget *node;

  while ((node = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (node);
  for (SolarusRelationKind kind = 0; kind < SOLARUS_N_RELATION_KINDS; kind++)
    g_clear_pointer (&self->sources[kind], g_ptr_array_unref);

  G_OBJECT_CLASS (itemsmith_counter_graph_parent_class)->dispose (object);
}

static void
itemsmith_counter_graph_class_init (ItemsmithCounterGraphClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_counter_graph_dispose;
  widget_class->get_request_mode = itemsmith_counter_graph_get_request_mode;
  widget_class->measure = itemsmith_counter_graph_measure;
  widget_class->size_allocate = itemsmith_counter_graph_size_allocate;
  widget_class->snapshot = itemsmith_counter_graph_snapshot;

  gtk_widget_class_set_css_name (widget_class, "counter-graph");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
itemsmith_counter_graph_init (ItemsmithCounterGraph *self)
{
  for (SolarusRelationKind kind = 0; kind < SOLARUS_N_RELATION_KINDS; kind++)
    self->sources[kind] = g_ptr_array_new ();
}

GtkWidget *
itemsmith_counter_graph_new (ItemsmithWorkspace *workspace, const SolarusCounter *counter)
{
  ItemsmithCounterGraph *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_COUNTER_GRAPH, NULL);
  self->counter = itemsmith_relation_node_new_counter (workspace, counter);
  gtk_widget_set_parent (self->counter, GTK_WIDGET (self));
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  itemsmith_counter_get_title (workspace, counter), -1);

  for (SolarusRelationKind kind = 0; kind < SOLARUS_N_RELATION_KINDS; kind++)
    for (guint i = 0; i < counter->relations[kind]->len; i++)
      {
        GtkWidget *node = itemsmith_relation_node_new_source (
          workspace, counter, kind, &g_array_index (counter->relations[kind], SolarusRelation, i));

        gtk_widget_insert_before (node, GTK_WIDGET (self),
                                  kind == SOLARUS_RELATION_LIMITS ? self->counter : NULL);
        gtk_accessible_update_relation (GTK_ACCESSIBLE (node), GTK_ACCESSIBLE_RELATION_FLOW_TO,
                                        self->counter, NULL, -1);
        g_ptr_array_add (self->sources[kind], node);
      }

  return GTK_WIDGET (self);
}
