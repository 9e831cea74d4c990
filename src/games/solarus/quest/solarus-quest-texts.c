/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-quest-texts"

#include "config.h"

#include "games/solarus/quest/solarus-quest-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/solarus/common/solarus-edits.h"
#include "games/solarus/common/solarus-names.h"

/* The texts that go with an item are its fields. A treasure dialog is "dialogs.LANGUAGE.VARIANT".
 * Any other is "dialogs." or "strings.", the language, and its own key with "ID" for the item:
 * "strings.en.inventory.caption.item.ID.1". */

#define MAX_LANGUAGES 200
#define MAX_TEXT_KINDS 8

static const ItemField treasure_field = {
  .help = N_ ("What the game says while the hero holds the treasure up."),
  .group = N_ ("Treasure Dialogs"),
  .type = ITEM_FIELD_TEXT,
  .flags = ITEM_FIELD_NULLABLE | ITEM_FIELD_MULTILINE | ITEM_FIELD_CUSTOM,
  .accepts = solarus_accepts_text,
};

static const ItemField dialog_field = {
  .help = N_ ("A dialog that the quest’s scripts look up by the item’s id."),
  .group = N_ ("Other Texts"),
  .type = ITEM_FIELD_TEXT,
  .flags = ITEM_FIELD_NULLABLE | ITEM_FIELD_MULTILINE | ITEM_FIELD_CUSTOM,
  .accepts = solarus_accepts_text,
};

static const ItemField string_field = {
  .help = N_ ("A string that the quest’s scripts look up by the item’s id."),
  .group = N_ ("Other Texts"),
  .type = ITEM_FIELD_TEXT,
  .flags = ITEM_FIELD_NULLABLE | ITEM_FIELD_CUSTOM,
  .accepts = solarus_accepts_text,
};

gboolean
solarus_quest_load_languages (SolarusQuest *self, GError **error)
{
  const GArray *resources = self->resources->lists[SOLARUS_RESOURCE_LANGUAGE];
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (self));
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  if (resources->len > MAX_LANGUAGES)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE,
                   _ ("%s declares more than %d languages"), self->resources_path, MAX_LANGUAGES);
      return FALSE;
    }

  for (guint i = 0; i < resources->len; i++)
    {
      SolarusLanguage language = { &g_array_index (resources, SolarusResource, i) };
      g_autofree char *path = solarus_project_path (
        SOLARUS_PROJECT (self), "languages/%s/text/dialogs.dat", language.resource->id);
      g_autoptr (GError) failure = NULL;

      if (!g_hash_table_add (seen, language.resource->id))
        continue;

      language.dialogs = item_files_parse (files, path, &solarus_dialogs_parser, &failure);
      if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        continue;
      if (failure != NULL)
        language.dialogs = solarus_dialogs_new_faulty (failure->message);

      language.path = g_steal_pointer (&path);
      language.strings_path = solarus_project_path (
        SOLARUS_PROJECT (self), "languages/%s/text/strings.dat", language.resource->id);
      language.strings =
        item_files_parse (files, language.strings_path, &solarus_strings_parser, NULL);
      g_array_append_val (self->languages, language);
    }

  return TRUE;
}

void
solarus_language_clear (SolarusLanguage *self)
{
  g_free (self->path);
  g_free (self->strings_path);
  solarus_dialogs_unref (self->dialogs);
  g_clear_pointer (&self->strings, solarus_dialogs_unref);
}

void
solarus_text_kind_clear (SolarusTextKind *self)
{
  g_free (self->prefix);
}

GPtrArray *
solarus_quest_list_languages (SolarusQuest *self)
{
  GPtrArray *choices;

  g_return_val_if_fail (SOLARUS_IS_QUEST (self), NULL);

  choices = item_choices_new ();

  for (guint i = 0; i < self->languages->len; i++)
    {
      const SolarusResource *language =
        g_array_index (self->languages, SolarusLanguage, i).resource;

      item_choices_add (choices, language->id, language->description);
    }

  return choices;
}

