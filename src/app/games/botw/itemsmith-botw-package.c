/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-botw-package"

#include "config.h"

#include "app/games/botw/itemsmith-botw-tools.h"

#include <glib/gi18n.h>

#include "app/widgets/itemsmith-chooser.h"
#include "app/widgets/itemsmith-messages.h"
#include "app/widgets/itemsmith-paths.h"
#include "games/botw/mods/botw-package.h"
#include "model/core/item-check.h"

#define FOLDER_KEY "package-folder"

typedef struct
{
  char *folder;
  ItemBuildReport report;
} Packaged;

static void
packaged_free (Packaged *self)
{
  item_build_report_clear (&self->report);
  g_free (self->folder);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Packaged, packaged_free)

static gpointer
package_in_thread (ItemJob *job, gpointer data, GError **error)
{
  const ItemsmithChosen *chosen = data;
  BotwProject *project = BOTW_PROJECT (chosen->project);
  g_autoptr (Packaged) packaged = g_new0 (Packaged, 1);

  packaged->folder = botw_package_dup_folder (project, chosen->path);
  if (!botw_package (project, packaged->folder, &packaged->report, job, error))
    return NULL;

  return g_steal_pointer (&packaged);
}

static void
show_folder (ItemsmithWorkspace *workspace)
{
  g_autofree char *folder = itemsmith_workspace_recall (workspace, FOLDER_KEY);
  g_autoptr (GFile) file = g_file_new_for_path (folder);

  itemsmith_workspace_launch (workspace, file);
}

static void
on_packaged (ItemsmithWorkspace *workspace, gpointer result, const GError *error, gpointer data)
{
  g_autoptr (Packaged) packaged = result;
  g_autofree char *name = NULL;
  g_autofree char *text = NULL;
  AdwToast *toast;

  if (packaged == NULL)
    {
      if (g_error_matches (error, ITEM_ERROR, ITEM_ERROR_FAULTY))
        itemsmith_workspace_show_view (workspace, "problems");
      itemsmith_workspace_show_error (workspace, _ ("Could Not Package"), error);
      return;
    }

  name = itemsmith_path_to_name (packaged->folder);
  text = g_strdup_printf (_ ("Packaged the mod in “%s”"), name);
  toast = itemsmith_toast_new (text);
  adw_toast_set_button_label (toast, _ ("S_how"));
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (show_folder), workspace,
                           G_CONNECT_SWAPPED);

  itemsmith_workspace_remember (workspace, FOLDER_KEY, packaged->folder);
  itemsmith_workspace_add_toast (workspace, toast);
  itemsmith_workspace_show_notes (workspace, _ ("Notes on the Package"),
                                  packaged->report.diagnostics);
}

void
itemsmith_botw_package (ItemsmithWorkspace *workspace)
{
  g_autofree char *refusal = NULL;
  const ItemsmithChooser chooser = {
    .kind = ITEMSMITH_CHOOSER_FOLDER,
    .title = _ ("Choose Where to Put the Package"),
    .job_label = _ ("Packaging…"),
    .func = package_in_thread,
    .done = on_packaged,
    .free_result = (GDestroyNotify) packaged_free,
  };

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  refusal = itemsmith_workspace_finish_typing (workspace);
  if (refusal != NULL)
    /* Translators: %s is a field's name and what is wrong with the text in it. */
    itemsmith_workspace_toast (workspace, _ ("Not packaged. %s"), refusal);
  else
    itemsmith_chooser_run (workspace, &chooser);
}
