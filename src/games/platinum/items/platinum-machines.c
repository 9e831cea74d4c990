/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-machines"

#include "config.h"

#include "games/platinum/items/platinum-machines.h"

#include <glib/gi18n.h>
#include "formats/text/json-splice.h"
#include <string.h>
#include "games/platinum/items/platinum-list.h"
#include "games/platinum/items/platinum-runs.h"
#include "games/platinum/items/platinum-storage.h"
#include "games/platinum/platinum-project.h"
#include "games/platinum/text/platinum-bank.h"
#include "games/platinum/text/platinum-text.h"
#include "games/platinum/uses/platinum-words.h"

#define PALETTE_KEY "icon.palette"

static JsonText *
read_json (ItemProject *project, const char *path)
{
  g_autoptr (GBytes) bytes = item_files_peek (item_project_get_files (project), path, NULL);

  return bytes != NULL ? json_text_parse (bytes, NULL, NULL) : NULL;
}

static JsonText *
read_move (ItemProject *project, const char *move)
{
  static const char *const folders[] = { "res/moves", "res/battle/moves" };
  g_autofree char *stem = NULL;

  if (!g_str_has_prefix (move, "MOVE_"))
    return NULL;

  stem = g_ascii_strdown (move + strlen ("MOVE_"), -1);
  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%s/data.json", folders[i], stem);
      JsonText *data = read_json (project, path);

      if (data != NULL)
        return data;
    }

  return NULL;
}

static char *
dup_move_type (ItemProject *project, const char *move)
{
  g_autoptr (JsonText) data = read_move (project, move);
  const JsonTextNode *type =
    data != NULL ? json_text_node_find (json_text_get_root (data), "type") : NULL;

  return type != NULL ? g_strdup (type->string) : NULL;
}

/* Palettes are named after their types, except in a prebuilt archive. There, another machine with a
 * move of that type shows which one it is. */
static char *
find_palette (ItemProject *project, const ItemRecord *machine, const char *type)
{
  g_autoptr (GPtrArray) palettes =
    item_project_ref_choices (project, item_project_lookup_field (project, PALETTE_KEY));
  g_autofree char *lower = g_ascii_strdown (type + strnlen (type, strlen ("TYPE_")), -1);
  g_autofree char *name = g_strdup_printf ("tm_%s_NCLR", lower);
  const GPtrArray *records = item_project_get_records (project);

  if (palettes != NULL && item_choices_find (palettes, name) != NULL)
    return g_steal_pointer (&name);

  for (guint i = 0; i < records->len; i++)
    {
      const ItemRecord *other = records->pdata[i];
      const char *move = item_record_get_string (other, PLATINUM_MOVE_KEY);
      g_autofree char *other_type = move != NULL ? dup_move_type (project, move) : NULL;

      if (other != machine && g_strcmp0 (other_type, type) == 0)
        return g_strdup (item_record_get_string (other, PALETTE_KEY));
    }

  return NULL;
}

/* Older checkouts have the descriptions of all moves in one text bank. */
static char *
dup_banked_description (ItemProject *project, const char *move)
{
  ItemFiles *files = item_project_get_files (project);
  const PlatinumConstant *constant = platinum_family_lookup (
    platinum_constants_get (platinum_project_get_constants (project), PLATINUM_FAMILY_MOVE), move);
  g_autofree char *path = platinum_bank_find (files, "move_descriptions");
  g_autoptr (MessageBank) bank = NULL;

  if (path != NULL && constant != NULL)
    bank = platinum_bank_read (files, path, NULL, &(TextPosition){ 0 }, NULL);
  if (bank == NULL || constant->value < 0 || constant->value >= message_bank_get_size (bank))
    return NULL;

  return g_strdup (message_bank_get (bank, constant->value)->text);
}

