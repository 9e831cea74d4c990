/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-import-dialog"

#include "config.h"

#include "app/features/icons/itemsmith-import-dialog.h"

#include <glib/gi18n.h>

#include "app/widgets/itemsmith-icon.h"
#include "app/features/icons/itemsmith-image-sink.h"
#include "app/widgets/itemsmith-messages.h"

/* The preview at the game's own size is scaled down if it is larger than this. */
#define MAX_GAME_SIZE 64

/* How opaque the gray behind the art is, within the square where the art belongs and outside it. */
#define SQUARE_ALPHA 64
#define CELL_ALPHA 20

/* One run of the import. While the thread runs, only it may use the members other than the
 * dialog. */
typedef struct
{
  char *id;
  ItemIconImport *import;
  ItemEdit *edit;
  Image *before;
  Image *after;
  ItemsmithImportDialog *dialog;
} Attempt;

struct _ItemsmithImportDialog
{
  AdwDialog parent_instance;

  GtkWidget *import_button;
  ItemsmithIcon *before_large;
  ItemsmithIcon *before_small;
  ItemsmithIcon *after_large;
  ItemsmithIcon *after_small;
  GtkWidget *move_box;
  GtkLabel *summary;
  GtkWidget *options;
  AdwSwitchRow *corner_row;
  AdwSwitchRow *shared_row;
  GtkLabel *files;

  ItemsmithWorkspace *workspace;
  Attempt *shown;
  /* The running attempt, which is not owned, or NULL. */
  const Attempt *pending;
  gboolean commit_when_done;
  int right;
  int down;
};

G_DEFINE_FINAL_TYPE (ItemsmithImportDialog, itemsmith_import_dialog, ADW_TYPE_DIALOG)

static Attempt *
attempt_new (ItemsmithWorkspace *workspace, const char *id, const ItemIconImport *import)
{
  Attempt *attempt = g_rc_box_new0 (Attempt);

  attempt->id = g_strdup (id);
  attempt->edit = item_edit_new (itemsmith_workspace_get_project (workspace), _ ("Import Icon"));
  attempt->import = itemsmith_image_request_copy (import);

  return attempt;
}

static void
attempt_clear (gpointer data)
{
  Attempt *attempt = data;

  g_clear_weak_pointer (&attempt->dialog);
  g_clear_pointer (&attempt->before, image_unref);
  g_clear_pointer (&attempt->after, image_unref);
  itemsmith_image_request_free (attempt->import);
  g_object_unref (attempt->edit);
  g_free (attempt->id);
}

static void
attempt_unref (gpointer attempt)
{
  g_rc_box_release_full (attempt, attempt_clear);
}

static Image *
read_icon (ItemProject *project, const Attempt *attempt, GError **error)
{
  const ItemRecord *record;

  if (project == NULL)
    return NULL;

  record = item_project_find (project, attempt->id, error);
  if (record == NULL)
    return NULL;

  return item_project_render_icon (project, record, attempt->import->variant, error);
}

static gpointer
attempt_run (ItemJob *job, gpointer data, GError **error)
{
  Attempt *attempt = data;

  item_edit_set_subject (attempt->edit, ITEM_EDIT_FILES, attempt->id);
  if (!item_edit_import_icon (attempt->edit, attempt->id, attempt->import, error))
    return NULL;

  attempt->before = read_icon (item_edit_get_base (attempt->edit), attempt, NULL);
  attempt->after = read_icon (item_edit_get_project (attempt->edit, error), attempt, error);

  return attempt->after != NULL ? attempt : NULL;
}

/* A copy of @image on a background that shows the whole cell, with the art's square and its middle.
 */
static Image *
draw_in_cell (const Image *image, guint art_side)
{
  Image *cell = image_crop (image, 0, 0, image->width, image->height);

  for (guint y = 0; y < cell->height; y++)
    for (guint x = 0; x < cell->width; x++)
      {
        guint8 *pixel = image_get_pixel (cell, x, y);
        guint8 alpha = CELL_ALPHA;

        if (x < art_side && y < art_side)
          alpha = (x < art_side / 2) == (y < art_side / 2) ? SQUARE_ALPHA : SQUARE_ALPHA * 3 / 2;
        if (pixel[3] == 0)
          memcpy (pixel, (guint8[]){ 128, 128, 128, alpha }, IMAGE_CHANNELS);
      }

  return cell;
}

static void
show_icon (ItemsmithIcon *large, ItemsmithIcon *small, const Image *image, guint art_side)
{
  g_autoptr (Image) cell = image != NULL && art_side > 0 ? draw_in_cell (image, art_side) : NULL;

  itemsmith_icon_set_image (large, cell != NULL ? cell : image);
  itemsmith_icon_set_image (small, image);
  if (image != NULL)
    g_object_set (small, "size", MIN (MAX (image->width, image->height), MAX_GAME_SIZE), NULL);
}

static void
show_attempt (ItemsmithImportDialog *self, Attempt *attempt)
{
  g_autofree char *files = itemsmith_edit_describe_files (attempt->edit);
  ItemIconOptions offered = attempt->import->offered;

  g_clear_pointer (&self->shown, attempt_unref);
  self->shown = g_rc_box_acquire (attempt);

  show_icon (self->before_large, self->before_small, attempt->before, attempt->import->art_side);
  show_icon (self->after_large, self->after_small, attempt->after, attempt->import->art_side);
  self->right = attempt->import->right;
  self->down = attempt->import->down;
  gtk_widget_set_visible (self->move_box, attempt->import->art_side > 0);
  itemsmith_label_show (self->summary, attempt->import->summary);
  gtk_label_set_text (self->files, files != NULL ? files : _ ("The item has this icon already."));
  gtk_widget_set_visible (self->options, offered != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->corner_row), (offered & ITEM_ICON_CLEAR_CORNER) != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->shared_row), (offered & ITEM_ICON_REPLACE_SHARED) != 0);
  gtk_widget_set_sensitive (self->import_button, TRUE);
}

