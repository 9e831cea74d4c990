/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-botw-merge"

#include "config.h"

#include "app/games/botw/itemsmith-botw-tools.h"

#include <glib/gi18n.h>

#include "app/games/botw/itemsmith-botw-review.h"
#include "app/games/botw/itemsmith-botw-tool-dialog.h"
#include "app/widgets/itemsmith-paths.h"
#include "games/botw/merge/botw-merge.h"
#include "games/games.h"
#include "model/exchange/item-diff.h"

static const ItemsmithBotwPathsKind base_file = {
  "base-file",
  N_ ("Base"),
  N_ ("What the mods started from: usually the game’s own Bootup.pack. With the game’s folders "
      "chosen, no base is needed and goods can be merged too."),
  ITEMSMITH_BOTW_PATHS_FILES | ITEMSMITH_BOTW_PATHS_SINGLE,
};

static const ItemsmithBotwPathsKind other_mods = {
  "merged-mods",
  N_ ("Other Mods"),
  N_ (
    "Their goods, entries, flags and other files are added to this project, as one step that you can undo. The other mods are not changed."),
  ITEMSMITH_BOTW_PATHS_FILES | ITEMSMITH_BOTW_PATHS_FOLDERS,
};

/* The open project is the first mod. */
typedef struct
{
  ItemsmithWorkspace *workspace;
  BotwProject *project;
  /* The path of the base, or NULL to use the game's files. */
  char *base_path;
  GStrv mod_paths;
  BotwProject *base;
  GPtrArray *mods;
  GPtrArray *conflicts;
  /* Whether the user has resolved the conflicts. */
  gboolean is_settled;
} Merge;

static void
merge_clear (gpointer data)
{
  Merge *merge = data;

  g_object_unref (merge->workspace);
  g_object_unref (merge->project);
  g_free (merge->base_path);
  g_strfreev (merge->mod_paths);
  g_clear_object (&merge->base);
  g_ptr_array_unref (merge->mods);
  g_ptr_array_unref (merge->conflicts);
}

static void
merge_unref (gpointer merge)
{
  g_rc_box_release_full (merge, merge_clear);
}

static void run_merge (Merge *merge);

static void
on_settled (Merge *merge)
{
  merge->is_settled = TRUE;
  run_merge (merge);
}

static void
on_option_toggled (GtkCheckButton *radio, BotwConflict *conflict)
{
  GtkWidget *row = gtk_widget_get_ancestor (GTK_WIDGET (radio), GTK_TYPE_LIST_BOX_ROW);

  if (gtk_check_button_get_active (radio))
    conflict->chosen = gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row));
}

/* Returns the row's radio button, which joins the group of @first. */
static GtkCheckButton *
add_option (const Merge *merge,
            AdwPreferencesGroup *group,
            const BotwOption *option,
            GtkCheckButton *first)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (
    "/io/github/itemsmith/Itemsmith/ui/games/botw/itemsmith-botw-option-row.ui");
  GObject *row = gtk_builder_get_object (builder, "row");
  GtkCheckButton *radio = GTK_CHECK_BUTTON (gtk_builder_get_object (builder, "radio"));
  g_autofree char *mod = NULL;

  if (option->mod > 0)
    mod = itemsmith_path_to_display (merge->mod_paths[option->mod - 1]);
  else
    mod = g_strdup (_ ("This project"));

  g_object_set (row, "title", option->text, "subtitle", mod, NULL);
  gtk_check_button_set_group (radio, first);
  gtk_check_button_set_active (radio, first == NULL);
  adw_preferences_group_add (group, GTK_WIDGET (row));

  return radio;
}

static AdwPreferencesGroup *
create_conflict_group (const Merge *merge, BotwConflict *conflict)
{
  g_autofree char *title = g_markup_escape_text (conflict->title, -1);
  g_autofree char *subject = NULL;
  AdwPreferencesGroup *group;
  GtkCheckButton *first = NULL;

  if (botw_conflict_is_about_entry (conflict))
    subject = g_markup_printf_escaped ("%s · 0x%08x", conflict->subject, conflict->hash);
  else
    subject = g_markup_escape_text (conflict->subject, -1);

  group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, "description", subject, NULL);
  for (guint i = 0; i < conflict->options->len; i++)
    {
      GtkCheckButton *radio =
        add_option (merge, group, &g_array_index (conflict->options, BotwOption, i), first);

      g_signal_connect (radio, "toggled", G_CALLBACK (on_option_toggled), conflict);
      if (first == NULL)
        first = radio;
    }

  return group;
}

