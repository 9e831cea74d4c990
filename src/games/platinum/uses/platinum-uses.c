/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-uses"

#include "config.h"

#include "games/platinum/uses/platinum-uses.h"

#include <glib/gi18n.h>
#include <string.h>
#include "games/platinum/platinum-project.h"
#include "games/platinum/code/platinum-cells.h"
#include "games/platinum/uses/platinum-hidden.h"
#include "games/platinum/uses/platinum-scan.h"
#include "games/platinum/uses/platinum-uses-private.h"
#include "model/core/item-scan.h"

/* The lists in this folder define constants, and use none. */
#define LIST_FOLDER "generated/"

/* What the game is built from. */
static const char *const folders[] = { "asm/", LIST_FOLDER, "include/", "lib/", "res/", "src/" };

/* What a scan keeps for the next one. */
typedef struct
{
  /* The PlatinumMentions of the files that say anything, by path. */
  GPtrArray *files;
  /* ItemDiagnostics on the folders that could not be listed. */
  GPtrArray *unlisted;
} ScanData;

typedef struct
{
  ItemProject *project;
  GPtrArray *paths;
  /* For each path, its PlatinumMentions or NULL. */
  PlatinumMentions **found;
  int n_uses; /* atomic */
} Search;

static void
scan_data_free (ScanData *data)
{
  g_ptr_array_unref (data->files);
  g_ptr_array_unref (data->unlisted);
  g_free (data);
}

static void
explain_list (PlatinumMentions *mentions)
{
  g_autoptr (CSource) list = c_source_parse_list (mentions->text, NULL, NULL);
  const GPtrArray *symbols = list != NULL ? c_source_get_symbols (list) : NULL;

  for (guint i = 0; symbols != NULL && i < symbols->len; i++)
    g_ptr_array_add (mentions->defined, g_strdup (((const CSymbol *) symbols->pdata[i])->name));
}

/* Every reader whose prefix and suffix fit the path runs, in this order. */
static const struct
{
  const char *prefix;
  const char *suffix;
  void (*explain) (PlatinumMentions *mentions);
} readers[] = {
  { PLATINUM_HIDDEN_PATH, "", platinum_explain_hidden },
  { "", ".h", platinum_explain_pickup },
  { "", ".c", platinum_explain_pickup },
  { "res/field/scripts/", ".s", platinum_explain_script },
  { "res/trainers/", ".json", platinum_explain_trainer },
  { "res/pokemon/", ".json", platinum_explain_species },
  { "res/npc_trades/", ".json", platinum_explain_trade },
  { "", ".h", platinum_explain_code },
  { "", ".c", platinum_explain_code },
  { "", ".cpp", platinum_explain_code },
  { "", ".s", platinum_explain_code },
  { "", ".inc", platinum_explain_code },
};

static void
explain (PlatinumMentions *mentions)
{
  if (g_str_has_prefix (mentions->path, LIST_FOLDER))
    {
      if (mentions->uses->len > 0)
        explain_list (mentions);
      g_ptr_array_set_size (mentions->uses, 0);
      return;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (readers); i++)
    if (g_str_has_prefix (mentions->path, readers[i].prefix) &&
        g_str_has_suffix (mentions->path, readers[i].suffix))
      readers[i].explain (mentions);
}

static void
search_file (guint index, gpointer data)
{
  Search *self = data;
  const char *path = self->paths->pdata[index];
  ItemFiles *files = item_project_get_files (self->project);
  g_autoptr (PlatinumMentions) mentions = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = NULL;

  if (g_atomic_int_get (&self->n_uses) > PLATINUM_MAX_USES)
    return;

  text = item_files_peek (files, path, &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return;

  mentions =
    platinum_mentions_begin (files, platinum_project_get_constants (self->project), path, text);
  mentions->error = g_steal_pointer (&error);
  if (text != NULL && mentions->uses->len <= PLATINUM_MAX_USES)
    explain (mentions);
  platinum_mentions_end (mentions);

  g_atomic_int_add (&self->n_uses, mentions->uses->len);
  if (mentions->uses->len > 0 || mentions->defined->len > 0 || mentions->depends_on_items ||
      mentions->error != NULL)
    self->found[index] = g_steal_pointer (&mentions);
}

static gboolean
is_searched (const char *path)
{
  /* An item's own data is no use of it. */
  if (g_str_has_prefix (path, "res/items/") || !platinum_path_is_text (path))
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    if (g_str_has_prefix (path, folders[i]))
      return TRUE;

  return FALSE;
}

static void
add_searched (GPtrArray *paths, const char *const *candidates)
{
  for (const char *const *path = candidates; *path != NULL; path++)
    if (is_searched (*path))
      g_ptr_array_add (paths, g_strdup (*path));
}

static void
list_all_files (ItemFiles *files, ScanData *data, GPtrArray *paths)
{
  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_auto (GStrv) all = item_files_list_for_search (files, folders[i], data->unlisted);

      add_searched (paths, (const char *const *) all);
    }
}

