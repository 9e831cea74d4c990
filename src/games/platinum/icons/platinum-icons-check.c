/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-icons-check"

#include "config.h"

#include "formats/image/pngfile.h"
#include "games/platinum/icons/platinum-art.h"
#include "games/platinum/icons/platinum-icons.h"
#include "games/platinum/items/platinum-item.h"
#include "games/platinum/platinum-project.h"

#include <glib/gi18n.h>
#include <string.h>

/* clang-format off */
static const ItemRule unknown_icon_rule   = { "unknown-icon",        N_ ("Sprites and palettes that do not exist"),     ITEM_HARMS_OUTPUT };
static const ItemRule unreadable_art_rule = { "unreadable-icon",     N_ ("Icon files that are missing or damaged"),     ITEM_HARMS_OUTPUT };
static const ItemRule member_name_rule    = { "icon-name",           N_ ("Names that the icon archive cannot have"),    ITEM_HARMS_OUTPUT };
static const ItemRule damaged_member_rule = { "damaged-icon-member", N_ ("Damaged icons in the archive"),         ITEM_HARMS_GAME };
static const ItemRule art_format_rule     = { "icon-format",         N_ ("Icon files that the game’s build misreads"),  ITEM_HARMS_GAME };
static const ItemRule icon_list_rule      = { "icon-list",           N_ ("Mistakes in the lists of icon files"),          ITEM_HARMS_GAME };
/* clang-format on */

typedef struct
{
  PlatinumMembers *members;
  GPtrArray *diagnostics;
  /* From a PlatinumMember to the first ItemRecord that names it. */
  GHashTable *users;
} Check;

static const char *
get_fix_name (ItemDiagnostic *diagnostic)
{
  return g_variant_get_string (diagnostic->fix_data, NULL);
}

static gboolean
write_taken (ItemEdit *edit, const char *path, GBytes *contents, GError **error)
{
  g_autoptr (GBytes) taken = contents;

  return item_edit_write (edit, path, taken, error);
}

static gboolean
rewrite_sprite (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  g_autoptr (GBytes) bytes = item_edit_read (edit, diagnostic->path, error);
  g_autoptr (IndexedImage) image = NULL;

  if (bytes == NULL)
    return FALSE;

  image = pngfile_decode_indexed (bytes, error);
  if (image == NULL)
    return FALSE;

  image->depth = PLATINUM_ICON_DEPTH;
  image->n_colors = PLATINUM_ICON_COLORS;
  return write_taken (edit, diagnostic->path, pngfile_encode_indexed (image), error);
}

static gboolean
rewrite_palette (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  g_autoptr (GBytes) bytes = item_edit_read (edit, diagnostic->path, error);
  TextPosition position;
  Jasc palette;

  if (bytes == NULL || !jasc_decode (bytes, &palette, &position, error))
    return FALSE;

  return write_taken (edit, diagnostic->path, jasc_encode (&palette), error);
}

static gboolean
tidy_order (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  g_autoptr (GBytes) bytes = item_edit_read (edit, diagnostic->path, error);
  GString *tidy;
  const char *data;
  gsize size = 0;
  gsize line_start = 0;
  gboolean blank = TRUE;

  if (bytes == NULL)
    return FALSE;

  data = g_bytes_get_data (bytes, &size);
  tidy = g_string_sized_new (size);
  for (gsize i = text_bom_length (bytes); i < size; i++)
    {
      g_string_append_c (tidy, data[i]);
      blank = blank && g_ascii_isspace (data[i]);
      if (data[i] == '\n' || i == size - 1)
        {
          line_start = g_string_truncate (tidy, blank ? line_start : tidy->len)->len;
          blank = TRUE;
        }
    }

  return write_taken (edit, diagnostic->path, g_string_free_to_bytes (tidy), error);
}

static gboolean
append_members (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  g_autofree const char **names = g_variant_get_strv (diagnostic->fix_data, NULL);

  for (guint i = 0; names[i] != NULL; i++)
    if (!platinum_members_append (edit, names[i], error))
      return FALSE;

  return TRUE;
}

static gboolean
list_file (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  return platinum_members_list_file (edit, get_fix_name (diagnostic), error);
}

