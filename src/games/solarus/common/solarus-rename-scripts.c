/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-rename-scripts"

#include "config.h"

#include "games/solarus/common/solarus-project-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "games/solarus/common/solarus-edits.h"
#include "games/solarus/common/solarus-mentions.h"
#include "games/solarus/common/solarus-names.h"

#define MAX_LINE_SHOWN 100
/* A shorter piece of an id would match too much. */
#define MIN_PART_LENGTH 3

typedef struct
{
  ItemEdit *edit;
  const char *old_id;
  const char *new_id;
  GHashTable *keys;

  /* The script that is being read, and its path after the rename. */
  GBytes *text;
  const char *path;
} Rename;

static gboolean
is_lua_name (const char *text)
{
  return solarus_variable_check (text, NULL);
}

static void
replace_mention (GBytes *text,
                 const SolarusMention *mention,
                 const char *replacement,
                 GArray *edits)
{
  const char *data = g_bytes_get_data (text, NULL);
  char quote = data[mention->span.start] == '\'' ? '\'' : '"';
  g_autofree char *literal = lua_quote (replacement, quote);

  if (mention->kind != SOLARUS_MENTION_KEY)
    text_edits_take (edits, mention->span, g_steal_pointer (&literal));
  else if (is_lua_name (replacement))
    text_edits_take (edits, mention->span, g_strdup (replacement));
  else
    text_edits_take (edits, mention->span, g_strdup_printf ("[%s]", literal));
}

/* The fix data is the string and what it becomes. */
static gboolean
fix_mention (ItemEdit *edit, ItemDiagnostic *note, GError **error)
{
  g_autoptr (GBytes) text = item_edit_read (edit, note->path, error);
  g_autoptr (SolarusMentions) script = NULL;
  g_autoptr (GArray) edits = text_edits_new ();
  const char *before, *after;

  if (text == NULL)
    return FALSE;

  script = solarus_mentions_parser.parse (note->path, text, error);
  if (script == NULL)
    return FALSE;

  g_variant_get (note->fix_data, "(&s&s)", &before, &after);
  for (guint i = 0; i < script->mentions->len; i++)
    {
      const SolarusMention *mention = &g_array_index (script->mentions, SolarusMention, i);

      if (mention->position.line == note->position.line && g_str_equal (mention->text, before) &&
          !solarus_mention_is_variable (mention))
        replace_mention (text, mention, after, edits);
    }

  return item_edit_splice (edit, note->path, edits, error);
}

static char *
dup_source_line (GBytes *text, gsize offset)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (text, &size);
  gsize start = offset;
  gsize end = offset;

  while (start > 0 && data[start - 1] != '\n' && offset - start < MAX_LINE_SHOWN / 2)
    start--;
  while (end < size && data[end] != '\n' && end - start < MAX_LINE_SHOWN)
    end++;

  return g_strstrip (g_utf8_make_valid (data + start, end - start));
}

/* @replacement is NULL if only a person can write it. */
static void
add_note (const Rename *self, const SolarusMention *mention, const char *replacement)
{
  g_autofree char *line = dup_source_line (self->text, mention->span.start);
  g_autofree char *label = NULL;
  GPtrArray *notes = item_edit_get_notes (self->edit);
  ItemDiagnostic *note;

  if (mention->kind == SOLARUS_MENTION_PART)
    note = item_diagnostics_add (
      notes, NULL, ITEM_SEVERITY_NOTE, self->path, mention->position,
      _ ("This line may build the id “%s” from pieces, so check it by hand: %s"), self->old_id,
      line);
  else
    note =
      item_diagnostics_add (notes, NULL, ITEM_SEVERITY_NOTE, self->path, mention->position,
                            _ ("This line may refer to the item “%s”: %s"), self->old_id, line);

  if (replacement == NULL)
    return;

  label = g_strdup_printf (_ ("Change to “%s”"), replacement);
  item_diagnostic_set_fix (note, label, fix_mention,
                           g_variant_new ("(ss)", mention->text, replacement));
  note->fix_is_guess = TRUE;
}

/* Notes a piece of the id, as in "bottle_" .. i. It can be replaced if the rest stays as it is. */
static void
note_part (const Rename *self, const SolarusMention *mention)
{
  const char *part = mention->text;
  gsize length = strlen (part);
  gsize old_length = strlen (self->old_id);
  gsize new_length = strlen (self->new_id);
  g_autofree char *replacement = NULL;

  /* A folder that the item stays in needs no change. */
  if (length < MIN_PART_LENGTH || length >= old_length ||
      (part[length - 1] == '/' && g_str_has_prefix (self->new_id, part)))
    return;

  if (g_str_has_prefix (self->old_id, part) &&
      (!g_ascii_isalpha (part[length - 1]) || !g_ascii_isalpha (self->old_id[length])))
    {
      if (g_str_has_suffix (self->new_id, self->old_id + length))
        replacement = g_strndup (self->new_id, new_length - (old_length - length));
      add_note (self, mention, replacement);
    }
  else if (g_str_has_suffix (self->old_id, part) && !g_ascii_isalpha (part[0]))
    {
      if (strncmp (self->old_id, self->new_id, old_length - length) == 0)
        replacement = g_strdup (self->new_id + old_length - length);
      add_note (self, mention, replacement);
    }
}

