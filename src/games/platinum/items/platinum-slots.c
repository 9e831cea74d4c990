/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-slots"

#include "config.h"

#include "games/platinum/items/platinum-slots.h"

#include <glib/gi18n.h>
#include <string.h>
#include "games/platinum/code/platinum-code.h"
#include "games/platinum/code/platinum-item-table.h"
#include "games/platinum/code/platinum-renumber.h"
#include "games/platinum/items/platinum-list.h"
#include "games/platinum/items/platinum-machines.h"
#include "games/platinum/items/platinum-runs.h"
#include "games/platinum/items/platinum-storage.h"
#include "games/platinum/platinum-project.h"
#include "games/platinum/text/platinum-text.h"
#include "games/platinum/uses/platinum-words.h"

static const ItemField id_option = {
  .key = ITEM_OPTION_ID,
  .label = N_ ("Id"),
  .help = N_ ("The item’s constant in the game’s code"),
  .type = ITEM_FIELD_TEXT,
};

static const ItemField slot_option = {
  .key = "slot",
  .label = N_ ("Number"),
  .help = N_ ("Saved games store items by number"),
  .type = ITEM_FIELD_CHOICE,
};

static const ItemField renumber_option = {
  .key = "renumber",
  .label = N_ ("Renumber Later Items"),
  .help = N_ ("Each later item’s number goes up by one, so old saved games will hold other items"),
  .type = ITEM_FIELD_BOOLEAN,
};

static const ItemField learners_option = {
  .key = "sameLearners",
  .label = N_ ("Copy Compatible Species"),
  .help = N_ ("Every species that can learn the copied TM or HM can learn this one too"),
  .type = ITEM_FIELD_BOOLEAN,
};

/* Where a new item may go. */
typedef struct
{
  /* The item to copy, or NULL. */
  const ItemRecord *like;
  /* Whether it joins @run. If so, @end is the slot after the last of its sort: TM, HM, berry… */
  gboolean joins_run;
  PlatinumRun run;
  guint end;
  /* Joining its run would move other items. */
  gboolean run_is_full;
  /* guints, the usual one first. */
  GArray *slots;
} Placement;

