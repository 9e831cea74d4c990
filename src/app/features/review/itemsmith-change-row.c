/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-change-row"

#include "config.h"

#include "app/features/review/itemsmith-change-row.h"

#include <glib/gi18n.h>

#include "app/widgets/itemsmith-messages.h"

/* An unknown member may be megabytes long. */
#define MAX_VALUE_LENGTH 2000
#define MAX_LINES 10

struct _ItemsmithChangeRow
{
  GtkBox parent_instance;

  GtkCheckButton *check;
  GtkLabel *title;
  GtkLabel *id;
  GtkLabel *values;
  GtkLabel *lines;
  GtkWidget *revert_button;

  GtkListItem *list_item;
  gboolean chosen;
};

G_DEFINE_FINAL_TYPE (ItemsmithChangeRow, itemsmith_change_row, GTK_TYPE_BOX)

static void
activate (ItemsmithChangeRow *self, const char *action)
{
  gtk_widget_activate_action (GTK_WIDGET (self), action, "u",
                              gtk_list_item_get_position (self->list_item));
}

static void
on_toggled (ItemsmithChangeRow *self)
{
  if (gtk_check_button_get_active (self->check) != self->chosen)
    activate (self, "changes.toggle");
}

static void
revert (ItemsmithChangeRow *self)
{
  activate (self, "changes.revert");
}

static void
itemsmith_change_row_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), ITEMSMITH_TYPE_CHANGE_ROW);

  G_OBJECT_CLASS (itemsmith_change_row_parent_class)->dispose (object);
}

static void
itemsmith_change_row_class_init (ItemsmithChangeRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_change_row_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/features/review/itemsmith-change-row.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithChangeRow, check);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithChangeRow, title);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithChangeRow, id);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithChangeRow, values);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithChangeRow, lines);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithChangeRow, revert_button);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
  gtk_widget_class_bind_template_callback (widget_class, revert);
}

