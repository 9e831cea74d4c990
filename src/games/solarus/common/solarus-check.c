/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-check"

#include "config.h"

#include "games/solarus/common/solarus-project-private.h"

#include <glib/gi18n.h>

#include "games/solarus/common/solarus-mentions.h"
#include "games/solarus/common/solarus-names.h"

/* clang-format off */
const ItemRule solarus_rule_unknown_variant =
  { "unknown-variant", N_ ("Variants that an item does not have"), ITEM_HARMS_GAME };
static const ItemRule shared_flag_rule =
  { "shared-flag", N_ ("Different treasures that share a flag"), ITEM_HARMS_GAME };
static const ItemRule map_file_rule =
  { "missing-map", N_ ("Maps without a file"), ITEM_HARMS_GAME };
static const ItemRule animation_rule =
  { "missing-icon", N_ ("Items without an icon"), ITEM_HARMS_GAME };
static const ItemRule icon_rule =
  { "bad-icon", N_ ("Icons that cannot be drawn"), ITEM_HARMS_GAME };
static const ItemRule encoding_rule =
  { "not-utf8", N_ ("Text that is not UTF-8"), ITEM_HARMS_GAME };
/* clang-format on */

const ItemRule solarus_rule_unreadable_file = { "unreadable-file", N_ ("Files that cannot be read"),
                                                ITEM_HARMS_GAME };

typedef struct
{
  const SolarusMapEntry *map;
  const SolarusEntity *entity;
} Place;

typedef struct
{
  SolarusProject *project;
  GPtrArray *diagnostics;
  /* The first Place of each item, and an array of all Places for each treasure flag. */
  GHashTable *placed;
  GHashTable *flags;
} Check;

static void
check_variant (
  Check *check, const char *path, TextPosition position, const char *id, gint64 variant)
{
  const SolarusAnimation *animation = solarus_project_get_animation (check->project, id);
  ItemDiagnostic *diagnostic = NULL;

  if (variant < 1)
    diagnostic = item_diagnostics_add (check->diagnostics, &solarus_rule_unknown_variant,
                                       ITEM_SEVERITY_ERROR, path, position,
                                       _ ("“%s” has no variant %lld"), id, (long long) variant);
  else if (animation != NULL && variant > animation->directions->len)
    diagnostic = item_diagnostics_add (
      check->diagnostics, &solarus_rule_unknown_variant, ITEM_SEVERITY_ERROR, path, position,
      _ (
        "The sprite has no direction for variant %lld of “%s”, so the game cannot draw it. Add an icon for that variant, or choose another."),
      (long long) variant, id);

  if (diagnostic != NULL)
    item_diagnostic_set_item (diagnostic, id, NULL);
}

/* Copies of a room share their flags on purpose, and so do offers of which only one is on sale. */
static gboolean
may_share_flag (const Place *a, const Place *b)
{
  gboolean same_item = g_strcmp0 (a->entity->item, b->entity->item) == 0;
  gboolean same_spot =
    a->map == b->map && a->entity->x == b->entity->x && a->entity->y == b->entity->y;

  if (solarus_entity_is_shop (a->entity) && solarus_entity_is_shop (b->entity))
    return same_item || same_spot;

  return same_item && (a->entity->item == NULL || a->entity->variant == b->entity->variant);
}

static char *
describe_treasure (const SolarusEntity *entity)
{
  if (entity->item == NULL)
    return g_strdup (_ ("empty chest"));

  return g_strdup_printf (_ ("“%s”, variant %lld"), entity->item, (long long) entity->variant);
}

static void
add_flag (Check *check, const Place *place)
{
  char *flag = place->entity->flag;

  if (!g_hash_table_contains (check->flags, flag))
    g_hash_table_insert (check->flags, flag, g_array_new (FALSE, FALSE, sizeof (Place)));
  g_array_append_vals (g_hash_table_lookup (check->flags, flag), place, 1);
}