static void
ask_about_conflicts (Merge *merge)
{
  guint count = merge->conflicts->len;
  g_autofree char *title = g_strdup_printf (ngettext ("%u Conflict", "%u Conflicts", count), count);
  ItemsmithBotwToolDialog *dialog = itemsmith_botw_tool_dialog_new (
    title, _ ("These changes cannot be combined. For each, choose which mod wins."),
    _ ("C_ontinue"));

  for (guint i = 0; i < count; i++)
    itemsmith_botw_tool_dialog_add (
      dialog, create_conflict_group (merge, g_ptr_array_index (merge->conflicts, i)));

  g_object_set_data_full (G_OBJECT (dialog), "merge", g_rc_box_acquire (merge), merge_unref);
  g_signal_connect_swapped (dialog, "accepted", G_CALLBACK (on_settled), merge);
  adw_dialog_present (ADW_DIALOG (dialog),
                      GTK_WIDGET (itemsmith_workspace_get_window (merge->workspace)));
}

static BotwProject *
open_other (const Merge *merge, const char *path, ItemJob *job, GError **error)
{
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (merge->project));
  g_autoptr (ItemProject) other =
    games_open (path, item_files_get_game_folders (files), job, error);

  if (other == NULL || !item_diff_check (ITEM_PROJECT (merge->project), other, error))
    return NULL;

  return BOTW_PROJECT (g_steal_pointer (&other));
}

static gboolean
open_inputs (Merge *merge, ItemJob *job, GError **error)
{
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (merge->project));
  BotwPlatform platform = botw_platform_from_order (botw_project_get_shop (merge->project)->order);

  g_ptr_array_add (merge->mods, g_object_ref (merge->project));
  for (guint i = 0; merge->mod_paths[i] != NULL; i++)
    {
      BotwProject *mod = open_other (merge, merge->mod_paths[i], job, error);

      if (mod == NULL)
        return FALSE;
      g_ptr_array_add (merge->mods, mod);
    }

  if (merge->base_path != NULL)
    merge->base = open_other (merge, merge->base_path, job, error);
  else
    merge->base = botw_open_empty_mod (platform, item_files_get_game_folders (files), error);

  return merge->base != NULL;
}

static gpointer
merge_in_thread (ItemJob *job, gpointer data, GError **error)
{
  Merge *merge = data;
  g_autoptr (ItemEdit) edit = item_edit_new (ITEM_PROJECT (merge->project), _ ("Merge Mods"));

  if (merge->base == NULL && !open_inputs (merge, job, error))
    return NULL;
  if (!botw_merge_mods (edit, merge->base, merge->mods, merge->conflicts, job, error))
    return NULL;

  if (item_edit_get_project (edit, error) == NULL)
    return NULL;

  return g_steal_pointer (&edit);
}

static void
on_merged (ItemsmithWorkspace *workspace, gpointer result, const GError *error, gpointer data)
{
  Merge *merge = data;
  g_autoptr (ItemEdit) edit = result;

  if (edit == NULL)
    itemsmith_workspace_show_error (workspace, _ ("Could Not Merge"), error);
  else if (merge->conflicts->len > 0 && !merge->is_settled)
    ask_about_conflicts (merge);
  else if (botw_project_get_mod_root (merge->project) == NULL)
    itemsmith_botw_review (workspace, edit, item_edit_get_notes (edit));
  else if (itemsmith_workspace_commit (workspace, edit))
    itemsmith_workspace_toast_undo (workspace, "%s", _ ("Mods merged"));
}

static void
run_merge (Merge *merge)
{
  itemsmith_workspace_run (merge->workspace, _ ("Merging…"), merge_in_thread, on_merged,
                           g_rc_box_acquire (merge), merge_unref, g_object_unref);
}

static gboolean
needs_base (ItemsmithWorkspace *workspace)
{
  return !botw_project_has_game (BOTW_PROJECT (itemsmith_workspace_get_project (workspace)));
}

static void
start_merge (ItemsmithWorkspace *workspace)
{
  g_auto (GStrv) base = itemsmith_botw_paths_recall (workspace, &base_file);
  Merge *merge = g_rc_box_new0 (Merge);

  merge->workspace = g_object_ref (workspace);
  merge->project = BOTW_PROJECT (g_object_ref (itemsmith_workspace_get_project (workspace)));
  merge->base_path = needs_base (workspace) ? g_strdup (base[0]) : NULL;
  merge->mod_paths = itemsmith_botw_paths_recall (workspace, &other_mods);
  merge->mods = g_ptr_array_new_with_free_func (g_object_unref);
  merge->conflicts = botw_conflicts_new ();
  run_merge (merge);
  merge_unref (merge);
}

void
itemsmith_botw_merge (ItemsmithWorkspace *workspace)
{
  ItemsmithBotwToolDialog *dialog;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  dialog = itemsmith_botw_tool_dialog_new (_ ("Merge Mods"), NULL, _ ("_Merge"));
  itemsmith_botw_tool_dialog_ask (dialog, workspace, &other_mods);
  if (needs_base (workspace))
    itemsmith_botw_tool_dialog_ask (dialog, workspace, &base_file);
  itemsmith_botw_tool_dialog_present (dialog, workspace, start_merge);
}
