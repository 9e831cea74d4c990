/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-sprite"

#include "config.h"

#include "games/solarus/common/solarus-sprite.h"

SolarusAnimation *
solarus_animation_new (const char *name, const char *image)
{
  SolarusAnimation *self = g_new0 (SolarusAnimation, 1);

  self->name = g_strdup (name);
  self->image = g_strdup (image);
  self->loop_frame = -1;
  self->directions = g_array_new (FALSE, TRUE, sizeof (SolarusDirection));

  return self;
}

SolarusAnimation *
solarus_animation_copy (const SolarusAnimation *self, const char *name, const char *image)
{
  SolarusAnimation *copy;

  g_return_val_if_fail (self != NULL, NULL);

  copy = solarus_animation_new (name, image);
  copy->frame_delay = self->frame_delay;
  copy->loop_frame = self->loop_frame;
  g_array_append_vals (copy->directions, self->directions->data, self->directions->len);

  return copy;
}

void
solarus_animation_free (SolarusAnimation *self)
{
  g_free (self->name);
  g_free (self->image);
  g_array_unref (self->directions);
  g_free (self);
}

SolarusSprite *
solarus_sprite_new (void)
{
  SolarusSprite *self = g_atomic_rc_box_new0 (SolarusSprite);

  self->animations =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) solarus_animation_free);

  return self;
}

void
solarus_sprite_clear (SolarusSprite *self)
{
  g_hash_table_unref (self->animations);
  g_free (self->fault);
}

void
solarus_sprite_unref (SolarusSprite *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) solarus_sprite_clear);
}

void
solarus_sprite_add (SolarusSprite *self, SolarusAnimation *animation)
{
  g_return_if_fail (self != NULL);
  g_return_if_fail (animation != NULL);

  g_hash_table_replace (self->animations, animation->name, animation);
}
