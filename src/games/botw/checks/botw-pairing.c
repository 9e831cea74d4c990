/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-pairing"

#include "config.h"

#include "games/botw/checks/botw-pairing.h"

/* Each pass pairs what one kind of evidence decides, the strongest first. A menu entry whose name
 * only one value has is an *anchor*: it shows how far the values around it have shifted. */
typedef struct
{
  const BotwTable *table;
  guint n_hashes;
  guint n_values;
  /* From hash to the BotwValue of the known good file. */
  GHashTable *known;
  const BotwFlags *flags;
  guint *value_of;
  gboolean *is_anchor;
  gboolean *is_taken;
} Pairing;

/* The hashes between two anchors, and the shifts of those anchors or of the table's ends. */
typedef struct
{
  guint start;
  guint end;
  int shifts[2];
} Run;

/* The values not yet taken that share a key. */
typedef struct
{
  GQueue positions;
  gboolean all_equal;
  /* How many hashes ask for one. */
  guint n_wanted;
} Group;

typedef guint32 (*KeyFunc) (const BotwValue *value);
typedef gboolean (*MatchFunc) (const BotwValue *a, const BotwValue *b);

static const BotwValue *
get_value (const Pairing *self, guint position)
{
  return g_ptr_array_index (self->table->values, position);
}

static const BotwValue *
get_known (const Pairing *self, guint index)
{
  return g_hash_table_lookup (self->known,
                              GUINT_TO_POINTER (botw_table_get_hash (self->table, index)));
}

static gboolean
is_open (const Pairing *self, guint index)
{
  return self->value_of[index] == BOTW_UNPAIRED;
}

static gboolean
is_free (const Pairing *self, gint64 position)
{
  return position >= 0 && position < self->n_values && !self->is_taken[position];
}

static void
pair (Pairing *self, guint index, guint position)
{
  self->value_of[index] = position;
  self->is_taken[position] = TRUE;
}

static guint32
key_by_item (const BotwValue *value)
{
  return value->item != NULL ? botw_hash_name (value->item) : 0;
}

static guint32
key_by_name (const BotwValue *value)
{
  if (value->dealer == NULL || value->item == NULL)
    return 0;

  return botw_hash_menu (value->dealer, value->item);
}

static guint32
key_by_contents (const BotwValue *value)
{
  const guint32 factor = 31;
  guint32 key = key_by_name (value);

  for (guint i = 0; value->areas != NULL && i < value->areas->len; i++)
    {
      BotwCell cell = g_array_index (value->areas, BotwCell, i);

      key = (key * factor + (guint32) cell.column) * factor + (guint32) cell.row + 1;
    }
  for (guint i = 0; value->flags != NULL && i < value->flags->len; i++)
    key = key * factor + g_array_index (value->flags, BotwHash, i).value;

  return key;
}

static gboolean
have_one_name (const BotwValue *a, const BotwValue *b)
{
  return key_by_name (a) != 0 && key_by_name (a) == key_by_name (b);
}

static void
group_free (gpointer data)
{
  g_queue_clear (&((Group *) data)->positions);
  g_free (data);
}

static guint
group_peek (const Group *group)
{
  return GPOINTER_TO_UINT (group->positions.head->data);
}

static guint
group_pop (Group *group)
{
  return GPOINTER_TO_UINT (g_queue_pop_head (&group->positions));
}

/* A table from key to Group. */
static GHashTable *
group_values (const Pairing *self, KeyFunc key_of)
{
  GHashTable *groups = g_hash_table_new_full (NULL, NULL, NULL, group_free);

  for (guint i = 0; i < self->n_values; i++)
    {
      gpointer key = GUINT_TO_POINTER (key_of (get_value (self, i)));
      Group *group = g_hash_table_lookup (groups, key);

      if (self->is_taken[i] || key == NULL)
        continue;

      if (group == NULL)
        {
          group = g_new0 (Group, 1);
          group->all_equal = TRUE;
          g_hash_table_insert (groups, key, group);
        }
      else if (!botw_value_equal (get_value (self, group_peek (group)), get_value (self, i)))
        group->all_equal = FALSE;

      g_queue_push_tail (&group->positions, GUINT_TO_POINTER (i));
    }

  return groups;
}

