/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "item-store-uses"

#include "config.h"

#include "model/store/item-store-private.h"

#include "model/core/item-files-private.h"
#include "model/core/item-scan.h"
#include "model/core/item-value.h"

#include <glib/gi18n.h>

ItemScan *
item_store_get_scan (ItemStore *self)
{
  g_return_val_if_fail (ITEM_IS_STORE (self), NULL);

  return self->scan;
}

gboolean
item_store_set_use (ItemStore *self,
                    ItemUse *use,
                    const ItemField *field,
                    GVariant *value,
                    GPtrArray *notes,
                    GError **error)
{
  g_autoptr (GVariant) held = item_value_ref (value);
  g_autoptr (ItemEdit) edit = NULL;
  g_autofree char *label = NULL;

  g_return_val_if_fail (ITEM_IS_STORE (self) && self->scan != NULL, FALSE);

  if (!item_files_agree (self->scan->files, item_project_get_files (self->project), use->path,
                         error))
    return FALSE;

  /* Translators: an undo step. The first %s is a field's label, the second a place. */
  label = g_strdup_printf (_ ("Change %s in %s"), item_field_get_label (field),
                           use->summary != NULL ? use->summary : use->path);
  edit = item_edit_new (self->project, label);
  item_edit_set_subject (edit, ITEM_EDIT_FILES, use->id);
  if (!item_edit_set_use (edit, use, field, value, error))
    return FALSE;

  if (notes != NULL)
    item_diagnostics_extend (notes, item_edit_get_notes (edit));

  return item_store_commit (self, edit, error);
}
