/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/exchange/item-query.h"

#include "model/core/item-value.h"

#include <string.h>

typedef enum
{
  TEST_CONTAINS,
  TEST_EQUAL,
  TEST_UNEQUAL,
  TEST_LESS,
  TEST_AT_MOST,
  TEST_GREATER,
  TEST_AT_LEAST,
} Test;

typedef struct
{
  const ItemField *field;
  Test test;
  char *text;
  /* The text as a boolean or a number, if the field is one and the text can be read so. */
  GVariant *value;
  GPtrArray *choices;
} Term;

struct _ItemQuery
{
  GPtrArray *words;
  /* The words with a space between them, or NULL without any. */
  char *phrase;
  GArray *terms;
  GPtrArray *searched;
};

/* The longer signs come first. */
static const struct
{
  const char *sign;
  Test test;
} tests[] = {
  { "!=", TEST_UNEQUAL }, { "<=", TEST_AT_MOST }, { ">=", TEST_AT_LEAST }, { ":", TEST_CONTAINS },
  { "=", TEST_EQUAL },    { "<", TEST_LESS },     { ">", TEST_GREATER },
};

static void
append_folded (GString *out, const char *text)
{
  for (const char *p = text; p != NULL && *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
      gsize n_parts;

      if ((guchar) *p < 0x80)
        {
          g_string_append_c (out, g_ascii_isspace (*p) ? ' ' : g_ascii_tolower (*p));
          continue;
        }

      if (g_utf8_get_char_validated (p, -1) >= (gunichar) -2)
        return;

      n_parts = g_unichar_fully_decompose (g_utf8_get_char (p), TRUE, parts, G_N_ELEMENTS (parts));
      for (gsize i = 0; i < n_parts; i++)
        if (!g_unichar_ismark (parts[i]))
          g_string_append_unichar (out, parts[i] == 0x2019 ? '\'' : g_unichar_tolower (parts[i]));
    }
}

char *
item_query_fold (const char *text)
{
  GString *folded = g_string_new (NULL);

  append_folded (folded, text);

  return g_string_free (folded, FALSE);
}

/* Stands for the item's id in a term, as in "id=bow". */
static const ItemField id_field = { .key = "id", .type = ITEM_FIELD_TEXT };

/* By key, by alias, or by the last part of a dotted key. */
static const ItemField *
find_field (ItemProject *project, const char *name)
{
  const GPtrArray *fields = item_project_get_fields (project);
  const ItemField *partial = NULL;

  for (guint i = 0; i < fields->len; i++)
    {
      const ItemField *field = fields->pdata[i];
      const char *dot = strrchr (field->key, '.');

      if (g_ascii_strcasecmp (field->key, name) == 0 ||
          (field->alias != NULL && g_ascii_strcasecmp (field->alias, name) == 0))
        return field;
      if (partial == NULL && dot != NULL && g_ascii_strcasecmp (dot + 1, name) == 0)
        partial = field;
    }

  return g_str_equal (name, id_field.key) ? &id_field : partial;
}

static void
term_clear (Term *term)
{
  g_free (term->text);
  item_value_unref (term->value);
  g_clear_pointer (&term->choices, g_ptr_array_unref);
}

/* The id that @name is a spelling of, such as "potion" of "ITEM_POTION", or else @name. */
static char *
dup_folded_id (ItemProject *project, const char *name)
{
  ItemProjectClass *klass = ITEM_PROJECT_GET_CLASS (project);
  g_autofree char *id = klass->resolve_id != NULL ? klass->resolve_id (project, name) : NULL;

  return item_query_fold (id != NULL ? id : name);
}

static gboolean
add_term (ItemQuery *self, ItemProject *project, const char *word)
{
  gsize length = strcspn (word, ":=!<>");
  g_autofree char *name = g_strndup (word, length);
  Term term = { find_field (project, name) };

  for (guint i = 0; term.field != NULL && i < G_N_ELEMENTS (tests); i++)
    {
      const char *text = word + length + strlen (tests[i].sign);

      if (!g_str_has_prefix (word + length, tests[i].sign))
        continue;

      /* A term whose value is still being typed matches everything. */
      if (*text == '\0')
        return TRUE;

      term.test = tests[i].test;
      if (term.field == &id_field && term.test != TEST_CONTAINS)
        term.text = dup_folded_id (project, text);
      else
        term.text = g_strdup (text);

      if (term.field->type == ITEM_FIELD_BOOLEAN || term.field->type == ITEM_FIELD_INTEGER)
        item_value_from_text (term.field, text, &term.value, NULL);
      else if (term.field->type == ITEM_FIELD_CHOICE)
        term.choices = item_project_ref_choices (project, term.field);
      g_array_append_val (self->terms, term);

      return TRUE;
    }

  return FALSE;
}

