/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-paint"

#include "config.h"

#include "games/botw/entries/botw-paint.h"

const GArray *
botw_paint_get_areas (BotwProject *project, const ItemRecord *record)
{
  const BotwValue *value;

  g_return_val_if_fail (BOTW_IS_PROJECT (project), NULL);

  value = botw_project_get_value (project, botw_record_get_hash (record));

  return value != NULL ? value->areas : NULL;
}

static void
count_areas (BotwTally *self, const GArray *areas)
{
  gboolean seen[BOTW_COLUMNS][BOTW_ROWS] = { 0 };

  /* The game reads an empty list as A-1. */
  if (areas->len == 0)
    self->counts[0][0]++;

  for (guint i = 0; i < areas->len; i++)
    {
      BotwCell cell = g_array_index (areas, BotwCell, i);

      if (botw_cell_is_on_grid (cell) && !seen[cell.column][cell.row])
        {
          seen[cell.column][cell.row] = TRUE;
          self->counts[cell.column][cell.row]++;
        }
    }
}

void
botw_tally_count (BotwTally *self, BotwProject *project, const GPtrArray *records)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (records != NULL);

  *self = (BotwTally){ 0 };

  for (guint i = 0; i < records->len; i++)
    {
      const ItemRecord *record = g_ptr_array_index (records, i);
      const GArray *areas = botw_paint_get_areas (project, record);

      if (record->broken)
        continue;

      self->n_entries++;
      if (areas != NULL)
        count_areas (self, areas);
      else
        self->n_following++;
    }
}

GArray *
botw_tally_list_cells (const BotwTally *self)
{
  GArray *cells;

  g_return_val_if_fail (self != NULL, NULL);

  cells = botw_areas_new ();

  for (int column = 0; column < BOTW_COLUMNS; column++)
    for (int row = 0; row < BOTW_ROWS; row++)
      if (self->counts[column][row] > 0)
        g_array_append_vals (cells, &(BotwCell){ column, row }, 1);

  return cells;
}

static GVariant *
paint_areas (const GArray *before, const GArray *cells, BotwPaintMode mode)
{
  g_autoptr (GArray) after = botw_areas_new ();

  for (guint i = 0; mode != BOTW_PAINT_REPLACE && before != NULL && i < before->len; i++)
    if (!botw_areas_contain (cells, g_array_index (before, BotwCell, i)))
      g_array_append_val (after, g_array_index (before, BotwCell, i));

  if (mode != BOTW_PAINT_ERASE)
    g_array_append_vals (after, cells->data, cells->len);

  botw_areas_normalize (after);

  if (after->len == 0)
    return NULL;

  return g_variant_ref_sink (botw_areas_to_variant (after));
}

/* Assigning even the same cells would drop what cannot be read of malformed areas. */
static gboolean
changes_cells (const GArray *before, const GArray *cells, BotwPaintMode mode)
{
  for (guint i = 0; i < cells->len; i++)
    if (botw_areas_contain (before, g_array_index (cells, BotwCell, i)) ==
        (mode == BOTW_PAINT_ERASE))
      return TRUE;

  return mode == BOTW_PAINT_REPLACE;
}

gboolean
botw_paint (
  ItemEdit *edit, const GPtrArray *records, const GArray *cells, BotwPaintMode mode, GError **error)
{
  ItemProject *project;
  g_autoptr (GArray) assignments = NULL;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);
  g_return_val_if_fail (records != NULL, FALSE);

  project = item_edit_get_project (edit, error);
  assignments = item_assignments_new ();

  if (project == NULL)
    return FALSE;

  for (guint i = 0; i < records->len; i++)
    {
      ItemAssignment assignment = { g_ptr_array_index (records, i),
                                    item_project_lookup_field (project, BOTW_AREAS) };
      const GArray *before = botw_paint_get_areas (BOTW_PROJECT (project), assignment.record);

      if (assignment.record->broken || !changes_cells (before, cells, mode))
        continue;

      assignment.value = paint_areas (before, cells, mode);
      g_array_append_val (assignments, assignment);
    }

  return item_edit_assign (edit, assignments, error);
}
