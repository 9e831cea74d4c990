/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-stock"

#include "config.h"

#include "games/platinum/shops/platinum-stock-private.h"

#include <glib/gi18n.h>
#include "games/platinum/platinum-project.h"
#include "games/platinum/code/platinum-cells.h"

#define MARTS_PATH "include/data/mart_items.h"
#define COMMON_STOCK "PokeMartCommonItems"
#define MART_TABLE "PokeMartSpecialties"
#define FRONTIER_TABLE "BattleFrontierExchangeServiceCorners"

#define MAX_TIER 255

/* The sizes of the retail game's buffers, for a checkout in which they cannot be found. */
#define RETAIL_PRIZE_MENU_SIZE 28
#define RETAIL_SHOP_BUFFER_SIZE 256
#define RETAIL_COMMON_BUFFER_SIZE 64

static void
row_clear (PlatinumStockRow *row)
{
  g_free (row->id);
}

static char *
dup_item_id (const PlatinumSource *file, CTokens cell, PlatinumConstants *constants)
{
  const PlatinumFamily *items = platinum_constants_get (constants, PLATINUM_FAMILY_ITEM);
  gint64 number = cell.count == 1 ? platinum_token_get_number (cell.tokens) : -1;

  if (number >= 0 && number < items->n_members)
    return g_strdup (items->members[number].name);

  return c_source_dup_text (file->source, cell);
}

static gboolean
ends_stock (const PlatinumSource *file, CTokens cell, PlatinumConstants *constants)
{
  return c_token_is (cell.tokens, PLATINUM_SHOP_END) ||
         platinum_cell_evaluate (file, constants, cell) == G_MAXUINT16;
}

PlatinumStock *
platinum_stock_new (PlatinumStockKind kind, PlatinumArray *array, PlatinumConstants *constants)
{
  PlatinumStock *self = g_new0 (PlatinumStock, 1);

  self->kind = kind;
  self->array = array;
  self->rows = g_array_new (FALSE, FALSE, sizeof (PlatinumStockRow));
  g_array_set_clear_func (self->rows, (GDestroyNotify) row_clear);

  for (guint i = 0; i < platinum_array_get_length (array); i++)
    {
      PlatinumStockRow row = { .item = c_list_get (array->list, i) };
      PlatinumPair pair;

      if (!platinum_stock_has_pairs (self) && ends_stock (array->file, row.item, constants))
        break;
      if (platinum_stock_has_pairs (self) && platinum_array_get_pair (array, i, &pair))
        row = (PlatinumStockRow){ .item = pair.item, .number = pair.number };

      row.id = dup_item_id (array->file, row.item, constants);
      g_array_append_val (self->rows, row);
    }

  return self;
}

PlatinumStock *
platinum_stock_reload (const PlatinumStock *self, ItemEdit *edit, GError **error)
{
  PlatinumArray *array =
    platinum_array_open (edit, self->array->file->path, self->array->name, error);

  if (array == NULL)
    return NULL;

  return platinum_stock_new (self->kind, array,
                             platinum_project_get_constants (item_edit_get_base (edit)));
}

void
platinum_stock_free (PlatinumStock *self)
{
  g_array_unref (self->rows);
  platinum_array_free (self->array);
  g_free (self);
}

gboolean
platinum_stock_has_pairs (const PlatinumStock *self)
{
  return self->kind != PLATINUM_STOCK_MART && self->kind != PLATINUM_STOCK_FRONTIER;
}

const PlatinumStockRow *
platinum_stock_get_row (const PlatinumStock *self, guint index)
{
  g_return_val_if_fail (index < self->rows->len, NULL);

  return &g_array_index (self->rows, PlatinumStockRow, index);
}

int
platinum_stock_find (const PlatinumStock *self, const char *id)
{
  for (guint i = 0; i < self->rows->len; i++)
    if (g_str_equal (platinum_stock_get_row (self, i)->id, id))
      return (int) i;

  return -1;
}

gint64
platinum_stock_get_number (const PlatinumStock *self, guint index, PlatinumConstants *constants)
{
  CTokens cell = platinum_stock_get_row (self, index)->number;

  if (cell.count == 0)
    return -1;

  return MAX (platinum_cell_evaluate (self->array->file, constants, cell), -1);
}

/* The name of the array that an element of a table of shops points to. */
static char *
dup_target (const PlatinumArray *table, guint index)
{
  CTokens element = c_list_get (table->list, index);

  return c_token_dup (&element.tokens[element.count - 1]);
}

/* Whether @array holds pointers to shops: "u16 *name[]" or "u16 *const name[]". */
static gboolean
is_shop_table (const PlatinumArray *array)
{
  const CToken *first = c_source_get_tokens (array->file->source).tokens;
  const CToken *name = array->declaration;

  return name - first >= 2 && (c_token_is (name - 1, "*") || c_token_is (name - 2, "*"));
}

