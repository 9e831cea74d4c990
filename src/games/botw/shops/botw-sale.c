/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-sale"

#include "config.h"

#include "games/botw/shops/botw-sale.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/botw/yaz0.h"
#include "games/botw/flags/botw-declare.h"
#include "games/botw/entries/botw-names.h"
#include "games/botw/mods/botw-parts.h"
#include "games/botw/mods/botw-sizes.h"
#include "games/botw/mods/botw-survey.h"

/* A .bshop keeps an item's name in 64 bytes. */
#define MAX_ITEM_LENGTH 63

/* One sale on its way into an edit. */
typedef struct
{
  const BotwSale *sale;
  ItemEdit *edit;
  /* As they were before it. */
  BotwProject *project;
  BotwGame *game;
  BotwActor *dealer;
} Clerk;

BotwGame *
botw_sale_open_game (BotwProject *project, const char *const *folders, GError **error)
{
  gboolean is_mod = botw_project_get_mod_root (project) != NULL;

  return botw_game_new (folders, is_mod ? item_project_get_files (ITEM_PROJECT (project)) : NULL,
                        error);
}

static char *
get_pack_path (const char *root, const char *dealer)
{
  return g_strconcat (root, BOTW_ACTOR_FOLDER "/", dealer, BOTW_ACTOR_SUFFIX, NULL);
}

static BotwSource *
find_pack (const BotwGame *game, const char *dealer, GError **error)
{
  g_autofree char *path = get_pack_path ("", dealer);
  BotwSource *source = strchr (dealer, '/') == NULL ? botw_game_find (game, path) : NULL;

  if (source == NULL)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNKNOWN_ITEM,
                 _ ("Neither the game nor the mod has an actor pack for “%s”"), dealer);

  return source;
}

BotwActor *
botw_sale_read_dealer (const BotwGame *game, const char *dealer, GError **error)
{
  g_autoptr (BotwSource) source = find_pack (game, dealer, error);
  BotwActor *actor = source != NULL ? botw_actor_read (source, error) : NULL;

  if (source != NULL && actor == NULL)
    {
      g_autofree char *location = botw_source_dup_location (source);

      g_prefix_error (error, "%s: ", location);
    }

  return actor;
}

const BotwWareTable *
botw_sale_find_table (const BotwActor *dealer, const char *name, GError **error)
{
  const BotwWareTable *table;

  if (dealer->tables->len == 0)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED, _ ("%s has no shop tables"),
                   dealer->name);
      return NULL;
    }

  table = name != NULL ? botw_wares_find_table (dealer->tables, name)
                       : &g_array_index (dealer->tables, BotwWareTable, 0);
  if (table == NULL)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("%s has no table “%s”"), dealer->name,
                 name);

  return table;
}

static gboolean
require_platform (BotwProject *project, BinaryOrder order, GError **error)
{
  if (order != botw_project_get_shop (project)->order)
    g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                         _ ("The game and the mod are for different platforms"));

  return order == botw_project_get_shop (project)->order;
}

/* The game under @project, which must be a mod of its own. */
static BotwGame *
open_for_writing (BotwProject *project, const char *const *folders, GError **error)
{
  const char *root = item_files_get_root (item_project_get_files (ITEM_PROJECT (project)));
  g_autofree char *file = g_build_filename (root, botw_project_get_file (project), NULL);
  g_autoptr (BotwGame) game = NULL;

  if (botw_project_get_mod_root (project) == NULL)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                   _ ("This needs a mod folder, with %s in it"), BOTW_PACK);
      return NULL;
    }

  game = botw_sale_open_game (project, folders, error);
  if (game == NULL || !botw_game_check_outside (game, file, error))
    return NULL;

  return g_steal_pointer (&game);
}

static gboolean
check_ware (BotwWare ware, GError **error)
{
  if (ware.number == 0 && !botw_name_check (ware.item, error))
    return FALSE;

  if (ware.number == 0 && strlen (ware.item) > MAX_ITEM_LENGTH)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                 _ ("The name of an item in a shop can have at most %d bytes"), MAX_ITEM_LENGTH);
  else if (ware.stock < 0 || ware.stock > BOTW_MAX_STOCK)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("The stock must be from 0 to %d"),
                 BOTW_MAX_STOCK);
  else
    return TRUE;

  return FALSE;
}

/* Changes the dealer's shop in memory. */
static gboolean
change_table (const Clerk *self, GError **error)
{
  const BotwWareTable *table = botw_sale_find_table (self->dealer, self->sale->table, error);
  BotwWare ware = self->sale->ware;
  const BotwWare *old = table != NULL ? botw_ware_table_find (table, ware.item) : NULL;

  if (table == NULL)
    return FALSE;
  if (ware.number == 0 && old != NULL)
    ware.number = old->number;
  if (!self->sale->remove)
    return check_ware (ware, error) && botw_wares_put (self->dealer->shop, table, ware, error);

  if (old == NULL)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNKNOWN_ITEM, _ ("The table “%s” of %s has no %s"),
                   table->name, self->dealer->name, ware.item);
      return FALSE;
    }

  botw_wares_remove (self->dealer->shop, table, ware.number);

  return TRUE;
}