guint
solarus_quest_count_variants (SolarusQuest *self, const char *id)
{
  const SolarusAnimation *animation;
  guint count;

  g_return_val_if_fail (SOLARUS_IS_QUEST (self), 0);

  animation = solarus_project_get_animation (SOLARUS_PROJECT (self), id);
  count = animation != NULL ? animation->directions->len : 1;

  for (guint i = 0; i < self->languages->len; i++)
    {
      const GPtrArray *dialogs = g_hash_table_lookup (
        g_array_index (self->languages, SolarusLanguage, i).dialogs->by_item, id);

      for (guint j = 0; dialogs != NULL && j < dialogs->len; j++)
        count = MAX (count, ((SolarusDialog *) dialogs->pdata[j])->variant);
    }

  return CLAMP (count, 1, SOLARUS_MAX_VARIANTS);
}

static const SolarusLanguage *
get_language (SolarusQuest *self, guint index)
{
  return &g_array_index (self->languages, SolarusLanguage, index);
}

static SolarusTextKind *
get_kind (SolarusQuest *self, guint index)
{
  return &g_array_index (self->text_kinds, SolarusTextKind, index);
}

static gboolean
is_treasure (const SolarusTextKind *kind)
{
  return !kind->in_strings && g_str_equal (kind->prefix, SOLARUS_TREASURE_PREFIX);
}

/* NULL if the language has no such file. */
static const SolarusDialogs *
get_texts (const SolarusLanguage *language, gboolean in_strings)
{
  return in_strings ? language->strings : language->dialogs;
}

const ItemField *
solarus_quest_get_dialog_field (const char *language, guint variant)
{
  g_autofree char *key = g_strdup_printf ("dialogs.%s.%u", language, variant);
  /* Translators: the second is a language's code, such as “en”. */
  g_autofree char *label = g_strdup_printf (_ ("Dialog %u (%s)"), variant, language);

  return item_field_derive (&treasure_field, key, label);
}

static const ItemField *
get_field (const SolarusLanguage *language, const SolarusTextKind *kind, guint variant)
{
  const char *id = language->resource->id;
  g_autofree char *key = NULL;
  g_autofree char *label = NULL;

  if (is_treasure (kind))
    return solarus_quest_get_dialog_field (id, variant);

  key = g_strdup_printf ("%s.%s.%sID.%u", kind->in_strings ? "strings" : "dialogs", id,
                         kind->prefix, variant);
  label = g_strdup_printf ("%sID.%u (%s)", kind->prefix, variant, id);

  return item_field_derive (kind->in_strings ? &string_field : &dialog_field, key, label);
}

static char *
format_key (const SolarusTextKind *kind, const char *id, guint variant)
{
  return g_strdup_printf ("%s%s.%u", kind->prefix, id, variant);
}

static SolarusTextKind *
find_kind (SolarusQuest *self, const SolarusDialog *text, gboolean in_strings)
{
  for (guint i = 0; i < self->text_kinds->len; i++)
    {
      SolarusTextKind *kind = get_kind (self, i);

      if (kind->in_strings == in_strings && strlen (kind->prefix) == text->prefix_length &&
          g_str_has_prefix (text->id, kind->prefix))
        return kind;
    }

  return NULL;
}

/* A prefix makes a kind if two items have it, or if it says that it is for items. One "map.1" among
 * a dungeon's dialogs is no text of the item "map". */
static void
find_kinds (SolarusQuest *self, const SolarusDialogs *texts)
{
  g_autoptr (GHashTable) first_items =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const GArray *items = self->resources->lists[SOLARUS_RESOURCE_ITEM];

  for (guint i = 0; i < items->len; i++)
    {
      char *id = g_array_index (items, SolarusResource, i).id;
      const GPtrArray *own = g_hash_table_lookup (texts->by_word, id);

      for (guint j = 0; own != NULL && j < own->len && self->text_kinds->len < MAX_TEXT_KINDS; j++)
        {
          const SolarusDialog *text = own->pdata[j];
          g_autofree char *prefix = g_strndup (text->id, text->prefix_length);
          const char *first = g_hash_table_lookup (first_items, prefix);

          if (find_kind (self, text, texts->has_strings) != NULL)
            continue;

          if ((first != NULL && first != id) || strstr (prefix, "item") != NULL ||
              strstr (prefix, "caption") != NULL)
            g_array_append_vals (
              self->text_kinds,
              &(SolarusTextKind){ g_steal_pointer (&prefix), texts->has_strings, 1 }, 1);
          else
            g_hash_table_insert (first_items, g_steal_pointer (&prefix), id);
        }
    }
}

