/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/text.h"
#include "model/core/item-files.h"

G_BEGIN_DECLS

typedef enum
{
  SOLARUS_ENTITY_PICKABLE,
  SOLARUS_ENTITY_DESTRUCTIBLE,
  SOLARUS_ENTITY_CHEST,
  SOLARUS_ENTITY_ENEMY,
  /* The same kind of entity, under its names before and since Solarus 1.2. */
  SOLARUS_ENTITY_SHOP_ITEM,
  SOLARUS_ENTITY_SHOP_TREASURE,
  SOLARUS_ENTITY_DOOR,
  SOLARUS_ENTITY_NPC,
  SOLARUS_N_ENTITY_TYPES,
} SolarusEntityType;

/* The values of an entity that can be written. */
typedef enum
{
  SOLARUS_MEMBER_ITEM,
  SOLARUS_MEMBER_VARIANT,
  SOLARUS_MEMBER_PRICE,
  SOLARUS_MEMBER_FLAG,
  SOLARUS_MEMBER_DIALOG,
  SOLARUS_MEMBER_NAME,
  SOLARUS_MEMBER_X,
  SOLARUS_MEMBER_Y,
  SOLARUS_MEMBER_LAYER,
  /* The item that a character calls, or that opens a door or a chest. */
  SOLARUS_MEMBER_NAMED,
  SOLARUS_N_MEMBERS,
} SolarusMember;

/* Something on a map that can hold or name an item. It owns its strings; any may be NULL. */
typedef struct
{
  SolarusEntityType type;
  TextSpan span;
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

/* How one version of the engine spells its maps. */
typedef struct
{
  /* It gives a SolarusMap, and puts what is malformed in its fault. */
  ItemParser parser;

  /* Returns @source, the text of one entity, with a member set to @value. Numbers are decimal, and
   * NULL is none. */
  GBytes *(*set_member) (GBytes *source,
                         SolarusEntityType type,
                         SolarusMember member,
                         const char *value,
                         GError **error);

  /* The text of a shop entity to fill in, and what stands between two entities. */
  const char *blank_offer;
  const char *separator;
} SolarusMapFormat;

SolarusMap *solarus_map_new (void);
void solarus_map_clear (SolarusMap *self);
void solarus_map_unref (SolarusMap *self);

/* A zeroed entity of variant 1 to fill in, valid until the next call. */
SolarusEntity *
solarus_map_add (SolarusMap *self, SolarusEntityType type, TextSpan span, TextPosition position);

gboolean solarus_entity_is_shop (const SolarusEntity *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolarusMap, solarus_map_unref)

G_END_DECLS
