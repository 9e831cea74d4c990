/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-quest-record"

#include "config.h"

#include "games/solarus/quest/solarus-quest-private.h"

#include <glib/gi18n.h>

/* How many places that change a property during play are listed. */
#define MAX_LATER_PLACES 5

/* What a record was made from besides its values. Holding it keeps the script's pointer unique. */
typedef struct
{
  SolarusScript *script;
  /* The path of its image, and what other scripts do to the item. */
  GString *summary;
} Origin;

static void
free_origin (gpointer data)
{
  Origin *origin = data;

  g_clear_pointer (&origin->script, solarus_script_unref);
  g_string_free (origin->summary, TRUE);
  g_free (origin);
}

static Origin *
trace_origin (SolarusQuest *self, const SolarusItem *item)
{
  SolarusProject *project = SOLARUS_PROJECT (self);
  const SolarusAnimation *animation = solarus_project_get_animation (project, item->resource->id);
  Origin *origin = g_new0 (Origin, 1);

  origin->script = item->script != NULL ? g_atomic_rc_box_acquire (item->script) : NULL;
  origin->summary = g_string_new (NULL);

  if (animation != NULL)
    g_string_append (origin->summary, animation->image);

  for (guint i = 0; item->foreign != NULL && i < item->foreign->len; i++)
    {
      const SolarusForeignCall *foreign = &g_array_index (item->foreign, SolarusForeignCall, i);

      g_string_append_printf (origin->summary, "%s:%u:%d:%d\n", foreign->caller->script_path,
                              foreign->call->position.line, foreign->call->property,
                              foreign->call->kind);
    }

  return origin;
}

static gboolean
is_unchanged (const ItemRecord *before, const ItemRecord *after)
{
  const Origin *a = item_record_get_data (before);
  const Origin *b = item_record_get_data (after);

  return a->script == b->script && before->n_variants == after->n_variants &&
         g_string_equal (a->summary, b->summary) && before->line == after->line &&
         item_record_equal (before, after);
}

static const SolarusForeignCall *
find_foreign (const SolarusItem *item, SolarusProperty property)
{
  for (guint i = 0; item->foreign != NULL && i < item->foreign->len; i++)
    {
      const SolarusForeignCall *foreign = &g_array_index (item->foreign, SolarusForeignCall, i);

      if (foreign->call->property == property && foreign->call->kind != SOLARUS_CALL_LATER)
        return foreign;
    }

  return NULL;
}

static void
add_place (GPtrArray *places, const SolarusItem *caller, const SolarusCall *call)
{
  if (places->len < MAX_LATER_PLACES)
    g_ptr_array_add (places,
                     g_strdup_printf ("%s.lua:%u", caller->resource->id, call->position.line));
}

/* Says where else a value that can be edited is set, so that it does not pass for the whole truth.
 */
static void
note_other_calls (ItemRecord *record, const SolarusItem *item, SolarusProperty property)
{
  g_autoptr (GPtrArray) places = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *list = NULL;
  g_autofree char *text = NULL;

  for (guint i = 0; item->script != NULL && i < item->script->calls->len; i++)
    {
      const SolarusCall *call = &g_array_index (item->script->calls, SolarusCall, i);

      if (call->property == property && call->target == NULL && call->kind == SOLARUS_CALL_LATER)
        add_place (places, item, call);
    }

  for (guint i = 0; item->foreign != NULL && i < item->foreign->len; i++)
    {
      const SolarusForeignCall *foreign = &g_array_index (item->foreign, SolarusForeignCall, i);

      if (foreign->call->property == property)
        add_place (places, foreign->caller, foreign->call);
    }

  if (places->len == 0)
    return;

  list = g_strjoinv (", ", (GStrv) places->pdata);
  text = g_strdup_printf (_ ("Changed during play by %s"), list);
  item_record_add_note (record, solarus_properties[property].key, text);
}

static void
read_property (ItemRecord *record, const SolarusItem *item, SolarusProperty property)
{
  const ItemField *field = &solarus_properties[property];
  const SolarusCall *call =
    item->script != NULL ? solarus_script_find (item->script, property) : NULL;
  const SolarusForeignCall *foreign = call == NULL ? find_foreign (item, property) : NULL;
  g_autoptr (GVariant) usual = NULL;
  g_autofree char *reason = NULL;

  if (foreign != NULL)
    {
      reason = g_strdup_printf (_ ("Set by the script of “%s”"), foreign->caller->resource->id);
      item_record_lock (record, field, reason, foreign->call->position.line);
      return;
    }

  if (call != NULL && call->kind == SOLARUS_CALL_COMPUTED)
    {
      item_record_lock (record, field, _ ("Set by the script"), call->position.line);
      return;
    }

  if (call != NULL)
    item_record_set (record, field, call->value, call->position.line);
  else if (field->applies == NULL || field->applies (record))
    item_record_set (record, field, usual = solarus_property_get_default (property), 0);

  note_other_calls (record, item, property);
}

static void
read_dialogs (ItemRecord *record, const SolarusLanguage *language)
{
  const GPtrArray *dialogs = g_hash_table_lookup (language->dialogs->by_item, record->id);

  for (guint i = 0; dialogs != NULL && i < dialogs->len; i++)
    {
      const SolarusDialog *dialog = dialogs->pdata[i];

      if (dialog->variant > 0)
        item_record_set (record, language->fields->pdata[dialog->variant - 1],
                         g_variant_new_string (dialog->text), 0);
    }
}

static void
read_values (SolarusQuest *self, ItemRecord *record, const SolarusItem *item)
{
  const char *description = item->resource->description;

  item_record_set (record, item_project_lookup_field (ITEM_PROJECT (self), SOLARUS_DESCRIPTION_KEY),
                   g_variant_new_string (description != NULL ? description : ""), 0);

  for (SolarusProperty property = 0; property < SOLARUS_N_PROPERTIES; property++)
    read_property (record, item, property);
  for (guint i = 0; i < self->languages->len; i++)
    read_dialogs (record, &g_array_index (self->languages, SolarusLanguage, i));
}

ItemRecord *
solarus_quest_make_record (SolarusQuest *self, const SolarusItem *item, SolarusQuest *previous)
{
  const SolarusResource *resource = item->resource;
  const SolarusAnimation *animation =
    solarus_project_get_animation (SOLARUS_PROJECT (self), resource->id);
  gboolean has_script = item->script != NULL && item_path_check (item->script_path, NULL);
  g_autoptr (ItemRecord) record =
    item_record_new (resource->id, has_script ? item->script_path : self->resources_path);
  ItemRecord *before =
    previous != NULL ? item_project_lookup (ITEM_PROJECT (previous), resource->id) : NULL;

  record->title = g_strdup (resource->description != NULL && resource->description[0] != '\0'
                              ? resource->description
                              : resource->id);
  record->line = has_script ? 1 : resource->position.line;
  record->n_variants = animation != NULL ? animation->directions->len : 0;
  record->broken = item->script != NULL && item->script->fault != NULL;
  item_record_set_data (record, trace_origin (self, item), free_origin);
  solarus_project_add_item_files (SOLARUS_PROJECT (self), record);

  if (!record->broken)
    read_values (self, record, item);

  return before != NULL && g_strcmp0 (before->title, record->title) == 0 &&
             is_unchanged (before, record)
           ? item_record_ref (before)
           : g_steal_pointer (&record);
}
