/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-merge-entries"

#include "config.h"

#include "games/botw/merge/botw-merge-entries.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/botw/byml-yaml.h"
#include "games/botw/botw-project.h"

/* The values of one file by hash. */
typedef struct
{
  GHashTable *entries;
  GHashTable *sold_out;
} Index;

/* One mod's value, which is NULL if the mod has removed the entry. */
typedef struct
{
  guint mod;
  BotwValue *value;
} Side;

typedef struct
{
  Index base;
  GArray *mods;
  BotwAnswers *answers;
  /* An empty value that stands in for a missing one. */
  BotwValue *nothing;
  /* The entry being merged, and any value of it that has its names. */
  guint32 hash;
  const BotwValue *named;
} Merger;

typedef gboolean (*SameFunc) (const BotwValue *a, const BotwValue *b);

static const char *
get_subject (BotwConflictKind kind)
{
  static const char *const keys[] = {
    [BOTW_CONFLICT_DEALER] = BOTW_DEALER,
    [BOTW_CONFLICT_ITEM] = BOTW_ITEM,
    [BOTW_CONFLICT_AREAS] = BOTW_AREAS,
  };

  if (kind == BOTW_CONFLICT_PRESENCE)
    return _ ("Whole entry");

  return kind == BOTW_CONFLICT_UNKNOWN_KEYS ? _ ("Unknown keys") : keys[kind];
}

static char *
describe_unknown_keys (const BotwValue *value)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; value->stored.type == BYML_DICTIONARY && i < value->stored.length; i++)
    if (!botw_value_knows_key (value->stored.children[i].key))
      {
        g_autofree char *shown = byml_node_describe (&value->stored.children[i]);
        const char *key = value->stored.children[i].key;

        g_string_append_printf (text, "%s%s: %s", text->len > 0 ? ", " : "", key, shown);
      }

  return g_string_free_and_steal (text);
}

static char *
describe_areas (const BotwValue *value)
{
  if (value->areas == NULL)
    return g_strdup (_ ("Follows the dealer"));

  return botw_areas_to_string (value->areas);
}

static char *
describe (BotwConflictKind kind, const BotwValue *value)
{
  g_autofree char *areas = value != NULL ? describe_areas (value) : NULL;

  if (value == NULL)
    return g_strdup (_ ("Removed"));

  switch (kind)
    {
    case BOTW_CONFLICT_PRESENCE:
      /* Translators: an entry that a mod has changed, and its areas. */
      return g_strdup_printf (_ ("Changed (%s)"), areas);
    case BOTW_CONFLICT_DEALER:
      return g_strdup (value->dealer != NULL ? value->dealer : "");
    case BOTW_CONFLICT_ITEM:
      return g_strdup (value->item != NULL ? value->item : "");
    case BOTW_CONFLICT_AREAS:
      return g_steal_pointer (&areas);
    default:
      return describe_unknown_keys (value);
    }
}

/* The value of the side that the user has chosen, or of the first. */
static BotwValue *
resolve_conflict (Merger *self, BotwConflictKind kind, const GArray *sides)
{
  const char *dealer = self->named->dealer != NULL ? self->named->dealer : "";
  g_autofree char *title = g_strjoin (" ", dealer, self->named->item, NULL);
  BotwConflict *conflict = botw_conflict_new (kind, title, get_subject (kind));

  conflict->hash = self->hash;
  for (guint i = 0; i < sides->len; i++)
    {
      Side side = g_array_index (sides, Side, i);
      g_autofree char *text = describe (kind, side.value);

      botw_conflict_add_option (conflict, side.mod, text);
    }

  return g_array_index (sides, Side, botw_answers_choose (self->answers, conflict)).value;
}

static BotwValue *
get_value (const GArray *sides, guint index)
{
  return g_array_index (sides, Side, index).value;
}

static GArray *
find_changes (const BotwValue *base, const GArray *sides, SameFunc same)
{
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (Side));

  for (guint i = 0; i < sides->len; i++)
    if (!same (base, get_value (sides, i)))
      g_array_append_val (changes, g_array_index (sides, Side, i));

  return changes;
}

