/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/text.h"

G_BEGIN_DECLS

typedef enum
{
  SOLARUS_ENTITY_PICKABLE,
  SOLARUS_ENTITY_DESTRUCTIBLE,
  SOLARUS_ENTITY_CHEST,
  SOLARUS_ENTITY_ENEMY,
  /* One thing, as it was called before and since Solarus 1.2. */
  SOLARUS_ENTITY_SHOP_ITEM,
  SOLARUS_ENTITY_SHOP_TREASURE,
  SOLARUS_ENTITY_DOOR,
  SOLARUS_ENTITY_NPC,
  SOLARUS_N_ENTITY_TYPES,
} SolarusEntityType;

/* Where a value is spelled, inside any quotes. A new value replaces @span with @prefix, which may
 * be NULL, and the bare id or number. */
typedef struct
{
  TextSpan span;
  char *prefix;
} SolarusSlot;

/* Something on a map that can hold or name an item. It owns its strings; any may be NULL. */
typedef struct
{
  SolarusEntityType type;
  gsize offset;
  TextPosition position;
  char *name;
  gint64 layer;
  gint64 x;
  gint64 y;

  /* The treasure. @item is NULL if there is none, or if it is 0.9's built-in @random drop. */
  char *item;
  gboolean random;
  gint64 variant;
  /* The saved boolean that says that the treasure has been found. */
  char *flag;
  gint64 price;
  char *dialog;

  /* The item that a character calls, or that opens a door or a chest. */
  char *named;
  /* The saved boolean of a door or an enemy itself. */
  char *state;
  /* The savegame variable that opens a door or a chest. */
  char *condition;

  SolarusSlot item_slot;
  SolarusSlot variant_slot;
  SolarusSlot price_slot;
  SolarusSlot named_slot;
  /* Optional. */
  SolarusSlot dialog_slot;
} SolarusEntity;

/* What matters to items in a map file of any version: the value of an ItemParser. */
typedef struct
{
  /* SolarusEntities, in file order. */
  GArray *entities;
  /* The integer slot of a 0.9 map's small keys, or -1. */
  gint64 small_keys_variable;
  /* Why the file could not be read, or NULL. */
  char *fault;
  TextPosition fault_position;
} SolarusMap;

SolarusMap *solarus_map_new (void);
void solarus_map_clear (SolarusMap *self);
void solarus_map_unref (SolarusMap *self);

/* A zeroed entity of variant 1 to fill in, valid until the next call. */
SolarusEntity *
solarus_map_add (SolarusMap *self, SolarusEntityType type, gsize offset, TextPosition position);

gboolean solarus_entity_is_shop (const SolarusEntity *self);

/* Appends to @edits, from solarus_edits_new(), the change that puts @text in a slot. */
void solarus_slot_fill (const SolarusSlot *self, const char *text, GArray *edits);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolarusMap, solarus_map_unref)

G_END_DECLS
