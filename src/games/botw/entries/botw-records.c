/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-records"

#include "config.h"

#include "games/botw/entries/botw-records.h"

#include <glib/gi18n.h>

#include "formats/botw/byml-yaml.h"

enum
{
  FIELD_DEALER,
  FIELD_ITEM,
  FIELD_AREAS,
  FIELD_SOLD_OUT_FLAGS,
};

static char *
describe_areas (GVariant *value)
{
  g_autoptr (GArray) areas = botw_areas_from_variant (value);

  return areas != NULL ? botw_areas_to_string (areas) : g_strdup (_ ("Follows the dealer"));
}

static const ItemField fields[] = {
  [FIELD_DEALER] = {
    .key = BOTW_DEALER,
    .label = N_("Dealer"),
      .help = N_("The actor that sells the item. Changing it gives a menu item another flag."),
                  .group = N_("Sale"),
                               .type = ITEM_FIELD_CHOICE,
                               .flags = ITEM_FIELD_OPEN | ITEM_FIELD_FILTER | ITEM_FIELD_COLUMN |
                                        ITEM_FIELD_SEARCHED,
                               .alias = "dealer",
                  },
      [FIELD_ITEM] = {
        .key = BOTW_ITEM,
        .label = N_("Item"),
          .help = N_("The actor that is sold. Changing it gives a menu item another flag."),
                      .group = N_("Sale"),
                                   .type = ITEM_FIELD_CHOICE,
                                   .flags = ITEM_FIELD_OPEN | ITEM_FIELD_FILTER |
                                            ITEM_FIELD_COLUMN | ITEM_FIELD_SEARCHED,
                                   .alias = "item",
                      },
          [FIELD_AREAS] = {
            .key = BOTW_AREAS,
            .label = N_("Areas"),
              .help = N_("The item does not restock at midnight while the player is near one of these cells. Without any, the cell where the dealer stands counts."),
                .group = N_("Restocking"),
                             .type = ITEM_FIELD_LIST,
                             .flags = ITEM_FIELD_NULLABLE | ITEM_FIELD_COLUMN | ITEM_FIELD_CUSTOM,
                             .signature = "aax",
                             .alias = "areas",
                             .describe = describe_areas,
                },
              [FIELD_SOLD_OUT_FLAGS] = {
                .key = BOTW_SOLD_OUT_FLAGS,
                .label = N_("Sold-Out Flags"),
                             .help = N_("Flags that are reset when an item on display restocks."),
                                         .group = N_("Restocking"),
                                                      .type = ITEM_FIELD_LIST,
                                                      .flags = ITEM_FIELD_NULLABLE |
                                                               ITEM_FIELD_COLUMN |
                                                               ITEM_FIELD_CUSTOM,
                                                      .signature = "as",
                                         },
                };

static GVariant *
flags_to_variant (const GArray *flags)
{
  GVariantBuilder builder;

  g_variant_builder_init_static (&builder, G_VARIANT_TYPE_STRING_ARRAY);

  for (guint i = 0; i < flags->len; i++)
    g_variant_builder_add_value (&builder, g_variant_new_take_string (botw_hash_to_string (
                                             g_array_index (flags, BotwHash, i).value)));

  return g_variant_builder_end (&builder);
}

/* Each table knows only its own keys. */
static void
add_extras (ItemRecord *record, const BotwValue *value, gboolean is_sold_out)
{
  for (guint i = 0; value->stored.type == BYML_DICTIONARY && i < value->stored.length; i++)
    {
      const BymlNode *member = &value->stored.children[i];
      g_autofree char *key = NULL;
      g_autofree char *text = NULL;

      if (botw_value_knows_key (member->key) &&
          g_str_equal (member->key, BOTW_SOLD_OUT_FLAGS) == is_sold_out)
        continue;

      key = g_strconcat (is_sold_out ? "SoldOutInfo." : "", member->key, NULL);
      text = byml_node_describe (member);
      item_record_add_extra (record, key, text);
    }
}

/* A value that is no dictionary stands in the place of each of its members. */
static void
mark_malformed (ItemRecord *record,
                const ItemField *field,
                const BotwValue *value,
                BotwMembers member)
{
  g_autofree char *text = NULL;

  if (value != NULL && value->stored.type != BYML_DICTIONARY)
    text = byml_node_describe (&value->stored);
  else if (value != NULL && (value->malformed & member))
    text = byml_node_describe (byml_lookup (&value->stored, field->key));

  if (text != NULL)
    item_record_set_mistyped (record, field, text, 0);
}

