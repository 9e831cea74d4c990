/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-sheets"

#include "config.h"

#include <glib/gi18n.h>

#include "app/shell/itemsmith-feature.h"
#include "app/widgets/itemsmith-paths.h"
#include "app/features/review/itemsmith-changes-dialog.h"
#include "app/widgets/itemsmith-chooser.h"
#include "model/exchange/item-sheet-shops.h"
#include "model/exchange/item-sheet.h"

static GtkFileFilter *
filter_new (void)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Tables"));
  gtk_file_filter_add_suffix (filter, "csv");
  gtk_file_filter_add_suffix (filter, "tsv");
  gtk_file_filter_add_suffix (filter, "txt");

  return filter;
}

static gboolean
write_table (const ItemsmithChosen *chosen, GBytes *table, GError **error)
{
  if (!item_project_check_output (chosen->project, chosen->path, error))
    return FALSE;

  return item_replace_file (chosen->path, table, error);
}

static gpointer
export_in_thread (ItemJob *job, gpointer data, GError **error)
{
  const ItemsmithChosen *chosen = data;
  g_autoptr (GBytes) table = item_sheet_export (chosen->project);

  if (!write_table (chosen, table, error))
    return NULL;

  return data;
}

static gpointer
export_shops_in_thread (ItemJob *job, gpointer data, GError **error)
{
  const ItemsmithChosen *chosen = data;
  g_autoptr (GBytes) table = item_sheet_export_shops (chosen->project, job, error);

  if (table == NULL || !write_table (chosen, table, error))
    return NULL;

  return data;
}

static void
on_exported (ItemsmithWorkspace *workspace, gpointer result, const GError *error, gpointer data)
{
  g_autofree char *name = itemsmith_path_to_name (((const ItemsmithChosen *) data)->path);

  if (result != NULL)
    itemsmith_workspace_toast (workspace, _ ("Exported “%s”"), name);
  else
    itemsmith_workspace_show_error (workspace, _ ("Could Not Export"), error);
}

static void
choose_and_export (ItemsmithWorkspace *workspace, const char *stem, ItemJobFunc func)
{
  g_autoptr (GtkFileFilter) filter = filter_new ();
  g_autofree char *name = g_strconcat (stem, ".csv", NULL);
  const ItemsmithChooser chooser = {
    .kind = ITEMSMITH_CHOOSER_SAVE,
    .title = _ ("Export a Table"),
    .initial_name = name,
    .filter = filter,
    .job_label = _ ("Exporting…"),
    .func = func,
    .done = on_exported,
  };

  itemsmith_chooser_run (workspace, &chooser);
}

static void
export_sheet (ItemsmithWorkspace *workspace)
{
  /* Translators: the name of a file, before ".csv". */
  choose_and_export (workspace, C_ ("file name", "items"), export_in_thread);
}

static void
export_shops (ItemsmithWorkspace *workspace)
{
  /* Translators: the name of a file, before ".csv". */
  choose_and_export (workspace, C_ ("file name", "shops"), export_shops_in_thread);
}

static gboolean
has_shops (ItemProject *project)
{
  return item_project_can (project, ITEM_CAN_LIST_SHOPS);
}

static gpointer
import_in_thread (ItemJob *job, gpointer data, GError **error)
{
  const ItemsmithChosen *chosen = data;
  g_autoptr (ItemEdit) edit = item_edit_new (chosen->project, _ ("Import a Table"));

  if (!item_edit_import_sheet_file (edit, chosen->path, error))
    return NULL;
  if (item_edit_get_project (edit, error) == NULL)
    return NULL;

  return g_steal_pointer (&edit);
}

/* Commits the @chosen changes out of the @whole import. */
static gboolean
commit_chosen (ItemsmithWorkspace *workspace,
               ItemEdit *whole,
               const GPtrArray *chosen,
               GError **error)
{
  ItemStore *store = itemsmith_workspace_get_store (workspace);
  g_autoptr (GPtrArray) changes = item_edit_diff (whole);
  g_autoptr (ItemEdit) part = NULL;

  if (chosen->len == changes->len)
    return item_store_commit (store, whole, error);

  part = item_edit_new (itemsmith_workspace_get_project (workspace), item_edit_get_label (whole));
  if (!item_edit_apply_changes (part, chosen, error))
    return FALSE;

  return item_store_commit (store, part, error);
}

static void
accept_import (ItemsmithWorkspace *workspace, const GPtrArray *chosen, GObject *subject)
{
  g_autoptr (GError) error = NULL;

  if (commit_chosen (workspace, ITEM_EDIT (subject), chosen, &error))
    itemsmith_workspace_toast_undo (
      workspace, ngettext ("Imported %u change", "Imported %u changes", chosen->len), chosen->len);
  else
    itemsmith_workspace_show_error (workspace, _ ("Could Not Import"), error);
}

static void
on_imported (ItemsmithWorkspace *workspace, gpointer result, const GError *error, gpointer data)
{
  const ItemsmithChangesQuestion question = {
    .title = _ ("Import a Table"),
    .accept_label = _ ("_Import"),
    .empty_title = _ ("The Table Changes Nothing"),
    .mode = ITEMSMITH_CHANGES_CHOOSE,
    .accepted = accept_import,
  };
  g_autoptr (ItemEdit) edit = result;
  g_autoptr (GPtrArray) changes = NULL;
  g_autofree char *notes = NULL;

  if (edit == NULL)
    {
      itemsmith_workspace_show_error (workspace, _ ("Could Not Import"), error);
      return;
    }

  changes = item_edit_diff (edit);
  notes = g_strchomp (item_diagnostics_to_string (item_edit_get_notes (edit)));
  itemsmith_changes_dialog_show (
    itemsmith_changes_dialog_ask (workspace, &question, G_OBJECT (edit)), notes, changes);
}

static void
import_sheet (ItemsmithWorkspace *workspace)
{
  g_autoptr (GtkFileFilter) filter = filter_new ();
  const ItemsmithChooser chooser = {
    .kind = ITEMSMITH_CHOOSER_OPEN,
    .title = _ ("Import a Table"),
    .filter = filter,
    .job_label = _ ("Reading the table…"),
    .func = import_in_thread,
    .done = on_imported,
    .free_result = g_object_unref,
  };

  itemsmith_chooser_run (workspace, &chooser);
}

static const ItemsmithAction actions[] = {
  { "export-table", N_ ("E_xport Table…"), ITEMSMITH_MENU_PROJECT, export_sheet },
  { "export-shops", N_ ("Export _Shops…"), ITEMSMITH_MENU_PROJECT, export_shops, has_shops },
  { "import-table", N_ ("Import _Table…"), ITEMSMITH_MENU_PROJECT, import_sheet },
  { NULL },
};

const ItemsmithFeature itemsmith_sheets_feature = { .actions = actions };
