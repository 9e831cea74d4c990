/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-regenerate"

#include "config.h"

#include "games/botw/mods/botw-regenerate.h"

#include <glib/gi18n.h>

#include "games/botw/flags/botw-flags.h"
#include "games/botw/checks/botw-repair.h"

/* The entries that one view of the files explains. */
typedef struct
{
  /* From hash to a BotwValue that has the members of both tables. */
  GHashTable *entries;
  /* The set of dealers that should have a cell and have none. */
  GHashTable *unplaced;
} Explained;

/* The sets of dealers whose menus, and whose displays, the mod has changed. */
typedef struct
{
  GHashTable *menus;
  GHashTable *displays;
} Changed;

static void
explained_clear (Explained *self)
{
  g_hash_table_unref (self->entries);
  g_hash_table_unref (self->unplaced);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Explained, explained_clear)

static void
explain (Explained *self,
         guint32 hash,
         const char *dealer,
         const char *item,
         const GArray *areas,
         const GArray *flags)
{
  BotwValue *value = botw_value_new ();

  botw_value_set_dealer (value, dealer);
  botw_value_set_item (value, item);
  botw_value_set_areas (value, areas);
  botw_value_set_flags (value, flags);
  g_hash_table_insert (self->entries, GUINT_TO_POINTER (hash), value);
}

static void
explain_menus (Explained *self, const BotwSurvey *survey, BotwView view, BotwActor *actor)
{
  g_autoptr (GArray) areas = NULL;

  if (actor->shop == NULL || !botw_actor_keeps_stock (actor))
    return;
  if (!actor->roams)
    areas = botw_survey_locate (survey, view, actor->name);

  for (guint i = 0; i < actor->tables->len; i++)
    {
      const GArray *wares = g_array_index (actor->tables, BotwWareTable, i).wares;

      for (guint j = 0; j < wares->len; j++)
        {
          const BotwWare *ware = &g_array_index (wares, BotwWare, j);

          if (ware->stock == 0)
            continue;

          explain (self, botw_hash_menu (actor->name, ware->item), actor->name, ware->item, areas,
                   NULL);
          if (areas != NULL && areas->len == 0)
            g_hash_table_add (self->unplaced, actor->name);
        }
    }
}

static void
explain_displays (Explained *self, const BotwUnit *unit)
{
  g_autoptr (GArray) areas = g_array_append_vals (botw_areas_new (), &unit->cell, 1);

  for (guint i = 0; i < unit->displays->len; i++)
    {
      const BotwDisplay *display = &g_array_index (unit->displays, BotwDisplay, i);
      g_autofree char *flag = botw_flag_name_display (display->item, display->map_id);

      if (display->dealer != NULL)
        explain (self, botw_hash_name (flag), display->dealer, display->item, areas,
                 display->sold_out_flags);
    }
}

static Explained
explain_all (const BotwSurvey *survey, BotwView view)
{
  Explained self = {
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) botw_value_unref),
    g_hash_table_new (g_str_hash, g_str_equal),
  };

  for (guint i = 0; i < survey->actors->len; i++)
    if (botw_reading_is_in (&g_array_index (survey->actors, BotwReading, i), view))
      explain_menus (&self, survey, view, g_array_index (survey->actors, BotwReading, i).actor);

  for (guint i = 0; i < survey->units->len; i++)
    if (botw_reading_is_in (&g_array_index (survey->units, BotwReading, i), view))
      explain_displays (&self, g_array_index (survey->units, BotwReading, i).unit);

  return self;
}

static void
warn_of_actor (GPtrArray *notes, const BotwReading *reading, const Explained *explained)
{
  const BotwActor *actor = reading->actor;
  g_autofree char *path = botw_source_dup_location (reading->source);
  const TextPosition whole = { 0 };

  if (actor->shop_member != NULL && actor->shop == NULL)
    item_diagnostics_add (notes, NULL, ITEM_SEVERITY_WARNING, path, whole,
                          _ ("%s sells nothing, since its pack lacks %s"), actor->name,
                          actor->shop_member);

  if (g_hash_table_contains (explained->unplaced, actor->name))
    item_diagnostics_add (notes, NULL, ITEM_SEVERITY_WARNING, path, whole,
                          _ ("%s is not placed in any map unit, so its areas are unknown"),
                          actor->name);

  for (guint i = 0; i < actor->tables->len; i++)
    {
      const BotwWareTable *table = &g_array_index (actor->tables, BotwWareTable, i);

      if (table->first_gap != 0)
        item_diagnostics_add (notes, NULL, ITEM_SEVERITY_WARNING, path, whole,
                              _ ("The numbering of the table “%s” of %s has a gap: there is no "
                                 "ItemName%03u"),
                              table->name, actor->name, table->first_gap);
      if (table->first_unread != 0)
        item_diagnostics_add (
          notes, NULL, ITEM_SEVERITY_WARNING, path, whole,
          _ (
            "The table “%s” of %s has more rows than its ColumnNum says, so the game ignores ItemName%03u and the rows after it"),
          table->name, actor->name, table->first_unread);
    }
}

