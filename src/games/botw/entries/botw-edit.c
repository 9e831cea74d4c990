/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Changes the entries of the shop data, which say when an item restocks. An entry's id is the hash
 * of a flag's name. For a menu entry, which a dealer sells in a dialog, that name is DEALER_ITEM.
 * For an item on display it names an object on the map. A BotwBatch gathers the changes, so that
 * the file is written once. */

#define G_LOG_DOMAIN "botw-edit"

#include "config.h"

#include "games/botw/entries/botw-edit.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/botw/catalog/botw-goods.h"
#include "games/botw/entries/botw-choices.h"
#include "games/botw/entries/botw-names.h"
#include "games/botw/entries/botw-records.h"
#include "games/botw/shops/botw-restock.h"
#include "games/botw/shops/botw-transfer.h"

/* One entry as an edit leaves it. */
typedef struct
{
  /* The hash from before the edit. */
  guint32 hash;
  /* The dealer, the item, and the areas, which are cells of the map's grid. */
  BotwValue *value;
  /* The sold-out flags, from the file's second table, SoldOutInfo. NULL if it has no such entry. */
  BotwValue *sold_out;
  /* Whether the edit has given it areas. */
  gboolean has_new_areas;
} EditedEntry;

static EditedEntry *
edited_entry_new (guint32 hash, const BotwValue *value, const BotwValue *sold_out)
{
  EditedEntry *entry = g_new0 (EditedEntry, 1);

  entry->hash = hash;
  entry->value = value != NULL ? botw_value_copy (value) : botw_value_new ();
  entry->sold_out = sold_out != NULL ? botw_value_copy (sold_out) : NULL;

  return entry;
}

static void
edited_entry_free (EditedEntry *entry)
{
  botw_value_unref (entry->value);
  g_clear_pointer (&entry->sold_out, botw_value_unref);
  g_free (entry);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (EditedEntry, edited_entry_free)

static gboolean
assign_areas (EditedEntry *entry, GVariant *value, GError **error)
{
  g_autoptr (GArray) areas = botw_areas_from_variant (value);

  /* The conversion leaves out what is no pair of numbers. */
  if (areas != NULL && areas->len != g_variant_n_children (value))
    {
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                           _ ("Each cell is a column and a row, as in [[1,7]]"));
      return FALSE;
    }

  for (guint i = 0; areas != NULL && i < areas->len; i++)
    {
      BotwCell cell = g_array_index (areas, BotwCell, i);

      /* A cell off the grid is accepted if the file already has it, so that it does not block other
       * edits. */
      if (!botw_cell_is_on_grid (cell) && !botw_areas_contain (entry->value->areas, cell))
        {
          g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                       _ ("[%d, %d] is off the grid, which goes from [0, 0] to [%d, %d]"),
                       cell.column, cell.row, BOTW_COLUMNS - 1, BOTW_ROWS - 1);
          return FALSE;
        }
    }

  botw_value_set_areas (entry->value, areas);
  entry->has_new_areas = TRUE;

  return TRUE;
}

static gboolean
assign_flags (BotwProject *self, EditedEntry *entry, GVariant *value, GError **error)
{
  g_autofree const char **names = value != NULL ? g_variant_get_strv (value, NULL) : NULL;
  g_autoptr (GArray) flags = g_array_new (FALSE, FALSE, sizeof (BotwHash));
  g_autoptr (BotwValue) empty = botw_value_new ();

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      BotwHash flag = { 0 };

      if (!botw_project_parse_flag (self, names[i], &flag.value, error))
        return FALSE;
      g_array_append_val (flags, flag);
    }

  if (entry->sold_out == NULL)
    entry->sold_out = botw_value_new ();
  botw_value_set_flags (entry->sold_out, flags);

  /* Without flags, the entry leaves SoldOutInfo, unless it has members there that we do not know.
   */
  if (botw_value_equal (entry->sold_out, empty))
    g_clear_pointer (&entry->sold_out, botw_value_unref);

  return TRUE;
}

/* The id of the dealer that the game calls @text, or @text if there is none. Fails for several. */
static char *
resolve_dealer (BotwProject *project, const char *text, GError **error)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  const GPtrArray *choices = botw_project_get_dealer_choices (project);

  for (guint i = 0; i < choices->len; i++)
    {
      const ItemChoice *choice = g_ptr_array_index (choices, i);

      if (botw_catalog_is_named (botw_project_get_catalog (project), choice->value, text))
        g_ptr_array_add (ids, choice->value);
    }

  if (ids->len <= 1)
    return g_strdup (ids->len == 1 ? g_ptr_array_index (ids, 0) : text);

  botw_goods_fail_ambiguous (text, ids, error);

  return NULL;
}

/* Whether @text may be a name that players see, and no id. Only ids have underscores. */
static gboolean
may_be_name (const BotwCatalog *catalog, const char *text)
{
  return !botw_catalog_is_empty (catalog) && *text != '\0' && strchr (text, '_') == NULL &&
         botw_catalog_lookup (catalog, text) == NULL;
}

