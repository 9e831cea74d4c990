/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sets the fields of a quest's items. A property is a set_KEY() call in the item's script, and the
 * description is in the resource list, project_db.dat. Texts and relations have files of their own.
 */

#define G_LOG_DOMAIN "solarus-quest-edit"

#include "config.h"

#include "games/solarus/quest/solarus-quest-private.h"

#include <glib/gi18n.h>

#include "games/solarus/common/solarus-edits.h"
#include "games/solarus/common/solarus-write.h"

static const char *
get_text (GVariant *value)
{
  return value != NULL ? g_variant_get_string (value, NULL) : NULL;
}

/* Tells the user what becomes of the script's set_max_amount() call when the item loses its amount
 * variable. */
static void
note_disabled_max_amount (ItemEdit *edit, const SolarusItem *item)
{
  const SolarusCall *call =
    item->script != NULL ? solarus_script_find (item->script, SOLARUS_PROPERTY_MAX_AMOUNT) : NULL;

  if (call != NULL)
    item_diagnostics_add (
      item_edit_get_notes (edit), NULL, ITEM_SEVERITY_NOTE, item->script_path, call->position,
      _ ("The max_amount call is commented out until the item has an amount variable again"));
}

static gboolean
set_property (SolarusQuest *self,
              ItemEdit *edit,
              const ItemAssignment *assignment,
              SolarusProperty property,
              GError **error)
{
  const SolarusItem *item = solarus_quest_get_item (self, assignment->record->id);
  GVariant *value = assignment->value;
  const char *id = assignment->record->id;
  g_autoptr (GBytes) text = solarus_quest_ensure_script (self, edit, id, error);

  if (text == NULL)
    return FALSE;

  /* An empty variable, sound or shadow means that the item has none. */
  if (assignment->field->flags & ITEM_FIELD_NULLABLE && g_strcmp0 (get_text (value), "") == 0)
    value = NULL;
  if (property == SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE && value == NULL)
    note_disabled_max_amount (edit, item);

  return solarus_quest_write_script (self, edit, id,
                                     solarus_script_set (text, property, value, error), error);
}

static gboolean
set_descriptions (SolarusQuest *self,
                  ItemEdit *edit,
                  const ItemAssignment *assignments,
                  gsize n_assignments,
                  GError **error)
{
  g_autoptr (GArray) edits = text_edits_new ();
  g_autoptr (GHashTable) done = g_hash_table_new (NULL, NULL);
  g_autoptr (GBytes) file = NULL;

  /* The last assignment to an item counts, so the loop goes backwards. */
  for (gsize i = n_assignments; i > 0; i--)
    {
      const ItemAssignment *each = &assignments[i - 1];
      const SolarusResource *resource = solarus_quest_get_item (self, each->record->id)->resource;
      TextSpan span = resource->description_span;
      g_autofree char *literal = NULL;
      const char *data;
      char quote;

      if (!g_str_equal (each->field->key, SOLARUS_DESCRIPTION_KEY) ||
          !g_hash_table_add (done, (SolarusResource *) resource))
        continue;

      if (file == NULL)
        file = solarus_quest_read_resources (self, edit, error);
      if (file == NULL)
        return FALSE;

      data = g_bytes_get_data (file, NULL);
      quote = data[span.start] == '\'' ? '\'' : '"';
      literal = lua_quote (each->value != NULL ? get_text (each->value) : "", quote);

      /* An item without a description has an empty span, at the place where one belongs. */
      if (span.start == span.end)
        text_edits_take (edits, span, g_strconcat (", description = ", literal, NULL));
      else
        text_edits_take (edits, span, g_steal_pointer (&literal));
    }

  return item_edit_splice (edit, self->resources_path, edits, error);
}

gboolean
solarus_quest_set (ItemProject *project,
                   ItemEdit *edit,
                   const ItemAssignment *assignments,
                   gsize n_assignments,
                   GError **error)
{
  /* Setting relations makes the edit load its project anew, which would free this one. */
  g_autoptr (SolarusQuest) self = g_object_ref (SOLARUS_QUEST (project));

  /* The order of SolarusProperty sets an amount variable before the maximum that needs it. */
  for (SolarusProperty property = 0; property < SOLARUS_N_PROPERTIES; property++)
    {
      for (const ItemAssignment *each = assignments; each < assignments + n_assignments; each++)
        {
          if (each->field == &solarus_properties[property] &&
              !set_property (self, edit, each, property, error))
            return FALSE;
        }
    }

  if (!solarus_quest_set_texts (self, edit, assignments, n_assignments, error))
    return FALSE;
  if (!set_descriptions (self, edit, assignments, n_assignments, error))
    return FALSE;

  return solarus_quest_set_relations (self, edit, assignments, n_assignments, error);
}
