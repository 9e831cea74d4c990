/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-types.h"
#include "model/core/item-value.h"

G_BEGIN_DECLS

/* Values are GVariants, and NULL is null or absent. Functions that take a value sink it if it is
 * floating; those that return one never return it floating. */
typedef enum
{
  /* "b" */
  ITEM_FIELD_BOOLEAN,
  /* "x", from minimum to maximum. Its choices, if any, name special values. */
  ITEM_FIELD_INTEGER,
  /* "s" */
  ITEM_FIELD_TEXT,
  /* One text, kept either as "s" or as "as" whose strings are joined as they are. */
  ITEM_FIELD_LINES,
  /* "s", one of the project's choices. */
  ITEM_FIELD_CHOICE,
  /* An array, of the type in signature: "as", "ax", "aax" and so on. */
  ITEM_FIELD_LIST,
  /* An object, whose members are the fields keyed "<key>.<member>", which follow it in the table.
   * A record holds item_value_new_section() while the object is there. An assignment holds an
   * "a{sv}" of the members, which replaces the whole object. */
  ITEM_FIELD_SECTION,
} ItemFieldType;

typedef enum
{
  ITEM_FIELD_NULLABLE = 1 << 0,
  /* A text that may have several lines. */
  ITEM_FIELD_MULTILINE = 1 << 1,
  /* The choices are only suggestions. */
  ITEM_FIELD_OPEN = 1 << 2,
  /* The value is an item's id. Without choices from the game, the project's items are offered. */
  ITEM_FIELD_NAMES_ITEM = 1 << 3,
  /* The list of items can be filtered by this field. */
  ITEM_FIELD_FILTER = 1 << 4,
  /* A column of the table at first, and a way to sort the list. */
  ITEM_FIELD_COLUMN = 1 << 5,
  /* Plain words in a search look here, besides the title and the id. */
  ITEM_FIELD_SEARCHED = 1 << 6,
  ITEM_FIELD_READ_ONLY = 1 << 7,
  /* The game's own widget edits it, so the detail pane makes no row. */
  ITEM_FIELD_CUSTOM = 1 << 8,
  /* Most items leave it unset, and the item's page then offers it under "Add" in place of a row. */
  ITEM_FIELD_FOLDED = 1 << 9,
  /* It applies only to the items that have a value for it, as "amount_3" does. */
  ITEM_FIELD_SPARSE = 1 << 10,
  /* Its value follows from other data, as a row's price follows from its item's. Setting it changes
   * that data, which is what a diff shows. */
  ITEM_FIELD_DERIVED = 1 << 11,
  /* It says what the item is, does or costs, so the head of the item's page repeats its value. */
  ITEM_FIELD_SUMMARY = 1 << 12,
  /* A row's price is worked out from it, so people are shown the price where that is known. */
  ITEM_FIELD_BEHIND_PRICE = 1 << 13,
} ItemFieldFlags;

/* For an integer that people read as another number than the one in the file. The window shows,
 * sorts and computes with that number, while files and the command line have the stored one. */
typedef struct
{
  /* The range of the shown numbers. */
  gint64 minimum;
  gint64 maximum;
  /* Each returns a number that is out of its range unchanged. */
  gint64 (*to_shown) (gint64 stored);
  gint64 (*from_shown) (gint64 shown);
} ItemConversion;

/* One row of a game's field table. Mark label, help, group and unit with N_(). */
struct _ItemField
{
  const char *key;
  const char *label;
  const char *help;
  const char *group;
  ItemFieldType type;
  ItemFieldFlags flags;
  gint64 minimum;
  gint64 maximum;
  const char *signature;
  /* The value in effect when none is stored, as JSON. */
  const char *fallback;
  /* A short name for search terms, such as "pocket". */
  const char *alias;
  const char *unit;
  /* Whether the field means anything for an item. NULL is always. */
  gboolean (*applies) (const ItemRecord *record);
  /* A value in plain words, such as "Restores 50% of HP", or NULL where it needs none. */
  char *(*describe) (GVariant *value);
  /* The text that replaces a typed character, such as a curly quote for a straight one. @before is
   * the previous character, or 0 at the start. */
  char *(*substitute) (gunichar before, const char *typed);
  /* Refuses, with ITEM_ERROR_BAD_VALUE, a value of the right type that the game cannot take. */
  gboolean (*accepts) (GVariant *value, GError **error);
  const ItemConversion *conversion;
};

/* One of the values that a field offers. For an integer field, @value is decimal. */
typedef struct
{
  char *value;
  char *label;
} ItemChoice;

/* An array that owns its ItemChoices. A NULL @label is the value itself. */
GPtrArray *item_choices_new (void);
void item_choices_add (GPtrArray *choices, const char *value, const char *label);
const ItemChoice *item_choices_find (const GPtrArray *choices, const char *value);

/* A field like @model, for keys that depend on the data ("amount_3"). @label is already translated.
 * The same arguments give the same pointer, which is never freed. */
const ItemField *item_field_derive (const ItemField *model, const char *key, const char *label);

/* Translated. */
const char *item_field_get_label (const ItemField *self);
const char *item_field_get_help (const ItemField *self);
const char *item_field_get_group (const ItemField *self);

/* The field's fallback as a value, which the caller does not own. */
GVariant *item_field_get_fallback (const ItemField *self);

/* Whether @value is NULL, the fallback, FALSE, 0 or empty. */
gboolean item_field_is_unset (const ItemField *self, GVariant *value);

/* Whether its values are strings, or lines of one text. */
gboolean item_field_is_textual (const ItemField *self);

/* Whether @self is a member of @section. */
gboolean item_field_is_member (const ItemField *self, const ItemField *section);

/* Checks type, range and, unless they are NULL, @choices. The message gives the cause, with a
 * "did you mean" where one is close, but not the key. */
gboolean
item_field_validate (const ItemField *self, GPtrArray *choices, GVariant *value, GError **error);

/* Sets the error for a value of the wrong type, and returns FALSE. */
gboolean item_field_fail_type (const ItemField *self, GError **error);

/* Sets @message as the error, with a "did you mean" if one of the @known strings is like @name. */
void item_set_unknown_error (
  GError **error, ItemError code, const char *message, const char *name, const GPtrArray *known);

/* Between the stored number and the one that people see: see ItemConversion. */
gint64 item_field_to_shown (const ItemField *self, gint64 stored);
gint64 item_field_from_shown (const ItemField *self, gint64 shown);

/* Reads a command-line value: JSON, or a bare string. */
gboolean item_value_from_argument (const ItemField *field,
                                   const char *text,
                                   GVariant **value,
                                   GError **error);

/* The form in a text entry or a table cell: text as it is, lists as JSON, and null as "". */
char *item_value_to_text (const ItemField *field, GVariant *value);
gboolean
item_value_from_text (const ItemField *field, const char *text, GVariant **value, GError **error);

G_END_DECLS
