/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-c-table"

#include "config.h"

#include "games/platinum/csv/platinum-c-table-private.h"

#include "games/platinum/items/platinum-runs.h"

#include <glib/gi18n.h>
#include "formats/text/text-edits.h"
#include "games/platinum/items/platinum-values.h"
#include "games/platinum/platinum-project.h"

typedef struct
{
  const char *name;
  /* The constants for the ends of its run, and the items that a checkout without them means. */
  const char *first_bound;
  const char *last_bound;
  const char *first_item;
  const char *last_item;
  /* MACRO(X) is the index of ITEM_X<suffix>. */
  const char *macro;
  const char *suffix;
} Definition;

/* clang-format off */
static const Definition definitions[PLATINUM_N_C_TABLES] = {
  { "sItemArchiveIDs" },
  { "sTMHMMoves",    "FIRST_TMHM_IDX",  "LAST_TMHM_IDX",  "ITEM_TM01",        "ITEM_HM08",        "TMHM_ID",  "" },
  { "sBerryItemIDs", "FIRST_BERRY_IDX", "LAST_BERRY_IDX", "ITEM_CHERI_BERRY", "ITEM_ROWAP_BERRY", "BERRY_ID", "_BERRY" },
  { "sMailItemIDs",  "FIRST_MAIL_IDX",  "LAST_MAIL_IDX",  "ITEM_GRASS_MAIL",  "ITEM_BRICK_MAIL",  "MAIL_ID",  "_MAIL" },
};
/* clang-format on */

static CTokens
skip_tokens (CTokens tokens, guint count)
{
  return (CTokens){ tokens.tokens + count, tokens.count - count };
}

/* The index of the first token from @start that is @text, or the number of tokens. */
static guint
find_token (CTokens tokens, guint start, const char *text)
{
  while (start < tokens.count && !c_token_is (&tokens.tokens[start], text))
    start++;

  return start;
}

/* Looks for "name[...] = {". */
static CList *
find_list (const CSource *source, const char *name)
{
  CTokens tokens = c_source_get_tokens (source);

  for (guint i = find_token (tokens, 0, name); i + 1 < tokens.count;
       i = find_token (tokens, i + 1, name))
    {
      if (!c_token_is (&tokens.tokens[i + 1], "["))
        continue;

      i = find_token (tokens, i, "]");
      if (i + 2 < tokens.count && c_token_is (&tokens.tokens[i + 1], "=") &&
          c_token_is (&tokens.tokens[i + 2], "{"))
        return c_list_new (source, skip_tokens (tokens, i + 2));
    }

  return NULL;
}

static gint64
find_bound (PlatinumConstants *constants, const char *bound, const char *item)
{
  const PlatinumConstant *constant =
    platinum_family_lookup (platinum_constants_get (constants, PLATINUM_FAMILY_ITEM_RANGE), bound);

  if (constant == NULL)
    constant =
      platinum_family_lookup (platinum_constants_get (constants, PLATINUM_FAMILY_ITEM), item);

  return constant != NULL ? constant->value : -1;
}

/* Where the machines have no named bounds, they end with the last HM, which need not be HM08. */
static gint64
find_last_machine (PlatinumConstants *constants, gint64 named_last)
{
  const PlatinumFamily *items = platinum_constants_get (constants, PLATINUM_FAMILY_ITEM);
  PlatinumRun run;

  if (!platinum_run_find (&run, PLATINUM_KIND_MACHINE, constants))
    return named_last;
  if (named_last >= 0 && !g_str_has_prefix (items->members[run.last].name, "ITEM_HM"))
    return named_last;

  return MAX (named_last, (gint64) run.last);
}

static void
find_run (PlatinumCTable *self, PlatinumConstants *constants)
{
  const Definition *definition = &definitions[self->id];
  gint64 n_slots = platinum_count_slots (platinum_constants_get (constants, PLATINUM_FAMILY_ITEM));
  gint64 first = 0;
  gint64 last = n_slots - 1;

  if (definition->first_bound != NULL)
    {
      first = find_bound (constants, definition->first_bound, definition->first_item);
      last = find_bound (constants, definition->last_bound, definition->last_item);
    }
  if (self->id == PLATINUM_C_TABLE_MOVES)
    last = find_last_machine (constants, last);

  self->first = 1;
  self->last = 0;
  if (first >= 0 && first <= last && last < n_slots)
    {
      self->first = first;
      self->last = last;
    }
}

