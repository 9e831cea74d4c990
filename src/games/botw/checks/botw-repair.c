/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-repair"

#include "config.h"

#include "games/botw/checks/botw-repair.h"

#include <glib/gi18n.h>

#include "games/botw/checks/botw-pairing.h"
#include "model/disk/item-open.h"

static gboolean
has_mistyped_flag (const BotwValue *value)
{
  for (guint i = 0; value->flags != NULL && i < value->flags->len; i++)
    if (botw_hash_is_mistyped (g_array_index (value->flags, BotwHash, i)))
      return TRUE;

  return FALSE;
}

static BotwValue *
retype (BotwValue *value)
{
  BotwValue *copy;

  if (!has_mistyped_flag (value) || (value->malformed & BOTW_MEMBER_FLAGS))
    return botw_value_ref (value);

  copy = botw_value_copy (value);
  botw_value_set_flags (copy, value->flags);

  return copy;
}

/* Copies @table without the pairs that say the same as an earlier one. */
static void
drop_repeats (BotwTable *out, const BotwTable *table)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  guint n_pairs = botw_table_get_n_pairs (table);

  for (guint i = 0; i < n_pairs; i++)
    {
      gpointer hash = GUINT_TO_POINTER (botw_table_get_hash (table, i));
      const BotwValue *earlier = g_hash_table_lookup (seen, hash);

      if (earlier != NULL && botw_value_equal (earlier, g_ptr_array_index (table->values, i)))
        continue;

      g_hash_table_insert (seen, hash, g_ptr_array_index (table->values, i));
      botw_table_append_from (out, table, i);
    }

  for (guint i = n_pairs; i < table->hashes->len; i++)
    g_array_append_val (out->hashes, g_array_index (table->hashes, BotwHash, i));
  for (guint i = n_pairs; i < table->values->len; i++)
    g_ptr_array_add (out->values, botw_value_ref (g_ptr_array_index (table->values, i)));
}

/* The values that no hash has, in their order. */
static GQueue *
find_spare_values (const BotwTable *table, const guint *value_of)
{
  g_autofree gboolean *is_taken = g_new0 (gboolean, table->values->len);
  GQueue *spare = g_queue_new ();

  for (guint i = 0; i < table->hashes->len; i++)
    if (value_of[i] != BOTW_UNPAIRED)
      is_taken[value_of[i]] = TRUE;

  for (guint i = 0; i < table->values->len; i++)
    if (!is_taken[i])
      g_queue_push_tail (spare, g_ptr_array_index (table->values, i));

  return spare;
}

/* Undecided hashes get the spare values in order, and a surplus of either stays at the end. */
static void
rebuild (BotwTable *out, const BotwTable *table, const guint *value_of, BotwRepairReport *report)
{
  g_autoptr (GQueue) spare = find_spare_values (table, value_of);

  for (guint i = 0; i < table->hashes->len; i++)
    {
      BotwHash hash = botw_hash_typed (botw_table_get_hash (table, i));
      gboolean decided = value_of[i] != BOTW_UNPAIRED;
      BotwValue *value =
        decided ? g_ptr_array_index (table->values, value_of[i]) : g_queue_pop_head (spare);

      if (value != NULL)
        botw_table_append (out, hash.value, retype (value));
      else
        g_array_append_val (out->hashes, hash);

      if (!decided)
        {
          g_hash_table_add (out->undecided, GUINT_TO_POINTER (hash.value));
          report->n_undecided++;
        }
      else if (i >= table->values->len ||
               !botw_value_equal (value, g_ptr_array_index (table->values, i)))
        report->n_moved++;
    }

  botw_table_sort (out);
  while (!g_queue_is_empty (spare))
    g_ptr_array_add (out->values, botw_value_ref (g_queue_pop_head (spare)));
}

BotwShop *
botw_repair (const BotwShop *shop,
             const BotwShop *known,
             const BotwFlags *flags,
             BotwRepairReport *report)
{
  g_autoptr (BotwShop) unique = NULL;
  g_autofree guint *entries = NULL;
  g_autofree guint *sold_out = NULL;
  BotwShop *repaired;

  g_return_val_if_fail (shop != NULL, NULL);
  g_return_val_if_fail (report != NULL, NULL);

  unique = botw_shop_new_like (shop);
  repaired = botw_shop_new_like (shop);
  drop_repeats (&unique->entries, &shop->entries);
  drop_repeats (&unique->sold_out, &shop->sold_out);
  entries = botw_pairing_find (&unique->entries, known != NULL ? &known->entries : NULL, flags);
  sold_out = botw_pairing_find (&unique->sold_out, known != NULL ? &known->sold_out : NULL, NULL);

  *report = (BotwRepairReport){ 0 };
  rebuild (&repaired->entries, &unique->entries, entries, report);
  rebuild (&repaired->sold_out, &unique->sold_out, sold_out, report);

  return repaired;
}

static gboolean
is_one_to_one (const BotwTable *table)
{
  g_autoptr (GHashTable) index = botw_table_index (table);

  return table->hashes->len == table->values->len &&
         table->hashes->len == g_hash_table_size (index);
}

