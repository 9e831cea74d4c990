/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-botw-land"

#include "config.h"

#include "app/games/botw/itemsmith-botw-land.h"

#include <math.h>

#include "games/botw/entries/botw-grid.h"

typedef enum
{
  INK_SEA,
  INK_SHALLOWS,
  INK_SHORE,
  INK_LAND,
  INK_MEADOW,
  INK_FOREST,
  INK_AUTUMN,
  INK_SAND,
  INK_ROCK,
  INK_EMBER,
  INK_SNOW,
  INK_ROAD,
  INK_LINE,
} Ink;

/* The colors for the light and the dark style. */
static const char *const inks[][2] = {
  [INK_SEA] = { "#9fcbdd", "#152b3c" },    [INK_SHALLOWS] = { "#b9dde8", "#1f4257" },
  [INK_SHORE] = { "#6fa5bb", "#3d708a" },  [INK_LAND] = { "#e6e3c3", "#33392f" },
  [INK_MEADOW] = { "#c3dba0", "#37503a" }, [INK_FOREST] = { "#8fc08c", "#25563c" },
  [INK_AUTUMN] = { "#e9bf85", "#5f4a2c" }, [INK_SAND] = { "#f7e0a6", "#625337" },
  [INK_ROCK] = { "#cfb08d", "#54453c" },   [INK_EMBER] = { "#d99679", "#6b3830" },
  [INK_SNOW] = { "#fbfdff", "#66747f" },   [INK_ROAD] = { "#9a7547", "#b79e74" },
  [INK_LINE] = { "#4b4a37", "#d8dcc8" },
};

/* A smooth line through points, as "x,y x,y …". */
typedef const char *Course;

typedef struct
{
  Ink ink;
  /* The number of contour lines. */
  guint levels;
  Course outline;
} Region;

/* clang-format off */
static const Course coast =
  "-1,-1 4,-1 8.6,-1 9.2,0.1 9.62,0.55 9.72,1.1 9.5,1.55 9.62,1.95 9.45,2.4 9.55,2.9 9.3,3.3 "
  "9.5,3.8 9.2,4.15 8.6,4.35 8.35,4.6 8.85,4.7 9.4,4.75 9.55,5.3 9.42,5.9 9.3,6.45 8.85,6.7 "
  "8.55,6.95 8.7,7.35 8.5,7.7 8.15,7.62 7.8,7.8 7.2,7.75 6.7,7.88 6,7.8 5.4,7.92 4.8,7.75 "
  "4.3,7.9 3.9,8.5 2,9 -1,9 -1,4";

static const Course islands[] = {
  "9.45,7.5 9.65,7.4 9.82,7.58 9.7,7.78 9.48,7.72",
  "9.7,3.05 9.84,3.1 9.86,3.4 9.73,3.45",
  "9,7.1 9.12,7.05 9.18,7.17 9.05,7.22",
};

static const Region regions[] = {
  { INK_MEADOW, 2, "3.2,3.3 4,2.6 5.2,2.9 5.9,3.7 5.7,4.9 5.2,5.7 4.1,5.4 3.3,4.7" },
  { INK_MEADOW, 2, "6.4,5.7 7.1,5.5 8,5.8 9,5.9 8.9,6.4 7.9,6.6 6.9,6.5" },
  { INK_MEADOW, 2, "4.3,7.2 5.2,7 5.9,7.2 5.8,7.7 4.7,7.6" },
  { INK_MEADOW, 2, "0.8,2.7 1.7,2.6 2.3,2.9 2,3.7 1.1,3.8 0.7,3.3" },
  { INK_SAND, 3, "-0.6,6.1 0.8,6 2,6.3 2.6,6.9 3.3,7.5 3,8.5 1,8.8 -0.6,8.2" },
  { INK_ROCK, 3, "-0.4,4.5 0.9,4.2 2.2,4.5 2.9,5.2 2.6,5.9 1.6,5.9 0.6,5.9 -0.4,5.7" },
  { INK_ROCK, 3, "2.6,6.3 3.2,5.9 3.9,6.4 4,7.2 3.5,7.3 2.9,6.8" },
  { INK_SNOW, 2, "0.4,4.9 1.2,4.6 2.1,4.9 2.1,5.4 1.2,5.5 0.5,5.4" },
  { INK_SNOW, 4, "0.3,0.5 1.4,0.05 2.9,0.1 4.1,0.3 4.2,0.9 3.5,1.5 2.7,2 2,1.8 1.2,1.6 0.4,1.3" },
  { INK_SNOW, 3, "8.1,5.1 8.7,4.9 9.25,5.1 9.2,5.6 8.6,5.7 8.2,5.5" },
  { INK_EMBER, 4, "5.9,0.6 6.7,0.2 7.8,0.3 8.4,0.9 8.2,1.8 7.6,2.4 6.8,2.4 6.2,1.7" },
  { INK_AUTUMN, 2, "8.55,0.7 9.2,0.6 9.45,1.2 9.3,2 9.3,2.8 8.6,3 8,2.7 8.4,1.9" },
  { INK_FOREST, 3, "4.8,1.6 5.3,1.2 5.9,1.5 6,2.2 5.5,2.5 4.9,2.3" },
  { INK_FOREST, 3, "5.7,6.9 6.4,6.7 7.3,6.9 7.9,7.2 7.5,7.6 6.6,7.7 6,7.5" },
  { INK_FOREST, 2, "7.5,3.3 8.2,3.05 9,3.3 9,3.95 8.2,4.15 7.6,3.9" },
  { INK_ROCK, 2, "3.6,5.75 4.1,5.55 4.5,5.8 4.35,6.25 3.85,6.25" },
  { INK_ROCK, 2, "5.95,5.5 6.3,5.3 6.55,5.7 6.45,6.3 6.05,6.3" },
  { INK_ROCK, 2, "2.35,3.5 2.9,3.1 3.15,3.6 3,4.3 2.5,4.3" },
};

