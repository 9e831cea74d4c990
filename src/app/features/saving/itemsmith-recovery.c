/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-recovery"

#include "config.h"

#include <glib/gi18n.h>

#include "app/shell/itemsmith-feature.h"
#include "app/features/saving/itemsmith-conflict-dialog.h"
#include "model/disk/item-draft.h"

/* Keeps a draft of the unsaved edits, and offers one that an earlier run has left. */

/* How long an edit waits for its draft, and so the most work that a crash can lose. */
#define DRAFT_MILLISECONDS 500

#define ITEMSMITH_TYPE_RECOVERY (itemsmith_recovery_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithRecovery, itemsmith_recovery, ITEMSMITH, RECOVERY, GObject)

struct _ItemsmithRecovery
{
  GObject parent_instance;

  /* NULL once the project is closed. */
  ItemsmithWorkspace *workspace;
  ItemDraft *draft;
  guint timeout;
  gboolean has_warned;

  /* What the thread is writing, or NULL. While it runs, only it touches these and @draft. */
  ItemProject *saved;
  ItemProject *edited;
  GPtrArray *renames;
  /* The project has changed since the thread started. */
  gboolean outdated;

  /* The draft of an earlier run. Once restored, it is deleted when ours has been written. */
  ItemDraft *found;
  gboolean restored;
};

G_DEFINE_FINAL_TYPE (ItemsmithRecovery, itemsmith_recovery, G_TYPE_OBJECT)

static void update_draft (ItemsmithRecovery *self);

static void
delete_restored_draft (ItemsmithRecovery *self)
{
  if (!self->restored || self->found == NULL)
    return;

  item_draft_delete (self->found);
  g_clear_object (&self->found);
}

static gpointer
write_in_thread (ItemJob *job, gpointer data, GError **error)
{
  ItemsmithRecovery *self = data;

  if (!item_draft_write (self->draft, self->saved, self->edited, self->renames, error))
    return NULL;

  return self;
}

static void
on_written (GObject *job, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ItemsmithRecovery) self = user_data;
  g_autoptr (GError) error = NULL;
  gboolean written = item_job_run_finish (ITEM_JOB (job), result, &error) != NULL;

  g_clear_object (&self->saved);
  g_clear_object (&self->edited);
  g_clear_pointer (&self->renames, g_ptr_array_unref);

  if (!written && !self->has_warned && self->workspace != NULL)
    itemsmith_workspace_toast (self->workspace, _ ("Unsaved edits would not survive a crash: %s"),
                               error->message);
  self->has_warned = !written;

  if (self->outdated)
    update_draft (self);
  else if (written)
    delete_restored_draft (self);

  g_application_release (g_application_get_default ());
}

static void
write_draft (gpointer user_data)
{
  ItemsmithRecovery *self = user_data;
  ItemStore *store = itemsmith_workspace_get_store (self->workspace);

  self->timeout = 0;
  self->saved = g_object_ref (item_store_get_saved_project (store));
  self->edited = g_object_ref (item_store_get_project (store));
  self->renames = item_store_dup_renames (store);

  /* Keep the program running until the thread has finished, so that a draft which the user discards
   * meanwhile is deleted. */
  g_application_hold (g_application_get_default ());
  item_job_run_async (NULL, write_in_thread, self, NULL, NULL, on_written, g_object_ref (self));
}

static void
update_draft (ItemsmithRecovery *self)
{
  self->outdated = self->edited != NULL;
  if (self->outdated)
    return;

  if (self->workspace == NULL ||
      !item_store_get_unsaved (itemsmith_workspace_get_store (self->workspace)))
    {
      g_clear_handle_id (&self->timeout, g_source_remove);
      item_draft_delete (self->draft);
      delete_restored_draft (self);
    }
  else if (self->timeout == 0)
    self->timeout = g_timeout_add_once (DRAFT_MILLISECONDS, write_draft, self);
}

/* One attempt to merge the found draft into the project. */
typedef struct
{
  ItemsmithRecovery *recovery;
  ItemProject *project;
  /* The user's answers to an earlier attempt, or NULL. */
  GHashTable *answers;
  /* The result, if no answer is missing. */
  ItemEdit *edit;
} Restoration;

static void restore (ItemsmithRecovery *self, GHashTable *answers);

static void
restoration_free (Restoration *restoration)
{
  g_object_unref (restoration->recovery);
  g_object_unref (restoration->project);
  g_clear_pointer (&restoration->answers, g_hash_table_unref);
  g_clear_object (&restoration->edit);
  g_free (restoration);
}

static gpointer
restore_in_thread (ItemJob *job, gpointer data, GError **error)
{
  Restoration *restoration = data;
  g_autoptr (ItemMerge) merge =
    item_draft_read (restoration->recovery->found, restoration->project, error);

  if (merge == NULL)
    return NULL;

  if (item_answers_count_missing (restoration->answers, item_merge_get_conflicts (merge)) == 0)
    {
      restoration->edit =
        item_merge_apply (merge, restoration->answers, _ ("Restore Unsaved Edits"), error);
      if (restoration->edit == NULL)
        return NULL;
    }

  return g_steal_pointer (&merge);
}

