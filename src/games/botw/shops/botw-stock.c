/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-stock"

#include "config.h"

#include "games/botw/shops/botw-stock.h"

#include <glib/gi18n.h>

#include "games/botw/mods/botw-parts.h"
#include "games/botw/shops/botw-restock.h"

struct _BotwStock
{
  BotwProject *project;
  ItemEdit *edit;
  ItemJob *job;
  const GPtrArray *dealers;
  /* From BotwDealer to its new tables. */
  GHashTable *tables;
};

BotwStock *
botw_stock_new (BotwProject *project, ItemEdit *edit, ItemJob *job, GError **error)
{
  const GPtrArray *dealers;
  BotwStock *self;

  g_return_val_if_fail (BOTW_IS_PROJECT (project) && ITEM_IS_EDIT (edit), NULL);

  dealers = botw_project_get_dealers (project, job, error);
  if (dealers == NULL)
    return NULL;

  self = g_new (BotwStock, 1);
  *self = (BotwStock){ project, edit, job, dealers };
  self->tables = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);

  return self;
}

void
botw_stock_free (BotwStock *self)
{
  g_hash_table_unref (self->tables);
  g_free (self);
}

GArray *
botw_stock_get_tables (BotwStock *self, const char *dealer)
{
  BotwDealer *found;

  g_return_val_if_fail (self != NULL && dealer != NULL, NULL);

  found = botw_dealers_lookup (self->dealers, dealer);
  if (found == NULL)
    return NULL;

  if (!g_hash_table_contains (self->tables, found))
    g_hash_table_insert (self->tables, found, botw_wares_copy (found->actor->tables));

  return g_hash_table_lookup (self->tables, found);
}

/* NULL unless the dealer's tables have changed. */
static GArray *
get_new_tables (const BotwStock *self, const BotwDealer *dealer)
{
  GArray *tables = g_hash_table_lookup (self->tables, dealer);

  if (tables == NULL || botw_wares_equal (tables, dealer->actor->tables))
    return NULL;

  return tables;
}

/* The game loads one .bshop for all actors that name it, from whichever pack comes first. So every
 * copy must change alike. A copy that is already different is left for the check to report. */
static gboolean
copy_to_sharers (BotwStock *self, const BotwDealer *dealer, GArray *tables, GError **error)
{
  const BotwCatalog *catalog = botw_project_get_catalog (self->project);
  g_autofree char *name = botw_catalog_describe (catalog, dealer->id);
  g_autoptr (GString) sharers = g_string_new (NULL);

  for (guint i = 0; i < self->dealers->len; i++)
    {
      BotwDealer *other = g_ptr_array_index (self->dealers, i);
      g_autofree char *other_name = NULL;
      const GArray *other_tables;

      if (other == dealer || other->actor == NULL ||
          !g_str_equal (other->actor->shop_member, dealer->actor->shop_member) ||
          !botw_wares_equal (other->actor->tables, dealer->actor->tables))
        continue;

      other_name = botw_catalog_describe (catalog, other->id);
      other_tables = get_new_tables (self, other);
      if (other_tables == NULL)
        {
          g_hash_table_insert (self->tables, other, g_array_ref (tables));
          g_string_append_printf (sharers, "%s%s", sharers->len > 0 ? ", " : "", other_name);
        }
      else if (!botw_wares_equal (other_tables, tables))
        {
          g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                       _ ("%s and %s share the file %s, so they cannot sell different goods"), name,
                       other_name, dealer->actor->shop_member);
          return FALSE;
        }
    }

  if (sharers->len > 0)
    item_diagnostics_add (
      item_edit_get_notes (self->edit), NULL, ITEM_SEVERITY_NOTE, dealer->path, (TextPosition){ 0 },
      _ (
        "%s shares its shop file with other dealers, who got the same goods and flags of their own: %s"),
      name, sharers->str);

  return TRUE;
}

/* Whether the pack on disk has these tables. */
static gboolean
is_as_stored (const BotwActor *actor, const GArray *tables)
{
  g_autoptr (Aamp) shop = aamp_parse (actor->stored_shop, NULL);
  g_autoptr (GArray) stored = shop != NULL ? botw_wares_read (shop, NULL) : NULL;

  return stored != NULL && botw_wares_equal (stored, tables);
}

static GBytes *
encode_shop (const BotwActor *actor, const GArray *tables, GError **error)
{
  g_autoptr (GBytes) before = aamp_write (actor->shop, error);
  g_autoptr (Aamp) shop = NULL;

  if (before == NULL)
    return NULL;

  shop = aamp_parse (before, error);
  if (shop == NULL)
    return NULL;
  if (!botw_wares_write (shop, tables, error))
    return NULL;

  return aamp_write (shop, error);
}

static gboolean
write_shop (BotwStock *self, const BotwDealer *dealer, const GArray *tables, GError **error)
{
  const BotwGame *game = botw_project_get_game (self->project);
  g_autoptr (BotwSource) source = botw_actor_find_pack (game, dealer->id);
  g_autofree char *path = NULL;
  g_autofree char *part = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (source == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                   _ ("The actor pack of %s can no longer be found"), dealer->id);
      return FALSE;
    }

  path = botw_game_dup_mod_path (game, source, error);
  if (path == NULL)
    return FALSE;

  part = botw_part_path (path, dealer->actor->shop_member);
  if (is_as_stored (dealer->actor, tables))
    return item_edit_delete (self->edit, part, error);

  bytes = encode_shop (dealer->actor, tables, error);
  if (bytes == NULL)
    return FALSE;

  return item_edit_write (self->edit, part, bytes, error);
}

gboolean
botw_stock_write (BotwStock *self, BotwBatch *batch, GError **error)
{
  g_autoptr (BotwRestock) restock = NULL;

  g_return_val_if_fail (self != NULL && batch != NULL, FALSE);

  for (guint i = 0; i < self->dealers->len; i++)
    {
      const BotwDealer *dealer = g_ptr_array_index (self->dealers, i);
      GArray *tables = get_new_tables (self, dealer);

      if (tables != NULL && !copy_to_sharers (self, dealer, tables, error))
        return FALSE;
    }

  restock = botw_restock_new (self->project, self->edit, batch, self->job);
  for (guint i = 0; i < self->dealers->len; i++)
    {
      const BotwDealer *dealer = g_ptr_array_index (self->dealers, i);
      const GArray *tables = get_new_tables (self, dealer);

      if (tables == NULL)
        continue;
      if (!write_shop (self, dealer, tables, error))
        return FALSE;
      if (!botw_restock_follow (restock, dealer, tables, error))
        return FALSE;
    }

  return TRUE;
}
