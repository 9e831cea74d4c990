/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-paint"

#include "config.h"

#include "games/platinum/icons/platinum-paint.h"

#include "games/platinum/icons/platinum-convert.h"
#include "games/platinum/icons/platinum-icons.h"

#include <string.h>

/* The stem of what unused slots and new items show. */
#define BLANK_STEM "none"

static const PlatinumMember *
get_member (const PlatinumMembers *members, const ItemRecord *record, PlatinumMemberKind kind)
{
  return platinum_members_lookup (
    members, kind, item_record_get_string (record, platinum_member_type (kind)->key));
}

/* An item whose file cannot be read has no values, and may use the member all the same. */
static gboolean
uses_member (const PlatinumMembers *members, const ItemRecord *record, const PlatinumMember *member)
{
  const PlatinumMember *own = get_member (members, record, member->kind);
  g_autoptr (GBytes) text =
    record->broken ? item_files_read (members->files, record->path, NULL) : NULL;

  if (text != NULL && g_bytes_get_size (text) > 0)
    return memmem (g_bytes_get_data (text, NULL), g_bytes_get_size (text), member->symbol,
                   strlen (member->symbol)) != NULL;

  return own != NULL && g_str_equal (own->name, member->name);
}

guint
platinum_paint_count_sharers (ItemProject *project,
                              const ItemRecord *record,
                              PlatinumMemberKind kind)
{
  g_autoptr (PlatinumMembers) members = NULL;
  const PlatinumMember *member;
  const GPtrArray *records;
  guint count = 0;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), 0);

  members = platinum_members_new (item_project_get_files (project), NULL);
  member = members != NULL ? get_member (members, record, kind) : NULL;
  records = item_project_get_records (project);

  for (guint i = 0; member != NULL && i < records->len; i++)
    {
      ItemRecord *other = records->pdata[i];

      if (!g_str_equal (other->id, record->id) && uses_member (members, other, member))
        count++;
    }

  return count;
}

GHashTable *
platinum_paint_find_usual_palettes (ItemProject *project, const PlatinumMembers *members)
{
  const GPtrArray *records;
  GHashTable *palettes;
  char *next_palette = NULL;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), NULL);
  g_return_val_if_fail (members != NULL, NULL);

  records = item_project_get_records (project);
  palettes = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = members->order->members->len; i-- > 0;)
    {
      const PlatinumMember *member = members->order->members->pdata[i];

      if (member->kind == PLATINUM_MEMBER_PALETTE)
        next_palette = member->symbol;
      else if (member->kind == PLATINUM_MEMBER_SPRITE)
        g_hash_table_insert (palettes, member->symbol, next_palette);
    }

  for (guint i = records->len; i-- > 0;)
    {
      const PlatinumMember *sprite =
        get_member (members, records->pdata[i], PLATINUM_MEMBER_SPRITE);
      const PlatinumMember *palette =
        get_member (members, records->pdata[i], PLATINUM_MEMBER_PALETTE);

      if (sprite != NULL && palette != NULL)
        g_hash_table_insert (palettes, sprite->symbol, palette->symbol);
    }

  return palettes;
}

/* Whether the item's member may be changed. The blank icon also serves every unused slot, and the
 * game's code may name a ready file. */
static gboolean
is_changeable (ItemProject *project,
               const PlatinumMembers *members,
               const ItemRecord *record,
               PlatinumMemberKind kind)
{
  const PlatinumMember *member = get_member (members, record, kind);
  const ItemRecord *no_item = g_ptr_array_index (item_project_get_records (project), 0);
  g_autofree char *path = NULL;

  if (member == NULL || g_str_has_prefix (member->name, BLANK_STEM ".") ||
      strchr (member->name, '/') != NULL)
    return FALSE;
  if (members->order->contents != NULL)
    return member != get_member (members, no_item, kind);

  path = platinum_members_dup_source (members, member->name);
  return g_str_has_suffix (path, platinum_member_type (kind)->source_extension);
}

/* "moss_charm" for ITEM_MOSS_CHARM, or "moss_charm_2" and so on. */
static char *
choose_stem (const PlatinumMembers *members, const char *id, PlatinumMemberKind kind)
{
  gboolean drop_prefix = g_str_has_prefix (id, "ITEM_") && g_ascii_isalpha (id[strlen ("ITEM_")]);
  g_autofree char *lower = g_ascii_strdown (id + (drop_prefix ? strlen ("ITEM_") : 0), -1);
  char *stem = g_strdup (lower);

  for (guint number = 2; !platinum_members_is_free (members, stem, kind); number++)
    {
      g_free (stem);
      stem = g_strdup_printf ("%s_%u", lower, number);
    }

  return stem;
}

static gboolean
add_member (ItemEdit *edit,
            const PlatinumMembers *members,
            const char *id,
            PlatinumMemberKind kind,
            GBytes *source,
            GError **error)
{
  const PlatinumMemberType *type = platinum_member_type (kind);
  g_autofree char *stem = choose_stem (members, id, kind);
  g_autofree char *name = g_strconcat (stem, type->extension, NULL);
  g_autofree char *file = g_strconcat (stem, type->source_extension, NULL);
  g_autofree char *path = g_strconcat (members->layout->folder, "/", file, NULL);

  if (!item_edit_create (edit, path, source, error))
    return FALSE;
  if (!platinum_members_append (edit, name, error))
    return FALSE;
  if (!platinum_members_list_file (edit, file, error))
    return FALSE;

  return item_edit_set (edit, id, type->key,
                        g_variant_new_take_string (platinum_member_name_to_symbol (name)), error);
}

