/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Both sides make random edits to the same few items. Whoever wins the conflicts loses nothing, and
 * without conflicts nobody does. */

#include "config.h"

#include "model/exchange/item-diff.h"
#include "support/test-projects.h"

#define N_ROUNDS 60
#define MAX_EDITS 3

typedef struct
{
  const char *sample;
  const char *ids[2];
  /* "KEY=VALUE" sets a field, "-" removes the item, and "+ID" adds one like it. */
  const char *edits[16];
} Game;

static const Game games[] = {
  { "platinum",
    { "ITEM_DEW_TONIC", "ITEM_SUN_TONIC" },
    { "price=1", "price=2", "name=Tea", "article=null", "itemUseParams=null", "itemUseParams={}",
      "itemUseParams={\"revive\":true}", "itemUseParams.hpRestored=5", "itemUseParams.hpRestored=0",
      "itemUseParams.levelUp=true", "icon.palette=none_NCLR", "+ITEM_TEA", "+ITEM_SODA" } },
  { "botw",
    { "0x0b1a46e2", "0x0cb8333d" },
    { "Areas=[[0,1]]", "Areas=[[0,2]]", "Areas=[]", "SoldOutFlags=null",
      "SoldOutFlags=[\"0x00000001\"]", "Item=Obj_Tea", "Dealer=Npc_Cook", "-",
      "+Npc_Cook_Obj_Soup" } },
  { "solarus",
    { "plum", "grapple" },
    { "shadow=big", "shadow=small", "assignable=true", "assignable=false", "description=Tea",
      "description=Soda", "sound_when_picked=null", "dialogs.en.1=Hello", "dialogs.en.1=Hi", "+tea",
      "+soda" } },
  { "solarus-0.9",
    { "fins", "sling" },
    { "shadow=none", "shadow=small", "nb_variants=2", "amount_1=5", "amount_1=1",
      "can_disappear=true", "limit=9", "description=Tea", "-", "+tea", "+soda" } },
};

/* An edit that the project refuses, such as one to a removed item, is none. */
static void
edit_at_random (const Game *game, ItemStore *store)
{
  for (int count = g_test_rand_int_range (1, MAX_EDITS + 1); count > 0; count--)
    {
      g_autoptr (ItemEdit) edit = item_edit_new (item_store_get_project (store), "Edit");
      const char *id = game->ids[g_test_rand_int_range (0, 4) / 3];
      const char *text =
        game->edits[g_test_rand_int_range (0, (int) g_strv_length ((GStrv) game->edits))];
      g_auto (GStrv) sides = g_strsplit (text, "=", 2);
      g_autofree char *added = *text == '+' ? item_edit_add (edit, text + 1, id, NULL) : NULL;

      g_test_message ("  %s %s", id, text);
      if (added != NULL || (*text == '-' && item_edit_remove (edit, id, NULL)) ||
          (sides[1] != NULL && test_assign (edit, id, sides[0], sides[1], NULL)))
        g_assert_true (item_store_commit (store, edit, NULL));
    }
}

static void
assert_kept (ItemProject *base, ItemProject *side, ItemProject *result, gboolean disputed)
{
  g_autoptr (GPtrArray) changes = item_diff (base, side);

  for (guint i = 0; i < changes->len; i++)
    {
      ItemChange *change = changes->pdata[i];
      const ItemRecord *record = item_project_lookup (result, item_change_get_record (change)->id);
      g_autofree char *text = item_change_to_string (change);

      /* Winning the dispute over one file does not bring back an item that is gone from another. */
      if (disputed && record == NULL && change->field != NULL)
        continue;

      if ((record != NULL) != (change->after != NULL) ||
          (change->field != NULL && !item_record_agree_on (record, change->after, change->field)))
        g_error ("The merge has lost “%s”", text);
    }
}

/* Returns whether there were conflicts. */
static gboolean
play_round (const Game *game, const char *folder, gboolean we_win)
{
  g_autoptr (ItemProject) base = test_open (folder);
  g_autoptr (ItemProject) twin = test_open (folder);
  g_autoptr (ItemStore) store = item_store_new (base);
  g_autoptr (ItemStore) other = item_store_new (twin);
  g_autoptr (GPtrArray) none = g_ptr_array_new ();
  g_autoptr (ItemProject) ours = NULL;
  g_autoptr (GError) error = NULL;
  gboolean disputed;

  g_test_message ("We");
  edit_at_random (game, store);
  ours = g_object_ref (item_store_get_project (store));
  g_test_message ("They");
  edit_at_random (game, other);
  g_assert_true (test_store_save (other, NULL));

  test_store_refresh (store, NULL);
  disputed = item_store_get_merge (store) != NULL;
  if (disputed)
    item_store_resolve (
      store, we_win ? item_merge_get_conflicts (item_store_get_merge (store)) : none, &error);
  g_assert_no_error (error);

  if (!disputed || we_win)
    assert_kept (base, ours, item_store_get_project (store), disputed);
  if (!disputed || !we_win)
    assert_kept (base, item_store_get_project (other), item_store_get_project (store), disputed);

  return disputed;
}

static void
test_nothing_is_lost (gconstpointer data)
{
  const Game *game = data;
  guint n_disputed = 0;

  for (guint round = 0; round < N_ROUNDS; round++)
    {
      g_autofree char *folder = test_copy_sample (game->sample);

      n_disputed += play_round (game, folder, round % 2 == 0);
    }

  /* Rounds of both kinds were played. Up to about half have conflicts. */
  g_assert_cmpuint (n_disputed, >, 0);
  g_assert_cmpuint (n_disputed, <, N_ROUNDS * 3 / 4);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autofree char *path = g_strconcat ("/model/merge/", games[i].sample, NULL);

      g_test_add_data_func (path, &games[i], test_nothing_is_lost);
    }

  return g_test_run ();
}
