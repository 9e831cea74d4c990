/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-ini-edit"

#include "config.h"

#include "games/solarus/ini/solarus-ini-project-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/text/ini-writer.h"
#include "games/solarus/common/solarus-edits.h"
#include "games/solarus/common/solarus-names.h"
#include "games/solarus/ini/solarus-ini-rename.h"
#include "model/core/item-value.h"

/* One call of set, add, remove or rename. */
typedef struct
{
  SolarusIniProject *project;
  ItemEdit *edit;
  IniWriter *writer;
  /* The TextEdits for the resource list. */
  GArray *list_edits;
} Change;

static Change
change_begin (ItemProject *project, ItemEdit *edit)
{
  SolarusIniProject *self = g_object_ref (SOLARUS_INI_PROJECT (project));

  return (Change){ self, edit, ini_writer_new (self->file), text_edits_new () };
}

static void
change_clear (Change *change)
{
  g_object_unref (change->project);
  ini_writer_free (change->writer);
  g_array_unref (change->list_edits);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Change, change_clear)

static gboolean
change_write (Change *change, GError **error)
{
  const SolarusIniResources *resources = change->project->resources;
  g_autofree char *list =
    solarus_project_path (SOLARUS_PROJECT (change->project), SOLARUS_RESOURCE_LIST);
  g_autoptr (GBytes) text = ini_writer_finish (change->writer);

  if (change->list_edits->len > 0 && resources != NULL && resources->fault != NULL)
    {
      solarus_set_unread_error (error, list, resources->fault_position, resources->fault);
      return FALSE;
    }

  if (!item_edit_write (change->edit, change->project->path, text, error))
    return FALSE;
  if (change->list_edits->len == 0)
    return TRUE;

  return item_edit_splice (change->edit, list, change->list_edits, error);
}

/* The item that @record limits, or NULL. */
static const ItemRecord *
get_limited (ItemProject *project, const ItemRecord *record)
{
  const char *name = item_record_get_string (record, solarus_ini_fields[SOLARUS_INI_LIMITS].key);

  if (name == NULL || solarus_stat_from_limited (name) != SOLARUS_STAT_NONE)
    return NULL;

  return item_project_lookup (project, name);
}

static gboolean
limits_in_a_circle (ItemProject *project, const ItemRecord *record)
{
  for (guint i = 0; record != NULL && i <= item_project_get_records (project)->len; i++)
    record = get_limited (project, record);

  return record != NULL;
}

static gboolean
move_before (ItemProject *project,
             ItemEdit *edit,
             const ItemRecord *limited,
             const ItemRecord *limiter,
             GError **error)
{
  g_auto (Change) change = change_begin (project, edit);

  if (limits_in_a_circle (project, limiter))
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                   _ ("“%s” cannot limit “%s”: items would limit each other in a circle"),
                   limiter->id, limited->id);
      return FALSE;
    }

  ini_writer_move_group (change.writer, solarus_ini_project_get_group (change.project, limited->id),
                         solarus_ini_project_get_group (change.project, limiter->id));
  item_diagnostics_add_for (
    item_edit_get_notes (edit), NULL, ITEM_SEVERITY_NOTE, limiter, NULL,
    _ (
      "“%s” now comes before “%s”, since the engine must read a counter before the item that limits it"),
    limited->id, limiter->id);

  return change_write (&change, error);
}

gboolean
solarus_ini_order_limiter (ItemEdit *edit, const char *id, GError **error)
{
  g_autofree char *next = g_strdup (id);

  /* A counter that moves up may pass the item that it limits itself, which must then move too. */
  for (;;)
    {
      ItemProject *project = item_edit_get_project (edit, error);
      const ItemRecord *limiter;
      const ItemRecord *limited;

      if (project == NULL)
        return FALSE;

      limiter = item_project_lookup (project, next);
      limited = limiter != NULL ? get_limited (project, limiter) : NULL;
      if (limited == NULL || limited->line < limiter->line)
        return TRUE;

      g_set_str (&next, limited->id);
      if (!move_before (project, edit, limited, limiter, error))
        return FALSE;
    }
}

static gboolean
check_text (const ItemField *field, const char *text, GError **error)
{
  if (strpbrk (text, field == &solarus_ini_description_field ? "\t\r\n" : "\r\n") == NULL)
    return TRUE;

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
               _ ("%s: the file cannot hold a line break or a tab here"), field->key);
  return FALSE;
}

static void
set_description (Change *change, const char *id, const char *text)
{
  if (text == NULL)
    solarus_ini_resources_remove_item (change->project->resources, id, change->list_edits);
  else
    solarus_ini_resources_label_item (change->project->resources, id, text, change->list_edits);
}

static void
unset_field (Change *change, const IniGroup *group, const ItemField *field)
{
  SolarusIniSeries series;

  ini_writer_unset (change->writer, group, field->key);
  if (solarus_ini_parse_variant_key (field->key, &series) == 1)
    ini_writer_unset (change->writer, group, solarus_ini_series[series].key);
}

/* Whether a key can be removed because it is back at its default, and the user's file did not have
 * it. */
