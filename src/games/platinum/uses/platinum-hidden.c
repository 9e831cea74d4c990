/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "games/platinum/uses/platinum-hidden.h"

#include <glib/gi18n.h>
#include <string.h>
#include "games/platinum/uses/platinum-words.h"

#define ROW_MACRO "HIDDEN_ITEM_ENTRY"
#define FIRST_FLAG "HIDDEN_ITEM_FLAGS_START"
#define LAST_FLAG "HIDDEN_ITEM_FLAGS_END"
#define FLAG_PREFIX "FLAG_OBTAINED_HIDDEN_"

/* The Dowsing Machine knows three distances. */
#define MAX_RANGE 2

/* The greatest length of the item's name and number at the end of a flag's name. */
#define MAX_SUFFIX_LENGTH 64

/* clang-format off */
const ItemField platinum_hidden_fields[PLATINUM_HIDDEN_FLAG] = {
  [PLATINUM_HIDDEN_QUANTITY] = { "quantity", N_ ("Quantity"), .type = ITEM_FIELD_INTEGER, .minimum = 1, .maximum = G_MAXUINT8 },
  [PLATINUM_HIDDEN_RANGE]    = { "range",    N_ ("Range"),    .type = ITEM_FIELD_INTEGER, .maximum = MAX_RANGE, .help = N_ ("The distance from which the Dowsing Machine shows it, from 0 to 2") },
};

static const ItemRule table_rule     = { "hidden-item-table",  N_ ("Hidden items that cannot be numbered"),       ITEM_HARMS_OUTPUT };
static const ItemRule number_rule    = { "hidden-item-number", N_ ("Hidden items with a wrong quantity or range"), ITEM_HARMS_GAME };
static const ItemRule same_flag_rule = { "hidden-item-flag",   N_ ("Hidden items that share a flag"),             ITEM_HARMS_GAME };
/* clang-format on */

/* @tokens begin with the macro's name. Returns how many of them to pass over. */
static guint
read_row (PlatinumHidden *self, CTokens tokens)
{
  const CToken *close = &tokens.tokens[tokens.count - 1];
  g_autoptr (GArray) cells =
    c_tokens_split ((CTokens){ tokens.tokens + 1, tokens.count - 1 }, &close);
  gboolean whole = cells != NULL && cells->len == PLATINUM_HIDDEN_N_COLUMNS;

  for (guint i = 0; whole && i < cells->len; i++)
    whole = g_array_index (cells, CTokens, i).count > 0;

  if (whole)
    g_array_append_vals (self->rows, cells->data, 1);
  else
    platinum_source_report (self->file, tokens.tokens, self->diagnostics, &table_rule,
                            ITEM_SEVERITY_ERROR, _ ("Expected %s(item, quantity, range, flag)"),
                            ROW_MACRO);

  return close - tokens.tokens;
}

PlatinumHidden *
platinum_hidden_new_take (PlatinumSource *file)
{
  PlatinumHidden *self;
  CTokens tokens;

  g_return_val_if_fail (file != NULL, NULL);

  self = g_new (PlatinumHidden, 1);

  *self = (PlatinumHidden){ file, g_array_new (FALSE, FALSE, sizeof (PlatinumHiddenRow)),
                            item_diagnostics_new () };
  if (!platinum_source_check (file, self->diagnostics))
    return self;

  tokens = c_source_get_tokens (file->source);
  for (guint i = 0; i < tokens.count; i++)
    if (c_token_is (&tokens.tokens[i], ROW_MACRO))
      i += read_row (self, (CTokens){ tokens.tokens + i, tokens.count - i });

  return self;
}

PlatinumHidden *
platinum_hidden_load (ItemFiles *files)
{
  return platinum_hidden_new_take (platinum_source_load (files, PLATINUM_HIDDEN_PATH));
}

void
platinum_hidden_free (PlatinumHidden *self)
{
  platinum_source_unref (self->file);
  g_array_unref (self->rows);
  g_ptr_array_unref (self->diagnostics);
  g_free (self);
}

/* Whether @suffix is "_POTION" or "_POTION_2" for some item, which need not be the row's own. */
static gboolean
names_item (const char *suffix, const PlatinumFamily *items)
{
  g_autofree char *id = g_strconcat ("ITEM", suffix, NULL);
  char *last = strrchr (id, '_');

  if (platinum_family_lookup (items, id) != NULL)
    return !g_str_has_prefix (id, "ITEM_UNUSED_");
  if (last[1 + strspn (last + 1, "0123456789")] != '\0')
    return FALSE;

  *last = '\0';
  return platinum_family_lookup (items, id) != NULL;
}

