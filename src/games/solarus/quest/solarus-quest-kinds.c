/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-quest-kinds"

#include "config.h"

#include "games/solarus/quest/solarus-quest-private.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

#include "formats/image/pngfile.h"
#include "games/solarus/common/solarus-edits.h"
#include "games/solarus/common/solarus-names.h"
#include "games/solarus/common/solarus-write.h"

/* The kinds of new items. Each but the empty one works at once: it has its variables and its code,
 * and an icon and a dialog for each variant. */

#define MAX_NEW_VARIANTS 12
#define USUAL_MAXIMUM 99
#define ICON_SIZE 16

typedef enum
{
  KIND_EMPTY,
  KIND_TOOL,
  KIND_COLLECTIBLE,
  KIND_BAG,
  KIND_REFILL,
  N_KINDS,
} Kind;

/* clang-format off */
static const struct
{
  const char *key;
  const char *label;
  /* Of the icon that stands in until there is a real one. */
  guint8 color[3];
} kinds[N_KINDS] = {
  [KIND_EMPTY]       = { "empty",       N_ ("Empty Script") },
  [KIND_TOOL]        = { "tool",        N_ ("Tool"),        { 0x62, 0xa0, 0xea } },
  [KIND_COLLECTIBLE] = { "collectible", N_ ("Collectible"), { 0xf8, 0xe4, 0x5c } },
  [KIND_BAG]         = { "bag",         N_ ("Bag"),         { 0xb5, 0x83, 0x5a } },
  [KIND_REFILL]      = { "refill",      N_ ("Refill"),      { 0x57, 0xe3, 0x89 } },
};

static const ItemField kind_field = {
  .key = "kind", .label = N_ ("Kind"),
  .help = N_ ("A tool goes on an item key, and a collectible is counted. A bag limits a counter, and a refill adds to one."),
  .type = ITEM_FIELD_CHOICE,
};

static const ItemField name_field = {
  .key = SOLARUS_DESCRIPTION_KEY, .label = N_ ("Name"),
  .help = N_ ("What editors call it, and what its dialogs say at first."),
  .type = ITEM_FIELD_TEXT, .accepts = solarus_accepts_text,
};

static const ItemField variants_field = {
  .key = "variants", .label = N_ ("Variants"),
  .help = N_ ("How many sizes of it there are."),
  .type = ITEM_FIELD_INTEGER, .minimum = 1, .maximum = MAX_NEW_VARIANTS,
};
/* clang-format on */

static Kind
get_kind (const GArray *options)
{
  const char *key = item_assignments_get_string (options, kind_field.key);

  for (Kind kind = 0; kind < N_KINDS; kind++)
    {
      if (g_strcmp0 (key, kinds[kind].key) == 0)
        return kind;
    }

  return KIND_EMPTY;
}

static const ItemField *
get_relation_field (Kind kind)
{
  if (kind == KIND_BAG)
    return &solarus_relation_fields[SOLARUS_RELATION_LIMITS];

  return &solarus_relation_fields[SOLARUS_RELATION_REFILLS];
}

/* Without an answer, it is the last variant that has been given an amount. */
static guint
count_variants (const GArray *answers)
{
  gint64 count = 1;

  for (guint i = 0; answers != NULL && i < answers->len; i++)
    count =
      MAX (count, solarus_parse_amount_key (g_array_index (answers, ItemAssignment, i).field->key));

  count = item_assignments_get_integer (answers, variants_field.key, count);
  return CLAMP (count, 1, MAX_NEW_VARIANTS);
}

/* "pearl_bag" and "big_pearl" are probably for the counter "pearl". Otherwise the newest one is. */
static const char *
guess_counter (ItemProject *project, const char *name)
{
  const char *key = solarus_properties[SOLARUS_PROPERTY_AMOUNT_SAVEGAME_VARIABLE].key;
  const GPtrArray *records = item_project_get_records (project);
  const char *named = NULL;
  const char *newest = solarus_stat_get_name (SOLARUS_STAT_MONEY);

  for (guint i = 0; i < records->len; i++)
    {
      const ItemRecord *record = records->pdata[i];

      if (item_record_get_string (record, key) == NULL)
        continue;

      newest = record->id;
      if (name != NULL && strstr (name, record->id) != NULL)
        named = record->id;
    }

  return named != NULL ? named : newest;
}

