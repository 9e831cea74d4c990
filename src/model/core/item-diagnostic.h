/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/text.h"
#include "model/core/item-types.h"

G_BEGIN_DECLS

typedef enum
{
  ITEM_SEVERITY_NONE,
  ITEM_SEVERITY_NOTE,
  ITEM_SEVERITY_WARNING,
  ITEM_SEVERITY_ERROR,
} ItemSeverity;

typedef enum
{
  /* The files that Itemsmith builds would be wrong. Such an error stops a build, and cannot be
   * ignored. */
  ITEM_HARMS_OUTPUT,
  /* Only the game, or the rest of its build, is harmed. */
  ITEM_HARMS_GAME,
} ItemHarm;

/* One cause of findings. Each is a constant beside the code that checks it. Two rules share a name
 * and a title where one cause harms the outputs in some files or engines, and not in others. */
typedef struct
{
  /* Such as "unknown-item". Users store it, so it stays the same between releases. */
  const char *name;
  /* The heading over its findings, marked with N_(). */
  const char *title;
  ItemHarm harm;
} ItemRule;

/* Rules that every game has. */
extern const ItemRule item_rule_unreadable_file;
extern const ItemRule item_rule_unknown_item;

/* One finding. It is filled in where it is made and never changes afterwards. */
#define ITEM_TYPE_DIAGNOSTIC (item_diagnostic_get_type ())
G_DECLARE_FINAL_TYPE (ItemDiagnostic, item_diagnostic, ITEM, DIAGNOSTIC, GObject)

typedef gboolean (*ItemFixFunc) (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error);

struct _ItemDiagnostic
{
  GObject parent_instance;

  /* NULL for a note on an edit or a build. Every finding of a check has one. */
  const ItemRule *rule;
  ItemSeverity severity;
  char *path;
  /* Line 0 in a binary file, or for a file as a whole. */
  TextPosition position;
  /* The item and the field's key, where it concerns one. */
  char *id;
  char *key;
  char *message;
  /* The automatic fix, if there is exactly one right way to fix it. */
  char *fix_label;
  ItemFixFunc fix;
  GVariant *fix_data;
  /* The fix puts in a name that is only similar, so a person must choose it. */
  gboolean fix_is_guess;
};

/* An array that owns its ItemDiagnostics. */
GPtrArray *item_diagnostics_new (void);

/* Appends a diagnostic and returns it, without a reference, for the setters below. The message is
 * plain, translated text, and names the field's key where there is one. */
ItemDiagnostic *item_diagnostics_add (GPtrArray *diagnostics,
                                      const ItemRule *rule,
                                      ItemSeverity severity,
                                      const char *path,
                                      TextPosition position,
                                      const char *format,
                                      ...) G_GNUC_PRINTF (6, 7);

/* Like item_diagnostics_add(), at the position of an item's field, or of the item if @key is
 * NULL. */
ItemDiagnostic *item_diagnostics_add_for (GPtrArray *diagnostics,
                                          const ItemRule *rule,
                                          ItemSeverity severity,
                                          const ItemRecord *record,
                                          const char *key,
                                          const char *format,
                                          ...) G_GNUC_PRINTF (6, 7);

/* Appends a reference to each of @more, which may be NULL. */
void item_diagnostics_extend (GPtrArray *diagnostics, const GPtrArray *more);
guint item_diagnostics_count (const GPtrArray *diagnostics, ItemSeverity severity);

/* A line for each, as item_diagnostic_to_string() gives it. */
char *item_diagnostics_to_string (const GPtrArray *diagnostics);

void item_diagnostic_set_item (ItemDiagnostic *self, const char *id, const char *key);
void
item_diagnostic_set_fix (ItemDiagnostic *self, const char *label, ItemFixFunc fix, GVariant *data);

/* Whether it is an error that would make the outputs of a build wrong. */
gboolean item_diagnostic_stops_build (ItemDiagnostic *self);

/* "path:line:column: error: message", or "path: error: id: message" without a line. */
char *item_diagnostic_to_string (ItemDiagnostic *self);

/* "error", "warning" or "note", never translated. */
const char *item_severity_to_string (ItemSeverity severity);

G_END_DECLS