static void
warn_of_unit (GPtrArray *notes, const BotwReading *reading)
{
  g_autofree char *path = botw_source_dup_location (reading->source);

  for (guint i = 0; i < reading->unit->displays->len; i++)
    {
      const BotwDisplay *display = &g_array_index (reading->unit->displays, BotwDisplay, i);

      if (display->dealer == NULL)
        item_diagnostics_add (notes, NULL, ITEM_SEVERITY_WARNING, path, (TextPosition){ 0 },
                              _ ("%s (%u) is on display, but its dealer is not in this map unit"),
                              display->item, display->map_id);
    }
}

static void
warn (GPtrArray *notes, const BotwSurvey *survey, const Explained *explained)
{
  for (guint i = 0; i < survey->actors->len; i++)
    if (botw_reading_is_in (&g_array_index (survey->actors, BotwReading, i), BOTW_VIEW_MOD))
      warn_of_actor (notes, &g_array_index (survey->actors, BotwReading, i), explained);

  for (guint i = 0; i < survey->units->len; i++)
    if (botw_reading_is_in (&g_array_index (survey->units, BotwReading, i), BOTW_VIEW_MOD))
      warn_of_unit (notes, &g_array_index (survey->units, BotwReading, i));
}

static void
find_changed_menus (GHashTable *dealers, const GArray *actors)
{
  for (guint i = 0; i < actors->len; i++)
    {
      const BotwReading *reading = &g_array_index (actors, BotwReading, i);
      gboolean has_changed;

      if (!reading->source->in_mod)
        continue;

      /* A file that the mod replaces comes right after the mod's. */
      if (i + 1 < actors->len && reading[1].source->replaced && reading[1].actor != NULL)
        has_changed = !botw_wares_equal (reading[1].actor->tables, reading->actor->tables);
      else
        has_changed = reading->actor->shop != NULL;

      if (has_changed)
        g_hash_table_add (dealers, reading->actor->name);
    }
}

/* Adds the dealers of the displays that @these have and @those lack. */
static void
find_changed_displays (GHashTable *dealers, const Explained *these, const Explained *those)
{
  GHashTableIter iter;
  gpointer hash, value;

  g_hash_table_iter_init (&iter, these->entries);
  while (g_hash_table_iter_next (&iter, &hash, &value))
    if (!botw_value_is_menu (value, GPOINTER_TO_UINT (hash)) &&
        !g_hash_table_contains (those->entries, hash))
      g_hash_table_add (dealers, ((BotwValue *) value)->dealer);
}

static gboolean
is_of_changed_shop (const Changed *changed, guint32 hash, const BotwValue *value)
{
  if (value->dealer == NULL)
    return FALSE;
  if (botw_value_is_menu (value, hash))
    return g_hash_table_contains (changed->menus, value->dealer);

  return g_hash_table_contains (changed->displays, value->dealer);
}

static void
keep_unexplained (BotwShop *shop, const BotwShop *base, const BotwSurvey *survey, Explained *now)
{
  g_auto (Explained) before = explain_all (survey, BOTW_VIEW_GAME);
  g_autoptr (GHashTable) menus = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) displays = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) kept = g_hash_table_new (NULL, NULL);
  const Changed changed = { menus, displays };

  find_changed_menus (menus, survey->actors);
  find_changed_displays (displays, &before, now);
  find_changed_displays (displays, now, &before);

  for (guint i = 0; i < base->entries.hashes->len; i++)
    {
      guint32 hash = botw_table_get_hash (&base->entries, i);
      BotwValue *value = g_ptr_array_index (base->entries.values, i);

      if (g_hash_table_contains (now->entries, GUINT_TO_POINTER (hash)) ||
          g_hash_table_contains (before.entries, GUINT_TO_POINTER (hash)) ||
          is_of_changed_shop (&changed, hash, value))
        continue;

      botw_table_append_from (&shop->entries, &base->entries, i);
      g_hash_table_add (kept, GUINT_TO_POINTER (hash));
    }

  for (guint i = 0; i < base->sold_out.hashes->len; i++)
    if (g_hash_table_contains (kept, GUINT_TO_POINTER (botw_table_get_hash (&base->sold_out, i))))
      botw_table_append_from (&shop->sold_out, &base->sold_out, i);
}

