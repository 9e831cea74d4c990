/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/json-text.h"
#include "games/platinum/items/platinum-fields.h"

G_BEGIN_DECLS

/* One item's file, with the place of each field in it. It never changes. */
typedef struct
{
  char *id;
  char *path;
  /* NULL if the file could not be read. */
  GBytes *bytes;
  /* NULL unless the file holds a JSON object. @error and @fault then say what is wrong. */
  JsonText *text;
  GError *error;
  TextPosition fault;
  /* By PlatinumFieldId, the root included: the first member of that name, or NULL. */
  const JsonSpot *spots[PLATINUM_N_FIELDS + 1];
  /* Some member is unknown or repeated. */
  gboolean has_strays;
} PlatinumItem;

/* Takes @bytes, or else the @error that reading gave. */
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
ItemDiagnostic *platinum_item_report (const PlatinumItem *self,
                                      PlatinumFieldId id,
                                      GPtrArray *diagnostics,
                                      ItemSeverity severity,
                                      const char *format,
                                      ...) G_GNUC_PRINTF (5, 6);

/* A member that is no field, or that repeats one. */
typedef struct
{
  PlatinumFieldId section;
  /* The field that it repeats, or PLATINUM_FIELD_NONE. */
  PlatinumFieldId field;
  const JsonSpot *spot;
} PlatinumStray;

/* PlatinumStrays. */
GArray *platinum_item_list_strays (const PlatinumItem *self);

/* The member's path: "itemUseParams.colour". */
char *platinum_stray_dup_key (const PlatinumStray *self);

/* The field that the file lacks and that an unknown member is a misspelling of, if any. */
PlatinumFieldId platinum_item_guess_field (const PlatinumItem *self, const PlatinumStray *stray);

/* A record of the values that have the right type. It takes @self. */
ItemRecord *platinum_item_into_record (PlatinumItem *self);
const PlatinumItem *platinum_record_get_item (const ItemRecord *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlatinumItem, platinum_item_free)

G_END_DECLS