ItemQuery *
item_query_new (ItemProject *project, const char *text)
{
  ItemQuery *self;
  const GPtrArray *fields;
  g_autofree char *folded = NULL;
  g_autoptr (GString) word = g_string_new (NULL);
  gboolean quoted = FALSE;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), NULL);

  self = g_new (ItemQuery, 1);
  fields = item_project_get_fields (project);
  folded = item_query_fold (text);
  self->words = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  self->terms = g_array_new (FALSE, FALSE, sizeof (Term));
  self->searched = g_ptr_array_new ();
  g_array_set_clear_func (self->terms, (GDestroyNotify) term_clear);

  for (guint i = 0; i < fields->len; i++)
    if (((const ItemField *) fields->pdata[i])->flags & ITEM_FIELD_SEARCHED)
      g_ptr_array_add (self->searched, fields->pdata[i]);

  for (gsize i = 0, length = strlen (folded); i <= length; i++)
    {
      if (folded[i] == '"')
        quoted = !quoted;
      else if (i < length && (quoted || folded[i] != ' '))
        g_string_append_c (word, folded[i]);
      else if (word->len > 0)
        {
          if (!add_term (self, project, word->str))
            g_ptr_array_add (self->words, g_strdup (word->str));
          g_string_truncate (word, 0);
        }
    }

  self->phrase = self->words->len > 0 ? g_strjoinv (" ", (char **) self->words->pdata) : NULL;

  return self;
}

void
item_query_free (ItemQuery *self)
{
  g_ptr_array_unref (self->words);
  g_free (self->phrase);
  g_array_unref (self->terms);
  g_ptr_array_unref (self->searched);
  g_free (self);
}

static gboolean
passes (Test test, int order)
{
  switch (test)
    {
    case TEST_UNEQUAL:
      return order != 0;
    case TEST_LESS:
      return order < 0;
    case TEST_AT_MOST:
      return order <= 0;
    case TEST_GREATER:
      return order > 0;
    case TEST_AT_LEAST:
      return order >= 0;
    case TEST_CONTAINS:
    case TEST_EQUAL:
    default:
      return order == 0;
    }
}

static int
compare_text (const Term *term, const char *text)
{
  g_autofree char *folded = item_query_fold (text);

  if (term->test == TEST_CONTAINS)
    return strstr (folded, term->text) == NULL;

  return strcmp (folded, term->text);
}

static int
compare_scalar (const Term *term, GVariant *value)
{
  gint64 shown;
  gint64 wanted;

  if (term->field->type == ITEM_FIELD_BOOLEAN)
    return g_variant_compare (value, term->value);

  shown = item_field_to_shown (term->field, g_variant_get_int64 (value));
  wanted = item_field_to_shown (term->field, g_variant_get_int64 (term->value));

  return (shown > wanted) - (shown < wanted);
}

static gboolean
term_matches (const Term *term, const ItemRecord *record)
{
  GVariant *value = item_record_get (record, term->field);
  g_autofree char *text = NULL;
  g_autofree char *words = NULL;
  const ItemChoice *choice;

  if (term->field == &id_field)
    return passes (term->test, compare_text (term, record->id));

  if (value == NULL)
    return (term->test == TEST_UNEQUAL) != g_str_equal (term->text, "null");

  if (term->value != NULL)
    return passes (term->test, compare_scalar (term, value));

  text = item_value_to_text (term->field, value);
  choice = item_choices_find (term->choices, text);
  words = term->field->describe != NULL ? term->field->describe (value) : NULL;
  if ((choice != NULL && compare_text (term, choice->label) == 0) ||
      (words != NULL && compare_text (term, words) == 0))
    return passes (term->test, 0);

  return passes (term->test, compare_text (term, text));
}