static void
itemsmith_change_row_init (ItemsmithChangeRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_change_row_new (ItemsmithChangesMode mode, GtkListItem *list_item)
{
  ItemsmithChangeRow *self = g_object_new (ITEMSMITH_TYPE_CHANGE_ROW, NULL);

  self->list_item = list_item;
  gtk_widget_set_visible (GTK_WIDGET (self->check), itemsmith_changes_mode_has_ticks (mode));
  gtk_widget_set_visible (self->revert_button, mode == ITEMSMITH_CHANGES_REVERT);

  return GTK_WIDGET (self);
}

static char *
mark_up (const char *name, const char *before, const char *after)
{
  g_autofree char *label = g_strdup_printf (_ ("%s: %s"), name, "");
  g_autofree char *from = g_utf8_truncate_middle (before, MAX_VALUE_LENGTH);
  g_autofree char *to = g_utf8_truncate_middle (after, MAX_VALUE_LENGTH);

  return g_markup_printf_escaped ("%s<span alpha='70%%'>%s</span> → <b>%s</b>", label, from, to);
}

/* Prefers the field that the user has typed in, such as the price, to the one that the game stores
 * for it. */
static const ItemField *
get_shown_field (const ItemChange *change)
{
  const ItemField *price;

  if (!(change->field->flags & ITEM_FIELD_BEHIND_PRICE))
    return change->field;

  price = item_shop_lookup_field (change->shop_after, ITEM_SHOP_PRICE);
  if (item_record_get (change->before, price) == NULL ||
      item_record_get (change->after, price) == NULL ||
      item_record_agree_on (change->before, change->after, price))
    return change->field;

  return price;
}

static char *
describe_field (ItemProject *project, const ItemChange *change)
{
  const ItemField *field = get_shown_field (change);
  g_autofree char *before = item_project_describe_field (project, change->before, field);
  g_autofree char *after = item_project_describe_field (project, change->after, field);

  /* Two different values can have the same description, as when only a line break has moved. */
  if (g_str_equal (before, after))
    {
      g_free (before);
      g_free (after);
      before = item_record_dup_json (change->before, field);
      after = item_record_dup_json (change->after, field);
    }

  return mark_up (item_field_get_label (field), before, after);
}

static char *
describe_extra (const ItemChange *change)
{
  const char *before = change->text_before != NULL ? change->text_before : _ ("None");
  const char *after = change->text_after != NULL ? change->text_after : _ ("None");

  return mark_up (change->key, before, after);
}

/* @name is what has been added or removed, or NULL if the title says that. */
static char *
describe_presence (const ItemChange *change, const char *name)
{
  const char *word = change->kind == ITEM_CHANGE_ADDED ? _ ("Added") : _ ("Removed");

  if (name == NULL)
    return g_markup_escape_text (word, -1);

  return g_markup_printf_escaped (_ ("%s: %s"), _ (name), word);
}

static char *
describe_row_presence (ItemProject *project, ItemChange *change)
{
  const ItemRecord *row = item_change_get_record (change);
  const ItemField *field = item_shop_lookup_field (item_change_get_shop (change), ITEM_SHOP_PRICE);
  g_autofree char *word = describe_presence (change, NULL);
  g_autofree char *price = NULL;
  g_autofree char *markup = NULL;

  if (item_record_get (row, field) == NULL)
    return g_steal_pointer (&word);

  price = item_project_describe_field (project, row, field);
  markup = g_markup_printf_escaped (_ ("%s: %s"), item_field_get_label (field), price);

  return g_strconcat (word, " · ", markup, NULL);
}

static char *
describe_move (ItemChange *change)
{
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  guint from = 0;
  guint to = 0;

  item_change_get_row_numbers (change, &from, &to);
  before = g_strdup_printf ("%u", from);
  after = g_strdup_printf ("%u", to);

  return mark_up (_ ("Position in the shop"), before, after);
}

static char *
describe (ItemProject *project, ItemChange *change)
{
  switch (change->kind)
    {
    case ITEM_CHANGE_FIELD:
      return describe_field (project, change);
    case ITEM_CHANGE_EXTRA:
      return describe_extra (change);
    case ITEM_CHANGE_MOVED:
      return describe_move (change);
    case ITEM_CHANGE_RENAMED:
      return mark_up (_ ("Id"), change->before->id, change->after->id);
    case ITEM_CHANGE_FILE:
      return g_strdup ("");
    case ITEM_CHANGE_ADDED:
    case ITEM_CHANGE_REMOVED:
      break;
    }

  if (item_change_get_shop (change) != NULL)
    return describe_row_presence (project, change);

  return describe_presence (change, ITEM_PROJECT_GET_CLASS (project)->record_noun);
}

static const char *
describe_file (const ItemChange *change, const char *path)
{
  if (item_file_set_get (change->files_before, path) == NULL)
    return _ ("New file");
  if (item_file_set_get (change->files_after, path) == NULL)
    return _ ("Deleted file");

  return _ ("Changed file");
}

/* Appends the old and the new lines of a text_diff(), without their indents. */
static void
add_changed_lines (GStrvBuilder *builder, const char *diff)
{
  g_auto (GStrv) lines = g_strsplit (diff, "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    {
      g_autofree char *line = g_utf8_make_valid (lines[i], -1);

      if (line[0] == '-' || line[0] == '+')
        g_strv_builder_take (builder, g_strdup_printf ("%c %s", line[0], g_strstrip (line + 1)));
    }
}

static void
add_file (GStrvBuilder *builder, ItemChange *change, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *diff = NULL;

  if (item_file_set_get (change->files_before, path) != NULL &&
      item_file_set_get (change->files_after, path) != NULL)
    diff = item_change_dup_lines (change, path);

  if (diff == NULL)
    {
      g_strv_builder_take (builder,
                           g_strdup_printf (_ ("%s: %s"), name, describe_file (change, path)));
      return;
    }

  /* The title names the file of a change that is only that file. */
  if (change->kind != ITEM_CHANGE_FILE || change->label != NULL)
    g_strv_builder_add (builder, name);
  add_changed_lines (builder, diff);
}

/* What the change does to its files, other than the item's own and the parts of archives. */
static char *
mark_up_files (ItemChange *change)
{
  const ItemRecord *record = item_change_get_record (change);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) paths = NULL;
  g_auto (GStrv) lines = NULL;
  g_autofree char *text = NULL;

  if (change->files_before == NULL)
    return g_strdup ("");

  paths = item_file_set_list (change->files_before);
  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *file = item_path_dup_file (paths[i]);

      if (g_str_equal (file, paths[i]) && (record == NULL || !g_str_equal (file, record->path)))
        add_file (builder, change, file);
    }

  lines = g_strv_builder_end (builder);
  text = g_strjoinv ("\n", lines);

  return itemsmith_mark_up_lines (text, MAX_LINES);
}