static gboolean
write_shop_member (const Clerk *self, GBytes *shop, GError **error)
{
  g_autoptr (BotwSource) source = find_pack (self->game, self->sale->dealer, error);
  g_autofree char *path = NULL;
  g_autofree char *part = NULL;

  if (source == NULL)
    return FALSE;

  path = source->in_mod
           ? g_strdup (source->path)
           : get_pack_path (botw_project_get_mod_root (self->project), self->sale->dealer);
  if (!source->in_mod)
    {
      g_autoptr (GBytes) pack = item_files_peek (source->files, source->path, error);

      if (pack == NULL || !item_edit_create (self->edit, path, pack, error))
        return FALSE;
    }

  part = botw_part_path (path, self->dealer->shop_member);

  return item_edit_write (self->edit, part, shop, error);
}

/* Takes @value, or removes the entry if it is NULL. */
static gboolean
write_entry (const Clerk *self, guint32 hash, BotwValue *value, GError **error)
{
  BotwProject *project = BOTW_PROJECT (item_edit_get_project (self->edit, error));
  g_autoptr (BotwShop) shop = botw_shop_copy (botw_project_get_shop (self->project));
  g_autoptr (GHashTable) change = g_hash_table_new (NULL, NULL);
  g_autoptr (BotwValue) owned = value;

  g_hash_table_insert (change, GUINT_TO_POINTER (hash), owned);
  botw_table_apply (&shop->entries, change);
  if (owned == NULL)
    botw_table_apply (&shop->sold_out, change);

  return project != NULL && botw_project_write_shop (project, self->edit, shop, error);
}

static gboolean
add_entry (const Clerk *self, guint32 hash, ItemJob *job, GError **error)
{
  g_autoptr (BotwValue) value = botw_value_new ();

  botw_value_set_dealer (value, self->sale->dealer);
  botw_value_set_item (value, self->sale->ware.item);

  if (!self->dealer->roams)
    {
      g_autoptr (BotwSurvey) survey = botw_survey_new (self->game, BOTW_SURVEY_UNITS, job, error);
      g_autoptr (GArray) areas = NULL;

      if (survey == NULL)
        return FALSE;

      areas = botw_survey_locate (survey, BOTW_VIEW_MOD, self->sale->dealer);
      botw_value_set_areas (value, areas);
      if (areas->len == 0)
        item_diagnostics_add (item_edit_get_notes (self->edit), NULL, ITEM_SEVERITY_WARNING,
                              botw_project_get_file (self->project), (TextPosition){ 0 },
                              _ ("%s is not placed in any map unit, so its areas are unknown"),
                              self->sale->dealer);
    }

  return write_entry (self, hash, g_steal_pointer (&value), error);
}

static gboolean
declare_flag (const Clerk *self, guint32 hash, GError **error)
{
  if (botw_project_get_flags (self->project) != NULL)
    return botw_declare (self->edit, &hash, 1, error);

  item_diagnostics_add (item_edit_get_notes (self->edit), NULL, ITEM_SEVERITY_WARNING,
                        botw_project_get_file (self->project), (TextPosition){ 0 },
                        _ ("The flag %s_%s was not declared, since the pack’s gamedata.ssarc is "
                           "missing or cannot be read"),
                        self->sale->dealer, self->sale->ware.item);

  return TRUE;
}

/* An item has an entry for as long as any of the dealer's tables has it in stock. Its flag stays,
 * since saved games may hold it. */
static gboolean
follow_with_entry (const Clerk *self, ItemJob *job, GError **error)
{
  g_autoptr (GArray) tables = botw_wares_read (self->dealer->shop, error);
  guint32 hash = botw_hash_menu (self->sale->dealer, self->sale->ware.item);
  const BotwValue *entry = botw_project_get_value (self->project, hash);

  if (tables == NULL)
    return FALSE;
  if (!botw_actor_keeps_stock (self->dealer))
    return TRUE;

  if (entry != NULL && !botw_value_is_menu (entry, hash))
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS,
                   _ ("The hash of %s_%s, 0x%08x, has another entry’s value"), self->sale->dealer,
                   self->sale->ware.item, hash);
      return FALSE;
    }

  if (!botw_wares_have_stock (tables, self->sale->ware.item))
    return entry == NULL || write_entry (self, hash, NULL, error);

  return entry != NULL || (add_entry (self, hash, job, error) && declare_flag (self, hash, error));
}

gboolean
botw_sale_apply (
  ItemEdit *edit, const char *const *folders, const BotwSale *sale, ItemJob *job, GError **error)
{
  ItemProject *current = item_edit_get_project (edit, error);
  g_autoptr (BotwProject) project = current != NULL ? BOTW_PROJECT (g_object_ref (current)) : NULL;
  g_autoptr (BotwGame) game = project != NULL ? open_for_writing (project, folders, error) : NULL;
  g_autoptr (BotwActor) dealer =
    game != NULL ? botw_sale_read_dealer (game, sale->dealer, error) : NULL;
  const Clerk clerk = { sale, edit, project, game, dealer };
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;

  if (dealer == NULL || !require_platform (project, dealer->order, error))
    return FALSE;

  before = dealer->shop != NULL ? aamp_write (dealer->shop, NULL) : NULL;
  after = change_table (&clerk, error) ? aamp_write (dealer->shop, error) : NULL;
  if (after == NULL)
    return FALSE;

  if ((before == NULL || !g_bytes_equal (before, after)) &&
      !write_shop_member (&clerk, after, error))
    return FALSE;

  return follow_with_entry (&clerk, job, error);
}
