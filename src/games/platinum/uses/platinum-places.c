/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where an item can be put in a checkout. Evolutions have a file of their own. */

#define G_LOG_DOMAIN "platinum-places"

#include "config.h"

#include "games/platinum/uses/platinum-uses.h"

#include <glib/gi18n.h>
#include <string.h>
#include "games/platinum/uses/platinum-species.h"
#include "games/platinum/uses/platinum-uses-private.h"
#include "games/platinum/uses/platinum-words.h"

#define NO_ITEM "ITEM_NONE"

static const ItemField wild_slot_field = {
  .key = "slot",
  .label = N_ ("How Often"),
  .type = ITEM_FIELD_CHOICE,
};

static const ItemField party_slot_field = {
  .key = "slot",
  .label = N_ ("Pokémon"),
  .type = ITEM_FIELD_CHOICE,
};

/* The item in a member of @object, or NULL if it has none. */
static const char *
get_item (const JsonTextNode *object, const char *key)
{
  const JsonTextNode *member = json_text_node_find (object, key);

  if (!json_text_node_is (member, JSON_TEXT_STRING) || g_str_equal (member->string, NO_ITEM))
    return NULL;

  return member->string;
}

/* Adds a choice whose label also names the item @held, if that is not NULL. */
static void
add_slot_choice (
  ItemProject *project, GPtrArray *choices, const char *value, const char *label, const char *held)
{
  const ItemRecord *record = held != NULL ? item_project_lookup (project, held) : NULL;
  g_autofree char *full = NULL;

  if (held != NULL)
    /* Translators: a place, and the item that is there now. */
    full = g_strdup_printf (_ ("%s, now %s"), label, record != NULL ? record->title : held);

  item_choices_add (choices, value, full != NULL ? full : label);
}

static void
note_replaced (ItemEdit *edit,
               const ItemUseRequest *request,
               const JsonTextNode *object,
               const char *key)
{
  const char *held = get_item (object, key);

  if (held != NULL)
    item_edit_note_replaced (edit, request, held, json_text_node_find (object, key)->position);
}

/* Appends to @edits the TextEdit that makes the member @key of @object the string @quoted. */
static gboolean
set_member (const JsonTextNode *object,
            const char *key,
            const char *quoted,
            const char *path,
            GArray *edits,
            GError **error)
{
  const JsonTextNode *member = json_text_node_find (object, key);

  if (member == NULL)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_LOCKED, _ ("%s: the member “%s” is missing"), path,
                   key);
      return FALSE;
    }

  g_array_append_vals (edits, &(TextEdit){ member->span, quoted }, 1);
  return TRUE;
}

static gboolean
write_edits (ItemEdit *edit, const char *path, JsonText *text, const GArray *edits, GError **error)
{
  g_autoptr (GBytes) result =
    text_splice_all (json_text_get_bytes (text), &g_array_index (edits, TextEdit, 0), edits->len);

  return item_edit_write (edit, path, result, error);
}

static void
list_species (ItemProject *project, const ItemPlaceKind *kind, ItemScan *scan, GPtrArray *places)
{
  platinum_species_add_places (item_project_get_files (project), TRUE, places);
}

static void
list_wild_options (ItemProject *project, const ItemUseRequest *request, GArray *options)
{
  g_autoptr (JsonText) text = platinum_data_read (project, request->place->path, NULL);
  const JsonTextNode *held =
    text != NULL ? json_text_node_find (json_text_get_root (text), "held_items") : NULL;
  const char *common = get_item (held, "common");
  const char *rare = get_item (held, "rare");
  GPtrArray *choices = item_choices_new ();

  /* xgettext:no-c-format */
  add_slot_choice (project, choices, "common", _ ("Common (50%)"), common);
  /* xgettext:no-c-format */
  add_slot_choice (project, choices, "rare", _ ("Rare (5%)"), rare);
  add_slot_choice (project, choices, "always", _ ("Always"), NULL);
  item_options_add (options, &wild_slot_field,
                    g_variant_new_string (common != NULL && rare == NULL ? "rare" : "common"),
                    choices);
}

/* A wild Pokémon always holds an item that is in both slots. */
static gboolean
add_wild (ItemProject *project, ItemEdit *edit, const ItemUseRequest *request, GError **error)
{
  static const char *const keys[] = { "common", "rare" };
  const char *slot = item_assignments_get_string (request->options, wild_slot_field.key);
  const char *path = request->place->path;
  g_autoptr (JsonText) text = platinum_data_read (project, path, error);
  g_autoptr (GArray) edits = g_array_new (FALSE, FALSE, sizeof (TextEdit));
  g_autofree char *quoted = g_strdup_printf ("\"%s\"", request->record->id);
  const JsonTextNode *held;

  if (text == NULL)
    return FALSE;

  held = json_text_node_find (json_text_get_root (text), "held_items");
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      if (!g_str_equal (slot, keys[i]) && !g_str_equal (slot, "always"))
        continue;
      if (!set_member (held, keys[i], quoted, path, edits, error))
        return FALSE;

      note_replaced (edit, request, held, keys[i]);
    }

  return write_edits (edit, path, text, edits, error);
}

static void
list_trainers (ItemProject *project, const ItemPlaceKind *kind, ItemScan *scan, GPtrArray *places)
{
  g_auto (GStrv) paths =
    item_files_list (item_project_get_files (project), "res/trainers/data", ITEM_LIST_FLAT);

  for (char **path = paths; *path != NULL; path++)
    {
      const char *basename = strrchr (*path, '/') + 1;
      g_autofree char *name = g_strndup (basename, strcspn (basename, "."));
      g_autofree char *title = platinum_words_of_file (*path);

      if (g_str_has_suffix (*path, ".json") && !g_str_equal (name, "none"))
        item_places_add (places, name, title, *path)->alias = g_strconcat ("TRAINER_", name, NULL);
    }
}

