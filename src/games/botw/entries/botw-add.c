/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-add"

#include "config.h"

#include "games/botw/entries/botw-add.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/botw/entries/botw-edit.h"
#include "games/botw/entries/botw-names.h"
#include "games/botw/shops/botw-restock.h"

#define OPTION_MAP_ID "map_id"

/* The dealer and the item of a new entry. Each is NULL while it is not known. */
typedef struct
{
  char *dealer;
  char *item;
  /* Whether the dealer is a guess, since nothing shows where its name ends in the flag's name. */
  gboolean is_guess;
} Actors;

static void
actors_clear (Actors *self)
{
  g_free (self->dealer);
  g_free (self->item);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Actors, actors_clear)

/* Map editors show an object's id in decimal or in hexadecimal. */
static gboolean
parse_map_id (const char *text, guint32 *map_id, GError **error)
{
  guint64 decimal;

  if (botw_hash_parse (text, map_id))
    return TRUE;

  if (!g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT32, &decimal, NULL))
    {
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                           _ ("A map id is a number up to 4294967295, or 0xffffffff"));
      return FALSE;
    }

  *map_id = decimal;

  return TRUE;
}

static gboolean
accepts_map_id (GVariant *value, GError **error)
{
  const char *text = g_variant_get_string (value, NULL);
  guint32 map_id;

  return *text == '\0' || parse_map_id (text, &map_id, error);
}

/* clang-format off */
static const ItemField dealer_field = {
  BOTW_DEALER, N_ ("Dealer"),
  N_ ("The entry gets the cells of this dealer’s other entries."),
  NULL, ITEM_FIELD_CHOICE, ITEM_FIELD_OPEN };

static const ItemField item_field = {
  BOTW_ITEM, N_ ("Item"),
  N_ ("The actor that is sold."),
  NULL, ITEM_FIELD_CHOICE, ITEM_FIELD_OPEN };

static const ItemField map_id_field = {
  OPTION_MAP_ID, N_ ("Map Id"),
  N_ ("Only for an item on display: the HashId of its object in the map unit."),
  NULL, ITEM_FIELD_TEXT, .accepts = accepts_map_id };

static const ItemField flag_field = {
  ITEM_OPTION_ID, N_ ("Flag"),
  N_ ("Dealer_Item for a menu item, or MainField_Item_MapId for an item on display."),
  NULL, ITEM_FIELD_TEXT };
/* clang-format on */

/* NULL for an answer that is missing or empty. */
static const char *
get_answer (const ItemAddRequest *request, const char *key)
{
  const char *answer = item_assignments_get_string (request->options, key);

  return answer != NULL && *answer != '\0' ? answer : NULL;
}

static gboolean
resolve_answer (
  BotwProject *project, const ItemAddRequest *request, const char *key, char **id, GError **error)
{
  if (get_answer (request, key) == NULL)
    return TRUE;

  *id = botw_resolve_actor (project, key, get_answer (request, key), error);

  return *id != NULL;
}

/* Fills in what is still missing from "<Dealer>_<Item>". */
static void
split_menu_flag (BotwProject *project, const char *name, Actors *actors)
{
  g_autofree char *start = actors->dealer != NULL ? g_strconcat (actors->dealer, "_", NULL) : NULL;
  g_autofree char *end = actors->item != NULL ? g_strconcat ("_", actors->item, NULL) : NULL;
  gboolean is_sure = TRUE;
  const char *split;

  if (start != NULL && g_str_has_prefix (name, start))
    split = name + strlen (actors->dealer);
  else if (end != NULL && g_str_has_suffix (name, end))
    split = name + strlen (name) - strlen (end);
  else
    split = botw_name_find_split (name, &botw_project_get_shop (project)->entries, &is_sure);

  if (split == NULL)
    return;

  actors->is_guess = !is_sure;
  if (actors->dealer == NULL)
    actors->dealer = g_strndup (name, split - name);
  if (actors->item == NULL)
    actors->item = g_strdup (split + 1);
}

static gboolean
is_menu_flag (const char *name)
{
  guint32 hash;

  return !g_str_has_prefix (name, BOTW_DISPLAY_PREFIX) && !botw_hash_parse (name, &hash);
}

/* The answers come first, then the flag's name, and then the entry that is copied. */
static gboolean
find_actors (BotwProject *project, const ItemAddRequest *request, Actors *actors, GError **error)
{
  const char *name = request->name != NULL ? request->name : "";

  if (!resolve_answer (project, request, BOTW_DEALER, &actors->dealer, error))
    return FALSE;
  if (!resolve_answer (project, request, BOTW_ITEM, &actors->item, error))
    return FALSE;

  if (is_menu_flag (name))
    split_menu_flag (project, name, actors);
  else if (actors->item == NULL)
    actors->item = botw_flag_dup_display_item (name);

  if (request->like != NULL && actors->dealer == NULL)
    actors->dealer = g_strdup (item_record_get_string (request->like, BOTW_DEALER));
  if (request->like != NULL && actors->item == NULL)
    actors->item = g_strdup (item_record_get_string (request->like, BOTW_ITEM));

  return TRUE;
}

/* NULL while something has yet to be filled in. */
static char *
suggest_flag (BotwProject *project, const ItemAddRequest *request, const Actors *actors)
{
  const char *text = get_answer (request, OPTION_MAP_ID);
  guint32 map_id;

  if (actors->dealer == NULL || actors->item == NULL)
    return NULL;
  if (text == NULL && request->like != NULL &&
      !botw_project_is_menu (project, botw_record_get_hash (request->like)))
    return NULL;
  if (text == NULL)
    return botw_flag_name_menu (actors->dealer, actors->item);

  if (!parse_map_id (text, &map_id, NULL))
    return NULL;

  return botw_flag_name_display (actors->item, map_id);
}

