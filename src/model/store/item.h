/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/core/item-diagnostic.h"
#include "model/core/item-record.h"

G_BEGIN_DECLS

/* A row of the ItemStore. It stays the same object while its record is replaced by edits, renames
 * and undo. Read-only properties: "record", "id", "title", "subtitle", "heading", "unsaved", and
 * "severity", that of its worst diagnostic. */
#define ITEM_TYPE_ITEM (item_get_type ())
G_DECLARE_FINAL_TYPE (Item, item, ITEM, ITEM, GObject)

#define ITEM_TYPE_SEVERITY (item_severity_get_type ())
GType item_severity_get_type (void);

ItemRecord *item_get_record (Item *self);
const char *item_get_id (Item *self);
const char *item_get_title (Item *self);
const char *item_get_subtitle (Item *self);
const char *item_get_heading (Item *self);
gboolean item_get_unsaved (Item *self);
ItemSeverity item_get_severity (Item *self);

G_END_DECLS
