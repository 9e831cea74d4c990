/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-conflict-row"

#include "config.h"

#include "app/features/saving/itemsmith-conflict-row.h"

#include <glib/gi18n.h>

#include "app/widgets/itemsmith-icon.h"
#include "app/widgets/itemsmith-messages.h"
#include "formats/image/image-decode.h"

/* A label cannot lay out megabytes. */
#define MAX_LINES 1000
#define MAX_LINE_LENGTH 2000

struct _ItemsmithConflictRow
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkCheckButton *ours_check;
  GtkLabel *ours_label;
  ItemsmithIcon *ours_picture;
  GtkCheckButton *theirs_check;
  GtkLabel *theirs_label;
  ItemsmithIcon *theirs_picture;
  GtkLabel *details;

  ItemConflict *conflict;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (ItemsmithConflictRow, itemsmith_conflict_row, GTK_TYPE_BOX)

static guint answered_signal;

static void
on_toggled (ItemsmithConflictRow *self, GtkCheckButton *check)
{
  if (!self->updating && gtk_check_button_get_active (check))
    g_signal_emit (self, answered_signal, 0, self->conflict, check == self->ours_check);
}

static void
itemsmith_conflict_row_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), ITEMSMITH_TYPE_CONFLICT_ROW);
  g_clear_object (&ITEMSMITH_CONFLICT_ROW (object)->conflict);

  G_OBJECT_CLASS (itemsmith_conflict_row_parent_class)->dispose (object);
}

static void
itemsmith_conflict_row_class_init (ItemsmithConflictRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_conflict_row_dispose;

  answered_signal = g_signal_new ("answered", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 2, ITEM_TYPE_CONFLICT, G_TYPE_BOOLEAN);

  g_type_ensure (ITEMSMITH_TYPE_ICON);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/features/saving/itemsmith-conflict-row.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithConflictRow, title);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithConflictRow, ours_check);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithConflictRow, ours_label);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithConflictRow, ours_picture);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithConflictRow, theirs_check);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithConflictRow, theirs_label);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithConflictRow, theirs_picture);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithConflictRow, details);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
}

static void
itemsmith_conflict_row_init (ItemsmithConflictRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_conflict_row_new (void)
{
  return g_object_new (ITEMSMITH_TYPE_CONFLICT_ROW, NULL);
}

static void
show_side (GtkCheckButton *check, GtkLabel *label, const char *side, const char *value)
{
  g_autofree char *shortened = g_utf8_truncate_middle (value, MAX_LINE_LENGTH);
  g_autofree char *text = g_strdup_printf (_ ("%s: %s"), side, shortened);

  gtk_label_set_text (label, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (check), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

/* Shows one side's file if it is a picture. @files is NULL unless the conflict is about a file. */
static void
show_picture (ItemsmithIcon *picture, const ItemFileSet *files, const char *path)
{
  GBytes *contents = files != NULL ? item_file_set_get (files, path) : NULL;
  g_autoptr (Image) image = contents != NULL ? image_decode (contents, NULL) : NULL;

  itemsmith_icon_set_image (picture, image);
  gtk_widget_set_visible (GTK_WIDGET (picture), image != NULL);
}

void
itemsmith_conflict_row_set_conflict (ItemsmithConflictRow *self, ItemConflict *conflict)
{
  g_autofree char *title = NULL;
  g_autofree char *details = NULL;

  g_return_if_fail (ITEMSMITH_IS_CONFLICT_ROW (self));
  g_return_if_fail (ITEM_IS_CONFLICT (conflict));

  g_set_object (&self->conflict, conflict);
  title = g_strjoin (" · ", conflict->title, conflict->subject, NULL);
  gtk_label_set_text (self->title, title);
  show_side (self->ours_check, self->ours_label, _ ("Yours"), conflict->ours);
  show_side (self->theirs_check, self->theirs_label, _ ("On disk"), conflict->theirs);
  show_picture (self->ours_picture, conflict->change->files_after, conflict->change->path);
  show_picture (self->theirs_picture, conflict->change->files_before, conflict->change->path);

  details = itemsmith_mark_up_lines (conflict->details != NULL ? conflict->details : "", MAX_LINES);
  gtk_label_set_markup (self->details, details);
  gtk_widget_set_visible (GTK_WIDGET (self->details), conflict->details != NULL);
}

void
itemsmith_conflict_row_show_answer (ItemsmithConflictRow *self, GHashTable *answers)
{
  ItemAnswer answer;

  g_return_if_fail (ITEMSMITH_IS_CONFLICT_ROW (self));

  answer = item_answers_get (answers, self->conflict);
  self->updating = TRUE;
  gtk_check_button_set_active (self->ours_check, answer == ITEM_ANSWER_OURS);
  gtk_check_button_set_active (self->theirs_check, answer == ITEM_ANSWER_THEIRS);
  self->updating = FALSE;
}
