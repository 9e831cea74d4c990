/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-tables"

#include "config.h"

#include "games/platinum/csv/platinum-tables-private.h"

#include <glib/gi18n.h>
#include "formats/text/text-edits.h"
#include "games/platinum/items/platinum-storage.h"
#include "games/platinum/items/platinum-values.h"
#include "games/platinum/platinum-project.h"
#include "games/platinum/text/platinum-bank.h"

#define TABLES_KEY "platinum-tables"

/* Each bank's name, and the one that it had before it was identified. */
static const char *const bank_names[PLATINUM_N_BANKS][2] = {
  [PLATINUM_FIELD_NAME] = { "item_names", "unk_0392" },
  [PLATINUM_FIELD_PLURAL] = { "item_names_plural", "unk_0394" },
  [PLATINUM_FIELD_ARTICLE] = { "item_names_with_articles", "unk_0393" },
  [PLATINUM_FIELD_DESCRIPTION] = { "item_descriptions", "unk_0391" },
};

static const ItemRule unreadable_rule = { "unreadable-item-table",
                                          N_ ("Item texts and tables that cannot be read"),
                                          ITEM_HARMS_GAME };

/* If there is no such file, this is the path that it would have today. */
static char *
find_bank (ItemFiles *files, PlatinumFieldId id)
{
  char *path = platinum_bank_find (files, bank_names[id][0]);

  if (path == NULL)
    path = platinum_bank_find (files, bank_names[id][1]);

  if (path != NULL)
    return path;

  return g_strdup_printf ("res/text/%s.json", bank_names[id][0]);
}

static void
load_bank (PlatinumTables *self,
           ItemFiles *files,
           PlatinumFieldId id,
           const PlatinumTables *previous)
{
  MessageBank *earlier = previous != NULL ? previous->banks[id].messages : NULL;
  PlatinumBank *bank = &self->banks[id];
  g_autoptr (GError) error = NULL;
  TextPosition position = { 0 };

  bank->path = find_bank (files, id);
  bank->messages = platinum_bank_read (files, bank->path, earlier, &position, &error);
  if (error != NULL)
    item_diagnostics_add (self->errors, &unreadable_rule, ITEM_SEVERITY_ERROR, bank->path, position,
                          "%s", error->message);
}

static void
read_data_ids (PlatinumTables *self)
{
  self->data_ids = g_new (gint64, self->n_slots);
  for (guint slot = 0; slot < self->n_slots; slot++)
    {
      CTokens members[PLATINUM_N_IDS];

      platinum_c_row_split (platinum_c_table_lookup (self->c_tables[PLATINUM_C_TABLE_IDS], slot),
                            members);
      if (!platinum_tables_evaluate (self, members[PLATINUM_ID_DATA], &self->data_ids[slot]) ||
          self->data_ids[slot] < 0)
        self->data_ids[slot] = -1;
    }
}

PlatinumTables *
platinum_tables_load (ItemFiles *files,
                      PlatinumConstants *constants,
                      const PlatinumTables *previous,
                      GError **error)
{
  g_autoptr (PlatinumTables) self = g_new0 (PlatinumTables, 1);

  self->constants = platinum_constants_ref (constants);
  self->items = platinum_constants_get (constants, PLATINUM_FAMILY_ITEM);
  self->n_slots = platinum_count_slots (self->items);
  self->errors = item_diagnostics_new ();
  self->code = platinum_source_load (files, PLATINUM_ITEM_CODE_PATH);
  self->icons = platinum_members_new (files, NULL);

  for (PlatinumCsvId id = 0; id < PLATINUM_N_CSV_FILES; id++)
    self->csv[id] = platinum_csv_file_load (
      id, files, constants, previous != NULL ? previous->csv[id] : NULL, self->errors);
  for (PlatinumFieldId id = 0; id < PLATINUM_N_BANKS; id++)
    load_bank (self, files, id, previous);
  for (PlatinumCTableId id = 0; id < PLATINUM_N_C_TABLES; id++)
    self->c_tables[id] = platinum_c_table_new (id, self->code->source, constants);
  read_data_ids (self);

  /* A file with a syntax error may well have the table. */
  if (self->code->error != NULL && self->code->error->domain == C_TEXT_ERROR)
    {
      item_diagnostics_add (self->errors, &unreadable_rule, ITEM_SEVERITY_ERROR, self->code->path,
                            self->code->position, "%s", self->code->error->message);
    }
  else if (self->n_slots == 0 || self->data_ids[0] < 0)
    {
      platinum_set_layout_error (
        error,
        _ (
          "Its items are in res/items/pl_item_data.csv, but src/item.c has no table sItemArchiveIDs that gives their rows."));
      return NULL;
    }

  return g_steal_pointer (&self);
}

