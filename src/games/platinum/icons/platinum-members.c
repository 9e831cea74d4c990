/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-members"

#include "config.h"

#include "games/platinum/icons/platinum-members.h"

#include "formats/nitro/narc.h"
#include "formats/nitro/ncgr.h"
#include "formats/nitro/nclr.h"

#include <glib/gi18n.h>
#include <string.h>

static const PlatinumMemberType types[] = {
  [PLATINUM_MEMBER_SPRITE] = { ".NCGR", ".png", "item_icon_pngs", "item_icon_unused_ncgrs",
                               PLATINUM_SPRITE_KEY },
  [PLATINUM_MEMBER_PALETTE] = { ".NCLR", ".pal", "item_icon_pals", "item_icon_unused_nclrs",
                                PLATINUM_PALETTE_KEY },
  [PLATINUM_MEMBER_CELL] = { ".NCER", ".json" },
  [PLATINUM_MEMBER_ANIMATION] = { ".NANR", ".json" },
  [PLATINUM_MEMBER_OTHER] = { "", "" },
};

/* The newest comes first. */
static const PlatinumIconLayout layouts[] = {
  { "res/items/item_icon.order", "res/items/icons", "res/items/icons/meson.build" },
  { "res/graphics/item_icons/item_icon.order", "res/graphics/item_icons",
    "res/graphics/item_icons/meson.build" },
  { "res/prebuilt/itemtool/itemdata/item_icon.narc" },
};

const PlatinumIconLayout *
platinum_icon_layout_find (ItemFiles *files)
{
  g_return_val_if_fail (ITEM_IS_FILES (files), NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      /* This is asked for each item. A file that has been read is not looked for again. */
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) order = item_files_read (files, layouts[i].order_path, &error);

      if (order != NULL || !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        return &layouts[i];
    }

  return &layouts[0];
}

static const PlatinumIconLayout *
find_layout_of_edit (ItemEdit *edit)
{
  return platinum_icon_layout_find (item_project_get_files (item_edit_get_base (edit)));
}

const PlatinumMemberType *
platinum_member_type (PlatinumMemberKind kind)
{
  return &types[kind];
}

PlatinumMemberKind
platinum_member_kind_of (const char *name)
{
  PlatinumMemberKind kind = 0;

  while (!g_str_has_suffix (name, types[kind].extension))
    kind++;

  return kind;
}

/* For a sprite's or palette's file, whether it is a source or ready. */
static PlatinumMemberKind
kind_of_file (const char *name)
{
  for (PlatinumMemberKind kind = 0; kind < PLATINUM_N_ICON_PARTS; kind++)
    if (g_str_has_suffix (name, types[kind].source_extension) ||
        g_str_has_suffix (name, types[kind].extension))
      return kind;

  return PLATINUM_MEMBER_OTHER;
}

char *
platinum_member_name_to_symbol (const char *name)
{
  char *symbol = g_strdup (name);

  for (char *c = symbol; *c != '\0'; c++)
    if (!g_ascii_isalnum (*c))
      *c = '_';

  return symbol;
}

static void
member_free (gpointer data)
{
  PlatinumMember *member = data;

  g_free (member->name);
  g_free (member->symbol);
  g_free (member);
}

static void
order_clear (gpointer data)
{
  PlatinumOrder *order = data;

  for (guint i = 0; i < PLATINUM_N_ICON_PARTS; i++)
    g_ptr_array_unref (order->choices[i]);
  g_hash_table_unref (order->symbols);
  g_ptr_array_unref (order->members);
  g_clear_pointer (&order->contents, g_ptr_array_unref);
}

static void
release_order (gpointer order)
{
  g_atomic_rc_box_release_full (order, order_clear);
}

static PlatinumOrder *
order_new (void)
{
  PlatinumOrder *order = g_atomic_rc_box_new0 (PlatinumOrder);

  order->members = g_ptr_array_new_with_free_func (member_free);
  order->symbols = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < PLATINUM_N_ICON_PARTS; i++)
    order->choices[i] = item_choices_new ();

  return order;
}

