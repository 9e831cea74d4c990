/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/disk/item-conflict.h"

#include "formats/text/text-merge.h"

#include <glib/gi18n.h>
#include <string.h>

G_DEFINE_FINAL_TYPE (ItemConflict, item_conflict, G_TYPE_OBJECT)

static void
item_conflict_finalize (GObject *object)
{
  ItemConflict *self = ITEM_CONFLICT (object);

  g_clear_object (&self->change);
  g_free (self->title);
  g_free (self->subject);
  g_free (self->ours);
  g_free (self->theirs);
  g_free (self->details);
  g_free (self->key);
  g_free (self->checksum);

  G_OBJECT_CLASS (item_conflict_parent_class)->finalize (object);
}

static void
item_conflict_class_init (ItemConflictClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = item_conflict_finalize;
}

static void
item_conflict_init (ItemConflict *self)
{
}

/* @sign marks that side's lines in the details. */
static char *
describe_file (const ItemConflict *self, const ItemFileSet *files, char sign)
{
  GBytes *contents = item_file_set_get (files, self->change->path);
  g_autofree char *size = NULL;

  if (contents == NULL)
    return g_strdup (_ ("No file"));

  if (text_is_plain (contents))
    return g_strdup_printf (_ ("The whole file, with the lines marked %c"), sign);

  size = g_format_size_full (g_bytes_get_size (contents), G_FORMAT_SIZE_LONG_FORMAT);

  return g_strdup_printf (_ ("The whole file, %s"), size);
}

/* A section is described as "Yes" whatever is in it, so this lists its members. */
static char *
describe_value (ItemProject *project, const ItemRecord *record, const ItemField *field)
{
  const GPtrArray *fields = item_project_get_fields (project);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) members = NULL;

  for (guint i = 0; field->type == ITEM_FIELD_SECTION && i < fields->len; i++)
    {
      const ItemField *member = fields->pdata[i];
      g_autofree char *text = NULL;

      if (!item_field_is_member (member, field) ||
          item_record_get_stored (record, member->key) == NULL)
        continue;

      text = item_project_describe_field (project, record, member);
      g_strv_builder_take (builder,
                           g_strdup_printf (_ ("%s: %s"), item_field_get_label (member), text));
    }

  members = g_strv_builder_end (builder);
  if (members[0] != NULL)
    return g_strjoinv (", ", members);

  return item_project_describe_field (project, record, field);
}

static void
describe_field (ItemConflict *self, ItemProject *project)
{
  const ItemChange *change = self->change;

  self->subject = g_strdup (item_field_get_label (change->field));
  self->ours = describe_value (project, change->after, change->field);
  self->theirs = describe_value (project, change->before, change->field);

  /* Two different values can have the same description, as when only a line break has moved. */
  if (g_str_equal (self->ours, self->theirs))
    {
      g_free (self->ours);
      g_free (self->theirs);
      self->ours = item_record_dup_json (change->after, change->field);
      self->theirs = item_record_dup_json (change->before, change->field);
    }
}

static void
describe_sides (ItemConflict *self, ItemProject *project)
{
  ItemChange *change = self->change;
  guint their_row;
  guint our_row;

  if (self->kind == ITEM_CONFLICT_FILE)
    {
      self->ours = describe_file (self, change->files_after, '+');
      self->theirs = describe_file (self, change->files_before, '-');
    }
  else if (self->kind == ITEM_CONFLICT_RENAME)
    {
      self->subject = g_strdup (_ ("Id"));
      self->ours = g_strdup (change->after->id);
      self->theirs = g_strdup (change->before->id);
    }
  else if (change->kind == ITEM_CHANGE_MOVED)
    {
      item_change_get_row_numbers (change, &their_row, &our_row);
      self->ours = g_strdup_printf (_ ("Row %u"), our_row);
      self->theirs = g_strdup_printf (_ ("Row %u"), their_row);
    }
  else if (change->kind == ITEM_CHANGE_FIELD)
    describe_field (self, project);
  else
    {
      self->ours = g_strdup (change->after != NULL ? _ ("Changed") : _ ("Removed"));
      self->theirs = g_strdup (change->before != NULL ? _ ("Changed") : _ ("Removed"));
    }
}

