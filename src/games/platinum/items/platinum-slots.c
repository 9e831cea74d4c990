/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-slots"

#include "config.h"

#include "games/platinum/items/platinum-slots.h"

#include <glib/gi18n.h>
#include <string.h>
#include "games/platinum/icons/platinum-paint.h"
#include "games/platinum/platinum-project.h"
#include "games/platinum/items/platinum-runs.h"
#include "games/platinum/items/platinum-set.h"
#include "games/platinum/uses/platinum-words.h"

#define MAX_TITLE_LENGTH 17

static const PlatinumFamily *
get_items (ItemProject *project)
{
  return platinum_constants_get (platinum_project_get_constants (project), PLATINUM_FAMILY_ITEM);
}

/* The run that items like @record must be in. */
static gboolean
find_run (PlatinumRun *run, ItemProject *project, const ItemRecord *record)
{
  PlatinumConstants *constants = platinum_project_get_constants (project);

  return record != NULL &&
         platinum_run_find (
           run, platinum_item_get_kind (platinum_record_get_item (record), constants), constants);
}

static gboolean
is_in_any_run (ItemProject *project, guint slot)
{
  PlatinumRun run;

  for (PlatinumKind kind = 0; kind < PLATINUM_N_KINDS; kind++)
    if (platinum_run_find (&run, kind, platinum_project_get_constants (project)) &&
        slot >= run.first && slot <= run.last)
      return TRUE;

  return FALSE;
}

const char *
platinum_get_slot_name (ItemProject *project, guint slot)
{
  const PlatinumFamily *items = get_items (project);

  return slot < platinum_count_slots (items) ? items->members[slot].name : NULL;
}

static void
add_if_free (GArray *slots, ItemProject *project, guint slot)
{
  const char *name = platinum_get_slot_name (project, slot);

  if (name != NULL ? g_str_has_prefix (name, PLATINUM_UNUSED_PREFIX) : slot < G_MAXUINT16)
    g_array_append_val (slots, slot);
}

static void
explain_full_run (const PlatinumRun *run, ItemProject *project, GError **error)
{
  g_autofree char *rule = platinum_run_describe (run, platinum_project_get_constants (project));

  /* Translators: the first %s is a sentence, “The game finds berries by their place, from A to B.”
   */
  g_set_error (
    error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
    _ (
      "%s The next place belongs to %s. To free it, move that item to the end of %s and leave an ITEM_UNUSED_ line behind; saved games that hold it will then hold the new item. Itemsmith moves %s for you."),
    rule, platinum_get_slot_name (project, run->last + 1), PLATINUM_ITEM_LIST_PATH, run->last_name);
}

GArray *
platinum_list_free_slots (ItemProject *project, const ItemRecord *like, GError **error)
{
  g_autoptr (GArray) slots = g_array_new (FALSE, FALSE, sizeof (guint));
  guint count = platinum_count_slots (get_items (project));
  PlatinumRun run;
  gboolean in_run = find_run (&run, project, like);

  if (in_run)
    {
      for (guint slot = run.first; slot <= run.last + 1; slot++)
        add_if_free (slots, project, slot);
    }
  else
    {
      add_if_free (slots, project, count);
      for (guint slot = 1; slot < count; slot++)
        if (!platinum_id_has_file (platinum_get_slot_name (project, slot)) &&
            !is_in_any_run (project, slot))
          add_if_free (slots, project, slot);
    }

  if (slots->len > 0)
    return g_steal_pointer (&slots);

  if (in_run && run.last + 1 < count)
    explain_full_run (&run, project, error);
  else
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE, _ ("The game can have at most %d items"),
                 G_MAXUINT16);
  return NULL;
}