static void
fill_record (ItemRecord *record, const BotwValue *value, const BotwValue *sold_out)
{
  if (value->dealer != NULL)
    item_record_set (record, &fields[FIELD_DEALER], g_variant_new_string (value->dealer), 0);
  if (value->item != NULL)
    item_record_set (record, &fields[FIELD_ITEM], g_variant_new_string (value->item), 0);
  if (value->areas != NULL)
    item_record_set (record, &fields[FIELD_AREAS], botw_areas_to_variant (value->areas), 0);
  if (sold_out != NULL && sold_out->flags != NULL)
    item_record_set (record, &fields[FIELD_SOLD_OUT_FLAGS], flags_to_variant (sold_out->flags), 0);

  mark_malformed (record, &fields[FIELD_DEALER], value, BOTW_MEMBER_DEALER);
  mark_malformed (record, &fields[FIELD_ITEM], value, BOTW_MEMBER_ITEM);
  mark_malformed (record, &fields[FIELD_AREAS], value, BOTW_MEMBER_AREAS);
  mark_malformed (record, &fields[FIELD_SOLD_OUT_FLAGS], sold_out, BOTW_MEMBER_FLAGS);

  add_extras (record, value, FALSE);
  if (sold_out != NULL)
    add_extras (record, sold_out, TRUE);
}

static const char *
name_or (const char *name, const char *otherwise)
{
  return name != NULL && *name != '\0' ? name : otherwise;
}

static ItemRecord *
make_record (BotwProject *project, guint32 hash, const char *id, const char *flag)
{
  const BotwValue *value = botw_project_get_value (project, hash);
  ItemRecord *record = item_record_new (id, botw_project_get_file (project));

  g_set_str (&record->title, name_or (value != NULL ? value->item : NULL, id));
  g_set_str (&record->subtitle, flag);
  g_set_str (&record->heading, name_or (value != NULL ? value->dealer : NULL, _ ("No Dealer")));
  record->broken = value == NULL;

  if (value != NULL)
    fill_record (record, value, botw_project_get_sold_out (project, hash));

  return record;
}

static gboolean
same_entry (BotwProject *a, BotwProject *b, guint32 hash)
{
  return botw_value_equal (botw_project_get_value (a, hash), botw_project_get_value (b, hash)) &&
         botw_value_equal (botw_project_get_sold_out (a, hash),
                           botw_project_get_sold_out (b, hash));
}

void
botw_records_load (BotwProject *project, BotwProject *previous)
{
  const BotwTable *entries = &botw_project_get_shop (project)->entries;

  item_project_add_fields (ITEM_PROJECT (project), fields, G_N_ELEMENTS (fields));

  for (guint i = 0; i < entries->hashes->len; i++)
    {
      guint32 hash = botw_table_get_hash (entries, i);
      g_autofree char *id = botw_hash_to_string (hash);
      g_autofree char *flag = botw_project_dup_flag_name (project, hash);
      ItemRecord *old = previous != NULL ? item_project_lookup (ITEM_PROJECT (previous), id) : NULL;

      if (old != NULL && g_strcmp0 (old->subtitle, flag) == 0 &&
          same_entry (previous, project, hash))
        item_project_add_record (ITEM_PROJECT (project), item_record_ref (old));
      else
        item_project_add_record (ITEM_PROJECT (project), make_record (project, hash, id, flag));
    }
}

GPtrArray *
botw_choices_new (GHashTable *names)
{
  g_auto (GStrv) sorted = item_paths_sorted (names);
  GPtrArray *choices = item_choices_new ();

  for (guint i = 0; sorted[i] != NULL; i++)
    item_choices_add (choices, sorted[i], NULL);

  return choices;
}

GPtrArray *
botw_records_get_choices (ItemProject *project, const ItemField *field)
{
  const GPtrArray *values = botw_project_get_shop (BOTW_PROJECT (project))->entries.values;
  g_autoptr (GHashTable) names = NULL;

  if (field->type != ITEM_FIELD_CHOICE)
    return NULL;

  names = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < values->len; i++)
    {
      const BotwValue *value = g_ptr_array_index (values, i);
      char *name = field == &fields[FIELD_DEALER] ? value->dealer : value->item;

      if (name != NULL && *name != '\0')
        g_hash_table_add (names, name);
    }

  return botw_choices_new (names);
}

guint32
botw_record_get_hash (const ItemRecord *record)
{
  return g_ascii_strtoull (record->id, NULL, 16);
}
