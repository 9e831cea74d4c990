/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-hold-effects"

#include "config.h"

#include "games/platinum/code/platinum-hold-effects.h"

#include <glib/gi18n.h>
#include <string.h>
#include "games/platinum/code/platinum-code.h"
#include "games/platinum/items/platinum-item.h"
#include "games/platinum/items/platinum-list.h"
#include "games/platinum/platinum-project.h"

#define PREFIX "HOLD_EFFECT_"
#define BATTLE_FOLDER "src/battle"
#define READ_COMMAND "GetItemHoldEffect"

static const ItemRule unhandled_rule = {
  "hold-effect-unhandled",
  N_ ("Hold effects that no code handles"),
  ITEM_HARMS_GAME,
};

/* The effects that one file names. */
typedef struct
{
  /* name, or decimal value → GArray of its lines (guints) */
  GHashTable *lines;
} Mentions;

static void
mentions_clear (gpointer data)
{
  g_hash_table_unref (((Mentions *) data)->lines);
}

static void
mentions_unref (Mentions *self)
{
  g_atomic_rc_box_release_full (self, mentions_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Mentions, mentions_unref)

/* Takes @key. */
static void
add_mention (Mentions *self, char *key, guint line)
{
  GArray *lines = g_hash_table_lookup (self->lines, key);

  if (lines == NULL)
    {
      lines = g_array_new (FALSE, FALSE, sizeof (guint));
      g_hash_table_insert (self->lines, g_steal_pointer (&key), lines);
    }

  g_array_append_val (lines, line);
  g_free (key);
}

/* A battle script may read the effect into a variable, and compare that with bare numbers. */
static void
add_numbered_mentions (Mentions *self, CTokens rest)
{
  const CToken *read = platinum_tokens_find (rest, READ_COMMAND " _ , _");
  g_autofree char *pattern = NULL;
  const CToken *test;

  if (read == NULL)
    return;

  pattern = g_strdup_printf ("OPCODE_EQU , %.*s , #", (int) read[3].length, read[3].text);
  for (rest = platinum_tokens_after (rest, read);
       (test = platinum_tokens_find (rest, pattern)) != NULL;
       rest = platinum_tokens_after (rest, test))
    add_mention (self, g_strdup_printf ("%u", (guint) platinum_token_get_number (&test[4])),
                 test->line);
}

static gpointer
parse_mentions (const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (GArray) tokens = g_array_new (FALSE, FALSE, sizeof (CToken));
  Mentions *self = g_atomic_rc_box_new0 (Mentions);
  gboolean is_script = g_str_has_suffix (path, ".s");
  CLexer lexer;

  self->lines =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
  c_lexer_init (&lexer, bytes);
  for (CToken token = c_lexer_next (&lexer); token.kind != C_TOKEN_END;
       token = c_lexer_next (&lexer))
    {
      if (token.length > strlen (PREFIX) && memcmp (token.text, PREFIX, strlen (PREFIX)) == 0)
        add_mention (self, c_token_dup (&token), token.line);
      if (is_script)
        g_array_append_val (tokens, token);
    }

  if (tokens->len > 0)
    add_numbered_mentions (self, (CTokens){ &g_array_index (tokens, CToken, 0), tokens->len });

  return self;
}

static const GArray *
get_lines (const Mentions *self, const PlatinumConstant *effect)
{
  g_autofree char *number = g_strdup_printf ("%u", (guint) effect->value);
  const GArray *lines = g_hash_table_lookup (self->lines, effect->name);

  return lines != NULL ? lines : g_hash_table_lookup (self->lines, number);
}

static Mentions *
load_mentions (ItemProject *project, const char *path)
{
  static const ItemParser parser = { parse_mentions, mentions_clear };

  return item_files_parse (item_project_get_files (project), path, &parser, NULL);
}

static const PlatinumFamily *
get_effects (ItemProject *project)
{
  return platinum_constants_get (platinum_project_get_constants (project),
                                 PLATINUM_FAMILY_HOLD_EFFECT);
}

/* All of the battle code is read, so that a new handler in it is noticed at once. Elsewhere it is
 * the files that had to do with effects when they were first searched. */
static GPtrArray *
list_code_files (ItemProject *project)
{
  static const char *const searches[][2] = {
    { "res/battle", PREFIX },
    { "res/battle", READ_COMMAND },
    { "src", PREFIX },
    { "include", PREFIX },
  };
  g_auto (GStrv) battle =
    item_files_list (item_project_get_files (project), BATTLE_FOLDER, ITEM_LIST_RECURSIVE);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; battle[i] != NULL; i++)
    if (g_str_has_suffix (battle[i], ".c") && strstr (battle[i], "trainer_ai") == NULL)
      g_ptr_array_add (paths, g_strdup (battle[i]));

  for (gsize i = 0; paths->len > 0 && i < G_N_ELEMENTS (searches); i++)
    {
      g_auto (GStrv) found = platinum_code_search (project, searches[i][0], searches[i][1]);

      for (guint j = 0; found[j] != NULL; j++)
        if (strstr (found[j], "trainer_ai") == NULL &&
            !g_ptr_array_find_with_equal_func (paths, found[j], g_str_equal, NULL))
          g_ptr_array_add (paths, g_strdup (found[j]));
    }

  return paths;
}

static void
code_line_clear (PlatinumCodeLine *line)
{
  g_free (line->path);
}