static const Course lakes[] = {
  "1.1,2.05 1.35,1.9 1.6,2.02 1.62,2.35 1.4,2.52 1.12,2.4",
  "4.45,6.5 4.8,6.25 5.3,6.3 5.5,6.6 5.15,6.85 4.7,6.82",
  "6.15,3.85 6.55,3.65 7,3.85 6.9,4.2 6.5,4.3 6.2,4.15",
  "8.5,3.75 8.75,3.62 8.92,3.85 8.7,4.05",
  "8.72,2.25 8.92,2.1 9.15,2.3 9.05,2.62 8.78,2.58",
  "4.35,3.05 4.72,2.75 5.12,3 5.05,3.42 4.72,3.52 4.42,3.4",
};

/* Small islands that are drawn over the lakes. */
static const Course islets[] = {
  "1.26,2.12 1.4,2.06 1.5,2.2 1.4,2.34 1.27,2.3",
  "8.82,2.3 8.94,2.24 9.04,2.38 8.92,2.5 8.83,2.45",
  "4.5,3.08 4.73,2.88 4.98,3.05 4.93,3.34 4.72,3.41 4.53,3.32",
};

static const Course rivers[] = {
  "8.25,3.55 7.85,3.7 7.6,3.95 7.2,3.9 6.9,4",
  "5.1,3.1 5.6,3.15 5.85,3.5 5.65,4 5.7,4.6 5.55,5.2 5.6,5.8 5.3,6.35",
  "6.25,4 6,3.85 5.78,3.75",
  "4.4,3.15 3.9,3.3 3.5,3.8 3.25,4.5 3.2,5.2 3.4,5.9 4,6.45 4.5,6.55",
  "5.6,5.7 6.1,5.95 6.6,6.05 7.1,6.2 7.6,6.05",
  "5.45,2.45 5.2,2.7 4.95,2.9",
  "6.8,7 6.7,7.3 6.85,7.6 6.8,7.9",
};

static const Course roads[] = {
  "1.74,2.24 1.6,2.8 1.6,3.3 2.07,3.45 2.8,3.9 3.6,3.7 4.2,3.9 4.75,3.75",
  "1.74,2.24 2.4,2.1 3.35,1.43 3.6,1.8 3.44,2.2 3.7,2.9 3.6,3.7",
  "4.75,3.45 4.75,4.1 4.4,4.9 3.55,5.27 3,5.7 2.28,6.36 1.75,6.58 1.17,6.9",
  "4.4,4.9 4.7,5.5 5.3,5.75 6.1,5.8 6.76,5.9 7.5,5.9 8.1,6.15 8.59,6.14",
  "6.76,5.9 6.95,5.4 6.81,4.93 6.3,4.6 5.89,4.2 5.5,4.6 5.4,5.16 5.3,5.75",
  "4.75,3.75 5.5,3.5 6.07,2.86 6.9,3.1 7.61,2.86 8.17,2.38 8.7,1.8 9.23,1.25",
  "7.61,2.86 7.3,2.3 6.75,2.05 6.69,1.53",
  "6.9,3.1 7.2,3.6 7.8,3.5 8.27,3.6",
  "6.07,2.86 5.75,2.4 5.43,1.86",
  "5.1,5.7 4.97,6.5 5.15,7.1 5.53,7.45 6.05,7.3 6.55,7.54 7.3,7.35 8.06,7.46",
};

