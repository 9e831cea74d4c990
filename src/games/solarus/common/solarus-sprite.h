/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/text.h"

G_BEGIN_DECLS

/* The sprite that has an animation for each item, with a direction for each variant. */
#define SOLARUS_ITEMS_SPRITE "sprites/entities/items.dat"

/* The rectangle is that of the first frame. The others follow in rows of @n_columns. */
typedef struct
{
  gint64 x;
  gint64 y;
  gint64 width;
  gint64 height;
  gint64 origin_x;
  gint64 origin_y;
  gint64 n_frames;
  gint64 n_columns;
} SolarusDirection;

typedef struct
{
  char *name;
  /* From the sprites folder. */
  char *image;
  gint64 frame_delay;
  /* -1 if it does not loop. */
  gint64 loop_frame;
  /* SolarusDirections. */
  GArray *directions;

  TextPosition position;
  /* The whole animation, and its name inside any quotes. */
  TextSpan span;
  TextSpan name_span;
} SolarusAnimation;

/* A sprite file of any version: the value of an ItemParser. */
typedef struct
{
  /* SolarusAnimations by name. */
  GHashTable *animations;
  /* Why the file could not be read, or NULL. */
  char *fault;
  TextPosition fault_position;
} SolarusSprite;

/* It has no directions and does not loop. */
SolarusAnimation *solarus_animation_new (const char *name, const char *image);
SolarusAnimation *
solarus_animation_copy (const SolarusAnimation *self, const char *name, const char *image);
void solarus_animation_free (SolarusAnimation *self);

SolarusSprite *solarus_sprite_new (void);
void solarus_sprite_clear (SolarusSprite *self);
void solarus_sprite_unref (SolarusSprite *self);

/* Takes @animation, which replaces any of the same name. */
void solarus_sprite_add (SolarusSprite *self, SolarusAnimation *animation);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolarusAnimation, solarus_animation_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SolarusSprite, solarus_sprite_unref)

G_END_DECLS
