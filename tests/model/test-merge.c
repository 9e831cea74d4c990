/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Both sides make random edits to the same two items, renames and removals among them. Whoever wins
 * the conflicts loses nothing, and the other side loses only what was in question. In some rounds,
 * the other side goes on editing while the question is open. */

#include "config.h"

#include "model/disk/item-renames.h"
#include "support/test-projects.h"

#define N_ROUNDS 60
#define MAX_EDITS 3
#define N_ITEMS 2

typedef struct
{
  const char *sample;
  const char *ids[N_ITEMS];
  /* "KEY=VALUE" sets a field, "-" removes the item, ">NAME" renames it, and "+ID" adds one like it.
   */
  const char *edits[20];
} Game;

static const Game games[] = {
  { "platinum",
    { "ITEM_DEW_TONIC", "ITEM_SUN_TONIC" },
    { "price=1", "price=2", "name=Tea", "article=null", "itemUseParams=null", "itemUseParams={}",
      "itemUseParams={\"revive\":true}", "itemUseParams.hpRestored=5", "itemUseParams.hpRestored=0",
      "itemUseParams.levelUp=true", "icon.palette=none_NCLR", "+ITEM_TEA", "+ITEM_SODA", "-", "-",
      ">ITEM_MILK", ">ITEM_MILK", ">ITEM_WINE" } },
  { "botw",
    { "0x0b1a46e2", "0x0cb8333d" },
    { "Areas=[[0,1]]", "Areas=[[0,2]]", "Areas=[]", "SoldOutFlags=null",
      "SoldOutFlags=[\"0x00000001\"]", "Item=Obj_Tea", "Dealer=Npc_Cook", "-",
      "+Npc_Cook_Obj_Soup" } },
  { "solarus",
    { "plum", "grapple" },
    { "shadow=big", "shadow=small", "assignable=true", "assignable=false", "description=Tea",
      "description=Soda", "sound_when_picked=null", "dialogs.en.1=Hello", "dialogs.en.1=Hi", "+tea",
      "+soda", "-", "-", ">milk", ">milk", ">wine" } },
  { "solarus-0.9",
    { "fins", "sling" },
    { "shadow=none", "shadow=small", "nb_variants=2", "amount_1=5", "amount_1=1",
      "can_disappear=true", "limit=9", "description=Tea", "-", "-", "+tea", "+soda", ">milk",
      ">milk", ">wine" } },
};

/* What has really happened, so that the test cannot pass on edits that were all refused. */
typedef struct
{
  guint n_tried;
  guint n_made;
  guint n_renames;
  guint n_removals;
  guint n_disputed;
  guint n_late_changes;
  guint n_refused;
  guint n_checked;
} Counts;

/* One side at one moment. */
typedef struct
{
  ItemProject *project;
  char *ids[N_ITEMS];
} State;

