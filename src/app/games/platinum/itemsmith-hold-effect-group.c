/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-hold-effect-group"

#include "config.h"

#include "app/games/platinum/itemsmith-hold-effect-group.h"

#include <glib/gi18n.h>
#include "games/platinum/code/platinum-hold-effects.h"

struct _ItemsmithHoldEffectGroup
{
  AdwPreferencesGroup parent_instance;

  ItemsmithWorkspace *workspace;
  GtkListBox *list;
  /* The text of the rows, which is compared so that editing another field does not recreate
   * them. */
  char *shown;
};

G_DEFINE_FINAL_TYPE (ItemsmithHoldEffectGroup,
                     itemsmith_hold_effect_group,
                     ADW_TYPE_PREFERENCES_GROUP)

static void
on_row_activated (ItemsmithHoldEffectGroup *self, AdwPreferencesRow *row)
{
  itemsmith_workspace_open_file (self->workspace, adw_preferences_row_get_title (row));
}

static void
add_row (ItemsmithHoldEffectGroup *self, const char *path, const char *subtitle)
{
  AdwActionRow *row =
    g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), path);
  adw_action_row_set_subtitle (row, subtitle);
  adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("adw-external-link-symbolic"));
  gtk_list_box_append (self->list, GTK_WIDGET (row));
}

/* One row for each file, with all of its lines. */
static void
add_rows (ItemsmithHoldEffectGroup *self, const GArray *lines)
{
  for (guint i = 0; i < lines->len;)
    {
      const PlatinumCodeLine *first = &g_array_index (lines, PlatinumCodeLine, i);
      g_autoptr (GString) numbers = g_string_new (NULL);
      g_autofree char *subtitle = NULL;
      guint count = 0;

      for (; i < lines->len && g_str_equal (first[count].path, first->path); i++, count++)
        g_string_append_printf (numbers, count == 0 ? "%u" : ", %u", first[count].line);

      subtitle = g_strdup_printf (ngettext ("Line %s", "Lines %s", count), numbers->str);
      add_row (self, first->path, subtitle);
    }
}

static char *
summarize (const GArray *lines)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    g_string_append_printf (text, "%s:%u ", g_array_index (lines, PlatinumCodeLine, i).path,
                            g_array_index (lines, PlatinumCodeLine, i).line);

  return g_string_free_and_steal (text);
}

static void
show_code (ItemsmithHoldEffectGroup *self)
{
  ItemProject *project = itemsmith_workspace_get_project (self->workspace);
  Item *item = itemsmith_workspace_get_item (self->workspace);
  g_autoptr (GArray) lines = NULL;
  g_autofree char *summary = NULL;
  const char *effect = NULL;

  if (item != NULL)
    effect = item_record_get_string (item_get_record (item), PLATINUM_HOLD_EFFECT_KEY);
  if (effect == NULL || !platinum_hold_effect_needs_code (effect))
    {
      gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
      return;
    }

  lines = platinum_hold_effect_list_code (project, effect);
  summary = summarize (lines);
  if (g_set_str (&self->shown, summary))
    {
      gtk_list_box_remove_all (self->list);
      add_rows (self, lines);
      if (lines->len == 0 &&
          item_files_exists (item_project_get_files (project), PLATINUM_HOLD_EFFECT_CODE_PATH))
        add_row (self, PLATINUM_HOLD_EFFECT_CODE_PATH,
                 _ ("No code mentions this effect yet. Most effects are handled here."));
    }

  gtk_widget_set_visible (GTK_WIDGET (self), gtk_list_box_get_row_at_index (self->list, 0) != NULL);
}

static void
itemsmith_hold_effect_group_dispose (GObject *object)
{
  ItemsmithHoldEffectGroup *self = ITEMSMITH_HOLD_EFFECT_GROUP (object);

  g_clear_object (&self->workspace);
  g_clear_pointer (&self->shown, g_free);

  G_OBJECT_CLASS (itemsmith_hold_effect_group_parent_class)->dispose (object);
}

static void
itemsmith_hold_effect_group_class_init (ItemsmithHoldEffectGroupClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = itemsmith_hold_effect_group_dispose;
}

static void
itemsmith_hold_effect_group_init (ItemsmithHoldEffectGroup *self)
{
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "boxed-list");
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_row_activated), self);

  adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (self), _ ("Code for the Hold Effect"));
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (self->list));
}

GtkWidget *
itemsmith_hold_effect_group_new (ItemsmithWorkspace *workspace)
{
  ItemsmithHoldEffectGroup *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_HOLD_EFFECT_GROUP, NULL);
  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "record-changed", G_CALLBACK (show_code), self,
                           G_CONNECT_SWAPPED);
  /* The code may have been edited in another program. */
  g_signal_connect_object (itemsmith_workspace_get_store (workspace), "diagnostics-changed",
                           G_CALLBACK (show_code), self, G_CONNECT_SWAPPED);
  show_code (self);

  return GTK_WIDGET (self);
}

static void
on_declare_chosen (ItemsmithWorkspace *workspace, const char *response, GObject *dialog)
{
  itemsmith_workspace_commit (workspace, g_object_get_data (dialog, "edit"));
}

void
itemsmith_hold_effect_pick (ItemsmithWorkspace *workspace, const char *name)
{
  ItemProject *project;
  g_autoptr (GPtrArray) known = NULL;
  g_autoptr (ItemEdit) edit = NULL;
  g_autofree char *effect = NULL;
  g_autoptr (GError) error = NULL;
  AdwAlertDialog *dialog;
  const char *id;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  project = itemsmith_workspace_get_project (workspace);
  known = item_project_ref_choices (project,
                                    item_project_lookup_field (project, PLATINUM_HOLD_EFFECT_KEY));
  edit = item_edit_new (project, _ ("Change Hold Effect"));
  effect = platinum_hold_effect_from_name (project, name);

  id = item_get_id (itemsmith_workspace_get_item (workspace));
  item_edit_set_subject (edit, ITEM_EDIT_FILES, id);
  if (!platinum_hold_effect_declare (edit, id, name, &error))
    {
      itemsmith_workspace_show_error (workspace, NULL, error);
      return;
    }

  if (item_choices_find (known, effect) != NULL)
    {
      itemsmith_workspace_commit (workspace, edit);
      return;
    }

  dialog = ADW_ALERT_DIALOG (adw_alert_dialog_new (_ ("Declare a New Hold Effect?"), NULL));
  adw_alert_dialog_format_body (
    dialog,
    _ (
      "%s will be added to the checkout’s list of effects. It does nothing until the battle code handles it, and stays in Problems until then."),
    effect);
  adw_alert_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "declare", _ ("_Declare"), NULL);
  adw_alert_dialog_set_response_appearance (dialog, "declare", ADW_RESPONSE_SUGGESTED);
  adw_alert_dialog_set_default_response (dialog, "declare");
  adw_alert_dialog_set_close_response (dialog, "cancel");
  g_object_set_data_full (G_OBJECT (dialog), "edit", g_steal_pointer (&edit), g_object_unref);
  g_signal_connect_object (dialog, "response::declare", G_CALLBACK (on_declare_chosen), workspace,
                           G_CONNECT_SWAPPED);
  adw_dialog_present (ADW_DIALOG (dialog), GTK_WIDGET (itemsmith_workspace_get_window (workspace)));
}
