/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-edit"

#include "config.h"

#include "games/botw/botw-project-private.h"

#include <glib/gi18n.h>

/* One entry as an edit leaves it. */
typedef struct
{
  guint32 hash;
  BotwValue *value;
  /* NULL without a SoldOutInfo entry. */
  BotwValue *sold_out;
} Draft;

/* What botw_table_apply() is to do to each table. */
typedef struct
{
  GHashTable *entries;
  GHashTable *sold_out;
} Changes;

static Draft *
draft_new (BotwProject *self, const ItemRecord *record)
{
  Draft *draft = g_new0 (Draft, 1);
  const BotwValue *value = NULL;
  const BotwValue *sold_out = NULL;

  if (record != NULL)
    {
      draft->hash = botw_record_get_hash (record);
      value = botw_project_get_value (self, draft->hash);
      sold_out = botw_project_get_sold_out (self, draft->hash);
    }

  draft->value = value != NULL ? botw_value_copy (value) : botw_value_new ();
  draft->sold_out = sold_out != NULL ? botw_value_copy (sold_out) : NULL;

  return draft;
}

static void
draft_free (Draft *draft)
{
  botw_value_unref (draft->value);
  g_clear_pointer (&draft->sold_out, botw_value_unref);
  g_free (draft);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Draft, draft_free)

static Changes
changes_new (void)
{
  return (Changes){ g_hash_table_new (NULL, NULL), g_hash_table_new (NULL, NULL) };
}

static void
changes_clear (Changes *changes)
{
  g_hash_table_unref (changes->entries);
  g_hash_table_unref (changes->sold_out);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Changes, changes_clear)

/* The values are borrowed. NULL removes. */
static void
changes_put (Changes *changes, guint32 hash, BotwValue *value, BotwValue *sold_out)
{
  g_hash_table_insert (changes->entries, GUINT_TO_POINTER (hash), value);
  g_hash_table_insert (changes->sold_out, GUINT_TO_POINTER (hash), sold_out);
}

static gboolean
changes_write (const Changes *changes, BotwProject *self, ItemEdit *edit, GError **error)
{
  g_autoptr (BotwShop) shop = NULL;

  if (g_hash_table_size (changes->entries) == 0)
    return TRUE;

  shop = botw_shop_copy (self->shop);
  botw_table_apply (&shop->entries, changes->entries);
  botw_table_apply (&shop->sold_out, changes->sold_out);

  return botw_project_write_shop (self, edit, shop, error);
}

static gboolean
refuse_collision (guint32 hash, const char *name, const BotwValue *holder, GError **error)
{
  g_autofree char *id = botw_hash_to_string (hash);

  if (holder != NULL && holder->dealer != NULL && holder->item != NULL)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS,
                 _ ("The hash of “%s”, %s, already belongs to the entry in which %s sells %s"),
                 name, id, holder->dealer, holder->item);
  else
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS,
                 _ ("The hash of “%s”, %s, is already in use"), name, id);

  return FALSE;
}

/* Puts @draft under the new @hash, of the flag @name, unless something else is or will be there. */
static gboolean
claim (BotwProject *self,
       Changes *changes,
       const Draft *draft,
       guint32 hash,
       const char *name,
       GError **error)
{
  g_autofree char *id = botw_hash_to_string (hash);
  gpointer key = GUINT_TO_POINTER (hash);
  BotwValue *holder = g_hash_table_lookup (changes->entries, key);
  BotwValue *sold_out = draft->sold_out;

  if (holder != NULL)
    return refuse_collision (hash, name, holder, error);

  if (!g_hash_table_contains (changes->entries, key))
    {
      BotwValue *orphan = g_hash_table_lookup (self->sold_out, key);

      if (item_project_lookup (ITEM_PROJECT (self), id) != NULL ||
          (orphan != NULL && sold_out != NULL))
        return refuse_collision (hash, name, botw_project_get_value (self, hash), error);
      if (orphan != NULL)
        sold_out = orphan;
    }

  changes_put (changes, hash, draft->value, sold_out);

  return TRUE;
}

