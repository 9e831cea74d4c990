/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "games/platinum/items/platinum-constants.h"

#include <glib/gi18n.h>
#include "games/platinum/items/platinum-ids.h"
#include "games/platinum/items/platinum-source.h"

typedef enum
{
  FILE_ITEMS,
  FILE_HOLD_EFFECTS,
  FILE_MOVES,
  FILE_TYPES,
  FILE_FLAGS,
  FILE_GBA_ITEMS,
  FILE_ITEM_CONSTANTS,
  FILE_BERRY_DATA,
  FILE_BAG,
  N_FILES,
} FileId;

static const char *const paths[N_FILES] = {
  [FILE_ITEMS] = PLATINUM_ITEM_LIST_PATH,
  [FILE_HOLD_EFFECTS] = "generated/item_hold_effects.txt",
  [FILE_MOVES] = "generated/moves.txt",
  [FILE_TYPES] = "generated/pokemon_types.txt",
  [FILE_FLAGS] = PLATINUM_FLAG_LIST_PATH,
  [FILE_GBA_ITEMS] = "include/constants/gba/items.h",
  [FILE_ITEM_CONSTANTS] = PLATINUM_ITEM_CONSTANTS_PATH,
  [FILE_BERRY_DATA] = "include/berry_data.h",
  [FILE_BAG] = "include/bag.h",
};

/* A family is all of a list. In a header it is an enum, or the names that match a glob. */
static const struct
{
  FileId file;
  const char *tag;
  const char *pattern;
} definitions[PLATINUM_N_FAMILIES] = {
  [PLATINUM_FAMILY_ITEM] = { FILE_ITEMS, "Item" },
  [PLATINUM_FAMILY_HOLD_EFFECT] = { FILE_HOLD_EFFECTS },
  [PLATINUM_FAMILY_MOVE] = { FILE_MOVES },
  [PLATINUM_FAMILY_TYPE] = { FILE_TYPES },
  [PLATINUM_FAMILY_FLAG] = { FILE_FLAGS },
  [PLATINUM_FAMILY_GBA_ITEM] = { FILE_GBA_ITEMS, NULL, "GBA_ITEM_*" },
  [PLATINUM_FAMILY_POCKET] = { FILE_ITEM_CONSTANTS, NULL, "POCKET_*" },
  [PLATINUM_FAMILY_BATTLE_POCKET] = { FILE_ITEM_CONSTANTS, NULL, "BATTLE_POCKET_MASK_*" },
  [PLATINUM_FAMILY_PLUCK_EFFECT] = { FILE_ITEM_CONSTANTS, NULL, "PLUCK_EFFECT_*" },
  [PLATINUM_FAMILY_FLING_EFFECT] = { FILE_ITEM_CONSTANTS, NULL, "FLING_EFFECT_*" },
  [PLATINUM_FAMILY_USE_FUNC] = { FILE_ITEM_CONSTANTS, NULL, "ITEM_USE_FUNC_*" },
  [PLATINUM_FAMILY_ITEM_RANGE] = { FILE_ITEM_CONSTANTS, NULL, "*ST_*_IDX" },
  [PLATINUM_FAMILY_FIRMNESS] = { FILE_BERRY_DATA, NULL, "FIRMNESS_*" },
  [PLATINUM_FAMILY_POCKET_SIZE] = { FILE_BAG, NULL, "*_POCKET_SIZE" },
};

/* Until the summer of 2025, checkouts had only numbers for two families. These are the names that
 * they got then, so that an item has the same values in every layout. */
