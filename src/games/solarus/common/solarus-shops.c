/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-shops"

#include "config.h"

#include "games/solarus/common/solarus-project-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/solarus/common/solarus-edits.h"
#include "games/solarus/common/solarus-entities.h"
#include "games/solarus/common/solarus-names.h"
#include "model/core/item-value.h"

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

/* Several offers may stand on one place, among which the map's script chooses by their names. */
static char *
make_row_key (const SolarusEntity *offer)
{
  g_autofree char *place =
    g_strdup_printf ("%" G_GINT64_FORMAT ", %" G_GINT64_FORMAT, offer->x, offer->y);

  if (offer->name == NULL)
    return g_steal_pointer (&place);

  return g_strconcat (place, " ", offer->name, NULL);
}

static void
add_row (SolarusProject *project, ItemShop *shop, const SolarusEntity *offer)
{
  const SolarusOfferTexts *texts = SOLARUS_PROJECT_GET_CLASS (project)->offer_texts;
  g_autofree char *key = make_row_key (offer);
  ItemRecord *row = item_shop_add_row (shop, key, offer->item, offer->position.line);

  row->n_variants = CLAMP (offer->variant, 1, SOLARUS_MAX_VARIANTS);
  for (SolarusMember member = SOLARUS_MEMBER_VARIANT; member < SOLARUS_MEMBER_NAMED; member++)
    item_record_set (row, &solarus_entity_fields[member], solarus_entity_dup_value (offer, member),
                     offer->position.line);

  if (texts != NULL && offer->dialog != NULL)
    texts->read (project, row, offer->dialog);
}

gboolean
solarus_shops_list (ItemProject *project, GPtrArray *shops, ItemJob *job, GError **error)
{
  const SolarusOfferTexts *texts = SOLARUS_PROJECT_GET_CLASS (project)->offer_texts;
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
        {
          item_shop_add_field (shop, &solarus_entity_fields[member]);
          if (member == SOLARUS_MEMBER_DIALOG && texts != NULL)
            texts->add_fields (SOLARUS_PROJECT (project), shop);
        }
      for (guint j = 0; j < offers->len; j++)
        add_row (SOLARUS_PROJECT (project), shop, offers->pdata[j]);
      g_ptr_array_add (shops, shop);
    }

  return TRUE;
}

/* A row of any shop that sells this variant of the item, but not with the dialog @not_with. */
static const ItemRecord *
find_same_goods (SolarusProject *project, const char *item, gint64 variant, const char *not_with)
{
  const GPtrArray *shops = item_project_get_shops (ITEM_PROJECT (project), NULL, NULL);

  for (guint i = 0; i < shops->len; i++)
    {
      const GPtrArray *rows = ITEM_SHOP (shops->pdata[i])->rows;

      for (guint j = 0; j < rows->len; j++)
        {
          const ItemRecord *row = rows->pdata[j];
          const char *dialog = item_record_get_string (row, "dialog");

          if (g_str_equal (item_record_get_string (row, ITEM_SHOP_ITEM), item) &&
              row->n_variants == variant && dialog != NULL && g_strcmp0 (dialog, not_with) != 0)
            return row;
        }
    }

  return NULL;
}

gboolean
solarus_shops_choose_dialog (
  SolarusProject *project, ItemEdit *edit, const char *not_with, GArray *values, GError **error)
{
  const SolarusOfferTexts *texts = SOLARUS_PROJECT_GET_CLASS (project)->offer_texts;
  const char *item = item_assignments_get_string (values, ITEM_SHOP_ITEM);
  gint64 variant = item_assignments_get_integer (values, "variant", 1);
  const ItemRecord *record = item_project_find (ITEM_PROJECT (project), item, error);
  const ItemRecord *same = find_same_goods (project, item, variant, not_with);
  char *dialog;

  if (record == NULL)
    return FALSE;

  if (same != NULL)
    dialog = g_strdup (item_record_get_string (same, "dialog"));
  else if (texts != NULL)
    dialog = texts->ensure_dialog (project, edit, record, variant, error);
  else
    dialog = solarus_treasure_dialog_id (item, variant);

  if (dialog == NULL)
    return FALSE;

  item_assignments_set (values, &solarus_entity_fields[SOLARUS_MEMBER_DIALOG],
                        g_variant_new_take_string (dialog));
  return TRUE;
}