static void
order_take_member (PlatinumOrder *order, PlatinumMember *member)
{
  member->index = order->members->len;
  g_ptr_array_add (order->members, member);
  if (g_hash_table_contains (order->symbols, member->symbol))
    return;

  g_hash_table_insert (order->symbols, member->symbol, member);
  if (member->kind < PLATINUM_N_ICON_PARTS)
    item_choices_add (order->choices[member->kind], member->symbol, NULL);
}

static gpointer
archive_parse (const char *path, GBytes *bytes, GError **error)
{
  GPtrArray *contents = narc_decode (bytes, error);
  PlatinumOrder *order;

  if (contents == NULL)
    return NULL;

  order = order_new ();
  order->contents = contents;
  for (guint i = 0; i < contents->len; i++)
    {
      PlatinumMember *member = g_new0 (PlatinumMember, 1);

      member->kind = PLATINUM_MEMBER_OTHER;
      if (ncgr_recognize (contents->pdata[i]))
        member->kind = PLATINUM_MEMBER_SPRITE;
      else if (nclr_recognize (contents->pdata[i]))
        member->kind = PLATINUM_MEMBER_PALETTE;
      member->symbol = g_strdup_printf ("%u", i);
      member->name = g_strconcat (member->symbol, types[member->kind].extension, NULL);
      order_take_member (order, member);
    }

  return order;
}

/* A name may be repeated. Its symbol then ends in the number of its earlier occurrences. */
static void
order_add (PlatinumOrder *order, GHashTable *counts, const char *name, guint line)
{
  PlatinumMember *member = g_new (PlatinumMember, 1);
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, name));
  g_autofree char *numbered = count > 0 ? g_strdup_printf ("%s_%u", name, count) : NULL;

  *member =
    (PlatinumMember){ g_strdup (name), platinum_member_name_to_symbol (count > 0 ? numbered : name),
                      platinum_member_kind_of (name), .line = line, .repeated = count > 0 };
  g_hash_table_insert (counts, member->name, GUINT_TO_POINTER (count + 1));
  order_take_member (order, member);
}

static gboolean
check_text (const char *path, GBytes *bytes, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  if (size > MESON_LIST_MAX_SIZE)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE, _ ("%s is larger than 4 MiB"), path);
  else if (size > 0 && !g_utf8_validate_len (data, size, NULL))
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("%s is not UTF-8 text"), path);
  else
    return TRUE;

  return FALSE;
}

static gpointer
order_parse (const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);
  gsize size = g_bytes_get_size (bytes);
  g_autofree char *text = NULL;
  PlatinumOrder *order;
  char *rest;

  if (!check_text (path, bytes, error))
    return NULL;

  order = order_new ();
  order->untidy_line = text_bom_length (bytes) > 0;

  text = g_strndup (size > 0 ? g_bytes_get_data (bytes, NULL) : "", size);
  rest = text + text_bom_length (bytes);
  for (guint line = 1; rest != NULL && *rest != '\0' && order->members->len <= NARC_MAX_MEMBERS;
       line++)
    {
      const char *name = g_strstrip (strsep (&rest, "\n"));

      if (*name != '\0')
        order_add (order, counts, name, line);
      else if (order->untidy_line == 0)
        order->untidy_line = line;
    }

  if (order->members->len <= NARC_MAX_MEMBERS)
    return order;

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE, _ ("%s has more than %u members"), path,
               NARC_MAX_MEMBERS);
  release_order (order);
  return NULL;
}

static void
list_clear (gpointer data)
{
  PlatinumIconList *list = data;

  g_hash_table_unref (list->makers);
  g_array_unref (list->entries);
}

static char *
replace_extension (const char *name, const char *extension)
{
  const char *dot = strrchr (name, '.');
  GString *result = g_string_new_len (name, dot != NULL ? dot - name : -1);

  return g_string_free_and_steal (g_string_append (result, extension));
}