static void
check_flag (gpointer flag, gpointer value, gpointer data)
{
  const GArray *places = value;
  const Place *first = &g_array_index (places, Place, 0);
  const Place *other = NULL;
  Check *check = data;
  g_autofree char *here = NULL;
  g_autofree char *there = NULL;
  g_autoptr (GString) message = NULL;
  ItemDiagnostic *diagnostic;

  for (guint i = 1; other == NULL && i < places->len; i++)
    {
      if (!may_share_flag (first, &g_array_index (places, Place, i)))
        other = &g_array_index (places, Place, i);
    }

  if (other == NULL)
    return;

  here = describe_treasure (other->entity);
  there = describe_treasure (first->entity);
  message = g_string_new (NULL);
  /* Translators: each pair of brackets holds an item with its variant, or “empty chest”. */
  g_string_printf (
    message,
    _ (
      "This treasure (%s) shares the flag %s with the one at %s:%u (%s), so finding one makes the other disappear."),
    here, (char *) flag, first->map->path, first->entity->position.line, there);
  if (places->len > 2)
    g_string_append_printf (g_string_append_c (message, ' '),
                            ngettext ("%u more treasure has this flag.",
                                      "%u more treasures have this flag.", places->len - 2),
                            places->len - 2);

  diagnostic = item_diagnostics_add (check->diagnostics, &shared_flag_rule, ITEM_SEVERITY_WARNING,
                                     other->map->path, other->entity->position, "%s", message->str);
  item_diagnostic_set_item (
    diagnostic, other->entity->item != NULL ? other->entity->item : first->entity->item, NULL);
}

static void
check_entity (Check *check, const Place *place)
{
  SolarusProjectClass *klass = SOLARUS_PROJECT_GET_CLASS (check->project);
  const SolarusEntity *entity = place->entity;
  const ItemRecord *record =
    entity->item != NULL ? item_project_lookup (ITEM_PROJECT (check->project), entity->item) : NULL;

  if (record != NULL)
    {
      check_variant (check, place->map->path, entity->position, entity->item, entity->variant);
      if (!g_hash_table_contains (check->placed, record->id))
        g_hash_table_insert (check->placed, record->id, g_memdup2 (place, sizeof *place));
    }

  /* Of the entities without a treasure, only a chest sets its flag. */
  if (entity->flag != NULL && (entity->item != NULL || entity->type == SOLARUS_ENTITY_CHEST))
    add_flag (check, place);

  if (klass->check_entity != NULL)
    klass->check_entity (check->project, place->map->path, entity, record, check->diagnostics);
}

static void
check_map (Check *check, const SolarusMapEntry *entry, const SolarusMap *map)
{
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (check->project));

  if (map->fault != NULL && item_path_check (entry->path, NULL) &&
      !item_files_exists (files, entry->path))
    item_diagnostics_add (check->diagnostics, &map_file_rule, ITEM_SEVERITY_WARNING, entry->path,
                          (TextPosition){ 0 }, _ ("The map “%s” is declared, but has no file"),
                          entry->id);
  else if (map->fault != NULL)
    item_diagnostics_add (check->diagnostics, &solarus_rule_unreadable_file, ITEM_SEVERITY_ERROR,
                          entry->path, map->fault_position, "%s", map->fault);

  for (guint i = 0; i < map->entities->len; i++)
    check_entity (check, &(Place){ entry, &g_array_index (map->entities, SolarusEntity, i) });
}

static void
check_script_variants (Check *check, const SolarusMentions *script)
{
  for (guint i = 0; i < script->mentions->len; i++)
    {
      const SolarusMention *mention = &g_array_index (script->mentions, SolarusMention, i);

      if (mention->has_variant &&
          item_project_lookup (ITEM_PROJECT (check->project), mention->text) != NULL)
        check_variant (check, script->path, mention->position, mention->text, mention->variant);
    }
}

static void
check_scripts (Check *check, const GPtrArray *records, ItemJob *job)
{
  g_autoptr (GPtrArray) scripts = solarus_mentions_read_all (check->project, NULL, job, NULL);
  g_autoptr (GHashTable) item_paths = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) running = NULL;

  if (scripts == NULL)
    return;

  for (guint i = 0; i < records->len; i++)
    g_hash_table_add (item_paths, ((ItemRecord *) records->pdata[i])->path);

  running = solarus_mentions_find_running (check->project, scripts);
  for (guint i = 0; i < scripts->len; i++)
    {
      const SolarusMentions *script = scripts->pdata[i];

      if (!g_hash_table_contains (running, script))
        continue;

      /* A fault in the file that defines an item is reported with that item. */
      if (script->fault != NULL && !g_hash_table_contains (item_paths, script->path))
        item_diagnostics_add (check->diagnostics, &solarus_rule_unreadable_file,
                              ITEM_SEVERITY_ERROR, script->path, script->fault_position, "%s",
                              script->fault);
      check_script_variants (check, script);
    }
}