/* A value to set members in, with the unknown keys of the one that @index has for @hash. */
static BotwValue *
start_value (GHashTable *index, gconstpointer hash)
{
  const BotwValue *old = g_hash_table_lookup (index, hash);

  return old != NULL ? botw_value_copy (old) : botw_value_new ();
}

static void
add_explained (BotwShop *shop, const BotwShop *base, const Explained *explained)
{
  g_autoptr (GHashTable) old_entries = botw_table_index (&base->entries);
  g_autoptr (GHashTable) old_sold_out = botw_table_index (&base->sold_out);
  GHashTableIter iter;
  gpointer hash, data;

  g_hash_table_iter_init (&iter, explained->entries);
  while (g_hash_table_iter_next (&iter, &hash, &data))
    {
      const BotwValue *wanted = data;
      BotwValue *value = start_value (old_entries, hash);

      botw_value_set_dealer (value, wanted->dealer);
      botw_value_set_item (value, wanted->item);
      if (wanted->areas != NULL || !g_hash_table_contains (explained->unplaced, wanted->dealer))
        botw_value_set_areas (value, wanted->areas);
      botw_table_append (&shop->entries, GPOINTER_TO_UINT (hash), value);

      if (wanted->flags != NULL)
        {
          value = start_value (old_sold_out, hash);
          botw_value_set_flags (value, wanted->flags);
          botw_table_append (&shop->sold_out, GPOINTER_TO_UINT (hash), value);
        }
    }
}

static BinaryOrder
find_order (const BotwGame *game, const BotwSurvey *survey)
{
  BinaryOrder order = BINARY_BIG_ENDIAN;

  if (botw_game_get_order (game, &order))
    return order;

  for (guint i = 0; i < survey->actors->len; i++)
    if (g_array_index (survey->actors, BotwReading, i).actor != NULL)
      return g_array_index (survey->actors, BotwReading, i).actor->order;

  return order;
}

static void
add_flag_names (const BotwSurvey *survey, GStrvBuilder *names)
{
  for (guint i = 0; i < survey->units->len; i++)
    {
      const BotwReading *reading = &g_array_index (survey->units, BotwReading, i);

      if (!botw_reading_is_in (reading, BOTW_VIEW_MOD))
        continue;

      for (guint j = 0; j < reading->unit->displays->len; j++)
        {
          const BotwDisplay *display = &g_array_index (reading->unit->displays, BotwDisplay, j);

          g_strv_builder_take (names, botw_flag_name_display (display->item, display->map_id));
        }
    }
}

/* Nearly every dealer is in a Static unit, so without any the result would look complete but be
 * wrong. */
static gboolean
require_static_units (const BotwSurvey *survey, GError **error)
{
  for (guint i = 0; i < survey->units->len; i++)
    {
      const BotwSource *source = g_array_index (survey->units, BotwReading, i).source;

      if (g_str_has_suffix (source->name, "_Static"))
        return TRUE;
    }

  g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_NOT_A_PROJECT,
                       _ ("The game’s folders have no Static map units, loose or in "
                          "Pack/TitleBG.pack or Pack/AocMainField.pack. Add the folder of the base "
                          "game or of the DLC."));

  return FALSE;
}

BotwShop *
botw_regenerate (const BotwGame *game,
                 const BotwShop *base,
                 GPtrArray *notes,
                 GStrvBuilder *flag_names,
                 ItemJob *job,
                 GError **error)
{
  g_autoptr (BotwShop) empty = botw_shop_new (BINARY_BIG_ENDIAN);
  g_autoptr (BotwSurvey) survey = NULL;
  BotwShop *shop;

  g_return_val_if_fail (game != NULL && notes != NULL, NULL);

  if (base == NULL)
    base = empty;
  if (!botw_repair_require_paired (base, error))
    return NULL;

  survey = botw_survey_new (game, BOTW_SURVEY_UNITS_AND_ACTORS, job, error);
  if (survey == NULL)
    return NULL;
  if (survey->actors->len == 0)
    {
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_NOT_A_PROJECT,
                           _ ("The game’s folders have no actor packs in Actor/Pack. They come "
                              "with the update."));
      return NULL;
    }

  if (!require_static_units (survey, error))
    return NULL;

  g_auto (Explained) explained = explain_all (survey, BOTW_VIEW_MOD);

  warn (notes, survey, &explained);
  if (flag_names != NULL)
    add_flag_names (survey, flag_names);

  shop = botw_shop_new_like (base);
  shop->order = find_order (game, survey);
  add_explained (shop, base, &explained);
  keep_unexplained (shop, base, survey, &explained);
  botw_table_sort (&shop->entries);
  botw_table_sort (&shop->sold_out);

  return shop;
}