static void
add_text_option (GArray *options, const ItemField *field, const char *initial)
{
  item_options_add (options, field, initial != NULL ? g_variant_new_string (initial) : NULL, NULL);
}

void
botw_list_add_options (ItemProject *project, const ItemAddRequest *request, GArray *options)
{
  g_auto (Actors) actors = { 0 };
  g_autofree char *flag = NULL;

  g_return_if_fail (request != NULL);

  /* The error is ignored, since adding the entry reports it. A guess is left to adding too, which
   * notes it. */
  if (!find_actors (BOTW_PROJECT (project), request, &actors, NULL) || actors.is_guess)
    {
      g_clear_pointer (&actors.dealer, g_free);
      g_clear_pointer (&actors.item, g_free);
    }

  flag = suggest_flag (BOTW_PROJECT (project), request, &actors);
  add_text_option (options, &dealer_field, actors.dealer);
  add_text_option (options, &item_field, actors.item);
  add_text_option (options, &map_id_field, "");
  add_text_option (options, &flag_field, flag);
}

static gboolean
check_flag_name (const char *name, const Actors *actors, GError **error)
{
  g_autofree char *expected = NULL;
  g_autofree char *displayed = botw_flag_dup_display_item (name);
  guint32 hash;

  if (*name == '\0')
    {
      g_set_error_literal (
        error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
        _ ("Choose a dealer and an item, and give an item on display its map id"));
      return FALSE;
    }
  if (!botw_name_check (name, error))
    return FALSE;
  if (botw_hash_parse (name, &hash) || displayed != NULL)
    return TRUE;

  if (actors->dealer != NULL && actors->item != NULL)
    expected = botw_flag_name_menu (actors->dealer, actors->item);
  if (is_menu_flag (name) && g_strcmp0 (name, expected) == 0)
    return TRUE;

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
               _ ("“%s” is not the name of this entry’s flag, which is Dealer_Item or "
                  "MainField_Item_MapId"),
               name);

  return FALSE;
}

static BotwValue *
make_value (BotwProject *project, const ItemRecord *like, const Actors *actors)
{
  const char *dealer = actors->dealer != NULL ? actors->dealer : "";
  const BotwValue *model =
    like != NULL ? botw_project_get_value (project, botw_record_get_hash (like)) : NULL;
  BotwValue *value = model != NULL ? botw_value_copy (model) : botw_value_new ();

  botw_value_set_dealer (value, dealer);
  botw_value_set_item (value, actors->item != NULL ? actors->item : "");

  if (model == NULL && actors->dealer != NULL)
    {
      g_autoptr (GArray) areas = botw_restock_list_cells (project, dealer);

      botw_value_set_areas (value, areas);
    }

  return value;
}

static gboolean
is_out_of_stock (BotwProject *project, const Actors *actors)
{
  const BotwDealer *dealer =
    botw_dealers_lookup (botw_project_get_dealers (project, NULL, NULL), actors->dealer);

  return dealer != NULL && !botw_wares_have_stock (dealer->actor->tables, actors->item);
}

static void
add_notes (BotwProject *project, ItemEdit *edit, const char *name, const Actors *actors)
{
  g_autofree char *id = botw_hash_to_string (botw_hash_name (name));
  g_autofree char *message = NULL;
  ItemDiagnostic *note;

  if (actors->is_guess)
    message = g_strdup_printf (
      _ (
        "Itemsmith guessed that the dealer is “%s” and the item “%s”. If that is wrong, set both in one command."),
      actors->dealer, actors->item);
  else if (actors->dealer == NULL && g_str_has_prefix (name, BOTW_DISPLAY_PREFIX))
    message = g_strdup_printf (
      _ ("The flag of an item on display does not say who sells it. Set %s next."), BOTW_DEALER);
  else if (is_menu_flag (name) && is_out_of_stock (project, actors))
    message = g_strdup (_ (
      "An entry only controls when an item restocks. To put the item on sale, add it to the dealer’s shop."));
  else
    return;

  note = item_diagnostics_add (item_edit_get_notes (edit), NULL, ITEM_SEVERITY_NOTE,
                               botw_project_get_file (project), (TextPosition){ 0 }, "%s", message);
  item_diagnostic_set_item (note, id, BOTW_DEALER);
}

char *
botw_add_entry (ItemProject *project, ItemEdit *edit, const ItemAddRequest *request, GError **error)
{
  BotwProject *self = BOTW_PROJECT (project);
  g_autoptr (BotwBatch) batch = NULL;
  g_auto (Actors) actors = { 0 };
  g_autoptr (BotwValue) value = NULL;
  g_autoptr (BotwValue) sold_out = NULL;
  const BotwValue *sold_out_model = NULL;
  guint32 hash;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), NULL);
  g_return_val_if_fail (request != NULL, NULL);

  batch = botw_batch_new (self, edit);

  if (!find_actors (self, request, &actors, error))
    return NULL;
  if (!check_flag_name (request->name, &actors, error))
    return NULL;
  if (!botw_project_parse_flag (self, request->name, &hash, error))
    return NULL;

  value = make_value (self, request->like, &actors);
  if (request->like != NULL)
    sold_out_model = botw_project_get_sold_out (self, botw_record_get_hash (request->like));
  if (sold_out_model != NULL)
    sold_out = botw_value_copy (sold_out_model);

  if (!botw_batch_add (batch, hash, value, sold_out, error))
    return NULL;
  if (!botw_batch_write (batch, error))
    return NULL;

  add_notes (self, edit, request->name, &actors);

  return botw_hash_to_string (hash);
}
