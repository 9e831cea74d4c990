/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-botw-merge"

#include "config.h"

#include "app/games/botw/itemsmith-botw-tools.h"

#include <glib/gi18n.h>

#include "app/games/botw/itemsmith-botw-review.h"
#include "app/games/botw/itemsmith-botw-tool-dialog.h"
#include "app/widgets/itemsmith-paths.h"
#include "games/botw/merge/botw-merge-entries.h"
#include "games/botw/checks/botw-repair.h"

static const ItemsmithBotwPathsKind base_file = {
  "base-file",
  N_ ("Base"),
  N_ ("What the mods started from: usually the game’s own Bootup.pack."),
  ITEMSMITH_BOTW_PATHS_FILES | ITEMSMITH_BOTW_PATHS_SINGLE,
};

static const ItemsmithBotwPathsKind other_mods = {
  "merged-mods",
  N_ ("Other Mods"),
  N_ (
    "Their changes to the shop data are combined with this project’s. They may be for either platform."),
  ITEMSMITH_BOTW_PATHS_FILES | ITEMSMITH_BOTW_PATHS_FOLDERS,
};

/* The open project is the first mod. */
typedef struct
{
  ItemsmithWorkspace *workspace;
  BotwProject *project;
  GStrv base_path;
  GStrv mod_paths;
  BotwShop *base;
  GPtrArray *mods;
  GPtrArray *conflicts;
} Merge;

static void
merge_clear (gpointer data)
{
  Merge *merge = data;

  g_object_unref (merge->workspace);
  g_object_unref (merge->project);
  g_strfreev (merge->base_path);
  g_strfreev (merge->mod_paths);
  g_clear_pointer (&merge->base, botw_shop_free);
  g_ptr_array_unref (merge->mods);
  g_ptr_array_unref (merge->conflicts);
}

static void
merge_unref (gpointer merge)
{
  g_rc_box_release_full (merge, merge_clear);
}

static void
finish (Merge *merge)
{
  g_autoptr (BotwShop) shop = botw_merge (merge->base, merge->mods, merge->conflicts);
  g_autoptr (ItemEdit) edit = item_edit_new (ITEM_PROJECT (merge->project), _ ("Merge Mods"));
  g_autoptr (GError) error = NULL;

  if (botw_project_write_shop (merge->project, edit, shop, &error))
    itemsmith_botw_review (merge->workspace, edit, NULL);
  else
    itemsmith_workspace_show_error (merge->workspace, _ ("Could Not Merge"), error);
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
  g_autofree char *mod = option->mod > 0
                           ? itemsmith_path_to_display (merge->mod_paths[option->mod - 1])
                           : g_strdup (_ ("This project"));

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
  g_autofree char *subject =
    g_markup_printf_escaped ("%s · 0x%08x", botw_conflict_get_subject (conflict), conflict->hash);
  AdwPreferencesGroup *group =
    g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, "description", subject, NULL);
  GtkCheckButton *first = NULL;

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
    title, _ ("These changes cannot be combined. Choose which mod to follow in each."),
    _ ("C_ontinue"));

  for (guint i = 0; i < count; i++)
    itemsmith_botw_tool_dialog_add (
      dialog, create_conflict_group (merge, g_ptr_array_index (merge->conflicts, i)));

  g_object_set_data_full (G_OBJECT (dialog), "merge", g_rc_box_acquire (merge), merge_unref);
  g_signal_connect_swapped (dialog, "accepted", G_CALLBACK (finish), merge);
  adw_dialog_present (ADW_DIALOG (dialog),
                      GTK_WIDGET (itemsmith_workspace_get_window (merge->workspace)));
}

static gpointer
find_conflicts (ItemJob *job, gpointer data, GError **error)
{
  Merge *merge = data;
  guint count = g_strv_length (merge->mod_paths);

  if (!botw_repair_require_paired (botw_project_get_shop (merge->project), error))
    return NULL;

  merge->base = botw_repair_read_sound (merge->base_path[0], error);
  if (merge->base == NULL)
    return NULL;

  g_ptr_array_add (merge->mods, botw_shop_copy (botw_project_get_shop (merge->project)));
  for (guint i = 0; i < count; i++)
    {
      BotwShop *mod = item_job_advance (job, i, count, error)
                        ? botw_repair_read_sound (merge->mod_paths[i], error)
                        : NULL;

      if (mod == NULL)
        return NULL;
      g_ptr_array_add (merge->mods, mod);
    }

  botw_shop_free (botw_merge (merge->base, merge->mods, merge->conflicts));

  return merge;
}

static void
on_read (ItemsmithWorkspace *workspace, gpointer result, const GError *error, gpointer data)
{
  Merge *merge = data;

  if (result == NULL)
    itemsmith_workspace_show_error (workspace, _ ("Could Not Merge"), error);
  else if (merge->conflicts->len > 0)
    ask_about_conflicts (merge);
  else
    finish (merge);
}

static void
start (ItemsmithWorkspace *workspace)
{
  Merge *merge = g_rc_box_new0 (Merge);

  merge->workspace = g_object_ref (workspace);
  merge->project = BOTW_PROJECT (g_object_ref (itemsmith_workspace_get_project (workspace)));
  merge->base_path = itemsmith_botw_paths_recall (workspace, &base_file);
  merge->mod_paths = itemsmith_botw_paths_recall (workspace, &other_mods);
  merge->mods = g_ptr_array_new_with_free_func ((GDestroyNotify) botw_shop_free);
  merge->conflicts = botw_conflicts_new ();
  itemsmith_workspace_run (workspace, _ ("Merging…"), find_conflicts, on_read, merge, merge_unref,
                           NULL);
}

void
itemsmith_botw_merge (ItemsmithWorkspace *workspace)
{
  ItemsmithBotwToolDialog *dialog =
    itemsmith_botw_tool_dialog_new (_ ("Merge Mods"), NULL, _ ("_Merge"));

  itemsmith_botw_tool_dialog_ask (dialog, workspace, &base_file);
  itemsmith_botw_tool_dialog_ask (dialog, workspace, &other_mods);
  itemsmith_botw_tool_dialog_present (dialog, workspace, start);
}
