/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-merge-rows"

#include "config.h"

#include "games/botw/merge/botw-merge-private.h"

#include <glib/gi18n.h>

#include "games/botw/shops/botw-shops.h"
#include "model/exchange/item-diff-rows.h"

/* One mod's change to a row. */
typedef struct
{
  guint mod;
  ItemChange *change;
} Vote;

typedef struct
{
  BotwMerge *merge;
  /* For each row, in the order in which they were met, a GArray of Votes. */
  GPtrArray *rows;
  GHashTable *rows_by_name;
  /* The set of the ids of the shops whose sort keys must be made to follow their rows again. */
  GHashTable *renumbered;
  /* The Votes to follow. */
  GPtrArray *accepted;
} RowMerge;

static gboolean
changes_field (ItemChange *change, const char *key)
{
  return change->kind == ITEM_CHANGE_FIELD && g_str_equal (change->field->key, key);
}

static gint64
get_sort_key (ItemShop *shop, guint row)
{
  return g_variant_get_int64 (
    item_record_get (shop->rows->pdata[row], item_shop_lookup_field (shop, BOTW_ROW_SORT)));
}

static gboolean
sort_keys_ascend (ItemShop *shop)
{
  for (guint i = 1; i < shop->rows->len; i++)
    if (get_sort_key (shop, i - 1) >= get_sort_key (shop, i))
      return FALSE;

  return TRUE;
}

static void
vote_clear (gpointer data)
{
  g_object_unref (((Vote *) data)->change);
}

static void
add_vote (RowMerge *self, guint mod, ItemChange *change)
{
  const ItemRecord *row = change->before != NULL ? change->before : change->after;
  g_autofree char *name = g_strconcat (change->shop_after->id, "\n", row->id, NULL);
  GArray *votes = g_hash_table_lookup (self->rows_by_name, name);

  if (votes == NULL)
    {
      votes = g_array_new (FALSE, FALSE, sizeof (Vote));
      g_array_set_clear_func (votes, vote_clear);
      g_ptr_array_add (self->rows, votes);
      g_hash_table_insert (self->rows_by_name, g_steal_pointer (&name), votes);
    }

  g_array_append_vals (votes, &(Vote){ mod, g_object_ref (change) }, 1);
}

/* The diff takes a new row in the place of a removed one for that row with another item. Here they
 * count as a removal and an addition, since other mods may change either. */
static void
add_votes (RowMerge *self, guint mod, ItemChange *change)
{
  g_autoptr (ItemChange) removal = NULL;
  g_autoptr (ItemChange) addition = NULL;

  if (change->before == NULL || change->after == NULL ||
      g_str_equal (change->before->id, change->after->id))
    {
      add_vote (self, mod, change);
      return;
    }

  if (!changes_field (change, ITEM_SHOP_ITEM))
    return;

  removal =
    item_change_new_for_row (change->shop_before, change->before, change->shop_after, NULL, NULL);
  addition =
    item_change_new_for_row (change->shop_before, NULL, change->shop_after, change->after, NULL);
  add_vote (self, mod, removal);
  add_vote (self, mod, addition);
}

static void
collect_votes (RowMerge *self, guint index)
{
  BotwProject *mod = self->merge->mods->pdata[index];
  g_autoptr (GPtrArray) changes = g_ptr_array_new_with_free_func (g_object_unref);

  item_diff_add_rows (ITEM_PROJECT (self->merge->base), ITEM_PROJECT (mod), changes);
  for (guint i = 0; i < changes->len; i++)
    {
      ItemChange *change = changes->pdata[i];
      g_autofree char *dealer = botw_shop_id_dup_dealer (item_change_get_shop (change)->id);
      g_autoptr (BotwSource) pack = botw_actor_find_pack (botw_project_get_game (mod), dealer);

      if (!g_hash_table_contains (self->merge->dealers, dealer) || pack == NULL || !pack->in_mod ||
          change->shop_before == NULL || change->shop_after == NULL)
        continue;

      /* Sort keys that just follow the rows would conflict whenever two mods insert one. */
      if (sort_keys_ascend (change->shop_after))
        g_hash_table_add (self->renumbered, g_strdup (change->shop_after->id));
      if (!sort_keys_ascend (change->shop_after) || !changes_field (change, BOTW_ROW_SORT))
        add_votes (self, index, change);
    }
}

static char *
describe_field (ItemProject *mod, const ItemRecord *row, const ItemField *field)
{
  g_autofree char *value = item_project_describe (mod, field, item_record_get (row, field));

  return g_strdup_printf ("%s %s", _ (field->label), value);
}

