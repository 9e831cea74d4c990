/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-recovery"

#include "config.h"

#include <glib/gi18n.h>

#include "app/shell/itemsmith-feature.h"
#include "app/features/review/itemsmith-changes-dialog.h"
#include "model/disk/item-draft.h"

/* Keeps a draft of the unsaved edits, and offers one that an earlier run has left. */

/* The most work that a crash can cost. */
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

  /* What is being written, or NULL. */
  ItemProject *saved;
  ItemProject *edited;
  gboolean outdated;

  /* The draft on offer, and its edits. Once restored, it goes when ours has been written. */
  ItemDraft *found;
  ItemMerge *merge;
  gboolean restored;
};

G_DEFINE_FINAL_TYPE (ItemsmithRecovery, itemsmith_recovery, G_TYPE_OBJECT)

static void update_draft (ItemsmithRecovery *self);

static void
drop_restored (ItemsmithRecovery *self)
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

  return item_draft_write (self->draft, self->saved, self->edited, error) ? self : NULL;
}

static void
on_written (GObject *job, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ItemsmithRecovery) self = user_data;
  g_autoptr (GError) error = NULL;
  gboolean written = item_job_run_finish (ITEM_JOB (job), result, &error) != NULL;

  g_clear_object (&self->saved);
  g_clear_object (&self->edited);

  if (!written && !self->has_warned && self->workspace != NULL)
    itemsmith_workspace_toast (self->workspace, _ ("Unsaved edits would not survive a crash: %s"),
                               error->message);
  self->has_warned = !written;

  if (self->outdated)
    update_draft (self);
  else if (written)
    drop_restored (self);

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

  /* A draft that the user discards meanwhile is deleted before the program ends. */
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
      drop_restored (self);
    }
  else if (self->timeout == 0)
    self->timeout = g_timeout_add_once (DRAFT_MILLISECONDS, write_draft, self);
}

static void
restore (ItemsmithWorkspace *workspace, const GPtrArray *kept, GObject *subject)
{
  ItemsmithRecovery *self = ITEMSMITH_RECOVERY (subject);
  g_autoptr (ItemMerge) merge = g_steal_pointer (&self->merge);
  g_autoptr (GError) error = NULL;
  g_autoptr (ItemEdit) edit = item_merge_apply (merge, kept, _ ("Restore Unsaved Edits"), &error);

  self->restored =
    edit != NULL && item_store_commit (itemsmith_workspace_get_store (workspace), edit, &error);
  if (self->restored)
    update_draft (self);
  else
    itemsmith_workspace_show_error (workspace, _ ("Could Not Restore"), error);
}

static void
read_found (ItemsmithRecovery *self)
{
  const ItemsmithChangesQuestion question = {
    .title = _ ("Changed Since"),
    .accept_label = _ ("_Restore"),
    .mode = ITEMSMITH_CHANGES_CHOOSE,
    .accepted = restore,
    .accepts_none = TRUE,
  };
  g_autoptr (GError) error = NULL;

  self->merge =
    item_draft_read (self->found, itemsmith_workspace_get_project (self->workspace), &error);
  if (self->merge == NULL)
    itemsmith_workspace_show_error (self->workspace, _ ("Could Not Restore"), error);
  else if (item_merge_get_conflicts (self->merge)->len == 0)
    restore (self->workspace, item_merge_get_conflicts (self->merge), G_OBJECT (self));
  else
    itemsmith_changes_dialog_show (
      itemsmith_changes_dialog_ask (self->workspace, &question, G_OBJECT (self)),
      _ (
        "Another program has changed what you had edited. Where ticked, your value replaces the one on disk. Untick it to keep what is on disk."),
      item_merge_get_conflicts (self->merge));
}

/* A draft that gets no answer stays for the next time. */
static void
on_answered (ItemsmithRecovery *self, const char *response)
{
  if (g_str_equal (response, "discard"))
    item_draft_delete (self->found);
  else if (g_str_equal (response, "restore") && self->workspace != NULL)
    read_found (self);
}

static void
offer (ItemsmithRecovery *self)
{
  g_autoptr (GDateTime) time = item_draft_dup_time (self->found);
  /* Translators: a date and time, as g_date_time_format() takes it. */
  g_autofree char *when = g_date_time_format (time, _ ("%-e %B %Y at %H:%M"));
  g_autofree char *body =
    g_strdup_printf (_ ("Itemsmith ended on %s before edits to this project were saved."), when);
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
  g_clear_object (&self->merge);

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
    offer (self);
}

const ItemsmithFeature itemsmith_recovery_feature = { .opened = opened };