static gboolean
is_needless (SolarusIniProject *self,
             const IniGroup *group,
             const ItemField *field,
             GVariant *value)
{
  const IniGroup *opened = ini_file_lookup (self->opened, group->name);

  return item_value_equal (value, solarus_ini_get_default (field)) && opened != NULL &&
         solarus_ini_find_entry (opened, field) == NULL;
}

static gboolean
assign (Change *change, const ItemAssignment *assignment, GError **error)
{
  SolarusIniProject *self = change->project;
  const ItemField *field = assignment->field;
  const IniGroup *group = solarus_ini_project_get_group (self, assignment->record->id);
  const IniEntry *entry = solarus_ini_find_entry (group, field);
  g_autofree char *text =
    assignment->value != NULL ? solarus_ini_format_value (assignment->value) : NULL;

  /* The engine ignores blanks at either end. */
  if (text != NULL && !check_text (field, g_strstrip (text), error))
    return FALSE;

  if (field == &solarus_ini_description_field)
    {
      set_description (change, assignment->record->id, text);
      return TRUE;
    }

  if (!self->blog && entry == NULL &&
      (field == &solarus_ini_fields[SOLARUS_INI_NAME] ||
       field == &solarus_ini_fields[SOLARUS_INI_ABILITY]))
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_LOCKED,
                   _ ("%s: only [item.ID] groups have this key, and Solarus 0.9 ignores it"),
                   field->key);
      return FALSE;
    }

  if (text == NULL || is_needless (self, group, field, assignment->value))
    unset_field (change, group, field);
  else
    ini_writer_set (change->writer, group, entry != NULL ? entry->key : field->key, text);

  return TRUE;
}

/* Makes the further changes that an assignment needs, after all assignments have been applied. */
static gboolean
finish_assignment (ItemEdit *edit, const char *id, const ItemAssignment *assignment, GError **error)
{
  SolarusIniSeries series;
  guint variant = solarus_ini_parse_variant_key (assignment->field->key, &series);
  ItemProject *project;

  if (assignment->value != NULL && assignment->field == &solarus_ini_fields[SOLARUS_INI_LIMITS])
    return solarus_ini_order_limiter (edit, id, error);
  if (assignment->value == NULL || variant <= 1)
    return TRUE;

  project = item_edit_get_project (edit, error);
  if (project == NULL)
    return FALSE;
  if (variant <= item_project_lookup (project, id)->n_variants)
    return TRUE;

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
               _ ("%s: “%s” has no variant %u. Raise nb_variants first."), assignment->field->key,
               id, variant);
  return FALSE;
}

gboolean
solarus_ini_set (ItemProject *project,
                 ItemEdit *edit,
                 const ItemAssignment *assignments,
                 gsize n_assignments,
                 GError **error)
{
  g_auto (Change) change = change_begin (project, edit);

  for (gsize i = 0; i < n_assignments; i++)
    if (!assign (&change, &assignments[i], error))
      return FALSE;

  if (!change_write (&change, error))
    return FALSE;

  for (gsize i = 0; i < n_assignments; i++)
    if (!finish_assignment (edit, assignments[i].record->id, &assignments[i], error))
      return FALSE;

  return TRUE;
}

/* @own is the group of the item that is being renamed, or NULL. */
static gboolean
check_new_id (SolarusIniProject *self, const char *id, const IniGroup *own, GError **error)
{
  const IniGroup *other = solarus_ini_project_get_group (self, id);

  if (!solarus_id_check (id, error))
    return FALSE;

  if (solarus_ini_id_is_reserved (id))
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                 _ ("The id “%s” is reserved for the engine"), id);
  else if (other != NULL && other != own)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS, _ ("There is already an item “%s”"),
                 solarus_ini_project_get_id (self, other));
  else
    return TRUE;

  return FALSE;
}

/* Keys and values for a copy of @model, with slots of its own. */
static GStrv
copy_entries (SolarusIniProject *self, const IniGroup *model, GError **error)
{
  g_autoptr (GStrvBuilder) pairs = g_strv_builder_new ();
  g_autoptr (GHashTable) taken = solarus_ini_collect_slots (self);

  for (guint i = 0; i < model->entries->len; i++)
    {
      const IniEntry *entry = &g_array_index (model->entries, IniEntry, i);
      const ItemField *field = solarus_ini_find_field (entry->key);
      gint64 slot = SOLARUS_NO_SLOT;

      if (field == &solarus_ini_fields[SOLARUS_INI_VARIABLE] ||
          field == &solarus_ini_fields[SOLARUS_INI_COUNTER])
        ini_parse_integer (entry->value, &slot);

      g_strv_builder_add (pairs, entry->key);
      if (slot == SOLARUS_NO_SLOT)
        {
          g_strv_builder_add (pairs, entry->value);
          continue;
        }

      slot = solarus_next_free_slot (taken);
      if (slot == SOLARUS_NO_SLOT)
        {
          g_set_error (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE,
                       _ ("No savegame variable is free for the copy"));
          return NULL;
        }

      g_hash_table_add (taken, solarus_slot_to_name (slot));
      g_strv_builder_take (pairs, g_strdup_printf ("%" G_GINT64_FORMAT, slot));
    }

  return g_strv_builder_end (pairs);
}

