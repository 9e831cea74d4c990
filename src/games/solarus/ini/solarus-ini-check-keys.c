/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-ini-check-keys"

#include "config.h"

#include "games/solarus/ini/solarus-ini-project-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/text/ini-writer.h"

/* clang-format off */
static const ItemRule key_rule =
  { "unknown-key", N_ ("Keys that the engine does not know"), ITEM_HARMS_OUTPUT };
static const ItemRule value_rule =
  { "bad-value", N_ ("Values that the engine cannot use"), ITEM_HARMS_OUTPUT };
const ItemRule solarus_ini_rule_idle_key =
  { "idle-key", N_ ("Keys that have no effect"), ITEM_HARMS_OUTPUT };
static const ItemRule duplicate_rule =
  { "duplicate-item", N_ ("Items that are defined twice"), ITEM_HARMS_OUTPUT };
static const ItemRule encoding_rule =
  { "not-utf8", N_ ("Text that is not UTF-8"), ITEM_HARMS_OUTPUT };
static const ItemRule line_rule =
  { "stray-line", N_ ("Lines that belong to no item"), ITEM_HARMS_OUTPUT };
/* clang-format on */

/* The check of one item's lines. */
typedef struct
{
  SolarusIniProject *project;
  GPtrArray *diagnostics;
  const IniGroup *group;
  const ItemRecord *record;
} Check;

static ItemDiagnostic *report_valist (const Check *check,
                                      const ItemRule *rule,
                                      ItemSeverity severity,
                                      const IniEntry *entry,
                                      const ItemField *field,
                                      const char *format,
                                      va_list arguments) G_GNUC_PRINTF (6, 0);
static ItemDiagnostic *report (const Check *check,
                               const ItemRule *rule,
                               ItemSeverity severity,
                               const IniEntry *entry,
                               const char *format,
                               ...) G_GNUC_PRINTF (5, 6);

static ItemDiagnostic *
report_valist (const Check *check,
               const ItemRule *rule,
               ItemSeverity severity,
               const IniEntry *entry,
               const ItemField *field,
               const char *format,
               va_list arguments)
{
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  TextPosition position =
    entry != NULL ? entry->position : ini_group_get_section (check->group, 0)->position;
  ItemDiagnostic *diagnostic = item_diagnostics_add (check->diagnostics, rule, severity,
                                                     check->project->path, position, "%s", message);

  item_diagnostic_set_item (diagnostic, check->record->id, field != NULL ? field->key : NULL);

  return diagnostic;
}

static ItemDiagnostic *
report (const Check *check,
        const ItemRule *rule,
        ItemSeverity severity,
        const IniEntry *entry,
        const char *format,
        ...)
{
  ItemDiagnostic *diagnostic;
  va_list arguments;

  va_start (arguments, format);
  diagnostic = report_valist (check, rule, severity, entry, solarus_ini_find_field (entry->key),
                              format, arguments);
  va_end (arguments);

  return diagnostic;
}

ItemDiagnostic *
solarus_ini_report (SolarusIniProject *self,
                    GPtrArray *diagnostics,
                    const ItemRule *rule,
                    ItemSeverity severity,
                    const char *id,
                    const ItemField *field,
                    const char *format,
                    ...)
{
  Check check = { self, diagnostics, solarus_ini_project_get_group (self, id),
                  item_project_lookup (ITEM_PROJECT (self), id) };
  ItemDiagnostic *diagnostic;
  va_list arguments;

  va_start (arguments, format);
  diagnostic = report_valist (&check, rule, severity,
                              field != NULL ? solarus_ini_find_entry (check.group, field) : NULL,
                              field, format, arguments);
  va_end (arguments);

  return diagnostic;
}

/* The fix data is the key, and its new spelling and value. With neither, the key is removed. */
static gboolean
fix_entry (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  ItemProject *project = item_edit_get_project (edit, error);
  g_autoptr (IniWriter) writer = NULL;
  g_autoptr (GBytes) text = NULL;
  const char *key, *new_key, *new_value;
  const IniGroup *group;
  const IniEntry *entry;

  if (project == NULL)
    return FALSE;

  g_variant_get (diagnostic->fix_data, "(&sm&sm&s)", &key, &new_key, &new_value);
  group = solarus_ini_project_get_group (SOLARUS_INI_PROJECT (project), diagnostic->id);
  entry = group != NULL ? ini_group_lookup (group, key) : NULL;
  if (entry == NULL)
    return TRUE;

  writer = ini_writer_new (SOLARUS_INI_PROJECT (project)->file);
  if (new_key != NULL)
    ini_writer_rename_key (writer, entry, new_key);
  else if (new_value != NULL)
    ini_writer_set (writer, group, key, new_value);
  else
    ini_writer_unset (writer, group, key);

  text = ini_writer_finish (writer);
  return item_edit_write (edit, diagnostic->path, text, error);
}