static char *
dup_move_description (ItemProject *project, const char *move)
{
  g_autoptr (JsonText) data = read_move (project, move);
  const JsonTextNode *lines =
    data != NULL ? json_text_node_find (json_text_get_root (data), "description") : NULL;
  GString *text;

  if (lines == NULL)
    return dup_banked_description (project, move);

  text = g_string_new (lines->string);
  for (const JsonTextNode *line = lines->first; line != NULL; line = line->next)
    if (line->string != NULL)
      g_string_append (text, line->string);

  return g_string_free_and_steal (text);
}

static char *
make_description (ItemProject *project, const char *move)
{
  g_autoptr (PlatinumText) text = platinum_text_new (item_project_get_files (project));
  g_autofree char *description = dup_move_description (project, move);

  if (description == NULL || *g_strstrip (description) == '\0' || !platinum_text_can_measure (text))
    return NULL;

  return platinum_text_wrap (text, description);
}

PlatinumMoveOffer *
platinum_move_offer_new (ItemProject *project, const ItemRecord *machine, const char *move)
{
  g_autofree char *description = NULL;
  g_autofree char *type = NULL;
  PlatinumMoveOffer *self;

  g_return_val_if_fail (PLATINUM_IS_PROJECT (project), NULL);
  g_return_val_if_fail (machine != NULL && move != NULL, NULL);

  self = g_new0 (PlatinumMoveOffer, 1);
  type = dup_move_type (project, move);
  if (type != NULL)
    {
      self->palette = find_palette (project, machine, type);
      self->type = platinum_words_after (type, "TYPE_");
    }
  if (g_strcmp0 (self->palette, item_record_get_string (machine, PALETTE_KEY)) == 0)
    g_clear_pointer (&self->palette, g_free);

  description = platinum_text_dup_field (machine, PLATINUM_DESCRIPTION_KEY);
  self->description = make_description (project, move);
  if (g_strcmp0 (self->description, description) == 0)
    g_clear_pointer (&self->description, g_free);

  return self;
}

void
platinum_move_offer_free (PlatinumMoveOffer *self)
{
  g_return_if_fail (self != NULL);

  g_free (self->palette);
  g_free (self->type);
  g_free (self->description);
  g_free (self);
}

static const ItemRecord *
find_machine (ItemEdit *edit, const char *id, ItemProject **project, GError **error)
{
  *project = item_edit_get_project (edit, error);

  if (*project == NULL)
    return NULL;

  return item_project_find (*project, id, error);
}

gboolean
platinum_machine_teach (
  ItemEdit *edit, const char *id, const char *move, PlatinumTeachFlags flags, GError **error)
{
  const ItemField *field = &platinum_fields[PLATINUM_FIELD_MOVE];
  g_autoptr (PlatinumMoveOffer) offer = NULL;
  ItemProject *project;
  const ItemRecord *machine;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  machine = find_machine (edit, id, &project, error);
  if (machine == NULL)
    return FALSE;
  if (!item_project_field_applies (project, machine, field))
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("%s is not a TM or an HM"),
                   machine->id);
      return FALSE;
    }
  if (!item_project_validate (project, field, g_variant_new_string (move), error))
    return FALSE;
  if (!platinum_edit_set (edit, machine->id, PLATINUM_FIELD_MOVE, g_variant_new_string (move),
                          error))
    return FALSE;

  offer = platinum_move_offer_new (project, machine, move);
  if ((flags & PLATINUM_TEACH_PALETTE) && offer->palette != NULL &&
      !item_edit_set (edit, id, PALETTE_KEY, g_variant_new_string (offer->palette), error))
    return FALSE;
  if (!(flags & PLATINUM_TEACH_DESCRIPTION) || offer->description == NULL)
    return TRUE;

  return item_edit_set (
    edit, id, PLATINUM_DESCRIPTION_KEY,
    platinum_text_to_value (machine, PLATINUM_DESCRIPTION_KEY, offer->description), error);
}