char *
platinum_hidden_dup_place (const PlatinumHidden *self,
                           const PlatinumHiddenRow *row,
                           PlatinumConstants *constants)
{
  const PlatinumFamily *items = platinum_constants_get (constants, PLATINUM_FAMILY_ITEM);
  g_autofree char *flag = NULL;
  const char *place;
  gsize length;
  const char *suffix;

  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (row != NULL, NULL);

  flag = c_source_dup_text (self->file->source, row->cells[PLATINUM_HIDDEN_FLAG]);
  place = g_str_has_prefix (flag, FLAG_PREFIX) ? flag + strlen (FLAG_PREFIX) : flag;
  length = strlen (place);
  suffix = strchr (place + length - MIN (length, MAX_SUFFIX_LENGTH), '_');

  while (suffix != NULL && !names_item (suffix, items))
    suffix = strchr (suffix + 1, '_');

  return platinum_words (place, suffix != NULL ? suffix - place : -1);
}

static const PlatinumConstant *
require_flag (const PlatinumFamily *flags, const char *name, GPtrArray *errors)
{
  const PlatinumConstant *flag = platinum_family_lookup (flags, name);

  if (flag == NULL && flags->source != NULL)
    item_diagnostics_add (errors, &table_rule, ITEM_SEVERITY_ERROR, flags->path,
                          (TextPosition){ 0 }, _ ("%s is missing"), name);
  return flag;
}

/* The row's script number, counted from 1, or 0 after an error. */
static guint
number_row (const PlatinumHidden *self,
            const PlatinumHiddenRow *row,
            const PlatinumFamily *flags,
            const PlatinumConstant *first,
            const PlatinumConstant *last,
            GPtrArray *errors)
{
  const CSource *const scope[] = { self->file->source, flags->source, NULL };
  CTokens cell = row->cells[PLATINUM_HIDDEN_FLAG];
  g_autofree char *name = NULL;
  gint64 flag = 0;

  if (!c_source_evaluate (scope, cell, &flag, NULL))
    {
      platinum_cell_report_unknown (self->file, cell, flags, errors);
      return 0;
    }

  if (flag >= first->value && flag <= last->value &&
      (guint64) flag - (guint64) first->value <= G_MAXUINT16)
    return flag - first->value + 1;

  name = c_source_dup_text (self->file->source, cell);
  platinum_source_report (self->file, cell.tokens, errors, &table_rule, ITEM_SEVERITY_ERROR,
                          _ ("%s is not between %s and %s"), name, FIRST_FLAG, LAST_FLAG);
  return 0;
}

/* Until July 2026 a row had its script's number, from 0, and no flag. Returns NULL if some row has
 * anything else. */
static guint *
read_plain_numbers (const PlatinumHidden *self)
{
  const CSource *const scope[] = { self->file->source, NULL };
  g_autofree guint *numbers = g_new (guint, self->rows->len + 1);

  for (guint i = 0; i < self->rows->len; i++)
    {
      CTokens cell = g_array_index (self->rows, PlatinumHiddenRow, i).cells[PLATINUM_HIDDEN_FLAG];
      gint64 script = 0;

      if (!c_source_evaluate (scope, cell, &script, NULL) || script < 0 || script > G_MAXUINT16)
        return NULL;
      numbers[i] = script + 1;
    }

  return g_steal_pointer (&numbers);
}

/* The script number of each row, or NULL without the flags to count from. */
static guint *
number_rows (const PlatinumHidden *self, PlatinumConstants *constants, GPtrArray *errors)
{
  const PlatinumFamily *flags = platinum_constants_get (constants, PLATINUM_FAMILY_FLAG);
  const PlatinumConstant *first;
  const PlatinumConstant *last;
  guint *numbers = NULL;

  item_diagnostics_extend (errors, self->diagnostics);
  if (platinum_family_lookup (flags, FIRST_FLAG) == NULL)
    numbers = read_plain_numbers (self);
  if (numbers != NULL)
    return numbers;

  first = require_flag (flags, FIRST_FLAG, errors);
  last = require_flag (flags, LAST_FLAG, errors);
  if (first == NULL || last == NULL)
    return NULL;

  numbers = g_new (guint, self->rows->len);
  for (guint i = 0; i < self->rows->len; i++)
    numbers[i] = number_row (self, &g_array_index (self->rows, PlatinumHiddenRow, i), flags, first,
                             last, errors);
  return numbers;
}

