/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-declarations"

#include "config.h"

#include "games/botw/flags/botw-declarations.h"

#include <glib/gi18n.h>

#include "games/botw/mods/botw-parts.h"
#include "games/botw/flags/botw-series.h"

#define FLAGS_PER_MEMBER 4096
#define ROWS_PER_MEMBER 8192
#define BYML_VERSION 2
#define SAVE_FILE "game_data.sav"

/* How the game declares its own flags of each kind. */
static const struct
{
  const char *stem;
  const char *key;
  BymlType type;
  gint32 maximum;
  gint32 reset_type;
} kinds[BOTW_N_FLAG_KINDS] = {
  [BOTW_FLAG_MENU] = { "s32_data", "s32_data", BYML_INT, BOTW_MAX_STOCK, BOTW_RESET_AT_MIDNIGHT },
  [BOTW_FLAG_DISPLAY] = { "revival_bool_data", "bool_data", BYML_BOOLEAN, TRUE,
                          BOTW_RESET_AT_MIDNIGHT },
  [BOTW_FLAG_SOLD_OUT] = { "bool_data", "bool_data", BYML_BOOLEAN, TRUE, 0 },
};

typedef struct
{
  char *name;
  guint32 hash;
  const char *stem;
  /* The declaration to write, or NULL for the usual one of @kind. */
  const BymlNode *node;
  BotwFlagKind kind;
} Flag;

struct _BotwDeclarations
{
  BotwProject *project;
  /* The Flags to write. */
  GArray *added;
  /* Sets of hashes: all that were added, whether the pack has them or not, and those to remove. */
  GHashTable *wanted;
  GHashTable *removed;
  /* From the hash of each flag that was put to its BymlNode. */
  GHashTable *replacements;
  /* From the stem of each series of members that changes to the key of its list. */
  GHashTable *series;
};

static BymlNode
make_number (const char *key, BymlType type, gint32 value)
{
  return (BymlNode){ .type = type, .key = key, .s32 = value };
}

static BymlNode
make_declaration (Byml *byml, const Flag *flag)
{
  const BymlNode members[] = {
    { .type = BYML_STRING, .key = "DataName", .string = flag->name },
    make_number ("DeleteRev", BYML_INT, -1),
    make_number ("HashValue", BYML_INT, (gint32) flag->hash),
    make_number ("InitValue", BYML_INT, 0),
    make_number ("IsEventAssociated", BYML_BOOLEAN, FALSE),
    make_number ("IsOneTrigger", BYML_BOOLEAN, FALSE),
    make_number ("IsProgramReadable", BYML_BOOLEAN, TRUE),
    make_number ("IsProgramWritable", BYML_BOOLEAN, TRUE),
    make_number ("IsSave", BYML_BOOLEAN, TRUE),
    make_number ("MaxValue", kinds[flag->kind].type, kinds[flag->kind].maximum),
    make_number ("MinValue", kinds[flag->kind].type, 0),
    make_number ("ResetType", BYML_INT, kinds[flag->kind].reset_type),
  };

  if (flag->node != NULL)
    return *flag->node;

  return byml_make_dictionary (byml, members, G_N_ELEMENTS (members));
}

static gboolean
is_saved (const Flag *flag)
{
  const BymlNode *saved = byml_lookup_typed (flag->node, "IsSave", BYML_BOOLEAN);

  return flag->node == NULL || (saved != NULL && saved->u32 != 0);
}

