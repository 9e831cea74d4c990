/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "c-list"

#include "config.h"

#include "formats/source/c-list.h"

#include <string.h>
#include "formats/text/text-edits.h"

/* Where one element stands. */
typedef struct
{
  TextSpan element;
  /* Empty, at the element's end, if it has none. */
  TextSpan comma;
  /* Whether no other code shares its lines. The members below hold only then. */
  gboolean alone;
  /* Its whole lines, and the blanks and comments between its comma and the line ending. */
  TextSpan lines;
  TextSpan trailer;
} Slot;

CList *
c_list_new (const CSource *source, CTokens tokens)
{
  const CToken *close = NULL;
  g_autoptr (GArray) elements = c_tokens_split (tokens, &close);
  CList *self;

  if (elements == NULL)
    return NULL;

  for (guint i = 0; i < elements->len; i++)
    if (g_array_index (elements, CTokens, i).count == 0)
      return NULL;

  self = g_new (CList, 1);
  *self = (CList){ source, tokens.tokens, close, g_steal_pointer (&elements) };
  return self;
}

void
c_list_free (CList *self)
{
  g_array_unref (self->elements);
  g_free (self);
}

CTokens
c_list_get (const CList *self, guint index)
{
  return g_array_index (self->elements, CTokens, index);
}

static const char *
get_data (const CList *self)
{
  return g_bytes_get_data (c_source_get_text (self->source), NULL);
}

static TextSpan
get_span (const CList *self, const CToken *token)
{
  return c_source_get_span (self->source, (CTokens){ token, 1 });
}

static gboolean
is_blank (char c)
{
  return c == ' ' || c == '\t';
}

/* The offset of the newline that ends the line at @offset, or 0 if anything but blanks and whole
 * comments comes first. */
static gsize
find_line_end (const CList *self, gsize offset)
{
  const char *data = get_data (self);
  const char *next = data + offset;
  const char *end = memchr (next, '\n', self->close->text - next);

  while (end != NULL && next < end)
    {
      const char *close = NULL;

      if (is_blank (*next) || *next == '\r')
        next++;
      else if (next[0] == '/' && next[1] == '/' && memchr (end - 2, '\\', 2) == NULL)
        break;
      else if (next[0] == '/' && next[1] == '*' &&
               (close = memmem (next + 2, end - next - 2, "*/", 2)) != NULL)
        next = close + 2;
      else
        return 0;
    }

  return end != NULL ? end - data : 0;
}

static Slot
get_slot (const CList *self, guint index)
{
  const char *data = get_data (self);
  CTokens tokens = c_list_get (self, index);
  const CToken *after = tokens.tokens + tokens.count;
  Slot slot = { c_source_get_span (self->source, tokens) };
  gsize start = slot.element.start;
  gsize end;

  if (after != self->close)
    slot.comma = get_span (self, after);
  else
    slot.comma = (TextSpan){ slot.element.end, slot.element.end };

  while (is_blank (data[start - 1]))
    start--;

  end = find_line_end (self, slot.comma.end);
  slot.alone = data[start - 1] == '\n' && end > 0 &&
               memchr (data + slot.element.end, '\n', slot.comma.end - slot.element.end) == NULL;
  if (slot.alone)
    {
      slot.lines = (TextSpan){ start, end + 1 };
      slot.trailer =
        (TextSpan){ slot.comma.end, MAX (slot.comma.end, end - (data[end - 1] == '\r')) };
    }

  return slot;
}

static gboolean
has_comma (const Slot *slot)
{
  return slot->comma.end > slot->comma.start;
}

static TextSpan
at (gsize offset)
{
  return (TextSpan){ offset, offset };
}

/* A row for @element with the indent and the line ending of @model. */
static char *
format_row (const CList *self, const Slot *model, const char *element, gboolean comma)
{
  const char *data = get_data (self);

  return g_strdup_printf ("%.*s%s%s%.*s", (int) (model->element.start - model->lines.start),
                          data + model->lines.start, element, comma ? "," : "",
                          (int) (model->lines.end - model->trailer.end), data + model->trailer.end);
}

static GBytes *
append (const CList *self, const char *element)
{
  GBytes *text = c_source_get_text (self->source);
  Slot last = get_slot (self, self->elements->len - 1);
  g_autofree char *added = NULL;
  TextEdit edits[2];

  if (!last.alone)
    {
      added = g_strconcat (", ", element, NULL);
      return text_splice (text, at (last.element.end), added);
    }

  added = format_row (self, &last, element, has_comma (&last));
  edits[0] = (TextEdit){ last.comma, "," };
  edits[1] = (TextEdit){ at (last.lines.end), added };
  return text_splice_all (text, edits, G_N_ELEMENTS (edits));
}

GBytes *
c_list_insert (const CList *self, guint index, const char *element)
{
  GBytes *text = c_source_get_text (self->source);
  g_autofree char *added = NULL;
  Slot next;

  g_return_val_if_fail (index <= self->elements->len, NULL);

  if (self->elements->len == 0)
    return text_splice (text, at (get_span (self, self->open).end), element);
  if (index == self->elements->len)
    return append (self, element);

  next = get_slot (self, index);
  added = next.alone ? format_row (self, &next, element, TRUE) : g_strconcat (element, ", ", NULL);
  return text_splice (text, at (next.alone ? next.lines.start : next.element.start), added);
}

