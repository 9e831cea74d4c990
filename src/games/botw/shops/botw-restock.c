/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-restock"

#include "config.h"

#include "games/botw/shops/botw-restock.h"

#include <glib/gi18n.h>

#include "games/botw/mods/botw-parts.h"
#include "games/botw/mods/botw-survey.h"

struct _BotwRestock
{
  BotwProject *project;
  ItemEdit *edit;
  BotwBatch *batch;
  ItemJob *job;
  /* These are read when first needed. */
  BotwSurvey *maps;
  BotwFlags *game_flags;
  gboolean has_warned;
};

/* NULL if the dealer has no entries of that kind. */
static GArray *
list_cells_of_kind (BotwProject *project, const char *dealer, gboolean of_menu)
{
  const BotwTable *entries = &botw_project_get_shop (project)->entries;
  GArray *cells = NULL;

  for (guint i = 0; i < botw_table_get_n_pairs (entries); i++)
    {
      const BotwValue *value = g_ptr_array_index (entries->values, i);

      if (g_strcmp0 (value->dealer, dealer) != 0 ||
          botw_value_is_menu (value, botw_table_get_hash (entries, i)) != of_menu)
        continue;

      if (cells == NULL)
        cells = botw_areas_new ();
      for (guint j = 0; value->areas != NULL && j < value->areas->len; j++)
        if (botw_cell_is_on_grid (g_array_index (value->areas, BotwCell, j)))
          g_array_append_val (cells, g_array_index (value->areas, BotwCell, j));
    }

  if (cells != NULL)
    botw_areas_normalize (cells);

  return cells;
}

GArray *
botw_restock_list_cells (BotwProject *project, const char *dealer)
{
  GArray *cells;

  g_return_val_if_fail (BOTW_IS_PROJECT (project) && dealer != NULL, NULL);

  cells = list_cells_of_kind (project, dealer, TRUE);
  if (cells == NULL)
    cells = list_cells_of_kind (project, dealer, FALSE);

  return cells != NULL ? cells : botw_areas_new ();
}

gboolean
botw_restock_is_always (BotwProject *project, const BotwDealer *dealer)
{
  g_autoptr (GPtrArray) items = NULL;

  g_return_val_if_fail (BOTW_IS_PROJECT (project) && dealer != NULL, FALSE);

  items = botw_wares_list_stocked (dealer->actor->tables);
  for (guint i = 0; i < items->len; i++)
    {
      guint32 hash = botw_hash_menu (dealer->id, g_ptr_array_index (items, i));

      if (botw_project_get_value (project, hash) != NULL || botw_project_lacks_flag (project, hash))
        return FALSE;
    }

  return items->len > 0;
}

BotwRestocking
botw_restock_get_state (BotwProject *project, const char *const *dealers)
{
  BotwRestocking state = BOTW_RESTOCKS_NOTHING;

  g_return_val_if_fail (BOTW_IS_PROJECT (project) && dealers != NULL, state);

  if (!botw_project_has_shop_data (project))
    return state;

  for (guint i = 0; dealers[i] != NULL; i++)
    {
      const BotwDealer *dealer =
        botw_dealers_lookup (botw_project_get_dealers (project, NULL, NULL), dealers[i]);
      g_autoptr (GPtrArray) items = NULL;

      if (dealer == NULL || !botw_actor_keeps_stock (dealer->actor))
        continue;

      items = botw_wares_list_stocked (dealer->actor->tables);
      if (botw_restock_is_always (project, dealer))
        state = BOTW_RESTOCKS_ALWAYS;
      else if (items->len > 0)
        return BOTW_RESTOCKS_WHEN_AWAY;
    }

  return state;
}

BotwRestock *
botw_restock_new (BotwProject *project, ItemEdit *edit, BotwBatch *batch, ItemJob *job)
{
  BotwRestock *self;

  g_return_val_if_fail (BOTW_IS_PROJECT (project) && batch != NULL, NULL);

  self = g_new (BotwRestock, 1);
  *self = (BotwRestock){ project, edit, batch, job };

  return self;
}

