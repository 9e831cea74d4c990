/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-ini-map"

#include "config.h"

#include "games/solarus/ini/solarus-ini-map.h"

#include <string.h>

#include "games/solarus/common/solarus-map.h"
#include "games/solarus/ini/solarus-ini-lines.h"

#define NPC_ITEM_PREFIX "item#"

/* What stands before the small keys' slot on the first line: size, world, floor and location. */
#define N_HEADER_WORDS 6

/* Each of these reads what follows "type layer x y". */
typedef void (*EntityReader) (SolarusIniLines *lines, SolarusEntity *entity);

static char *
read_flag (SolarusIniLines *lines)
{
  gint64 flag = solarus_ini_lines_read_integer (lines);

  return flag != -1 ? g_strdup_printf ("%" G_GINT64_FORMAT, flag) : NULL;
}

static void
read_treasure (SolarusIniLines *lines, SolarusEntity *entity)
{
  g_autofree char *item = solarus_ini_lines_read_word (lines);

  entity->item_slot.span = lines->word;
  entity->variant = solarus_ini_lines_read_integer (lines);
  entity->variant_slot.span = lines->word;
  entity->flag = read_flag (lines);
  entity->random = g_str_equal (item, "_random");
  if (!entity->random && !g_str_equal (item, "_none"))
    entity->item = g_steal_pointer (&item);
}

static void
read_destructible (SolarusIniLines *lines, SolarusEntity *entity)
{
  solarus_ini_lines_skip (lines, 1);
  read_treasure (lines, entity);
}

static void
read_chest (SolarusIniLines *lines, SolarusEntity *entity)
{
  entity->name = solarus_ini_lines_read_word (lines);
  solarus_ini_lines_skip (lines, 1);
  read_treasure (lines, entity);
}

static void
read_enemy (SolarusIniLines *lines, SolarusEntity *entity)
{
  entity->name = solarus_ini_lines_read_word (lines);
  solarus_ini_lines_skip (lines, 3);
  entity->state = read_flag (lines);
  read_treasure (lines, entity);
}

static void
read_shop_item (SolarusIniLines *lines, SolarusEntity *entity)
{
  entity->name = solarus_ini_lines_read_word (lines);
  read_treasure (lines, entity);
  entity->price = solarus_ini_lines_read_integer (lines);
  entity->price_slot.span = lines->word;
  entity->dialog = solarus_ini_lines_read_word (lines);
}

static void
read_door (SolarusIniLines *lines, SolarusEntity *entity)
{
  entity->name = solarus_ini_lines_read_word (lines);
  solarus_ini_lines_skip (lines, 2);
  entity->state = read_flag (lines);
}

static void
read_npc (SolarusIniLines *lines, SolarusEntity *entity)
{
  g_autofree char *behavior = NULL;

  entity->name = solarus_ini_lines_read_word (lines);
  solarus_ini_lines_skip (lines, 3);
  behavior = solarus_ini_lines_read_word (lines);
  if (g_str_has_prefix (behavior, NPC_ITEM_PREFIX))
    {
      entity->named = g_strdup (behavior + strlen (NPC_ITEM_PREFIX));
      entity->named_slot.span =
        (TextSpan){ lines->word.start + strlen (NPC_ITEM_PREFIX), lines->word.end };
    }
}

/* By the number that a line starts with. */
static const struct
{
  SolarusEntityType type;
  EntityReader read;
} entity_types[] = {
  [3] = { SOLARUS_ENTITY_PICKABLE, read_treasure },
  [4] = { SOLARUS_ENTITY_DESTRUCTIBLE, read_destructible },
  [5] = { SOLARUS_ENTITY_CHEST, read_chest },
  [7] = { SOLARUS_ENTITY_ENEMY, read_enemy },
  [8] = { SOLARUS_ENTITY_NPC, read_npc },
  [16] = { SOLARUS_ENTITY_SHOP_ITEM, read_shop_item },
  [18] = { SOLARUS_ENTITY_DOOR, read_door },
};

static void
read_entity (SolarusIniLines *lines, SolarusMap *map)
{
  guint64 type = solarus_ini_lines_read_integer (lines);
  SolarusEntity *entity;

  if (type >= G_N_ELEMENTS (entity_types) || entity_types[type].read == NULL)
    return;

  entity = solarus_map_add (map, entity_types[type].type, lines->line.start,
                            solarus_ini_lines_get_position (lines));
  entity->layer = solarus_ini_lines_read_integer (lines);
  entity->x = solarus_ini_lines_read_integer (lines);
  entity->y = solarus_ini_lines_read_integer (lines);
  entity_types[type].read (lines, entity);

  if (lines->fault != NULL)
    g_array_set_size (map->entities, map->entities->len - 1);
}

static gpointer
parse_map (const char *path, GBytes *bytes, GError **error)
{
  SolarusMap *map = solarus_map_new ();
  SolarusIniLines lines;

  solarus_ini_lines_init (&lines, bytes);
  if (solarus_ini_lines_next (&lines))
    {
      for (guint i = 0; i < N_HEADER_WORDS; i++)
        solarus_ini_lines_read_integer (&lines);
      map->small_keys_variable = solarus_ini_lines_read_integer (&lines);
    }

  while (solarus_ini_lines_next (&lines))
    read_entity (&lines, map);

  map->fault = lines.fault;
  map->fault_position = lines.fault_position;

  return map;
}

const ItemParser solarus_ini_map_parser = { parse_map, (GDestroyNotify) solarus_map_clear };
