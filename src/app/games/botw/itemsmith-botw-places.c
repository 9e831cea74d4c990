/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-botw-places"

#include "config.h"

#include "app/games/botw/itemsmith-botw-places.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* Sizes of a cell, in pixels, below which fewer names are drawn. */
#define ROOMY_SIDE 64
#define CRAMPED_SIDE 44

/* The corner of a cell that its badge takes. */
#define BADGE_WIDTH 24
#define BADGE_HEIGHT 19

typedef struct
{
  const char *name;
  const char *short_name;
  /* In cells. */
  graphene_point_t at;
  gboolean is_town;
} Place;

/* The state of one drawing pass. Towns are drawn first, so that their names get the best
 * positions. */
/* clang-format off */
static const Place places[] = {
  { N_("Rito Village"), N_("Rito"), { 1.38F, 2.2F }, TRUE },
  { N_("Gerudo Town"), N_("Gerudo"), { 1.18F, 6.88F }, TRUE },
  { N_("Korok Forest"), N_("Korok"), { 5.43F, 1.86F }, TRUE },
  { N_("Goron City"), N_("Goron"), { 6.69F, 1.53F }, TRUE },
  { N_("Kakariko Village"), N_("Kakariko"), { 6.81F, 4.9F }, TRUE },
  { N_("Tarrey Town"), N_("Tarrey"), { 8.91F, 2.38F }, TRUE },
  { N_("Zora’s Domain"), N_("Zora"), { 8.27F, 3.6F }, TRUE },
  { N_("Hateno Village"), N_("Hateno"), { 8.62F, 6.16F }, TRUE },
  { N_("Lurelin Village"), N_("Lurelin"), { 8.09F, 7.46F }, TRUE },
  { N_("Rito Stable"), N_("Rito"), { 1.76F, 2.26F } },
  { N_("Tabantha Bridge Stable"), N_("Tabantha Bridge"), { 2.09F, 3.45F } },
  { N_("Gerudo Canyon Stable"), N_("Gerudo Canyon"), { 2.28F, 6.38F } },
  { N_("Snowfield Stable"), N_("Snowfield"), { 3.35F, 1.43F } },
  { N_("Serenne Stable"), N_("Serenne"), { 3.46F, 2.22F } },
  { N_("Outskirt Stable"), N_("Outskirt"), { 3.55F, 5.27F } },
  { N_("Wetland Stable"), N_("Wetland"), { 5.88F, 4.2F } },
  { N_("Riverside Stable"), N_("Riverside"), { 5.44F, 5.16F } },
  { N_("Highland Stable"), N_("Highland"), { 5.53F, 7.45F } },
  { N_("Woodland Stable"), N_("Woodland"), { 6.09F, 2.86F } },
  { N_("Dueling Peaks Stable"), N_("Dueling Peaks"), { 6.76F, 5.88F } },
  { N_("Lakeside Stable"), N_("Lakeside"), { 6.55F, 7.54F } },
  { N_("Foothill Stable"), N_("Foothill"), { 7.61F, 2.86F } },
  { N_("South Akkala Stable"), N_("South Akkala"), { 8.17F, 2.4F } },
  { N_("East Akkala Stable"), N_("East Akkala"), { 9.25F, 1.38F } },
};
/* clang-format on */

struct _ItemsmithBotwPlaces
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (ItemsmithBotwPlaces, itemsmith_botw_places, GTK_TYPE_WIDGET)

typedef struct
{
  GtkWidget *widget;
  GtkSnapshot *snapshot;
  float side;
  GdkRGBA ink;
  GdkRGBA paper;
  /* The graphene_rect_ts that symbols and names already occupy. */
  GArray *taken;
} Sheet;

static graphene_rect_t
locate_symbol (const Sheet *sheet, const Place *place)
{
  float radius = CLAMP (sheet->side * (place->is_town ? 0.07F : 0.06F), 2.5F, 7);

  return GRAPHENE_RECT_INIT (place->at.x * sheet->side - radius, place->at.y * sheet->side - radius,
                             2 * radius, 2 * radius);
}

/* A dot for a town, and a tent for a stable. */
static void
draw_symbol (Sheet *sheet, const Place *place)
{
  graphene_rect_t box = locate_symbol (sheet, place);
  GskPathBuilder *builder = gsk_path_builder_new ();
  GskStroke *outline = gsk_stroke_new (3);
  g_autoptr (GskPath) path = NULL;
  graphene_point_t middle;

  graphene_rect_get_center (&box, &middle);
  if (place->is_town)
    gsk_path_builder_add_circle (builder, &middle, box.size.width / 2);
  else
    {
      gsk_path_builder_move_to (builder, middle.x, box.origin.y);
      gsk_path_builder_rel_line_to (builder, box.size.width / 2, box.size.height * 0.9F);
      gsk_path_builder_rel_line_to (builder, -box.size.width, 0);
      gsk_path_builder_close (builder);
    }

  path = gsk_path_builder_free_to_path (builder);
  gsk_stroke_set_line_join (outline, GSK_LINE_JOIN_ROUND);
  gtk_snapshot_append_stroke (sheet->snapshot, path, outline, &sheet->paper);
  gtk_snapshot_append_fill (sheet->snapshot, path, GSK_FILL_RULE_WINDING, &sheet->ink);
  gsk_stroke_free (outline);
  g_array_append_val (sheet->taken, box);
}

static float
overlap (const graphene_rect_t *a, const graphene_rect_t *b)
{
  graphene_rect_t both;

  if (!graphene_rect_intersection (a, b, &both))
    return 0;

  return graphene_rect_get_area (&both);
}