/* NULL unless the group has a value left. */
static Group *
find_group (GHashTable *groups, guint32 key)
{
  Group *group = g_hash_table_lookup (groups, GUINT_TO_POINTER (key));

  return group != NULL && group->positions.length > 0 ? group : NULL;
}

/* Pairs the menu entries that are in place, or whose name only one value has. */
static void
pair_anchors (Pairing *self)
{
  g_autoptr (GHashTable) groups = group_values (self, key_by_name);

  for (guint i = 0; i < self->n_hashes; i++)
    {
      guint32 hash = botw_table_get_hash (self->table, i);
      const Group *group = find_group (groups, hash);

      if (group == NULL)
        continue;

      if (group->positions.length == 1 && is_free (self, group_peek (group)))
        {
          pair (self, i, group_peek (group));
          self->is_anchor[i] = TRUE;
        }
      else if (is_free (self, i) && botw_value_is_menu (get_value (self, i), hash))
        pair (self, i, i);
    }
}

/* Moves @run on to the hashes after the next anchor. Start with a zeroed one. */
static gboolean
next_run (const Pairing *self, Run *run, gboolean first)
{
  if (!first && run->end == self->n_hashes)
    return FALSE;

  run->start = first ? 0 : run->end + 1;
  run->shifts[0] = run->shifts[1];
  for (run->end = run->start; run->end < self->n_hashes && !self->is_anchor[run->end];)
    run->end++;
  if (run->end < self->n_hashes)
    run->shifts[1] = (int) self->value_of[run->end] - (int) run->end;
  else
    run->shifts[1] = (int) self->n_values - (int) run->end;

  return TRUE;
}

/* Pairs the values that have shifted as far as their neighbours and @match the known file's. */
static void
pair_with_neighbours (Pairing *self, MatchFunc match)
{
  Run run = { 0 };

  for (gboolean first = TRUE; next_run (self, &run, first); first = FALSE)
    for (guint i = run.start; i < run.end; i++)
      for (gsize side = 0; side < G_N_ELEMENTS (run.shifts); side++)
        {
          gint64 position = (gint64) i + run.shifts[side];

          if (is_open (self, i) && get_known (self, i) != NULL && is_free (self, position) &&
              match (get_known (self, i), get_value (self, position)))
            pair (self, i, position);
        }
}

/* Pairs the values that equal the known file's, wherever they are. */
static void
pair_equal (Pairing *self)
{
  g_autoptr (GHashTable) groups = group_values (self, key_by_contents);

  for (guint i = 0; i < self->n_hashes; i++)
    {
      const BotwValue *known = is_open (self, i) ? get_known (self, i) : NULL;
      Group *group = known != NULL ? find_group (groups, key_by_contents (known)) : NULL;

      if (group != NULL && botw_value_equal (known, get_value (self, group_peek (group))))
        pair (self, i, group_pop (group));
    }
}

static guint32
want_name (const Pairing *self, guint index)
{
  const BotwValue *known = get_known (self, index);

  if (known != NULL)
    return key_by_name (known);

  return botw_table_get_hash (self->table, index);
}

static guint32
want_declared_item (const Pairing *self, guint index)
{
  const BotwFlag *flag = botw_flags_lookup (self->flags, botw_table_get_hash (self->table, index));
  g_autofree char *item = flag != NULL ? botw_flag_dup_display_item (flag->name) : NULL;

  return item != NULL ? botw_hash_name (item) : 0;
}

/* Pairs the hashes that @want a key whose values are all alike, so that it makes no difference
 * which one each gets. */
static void
pair_alike (Pairing *self, KeyFunc key_of, guint32 (*want) (const Pairing *self, guint index))
{
  g_autoptr (GHashTable) groups = group_values (self, key_of);
  g_autofree Group **wanted = g_new0 (Group *, self->n_hashes);

  for (guint i = 0; i < self->n_hashes; i++)
    {
      wanted[i] = is_open (self, i) ? find_group (groups, want (self, i)) : NULL;
      if (wanted[i] != NULL)
        wanted[i]->n_wanted++;
    }

  for (guint i = 0; i < self->n_hashes; i++)
    if (wanted[i] != NULL && wanted[i]->all_equal &&
        wanted[i]->n_wanted <= wanted[i]->positions.length)
      {
        wanted[i]->n_wanted--;
        pair (self, i, group_pop (wanted[i]));
      }
}

