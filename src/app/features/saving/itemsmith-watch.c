/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-watch"

#include "config.h"

#include <glib/gi18n.h>

#include "app/shell/itemsmith-feature.h"
#include "app/features/saving/itemsmith-conflict-dialog.h"

/* Watches the project's files, merges what other programs do to them, and asks about conflicts. */

/* Wait for more changes before refreshing, since a git checkout writes many files. */
#define QUIET_MILLISECONDS 250

#define ITEMSMITH_TYPE_WATCH (itemsmith_watch_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithWatch, itemsmith_watch, ITEMSMITH, WATCH, GObject)

struct _ItemsmithWatch
{
  GObject parent_instance;

  /* NULL once the project is closed. */
  ItemsmithWorkspace *workspace;
  /* From a folder to its GFileMonitor. */
  GHashTable *monitors;
  gboolean folders_known;
  guint timeout;

  /* The open conflict dialog, or NULL. */
  ItemsmithConflictDialog *dialog;
  /* The user has seen conflicts and not decided them, so only a save asks again. */
  gboolean postponed;
  /* Whether a save found the conflicts, and must be started again once they are resolved. */
  gboolean saves_after;
  /* The answers that are being merged, or NULL. */
  GHashTable *answers;
};

G_DEFINE_FINAL_TYPE (ItemsmithWatch, itemsmith_watch, G_TYPE_OBJECT)

static ItemStore *
get_store (ItemsmithWatch *self)
{
  return itemsmith_workspace_get_store (self->workspace);
}

static void ask_about_conflicts (ItemsmithWatch *self, GHashTable *earlier);

static void
on_merged (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ItemsmithWatch) self = user_data;
  g_autoptr (GHashTable) answers = g_steal_pointer (&self->answers);
  g_autoptr (GError) error = NULL;
  gboolean merged = item_store_refresh_finish (ITEM_STORE (store), result, &error);

  if (self->workspace == NULL)
    return;

  self->postponed = !merged;
  self->folders_known = FALSE;
  if (item_store_get_conflicts (ITEM_STORE (store)) != NULL)
    ask_about_conflicts (self, answers);
  else if (!merged)
    itemsmith_workspace_show_error (self->workspace, _ ("Could Not Merge"), error);
  else if (self->saves_after)
    itemsmith_workspace_save (self->workspace);
}

static void
on_accepted (ItemsmithWatch *self, GHashTable *answers)
{
  if (self->workspace == NULL || self->answers != NULL)
    return;

  g_clear_weak_pointer (&self->dialog);
  self->answers = g_hash_table_ref (answers);
  item_store_refresh_async (get_store (self), answers, on_merged, g_object_ref (self));
}

static void
on_dialog_closed (ItemsmithWatch *self, ItemsmithConflictDialog *dialog)
{
  if (self->dialog == dialog)
    g_clear_weak_pointer (&self->dialog);
}

static void
ask_about_conflicts (ItemsmithWatch *self, GHashTable *earlier)
{
  const GPtrArray *conflicts = item_store_get_conflicts (get_store (self));
  const char *accept_label = self->saves_after ? _ ("_Save") : _ ("_Merge");

  self->postponed = TRUE;
  if (self->dialog != NULL)
    {
      itemsmith_conflict_dialog_update (self->dialog, conflicts);
      return;
    }

  g_set_weak_pointer (&self->dialog,
                      itemsmith_conflict_dialog_new (accept_label, conflicts, earlier));
  g_signal_connect_object (self->dialog, "accepted", G_CALLBACK (on_accepted), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->dialog, "closed", G_CALLBACK (on_dialog_closed), self,
                           G_CONNECT_SWAPPED);
  adw_dialog_present (ADW_DIALOG (self->dialog),
                      GTK_WIDGET (itemsmith_workspace_get_window (self->workspace)));
}

static gboolean
on_save_failed (ItemsmithWatch *self, const GError *error)
{
  if (self->workspace == NULL || item_store_get_conflicts (get_store (self)) == NULL)
    return FALSE;

  self->saves_after = TRUE;
  ask_about_conflicts (self, NULL);

  return TRUE;
}

