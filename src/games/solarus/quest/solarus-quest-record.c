/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-quest-record"

#include "config.h"

#include "games/solarus/quest/solarus-quest-private.h"

#include <glib/gi18n.h>

/* How many places that change a property during play are listed. */
#define MAX_LATER_PLACES 5

/* What a record was made from besides its values. Holding the scripts keeps their pointers unique.
 */
typedef struct
{
  SolarusScript *script;
  GPtrArray *modules;
  /* The path of its image, and what other scripts do to the item. */
  GString *summary;
} Origin;

static void
free_origin (gpointer data)
{
  Origin *origin = data;

  g_clear_pointer (&origin->script, solarus_script_unref);
  g_ptr_array_unref (origin->modules);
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

  origin->modules = g_ptr_array_new_with_free_func ((GDestroyNotify) solarus_script_unref);
  for (guint i = 0; i < item->modules->len; i++)
    {
      SolarusScript *script = ((SolarusModule *) item->modules->pdata[i])->script;

      g_ptr_array_add (origin->modules, g_atomic_rc_box_acquire (script));
      g_string_append_printf (origin->summary, "%p\n", (void *) script);
    }

  for (guint i = 0; item->foreign != NULL && i < item->foreign->len; i++)
    {
      const SolarusForeignCall *foreign = &g_array_index (item->foreign, SolarusForeignCall, i);

      g_string_append_printf (origin->summary, "%s:%u:%d:%d\n", foreign->path,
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

/* Notes the other places that set an editable value, so that the user knows that it can change. */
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
lock_at (ItemRecord *record, const ItemField *field, const char *path, guint line)
{
  g_autofree char *reason = g_strdup_printf (_ ("Set by the script %s"), path);

  item_record_lock (record, field,
                    !g_str_equal (path, record->path) ? reason : _ ("Set by the script"), line);
}

/* Whether a module may replace the event that has @call with its own. */
static gboolean
may_replace (const SolarusModule *module, const SolarusItem *item, const SolarusCall *call)
{
  SolarusEvent event = call->in_created ? SOLARUS_EVENT_CREATED : SOLARUS_EVENT_STARTED;

  return module->script->handlers[event].exists && call->span.start < item->script->lent_end;
}

/* Locks the field if any code but the item's own plain @call, which may be NULL, can set it. */
static gboolean
lock_property (ItemRecord *record,
               const SolarusItem *item,
               SolarusProperty property,
               const SolarusCall *call)
{
  const ItemField *field = &solarus_properties[property];
  const SolarusForeignCall *foreign = find_foreign (item, property);

  if (foreign != NULL)
    {
      lock_at (record, field, foreign->path, foreign->call->position.line);
      return TRUE;
    }

  for (guint i = 0; i < item->modules->len; i++)
    {
      const SolarusModule *module = item->modules->pdata[i];
      const SolarusCall *shared = solarus_script_find (module->script, property);

      if (shared != NULL)
        lock_at (record, field, module->path, shared->position.line);
      else if (module->script->fault != NULL)
        lock_at (record, field, module->path, module->script->fault_position.line);
      else if (call != NULL && may_replace (module, item, call))
        lock_at (record, field, record->path, call->position.line);
      else
        continue;

      return TRUE;
    }

  if (call != NULL && call->kind == SOLARUS_CALL_COMPUTED)
    lock_at (record, field, record->path, call->position.line);
  else if (call == NULL && item->script != NULL && item->script->unknown_code_line > 0)
    lock_at (record, field, record->path, item->script->unknown_code_line);
  else
    return FALSE;

  return TRUE;
}

static void
read_property (ItemRecord *record, const SolarusItem *item, SolarusProperty property)
{
  const ItemField *field = &solarus_properties[property];
  const SolarusCall *call =
    item->script != NULL ? solarus_script_find (item->script, property) : NULL;
  g_autoptr (GVariant) usual = solarus_property_dup_default (property);

  if (lock_property (record, item, property, call))
    return;

  if (call != NULL)
    item_record_set (record, field, call->value, call->position.line);
  else if (field->applies == NULL || field->applies (record))
    item_record_set (record, field, usual, 0);

  note_other_calls (record, item, property);
}

guint
solarus_quest_count_amounts (SolarusQuest *self, const SolarusItem *item)
{
  const SolarusAnimation *animation =
    solarus_project_get_animation (SOLARUS_PROJECT (self), item->resource->id);
  const SolarusEffect *effect;

  if (item->script == NULL)
    return 0;

  effect = &item->script->effects[solarus_item_get_main_relation (item)];
  if (effect->amounts == NULL)
    return 0;

  /* With a table of the user's, a variant past its end is an error, and so has no amount. */
  if (animation != NULL && (effect->is_one_number || effect->is_generated))
    return CLAMP (animation->directions->len, effect->amounts->len, SOLARUS_MAX_VARIANTS);

  return effect->amounts->len;
}

static void
read_amounts (SolarusQuest *self, ItemRecord *record, const SolarusItem *item)
{
  const SolarusEffect *effect = &item->script->effects[solarus_item_get_main_relation (item)];
  guint count = solarus_quest_count_amounts (self, item);

  if (effect->is_known && effect->amounts == NULL)
    lock_at (record, solarus_get_amount_field (1), record->path, effect->line);

  for (guint i = 0; effect->amounts != NULL && i < count; i++)
    {
      const ItemField *field = solarus_get_amount_field (i + 1);
      guint index = effect->is_one_number ? 0 : i;
      gint64 amount =
        index < effect->amounts->len ? g_array_index (effect->amounts, gint64, index) : 0;

      item_record_set (record, field, g_variant_new_int64 (amount), effect->line);
      if (effect->is_one_number && count > 1)
        item_record_lock (record, field, _ ("The script has one amount for all variants"),
                          effect->line);
    }
}

static void
read_relation (ItemRecord *record, const SolarusItem *item, SolarusRelationKind kind)
{
  const ItemField *field = &solarus_relation_fields[kind];
  const SolarusEffect *effect = &item->script->effects[kind];
  const char *counter = solarus_item_get_counter (item, kind);

  if (counter != NULL)
    item_record_set (record, field, g_variant_new_string (counter), effect->line);
  if (effect->line > 0 && !effect->is_generated &&
      (!effect->is_known || effect->statement.end == 0))
    lock_at (record, field, record->path, effect->line);

  for (guint i = 0; effect->line == 0 && i < item->modules->len; i++)
    {
      const SolarusModule *module = item->modules->pdata[i];

      if (module->script->effects[kind].line > 0)
        lock_at (record, field, module->path, module->script->effects[kind].line);
    }
}

static void
read_ability (ItemRecord *record, const SolarusItem *item)
{
  const SolarusAbility *ability = &item->script->ability;

  if (ability->name != NULL)
    item_record_set (record, &solarus_ability_field, g_variant_new_string (ability->name),
                     ability->line);
  else if (ability->line > 0)
    lock_at (record, &solarus_ability_field, record->path, ability->line);

  for (guint i = 0; ability->line == 0 && i < item->modules->len; i++)
    {
      const SolarusModule *module = item->modules->pdata[i];

      if (module->script->ability.line > 0)
        lock_at (record, &solarus_ability_field, module->path, module->script->ability.line);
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
  solarus_quest_read_texts (self, record);

  if (item->script == NULL)
    return;

  for (SolarusRelationKind kind = 0; kind < SOLARUS_N_RELATION_KINDS; kind++)
    read_relation (record, item, kind);
  read_amounts (self, record, item);
  read_ability (record, item);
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

  if (resource->description != NULL && resource->description[0] != '\0')
    record->title = g_strdup (resource->description);
  else
    record->title = g_strdup (resource->id);

  record->line = has_script ? 1 : resource->position.line;
  record->n_variants = animation != NULL ? animation->directions->len : 0;
  record->broken = item->script != NULL && item->script->fault != NULL;
  item_record_set_data (record, trace_origin (self, item), free_origin);
  solarus_project_add_item_files (SOLARUS_PROJECT (self), record);

  if (!record->broken)
    read_values (self, record, item);

  if (before != NULL && g_strcmp0 (before->title, record->title) == 0 &&
      is_unchanged (before, record))
    return item_record_ref (before);

  return g_steal_pointer (&record);
}