static gboolean
calls_macro (const PlatinumCTable *self, CTokens designator)
{
  const char *macro = definitions[self->id].macro;

  return macro != NULL && designator.count == 4 && c_token_is (designator.tokens, macro);
}

/* The slot that a designator stands for, or -1. */
static gint64
find_slot (const PlatinumCTable *self, PlatinumConstants *constants, CTokens designator)
{
  gint64 index = 0;

  if (calls_macro (self, designator))
    {
      g_autofree char *stem = c_token_dup (&designator.tokens[2]);
      g_autofree char *id =
        g_strconcat (PLATINUM_ID_PREFIX, stem, definitions[self->id].suffix, NULL);
      const PlatinumConstant *item =
        platinum_family_lookup (platinum_constants_get (constants, PLATINUM_FAMILY_ITEM), id);

      return item != NULL ? item->value : -1;
    }

  if (!platinum_constants_evaluate (constants, self->list->source, designator, &index, NULL) ||
      index < 0 || index > G_MAXUINT16)
    return -1;

  return self->first + index;
}

static PlatinumCRow
read_row (const CList *list, guint element)
{
  CTokens tokens = c_list_get (list, element);
  guint close = c_token_is (tokens.tokens, "[") ? find_token (tokens, 0, "]") : 0;

  if (close < 2 || close + 2 >= tokens.count)
    return (PlatinumCRow){ .element = element, .value = tokens };

  return (PlatinumCRow){ element, .designator = { tokens.tokens + 1, close - 1 },
                         .value = skip_tokens (tokens, close + 2) };
}

/* The slot that a row is about, or -1. A hack may list a berry or mail outside its run, or give a
 * machine outside it a move, and have its own code for them. */
static gint64
find_owner (const PlatinumCTable *self, PlatinumConstants *constants, const PlatinumCRow *row)
{
  guint slot = self->first + row->index;
  gint64 item = 0;

  if (slot <= self->last)
    return slot;
  if (self->id == PLATINUM_C_TABLE_MOVES)
    return row->designator.count > 1 ? (gint64) slot : -1;
  if (self->id == PLATINUM_C_TABLE_IDS ||
      !platinum_constants_evaluate (constants, self->list->source, row->value, &item, NULL))
    return -1;

  if (item > 0 && item <= G_MAXUINT16 && !platinum_c_table_covers (self, item))
    return item;

  return -1;
}

/* As in C, a row without a designator follows the one before, and a later row replaces an earlier.
 */
static void
read_rows (PlatinumCTable *self, PlatinumConstants *constants)
{
  gint64 slot = self->first;

  for (guint i = 0; i < self->list->elements->len; i++)
    {
      PlatinumCRow row = read_row (self->list, i);
      gint64 owner;

      if (row.designator.count > 0)
        slot = find_slot (self, constants, row.designator);
      if (slot < self->first || slot > G_MAXUINT16)
        continue;

      row.index = slot++ - self->first;
      owner = find_owner (self, constants, &row);
      if (owner >= 0)
        g_hash_table_insert (self->rows, GUINT_TO_POINTER (owner), g_memdup2 (&row, sizeof row));
    }
}

PlatinumCTable *
platinum_c_table_new (PlatinumCTableId id, const CSource *source, PlatinumConstants *constants)
{
  PlatinumCTable *self = g_new0 (PlatinumCTable, 1);
  g_autoptr (CList) list = source != NULL ? find_list (source, definitions[id].name) : NULL;

  self->id = id;
  self->name = definitions[id].name;
  self->rows = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  find_run (self, constants);

  if (list != NULL && list->elements->len > 0)
    {
      self->list = g_steal_pointer (&list);
      read_rows (self, constants);
    }

  return self;
}

void
platinum_c_table_free (PlatinumCTable *self)
{
  g_clear_pointer (&self->list, c_list_free);
  g_hash_table_unref (self->rows);
  g_free (self);
}

