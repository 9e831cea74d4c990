/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-ini-map"

#include "config.h"

#include "games/solarus/ini/solarus-ini-map.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/solarus/common/solarus-names.h"
#include "games/solarus/ini/solarus-ini-lines.h"

/* What stands before the small keys' slot on the first line: size, world, floor and location. */
#define N_HEADER_WORDS 6
#define LAST_FLAG 32767

/* The words that follow an entity's number, a letter for each: those of member_letters, "s" for the
 * entity's own saved state, and "-" for a word that does not concern items. */
/* clang-format off */
static const struct
{
  int number;
  SolarusEntityType type;
  const char *words;
} layouts[] = {
  {  3, SOLARUS_ENTITY_PICKABLE,     "lxyivf" },
  {  4, SOLARUS_ENTITY_DESTRUCTIBLE, "lxy-ivf" },
  {  5, SOLARUS_ENTITY_CHEST,        "lxyn-ivf" },
  {  7, SOLARUS_ENTITY_ENEMY,        "lxyn---sivf" },
  {  8, SOLARUS_ENTITY_NPC,          "lxyn---b" },
  { 16, SOLARUS_ENTITY_SHOP_ITEM,    "lxynivfpd" },
  { 18, SOLARUS_ENTITY_DOOR,         "lxyn--s" },
};

static const char member_letters[SOLARUS_N_MEMBERS] = {
  [SOLARUS_MEMBER_ITEM]    = 'i',
  [SOLARUS_MEMBER_VARIANT] = 'v',
  [SOLARUS_MEMBER_PRICE]   = 'p',
  [SOLARUS_MEMBER_FLAG]    = 'f',
  [SOLARUS_MEMBER_DIALOG]  = 'd',
  [SOLARUS_MEMBER_NAME]    = 'n',
  [SOLARUS_MEMBER_X]       = 'x',
  [SOLARUS_MEMBER_Y]       = 'y',
  [SOLARUS_MEMBER_LAYER]   = 'l',
  [SOLARUS_MEMBER_NAMED]   = 'b',
};
/* clang-format on */

static char *
read_flag (SolarusIniLines *lines)
{
  gint64 flag = solarus_ini_lines_read_integer (lines);

  return flag != -1 ? g_strdup_printf ("%" G_GINT64_FORMAT, flag) : NULL;
}

static void
read_item (SolarusIniLines *lines, SolarusEntity *entity)
{
  g_autofree char *item = solarus_ini_lines_read_word (lines);

  entity->random = g_str_equal (item, "_random");
  if (!entity->random && !g_str_equal (item, "_none"))
    entity->item = g_steal_pointer (&item);
}

static void
read_behavior (SolarusIniLines *lines, SolarusEntity *entity)
{
  g_autofree char *behavior = solarus_ini_lines_read_word (lines);

  if (g_str_has_prefix (behavior, SOLARUS_BEHAVIOR_PREFIX))
    entity->named = g_strdup (behavior + strlen (SOLARUS_BEHAVIOR_PREFIX));
}

static void
read_word (SolarusIniLines *lines, SolarusEntity *entity, char letter)
{
  switch (letter)
    {
    case 'i':
      read_item (lines, entity);
      break;
    case 'v':
      entity->variant = solarus_ini_lines_read_integer (lines);
      break;
    case 'p':
      entity->price = solarus_ini_lines_read_integer (lines);
      break;
    case 'f':
      entity->flag = read_flag (lines);
      break;
    case 'd':
      entity->dialog = solarus_ini_lines_read_word (lines);
      break;
    case 'n':
      entity->name = solarus_ini_lines_read_word (lines);
      break;
    case 'x':
      entity->x = solarus_ini_lines_read_integer (lines);
      break;
    case 'y':
      entity->y = solarus_ini_lines_read_integer (lines);
      break;
    case 'l':
      entity->layer = solarus_ini_lines_read_integer (lines);
      break;
    case 'b':
      read_behavior (lines, entity);
      break;
    case 's':
      entity->state = read_flag (lines);
      break;
    default:
      solarus_ini_lines_skip (lines, 1);
    }
}

static void
read_entity (SolarusIniLines *lines, SolarusMap *map)
{
  gint64 number = solarus_ini_lines_read_integer (lines);

  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      SolarusEntity *entity;

      if (layouts[i].number != number)
        continue;

      entity =
        solarus_map_add (map, layouts[i].type, lines->line, solarus_ini_lines_get_position (lines));
      for (const char *letter = layouts[i].words; *letter != '\0'; letter++)
        read_word (lines, entity, *letter);
      entity->span.end = lines->word.end;

      if (lines->fault != NULL)
        g_array_set_size (map->entities, map->entities->len - 1);
    }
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

static char *
format_word (SolarusMember member, const char *value, GError **error)
{
  if (value == NULL && member == SOLARUS_MEMBER_FLAG)
    return g_strdup ("-1");
  if (value == NULL && member == SOLARUS_MEMBER_ITEM)
    return g_strdup ("_none");
  if (value == NULL && member == SOLARUS_MEMBER_NAME)
    return g_strdup ("shop_item");

  if (value == NULL || strpbrk (value, " \t\r\n\v\f") != NULL)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                   _ ("A Solarus 0.9 map needs one word here, without spaces"));
      return NULL;
    }

  if (member == SOLARUS_MEMBER_FLAG &&
      !g_ascii_string_to_unsigned (value, 10, 0, LAST_FLAG, NULL, NULL))
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                   _ ("A flag of Solarus 0.9 is a number from 0 to %d"), LAST_FLAG);
      return NULL;
    }

  return g_strconcat (member == SOLARUS_MEMBER_NAMED ? SOLARUS_BEHAVIOR_PREFIX : "", value, NULL);
}

static GBytes *
set_member (
  GBytes *source, SolarusEntityType type, SolarusMember member, const char *value, GError **error)
{
  g_autofree char *word = format_word (member, value, error);
  const char *letter;
  SolarusIniLines lines;
  gsize index = 0;

  if (word == NULL)
    return NULL;

  while (layouts[index].type != type)
    index++;
  letter = strchr (layouts[index].words, member_letters[member]);
  g_return_val_if_fail (letter != NULL, NULL);

  /* The entity's number comes first, and the word itself last. */
  solarus_ini_lines_init (&lines, source);
  solarus_ini_lines_next (&lines);
  solarus_ini_lines_skip (&lines, letter - layouts[index].words + 2);
  g_assert (lines.fault == NULL);

  return text_splice (source, lines.word, word);
}

const SolarusMapFormat solarus_ini_map_format = {
  .parser = { parse_map, (GDestroyNotify) solarus_map_clear },
  .set_member = set_member,
  .blank_offer = "16\t0\t0\t0\tshop_item\t_none\t1\t-1\t0\t_none",
  .separator = "\n",
};