char *
botw_resolve_actor (BotwProject *project, const char *key, const char *text, GError **error)
{
  g_autofree char *id = NULL;

  g_return_val_if_fail (BOTW_IS_PROJECT (project) && key != NULL && text != NULL, NULL);

  if (!may_be_name (botw_project_get_catalog (project), text))
    id = g_strdup (text);
  else if (g_str_equal (key, BOTW_DEALER))
    id = resolve_dealer (project, text, error);
  else
    id = item_project_resolve_goods (ITEM_PROJECT (project), text, error);

  if (id == NULL || !botw_name_check (id, error))
    return NULL;

  return g_steal_pointer (&id);
}

static gboolean
assign (BotwProject *self, EditedEntry *entry, const char *key, GVariant *value, GError **error)
{
  g_autofree char *id = NULL;

  if (g_str_equal (key, BOTW_AREAS))
    return assign_areas (entry, value, error);
  if (g_str_equal (key, BOTW_SOLD_OUT_FLAGS))
    return assign_flags (self, entry, value, error);

  id =
    botw_resolve_actor (self, key, value != NULL ? g_variant_get_string (value, NULL) : "", error);
  if (id == NULL)
    return FALSE;

  if (g_str_equal (key, BOTW_DEALER))
    botw_value_set_dealer (entry->value, id);
  else
    botw_value_set_item (entry->value, id);

  return TRUE;
}

static gboolean
is_unchanged (BotwProject *self, const EditedEntry *entry)
{
  return botw_value_equal (entry->value, botw_project_get_value (self, entry->hash)) &&
         botw_value_equal (entry->sold_out, botw_project_get_sold_out (self, entry->hash));
}

/* Whether a menu entry has a new dealer or item, and so must move to their hash. */
static gboolean
must_move (BotwProject *self, const EditedEntry *entry)
{
  return botw_project_is_menu (self, entry->hash) &&
         !botw_value_is_menu (entry->value, entry->hash);
}

/* Whether the entry's dealer is known to have its item in stock. */
static gboolean
is_in_stock (BotwProject *self, guint32 hash)
{
  const BotwValue *value = botw_project_get_value (self, hash);
  const BotwDealer *dealer;

  if (!botw_project_is_menu (self, hash))
    return FALSE;

  dealer = botw_dealers_lookup (botw_project_get_dealers (self, NULL, NULL), value->dealer);

  return dealer != NULL && botw_wares_have_stock (dealer->actor->tables, value->item);
}

/* A flag that was declared for the entry is removed with it, unless its item is on sale. */
static void
remove_entry (BotwProject *self, BotwBatch *batch, guint32 hash)
{
  botw_batch_remove (batch, hash);
  if (botw_project_is_new_flag (self, hash) && !is_in_stock (self, hash))
    botw_batch_withdraw_flag (batch, hash);
}

/* An entry that moves to another dealer takes that dealer's cells, since its old cells would delay
 * restocking in the wrong place. */
static void
take_cells_of_new_dealer (BotwProject *self, EditedEntry *entry)
{
  const BotwValue *before = botw_project_get_value (self, entry->hash);
  g_autoptr (GArray) cells = NULL;

  if (entry->has_new_areas || g_str_equal (before->dealer, entry->value->dealer) ||
      !is_in_stock (self, entry->hash))
    return;

  cells = botw_restock_list_cells (self, entry->value->dealer);
  botw_value_set_areas (entry->value, cells);
}

static gboolean
move_entry (ItemEdit *edit, BotwBatch *batch, const EditedEntry *entry, GError **error)
{
  guint32 hash = botw_hash_menu (entry->value->dealer, entry->value->item);
  g_autofree char *old_id = botw_hash_to_string (entry->hash);
  g_autofree char *new_id = botw_hash_to_string (hash);

  if (!botw_batch_add (batch, hash, entry->value, entry->sold_out, error))
    return FALSE;

  item_edit_note_new_id (edit, old_id, new_id);

  return TRUE;
}

/* Adds a note for the first item on display that has been replaced by another. */
static void
note_changed_display (BotwProject *self, ItemEdit *edit, const GPtrArray *entries)
{
  for (guint i = 0; i < entries->len; i++)
    {
      const EditedEntry *entry = g_ptr_array_index (entries, i);
      const BotwValue *before = botw_project_get_value (self, entry->hash);
      g_autofree char *id = NULL;

      if (botw_project_is_menu (self, entry->hash) || before->item == NULL ||
          *before->item == '\0' || g_strcmp0 (before->item, entry->value->item) == 0)
        continue;

      id = botw_hash_to_string (entry->hash);
      item_diagnostics_add_for (item_edit_get_notes (edit), NULL, ITEM_SEVERITY_NOTE,
                                item_project_lookup (ITEM_PROJECT (self), id), BOTW_ITEM,
                                _ ("The map decides what an item on display is, so the player "
                                   "still finds %s there. Change the object in a map editor."),
                                before->item);
      return;
    }
}