/* The comma before a last element that has none, which goes with that element. It stays if a
 * directive follows it, since rows that are not compiled now may need it. */
static gboolean
find_spare_comma (const CList *self, guint index, const Slot *slot, TextSpan *comma)
{
  if (has_comma (slot) || index == 0)
    return FALSE;

  *comma = get_slot (self, index - 1).comma;
  return memchr (get_data (self) + comma->end, '#', slot->element.start - comma->end) == NULL;
}

GBytes *
c_list_remove (const CList *self, guint index)
{
  const char *data = get_data (self);
  TextEdit edits[2] = { { .text = "" }, { .text = "" } };
  gboolean with_comma;
  Slot slot;

  g_return_val_if_fail (index < self->elements->len, NULL);

  slot = get_slot (self, index);
  with_comma = find_spare_comma (self, index, &slot, &edits[1].span);
  edits[0].span = slot.alone ? slot.lines : (TextSpan){ slot.element.start, slot.comma.end };

  if (!slot.alone && index > 0 && index + 1 == self->elements->len)
    while (is_blank (data[edits[0].span.start - 1]))
      edits[0].span.start--;
  else if (!slot.alone)
    while (is_blank (data[edits[0].span.end]))
      edits[0].span.end++;

  return text_splice_all (c_source_get_text (self->source), edits, with_comma ? 2 : 1);
}

/* What follows the last element of a list that ends without a comma, to add a row for @element. */
static char *
format_row_behind (const CList *self, const Slot *last, const char *element)
{
  const char *data = get_data (self);

  return g_strdup_printf (",%.*s%.*s%s", (int) (last->lines.end - last->trailer.end),
                          data + last->trailer.end, (int) (last->element.start - last->lines.start),
                          data + last->lines.start, element);
}

void
c_list_add_insertion (const CList *self, guint index, const char *element, GArray *edits)
{
  gboolean appends = index == self->elements->len;
  Slot model;

  g_return_if_fail (self->elements->len > 0 && index <= self->elements->len);

  model = get_slot (self, appends ? index - 1 : index);
  if (model.alone && (!appends || has_comma (&model)))
    text_edits_take (edits, at (appends ? model.lines.end : model.lines.start),
                     format_row (self, &model, element, TRUE));
  else if (model.alone && model.trailer.start == model.trailer.end)
    text_edits_take (edits, at (model.element.end), format_row_behind (self, &model, element));
  else if (appends)
    text_edits_take (edits, at (model.element.end), g_strconcat (", ", element, NULL));
  else
    text_edits_take (edits, at (model.element.start), g_strconcat (element, ", ", NULL));
}

void
c_list_add_removal (const CList *self, guint index, GArray *edits)
{
  gsize changed_up_to =
    edits->len > 0 ? g_array_index (edits, TextEdit, edits->len - 1).span.end : 0;
  TextSpan comma;
  Slot slot;

  g_return_if_fail (index < self->elements->len);

  slot = get_slot (self, index);
  if (find_spare_comma (self, index, &slot, &comma) &&
      (changed_up_to < comma.start || changed_up_to > slot.element.end))
    text_edits_take (edits, comma, g_strdup (""));
  if (slot.alone)
    text_edits_take (edits, slot.lines, g_strdup (""));
  else
    text_edits_take (edits, (TextSpan){ slot.element.start, slot.comma.end }, g_strdup (""));
}

static void
copy_span (const CList *self, GString *out, gsize start, gsize end)
{
  g_string_append_len (out, get_data (self) + start, end - start);
}

/* Only the elements move. The text between them stays, so moving back restores every byte. */
GBytes *
c_list_move (const CList *self, guint from, guint to)
{
  guint first = MIN (from, to);
  guint count = MAX (from, to) - first + 1;
  g_autofree Slot *slots = NULL;
  gboolean with_trailers = TRUE;
  GString *out;
  gsize done = 0;

  g_return_val_if_fail (MAX (from, to) < self->elements->len, NULL);

  slots = g_new (Slot, count);
  for (guint i = 0; i < count; i++)
    {
      slots[i] = get_slot (self, first + i);
      with_trailers &= slots[i].alone;
    }

  out = g_string_new (NULL);
  for (guint i = 0; i < count; i++)
    {
      const Slot *moved = &slots[(i + (from < to ? 1 : count - 1)) % count];

      copy_span (self, out, done, slots[i].element.start);
      copy_span (self, out, moved->element.start, moved->element.end);
      done = slots[i].element.end;
      if (with_trailers)
        {
          copy_span (self, out, done, slots[i].trailer.start);
          copy_span (self, out, moved->trailer.start, moved->trailer.end);
          done = slots[i].trailer.end;
        }
    }

  copy_span (self, out, done, g_bytes_get_size (c_source_get_text (self->source)));
  return g_string_free_to_bytes (out);
}