/* Makes room for the texts that the item has in one file. */
static void
count_texts (SolarusQuest *self, const SolarusDialogs *texts, const char *id)
{
  const GPtrArray *own = texts != NULL ? g_hash_table_lookup (texts->by_word, id) : NULL;

  for (guint i = 0; own != NULL && i < own->len; i++)
    {
      const SolarusDialog *text = own->pdata[i];
      SolarusTextKind *kind = find_kind (self, text, texts->has_strings);

      if (kind != NULL)
        kind->n_variants = MAX (kind->n_variants, text->variant);
    }
}

void
solarus_quest_load_text_fields (SolarusQuest *self)
{
  const GArray *items = self->resources->lists[SOLARUS_RESOURCE_ITEM];

  g_array_append_vals (self->text_kinds,
                       &(SolarusTextKind){ g_strdup (SOLARUS_TREASURE_PREFIX), FALSE, 1 }, 1);
  for (guint i = 0; i < self->languages->len; i++)
    {
      find_kinds (self, get_language (self, i)->dialogs);
      if (get_language (self, i)->strings != NULL)
        find_kinds (self, get_language (self, i)->strings);
    }

  for (guint i = 0; i < items->len; i++)
    {
      const char *id = g_array_index (items, SolarusResource, i).id;
      guint count = solarus_quest_count_variants (self, id);

      get_kind (self, 0)->n_variants = MAX (get_kind (self, 0)->n_variants, count);
      for (guint j = 0; j < self->languages->len; j++)
        {
          count_texts (self, get_language (self, j)->dialogs, id);
          count_texts (self, get_language (self, j)->strings, id);
        }
    }

  for (guint i = 0; i < self->text_kinds->len; i++)
    for (guint j = 0; j < self->languages->len; j++)
      {
        const SolarusTextKind *kind = get_kind (self, i);
        const SolarusLanguage *language = get_language (self, j);

        for (guint variant = 1;
             get_texts (language, kind->in_strings) != NULL && variant <= kind->n_variants;
             variant++)
          item_project_add_fields (ITEM_PROJECT (self), get_field (language, kind, variant), 1);
      }
}

/* What a field stands for. */
typedef struct
{
  const SolarusLanguage *language;
  const SolarusTextKind *kind;
  guint variant;
} Address;

static gboolean
parse_key (SolarusQuest *self, const char *key, Address *address)
{
  const char *dot = strrchr (key, '.');
  guint64 variant = 0;

  if (dot == NULL ||
      !g_ascii_string_to_unsigned (dot + 1, 10, 1, SOLARUS_MAX_VARIANTS, &variant, NULL))
    return FALSE;

  for (guint i = 0; i < self->languages->len; i++)
    for (guint j = 0; j < self->text_kinds->len; j++)
      {
        const char *first;

        *address = (Address){ get_language (self, i), get_kind (self, j), variant };
        if (get_texts (address->language, address->kind->in_strings) == NULL)
          continue;

        /* Without its "1", the first variant's key is the start of them all. */
        first = get_field (address->language, address->kind, 1)->key;
        if (strlen (first) == (gsize) (dot - key) + 2 && strncmp (first, key, dot - key + 1) == 0)
          return TRUE;
      }

  return FALSE;
}

const ItemField *
solarus_quest_resolve_text_field (SolarusQuest *self, const char *key)
{
  Address address;

  if (!parse_key (self, key, &address))
    return NULL;

  return get_field (address.language, address.kind, address.variant);
}

