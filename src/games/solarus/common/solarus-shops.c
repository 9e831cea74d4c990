/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-shops"

#include "config.h"

#include "games/solarus/common/solarus-project-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/solarus/common/solarus-edits.h"
#include "games/solarus/common/solarus-entities.h"
#include "games/solarus/common/solarus-names.h"

/* A shop is a map with shop entities, and its rows are those in the order of the file. */

/* An offer is this many pixels wide, with its price. */
#define OFFER_WIDTH 32

/* The map's SolarusEntities that are rows. The map keeps them. */
static GPtrArray *
list_offers (const SolarusMap *map)
{
  GPtrArray *offers = g_ptr_array_new ();

  for (guint i = 0; i < map->entities->len; i++)
    {
      SolarusEntity *entity = &g_array_index (map->entities, SolarusEntity, i);

      if (solarus_entity_is_shop (entity) && entity->item != NULL)
        g_ptr_array_add (offers, entity);
    }

  return offers;
}

static void
add_row (ItemShop *shop, const SolarusEntity *offer)
{
  g_autofree char *place =
    g_strdup_printf ("%" G_GINT64_FORMAT ", %" G_GINT64_FORMAT, offer->x, offer->y);
  ItemRecord *row = item_shop_add_row (shop, place, offer->item, offer->position.line);

  row->n_variants = CLAMP (offer->variant, 1, SOLARUS_MAX_VARIANTS);
  for (SolarusMember member = SOLARUS_MEMBER_VARIANT; member < SOLARUS_MEMBER_NAMED; member++)
    item_record_set (row, &solarus_entity_fields[member], solarus_entity_dup_value (offer, member),
                     offer->position.line);
}

gboolean
solarus_shops_list (ItemProject *project, GPtrArray *shops, ItemJob *job, GError **error)
{
  const GArray *entries = solarus_project_get_maps (SOLARUS_PROJECT (project));
  g_autoptr (GPtrArray) maps = solarus_project_read_maps (SOLARUS_PROJECT (project), job, error);

  if (maps == NULL)
    return FALSE;

  for (guint i = 0; i < maps->len; i++)
    {
      const SolarusMapEntry *entry = &g_array_index (entries, SolarusMapEntry, i);
      const SolarusMap *map = maps->pdata[i];
      g_autoptr (GPtrArray) offers = list_offers (map);
      ItemShop *shop;

      if (offers->len == 0 || map->fault != NULL)
        continue;

      shop = item_shop_new (entry->id, entry->path);
      shop->title = g_strdup (solarus_map_entry_get_title (entry));
      shop->line = ((SolarusEntity *) offers->pdata[0])->position.line;
      shop->flags = ITEM_SHOP_CAN_ADD | ITEM_SHOP_CAN_REMOVE;
      for (SolarusMember member = 0; member < SOLARUS_MEMBER_NAMED; member++)
        item_shop_add_field (shop, &solarus_entity_fields[member]);
      for (guint j = 0; j < offers->len; j++)
        add_row (shop, offers->pdata[j]);
      g_ptr_array_add (shops, shop);
    }

  return TRUE;
}

/* A row of any shop that sells this variant of the item, or NULL. */
static const ItemRecord *
find_same_goods (ItemProject *project, const char *item, gint64 variant)
{
  const GPtrArray *shops = item_project_get_shops (project, NULL, NULL);

  for (guint i = 0; i < shops->len; i++)
    {
      const GPtrArray *rows = ITEM_SHOP (shops->pdata[i])->rows;

      for (guint j = 0; j < rows->len; j++)
        {
          const ItemRecord *row = rows->pdata[j];

          if (g_str_equal (item_record_get_string (row, ITEM_SHOP_ITEM), item) &&
              row->n_variants == variant)
            return row;
        }
    }

  return NULL;
}

static void
set_default (GArray *values, SolarusMember member, GVariant *value)
{
  g_autoptr (GVariant) held = g_variant_ref_sink (value);

  if (item_assignments_find (values, solarus_entity_fields[member].key) == NULL)
    item_assignments_set (values, &solarus_entity_fields[member], held);
}