static GPtrArray *
read_arrays (PlatinumSource *file, GPtrArray *diagnostics)
{
  GPtrArray *arrays = g_ptr_array_new_with_free_func ((GDestroyNotify) platinum_array_free);
  CTokens tokens = c_source_get_tokens (file->source);

  for (guint i = 0; i < tokens.count; i++)
    {
      g_autoptr (PlatinumArray) array = NULL;

      if (tokens.tokens[i].kind == C_TOKEN_NAME)
        array = platinum_array_read (file, &tokens.tokens[i]);

      if (array != NULL && array->list != NULL)
        g_ptr_array_add (arrays, g_steal_pointer (&array));
      else if (array != NULL && diagnostics != NULL)
        platinum_source_report (file, array->declaration, diagnostics, &item_rule_unreadable_file,
                                ITEM_SEVERITY_ERROR,
                                _ ("%s is never closed, or has two commas in a row"), array->name);
    }

  return arrays;
}

/* Maps the name of each array that a table points to, to the name of that table. */
static GHashTable *
index_tables (const GPtrArray *arrays)
{
  GHashTable *tables = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < arrays->len; i++)
    {
      const PlatinumArray *table = arrays->pdata[i];

      for (guint j = 0; is_shop_table (table) && j < platinum_array_get_length (table); j++)
        g_hash_table_insert (tables, dup_target (table, j), table->name);
    }

  return tables;
}

/* @table is the name of the table that points to the array. Without one, the array is an item shop
 * if it ends with SHOP_ITEM_END, and is empty or names an item. */
static gboolean
sells_items (const PlatinumStock *stock, const char *table)
{
  if (stock->kind == PLATINUM_STOCK_COMMON)
    return TRUE;
  if (table != NULL)
    return g_str_equal (table, MART_TABLE);
  if (stock->rows->len == platinum_array_get_length (stock->array))
    return FALSE;

  for (guint i = 0; i < stock->rows->len; i++)
    if (g_str_has_prefix (platinum_stock_get_row (stock, i)->id, PLATINUM_ID_PREFIX))
      return TRUE;

  return stock->rows->len == 0;
}