static gboolean
agree (const GArray *sides, SameFunc same)
{
  for (guint i = 1; i < sides->len; i++)
    if (!same (get_value (sides, 0), get_value (sides, i)))
      return FALSE;

  return TRUE;
}

/* The value to take a member from, if the sides' versions of that member cannot be combined. */
static BotwValue *
choose_member_source (
  Merger *self, BotwValue *base, const GArray *sides, SameFunc same, BotwConflictKind kind)
{
  g_autoptr (GArray) changes = find_changes (base, sides, same);

  if (changes->len == 0)
    return base;

  if (agree (changes, same))
    return get_value (changes, 0);

  return resolve_conflict (self, kind, changes);
}

static gboolean
same_dealer (const BotwValue *a, const BotwValue *b)
{
  return g_strcmp0 (a->dealer, b->dealer) == 0;
}

static gboolean
same_item (const BotwValue *a, const BotwValue *b)
{
  return g_strcmp0 (a->item, b->item) == 0;
}

static BotwValue *
copy_unknown_keys (const BotwValue *value)
{
  BotwValue *copy = botw_value_copy (value);

  botw_value_set_dealer (copy, NULL);
  botw_value_set_item (copy, NULL);
  botw_value_set_areas (copy, NULL);
  botw_value_set_flags (copy, NULL);

  return copy;
}

static gboolean
same_unknown_keys (const BotwValue *a, const BotwValue *b)
{
  g_autoptr (BotwValue) first = copy_unknown_keys (a);
  g_autoptr (BotwValue) second = copy_unknown_keys (b);

  return botw_value_equal (first, second);
}

/* A set is a sorted GArray of guint64s, each a cell or a hash. */
typedef GArray *(*SetFunc) (const BotwValue *value);

static int
compare_members (gconstpointer first, gconstpointer second)
{
  guint64 a = *(const guint64 *) first;
  guint64 b = *(const guint64 *) second;

  return (a > b) - (a < b);
}

static GArray *
get_cell_set (const BotwValue *value)
{
  GArray *set = g_array_new (FALSE, FALSE, sizeof (guint64));

  for (guint i = 0; value->areas != NULL && i < value->areas->len; i++)
    {
      BotwCell cell = g_array_index (value->areas, BotwCell, i);
      guint64 member = (guint64) (guint32) cell.column << 32 | (guint32) cell.row;

      g_array_append_val (set, member);
    }
  g_array_sort (set, compare_members);

  return set;
}

static GArray *
get_flag_set (const BotwValue *value)
{
  GArray *set = g_array_new (FALSE, FALSE, sizeof (guint64));

  for (guint i = 0; value->flags != NULL && i < value->flags->len; i++)
    {
      guint64 member = g_array_index (value->flags, BotwHash, i).value;

      g_array_append_val (set, member);
    }
  g_array_sort (set, compare_members);

  return set;
}

/* The members of @set that @other has, or else those that it lacks. */
static GArray *
filter_set (const GArray *set, GArray *other, gboolean wanted)
{
  GArray *result = g_array_new (FALSE, FALSE, sizeof (guint64));

  for (guint i = 0; i < set->len; i++)
    if (g_array_binary_search (other, &g_array_index (set, guint64, i), compare_members, NULL) ==
        wanted)
      g_array_append_val (result, g_array_index (set, guint64, i));

  return result;
}

/* What no side has removed from @base, and what any has added, in no order. */
static GArray *
merge_sets (const BotwValue *base, const GArray *sides, SetFunc get_set)
{
  g_autoptr (GArray) original = get_set (base);
  g_autoptr (GArray) kept = g_array_ref (original);
  GArray *result = g_array_new (FALSE, FALSE, sizeof (guint64));

  for (guint i = 0; i < sides->len; i++)
    {
      g_autoptr (GArray) set = get_set (get_value (sides, i));
      g_autoptr (GArray) added = filter_set (set, original, FALSE);
      g_autoptr (GArray) before = kept;

      kept = filter_set (before, set, TRUE);
      g_array_append_vals (result, added->data, added->len);
    }

  return g_array_append_vals (result, kept->data, kept->len);
}

