/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-values"

#include "config.h"

#include "games/platinum/items/platinum-values.h"

#include <glib/gi18n.h>
#include <string.h>
#include "games/platinum/checks/platinum-fixes.h"
#include "model/core/item-value.h"

/* Larger values of the byte stand for shares of the maximum. */
#define MAX_HP_POINTS 252

/* clang-format off */
static const ItemRule numbering_rule = { "item-numbering", N_("Items that cannot be numbered"), ITEM_HARMS_OUTPUT };
static const ItemRule constant_rule = { "unknown-constant", N_("Unknown constants"), ITEM_HARMS_OUTPUT };
static const ItemRule type_rule = { "wrong-type", N_("Values of the wrong type"), ITEM_HARMS_OUTPUT };
static const ItemRule range_rule = { "out-of-range", N_("Values that do not fit"), ITEM_HARMS_OUTPUT };
static const ItemRule missing_rule = { "missing-member", N_("Missing members"), ITEM_HARMS_OUTPUT };
/* clang-format on */

typedef struct
{
  const PlatinumItem *item;
  PlatinumConstants *constants;
  GPtrArray *errors;
  PlatinumValues *values;
} Reader;

void
platinum_check_slots (const PlatinumFamily *items, GPtrArray *errors)
{
  guint count;

  g_return_if_fail (items != NULL);

  count = platinum_count_slots (items);

  for (guint i = 0; i < count; i++)
    {
      const PlatinumConstant *member = &items->members[i];

      if (i == G_MAXUINT16)
        item_diagnostics_add (errors, &numbering_rule, ITEM_SEVERITY_ERROR, items->path,
                              platinum_family_locate (items, member),
                              _ ("The game can have at most %d items"), G_MAXUINT16);
      else if (member->value != i && items->diagnostics->len == 0)
        item_diagnostics_add (
          errors, &numbering_rule, ITEM_SEVERITY_ERROR, items->path,
          platinum_family_locate (items, member),
          _ ("%s has the value %lld, but its place in the list makes it item %u"), member->name,
          (long long) member->value, i);
      else
        continue;

      return;
    }
}

gboolean
platinum_is_identifier (const char *name)
{
  const char *end = name;

  while (g_ascii_isalnum (*end) || *end == '_')
    end++;

  return *end == '\0' && end > name && !g_ascii_isdigit (name[0]);
}

static const PlatinumFamily *
get_family (PlatinumConstants *constants, PlatinumFieldId id)
{
  return platinum_constants_get (constants, platinum_field_get_family (id));
}

static const PlatinumConstant *
find_constant (const PlatinumItem *item, PlatinumFieldId id, PlatinumConstants *constants)
{
  const char *name = platinum_item_get_string (item, id);

  if (name == NULL)
    return NULL;

  return platinum_family_lookup (get_family (constants, id), name);
}

/* The game compares values, so another name for the same number counts too. */
static gboolean
has_value_of (const PlatinumConstant *constant, const PlatinumFamily *family, const char *name)
{
  const PlatinumConstant *other = platinum_family_lookup (family, name);

  return constant != NULL && other != NULL && constant->value == other->value;
}