static gboolean
unlist_file (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  g_autoptr (GBytes) text = item_edit_read (edit, diagnostic->path, error);
  g_autoptr (GArray) entries = NULL;

  if (text == NULL)
    return FALSE;

  entries = meson_list_parse (text);
  for (guint i = 0; i < entries->len; i++)
    {
      const MesonEntry *entry = &g_array_index (entries, MesonEntry, i);

      if (g_str_equal (entry->name, get_fix_name (diagnostic)))
        return write_taken (edit, diagnostic->path, meson_list_remove (text, entry), error);
    }

  return TRUE;
}

static ItemDiagnostic *
report_flaw (GPtrArray *diagnostics, const char *path, const PlatinumArt *art)
{
  static const char *const messages[] = {
    [PLATINUM_FLAW_DEPTH] =
      N_ ("The PNG is not 4-bit indexed, so the game cannot be relied on to show it in 16 colors"),
    [PLATINUM_FLAW_BOM] =
      N_ ("The palette starts with a byte order mark, which the game’s build refuses"),
    [PLATINUM_FLAW_LINE_END] =
      N_ ("The game’s build refuses a palette unless every line ends in CRLF, not LF"),
    [PLATINUM_FLAW_SPACING] =
      N_ ("The game’s build refuses a palette with blank lines or extra spaces"),
    [PLATINUM_FLAW_FEW_COLORS] =
      N_ ("The palette has fewer than 256 colors, so the game’s build fills in the rest at random"),
  };
  ItemSeverity severity =
    art->flaw == PLATINUM_FLAW_FEW_COLORS ? ITEM_SEVERITY_NOTE : ITEM_SEVERITY_ERROR;
  ItemDiagnostic *diagnostic = item_diagnostics_add (diagnostics, &art_format_rule, severity, path,
                                                     art->position, "%s", _ (messages[art->flaw]));

  if (art->flaw == PLATINUM_FLAW_DEPTH)
    item_diagnostic_set_fix (diagnostic, _ ("Rewrite as 4-Bit PNG"), rewrite_sprite, NULL);
  else
    item_diagnostic_set_fix (diagnostic, _ ("Rewrite Palette"), rewrite_palette, NULL);

  return diagnostic;
}

/* A ready file goes into the archive unread, and only matters to the items that show it. */
static ItemDiagnostic *
check_ready_file (Check *check, const PlatinumMember *member, const char *path, GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  PlatinumIcon icon;

  if (!g_hash_table_contains (check->users, member) ||
      !g_str_has_suffix (path, platinum_member_type (member->kind)->extension) ||
      platinum_icon_decode_member (&icon, member->kind, bytes, &error))
    return NULL;

  return item_diagnostics_add (check->diagnostics, &damaged_member_rule, ITEM_SEVERITY_ERROR, path,
                               (TextPosition){ 0 }, "%s", error->message);
}