static void
read_texts (SolarusQuest *self,
            ItemRecord *record,
            const SolarusLanguage *language,
            gboolean in_strings,
            GHashTable *index)
{
  const GPtrArray *own = g_hash_table_lookup (index, record->id);

  for (guint i = 0; own != NULL && i < own->len; i++)
    {
      const SolarusDialog *text = own->pdata[i];
      const SolarusTextKind *kind = text->variant > 0 ? find_kind (self, text, in_strings) : NULL;

      if (kind != NULL)
        item_record_set (record, get_field (language, kind, text->variant),
                         g_variant_new_string (text->text), 0);
    }
}

void
solarus_quest_read_texts (SolarusQuest *self, ItemRecord *record)
{
  for (guint i = 0; i < self->languages->len; i++)
    {
      const SolarusLanguage *language = get_language (self, i);

      read_texts (self, record, language, FALSE, language->dialogs->by_item);
      read_texts (self, record, language, FALSE, language->dialogs->by_word);
      if (language->strings != NULL)
        read_texts (self, record, language, TRUE, language->strings->by_word);
    }
}

/* Reads a file of the language as the edit has it, unless it has a fault. */
static SolarusDialogs *
read_file (const SolarusLanguage *language,
           gboolean in_strings,
           ItemEdit *edit,
           GBytes **file,
           GError **error)
{
  const char *path = in_strings ? language->strings_path : language->path;
  g_autoptr (SolarusDialogs) texts = NULL;

  *file = item_edit_read (edit, path, error);
  if (*file == NULL)
    return NULL;

  if (in_strings)
    texts = solarus_strings_parser.parse (path, *file, NULL);
  else
    texts = solarus_dialogs_parser.parse (path, *file, NULL);
  if (texts->fault == NULL)
    return g_steal_pointer (&texts);

  solarus_set_unread_error (error, path, texts->fault_position, texts->fault);
  return NULL;
}

/* @wanted has ItemAssignments by the keys of their texts. Removals and additions are separate
 * passes, since a new text goes beside an old one. */
static gboolean
write_texts (const SolarusLanguage *language,
             gboolean in_strings,
             ItemEdit *edit,
             GHashTable *wanted,
             gboolean removals,
             GError **error)
{
  g_auto (GStrv) keys = item_paths_sorted (wanted);
  g_autoptr (GArray) edits = text_edits_new ();
  g_autoptr (SolarusDialogs) texts = NULL;
  g_autoptr (GBytes) file = NULL;

  for (guint i = 0; keys[i] != NULL; i++)
    {
      GVariant *value = ((const ItemAssignment *) g_hash_table_lookup (wanted, keys[i]))->value;

      if ((value == NULL) != removals)
        continue;
      if (texts == NULL)
        texts = read_file (language, in_strings, edit, &file, error);
      if (texts == NULL)
        return FALSE;

      solarus_dialogs_set (texts, file, keys[i],
                           value != NULL ? g_variant_get_string (value, NULL) : NULL, edits);
    }

  return item_edit_splice (edit, in_strings ? language->strings_path : language->path, edits,
                           error);
}

gboolean
solarus_quest_set_texts (SolarusQuest *self,
                         ItemEdit *edit,
                         const ItemAssignment *assignments,
                         gsize n_assignments,
                         GError **error)
{
  /* Two tables for each language: its dialogs, and then its strings. */
  g_autoptr (GPtrArray) files =
    g_ptr_array_new_with_free_func ((GDestroyNotify) g_hash_table_unref);

  for (guint i = 0; i < 2 * self->languages->len; i++)
    g_ptr_array_add (files, g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL));

  for (const ItemAssignment *each = assignments; each < assignments + n_assignments; each++)
    {
      Address at;

      if (parse_key (self, each->field->key, &at))
        g_hash_table_insert (
          files->pdata[2 * (at.language - get_language (self, 0)) + at.kind->in_strings],
          format_key (at.kind, each->record->id, at.variant), (ItemAssignment *) each);
    }

  for (guint i = 0; i < files->len; i++)
    {
      if (!write_texts (get_language (self, i / 2), i % 2, edit, files->pdata[i], FALSE, error))
        return FALSE;
      if (!write_texts (get_language (self, i / 2), i % 2, edit, files->pdata[i], TRUE, error))
        return FALSE;
    }

  return TRUE;
}