static gpointer
list_parse (const char *path, GBytes *bytes, GError **error)
{
  PlatinumIconList *list;

  if (!check_text (path, bytes, error))
    return NULL;

  list = g_atomic_rc_box_new (PlatinumIconList);
  list->entries = meson_list_parse (bytes);
  list->makers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < list->entries->len; i++)
    {
      MesonEntry *entry = &g_array_index (list->entries, MesonEntry, i);
      PlatinumMemberKind kind = kind_of_file (entry->name);
      const char *slash = strrchr (entry->name, '/');

      if (kind != PLATINUM_MEMBER_OTHER)
        g_hash_table_insert (
          list->makers,
          replace_extension (slash != NULL ? slash + 1 : entry->name, types[kind].extension),
          entry);
    }

  return list;
}

static PlatinumOrder *
complete_order (const PlatinumMembers *self)
{
  g_auto (GStrv) unordered = platinum_members_list_unordered (self);
  g_autoptr (GHashTable) counts = NULL;
  PlatinumOrder *order;

  if (unordered[0] == NULL)
    return g_atomic_rc_box_acquire (self->named);

  counts = g_hash_table_new (g_str_hash, g_str_equal);
  order = order_new ();
  order->untidy_line = self->named->untidy_line;
  for (guint i = 0; i < self->named->members->len; i++)
    {
      const PlatinumMember *member = self->named->members->pdata[i];

      order_add (order, counts, member->name, member->line);
    }
  for (guint i = 0; unordered[i] != NULL; i++)
    order_add (order, counts, unordered[i], 0);

  return order;
}

static gpointer
acquire_order (gpointer order, gpointer user_data)
{
  return order != NULL ? g_atomic_rc_box_acquire (order) : NULL;
}

/* Drawing any icon needs the order, so the snapshot keeps it. */
static PlatinumOrder *
ref_complete_order (const PlatinumMembers *self)
{
  static const char key[] = "platinum-icon-order";
  GObject *files = G_OBJECT (self->files);
  PlatinumOrder *order = g_object_dup_data (files, key, acquire_order, NULL);

  if (order == NULL)
    {
      order = complete_order (self);
      g_object_set_data_full (files, key, g_atomic_rc_box_acquire (order), release_order);
    }

  return order;
}

/* A hack may have unpacked the archive in a way of its own, under the same name for the order. */
static gboolean
require_sources (const PlatinumMembers *self, GError **error)
{
  g_auto (GStrv) paths = NULL;

  if (self->layout->folder == NULL || self->list != NULL || self->named->members->len == 0)
    return TRUE;

  paths = item_files_list (self->files, self->layout->folder, ITEM_LIST_FLAT);
  if (paths[0] != NULL)
    return TRUE;

  g_set_error (
    error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
    _ (
      "The layout of this checkout’s icons is not supported, so they cannot be shown, imported or built. It has %s, but no files in %s. Itemsmith reads icons from that folder, or from a prebuilt item_icon.narc."),
    self->layout->order_path, self->layout->folder);
  return FALSE;
}

