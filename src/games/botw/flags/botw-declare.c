/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-declare"

#include "config.h"

#include "games/botw/flags/botw-declare.h"

#include <glib/gi18n.h>

#include "games/botw/checks/botw-findings.h"
#include "games/botw/mods/botw-parts.h"
#include "games/botw/flags/botw-series.h"
#include "games/botw/mods/botw-sizes.h"
#include "games/botw/shops/botw-wares.h"

#define FLAGS_PER_MEMBER 4096
#define ROWS_PER_MEMBER 8192
#define BYML_VERSION 2
#define SAVE_FILE "game_data.sav"

typedef enum
{
  KIND_MENU,
  KIND_DISPLAY,
  KIND_SOLD_OUT,
  N_KINDS,
} Kind;

/* How the game declares its own flags of each kind. */
static const struct
{
  const char *stem;
  const char *key;
  BymlType type;
  gint32 maximum;
  gint32 reset_type;
} kinds[N_KINDS] = {
  [KIND_MENU] = { "s32_data", "s32_data", BYML_INT, BOTW_MAX_STOCK, BOTW_RESET_AT_MIDNIGHT },
  [KIND_DISPLAY] = { "revival_bool_data", "bool_data", BYML_BOOLEAN, TRUE, BOTW_RESET_AT_MIDNIGHT },
  [KIND_SOLD_OUT] = { "bool_data", "bool_data", BYML_BOOLEAN, TRUE, 0 },
};

typedef struct
{
  char *name;
  guint32 hash;
  Kind kind;
} Flag;

static BymlNode
number (const char *key, BymlType type, gint32 value)
{
  return (BymlNode){ .type = type, .key = key, .s32 = value };
}

static BymlNode
make_declaration (Byml *byml, const Flag *flag)
{
  const BymlNode members[] = {
    { .type = BYML_STRING, .key = "DataName", .string = flag->name },
    number ("DeleteRev", BYML_INT, -1),
    number ("HashValue", BYML_INT, (gint32) flag->hash),
    number ("InitValue", BYML_INT, 0),
    number ("IsEventAssociated", BYML_BOOLEAN, FALSE),
    number ("IsOneTrigger", BYML_BOOLEAN, FALSE),
    number ("IsProgramReadable", BYML_BOOLEAN, TRUE),
    number ("IsProgramWritable", BYML_BOOLEAN, TRUE),
    number ("IsSave", BYML_BOOLEAN, TRUE),
    number ("MaxValue", kinds[flag->kind].type, kinds[flag->kind].maximum),
    number ("MinValue", kinds[flag->kind].type, 0),
    number ("ResetType", BYML_INT, kinds[flag->kind].reset_type),
  };

  return byml_make_dictionary (byml, members, G_N_ELEMENTS (members));
}

static BymlNode
make_save_row (Byml *byml, const Flag *flag)
{
  const BymlNode members[] = {
    { .type = BYML_STRING, .key = "DataName", .string = flag->name },
    number ("HashValue", BYML_INT, (gint32) flag->hash),
  };

  return byml_make_dictionary (byml, members, G_N_ELEMENTS (members));
}

/* The array of at most @limit of the @rows from @start on. */
static BymlNode
make_slice (Byml *byml, const GArray *rows, guint start, guint limit)
{
  guint count = start < rows->len ? MIN (rows->len - start, limit) : 0;

  return byml_make_array (byml, count > 0 ? &g_array_index (rows, BymlNode, start) : NULL, count);
}

/* The game sorts declarations as it loads them, so new ones go after the last. */
static gboolean
declare_kind (BotwProject *project, ItemEdit *edit, const GArray *flags, Kind kind, GError **error)
{
  g_autofree char *archive = botw_part_path (botw_project_get_file (project), BOTW_FLAGS_MEMBER);
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (project));
  g_autoptr (Byml) byml = byml_new (botw_project_get_shop (project)->order, BYML_VERSION);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (BymlNode));
  g_autoptr (BotwSeries) series = NULL;
  const Byml *last;
  const BymlNode *old;
  guint index;

  for (guint i = 0; i < flags->len; i++)
    if (g_array_index (flags, Flag, i).kind == kind)
      {
        BymlNode row = make_declaration (byml, &g_array_index (flags, Flag, i));

        g_array_append_val (rows, row);
      }
  if (rows->len == 0)
    return TRUE;

  series = botw_series_read (files, archive, kinds[kind].stem, ".bgdata", error);
  if (series == NULL)
    return FALSE;

  index = series->documents->len;
  last = index > 0 ? g_ptr_array_index (series->documents, index - 1) : NULL;
  old = last != NULL ? byml_lookup_typed (&last->root, kinds[kind].key, BYML_ARRAY) : NULL;
  byml->root = (BymlNode){ .type = BYML_DICTIONARY };
  if (old != NULL && old->length < FLAGS_PER_MEMBER)
    {
      g_array_prepend_vals (rows, old->children, old->length);
      byml->root = last->root;
      index--;
    }

  for (guint start = 0; start < rows->len; start += FLAGS_PER_MEMBER)
    {
      BymlNode slice = make_slice (byml, rows, start, FLAGS_PER_MEMBER);

      byml->root = byml_with_member (byml, &byml->root, kinds[kind].key, &slice);
      if (!botw_series_write (series, edit, index++, byml, error))
        return FALSE;
    }

  return TRUE;
}

