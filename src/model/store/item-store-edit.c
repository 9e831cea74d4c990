/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "item-store-edit"

#include "config.h"

#include "model/store/item-store-private.h"

#include "model/core/item-edit-private.h"
#include "model/core/item-files-private.h"
#include "model/core/item-value.h"
#include "model/disk/item-renames.h"

#include <glib/gi18n.h>

/* A new project: the present one with an edit that was begun on an earlier snapshot. */
static ItemProject *
rebase_edit (ItemStore *self, ItemEdit *edit, GError **error)
{
  g_auto (GStrv) paths = item_edit_list_changed (edit);

  for (guint i = 0; paths[i] != NULL; i++)
    if (!item_files_agree (item_project_get_files (item_edit_get_base (edit)),
                           item_project_get_files (self->project), paths[i], error))
      return NULL;

  return item_project_reload_with (self->project, item_edit_get_changes (edit), error);
}

gboolean
item_store_commit_gesture (ItemStore *self, ItemEdit *edit, const char *gesture, GError **error)
{
  g_autoptr (ItemProject) project = NULL;

  g_return_val_if_fail (ITEM_IS_STORE (self), FALSE);
  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  if (item_file_set_get_size (item_edit_get_changes (edit)) == 0)
    return TRUE;

  if (item_edit_get_base (edit) != self->project)
    project = rebase_edit (self, edit, error);
  else
    g_set_object (&project, item_edit_get_project (edit, error));

  if (project == NULL)
    return FALSE;

  item_history_push (self->history, edit, gesture);
  item_renames_extend (self->renames, item_edit_get_new_ids (edit));
  item_store_set_project (self, project, item_edit_get_new_ids (edit));

  return TRUE;
}

gboolean
item_store_commit (ItemStore *self, ItemEdit *edit, GError **error)
{
  return item_store_commit_gesture (self, edit, NULL, error);
}

void
item_store_end_gesture (ItemStore *self)
{
  g_return_if_fail (ITEM_IS_STORE (self));

  item_history_end_gesture (self->history);
}

static gboolean
set_field (ItemStore *self,
           Item *item,
           const ItemField *field,
           GVariant *value,
           const char *gesture,
           GError **error)
{
  /* Translators: an undo step. The first %s is a field's label, the second an item's name. */
  g_autofree char *label =
    g_strdup_printf (_ ("Change %s of %s"), item_field_get_label (field), item_get_title (item));
  g_autoptr (ItemEdit) edit = item_edit_new (self->project, label);
  const ItemAssignment assignment = { item_get_record (item), field, value };

  if (!item_edit_set_all (edit, &assignment, 1, error))
    return FALSE;

  item_edit_set_subject (edit, ITEM_EDIT_FIELD, item_get_id (item));

  return item_store_commit_gesture (self, edit, gesture, error);
}

gboolean
item_store_set (
  ItemStore *self, Item *item, const ItemField *field, GVariant *value, GError **error)
{
  g_return_val_if_fail (ITEM_IS_STORE (self), FALSE);

  return set_field (self, item, field, value, NULL, error);
}

static guint
count_words (const ItemField *field, GVariant *value)
{
  g_autofree char *text = item_value_to_text (field, value);
  guint count = 0;

  for (const char *c = text; *c != '\0'; c++)
    count += !g_ascii_isspace (*c) && (c == text || g_ascii_isspace (c[-1]));

  return count;
}

gboolean
item_store_type (
  ItemStore *self, Item *item, const ItemField *field, GVariant *value, GError **error)
{
  g_autoptr (GVariant) held = item_value_ref (value);
  g_autofree char *gesture = NULL;
  guint n_words;

  g_return_val_if_fail (ITEM_IS_STORE (self), FALSE);

  n_words = count_words (field, item_record_get (item_get_record (item), field));
  if (n_words > 0 && count_words (field, value) > n_words)
    item_history_end_gesture (self->history);

  /* The gesture is named by the Item's address, since typing may change its id. */
  gesture = g_strdup_printf ("%p %s", (void *) item, field->key);

  return set_field (self, item, field, value, gesture, error);
}

static const char *
get_label (ItemStore *self, ItemHistoryDirection direction)
{
  const ItemStep *step;

  g_return_val_if_fail (ITEM_IS_STORE (self), NULL);

  step = item_history_peek (self->history, direction);

  return step != NULL ? step->label : NULL;
}

const char *
item_store_get_undo_label (ItemStore *self)
{
  g_return_val_if_fail (ITEM_IS_STORE (self), NULL);

  return get_label (self, ITEM_HISTORY_UNDO);
}

const char *
item_store_get_redo_label (ItemStore *self)
{
  g_return_val_if_fail (ITEM_IS_STORE (self), NULL);

  return get_label (self, ITEM_HISTORY_REDO);
}

static Item *
undo_or_redo (ItemStore *self, ItemHistoryDirection direction)
{
  g_autoptr (ItemProject) project = NULL;
  const ItemStep *step;

  g_return_val_if_fail (ITEM_IS_STORE (self), NULL);

  step = item_history_peek (self->history, direction);
  if (step == NULL)
    return NULL;

  /* These bytes have loaded before. Only a change on disk can keep them from loading again. */
  project = item_project_reload_with (self->project, step->files[direction], NULL);
  if (project == NULL)
    return NULL;

  item_history_move (self->history, direction);
  item_renames_extend (self->renames, step->new_ids[direction]);

  return item_store_set_project (self, project, step->new_ids[direction]);
}

Item *
item_store_undo (ItemStore *self)
{
  g_return_val_if_fail (ITEM_IS_STORE (self), NULL);

  return undo_or_redo (self, ITEM_HISTORY_UNDO);
}

Item *
item_store_redo (ItemStore *self)
{
  g_return_val_if_fail (ITEM_IS_STORE (self), NULL);

  return undo_or_redo (self, ITEM_HISTORY_REDO);
}