void
platinum_tables_free (PlatinumTables *self)
{
  for (PlatinumCsvId id = 0; id < PLATINUM_N_CSV_FILES; id++)
    platinum_csv_file_free (self->csv[id]);
  for (PlatinumCTableId id = 0; id < PLATINUM_N_C_TABLES; id++)
    platinum_c_table_free (self->c_tables[id]);
  for (PlatinumFieldId id = 0; id < PLATINUM_N_BANKS; id++)
    {
      g_free (self->banks[id].path);
      g_clear_pointer (&self->banks[id].messages, message_bank_unref);
    }

  g_clear_pointer (&self->icons, platinum_members_free);
  platinum_source_unref (self->code);
  platinum_constants_unref (self->constants);
  g_ptr_array_unref (self->errors);
  g_free (self->data_ids);
  g_free (self);
}

void
platinum_tables_attach (PlatinumTables *self, ItemProject *project)
{
  g_object_set_data_full (G_OBJECT (project), TABLES_KEY, self,
                          (GDestroyNotify) platinum_tables_free);
}

const PlatinumTables *
platinum_tables_get (ItemProject *project)
{
  return g_object_get_data (G_OBJECT (project), TABLES_KEY);
}

guint
platinum_tables_get_slot (const PlatinumTables *self, const char *id)
{
  const PlatinumConstant *member = platinum_family_lookup (self->items, id);

  g_return_val_if_fail (member != NULL, 0);

  return member - self->items->members;
}

gboolean
platinum_tables_has_item (const PlatinumTables *self, guint slot)
{
  const char *id = self->items->members[slot].name;

  return platinum_id_has_file (id) ||
         (g_str_has_prefix (id, PLATINUM_UNUSED_PREFIX) && self->data_ids[slot] > 0);
}

gint64
platinum_tables_get_row_index (const PlatinumTables *self, PlatinumCsvId file, guint slot)
{
  const PlatinumCTable *berries = self->c_tables[PLATINUM_C_TABLE_BERRIES];
  const PlatinumCRow *outsider;

  if (file == PLATINUM_CSV_ITEMS)
    return self->data_ids[slot];
  if (platinum_c_table_covers (berries, slot))
    return slot - berries->first;

  outsider = platinum_c_table_lookup (berries, slot);
  return outsider != NULL ? (gint64) outsider->index : -1;
}

const RecordRow *
platinum_tables_get_row (const PlatinumTables *self, PlatinumCsvId file, guint slot)
{
  return platinum_csv_file_get_row (self->csv[file],
                                    platinum_tables_get_row_index (self, file, slot));
}

const Message *
platinum_tables_get_message (const PlatinumTables *self, PlatinumFieldId bank, guint slot)
{
  const MessageBank *messages = self->banks[bank].messages;

  return messages != NULL ? message_bank_get (messages, slot) : NULL;
}

CTokens
platinum_tables_get_code (const PlatinumTables *self, PlatinumFieldId id, guint slot)
{
  PlatinumCTableId table =
    id == PLATINUM_FIELD_MOVE ? PLATINUM_C_TABLE_MOVES : PLATINUM_C_TABLE_IDS;
  const PlatinumCRow *row = platinum_c_table_lookup (self->c_tables[table], slot);
  CTokens members[PLATINUM_N_IDS];

  if (row == NULL)
    return (CTokens){ NULL };
  if (id == PLATINUM_FIELD_MOVE)
    return row->value;

  platinum_c_row_split (row, members);
  if (id == PLATINUM_FIELD_SPRITE)
    return members[PLATINUM_ID_SPRITE];

  return members[id == PLATINUM_FIELD_PALETTE ? PLATINUM_ID_PALETTE : PLATINUM_ID_GBA];
}

gboolean
platinum_tables_evaluate (const PlatinumTables *self, CTokens tokens, gint64 *number)
{
  return tokens.count > 0 &&
         platinum_constants_evaluate (self->constants, self->code->source, tokens, number, NULL);
}

GVariant *
platinum_message_to_value (const Message *message)
{
  if (message == NULL)
    return NULL;
  if (message->lines != NULL)
    return g_variant_new_strv ((const char *const *) message->lines, -1);

  return g_variant_new_string (message->text);
}
