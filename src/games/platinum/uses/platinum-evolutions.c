/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Evolutions by an item: adding one to a species, and checking that its item can be used. */

#define G_LOG_DOMAIN "platinum-evolutions"

#include "config.h"

#include "games/platinum/uses/platinum-uses-private.h"

#include <glib/gi18n.h>
#include "formats/text/json-splice.h"
#include "games/platinum/items/platinum-source.h"
#include "games/platinum/uses/platinum-species.h"
#include "games/platinum/uses/platinum-words.h"
#include "model/core/item-scan.h"

#define LIMIT_PATH "include/struct_defs/species.h"
#define LIMIT_NAME "MAX_EVOLUTIONS"
#define RETAIL_LIMIT 7

/* The methods for which the player uses the item from the bag start with this. */
#define USE_METHOD "EVO_USE_ITEM"
#define STONE_FUNCTION "ITEM_USE_FUNC_EVO_STONE"
#define FUNCTION_KEY "fieldUseFunc"
#define PARAMS_KEY "itemUseParams"
#define NO_ROW "none"

static const ItemRule unusable_stone_rule = {
  "unusable-evolution-item",
  N_ ("Evolutions whose item is not an evolution stone"),
  ITEM_HARMS_GAME,
};

static const struct
{
  const char *name;
  const char *label;
} methods[] = {
  { USE_METHOD, N_ ("Using it") },
  { "EVO_USE_ITEM_MALE", N_ ("Using it on a male") },
  { "EVO_USE_ITEM_FEMALE", N_ ("Using it on a female") },
  { "EVO_TRADE_WITH_HELD_ITEM", N_ ("Holding it in a trade") },
  { "EVO_LEVEL_WITH_HELD_ITEM_DAY", N_ ("Holding it on leveling up by day") },
  { "EVO_LEVEL_WITH_HELD_ITEM_NIGHT", N_ ("Holding it on leveling up at night") },
};

static const ItemField species_field = {
  .key = "species",
  .label = N_ ("Evolves Into"),
  .type = ITEM_FIELD_CHOICE,
};

static const ItemField method_field = {
  .key = "method",
  .label = N_ ("Evolves By"),
  .type = ITEM_FIELD_CHOICE,
};

static const ItemField replace_field = {
  .key = "replace",
  .label = N_ ("Replaces"),
  .type = ITEM_FIELD_CHOICE,
};

/* The game evolves a Pokémon only if the item also has parameters for use on one. */
static gboolean
is_stone (const ItemRecord *record)
{
  return g_strcmp0 (item_record_get_string (record, FUNCTION_KEY), STONE_FUNCTION) == 0 &&
         item_record_get_stored (record, PARAMS_KEY) != NULL;
}

/* Whether the item would lose no other use by becoming a stone. */
static gboolean
can_become_stone (const ItemRecord *record)
{
  const char *function = item_record_get_string (record, FUNCTION_KEY);

  return g_strcmp0 (function, STONE_FUNCTION) == 0 ||
         g_strcmp0 (function, "ITEM_USE_FUNC_NONE") == 0;
}

static gboolean
make_stone (ItemEdit *edit, const ItemRecord *record, GError **error)
{
  if (!item_edit_set (edit, record->id, FUNCTION_KEY, g_variant_new_string (STONE_FUNCTION), error))
    return FALSE;
  if (item_record_get_stored (record, PARAMS_KEY) != NULL)
    return TRUE;

  return item_edit_set (edit, record->id, PARAMS_KEY, g_variant_new ("a{sv}", NULL), error);
}

static gboolean
fix_stone (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  ItemProject *project = item_edit_get_project (edit, error);
  const ItemRecord *record;

  if (project == NULL)
    return FALSE;

  record = item_project_find (project, diagnostic->id, error);
  if (record == NULL)
    return FALSE;

  return make_stone (edit, record, error);
}

void
platinum_check_evolutions (ItemProject *project, ItemScan *scan)
{
  g_autoptr (GHashTable) reported = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < scan->uses->len; i++)
    {
      ItemUse *use = scan->uses->pdata[i];
      ItemDiagnostic *finding;
      ItemRecord *record;
      GVariant *method;

      if (use->kind != &platinum_use_kinds[PLATINUM_USE_EVOLUTION])
        continue;

      method = item_use_get_detail (use, method_field.key);
      if (method == NULL || !g_str_has_prefix (g_variant_get_string (method, NULL), USE_METHOD))
        continue;

      record = item_project_lookup (project, use->id);
      if (record == NULL || record->broken || is_stone (record) ||
          !g_hash_table_add (reported, record))
        continue;

      finding = item_diagnostics_add_for (
        scan->findings, &unusable_stone_rule, ITEM_SEVERITY_WARNING, record, FUNCTION_KEY,
        _ (
          "The evolution of %s (%s:%u) never happens, since the player cannot use %s as an evolution stone. Its %s must be %s, and its %s must not be null."),
        use->summary, use->path, use->line, record->id, FUNCTION_KEY, STONE_FUNCTION, PARAMS_KEY);
      if (can_become_stone (record))
        item_diagnostic_set_fix (finding, _ ("Make It an Evolution Stone"), fix_stone, NULL);
    }
}

