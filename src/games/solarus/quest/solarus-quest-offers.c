/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-quest-offers"

#include "config.h"

#include "games/solarus/quest/solarus-quest-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/solarus/common/solarus-mentions.h"
#include "games/solarus/common/solarus-names.h"

/* The dialogs and flags of what shops sell. */

static const ItemField text_field = {
  .help = N_ ("What the dialog says. Other offers with the same dialog say it too."),
  .type = ITEM_FIELD_TEXT,
  .flags = ITEM_FIELD_NULLABLE | ITEM_FIELD_MULTILINE,
  .accepts = solarus_accepts_text,
};

static const ItemField *
get_text_field (const SolarusLanguage *language)
{
  g_autofree char *key = g_strconcat ("text.", language->resource->id, NULL);
  /* Translators: a language's code, such as “en”. */
  g_autofree char *label = g_strdup_printf (_ ("Text (%s)"), language->resource->id);

  return item_field_derive (&text_field, key, label);
}

static void
add_fields (SolarusProject *project, ItemShop *shop)
{
  const GArray *languages = SOLARUS_QUEST (project)->languages;

  for (guint i = 0; i < languages->len; i++)
    {
      item_shop_add_field (shop, get_text_field (&g_array_index (languages, SolarusLanguage, i)));
      item_shop_add_file (shop, g_array_index (languages, SolarusLanguage, i).path);
    }
}

static void
read_texts (SolarusProject *project, ItemRecord *row, const char *id)
{
  const GArray *languages = SOLARUS_QUEST (project)->languages;

  for (guint i = 0; i < languages->len; i++)
    {
      const SolarusLanguage *language = &g_array_index (languages, SolarusLanguage, i);
      const SolarusDialog *dialog = g_hash_table_lookup (language->dialogs->by_id, id);

      if (dialog != NULL)
        item_record_set (row, get_text_field (language), g_variant_new_string (dialog->text), 0);
    }
}

static gboolean
write_texts (
  SolarusProject *project, ItemEdit *edit, const char *id, const GArray *values, GError **error)
{
  const GArray *languages = SOLARUS_QUEST (project)->languages;

  for (guint i = 0; i < languages->len; i++)
    {
      const SolarusLanguage *language = &g_array_index (languages, SolarusLanguage, i);
      const char *key = get_text_field (language)->key;

      if (item_assignments_find (values, key) != NULL &&
          !solarus_language_set_dialog (language, edit, id,
                                        item_assignments_get_string (values, key), TRUE, error))
        return FALSE;
    }

  return TRUE;
}

/* The dialog's text is only the item's name, which needs no translation. */
static char *
ensure_dialog (
  SolarusProject *project, ItemEdit *edit, const ItemRecord *record, gint64 variant, GError **error)
{
  const GArray *languages = SOLARUS_QUEST (project)->languages;
  const char *text = strstr (record->title, TEXT_REPLACEMENT) == NULL ? record->title : record->id;
  g_autofree char *id = g_strdup_printf ("shop.%s.%" G_GINT64_FORMAT ".offer", record->id, variant);

  for (guint i = 0; i < languages->len; i++)
    {
      if (!solarus_language_set_dialog (&g_array_index (languages, SolarusLanguage, i), edit, id,
                                        text, FALSE, error))
        return NULL;
    }

  return g_steal_pointer (&id);
}

const SolarusOfferTexts solarus_quest_offer_texts = { add_fields, read_texts, write_texts,
                                                      ensure_dialog };

/* A chest always gets a flag. Elsewhere, only an item that the player keeps and that has no amount
 * gets one. */
char *
solarus_quest_suggest_flag (SolarusProject *project,
                            const char *map,
                            SolarusEntityType type,
                            const ItemRecord *record)
{
  const char *adds_to =
    item_record_get_string (record, solarus_relation_fields[SOLARUS_RELATION_REFILLS].key);
  g_autoptr (GHashTable) taken = NULL;
  g_autofree char *stem = NULL;

  if (type != SOLARUS_ENTITY_CHEST && (solarus_record_is_unsaved (record) || adds_to != NULL))
    return NULL;

  taken = solarus_project_collect_variables (project);
  stem = g_strconcat ("found_", record->id, "_in_", map, NULL);

  return solarus_variable_make_unique (stem, taken);
}