/* A new item goes after the last one. But of two limiters the later one wins, so the copy of a
 * limiter goes just before its model. There it is after their counter, and does not affect the game
 * yet. */
static const IniGroup *
find_place (SolarusIniProject *self, const ItemRecord *like)
{
  const GPtrArray *records = item_project_get_records (ITEM_PROJECT (self));
  const ItemRecord *limited = like != NULL ? get_limited (ITEM_PROJECT (self), like) : NULL;
  guint index = records->len;

  if (limited != NULL && limited->line < like->line)
    g_ptr_array_find ((GPtrArray *) records, like, &index);
  if (index == 0)
    return NULL;

  return solarus_ini_project_get_group (self, ((ItemRecord *) records->pdata[index - 1])->id);
}

char *
solarus_ini_add (ItemProject *project,
                 ItemEdit *edit,
                 const ItemAddRequest *request,
                 GError **error)
{
  const char *name = request->name;
  const ItemRecord *like = request->like;
  g_auto (Change) change = change_begin (project, edit);
  SolarusIniProject *self = change.project;
  g_autofree char *group_name = solarus_ini_project_name_group (self, name);
  g_auto (GStrv) pairs = NULL;

  if (!check_new_id (self, name, NULL, error))
    return NULL;

  if (like != NULL)
    pairs = copy_entries (self, solarus_ini_project_get_group (self, like->id), error);
  else
    pairs = g_new0 (char *, 1);
  if (pairs == NULL)
    return NULL;

  ini_writer_add_group (change.writer, find_place (self, like), group_name,
                        (const char *const *) pairs);
  if (self->resources != NULL &&
      solarus_ini_resources_lookup (self->resources, SOLARUS_INI_RESOURCE_ITEM, name) == NULL)
    solarus_ini_resources_label_item (self->resources, name, name, change.list_edits);

  if (!change_write (&change, error))
    return NULL;
  if (like != NULL &&
      !solarus_project_copy_animation (SOLARUS_PROJECT (self), edit, like->id, name, error))
    return NULL;

  return g_strdup (name);
}

gboolean
solarus_ini_remove (ItemProject *project, ItemEdit *edit, const GPtrArray *records, GError **error)
{
  g_auto (Change) change = change_begin (project, edit);

  for (guint i = 0; i < records->len; i++)
    {
      const char *id = ((ItemRecord *) records->pdata[i])->id;

      ini_writer_remove_group (change.writer, solarus_ini_project_get_group (change.project, id));
      solarus_ini_resources_remove_item (change.project->resources, id, change.list_edits);
    }

  return change_write (&change, error);
}

static void
rename_targets (Change *change, const char *old_id, const char *new_id)
{
  g_autoptr (SolarusRules) rules =
    solarus_rules_new (item_project_get_records (ITEM_PROJECT (change->project)));
  const SolarusRule *renamed = solarus_rules_lookup (rules, old_id);

  for (guint i = 0; i < rules->items->len; i++)
    {
      const SolarusRule *rule = rules->items->pdata[i];
      const IniGroup *group = solarus_ini_project_get_group (change->project, rule->id);

      if (rule->limits.item == renamed)
        ini_writer_set (change->writer, group, solarus_ini_fields[SOLARUS_INI_LIMITS].key, new_id);
      if (rule->changes.item == renamed)
        ini_writer_set (change->writer, group, solarus_ini_fields[SOLARUS_INI_CHANGES].key, new_id);
    }
}

char *
solarus_ini_rename (ItemProject *project,
                    ItemEdit *edit,
                    const ItemRecord *record,
                    const char *name,
                    ItemJob *job,
                    GError **error)
{
  g_auto (Change) change = change_begin (project, edit);
  SolarusIniProject *self = change.project;
  SolarusProject *quest = SOLARUS_PROJECT (self);
  const IniGroup *group = solarus_ini_project_get_group (self, record->id);
  const SolarusIniResource *listed =
    solarus_ini_resources_lookup (self->resources, SOLARUS_INI_RESOURCE_ITEM, record->id);
  g_autofree char *group_name = solarus_ini_project_name_group (self, name);

  if (!check_new_id (self, name, group, error))
    return NULL;

  if (solarus_ini_resources_lookup (self->resources, SOLARUS_INI_RESOURCE_ITEM, name) != NULL)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS, _ ("%s already lists an item “%s”"),
                   SOLARUS_RESOURCE_LIST, name);
      return NULL;
    }

  ini_writer_rename_group (change.writer, group, group_name);
  rename_targets (&change, record->id, name);
  if (listed != NULL)
    text_edits_take (change.list_edits, listed->id_span, g_strdup (name));

  if (!change_write (&change, error))
    return NULL;

  if (solarus_project_is_quest (quest))
    {
      if (!solarus_project_rename_in_quest (quest, edit, record->id, name, NULL, job, error))
        return NULL;
      if (!solarus_ini_rename_texts (quest, edit, record->id, name, error))
        return NULL;
    }

  return g_strdup (name);
}