char *
platinum_new_id (ItemProject *project, const char *name, GError **error)
{
  g_autofree char *id = platinum_id_from_name (name, error);
  g_autofree char *path = id != NULL ? platinum_id_to_path (id) : NULL;

  if (id == NULL)
    return NULL;

  if (item_project_lookup (project, id) != NULL)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS, _ ("There is already an item %s"), id);
      return NULL;
    }

  for (PlatinumFamilyId i = 0; i < PLATINUM_N_FAMILIES; i++)
    {
      const PlatinumFamily *family =
        platinum_constants_get (platinum_project_get_constants (project), i);

      if (family->source != NULL && c_source_lookup (family->source, id) != NULL)
        {
          g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS, _ ("%s is already a constant in %s"),
                       id, family->path);
          return NULL;
        }
    }

  if (item_files_exists (item_project_get_files (project), path))
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS, _ ("%s already exists"), path);
      return NULL;
    }

  return g_steal_pointer (&id);
}

/* A new line for @id, before the closing MAX_ITEMS or else at the end. */
static GBytes *
append_member (const PlatinumFamily *items, const char *id)
{
  GBytes *text = c_source_get_text (items->source);
  const char *newline = text_newline (text);
  guint count = platinum_count_slots (items);
  gsize offset =
    count < items->n_members ? items->members[count].symbol->span.start : g_bytes_get_size (text);
  const char *data = g_bytes_get_data (text, NULL);
  gsize start = offset;
  g_autofree char *line = NULL;

  while (start > 0 && (data[start - 1] == ' ' || data[start - 1] == '\t'))
    start--;

  if (start > text_bom_length (text) && data[start - 1] != '\n')
    line = g_strconcat (newline, id, NULL);
  else
    line = g_strdup_printf ("%s%s%.*s", id, newline, (int) (offset - start),
                            start < offset ? data + start : "");

  return text_splice (text, (TextSpan){ offset, offset }, line);
}

static gboolean
name_slot (ItemProject *project, ItemEdit *edit, guint slot, const char *id, GError **error)
{
  const PlatinumFamily *items = get_items (project);
  g_autoptr (GBytes) text =
    slot < platinum_count_slots (items)
      ? text_splice (c_source_get_text (items->source), items->members[slot].symbol->span, id)
      : append_member (items, id);

  return item_edit_write (edit, items->path, text, error);
}

/* The game's text is English, whatever the user's language. */
static char *
pluralise (const char *title)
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
spell_out (const char *id)
{
  g_autofree char *words = platinum_words_after (id, PLATINUM_ID_PREFIX);

  return g_strchomp (g_strndup (words, MAX_TITLE_LENGTH));
}

static gboolean
write_names (ItemEdit *edit, const char *id, const char *title, GError **error)
{
  const char *article = title[0] != '\0' && strchr ("AEIOUaeiou", title[0]) != NULL ? "an" : "a";
  g_autofree char *plural = pluralise (title);

  return platinum_edit_set (edit, id, PLATINUM_FIELD_NAME, g_variant_new_string (title), error) &&
         platinum_edit_set (
           edit, id, PLATINUM_FIELD_PLURAL,
           g_variant_new_string (g_utf8_strlen (plural, -1) <= MAX_TITLE_LENGTH ? plural : title),
           error) &&
         platinum_edit_set (edit, id, PLATINUM_FIELD_ARTICLE, g_variant_new_string (article),
                            error);
}

static gboolean
create_file (
  ItemProject *project, ItemEdit *edit, const char *id, const PlatinumNewItem *item, GError **error)
{
  g_autofree char *path = platinum_id_to_path (id);
  g_autofree char *title = item->title != NULL ? g_strdup (item->title) : spell_out (id);
  g_autoptr (PlatinumItem) model = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (item->like != NULL && (model = platinum_edit_read_item (edit, item->like->id, error)) == NULL)
    return FALSE;

  /* A Generation III item becomes one item only, so a copy does not take its model's. */
  bytes = model != NULL ? g_bytes_ref (model->bytes) : platinum_blank_file (project);
  return item_edit_create (edit, path, bytes, error) && write_names (edit, id, title, error) &&
         platinum_edit_set (edit, id, PLATINUM_FIELD_GBA_ID, g_variant_new_string ("GBA_ITEM_NONE"),
                            error);
}