void
botw_restock_free (BotwRestock *self)
{
  g_clear_pointer (&self->maps, botw_survey_free);
  g_clear_pointer (&self->game_flags, botw_flags_unref);
  g_free (self);
}

/* The areas for a new entry: those painted for the dealer, or else the map units that it is in. */
static GArray *
find_areas (BotwRestock *self, const BotwDealer *dealer, GError **error)
{
  GArray *areas = list_cells_of_kind (self->project, dealer->id, TRUE);

  if (areas != NULL)
    return areas;
  if (dealer->actor->roams)
    return botw_areas_new ();

  if (self->maps == NULL)
    self->maps =
      botw_survey_new (botw_project_get_game (self->project), BOTW_SURVEY_UNITS, self->job, error);
  if (self->maps == NULL)
    return NULL;

  areas = botw_survey_locate (self->maps, BOTW_VIEW_MOD, dealer->id);
  if (areas->len == 0)
    item_diagnostics_add (
      item_edit_get_notes (self->edit), NULL, ITEM_SEVERITY_NOTE, dealer->path, (TextPosition){ 0 },
      _ ("%s is not placed in any map unit, so its entries follow the dealer"), dealer->id);

  return areas;
}

static void
warn_of_missing_flags (BotwRestock *self)
{
  const char *message = _ ("The new goods got no flags, since the pack’s gamedata.ssarc is missing "
                           "or cannot be read");

  if (self->has_warned || botw_project_get_flags (self->project) != NULL)
    return;

  if (!botw_project_has_shop_data (self->project))
    message = _ (
      "The new goods got no restock entries and no flags, since there is no Pack/Bootup.pack. Choose the game’s folders, and Problems will offer to add them.");

  self->has_warned = TRUE;
  item_diagnostics_add (item_edit_get_notes (self->edit), NULL, ITEM_SEVERITY_WARNING,
                        botw_project_get_file (self->project), (TextPosition){ 0 }, "%s", message);
}

/* Gives each of the @items its flag, and its entry if @with_entries. */
static gboolean
add_flags_and_entries (BotwRestock *self,
                       const BotwDealer *dealer,
                       const GPtrArray *items,
                       gboolean with_entries,
                       GError **error)
{
  g_autoptr (GArray) areas = NULL;

  if (items->len > 0)
    warn_of_missing_flags (self);
  if (!botw_project_has_shop_data (self->project))
    return TRUE;

  for (guint i = 0; i < items->len; i++)
    {
      const char *item = g_ptr_array_index (items, i);
      g_autofree char *flag = botw_flag_name_menu (dealer->id, item);
      guint32 hash = botw_hash_name (flag);
      const BotwValue *present = botw_batch_get_value (self->batch, hash);
      g_autoptr (BotwValue) value = NULL;

      botw_batch_declare_flag (self->batch, flag);
      if (!with_entries || (present != NULL && botw_value_is_menu (present, hash)))
        continue;

      if (areas == NULL)
        areas = find_areas (self, dealer, error);
      if (areas == NULL)
        return FALSE;

      value = botw_value_new ();
      botw_value_set_dealer (value, dealer->id);
      botw_value_set_item (value, item);
      botw_value_set_areas (value, areas);
      if (!botw_batch_add (self->batch, hash, value, NULL, error))
        return FALSE;
    }

  return TRUE;
}

static void
remove_entry (BotwRestock *self, guint32 hash)
{
  const BotwValue *value = botw_batch_get_value (self->batch, hash);

  if (value != NULL && botw_value_is_menu (value, hash))
    botw_batch_remove (self->batch, hash);
}

/* Whether the mod has declared the flag, as far as can be told. The game's own flags stay, since
 * its events may read them. */