static BymlNode
make_save_row (Byml *byml, const Flag *flag)
{
  const BymlNode members[] = {
    { .type = BYML_STRING, .key = "DataName", .string = flag->name },
    make_number ("HashValue", BYML_INT, (gint32) flag->hash),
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

static gint32
get_row_hash (const BymlNode *row)
{
  const BymlNode *hash = byml_lookup (row, "HashValue");

  if (hash != NULL && (hash->type == BYML_INT || hash->type == BYML_UINT))
    return hash->s32;

  return 0;
}

/* Appends the items of the array @list, which may be NULL, but for the flags that are removed. */
static void
append_kept_rows (const BotwDeclarations *self, const BymlNode *list, GArray *rows)
{
  for (guint i = 0; list != NULL && i < list->length; i++)
    {
      guint32 hash = (guint32) get_row_hash (&list->children[i]);

      if (!g_hash_table_contains (self->removed, GUINT_TO_POINTER (hash)))
        g_array_append_val (rows, list->children[i]);
    }
}

/* Adds the hashes of the rows that it replaces to the set @replaced. */
static void
replace_rows (const BotwDeclarations *self, GArray *rows, GHashTable *replaced)
{
  for (guint i = 0; i < rows->len; i++)
    {
      gpointer hash =
        GUINT_TO_POINTER ((guint32) get_row_hash (&g_array_index (rows, BymlNode, i)));
      const BymlNode *node = g_hash_table_lookup (self->replacements, hash);

      if (node == NULL)
        continue;

      g_array_index (rows, BymlNode, i) = *node;
      g_hash_table_add (replaced, hash);
    }
}

/* The game sorts declarations as it loads them, so new ones go after the last. */
static gboolean
write_declarations (const BotwDeclarations *self, ItemEdit *edit, const char *stem, GError **error)
{
  const char *key = g_hash_table_lookup (self->series, stem);
  g_autoptr (GHashTable) replaced = g_hash_table_new (NULL, NULL);
  g_autofree char *archive =
    botw_part_path (botw_project_get_file (self->project), BOTW_FLAGS_MEMBER);
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (self->project));
  g_autoptr (Byml) byml = byml_new (botw_project_get_shop (self->project)->order, BYML_VERSION);
  g_autoptr (BotwSeries) series = botw_series_read (files, archive, stem, ".bgdata", error);
  guint next = 0;

  if (series == NULL)
    return FALSE;

  for (guint index = 0; index < series->documents->len || next < self->added->len; index++)
    {
      g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (BymlNode));
      BymlNode root = { .type = BYML_DICTIONARY };
      gboolean is_new = index >= series->documents->len;
      gboolean takes_new_rows = index + 1 >= series->documents->len;
      const BymlNode *old_list;
      BymlNode list;

      if (!is_new)
        root = ((const Byml *) g_ptr_array_index (series->documents, index))->root;
      old_list = byml_lookup_typed (&root, key, BYML_ARRAY);
      if (!is_new && old_list == NULL)
        continue;

      append_kept_rows (self, old_list, rows);
      replace_rows (self, rows, replaced);
      for (; takes_new_rows && next < self->added->len && rows->len < FLAGS_PER_MEMBER; next++)
        {
          const Flag *flag = &g_array_index (self->added, Flag, next);
          BymlNode row;

          if (!g_str_equal (flag->stem, stem) ||
              g_hash_table_contains (replaced, GUINT_TO_POINTER (flag->hash)))
            continue;

          row = make_declaration (byml, flag);
          g_array_append_val (rows, row);
        }
      if (is_new && rows->len == 0)
        break;

      list = make_slice (byml, rows, 0, rows->len);
      byml->root = byml_with_member (byml, &root, key, &list);
      if (!botw_series_write (series, edit, index, byml, error))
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

static int
compare_rows (gconstpointer a, gconstpointer b)
{
  return (get_row_hash (a) > get_row_hash (b)) - (get_row_hash (a) < get_row_hash (b));
}

/* The new rows of all members, ascending as signed numbers as Nintendo's do. */
static GArray *
gather_save_rows (const BotwDeclarations *self, const BotwSeries *series, Byml *byml)
{
  const GArray *flags = self->added;
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (BymlNode));
  g_autoptr (GHashTable) saved = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < series->documents->len; i++)
    {
      const BymlNode *list = get_file_list (g_ptr_array_index (series->documents, i));

      if (list != NULL)
        append_kept_rows (self, &list[1], rows);
    }

  for (guint i = 0; i < rows->len; i++)
    g_hash_table_add (saved, GINT_TO_POINTER (get_row_hash (&g_array_index (rows, BymlNode, i))));

  for (guint i = 0; i < flags->len; i++)
    {
      BymlNode row = make_save_row (byml, &g_array_index (flags, Flag, i));

      if (is_saved (&g_array_index (flags, Flag, i)) &&
          !g_hash_table_contains (saved, GINT_TO_POINTER (get_row_hash (&row))))
        g_array_append_val (rows, row);
    }

  g_array_sort (rows, compare_rows);

  return rows;
}

/* The members of the main save file come first. If they need one more, the other members are
 * renumbered. */
static gboolean
write_save_rows (const BotwDeclarations *self,
                 const BotwSeries *series,
                 ItemEdit *edit,
                 GError **error)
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
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("%s has no list of flags for %s"),
                   BOTW_SAVE_FORMAT_MEMBER, SAVE_FILE);
      return FALSE;
    }

  byml = byml_new_like (model);
  rows = gather_save_rows (self, series, byml);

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

static gboolean
write_save_format (const BotwDeclarations *self, ItemEdit *edit, GError **error)
{
  ItemFiles *files = item_project_get_files (ITEM_PROJECT (self->project));
  const char *file = botw_project_get_file (self->project);
  g_autofree char *archive = botw_part_path (file, BOTW_SAVE_FORMAT_MEMBER);
  g_auto (GStrv) members = botw_part_list (files, file, error);
  g_autoptr (BotwSeries) series = NULL;

  if (members == NULL)
    return FALSE;

  if (!g_strv_contains ((const char *const *) members, BOTW_SAVE_FORMAT_MEMBER))
    {
      if (self->added->len > 0)
        item_diagnostics_add (
          item_edit_get_notes (edit), NULL, ITEM_SEVERITY_WARNING, file, (TextPosition){ 0 },
          _ ("The pack has no savedataformat.ssarc, so saved games will not hold the new flags"));
      return TRUE;
    }

  series = botw_series_read (files, archive, "saveformat", ".bgsvdata", error);
  if (series == NULL)
    return FALSE;

  return write_save_rows (self, series, edit, error);
}