/* A member's header and rows, if it describes the main save file. */
static const BymlNode *
get_file_list (const Byml *document)
{
  const BymlNode *list = byml_lookup_typed (&document->root, "file_list", BYML_ARRAY);

  if (list == NULL || list->length != 2 || list->children[1].type != BYML_ARRAY ||
      g_strcmp0 (byml_lookup_string (&list->children[0], "file_name"), SAVE_FILE) != 0)
    return NULL;

  return list->children;
}

static gint32
get_row_hash (const BymlNode *row)
{
  const BymlNode *hash = byml_lookup (row, "HashValue");

  return hash != NULL && (hash->type == BYML_INT || hash->type == BYML_UINT) ? hash->s32 : 0;
}

static int
compare_rows (gconstpointer a, gconstpointer b)
{
  return (get_row_hash (a) > get_row_hash (b)) - (get_row_hash (a) < get_row_hash (b));
}

/* The rows of all members with those of @flags, ascending as signed numbers as Nintendo's do. */
static GArray *
gather_save_rows (const BotwSeries *series, Byml *byml, const GArray *flags)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (BymlNode));
  g_autoptr (GHashTable) saved = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < series->documents->len; i++)
    {
      const BymlNode *list = get_file_list (g_ptr_array_index (series->documents, i));

      if (list != NULL)
        g_array_append_vals (rows, list[1].children, list[1].length);
    }

  for (guint i = 0; i < rows->len; i++)
    g_hash_table_add (saved, GINT_TO_POINTER (get_row_hash (&g_array_index (rows, BymlNode, i))));

  for (guint i = 0; i < flags->len; i++)
    {
      BymlNode row = make_save_row (byml, &g_array_index (flags, Flag, i));

      if (!g_hash_table_contains (saved, GINT_TO_POINTER (get_row_hash (&row))))
        g_array_append_val (rows, row);
    }

  g_array_sort (rows, compare_rows);

  return rows;
}

/* The members of the main save file come first, and push the others back if they need one more. */
static gboolean
write_save_rows (const BotwSeries *series, ItemEdit *edit, const GArray *flags, GError **error)
{
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  g_autoptr (GArray) rows = NULL;
  g_autoptr (Byml) byml = NULL;
  const Byml *model = NULL;
  guint index = 0;

  for (guint i = 0; i < series->documents->len; i++)
    if (get_file_list (g_ptr_array_index (series->documents, i)) == NULL)
      g_ptr_array_add (others, g_ptr_array_index (series->documents, i));
    else if (model == NULL)
      model = g_ptr_array_index (series->documents, i);

  if (model == NULL)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("%s does not describe %s"),
                   BOTW_SAVE_FORMAT_MEMBER, SAVE_FILE);
      return FALSE;
    }

  byml = byml_new_like (model);
  rows = gather_save_rows (series, byml, flags);

  for (; index * ROWS_PER_MEMBER < rows->len || index + others->len < series->documents->len;
       index++)
    {
      const BymlNode items[] = {
        get_file_list (model)[0],
        make_slice (byml, rows, index * ROWS_PER_MEMBER, ROWS_PER_MEMBER),
      };
      BymlNode list = byml_make_array (byml, items, G_N_ELEMENTS (items));

      byml->root = byml_with_member (byml, &model->root, "file_list", &list);
      if (!botw_series_write (series, edit, index, byml, error))
        return FALSE;
    }

  for (guint i = 0; i < others->len; i++)
    if (!botw_series_write (series, edit, index + i, g_ptr_array_index (others, i), error))
      return FALSE;

  return TRUE;
}

static void
warn (BotwProject *project, ItemEdit *edit, const char *message)
{
  item_diagnostics_add (item_edit_get_notes (edit), NULL, ITEM_SEVERITY_WARNING,
                        botw_project_get_file (project), (TextPosition){ 0 }, "%s", message);
}