static gboolean
assign_areas (Draft *draft, GVariant *value, GError **error)
{
  g_autoptr (GArray) areas = botw_areas_from_variant (value);

  if (areas != NULL && areas->len != g_variant_n_children (value))
    {
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                           _ ("Each cell is a column and a row, as in [[1,7]]"));
      return FALSE;
    }

  for (guint i = 0; areas != NULL && i < areas->len; i++)
    {
      BotwCell cell = g_array_index (areas, BotwCell, i);

      /* A stray cell that the file already has does not stand in the way of other edits. */
      if (!botw_cell_is_on_grid (cell) && !botw_areas_contain (draft->value->areas, cell))
        {
          g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                       _ ("[%d, %d] is off the grid, which goes from [0, 0] to [%d, %d]"),
                       cell.column, cell.row, BOTW_COLUMNS - 1, BOTW_ROWS - 1);
          return FALSE;
        }
    }

  botw_value_set_areas (draft->value, areas);

  return TRUE;
}

static gboolean
assign_flags (BotwProject *self, Draft *draft, GVariant *value, GError **error)
{
  g_autofree const char **names = value != NULL ? g_variant_get_strv (value, NULL) : NULL;
  g_autoptr (GArray) flags = g_array_new (FALSE, FALSE, sizeof (BotwHash));
  g_autoptr (BotwValue) empty = botw_value_new ();

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      BotwHash flag = { 0 };

      if (!botw_project_parse_flag (self, names[i], &flag.value, error))
        return FALSE;
      g_array_append_val (flags, flag);
    }

  if (draft->sold_out == NULL)
    draft->sold_out = botw_value_new ();
  botw_value_set_flags (draft->sold_out, flags);
  if (botw_value_equal (draft->sold_out, empty))
    g_clear_pointer (&draft->sold_out, botw_value_unref);

  return TRUE;
}

static gboolean
assign (BotwProject *self, Draft *draft, const char *key, GVariant *value, GError **error)
{
  const char *name;

  if (g_str_equal (key, BOTW_AREAS))
    return assign_areas (draft, value, error);
  if (g_str_equal (key, BOTW_SOLD_OUT_FLAGS))
    return assign_flags (self, draft, value, error);

  name = value != NULL ? g_variant_get_string (value, NULL) : "";
  if (!botw_name_check (name, error))
    return FALSE;

  if (g_str_equal (key, BOTW_DEALER))
    botw_value_set_dealer (draft->value, name);
  else
    botw_value_set_item (draft->value, name);

  return TRUE;
}

static gboolean
is_unchanged (BotwProject *self, const Draft *draft)
{
  return botw_value_equal (draft->value, botw_project_get_value (self, draft->hash)) &&
         botw_value_equal (draft->sold_out, botw_project_get_sold_out (self, draft->hash));
}

/* A menu entry's hash follows its dealer and item. Any other hash names an object on the map. */
static gboolean
must_move (BotwProject *self, const Draft *draft)
{
  return botw_project_is_menu (self, draft->hash) &&
         !botw_value_is_menu (draft->value, draft->hash);
}

static gboolean
move (BotwProject *self, ItemEdit *edit, Changes *changes, const Draft *draft, GError **error)
{
  g_autofree char *name = botw_flag_name_menu (draft->value->dealer, draft->value->item);
  guint32 hash = botw_hash_name (name);
  g_autofree char *old_id = botw_hash_to_string (draft->hash);
  g_autofree char *new_id = botw_hash_to_string (hash);

  if (!claim (self, changes, draft, hash, name, error))
    return FALSE;

  item_edit_note_new_id (edit, old_id, new_id);

  return TRUE;
}

static gboolean
write_drafts (BotwProject *self, ItemEdit *edit, const GPtrArray *drafts, GError **error)
{
  g_auto (Changes) changes = changes_new ();

  /* All old hashes are given up first, so that entries can trade places. */
  for (guint i = 0; i < drafts->len; i++)
    {
      const Draft *draft = g_ptr_array_index (drafts, i);

      if (must_move (self, draft))
        changes_put (&changes, draft->hash, NULL, NULL);
      else if (!is_unchanged (self, draft))
        changes_put (&changes, draft->hash, draft->value, draft->sold_out);
    }

  for (guint i = 0; i < drafts->len; i++)
    {
      const Draft *draft = g_ptr_array_index (drafts, i);

      if (must_move (self, draft) && !move (self, edit, &changes, draft, error))
        return FALSE;
    }

  return changes_write (&changes, self, edit, error);
}

gboolean
botw_project_set (ItemProject *project,
                  ItemEdit *edit,
                  const ItemAssignment *assignments,
                  gsize n_assignments,
                  GError **error)
{
  BotwProject *self = BOTW_PROJECT (project);
  g_autoptr (GPtrArray) drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) draft_free);
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_str_hash, g_str_equal);

  for (gsize i = 0; i < n_assignments; i++)
    {
      const ItemAssignment *assignment = &assignments[i];
      Draft *draft = g_hash_table_lookup (by_id, assignment->record->id);

      if (draft == NULL)
        {
          draft = draft_new (self, assignment->record);
          g_ptr_array_add (drafts, draft);
          g_hash_table_insert (by_id, assignment->record->id, draft);
        }

      if (!assign (self, draft, assignment->field->key, assignment->value, error))
        {
          g_prefix_error (error, "%s: ", assignment->field->key);
          return FALSE;
        }
    }

  return write_drafts (self, edit, drafts, error);
}