static char *
describe_place (ItemProject *project, ItemChange *change)
{
  const ItemRecord *record = item_change_get_record (change);
  ItemShop *shop = item_change_get_shop (change);
  const ItemRecord *item = NULL;
  const char *id;

  if (record == NULL)
    return g_filename_display_name (change->path);
  if (shop == NULL)
    return g_strdup (item_record_get_title (record));

  id = item_record_get_string (record, ITEM_SHOP_ITEM);
  if (record->title == NULL && id != NULL)
    item = item_project_lookup (project, id);

  /* Translators: an item, and the shop that sells it. */
  return g_strdup_printf (_ ("%s at %s"), item_record_get_title (item != NULL ? item : record),
                          item_shop_get_title (shop));
}

static char *
make_key (const ItemConflict *self)
{
  const ItemRecord *record = item_change_get_record (self->change);
  const ItemShop *shop = item_change_get_shop (self->change);
  const char *field_key = item_change_get_key (self->change);
  const char *shop_id = shop != NULL ? shop->id : "";
  const char *subject = record != NULL ? record->id : self->change->path;

  return g_strdup_printf ("%d\n%s\n%s\n%s", self->kind, shop_id, subject,
                          field_key != NULL ? field_key : "");
}

static void
add_text (GChecksum *checksum, const char *text)
{
  if (text != NULL)
    g_checksum_update (checksum, (const guchar *) text, (gssize) strlen (text) + 1);
}

static void
add_files (GChecksum *checksum, const ItemFileSet *files)
{
  g_auto (GStrv) paths = item_file_set_list (files);

  for (guint i = 0; paths[i] != NULL; i++)
    {
      GBytes *contents = item_file_set_get (files, paths[i]);

      add_text (checksum, paths[i]);
      if (contents != NULL)
        g_checksum_update (checksum, g_bytes_get_data (contents, NULL),
                           (gssize) g_bytes_get_size (contents));
    }
}

static char *
make_checksum (const ItemConflict *self)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  const ItemChange *change = self->change;

  add_text (checksum, self->key);
  add_text (checksum, self->ours);
  add_text (checksum, self->theirs);
  add_text (checksum, self->details);

  if (change->field != NULL)
    {
      g_autofree char *theirs = item_record_dup_json (change->before, change->field);

      add_text (checksum, theirs);
    }
  else if (self->kind == ITEM_CONFLICT_FILE)
    {
      add_files (checksum, change->files_before);
      add_files (checksum, change->files_after);
    }

  return g_strdup (g_checksum_get_string (checksum));
}

ItemConflict *
item_conflict_new (ItemConflictKind kind,
                   ItemProject *project,
                   ItemChange *change,
                   const char *details)
{
  ItemConflict *self;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), NULL);
  g_return_val_if_fail (ITEM_IS_CHANGE (change), NULL);

  self = g_object_new (ITEM_TYPE_CONFLICT, NULL);
  self->kind = kind;
  self->change = change;
  self->title = describe_place (project, change);
  if (details != NULL && details[0] != '\0')
    self->details = g_strchomp (g_utf8_make_valid (details, -1));
  describe_sides (self, project);
  self->key = make_key (self);
  self->checksum = make_checksum (self);

  return self;
}

char *
item_conflict_describe_changes (const GPtrArray *changes)
{
  GString *lines;

  g_return_val_if_fail (changes != NULL, NULL);

  lines = g_string_new (NULL);

  for (guint i = 0; i < changes->len; i++)
    {
      g_autofree char *line = item_change_to_string (changes->pdata[i]);

      g_string_append_printf (lines, "%s\n", line);
    }

  return g_string_free_and_steal (lines);
}

GHashTable *
item_answers_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

void
item_answers_set (GHashTable *answers, ItemConflict *conflict, ItemAnswer answer)
{
  g_return_if_fail (answers != NULL);
  g_return_if_fail (ITEM_IS_CONFLICT (conflict));

  g_hash_table_insert (answers, g_strdup (conflict->checksum), GUINT_TO_POINTER (answer));
}

ItemAnswer
item_answers_get (GHashTable *answers, ItemConflict *conflict)
{
  g_return_val_if_fail (ITEM_IS_CONFLICT (conflict), ITEM_ANSWER_NONE);

  if (answers == NULL)
    return ITEM_ANSWER_NONE;

  return (ItemAnswer) GPOINTER_TO_UINT (g_hash_table_lookup (answers, conflict->checksum));
}

guint
item_answers_count_missing (GHashTable *answers, const GPtrArray *conflicts)
{
  guint count = 0;

  g_return_val_if_fail (conflicts != NULL, 0);

  for (guint i = 0; i < conflicts->len; i++)
    count += item_answers_get (answers, conflicts->pdata[i]) == ITEM_ANSWER_NONE;

  return count;
}