/* Notes the id itself, "bow.1", and the "bow" of an item "inventory/bow". */
static void
note_string (const Rename *self, const SolarusMention *mention)
{
  const char *slash = strrchr (self->old_id, '/');
  gsize folder = slash != NULL ? slash + 1 - self->old_id : 0;
  g_autofree char *with_variant = NULL;

  if (g_str_has_prefix (mention->text, self->old_id))
    with_variant = solarus_text_key_rename (mention->text, self->old_id, self->new_id);

  if (g_str_equal (mention->text, self->old_id))
    add_note (self, mention, self->new_id);
  else if (with_variant != NULL)
    add_note (self, mention, with_variant);
  else if (folder > 0 && g_str_equal (mention->text, self->old_id + folder))
    add_note (self, mention,
              strncmp (self->old_id, self->new_id, folder) == 0 ? self->new_id + folder : NULL);
  else if (mention->kind == SOLARUS_MENTION_PART)
    note_part (self, mention);
}

/* What a text's key becomes, or a piece of one that has the whole id, or NULL. */
static char *
rename_key (const Rename *self, const SolarusMention *mention)
{
  GHashTableIter iter;
  gpointer key;

  if (self->keys == NULL || strstr (mention->text, self->old_id) == NULL)
    return NULL;
  if (mention->kind != SOLARUS_MENTION_PART)
    return g_strdup (g_hash_table_lookup (self->keys, mention->text));

  g_hash_table_iter_init (&iter, self->keys);
  while (g_hash_table_iter_next (&iter, &key, NULL))
    {
      if (strstr (key, mention->text) != NULL)
        return solarus_text_key_rename (mention->text, self->old_id, self->new_id);
    }

  return NULL;
}

/* What a string that surely goes with the item becomes, or NULL. */
static char *
rename_string (const Rename *self, const SolarusMention *mention, gboolean is_item)
{
  const char *text = mention->text;
  gsize skip = 0;

  if (!g_str_equal (mention->word, self->old_id) ||
      !(is_item || mention->kind == SOLARUS_MENTION_OF_ITEM))
    return rename_key (self, mention);

  /* Here the id follows "item#", "items/" or "_treasure.". */
  if (mention->kind == SOLARUS_MENTION_OF_ITEM && !g_str_equal (text, self->old_id))
    skip = strcspn (text, "#/.") + 1;

  return g_strdup_printf ("%.*s%s%s", (int) skip, text, self->new_id,
                          text + skip + strlen (self->old_id));
}

static gboolean
rename_in_script (Rename *self, ItemProject *project, const SolarusMentions *script, GError **error)
{
  g_autoptr (GHashTable) items = solarus_mentions_find_items (script, project);
  g_autoptr (GArray) edits = text_edits_new ();
  g_autoptr (GBytes) text = item_edit_read (self->edit, script->path, error);

  if (text == NULL)
    return FALSE;

  self->text = text;
  for (guint i = 0; i < script->mentions->len; i++)
    {
      const SolarusMention *mention = &g_array_index (script->mentions, SolarusMention, i);
      gboolean is_key = mention->kind == SOLARUS_MENTION_KEY;
      gboolean is_item = g_hash_table_contains (items, mention);
      g_autofree char *replacement = NULL;

      if (solarus_mention_is_variable (mention) || (is_key && !is_item))
        continue;

      /* Other code may name a key too, as in "sizes.bow". */
      if (!is_key)
        replacement = rename_string (self, mention, is_item);

      if (replacement != NULL)
        replace_mention (text, mention, replacement, edits);
      else
        note_string (self, mention);
    }

  self->text = NULL;
  return item_edit_splice (self->edit, script->path, edits, error);
}

gboolean
solarus_rename_in_scripts (SolarusProject *project,
                           ItemEdit *edit,
                           const char *old_id,
                           const char *new_id,
                           GHashTable *keys,
                           ItemJob *job,
                           GError **error)
{
  g_autoptr (GPtrArray) scripts =
    solarus_mentions_read_all (project, item_edit_get_notes (edit), job, error);
  g_autofree char *old_path = solarus_project_script_path (project, old_id);
  g_autofree char *new_path = solarus_project_script_path (project, new_id);
  Rename rename = { edit, old_id, new_id, keys };

  if (scripts == NULL)
    return FALSE;

  for (guint i = 0; i < scripts->len; i++)
    {
      const SolarusMentions *script = scripts->pdata[i];

      rename.path = g_str_equal (script->path, old_path) ? new_path : script->path;
      if (!rename_in_script (&rename, ITEM_PROJECT (project), script, error))
        return FALSE;
    }

  return TRUE;
}