static void
flag_clear (gpointer data)
{
  g_free (((Flag *) data)->name);
}

BotwFlagKind
botw_flag_kind_for_entry (const char *name)
{
  g_autofree char *item = botw_flag_dup_display_item (name);

  return item != NULL ? BOTW_FLAG_DISPLAY : BOTW_FLAG_MENU;
}

BotwDeclarations *
botw_declarations_new (BotwProject *project)
{
  BotwDeclarations *self;

  g_return_val_if_fail (BOTW_IS_PROJECT (project), NULL);

  self = g_new (BotwDeclarations, 1);
  self->project = project;
  self->added = g_array_new (FALSE, FALSE, sizeof (Flag));
  self->wanted = g_hash_table_new (NULL, NULL);
  self->removed = g_hash_table_new (NULL, NULL);
  self->replacements = g_hash_table_new (NULL, NULL);
  self->series = g_hash_table_new (g_str_hash, g_str_equal);
  g_array_set_clear_func (self->added, flag_clear);

  return self;
}

void
botw_declarations_free (BotwDeclarations *self)
{
  g_array_unref (self->added);
  g_hash_table_unref (self->wanted);
  g_hash_table_unref (self->removed);
  g_hash_table_unref (self->replacements);
  g_hash_table_unref (self->series);
  g_free (self);
}

static void
note_series (BotwDeclarations *self, const char *stem, const char *key)
{
  g_hash_table_insert (self->series, (gpointer) stem, (gpointer) key);
}

void
botw_declarations_add (BotwDeclarations *self, const char *name, BotwFlagKind kind)
{
  const BotwFlags *declared;
  Flag flag = { .stem = kinds[kind].stem, .kind = kind };

  g_return_if_fail (self != NULL && name != NULL);

  declared = botw_project_get_flags (self->project);
  flag.hash = botw_hash_name (name);
  if (declared == NULL || !g_hash_table_add (self->wanted, GUINT_TO_POINTER (flag.hash)))
    return;

  g_hash_table_remove (self->removed, GUINT_TO_POINTER (flag.hash));
  if (botw_flags_lookup (declared, flag.hash) != NULL)
    return;

  flag.name = g_strdup (name);
  g_array_append_val (self->added, flag);
  note_series (self, kinds[kind].stem, kinds[kind].key);
}

void
botw_declarations_remove (BotwDeclarations *self, guint32 hash)
{
  const BotwFlags *declared;

  g_return_if_fail (self != NULL);

  declared = botw_project_get_flags (self->project);
  if (declared == NULL || botw_flags_lookup (declared, hash) == NULL ||
      g_hash_table_contains (self->wanted, GUINT_TO_POINTER (hash)))
    return;

  g_hash_table_add (self->removed, GUINT_TO_POINTER (hash));
  note_series (self, kinds[BOTW_FLAG_MENU].stem, kinds[BOTW_FLAG_MENU].key);
  note_series (self, kinds[BOTW_FLAG_DISPLAY].stem, kinds[BOTW_FLAG_DISPLAY].key);
}

void
botw_declarations_put (BotwDeclarations *self, const BotwDeclaration *declaration)
{
  Flag flag = { 0 };

  g_return_if_fail (self != NULL && declaration != NULL);

  flag.name = g_strdup (byml_lookup_string (declaration->node, "DataName"));
  flag.hash = (guint32) get_row_hash (declaration->node);
  flag.stem = declaration->stem;
  flag.node = declaration->node;
  g_array_append_val (self->added, flag);
  g_hash_table_insert (self->replacements, GUINT_TO_POINTER (flag.hash), (gpointer) flag.node);
  note_series (self, declaration->stem, declaration->key);
}

void
botw_declarations_remove_any (BotwDeclarations *self, const BotwDeclaration *declaration)
{
  g_return_if_fail (self != NULL && declaration != NULL);

  g_hash_table_add (self->removed, GUINT_TO_POINTER ((guint32) get_row_hash (declaration->node)));
  note_series (self, declaration->stem, declaration->key);
}

gboolean
botw_declarations_write (BotwDeclarations *self, ItemEdit *edit, GError **error)
{
  g_auto (GStrv) stems = NULL;

  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  if (self->added->len == 0 && g_hash_table_size (self->removed) == 0)
    return TRUE;

  stems = item_paths_sorted (self->series);
  for (guint i = 0; stems[i] != NULL; i++)
    if (!write_declarations (self, edit, stems[i], error))
      return FALSE;

  return write_save_format (self, edit, error);
}