/* A penalty for drawing a name at @box: lower is better, and G_MAXFLOAT means that it cannot go
 * there. */
static float
rate_label_position (const Sheet *sheet, const graphene_rect_t *box)
{
  graphene_rect_t map =
    GRAPHENE_RECT_INIT (0, 0, sheet->side * BOTW_COLUMNS, sheet->side * BOTW_ROWS);
  float cost = 0;

  if (!graphene_rect_contains_rect (&map, box))
    return G_MAXFLOAT;

  for (guint i = 0; i < sheet->taken->len; i++)
    if (overlap (box, &g_array_index (sheet->taken, graphene_rect_t, i)) > 0)
      return G_MAXFLOAT;

  for (int column = 0; column < BOTW_COLUMNS; column++)
    for (int row = 0; row < BOTW_ROWS; row++)
      cost += overlap (box, &GRAPHENE_RECT_INIT (column * sheet->side, row * sheet->side,
                                                 BADGE_WIDTH, BADGE_HEIGHT));

  return cost;
}

static gboolean
find_label_position (
  const Sheet *sheet, const Place *place, float width, float height, graphene_rect_t *room)
{
  /* Below, above, right and left of the symbol, then towards its corners. */
  static const graphene_point_t sides[] = {
    { 0, 1 }, { 0, -1 }, { 1, 0 }, { -1, 0 }, { 0.6F, 1 }, { -0.6F, 1 }, { 0.6F, -1 }, { -0.6F, -1 }
  };
  graphene_rect_t symbol = locate_symbol (sheet, place);
  float gap = symbol.size.width / 2 + 1;
  float best = G_MAXFLOAT;

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      graphene_rect_t box = GRAPHENE_RECT_INIT (
        (int) (place->at.x * sheet->side + sides[i].x * (gap + 2 + width / 2) - width / 2),
        (int) (place->at.y * sheet->side + sides[i].y * (gap + 1 + height / 2) - height / 2), width,
        height);
      float cost = rate_label_position (sheet, &box);

      if (cost < best)
        {
          best = cost;
          *room = box;
        }
    }

  return best < G_MAXFLOAT;
}

static PangoLayout *
lay_out_name (const Sheet *sheet, const Place *place)
{
  gboolean in_full = place->is_town && sheet->side >= ROOMY_SIDE;
  PangoLayout *layout =
    gtk_widget_create_pango_layout (sheet->widget, _ (in_full ? place->name : place->short_name));
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  double scale = CLAMP (0.46 + sheet->side / 220, 0.62, 1);

  pango_attr_list_insert (attributes, pango_attr_scale_new (place->is_town ? scale : scale * 0.88));
  pango_attr_list_insert (
    attributes, pango_attr_weight_new (place->is_town ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL));
  pango_layout_set_attributes (layout, attributes);

  return layout;
}

static void
draw_text (const Sheet *sheet, PangoLayout *layout, float x, float y, const GdkRGBA *color)
{
  gtk_snapshot_save (sheet->snapshot);
  gtk_snapshot_translate (sheet->snapshot, &GRAPHENE_POINT_INIT (x, y));
  gtk_snapshot_append_layout (sheet->snapshot, layout, color);
  gtk_snapshot_restore (sheet->snapshot);
}

static void
draw_name (Sheet *sheet, const Place *place)
{
  g_autoptr (PangoLayout) layout = lay_out_name (sheet, place);
  graphene_rect_t room = { 0 };
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  if (!find_label_position (sheet, place, width, height, &room))
    return;

  /* A halo keeps the name legible on any ground. */
  for (int x = -1; x <= 1; x++)
    for (int y = -1; y <= 1; y++)
      draw_text (sheet, layout, room.origin.x + x, room.origin.y + y, &sheet->paper);

  draw_text (sheet, layout, room.origin.x, room.origin.y, &sheet->ink);
  g_array_append_val (sheet->taken, room);
}

static void
itemsmith_botw_places_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const GdkRGBA light = { 1, 0.99F, 0.94F, 0.7F };
  static const GdkRGBA dark = { 0.09F, 0.1F, 0.1F, 0.7F };
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (graphene_rect_t));
  Sheet sheet = { widget, snapshot, (float) gtk_widget_get_width (widget) / BOTW_COLUMNS,
                  .taken = taken };

  gtk_widget_get_color (widget, &sheet.ink);
  sheet.paper = adw_style_manager_get_dark (adw_style_manager_get_default ()) ? dark : light;

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    draw_symbol (&sheet, &places[i]);

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    if (places[i].is_town || sheet.side >= CRAMPED_SIDE)
      draw_name (&sheet, &places[i]);
}

static void
itemsmith_botw_places_class_init (ItemsmithBotwPlacesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = itemsmith_botw_places_snapshot;

  gtk_widget_class_set_css_name (widget_class, "botw-places");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
itemsmith_botw_places_init (ItemsmithBotwPlaces *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

char *
itemsmith_botw_places_name_cell (BotwCell cell)
{
  g_autofree char *name = botw_cell_to_string (cell);
  g_autoptr (GString) list = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    if ((int) places[i].at.x == cell.column && (int) places[i].at.y == cell.row)
      g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", _ (places[i].name));

  if (list->len == 0)
    return g_steal_pointer (&name);

  /* Translators: a cell of the map, such as B-3, and the places in it. */
  return g_strdup_printf (_ ("%s (%s)"), name, list->str);
}