static gboolean
grow_run (
  ItemProject *project, ItemEdit *edit, const char *id, const PlatinumNewItem *item, GError **error)
{
  g_autofree char *path = platinum_id_to_path (id);
  PlatinumRun run;

  if (!find_run (&run, project, item->like) || item->slot < run.last)
    return TRUE;

  item_diagnostic_set_item (item_diagnostics_add (item_edit_get_notes (edit), NULL,
                                                  ITEM_SEVERITY_NOTE, path, (TextPosition){ 1, 1 },
                                                  "%s", platinum_run_get_duties (&run)),
                            id, NULL);
  return platinum_run_set_last (&run, platinum_project_get_constants (project), edit, id, error);
}

static gboolean
require_slot (ItemProject *project, const PlatinumNewItem *item, GError **error)
{
  g_autoptr (GArray) slots = platinum_list_free_slots (project, item->like, error);

  if (slots == NULL)
    return FALSE;

  for (guint i = 0; i < slots->len; i++)
    if (g_array_index (slots, guint, i) == item->slot)
      return TRUE;

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS,
               _ ("Number %u is not free for this kind of item"), item->slot);
  return FALSE;
}

char *
platinum_add_item (ItemEdit *edit, const PlatinumNewItem *item, GError **error)
{
  ItemProject *project = item_edit_get_project (edit, error);
  g_autofree char *id = project != NULL ? platinum_new_id (project, item->id, error) : NULL;

  if (id == NULL || !require_slot (project, item, error) ||
      !create_file (project, edit, id, item, error) ||
      !name_slot (project, edit, item->slot, id, error) ||
      !grow_run (project, edit, id, item, error))
    return NULL;

  for (PlatinumMemberKind kind = 0; item->icon != NULL && kind < PLATINUM_N_ICON_PARTS; kind++)
    if (!platinum_paint (edit, id, item->icon, kind, PLATINUM_SHARED_FORK, error))
      return NULL;

  return g_steal_pointer (&id);
}

static const ItemField id_option = {
  .key = ITEM_OPTION_ID,
  .label = N_ ("Id"),
  .help = N_ ("The constant by which the game’s code names the item"),
  .type = ITEM_FIELD_TEXT,
};

static const ItemField slot_option = {
  .key = "slot",
  .label = N_ ("Number"),
  .help = N_ ("Saved games hold items by their numbers"),
  .type = ITEM_FIELD_CHOICE,
};

static const ItemField renumber_option = {
  .key = "renumber",
  .label = N_ ("Renumber Later Items"),
  .help = N_ ("Each later item’s number goes up by one, so old saved games will hold other items"),
  .type = ITEM_FIELD_BOOLEAN,
};

static void
add_slot_option (GArray *options, ItemProject *project, const GArray *slots)
{
  GPtrArray *choices = item_choices_new ();
  const ItemChoice *first;

  for (guint i = 0; i < slots->len; i++)
    {
      guint slot = g_array_index (slots, guint, i);
      g_autofree char *value = g_strdup_printf ("%u", slot);
      g_autofree char *label = platinum_get_slot_name (project, slot) != NULL
                                 ? g_strdup_printf (_ ("%u, an unused slot"), slot)
                                 : g_strdup_printf (_ ("%u, at the end"), slot);

      item_choices_add (choices, value, label);
    }

  first = choices->pdata[0];
  item_options_add (options, &slot_option, g_variant_new_string (first->value), choices);
}

void
platinum_list_add_options (ItemProject *project, const ItemAddRequest *request, GArray *options)
{
  const ItemField *name_field = &platinum_fields[PLATINUM_FIELD_NAME];
  const char *title = item_assignments_get_string (request->options, name_field->key);
  g_autoptr (GArray) slots = platinum_list_free_slots (project, request->like, NULL);
  GVariant *id = NULL;

  if (title != NULL && *title != '\0')
    id = g_variant_new_take_string (platinum_id_suggest (title));

  item_options_add (options, name_field, NULL, NULL);
  item_options_add (options, &id_option, id, NULL);
  if (slots != NULL)
    add_slot_option (options, project, slots);
  if (slots == NULL || item_assignments_find (request->options, renumber_option.key) != NULL)
    item_options_add (options, &renumber_option, g_variant_new_boolean (FALSE), NULL);
}