static gboolean
same_areas (const BotwValue *a, const BotwValue *b)
{
  g_autoptr (GArray) first = get_cell_set (a);
  g_autoptr (GArray) second = get_cell_set (b);

  return first->len == second->len &&
         (first->len == 0 ||
          memcmp (first->data, second->data, first->len * sizeof (guint64)) == 0);
}

static gboolean
any_follows_dealer (const GArray *sides)
{
  for (guint i = 0; i < sides->len; i++)
    if (get_value (sides, i)->areas == NULL)
      return TRUE;

  return FALSE;
}

static void
merge_areas (Merger *self, BotwValue *merged, const BotwValue *base, const GArray *sides)
{
  /* For a new entry, having no areas counts as a change too. */
  g_autoptr (GArray) changes =
    base == self->nothing ? g_array_ref ((GArray *) sides) : find_changes (base, sides, same_areas);
  g_autoptr (GArray) set = merge_sets (base, changes, get_cell_set);
  g_autoptr (GArray) areas = botw_areas_new ();

  for (guint i = 0; i < set->len; i++)
    {
      guint64 member = g_array_index (set, guint64, i);
      BotwCell cell = { (gint32) (member >> 32), (gint32) member };

      g_array_append_val (areas, cell);
    }

  if (!agree (changes, same_areas) && (areas->len == 0 || any_follows_dealer (changes)))
    botw_value_set_areas (merged, resolve_conflict (self, BOTW_CONFLICT_AREAS, changes)->areas);
  else
    botw_value_set_areas (merged, areas);
}

static void
merge_flags (BotwValue *merged, const BotwValue *base, const GArray *sides)
{
  g_autoptr (GArray) set = merge_sets (base, sides, get_flag_set);
  g_autoptr (GArray) flags = g_array_new (FALSE, FALSE, sizeof (BotwHash));

  for (guint i = 0; i < set->len; i++)
    {
      BotwHash flag = botw_hash_typed (g_array_index (set, guint64, i));

      g_array_append_val (flags, flag);
    }

  botw_value_set_flags (merged, flags);
}

static gboolean
any_is_malformed (const GArray *sides)
{
  for (guint i = 0; i < sides->len; i++)
    if (botw_value_is_malformed (get_value (sides, i)))
      return TRUE;

  return FALSE;
}

/* A value of either table. */
static BotwValue *
merge_value (Merger *self, BotwValue *base, const GArray *sides)
{
  g_autoptr (GArray) changes = find_changes (base, sides, botw_value_equal);
  BotwValue *merged;

  if (agree (changes, botw_value_equal))
    return botw_value_ref (changes->len > 0 ? get_value (changes, 0) : base);

  /* Combining members would drop what cannot be read of them. */
  if (any_is_malformed (changes))
    return botw_value_ref (resolve_conflict (self, BOTW_CONFLICT_PRESENCE, changes));

  merged = botw_value_copy (
    choose_member_source (self, base, changes, same_unknown_keys, BOTW_CONFLICT_UNKNOWN_KEYS));
  botw_value_set_dealer (
    merged, choose_member_source (self, base, changes, same_dealer, BOTW_CONFLICT_DEALER)->dealer);
  botw_value_set_item (
    merged, choose_member_source (self, base, changes, same_item, BOTW_CONFLICT_ITEM)->item);
  merge_areas (self, merged, base, changes);
  merge_flags (merged, base, changes);

  return merged;
}

static BotwValue *
get_value_or_nothing (const Merger *self, GHashTable *values)
{
  BotwValue *value = g_hash_table_lookup (values, GUINT_TO_POINTER (self->hash));

  return value != NULL ? value : self->nothing;
}

/* Sorts what the mods have under the hash into the sides of each table, and the @votes on whether
 * the entry stays. Returns how many mods have removed it. */