static void
add_amount_options (Kind kind, const GArray *answers, GArray *options)
{
  guint count = count_variants (answers);

  item_options_add (options, &variants_field, g_variant_new_int64 (count), NULL);
  for (guint variant = 1; variant <= count; variant++)
    {
      gint64 amount = kind == KIND_BAG ? 10 * variant : MAX (1, 5 * (variant - 1));

      item_options_add (options, solarus_get_amount_field (variant), g_variant_new_int64 (amount),
                        NULL);
    }
}

void
solarus_quest_list_add_options (ItemProject *project,
                                const ItemAddRequest *request,
                                GArray *options)
{
  Kind kind = get_kind (request->options);
  GPtrArray *choices;

  /* A copy is of its model's kind. */
  if (request->like != NULL)
    return;

  choices = item_choices_new ();
  for (Kind each = 0; each < N_KINDS; each++)
    item_choices_add (choices, kinds[each].key, _ (kinds[each].label));
  item_options_add (options, &kind_field, g_variant_new_string (kinds[KIND_EMPTY].key), choices);

  if (kind != KIND_EMPTY)
    item_options_add (options, &name_field, g_variant_new_string (""), NULL);
  if (kind == KIND_COLLECTIBLE)
    item_options_add (options, &solarus_properties[SOLARUS_PROPERTY_MAX_AMOUNT],
                      g_variant_new_int64 (USUAL_MAXIMUM), NULL);
  if (kind == KIND_BAG || kind == KIND_REFILL)
    item_options_add (options, get_relation_field (kind),
                      g_variant_new_string (guess_counter (project, request->name)), NULL);
  if (kind != KIND_EMPTY && kind != KIND_TOOL)
    add_amount_options (kind, request->options, options);
}

/* A diamond with a dark edge, which is larger for a higher variant. */
static GBytes *
draw_icon (Kind kind, guint variant)
{
  g_autoptr (Image) image = image_new (ICON_SIZE, ICON_SIZE);
  int radius = MIN (10 + 2 * (int) variant, ICON_SIZE);

  for (int y = 0; y < ICON_SIZE; y++)
    for (int x = 0; x < ICON_SIZE; x++)
      {
        /* In half pixels, since the centre is between four of them. */
        int distance = abs (2 * x - ICON_SIZE + 1) + abs (2 * y - ICON_SIZE + 1);
        guint8 *pixel = image_get_pixel (image, x, y);

        if (distance > radius)
          continue;

        for (guint i = 0; i < G_N_ELEMENTS (kinds[kind].color); i++)
          pixel[i] = distance == radius ? kinds[kind].color[i] / 4 : kinds[kind].color[i];
        pixel[IMAGE_CHANNELS - 1] = G_MAXUINT8;
      }

  return pngfile_encode (image);
}

/* An icon that a removed item of this id has left behind is kept. */
static gboolean
add_icon (ItemEdit *edit, const char *id, Kind kind, guint variant, GError **error)
{
  ItemProject *project = item_edit_get_project (edit, error);
  g_autoptr (GBytes) picture = draw_icon (kind, variant);
  g_auto (ItemIconImport) import = { .variant = variant, .contents = picture };

  if (project == NULL)
    return FALSE;
  if (variant <= item_project_lookup (project, id)->n_variants)
    return TRUE;

  return item_edit_import_icon (edit, id, &import, error);
}

static gboolean
set_property (
  ItemEdit *edit, const char *id, SolarusProperty property, GVariant *value, GError **error)
{
  return item_edit_set (edit, id, solarus_properties[property].key, value, error);
}