/* Small decorations: an SVG path relative to the figure's base, and a position for each. */
static const struct
{
  const char *figure;
  Ink fill;
  Course places;
} ornaments[] = {
  { "M -.15 0 L -.03 -.2 L .04 -.1 L .08 -.15 L .17 0", INK_SNOW,
    "0.8,0.8 1.3,0.55 1.65,1.2 2.15,0.7 2.55,1.4 2.8,0.6 3.5,0.7 0.85,5.3 1.55,5.1 8.75,5.4" },
  { "M -.14 0 L -.02 -.18 L .05 -.08 L .09 -.12 L .16 0", INK_ROCK,
    "2.4,5.5 0.4,4.55 3.4,6.75 6.25,5.7 6.25,6.3 2.7,3.65 7.6,6.7 7.55,5.35" },
  { "M -.3 0 L -.08 -.34 L -.02 -.3 L .03 -.34 L .09 -.33 L .3 0", INK_EMBER, "7.45,1.5" },
  { "M 0 .04 L 0 0 L -.06 0 L 0 -.15 L .06 0 L 0 0", INK_FOREST,
    "5.1,1.75 5.3,1.5 5.6,1.52 5.8,1.85 5.15,2.25 6.2,7.05 6.45,6.92 7.15,7.15 7.4,7.2 7.2,7.6 "
    "4.25,4.5 4.4,4.38 5.2,4.45 1.2,3.35 1.35,3.55 8.7,3.4 7.75,6.35" },
  { "M 0 .04 L 0 0 L -.06 0 L 0 -.15 L .06 0 L 0 0", INK_AUTUMN, "8.75,1.2 8.9,0.9 9.15,1.8 8.55,2.8" },
  { "M -.16 0 Q -.04 -.1 .04 -.03 Q .1 0 .17 -.02", INK_SAND,
    "0.45,6.55 0.55,7.45 1.35,7.6 1.85,7.25 2.45,7.55" },
  { "M -.13 .07 L -.13 -.08 L -.095 -.14 L -.06 -.08 L -.06 -.03 L -.04 -.03 L -.04 -.13 L 0 -.24 "
    "L .04 -.13 L .04 -.03 L .06 -.03 L .06 -.08 L .095 -.14 L .13 -.08 L .13 .07 Z", INK_SNOW,
    "4.73,3.22" },
  { "M -.1 0 Q -.05 .04 0 0 Q .05 .04 .1 0", INK_SEA,
    "9.75,4.45 9.72,6.4 9.4,6.9 9.05,7.65 9.8,2.45 9.8,0.2" },
};
/* clang-format on */

typedef struct
{
  GtkSnapshot *snapshot;
  gboolean dark;
} Pen;

static GArray *
read_points (Course course)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (graphene_point_t));

  while (*course != '\0')
    {
      graphene_point_t point;
      char *end;

      point.x = g_ascii_strtod (course, &end);
      point.y = g_ascii_strtod (end + 1, &end);
      g_array_append_val (points, point);
      course = end;
    }

  return points;
}

static graphene_point_t
point_at (const GArray *points, int index, gboolean closed)
{
  int count = (int) points->len;

  if (closed)
    return g_array_index (points, graphene_point_t, (index + count) % count);

  return g_array_index (points, graphene_point_t, CLAMP (index, 0, count - 1));
}

/* A Catmull-Rom spline through @points. */
static GskPath *
smooth (const GArray *points, gboolean closed)
{
  GskPathBuilder *builder = gsk_path_builder_new ();
  graphene_point_t start = point_at (points, 0, closed);

  gsk_path_builder_move_to (builder, start.x, start.y);

  for (int i = 0; i < (int) points->len - !closed; i++)
    {
      graphene_point_t before = point_at (points, i - 1, closed);
      graphene_point_t from = point_at (points, i, closed);
      graphene_point_t to = point_at (points, i + 1, closed);
      graphene_point_t after = point_at (points, i + 2, closed);

      gsk_path_builder_cubic_to (builder, from.x + (to.x - before.x) / 6,
                                 from.y + (to.y - before.y) / 6, to.x - (after.x - from.x) / 6,
                                 to.y - (after.y - from.y) / 6, to.x, to.y);
    }

  if (closed)
    gsk_path_builder_close (builder);

  return gsk_path_builder_free_to_path (builder);
}

static GskPath *
make_course_path (Course course, gboolean closed)
{
  g_autoptr (GArray) points = read_points (course);

  return smooth (points, closed);
}

static GdkRGBA
mix (const Pen *pen, Ink ink, float alpha)
{
  GdkRGBA color;

  gdk_rgba_parse (&color, inks[ink][pen->dark ? 1 : 0]);
  color.alpha = alpha;

  return color;
}

static void
fill (const Pen *pen, GskPath *path, Ink ink, float alpha)
{
  GdkRGBA color = mix (pen, ink, alpha);

  gtk_snapshot_append_fill (pen->snapshot, path, GSK_FILL_RULE_WINDING, &color);
}