gboolean
botw_repair_require_paired (const BotwShop *shop, GError **error)
{
  BotwRepairReport report;
  g_autoptr (BotwShop) repaired = NULL;

  g_return_val_if_fail (shop != NULL, FALSE);

  repaired = botw_repair (shop, NULL, NULL, &report);

  if (report.n_moved == 0 && is_one_to_one (&shop->entries) && is_one_to_one (&shop->sold_out))
    return TRUE;

  g_set_error_literal (
    error, ITEM_ERROR, ITEM_ERROR_FAULTY,
    _ (
      "The shop data has values stored under the wrong hashes. Open it and choose Repair, or run “check --fix --base”."));
  return FALSE;
}

BotwShop *
botw_repair_read_paired (const char *path, GError **error)
{
  const GType type = BOTW_TYPE_PROJECT;
  g_autoptr (ItemProject) project = NULL;
  const BotwShop *shop;

  g_return_val_if_fail (path != NULL, NULL);

  project = item_project_open (&type, 1, path, NULL, NULL, error);
  if (project == NULL)
    return NULL;

  shop = botw_project_get_shop (BOTW_PROJECT (project));
  if (botw_project_require_shop_data (BOTW_PROJECT (project), error) &&
      botw_repair_require_paired (shop, error))
    return botw_shop_copy (shop);

  g_prefix_error (error, "%s: ", path);

  return NULL;
}

static void
add_notes (BotwProject *project, ItemEdit *edit, BotwRepairReport report)
{
  GPtrArray *notes = item_edit_get_notes (edit);
  const char *file = botw_project_get_file (project);

  if (report.n_moved > 0)
    item_diagnostics_add (notes, NULL, ITEM_SEVERITY_NOTE, file, (TextPosition){ 0 },
                          ngettext ("%u value was put back with its hash",
                                    "%u values were put back with their hashes", report.n_moved),
                          report.n_moved);
  if (report.n_undecided > 0)
    item_diagnostics_add (
      notes, NULL, ITEM_SEVERITY_NOTE, file, (TextPosition){ 0 },
      ngettext ("%u entry could not be matched to its hash, and was left as it is",
                "%u entries could not be matched to their hashes, and were left as they are",
                report.n_undecided),
      report.n_undecided);
}

gboolean
botw_repair_edit (ItemEdit *edit, const BotwShop *known, GError **error)
{
  BotwProject *project;
  g_autoptr (BotwShop) repaired = NULL;
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;
  BotwRepairReport report;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  project = BOTW_PROJECT (item_edit_get_project (edit, error));
  if (project == NULL)
    return FALSE;

  repaired =
    botw_repair (botw_project_get_shop (project), known, botw_project_get_flags (project), &report);
  before = botw_shop_encode (botw_project_get_shop (project));
  after = botw_shop_encode (repaired);

  if (g_bytes_equal (before, after))
    return TRUE;

  add_notes (project, edit, report);

  return botw_project_write_shop (project, edit, repaired, error);
}

gboolean
botw_repair_is_undecided (const BotwShop *shop, guint32 hash)
{
  g_return_val_if_fail (shop != NULL, FALSE);

  return botw_table_is_undecided (&shop->entries, hash) ||
         botw_table_is_undecided (&shop->sold_out, hash);
}

gboolean
botw_repair_confirm (ItemEdit *edit, guint32 hash, GError **error)
{
  BotwProject *project;
  g_autoptr (BotwShop) shop = NULL;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  project = BOTW_PROJECT (item_edit_get_project (edit, error));
  if (project == NULL)
    return FALSE;
  if (!botw_repair_is_undecided (botw_project_get_shop (project), hash))
    return TRUE;

  shop = botw_shop_copy (botw_project_get_shop (project));
  g_hash_table_remove (shop->entries.undecided, GUINT_TO_POINTER (hash));
  g_hash_table_remove (shop->sold_out.undecided, GUINT_TO_POINTER (hash));

  return botw_project_write_shop (project, edit, shop, error);
}

gboolean
botw_fix_by_repair (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  return botw_repair_edit (edit, NULL, error);
}

static const ItemRule undecided_pairing = {
  "undecided-pairing",
  N_ ("Values that Repair could not match to a hash"),
  ITEM_HARMS_OUTPUT,
};

void
botw_repair_check (BotwProject *project, GPtrArray *diagnostics)
{
  const BotwShop *shop;
  const GPtrArray *records;

  g_return_if_fail (BOTW_IS_PROJECT (project));

  shop = botw_project_get_shop (project);
  records = item_project_get_records (ITEM_PROJECT (project));

  for (guint i = 0; i < records->len; i++)
    {
      const ItemRecord *record = g_ptr_array_index (records, i);
      guint32 hash = botw_record_get_hash (record);
      const BotwValue *value = botw_project_get_value (project, hash);

      if (value != NULL && botw_table_is_undecided (&shop->entries, hash))
        item_diagnostics_add_for (
          diagnostics, &undecided_pairing, ITEM_SEVERITY_ERROR, record, NULL,
          _ (
            "Repair could not tell whether this hash belongs to %s of %s. Regenerate the entries, repair with a known good file, or confirm the hash."),
          value->item != NULL ? value->item : "?", value->dealer != NULL ? value->dealer : "?");
      if (botw_table_is_undecided (&shop->sold_out, hash))
        item_diagnostics_add_for (
          diagnostics, &undecided_pairing, ITEM_SEVERITY_ERROR, record, BOTW_SOLD_OUT_FLAGS,
          _ (
            "Repair could not tell whether these SoldOutFlags belong to this hash. Regenerate the entries, repair with a known good file, or confirm the hash."));
    }
}