static void
placement_clear (Placement *self)
{
  g_clear_pointer (&self->slots, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Placement, placement_clear)

/* "TM93" is meant to be a TM, even if no item to copy was given. */
static const ItemRecord *
find_model (ItemProject *project, const char *name)
{
  g_autofree char *id = name != NULL ? platinum_id_from_name (name, NULL) : NULL;
  PlatinumRun run;

  if (id == NULL || !g_regex_match_simple ("^ITEM_[TH]M[0-9]+$", id, 0, 0) ||
      !platinum_run_find (&run, PLATINUM_KIND_MACHINE, platinum_project_get_constants (project)))
    return NULL;

  if (g_str_has_prefix (id, "ITEM_TM") && run.first_hm > run.first)
    return platinum_list_get_item (project, run.first_hm - 1);

  return platinum_list_get_item (project, run.last);
}

static gboolean
is_in_any_run (ItemProject *project, guint slot)
{
  PlatinumRun run;

  for (PlatinumKind kind = 0; kind < PLATINUM_N_KINDS; kind++)
    if (platinum_run_find (&run, kind, platinum_project_get_constants (project)) &&
        platinum_run_contains (&run, slot))
      return TRUE;

  return FALSE;
}

static gboolean
is_unused (ItemProject *project, guint slot)
{
  return g_str_has_prefix (platinum_list_get_name (project, slot), PLATINUM_UNUSED_PREFIX) &&
         platinum_list_get_item (project, slot) == NULL;
}

static void
placement_init (Placement *self, ItemProject *project, const ItemAddRequest *request)
{
  gboolean may_renumber = item_assignments_get_boolean (request->options, renumber_option.key);
  guint count = platinum_list_count (project);
  guint first = 1;

  self->like = request->like != NULL ? request->like : find_model (project, request->name);
  self->slots = g_array_new (FALSE, FALSE, sizeof (guint));
  self->joins_run = platinum_run_find_for (&self->run, project, self->like);
  self->end = count;

  if (self->joins_run)
    {
      guint model = platinum_list_get_slot (project, self->like);
      gboolean is_hm = model >= self->run.first_hm && model <= self->run.last;

      first = is_hm ? self->run.first_hm : self->run.first;
      self->end = is_hm ? self->run.last + 1 : self->run.first_hm;
      self->run_is_full = TRUE;
      for (guint slot = first; slot <= self->end; slot++)
        if (slot == count || is_unused (project, slot))
          self->run_is_full = FALSE;
    }

  /* A mulch outside its run harms no other item, so it can be added without permission to
   * renumber. */
  if (self->run_is_full && self->run.kind == PLATINUM_KIND_PLAIN && !may_renumber)
    {
      self->joins_run = FALSE;
      self->end = count;
      first = 1;
    }

  for (guint slot = first; slot < self->end; slot++)
    if (is_unused (project, slot) && (self->joins_run || !is_in_any_run (project, slot)))
      g_array_append_val (self->slots, slot);

  if (self->slots->len == 0 || self->end == count || is_unused (project, self->end))
    g_array_append_val (self->slots, self->end);
}

static char *
describe_slot (ItemProject *project, guint slot)
{
  const ItemRecord *next = platinum_list_get_item (project, slot);

  if (slot == platinum_list_count (project))
    return g_strdup_printf (_ ("%u, at the end"), slot);
  if (next != NULL)
    return g_strdup_printf (_ ("%u, before %s"), slot, next->title);

  return g_strdup_printf (_ ("%u, an unused slot"), slot);
}

static void
add_slot_option (GArray *options, ItemProject *project, const GArray *slots)
{
  GPtrArray *choices = item_choices_new ();
  const ItemChoice *first;

  for (guint i = 0; i < slots->len; i++)
    {
      g_autofree char *value = g_strdup_printf ("%u", g_array_index (slots, guint, i));
      g_autofree char *label = describe_slot (project, g_array_index (slots, guint, i));

      item_choices_add (choices, value, label);
    }

  first = choices->pdata[0];
  item_options_add (options, &slot_option, g_variant_new_string (first->value), choices);
}

void
platinum_list_add_options (ItemProject *project, const ItemAddRequest *request, GArray *options)
{
  const ItemField *name_field = &platinum_fields[PLATINUM_FIELD_NAME];
  const ItemField *move_field = &platinum_fields[PLATINUM_FIELD_MOVE];
  const char *title = item_assignments_get_string (request->options, name_field->key);
  g_autofree char *suggested = NULL;
  g_auto (Placement) placement = { 0 };
  ItemAddRequest named = *request;

  g_return_if_fail (PLATINUM_IS_PROJECT (project));

  if (title != NULL && *title != '\0')
    suggested = platinum_id_suggest (title);
  if (named.name == NULL)
    named.name = item_assignments_get_string (request->options, ITEM_OPTION_ID);
  if (named.name == NULL)
    named.name = suggested;
  placement_init (&placement, project, &named);

  item_options_add (options, name_field, NULL, NULL);
  item_options_add (options, &id_option,
                    suggested != NULL ? g_variant_new_string (suggested) : NULL, NULL);
  if (placement.joins_run && placement.run.kind == PLATINUM_KIND_MACHINE)
    {
      item_options_add (options, move_field,
                        item_record_get_stored (placement.like, move_field->key), NULL);
      item_options_add (options, &learners_option, g_variant_new_boolean (FALSE), NULL);
    }

  add_slot_option (options, project, placement.slots);
  if (placement.run_is_full ||
      item_assignments_find (request->options, renumber_option.key) != NULL)
    item_options_add (options, &renumber_option, g_variant_new_boolean (FALSE), NULL);
}

/* The file that defines @id in a list of constants, or NULL. */
static PlatinumSource *
find_in_lists (ItemProject *project, const char *id)
{
  ItemFiles *files = item_project_get_files (project);
  g_auto (GStrv) paths = item_files_list (files, "generated", ITEM_LIST_FLAT);

  /* Only the lists about items have names that begin as the items' do. */
  for (guint i = 0; paths[i] != NULL; i++)
    {
      g_autoptr (PlatinumSource) list = NULL;

      if (!g_pattern_match_simple ("*item*.txt", paths[i]))
        continue;

      list = platinum_source_load (files, paths[i]);
      if (list->source != NULL && c_source_lookup (list->source, id) != NULL)
        return g_steal_pointer (&list);
    }

  return NULL;
}

char *
platinum_new_id (ItemProject *project, const char *name, GError **error)
{
  g_autofree char *id = platinum_id_from_name (name, error);
  g_autoptr (PlatinumSource) file = NULL;
  g_autofree char *path = NULL;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), NULL);

  if (id == NULL)
    return NULL;

  if (item_project_lookup (project, id) != NULL)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS, _ ("There is already an item %s"), id);
      return NULL;
    }

  file = platinum_code_find_constant (project, id, PLATINUM_ITEM_CONSTANTS_PATH);
  if (file == NULL)
    file = find_in_lists (project, id);
  if (file != NULL)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS, _ ("%s:%u: The name %s is already in use"),
                   file->path, c_source_lookup (file->source, id)->line, id);
      return NULL;
    }

  path = platinum_id_to_path (id);
  if (item_files_exists (item_project_get_files (project), path))
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS, _ ("%s already exists"), path);
      return NULL;
    }

  return g_steal_pointer (&id);
}