static void
stroke (const Pen *pen, GskPath *path, Ink ink, float alpha, float width)
{
  static const float dashes[] = { 0.035F, 0.05F };
  GdkRGBA color = mix (pen, ink, alpha);
  GskStroke *style = gsk_stroke_new (width);

  gsk_stroke_set_line_cap (style, GSK_LINE_CAP_ROUND);
  gsk_stroke_set_line_join (style, GSK_LINE_JOIN_ROUND);
  if (ink == INK_ROAD)
    gsk_stroke_set_dash (style, dashes, G_N_ELEMENTS (dashes));

  gtk_snapshot_append_stroke (pen->snapshot, path, style, &color);
  gsk_stroke_free (style);
}

static void
draw_island (const Pen *pen, Course outline)
{
  g_autoptr (GskPath) path = make_course_path (outline, TRUE);

  stroke (pen, path, INK_SHALLOWS, 0.45F, 0.34F);
  stroke (pen, path, INK_SHALLOWS, 1, 0.15F);
  fill (pen, path, INK_LAND, 1);
  stroke (pen, path, INK_SHORE, 1, 0.016F);
}

/* Moves each point some way towards the middle, unevenly, to make the next contour line. */
static void
shrink (GArray *points, guint level)
{
  graphene_point_t middle = { 0 };

  for (guint i = 0; i < points->len; i++)
    {
      middle.x += g_array_index (points, graphene_point_t, i).x / points->len;
      middle.y += g_array_index (points, graphene_point_t, i).y / points->len;
    }

  for (guint i = 0; i < points->len; i++)
    {
      graphene_point_t *point = &g_array_index (points, graphene_point_t, i);

      graphene_point_interpolate (point, &middle, 0.24 + 0.08 * sin (i * 2.4 + level), point);
    }
}

static void
draw_region (const Pen *pen, const Region *region)
{
  g_autoptr (GArray) points = read_points (region->outline);

  for (guint level = 0; level < region->levels; level++)
    {
      g_autoptr (GskPath) path = smooth (points, TRUE);

      fill (pen, path, region->ink, 0.5F);
      stroke (pen, path, INK_LINE, 0.1F, 0.01F);
      shrink (points, level);
    }
}

static void
draw_waters (const Pen *pen)
{
  for (gsize i = 0; i < G_N_ELEMENTS (rivers); i++)
    {
      g_autoptr (GskPath) path = make_course_path (rivers[i], FALSE);

      stroke (pen, path, INK_SHORE, 0.7F, 0.06F);
      stroke (pen, path, INK_SHALLOWS, 1, 0.04F);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (lakes); i++)
    {
      g_autoptr (GskPath) path = make_course_path (lakes[i], TRUE);

      fill (pen, path, INK_SHALLOWS, 1);
      stroke (pen, path, INK_SHORE, 0.7F, 0.012F);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (islets); i++)
    {
      g_autoptr (GskPath) path = make_course_path (islets[i], TRUE);

      fill (pen, path, INK_LAND, 1);
      stroke (pen, path, INK_SHORE, 0.7F, 0.012F);
    }
}

static void
draw_ornaments (const Pen *pen, const char *figure, Ink ink, Course places)
{
  g_autoptr (GskPath) path = gsk_path_parse (figure);
  g_autoptr (GArray) points = read_points (places);

  for (guint i = 0; i < points->len; i++)
    {
      gtk_snapshot_save (pen->snapshot);
      gtk_snapshot_translate (pen->snapshot, &g_array_index (points, graphene_point_t, i));
      fill (pen, path, ink, 1);
      stroke (pen, path, INK_LINE, 0.4F, 0.014F);
      gtk_snapshot_restore (pen->snapshot);
    }
}

GskRenderNode *
itemsmith_botw_land_draw (gboolean dark)
{
  Pen pen = { gtk_snapshot_new (), dark };
  GdkRGBA sea = mix (&pen, INK_SEA, 1);

  gtk_snapshot_append_color (pen.snapshot, &sea,
                             &GRAPHENE_RECT_INIT (0, 0, BOTW_COLUMNS, BOTW_ROWS));
  draw_island (&pen, coast);
  for (gsize i = 0; i < G_N_ELEMENTS (islands); i++)
    draw_island (&pen, islands[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (regions); i++)
    draw_region (&pen, &regions[i]);
  draw_waters (&pen);

  for (gsize i = 0; i < G_N_ELEMENTS (roads); i++)
    {
      g_autoptr (GskPath) path = make_course_path (roads[i], FALSE);

      stroke (&pen, path, INK_ROAD, 0.6F, 0.018F);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (ornaments); i++)
    draw_ornaments (&pen, ornaments[i].figure, ornaments[i].fill, ornaments[i].places);

  return gtk_snapshot_free_to_node (pen.snapshot);
}
