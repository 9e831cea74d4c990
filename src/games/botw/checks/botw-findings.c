/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-findings"

#include "config.h"

#include "games/botw/checks/botw-findings.h"

#include <glib/gi18n.h>

#define MAX_SINGLE_FINDINGS 8

struct _BotwFindings
{
  BotwProject *project;
  const BotwFindingKind *kind;
  GPtrArray *diagnostics;
  GArray *hashes;
  /* The messages of the first few entries. */
  GPtrArray *messages;
};

BotwFindings *
botw_findings_new (BotwProject *project, const BotwFindingKind *kind, GPtrArray *diagnostics)
{
  BotwFindings *self = g_new (BotwFindings, 1);

  self->project = project;
  self->kind = kind;
  self->diagnostics = diagnostics;
  self->hashes = g_array_new (FALSE, FALSE, sizeof (guint32));
  self->messages = g_ptr_array_new_with_free_func (g_free);

  return self;
}

/* Begins the message with the names of the entry's item and dealer, if the game has any. */
static char *
add_names (BotwProject *project, guint32 hash, const char *message)
{
  const BotwCatalog *catalog = botw_project_get_catalog (project);
  const BotwValue *value = botw_project_get_value (project, hash);
  g_autofree char *item = NULL;
  g_autofree char *dealer = NULL;

  if (botw_catalog_is_empty (catalog) || value == NULL || value->dealer == NULL ||
      value->item == NULL)
    return g_strdup (message);

  item = botw_catalog_describe (catalog, value->item);
  dealer = botw_catalog_describe (catalog, value->dealer);

  /* Translators: an item, its dealer, and what is wrong with their entry. */
  return g_strdup_printf (_ ("%s, sold by %s: %s"), item, dealer, message);
}

void
botw_findings_add (BotwFindings *self, guint32 hash, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  g_return_if_fail (self != NULL);

  g_array_append_val (self->hashes, hash);
  if (self->hashes->len > MAX_SINGLE_FINDINGS)
    return;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_ptr_array_add (self->messages, add_names (self->project, hash, message));
}

/* One diagnostic for @count findings from @first on. */
static void
report (BotwFindings *self, guint first, guint count, const char *message)
{
  const BotwFindingKind *kind = self->kind;
  const guint32 *hashes = &g_array_index (self->hashes, guint32, first);
  g_autofree char *id = botw_hash_to_string (*hashes);
  ItemDiagnostic *diagnostic = item_diagnostics_add (self->diagnostics, &kind->rule, kind->severity,
                                                     botw_project_get_file (self->project),
                                                     (TextPosition){ 0 }, "%s", message);

  item_diagnostic_set_item (diagnostic, id, kind->key);
  if (kind->fix != NULL)
    item_diagnostic_set_fix (
      diagnostic, _ (kind->fix_label), kind->fix,
      g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, hashes, count, sizeof *hashes));
}

void
botw_findings_finish (BotwFindings *self)
{
  guint count;

  g_return_if_fail (self != NULL);

  count = self->hashes->len;
  if (count > MAX_SINGLE_FINDINGS)
    {
      /* Translators: a kind of fault, how often it occurs, and the message for its first case. */
      g_autofree char *message = g_strdup_printf (
        ngettext ("%s (%u case). The first is: %s", "%s (%u cases). The first is: %s", count),
        _ (self->kind->rule.title), count, (const char *) g_ptr_array_index (self->messages, 0));

      report (self, 0, count, message);
    }
  else
    for (guint i = 0; i < count; i++)
      report (self, i, 1, g_ptr_array_index (self->messages, i));

  g_array_unref (self->hashes);
  g_ptr_array_unref (self->messages);
  g_free (self);
}

const guint32 *
botw_findings_get_hashes (ItemDiagnostic *diagnostic, gsize *n_hashes)
{
  g_return_val_if_fail (ITEM_IS_DIAGNOSTIC (diagnostic), NULL);

  return g_variant_get_fixed_array (diagnostic->fix_data, n_hashes, sizeof (guint32));
}