/* Names the file, the item or the row that has changed. */
static void
show_subject (ItemsmithChangeRow *self, ItemProject *project, ItemChange *change)
{
  const ItemRecord *record = item_change_get_record (change);
  ItemShop *shop = item_change_get_shop (change);
  g_autofree char *title = NULL;
  g_autofree char *subtitle = NULL;

  if (change->label != NULL)
    title = g_strdup (change->label);
  else if (record == NULL)
    title = g_filename_display_name (change->path);
  else if (shop != NULL)
    {
      /* Translators: an item, and the shop that sells it. */
      title = g_strdup_printf (_ ("%s at %s"), item_shop_row_get_title (record, project),
                               item_shop_get_title (shop));
      subtitle = g_strdup (item_shop_get_subtitle (shop));
    }
  else if (record->title == NULL || record->title[0] == '\0' ||
           g_str_equal (record->title, record->id))
    title = g_strdup (record->id);
  else
    {
      title = g_strdup (record->title);
      subtitle = g_strdup (record->subtitle != NULL ? record->subtitle : record->id);
    }

  if (record != NULL && shop == NULL && record->heading != NULL)
    {
      g_autofree char *name = g_steal_pointer (&title);

      title = g_strdup_printf ("%s · %s", name, record->heading);
    }

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->id, subtitle != NULL ? subtitle : "");
}

void
itemsmith_change_row_show (ItemsmithChangeRow *self, ItemProject *project, ItemChange *change)
{
  g_autofree char *values = NULL;
  g_autofree char *lines = NULL;
  g_autofree char *label = NULL;

  g_return_if_fail (ITEMSMITH_IS_CHANGE_ROW (self));
  g_return_if_fail (ITEM_IS_PROJECT (project));
  g_return_if_fail (ITEM_IS_CHANGE (change));

  values = describe (project, change);
  lines = mark_up_files (change);
  show_subject (self, project, change);
  gtk_label_set_markup (self->values, values);
  gtk_widget_set_visible (GTK_WIDGET (self->values), values[0] != '\0');
  gtk_label_set_markup (self->lines, lines);
  gtk_widget_set_visible (GTK_WIDGET (self->lines), lines[0] != '\0');
  gtk_widget_set_sensitive (self->revert_button, item_change_can_revert (change));

  label = g_strdup_printf ("%s, %s", gtk_label_get_text (self->title),
                           gtk_label_get_text (values[0] != '\0' ? self->values : self->lines));
  gtk_list_item_set_accessible_label (self->list_item, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->check), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label, -1);
}

void
itemsmith_change_row_set_tick (ItemsmithChangeRow *self, gboolean offered, gboolean chosen)
{
  g_return_if_fail (ITEMSMITH_IS_CHANGE_ROW (self));

  self->chosen = chosen;
  gtk_widget_set_sensitive (GTK_WIDGET (self->check), offered);
  gtk_check_button_set_active (self->check, chosen);
}