/* The game's text is English, whatever the user's language. */
static char *
pluralize (const char *title)
{
  static const char *const sibilants[] = { "s", "x", "z", "ch", "sh" };
  gsize length = strlen (title);

  if (length > 1 && title[length - 1] == 'y' && strchr ("aeiou", title[length - 2]) == NULL)
    return g_strdup_printf ("%.*sies", (int) length - 1, title);

  for (gsize i = 0; i < G_N_ELEMENTS (sibilants); i++)
    if (g_str_has_suffix (title, sibilants[i]))
      return g_strconcat (title, "es", NULL);

  return g_strconcat (title, "s", NULL);
}

static char *
make_title (const char *id, const char *given)
{
  g_autofree char *words = NULL;

  if (given != NULL && *given != '\0')
    return g_strstrip (platinum_text_curl_quotes (0, given));

  words = platinum_words_after (id, PLATINUM_ID_PREFIX);
  return g_strchomp (g_strndup (words, PLATINUM_NAME_LENGTH));
}

static gboolean
write_names (ItemEdit *edit, const char *id, const char *given_title, GError **error)
{
  g_autofree char *title = make_title (id, given_title);
  g_autofree char *plural = pluralize (title);
  gboolean takes_an = g_regex_match_simple ("^([AEIOUaeiou]|HM[0-9])", title, 0, 0);
  gboolean plural_fits = g_utf8_strlen (plural, -1) <= PLATINUM_NAME_LENGTH;
  const struct
  {
    PlatinumFieldId field;
    const char *text;
  } values[] = {
    { PLATINUM_FIELD_NAME, title },
    { PLATINUM_FIELD_PLURAL, plural_fits ? plural : title },
    { PLATINUM_FIELD_ARTICLE, takes_an ? "an" : "a" },
    /* A Generation III item becomes one item only, so a copy does not take its model's. */
    { PLATINUM_FIELD_GBA_ID, "GBA_ITEM_NONE" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    if (!platinum_edit_set (edit, id, values[i].field, g_variant_new_string (values[i].text),
                            error))
      return FALSE;

  return TRUE;
}

static gboolean
require_room (ItemProject *project,
              const Placement *placement,
              guint slot,
              gboolean may_renumber,
              GError **error)
{
  const ItemRecord *next = platinum_list_get_item (project, slot);
  guint count = platinum_list_count (project);
  const PlatinumRun *run = &placement->run;
  g_autofree char *reason = NULL;

  if (count >= G_MAXUINT16 && (next != NULL || slot == count))
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE,
                   _ ("The game can have at most %d items"), G_MAXUINT16);
      return FALSE;
    }

  if (placement->joins_run && run->kind == PLATINUM_KIND_MACHINE && slot == placement->end &&
      run->last - run->first + 1 >= PLATINUM_MAX_MACHINES)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE,
                   _ ("A species’ learnset has room for only %d TMs and HMs"),
                   PLATINUM_MAX_MACHINES);
      return FALSE;
    }

  if (next == NULL || may_renumber)
    return TRUE;

  reason = platinum_run_describe (run, platinum_project_get_constants (project));
  g_set_error (
    error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
    /* Translators: the first %s is a sentence, “The game finds mail by its place, from A to B.” */
    ngettext (
      "%s The new item must go before %s, which renumbers %u item: old saved games will hold another item in its place. To go ahead, turn on Renumber Later Items, or pass --renumber.",
      "%s The new item must go before %s, which renumbers %u items: old saved games will hold other items in their place. To go ahead, turn on Renumber Later Items, or pass --renumber.",
      count - slot),
    reason, next->id, count - slot);
  return FALSE;
}

static gboolean
is_new_tm (const Placement *placement)
{
  return placement->run.kind == PLATINUM_KIND_MACHINE && placement->end == placement->run.first_hm;
}

