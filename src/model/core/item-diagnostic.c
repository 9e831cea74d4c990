/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/core/item-diagnostic.h"

#include "model/core/item-record.h"
#include "model/core/item-value.h"

#include <glib/gi18n.h>

const ItemRule item_rule_unreadable_file = { "unreadable-file", N_ ("Files that cannot be read"),
                                             ITEM_HARMS_OUTPUT };
const ItemRule item_rule_unknown_item = { "unknown-item", N_ ("Uses of items that do not exist"),
                                          ITEM_HARMS_GAME };

G_DEFINE_FINAL_TYPE (ItemDiagnostic, item_diagnostic, G_TYPE_OBJECT)

static void
item_diagnostic_finalize (GObject *object)
{
  ItemDiagnostic *self = ITEM_DIAGNOSTIC (object);

  g_free (self->path);
  g_free (self->id);
  g_free (self->key);
  g_free (self->message);
  g_free (self->fix_label);
  item_value_unref (self->fix_data);

  G_OBJECT_CLASS (item_diagnostic_parent_class)->finalize (object);
}

static void
item_diagnostic_class_init (ItemDiagnosticClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = item_diagnostic_finalize;
}

static void
item_diagnostic_init (ItemDiagnostic *self)
{
}

GPtrArray *
item_diagnostics_new (void)
{
  return g_ptr_array_new_with_free_func (g_object_unref);
}

G_GNUC_PRINTF (6, 0)
static ItemDiagnostic *
add_valist (GPtrArray *diagnostics,
            const ItemRule *rule,
            ItemSeverity severity,
            const char *path,
            TextPosition position,
            const char *format,
            va_list arguments)
{
  ItemDiagnostic *self = g_object_new (ITEM_TYPE_DIAGNOSTIC, NULL);
  g_autofree char *message = g_strdup_vprintf (format, arguments);

  self->rule = rule;
  self->severity = severity;
  self->path = g_strdup (path);
  self->position = position;
  /* A message may quote anything from a file, yet must be one line of valid text. */
  self->message = g_strdelimit (g_utf8_make_valid (message, -1), "\r\n\033", ' ');
  g_ptr_array_add (diagnostics, self);

  return self;
}

ItemDiagnostic *
item_diagnostics_add (GPtrArray *diagnostics,
                      const ItemRule *rule,
                      ItemSeverity severity,
                      const char *path,
                      TextPosition position,
                      const char *format,
                      ...)
{
  ItemDiagnostic *self;
  va_list arguments;

  g_return_val_if_fail (diagnostics != NULL, NULL);

  va_start (arguments, format);
  self = add_valist (diagnostics, rule, severity, path, position, format, arguments);
  va_end (arguments);

  return self;
}

ItemDiagnostic *
item_diagnostics_add_for (GPtrArray *diagnostics,
                          const ItemRule *rule,
                          ItemSeverity severity,
                          const ItemRecord *record,
                          const char *key,
                          const char *format,
                          ...)
{
  TextPosition position = { item_record_get_line (record, key), 0 };
  ItemDiagnostic *self;
  va_list arguments;

  va_start (arguments, format);
  self = add_valist (diagnostics, rule, severity, record->path, position, format, arguments);
  va_end (arguments);
  item_diagnostic_set_item (self, record->id, key);

  return self;
}

void
item_diagnostics_extend (GPtrArray *diagnostics, const GPtrArray *more)
{
  for (guint i = 0; more != NULL && i < more->len; i++)
    g_ptr_array_add (diagnostics, g_object_ref (more->pdata[i]));
}

guint
item_diagnostics_count (const GPtrArray *diagnostics, ItemSeverity severity)
{
  guint count = 0;

  for (guint i = 0; diagnostics != NULL && i < diagnostics->len; i++)
    count += ITEM_DIAGNOSTIC (diagnostics->pdata[i])->severity == severity;

  return count;
}

char *
item_diagnostics_to_string (const GPtrArray *diagnostics)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; diagnostics != NULL && i < diagnostics->len; i++)
    {
      g_autofree char *line = item_diagnostic_to_string (diagnostics->pdata[i]);

      g_string_append_printf (text, "%s\n", line);
    }

  return g_string_free (text, FALSE);
}

void
item_diagnostic_set_item (ItemDiagnostic *self, const char *id, const char *key)
{
  g_return_if_fail (ITEM_IS_DIAGNOSTIC (self));

  g_set_str (&self->id, id);
  g_set_str (&self->key, key);
}

void
item_diagnostic_set_fix (ItemDiagnostic *self, const char *label, ItemFixFunc fix, GVariant *data)
{
  g_return_if_fail (ITEM_IS_DIAGNOSTIC (self));

  g_set_str (&self->fix_label, label);
  self->fix = fix;
  item_value_unref (self->fix_data);
  self->fix_data = item_value_ref (data);
}

gboolean
item_diagnostic_stops_build (ItemDiagnostic *self)
{
  g_return_val_if_fail (ITEM_IS_DIAGNOSTIC (self), FALSE);

  return self->severity == ITEM_SEVERITY_ERROR &&
         (self->rule == NULL || self->rule->harm == ITEM_HARMS_OUTPUT);
}

char *
item_diagnostic_to_string (ItemDiagnostic *self)
{
  GString *line;

  g_return_val_if_fail (ITEM_IS_DIAGNOSTIC (self), NULL);

  line = g_string_new (self->path != NULL ? self->path : ".");

  if (self->position.line > 0)
    g_string_append_printf (line, ":%u:%u", self->position.line, MAX (self->position.column, 1));
  g_string_append_printf (line, ": %s: ", item_severity_to_string (self->severity));
  if (self->position.line == 0 && self->id != NULL)
    g_string_append_printf (line, "%s: ", self->id);
  g_string_append (line, self->message);

  return g_string_free (line, FALSE);
}

const char *
item_severity_to_string (ItemSeverity severity)
{
  static const char *const names[] = {
    [ITEM_SEVERITY_NONE] = "none",
    [ITEM_SEVERITY_NOTE] = "note",
    [ITEM_SEVERITY_WARNING] = "warning",
    [ITEM_SEVERITY_ERROR] = "error",
  };

  return names[severity];
}
