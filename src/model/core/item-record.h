/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-field.h"

G_BEGIN_DECLS

#define ITEM_TYPE_RECORD (item_record_get_type ())

/* One item as a snapshot of the files has it. The game fills it in while loading, and after
 * item_project_add_record() it never changes. A game that finds an item's source unchanged adds the
 * previous snapshot's record again, which spares the views any work. */
struct _ItemRecord
{
  char *id;
  /* What the list shows: the name, the line under it (the id if NULL), and the heading that the
   * item stands under (none if NULL). */
  char *title;
  char *subtitle;
  char *heading;
  /* Where the item is defined. The line is 0 in a binary file. */
  char *path;
  guint line;
  /* How many icons it has. */
  guint n_variants;
  /* Its file could not be read, so no field can be shown or set. */
  gboolean broken;
  /* The game never uses it, so its heading comes last in the list. */
  gboolean unused;
  /* It stands for "no item", so the window does not open on it. */
  gboolean is_placeholder;

  /*< private >*/
  GHashTable *entries;
  GPtrArray *extras;
  GPtrArray *files;
  gpointer data;
  GDestroyNotify free_data;
  /* For item-query.c, which fills them in when it first needs them: the text that a search looks
   * through, and the keys to sort by. */
  char *words;       /* atomic */
  char *heading_key; /* atomic */
  char *title_key;   /* atomic */
};

/* Something in an item's file that no field covers. It is kept, and shown. */
typedef struct
{
  char *key;
  char *text;
  /* It is a remark on the item and not part of its data, so comparisons ignore it. */
  gboolean is_note;
} ItemExtra;

GType item_record_get_type (void);
ItemRecord *item_record_new (const char *id, const char *path);
ItemRecord *item_record_ref (ItemRecord *self);
void item_record_unref (ItemRecord *self);

/* Stores a value of the field's type, which may be out of range, and its line (or 0). */
void item_record_set (ItemRecord *self, const ItemField *field, GVariant *value, guint line);

/* Notes a value of another type, as one line of @text, which the game's check reports. Any stored
 * value is then only the part that can be read. */
void
item_record_set_mistyped (ItemRecord *self, const ItemField *field, const char *text, guint line);

/* Makes a field read-only for this item. @reason is translated: "Set by the script". */
void item_record_lock (ItemRecord *self, const ItemField *field, const char *reason, guint line);
void item_record_add_extra (ItemRecord *self, const char *key, const char *text);
void item_record_add_note (ItemRecord *self, const char *key, const char *text);

/* Marks the item as unsaved whenever @path is: for its art and its script. */
void item_record_add_file (ItemRecord *self, const char *path);

/* Its title, or its id if it has no title or an empty one. */
const char *item_record_get_title (const ItemRecord *self);

/* Attaches the game's own data for the item. */
void item_record_set_data (ItemRecord *self, gpointer data, GDestroyNotify free_data);
gpointer item_record_get_data (const ItemRecord *self);

/* The value in effect, which the record keeps: the stored one, else the field's fallback. */
GVariant *item_record_get (const ItemRecord *self, const ItemField *field);

/* These see stored values only, and give NULL, FALSE or @otherwise without one. */
GVariant *item_record_get_stored (const ItemRecord *self, const char *key);
const char *item_record_get_string (const ItemRecord *self, const char *key);
gboolean item_record_get_boolean (const ItemRecord *self, const char *key);
gint64 item_record_get_integer (const ItemRecord *self, const char *key, gint64 otherwise);

/* NULL unless the field has a value of the wrong type. */
const char *item_record_get_mistyped (const ItemRecord *self, const ItemField *field);

/* Whether it has extras or mistyped values, which no edit can write into another item. */
gboolean item_record_has_odd_data (const ItemRecord *self);

/* The mistyped value, or else the value in effect. */
char *item_record_dup_json (const ItemRecord *self, const ItemField *field);

/* Whether two records have the same value in effect for the field, or the same mistyped value. */
gboolean item_record_agree_on (const ItemRecord *a, const ItemRecord *b, const ItemField *field);
gboolean item_record_equal (const ItemRecord *a, const ItemRecord *b);

/* The field's line, else the item's. */
guint item_record_get_line (const ItemRecord *self, const char *key);
const char *item_record_get_lock (const ItemRecord *self, const char *key);

/* ItemExtras and paths. Either may be NULL. */
const GPtrArray *item_record_get_extras (const ItemRecord *self);
const GPtrArray *item_record_get_files (const ItemRecord *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ItemRecord, item_record_unref)

G_END_DECLS
