/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-conflict"

#include "config.h"

#include "games/botw/merge/botw-conflict.h"

struct _BotwAnswers
{
  GPtrArray *conflicts;
  /* From the whole text of each conflict to the conflict. */
  GHashTable *by_text;
};

static void
option_clear (gpointer data)
{
  g_free (((BotwOption *) data)->text);
}

/* Names and keys come from files, and may hold anything. */
static char *
dup_one_line (const char *text)
{
  return g_strdelimit (g_utf8_make_valid (text, -1), "\r\n\033", ' ');
}

GPtrArray *
botw_conflicts_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) botw_conflict_free);
}

BotwConflict *
botw_conflict_new (BotwConflictKind kind, const char *title, const char *subject)
{
  BotwConflict *self;

  g_return_val_if_fail (title != NULL && subject != NULL, NULL);

  self = g_new0 (BotwConflict, 1);
  self->kind = kind;
  self->title = dup_one_line (title);
  self->subject = dup_one_line (subject);
  self->options = g_array_new (FALSE, FALSE, sizeof (BotwOption));
  g_array_set_clear_func (self->options, option_clear);

  return self;
}

void
botw_conflict_free (BotwConflict *self)
{
  g_array_unref (self->options);
  g_free (self->title);
  g_free (self->subject);
  g_free (self);
}

void
botw_conflict_add_option (BotwConflict *self, guint mod, const char *text)
{
  BotwOption option = { mod };

  g_return_if_fail (self != NULL && text != NULL);

  option.text = dup_one_line (text);
  g_array_append_val (self->options, option);
}

gboolean
botw_conflict_is_about_entry (const BotwConflict *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->kind < BOTW_CONFLICT_ROW;
}

static char *
dup_whole_text (const BotwConflict *self)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%u\n%s\n%s", self->hash, self->title, self->subject);
  for (guint i = 0; i < self->options->len; i++)
    {
      const BotwOption *option = &g_array_index (self->options, BotwOption, i);

      g_string_append_printf (text, "\n%u %s", option->mod, option->text);
    }

  return g_string_free_and_steal (text);
}

BotwAnswers *
botw_answers_new (GPtrArray *conflicts)
{
  BotwAnswers *self;

  g_return_val_if_fail (conflicts != NULL, NULL);

  self = g_new (BotwAnswers, 1);
  self->conflicts = conflicts;
  self->by_text = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < conflicts->len; i++)
    g_hash_table_insert (self->by_text, dup_whole_text (conflicts->pdata[i]), conflicts->pdata[i]);

  return self;
}

void
botw_answers_free (BotwAnswers *self)
{
  g_hash_table_unref (self->by_text);
  g_free (self);
}

guint
botw_answers_choose (BotwAnswers *self, BotwConflict *conflict)
{
  g_autofree char *text = NULL;
  const BotwConflict *known;

  g_return_val_if_fail (self != NULL && conflict != NULL, 0);

  text = dup_whole_text (conflict);
  known = g_hash_table_lookup (self->by_text, text);
  if (known != NULL)
    {
      botw_conflict_free (conflict);
      return known->chosen;
    }

  g_ptr_array_add (self->conflicts, conflict);
  g_hash_table_insert (self->by_text, g_steal_pointer (&text), conflict);

  return conflict->chosen;
}