static ItemIconOptions
get_options (ItemsmithImportDialog *self)
{
  ItemIconOptions options = 0;

  if (adw_switch_row_get_active (self->corner_row))
    options |= ITEM_ICON_CLEAR_CORNER;
  if (adw_switch_row_get_active (self->shared_row))
    options |= ITEM_ICON_REPLACE_SHARED;

  return options;
}

static void
commit (ItemsmithImportDialog *self)
{
  g_autoptr (ItemsmithWorkspace) workspace = g_object_ref (self->workspace);
  g_autoptr (ItemEdit) edit = g_object_ref (self->shown->edit);
  g_auto (GStrv) changed = item_edit_list_changed (edit);

  if (self->pending != NULL)
    {
      self->commit_when_done = TRUE;
      return;
    }

  adw_dialog_close (ADW_DIALOG (self));
  if (changed[0] != NULL && itemsmith_workspace_commit (workspace, edit))
    itemsmith_workspace_toast_undo (workspace, _ ("Icon imported"));
}

static void
on_retried (ItemsmithWorkspace *workspace, gpointer result, const GError *error, gpointer data)
{
  Attempt *attempt = data;
  ItemsmithImportDialog *self = attempt->dialog;

  if (self == NULL || self->workspace == NULL || self->pending != attempt)
    return;

  self->pending = NULL;
  if (result == NULL)
    {
      self->commit_when_done = FALSE;
      gtk_widget_set_sensitive (self->import_button, FALSE);
      itemsmith_label_show (self->summary, error->message);
      return;
    }

  show_attempt (self, attempt);
  if (self->commit_when_done)
    commit (self);
}

static void
retry (ItemsmithImportDialog *self)
{
  Attempt *attempt = attempt_new (self->workspace, self->shown->id, self->shown->import);

  attempt->import->options = get_options (self);
  attempt->import->right = self->right;
  attempt->import->down = self->down;
  g_set_weak_pointer (&attempt->dialog, self);
  self->pending = attempt;
  itemsmith_workspace_run (self->workspace, _ ("Converting the image…"), attempt_run, on_retried,
                           attempt, attempt_unref, NULL);
}

static void
move_art (GtkWidget *widget, const char *name, GVariant *step)
{
  ItemsmithImportDialog *self = ITEMSMITH_IMPORT_DIALOG (widget);
  int right, down;

  g_variant_get (step, "(ii)", &right, &down);
  self->right += right;
  self->down += down;
  retry (self);
}

/* The arrow keys would otherwise move the focus. */
static gboolean
on_key_pressed (ItemsmithImportDialog *self, guint key)
{
  int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (self->shown->import->art_side == 0 || (right == 0 && down == 0))
    return GDK_EVENT_PROPAGATE;

  gtk_widget_activate_action (GTK_WIDGET (self), "import.move", "(ii)", right, down);
  return GDK_EVENT_STOP;
}

static void
itemsmith_import_dialog_dispose (GObject *object)
{
  ItemsmithImportDialog *self = ITEMSMITH_IMPORT_DIALOG (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_IMPORT_DIALOG);
  g_clear_pointer (&self->shown, attempt_unref);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (itemsmith_import_dialog_parent_class)->dispose (object);
}

static void
itemsmith_import_dialog_class_init (ItemsmithImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_import_dialog_dispose;

  gtk_widget_class_install_action (widget_class, "import.move", "(ii)", move_art);

  g_type_ensure (ITEMSMITH_TYPE_ICON);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/features/icons/itemsmith-import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithImportDialog, import_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithImportDialog, before_large);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithImportDialog, before_small);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithImportDialog, after_large);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithImportDialog, after_small);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithImportDialog, move_box);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithImportDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithImportDialog, options);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithImportDialog, corner_row);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithImportDialog, shared_row);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithImportDialog, files);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, retry);
  gtk_widget_class_bind_template_callback (widget_class, commit);
  gtk_widget_class_bind_template_callback (widget_class, adw_dialog_close);
}

static void
itemsmith_import_dialog_init (ItemsmithImportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
on_first_tried (ItemsmithWorkspace *workspace, gpointer result, const GError *error, gpointer data)
{
  Attempt *attempt = data;
  g_autofree char *title = NULL;
  ItemsmithImportDialog *self;

  if (result == NULL)
    {
      itemsmith_workspace_show_error (workspace, _ ("Could Not Import the Icon"), error);
      return;
    }

  title =
    g_strdup_printf (_ ("Icon for %s"),
                     item_project_lookup (item_edit_get_base (attempt->edit), attempt->id)->title);
  self = g_object_new (ITEMSMITH_TYPE_IMPORT_DIALOG, "title", title, NULL);
  self->workspace = g_object_ref (workspace);
  show_attempt (self, attempt);
  adw_dialog_present (ADW_DIALOG (self), GTK_WIDGET (itemsmith_workspace_get_window (workspace)));
}

void
itemsmith_import_dialog_open (ItemsmithWorkspace *workspace,
                              Item *item,
                              const ItemIconImport *import)
{
  g_return_if_fail (ITEM_IS_ITEM (item));

  itemsmith_workspace_run (workspace, _ ("Converting the image…"), attempt_run, on_first_tried,
                           attempt_new (workspace, item_get_id (item), import), attempt_unref,
                           NULL);
}