/* Closes the conflict dialog when the files have changed again and no longer conflict. */
static void
close_conflict_dialog (ItemsmithWatch *self)
{
  adw_dialog_close (ADW_DIALOG (self->dialog));
  g_clear_weak_pointer (&self->dialog);

  if (self->saves_after)
    itemsmith_workspace_save (self->workspace);
  else
    itemsmith_workspace_toast (self->workspace,
                               _ ("Your edits and the changes on disk were merged"));
}

/* A failure without conflicts may be a checkout that is half done. If it lasts, the next save
 * reports it. */
static void
on_refreshed (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ItemsmithWatch) self = user_data;
  gboolean merged = item_store_refresh_finish (ITEM_STORE (store), result, NULL);
  gboolean has_conflicts = item_store_get_conflicts (ITEM_STORE (store)) != NULL;

  if (self->workspace == NULL)
    return;

  self->folders_known = FALSE;
  if (merged)
    self->postponed = FALSE;

  if (merged && self->dialog != NULL)
    close_conflict_dialog (self);
  else if (has_conflicts && self->dialog != NULL)
    ask_about_conflicts (self, NULL);
  else if (has_conflicts && !self->postponed)
    {
      self->saves_after = FALSE;
      ask_about_conflicts (self, NULL);
    }
}

static void
refresh (gpointer user_data)
{
  ItemsmithWatch *self = user_data;

  self->timeout = 0;
  item_store_refresh_async (get_store (self), NULL, on_refreshed, g_object_ref (self));
}

static void
queue_refresh (ItemsmithWatch *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  if (self->workspace != NULL)
    self->timeout = g_timeout_add_once (QUIET_MILLISECONDS, refresh, self);
}

/* The document portal sends no change events. */
static void
on_activity (ItemsmithWatch *self, GParamSpec *pspec, GtkWindow *window)
{
  if (gtk_window_is_active (window))
    queue_refresh (self);
}

static void
watch_folders (ItemsmithWatch *self)
{
  g_auto (GStrv) folders = NULL;

  if (self->folders_known || self->workspace == NULL)
    return;

  self->folders_known = TRUE;
  folders = item_store_list_folders (get_store (self));
  for (guint i = 0; folders[i] != NULL; i++)
    {
      g_autoptr (GFile) folder = g_file_new_for_path (folders[i]);
      GFileMonitor *monitor = NULL;

      if (!g_hash_table_contains (self->monitors, folders[i]))
        monitor = g_file_monitor_directory (folder, G_FILE_MONITOR_NONE, NULL, NULL);
      if (monitor == NULL)
        continue;

      g_signal_connect_object (monitor, "changed", G_CALLBACK (queue_refresh), self,
                               G_CONNECT_SWAPPED);
      g_hash_table_insert (self->monitors, g_strdup (folders[i]), monitor);
    }
}

static void
on_closed (ItemsmithWatch *self)
{
  self->workspace = NULL;
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_hash_table_remove_all (self->monitors);
  g_object_unref (self);
}

static void
itemsmith_watch_finalize (GObject *object)
{
  ItemsmithWatch *self = ITEMSMITH_WATCH (object);

  g_clear_weak_pointer (&self->dialog);
  g_hash_table_unref (self->monitors);

  G_OBJECT_CLASS (itemsmith_watch_parent_class)->finalize (object);
}

static void
itemsmith_watch_class_init (ItemsmithWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = itemsmith_watch_finalize;
}

static void
itemsmith_watch_init (ItemsmithWatch *self)
{
  self->monitors = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
}

static void
opened (ItemsmithWorkspace *workspace)
{
  ItemsmithWatch *self = g_object_new (ITEMSMITH_TYPE_WATCH, NULL);

  self->workspace = workspace;

  /* Watch the folders after each check, since a check reads every file that matters. */
  g_signal_connect_object (get_store (self), "diagnostics-changed", G_CALLBACK (watch_folders),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (itemsmith_workspace_get_window (workspace), "notify::is-active",
                           G_CALLBACK (on_activity), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "save-failed", G_CALLBACK (on_save_failed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "closed", G_CALLBACK (on_closed), self, G_CONNECT_SWAPPED);
}

const ItemsmithFeature itemsmith_watch_feature = { .opened = opened };