/* Whether the sides are shown with this field. Users know the price better than its adjustment, and
 * a whole row by its price and its stock. */
static gboolean
is_shown (const GPtrArray *sides, const ItemField *field, const char *key)
{
  const ItemRecord *first = NULL;

  if (g_str_equal (field->key, ITEM_SHOP_PRICE))
    return key == NULL || g_str_equal (key, BOTW_ROW_ADJUSTMENT);
  if (key != NULL || g_str_equal (field->key, BOTW_ROW_STOCK))
    return key == NULL || g_str_equal (field->key, key);

  for (guint i = 0; i < sides->len; i++)
    {
      const ItemRecord *row = ((const Vote *) sides->pdata[i])->change->after;

      if (first == NULL)
        first = row;
      else if (row != NULL && !item_record_agree_on (first, row, field))
        return !g_str_equal (field->key, BOTW_ROW_SORT);
    }

  return FALSE;
}

/* What one of the @sides asks for in the field @key, or in the whole row if that is NULL. */
static char *
describe_vote (const RowMerge *self, const GPtrArray *sides, const Vote *vote, const char *key)
{
  ItemProject *mod = self->merge->mods->pdata[vote->mod];
  const ItemChange *change = vote->change;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) parts = NULL;

  if (change->after == NULL)
    return g_strdup (_ ("Removed"));

  for (guint i = 0; i < change->shop_after->fields->len; i++)
    {
      const ItemField *field = change->shop_after->fields->pdata[i];

      if (is_shown (sides, field, key) && item_record_get (change->after, field) != NULL)
        g_strv_builder_take (builder, describe_field (mod, change->after, field));
    }

  parts = g_strv_builder_end (builder);

  return g_strjoinv (", ", parts);
}

/* Whether the vote is on the field @key, or with a NULL @key on more than the row's place. */
static gboolean
is_vote_on (const Vote *vote, const char *key)
{
  if (key != NULL)
    return changes_field (vote->change, key);

  return vote->change->kind != ITEM_CHANGE_MOVED;
}

static gboolean
votes_agree (const Vote *a, const Vote *b, const char *key)
{
  const ItemShop *shop = a->change->shop_after;

  if (a->change->after == NULL || b->change->after == NULL)
    return a->change->after == b->change->after;

  for (guint i = 0; i < shop->fields->len; i++)
    {
      const ItemField *field = shop->fields->pdata[i];
      gboolean counts;

      if (key != NULL)
        counts = g_str_equal (field->key, key);
      else
        counts = !(field->flags & ITEM_FIELD_DERIVED) && !g_str_equal (field->key, BOTW_ROW_SORT);

      if (counts && !item_record_agree_on (a->change->after, b->change->after, field))
        return FALSE;
    }

  return TRUE;
}

/* The vote to follow among those on @key, of which there is at least one. */
static const Vote *
choose_vote (RowMerge *self, const GArray *votes, const char *key)
{
  g_autoptr (GPtrArray) sides = g_ptr_array_new ();
  const Vote *last = NULL;
  gboolean agree = TRUE;
  g_autofree char *title = NULL;
  const char *subject;
  BotwConflict *conflict;
  const ItemRecord *row;

  for (guint i = 0; i < votes->len; i++)
    {
      const Vote *vote = &g_array_index (votes, Vote, i);

      if (!is_vote_on (vote, key) || (last != NULL && last->mod == vote->mod))
        continue;

      agree = agree && (last == NULL || votes_agree (last, vote, key));
      g_ptr_array_add (sides, (gpointer) vote);
      last = vote;
    }

  if (agree)
    return last;

  row = last->change->before != NULL ? last->change->before : last->change->after;
  title = g_strdup_printf ("%s: %s", item_shop_get_title (last->change->shop_after),
                           row->title != NULL ? row->title : row->id);
  subject = key != NULL ? _ (last->change->field->label) : _ ("Whole row");
  conflict = botw_conflict_new (BOTW_CONFLICT_ROW, title, subject);
  for (guint i = 0; i < sides->len; i++)
    {
      const Vote *vote = sides->pdata[i];
      g_autofree char *text = describe_vote (self, sides, vote, key);

      botw_conflict_add_option (conflict, vote->mod, text);
    }

  return sides->pdata[botw_answers_choose (self->merge->answers, conflict)];
}

