/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-conflict-dialog"

#include "config.h"

#include "app/features/saving/itemsmith-conflict-dialog.h"

#include "app/features/saving/itemsmith-conflict-row.h"

struct _ItemsmithConflictDialog
{
  AdwDialog parent_instance;

  GtkButton *accept_button;
  AdwBanner *banner;
  GListStore *list;
  GtkWidget *all_buttons;

  GPtrArray *conflicts;
  GHashTable *answers;
  /* The set of ItemsmithConflictRows that show a conflict. */
  GHashTable *rows;
};

G_DEFINE_FINAL_TYPE (ItemsmithConflictDialog, itemsmith_conflict_dialog, ADW_TYPE_DIALOG)

static guint accepted_signal;

static void
show_answers (ItemsmithConflictDialog *self)
{
  GHashTableIter iter;
  gpointer row;

  g_hash_table_iter_init (&iter, self->rows);
  while (g_hash_table_iter_next (&iter, &row, NULL))
    itemsmith_conflict_row_show_answer (row, self->answers);

  gtk_widget_set_sensitive (GTK_WIDGET (self->accept_button),
                            item_answers_count_missing (self->answers, self->conflicts) == 0);
}

static void
on_row_answered (ItemsmithConflictDialog *self, ItemConflict *conflict, gboolean keeps_ours)
{
  item_answers_set (self->answers, conflict, keeps_ours ? ITEM_ANSWER_OURS : ITEM_ANSWER_THEIRS);
  show_answers (self);
}

static void
choose_all (ItemsmithConflictDialog *self, ItemAnswer answer)
{
  for (guint i = 0; i < self->conflicts->len; i++)
    item_answers_set (self->answers, self->conflicts->pdata[i], answer);
  show_answers (self);
}

static void
choose_all_ours (ItemsmithConflictDialog *self)
{
  choose_all (self, ITEM_ANSWER_OURS);
}

static void
choose_all_theirs (ItemsmithConflictDialog *self)
{
  choose_all (self, ITEM_ANSWER_THEIRS);
}

/* Copies the answers to the listed conflicts. */
static void
copy_answers (ItemsmithConflictDialog *self, GHashTable *from, GHashTable *to)
{
  for (guint i = 0; i < self->conflicts->len; i++)
    item_answers_set (to, self->conflicts->pdata[i],
                      item_answers_get (from, self->conflicts->pdata[i]));
}

static void
accept_answers (ItemsmithConflictDialog *self)
{
  g_autoptr (GHashTable) answers = item_answers_new ();

  copy_answers (self, self->answers, answers);
  g_signal_emit (self, accepted_signal, 0, answers);
  adw_dialog_close (ADW_DIALOG (self));
}

static void
setup_row (ItemsmithConflictDialog *self, GtkListItem *list_item)
{
  GtkWidget *row = itemsmith_conflict_row_new ();

  g_signal_connect_object (row, "answered", G_CALLBACK (on_row_answered), self, G_CONNECT_SWAPPED);
  gtk_list_item_set_child (list_item, row);
  gtk_list_item_set_activatable (list_item, FALSE);
  gtk_list_item_set_focusable (list_item, FALSE);
}

static void
bind_row (ItemsmithConflictDialog *self, GtkListItem *list_item)
{
  ItemsmithConflictRow *row = ITEMSMITH_CONFLICT_ROW (gtk_list_item_get_child (list_item));
  ItemConflict *conflict = gtk_list_item_get_item (list_item);

  itemsmith_conflict_row_set_conflict (row, conflict);
  itemsmith_conflict_row_show_answer (row, self->answers);
  gtk_list_item_set_accessible_label (list_item, conflict->title);
  g_hash_table_add (self->rows, row);
}

static void
unbind_row (ItemsmithConflictDialog *self, GtkListItem *list_item)
{
  g_hash_table_remove (self->rows, gtk_list_item_get_child (list_item));
}

static void
itemsmith_conflict_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), ITEMSMITH_TYPE_CONFLICT_DIALOG);

  G_OBJECT_CLASS (itemsmith_conflict_dialog_parent_class)->dispose (object);
}

static void
itemsmith_conflict_dialog_finalize (GObject *object)
{
  ItemsmithConflictDialog *self = ITEMSMITH_CONFLICT_DIALOG (object);

  g_ptr_array_unref (self->conflicts);
  g_hash_table_unref (self->answers);
  g_hash_table_unref (self->rows);

  G_OBJECT_CLASS (itemsmith_conflict_dialog_parent_class)->finalize (object);
}

static void
itemsmith_conflict_dialog_class_init (ItemsmithConflictDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_conflict_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = itemsmith_conflict_dialog_finalize;

  accepted_signal = g_signal_new ("accepted", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_HASH_TABLE);

  g_type_ensure (ITEM_TYPE_CONFLICT);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/features/saving/itemsmith-conflict-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithConflictDialog, accept_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithConflictDialog, banner);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithConflictDialog, list);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithConflictDialog, all_buttons);
  gtk_widget_class_bind_template_callback (widget_class, accept_answers);
  gtk_widget_class_bind_template_callback (widget_class, choose_all_ours);
  gtk_widget_class_bind_template_callback (widget_class, choose_all_theirs);
  gtk_widget_class_bind_template_callback (widget_class, setup_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row);
  gtk_widget_class_bind_template_callback (widget_class, adw_dialog_close);
}

static void
itemsmith_conflict_dialog_init (ItemsmithConflictDialog *self)
{
  self->conflicts = g_ptr_array_new_with_free_func (g_object_unref);
  self->answers = item_answers_new ();
  self->rows = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
set_conflicts (ItemsmithConflictDialog *self, const GPtrArray *conflicts)
{
  guint n_before = self->conflicts->len;

  g_ptr_array_set_size (self->conflicts, 0);
  for (guint i = 0; i < conflicts->len; i++)
    g_ptr_array_add (self->conflicts, g_object_ref (conflicts->pdata[i]));

  g_list_store_splice (self->list, 0, n_before, conflicts->pdata, conflicts->len);
  gtk_widget_set_visible (self->all_buttons, conflicts->len > 1);
}

ItemsmithConflictDialog *
itemsmith_conflict_dialog_new (const char *accept_label,
                               const GPtrArray *conflicts,
                               GHashTable *earlier)
{
  ItemsmithConflictDialog *self;

  g_return_val_if_fail (conflicts != NULL, NULL);

  self = g_object_new (ITEMSMITH_TYPE_CONFLICT_DIALOG, NULL);
  gtk_button_set_label (self->accept_button, accept_label);
  adw_banner_set_revealed (self->banner, earlier != NULL);
  set_conflicts (self, conflicts);
  copy_answers (self, earlier, self->answers);
  show_answers (self);

  return self;
}

static gboolean
are_shown (ItemsmithConflictDialog *self, const GPtrArray *conflicts)
{
  if (conflicts->len != self->conflicts->len)
    return FALSE;

  for (guint i = 0; i < conflicts->len; i++)
    if (!g_str_equal (ITEM_CONFLICT (conflicts->pdata[i])->checksum,
                      ITEM_CONFLICT (self->conflicts->pdata[i])->checksum))
      return FALSE;

  return TRUE;
}

void
itemsmith_conflict_dialog_update (ItemsmithConflictDialog *self, const GPtrArray *conflicts)
{
  g_return_if_fail (ITEMSMITH_IS_CONFLICT_DIALOG (self));
  g_return_if_fail (conflicts != NULL);

  if (are_shown (self, conflicts))
    return;

  adw_banner_set_revealed (self->banner, TRUE);
  set_conflicts (self, conflicts);
  show_answers (self);
}
