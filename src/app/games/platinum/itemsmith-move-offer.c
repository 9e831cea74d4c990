/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-move-offer"

#include "config.h"

#include "app/games/platinum/itemsmith-move-offer.h"

#include <glib/gi18n.h>
#include "games/platinum/items/platinum-machines.h"
#include "games/platinum/uses/platinum-words.h"

/* A GRcBox. While the job runs, its thread alone uses it. */
typedef struct
{
  ItemsmithWorkspace *workspace;
  ItemProject *project;
  const ItemRecord *machine;
  char *move;
  PlatinumMoveOffer *offer;
  char *learners;
  /* NULL where there is nothing to offer. */
  AdwSwitchRow *palette_row;
  AdwSwitchRow *description_row;
} Question;

static void
question_clear (Question *self)
{
  g_object_unref (self->workspace);
  g_object_unref (self->project);
  g_free (self->move);
  g_clear_pointer (&self->offer, platinum_move_offer_free);
  g_free (self->learners);
}

static void
question_unref (gpointer self)
{
  g_rc_box_release_full (self, (GDestroyNotify) question_clear);
}

static void
teach (const Question *self, PlatinumTeachFlags flags)
{
  g_autoptr (ItemEdit) edit =
    item_edit_new (itemsmith_workspace_get_project (self->workspace), _ ("Change Move"));
  g_autoptr (GError) error = NULL;

  if (platinum_machine_teach (edit, self->machine->id, self->move, flags, &error))
    itemsmith_workspace_commit (self->workspace, edit);
  else
    itemsmith_workspace_show_error (self->workspace, NULL, error);
}

static void
on_change_chosen (AdwAlertDialog *dialog, const char *response, Question *self)
{
  PlatinumTeachFlags flags = 0;

  if (self->palette_row != NULL && adw_switch_row_get_active (self->palette_row))
    flags |= PLATINUM_TEACH_PALETTE;
  if (self->description_row != NULL && adw_switch_row_get_active (self->description_row))
    flags |= PLATINUM_TEACH_DESCRIPTION;

  teach (self, flags);
}

static AdwSwitchRow *
add_switch (GtkListBox *list, const char *title, const char *subtitle)
{
  GtkWidget *row = g_object_new (ADW_TYPE_SWITCH_ROW, "use-markup", FALSE, "active", TRUE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), subtitle);
  gtk_list_box_append (list, row);
  return ADW_SWITCH_ROW (row);
}

static GtkWidget *
create_switches (Question *self)
{
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
  if (self->offer->palette != NULL)
    {
      g_autofree char *title =
        g_strdup_printf (_ ("Use the Palette for %s Moves"), self->offer->type);

      self->palette_row = add_switch (list, title, self->offer->palette);
    }

  if (self->offer->description != NULL)
    {
      g_autofree char *text = g_strdelimit (g_strdup (self->offer->description), "\n", ' ');

      self->description_row = add_switch (list, _ ("Use the Move’s Description"), text);
    }

  return GTK_WIDGET (list);
}

static gpointer
prepare_question (ItemJob *job, gpointer data, GError **error)
{
  Question *self = data;

  self->offer = platinum_move_offer_new (self->project, self->machine, self->move);
  self->learners = platinum_machine_describe_learners (self->project, self->machine);
  return self;
}

static void
on_prepared (ItemsmithWorkspace *workspace, gpointer result, const GError *error, gpointer data)
{
  Question *self = data;
  g_autofree char *name = platinum_words_after (self->move, "MOVE_");
  g_autofree char *heading = g_strdup_printf (_ ("Make %s Teach %s?"), self->machine->title, name);
  AdwAlertDialog *dialog;

  if (result == NULL)
    return;

  if (self->offer->palette == NULL && self->offer->description == NULL)
    {
      teach (self, 0);
      if (self->learners != NULL)
        itemsmith_workspace_toast (workspace, "%s", self->learners);
      return;
    }

  dialog = ADW_ALERT_DIALOG (adw_alert_dialog_new (heading, self->learners));
  adw_alert_dialog_set_extra_child (dialog, create_switches (self));
  adw_alert_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "change", _ ("Change _Move"),
                                  NULL);
  adw_alert_dialog_set_response_appearance (dialog, "change", ADW_RESPONSE_SUGGESTED);
  adw_alert_dialog_set_default_response (dialog, "change");
  adw_alert_dialog_set_close_response (dialog, "cancel");
  g_object_set_data_full (G_OBJECT (dialog), "question", g_rc_box_acquire (self), question_unref);
  g_signal_connect (dialog, "response::change", G_CALLBACK (on_change_chosen), self);
  adw_dialog_present (ADW_DIALOG (dialog), GTK_WIDGET (itemsmith_workspace_get_window (workspace)));
}

void
itemsmith_move_offer_show (ItemsmithWorkspace *workspace, const char *move)
{
  Question *self;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));
  g_return_if_fail (move != NULL);

  self = g_rc_box_new0 (Question);
  self->workspace = g_object_ref (workspace);
  self->project = g_object_ref (itemsmith_workspace_get_project (workspace));
  self->machine =
    item_project_lookup (self->project, item_get_id (itemsmith_workspace_get_item (workspace)));
  self->move = g_strdup (move);

  itemsmith_workspace_run (workspace, _ ("Reading species…"), prepare_question, on_prepared, self,
                           question_unref, NULL);
}
