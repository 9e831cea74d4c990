/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-set-use"

#include "config.h"

#include "cli/cli-assignments.h"

#include <glib/gi18n.h>
#include <string.h>
#include "model/core/item-scan.h"
#include "model/core/item-value.h"

static gboolean
is_at (const ItemUse *use, const char *place)
{
  g_autofree char *own = g_strdup_printf ("%s:%u", use->path, use->line);

  return g_str_equal (own, place);
}

/* "item" is the key under which "uses --json" gives the item, whatever the game calls its field. */
static const ItemField *
find_field (const ItemUse *use, const char *key)
{
  if (g_str_equal (key, "item"))
    return use->swap;

  for (guint i = 0; use->details != NULL && i < use->details->len; i++)
    if (g_str_equal (g_array_index (use->details, ItemUseDetail, i).key, key))
      return g_array_index (use->details, ItemUseDetail, i).field;

  return NULL;
}

static ItemUse *
find_use (const GPtrArray *uses, const char *id, const char *place, GError **error)
{
  ItemUse *found = NULL;
  guint count = 0;

  for (guint i = 0; i < uses->len; i++)
    {
      ItemUse *use = g_ptr_array_index (uses, i);

      if (g_str_equal (use->id, id) && is_at (use, place) && count++ == 0)
        found = use;
    }

  if (count == 0)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("%s is not used at %s"), id, place);
  else if (count > 1)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("%s is used more than once at %s"), id,
                 place);
  return count == 1 ? found : NULL;
}

static gboolean
assign (ItemEdit *edit, ItemUse *use, const char *assignment, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (assignment, "=", 2);
  const ItemField *field = find_field (use, parts[0]);
  const ItemRecord *item = NULL;
  g_autoptr (GVariant) value = NULL;

  if (field == NULL)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNKNOWN_FIELD,
                   _ ("%s:%u: This use has no “%s” to set"), use->path, use->line, parts[0]);
      return FALSE;
    }

  if (field == use->swap)
    item = item_project_find (item_edit_get_base (edit), parts[1], NULL);

  if (!item_value_from_argument (field, item != NULL ? item->id : parts[1], &value, error))
    return FALSE;

  return item_edit_set_use (edit, use, field, value, error);
}

static CliStatus
set_use (ItemEdit *edit, char **arguments, gpointer data)
{
  ItemProject *project = item_edit_get_base (edit);
  g_autoptr (ItemScan) scan = item_project_scan (project, NULL, NULL, NULL);
  g_autoptr (GError) error = NULL;
  const char *id = arguments[0];
  ItemUse *use;

  /* If the scan has uses of this exact id, take it as it is, since the item may no longer exist. */
  if (item_scan_get_uses (scan, id)->len == 0)
    {
      const ItemRecord *record = item_project_find (project, id, &error);

      if (record == NULL)
        return cli_fail (error);
      id = record->id;
    }

  use = find_use (scan->uses, id, arguments[1], &error);
  if (use == NULL || !assign (edit, use, arguments[2], &error))
    return cli_fail (error);

  return CLI_OK;
}

static CliStatus
run_set_use (const CliCommand *self, int argc, char **argv)
{
  g_auto (GStrv) arguments = cli_parse (self, argc, argv, NULL, 4, 4);

  if (arguments == NULL || !cli_require_assignments (self, arguments + 3))
    return CLI_WRONG_CALL;

  return cli_edit (arguments, set_use, NULL);
}

const CliCommand cli_set_use_command = {
  .name = "set-use",
  .arguments = N_ ("PROJECT ID FILE:LINE FIELD=VALUE"),
  .summary = N_ ("Swap the item at one of its uses, or set a detail such as its quantity"),
  .run = run_set_use,
};
