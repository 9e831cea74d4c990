/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-quest-check-dialogs"

#include "config.h"

#include "games/solarus/quest/solarus-quest-private.h"

#include <glib/gi18n.h>

#include "games/solarus/common/solarus-names.h"

/* clang-format off */
static const ItemRule treasure_rule =
  { "missing-treasure-dialog", N_ ("Treasures without a dialog"), ITEM_HARMS_GAME };
static const ItemRule shop_rule =
  { "missing-shop-dialog", N_ ("Shops without their dialogs"), ITEM_HARMS_GAME };
static const ItemRule language_rule =
  { "unfinished-language", N_ ("Languages that lack most dialogs"), ITEM_HARMS_GAME };
/* clang-format on */

/* The engine shows these in every shop. */
static const char *const shop_dialogs[] = { "_shop.question", "_shop.not_enough_money",
                                            "_shop.amount_full" };

typedef struct
{
  SolarusQuest *quest;
  GPtrArray *diagnostics;
  /* The SolarusLanguages in which a missing dialog is worth a finding of its own. */
  GPtrArray *languages;
  /* The ids of the dialogs that have been looked for. */
  GHashTable *seen;
} Check;

/* A language with less than half the dialogs of another is one finding, not one for each. */
static void
choose_languages (Check *check)
{
  const GArray *languages = check->quest->languages;
  guint most = 0;

  for (guint i = 0; i < languages->len; i++)
    most = MAX (most, g_array_index (languages, SolarusLanguage, i).dialogs->all->len);

  for (guint i = 0; i < languages->len; i++)
    {
      SolarusLanguage *language = &g_array_index (languages, SolarusLanguage, i);
      guint count = language->dialogs->all->len;

      if (language->dialogs->fault != NULL)
        continue;

      if (2 * count >= most)
        g_ptr_array_add (check->languages, language);
      else
        item_diagnostics_add (
          check->diagnostics, &language_rule, ITEM_SEVERITY_WARNING, check->quest->resources_path,
          language->resource->position,
          _ (
            "The language “%s” has %u of %u dialogs, so a player who chooses it misses most texts. Translate it, or remove it from this list."),
          language->resource->id, count, most);
    }
}

/* The languages that lack a dialog. NULL if none does, or if it has been looked for before. */
static char *
list_languages_without (Check *check, const char *id)
{
  g_autoptr (GString) list = g_string_new (NULL);

  if (!g_hash_table_add (check->seen, g_strdup (id)))
    return NULL;

  for (guint i = 0; i < check->languages->len; i++)
    {
      const SolarusLanguage *language = check->languages->pdata[i];

      if (!g_hash_table_contains (language->dialogs->by_id, id))
        g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", language->resource->id);
    }

  return list->len > 0 ? g_strdup (list->str) : NULL;
}

static void
check_shop (Check *check, const char *path, const SolarusEntity *entity)
{
  g_autofree char *languages =
    entity->dialog != NULL ? list_languages_without (check, entity->dialog) : NULL;

  if (languages != NULL)
    item_diagnostic_set_item (
      item_diagnostics_add (check->diagnostics, &shop_rule, ITEM_SEVERITY_ERROR, path,
                            entity->position,
                            _ ("The shop’s dialog %s is missing (%s). Add it to dialogs.dat."),
                            entity->dialog, languages),
      entity->item, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (shop_dialogs); i++)
    {
      g_autofree char *without = list_languages_without (check, shop_dialogs[i]);

      if (without != NULL)
        item_diagnostics_add (
          check->diagnostics, &shop_rule, ITEM_SEVERITY_ERROR, path, entity->position,
          _ (
            "The dialog %s is missing (%s). The engine needs it for every shop, so add it to dialogs.dat."),
          shop_dialogs[i], without);
    }
}

/* The player sees the dialog of a treasure on the ground only if its item is brandished when
 * picked, and its script does not replace the pickable. */
static ItemSeverity
get_severity (Check *check, const SolarusEntity *entity, const ItemRecord *record)
{
  const SolarusScript *script = solarus_quest_get_item (check->quest, record->id)->script;
  const char *brandish = solarus_properties[SOLARUS_PROPERTY_BRANDISH_WHEN_PICKED].key;

  if (entity->type == SOLARUS_ENTITY_CHEST || solarus_entity_is_shop (entity))
    return ITEM_SEVERITY_WARNING;
  if (script != NULL && !script->handles_pickable && item_record_get_boolean (record, brandish))
    return ITEM_SEVERITY_NOTE;

  return ITEM_SEVERITY_NONE;
}

static void
check_treasure (Check *check, const char *path, const SolarusEntity *entity, ItemSeverity severity)
{
  const ItemRecord *record = item_project_lookup (ITEM_PROJECT (check->quest), entity->item);
  g_autofree char *id = NULL;
  g_autofree char *languages = NULL;

  if (record == NULL || entity->variant < 1 || get_severity (check, entity, record) != severity)
    return;

  id = solarus_treasure_dialog_id (record->id, entity->variant);
  languages = list_languages_without (check, id);
  if (languages != NULL)
    item_diagnostic_set_item (
      item_diagnostics_add (
        check->diagnostics, &treasure_rule, severity, path, entity->position,
        _ ("The dialog %s is missing (%s), so the player sees no text on getting this item"), id,
        languages),
      record->id, NULL);
}

static void
check_maps (Check *check, const GPtrArray *maps, ItemSeverity severity)
{
  const GArray *entries = solarus_project_get_maps (SOLARUS_PROJECT (check->quest));

  for (guint i = 0; i < maps->len; i++)
    {
      const char *path = g_array_index (entries, SolarusMapEntry, i).path;
      const GArray *entities = ((SolarusMap *) maps->pdata[i])->entities;

      for (guint j = 0; j < entities->len; j++)
        {
          const SolarusEntity *entity = &g_array_index (entities, SolarusEntity, j);

          if (solarus_entity_is_shop (entity))
            check_shop (check, path, entity);
          if (entity->item != NULL)
            check_treasure (check, path, entity, severity);
        }
    }
}

void
solarus_quest_check_dialogs (SolarusQuest *self, const GPtrArray *maps, GPtrArray *diagnostics)
{
  g_autoptr (GPtrArray) languages = g_ptr_array_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Check check = { self, diagnostics, languages, seen };

  choose_languages (&check);

  /* Check the most severe cases first, since each missing dialog is reported only once. */
  check_maps (&check, maps, ITEM_SEVERITY_WARNING);
  check_maps (&check, maps, ITEM_SEVERITY_NOTE);
}
