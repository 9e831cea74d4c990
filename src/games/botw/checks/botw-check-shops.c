/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-check-shops"

#include "config.h"

#include "games/botw/checks/botw-check.h"

#include <glib/gi18n.h>

#include "games/botw/catalog/botw-goods.h"
#include "games/botw/checks/botw-fixes.h"
#include "games/botw/shops/botw-restock.h"
#include "games/botw/shops/botw-shops.h"

/* clang-format off */
static const ItemRule no_shop_data =
  { "no-shop-data", N_ ("Restock entries that could not be loaded"), ITEM_HARMS_GAME };
static const ItemRule unreadable_names =
  { "unreadable-names", N_ ("Names or prices that cannot be read"), ITEM_HARMS_GAME };
static const ItemRule unreadable_actor =
  { "unreadable-actor", N_ ("Actor packs that cannot be read"), ITEM_HARMS_GAME };
static const ItemRule unknown_goods =
  { "unknown-goods", N_ ("Goods that the game does not have"), ITEM_HARMS_GAME };
static const ItemRule not_goods =
  { "not-goods", N_ ("Goods that the player cannot carry"), ITEM_HARMS_GAME };
static const ItemRule negative_price =
  { "negative-price", N_ ("Prices below zero"), ITEM_HARMS_GAME };
static const ItemRule row_numbering =
  { "row-numbering", N_ ("Shop rows that are numbered wrongly"), ITEM_HARMS_GAME };
static const ItemRule shared_shop_differs =
  { "shared-shop-differs", N_ ("Shared shop files whose copies differ"), ITEM_HARMS_GAME };
static const ItemRule row_without_flag =
  { "row-without-flag", N_ ("Goods without a flag"), ITEM_HARMS_GAME };
static const ItemRule row_without_entry =
  { "row-without-entry", N_ ("Goods without a restock entry"), ITEM_HARMS_GAME };

static const BotwFindingKind entry_without_row = {
  { "entry-without-row", N_ ("Restock entries for items that are not on sale"), ITEM_HARMS_GAME },
  ITEM_SEVERITY_WARNING, BOTW_ITEM, N_ ("Remove the Entry"), botw_fix_by_removing };
/* clang-format on */

typedef struct
{
  BotwProject *project;
  const BotwCatalog *catalog;
  const GPtrArray *dealers;
  GPtrArray *diagnostics;
} Check;

/* Whether the actor cannot be an item, as a person or a monster cannot. Arrows that have a price
 * but are not goods do count as items, since the game sells them. */
static gboolean
cannot_be_item (const BotwCatalog *catalog, const char *id)
{
  const BotwActorInfo *info = botw_catalog_lookup (catalog, id);

  if (info == NULL || info->is_goods)
    return FALSE;

  for (BotwPriceKind kind = 0; kind < BOTW_N_PRICES; kind++)
    if (info->prices[kind] >= 0)
      return FALSE;

  return TRUE;
}

static void
check_row (const Check *check, const BotwDealer *dealer, const char *table, const BotwWare *ware)
{
  gint32 base_price = botw_get_base_price (check->catalog, dealer->id, table, ware->item);
  g_autofree char *seller = botw_catalog_describe (check->catalog, dealer->id);
  g_autofree char *item = botw_catalog_describe (check->catalog, ware->item);

  if (!botw_goods_exist (check->catalog, botw_project_get_game (check->project), ware->item))
    item_diagnostics_add (
      check->diagnostics, &unknown_goods, ITEM_SEVERITY_ERROR, dealer->path, (TextPosition){ 0 },
      _ (
        "The table “%s” of %s sells %s, but neither the game nor the mod has that actor. Choose another item, or remove the row."),
      table, seller, item);
  else if (cannot_be_item (check->catalog, ware->item))
    item_diagnostics_add (
      check->diagnostics, &not_goods, ITEM_SEVERITY_WARNING, dealer->path, (TextPosition){ 0 },
      _ ("The table “%s” of %s sells %s, which has no price in the game and is probably nothing "
         "that the player can carry. Choose an item, or remove the row."),
      table, seller, item);
  else if (base_price >= 0 && (gint64) base_price + ware->adjustment < 0)
    item_diagnostics_add (
      check->diagnostics, &negative_price, ITEM_SEVERITY_WARNING, dealer->path, (TextPosition){ 0 },
      _ (
        "The table “%s” of %s sells %s at a price below zero: its base price is %d, and the adjustment is %d. Give it a new price."),
      table, seller, item, base_price, ware->adjustment);
}