GVariant *
solarus_project_suggest_flag (SolarusProject *project,
                              const char *path,
                              SolarusEntityType type,
                              const char *item)
{
  SolarusProjectClass *klass = SOLARUS_PROJECT_GET_CLASS (project);
  const ItemRecord *record = item_project_lookup (ITEM_PROJECT (project), item);
  g_autofree char *map = g_path_get_basename (path);
  char *flag;

  if (klass->suggest_flag == NULL || record == NULL)
    return NULL;

  map[strcspn (map, ".")] = '\0';
  flag = klass->suggest_flag (project, map, type, record);

  return flag != NULL ? g_variant_new_take_string (flag) : NULL;
}

/* The fix data is the offer's x and y. */
static gboolean
fix_swapped_offer (ItemEdit *edit, ItemDiagnostic *note, GError **error)
{
  ItemProject *present = item_edit_get_project (edit, error);
  g_autoptr (SolarusProject) project =
    present != NULL ? g_object_ref (SOLARUS_PROJECT (present)) : NULL;
  g_autoptr (GArray) values = item_assignments_new ();
  g_autoptr (SolarusMap) map = NULL;
  g_autoptr (GPtrArray) offers = NULL;
  gint64 x, y;

  if (project == NULL)
    return FALSE;

  g_variant_get (note->fix_data, "(xx)", &x, &y);
  map = solarus_project_read_map (project, note->path);
  offers = list_offers (map);
  for (guint i = 0; map->fault == NULL && i < offers->len; i++)
    {
      const SolarusEntity *offer = offers->pdata[i];

      if (offer->x != x || offer->y != y || !g_str_equal (offer->item, note->id))
        continue;

      for (SolarusMember member = SOLARUS_MEMBER_ITEM; member <= SOLARUS_MEMBER_VARIANT; member++)
        item_assignments_set (values, &solarus_entity_fields[member],
                              solarus_entity_dup_value (offer, member));
      item_assignments_set (
        values, &solarus_entity_fields[SOLARUS_MEMBER_FLAG],
        solarus_project_suggest_flag (project, note->path, offer->type, offer->item));

      if (!solarus_shops_choose_dialog (project, edit, offer->dialog, values, error))
        return FALSE;

      return solarus_entity_change (project, edit, note->path, offer, values, error);
    }

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_CHANGED,
               _ ("%s has changed in the meantime; try again"), note->path);
  return FALSE;
}

void
solarus_shops_note_swap (SolarusProject *project,
                         ItemEdit *edit,
                         const char *path,
                         const SolarusEntity *offer,
                         const GArray *values)
{
  const char *item = item_assignments_get_string (values, ITEM_SHOP_ITEM);
  ItemDiagnostic *note;

  if (!solarus_entity_is_shop (offer) || item == NULL || g_strcmp0 (item, offer->item) == 0 ||
      item_assignments_find (values, "dialog") != NULL)
    return;

  if (offer->flag != NULL && item_assignments_find (values, "flag") == NULL)
    note = item_diagnostics_add (
      item_edit_get_notes (edit), NULL, ITEM_SEVERITY_WARNING, path, offer->position,
      _ (
        "“%s” still has the dialog and the flag of “%s”. It is sold with that item’s text, and only once."),
      item, offer->item);
  else
    note = item_diagnostics_add (
      item_edit_get_notes (edit), NULL, ITEM_SEVERITY_WARNING, path, offer->position,
      _ ("“%s” still has the dialog of “%s”, so it is sold with that item’s text."), item,
      offer->item);

  item_diagnostic_set_item (note, item, NULL);
  if (SOLARUS_PROJECT_GET_CLASS (project)->offer_texts != NULL)
    item_diagnostic_set_fix (note, _ ("Use Its Own Dialog and Flag"), fix_swapped_offer,
                             g_variant_new ("(xx)", offer->x, offer->y));
}

