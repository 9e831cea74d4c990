/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-listing"

#include "config.h"

#include "app/shell/itemsmith-listing.h"

#include "model/exchange/item-query.h"
#include "model/core/item-value.h"

struct _ItemsmithListing
{
  GObject parent_instance;

  ItemStore *store;
  /* The store is sorted first and filtered afterwards, so that a search need not sort names. */
  GtkSortListModel *sorted;
  GtkFilterListModel *narrowed;
  GtkFilterListModel *listed;
  GtkFilter *filter;

  char *search;
  ItemQuery *query;
  /* From a const ItemField to the JSON that it must have. */
  GHashTable *values;

  /* The order that the user has chosen, or NULL for the default. */
  GtkSorter *order;
  guint headings_hash;
};

G_DEFINE_FINAL_TYPE (ItemsmithListing, itemsmith_listing, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean
has_values (ItemsmithListing *self, const ItemRecord *record)
{
  GHashTableIter iter;
  gpointer field, wanted;

  g_hash_table_iter_init (&iter, self->values);
  while (g_hash_table_iter_next (&iter, &field, &wanted))
    {
      g_autofree char *json = item_value_to_json (item_record_get (record, field));

      if (!g_str_equal (json, wanted))
        return FALSE;
    }

  return TRUE;
}

static gboolean
matches (gpointer item, gpointer user_data)
{
  ItemsmithListing *self = user_data;
  const ItemRecord *record = item_get_record (item);

  return has_values (self, record) &&
         (self->query == NULL || item_query_matches (self->query, record));
}

static GtkExpression *
expression_new (GType type, GCallback function, gconstpointer data)
{
  return gtk_cclosure_expression_new (type, NULL, 0, NULL, function, (gpointer) data, NULL);
}

static gint64
get_number (Item *item, const ItemField *field)
{
  GVariant *value = item_record_get (item_get_record (item), field);

  if (value == NULL)
    return G_MININT64;

  return item_field_to_shown (field, g_variant_get_int64 (value));
}

/* A GtkStringSorter cannot be reversed, so texts are compared by their cached collation keys. */
typedef struct
{
  const ItemField *field;
  gboolean by_id;
  int sign;
  /* From an Item to its key. */
  GHashTable *keys;
} TextOrder;

static void
text_order_free (gpointer data)
{
  TextOrder *order = data;

  g_hash_table_unref (order->keys);
  g_free (order);
}

static const char *
get_collation_key (TextOrder *order, Item *item)
{
  char *key = g_hash_table_lookup (order->keys, item);
  g_autofree char *text = NULL;

  if (key != NULL)
    return key;

  if (order->field != NULL)
    text =
      item_value_to_text (order->field, item_record_get (item_get_record (item), order->field));
  else
    text = g_strdup (order->by_id ? item_get_id (item) : item_get_title (item));

  key = item_query_dup_sort_key (text);
  g_hash_table_insert (order->keys, g_object_ref (item), key);

  return key;
}

static int
compare_texts (gconstpointer a, gconstpointer b, gpointer data)
{
  TextOrder *order = data;

  return order->sign *
         g_strcmp0 (get_collation_key (order, (Item *) a), get_collation_key (order, (Item *) b));
}

static GtkSorter *
create_sorter (ItemsmithListing *self, const char *name, GtkSortType direction)
{
  const ItemField *field = item_project_lookup_field (item_store_get_project (self->store), name);
  TextOrder *order;

  if (field != NULL && field->type == ITEM_FIELD_INTEGER)
    {
      GtkNumericSorter *sorter =
        gtk_numeric_sorter_new (expression_new (G_TYPE_INT64, G_CALLBACK (get_number), field));

      gtk_numeric_sorter_set_sort_order (sorter, direction);
      return GTK_SORTER (sorter);
    }

  order = g_new (TextOrder, 1);
  *order = (TextOrder){
    .field = field,
    .by_id = g_str_equal (name, ITEMSMITH_ORDER_ID),
    .sign = direction == GTK_SORT_ASCENDING ? 1 : -1,
    .keys = g_hash_table_new_full (NULL, NULL, g_object_unref, g_free),
  };

  return GTK_SORTER (gtk_custom_sorter_new (compare_texts, order, text_order_free));
}

static char *
dup_heading_key (Item *item)
{
  return g_strdup (item_query_get_heading_key (item_get_record (item)));
}

static char *
dup_title_key (Item *item)
{
  return g_strdup (item_query_get_title_key (item_get_record (item)));
}

static GtkSorter *
create_key_sorter (char *(*dup_key) (Item *item))
{
  GtkStringSorter *sorter =
    gtk_string_sorter_new (expression_new (G_TYPE_STRING, G_CALLBACK (dup_key), NULL));

  gtk_string_sorter_set_ignore_case (sorter, FALSE);
  gtk_string_sorter_set_collation (sorter, GTK_COLLATION_NONE);

  return GTK_SORTER (sorter);
}

static guint
get_rank (Item *item, const ItemsmithListing *self)
{
  if (self->query == NULL)
    return ITEM_RANK_ELSEWHERE;

  return item_query_rank (self->query, item_get_record (item));
}

static gboolean
is_ranked (ItemsmithListing *self)
{
  return self->order == NULL && self->headings_hash == 0;
}

/* By default, names under a heading sort by alphabet. Without headings, a search lists its best
 * matches first. */
static void
update_sorter (ItemsmithListing *self)
{
  g_autoptr (GtkSorter) sorter = NULL;

  if (self->order != NULL)
    sorter = g_object_ref (self->order);
  else if (itemsmith_listing_has_headings (self))
    sorter = create_key_sorter (dup_title_key);
  else if (self->query != NULL)
    sorter = GTK_SORTER (
      gtk_numeric_sorter_new (expression_new (G_TYPE_UINT, G_CALLBACK (get_rank), self)));

  gtk_sort_list_model_set_sorter (self->sorted, sorter);
}

static void
refilter (ItemsmithListing *self)
{
  g_clear_pointer (&self->query, item_query_free);
  if (*self->search != '\0')
    self->query = item_query_new (item_store_get_project (self->store), self->search);

  gtk_filter_changed (self->filter, GTK_FILTER_CHANGE_DIFFERENT);
  if (is_ranked (self))
    update_sorter (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
update_sections (ItemsmithListing *self)
{
  g_autoptr (GtkSorter) sorter = NULL;

  if (itemsmith_listing_has_headings (self))
    sorter = create_key_sorter (dup_heading_key);

  gtk_sort_list_model_set_section_sorter (self->sorted, sorter);
  update_sorter (self);
}

static void
follow_headings (ItemsmithListing *self)
{
  const GPtrArray *records = item_project_get_records (item_store_get_project (self->store));
  guint hash = 0;

  for (guint i = 0; i < records->len; i++)
    {
      const ItemRecord *record = g_ptr_array_index (records, i);

      if (record->heading != NULL)
        hash = hash * 31 + g_str_hash (record->heading);
    }

  if (hash == self->headings_hash)
    return;

  self->headings_hash = hash;
  update_sections (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
itemsmith_listing_finalize (GObject *object)
{
  ItemsmithListing *self = ITEMSMITH_LISTING (object);

  /* Disconnect the models, since a view may outlive the listing and must not call its filter or
   * sorters. */
  gtk_sort_list_model_set_model (self->sorted, NULL);
  g_object_unref (self->listed);
  g_object_unref (self->store);
  g_clear_object (&self->order);
  g_clear_pointer (&self->query, item_query_free);
  g_hash_table_unref (self->values);
  g_free (self->search);

  G_OBJECT_CLASS (itemsmith_listing_parent_class)->finalize (object);
}

static void
itemsmith_listing_class_init (ItemsmithListingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = itemsmith_listing_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
itemsmith_listing_init (ItemsmithListing *self)
{
  self->search = g_strdup ("");
  self->values = g_hash_table_new_full (NULL, NULL, NULL, g_free);
}

ItemsmithListing *
itemsmith_listing_new (ItemStore *store)
{
  ItemsmithListing *self;

  g_return_val_if_fail (ITEM_IS_STORE (store), NULL);

  self = g_object_new (ITEMSMITH_TYPE_LISTING, NULL);
  self->store = g_object_ref (store);
  self->filter = GTK_FILTER (gtk_custom_filter_new (matches, self, NULL));
  self->sorted = gtk_sort_list_model_new (NULL, NULL);
  self->narrowed = gtk_filter_list_model_new (G_LIST_MODEL (self->sorted), NULL);
  self->listed = gtk_filter_list_model_new (G_LIST_MODEL (self->narrowed), self->filter);

  g_signal_connect_object (store, "changed", G_CALLBACK (follow_headings), self, G_CONNECT_SWAPPED);
  follow_headings (self);
  gtk_sort_list_model_set_model (self->sorted, G_LIST_MODEL (store));

  return self;
}

GListModel *
itemsmith_listing_get_model (ItemsmithListing *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_LISTING (self), NULL);

  return G_LIST_MODEL (self->listed);
}

gboolean
itemsmith_listing_has_headings (ItemsmithListing *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_LISTING (self), FALSE);

  return self->order == NULL && self->headings_hash != 0;
}

void
itemsmith_listing_set_search (ItemsmithListing *self, const char *search)
{
  g_return_if_fail (ITEMSMITH_IS_LISTING (self));

  if (g_set_str (&self->search, search != NULL ? search : ""))
    refilter (self);
}

const char *
itemsmith_listing_get_search (ItemsmithListing *self)
{
  g_return_val_if_fail (ITEMSMITH_IS_LISTING (self), NULL);

  return self->search;
}

guint
itemsmith_listing_find_best (ItemsmithListing *self)
{
  guint n_items, best = 0, best_rank = ITEM_RANK_ELSEWHERE;

  g_return_val_if_fail (ITEMSMITH_IS_LISTING (self), 0);

  if (self->query == NULL || is_ranked (self))
    return 0;

  n_items = g_list_model_get_n_items (G_LIST_MODEL (self->listed));
  for (guint i = 0; i < n_items; i++)
    {
      g_autoptr (Item) item = g_list_model_get_item (G_LIST_MODEL (self->listed), i);
      guint rank = get_rank (item, self);

      if (rank < best_rank)
        {
          best = i;
          best_rank = rank;
        }
    }

  return best;
}

void
itemsmith_listing_set_value (ItemsmithListing *self, const ItemField *field, const char *json)
{
  g_return_if_fail (ITEMSMITH_IS_LISTING (self));

  if (json != NULL)
    g_hash_table_insert (self->values, (gpointer) field, g_strdup (json));
  else
    g_hash_table_remove (self->values, field);

  refilter (self);
}

const char *
itemsmith_listing_get_value (ItemsmithListing *self, const ItemField *field)
{
  g_return_val_if_fail (ITEMSMITH_IS_LISTING (self), NULL);

  return g_hash_table_lookup (self->values, field);
}

char *
itemsmith_listing_describe_values (ItemsmithListing *self)
{
  ItemProject *project;
  const GPtrArray *fields;
  g_autoptr (GString) text = g_string_new (NULL);

  g_return_val_if_fail (ITEMSMITH_IS_LISTING (self), NULL);

  project = item_store_get_project (self->store);
  fields = item_project_get_fields (project);

  for (guint i = 0; i < fields->len; i++)
    {
      const ItemField *field = fields->pdata[i];
      const char *json = itemsmith_listing_get_value (self, field);
      g_autoptr (GVariant) value = NULL;
      g_autofree char *words = NULL;

      if (json == NULL)
        continue;

      item_value_from_argument (field, json, &value, NULL);
      words = item_project_describe (project, field, value);
      g_string_append_printf (text, "%s%s: %s", text->len > 0 ? " · " : "",
                              item_field_get_label (field), words);
    }

  return text->len > 0 ? g_strdup (text->str) : NULL;
}

void
itemsmith_listing_clear_values (ItemsmithListing *self)
{
  g_return_if_fail (ITEMSMITH_IS_LISTING (self));

  g_hash_table_remove_all (self->values);
  refilter (self);
}

void
itemsmith_listing_set_filter (ItemsmithListing *self, GtkFilter *filter)
{
  g_return_if_fail (ITEMSMITH_IS_LISTING (self));

  gtk_filter_list_model_set_filter (self->narrowed, filter);
  g_signal_emit (self, changed_signal, 0);
}

void
itemsmith_listing_set_order (ItemsmithListing *self, const char *order, GtkSortType direction)
{
  g_return_if_fail (ITEMSMITH_IS_LISTING (self));

  g_clear_object (&self->order);
  if (order != NULL)
    self->order = create_sorter (self, order, direction);

  update_sections (self);
  g_signal_emit (self, changed_signal, 0);
}