char *
platinum_add (ItemProject *project, ItemEdit *edit, const ItemAddRequest *request, GError **error)
{
  const char *title = item_assignments_get_string (request->options, "name");
  const char *slot = item_assignments_get_string (request->options, slot_option.key);
  PlatinumNewItem item = { .id = request->name, .like = request->like };

  if (title != NULL && *title != '\0')
    item.title = title;
  if (slot != NULL)
    item.slot = g_ascii_strtoull (slot, NULL, 10);

  return platinum_add_item (edit, &item, error);
}

static gboolean
shrink_run (
  ItemProject *project, ItemEdit *edit, const ItemRecord *record, guint slot, GError **error)
{
  PlatinumConstants *constants = platinum_project_get_constants (project);
  g_autofree char *rule = NULL;
  PlatinumRun run;

  if (!find_run (&run, project, record) || slot < run.first || slot > run.last)
    return TRUE;
  if (slot == run.last && slot > run.first)
    return platinum_run_set_last (&run, constants, edit, platinum_get_slot_name (project, slot - 1),
                                  error);

  rule = platinum_run_describe (&run, constants);
  /* Translators: the first %s is a sentence, “The game finds berries by their place, from A to B.”
   */
  g_set_error (
    error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
    _ (
      "%s Only the last of several can be removed without shifting the others. Rename and edit %s instead."),
    rule, record->id);
  return FALSE;
}

/* The other bounds, such as FIRST_HM_IDX, mean things that only the user can settle. */
static gboolean
require_bounds_kept (ItemProject *before, ItemEdit *edit, const char *id, GError **error)
{
  const PlatinumFamily *bounds =
    platinum_constants_get (platinum_project_get_constants (before), PLATINUM_FAMILY_ITEM_RANGE);
  ItemProject *after = item_edit_get_project (edit, error);

  for (guint i = 0; after != NULL && i < bounds->n_members; i++)
    {
      const CSymbol *symbol = bounds->members[i].symbol;

      if (platinum_family_lookup (platinum_constants_get (platinum_project_get_constants (after),
                                                          PLATINUM_FAMILY_ITEM_RANGE),
                                  symbol->name) == NULL)
        {
          g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                       _ ("%s:%u: %s depends on %s. Give it another item first."), bounds->path,
                       symbol->line, symbol->name, id);
          return FALSE;
        }
    }

  return after != NULL;
}

static char *
unused_name (const PlatinumFamily *items, guint slot)
{
  GString *name = g_string_new (NULL);

  g_string_printf (name, PLATINUM_UNUSED_PREFIX "%u", slot);
  while (platinum_family_lookup (items, name->str) != NULL)
    g_string_append_c (name, '_');

  return g_string_free (name, FALSE);
}

static gboolean
remove_one (ItemProject *project, ItemEdit *edit, const ItemRecord *record, GError **error)
{
  const PlatinumFamily *items = get_items (project);
  guint slot = platinum_family_lookup (items, record->id) - items->members;
  g_autofree char *name = unused_name (items, slot);

  if (slot == 0)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                   _ ("%s stands for no item, and the game cannot do without it"), record->id);
      return FALSE;
    }

  return shrink_run (project, edit, record, slot, error) &&
         name_slot (project, edit, slot, name, error) &&
         item_edit_delete (edit, record->path, error) &&
         require_bounds_kept (project, edit, record->id, error);
}

gboolean
platinum_remove (ItemProject *project, ItemEdit *edit, const GPtrArray *records, GError **error)
{
  for (guint i = 0; i < records->len; i++)
    {
      const ItemRecord *record = records->pdata[i];
      ItemProject *present = item_edit_get_project (edit, error);

      if (present == NULL ||
          !remove_one (present, edit, item_project_lookup (present, record->id), error))
        return FALSE;
    }

  return TRUE;
}