/* The other mod has also removed the entry and the flag, which the row still needs. */
static void
note_kept (RowMerge *self, const Vote *vote)
{
  ItemShop *shop = vote->change->shop_after;
  g_autofree char *dealer = botw_shop_id_dup_dealer (shop->id);
  GVariant *item =
    item_record_get (vote->change->after, item_shop_lookup_field (shop, ITEM_SHOP_ITEM));

  g_hash_table_insert (
    self->merge->kept,
    GUINT_TO_POINTER (botw_hash_menu (dealer, g_variant_get_string (item, NULL))),
    self->merge->mods->pdata[vote->mod]);
}

/* Whether a mod adds the row or removes it. In that case, the whole row comes from one mod. */
static gboolean
is_added_or_removed (const GArray *votes)
{
  for (guint i = 0; i < votes->len; i++)
    {
      ItemChange *change = g_array_index (votes, Vote, i).change;

      if (change->before == NULL || change->after == NULL)
        return TRUE;
    }

  return FALSE;
}

static void
merge_row (RowMerge *self, const GArray *votes)
{
  const Vote *winner = is_added_or_removed (votes) ? choose_vote (self, votes, NULL) : NULL;

  if (winner != NULL && winner->change->after != NULL)
    note_kept (self, winner);

  for (guint i = 0; i < votes->len; i++)
    {
      const Vote *vote = &g_array_index (votes, Vote, i);
      gboolean wins = TRUE;

      if (winner != NULL)
        wins = vote->mod == winner->mod;
      else if (vote->change->kind == ITEM_CHANGE_FIELD)
        wins = choose_vote (self, votes, vote->change->field->key) == vote;

      if (wins)
        g_ptr_array_add (self->accepted, (gpointer) vote);
    }
}

/* Makes the keys ascend. The game's have gaps, and a key that is high enough stays as it is. */
static void
raise_sort_keys (ItemShop *shop, GArray *steps)
{
  gint64 least = G_MININT32;

  for (guint row = 0; row < shop->rows->len; row++)
    {
      gint64 key = MAX (get_sort_key (shop, row), least);

      if (key != get_sort_key (shop, row))
        item_assignments_set (item_shop_steps_add (steps, ITEM_SHOP_SET, shop->id, row)->values,
                              item_shop_lookup_field (shop, BOTW_ROW_SORT),
                              g_variant_new_int64 (key));
      least = MIN (key + 1, G_MAXINT32);
    }
}

static gboolean
renumber (RowMerge *self, GError **error)
{
  ItemProject *project = item_edit_get_project (self->merge->edit, error);
  g_auto (GStrv) ids = item_paths_sorted (self->renumbered);
  g_autoptr (GArray) steps = item_shop_steps_new ();

  if (project == NULL)
    return FALSE;

  for (guint i = 0; ids[i] != NULL; i++)
    {
      ItemShop *shop = item_project_find_shop (project, ids[i], error);

      if (shop == NULL)
        return FALSE;

      raise_sort_keys (shop, steps);
    }

  return item_edit_change_shops (self->merge->edit, steps, self->merge->job, error);
}

/* A new row goes right after its old neighbour. So a later mod's additions are made first, and end
 * up after an earlier mod's. */
static int
compare_votes (gconstpointer first, gconstpointer second)
{
  const Vote *a = first;
  const Vote *b = second;
  gboolean a_adds = a->change->kind == ITEM_CHANGE_ADDED;
  gboolean b_adds = b->change->kind == ITEM_CHANGE_ADDED;

  if (a_adds && b_adds)
    return (int) b->mod - (int) a->mod;

  return a_adds - b_adds;
}

gboolean
botw_merge_rows (BotwMerge *merge, GError **error)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GHashTable) by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) renumbered = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) accepted = g_ptr_array_new ();
  g_autoptr (GPtrArray) changes = g_ptr_array_new ();
  RowMerge self = { merge, rows, by_name, renumbered, accepted };

  if (g_hash_table_size (merge->dealers) == 0)
    return TRUE;

  for (guint i = 0; i < merge->mods->len; i++)
    collect_votes (&self, i);
  for (guint i = 0; i < rows->len; i++)
    merge_row (&self, rows->pdata[i]);

  g_ptr_array_sort_values (accepted, compare_votes);
  for (guint i = 0; i < accepted->len; i++)
    g_ptr_array_add (changes, ((const Vote *) accepted->pdata[i])->change);

  if (!item_edit_apply_row_changes (merge->edit, changes, error))
    return FALSE;

  return renumber (&self, error);
}