static const char later_names[] = "#define ITEM_USE_FUNC_NONE 0\n"
                                  "#define ITEM_USE_FUNC_HEALING 1\n"
                                  "#define ITEM_USE_FUNC_TOWN_MAP 2\n"
                                  "#define ITEM_USE_FUNC_EXPLORER_KIT 3\n"
                                  "#define ITEM_USE_FUNC_BICYCLE 4\n"
                                  "#define ITEM_USE_FUNC_JOURNAL 5\n"
                                  "#define ITEM_USE_FUNC_TM_HM 6\n"
                                  "#define ITEM_USE_FUNC_MAIL 7\n"
                                  "#define ITEM_USE_FUNC_BERRY 8\n"
                                  "#define ITEM_USE_FUNC_POFFIN_CASE 9\n"
                                  "#define ITEM_USE_FUNC_PAL_PAD 10\n"
                                  "#define ITEM_USE_FUNC_POKE_RADAR 11\n"
                                  "#define ITEM_USE_FUNC_SPRAYDUCK 12\n"
                                  "#define ITEM_USE_FUNC_MULCH 13\n"
                                  "#define ITEM_USE_FUNC_HONEY 14\n"
                                  "#define ITEM_USE_FUNC_VS_SEEKER 15\n"
                                  "#define ITEM_USE_FUNC_OLD_ROD 16\n"
                                  "#define ITEM_USE_FUNC_GOOD_ROD 17\n"
                                  "#define ITEM_USE_FUNC_SUPER_ROD 18\n"
                                  "#define ITEM_USE_FUNC_BAG_MESSAGE 19\n"
                                  "#define ITEM_USE_FUNC_EVO_STONE 20\n"
                                  "#define ITEM_USE_FUNC_ESCAPE_ROPE 21\n"
                                  "#define ITEM_USE_FUNC_AZURE_FLUTE 22\n"
                                  "#define ITEM_USE_FUNC_VS_RECORDER 23\n"
                                  "#define ITEM_USE_FUNC_GRACIDEA 24\n"
                                  "#define BATTLE_POCKET_MASK_NONE 0\n"
                                  "#define BATTLE_POCKET_MASK_POKE_BALLS 1\n"
                                  "#define BATTLE_POCKET_MASK_BATTLE_ITEMS 2\n"
                                  "#define BATTLE_POCKET_MASK_RECOVER_HP 4\n"
                                  "#define BATTLE_POCKET_MASK_RECOVER_STATUS 8\n"
                                  "#define BATTLE_POCKET_MASK_RECOVER_HP_STATUS 12\n"
                                  "#define BATTLE_POCKET_MASK_RECOVER_PP 16\n";

static const ItemRule constants_rule = { "bad-constant", N_ ("Constants that cannot be read"),
                                         ITEM_HARMS_OUTPUT };

struct _PlatinumConstants
{
  ItemFiles *files;
  /* A header that stands in for the list of items, or NULL. */
  char *header_path;
  GBytes *header;
  /* The items are kept in CSV, so the checkout may lack files and names of later ones. */
  gboolean is_old;
  PlatinumSource *later_names;
  PlatinumSource *sources[N_FILES];
  PlatinumFamily *families[PLATINUM_N_FAMILIES];
};

static int
compare_symbol_to_member (const void *key, const void *element)
{
  gsize wanted = ((const CSymbol *) key)->span.start;
  gsize start = ((const PlatinumConstant *) element)->symbol->span.start;

  return (wanted > start) - (wanted < start);
}

static int
compare_members (gconstpointer a, gconstpointer b)
{
  return compare_symbol_to_member (((const PlatinumConstant *) a)->symbol, b);
}

const PlatinumConstant *
platinum_family_lookup (const PlatinumFamily *self, const char *name)
{
  const CSymbol *symbol = self->n_members > 0 ? c_source_lookup (self->source, name) : NULL;

  if (symbol == NULL)
    return NULL;

  return bsearch (symbol, self->members, self->n_members, sizeof (PlatinumConstant),
                  compare_symbol_to_member);
}

static TextPosition
locate_symbol (const PlatinumFamily *self, const CSymbol *symbol)
{
  return c_source_get_position (self->source, symbol->line, symbol->span.start);
}

TextPosition
platinum_family_locate (const PlatinumFamily *self, const PlatinumConstant *member)
{
  return locate_symbol (self, member->symbol);
}

const char *
platinum_family_suggest (const PlatinumFamily *self, const char *name)
{
  g_autofree const char **names = NULL;

  g_return_val_if_fail (self != NULL, NULL);

  names = g_new (const char *, self->n_members);

  for (guint i = 0; i < self->n_members; i++)
    names[i] = self->members[i].name;

  return text_closest (name, names, self->n_members);
}

const char *
platinum_family_find_name (const PlatinumFamily *self, gint64 value)
{
  g_return_val_if_fail (self != NULL, NULL);

  for (guint i = 0; i < self->n_members; i++)
    if (self->members[i].value == value)
      return self->members[i].name;

  return NULL;
}

gboolean
platinum_family_fail_unknown (const PlatinumFamily *self,
                              const char *key,
                              const char *name,
                              GError **error)
{
  const char *meant = self != NULL ? platinum_family_suggest (self, name) : NULL;

  if (meant != NULL)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                 _ ("%s: “%s” is not known; did you mean %s?"), key, name, meant);
  else
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                 _ ("%s: “%s” is neither a number nor a known name"), key, name);

  return FALSE;
}

static const PlatinumSource *
get_source (PlatinumConstants *self, FileId id)
{
  if (g_once_init_enter_pointer (&self->sources[id]))
    {
      PlatinumSource *source;

      if (id == FILE_ITEMS && self->header != NULL)
        source = platinum_source_new (self->header_path, self->header);
      else
        source = platinum_source_load (self->files, paths[id]);

      g_once_init_leave_pointer (&self->sources[id], source);
    }

  return self->sources[id];
}