static void
offer_fix (ItemDiagnostic *diagnostic,
           const IniEntry *entry,
           const char *new_key,
           const char *new_value)
{
  const char *replacement = new_key != NULL ? new_key : new_value;
  g_autofree char *label = NULL;

  if (replacement != NULL)
    label = g_strdup_printf (_ ("Change to “%s”"), replacement);
  else
    label = g_strdup (_ ("Remove the Key"));

  item_diagnostic_set_fix (diagnostic, label, fix_entry,
                           g_variant_new ("(smsms)", entry->key, new_key, new_value));
}

static void
report_unknown_key (const Check *check, const IniEntry *entry)
{
  const char *known[SOLARUS_INI_N_KEYS + SOLARUS_INI_N_SERIES];
  const char *guess = NULL;

  for (guint i = 0; i < SOLARUS_INI_N_KEYS; i++)
    known[i] = solarus_ini_fields[i].key;
  for (guint i = 0; i < SOLARUS_INI_N_SERIES; i++)
    known[SOLARUS_INI_N_KEYS + i] = solarus_ini_series[i].key;

  /* A key with a number belongs to a variant, so it is not a misspelling of a known key. */
  if (strpbrk (entry->key, G_CSET_DIGITS) == NULL)
    guess = text_closest (entry->key, known, G_N_ELEMENTS (known));

  if (guess != NULL && ini_group_lookup (check->group, guess) == NULL)
    offer_fix (report (check, &key_rule, ITEM_SEVERITY_WARNING, entry,
                       _ ("“%s” has the unknown key “%s”; did you mean “%s”?"), check->record->id,
                       entry->key, guess),
               entry, guess, NULL);
  else
    offer_fix (report (check, &key_rule, ITEM_SEVERITY_WARNING, entry,
                       _ ("“%s” has the unknown key “%s”, which the engine ignores"),
                       check->record->id, entry->key),
               entry, NULL, NULL);
}

/* The value without the quotes or the trailing comment that other ini files may have. */
static char *
strip_value (const char *value)
{
  return g_strstrip (g_strdelimit (g_strndup (value, strcspn (value, "#;")), "\"'", ' '));
}

static void
report_unread (const Check *check, const IniEntry *entry, const ItemField *field)
{
  g_autofree char *usual = solarus_ini_format_value (solarus_ini_get_default (field));
  g_autofree char *stripped = strip_value (entry->value);
  g_autoptr (GVariant) meant = solarus_ini_parse_value (field, stripped);
  ItemDiagnostic *diagnostic =
    report (check, &value_rule, ITEM_SEVERITY_WARNING, entry,
            _ ("The engine cannot read “%s” as the %s of “%s”, and uses %s instead"), entry->value,
            entry->key, check->record->id, usual);

  if (meant != NULL)
    offer_fix (diagnostic, entry, NULL, stripped);
}

static void
check_value (const Check *check, const IniEntry *entry, const ItemField *field)
{
  g_autoptr (GVariant) value = solarus_ini_parse_value (field, entry->value);
  g_autoptr (GError) error = NULL;

  if (value == NULL && solarus_ini_get_default (field) != NULL)
    report_unread (check, entry, field);
  else if (field->type == ITEM_FIELD_INTEGER && !item_field_validate (field, NULL, value, &error))
    report (check, &value_rule, ITEM_SEVERITY_ERROR, entry, _ ("%s of “%s”: %s"), entry->key,
            check->record->id, error->message);
  else if (field == &solarus_ini_fields[SOLARUS_INI_SHADOW] &&
           !item_project_validate (ITEM_PROJECT (check->project), field, value, NULL))
    report (check, &value_rule, ITEM_SEVERITY_WARNING, entry,
            _ ("The shadow of “%s” is “%s”, which acts as “none”. Use “none”, “small” or “big”."),
            check->record->id, entry->value);
}

