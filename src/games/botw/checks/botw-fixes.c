/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-fixes"

#include "config.h"

#include "games/botw/checks/botw-fixes.h"

#include "games/botw/flags/botw-declare.h"

/* Corrects the entries of @shop whose hashes are in the set @hashes. */
typedef void (*FixFunc) (BotwShop *shop, GHashTable *hashes);

static gboolean
fix_shop (ItemEdit *edit, ItemDiagnostic *diagnostic, FixFunc fix, GError **error)
{
  BotwProject *project = BOTW_PROJECT (item_edit_get_project (edit, error));
  g_autoptr (GHashTable) set = g_hash_table_new (NULL, NULL);
  g_autoptr (BotwShop) shop = NULL;
  gsize n_hashes;
  const guint32 *hashes = botw_findings_get_hashes (diagnostic, &n_hashes);

  if (project == NULL)
    return FALSE;

  for (gsize i = 0; i < n_hashes; i++)
    g_hash_table_insert (set, GUINT_TO_POINTER (hashes[i]), NULL);

  shop = botw_shop_copy (botw_project_get_shop (project));
  fix (shop, set);

  return botw_project_write_shop (project, edit, shop, error);
}

static void
fix_values (BotwTable *table, GHashTable *hashes, void (*fix) (BotwValue *value))
{
  for (guint i = 0; i < botw_table_get_n_pairs (table); i++)
    if (g_hash_table_contains (hashes, GUINT_TO_POINTER (botw_table_get_hash (table, i))))
      {
        g_autoptr (BotwValue) shared = g_ptr_array_index (table->values, i);
        BotwValue *copy = botw_value_copy (shared);

        fix (copy);
        g_ptr_array_index (table->values, i) = copy;
      }
}

static void
retype_table (BotwTable *table, GHashTable *hashes)
{
  for (guint i = 0; i < table->hashes->len; i++)
    if (g_hash_table_contains (hashes, GUINT_TO_POINTER (botw_table_get_hash (table, i))))
      g_array_index (table->hashes, BotwHash, i) = botw_hash_typed (botw_table_get_hash (table, i));
}

static void
retype_hashes (BotwShop *shop, GHashTable *hashes)
{
  retype_table (&shop->entries, hashes);
  retype_table (&shop->sold_out, hashes);
}

gboolean
botw_fix_hash_types (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  return fix_shop (edit, diagnostic, retype_hashes, error);
}

static void
retype_value (BotwValue *value)
{
  botw_value_set_flags (value, value->flags);
}

static void
retype_flags (BotwShop *shop, GHashTable *hashes)
{
  fix_values (&shop->sold_out, hashes, retype_value);
}

gboolean
botw_fix_flag_types (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  return fix_shop (edit, diagnostic, retype_flags, error);
}

static void
remove_stray_cells_of_value (BotwValue *value)
{
  g_autoptr (GArray) areas = botw_areas_new ();

  for (guint i = 0; value->areas != NULL && i < value->areas->len; i++)
    if (botw_cell_is_on_grid (g_array_index (value->areas, BotwCell, i)))
      g_array_append_val (areas, g_array_index (value->areas, BotwCell, i));

  botw_value_set_areas (value, areas);
}

static void
remove_stray_cells (BotwShop *shop, GHashTable *hashes)
{
  fix_values (&shop->entries, hashes, remove_stray_cells_of_value);
}

gboolean
botw_fix_areas (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  return fix_shop (edit, diagnostic, remove_stray_cells, error);
}

static void
remove_orphans (BotwShop *shop, GHashTable *hashes)
{
  botw_table_apply (&shop->sold_out, hashes);
}

gboolean
botw_fix_orphans (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  return fix_shop (edit, diagnostic, remove_orphans, error);
}

gboolean
botw_fix_by_declaring (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  gsize n_hashes;
  const guint32 *hashes;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);
  g_return_val_if_fail (ITEM_IS_DIAGNOSTIC (diagnostic), FALSE);

  hashes = botw_findings_get_hashes (diagnostic, &n_hashes);

  return botw_declare (edit, hashes, n_hashes, error);
}

gboolean
botw_fix_by_removing (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) ids = NULL;
  gsize n_hashes;
  const guint32 *hashes;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);
  g_return_val_if_fail (ITEM_IS_DIAGNOSTIC (diagnostic), FALSE);

  hashes = botw_findings_get_hashes (diagnostic, &n_hashes);

  for (gsize i = 0; i < n_hashes; i++)
    g_strv_builder_take (builder, botw_hash_to_string (hashes[i]));
  ids = g_strv_builder_end (builder);

  return item_edit_remove_all (edit, (const char *const *) ids, error);
}