static void
state_clear (State *state)
{
  g_clear_object (&state->project);
  for (guint i = 0; i < N_ITEMS; i++)
    g_free (state->ids[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (State, state_clear)

static const ItemRecord *
get_record (const State *state, guint item)
{
  return item_project_lookup (state->project, state->ids[item]);
}

static gboolean
make_edit (ItemEdit *edit, const char *id, guint item, const char *text)
{
  g_autofree char *name = g_strdup_printf ("%s%u", text + 1, item);
  g_auto (GStrv) sides = g_strsplit (text, "=", 2);
  g_autofree char *new_id = NULL;

  if (*text == '-')
    return item_edit_remove (edit, id, NULL);
  if (*text == '+')
    new_id = item_edit_add (edit, name, id, NULL);
  else if (*text == '>')
    new_id = item_edit_rename (edit, id, name, NULL, NULL);
  else
    return test_assign (edit, id, sides[0], sides[1], NULL);

  return new_id != NULL;
}

/* Edits the store, which is in the state @before. The project refuses some, such as an edit of a
 * removed item. */
static State
edit_at_random (const Game *game, ItemStore *store, const State *before, Counts *counts)
{
  State state = { NULL, { g_strdup (before->ids[0]), g_strdup (before->ids[1]) } };

  for (int count = g_test_rand_int_range (1, MAX_EDITS + 1); count > 0; count--)
    {
      g_autoptr (ItemEdit) edit = item_edit_new (item_store_get_project (store), "Edit");
      guint item = g_test_rand_int_range (0, 4) / 3;
      const char *text =
        game->edits[g_test_rand_int_range (0, (int) g_strv_length ((GStrv) game->edits))];
      const char *new_id;

      counts->n_tried++;
      if (!make_edit (edit, state.ids[item], item, text))
        continue;

      g_test_message ("  %s %s", state.ids[item], text);
      g_assert_true (item_store_commit (store, edit, NULL));
      new_id = item_edit_get_new_id (edit, state.ids[item]);
      if (new_id != NULL)
        g_set_str (&state.ids[item], new_id);

      counts->n_made++;
      counts->n_renames += new_id != NULL;
      counts->n_removals += *text == '-';
    }

  state.project = g_object_ref (item_store_get_project (store));

  return state;
}

typedef struct
{
  const State *base;
  const State *ours;
  const State *theirs;
  ItemStore *store;
  /* The last ItemConflicts. */
  GPtrArray *conflicts;
  Counts *counts;
} Round;

/* An item that is renamed and edited at once can be too unlike its old self to be recognised. It
 * then counts as one item removed and another added. */
static gboolean
is_unrecognisable (const State *base, const State *theirs, guint item)
{
  g_autoptr (GPtrArray) renames = item_renames_detect (base->project, theirs->project);
  const char *id = item_renames_follow (renames, base->ids[item]);

  if (get_record (theirs, item) == NULL)
    return !g_str_equal (id, base->ids[item]);

  return !g_str_equal (id, theirs->ids[item]);
}

/* The merged item, under the id of either side, or under one that follows from the fields of both.
 */
static const ItemRecord *
find_merged (const Round *round, guint item)
{
  g_autoptr (GPtrArray) renames = item_store_dup_renames (round->store);
  ItemProject *result = item_store_get_project (round->store);
  const ItemRecord *theirs =
    item_project_lookup (result, item_renames_follow (renames, round->theirs->ids[item]));
  const ItemRecord *ours = item_project_lookup (result, round->ours->ids[item]);

  if (ours != NULL && theirs != NULL && ours != theirs)
    g_error ("The merge has made two items, %s and %s, of one", ours->id, theirs->id);

  return ours != NULL ? ours : theirs;
}

/* Whether a conflict covers the item's @field, or with NULL the item as a whole. */
static gboolean
was_in_question (const Round *round, const ItemField *field)
{
  for (guint i = 0; i < round->conflicts->len; i++)
    {
      const ItemConflict *conflict = round->conflicts->pdata[i];
      const ItemField *asked = conflict->change->field;

      if (asked == NULL && (field == NULL || conflict->kind != ITEM_CONFLICT_RENAME))
        return TRUE;
      if (asked != NULL && field != NULL && g_str_has_prefix (field->key, asked->key))
        return TRUE;
    }

  return FALSE;
}

/* Fails unless the merged item has the changes from @before to @after. */
static void
assert_item_kept (
  const Round *round, guint item, const State *before, const State *after, gboolean has_won)
{
  const GPtrArray *fields = item_project_get_fields (after->project);
  const ItemRecord *original = get_record (round->base, item);
  const ItemRecord *from = get_record (before, item);
  const ItemRecord *to = get_record (after, item);
  const ItemRecord *merged = find_merged (round, item);
  gboolean holds_whole = has_won || !was_in_question (round, NULL);

  if (from == NULL)
    return;

  if (to == NULL && merged != NULL && holds_whole)
    g_error ("The merge has lost the removal of %s", from->id);
  if (to == NULL)
    return;

  /* A rename that both sides have made does not stand in the way of a removal. */
  if (!g_str_equal (round->ours->ids[item], round->theirs->ids[item]) &&
      !g_str_equal (from->id, to->id) && holds_whole &&
      item_project_can (after->project, ITEM_CAN_RENAME) &&
      (merged == NULL || !g_str_equal (merged->id, to->id)))
    g_error ("The merge has lost the new id %s", to->id);

  for (guint i = 0; i < fields->len; i++)
    {
      const ItemField *field = fields->pdata[i];

      if ((field->flags & (ITEM_FIELD_READ_ONLY | ITEM_FIELD_DERIVED)) ||
          item_record_agree_on (from, to, field) || item_record_agree_on (original, to, field) ||
          (!has_won && was_in_question (round, field)))
        continue;

      round->counts->n_checked++;
      if (merged == NULL || !item_record_agree_on (merged, to, field))
        g_error ("The merge has lost the %s of %s", field->key, to->id);
    }
}

static void
assert_kept (const Round *round, const State *before, const State *after, gboolean has_won)
{
  const GPtrArray *records = item_project_get_records (after->project);

  for (guint item = 0; item < N_ITEMS; item++)
    if (!is_unrecognisable (round->base, round->theirs, item) &&
        !is_unrecognisable (round->base, before, item))
      assert_item_kept (round, item, before, after, has_won);

  for (guint i = 0; (has_won || !was_in_question (round, NULL)) && i < records->len; i++)
    {
      const char *id = ((const ItemRecord *) records->pdata[i])->id;

      if (!g_str_equal (id, after->ids[0]) && !g_str_equal (id, after->ids[1]) &&
          item_project_lookup (before->project, id) == NULL &&
          item_store_lookup (round->store, id) == NULL)
        g_error ("The merge has lost the added item %s", id);
    }
}

/* Answers the store's conflicts that have no answer yet. */
static void
answer (Round *round, GHashTable *answers, ItemAnswer side)
{
  const GPtrArray *conflicts = item_store_get_conflicts (round->store);

  g_ptr_array_set_size (round->conflicts, 0);
  for (guint i = 0; conflicts != NULL && i < conflicts->len; i++)
    {
      ItemConflict *conflict = conflicts->pdata[i];

      g_test_message ("  ? %s %s: %s / %s\n%s", conflict->title, conflict->subject, conflict->ours,
                      conflict->theirs, conflict->details);
      g_ptr_array_add (round->conflicts, g_object_ref (conflict));
      if (item_answers_get (answers, conflict) == ITEM_ANSWER_NONE)
        item_answers_set (answers, conflict, side);
    }
}

/* Our side of a rename is refused if the other side has left files or uses under the new id. Then
 * nothing is merged. */
static gboolean
merge (Round *round, GHashTable *answers)
{
  g_autoptr (GError) error = NULL;

  if (test_store_merge (round->store, answers, &error) ||
      item_store_get_conflicts (round->store) != NULL)
    return TRUE;

  g_assert_error (error, ITEM_ERROR, ITEM_ERROR_EXISTS);
  g_assert_nonnull (answers);
  g_assert_true (item_store_get_project (round->store) == round->ours->project);
  round->counts->n_refused++;

  return FALSE;
}

typedef enum
{
  WE_WIN,
  THEY_WIN,
  /* We win what was asked first. They then edit again, and win what is asked anew. */
  THEY_EDIT_MEANWHILE,
  N_KINDS
} RoundKind;

static void
play_round (const Game *game, RoundKind kind, Counts *counts)
{
  g_autofree char *folder = test_copy_sample (game->sample);
  g_auto (State) base = { test_open (folder),
                          { g_strdup (game->ids[0]), g_strdup (game->ids[1]) } };
  g_autoptr (ItemProject) twin = test_open (folder);
  g_autoptr (ItemStore) store = item_store_new (base.project);
  g_autoptr (ItemStore) other = item_store_new (twin);
  g_autoptr (GHashTable) answers = item_answers_new ();
  g_autoptr (GPtrArray) conflicts = g_ptr_array_new_with_free_func (g_object_unref);
  g_auto (State) ours = { NULL };
  g_auto (State) theirs = { NULL };
  g_auto (State) later = { NULL };
  g_autoptr (GError) error = NULL;
  Round round = { &base, &ours, &theirs, store, conflicts, counts };

  g_test_message ("Round of kind %d. We:", kind);
  ours = edit_at_random (game, store, &base, counts);
  g_test_message ("They:");
  theirs = edit_at_random (game, other, &base, counts);
  g_assert_true (test_store_save (other, NULL));

  merge (&round, NULL);
  answer (&round, answers, kind == THEY_WIN ? ITEM_ANSWER_THEIRS : ITEM_ANSWER_OURS);
  counts->n_disputed += conflicts->len > 0;

  if (conflicts->len > 0 && kind == THEY_EDIT_MEANWHILE)
    {
      g_test_message ("Meanwhile:");
      later = edit_at_random (game, other, &theirs, counts);
      g_assert_true (test_store_save (other, NULL));
      round.theirs = &later;
      counts->n_late_changes++;

      if (!merge (&round, answers))
        return;
      answer (&round, answers, ITEM_ANSWER_THEIRS);
    }

  if (conflicts->len > 0 && !merge (&round, answers))
    return;
  g_assert_null (item_store_get_conflicts (store));

  if (later.project != NULL)
    assert_kept (&round, &theirs, &later, TRUE);
  else
    {
      assert_kept (&round, &base, &ours, kind != THEY_WIN);
      assert_kept (&round, &base, &theirs, kind == THEY_WIN);
    }

  test_store_save (store, &error);
  g_assert_no_error (error);
}

static void
test_nothing_is_lost (gconstpointer data)
{
  const guint n_rounds = g_test_thorough () ? 10 * N_ROUNDS : N_ROUNDS;
  Counts counts = { 0 };

  for (guint round = 0; round < n_rounds; round++)
    play_round (data, round % N_KINDS, &counts);

  g_test_message ("%u of %u edits were made, with %u renames and %u removals. %u of %u rounds had "
                  "conflicts, and %u had late changes. %u values were checked.",
                  counts.n_made, counts.n_tried, counts.n_renames, counts.n_removals,
                  counts.n_disputed, n_rounds, counts.n_late_changes, counts.n_checked);
  g_assert_cmpuint (counts.n_made, >, counts.n_tried * 2 / 3);
  g_assert_cmpuint (counts.n_renames, >, n_rounds / 10);
  g_assert_cmpuint (counts.n_removals, >, n_rounds / 10);
  g_assert_cmpuint (counts.n_refused, <, n_rounds / 15);
  g_assert_cmpuint (counts.n_late_changes, >, 0);
  g_assert_cmpuint (counts.n_checked, >, n_rounds / 3);
  g_assert_cmpuint (counts.n_disputed, <, n_rounds * 3 / 4);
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