gboolean
platinum_constants_evaluate (
  PlatinumConstants *self, const CSource *source, CTokens tokens, gint64 *value, GError **error)
{
  static const FileId included[] = { FILE_ITEM_CONSTANTS, FILE_ITEMS, FILE_HOLD_EFFECTS };
  const CSource *scope[G_N_ELEMENTS (included) + 2] = { source };
  gsize count = 1;

  g_return_val_if_fail (self != NULL, FALSE);

  for (gsize i = 0; i < G_N_ELEMENTS (included); i++)
    if (get_source (self, included[i])->source != NULL)
      scope[count++] = get_source (self, included[i])->source;

  return c_source_evaluate (scope, tokens, value, error);
}

static gboolean
is_in_family (PlatinumFamilyId id, GPatternSpec *pattern, const CSymbol *symbol)
{
  if (pattern != NULL)
    return symbol->kind != C_SYMBOL_FUNCTION_MACRO &&
           g_pattern_spec_match_string (pattern, symbol->name);

  return g_strcmp0 (symbol->tag, definitions[id].tag) == 0;
}

/* A macro that is not an integer is skipped silently, since the header may hold any macro, and a
 * field that names it is reported on its own. An integer expression that cannot be evaluated is
 * reported. */
static gboolean
evaluate_macro (PlatinumConstants *self,
                PlatinumFamily *family,
                const CSymbol *symbol,
                gint64 *value)
{
  g_autoptr (GError) error = NULL;

  if (platinum_constants_evaluate (self, family->source, symbol->body, value, &error))
    return TRUE;

  if (error->code == C_TEXT_ERROR_LIMIT || error->code == C_TEXT_ERROR_ARITHMETIC)
    item_diagnostics_add (family->diagnostics, &constants_rule, ITEM_SEVERITY_WARNING, family->path,
                          locate_symbol (family, symbol), "%s: %s", symbol->name, error->message);
  return FALSE;
}

static gboolean
get_value (PlatinumConstants *self, PlatinumFamily *family, const CSymbol *symbol, gint64 *value)
{
  if (symbol->kind == C_SYMBOL_MACRO)
    return c_source_lookup (family->source, symbol->name) == symbol &&
           evaluate_macro (self, family, symbol, value);

  if (symbol->repeated)
    item_diagnostics_add (family->diagnostics, &constants_rule, ITEM_SEVERITY_ERROR, family->path,
                          locate_symbol (family, symbol), _ ("%s is already defined on line %u"),
                          symbol->name, c_source_lookup (family->source, symbol->name)->line);
  else if (symbol->kind == C_SYMBOL_UNKNOWN_MEMBER)
    item_diagnostics_add (family->diagnostics, &constants_rule, ITEM_SEVERITY_WARNING, family->path,
                          locate_symbol (family, symbol),
                          _ ("The value of %s cannot be worked out"), symbol->name);

  *value = symbol->value;
  return !symbol->repeated && symbol->kind == C_SYMBOL_MEMBER;
}

static gboolean
has_only_numbers (PlatinumConstants *self, PlatinumFamilyId id)
{
  const CSource *header = get_source (self, definitions[id].file)->source;

  if (!self->is_old || header == NULL)
    return FALSE;
  if (id == PLATINUM_FAMILY_USE_FUNC)
    return c_source_lookup (header, "ITEM_USE_FUNC_NONE") == NULL;

  return id == PLATINUM_FAMILY_BATTLE_POCKET &&
         c_source_lookup (header, "BATTLE_POCKET_MASK_NONE") == NULL;
}

