/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-uses"

#include "config.h"

#include "games/platinum/uses/platinum-uses-private.h"

#include <glib/gi18n.h>
#include <string.h>
#include "games/platinum/uses/platinum-hidden.h"
#include "games/platinum/shops/platinum-marts.h"
#include "games/platinum/platinum-project.h"
#include "games/platinum/uses/platinum-scan.h"

#define MAX_USES 500000
#define MAX_ID_LENGTH 255

/* How much of a line of code is shown on each side of the name. */
#define EXCERPT_REACH 60

typedef struct
{
  ItemProject *project;
  GPtrArray *paths;
  /* For each path, its ItemUses or NULL. */
  GPtrArray **found;
  int n_uses; /* atomic */
} Search;

/* What the game is built from, in the order of their names. The items are declared elsewhere. */
static const char *const folders[] = { "asm/", "include/", "lib/", "res/", "src/" };

static const ItemUseKind kinds[PLATINUM_N_USES] = {
  [PLATINUM_USE_SHOP] = { "shop", N_ ("Sold") },
  [PLATINUM_USE_HIDDEN] = { PLATINUM_USE_HIDDEN_KEY, N_ ("Hidden") },
  [PLATINUM_USE_BALL] = { "ball", N_ ("In Item Balls") },
  [PLATINUM_USE_GIFT] = { "gift", N_ ("Given by Scripts") },
  [PLATINUM_USE_SCRIPT] = { "script", N_ ("Named in Scripts") },
  [PLATINUM_USE_TRAINER] = { "trainer", N_ ("Held by Trainers") },
  [PLATINUM_USE_WILD] = { "wild", N_ ("Held by Wild Pokémon") },
  [PLATINUM_USE_EVOLUTION] = { "evolution", N_ ("Needed to Evolve") },
  [PLATINUM_USE_TRADE] = { "trade", N_ ("Held by Traded Pokémon") },
  [PLATINUM_USE_PICKUP] = { "pickup", N_ ("Found with Pickup") },
  [PLATINUM_USE_CODE] = { "code", N_ ("Named in Code") },
};

static const struct
{
  const char *prefix;
  const char *suffix;
  void (*explain) (const PlatinumMentions *mentions);
} readers[] = {
  { PLATINUM_MARTS_PATH, ".h", platinum_explain_marts },
  { PLATINUM_HIDDEN_PATH, ".h", platinum_explain_hidden },
  { "include/data/pickup.h", ".h", platinum_explain_pickup },
  { "res/field/scripts/", ".s", platinum_explain_script },
  { "res/trainers/", ".json", platinum_explain_trainer },
  { "res/pokemon/", ".json", platinum_explain_species },
  { "res/npc_trades/", ".json", platinum_explain_trade },
};

static const ItemField *const swap_field = &platinum_hidden_fields[PLATINUM_HIDDEN_ITEM];

static int
compare_offset_to_use (const void *key, const void *element)
{
  gsize wanted = *(const gsize *) key;
  gsize offset = (*(ItemUse *const *) element)->offset;

  return (wanted > offset) - (wanted < offset);
}

ItemUse *
platinum_mentions_find (const PlatinumMentions *self, const char *place)
{
  gsize offset = place - (const char *) g_bytes_get_data (self->text, NULL);
  ItemUse **use =
    bsearch (&offset, self->uses->pdata, self->uses->len, sizeof (gpointer), compare_offset_to_use);

  return use != NULL ? *use : NULL;
}

void
platinum_use_explain (ItemUse *use, PlatinumUseId kind, char *summary)
{
  use->kind = &kinds[kind];
  use->swap = swap_field;
  g_free (use->summary);
  use->summary = summary;
}

static gboolean
is_inside_character (char c)
{
  return (c & 0xc0) == 0x80;
}

static char *
dup_excerpt (GBytes *text, const ItemUse *use)
{
  gsize size;
  const char *data = g_bytes_get_data (text, &size);
  gsize first = MAX (use->offset - MIN (use->offset, EXCERPT_REACH), text_bom_length (text));
  gsize last = MIN (use->offset + strlen (use->id) + EXCERPT_REACH, size);
  gsize start = use->offset;
  gsize end = use->offset;

  while (start > first && data[start - 1] != '\n')
    start--;
  while (end < last && data[end] != '\n')
    end++;
  while (is_inside_character (data[start]))
    start++;
  while (end < size && is_inside_character (data[end]))
    end--;

  return g_strstrip (g_strdelimit (g_utf8_make_valid (data + start, end - start), "\t\r", ' '));
}

/* A line of code that names an item twice is one use. */
static GPtrArray *
finish_uses (const PlatinumMentions *mentions)
{
  g_autoptr (GHashTable) last_lines = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *uses = g_ptr_array_new_full (mentions->uses->len, g_object_unref);

  for (guint i = 0; i < mentions->uses->len; i++)
    {
      ItemUse *use = g_ptr_array_index (mentions->uses, i);

      if (use->kind == &kinds[PLATINUM_USE_CODE])
        {
          if (GPOINTER_TO_UINT (g_hash_table_lookup (last_lines, use->id)) == use->line)
            continue;

          g_hash_table_insert (last_lines, use->id, GUINT_TO_POINTER (use->line));
          use->summary = dup_excerpt (mentions->text, use);
        }
      g_ptr_array_add (uses, g_object_ref (use));
    }

  return uses;
}