/* Keeps what is still true of the @earlier scan, and lists the files to read again. */
static void
list_changed_files (const ScanData *earlier,
                    const char *const *changed,
                    ScanData *data,
                    GPtrArray *paths)
{
  g_autoptr (GHashTable) stale = g_hash_table_new (g_str_hash, g_str_equal);

  for (const char *const *path = changed; *path != NULL; path++)
    g_hash_table_add (stale, (char *) *path);

  item_diagnostics_extend (data->unlisted, earlier->unlisted);
  add_searched (paths, changed);
  for (guint i = 0; i < earlier->files->len; i++)
    {
      PlatinumMentions *mentions = earlier->files->pdata[i];

      if (g_hash_table_contains (stale, mentions->path))
        continue;

      if (mentions->depends_on_items && g_hash_table_contains (stale, PLATINUM_ITEM_LIST_PATH))
        g_ptr_array_add (paths, g_strdup (mentions->path));
      else
        g_ptr_array_add (data->files, platinum_mentions_ref (mentions));
    }
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (((const PlatinumMentions *) a)->path, ((const PlatinumMentions *) b)->path);
}

static gboolean
search_files (ItemProject *project, GPtrArray *paths, ScanData *data, ItemJob *job, GError **error)
{
  g_autofree PlatinumMentions **found = g_new0 (PlatinumMentions *, paths->len);
  Search search = { project, paths, found };
  gboolean finished = item_job_spread (job, paths->len, search_file, &search, error);

  for (guint i = 0; i < paths->len; i++)
    if (found[i] != NULL)
      g_ptr_array_add (data->files, found[i]);
  g_ptr_array_sort_values (data->files, compare_paths);

  if (finished && search.n_uses > PLATINUM_MAX_USES)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE,
                   _ ("The checkout mentions items in more than %d places"), PLATINUM_MAX_USES);
      return FALSE;
    }

  return finished;
}

/* Whether a mention that is no item is a mistake, and not some other constant or a comment. */
static gboolean
is_mistake (const PlatinumMentions *mentions, const ItemUse *use, GHashTable *defined)
{
  gboolean is_given = use->kind == &platinum_use_kinds[PLATINUM_USE_BALL] ||
                      use->kind == &platinum_use_kinds[PLATINUM_USE_GIFT];

  if (!g_hash_table_contains (mentions->required, use))
    return FALSE;

  /* A script that gives an item by its number gives the unused slot that removing it has left. */
  if (is_given && g_str_has_prefix (use->id, PLATINUM_UNUSED_PREFIX))
    return TRUE;

  return !g_hash_table_contains (defined, use->id);
}

static void
collect_uses (ItemProject *project, const ScanData *data, ItemScan *scan)
{
  g_autoptr (GHashTable) defined = g_hash_table_new (g_str_hash, g_str_equal);

  item_diagnostics_extend (scan->unsearched, data->unlisted);
  for (guint i = 0; i < data->files->len; i++)
    {
      const PlatinumMentions *mentions = data->files->pdata[i];

      for (guint j = 0; j < mentions->defined->len; j++)
        g_hash_table_add (defined, mentions->defined->pdata[j]);
      if (mentions->error != NULL)
        item_note_unsearched (scan->unsearched, mentions->path, mentions->error->message);
    }

  for (guint i = 0; i < data->files->len; i++)
    {
      const PlatinumMentions *mentions = data->files->pdata[i];

      for (guint j = 0; j < mentions->uses->len; j++)
        {
          ItemUse *use = mentions->uses->pdata[j];

          if (item_project_lookup (project, use->id) != NULL || is_mistake (mentions, use, defined))
            g_ptr_array_add (scan->uses, g_object_ref (use));
        }
    }
}

gboolean
platinum_find_uses (ItemProject *project,
                    ItemScan *scan,
                    ItemScan *earlier,
                    const char *const *changed,
                    ItemJob *job,
                    GError **error)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  ScanData *data;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), FALSE);
  g_return_val_if_fail (ITEM_IS_SCAN (scan), FALSE);

  data = g_new (ScanData, 1);
  data->files = g_ptr_array_new_with_free_func ((GDestroyNotify) platinum_mentions_unref);
  data->unlisted = item_diagnostics_new ();
  scan->data = data;
  scan->free_data = (GDestroyNotify) scan_data_free;

  /* The macros that paste names together are among the item constants. */
  if (earlier == NULL || g_strv_contains (changed, PLATINUM_ITEM_CONSTANTS_PATH))
    list_all_files (scan->files, data, paths);
  else
    list_changed_files (earlier->data, changed, data, paths);

  if (!search_files (project, paths, data, job, error))
    return FALSE;

  collect_uses (project, data, scan);
  platinum_check_evolutions (project, scan);

  return platinum_explain_shops (project, scan, job, error);
}

gboolean
platinum_set_use (ItemProject *project,
                  ItemEdit *edit,
                  ItemUse *use,
                  const ItemField *field,
                  GVariant *value,
                  GError **error)
{
  PlatinumUseId kind;

  g_return_val_if_fail (ITEM_IS_USE (use), FALSE);

  kind = use->kind - platinum_use_kinds;
  if (kind == PLATINUM_USE_SHOP)
    return platinum_shop_set_use (project, edit, use, field, value, error);
  if (kind == PLATINUM_USE_BALL || kind == PLATINUM_USE_GIFT)
    return platinum_script_set_use (project, edit, use, field, value, error);
  if (field != &platinum_use_item_field)
    return platinum_hidden_set (edit, use->offset, field, value, error);

  return platinum_replace_word (edit, use->path, use->offset, use->id,
                                g_variant_get_string (value, NULL), error);
}