char *
botw_project_add_entry (BotwProject *self,
                        ItemEdit *edit,
                        const char *name,
                        const char *dealer,
                        const char *item,
                        const ItemRecord *like,
                        GError **error)
{
  g_autoptr (Draft) draft = draft_new (self, like);
  g_auto (Changes) changes = changes_new ();
  guint32 hash;

  botw_value_set_dealer (draft->value, dealer);
  botw_value_set_item (draft->value, item);

  if (!botw_project_parse_flag (self, name, &hash, error) ||
      !claim (self, &changes, draft, hash, name, error) ||
      !changes_write (&changes, self, edit, error))
    return NULL;

  return botw_hash_to_string (hash);
}

G_GNUC_PRINTF (4, 5)
static void
add_note (BotwProject *self, ItemEdit *edit, const char *id, const char *format, ...)
{
  g_autofree char *message = NULL;
  ItemDiagnostic *note;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  note = item_diagnostics_add (item_edit_get_notes (edit), NULL, ITEM_SEVERITY_NOTE, self->file,
                               (TextPosition){ 0 }, "%s", message);
  item_diagnostic_set_item (note, id, BOTW_DEALER);
}

static char *
add_menu_entry (
  BotwProject *self, ItemEdit *edit, const char *name, const ItemRecord *like, GError **error)
{
  gboolean sure;
  const char *split = botw_name_find_split (name, &self->shop->entries, &sure);
  g_autofree char *dealer = NULL;
  char *id;

  if (split == NULL || g_str_has_prefix (name, BOTW_DISPLAY_PREFIX))
    {
      g_set_error (
        error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
        _ ("“%s” is not the name of a shop’s flag, which is Dealer_Item or MainField_Item_MapId"),
        name);
      return NULL;
    }

  dealer = g_strndup (name, split - name);
  id = botw_project_add_entry (self, edit, name, dealer, split + 1, like, error);
  if (id != NULL && !sure)
    add_note (
      self, edit, id,
      _ ("The dealer was taken to be “%s” and the item “%s”. If that is wrong, set both at once."),
      dealer, split + 1);

  return id;
}

static const char *
name_like (const ItemRecord *like, const char *key)
{
  const char *name = like != NULL ? item_record_get_string (like, key) : NULL;

  return name != NULL ? name : "";
}

char *
botw_project_add (ItemProject *project,
                  ItemEdit *edit,
                  const ItemAddRequest *request,
                  GError **error)
{
  const char *name = request->name;
  const ItemRecord *like = request->like;
  BotwProject *self = BOTW_PROJECT (project);
  g_autofree char *item = botw_flag_get_display_item (name);
  guint32 hash;
  char *id;

  if (!botw_name_check (name, error))
    return NULL;
  if (botw_hash_parse (name, &hash))
    return botw_project_add_entry (self, edit, name, name_like (like, BOTW_DEALER),
                                   name_like (like, BOTW_ITEM), like, error);
  if (item == NULL)
    return add_menu_entry (self, edit, name, like, error);

  id = botw_project_add_entry (self, edit, name, name_like (like, BOTW_DEALER), item, like, error);
  if (id != NULL && like == NULL)
    add_note (self, edit, id,
              _ ("The flag of a display item does not name its dealer. Set %s next."), BOTW_DEALER);

  return id;
}

static gboolean
remove_one (ItemProject *project, ItemEdit *edit, const ItemRecord *record, GError **error)
{
  g_auto (Changes) changes = changes_new ();

  changes_put (&changes, botw_record_get_hash (record), NULL, NULL);

  return changes_write (&changes, BOTW_PROJECT (project), edit, error);
}

gboolean
botw_project_remove (ItemProject *project, ItemEdit *edit, const GPtrArray *records, GError **error)
{
  for (guint i = 0; i < records->len; i++)
    {
      const ItemRecord *record = records->pdata[i];
      ItemProject *present = item_edit_get_project (edit, error);

      if (present == NULL ||
          !remove_one (present, edit, item_project_lookup (present, record->id), error))
        return FALSE;
    }

  return TRUE;
}