static void
check_entry (const Check *check, const IniEntry *entry)
{
  const ItemField *field = solarus_ini_find_field (entry->key);
  const IniEntry *winner = field != NULL ? solarus_ini_find_entry (check->group, field) : NULL;
  SolarusIniSeries series;
  guint variant = solarus_ini_parse_variant_key (entry->key, &series);

  if (field == NULL)
    report_unknown_key (check, entry);
  else if (variant > check->record->n_variants)
    offer_fix (report (check, &solarus_ini_rule_idle_key, ITEM_SEVERITY_WARNING, entry,
                       _ ("%s of “%s” is never read, since nb_variants is %u"), entry->key,
                       check->record->id, check->record->n_variants),
               entry, NULL, NULL);
  else if (winner != entry && !g_str_equal (winner->value, entry->value))
    report (check, &solarus_ini_rule_idle_key, ITEM_SEVERITY_WARNING, entry,
            _ ("%s of “%s” is overridden by %s on line %u"), entry->key, check->record->id,
            winner->key, winner->position.line);
  else if (!check->project->blog && field == &solarus_ini_fields[SOLARUS_INI_ABILITY])
    report (check, &solarus_ini_rule_idle_key, ITEM_SEVERITY_NOTE, entry,
            _ ("Solarus 0.9 ignores the ability of “%s”: only its script can give one"),
            check->record->id);
  else if (winner == entry)
    check_value (check, entry, field);
}

static void
check_group (const Check *check)
{
  const IniGroup *group = check->group;
  const char *id = check->record->id;

  for (guint i = 1; i < group->sections->len; i++)
    item_diagnostic_set_item (
      item_diagnostics_add (check->diagnostics, &duplicate_rule, ITEM_SEVERITY_WARNING,
                            check->project->path, ini_group_get_section (group, i)->position,
                            _ ("“%s” is already defined on line %u, and the engine merges the two"),
                            id, check->record->line),
      id, NULL);

  if (group->bad_encoding.line > 0)
    item_diagnostic_set_item (
      item_diagnostics_add (check->diagnostics, &encoding_rule, ITEM_SEVERITY_WARNING,
                            check->project->path, group->bad_encoding,
                            _ ("“%s” has text that is not UTF-8. Save the file as UTF-8."), id),
      id, NULL);

  for (guint i = 0; i < group->entries->len; i++)
    check_entry (check, &g_array_index (group->entries, IniEntry, i));
}

static void
check_stray (SolarusIniProject *self, const IniStray *stray, GPtrArray *diagnostics)
{
  switch (stray->kind)
    {
    case INI_STRAY_OPEN_HEADER:
      item_diagnostics_add (diagnostics, &line_rule, ITEM_SEVERITY_ERROR, self->path,
                            stray->position, _ ("The group’s name lacks its closing “]”"));
      break;
    case INI_STRAY_NO_GROUP:
      item_diagnostics_add (diagnostics, &line_rule, ITEM_SEVERITY_WARNING, self->path,
                            stray->position,
                            _ ("This key comes before the first group, so it belongs to no item"));
      break;
    case INI_STRAY_NO_KEY:
    default:
      item_diagnostics_add (
        diagnostics, &line_rule, ITEM_SEVERITY_WARNING, self->path, stray->position,
        _ ("The engine skips this line, which is not “key = value”, a group or a comment"));
      break;
    }
}

void
solarus_ini_check_keys (SolarusIniProject *self, GPtrArray *diagnostics)
{
  for (guint i = 0; i < self->file->strays->len; i++)
    check_stray (self, &g_array_index (self->file->strays, IniStray, i), diagnostics);

  for (guint i = 0; i < self->file->groups->len; i++)
    {
      const IniGroup *group = self->file->groups->pdata[i];
      const char *id = solarus_ini_project_get_id (self, group);

      if (id != NULL)
        check_group (
          &(Check){ self, diagnostics, group, item_project_lookup (ITEM_PROJECT (self), id) });
      else if (solarus_ini_has_item_key (group))
        item_diagnostics_add (
          diagnostics, &line_rule, ITEM_SEVERITY_WARNING, self->path,
          ini_group_get_section (group, 0)->position,
          _ ("[%s] has the keys of an item, but is not named like an item’s group"), group->name);
    }
}
