/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-merge"

#include "config.h"

#include "games/botw/merge/botw-merge-entries.h"
#include "support/test-mods.h"

#define N_MODS 3
#define N_ENTRIES 12

typedef struct
{
  BotwShop *base;
  GPtrArray *mods;
  GPtrArray *conflicts;
} Mods;

static void
mods_clear (Mods *self)
{
  botw_shop_free (self->base);
  g_ptr_array_unref (self->mods);
  g_ptr_array_unref (self->conflicts);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Mods, mods_clear)

static void
paint (BotwShop *shop, const char *name, const char *cells)
{
  test_shop_put (shop, name, "Dealer", "Item", cells);
}

/* A base with the entry "e", and mods that have not changed it yet. The second is for Switch. */
static Mods
mods_new (void)
{
  Mods self = { botw_shop_new (BINARY_BIG_ENDIAN),
                g_ptr_array_new_with_free_func ((GDestroyNotify) botw_shop_free),
                botw_conflicts_new () };

  paint (self.base, "e", "A1 B2");
  test_shop_put_flags (self.base, "e", "x y");
  for (guint i = 0; i < N_MODS; i++)
    g_ptr_array_add (self.mods, botw_shop_copy (self.base));
  ((BotwShop *) self.mods->pdata[1])->order = BINARY_LITTLE_ENDIAN;

  return self;
}

static BotwShop *
merge (const Mods *self)
{
  return botw_merge_entries (self->base, self->mods, self->conflicts);
}

/* The mods have one conflict, in which the first and the last option give these areas. */
static void
assert_conflict (
  Mods *self, BotwConflictKind kind, const char *name, const char *first, const char *last)
{
  g_autoptr (BotwShop) with_first = merge (self);
  g_autoptr (BotwShop) with_last = NULL;
  BotwConflict *conflict;

  g_assert_cmpuint (self->conflicts->len, ==, 1);
  conflict = self->conflicts->pdata[0];
  g_assert_cmpint (conflict->kind, ==, kind);
  g_assert_cmpuint (conflict->hash, ==, botw_hash_name (name));
  test_shop_assert_areas (with_first, name, first);

  conflict->chosen = conflict->options->len - 1;
  with_last = merge (self);
  g_assert_cmpuint (self->conflicts->len, ==, 1);
  test_shop_assert_areas (with_last, name, last);
}

static void
test_sets (void)
{
  g_auto (Mods) mods = mods_new ();
  g_autoptr (BotwShop) expected = botw_shop_copy (mods.base);
  g_autoptr (BotwShop) merged = NULL;

  paint (mods.mods->pdata[0], "e", "A1 B2 C3");
  test_shop_put (mods.mods->pdata[1], "e", "Other", "Item", "B2 D4");
  test_shop_put_flags (mods.mods->pdata[1], "e", "x y z");
  test_shop_put_flags (mods.mods->pdata[2], "e", "y");
  paint (mods.mods->pdata[0], "new", "A1");
  paint (mods.mods->pdata[2], "new", "J8");
  merged = merge (&mods);

  test_shop_put (expected, "e", "Other", "Item", "B2 C3 D4");
  test_shop_put_flags (expected, "e", "y z");
  paint (expected, "new", "A1 J8");
  test_shop_assert_equal (merged, expected);
  g_assert_cmpuint (mods.conflicts->len, ==, 0);
  g_assert_cmpint (merged->order, ==, BINARY_BIG_ENDIAN);
}

static void
test_removals (void)
{
  g_auto (Mods) flags = mods_new ();
  g_auto (Mods) entry = mods_new ();
  g_autoptr (BotwShop) without_flags = NULL;
  g_autoptr (BotwShop) without_entry = NULL;

  test_shop_put_flags (flags.mods->pdata[0], "e", "x");
  test_shop_put_flags (flags.mods->pdata[1], "e", "y");
  without_flags = merge (&flags);
  g_assert_cmpuint (without_flags->sold_out.hashes->len + flags.conflicts->len, ==, 0);

  test_shop_remove (entry.mods->pdata[1], "e");
  without_entry = merge (&entry);
  test_shop_assert_areas (without_entry, "e", "absent");
  g_assert_cmpuint (without_entry->sold_out.hashes->len + entry.conflicts->len, ==, 0);
}

static void
test_removed_against_changed (void)
{
  g_auto (Mods) mods = mods_new ();

  test_shop_remove (mods.mods->pdata[0], "e");
  test_shop_put_flags (mods.mods->pdata[2], "e", "x");
  assert_conflict (&mods, BOTW_CONFLICT_PRESENCE, "e", "absent", "A-1, B-2");
}

static void
test_following_against_cells (void)
{
  g_auto (Mods) old = mods_new ();
  g_auto (Mods) new = mods_new ();

  paint (old.mods->pdata[0], "e", NULL);
  paint (old.mods->pdata[1], "e", "A1 B2 C3");
  assert_conflict (&old, BOTW_CONFLICT_AREAS, "e", "follows", "A-1, B-2, C-3");

  paint (new.mods->pdata[0], "new", "C3");
  paint (new.mods->pdata[1], "new", NULL);
  assert_conflict (&new, BOTW_CONFLICT_AREAS, "new", "C-3", "follows");
}

static void
test_no_cell_left (void)
{
  g_auto (Mods) mods = mods_new ();

  paint (mods.mods->pdata[0], "e", "A1");
  paint (mods.mods->pdata[1], "e", "B2");
  assert_conflict (&mods, BOTW_CONFLICT_AREAS, "e", "A-1", "B-2");
}