static GPtrArray *
find_names (Search *self, const char *path, GBytes *text)
{
  GPtrArray *uses = g_ptr_array_new_with_free_func (g_object_unref);
  PlatinumScan scan;

  platinum_scan_init (&scan, text, "ITEM_");
  while (platinum_scan_next (&scan))
    {
      gsize length = MIN (scan.word.span.end - scan.word.span.start, MAX_ID_LENGTH);
      char id[MAX_ID_LENGTH + 1];
      ItemUse *use;

      memcpy (id, scan.data + scan.word.span.start, length);
      id[length] = '\0';
      if (item_project_lookup (self->project, id) == NULL)
        continue;
      if (g_atomic_int_add (&self->n_uses, 1) >= MAX_USES)
        break;

      use = item_use_new (id, &kinds[PLATINUM_USE_CODE], path, scan.word.line);
      use->offset = scan.word.span.start;
      g_ptr_array_add (uses, use);
    }

  return uses;
}

/* A file that cannot be read does not hide the uses in the others. */
static void
search_file (guint index, gpointer data)
{
  Search *self = data;
  const char *path = g_ptr_array_index (self->paths, index);
  g_autoptr (GBytes) text = item_files_peek (item_project_get_files (self->project), path, NULL);
  g_autoptr (GPtrArray) uses = text != NULL ? find_names (self, path, text) : NULL;
  PlatinumMentions mentions = { path, text, platinum_project_get_constants (self->project), uses };

  if (uses == NULL || uses->len == 0 || g_atomic_int_get (&self->n_uses) > MAX_USES)
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (readers); i++)
    if (g_str_has_prefix (path, readers[i].prefix) && g_str_has_suffix (path, readers[i].suffix))
      readers[i].explain (&mentions);

  self->found[index] = finish_uses (&mentions);
}

static void
add_searched (GPtrArray *paths, const char *const *candidates, const char *folder)
{
  for (const char *const *path = candidates; *path != NULL; path++)
    if (g_str_has_prefix (*path, folder) && platinum_path_is_text (*path))
      g_ptr_array_add (paths, g_strdup (*path));
}

/* The files to search among @changed, or among all if that is NULL. */
static GPtrArray *
list_paths (ItemFiles *files, const char *const *changed)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_auto (GStrv) all =
        changed == NULL ? item_files_list (files, folders[i], ITEM_LIST_RECURSIVE) : NULL;

      add_searched (paths, changed != NULL ? changed : (const char *const *) all, folders[i]);
    }

  return paths;
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (((const ItemUse *) a)->path, ((const ItemUse *) b)->path);
}

static void
keep_unchanged (GPtrArray *uses, const GPtrArray *earlier, const char *const *changed)
{
  g_autoptr (GHashTable) stale = g_hash_table_new (g_str_hash, g_str_equal);

  for (const char *const *path = changed; *path != NULL; path++)
    g_hash_table_add (stale, (gpointer) *path);

  for (guint i = 0; i < earlier->len; i++)
    {
      ItemUse *use = g_ptr_array_index (earlier, i);

      if (!g_hash_table_contains (stale, use->path))
        g_ptr_array_add (uses, g_object_ref (use));
    }

  /* The sort is stable, so each file's uses stay in order. */
  g_ptr_array_sort_values (uses, compare_paths);
}

gboolean
platinum_find_uses (ItemProject *project,
                    ItemScan *scan,
                    ItemScan *earlier,
                    const char *const *changed,
                    ItemJob *job,
                    GError **error)
{
  ItemFiles *files = item_project_get_files (project);
  gboolean incremental = earlier != NULL && !g_strv_contains (changed, PLATINUM_ITEM_LIST_PATH) &&
                         !g_strv_contains (changed, PLATINUM_ITEM_CONSTANTS_PATH);
  g_autoptr (GPtrArray) paths = list_paths (files, incremental ? changed : NULL);
  g_autofree GPtrArray **found = g_new0 (GPtrArray *, paths->len);
  Search search = { project, paths, found };
  gboolean finished = item_job_spread (job, paths->len, search_file, &search, error);

  for (guint i = 0; i < paths->len; i++)
    if (found[i] != NULL)
      g_ptr_array_extend_and_steal (scan->uses, found[i]);

  if (finished && search.n_uses > MAX_USES)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE,
                   _ ("The checkout names items in more than %d places"), MAX_USES);
      return FALSE;
    }

  if (finished && incremental)
    keep_unchanged (scan->uses, earlier->uses, changed);
  return finished;
}

gboolean
platinum_set_use (ItemProject *project,
                  ItemEdit *edit,
                  ItemUse *use,
                  const ItemField *field,
                  GVariant *value,
                  GError **error)
{
  if (field == swap_field)
    return platinum_replace_word (edit, use->path, use->offset, use->id,
                                  g_variant_get_string (value, NULL), error);
  if (use->kind == &kinds[PLATINUM_USE_HIDDEN])
    return platinum_hidden_set (edit, use->offset, field, value, error);
  if (use->kind == &kinds[PLATINUM_USE_SHOP])
    return platinum_use_set_tier (edit, use, g_variant_get_int64 (value), error);
  return platinum_use_set_quantity (edit, use, g_variant_get_int64 (value), error);
}