static gboolean
is_missing_from_old_checkout (PlatinumConstants *self,
                              PlatinumFamilyId id,
                              const PlatinumSource *file)
{
  return self->is_old && (id == PLATINUM_FAMILY_FLAG || id == PLATINUM_FAMILY_GBA_ITEM) &&
         g_error_matches (file->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

static PlatinumFamily *
family_new (PlatinumConstants *self, PlatinumFamilyId id)
{
  const PlatinumSource *file =
    has_only_numbers (self, id) ? self->later_names : get_source (self, definitions[id].file);
  PlatinumFamily *family = g_new0 (PlatinumFamily, 1);
  g_autoptr (GPatternSpec) pattern =
    definitions[id].pattern != NULL ? g_pattern_spec_new (definitions[id].pattern) : NULL;
  gboolean is_list = g_str_has_suffix (file->path, ".txt");
  const GPtrArray *symbols;
  PlatinumConstant *members;

  *family = (PlatinumFamily){ file->path, file->source, .diagnostics = item_diagnostics_new () };
  if (is_missing_from_old_checkout (self, id, file) ||
      !platinum_source_check (file, family->diagnostics))
    return family;

  symbols = c_source_get_symbols (file->source);
  members = g_new (PlatinumConstant, symbols->len + 1);
  family->members = members;
  for (guint i = 0; i < symbols->len; i++)
    {
      const CSymbol *symbol = g_ptr_array_index (symbols, i);
      PlatinumConstant member = { symbol->name, 0, symbol };

      if ((is_list || is_in_family (id, pattern, symbol)) &&
          get_value (self, family, symbol, &member.value))
        members[family->n_members++] = member;
    }

  /* Only these can mix macros and members, which a source keeps apart. */
  if (pattern != NULL)
    qsort (members, family->n_members, sizeof *members, compare_members);
  else if (family->n_members == 0 && !is_list)
    item_diagnostics_add (family->diagnostics, &constants_rule, ITEM_SEVERITY_ERROR, file->path,
                          (TextPosition){ 0 }, _ ("The file has no “enum %s”"),
                          definitions[id].tag);

  return family;
}

static void
family_free (PlatinumFamily *family)
{
  g_free ((gpointer) family->members);
  g_ptr_array_unref (family->diagnostics);
  g_free (family);
}

const PlatinumFamily *
platinum_constants_get (PlatinumConstants *self, PlatinumFamilyId id)
{
  g_return_val_if_fail (id < PLATINUM_N_FAMILIES, NULL);

  if (g_once_init_enter_pointer (&self->families[id]))
    g_once_init_leave_pointer (&self->families[id], family_new (self, id));

  return self->families[id];
}

static gboolean
has_same_files (PlatinumConstants *self, ItemFiles *files)
{
  for (FileId id = 0; id < N_FILES; id++)
    {
      g_autoptr (GBytes) before = item_files_read (self->files, paths[id], NULL);
      g_autoptr (GBytes) now = item_files_read (files, paths[id], NULL);

      if (before != now)
        return FALSE;
    }

  return self->is_old == platinum_items_are_csv (files);
}

PlatinumConstants *
platinum_constants_new (ItemFiles *files, PlatinumConstants *previous)
{
  PlatinumConstants *self;

  if (previous != NULL && has_same_files (previous, files))
    return platinum_constants_ref (previous);

  self = g_atomic_rc_box_new0 (PlatinumConstants);
  self->files = g_object_ref (files);
  self->is_old = platinum_items_are_csv (files);
  if (self->is_old)
    {
      g_autoptr (GBytes) text = g_bytes_new_static (later_names, strlen (later_names));

      self->later_names = platinum_source_new (PLATINUM_ITEM_CONSTANTS_PATH, text);
    }

  return self;
}

PlatinumConstants *
platinum_constants_new_with_header (ItemFiles *files, const char *path, GBytes *header)
{
  PlatinumConstants *self;

  g_return_val_if_fail (header != NULL, NULL);

  self = platinum_constants_new (files, NULL);
  self->header_path = g_strdup (path);
  self->header = g_bytes_ref (header);
  return self;
}

PlatinumConstants *
platinum_constants_ref (PlatinumConstants *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
constants_clear (gpointer data)
{
  PlatinumConstants *self = data;

  for (PlatinumFamilyId id = 0; id < PLATINUM_N_FAMILIES; id++)
    g_clear_pointer (&self->families[id], family_free);
  for (FileId id = 0; id < N_FILES; id++)
    g_clear_pointer (&self->sources[id], platinum_source_unref);
  g_clear_pointer (&self->later_names, platinum_source_unref);
  g_free (self->header_path);
  g_clear_pointer (&self->header, g_bytes_unref);
  g_object_unref (self->files);
}

void
platinum_constants_unref (PlatinumConstants *self)
{
  g_atomic_rc_box_release_full (self, constants_clear);
}

void
platinum_constants_check (PlatinumConstants *self, GPtrArray *diagnostics)
{
  gboolean broken[N_FILES] = { FALSE };

  g_return_if_fail (self != NULL);

  for (PlatinumFamilyId id = 0; id < PLATINUM_N_FAMILIES; id++)
    {
      const PlatinumFamily *family = platinum_constants_get (self, id);

      if (!broken[definitions[id].file])
        item_diagnostics_extend (diagnostics, family->diagnostics);
      broken[definitions[id].file] = family->source == NULL;
    }
}

guint
platinum_count_slots (const PlatinumFamily *items)
{
  guint count;

  g_return_val_if_fail (items != NULL, 0);

  count = items->n_members;
  if (count > 0 && g_str_has_prefix (items->members[count - 1].name, "MAX_"))
    return count - 1;

  return count;
}
