/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* An item's size in Yaz0 does not depend on its distance, so the shortest stream is a shortest path
 * over the longest match at each place. Only a handful of paths are worth following at any time:
 * those that no other path has passed at the same cost. That takes about as many searches as lazy
 * matching does, and gives a shorter stream. */

#include "formats/botw/yaz0-private.h"

#include <string.h>

#include "formats/binary.h"

enum
{
  /* In bits, with the flag. */
  LITERAL_COST = 9,
  SHORT_COPY_COST = 17,
  LONG_COPY_COST = 25,

  HASH_BITS = 15,
  /* Positions are added to the hash chains this far ahead of the search, so that one tight loop
   * adds many. */
  CHAIN_AHEAD = 2048,
  CHAIN_SIZE = 2 * YAZ0_WINDOW,
  /* Candidates tried in one search, which bounds the time on any input. */
  MAX_TRIES = 2048,
  MAX_STEPS = 16384,
  /* Open paths differ in cost, by at most that of one item. */
  MAX_PATHS = LONG_COPY_COST + 2,
};

/* A literal, of length 1, or a copy. */
typedef struct
{
  guint16 length;
  guint16 distance;
  /* The index of the step before it on its path. Step 0 stands for all that is written. */
  guint16 link;
} Step;

typedef struct
{
  guint32 end;
  guint32 cost;
  guint16 last_step;
} Path;

typedef struct
{
  const guint8 *data;
  guint32 size;

  /* The hash chains: for each hash of three bytes its last position, and for each position the
   * distance back to the previous one with the same hash. */
  guint32 heads[1 << HASH_BITS];
  guint16 chain[CHAIN_SIZE];
  guint32 n_chained;

  Step steps[MAX_STEPS];
  guint n_steps;
  /* Ascending in both end and cost. */
  Path paths[MAX_PATHS];
  guint n_paths;

  guint32 n_written;
  guint8 *out;
  guint8 *flags;
  guint next_flag;
} Encoder;

static void
extend_chains (Encoder *self, guint32 place)
{
  guint32 limit = MIN (place + CHAIN_AHEAD, self->size - YAZ0_MIN_COPY + 1);
  const guint8 *data = self->data;
  guint32 at = self->n_chained;
  guint32 bytes = data[at] << 16 | data[at + 1] << 8;

  for (; at < limit; at++)
    {
      guint32 *head;

      bytes = (bytes | data[at + 2]) << 8;
      head = &self->heads[(bytes * 0x1e35a7bdu) >> (32 - HASH_BITS)];
      /* Heads are biased, so that an unused one lies outside the window. */
      self->chain[at % CHAIN_SIZE] = MIN (at + CHAIN_SIZE - *head, CHAIN_SIZE);
      *head = at + CHAIN_SIZE;
    }
  self->n_chained = at;
}

static inline guint
common_length (const guint8 *a, const guint8 *b, guint limit)
{
  guint length = 0;

  for (; length + sizeof (guint64) <= limit; length += sizeof (guint64))
    {
      guint64 x, y;

      memcpy (&x, a + length, sizeof x);
      memcpy (&y, b + length, sizeof y);
      if (x != y)
        return length + __builtin_ctzll (GUINT64_FROM_LE (x ^ y)) / 8;
    }
  while (length < limit && a[length] == b[length])
    length++;

  return length;
}

/* The longest copy for @place, if it is longer than @best; else one of length 0.
 *
 * A longer copy must also match in the three bytes that end just past the best so far. Their chain
 * is the one followed: they broke off a match, so they tend to be rare. */
static inline Step
find_copy (Encoder *self, guint32 place, guint best)
{
  const guint8 *here = self->data + place;
  guint limit = MIN (YAZ0_MAX_COPY, self->size - place);
  guint window = MIN (YAZ0_WINDOW, place);
  Step copy = { 0 };
  guint distance = 0;

  if (best >= limit)
    return copy;
  if (self->n_chained < place + limit - (YAZ0_MIN_COPY - 1))
    extend_chains (self, place);

  for (guint tries = 0; tries < MAX_TRIES && best < limit; tries++)
    {
      guint length;

      distance += self->chain[(place + best - (YAZ0_MIN_COPY - 1) - distance) % CHAIN_SIZE];
      if (distance > window)
        break;

      length = common_length (here, here - distance, limit);
      if (length > best)
        {
          copy = (Step){ length, distance };
          best = length;
          distance = 0;
        }
    }

  return copy;
}

