/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "item-history"

#include "config.h"

#include "model/store/item-history.h"

#include "model/core/item-edit-private.h"
#include "model/core/item-files-private.h"
#include "model/core/item-io.h"

struct _ItemHistory
{
  GPtrArray *steps;
  guint n_done;
  /* The gesture of the last step, while further edits can still join that step. */
  char *gesture;
};

static ItemStep *
step_new (ItemEdit *edit)
{
  ItemStep *step = g_new0 (ItemStep, 1);

  step->label = g_strdup (item_edit_get_label (edit));
  step->kind = item_edit_get_kind (edit);
  step->subject = g_strdup (item_edit_get_subject (edit));
  for (ItemHistoryDirection direction = ITEM_HISTORY_UNDO; direction <= ITEM_HISTORY_REDO;
       direction++)
    {
      step->files[direction] = item_file_set_new ();
      step->new_ids[direction] = g_ptr_array_new_with_free_func (g_free);
    }

  return step;
}

static void
step_free (ItemStep *step)
{
  for (ItemHistoryDirection direction = ITEM_HISTORY_UNDO; direction <= ITEM_HISTORY_REDO;
       direction++)
    {
      item_file_set_free (step->files[direction]);
      g_ptr_array_unref (step->new_ids[direction]);
    }
  g_free (step->label);
  g_free (step->subject);
  g_free (step);
}

static void
step_add (ItemStep *step, ItemEdit *edit)
{
  ItemFiles *base = item_project_get_files (item_edit_get_base (edit));
  ItemFileSet *before = step->files[ITEM_HISTORY_UNDO];
  ItemFileSet *after = step->files[ITEM_HISTORY_REDO];
  const GPtrArray *new_ids = item_edit_get_new_ids (edit);
  g_auto (GStrv) paths = item_edit_list_changed (edit);

  for (guint i = 0; paths[i] != NULL; i++)
    {
      GBytes *contents = item_file_set_get (item_edit_get_changes (edit), paths[i]);

      if (!item_file_set_contains (before, paths[i]))
        item_file_set_take (before, paths[i], item_files_dup (base, paths[i]));
      item_file_set_take (after, paths[i], item_bytes_ref (contents));

      if (item_bytes_equal (item_file_set_get (before, paths[i]), contents))
        {
          item_file_set_remove (before, paths[i]);
          item_file_set_remove (after, paths[i]);
        }
    }

  for (guint i = 0; i < new_ids->len; i++)
    {
      g_ptr_array_add (step->new_ids[ITEM_HISTORY_REDO], g_strdup (new_ids->pdata[i]));
      g_ptr_array_insert (step->new_ids[ITEM_HISTORY_UNDO], 0, g_strdup (new_ids->pdata[i]));
    }
}

ItemHistory *
item_history_new (void)
{
  ItemHistory *self = g_new0 (ItemHistory, 1);

  self->steps = g_ptr_array_new_with_free_func ((GDestroyNotify) step_free);

  return self;
}

void
item_history_free (ItemHistory *self)
{
  g_ptr_array_unref (self->steps);
  g_free (self->gesture);
  g_free (self);
}

static void
truncate_steps (ItemHistory *self, guint n_steps)
{
  self->n_done = n_steps;
  g_ptr_array_set_size (self->steps, n_steps);
  item_history_end_gesture (self);
}

void
item_history_clear (ItemHistory *self)
{
  truncate_steps (self, 0);
}

void
item_history_push (ItemHistory *self, ItemEdit *edit, const char *gesture)
{
  ItemStep *step;

  g_return_if_fail (self != NULL);
  g_return_if_fail (ITEM_IS_EDIT (edit));

  if (gesture == NULL || g_strcmp0 (gesture, self->gesture) != 0)
    {
      truncate_steps (self, self->n_done);
      g_ptr_array_add (self->steps, step_new (edit));
      self->n_done++;
      self->gesture = g_strdup (gesture);
    }

  step = self->steps->pdata[self->n_done - 1];
  step_add (step, edit);

  /* The edits of the gesture cancel each other out. */
  if (item_file_set_get_size (step->files[ITEM_HISTORY_UNDO]) == 0)
    truncate_steps (self, self->n_done - 1);
}

void
item_history_end_gesture (ItemHistory *self)
{
  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->gesture, g_free);
}

const ItemStep *
item_history_peek (const ItemHistory *self, ItemHistoryDirection direction)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (direction == ITEM_HISTORY_UNDO)
    return self->n_done > 0 ? self->steps->pdata[self->n_done - 1] : NULL;

  if (self->n_done >= self->steps->len)
    return NULL;

  return self->steps->pdata[self->n_done];
}

const ItemStep *
item_history_get_done (const ItemHistory *self, guint n_back)
{
  g_return_val_if_fail (self != NULL, NULL);

  return n_back < self->n_done ? self->steps->pdata[self->n_done - 1 - n_back] : NULL;
}

void
item_history_move (ItemHistory *self, ItemHistoryDirection direction)
{
  g_return_if_fail (item_history_peek (self, direction) != NULL);

  self->n_done = direction == ITEM_HISTORY_UNDO ? self->n_done - 1 : self->n_done + 1;
  item_history_end_gesture (self);
}

gboolean
item_history_is_still_valid (const ItemHistory *self, const char *const *paths)
{
  g_return_val_if_fail (self != NULL, FALSE);

  for (guint i = 0; i < self->steps->len; i++)
    {
      const ItemStep *step = self->steps->pdata[i];
      g_auto (GStrv) touched = item_file_set_list (step->files[ITEM_HISTORY_UNDO]);

      /* An absent part means "as in the file first read", and the files are read anew. */
      for (guint j = 0; touched[j] != NULL; j++)
        if (item_path_is_part (touched[j]) || g_strv_contains (paths, touched[j]))
          return FALSE;
    }

  return TRUE;
}
