/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-watch"

#include "config.h"

#include <glib/gi18n.h>

#include "app/shell/itemsmith-feature.h"
#include "app/features/review/itemsmith-changes-dialog.h"

/* Takes in what other programs do to the project's files. */

/* A checkout writes many files, which should arrive together. */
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

  ItemsmithChangesDialog *dialog;
  /* Conflicts have been shown and not decided, so only a save asks again. */
  gboolean postponed;
  gboolean saves_after;
};

G_DEFINE_FINAL_TYPE (ItemsmithWatch, itemsmith_watch, G_TYPE_OBJECT)

static ItemStore *
get_store (ItemsmithWatch *self)
{
  return itemsmith_workspace_get_store (self->workspace);
}

static void
resolve (ItemsmithWorkspace *workspace, const GPtrArray *kept, GObject *subject)
{
  ItemsmithWatch *self = ITEMSMITH_WATCH (subject);
  g_autoptr (GError) error = NULL;

  self->postponed = FALSE;
  if (item_store_get_merge (get_store (self)) != NULL &&
      !item_store_resolve (get_store (self), kept, &error))
    itemsmith_workspace_show_error (workspace, _ ("Could Not Merge"), error);
  else if (self->saves_after)
    itemsmith_workspace_save (workspace);
}

static void
ask (ItemsmithWatch *self, gboolean saves_after)
{
  const ItemsmithChangesQuestion question = {
    .title = _ ("Changed Here and on Disk"),
    .accept_label = saves_after ? _ ("_Save") : _ ("_Merge"),
    .mode = ITEMSMITH_CHANGES_CHOOSE,
    .accepted = resolve,
    .accepts_none = TRUE,
  };

  self->postponed = TRUE;
  self->saves_after = saves_after;
  g_set_weak_pointer (&self->dialog,
                      itemsmith_changes_dialog_ask (self->workspace, &question, G_OBJECT (self)));
  itemsmith_changes_dialog_show (
    self->dialog,
    _ (
      "Another program has changed what you have edited. Where ticked, your value replaces the one on disk. Untick it to keep what is on disk."),
    item_merge_get_conflicts (item_store_get_merge (get_store (self))));
}

static gboolean
on_save_failed (ItemsmithWatch *self, const GError *error)
{
  gboolean conflicts = item_store_get_merge (get_store (self)) != NULL;

  if (conflicts)
    ask (self, TRUE);

  return conflicts;
}

/* Any other failure may be a checkout that is half done. If it lasts, the next save reports it. */
static void
on_refreshed (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ItemsmithWatch) self = user_data;

  if (item_store_refresh_finish (ITEM_STORE (store), result, NULL))
    self->postponed = FALSE;
  else if (self->workspace != NULL && !self->postponed &&
           item_store_get_merge (ITEM_STORE (store)) != NULL)
    ask (self, FALSE);

  self->folders_known = FALSE;
}

static void
refresh (gpointer user_data)
{
  ItemsmithWatch *self = user_data;

  self->timeout = 0;

  /* The answer must be to the question on show. */
  if (self->dialog == NULL)
    item_store_refresh_async (get_store (self), on_refreshed, g_object_ref (self));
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

  /* By the end of a check, every file that matters has been read. */
  g_signal_connect_object (get_store (self), "diagnostics-changed", G_CALLBACK (watch_folders),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (itemsmith_workspace_get_window (workspace), "notify::is-active",
                           G_CALLBACK (on_activity), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "save-failed", G_CALLBACK (on_save_failed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "closed", G_CALLBACK (on_closed), self, G_CONNECT_SWAPPED);
}

const ItemsmithFeature itemsmith_watch_feature = { .opened = opened };