static inline void
write_step (Encoder *self, Step step)
{
  guint8 *out = self->out;
  guint back = step.distance - 1;

  if (self->next_flag == 0)
    {
      self->flags = out++;
      self->next_flag = 1 << (YAZ0_GROUP_ITEMS - 1);
      *self->flags = 0;
    }

  if (step.length == 1)
    {
      *self->flags |= self->next_flag;
      *out++ = self->data[self->n_written];
    }
  else if (step.length <= YAZ0_MAX_SHORT_COPY)
    {
      *out++ = (step.length - (YAZ0_MIN_COPY - 1)) << 4 | back >> 8;
      *out++ = back & 0xff;
    }
  else
    {
      *out++ = back >> 8;
      *out++ = back & 0xff;
      *out++ = step.length - (YAZ0_MAX_SHORT_COPY + 1);
    }

  self->out = out;
  self->next_flag >>= 1;
  self->n_written += step.length;
}

/* Writes the path that has come furthest, and drops the others. */
static void
write_furthest_path (Encoder *self)
{
  Path furthest = self->paths[self->n_paths - 1];
  guint first = 0;

  /* Turn the links round, to point at the step after. */
  for (guint index = furthest.last_step; index != 0;)
    {
      guint before = self->steps[index].link;

      self->steps[index].link = first;
      first = index;
      index = before;
    }
  for (guint index = first; index != 0; index = self->steps[index].link)
    write_step (self, self->steps[index]);

  self->paths[0] = (Path){ furthest.end };
  self->n_paths = 1;
  self->n_steps = 1;
}

/* Adds a path that continues @from, unless another path reaches as far at no greater cost. */
static inline void
add_path (Encoder *self, Path from, guint length, guint distance, guint cost)
{
  Path path = { from.end + length, from.cost + cost, self->n_steps };
  guint cheaper = 0, further;

  while (cheaper < self->n_paths && self->paths[cheaper].cost < path.cost)
    cheaper++;
  if (cheaper > 0 && self->paths[cheaper - 1].end >= path.end)
    return;
  if (cheaper < self->n_paths && self->paths[cheaper].cost == path.cost &&
      self->paths[cheaper].end >= path.end)
    return;

  further = cheaper;
  while (further < self->n_paths && self->paths[further].end <= path.end)
    further++;
  if (further < self->n_paths)
    memmove (self->paths + cheaper + 1, self->paths + further,
             (self->n_paths - further) * sizeof (Path));

  self->paths[cheaper] = path;
  self->n_paths = cheaper + 1 + self->n_paths - further;
  self->steps[self->n_steps++] = (Step){ length, distance, from.last_step };
}

/* Replaces the path that ends earliest with its continuations. */
static inline void
advance (Encoder *self)
{
  Path from = self->paths[0];
  guint to_beat = YAZ0_MIN_COPY - 1;
  Step copy;

  self->n_paths--;
  for (guint i = 0; i < self->n_paths; i++)
    {
      self->paths[i] = self->paths[i + 1];
      if (self->paths[i].cost <= from.cost + SHORT_COPY_COST || to_beat >= YAZ0_MAX_SHORT_COPY)
        to_beat = MAX (to_beat, self->paths[i].end - from.end);
    }

  copy = find_copy (self, from.end, to_beat);
  add_path (self, from, 1, 0, LITERAL_COST);
  if (copy.length > 0)
    add_path (self, from, MIN (copy.length, YAZ0_MAX_SHORT_COPY), copy.distance, SHORT_COPY_COST);
  if (copy.length > YAZ0_MAX_SHORT_COPY)
    add_path (self, from, copy.length, copy.distance, LONG_COPY_COST);
}

static void
encode (Encoder *self)
{
  const guint steps_per_advance = 3;

  self->n_paths = 1;
  self->n_steps = 1;

  while (self->paths[0].end < self->size)
    {
      advance (self);
      if (self->n_paths == 1 || self->n_steps + steps_per_advance > MAX_STEPS)
        write_furthest_path (self);
    }
}

GBytes *
yaz0_compress (GBytes *plain, guint32 alignment)
{
  g_autofree Encoder *encoder = NULL;
  gsize size;
  const guint8 *data = g_bytes_get_data (plain, &size);
  guint8 *stream;

  g_return_val_if_fail (size <= G_MAXINT32, NULL);

  stream = g_malloc0 (YAZ0_HEADER_SIZE + size + size / YAZ0_GROUP_ITEMS + 1);
  memcpy (stream, YAZ0_MAGIC, sizeof YAZ0_MAGIC - 1);
  binary_put (stream + YAZ0_SIZE_OFFSET, 4, BINARY_BIG_ENDIAN, size);
  binary_put (stream + YAZ0_ALIGNMENT_OFFSET, 4, BINARY_BIG_ENDIAN, alignment);

  encoder = g_new0 (Encoder, 1);
  encoder->data = data;
  encoder->size = size;
  encoder->out = stream + YAZ0_HEADER_SIZE;
  encode (encoder);

  size = encoder->out - stream;
  return g_bytes_new_take (g_realloc (stream, size), size);
}