static gboolean
is_flag_of_mod (BotwRestock *self, guint32 hash)
{
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (self->project));
  const char *file = botw_project_get_file (self->project);

  if (botw_project_is_new_flag (self->project, hash))
    return TRUE;
  if (botw_project_get_flags (self->project) == NULL || !item_files_exists (files, file))
    return FALSE;

  if (self->game_flags == NULL)
    {
      const char *game_file;
      ItemFiles *game_files = botw_layout_find_original (files, file, &game_file);
      g_autofree char *part = NULL;

      if (game_files == NULL)
        return FALSE;

      part = botw_part_path (game_file, BOTW_FLAGS_MEMBER);
      self->game_flags = botw_flags_load (game_files, part, NULL, NULL);
    }

  return self->game_flags != NULL && botw_flags_lookup (self->game_flags, hash) == NULL;
}

gboolean
botw_restock_follow (BotwRestock *self,
                     const BotwDealer *dealer,
                     const GArray *tables,
                     GError **error)
{
  g_autoptr (GPtrArray) before = NULL;
  g_autoptr (GPtrArray) after = NULL;
  g_autoptr (GPtrArray) new_items = g_ptr_array_new ();

  g_return_val_if_fail (self != NULL && dealer != NULL && tables != NULL, FALSE);

  if (!botw_actor_keeps_stock (dealer->actor))
    return TRUE;

  before = botw_wares_list_stocked (dealer->actor->tables);
  for (guint i = 0; i < before->len; i++)
    {
      guint32 hash = botw_hash_menu (dealer->id, g_ptr_array_index (before, i));

      if (botw_wares_have_stock (tables, g_ptr_array_index (before, i)))
        continue;

      remove_entry (self, hash);
      if (is_flag_of_mod (self, hash))
        botw_batch_withdraw_flag (self->batch, hash);
    }

  /* An item that was in stock and has its flag is left as it is, so that an entry which the user
   * has removed does not come back. */
  after = botw_wares_list_stocked (tables);
  for (guint i = 0; i < after->len; i++)
    {
      char *item = g_ptr_array_index (after, i);

      if (!botw_wares_have_stock (dealer->actor->tables, item) ||
          botw_project_lacks_flag (self->project, botw_hash_menu (dealer->id, item)))
        g_ptr_array_add (new_items, item);
    }

  return add_flags_and_entries (self, dealer, new_items,
                                !botw_restock_is_always (self->project, dealer), error);
}

gboolean
botw_restock_set_always (
  ItemEdit *edit, const char *const *dealers, gboolean always, ItemJob *job, GError **error)
{
  g_autoptr (BotwBatch) batch = NULL;
  g_autoptr (BotwRestock) self = NULL;
  const GPtrArray *all_dealers;
  BotwProject *project;

  g_return_val_if_fail (ITEM_IS_EDIT (edit) && dealers != NULL, FALSE);

  project = BOTW_PROJECT (item_edit_get_project (edit, error));
  if (project == NULL || !botw_project_require_shop_data (project, error))
    return FALSE;

  all_dealers = botw_project_get_dealers (project, job, error);
  if (all_dealers == NULL)
    return FALSE;

  batch = botw_batch_new (project, edit);
  self = botw_restock_new (project, edit, batch, job);
  for (guint i = 0; dealers[i] != NULL; i++)
    {
      const BotwDealer *dealer = botw_dealers_lookup (all_dealers, dealers[i]);
      g_autoptr (GPtrArray) items = NULL;

      if (dealer == NULL || !botw_actor_keeps_stock (dealer->actor))
        continue;

      items = botw_wares_list_stocked (dealer->actor->tables);
      if (!add_flags_and_entries (self, dealer, items, !always, error))
        return FALSE;

      for (guint j = 0; always && j < items->len; j++)
        remove_entry (self, botw_hash_menu (dealer->id, g_ptr_array_index (items, j)));
    }

  return botw_batch_write (batch, error);
}