/* A learnset names a machine by its place in the run, as "TM26" or "HM01". */
static char *
dup_marker (ItemProject *project, const ItemRecord *machine)
{
  guint slot = platinum_list_get_slot (project, machine);
  PlatinumRun run;

  if (!platinum_run_find (&run, PLATINUM_KIND_MACHINE, platinum_project_get_constants (project)) ||
      !platinum_run_contains (&run, slot))
    return NULL;
  if (slot < run.first_hm)
    return g_strdup_printf ("TM%02u", slot - run.first + 1);

  return g_strdup_printf ("HM%02u", slot - run.first_hm + 1);
}

/* The data files of species, and of those forms that have learnsets of their own. */
static GStrv
list_species_files (ItemProject *project)
{
  g_auto (GStrv) paths =
    item_files_list (item_project_get_files (project), "res/pokemon", ITEM_LIST_RECURSIVE);
  g_autoptr (GStrvBuilder) found = g_strv_builder_new ();

  for (guint i = 0; paths[i] != NULL; i++)
    if (g_str_has_suffix (paths[i], "/data.json"))
      g_strv_builder_add (found, paths[i]);

  return g_strv_builder_end (found);
}

static const JsonTextNode *
find_machines (const JsonText *species)
{
  return json_text_node_find (json_text_node_find (json_text_get_root (species), "learnset"),
                              "by_tm");
}

/* The entry @marker among the machines that a species learns from, or NULL. */
static const JsonTextNode *
find_entry (const JsonText *species, const char *marker)
{
  const JsonTextNode *machines = species != NULL ? find_machines (species) : NULL;

  if (machines == NULL || machines->kind != JSON_TEXT_ARRAY)
    return NULL;

  for (const JsonTextNode *entry = machines->first; entry != NULL; entry = entry->next)
    if (g_strcmp0 (entry->string, marker) == 0)
      return entry;

  return NULL;
}

char *
platinum_machine_describe_learners (ItemProject *project, const ItemRecord *machine)
{
  g_autofree char *marker = NULL;
  g_auto (GStrv) paths = NULL;
  guint count = 0;

  g_return_val_if_fail (PLATINUM_IS_PROJECT (project), NULL);
  g_return_val_if_fail (machine != NULL, NULL);

  marker = dup_marker (project, machine);
  paths = list_species_files (project);
  if (marker == NULL || paths[0] == NULL)
    return NULL;

  for (guint i = 0; paths[i] != NULL; i++)
    if (strstr (paths[i], "/forms/") == NULL)
      {
        g_autoptr (JsonText) species = read_json (project, paths[i]);

        count += find_entry (species, marker) != NULL;
      }

  if (count == 0)
    return g_strdup_printf (
      _ (
        "No species learns %s yet. To let one learn it, add “%s” to learnset.by_tm in its data.json."),
      machine->title, marker);

  return g_strdup_printf (ngettext ("%u species learns %s.", "%u species learn %s.", count), count,
                          machine->title);
}

static void
note_learners (ItemProject *project, ItemEdit *edit, const ItemRecord *machine)
{
  g_autofree char *sentence = platinum_machine_describe_learners (project, machine);

  if (sentence != NULL)
    item_diagnostics_add_for (item_edit_get_notes (edit), NULL, ITEM_SEVERITY_NOTE, machine,
                              PLATINUM_MOVE_KEY, "%s", sentence);
}

gboolean
platinum_machine_note_learners (ItemEdit *edit, const char *id, GError **error)
{
  ItemProject *project;
  const ItemRecord *machine;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  machine = find_machine (edit, id, &project, error);
  if (machine != NULL)
    note_learners (project, edit, machine);

  return machine != NULL;
}

