/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/exchange/item-change.h"

#include "formats/text/json-text.h"
#include "formats/text/text-merge.h"
#include "model/core/item-files-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (ItemChange, item_change, G_TYPE_OBJECT)

static void
item_change_finalize (GObject *object)
{
  ItemChange *self = ITEM_CHANGE (object);

  g_clear_pointer (&self->before, item_record_unref);
  g_clear_pointer (&self->after, item_record_unref);
  g_clear_object (&self->shop_before);
  g_clear_object (&self->shop_after);
  g_free (self->key);
  g_free (self->text_before);
  g_free (self->text_after);
  g_free (self->path);
  g_free (self->label);
  g_clear_pointer (&self->files_before, item_file_set_free);
  g_clear_pointer (&self->files_after, item_file_set_free);

  G_OBJECT_CLASS (item_change_parent_class)->finalize (object);
}

static void
item_change_class_init (ItemChangeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = item_change_finalize;
}

static void
item_change_init (ItemChange *self)
{
}

ItemChange *
item_change_new (ItemRecord *before, ItemRecord *after, const ItemField *field)
{
  ItemChange *self = g_object_new (ITEM_TYPE_CHANGE, NULL);

  if (before == NULL)
    self->kind = ITEM_CHANGE_ADDED;
  else if (after == NULL)
    self->kind = ITEM_CHANGE_REMOVED;
  else
    self->kind = ITEM_CHANGE_FIELD;

  self->before = before != NULL ? item_record_ref (before) : NULL;
  self->after = after != NULL ? item_record_ref (after) : NULL;
  self->field = field;

  return self;
}

ItemChange *
item_change_new_for_row (ItemShop *shop_before,
                         ItemRecord *before,
                         ItemShop *shop_after,
                         ItemRecord *after,
                         const ItemField *field)
{
  ItemChange *self = item_change_new (before, after, field);

  if (self->kind == ITEM_CHANGE_FIELD && field == NULL)
    self->kind = ITEM_CHANGE_MOVED;
  g_set_object (&self->shop_before, shop_before);
  g_set_object (&self->shop_after, shop_after);

  return self;
}

static ItemChange *
file_change_new_take (const char *path, ItemFileSet *before, ItemFileSet *after)
{
  ItemChange *self = g_object_new (ITEM_TYPE_CHANGE, NULL);

  self->kind = ITEM_CHANGE_FILE;
  self->path = g_strdup (path);
  self->files_before = before;
  self->files_after = after;

  return self;
}

ItemChange *
item_change_new_for_file (ItemProject *before, ItemProject *after, const char *path)
{
  ItemFiles *earlier;
  ItemFiles *later;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) paths = NULL;

  g_return_val_if_fail (ITEM_IS_PROJECT (before), NULL);
  g_return_val_if_fail (ITEM_IS_PROJECT (after), NULL);

  earlier = item_project_get_files (before);
  later = item_project_get_files (after);
  g_strv_builder_add (builder, path);
  item_files_add_parts (earlier, path, builder);
  item_files_add_parts (later, path, builder);
  paths = g_strv_builder_end (builder);

  return file_change_new_take (path, item_files_select (earlier, (const char *const *) paths),
                               item_files_select (later, (const char *const *) paths));
}

void
item_change_set_files (ItemChange *self, ItemFiles *before, ItemFiles *after)
{
  g_auto (GStrv) paths = NULL;

  g_return_if_fail (ITEM_IS_CHANGE (self) && self->files_before == NULL);

  paths = item_files_compare (before, after);
  self->files_before = item_files_select (before, (const char *const *) paths);
  self->files_after = item_files_select (after, (const char *const *) paths);
}

ItemChange *
item_change_new_for_step (const char *label, const char *path, ItemFiles *before, ItemFiles *after)
{
  ItemChange *self;

  g_return_val_if_fail (label != NULL && path != NULL, NULL);

  self = file_change_new_take (path, NULL, NULL);
  self->label = g_strdup (label);
  item_change_set_files (self, before, after);

  return self;
}