static char *
collect_words (const ItemQuery *self, const ItemRecord *record)
{
  const char *const names[] = { record->id, record->title, record->subtitle, record->heading };
  GString *words = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    append_folded (g_string_append_c (words, '\n'), names[i]);

  for (guint i = 0; i < self->searched->len; i++)
    {
      const ItemField *field = self->searched->pdata[i];
      g_autofree char *text = item_value_to_text (field, item_record_get (record, field));

      append_folded (g_string_append_c (words, '\n'), text);
    }

  return g_string_free_and_steal (words);
}

static const char *
get_words (const ItemQuery *self, const ItemRecord *record)
{
  char **words = (char **) &record->words;

  if (g_once_init_enter_pointer (words))
    g_once_init_leave_pointer (words, collect_words (self, record));

  return *words;
}

char *
item_query_dup_sort_key (const char *text)
{
  g_autofree char *folded = item_query_fold (text);

  return g_utf8_collate_key_for_filename (folded, -1);
}

const char *
item_query_get_title_key (const ItemRecord *record)
{
  char **key = (char **) &record->title_key;

  if (g_once_init_enter_pointer (key))
    g_once_init_leave_pointer (key, item_query_dup_sort_key (item_record_get_title (record)));

  return *key;
}

const char *
item_query_get_heading_key (const ItemRecord *record)
{
  char **key = (char **) &record->heading_key;

  if (g_once_init_enter_pointer (key))
    {
      const char *heading = record->heading != NULL ? record->heading : "";
      g_autofree char *collated = g_utf8_collate_key_for_filename (heading, -1);

      g_once_init_leave_pointer (key, g_strconcat (record->unused ? "2" : "1", collated, NULL));
    }

  return *key;
}

void
item_query_prepare_sorting (ItemProject *project)
{
  const GPtrArray *records;

  g_return_if_fail (ITEM_IS_PROJECT (project));

  records = item_project_get_records (project);
  for (guint i = 0; i < records->len; i++)
    {
      const ItemRecord *record = records->pdata[i];

      /* A list without headings is not sorted. */
      if (record->heading != NULL)
        {
          item_query_get_heading_key (record);
          item_query_get_title_key (record);
        }
    }
}

void
item_query_prepare_search (ItemProject *project)
{
  g_autoptr (ItemQuery) query = NULL;
  const GPtrArray *records;

  g_return_if_fail (ITEM_IS_PROJECT (project));

  query = item_query_new (project, "");
  records = item_project_get_records (project);
  for (guint i = 0; i < records->len; i++)
    get_words (query, records->pdata[i]);
}

static gboolean
words_match (const ItemQuery *self, const ItemRecord *record)
{
  for (guint i = 0; i < self->words->len; i++)
    if (strstr (get_words (self, record), self->words->pdata[i]) == NULL)
      return FALSE;

  return TRUE;
}

gboolean
item_query_matches (const ItemQuery *self, const ItemRecord *record)
{
  for (guint i = 0; i < self->terms->len; i++)
    if (!term_matches (&g_array_index (self->terms, Term, i), record))
      return FALSE;

  return words_match (self, record);
}

static gboolean
starts_a_word (const char *text, const char *word)
{
  for (const char *p = strstr (text, word); p != NULL; p = strstr (p + 1, word))
    if (p == text || !g_ascii_isalnum (p[-1]))
      return TRUE;

  return FALSE;
}

static ItemRank
rank_name (const ItemQuery *self, const char *name)
{
  g_autofree char *folded = item_query_fold (name);
  ItemRank rank = ITEM_RANK_WORDS_OF_NAME;

  if (g_str_has_prefix (folded, self->phrase))
    return g_str_equal (folded, self->phrase) ? ITEM_RANK_WHOLE_NAME : ITEM_RANK_START_OF_NAME;

  for (guint i = 0; i < self->words->len; i++)
    {
      if (strstr (folded, self->words->pdata[i]) == NULL)
        return ITEM_RANK_ELSEWHERE;
      if (!starts_a_word (folded, self->words->pdata[i]))
        rank = ITEM_RANK_INSIDE_NAME;
    }

  return rank;
}

ItemRank
item_query_rank (const ItemQuery *self, const ItemRecord *record)
{
  ItemRank by_title, by_id;

  g_return_val_if_fail (self != NULL && record != NULL, ITEM_RANK_ELSEWHERE);

  if (self->phrase == NULL)
    return ITEM_RANK_ELSEWHERE;

  by_title = rank_name (self, record->title);
  by_id = rank_name (self, record->id);

  return MIN (by_title, by_id);
}