guint
platinum_hidden_count_scripts (ItemFiles *files, PlatinumConstants *constants, GPtrArray *errors)
{
  const PlatinumFamily *flags = platinum_constants_get (constants, PLATINUM_FAMILY_FLAG);
  g_autoptr (PlatinumHidden) self = NULL;
  guint n_before;
  g_autofree guint *numbers = NULL;
  guint count = 1;

  g_return_val_if_fail (ITEM_IS_FILES (files), 0);
  g_return_val_if_fail (errors != NULL, 0);

  self = platinum_hidden_load (files);
  n_before = errors->len;
  numbers = number_rows (self, constants, errors);

  if (flags->source == NULL)
    item_diagnostics_extend (errors, flags->diagnostics);
  if (errors->len > n_before)
    return 0;

  for (guint i = 0; numbers != NULL && i < self->rows->len; i++)
    count = MAX (count, numbers[i]);
  return count;
}

static void
check_number (const PlatinumHidden *self,
              const PlatinumHiddenRow *row,
              PlatinumHiddenColumn column,
              PlatinumConstants *constants,
              GPtrArray *diagnostics)
{
  const ItemField *field = &platinum_hidden_fields[column];
  gint64 value = platinum_cell_evaluate (self->file, constants, row->cells[column]);
  g_autofree char *id = NULL;
  g_autofree char *text = NULL;
  ItemSeverity severity = ITEM_SEVERITY_ERROR;
  ItemDiagnostic *finding;

  if (value >= field->minimum && value <= field->maximum)
    return;

  id = c_source_dup_text (self->file->source, row->cells[PLATINUM_HIDDEN_ITEM]);
  text = c_source_dup_text (self->file->source, row->cells[column]);

  /* A name from another header may well be right, and a number that fits its byte compiles. */
  if (value == PLATINUM_CELL_UNKNOWN || (value >= 0 && value <= G_MAXUINT8))
    severity = ITEM_SEVERITY_WARNING;
  finding =
    platinum_source_report (self->file, row->cells[column].tokens, diagnostics, &number_rule,
                            severity, _ ("%s: %s is not a number from %d to %d"), field->key, text,
                            (int) field->minimum, (int) field->maximum);
  item_diagnostic_set_item (finding, id, NULL);
}

void
platinum_hidden_check (ItemFiles *files, PlatinumConstants *constants, GPtrArray *diagnostics)
{
  g_autoptr (PlatinumHidden) self = NULL;
  g_autoptr (GPtrArray) found = NULL;
  g_autoptr (GHashTable) by_number = g_hash_table_new (NULL, NULL);
  g_autofree guint *numbers = NULL;

  g_return_if_fail (ITEM_IS_FILES (files));

  self = platinum_hidden_load (files);
  found = item_diagnostics_new ();
  numbers = number_rows (self, constants, found);

  for (guint i = 0; i < self->rows->len; i++)
    {
      PlatinumHiddenRow *row = &g_array_index (self->rows, PlatinumHiddenRow, i);
      gpointer number = GUINT_TO_POINTER (numbers != NULL ? numbers[i] : 0);
      const PlatinumHiddenRow *twin = g_hash_table_lookup (by_number, number);

      platinum_cell_check_item (self->file, row->cells[PLATINUM_HIDDEN_ITEM], constants, found);
      check_number (self, row, PLATINUM_HIDDEN_QUANTITY, constants, found);
      check_number (self, row, PLATINUM_HIDDEN_RANGE, constants, found);

      if (twin != NULL)
        platinum_source_report (self->file, row->cells[PLATINUM_HIDDEN_FLAG].tokens, found,
                                &same_flag_rule, ITEM_SEVERITY_WARNING,
                                _ ("Line %u has the same flag, so the game never reaches this row"),
                                twin->cells[PLATINUM_HIDDEN_FLAG].tokens->line);
      else if (number != NULL)
        g_hash_table_insert (by_number, number, row);
    }

  item_diagnostics_extend (diagnostics, found);
}

gboolean
platinum_hidden_set (
  ItemEdit *edit, gsize offset, const ItemField *field, GVariant *value, GError **error)
{
  g_autoptr (PlatinumHidden) self = NULL;
  PlatinumSource *file;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  file = platinum_source_edit (edit, PLATINUM_HIDDEN_PATH, error);
  if (file == NULL)
    return FALSE;

  self = platinum_hidden_new_take (file);
  for (guint i = 0; i < self->rows->len; i++)
    {
      const CTokens *cells = g_array_index (self->rows, PlatinumHiddenRow, i).cells;

      if (c_source_get_span (file->source, cells[PLATINUM_HIDDEN_ITEM]).start == offset)
        return platinum_cell_write (file, cells[field - platinum_hidden_fields], value, edit,
                                    error);
    }

  return platinum_fail_changed (PLATINUM_HIDDEN_PATH, error);
}