PlatinumMembers *
platinum_members_new (ItemFiles *files, GError **error)
{
  static const ItemParser order_parser = { order_parse, order_clear };
  static const ItemParser archive_parser = { archive_parse, order_clear };
  static const ItemParser list_parser = { list_parse, list_clear };
  g_autoptr (PlatinumMembers) self = g_new0 (PlatinumMembers, 1);
  g_autoptr (GError) list_error = NULL;

  g_return_val_if_fail (ITEM_IS_FILES (files), NULL);

  self->files = g_object_ref (files);
  self->layout = platinum_icon_layout_find (files);
  self->named =
    item_files_parse (files, self->layout->order_path,
                      self->layout->folder != NULL ? &order_parser : &archive_parser, error);
  if (self->named == NULL)
    return NULL;

  if (self->layout->list_path != NULL)
    self->list = item_files_parse (files, self->layout->list_path, &list_parser, &list_error);
  if (list_error != NULL && !g_error_matches (list_error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      g_propagate_error (error, g_steal_pointer (&list_error));
      return NULL;
    }

  if (!require_sources (self, error))
    return NULL;

  self->order = ref_complete_order (self);
  return g_steal_pointer (&self);
}

void
platinum_members_free (PlatinumMembers *self)
{
  if (self->list != NULL)
    g_atomic_rc_box_release_full (self->list, list_clear);
  if (self->order != NULL)
    release_order (self->order);
  if (self->named != NULL)
    release_order (self->named);
  g_object_unref (self->files);
  g_free (self);
}

const PlatinumMember *
platinum_members_lookup (const PlatinumMembers *self, PlatinumMemberKind kind, const char *symbol)
{
  const PlatinumMember *member;

  g_return_val_if_fail (self != NULL, NULL);

  member = symbol != NULL ? g_hash_table_lookup (self->order->symbols, symbol) : NULL;

  return member != NULL && member->kind == kind ? member : NULL;
}

static GPtrArray *
list_symbols (const PlatinumMembers *self, PlatinumMemberKind kind)
{
  const GPtrArray *choices = self->order->choices[kind];
  GPtrArray *symbols = g_ptr_array_sized_new (choices->len);

  for (guint i = 0; i < choices->len; i++)
    g_ptr_array_add (symbols, ((ItemChoice *) choices->pdata[i])->value);

  return symbols;
}

const char *
platinum_members_closest (const PlatinumMembers *self, PlatinumMemberKind kind, const char *symbol)
{
  g_autoptr (GPtrArray) known = NULL;

  g_return_val_if_fail (self != NULL, NULL);

  known = list_symbols (self, kind);

  return text_closest (symbol, (const char *const *) known->pdata, known->len);
}

const PlatinumMember *
platinum_members_find (const PlatinumMembers *self,
                       PlatinumMemberKind kind,
                       const char *symbol,
                       GError **error)
{
  const PlatinumMember *member;
  g_autoptr (GPtrArray) known = NULL;
  g_autofree char *message = NULL;
  const char *order_name;

  g_return_val_if_fail (self != NULL, NULL);

  member = platinum_members_lookup (self, kind, symbol);
  if (member != NULL)
    return member;

  if (symbol == NULL)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("The item has no %s"),
                   types[kind].key);
      return NULL;
    }

  known = list_symbols (self, kind);
  order_name = strrchr (self->layout->order_path, '/') + 1;
  if (kind == PLATINUM_MEMBER_SPRITE)
    message = g_strdup_printf (_ ("“%s” is not a sprite in %s"), symbol, order_name);
  else
    message = g_strdup_printf (_ ("“%s” is not a palette in %s"), symbol, order_name);

  item_set_unknown_error (error, ITEM_ERROR_BAD_VALUE, message, symbol, known);
  return NULL;
}

char *
platinum_members_dup_source (const PlatinumMembers *self, const char *name)
{
  const MesonEntry *entry;
  g_autofree char *ready = NULL;
  PlatinumMemberKind kind;
  g_autofree char *source = NULL;

  g_return_val_if_fail (self != NULL, NULL);

  entry = self->list != NULL ? g_hash_table_lookup (self->list->makers, name) : NULL;
  kind = platinum_member_kind_of (name);

  if (self->layout->folder == NULL)
    return g_strdup (self->layout->order_path);

  ready = g_strconcat (self->layout->folder, "/", entry != NULL ? entry->name : name, NULL);
  if (entry != NULL || kind == PLATINUM_MEMBER_OTHER)
    return g_steal_pointer (&ready);

  source = replace_extension (ready, types[kind].source_extension);
  if (!item_files_exists (self->files, source) && item_files_exists (self->files, ready))
    return g_steal_pointer (&ready);

  return g_steal_pointer (&source);
}

GStrv
platinum_members_list_unordered (const PlatinumMembers *self)
{
  g_autoptr (GHashTable) unordered = g_hash_table_new (g_str_hash, g_str_equal);
  GHashTableIter iter;
  gpointer name;

  g_return_val_if_fail (self != NULL, NULL);

  if (self->list != NULL)
    for (g_hash_table_iter_init (&iter, self->list->makers);
         g_hash_table_iter_next (&iter, &name, NULL);)
      g_hash_table_add (unordered, name);
  for (guint i = 0; i < self->named->members->len; i++)
    g_hash_table_remove (unordered, ((PlatinumMember *) self->named->members->pdata[i])->name);

  return item_paths_sorted (unordered);
}