/* The engine stops if the image is missing, but just draws nothing for a frame that is outside the
 * image. */
static ItemSeverity
get_bad_icon_severity (const Place *place, const GError *error)
{
  if (place == NULL || g_error_matches (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE))
    return ITEM_SEVERITY_WARNING;

  return ITEM_SEVERITY_ERROR;
}

static void
check_animation (Check *check, const char *sprite_path, const ItemRecord *record)
{
  const SolarusAnimation *animation = solarus_project_get_animation (check->project, record->id);
  const Place *place = g_hash_table_lookup (check->placed, record->id);
  g_autoptr (GError) error = NULL;

  if (animation == NULL && place != NULL)
    item_diagnostics_add_for (
      check->diagnostics, &animation_rule, ITEM_SEVERITY_ERROR, record, NULL,
      _ (
        "“%s” is a treasure at %s:%u, but has no animation in %s, so the game cannot draw it. Give it an icon."),
      record->id, place->map->path, place->entity->position.line, sprite_path);
  else if (animation == NULL)
    item_diagnostics_add_for (check->diagnostics, &animation_rule, ITEM_SEVERITY_NOTE, record, NULL,
                              _ ("“%s” has no animation in %s, so it cannot be a treasure yet"),
                              record->id, sprite_path);
  else if (!solarus_icons_check (check->project, animation, &error))
    item_diagnostic_set_item (
      item_diagnostics_add (check->diagnostics, &icon_rule, get_bad_icon_severity (place, error),
                            sprite_path, animation->position, "%s", error->message),
      record->id, NULL);
}

static void
check_encoding (Check *check, const char *path, ItemSeverity severity)
{
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (check->project));
  g_autoptr (GBytes) text = item_files_read (files, path, NULL);
  TextPosition position;

  if (text != NULL && text_find_bad_encoding (text, &position))
    item_diagnostics_add (
      check->diagnostics, &encoding_rule, severity, path, position,
      _ (
        "This text is not UTF-8, so Solarus shows its accents wrongly. Convert the file to UTF-8."));
}

/* Players see the texts of a language, and only the editor shows the resource list. */
static void
check_encodings (Check *check)
{
  g_autofree char *list = solarus_project_path (check->project, SOLARUS_RESOURCE_LIST);
  g_auto (GStrv) paths = solarus_project_list_files (check->project, "languages", "", NULL);

  check_encoding (check, list, ITEM_SEVERITY_WARNING);
  for (guint i = 0; paths[i] != NULL; i++)
    {
      if (g_str_has_suffix (paths[i], "/text/dialogs.dat") ||
          g_str_has_suffix (paths[i], "/text/dialogs.lua") ||
          g_str_has_suffix (paths[i], "/text/strings.dat"))
        check_encoding (check, paths[i], ITEM_SEVERITY_ERROR);
    }
}

void
solarus_project_check_quest (SolarusProject *self, GPtrArray *diagnostics, ItemJob *job)
{
  const GPtrArray *records = item_project_get_records (ITEM_PROJECT (self));
  const SolarusSprite *sprite = solarus_project_get_sprite (self);
  const GArray *entries = solarus_project_get_maps (self);
  g_autofree char *sprite_path = solarus_project_path (self, SOLARUS_ITEMS_SPRITE);
  g_autoptr (GPtrArray) maps = solarus_project_read_maps (self, job, NULL);
  g_autoptr (GHashTable) placed = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr (GHashTable) flags =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_array_unref);
  Check check = { self, diagnostics, placed, flags };

  if (sprite == NULL || maps == NULL)
    return;

  check_encodings (&check);
  for (guint i = 0; i < maps->len; i++)
    check_map (&check, &g_array_index (entries, SolarusMapEntry, i), maps->pdata[i]);
  g_hash_table_foreach (flags, check_flag, &check);
  check_scripts (&check, records, job);

  if (sprite->fault != NULL)
    item_diagnostics_add (diagnostics, &solarus_rule_unreadable_file, ITEM_SEVERITY_ERROR,
                          sprite_path, sprite->fault_position, "%s", sprite->fault);

  for (guint i = 0; sprite->fault == NULL && i < records->len; i++)
    check_animation (&check, sprite_path, records->pdata[i]);
}