/* Moves the end of the run, or of its TMs, to the new item @id. */
static gboolean
extend_bounds (ItemEdit *edit, const Placement *placement, const char *id, GError **error)
{
  if (is_new_tm (placement) && !platinum_run_set_bound (edit, "LAST_TM_IDX", id, error))
    return FALSE;
  if (placement->end <= placement->run.last)
    return TRUE;

  return platinum_run_set_bound (edit, placement->run.last_name, id, error);
}

/* Like extend_bounds(), for code that does not use the bounds' names. */
static gboolean
extend_code (
  ItemProject *project, ItemEdit *edit, const Placement *placement, const char *id, GError **error)
{
  const char *old_last = platinum_list_get_name (project, placement->end - 1);
  guint first = is_new_tm (placement) ? placement->run.first : placement->run.first_hm;

  if (!platinum_renumber_comparisons (project, edit, old_last, id, error))
    return FALSE;
  if (placement->run.kind != PLATINUM_KIND_MACHINE)
    return TRUE;

  return platinum_renumber_machine_count (edit, placement->end - first, 1, error);
}

static gboolean
renumber_later_items (ItemProject *project, ItemEdit *edit, guint slot, GError **error)
{
  item_diagnostics_add (
    item_edit_get_notes (edit), NULL, ITEM_SEVERITY_NOTE, PLATINUM_ITEM_LIST_PATH,
    (TextPosition){ platinum_list_get (project)->members[slot].symbol->line, 1 },
    _ (
      "%s and all later items have new numbers. Old saved games, and any prebuilt archive that holds such a number, now mean other items."),
    platinum_list_get_name (project, slot));

  if (!platinum_renumber_bag_calls (project, edit, slot, 1, error))
    return FALSE;

  return platinum_renumber_scripts (project, edit, slot, error);
}

static gboolean
place_item (ItemProject *project,
            ItemEdit *edit,
            const Placement *placement,
            guint slot,
            const char *id,
            GError **error)
{
  gboolean extends_run = placement->joins_run && slot == placement->end;

  if (!platinum_list_put (project, edit, slot, id, error))
    return FALSE;
  if (extends_run && !extend_bounds (edit, placement, id, error))
    return FALSE;
  /* The storage may have tables in src/item.c, which must still be as they were read. */
  if (!platinum_storage_follow_list (project, edit, placement->like, error))
    return FALSE;
  if (extends_run && !extend_code (project, edit, placement, id, error))
    return FALSE;

  if (platinum_list_get_item (project, slot) != NULL)
    return renumber_later_items (project, edit, slot, error);
  if (slot + 1 >= platinum_list_count (project))
    return platinum_item_table_correct (edit, error);

  return TRUE;
}

static gboolean
set_up_machine (
  ItemEdit *edit, const char *id, const ItemRecord *like, const GArray *options, GError **error)
{
  const char *key = platinum_fields[PLATINUM_FIELD_MOVE].key;
  const char *move = item_assignments_get_string (options, key);

  if (move != NULL && g_strcmp0 (move, item_record_get_string (like, key)) != 0 &&
      !platinum_machine_teach (edit, id, move, PLATINUM_TEACH_ALL, error))
    return FALSE;

  if (item_assignments_get_boolean (options, learners_option.key))
    return platinum_machine_copy_learners (edit, like->id, id, error);

  return platinum_machine_note_learners (edit, id, error);
}

char *
platinum_add (ItemProject *project, ItemEdit *edit, const ItemAddRequest *request, GError **error)
{
  const char *chosen = item_assignments_get_string (request->options, slot_option.key);
  gboolean may_renumber = item_assignments_get_boolean (request->options, renumber_option.key);
  g_autofree char *id = platinum_new_id (project, request->name, error);
  g_auto (Placement) placement = { 0 };
  guint slot;

  g_return_val_if_fail (chosen != NULL, NULL);

  if (id == NULL)
    return NULL;

  slot = g_ascii_strtoull (chosen, NULL, 10);
  placement_init (&placement, project, request);
  if (!require_room (project, &placement, slot, may_renumber, error))
    return NULL;
  if (!place_item (project, edit, &placement, slot, id, error))
    return NULL;
  if (!write_names (edit, id, item_assignments_get_string (request->options, "name"), error))
    return NULL;
  if (placement.joins_run && placement.run.kind == PLATINUM_KIND_MACHINE &&
      !set_up_machine (edit, id, placement.like, request->options, error))
    return NULL;

  return g_steal_pointer (&id);
}