static guint
collect_sides (Merger *self, GArray *entries, GArray *sold_out, GArray *votes)
{
  BotwValue *base_entry = get_value_or_nothing (self, self->base.entries);
  BotwValue *base_sold_out = get_value_or_nothing (self, self->base.sold_out);
  guint n_removed = 0;

  self->named = base_entry;
  for (guint i = 0; i < self->mods->len; i++)
    {
      Side entry = { i, get_value_or_nothing (self, g_array_index (self->mods, Index, i).entries) };
      Side flags = { i,
                     get_value_or_nothing (self, g_array_index (self->mods, Index, i).sold_out) };
      Side removal = { i, NULL };

      if (entry.value == self->nothing && base_entry != self->nothing)
        {
          g_array_append_val (votes, removal);
          n_removed++;
          continue;
        }

      if (self->named == self->nothing)
        self->named = entry.value;
      if (!botw_value_equal (entry.value, base_entry) ||
          !botw_value_equal (flags.value, base_sold_out))
        g_array_append_val (votes, entry);
      g_array_append_val (entries, entry);
      g_array_append_val (sold_out, flags);
    }

  return n_removed;
}

static void
merge_hash (Merger *self, BotwShop *shop)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Side));
  g_autoptr (GArray) sold_out = g_array_new (FALSE, FALSE, sizeof (Side));
  g_autoptr (GArray) votes = g_array_new (FALSE, FALSE, sizeof (Side));
  guint n_removed = collect_sides (self, entries, sold_out, votes);
  gboolean stays =
    n_removed == 0 ||
    (n_removed < votes->len && resolve_conflict (self, BOTW_CONFLICT_PRESENCE, votes) != NULL);
  g_autoptr (BotwValue) entry =
    merge_value (self, get_value_or_nothing (self, self->base.entries), entries);
  g_autoptr (BotwValue) flags =
    merge_value (self, get_value_or_nothing (self, self->base.sold_out), sold_out);

  if (stays && entry != self->nothing)
    botw_table_append (&shop->entries, self->hash, g_steal_pointer (&entry));
  if (stays && !botw_value_equal (flags, self->nothing))
    botw_table_append (&shop->sold_out, self->hash, g_steal_pointer (&flags));
}

static void
add_hashes (GArray *set, const BotwShop *shop)
{
  const BotwTable *tables[] = { &shop->entries, &shop->sold_out };

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    for (guint j = 0; j < tables[i]->hashes->len; j++)
      {
        guint64 member = botw_table_get_hash (tables[i], j);

        g_array_append_val (set, member);
      }
}

static Index
index_new (const BotwShop *shop)
{
  return (Index){ botw_table_index (&shop->entries), botw_table_index (&shop->sold_out) };
}

static void
index_clear (gpointer data)
{
  g_hash_table_unref (((Index *) data)->entries);
  g_hash_table_unref (((Index *) data)->sold_out);
}

BotwShop *
botw_merge_entries (const BotwShop *base, const GPtrArray *mods, GPtrArray *conflicts)
{
  g_autoptr (GArray) indexes = g_array_new (FALSE, FALSE, sizeof (Index));
  g_autoptr (GArray) hashes = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_autoptr (BotwValue) nothing = botw_value_new ();
  g_autoptr (BotwAnswers) answers = botw_answers_new (conflicts);
  Merger self = { index_new (base), indexes, answers, .nothing = nothing };
  BotwShop *shop = botw_shop_new_like (base);

  g_array_set_clear_func (indexes, index_clear);
  add_hashes (hashes, base);
  for (guint i = 0; i < mods->len; i++)
    {
      Index index = index_new (g_ptr_array_index (mods, i));

      g_array_append_val (indexes, index);
      add_hashes (hashes, g_ptr_array_index (mods, i));
    }
  g_array_sort (hashes, compare_members);

  for (guint i = 0; i < hashes->len; i++)
    if (i == 0 || g_array_index (hashes, guint64, i) != self.hash)
      {
        self.hash = g_array_index (hashes, guint64, i);
        merge_hash (&self, shop);
      }

  for (guint i = 0; i < mods->len; i++)
    {
      const BotwShop *mod = g_ptr_array_index (mods, i);

      botw_table_inherit_undecided (&shop->entries, &mod->entries);
      botw_table_inherit_undecided (&shop->sold_out, &mod->sold_out);
    }

  index_clear (&self.base);

  return shop;
}