static void
check_table (const Check *check, const BotwDealer *dealer, const BotwWareTable *table)
{
  g_autofree char *seller = botw_catalog_describe (check->catalog, dealer->id);

  for (guint i = 0; i < table->wares->len; i++)
    check_row (check, dealer, table->name, &g_array_index (table->wares, BotwWare, i));

  if (table->first_gap != 0)
    item_diagnostics_add (check->diagnostics, &row_numbering, ITEM_SEVERITY_WARNING, dealer->path,
                          (TextPosition){ 0 },
                          _ ("The table “%s” of %s has no ItemName%03u, so the game reads an empty "
                             "row. Any edit of the table closes the gap."),
                          table->name, seller, table->first_gap);
  if (table->first_unread != 0)
    item_diagnostics_add (
      check->diagnostics, &row_numbering, ITEM_SEVERITY_WARNING, dealer->path, (TextPosition){ 0 },
      _ (
        "The table “%s” of %s has more rows than its ColumnNum says, so the game ignores ItemName%03u and the rows after it"),
      table->name, seller, table->first_unread);
}

/* Each shop file is reported once. */
static void
check_shared_files (const Check *check)
{
  g_autoptr (GHashTable) first_users = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) reported = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < check->dealers->len; i++)
    {
      BotwDealer *dealer = g_ptr_array_index (check->dealers, i);
      g_autofree char *name = NULL;
      g_autofree char *first_name = NULL;
      const BotwDealer *first;
      char *member;

      if (dealer->actor == NULL)
        continue;

      member = dealer->actor->shop_member;
      first = g_hash_table_lookup (first_users, member);
      if (first == NULL)
        g_hash_table_insert (first_users, member, dealer);
      if (first == NULL || botw_wares_equal (first->actor->tables, dealer->actor->tables) ||
          !g_hash_table_add (reported, member))
        continue;

      name = botw_catalog_describe (check->catalog, dealer->id);
      first_name = botw_catalog_describe (check->catalog, first->id);
      item_diagnostics_add (check->diagnostics, &shared_shop_differs, ITEM_SEVERITY_WARNING,
                            dealer->in_mod ? dealer->path : first->path, (TextPosition){ 0 },
                            _ ("%s and %s have different copies of %s. The game loads only one, so "
                               "their goods depend on whom the player meets first. Give them the "
                               "same rows, or one of them a ShopDataUser of its own."),
                            first_name, name, member);
    }
}

static gboolean
fix_by_adding_entries (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  const char *dealers[] = { g_variant_get_string (diagnostic->fix_data, NULL), NULL };

  return botw_restock_set_always (edit, dealers, FALSE, NULL, error);
}

static void
append_item (GString *list, const BotwCatalog *catalog, const char *item)
{
  g_autofree char *name = botw_catalog_describe (catalog, item);

  g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", name);
}

/* An entry whose flag is missing is reported with the other flags. */
static void
check_rows_have_entries (const Check *check, const BotwDealer *dealer)
{
  g_autoptr (GPtrArray) items = botw_wares_list_stocked (dealer->actor->tables);
  g_autoptr (GString) without_flag = g_string_new (NULL);
  g_autoptr (GString) without_entry = g_string_new (NULL);
  g_autofree char *seller = botw_catalog_describe (check->catalog, dealer->id);
  ItemDiagnostic *finding;

  for (guint i = 0; i < items->len; i++)
    {
      const char *item = g_ptr_array_index (items, i);
      guint32 hash = botw_hash_menu (dealer->id, item);

      if (botw_project_get_value (check->project, hash) == NULL)
        append_item (botw_project_lacks_flag (check->project, hash) ? without_flag : without_entry,
                     check->catalog, item);
    }

  if (without_flag->len > 0)
    finding = item_diagnostics_add (
      check->diagnostics, &row_without_flag, ITEM_SEVERITY_WARNING, dealer->path,
      (TextPosition){ 0 },
      _ (
        "%s sells goods that have no flag and no restock entry, so the game cannot count their stock: %s"),
      seller, without_flag->str);
  else if (without_entry->len > 0 && !botw_restock_is_always (check->project, dealer))
    finding = item_diagnostics_add (
      check->diagnostics, &row_without_entry, ITEM_SEVERITY_NOTE, dealer->path, (TextPosition){ 0 },
      _ (
        "%s sells goods that have no restock entry, so they restock even while the player is there: %s"),
      seller, without_entry->str);
  else
    return;

  item_diagnostic_set_fix (finding, _ ("Add Entries"), fix_by_adding_entries,
                           g_variant_new_string (dealer->id));
}