static ItemDiagnostic *
check_art (Check *check, const PlatinumMember *member, const char *path, const PlatinumArt *art)
{
  if (g_error_matches (art->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return item_diagnostics_add (check->diagnostics, &unreadable_art_rule, ITEM_SEVERITY_ERROR,
                                 check->members->layout->order_path,
                                 (TextPosition){ member->line, 1 },
                                 _ ("%s is made from %s, which is missing"), member->name, path);
  if (art->error != NULL)
    return item_diagnostics_add (check->diagnostics, &unreadable_art_rule, ITEM_SEVERITY_ERROR,
                                 path, art->position, "%s", art->error->message);
  if (art->flaw != PLATINUM_FLAW_NONE)
    return report_flaw (check->diagnostics, path, art);

  return check_ready_file (check, member, path, art->member);
}

static void
check_listed (Check *check, const PlatinumMember *member, const char *path)
{
  const char *name = path + strlen (check->members->layout->folder) + 1;
  const PlatinumIconList *list = check->members->list;
  ItemDiagnostic *diagnostic;

  if (list == NULL || member->kind >= PLATINUM_N_ICON_PARTS ||
      g_hash_table_contains (list->makers, member->name))
    return;

  diagnostic = item_diagnostics_add (
    check->diagnostics, &icon_list_rule, ITEM_SEVERITY_ERROR, check->members->layout->order_path,
    (TextPosition){ member->line, 1 },
    _ ("%s is not listed in icons/meson.build, so the game’s build cannot make %s"), name,
    member->name);
  item_diagnostic_set_fix (diagnostic, _ ("Add to meson.build"), list_file,
                           g_variant_new_string (name));
}

static gboolean
check_name (Check *check, const PlatinumMember *member)
{
  const PlatinumMember *first =
    g_hash_table_lookup (check->members->order->symbols, member->symbol);
  TextPosition position = { member->line, 1 };

  if (strchr (member->name, '/') != NULL)
    item_diagnostics_add (check->diagnostics, &member_name_rule, ITEM_SEVERITY_ERROR,
                          check->members->layout->order_path, position,
                          _ ("“%s” must be a file name without a folder"), member->name);
  else if (g_ascii_isdigit (*member->name))
    item_diagnostics_add (
      check->diagnostics, &member_name_rule, ITEM_SEVERITY_ERROR,
      check->members->layout->order_path, position,
      _ ("“%s” starts with a digit, so the build cannot make a C constant from it"), member->name);
  else if (first != member)
    item_diagnostics_add (check->diagnostics, &member_name_rule, ITEM_SEVERITY_ERROR,
                          check->members->layout->order_path, position,
                          _ ("%s and %s are both called %s in C"), first->name, member->name,
                          member->symbol);
  else if (member->repeated)
    item_diagnostics_add (check->diagnostics, &icon_list_rule, ITEM_SEVERITY_WARNING,
                          check->members->layout->order_path, position,
                          _ ("%s is listed twice, so the archive holds it again as %s"),
                          member->name, member->symbol);
  else
    return TRUE;

  return FALSE;
}

static void
check_member (Check *check, const PlatinumMember *member, const PlatinumArt *art)
{
  const ItemRecord *user = g_hash_table_lookup (check->users, member);
  g_autofree char *path = NULL;
  ItemDiagnostic *diagnostic;

  if (!check_name (check, member))
    return;

  path = platinum_members_dup_source (check->members, member->name);
  diagnostic = check_art (check, member, path, art);
  if (diagnostic != NULL && user != NULL)
    item_diagnostic_set_item (diagnostic, user->id, platinum_member_type (member->kind)->key);
  if (art->member != NULL)
    check_listed (check, member, path);
}

static void
check_unordered (Check *check, const char *name)
{
  const MesonEntry *entry = g_hash_table_lookup (check->members->list->makers, name);
  g_autofree char *path = platinum_members_dup_source (check->members, name);
  PlatinumMember member = { .kind = platinum_member_kind_of (name) };
  g_autoptr (PlatinumArt) art = platinum_art_read (check->members->files, path, member.kind);
  TextPosition position = { entry->line, 1 };
  ItemDiagnostic *diagnostic;

  if (g_error_matches (art->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      diagnostic =
        item_diagnostics_add (check->diagnostics, &unreadable_art_rule, ITEM_SEVERITY_ERROR,
                              check->members->layout->list_path, position,
                              _ ("%s is listed, but the file is missing"), entry->name);
      item_diagnostic_set_fix (diagnostic, _ ("Remove From meson.build"), unlist_file,
                               g_variant_new_string (entry->name));
      return;
    }

  check_art (check, &member, path, art);
}

static void
check_reference (Check *check, const ItemRecord *record, PlatinumMemberKind kind)
{
  const char *key = platinum_member_type (kind)->key;
  const char *symbol = item_record_get_string (record, key);
  g_autoptr (GError) error = NULL;
  const PlatinumMember *member;
  ItemDiagnostic *diagnostic;
  const char *closest;

  if (symbol == NULL)
    return;

  member = platinum_members_find (check->members, kind, symbol, &error);
  if (member != NULL)
    {
      if (!g_hash_table_contains (check->users, member))
        g_hash_table_insert (check->users, (gpointer) member, (gpointer) record);
      return;
    }

  diagnostic =
    item_diagnostics_add (check->diagnostics, &unknown_icon_rule, ITEM_SEVERITY_ERROR,
                          platinum_record_get_path (record, key),
                          platinum_record_locate (record, key, 0), "%s: %s", key, error->message);
  item_diagnostic_set_item (diagnostic, record->id, key);
  closest = platinum_members_closest (check->members, kind, symbol);
  if (closest != NULL)
    {
      g_autofree char *label = g_strdup_printf (_ ("Use %s"), closest);

      item_diagnostic_set_fix_value (diagnostic, label, g_variant_new_string (closest));
      diagnostic->fix_is_guess = TRUE;
    }
}

/* Items name these members, so only code that has their numbers would be harmed. */
static void
note_unordered (Check *check, const char *const *names)
{
  const MesonEntry *first = g_hash_table_lookup (check->members->list->makers, names[0]);
  guint count = g_strv_length ((char **) names);
  ItemDiagnostic *diagnostic = item_diagnostics_add (
    check->diagnostics, &icon_list_rule, ITEM_SEVERITY_NOTE, check->members->layout->list_path,
    (TextPosition){ first->line, 1 },
    ngettext (
      "item_icon.order lacks %u member, %s. The game’s build packs it last, so its number in the archive may change.",
      "item_icon.order lacks %u members, from %s on. The game’s build packs them last, so their numbers in the archive may change.",
      count),
    count, names[0]);

  item_diagnostic_set_fix (diagnostic, _ ("Add to item_icon.order"), append_members,
                           g_variant_new_strv (names, -1));
}

static void
check_lists (Check *check)
{
  g_auto (GStrv) unordered = platinum_members_list_unordered (check->members);
  guint untidy_line = check->members->order->untidy_line;

  for (guint i = 0; unordered[i] != NULL; i++)
    check_unordered (check, unordered[i]);
  if (unordered[0] != NULL)
    note_unordered (check, (const char *const *) unordered);

  if (untidy_line > 0)
    item_diagnostic_set_fix (
      item_diagnostics_add (
        check->diagnostics, &icon_list_rule, ITEM_SEVERITY_WARNING,
        check->members->layout->order_path, (TextPosition){ untidy_line, 1 },
        _ ("The game’s build stops at a blank line or a byte order mark in this file")),
      _ ("Tidy File"), tidy_order, NULL);
}

/* Of a built archive, only the members that items show matter. */
static void
check_archive (Check *check)
{
  const PlatinumOrder *order = check->members->order;

  for (guint i = 0; i < order->members->len; i++)
    {
      const PlatinumMember *member = order->members->pdata[i];
      const ItemRecord *user = g_hash_table_lookup (check->users, member);
      g_autoptr (GError) error = NULL;
      ItemDiagnostic *diagnostic;
      PlatinumIcon icon;

      if (user == NULL ||
          platinum_icon_decode_member (&icon, member->kind, order->contents->pdata[i], &error))
        continue;

      diagnostic =
        item_diagnostics_add (check->diagnostics, &damaged_member_rule, ITEM_SEVERITY_ERROR,
                              check->members->layout->order_path, (TextPosition){ 0 },
                              _ ("File %u of the archive: %s"), i, error->message);
      item_diagnostic_set_item (diagnostic, user->id, platinum_member_type (member->kind)->key);
    }
}

void
platinum_icons_check (ItemProject *project, GPtrArray *diagnostics, ItemJob *job)
{
  const GPtrArray *records = item_project_get_records (project);
  g_autoptr (GError) error = NULL;
  g_autoptr (PlatinumMembers) members =
    platinum_members_new (item_project_get_files (project), &error);
  g_autoptr (GHashTable) users = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) arts = NULL;
  Check check = { members, diagnostics, users };

  if (members == NULL)
    {
      item_diagnostics_add (
        diagnostics, &item_rule_unreadable_file, ITEM_SEVERITY_ERROR,
        platinum_icon_layout_find (item_project_get_files (project))->order_path,
        (TextPosition){ 0 }, "%s", error->message);
      return;
    }

  for (guint i = 0; i < records->len; i++)
    for (PlatinumMemberKind kind = 0; kind < PLATINUM_N_ICON_PARTS; kind++)
      check_reference (&check, records->pdata[i], kind);

  if (members->order->contents != NULL)
    {
      check_archive (&check);
      return;
    }

  arts = platinum_art_read_all (members, job, NULL);
  for (guint i = 0; arts != NULL && i < arts->len; i++)
    check_member (&check, members->order->members->pdata[i], arts->pdata[i]);

  check_lists (&check);
}