/* Adds @marker after the last entry of its sort, TM or HM, from @model on. */
static GBytes *
add_entry (const JsonText *species, const JsonTextNode *model, const char *marker)
{
  GBytes *text = json_text_get_bytes (species);
  const char *data = g_bytes_get_data (text, NULL);
  g_autofree char *addition = NULL;
  const JsonTextNode *last = model;
  gsize gap;

  while (last->next != NULL && last->next->string != NULL && last->next->string[0] == marker[0])
    last = last->next;

  gap = last->span.start;
  while (g_ascii_isspace (data[gap - 1]))
    gap--;

  addition = g_strdup_printf (",%.*s\"%s\"", (int) (last->span.start - gap), data + gap, marker);
  return text_splice (text, (TextSpan){ last->span.end, last->span.end }, addition);
}

gboolean
platinum_machine_drop_learners (ItemProject *project,
                                ItemEdit *edit,
                                const ItemRecord *machine,
                                GError **error)
{
  g_autofree char *marker = NULL;
  g_auto (GStrv) paths = NULL;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), FALSE);

  marker = dup_marker (project, machine);
  paths = marker != NULL ? list_species_files (project) : NULL;

  for (guint i = 0; paths != NULL && paths[i] != NULL; i++)
    {
      g_autoptr (GBytes) before = item_edit_read (edit, paths[i], NULL);
      g_autoptr (JsonText) species = before != NULL ? json_text_parse (before, NULL, NULL) : NULL;
      const JsonTextNode *entry = find_entry (species, marker);
      g_autoptr (GBytes) after = NULL;

      if (entry == NULL)
        continue;

      after = json_splice_remove (species, find_machines (species), entry);
      if (!item_edit_write (edit, paths[i], after, error))
        return FALSE;
    }

  return TRUE;
}

gboolean
platinum_machine_copy_learners (ItemEdit *edit,
                                const char *model_id,
                                const char *id,
                                GError **error)
{
  g_autofree char *model_marker = NULL;
  g_autofree char *marker = NULL;
  g_auto (GStrv) paths = NULL;
  ItemProject *project;
  const ItemRecord *machine;
  const ItemRecord *model;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  machine = find_machine (edit, id, &project, error);
  if (machine == NULL)
    return FALSE;

  model = item_project_find (project, model_id, error);
  if (model == NULL)
    return FALSE;

  model_marker = dup_marker (project, model);
  marker = dup_marker (project, machine);
  paths = list_species_files (project);
  for (guint i = 0; model_marker != NULL && marker != NULL && paths[i] != NULL; i++)
    {
      g_autoptr (JsonText) species = read_json (project, paths[i]);
      const JsonTextNode *entry = find_entry (species, model_marker);
      g_autoptr (GBytes) text = NULL;

      if (entry == NULL || find_entry (species, marker) != NULL)
        continue;

      text = add_entry (species, entry, marker);
      if (!item_edit_write (edit, paths[i], text, error))
        return FALSE;
    }

  return platinum_machine_note_learners (edit, id, error);
}

void
platinum_machine_note_offer (ItemProject *project,
                             ItemEdit *edit,
                             const ItemAssignment *assignments,
                             gsize n_assignments)
{
  g_autoptr (PlatinumMoveOffer) offer = NULL;
  g_autofree char *line = NULL;
  const ItemRecord *machine;

  if (n_assignments != 1 || assignments->value == NULL ||
      !g_str_equal (assignments->field->key, PLATINUM_MOVE_KEY))
    return;

  machine = assignments->record;
  note_learners (project, edit, machine);
  offer =
    platinum_move_offer_new (project, machine, g_variant_get_string (assignments->value, NULL));

  if (offer->palette != NULL)
    item_diagnostics_add_for (item_edit_get_notes (edit), NULL, ITEM_SEVERITY_NOTE, machine,
                              PALETTE_KEY, _ ("The palette for %s moves is %s."), offer->type,
                              offer->palette);
  if (offer->description == NULL)
    return;

  line = g_strdelimit (g_strdup (offer->description), "\n", ' ');
  item_diagnostics_add_for (item_edit_get_notes (edit), NULL, ITEM_SEVERITY_NOTE, machine,
                            PLATINUM_DESCRIPTION_KEY, _ ("The new move’s description is “%s”"),
                            line);
}