static gboolean
has_moved (const Pairing *self, guint index)
{
  return !is_open (self, index) &&
         (index >= self->n_values ||
          !botw_value_equal (get_value (self, index), get_value (self, self->value_of[index])));
}

/* Whether the values that have moved have only traded places among themselves, as when two are
 * swapped. */
static gboolean
is_closed (const Pairing *self)
{
  for (guint i = 0; i < self->n_hashes; i++)
    if (is_open (self, i) != is_free (self, i))
      return FALSE;

  return self->n_hashes == self->n_values;
}

/* Whether more anchors are in place than chance would explain. */
static gboolean
has_order_left (const Pairing *self)
{
  const guint least_share = 4;
  guint n_anchors = 0, n_in_place = 0;

  for (guint i = 0; i < self->n_hashes; i++)
    {
      n_anchors += self->is_anchor[i];
      n_in_place += self->is_anchor[i] && self->value_of[i] == i;
    }

  return n_in_place * least_share >= n_anchors;
}

static gboolean
is_disturbed (const Pairing *self, const Run *run)
{
  for (guint i = run->start; i < run->end; i++)
    if (has_moved (self, i))
      return TRUE;

  return run->shifts[0] != 0 || run->shifts[1] != 0;
}

/* Pairs the values in runs where nothing has shifted, unless an earlier repair has marked them as
 * undecided. */
static void
pair_undisturbed (Pairing *self)
{
  gboolean closed = is_closed (self);
  Run run = { 0 };

  if (!closed && !has_order_left (self))
    return;

  for (gboolean first = TRUE; next_run (self, &run, first); first = FALSE)
    {
      if (!closed && is_disturbed (self, &run))
        continue;

      for (guint i = run.start; i < run.end; i++)
        if (is_open (self, i) && is_free (self, i) &&
            !botw_table_is_undecided (self->table, botw_table_get_hash (self->table, i)))
          pair (self, i, i);
    }
}

/* Whether the table looks edited on purpose and not damaged: only the known file contradicts it,
 * and following that file would leave more entries undecided than it would pair. */
static gboolean
looks_edited (const Pairing *self)
{
  guint n_moved = 0, n_open = 0;

  if (self->n_hashes != self->n_values || g_hash_table_size (self->table->undecided) > 0)
    return FALSE;

  for (guint i = 0; i < self->n_hashes; i++)
    {
      guint32 hash = botw_table_get_hash (self->table, i);

      if ((i > 0 && botw_table_get_hash (self->table, i - 1) >= hash) ||
          (has_moved (self, i) && botw_value_is_menu (get_value (self, self->value_of[i]), hash)))
        return FALSE;

      n_moved += has_moved (self, i);
      n_open += is_open (self, i);
    }

  return n_moved <= n_open;
}

static GHashTable *
index_known (const BotwTable *known)
{
  GHashTable *index = known != NULL ? botw_table_index (known) : g_hash_table_new (NULL, NULL);

  for (guint i = 0; known != NULL && i < known->hashes->len; i++)
    if (botw_table_is_undecided (known, botw_table_get_hash (known, i)))
      g_hash_table_remove (index, GUINT_TO_POINTER (botw_table_get_hash (known, i)));

  return index;
}

guint *
botw_pairing_find (const BotwTable *table, const BotwTable *known, const BotwFlags *flags)
{
  g_autoptr (GHashTable) index = index_known (known);
  g_autofree gboolean *is_anchor = g_new0 (gboolean, table->hashes->len);
  g_autofree gboolean *is_taken = g_new0 (gboolean, table->values->len);
  Pairing self = {
    .table = table,
    .n_hashes = table->hashes->len,
    .n_values = table->values->len,
    .known = index,
    .flags = flags,
    .value_of = g_new (guint, table->hashes->len),
    .is_anchor = is_anchor,
    .is_taken = is_taken,
  };

  for (guint i = 0; i < self.n_hashes; i++)
    self.value_of[i] = BOTW_UNPAIRED;

  pair_anchors (&self);
  pair_with_neighbours (&self, botw_value_equal);
  pair_with_neighbours (&self, have_one_name);
  pair_equal (&self);
  pair_alike (&self, key_by_name, want_name);
  pair_undisturbed (&self);
  if (flags != NULL)
    pair_alike (&self, key_by_item, want_declared_item);

  if (looks_edited (&self))
    for (guint i = 0; i < self.n_hashes; i++)
      self.value_of[i] = i;

  return self.value_of;
}