gboolean
platinum_c_table_covers (const PlatinumCTable *self, guint slot)
{
  return slot >= self->first && slot <= self->last;
}

const PlatinumCRow *
platinum_c_table_lookup (const PlatinumCTable *self, guint slot)
{
  return g_hash_table_lookup (self->rows, GUINT_TO_POINTER (slot));
}

static gboolean
uses_macro (const PlatinumCTable *self)
{
  for (guint i = 0; i < self->list->elements->len; i++)
    if (calls_macro (self, read_row (self->list, i).designator))
      return TRUE;

  return FALSE;
}

char *
platinum_c_table_format_designator (const PlatinumCTable *self,
                                    const char *id,
                                    const char *whole_id)
{
  const Definition *definition = &definitions[self->id];
  const char *stem = platinum_id_get_stem (id);

  if (definition->macro == NULL)
    return g_strdup (whole_id);
  if (g_str_has_suffix (stem, definition->suffix) && uses_macro (self))
    return g_strdup_printf ("%s(%.*s)", definition->macro,
                            (int) (strlen (stem) - strlen (definition->suffix)), stem);

  return g_strdup_printf ("%s - %s", whole_id, definition->first_bound);
}

gboolean
platinum_c_table_add_insertion (const PlatinumCTable *self,
                                guint slot,
                                const char *id,
                                const char *value,
                                GArray *edits,
                                GError **error)
{
  gboolean is_designated = read_row (self->list, 0).designator.count > 0;
  g_autofree char *designator = NULL;
  g_autofree char *text = NULL;
  const PlatinumCRow *previous = NULL;

  if (!is_designated && slot - self->first > self->list->elements->len)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                   _ ("%s has no rows for some earlier items. Add those first."), self->name);
      return FALSE;
    }

  if (!is_designated)
    {
      c_list_add_insertion (self->list, slot - self->first, value, edits);
      return TRUE;
    }

  while (previous == NULL && slot > self->first)
    previous = platinum_c_table_lookup (self, --slot);

  designator = platinum_c_table_format_designator (self, id, id);
  text = g_strdup_printf ("[%s] = %s", designator, value);
  c_list_add_insertion (self->list, previous != NULL ? previous->element + 1 : 0, text, edits);
  return TRUE;
}

void
platinum_c_table_add_replacement (const PlatinumCTable *self,
                                  const PlatinumCRow *row,
                                  const char *id,
                                  const char *value,
                                  GArray *edits)
{
  if (row->designator.count > 0)
    text_edits_take (edits, c_source_get_span (self->list->source, row->designator),
                     platinum_c_table_format_designator (self, id, id));
  text_edits_take (edits, c_source_get_span (self->list->source, row->value), g_strdup (value));
}

void
platinum_c_row_split (const PlatinumCRow *row, CTokens members[PLATINUM_N_IDS])
{
  static const char *const names[PLATINUM_N_IDS] = { "dataID", "iconID", "paletteID", "gen3ID" };
  g_autoptr (GArray) parts = NULL;
  guint member = 0;

  memset (members, 0, PLATINUM_N_IDS * sizeof *members);
  if (row != NULL && c_token_is (row->value.tokens, "{"))
    parts = c_tokens_split (row->value, NULL);

  for (guint i = 0; parts != NULL && i < parts->len; i++, member++)
    {
      CTokens part = g_array_index (parts, CTokens, i);

      if (part.count > 3 && c_token_is (part.tokens, "."))
        {
          member = 0;
          while (member < PLATINUM_N_IDS && !c_token_is (&part.tokens[1], names[member]))
            member++;
          part = skip_tokens (part, 3);
        }
      if (member < PLATINUM_N_IDS)
        members[member] = part;
    }
}

char *
platinum_c_format_number (CTokens model, gint64 number)
{
  g_autofree char *text = model.count > 0 ? c_token_dup (model.tokens) : g_strdup ("");

  if (g_ascii_strncasecmp (text, "0x", 2) != 0)
    return g_strdup_printf ("%u", (guint) number);

  return g_strdup_printf (strpbrk (text, "abcdef") != NULL ? "0x%x" : "0x%X", (guint) number);
}
