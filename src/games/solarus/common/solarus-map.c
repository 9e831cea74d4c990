/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-map"

#include "config.h"

#include "games/solarus/common/solarus-map.h"

static void
clear_entity (gpointer data)
{
  SolarusEntity *self = data;

  g_free (self->name);
  g_free (self->item);
  g_free (self->flag);
  g_free (self->dialog);
  g_free (self->named);
  g_free (self->state);
  g_free (self->condition);
}

SolarusMap *
solarus_map_new (void)
{
  SolarusMap *self = g_atomic_rc_box_new0 (SolarusMap);

  self->entities = g_array_new (FALSE, FALSE, sizeof (SolarusEntity));
  self->small_keys_variable = -1;
  g_array_set_clear_func (self->entities, clear_entity);

  return self;
}

void
solarus_map_clear (SolarusMap *self)
{
  g_array_unref (self->entities);
  g_free (self->fault);
}

void
solarus_map_unref (SolarusMap *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) solarus_map_clear);
}

SolarusEntity *
solarus_map_add (SolarusMap *self, SolarusEntityType type, TextSpan span, TextPosition position)
{
  SolarusEntity entity = { .type = type, .span = span, .position = position, .variant = 1 };

  g_return_val_if_fail (self != NULL, NULL);

  g_array_append_val (self->entities, entity);

  return &g_array_index (self->entities, SolarusEntity, self->entities->len - 1);
}

gboolean
solarus_entity_is_shop (const SolarusEntity *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->type == SOLARUS_ENTITY_SHOP_ITEM || self->type == SOLARUS_ENTITY_SHOP_TREASURE;
}