static gboolean
has_same_contents (const PlatinumMembers *members,
                   const PlatinumMember *member,
                   const PlatinumIcon *icon)
{
  g_autoptr (PlatinumArt) art = platinum_art_read_member (members, member);
  g_autoptr (GBytes) wanted = platinum_icon_encode_member (icon, member->kind);

  return art->member != NULL && art->flaw == PLATINUM_FLAW_NONE &&
         g_bytes_equal (art->member, wanted);
}

/* Colors that stay as the game sees them keep their numbers in the file. */
static GBytes *
encode_over (ItemEdit *edit, const char *path, const PlatinumIcon *icon, PlatinumMemberKind kind)
{
  g_autoptr (GBytes) old =
    kind == PLATINUM_MEMBER_PALETTE ? item_edit_read (edit, path, NULL) : NULL;
  TextPosition position;
  Jasc text;

  if (old == NULL || !jasc_decode (old, &text, &position, NULL))
    return platinum_icon_encode_source (icon, kind);

  for (guint i = 0; i < JASC_MAX_COLORS; i++)
    if (nclr_color_from_rgb (text.colors[i]) != icon->palette.colors[i])
      nclr_color_to_rgb (icon->palette.colors[i], text.colors[i]);

  return jasc_encode (&text);
}

static gboolean
replace_member (ItemEdit *edit,
                const PlatinumMembers *members,
                const PlatinumMember *member,
                const PlatinumIcon *icon,
                GError **error)
{
  g_autofree char *path = platinum_members_dup_source (members, member->name);
  g_autoptr (GBytes) contents = NULL;

  if (has_same_contents (members, member, icon))
    return TRUE;

  if (members->order->contents != NULL)
    {
      contents = platinum_icon_encode_member (icon, member->kind);
      return platinum_members_store (members, edit, member->index, contents, error);
    }

  contents = encode_over (edit, path, icon, member->kind);
  return item_edit_write (edit, path, contents, error);
}

/* For a checkout that has only the built archive. A new last member renumbers no other. */
static gboolean
add_to_archive (ItemEdit *edit,
                const PlatinumMembers *members,
                const char *id,
                const PlatinumIcon *icon,
                PlatinumMemberKind kind,
                GError **error)
{
  g_autoptr (GBytes) contents = platinum_icon_encode_member (icon, kind);
  guint index = members->order->members->len;

  if (!platinum_members_store (members, edit, index, contents, error))
    return FALSE;

  return item_edit_set (edit, id, platinum_member_type (kind)->key,
                        g_variant_new_printf ("%u", index), error);
}

gboolean
platinum_paint (ItemEdit *edit,
                const char *id,
                const PlatinumIcon *icon,
                PlatinumMemberKind kind,
                PlatinumShared shared,
                GError **error)
{
  ItemProject *project;
  const ItemRecord *record;
  g_autoptr (PlatinumMembers) members = NULL;
  g_autofree char *own_id = NULL;
  g_autoptr (GBytes) source = NULL;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);

  project = item_edit_get_project (edit, error);
  if (project == NULL)
    return FALSE;

  record = item_project_find (project, id, error);
  if (record == NULL)
    return FALSE;

  members = platinum_members_new (item_project_get_files (project), error);
  if (members == NULL)
    return FALSE;

  if (is_changeable (project, members, record, kind) &&
      (shared == PLATINUM_SHARED_REPLACE ||
       platinum_paint_count_sharers (project, record, kind) == 0))
    return replace_member (edit, members, get_member (members, record, kind), icon, error);

  own_id = g_strdup (record->id);
  if (members->order->contents != NULL)
    return add_to_archive (edit, members, own_id, icon, kind, error);

  source = platinum_icon_encode_source (icon, kind);
  return add_member (edit, members, own_id, kind, source, error);
}

gboolean
platinum_paint_can_replace (ItemProject *project, const ItemRecord *record, PlatinumMemberKind kind)
{
  g_autoptr (PlatinumMembers) members = NULL;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), FALSE);

  members = platinum_members_new (item_project_get_files (project), NULL);

  return members != NULL && is_changeable (project, members, record, kind);
}

gboolean
platinum_icons_import_icon (ItemProject *project,
                            ItemEdit *edit,
                            const ItemRecord *record,
                            ItemIconImport *import,
                            GError **error)
{
  PlatinumShared shared = PLATINUM_SHARED_FORK;
  g_autofree char *id = NULL;
  PlatinumIcon icon;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), FALSE);
  g_return_val_if_fail (record != NULL, FALSE);
  g_return_val_if_fail (import != NULL, FALSE);

  id = g_strdup (record->id);

  if (!platinum_icons_check_variant (record, import->variant, error))
    return FALSE;
  if (!platinum_convert (import, &icon, error))
    return FALSE;

  if (import->options & ITEM_ICON_REPLACE_SHARED)
    shared = PLATINUM_SHARED_REPLACE;

  for (PlatinumMemberKind kind = 0; kind < PLATINUM_N_ICON_PARTS; kind++)
    if (platinum_paint_can_replace (project, record, kind) &&
        platinum_paint_count_sharers (project, record, kind) > 0)
      import->offered |= ITEM_ICON_REPLACE_SHARED;

  if (!platinum_paint (edit, id, &icon, PLATINUM_MEMBER_SPRITE, shared, error))
    return FALSE;

  return platinum_paint (edit, id, &icon, PLATINUM_MEMBER_PALETTE, shared, error);
}