static gboolean
make_tool (ItemEdit *edit, const char *id, GError **error)
{
  g_autofree char *path =
    solarus_project_script_path (SOLARUS_PROJECT (item_edit_get_base (edit)), id);
  g_autoptr (GArray) edits = text_edits_new ();
  g_autoptr (GBytes) text = NULL;

  if (!set_property (edit, id, SOLARUS_PROPERTY_ASSIGNABLE, g_variant_new_boolean (TRUE), error))
    return FALSE;

  text = item_edit_read (edit, path, error);
  if (text == NULL)
    return FALSE;

  solarus_edits_append (edits, text, "\n" SOLARUS_EMPTY_ON_USING "\n");
  return item_edit_splice (edit, path, edits, error);
}

static gboolean
make_collectible (ItemEdit *edit, const char *id, const GArray *options, GError **error)
{
  const char *key = solarus_properties[SOLARUS_PROPERTY_MAX_AMOUNT].key;
  gint64 maximum = item_assignments_get_integer (options, key, USUAL_MAXIMUM);

  if (solarus_stat_from_name (id) != SOLARUS_STAT_NONE)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                   _ ("“%s” is the name of a built-in counter. Give the collectible another id."),
                   id);
      return FALSE;
    }

  if (!item_edit_set (edit, id, get_relation_field (KIND_COLLECTIBLE)->key,
                      g_variant_new_string (id), error))
    return FALSE;

  return item_edit_set (edit, id, key, g_variant_new_int64 (maximum), error);
}

/* It lies on the ground as hearts and coins do. */
static gboolean
make_refill (ItemEdit *edit, const char *id, GError **error)
{
  if (!set_property (edit, id, SOLARUS_PROPERTY_CAN_DISAPPEAR, g_variant_new_boolean (TRUE), error))
    return FALSE;

  return set_property (edit, id, SOLARUS_PROPERTY_BRANDISH_WHEN_PICKED,
                       g_variant_new_boolean (FALSE), error);
}

/* Gives the item the answer for @field, if there is one. */
static gboolean
copy_answer (
  ItemEdit *edit, const char *id, const GArray *options, const ItemField *field, GError **error)
{
  const ItemAssignment *answer = item_assignments_find (options, field->key);

  return answer == NULL || answer->value == NULL ||
         item_edit_set (edit, id, field->key, answer->value, error);
}

static gboolean
write_code (ItemEdit *edit, const char *id, Kind kind, const GArray *options, GError **error)
{
  const ItemField *relation = get_relation_field (kind);

  if (kind != KIND_REFILL &&
      !solarus_quest_ensure_variable (edit, id, SOLARUS_PROPERTY_SAVEGAME_VARIABLE, error))
    return FALSE;
  if (kind == KIND_TOOL)
    return make_tool (edit, id, error);
  if (kind == KIND_COLLECTIBLE)
    return make_collectible (edit, id, options, error);
  if (kind == KIND_REFILL && !make_refill (edit, id, error))
    return FALSE;
  if (item_assignments_get_string (options, relation->key) != NULL)
    return copy_answer (edit, id, options, relation, error);

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("%s: choose a counter"), relation->key);
  return FALSE;
}

gboolean
solarus_quest_make_kind (ItemEdit *edit, const char *id, const GArray *options, GError **error)
{
  Kind kind = get_kind (options);
  guint n_variants = count_variants (options);

  if (kind == KIND_EMPTY)
    return TRUE;

  for (guint variant = 1; variant <= n_variants; variant++)
    {
      if (!add_icon (edit, id, kind, variant, error))
        return FALSE;
    }

  if (!solarus_quest_fill_texts (edit, id, NULL, n_variants, kind != KIND_REFILL, error))
    return FALSE;
  if (!write_code (edit, id, kind, options, error))
    return FALSE;

  for (guint variant = 1; variant <= n_variants; variant++)
    {
      if (!copy_answer (edit, id, options, solarus_get_amount_field (variant), error))
        return FALSE;
    }

  return TRUE;
}