static PlatinumKind
get_item_kind (const PlatinumItem *item, PlatinumConstants *constants)
{
  static const struct
  {
    const char *use;
    PlatinumKind kind;
  } kinds[] = {
    { "ITEM_USE_FUNC_TM_HM", PLATINUM_KIND_MACHINE },
    { "ITEM_USE_FUNC_BERRY", PLATINUM_KIND_BERRY },
    { "ITEM_USE_FUNC_MAIL", PLATINUM_KIND_MAIL },
    { "ITEM_USE_FUNC_EVO_STONE", PLATINUM_KIND_STONE },
    { "ITEM_USE_FUNC_OLD_ROD", PLATINUM_KIND_ROD },
    { "ITEM_USE_FUNC_GOOD_ROD", PLATINUM_KIND_ROD },
    { "ITEM_USE_FUNC_SUPER_ROD", PLATINUM_KIND_ROD },
  };
  const PlatinumFamily *uses = get_family (constants, PLATINUM_FIELD_USE);
  const PlatinumConstant *use = find_constant (item, PLATINUM_FIELD_USE, constants);

  if (use == NULL)
    return PLATINUM_KIND_UNKNOWN;

  if (has_value_of (use, uses, "ITEM_USE_FUNC_NONE"))
    {
      const PlatinumFamily *pockets = get_family (constants, PLATINUM_FIELD_POCKET);
      const PlatinumConstant *pocket = find_constant (item, PLATINUM_FIELD_POCKET, constants);

      if (has_value_of (pocket, pockets, "POCKET_BALLS"))
        return PLATINUM_KIND_BALL;

      return PLATINUM_KIND_PLAIN;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (has_value_of (use, uses, kinds[i].use))
      return kinds[i].kind;

  return PLATINUM_KIND_PLAIN;
}

gboolean
platinum_kind_reads (PlatinumKind kind, PlatinumFieldId id)
{
  switch (id)
    {
    case PLATINUM_FIELD_PARAMS:
      return kind < PLATINUM_KIND_BALL || kind == PLATINUM_KIND_UNKNOWN;
    case PLATINUM_FIELD_MOVE:
      return kind == PLATINUM_KIND_MACHINE;
    case PLATINUM_FIELD_BERRY:
      return kind == PLATINUM_KIND_BERRY;
    default:
      return TRUE;
    }
}

const PlatinumConstant *
platinum_item_require_constant (const PlatinumItem *item,
                                PlatinumFieldId id,
                                PlatinumConstants *constants,
                                GPtrArray *errors)
{
  const PlatinumFamily *family = get_family (constants, id);
  const char *name;
  const PlatinumConstant *constant;
  const CSymbol *symbol;
  const char *meant;
  gint64 value;

  g_return_val_if_fail (item != NULL, NULL);

  name = platinum_item_get_string (item, id);
  constant = platinum_family_lookup (family, name);
  if (constant != NULL || family->source == NULL)
    return constant;
  /* The oldest CSV checkouts have only the number 0 for this. */
  if (item->text == NULL && g_str_equal (name, PLATINUM_NO_GBA_ITEM))
    return NULL;

  symbol = c_source_lookup (family->source, name);
  meant = platinum_family_suggest (family, name);
  if (symbol != NULL && symbol->kind == C_SYMBOL_MACRO &&
      !platinum_constants_evaluate (constants, family->source, symbol->body, &value, NULL))
    platinum_item_add_finding (
      item, id, errors, &constant_rule, ITEM_SEVERITY_ERROR,
      _ ("%s at %s:%u is not a number that Itemsmith can work out from constants"), name,
      family->path, symbol->line);
  else if (meant == NULL)
    platinum_item_add_finding (item, id, errors, &constant_rule, ITEM_SEVERITY_ERROR,
                               _ ("“%s” is not one of the constants for this field in %s"), name,
                               family->path);
  else
    {
      ItemDiagnostic *diagnostic =
        platinum_item_add_finding (item, id, errors, &constant_rule, ITEM_SEVERITY_ERROR,
                                   _ ("“%s” is not known; did you mean %s?"), name, meant);

      platinum_offer_value (diagnostic, g_variant_new_string (meant));
      diagnostic->fix_is_guess = TRUE;
    }

  return NULL;
}

/* The value that was probably meant by one of the wrong type, such as "300", 300.0, "true" or 1.
 * NULL if there is none. */
static GVariant *
guess_value (const PlatinumItem *item, PlatinumFieldId id)
{
  const ItemField *field = &platinum_fields[id];
  const char *string = platinum_item_get_string (item, id);
  g_autofree char *text =
    string != NULL ? g_strdup (string) : json_text_dup_source (item->text, item->nodes[id]);
  g_autoptr (GVariant) value = NULL;

  if (field->type != ITEM_FIELD_INTEGER && field->type != ITEM_FIELD_BOOLEAN)
    return NULL;

  if (g_str_has_suffix (text, ".0"))
    *strrchr (text, '.') = '\0';
  if (!item_value_from_text (field, text, &value, NULL) ||
      !item_field_validate (field, NULL, value, NULL))
    return NULL;

  return g_steal_pointer (&value);
}

static gint32
report_type (const Reader *reader, PlatinumFieldId id)
{
  g_autoptr (GVariant) meant = guess_value (reader->item, id);
  g_autoptr (GError) cause = NULL;
  ItemDiagnostic *diagnostic;

  item_field_fail_type (&platinum_fields[id], &cause);
  diagnostic = platinum_item_add_finding (reader->item, id, reader->errors, &type_rule,
                                          ITEM_SEVERITY_ERROR, "%s", cause->message);
  if (meant != NULL)
    platinum_offer_value (diagnostic, meant);

  return 0;
}

static gint32
read_integer (const Reader *reader, PlatinumFieldId id)
{
  const ItemField *field = &platinum_fields[id];
  const JsonTextNode *node = reader->item->nodes[id];
  g_autofree char *written = NULL;
  ItemDiagnostic *diagnostic;
  gint64 number = node->number;

  if (number >= field->minimum && number <= field->maximum)
    return (gint32) number;

  written = json_text_dup_source (reader->item->text, node);
  diagnostic = platinum_item_add_finding (
    reader->item, id, reader->errors, &range_rule, ITEM_SEVERITY_ERROR,
    _ ("%s is outside the range %d to %d"), written, (int) field->minimum, (int) field->maximum);
  if (id == PLATINUM_FIELD_HP_RESTORED && number > 0 && number <= MAX_HP_POINTS)
    platinum_offer_value (diagnostic, g_variant_new_int64 (item_field_from_shown (field, number)));

  return 0;
}

static gint32
read_constant (const Reader *reader, PlatinumFieldId id)
{
  const PlatinumConstant *constant =
    platinum_item_require_constant (reader->item, id, reader->constants, reader->errors);
  int maximum = (int) platinum_fields[id].maximum;

  if (constant == NULL)
    return PLATINUM_NO_CONSTANT;
  if (constant->value >= 0 && constant->value <= maximum)
    return (gint32) constant->value;

  platinum_item_add_finding (reader->item, id, reader->errors, &range_rule, ITEM_SEVERITY_ERROR,
                             _ ("%s is %lld, which is outside the range 0 to %d"), constant->name,
                             (long long) constant->value, maximum);
  return PLATINUM_NO_CONSTANT;
}

static gint32
read_choice (const Reader *reader, PlatinumFieldId id)
{
  const char *name = platinum_item_get_string (reader->item, id);

  if (id != PLATINUM_FIELD_GBA_ID && platinum_field_get_section (id) != PLATINUM_FIELD_ICON)
    return read_constant (reader, id);

  if (!platinum_is_identifier (name))
    platinum_item_add_finding (reader->item, id, reader->errors, &constant_rule,
                               ITEM_SEVERITY_ERROR, _ ("“%s” is not a name that C allows"), name);
  return 0;
}

static const JsonTextNode *
find_misspelling (const PlatinumItem *item, PlatinumFieldId id)
{
  g_autoptr (GArray) strays = platinum_item_list_strays (item);

  for (guint i = 0; i < strays->len; i++)
    if (platinum_item_guess_field (item, &g_array_index (strays, PlatinumStray, i)) == id)
      return g_array_index (strays, PlatinumStray, i).node;

  return NULL;
}

static void
report_missing (const Reader *reader, PlatinumFieldId id)
{
  const PlatinumItem *item = reader->item;
  const JsonTextNode *misspelt = find_misspelling (item, id);
  ItemDiagnostic *diagnostic;

  if (misspelt != NULL)
    {
      diagnostic = platinum_item_add_finding (
        item, id, reader->errors, &missing_rule, ITEM_SEVERITY_ERROR,
        _ ("the member is missing; is “%s” a misspelling of it?"), misspelt->key);
      diagnostic->position = misspelt->key_position;
      platinum_offer_rename (diagnostic, misspelt);
    }
  else if (platinum_field_is_optional (id))
    {
      diagnostic =
        platinum_item_add_finding (item, id, reader->errors, &missing_rule, ITEM_SEVERITY_ERROR,
                                   _ ("the member is missing, and %s requires it"),
                                   platinum_item_get_string (item, PLATINUM_FIELD_USE));
      diagnostic->position = platinum_item_locate (item, PLATINUM_FIELD_USE);
    }
  else
    {
      diagnostic = platinum_item_add_finding (item, id, reader->errors, &missing_rule,
                                              ITEM_SEVERITY_ERROR, _ ("the member is missing"));
      if (platinum_fields[id].flags & ITEM_FIELD_NULLABLE)
        platinum_offer_value (diagnostic, NULL);
    }
}

static void read_section (const Reader *reader, PlatinumFieldId section);

static gint32
read_value (const Reader *reader, PlatinumFieldId id)
{
  if (!platinum_item_has_type (reader->item, id))
    return report_type (reader, id);
  if (!platinum_item_has (reader->item, id))
    return platinum_field_is_optional (id) ? report_type (reader, id) : 0;

  switch (platinum_fields[id].type)
    {
    case ITEM_FIELD_BOOLEAN:
      return reader->item->nodes[id]->number != 0;
    case ITEM_FIELD_INTEGER:
      return read_integer (reader, id);
    case ITEM_FIELD_CHOICE:
      return read_choice (reader, id);
    case ITEM_FIELD_SECTION:
      read_section (reader, id);
      return 1;
    default:
      return 0;
    }
}

static void
read_section (const Reader *reader, PlatinumFieldId section)
{
  for (PlatinumFieldId id = platinum_field_first (section); id != PLATINUM_FIELD_NONE;
       id = platinum_field_next (id))
    {
      if (!platinum_kind_reads (reader->values->kind, id))
        continue;

      if (reader->item->nodes[id] != NULL)
        reader->values->numbers[id] = read_value (reader, id);
      else if (platinum_fields[id].fallback == NULL)
        report_missing (reader, id);
    }
}

static void
report_unreadable (const Reader *reader)
{
  const PlatinumItem *item = reader->item;
  const PlatinumFamily *items = platinum_constants_get (reader->constants, PLATINUM_FAMILY_ITEM);
  ItemDiagnostic *diagnostic;

  if (g_error_matches (item->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    diagnostic = item_diagnostics_add (
      reader->errors, &item_rule_unreadable_file, ITEM_SEVERITY_ERROR, items->path,
      platinum_family_locate (items, platinum_family_lookup (items, item->id)),
      _ ("%s has no file: %s is missing"), item->id, item->path);
  else
    diagnostic = item_diagnostics_add (
      reader->errors, &item_rule_unreadable_file, ITEM_SEVERITY_ERROR, item->path,
      item->bytes != NULL ? item->fault : (TextPosition){ 1, 1 }, "%s", item->error->message);

  item_diagnostic_set_item (diagnostic, item->id, NULL);
  if (g_error_matches (item->error, JSON_TEXT_ERROR, JSON_TEXT_ERROR_SYNTAX))
    platinum_offer_without_commas (diagnostic, item->bytes);
}

void
platinum_values_read (PlatinumValues *self,
                      const PlatinumItem *item,
                      PlatinumConstants *constants,
                      GPtrArray *errors)
{
  const Reader reader = { item, constants, errors, self };

  *self = (PlatinumValues){ item, get_item_kind (item, constants) };
  if (item->error != NULL)
    report_unreadable (&reader);
  else if (item->text != NULL)
    read_section (&reader, PLATINUM_FIELD_ROOT);
  else
    for (PlatinumFieldId id = 0; id < PLATINUM_N_FIELDS; id++)
      self->numbers[id] = item->values[id].number;
}