gboolean
solarus_language_set_dialog (const SolarusLanguage *self,
                             ItemEdit *edit,
                             const char *id,
                             const char *text,
                             gboolean replace,
                             GError **error)
{
  g_autoptr (GBytes) file = NULL;
  g_autoptr (SolarusDialogs) dialogs = read_file (self, FALSE, edit, &file, error);
  g_autoptr (GArray) edits = text_edits_new ();

  if (dialogs == NULL)
    return FALSE;

  if (replace || !g_hash_table_contains (dialogs->by_id, id))
    solarus_dialogs_set (dialogs, file, id, text, edits);

  return item_edit_splice (edit, self->path, edits, error);
}

/* The text is only the item's name, which needs no translation. */
static void
add_missing_text (GArray *assignments,
                  const ItemRecord *record,
                  const ItemRecord *like,
                  const ItemField *field)
{
  const char *text = like != NULL ? item_record_get_string (like, field->key) : record->title;

  if (text != NULL && strstr (text, TEXT_REPLACEMENT) == NULL &&
      item_record_get_stored (record, field->key) == NULL)
    g_array_append_vals (
      assignments,
      &(ItemAssignment){ record, field, g_variant_ref_sink (g_variant_new_string (text)) }, 1);
}

gboolean
solarus_quest_fill_texts (ItemEdit *edit,
                          const char *id,
                          const ItemRecord *like,
                          guint n_variants,
                          gboolean owned,
                          GError **error)
{
  ItemProject *project = item_edit_get_project (edit, error);
  g_autoptr (SolarusQuest) self = project != NULL ? g_object_ref (SOLARUS_QUEST (project)) : NULL;
  g_autoptr (GArray) assignments = item_assignments_new ();

  if (self == NULL)
    return FALSE;

  for (guint i = 0; i < (owned ? self->text_kinds->len : 1); i++)
    for (guint j = 0; j < self->languages->len; j++)
      {
        const SolarusDialogs *texts =
          get_texts (get_language (self, j), get_kind (self, i)->in_strings);

        for (guint variant = 1; texts != NULL && texts->fault == NULL && variant <= n_variants;
             variant++)
          add_missing_text (assignments, item_project_lookup (project, id), like,
                            get_field (get_language (self, j), get_kind (self, i), variant));
      }

  return item_edit_assign (edit, assignments, error);
}

static void
clear_text (gpointer data)
{
  SolarusText *text = data;

  g_free (text->key);
  g_ptr_array_unref (text->fields);
}

GArray *
solarus_quest_list_texts (SolarusQuest *self, const char *id)
{
  GArray *texts;
  guint n_variants;

  g_return_val_if_fail (SOLARUS_IS_QUEST (self), NULL);

  texts = g_array_new (FALSE, FALSE, sizeof (SolarusText));
  g_array_set_clear_func (texts, clear_text);
  n_variants = solarus_quest_count_variants (self, id);

  for (guint variant = 1; variant <= n_variants; variant++)
    for (guint i = 0; i < self->text_kinds->len; i++)
      {
        const SolarusTextKind *kind = get_kind (self, i);
        SolarusText text = { format_key (kind, id, variant), g_ptr_array_new () };

        for (guint j = 0; j < self->languages->len; j++)
          {
            const SolarusLanguage *language = get_language (self, j);
            const ItemField *field = NULL;

            if (get_texts (language, kind->in_strings) != NULL)
              field = get_field (language, kind, variant);
            g_ptr_array_add (text.fields, (ItemField *) field);
          }

        g_array_append_val (texts, text);
      }

  return texts;
}