/* A new offer stands to the right of the others, and is sold as it is elsewhere. */
static void
set_defaults (
  SolarusProject *project, ItemEdit *edit, ItemShop *shop, const GPtrArray *offers, GArray *values)
{
  const char *item = item_assignments_get_string (values, ITEM_SHOP_ITEM);
  gint64 variant = item_assignments_get_integer (values, "variant", 1);
  const ItemRecord *same = find_same_goods (ITEM_PROJECT (project), item, variant);
  const char *dialog = same != NULL ? item_record_get_string (same, "dialog") : NULL;
  const ItemRecord *first = shop->rows->pdata[0];
  gint64 x = item_record_get_integer (first, "x", 0);
  gint64 y = item_record_get_integer (first, "y", 0);

  for (guint i = 0; i < offers->len; i++)
    {
      const SolarusEntity *offer = offers->pdata[i];

      if (offer->y == y)
        x = MAX (x, offer->x + OFFER_WIDTH);
    }

  if (item_assignments_find (values, "x") == NULL)
    item_diagnostics_add (
      item_edit_get_notes (edit), NULL, ITEM_SEVERITY_NOTE, shop->path,
      (TextPosition){ shop->line, 1 },
      _ (
        "The new offer stands at %lld, %lld. See in the Solarus editor that the hero can reach it."),
      (long long) x, (long long) item_assignments_get_integer (values, "y", y));

  set_default (values, SOLARUS_MEMBER_X, g_variant_new_int64 (x));
  set_default (values, SOLARUS_MEMBER_Y, g_variant_new_int64 (y));
  set_default (values, SOLARUS_MEMBER_LAYER,
               g_variant_new_int64 (item_record_get_integer (first, "layer", 0)));
  set_default (
    values, SOLARUS_MEMBER_PRICE,
    g_variant_new_int64 (same != NULL ? item_record_get_integer (same, ITEM_SHOP_PRICE, 0) : 0));
  set_default (values, SOLARUS_MEMBER_DIALOG,
               g_variant_new_take_string (
                 dialog != NULL ? g_strdup (dialog) : solarus_treasure_dialog_id (item, variant)));
}

static gboolean
add_offer (SolarusProject *project,
           ItemEdit *edit,
           ItemShop *shop,
           GBytes *file,
           const GPtrArray *offers,
           const ItemShopStep *step,
           GError **error)
{
  const SolarusMapFormat *format = SOLARUS_PROJECT_GET_CLASS (project)->map_format;
  const SolarusEntity blank = { .type = SOLARUS_ENTITY_SHOP_ITEM, .variant = 1 };
  g_autoptr (GArray) values = solarus_entity_complete (project, &blank, step->values, error);
  g_autoptr (GBytes) source =
    g_bytes_new_static (format->blank_offer, strlen (format->blank_offer));
  g_autoptr (GArray) edits = solarus_edits_new ();
  g_autofree char *text = NULL;
  g_autofree char *lines = NULL;
  gsize offset;

  if (values == NULL)
    return FALSE;

  set_defaults (project, edit, shop, offers, values);
  text = solarus_entity_format (project, &blank, source, values, error);
  if (text == NULL)
    return FALSE;

  if (offers->len == 0)
    {
      lines = g_strconcat (text, format->separator, NULL);
      solarus_edits_append (edits, file, lines);
      return solarus_edits_write (edits, edit, shop->path, error);
    }

  if (step->row < offers->len)
    {
      offset = ((SolarusEntity *) offers->pdata[step->row])->span.start;
      lines = g_strconcat (text, format->separator, NULL);
    }
  else
    {
      offset = ((SolarusEntity *) offers->pdata[offers->len - 1])->span.end;
      solarus_skip_to_line_end (file, &offset);
      lines = g_strconcat (format->separator, text, NULL);
    }

  solarus_edits_take (edits, (TextSpan){ offset, offset }, solarus_match_newlines (file, lines));
  return solarus_edits_write (edits, edit, shop->path, error);
}

static gboolean
make_step (SolarusProject *project, ItemEdit *edit, const ItemShopStep *step, GError **error)
{
  ItemShop *shop = item_project_find_shop (ITEM_PROJECT (project), step->shop, NULL);
  g_autoptr (GBytes) file = item_edit_read (edit, shop->path, error);
  g_autoptr (SolarusMap) map = NULL;
  g_autoptr (GPtrArray) offers = NULL;
  g_autoptr (GBytes) after = NULL;
  const SolarusEntity *offer;

  if (file == NULL)
    return FALSE;

  /* An earlier step may have changed the map. */
  map = SOLARUS_PROJECT_GET_CLASS (project)->map_format->parser.parse (shop->path, file, NULL);
  offers = list_offers (map);
  if (step->action == ITEM_SHOP_ADD)
    return add_offer (project, edit, shop, file, offers, step, error);

  g_return_val_if_fail (step->row < offers->len, FALSE);
  offer = offers->pdata[step->row];
  if (step->action == ITEM_SHOP_SET)
    return solarus_entity_change (project, edit, shop->path, offer, step->values, error);

  after = text_splice (file, solarus_widen_to_paragraph (file, offer->span), "");
  return item_edit_write (edit, shop->path, after, error);
}

gboolean
solarus_shops_change (ItemProject *project,
                      ItemEdit *edit,
                      const ItemShopStep *steps,
                      gsize n_steps,
                      ItemJob *job,
                      GError **error)
{
  for (gsize i = 0; i < n_steps; i++)
    {
      if (!item_job_advance (job, i, n_steps, error) ||
          !make_step (SOLARUS_PROJECT (project), edit, &steps[i], error))
        return FALSE;
    }

  return TRUE;
}