/* Returns a reference to the file that has the Poké Marts, or NULL. */
static PlatinumSource *
load_marts_file (ItemProject *project)
{
  g_autoptr (PlatinumSource) usual =
    platinum_source_load (item_project_get_files (project), MARTS_PATH);
  g_autoptr (PlatinumArray) common = NULL;

  if (!g_error_matches (usual->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return g_steal_pointer (&usual);

  common = platinum_array_find (project, COMMON_STOCK, NULL);
  return common != NULL ? g_atomic_rc_box_acquire (common->file) : NULL;
}

static void
add_marts (GPtrArray *stocks, ItemProject *project, GPtrArray *diagnostics)
{
  g_autoptr (PlatinumSource) file = load_marts_file (project);
  g_autoptr (GPtrArray) arrays = NULL;
  g_autoptr (GHashTable) tables = NULL;

  if (file != NULL && diagnostics != NULL)
    platinum_source_check (file, diagnostics);
  if (file == NULL || file->source == NULL)
    return;

  arrays = read_arrays (file, diagnostics);
  tables = index_tables (arrays);
  for (guint i = 0; i < arrays->len; i++)
    {
      const PlatinumArray *array = arrays->pdata[i];
      gboolean is_common = g_str_equal (array->name, COMMON_STOCK);
      g_autoptr (PlatinumStock) stock = NULL;

      if (is_shop_table (array))
        continue;

      stock = platinum_stock_new (is_common ? PLATINUM_STOCK_COMMON : PLATINUM_STOCK_MART,
                                  platinum_array_read (file, array->declaration),
                                  platinum_project_get_constants (project));
      if (sells_items (stock, g_hash_table_lookup (tables, array->name)))
        g_ptr_array_add (stocks, g_steal_pointer (&stock));
    }
}

static void
add_frontier (GPtrArray *stocks, ItemProject *project)
{
  g_autoptr (PlatinumArray) table = platinum_array_find (project, FRONTIER_TABLE, "src/scrcmd.c");
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; table != NULL && i < platinum_array_get_length (table); i++)
    {
      g_autofree char *name = dup_target (table, i);
      PlatinumArray *counter;

      if (!g_hash_table_add (names, g_strdup (name)))
        continue;

      counter = platinum_array_find (project, name, table->file->path);
      if (counter != NULL)
        g_ptr_array_add (stocks, platinum_stock_new (PLATINUM_STOCK_FRONTIER, counter,
                                                     platinum_project_get_constants (project)));
    }
}

static void
add_game_corner (GPtrArray *stocks, ItemProject *project)
{
  PlatinumArray *prizes =
    platinum_array_find (project, "sGameCornerPrizeData", "src/scrcmd_game_corner_prize.c");

  if (prizes == NULL)
    prizes = platinum_array_find (project, "GameCornerPrizeData", "src/game_corner_prize.c");
  if (prizes != NULL)
    g_ptr_array_add (stocks, platinum_stock_new (PLATINUM_STOCK_GAME_CORNER, prizes,
                                                 platinum_project_get_constants (project)));
}

GPtrArray *
platinum_stocks_load (ItemProject *project, GPtrArray *diagnostics)
{
  GPtrArray *stocks = g_ptr_array_new_with_free_func ((GDestroyNotify) platinum_stock_free);

  add_marts (stocks, project, diagnostics);
  add_frontier (stocks, project);
  add_game_corner (stocks, project);
  return stocks;
}

static PlatinumSource *
find_common_command (ItemProject *project, CTokens *body)
{
  return platinum_code_find_function (project, "ScrCmd_PokeMartCommon", "src/scrcmd_shop.c", body);
}

/* A hack may give the size as an expression, over a constant that a header defines. */
/* The length of the u16 array that the script command copies the common stock into. */
static gint64
get_common_buffer_size (ItemProject *project)
{
  CTokens body;
  g_autoptr (PlatinumSource) file = find_common_command (project, &body);
  const CToken *buffer = platinum_tokens_find (body, "u16 _ [ _");
  g_autoptr (PlatinumSource) header = NULL;
  CTokens expression;
  const CToken *end;
  gint64 size = 0;

  if (buffer == NULL)
    return RETAIL_COMMON_BUFFER_SIZE;

  expression = platinum_tokens_after (body, buffer + 2);
  end = platinum_tokens_find (expression, "]");
  expression.count = end != NULL ? end - expression.tokens : 0;
  for (guint i = 0; i < expression.count && header == NULL; i++)
    if (expression.tokens[i].kind == C_TOKEN_NAME)
      {
        g_autofree char *name = c_token_dup (&expression.tokens[i]);

        header = platinum_code_find_constant (project, name, file->path);
      }

  if (expression.count == 0 ||
      !platinum_constants_evaluate (platinum_project_get_constants (project),
                                    header != NULL ? header->source : file->source, expression,
                                    &size, NULL))
    return RETAIL_COMMON_BUFFER_SIZE;

  return size;
}

guint
platinum_stock_kind_get_limit (PlatinumStockKind kind, ItemProject *project)
{
  gint64 size;

  if (kind == PLATINUM_STOCK_COMMON)
    size = get_common_buffer_size (project);
  else if (kind == PLATINUM_STOCK_GAME_CORNER)
    size = platinum_code_get_constant (project, "FIELD_MENU_ENTRIES_MAX",
                                       "include/overlay005/field_menu.h", RETAIL_PRIZE_MENU_SIZE);
  else
    size = platinum_code_get_constant (project, "MAX_SHOP_ITEMS", "include/overlay007/shop_menu.h",
                                       RETAIL_SHOP_BUFFER_SIZE);

  /* The last place is for SHOP_ITEM_END, or for the Game Corner's "No thanks". */
  return CLAMP (size, 2, G_MAXUINT16) - 1;
}

/* Reads "case 3: case 4: requiredBadges = 3;" as tier 3 from 3 badges on. */
static void
read_tiers (CTokens body, GArray *tiers)
{
  CTokens rest = body;
  const CToken *first_case;

  while ((first_case = platinum_tokens_find (rest, "case # :")) != NULL)
    {
      const CToken *assignment =
        platinum_tokens_find (platinum_tokens_after (rest, first_case), ": _ = # ;");
      guint badges = platinum_token_get_number (first_case + 1);

      if (assignment == NULL)
        return;

      if (platinum_token_get_number (assignment + 3) == tiers->len + 1 && tiers->len < MAX_TIER)
        g_array_append_val (tiers, badges);
      rest = platinum_tokens_after (rest, assignment);
    }
}

GArray *
platinum_list_tiers (ItemProject *project)
{
  static const guint retail[] = { 0, 1, 3, 5, 7, 8 };
  GArray *tiers = g_array_new (FALSE, FALSE, sizeof (guint));
  CTokens body;
  g_autoptr (PlatinumSource) file = find_common_command (project, &body);

  if (file != NULL)
    read_tiers (body, tiers);
  else
    g_array_append_vals (tiers, retail, G_N_ELEMENTS (retail));

  return tiers;
}