static void
set_default (GArray *values, SolarusMember member, GVariant *value)
{
  g_autoptr (GVariant) held = item_value_ref (value);

  if (item_assignments_find (values, solarus_entity_fields[member].key) == NULL)
    item_assignments_set (values, &solarus_entity_fields[member], held);
}

/* A new offer stands to the right of the others, and costs what it does elsewhere, or else what
 * the first of them does. */
static void
set_defaults (
  SolarusProject *project, ItemEdit *edit, ItemShop *shop, const GPtrArray *offers, GArray *values)
{
  const char *item = item_assignments_get_string (values, ITEM_SHOP_ITEM);
  gint64 variant = item_assignments_get_integer (values, "variant", 1);
  const ItemRecord *same = find_same_goods (project, item, variant, NULL);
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
        "The new offer is at %lld, %lld on the map. Check in the Solarus editor that the hero can reach it."),
      (long long) x, (long long) item_assignments_get_integer (values, "y", y));

  set_default (values, SOLARUS_MEMBER_X, g_variant_new_int64 (x));
  set_default (values, SOLARUS_MEMBER_Y, g_variant_new_int64 (y));
  set_default (values, SOLARUS_MEMBER_LAYER,
               g_variant_new_int64 (item_record_get_integer (first, "layer", 0)));
  set_default (values, SOLARUS_MEMBER_PRICE,
               g_variant_new_int64 (
                 item_record_get_integer (same != NULL ? same : first, ITEM_SHOP_PRICE, 0)));
  if (item_assignments_find (values, "flag") == NULL)
    set_default (
      values, SOLARUS_MEMBER_FLAG,
      solarus_project_suggest_flag (project, shop->path, SOLARUS_ENTITY_SHOP_ITEM, item));
}

static gboolean
write_texts (
  SolarusProject *project, ItemEdit *edit, const char *dialog, const GArray *values, GError **error)
{
  const SolarusOfferTexts *texts = SOLARUS_PROJECT_GET_CLASS (project)->offer_texts;

  return texts == NULL || dialog == NULL || texts->write (project, edit, dialog, values, error);
}

static gboolean
set_offer (SolarusProject *project,
           ItemEdit *edit,
           const char *path,
           const SolarusEntity *offer,
           const GArray *values,
           GError **error)
{
  const char *dialog = item_assignments_get_string (values, "dialog");

  solarus_shops_note_swap (project, edit, path, offer, values);
  if (!solarus_entity_change (project, edit, path, offer, values, error))
    return FALSE;

  return write_texts (project, edit, dialog != NULL ? dialog : offer->dialog, values, error);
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
  g_autoptr (GArray) edits = text_edits_new ();
  g_autofree char *text = NULL;
  g_autofree char *lines = NULL;
  gsize offset;

  if (values == NULL)
    return FALSE;

  set_defaults (project, edit, shop, offers, values);
  if (item_assignments_get_string (values, "dialog") == NULL &&
      !solarus_shops_choose_dialog (project, edit, NULL, values, error))
    return FALSE;
  if (!write_texts (project, edit, item_assignments_get_string (values, "dialog"), step->values,
                    error))
    return FALSE;
  text = solarus_entity_format (project, &blank, source, values, error);
  if (text == NULL)
    return FALSE;

  if (offers->len == 0)
    {
      lines = g_strconcat (text, format->separator, NULL);
      solarus_edits_append (edits, file, lines);
      return item_edit_splice (edit, shop->path, edits, error);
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

  text_edits_take (edits, (TextSpan){ offset, offset }, solarus_match_newlines (file, lines));
  return item_edit_splice (edit, shop->path, edits, error);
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
    return set_offer (project, edit, shop->path, offer, step->values, error);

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
      if (!item_job_advance (job, i, n_steps, error))
        return FALSE;
      if (!make_step (SOLARUS_PROJECT (project), edit, &steps[i], error))
        return FALSE;
    }

  return TRUE;
}
