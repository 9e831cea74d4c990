/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "games/botw/entries/botw-grid.h"

#include <math.h>
#include <string.h>

gboolean
botw_cell_is_on_grid (BotwCell cell)
{
  return cell.column >= 0 && cell.column < BOTW_COLUMNS && cell.row >= 0 && cell.row < BOTW_ROWS;
}

char *
botw_cell_to_string (BotwCell cell)
{
  if (!botw_cell_is_on_grid (cell))
    return g_strdup_printf ("[%d, %d]", cell.column, cell.row);

  return g_strdup_printf ("%c-%d", 'A' + cell.column, cell.row + 1);
}

GArray *
botw_areas_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (BotwCell));
}

static int
compare_cells (gconstpointer first, gconstpointer second)
{
  const BotwCell *a = first;
  const BotwCell *b = second;

  if (a->column != b->column)
    return a->column < b->column ? -1 : 1;

  return (a->row > b->row) - (a->row < b->row);
}

void
botw_areas_normalize (GArray *areas)
{
  guint kept = 0;

  g_return_if_fail (areas != NULL);

  g_array_sort (areas, compare_cells);

  for (guint i = 0; i < areas->len; i++)
    {
      BotwCell cell = g_array_index (areas, BotwCell, i);

      if (kept == 0 || compare_cells (&cell, &g_array_index (areas, BotwCell, kept - 1)) != 0)
        g_array_index (areas, BotwCell, kept++) = cell;
    }

  g_array_set_size (areas, kept);
}

gboolean
botw_areas_contain (const GArray *areas, BotwCell cell)
{
  for (guint i = 0; areas != NULL && i < areas->len; i++)
    if (compare_cells (&g_array_index (areas, BotwCell, i), &cell) == 0)
      return TRUE;

  return FALSE;
}

gboolean
botw_areas_equal (const GArray *a, const GArray *b)
{
  if (a == NULL || b == NULL)
    return a == b;

  return a->len == b->len &&
         (a->len == 0 || memcmp (a->data, b->data, a->len * sizeof (BotwCell)) == 0);
}

char *
botw_areas_to_string (const GArray *areas)
{
  GString *text;

  g_return_val_if_fail (areas != NULL, NULL);

  text = g_string_new (NULL);

  for (guint i = 0; i < areas->len; i++)
    {
      g_autofree char *name = botw_cell_to_string (g_array_index (areas, BotwCell, i));

      g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", name);
    }

  return g_string_free_and_steal (text);
}

GVariant *
botw_areas_to_variant (const GArray *areas)
{
  GVariantBuilder builder;

  if (areas == NULL)
    return NULL;

  g_variant_builder_init_static (&builder, G_VARIANT_TYPE ("aax"));

  for (guint i = 0; i < areas->len; i++)
    {
      BotwCell cell = g_array_index (areas, BotwCell, i);
      gint64 pair[] = { cell.column, cell.row };

      g_variant_builder_add_value (
        &builder,
        g_variant_new_fixed_array (G_VARIANT_TYPE_INT64, pair, G_N_ELEMENTS (pair), sizeof *pair));
    }

  return g_variant_builder_end (&builder);
}

GArray *
botw_areas_from_variant (GVariant *value)
{
  GArray *areas;

  if (value == NULL)
    return NULL;

  areas = botw_areas_new ();

  for (gsize i = 0; i < g_variant_n_children (value); i++)
    {
      g_autoptr (GVariant) item = g_variant_get_child_value (value, i);
      gsize length;
      const gint64 *pair = g_variant_get_fixed_array (item, &length, sizeof *pair);
      BotwCell cell;

      if (length != 2)
        continue;

      cell.column = CLAMP (pair[0], G_MININT32, G_MAXINT32);
      cell.row = CLAMP (pair[1], G_MININT32, G_MAXINT32);
      g_array_append_val (areas, cell);
    }

  return areas;
}

GArray *
botw_block_around (double x, double y)
{
  GArray *block = botw_areas_new ();
  int west = (int) floor (CLAMP (x, 0, BOTW_COLUMNS) - 0.5);
  int north = (int) floor (CLAMP (y, 0, BOTW_ROWS) - 0.5);

  for (int column = west; column <= west + 1; column++)
    for (int row = north; row <= north + 1; row++)
      {
        BotwCell cell = { column, row };

        if (botw_cell_is_on_grid (cell))
          g_array_append_val (block, cell);
      }

  return block;
}

gboolean
botw_areas_hold (const GArray *areas, const GArray *block)
{
  /* The game reads an empty list as A-1. */
  if (areas != NULL && areas->len == 0)
    return botw_areas_contain (block, (BotwCell){ 0, 0 });

  for (guint i = 0; i < block->len; i++)
    if (botw_areas_contain (areas, g_array_index (block, BotwCell, i)))
      return TRUE;

  return FALSE;
}