/* An entry whose dealer has no pack here may be for another mod, or a test dealer's. */
static void
check_entries_have_rows (const Check *check)
{
  g_autoptr (BotwFindings) findings =
    botw_findings_new (check->project, &entry_without_row, check->diagnostics);
  const BotwTable *entries = &botw_project_get_shop (check->project)->entries;

  for (guint i = 0; i < botw_table_get_n_pairs (entries); i++)
    {
      guint32 hash = botw_table_get_hash (entries, i);
      const BotwValue *value = g_ptr_array_index (entries->values, i);
      const BotwDealer *dealer;

      if (!botw_value_is_menu (value, hash))
        continue;

      dealer = botw_dealers_lookup (check->dealers, value->dealer);
      if (dealer != NULL && !botw_wares_have_stock (dealer->actor->tables, value->item))
        botw_findings_add (findings, hash,
                           _ ("No table of %s has %s in stock, so the entry does nothing. Put the "
                              "item on sale, or remove the entry."),
                           value->dealer, value->item);
    }
}

static void
check_dealer (const Check *check, const BotwDealer *dealer)
{
  if (dealer->actor == NULL)
    {
      if (dealer->in_mod)
        item_diagnostics_add (check->diagnostics, &unreadable_actor, ITEM_SEVERITY_ERROR,
                              dealer->path, (TextPosition){ 0 },
                              _ ("The pack cannot be read, so its shop is not shown: %s"),
                              dealer->error->message);
      else
        item_diagnostics_add (check->diagnostics, &unreadable_actor, ITEM_SEVERITY_WARNING,
                              dealer->path, (TextPosition){ 0 },
                              _ ("The game’s pack cannot be read, so its shop is not shown: %s"),
                              dealer->error->message);
      return;
    }

  for (guint i = 0; dealer->in_mod && i < dealer->actor->tables->len; i++)
    check_table (check, dealer, &g_array_index (dealer->actor->tables, BotwWareTable, i));

  if (botw_project_has_shop_data (check->project) && botw_actor_keeps_stock (dealer->actor))
    check_rows_have_entries (check, dealer);
}

void
botw_check_shops (BotwProject *project, GPtrArray *diagnostics, ItemJob *job)
{
  Check check = { project, .diagnostics = diagnostics };
  g_autoptr (GError) error = NULL;
  const GError *catalog_error;

  g_return_if_fail (BOTW_IS_PROJECT (project));

  if (!botw_project_require_shop_data (project, &error))
    item_diagnostics_add (diagnostics, &no_shop_data, ITEM_SEVERITY_NOTE,
                          botw_project_get_file (project), (TextPosition){ 0 }, "%s",
                          error->message);

  check.catalog = botw_project_get_catalog (project);
  catalog_error = botw_catalog_get_error (check.catalog);
  if (catalog_error != NULL)
    item_diagnostics_add (diagnostics, &unreadable_names, ITEM_SEVERITY_WARNING,
                          botw_project_get_file (project), (TextPosition){ 0 },
                          _ ("Names or prices cannot be shown: %s"), catalog_error->message);

  check.dealers = botw_project_get_dealers (project, job, NULL);
  if (check.dealers == NULL)
    return;

  for (guint i = 0; i < check.dealers->len; i++)
    check_dealer (&check, g_ptr_array_index (check.dealers, i));
  check_shared_files (&check);
  check_entries_have_rows (&check);
}