static guint
read_limit (ItemProject *project)
{
  g_autoptr (PlatinumSource) file =
    platinum_source_load (item_project_get_files (project), LIMIT_PATH);
  const CSymbol *symbol = file->source != NULL ? c_source_lookup (file->source, LIMIT_NAME) : NULL;
  const CSource *const scope[] = { file->source, NULL };
  gint64 limit;

  if (symbol == NULL || !c_source_evaluate (scope, symbol->body, &limit, NULL))
    return RETAIL_LIMIT;

  return CLAMP (limit, 0, G_MAXUINT16);
}

/* A species' array of evolutions, or NULL. A row is [method, parameter, species], and some methods
 * have no parameter. */
static const JsonTextNode *
get_rows (const JsonText *text)
{
  const JsonTextNode *rows =
    text != NULL ? json_text_node_find (json_text_get_root (text), "evolutions") : NULL;

  if (rows == NULL || !json_text_node_is (rows, JSON_TEXT_ARRAY))
    return NULL;

  return rows;
}

/* The string at @index of a row, or at its end if the row is shorter. Otherwise "". */
static const char *
get_cell (const JsonTextNode *row, guint index)
{
  const JsonTextNode *cell = row->first;

  for (guint i = 0; i < index && cell != NULL && cell->next != NULL; i++)
    cell = cell->next;

  if (cell == NULL || !json_text_node_is (cell, JSON_TEXT_STRING))
    return "";

  return cell->string;
}

static char *
describe_row (const JsonTextNode *row)
{
  g_autofree char *species = platinum_words_after (get_cell (row, 2), "SPECIES_");
  g_autofree char *cause = NULL;

  if (g_str_has_prefix (get_cell (row, 1), "ITEM_"))
    cause = platinum_words_after (get_cell (row, 1), "ITEM_");
  else
    cause = platinum_words_after (get_cell (row, 0), "EVO_");

  /* Translators: a species, and what makes a Pokémon evolve into it. */
  return g_strdup_printf (_ ("%s, by %s"), species, cause);
}

static void
list_species (ItemProject *project, const ItemPlaceKind *kind, ItemScan *scan, GPtrArray *places)
{
  platinum_species_add_places (item_project_get_files (project), FALSE, places);
}

static GPtrArray *
list_species_choices (ItemProject *project)
{
  g_auto (GStrv) paths = platinum_species_list (item_project_get_files (project), FALSE);
  GPtrArray *choices = item_choices_new ();

  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *constant = platinum_species_dup_constant (*path);
      g_autofree char *title = platinum_species_dup_title (*path);

      item_choices_add (choices, constant, title);
    }

  return choices;
}

/* If a species has no room for another evolution, the default is to replace the one into the same
 * species, if any. */
static void
add_replace_option (ItemProject *project, const ItemUseRequest *request, GArray *options)
{
  g_autoptr (JsonText) text = platinum_data_read (project, request->place->path, NULL);
  const char *species = item_assignments_get_string (request->options, species_field.key);
  const JsonTextNode *rows = get_rows (text);
  g_autofree char *initial = g_strdup (NO_ROW);
  GPtrArray *choices = item_choices_new ();
  gboolean is_full = rows != NULL && rows->n_children >= read_limit (project);

  item_choices_add (choices, NO_ROW, _ ("No other evolution"));
  for (const JsonTextNode *row = rows != NULL ? rows->first : NULL; row != NULL; row = row->next)
    {
      g_autofree char *number = g_strdup_printf ("%u", choices->len);
      g_autofree char *label = describe_row (row);

      item_choices_add (choices, number, label);
      if (is_full && g_strcmp0 (get_cell (row, 2), species) == 0)
        g_set_str (&initial, number);
    }

  item_options_add (options, &replace_field, g_variant_new_string (initial), choices);
}

static void
list_options (ItemProject *project, const ItemUseRequest *request, GArray *options)
{
  GPtrArray *choices = item_choices_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (methods); i++)
    item_choices_add (choices, methods[i].name, _ (methods[i].label));

  item_options_add (options, &species_field, NULL, list_species_choices (project));
  item_options_add (options, &method_field, g_variant_new_string (USE_METHOD), choices);
  add_replace_option (project, request, options);
}

