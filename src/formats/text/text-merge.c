/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "text-merge"

#include "config.h"

#include "formats/text/text-merge.h"

#include <string.h>

/* The search for the shortest difference needs memory in proportion to the square of this. */
#define MAX_DIFFERENT_LINES 2000

#define CONTEXT_LINES 2

/* Lines @start to @end of the base become lines @from to @to of a side. */
typedef struct
{
  int start;
  int end;
  int from;
  int to;
} Hunk;

typedef struct
{
  GPtrArray *lines;
  GArray *hunks;
  guint next;
} Side;

static void
side_clear (Side *side)
{
  g_clear_pointer (&side->lines, g_ptr_array_unref);
  g_clear_pointer (&side->hunks, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Side, side_clear)

gboolean
text_is_plain (GBytes *bytes)
{
  gsize size = 0;
  const char *data;

  g_return_val_if_fail (bytes != NULL, FALSE);

  data = g_bytes_get_data (bytes, &size);

  return size == 0 || memchr (data, '\0', size) == NULL;
}

/* NULL unless @bytes is a plain text. */
static char *
dup_text (GBytes *bytes)
{
  if (bytes == NULL || !text_is_plain (bytes))
    return NULL;
  if (g_bytes_get_size (bytes) == 0)
    return g_strdup ("");

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

/* Each line keeps its ending. */
static GPtrArray *
split_lines (GBytes *bytes)
{
  g_autofree char *text = dup_text (bytes);
  GPtrArray *lines = text != NULL ? g_ptr_array_new_with_free_func (g_free) : NULL;

  for (const char *line = text; line != NULL && *line != '\0';)
    {
      gsize length = strcspn (line, "\n");

      length += line[length] == '\n';
      g_ptr_array_add (lines, g_strndup (line, length));
      line += length;
    }

  return lines;
}

/* In Myers' algorithm, round @d holds how far in the base each diagonal @k from -d to d reaches. */
static int *
furthest_line (GArray *rounds, int d, int k)
{
  return &g_array_index (rounds, int, d *(d + 1) / 2 + (k + d) / 2);
}

static gboolean
came_by_inserting (GArray *rounds, int d, int k)
{
  return k == -d ||
         (k != d && *furthest_line (rounds, d - 1, k - 1) < *furthest_line (rounds, d - 1, k + 1));
}

static GArray *
trace_back (GArray *rounds, int d, int k)
{
  GArray *hunks = g_array_new (FALSE, FALSE, sizeof (Hunk));

  for (; d > 0; d--)
    {
      gboolean inserts = came_by_inserting (rounds, d, k);
      Hunk *later = hunks->len > 0 ? &g_array_index (hunks, Hunk, 0) : NULL;
      Hunk hunk;

      k += inserts ? 1 : -1;
      hunk.start = *furthest_line (rounds, d - 1, k);
      hunk.from = hunk.start - k;
      hunk.end = hunk.start + !inserts;
      hunk.to = hunk.from + inserts;

      if (later != NULL && later->start == hunk.end && later->from == hunk.to)
        *later = (Hunk){ hunk.start, later->end, hunk.from, later->to };
      else
        g_array_prepend_val (hunks, hunk);
    }

  return hunks;
}

static GArray *
find_hunks (const GPtrArray *base, const GPtrArray *side)
{
  g_autoptr (GArray) rounds = g_array_new (FALSE, FALSE, sizeof (int));

  for (int d = 0; d <= MAX_DIFFERENT_LINES; d++)
    for (int k = -d; k <= d; k += 2)
      {
        int x = 0;

        if (d > 0 && came_by_inserting (rounds, d, k))
          x = *furthest_line (rounds, d - 1, k + 1);
        else if (d > 0)
          x = *furthest_line (rounds, d - 1, k - 1) + 1;

        while (x < (int) base->len && x - k < (int) side->len &&
               g_str_equal (base->pdata[x], side->pdata[x - k]))
          x++;

        g_array_append_val (rounds, x);
        if (x == (int) base->len && x - k == (int) side->len)
          return trace_back (rounds, d, k);
      }

  return NULL;
}

static gboolean
side_init (Side *side, const GPtrArray *base, GBytes *text)
{
  side->lines = split_lines (text);
  side->hunks = side->lines != NULL ? find_hunks (base, side->lines) : NULL;

  return side->hunks != NULL;
}

static const Hunk *
side_peek (const Side *side)
{
  if (side->next >= side->hunks->len)
    return NULL;

  return &g_array_index (side->hunks, Hunk, side->next);
}

static gboolean
next_hunks_are_equal (const Side *ours, const Side *theirs)
{
  const Hunk *a = side_peek (ours);
  const Hunk *b = side_peek (theirs);
  gboolean same = a != NULL && b != NULL && a->start == b->start && a->end == b->end &&
                  a->to - a->from == b->to - b->from;

  for (int i = 0; same && i < a->to - a->from; i++)
    same = g_str_equal (ours->lines->pdata[a->from + i], theirs->lines->pdata[b->from + i]);

  return same;
}

/* The side whose hunk is next, or NULL at the end. */
static Side *
choose_side (Side *ours, Side *theirs)
{
  const Hunk *a = side_peek (ours);
  const Hunk *b = side_peek (theirs);

  if (a == NULL)
    return b != NULL ? theirs : NULL;
  if (b == NULL)
    return ours;

  if (a->start < b->start || (a->start == b->start && a->end < b->end))
    return ours;

  return theirs;
}

/* Whether @insertion adds lines right beside those that @deletion takes away. They may well belong
 * together, like the two halves of a function. */
static gboolean
continues_deleted_lines (const Hunk *insertion, const Hunk *deletion)
{
  return insertion->start == insertion->end &&
         deletion->to - deletion->from < deletion->end - deletion->start &&
         (insertion->start == deletion->end || insertion->start == deletion->start);
}

/* Fails rather than run two lines together. */
static gboolean
append_lines (GString *out, const GPtrArray *lines, int from, int to)
{
  if (from < to && out->len > 0 && out->str[out->len - 1] != '\n')
    return FALSE;

  for (int i = from; i < to; i++)
    g_string_append (out, lines->pdata[i]);

  return TRUE;
}

GBytes *
text_merge (GBytes *base, GBytes *ours, GBytes *theirs)
{
  g_autoptr (GPtrArray) lines = split_lines (base);
  g_autoptr (GString) out = g_string_new (NULL);
  g_auto (Side) our_side = { NULL };
  g_auto (Side) their_side = { NULL };
  const Hunk *last = NULL;
  int done = 0;
  Side *side;

  if (lines == NULL || !side_init (&our_side, lines, ours) ||
      !side_init (&their_side, lines, theirs))
    return NULL;

  while ((side = choose_side (&our_side, &their_side)) != NULL)
    {
      const Hunk *hunk = side_peek (side);

      if (last != NULL &&
          (continues_deleted_lines (hunk, last) || continues_deleted_lines (last, hunk)))
        return NULL;

      if (hunk->start < done || !append_lines (out, lines, done, hunk->start) ||
          !append_lines (out, side->lines, hunk->from, hunk->to))
        return NULL;

      last = hunk;
      done = hunk->end;
      if (next_hunks_are_equal (&our_side, &their_side))
        our_side.next++;
      side->next++;
    }

  if (!append_lines (out, lines, done, lines->len))
    return NULL;

  return g_string_free_to_bytes (g_steal_pointer (&out));
}

/* Where @lines has the lines @from to @to of @source, if it has them just once, or else -1. */
static int
find_once (const GPtrArray *lines, const GPtrArray *source, int from, int to)
{
  int found = -1;

  for (int start = 0; start + to - from <= (int) lines->len; start++)
    {
      int n_equal = 0;

      while (from + n_equal < to &&
             g_str_equal (lines->pdata[start + n_equal], source->pdata[from + n_equal]))
        n_equal++;

      if (from + n_equal < to)
        continue;
      if (found >= 0)
        return -1;

      found = start;
    }

  return found;
}

/* Removes from @lines those that @hunk has inserted into @source. An entry in a list begins and
 * ends like its neighbours, so the hunk may be off by a few lines. Each such place is tried. */
static gboolean
remove_insertion (GPtrArray *lines, const GPtrArray *source, const Hunk *hunk)
{
  if (hunk->start != hunk->end)
    return FALSE;

  for (int from = hunk->from, to = hunk->to;; from--, to--)
    {
      int start = find_once (lines, source, from, to);

      /* Lines that the text had elsewhere too may be those others. */
      if (start >= 0 && find_once (source, source, from, to) >= 0)
        {
          g_ptr_array_remove_range (lines, start, to - from);
          return TRUE;
        }

      if (from == 0 || !g_str_equal (source->pdata[from - 1], source->pdata[to - 1]))
        return FALSE;
    }
}

GBytes *
text_take_back (GBytes *before, GBytes *after, GBytes *present)
{
  GBytes *merged = text_merge (after, present, before);
  g_autoptr (GPtrArray) old_lines = NULL;
  g_autoptr (GPtrArray) lines = NULL;
  g_autoptr (GString) out = g_string_new (NULL);
  g_auto (Side) change = { NULL };

  if (merged != NULL)
    return merged;

  old_lines = split_lines (before);
  lines = split_lines (present);
  if (old_lines == NULL || lines == NULL || !side_init (&change, old_lines, after))
    return NULL;

  for (guint i = 0; i < change.hunks->len; i++)
    if (!remove_insertion (lines, change.lines, &g_array_index (change.hunks, Hunk, i)))
      return NULL;

  if (!append_lines (out, lines, 0, (int) lines->len))
    return NULL;

  return g_string_free_to_bytes (g_steal_pointer (&out));
}

static void
append_marked (GString *out, char mark, const GPtrArray *lines, int from, int to)
{
  for (int i = from; i < to; i++)
    {
      g_string_append_c (out, mark);
      g_string_append (out, lines->pdata[i]);
      if (out->str[out->len - 1] != '\n')
        g_string_append_c (out, '\n');
    }
}

char *
text_diff (GBytes *before, GBytes *after)
{
  g_autoptr (GBytes) empty = g_bytes_new (NULL, 0);
  g_autoptr (GPtrArray) old_lines = split_lines (before != NULL ? before : empty);
  g_autoptr (GPtrArray) new_lines = split_lines (after != NULL ? after : empty);
  g_autoptr (GArray) hunks = NULL;
  GString *out;
  int done = 0;

  if (old_lines == NULL || new_lines == NULL)
    return NULL;

  hunks = find_hunks (old_lines, new_lines);
  if (hunks == NULL)
    {
      Hunk whole = { 0, (int) old_lines->len, 0, (int) new_lines->len };

      hunks = g_array_new (FALSE, FALSE, sizeof (Hunk));
      g_array_append_val (hunks, whole);
    }

  out = g_string_new (NULL);
  for (guint i = 0; i < hunks->len; i++)
    {
      const Hunk *hunk = &g_array_index (hunks, Hunk, i);
      int first = MAX (hunk->start - CONTEXT_LINES, done);
      int limit = i + 1 < hunks->len ? hunk[1].start : (int) old_lines->len;

      if (i == 0 || first > done)
        g_string_append_printf (out, "@@ %d\n", first + 1);

      done = MIN (hunk->end + CONTEXT_LINES, limit);
      append_marked (out, ' ', old_lines, first, hunk->start);
      append_marked (out, '-', old_lines, hunk->start, hunk->end);
      append_marked (out, '+', new_lines, hunk->from, hunk->to);
      append_marked (out, ' ', old_lines, hunk->end, done);
    }

  return g_string_free_and_steal (out);
}

/* Adds @weight to the count of each word. */
static void
count_words (char *text, GHashTable *counts, int weight)
{
  char *rest = NULL;

  for (char *word = strtok_r (text, " \t\r\n,", &rest); word != NULL;
       word = strtok_r (NULL, " \t\r\n,", &rest))
    {
      int count = GPOINTER_TO_INT (g_hash_table_lookup (counts, word)) + weight;

      if (count != 0)
        g_hash_table_insert (counts, word, GINT_TO_POINTER (count));
      else
        g_hash_table_remove (counts, word);
    }
}

gboolean
text_has_same_words (GBytes *a, GBytes *b)
{
  g_autofree char *first = dup_text (a);
  g_autofree char *second = dup_text (b);
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);

  if (first == NULL || second == NULL)
    return FALSE;

  count_words (first, counts, 1);
  count_words (second, counts, -1);

  return g_hash_table_size (counts) == 0;
}
