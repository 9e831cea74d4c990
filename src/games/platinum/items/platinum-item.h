/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/json-text.h"
#include "games/platinum/items/platinum-fields.h"

G_BEGIN_DECLS

/* What an item has for one field. */
typedef struct
{
  /* It is there and not null. */
  gboolean present;
  /* For a field that is kept in CSV: its number, as in PlatinumValues. */
  gint32 number;
  /* NULL unless it is a string. */
  const char *string;
  /* Where it starts. Without a line, its place is that of its section. */
  const char *path;
  TextPosition position;
} PlatinumStoredValue;

/* One item's values with their places, in either storage. It never changes. */
typedef struct
{
  char *id;
  char *path;
  /* Why its file cannot be read, and where. The item then has no values. */
  GError *error;
  TextPosition fault;
  /* By PlatinumFieldId, the root included. */
  PlatinumStoredValue values[PLATINUM_N_FIELDS + 1];

  /* The rest is only for an item with a JSON file. @bytes is NULL if that could not be read, and
   * @text unless it holds a JSON object. */
  GBytes *bytes;
  JsonText *text;
  /* By PlatinumFieldId, the root included: the first member of that name, or NULL. */
  const JsonTextNode *nodes[PLATINUM_N_FIELDS + 1];
  /* Some member is unknown or repeated. */
  gboolean has_strays;
} PlatinumItem;

/* Takes @bytes, or else the @error that reading gave. With neither, the item has no values yet. */
PlatinumItem *platinum_item_new (const char *id, const char *path, GBytes *bytes, GError *error);
void platinum_item_free (PlatinumItem *self);

/* Whether the field is there and not null. */
gboolean platinum_item_has (const PlatinumItem *self, PlatinumFieldId id);

/* Whether the field is there with a value of its type, or with a null that it allows. */
gboolean platinum_item_has_type (const PlatinumItem *self, PlatinumFieldId id);

/* NULL unless the field is a string. */
const char *platinum_item_get_string (const PlatinumItem *self, PlatinumFieldId id);

/* Where the field's value starts, or the object that lacks it. */
TextPosition platinum_item_locate (const PlatinumItem *self, PlatinumFieldId id);

/* Appends a finding at the field's place. The message follows the field's key. */
ItemDiagnostic *platinum_item_add_finding (const PlatinumItem *self,
                                           PlatinumFieldId id,
                                           GPtrArray *diagnostics,
                                           const ItemRule *rule,
                                           ItemSeverity severity,
                                           const char *format,
                                           ...) G_GNUC_PRINTF (6, 7);

/* A member that is no field, or that repeats one. */
typedef struct
{
  PlatinumFieldId section;
  /* The field that it repeats, or PLATINUM_FIELD_NONE. */
  PlatinumFieldId field;
  const JsonTextNode *node;
} PlatinumStray;

/* PlatinumStrays. */
GArray *platinum_item_list_strays (const PlatinumItem *self);

/* The member's path: "itemUseParams.colour". */
char *platinum_stray_dup_key (const PlatinumStray *self);

/* The field that the file lacks and that an unknown member is a misspelling of, if any. */
PlatinumFieldId platinum_item_guess_field (const PlatinumItem *self, const PlatinumStray *stray);

/* A record of the values that have the right type. It takes @self. */
ItemRecord *platinum_item_into_record (PlatinumItem *self, ItemFiles *files);

/* The same in two steps, between which the caller stores the values. */
ItemRecord *platinum_item_start_record (PlatinumItem *self);
void platinum_record_finish (ItemRecord *record, ItemFiles *files);

const PlatinumItem *platinum_record_get_item (const ItemRecord *record);

/* Where a field's value starts, in the file that platinum_record_get_path() names. If the value is
 * an array, such as a description, this is the place of its string number @index. */
TextPosition platinum_record_locate (const ItemRecord *record, const char *key, guint index);
const char *platinum_record_get_path (const ItemRecord *record, const char *key);

#define PLATINUM_MOVE_KEY "teachesMove"

/* "Focus Punch", or NULL for an item that teaches nothing. */
char *platinum_machine_dup_move_name (const ItemRecord *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlatinumItem, platinum_item_free)

G_END_DECLS