static gboolean
write_entries (BotwProject *self, ItemEdit *edit, const GPtrArray *entries, GError **error)
{
  g_autoptr (BotwBatch) batch = botw_batch_new (self, edit);
  g_autoptr (GArray) transfers = g_array_new (FALSE, FALSE, sizeof (BotwTransfer));

  /* Remove all old hashes first, so that two entries can swap theirs. */
  for (guint i = 0; i < entries->len; i++)
    {
      const EditedEntry *entry = g_ptr_array_index (entries, i);

      if (must_move (self, entry))
        remove_entry (self, batch, entry->hash);
      else if (!is_unchanged (self, entry))
        botw_batch_replace (batch, entry->hash, entry->value, entry->sold_out);
    }

  for (guint i = 0; i < entries->len; i++)
    {
      EditedEntry *entry = g_ptr_array_index (entries, i);
      BotwTransfer transfer = { botw_project_get_value (self, entry->hash), entry->value };

      if (!must_move (self, entry))
        continue;

      take_cells_of_new_dealer (self, entry);
      if (!move_entry (edit, batch, entry, error))
        return FALSE;

      g_array_append_val (transfers, transfer);
    }

  /* The rows in the dealers' shops follow the entries that have moved. */
  if (!botw_transfer_rows (self, edit, batch, transfers, error))
    return FALSE;

  note_changed_display (self, edit, entries);

  return botw_batch_write (batch, error);
}

gboolean
botw_set_entries (ItemProject *project,
                  ItemEdit *edit,
                  const ItemAssignment *assignments,
                  gsize n_assignments,
                  GError **error)
{
  BotwProject *self = BOTW_PROJECT (project);
  g_autoptr (GPtrArray) entries =
    g_ptr_array_new_with_free_func ((GDestroyNotify) edited_entry_free);
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_str_hash, g_str_equal);

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  for (gsize i = 0; i < n_assignments; i++)
    {
      const ItemAssignment *assignment = &assignments[i];
      EditedEntry *entry = g_hash_table_lookup (by_id, assignment->record->id);

      if (entry == NULL)
        {
          guint32 hash = botw_record_get_hash (assignment->record);

          entry = edited_entry_new (hash, botw_project_get_value (self, hash),
                                    botw_project_get_sold_out (self, hash));
          g_ptr_array_add (entries, entry);
          g_hash_table_insert (by_id, assignment->record->id, entry);
        }

      if (!assign (self, entry, assignment->field->key, assignment->value, error))
        {
          g_prefix_error (error, "%s: ", assignment->field->key);
          return FALSE;
        }
    }

  return write_entries (self, edit, entries, error);
}

gboolean
botw_remove_entries (ItemProject *project, ItemEdit *edit, const GPtrArray *records, GError **error)
{
  BotwProject *self = BOTW_PROJECT (project);
  g_autoptr (BotwBatch) batch = NULL;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);
  g_return_val_if_fail (records != NULL, FALSE);

  batch = botw_batch_new (self, edit);

  for (guint i = 0; i < records->len; i++)
    remove_entry (self, batch, botw_record_get_hash (g_ptr_array_index (records, i)));

  return botw_batch_write (batch, error);
}

/* Adds the entry that @record, from another project, describes. */
static gboolean
add_copy (BotwProject *self, BotwBatch *batch, const ItemRecord *record, GError **error)
{
  g_autoptr (EditedEntry) entry = edited_entry_new (botw_record_get_hash (record), NULL, NULL);
  const BotwStoredEntry *stored = item_record_get_data (record);

  /* The subtitle is the name of the flag, where the other project knows it. */
  if (record->subtitle != NULL)
    botw_project_learn_name (self, record->subtitle);

  /* The entry as its file has it is better than the fields, since it may have more members. */
  if (stored != NULL)
    return botw_batch_add (batch, entry->hash, stored->value, stored->sold_out, error);

  botw_value_set_dealer (entry->value, item_record_get_string (record, BOTW_DEALER));
  botw_value_set_item (entry->value, item_record_get_string (record, BOTW_ITEM));
  if (!assign_areas (entry, item_record_get_stored (record, BOTW_AREAS), error))
    return FALSE;
  if (!assign_flags (self, entry, item_record_get_stored (record, BOTW_SOLD_OUT_FLAGS), error))
    return FALSE;

  return botw_batch_add (batch, entry->hash, entry->value, entry->sold_out, error);
}

gboolean
botw_add_copies (ItemProject *project, ItemEdit *edit, const GPtrArray *records, GError **error)
{
  BotwProject *self = BOTW_PROJECT (project);
  g_autoptr (BotwBatch) batch = NULL;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);
  g_return_val_if_fail (records != NULL, FALSE);

  batch = botw_batch_new (self, edit);

  for (guint i = 0; i < records->len; i++)
    if (!add_copy (self, batch, g_ptr_array_index (records, i), error))
      return FALSE;

  return botw_batch_write (batch, error);
}