char *
item_change_dup_lines (ItemChange *self, const char *path)
{
  GBytes *before;
  GBytes *after;

  g_return_val_if_fail (ITEM_IS_CHANGE (self) && self->files_before != NULL, NULL);

  before = item_file_set_get (self->files_before, path);
  after = item_file_set_get (self->files_after, path);

  /* An archive stays as it is while its parts are edited. */
  if (item_bytes_equal (before, after))
    return NULL;

  return text_diff (before, after);
}

ItemChange *
item_change_new_for_rename (ItemRecord *before, ItemRecord *after)
{
  ItemChange *self;

  g_return_val_if_fail (before != NULL && after != NULL, NULL);

  self = item_change_new (before, after, NULL);
  self->kind = ITEM_CHANGE_RENAMED;

  return self;
}

ItemChange *
item_change_new_for_extra (ItemRecord *before,
                           ItemRecord *after,
                           const char *key,
                           const char *text_before,
                           const char *text_after)
{
  ItemChange *self = item_change_new (before, after, NULL);

  self->kind = ITEM_CHANGE_EXTRA;
  self->key = g_strdup (key);
  self->text_before = g_strdup (text_before);
  self->text_after = g_strdup (text_after);

  return self;
}

ItemChange *
item_change_reverse (ItemChange *self)
{
  g_return_val_if_fail (ITEM_IS_CHANGE (self), NULL);

  if (self->kind == ITEM_CHANGE_EXTRA)
    return item_change_new_for_extra (self->after, self->before, self->key, self->text_after,
                                      self->text_before);
  if (self->kind == ITEM_CHANGE_FILE)
    return file_change_new_take (self->path, item_file_set_copy (self->files_after),
                                 item_file_set_copy (self->files_before));
  if (item_change_get_shop (self) != NULL)
    return item_change_new_for_row (self->shop_after, self->after, self->shop_before, self->before,
                                    self->field);

  return item_change_new (self->after, self->before, self->field);
}

const ItemRecord *
item_change_get_record (ItemChange *self)
{
  g_return_val_if_fail (ITEM_IS_CHANGE (self), NULL);

  return self->after != NULL ? self->after : self->before;
}

ItemShop *
item_change_get_shop (ItemChange *self)
{
  g_return_val_if_fail (ITEM_IS_CHANGE (self), NULL);

  return self->after != NULL ? self->shop_after : self->shop_before;
}

static guint
get_row_number (ItemShop *shop, const ItemRecord *row)
{
  guint index;

  if (row == NULL || !item_shop_find_row (shop, row->id, &index))
    return 0;

  return index + 1;
}

void
item_change_get_row_numbers (ItemChange *self, guint *before, guint *after)
{
  g_return_if_fail (item_change_get_shop (self) != NULL);

  *before = get_row_number (self->shop_before, self->before);
  *after = get_row_number (self->shop_after, self->after);
}

const char *
item_change_get_key (ItemChange *self)
{
  g_return_val_if_fail (ITEM_IS_CHANGE (self), NULL);

  return self->field != NULL ? self->field->key : self->key;
}

static gboolean
can_lead_to (const ItemChange *self, const ItemRecord *side)
{
  if (self->kind == ITEM_CHANGE_FIELD)
    return item_record_get_mistyped (side, self->field) == NULL;

  return self->kind != ITEM_CHANGE_EXTRA;
}

/* Whether @shop, which may be NULL, can have its row @from become @to. */
static gboolean
can_change_row (ItemShop *shop,
                const ItemRecord *from,
                const ItemRecord *to,
                const ItemField *field)
{
  if (shop == NULL)
    return FALSE;
  if (from == NULL)
    return (shop->flags & ITEM_SHOP_CAN_ADD) != 0;
  if (to == NULL)
    return (shop->flags & ITEM_SHOP_CAN_REMOVE) != 0;

  return field == NULL || (!(field->flags & ITEM_FIELD_READ_ONLY) &&
                           item_record_get_lock (from, field->key) == NULL &&
                           item_record_get_mistyped (to, field) == NULL);
}

gboolean
item_change_can_apply (ItemChange *self)
{
  g_return_val_if_fail (ITEM_IS_CHANGE (self), FALSE);

  if (item_change_get_shop (self) != NULL)
    return can_change_row (self->shop_before, self->before, self->after, self->field);
  if (self->kind == ITEM_CHANGE_ADDED)
    return !self->after->broken;

  return can_lead_to (self, self->after);
}