GArray *
platinum_hold_effect_list_code (ItemProject *project, const char *effect)
{
  g_autoptr (GPtrArray) paths = NULL;
  const PlatinumConstant *constant;
  GArray *found;

  g_return_val_if_fail (PLATINUM_IS_PROJECT (project), NULL);
  g_return_val_if_fail (effect != NULL, NULL);

  found = g_array_new (FALSE, FALSE, sizeof (PlatinumCodeLine));
  g_array_set_clear_func (found, (GDestroyNotify) code_line_clear);
  constant = platinum_family_lookup (get_effects (project), effect);
  paths = list_code_files (project);
  for (guint i = 0; constant != NULL && i < paths->len; i++)
    {
      g_autoptr (Mentions) mentions = load_mentions (project, paths->pdata[i]);
      const GArray *lines = mentions != NULL ? get_lines (mentions, constant) : NULL;

      for (guint j = 0; lines != NULL && j < lines->len; j++)
        {
          PlatinumCodeLine line = { g_strdup (paths->pdata[i]), g_array_index (lines, guint, j) };

          g_array_append_val (found, line);
        }
    }

  return found;
}

char *
platinum_hold_effect_from_name (ItemProject *project, const char *name)
{
  g_autofree char *id = NULL;
  const char *stem;

  g_return_val_if_fail (name != NULL, NULL);

  if (platinum_family_lookup (get_effects (project), name) != NULL)
    return g_strdup (name);

  id = platinum_id_suggest (name);
  stem = platinum_id_get_stem (id);
  if (g_str_has_prefix (stem, PREFIX))
    return g_strdup (stem);

  return g_strconcat (PREFIX, stem, NULL);
}

/* The list may end with a count, such as MAX_HOLD_EFFECTS, which stays last. */
static gboolean
append_effect (const PlatinumFamily *effects, ItemEdit *edit, const char *effect, GError **error)
{
  g_autoptr (GBytes) text = NULL;
  guint index = effects->n_members;

  if (index > 0 && g_regex_match_simple ("^(MAX|NUM)_|^" PREFIX "(MAX|COUNT)$",
                                         effects->members[index - 1].name, 0, 0))
    index--;

  if (index > 0 && effects->members[index - 1].value >= G_MAXUINT8)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE,
                   _ ("A hold effect’s number must fit in one byte, and %s has no number left"),
                   effects->path);
      return FALSE;
    }

  text = platinum_family_insert (effects, index, effect);
  return item_edit_write (edit, effects->path, text, error);
}

gboolean
platinum_hold_effect_declare (ItemEdit *edit, const char *id, const char *name, GError **error)
{
  ItemProject *project;
  g_autofree char *effect = NULL;
  const PlatinumFamily *effects;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  project = item_edit_get_project (edit, error);
  if (project == NULL)
    return FALSE;

  effects = get_effects (project);
  effect = platinum_hold_effect_from_name (project, name);
  if (g_str_equal (effect, PREFIX))
    {
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                           _ ("The name of a hold effect is made of letters and digits"));
      return FALSE;
    }
  if (effects->source == NULL)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_LOCKED, _ ("%s cannot be read"), effects->path);
      return FALSE;
    }

  if (c_source_lookup (effects->source, effect) == NULL &&
      !append_effect (effects, edit, effect, error))
    return FALSE;

  return item_edit_set (edit, id, PLATINUM_HOLD_EFFECT_KEY, g_variant_new_string (effect), error);
}

gboolean
platinum_hold_effect_needs_code (const char *effect)
{
  g_return_val_if_fail (effect != NULL, FALSE);

  return !g_str_equal (effect, PREFIX "NONE") && !g_str_equal (effect, PREFIX "ENCOUNTERS_DOWN") &&
         !g_str_has_prefix (effect, PREFIX "EVOLVE_");
}

static gboolean
is_handled (const GPtrArray *files, const PlatinumConstant *effect)
{
  for (guint i = 0; i < files->len; i++)
    if (get_lines (files->pdata[i], effect) != NULL)
      return TRUE;

  return FALSE;
}

void
platinum_hold_effects_check (ItemProject *project, GPtrArray *diagnostics)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func ((GDestroyNotify) mentions_unref);
  g_autoptr (GHashTable) checked = g_hash_table_new (NULL, NULL);
  const GPtrArray *records;
  g_autoptr (GPtrArray) paths = NULL;

  g_return_if_fail (ITEM_IS_PROJECT (project));

  records = item_project_get_records (project);
  paths = list_code_files (project);

  for (guint i = 0; i < paths->len; i++)
    {
      Mentions *mentions = load_mentions (project, paths->pdata[i]);

      /* Report nothing if a file cannot be read, since it may be the one that handles the
       * effect. */
      if (mentions != NULL)
        g_ptr_array_add (files, mentions);
      else if (item_files_exists (item_project_get_files (project), paths->pdata[i]))
        return;
    }

  for (guint i = 0; files->len > 0 && i < records->len; i++)
    {
      const char *name = item_record_get_string (records->pdata[i], PLATINUM_HOLD_EFFECT_KEY);
      const PlatinumConstant *effect = NULL;

      if (name != NULL && platinum_hold_effect_needs_code (name))
        effect = platinum_family_lookup (get_effects (project), name);
      if (effect == NULL || !g_hash_table_add (checked, (gpointer) effect) ||
          is_handled (files, effect))
        continue;

      platinum_item_add_finding (
        platinum_record_get_item (records->pdata[i]), PLATINUM_FIELD_HOLD_EFFECT, diagnostics,
        &unhandled_rule, ITEM_SEVERITY_WARNING,
        _ ("no code mentions %s, so the effect does nothing by itself. Handle it in %s."), name,
        BATTLE_FOLDER);
    }
}