/* The game takes the first row that fits, so a second one for the same item would never apply. */
static gboolean
require_new_cause (const JsonTextNode *rows,
                   const JsonTextNode *replaced,
                   const char *method,
                   const ItemUseRequest *request,
                   GError **error)
{
  for (const JsonTextNode *row = rows->first; row != NULL; row = row->next)
    {
      gboolean covers =
        g_str_equal (get_cell (row, 0), method) ||
        (g_str_equal (get_cell (row, 0), USE_METHOD) && g_str_has_prefix (method, USE_METHOD));

      if (row != replaced && covers && g_str_equal (get_cell (row, 1), request->record->id))
        {
          g_autofree char *species = platinum_words_after (get_cell (row, 2), "SPECIES_");

          g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS,
                       _ ("%s already evolves into %s by this item"), request->place->title,
                       species);
          return FALSE;
        }
    }

  return TRUE;
}

static const JsonTextNode *
find_replaced (const JsonTextNode *rows, const ItemUseRequest *request)
{
  const char *answer = item_assignments_get_string (request->options, replace_field.key);
  guint64 number = g_ascii_strtoull (answer, NULL, 10);
  const JsonTextNode *row = number > 0 ? rows->first : NULL;

  for (guint64 i = 1; i < number && row != NULL; i++)
    row = row->next;

  return row;
}

/* Puts a row of the three @cells in place of @replaced, or at the end if that is NULL. */
static GBytes *
write_row (const JsonText *text, const JsonTextNode *replaced, const char *const *cells)
{
  const JsonTextNode *rows = get_rows (text);
  const JsonTextNode *last = rows->first;
  GBytes *bytes = json_text_get_bytes (text);
  const char *data = g_bytes_get_data (bytes, NULL);
  g_autofree char *row =
    g_strdup_printf ("[ \"%s\", \"%s\", \"%s\" ]", cells[0], cells[1], cells[2]);
  g_autofree char *addition = NULL;

  if (replaced != NULL)
    return text_splice (bytes, replaced->span, row);
  if (last == NULL)
    return json_splice_replace (text, rows, g_variant_new_parsed ("[%^as]", cells));

  while (last->next != NULL)
    last = last->next;

  /* The new row gets the same indentation as the first one. */
  addition = g_strdup_printf (",%.*s%s", (int) (rows->first->span.start - rows->span.start - 1),
                              data + rows->span.start + 1, row);
  return text_splice (bytes, (TextSpan){ last->span.end, last->span.end }, addition);
}

static gboolean
prepare_stone (ItemEdit *edit, const ItemRecord *record, GError **error)
{
  GPtrArray *notes = item_edit_get_notes (edit);

  if (is_stone (record))
    return TRUE;

  if (!can_become_stone (record))
    {
      item_diagnostics_add_for (
        notes, NULL, ITEM_SEVERITY_WARNING, record, FUNCTION_KEY,
        _ (
          "%s already does something else when used from the bag. The evolution works only once its %s is %s."),
        record->title, FUNCTION_KEY, STONE_FUNCTION);
      return TRUE;
    }

  item_diagnostics_add_for (notes, NULL, ITEM_SEVERITY_NOTE, record, FUNCTION_KEY,
                            _ ("%s becomes an evolution stone, so that the player can use it"),
                            record->title);
  return make_stone (edit, record, error);
}

static gboolean
add (ItemProject *project, ItemEdit *edit, const ItemUseRequest *request, GError **error)
{
  const char *species = item_assignments_get_string (request->options, species_field.key);
  const char *method = item_assignments_get_string (request->options, method_field.key);
  const char *path = request->place->path;
  g_autoptr (JsonText) text = platinum_data_read (project, path, error);
  g_autoptr (GBytes) result = NULL;
  const JsonTextNode *rows = get_rows (text);
  const JsonTextNode *replaced;

  if (text == NULL)
    return FALSE;

  if (rows == NULL)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_LOCKED, _ ("%s: the member “%s” is missing"), path,
                   "evolutions");
      return FALSE;
    }

  replaced = find_replaced (rows, request);
  if (!require_new_cause (rows, replaced, method, request, error))
    return FALSE;

  if (replaced != NULL)
    {
      g_autofree char *old = describe_row (replaced);

      item_diagnostics_add (item_edit_get_notes (edit), NULL, ITEM_SEVERITY_NOTE, path,
                            replaced->position, _ ("This replaces the evolution into %s"), old);
    }
  else if (rows->n_children >= read_limit (project))
    {
      g_set_error (
        error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE,
        _ (
          "%s already has %u evolutions, which is all that %s in %s allows. Choose one to replace."),
        request->place->title, rows->n_children, LIMIT_NAME, LIMIT_PATH);
      return FALSE;
    }

  result =
    write_row (text, replaced, (const char *const[]){ method, request->record->id, species, NULL });
  if (!item_edit_write (edit, path, result, error))
    return FALSE;

  return !g_str_has_prefix (method, USE_METHOD) || prepare_stone (edit, request->record, error);
}

const ItemPlaceKind platinum_evolution_place_kind = {
  .key = "evolution",
  .label = N_ ("For a New Evolution"),
  .place_label = N_ ("Species"),
  .use_kind = &platinum_use_kinds[PLATINUM_USE_EVOLUTION],
  .list_places = list_species,
  .list_options = list_options,
  .add = add,
};