/* The first Pokémon of a trainer's party, or NULL. */
static const JsonTextNode *
get_party (const JsonText *text)
{
  const JsonTextNode *party =
    text != NULL ? json_text_node_find (json_text_get_root (text), "party") : NULL;

  if (party == NULL || !json_text_node_is (party, JSON_TEXT_ARRAY))
    return NULL;

  return party->first;
}

static char *
describe_pokemon (const JsonTextNode *pokemon)
{
  const JsonTextNode *species = json_text_node_find (pokemon, "species");
  const JsonTextNode *level = json_text_node_find (pokemon, "level");
  const char *constant = json_text_node_is (species, JSON_TEXT_STRING) ? species->string : "?";
  g_autofree char *name = platinum_words_after (constant, "SPECIES_");

  if (!json_text_node_is (level, JSON_TEXT_INTEGER))
    return g_steal_pointer (&name);

  /* Translators: %s is a species of Pokémon. */
  return g_strdup_printf (_ ("%s, level %d"), name, (int) level->number);
}

/* The last Pokémon is usually the trainer's best. */
static void
list_trainer_options (ItemProject *project, const ItemUseRequest *request, GArray *options)
{
  g_autoptr (JsonText) text = platinum_data_read (project, request->place->path, NULL);
  g_autoptr (GPtrArray) choices = item_choices_new ();
  g_autofree char *number = NULL;

  for (const JsonTextNode *pokemon = get_party (text); pokemon != NULL; pokemon = pokemon->next)
    {
      g_autofree char *label = describe_pokemon (pokemon);

      g_free (number);
      number = g_strdup_printf ("%u", choices->len + 1);
      add_slot_choice (project, choices, number, label, get_item (pokemon, "item"));
    }

  if (number != NULL)
    item_options_add (options, &party_slot_field, g_variant_new_string (number),
                      g_steal_pointer (&choices));
}

/* The game stores an item for every Pokémon of a party or for none, so the others get ITEM_NONE in
 * place of null. Otherwise its tool would drop the item, or stop. */
static gboolean
add_to_trainer (ItemProject *project, ItemEdit *edit, const ItemUseRequest *request, GError **error)
{
  const char *slot = item_assignments_get_string (request->options, party_slot_field.key);
  const char *path = request->place->path;
  g_autoptr (JsonText) text = platinum_data_read (project, path, error);
  g_autoptr (GArray) edits = g_array_new (FALSE, FALSE, sizeof (TextEdit));
  g_autofree char *quoted = g_strdup_printf ("\"%s\"", request->record->id);
  guint64 number = 0;

  if (text == NULL)
    return FALSE;

  if (slot == NULL)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("%s: the trainer has no Pokémon"),
                   path);
      return FALSE;
    }

  for (const JsonTextNode *pokemon = get_party (text); pokemon != NULL; pokemon = pokemon->next)
    {
      gboolean is_chosen = ++number == g_ascii_strtoull (slot, NULL, 10);

      if (!is_chosen && get_item (pokemon, "item") != NULL)
        continue;
      if (!set_member (pokemon, "item", is_chosen ? quoted : "\"" NO_ITEM "\"", path, edits, error))
        return FALSE;
      if (is_chosen)
        note_replaced (edit, request, pokemon, "item");
    }

  return write_edits (edit, path, text, edits, error);
}

static const ItemPlaceKind ball_kind = {
  .key = "ball",
  .label = N_ ("In an Item Ball"),
  .place_label = N_ ("Item Ball"),
  .use_kind = &platinum_use_kinds[PLATINUM_USE_BALL],
};

static const ItemPlaceKind hidden_kind = {
  .key = "hidden",
  .label = N_ ("In a Hidden Spot"),
  .place_label = N_ ("Hidden Spot"),
  .use_kind = &platinum_use_kinds[PLATINUM_USE_HIDDEN],
};

static const ItemPlaceKind gift_kind = {
  .key = "gift",
  .label = N_ ("As a Gift"),
  .place_label = N_ ("Gift"),
  .use_kind = &platinum_use_kinds[PLATINUM_USE_GIFT],
};

static const ItemPlaceKind pickup_kind = {
  .key = "pickup",
  .label = N_ ("In a Pickup Slot"),
  .place_label = N_ ("Slot"),
  .use_kind = &platinum_use_kinds[PLATINUM_USE_PICKUP],
};

static const ItemPlaceKind wild_kind = {
  .key = "held",
  .label = N_ ("Held by a Wild Pokémon"),
  .place_label = N_ ("Species"),
  .use_kind = &platinum_use_kinds[PLATINUM_USE_WILD],
  .list_places = list_species,
  .list_options = list_wild_options,
  .add = add_wild,
};

static const ItemPlaceKind trainer_kind = {
  .key = "trainer",
  .label = N_ ("Held by a Trainer’s Pokémon"),
  .place_label = N_ ("Trainer"),
  .use_kind = &platinum_use_kinds[PLATINUM_USE_TRAINER],
  .list_places = list_trainers,
  .list_options = list_trainer_options,
  .add = add_to_trainer,
};

const ItemPlaceKind *const platinum_place_kinds[] = {
  &ball_kind,
  &hidden_kind,
  &gift_kind,
  &pickup_kind,
  &wild_kind,
  &trainer_kind,
  &platinum_evolution_place_kind,
  NULL,
};
