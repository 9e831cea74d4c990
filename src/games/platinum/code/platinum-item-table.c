/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-item-table"

#include "config.h"

#include "games/platinum/code/platinum-item-table.h"

#include <glib/gi18n.h>
#include "games/platinum/code/platinum-code.h"
#include "games/platinum/items/platinum-list.h"
#include "games/platinum/items/platinum-storage.h"
#include "games/platinum/items/platinum-values.h"
#include "games/platinum/platinum-project.h"

#define LOAD_FUNCTION "ItemTable_Load"

static const ItemRule no_data_rule = {
  "no-battle-data",
  N_ ("Items that have no data in battle"),
  ITEM_HARMS_GAME,
};

static const ItemRule unused_last_rule = {
  "unused-slot-last",
  N_ ("Unused slots at the end of the list of items"),
  ITEM_HARMS_GAME,
};

/* ItemTable_Load, as the checkout has it. */
typedef struct
{
  /* NULL if the checkout lacks the function. */
  PlatinumSource *file;
  /* "Item_FileID (NUM_ITEMS, …)", or nothing if a hack counts the records in another way. */
  CTokens count;
  /* How many records it reads beyond that count. */
  guint extra;
} Loader;

static void
loader_init (Loader *self, ItemProject *project)
{
  const CToken *call;
  const CToken *sum;
  CTokens body;

  self->file = platinum_code_find_function (project, LOAD_FUNCTION, "src/item.c", &body);
  call = platinum_tokens_find (body, "= Item_FileID ( NUM_ITEMS , _ )");
  sum = platinum_tokens_find (body, "+ _");

  if (call == NULL || platinum_tokens_find (body, "for") != NULL ||
      platinum_tokens_find (body, "while") != NULL || platinum_tokens_find (body, "++") != NULL ||
      platinum_tokens_find (body, "+=") != NULL)
    return;
  if (sum != NULL && platinum_token_get_number (sum + 1) < 0)
    return;

  self->count = (CTokens){ call + 1, 6 };
  self->extra = sum != NULL ? platinum_token_get_number (sum + 1) : 0;
}

static void
loader_clear (Loader *self)
{
  g_clear_pointer (&self->file, platinum_source_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Loader, loader_clear)

gboolean
platinum_item_is_read_in_battle (const ItemRecord *record)
{
  const char *effect;

  g_return_val_if_fail (record != NULL, FALSE);

  effect = item_record_get_string (record, "holdEffect");
  if (effect == NULL)
    return FALSE;

  return !item_record_get_boolean (record, "preventToss") ||
         !g_str_equal (effect, "HOLD_EFFECT_NONE");
}

gboolean
platinum_item_table_correct (ItemEdit *edit, GError **error)
{
  ItemProject *project;
  g_auto (Loader) loader = { 0 };
  g_autofree char *call = NULL;
  g_autofree char *corrected = NULL;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  project = item_edit_get_project (edit, error);
  if (project == NULL)
    return FALSE;

  loader_init (&loader, project);
  if (loader.count.count == 0 || loader.extra > 0)
    return TRUE;

  platinum_source_report (
    loader.file, loader.count.tokens, item_edit_get_notes (edit), NULL, ITEM_SEVERITY_NOTE,
    _ (
      "%s read one record too few, so the last item would have had no data in battle. It now reads them all."),
    LOAD_FUNCTION);

  call = c_source_dup_text (loader.file->source, loader.count);
  corrected = g_strconcat (call, " + 1", NULL);
  return platinum_source_replace (loader.file, loader.count, corrected, edit, error);
}

/* How many slots there are up to the last one that is an item. */
static guint
count_to_last_item (ItemProject *project)
{
  guint count = platinum_list_count (project);

  while (count > 1 && platinum_list_get_item (project, count - 1) == NULL)
    count--;

  return count;
}

static gboolean
fix_unused_last (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  ItemProject *project = item_edit_get_project (edit, error);
  const ItemRecord *last;
  guint count;

  if (project == NULL)
    return FALSE;

  count = count_to_last_item (project);
  last = platinum_list_get_item (project, count - 1);
  if (!platinum_list_vacate (project, edit, NULL, count, error))
    return FALSE;
  if (!platinum_storage_follow_list (project, edit, NULL, error))
    return FALSE;

  return last == NULL || !platinum_item_is_read_in_battle (last) ||
         platinum_item_table_correct (edit, error);
}

static gboolean
fix_count (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  return platinum_item_table_correct (edit, error);
}

static void
report_unused_last (ItemProject *project, guint slot, GPtrArray *diagnostics)
{
  const PlatinumFamily *items = platinum_list_get (project);
  ItemDiagnostic *finding = item_diagnostics_add (
    diagnostics, &unused_last_rule, ITEM_SEVERITY_ERROR, items->path,
    platinum_family_locate (items, &items->members[slot]),
    _ (
      "%s is an unused slot at the end of the list, so %s reads no records and no held item works in battle"),
    items->members[slot].name, LOAD_FUNCTION);

  item_diagnostic_set_fix (finding, _ ("Remove the Slot"), fix_unused_last, NULL);
}

/* Records need not be in the order of their items, so any item may lie beyond those that are read.
 */
static void
check_records (ItemProject *project, const Loader *loader, GPtrArray *diagnostics)
{
  guint count = platinum_list_count (project);
  gint64 last_id = platinum_storage_get_data_id (project, count - 1);
  const ItemRecord *first_missed = NULL;
  gboolean one_more_helps = loader->extra == 0;
  ItemDiagnostic *finding;
  guint n_missed = 0;

  for (guint slot = 1; slot < count && last_id >= 0; slot++)
    {
      const ItemRecord *item = platinum_list_get_item (project, slot);
      gint64 data_id = platinum_storage_get_data_id (project, slot);

      if (item == NULL || data_id < last_id + loader->extra ||
          !platinum_item_is_read_in_battle (item))
        continue;

      one_more_helps &= data_id == last_id;
      if (n_missed++ == 0)
        first_missed = item;
    }

  if (first_missed == NULL)
    return;

  finding = platinum_source_report (
    loader->file, loader->count.tokens, diagnostics, &no_data_rule, ITEM_SEVERITY_ERROR,
    ngettext ("%1$s stops before the record of %2$s, so a battle reads garbage for %3$u item",
              "%1$s stops before the record of %2$s, so a battle reads garbage for %3$u items",
              n_missed),
    LOAD_FUNCTION, first_missed->id, n_missed);
  item_diagnostic_set_item (finding, first_missed->id, NULL);
  if (one_more_helps)
    item_diagnostic_set_fix (finding, _ ("Load the Last Record Too"), fix_count, NULL);
}

void
platinum_item_table_check (ItemProject *project, GPtrArray *diagnostics)
{
  g_auto (Loader) loader = { 0 };
  guint count;

  g_return_if_fail (PLATINUM_IS_PROJECT (project));

  count = platinum_list_count (project);
  loader_init (&loader, project);
  if (count == 0 || (loader.file != NULL && loader.count.count == 0))
    return;

  if (count_to_last_item (project) < count)
    report_unused_last (project, count - 1, diagnostics);
  else if (loader.file != NULL)
    check_records (project, &loader, diagnostics);
}