static void
test_two_dealers (void)
{
  g_auto (Mods) mods = mods_new ();
  const BotwConflict *conflict;

  test_shop_put (mods.mods->pdata[0], "e", "One", "Item", "A1");
  test_shop_put (mods.mods->pdata[2], "e", "Two", "Item", "A1 B2 C3");
  assert_conflict (&mods, BOTW_CONFLICT_DEALER, "e", "A-1, C-3", "A-1, C-3");

  conflict = mods.conflicts->pdata[0];
  g_assert_cmpstr (g_array_index (conflict->options, BotwOption, 0).text, ==, "One");
  g_assert_cmpstr (g_array_index (conflict->options, BotwOption, 1).text, ==, "Two");
  g_assert_cmpuint (g_array_index (conflict->options, BotwOption, 1).mod, ==, 2);
}

static void
test_line_breaks (void)
{
  g_auto (Mods) mods = mods_new ();
  const BotwConflict *conflict;

  test_shop_put (mods.base, "e", "Old\nDealer", "Item", "A1");
  test_shop_put (mods.mods->pdata[0], "e", "First\nDealer", "Item", "A1");
  test_shop_put (mods.mods->pdata[1], "e", "Old\nDealer", "Item", "A1");
  test_shop_put (mods.mods->pdata[2], "e", "Last\rDealer", "Item", "A1");
  assert_conflict (&mods, BOTW_CONFLICT_DEALER, "e", "A-1", "A-1");

  conflict = mods.conflicts->pdata[0];
  g_assert_cmpstr (conflict->title, ==, "Old Dealer Item");
  g_assert_cmpstr (g_array_index (conflict->options, BotwOption, 0).text, ==, "First Dealer");
  g_assert_cmpstr (g_array_index (conflict->options, BotwOption, 1).text, ==, "Last Dealer");
}

static void
change_at_random (BotwShop *shop, GRand *rand, guint n_changes)
{
  static const char *const cells[] = { NULL, "A1", "A1 B2", "A1 C3", "B2 C3 D4", "A1 B2 J8" };
  static const char *const flags[] = { NULL, "x", "x y", "y z" };

  for (guint i = 0; i < n_changes; i++)
    {
      g_autofree char *name = g_strdup_printf ("e%d", g_rand_int_range (rand, 0, N_ENTRIES));

      test_shop_put (shop, name, g_rand_int_range (rand, 0, 6) > 0 ? "Dealer" : "Other", "Item",
                     cells[g_rand_int_range (rand, 0, G_N_ELEMENTS (cells))]);
      test_shop_put_flags (shop, name, flags[g_rand_int_range (rand, 0, G_N_ELEMENTS (flags))]);
      if (g_rand_int_range (rand, 0, 6) == 0)
        test_shop_remove (shop, name);
    }
}

static Mods
random_mods_new (GRand *rand)
{
  Mods self = mods_new ();

  change_at_random (self.base, rand, N_ENTRIES);
  g_ptr_array_set_size (self.mods, 0);
  for (guint i = 0; i < N_MODS; i++)
    {
      g_ptr_array_add (self.mods, botw_shop_copy (self.base));
      change_at_random (self.mods->pdata[i], rand, 3);
    }

  return self;
}

static void
test_one_mod_is_itself (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint round = 0; round < 100; round++)
    {
      g_auto (Mods) mods = random_mods_new (rand);
      g_autoptr (BotwShop) merged = NULL;

      g_ptr_array_set_size (mods.mods, 1);
      merged = merge (&mods);
      test_shop_assert_equal (merged, mods.mods->pdata[0]);
      g_assert_cmpuint (mods.conflicts->len, ==, 0);
    }
}

static void
test_order_does_not_matter (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  guint n_without_conflicts = 0;

  for (guint round = 0; round < 300; round++)
    {
      g_auto (Mods) mods = random_mods_new (rand);
      g_autoptr (BotwShop) first = merge (&mods);
      guint n_conflicts = mods.conflicts->len;

      /* Swapping the first pair and the last in turn goes through all six orders. */
      for (guint swap = 0; swap < 5; swap++)
        {
          g_autoptr (BotwShop) other = NULL;

          g_ptr_array_insert (mods.mods, swap % 2,
                              g_ptr_array_steal_index (mods.mods, swap % 2 + 1));
          g_ptr_array_set_size (mods.conflicts, 0);
          other = merge (&mods);
          g_assert_cmpuint (mods.conflicts->len, ==, n_conflicts);
          if (n_conflicts == 0)
            test_shop_assert_equal (other, first);
        }

      n_without_conflicts += n_conflicts == 0;
    }

  g_assert_cmpuint (n_without_conflicts, >, 100);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/merge/sets", test_sets);
  g_test_add_func ("/merge/removals", test_removals);
  g_test_add_func ("/merge/removed-against-changed", test_removed_against_changed);
  g_test_add_func ("/merge/following-against-cells", test_following_against_cells);
  g_test_add_func ("/merge/no-cell-left", test_no_cell_left);
  g_test_add_func ("/merge/two-dealers", test_two_dealers);
  g_test_add_func ("/merge/line-breaks", test_line_breaks);
  g_test_add_func ("/merge/one-mod-is-itself", test_one_mod_is_itself);
  g_test_add_func ("/merge/order-does-not-matter", test_order_does_not_matter);

  return g_test_run ();
}
