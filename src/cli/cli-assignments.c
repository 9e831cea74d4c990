/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/cli-assignments.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/core/item-value.h"

gboolean
cli_require_assignments (const CliCommand *command, char *const *texts)
{
  g_return_val_if_fail (texts != NULL, FALSE);

  for (guint i = 0; texts[i] != NULL; i++)
    if (strchr (texts[i], '=') == NULL)
      {
        cli_wrong_call (command, _ ("“%s” is not of the form FIELD=VALUE"), texts[i]);
        return FALSE;
      }

  return TRUE;
}

char *
cli_assignment_dup_key (const char *text)
{
  g_return_val_if_fail (text != NULL, NULL);

  return g_strndup (text, strcspn (text, "="));
}

gboolean
cli_assignment_read (const char *text, const ItemField *field, GArray *assignments, GError **error)
{
  g_autoptr (GVariant) value = NULL;

  g_return_val_if_fail (text != NULL && strchr (text, '=') != NULL, FALSE);

  if (!item_value_from_argument (field, strchr (text, '=') + 1, &value, error))
    {
      g_prefix_error (error, "%s: ", field->key);
      return FALSE;
    }

  item_assignments_set (assignments, field, value);

  return TRUE;
}
