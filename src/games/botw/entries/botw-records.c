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

enum
{
  FIELD_DEALER_NAME,
  FIELD_ITEM_NAME,
  FIELD_BASE_PRICE,
};

#define ACTOR (ITEM_FIELD_OPEN | ITEM_FIELD_FILTER | ITEM_FIELD_COLUMN | ITEM_FIELD_SEARCHED)
#define OWN_WIDGET (ITEM_FIELD_NULLABLE | ITEM_FIELD_COLUMN | ITEM_FIELD_CUSTOM)
#define FROM_GAME (ITEM_FIELD_NULLABLE | ITEM_FIELD_READ_ONLY | ITEM_FIELD_DERIVED)

static char *
describe_areas (GVariant *value)
{
  g_autoptr (GArray) areas = botw_areas_from_variant (value);

  if (areas != NULL)
    return botw_areas_to_string (areas);

  return g_strdup (_ ("Follows the dealer"));
}

/* clang-format off */
static const ItemField fields[] = {
  [FIELD_DEALER] = {
    BOTW_DEALER, N_ ("Dealer"),
    N_ ("The actor that sells the item. A menu item moves to that dealer’s shop."),
    N_ ("Sale"), ITEM_FIELD_CHOICE, ACTOR, .alias = "dealer" },
  [FIELD_ITEM] = {
    BOTW_ITEM, N_ ("Item"),
    N_ ("The actor that is sold. A menu item changes in the dealer’s shop too."),
    N_ ("Sale"), ITEM_FIELD_CHOICE, ACTOR, .alias = "item" },
  [FIELD_AREAS] = {
    BOTW_AREAS, N_ ("Areas"),
    N_ ("The item does not restock at midnight while the player is near one of these cells. If there are none, the game uses the cell where the dealer stands."),
    N_ ("Restocking"), ITEM_FIELD_LIST, OWN_WIDGET, .signature = "aax", .alias = "areas",
    .describe = describe_areas },
  [FIELD_SOLD_OUT_FLAGS] = {
    BOTW_SOLD_OUT_FLAGS, N_ ("Sold-Out Flags"),
    N_ ("Flags that are reset when an item on display restocks."),
    N_ ("Restocking"), ITEM_FIELD_LIST, OWN_WIDGET, .signature = "as" },
};

/* A project has these while the game's names or prices are available. */
static const ItemField catalog_fields[] = {
  [FIELD_DEALER_NAME] = {
    "dealer_name", N_ ("Dealer’s Name"),
    N_ ("What the game calls the dealer."),
    N_ ("Sale"), ITEM_FIELD_TEXT, FROM_GAME | ITEM_FIELD_CUSTOM | ITEM_FIELD_SEARCHED },
  [FIELD_ITEM_NAME] = {
    "item_name", N_ ("Item’s Name"),
    N_ ("What the game calls the item."),
    N_ ("Sale"), ITEM_FIELD_TEXT, FROM_GAME | ITEM_FIELD_CUSTOM },
  [FIELD_BASE_PRICE] = {
    BOTW_BASE_PRICE, N_ ("Base Price"),
    N_ ("The item’s own price in the game, to which each shop can add an amount."),
    N_ ("Sale"), ITEM_FIELD_INTEGER, FROM_GAME | ITEM_FIELD_COLUMN | ITEM_FIELD_SUMMARY, 0, G_MAXINT32,
    .alias = "price", .unit = N_ ("rupees") },
};
/* clang-format on */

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
stored_entry_free (BotwStoredEntry *entry)
{
  botw_value_unref (entry->value);
  g_clear_pointer (&entry->sold_out, botw_value_unref);
  g_free (entry);
}

static void
keep_stored_entry (ItemRecord *record, const BotwValue *value, const BotwValue *sold_out)
{
  BotwStoredEntry *entry = g_new (BotwStoredEntry, 1);

  entry->value = botw_value_copy (value);
  entry->sold_out = sold_out != NULL ? botw_value_copy (sold_out) : NULL;
  item_record_set_data (record, entry, (GDestroyNotify) stored_entry_free);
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

  if (item_record_has_odd_data (record))
    keep_stored_entry (record, value, sold_out);
}

static gboolean
has_text (const char *text)
{
  return text != NULL && *text != '\0';
}

static void
describe_dealer (ItemRecord *record, const BotwCatalog *catalog, const char *dealer)
{
  const char *name = botw_catalog_get_name (catalog, dealer);

  g_free (record->heading);
  record->unused = botw_catalog_is_test_dealer (catalog, dealer);
  if (record->unused)
    record->heading = g_strdup (_ ("Test Dealers That Are Not in the Game"));
  else
    record->heading = botw_catalog_describe (catalog, dealer);

  if (name != NULL)
    item_record_set (record, &catalog_fields[FIELD_DEALER_NAME], g_variant_new_string (name), 0);
}

static void
describe_item (ItemRecord *record, const BotwCatalog *catalog, const char *item)
{
  const char *name = botw_catalog_get_name (catalog, item);
  gint32 price = botw_catalog_get_price (catalog, item, BOTW_PRICE_BUYING);

  g_set_str (&record->title, name != NULL ? name : item);
  if (name != NULL)
    item_record_set (record, &catalog_fields[FIELD_ITEM_NAME], g_variant_new_string (name), 0);
  if (price >= 0)
    item_record_set (record, &catalog_fields[FIELD_BASE_PRICE], g_variant_new_int64 (price), 0);
}

static ItemRecord *
make_record (BotwProject *project, guint32 hash, const char *id, const char *flag)
{
  const BotwCatalog *catalog = botw_project_get_catalog (project);
  const BotwValue *value = botw_project_get_value (project, hash);
  ItemRecord *record = item_record_new (id, botw_project_get_file (project));

  g_set_str (&record->title, id);
  g_set_str (&record->subtitle, flag);
  g_set_str (&record->heading, _ ("No Dealer"));
  record->broken = value == NULL;
  if (value == NULL)
    return record;

  fill_record (record, value, botw_project_get_sold_out (project, hash));
  if (has_text (value->dealer))
    describe_dealer (record, catalog, value->dealer);
  if (has_text (value->item))
    describe_item (record, catalog, value->item);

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
  const BotwTable *entries;
  const BotwCatalog *catalog;

  g_return_if_fail (BOTW_IS_PROJECT (project));

  entries = &botw_project_get_shop (project)->entries;
  catalog = botw_project_get_catalog (project);
  item_project_add_fields (ITEM_PROJECT (project), fields, FIELD_AREAS);
  if (!botw_catalog_is_empty (catalog))
    item_project_add_fields (ITEM_PROJECT (project), catalog_fields, G_N_ELEMENTS (catalog_fields));
  item_project_add_fields (ITEM_PROJECT (project), &fields[FIELD_AREAS],
                           G_N_ELEMENTS (fields) - FIELD_AREAS);

  if (previous != NULL && botw_project_get_catalog (previous) != catalog)
    previous = NULL;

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