gboolean
item_change_can_revert (ItemChange *self)
{
  g_return_val_if_fail (ITEM_IS_CHANGE (self), FALSE);

  if (self->files_before != NULL)
    return TRUE;
  if (item_change_get_shop (self) != NULL)
    return can_change_row (self->shop_after, self->after, self->before, self->field);
  if (self->kind == ITEM_CHANGE_REMOVED)
    return !self->before->broken && !item_record_has_odd_data (self->before);

  return can_lead_to (self, self->before);
}

/* NULL if the member is absent. */
static char *
dup_side (const ItemChange *self, const ItemRecord *record, const char *text)
{
  if (self->kind == ITEM_CHANGE_EXTRA)
    return g_strdup (text);
  if (item_record_get (record, self->field) == NULL &&
      item_record_get_mistyped (record, self->field) == NULL)
    return NULL;

  return item_record_dup_json (record, self->field);
}

static const char *
describe_side (const char *text, const char *other)
{
  if (text != NULL)
    return text;

  return g_strcmp0 (other, "null") == 0 ? _ ("absent") : "null";
}

/* An unknown key may hold anything. It is quoted if JSON would have to escape part of it. */
static char *
dup_key (ItemChange *self)
{
  const char *key = item_change_get_key (self);
  g_autoptr (GString) quoted = g_string_new (NULL);

  json_text_append_string (quoted, key);

  return g_strdup (quoted->len > strlen (key) + strlen ("\"\"") ? quoted->str : key);
}

/* An item's id, or a shop's id and what the row sells. */
static char *
dup_subject (ItemChange *self)
{
  const ItemShop *shop = item_change_get_shop (self);
  const ItemRecord *row = self->before != NULL ? self->before : self->after;

  if (shop == NULL)
    return g_strdup (item_change_get_record (self)->id);

  return g_strdup_printf ("%s %s", shop->id, item_record_get_string (row, ITEM_SHOP_ITEM));
}

/* The effect on the row's price, if the price is computed from the changed field. Otherwise it is
 * empty. */
static char *
dup_price_remark (const ItemChange *self)
{
  gint64 before;
  gint64 after;

  if (self->field == NULL || !(self->field->flags & ITEM_FIELD_BEHIND_PRICE) ||
      item_record_get_stored (self->before, ITEM_SHOP_PRICE) == NULL ||
      item_record_get_stored (self->after, ITEM_SHOP_PRICE) == NULL)
    return g_strdup ("");

  before = item_record_get_integer (self->before, ITEM_SHOP_PRICE, 0);
  after = item_record_get_integer (self->after, ITEM_SHOP_PRICE, 0);

  return g_strdup_printf (" (%s: %" G_GINT64_FORMAT " → %" G_GINT64_FORMAT ")", ITEM_SHOP_PRICE,
                          before, after);
}

char *
item_change_to_string (ItemChange *self)
{
  g_autofree char *subject = NULL;
  g_autofree char *key = NULL;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  g_autofree char *remark = NULL;
  guint from = 0;
  guint to = 0;

  g_return_val_if_fail (ITEM_IS_CHANGE (self), NULL);

  if (self->kind == ITEM_CHANGE_FILE)
    return g_strdup_printf (_ ("%s: changed"), self->path);
  if (self->kind == ITEM_CHANGE_RENAMED)
    return g_strdup_printf ("%s → %s", self->before->id, self->after->id);

  subject = dup_subject (self);
  if (self->kind == ITEM_CHANGE_ADDED)
    return g_strdup_printf (_ ("%s: added"), subject);
  if (self->kind == ITEM_CHANGE_REMOVED)
    return g_strdup_printf (_ ("%s: removed"), subject);
  if (self->kind == ITEM_CHANGE_MOVED)
    {
      item_change_get_row_numbers (self, &from, &to);
      return g_strdup_printf ("%s row: %u → %u", subject, from, to);
    }

  key = dup_key (self);
  before = dup_side (self, self->before, self->text_before);
  after = dup_side (self, self->after, self->text_after);
  remark = dup_price_remark (self);

  return g_strdup_printf ("%s %s: %s → %s%s", subject, key, describe_side (before, after),
                          describe_side (after, before), remark);
}
