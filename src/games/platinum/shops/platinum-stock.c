/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-stock"

#include "config.h"

#include "games/platinum/shops/platinum-stock.h"

#include <glib/gi18n.h>

/* A shop as an edit has it. */
typedef struct
{
  PlatinumMarts *marts;
  const PlatinumShop *shop;
} OpenShop;

static void
open_shop_clear (OpenShop *self)
{
  g_clear_pointer (&self->marts, platinum_marts_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (OpenShop, open_shop_clear)

static gboolean
open_shop (OpenShop *self, ItemEdit *edit, const char *name, GError **error)
{
  PlatinumSource *file = platinum_source_edit (edit, PLATINUM_MARTS_PATH, error);

  if (file == NULL)
    return FALSE;

  self->marts = platinum_marts_new_take (file);
  self->shop = platinum_marts_find (self->marts, name, error);
  return self->shop != NULL;
}

G_GNUC_PRINTF (2, 3)
static gboolean
refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (ITEM_ERROR, ITEM_ERROR_BAD_VALUE, format, arguments));
  va_end (arguments);
  return FALSE;
}

static gboolean
require_row (const PlatinumShop *shop, guint index, GError **error)
{
  return index < shop->stock->len || refuse (error, _ ("%s has no row %u"), shop->name, index + 1);
}

static gboolean
require_tier (guint tier, GError **error)
{
  return (tier >= 1 && tier <= PLATINUM_N_TIERS) ||
         refuse (error, _ ("The tiers go from 1 to %d"), PLATINUM_N_TIERS);
}

/* Takes @text, in which the array has @growth more elements. A stated size follows. */
static gboolean
write_array (ItemEdit *edit, const PlatinumShop *shop, GBytes *text, int growth, GError **error)
{
  const CSource *source = shop->list->source;
  g_autoptr (GBytes) spliced = text;
  g_autoptr (GBytes) resized = NULL;
  g_autofree char *size = NULL;

  if (shop->size.count == 0 || growth == 0)
    return item_edit_write (edit, PLATINUM_MARTS_PATH, spliced, error);

  if (shop->size.count > 1 || shop->size.tokens->kind != C_TOKEN_NUMBER)
    return refuse (error,
                   _ ("The size of %s is worked out elsewhere. Empty its square brackets first."),
                   shop->name);

  size = platinum_cell_format_like (shop->size.tokens, (gint64) shop->list->elements->len + growth);
  resized = text_splice (spliced, c_source_get_span (source, shop->size), size);
  return item_edit_write (edit, PLATINUM_MARTS_PATH, resized, error);
}

/* A row of the common stock, written as the shop's first row is. */
static char *
format_common_row (const PlatinumShop *shop, const char *id, guint tier)
{
  const PlatinumStock *model = shop->stock->len > 0 ? platinum_shop_get_stock (shop, 0) : NULL;
  const CSource *source = shop->list->source;
  g_autofree char *number = NULL;
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;
  TextEdit cells[2];
  TextSpan row;

  if (model == NULL || model->tier.count == 0)
    return g_strdup_printf ("{ %s, %u }", id, tier);

  number = platinum_cell_format_like (model->tier.tokens, tier);
  row = c_source_get_span (source, c_list_get (shop->list, 0));
  cells[0] = (TextEdit){ c_source_get_span (source, model->item), id };
  cells[1] = (TextEdit){ c_source_get_span (source, model->tier), number };
  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    cells[i].span = (TextSpan){ cells[i].span.start - row.start, cells[i].span.end - row.start };

  before = g_bytes_new_from_bytes (c_source_get_text (source), row.start, row.end - row.start);
  after = text_splice_all (before, cells, G_N_ELEMENTS (cells));
  return g_strndup (g_bytes_get_data (after, NULL), g_bytes_get_size (after));
}

static gboolean
require_room (const PlatinumShop *shop, const ItemRecord *record, GError **error)
{
  guint limit = platinum_shop_get_limit (shop);
  guint index;

  if (g_str_equal (record->id, "ITEM_NONE"))
    return refuse (error, _ ("%s is not an item that a player can own"), record->id);
  if (platinum_shop_find (shop, record->id, &index))
    return refuse (error, _ ("%s already sells %s"), shop->title, record->title);

  return shop->stock->len < limit ||
         refuse (error, _ ("%s is full: the game has room for %u items"), shop->title, limit);
}

gboolean
platinum_stock_add (
  ItemEdit *edit, const char *shop, guint index, const char *id, guint tier, GError **error)
{
  ItemProject *project = item_edit_get_project (edit, error);
  const ItemRecord *record = project != NULL ? item_project_find (project, id, error) : NULL;
  g_auto (OpenShop) open = { 0 };
  g_autofree char *row = NULL;

  if (record == NULL || !open_shop (&open, edit, shop, error) ||
      !require_room (open.shop, record, error) ||
      (open.shop->common && !require_tier (tier, error)))
    return FALSE;

  row = open.shop->common ? format_common_row (open.shop, record->id, tier) : g_strdup (record->id);
  return write_array (edit, open.shop,
                      c_list_insert (open.shop->list, MIN (index, open.shop->stock->len), row), 1,
                      error);
}

gboolean
platinum_stock_remove (ItemEdit *edit, const char *shop, guint index, GError **error)
{
  g_auto (OpenShop) open = { 0 };

  if (!open_shop (&open, edit, shop, error) || !require_row (open.shop, index, error))
    return FALSE;

  if (open.shop->list->elements->len == 1)
    return refuse (error, _ ("%s needs at least one item, or the game does not compile"),
                   open.shop->title);

  return write_array (edit, open.shop, c_list_remove (open.shop->list, index), -1, error);
}

gboolean
platinum_stock_move (ItemEdit *edit, const char *shop, guint from, guint to, GError **error)
{
  g_auto (OpenShop) open = { 0 };

  return open_shop (&open, edit, shop, error) && require_row (open.shop, MAX (from, to), error) &&
         write_array (edit, open.shop, c_list_move (open.shop->list, from, to), 0, error);
}

gboolean
platinum_stock_set_tier (ItemEdit *edit, const char *shop, guint index, guint tier, GError **error)
{
  g_autoptr (GVariant) value = g_variant_ref_sink (g_variant_new_int64 (tier));
  g_auto (OpenShop) open = { 0 };
  const PlatinumStock *stock;

  if (!open_shop (&open, edit, shop, error) || !require_row (open.shop, index, error) ||
      !require_tier (tier, error))
    return FALSE;

  stock = platinum_shop_get_stock (open.shop, index);
  if (stock->tier.count == 0)
    return refuse (error, _ ("%s has no tier in %s"), stock->id, open.shop->name);

  return platinum_cell_write (open.marts->file, stock->tier, value, edit, error);
}