static void
ask_about_conflicts (ItemsmithRecovery *self, const GPtrArray *conflicts, GHashTable *earlier)
{
  ItemsmithConflictDialog *dialog =
    itemsmith_conflict_dialog_new (_ ("_Restore"), conflicts, earlier);

  g_signal_connect_object (dialog, "accepted", G_CALLBACK (restore), self, G_CONNECT_SWAPPED);
  adw_dialog_present (ADW_DIALOG (dialog),
                      GTK_WIDGET (itemsmith_workspace_get_window (self->workspace)));
}

static void
on_restored (ItemsmithWorkspace *workspace, gpointer result, const GError *error, gpointer data)
{
  const Restoration *restoration = data;
  ItemsmithRecovery *self = restoration->recovery;
  ItemStore *store = itemsmith_workspace_get_store (workspace);
  g_autoptr (ItemMerge) merge = result;
  g_autoptr (GError) commit_error = NULL;

  if (merge == NULL)
    itemsmith_workspace_show_error (workspace, _ ("Could Not Restore"), error);
  else if (restoration->project != item_store_get_project (store))
    restore (self, restoration->answers);
  else if (restoration->edit == NULL)
    ask_about_conflicts (self, item_merge_get_conflicts (merge), restoration->answers);
  else if (!item_store_commit (store, restoration->edit, &commit_error))
    itemsmith_workspace_show_error (workspace, _ ("Could Not Restore"), commit_error);
  else
    {
      self->restored = TRUE;
      update_draft (self);
    }
}

static void
restore (ItemsmithRecovery *self, GHashTable *answers)
{
  Restoration *restoration;

  if (self->workspace == NULL)
    return;

  restoration = g_new0 (Restoration, 1);
  restoration->recovery = g_object_ref (self);
  restoration->project = g_object_ref (itemsmith_workspace_get_project (self->workspace));
  restoration->answers = answers != NULL ? g_hash_table_ref (answers) : NULL;
  itemsmith_workspace_run (self->workspace, _ ("Restoring…"), restore_in_thread, on_restored,
                           restoration, (GDestroyNotify) restoration_free, g_object_unref);
}

/* If the dialog is closed without an answer, the draft is kept and offered again next time. */
static void
on_answered (ItemsmithRecovery *self, const char *response)
{
  if (g_str_equal (response, "discard"))
    item_draft_delete (self->found);
  else if (g_str_equal (response, "restore"))
    restore (self, NULL);
}

static void
offer_to_restore (ItemsmithRecovery *self)
{
  g_autoptr (GDateTime) time = item_draft_dup_time (self->found);
  /* Translators: a date and time, as g_date_time_format() takes it. */
  g_autofree char *when = g_date_time_format (time, _ ("%-e %B %Y at %H:%M"));
  g_autofree char *body =
    g_strdup_printf (_ ("Itemsmith closed on %s with unsaved edits to this project."), when);
  AdwAlertDialog *alert =
    ADW_ALERT_DIALOG (adw_alert_dialog_new (_ ("Restore Unsaved Edits?"), body));

  adw_alert_dialog_add_responses (alert, "close", _ ("_Not Now"), "discard", _ ("_Discard"),
                                  "restore", _ ("_Restore"), NULL);
  adw_alert_dialog_set_response_appearance (alert, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_alert_dialog_set_response_appearance (alert, "restore", ADW_RESPONSE_SUGGESTED);
  adw_alert_dialog_set_default_response (alert, "restore");
  g_signal_connect_object (alert, "response", G_CALLBACK (on_answered), self, G_CONNECT_SWAPPED);
  adw_dialog_present (ADW_DIALOG (alert),
                      GTK_WIDGET (itemsmith_workspace_get_window (self->workspace)));
}

static void
on_closed (ItemsmithRecovery *self)
{
  self->workspace = NULL;
  update_draft (self);
  g_object_unref (self);
}

static void
itemsmith_recovery_finalize (GObject *object)
{
  ItemsmithRecovery *self = ITEMSMITH_RECOVERY (object);

  g_clear_object (&self->draft);
  g_clear_object (&self->found);

  G_OBJECT_CLASS (itemsmith_recovery_parent_class)->finalize (object);
}

static void
itemsmith_recovery_class_init (ItemsmithRecoveryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = itemsmith_recovery_finalize;
}

static void
itemsmith_recovery_init (ItemsmithRecovery *self)
{
}

static void
opened (ItemsmithWorkspace *workspace)
{
  ItemsmithRecovery *self = g_object_new (ITEMSMITH_TYPE_RECOVERY, NULL);
  ItemStore *store = itemsmith_workspace_get_store (workspace);

  self->workspace = workspace;
  self->draft = item_draft_new (item_store_get_project (store));
  self->found = item_draft_find (item_store_get_project (store));

  g_signal_connect_object (store, "changed", G_CALLBACK (update_draft), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "notify::saving", G_CALLBACK (update_draft), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "closed", G_CALLBACK (on_closed), self, G_CONNECT_SWAPPED);

  if (self->found != NULL)
    offer_to_restore (self);
}

const ItemsmithFeature itemsmith_recovery_feature = { .opened = opened };