gboolean
platinum_members_is_free (const PlatinumMembers *self, const char *stem, PlatinumMemberKind kind)
{
  g_autofree char *name = g_strconcat (stem, types[kind].extension, NULL);
  g_autofree char *symbol = platinum_member_name_to_symbol (name);
  g_autofree char *ready = g_strconcat (self->layout->folder, "/", name, NULL);
  g_autofree char *source = replace_extension (ready, types[kind].source_extension);
  g_auto (GStrv) paths = item_files_list (self->files, self->layout->folder, ITEM_LIST_FLAT);

  for (guint i = 0; i < self->order->members->len; i++)
    if (g_ascii_strcasecmp (((PlatinumMember *) self->order->members->pdata[i])->symbol, symbol) ==
        0)
      return FALSE;
  for (guint i = 0; paths[i] != NULL; i++)
    if (g_ascii_strcasecmp (paths[i], ready) == 0 || g_ascii_strcasecmp (paths[i], source) == 0)
      return FALSE;

  return !item_files_exists (self->files, source) &&
         (self->list == NULL || !g_hash_table_contains (self->list->makers, name));
}

gboolean
platinum_members_append (ItemEdit *edit, const char *name, GError **error)
{
  const char *path;
  g_autoptr (GBytes) text = NULL;
  g_autoptr (GBytes) longer = NULL;
  g_autofree char *line = NULL;
  const char *data;
  gsize size = 0;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  path = find_layout_of_edit (edit)->order_path;
  text = item_edit_read (edit, path, error);
  if (text == NULL)
    return FALSE;

  data = g_bytes_get_data (text, &size);
  if (size == text_bom_length (text) || data[size - 1] == '\n')
    line = g_strconcat (name, text_newline (text), NULL);
  else
    line = g_strconcat (text_newline (text), name, NULL);

  longer = text_splice (text, (TextSpan){ size, size }, line);
  return item_edit_write (edit, path, longer, error);
}

gboolean
platinum_members_list_file (ItemEdit *edit, const char *name, GError **error)
{
  const char *path = find_layout_of_edit (edit)->list_path;
  const PlatinumMemberType *type = &types[kind_of_file (name)];
  const char *variable =
    g_str_has_suffix (name, type->extension) ? type->ready_list : type->source_list;
  g_autoptr (GError) read_error = NULL;
  g_autoptr (GBytes) text = item_edit_read (edit, path, &read_error);
  g_autoptr (GBytes) longer = NULL;

  g_return_val_if_fail (variable != NULL, FALSE);

  if (g_error_matches (read_error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return TRUE;
  if (text == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&read_error));
      return FALSE;
    }

  /* Meson would need escapes for a quote or a backslash. */
  if (strpbrk (name, "'\\") == NULL)
    longer = meson_list_insert (text, variable, name);
  if (longer == NULL)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                   _ ("%s cannot be added to the list %s in %s"), name, variable, path);
      return FALSE;
    }

  return item_edit_write (edit, path, longer, error);
}

gboolean
platinum_members_store (
  const PlatinumMembers *self, ItemEdit *edit, guint index, GBytes *contents, GError **error)
{
  g_autoptr (GPtrArray) members = g_ptr_array_new ();
  g_autoptr (GBytes) archive = NULL;

  g_return_val_if_fail (self->order->contents != NULL && index <= self->order->contents->len,
                        FALSE);

  if (index == NARC_MAX_MEMBERS)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE, _ ("%s has no room for another member"),
                   self->layout->order_path);
      return FALSE;
    }

  g_ptr_array_extend (members, self->order->contents, NULL, NULL);
  g_ptr_array_set_size (members, (int) MAX (members->len, index + 1));
  members->pdata[index] = contents;

  archive = narc_encode (members);
  return item_edit_write (edit, self->layout->order_path, archive, error);
}