static gboolean
add_to_saves (BotwProject *project, ItemEdit *edit, const GArray *flags, GError **error)
{
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (project));
  const char *file = botw_project_get_file (project);
  g_autofree char *archive = botw_part_path (file, BOTW_SAVE_FORMAT_MEMBER);
  g_auto (GStrv) members = botw_part_list (files, file, error);
  g_autoptr (BotwSeries) series = NULL;

  if (members == NULL)
    return FALSE;
  if (!g_strv_contains ((const char *const *) members, BOTW_SAVE_FORMAT_MEMBER))
    {
      warn (project, edit,
            _ ("The pack has no savedataformat.ssarc, so saved games will not hold the new flags"));
      return TRUE;
    }

  series = botw_series_read (files, archive, "saveformat", ".bgsvdata", error);

  return series != NULL && write_save_rows (series, edit, flags, error);
}

static void
flag_clear (gpointer data)
{
  g_free (((Flag *) data)->name);
}

typedef struct
{
  BotwProject *project;
  ItemEdit *edit;
  GHashTable *seen;
  GArray *flags;
} Finder;

static void
want (Finder *finder, guint32 hash, Kind kind)
{
  Flag flag = { NULL, hash, kind };

  if (botw_flags_lookup (botw_project_get_flags (finder->project), hash) != NULL ||
      !g_hash_table_add (finder->seen, GUINT_TO_POINTER (hash)))
    return;

  flag.name = botw_project_dup_flag_name (finder->project, hash);
  if (flag.name != NULL)
    g_array_append_val (finder->flags, flag);
  else
    item_diagnostics_add (item_edit_get_notes (finder->edit), NULL, ITEM_SEVERITY_WARNING,
                          botw_project_get_file (finder->project), (TextPosition){ 0 },
                          _ ("The flag 0x%08x cannot be declared, since its name is not known"),
                          hash);
}

static GArray *
find_missing (BotwProject *project, ItemEdit *edit, const guint32 *hashes, gsize n_hashes)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  Finder finder = { project, edit, seen, g_array_new (FALSE, FALSE, sizeof (Flag)) };

  g_array_set_clear_func (finder.flags, flag_clear);
  for (gsize i = 0; i < n_hashes; i++)
    {
      const BotwValue *value = botw_project_get_value (project, hashes[i]);
      const BotwValue *sold_out = botw_project_get_sold_out (project, hashes[i]);
      g_autofree char *name = botw_project_dup_flag_name (project, hashes[i]);
      g_autofree char *displayed = name != NULL ? botw_flag_get_display_item (name) : NULL;

      if (value != NULL)
        want (&finder, hashes[i], displayed != NULL ? KIND_DISPLAY : KIND_MENU);
      for (guint j = 0; sold_out != NULL && sold_out->flags != NULL && j < sold_out->flags->len;
           j++)
        want (&finder, g_array_index (sold_out->flags, BotwHash, j).value, KIND_SOLD_OUT);
    }

  return finder.flags;
}

gboolean
botw_declare (ItemEdit *edit, const guint32 *hashes, gsize n_hashes, GError **error)
{
  ItemProject *current = item_edit_get_project (edit, error);
  g_autoptr (BotwProject) project = current != NULL ? BOTW_PROJECT (g_object_ref (current)) : NULL;
  g_autoptr (GArray) flags = NULL;

  if (project == NULL)
    return FALSE;
  if (botw_project_get_flags (project) == NULL)
    {
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                           _ ("Flags can be declared only in a pack whose GameData/gamedata.ssarc "
                              "can be read"));
      return FALSE;
    }

  flags = find_missing (project, edit, hashes, n_hashes);
  if (flags->len == 0)
    return TRUE;

  for (Kind kind = 0; kind < N_KINDS; kind++)
    if (!declare_kind (project, edit, flags, kind, error))
      return FALSE;

  return add_to_saves (project, edit, flags, error);
}

gboolean
botw_declare_all (ItemEdit *edit, GError **error)
{
  const BotwTable *entries =
    &botw_project_get_shop (BOTW_PROJECT (item_edit_get_base (edit)))->entries;
  g_autofree guint32 *hashes = g_new (guint32, entries->hashes->len);

  for (guint i = 0; i < entries->hashes->len; i++)
    hashes[i] = botw_table_get_hash (entries, i);

  return botw_declare (edit, hashes, entries->hashes->len, error);
}

gboolean
botw_fix_by_declaring (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  gsize n_hashes;
  const guint32 *hashes = botw_findings_get_hashes (diagnostic, &n_hashes);

  return botw_declare (edit, hashes, n_hashes, error);
}
