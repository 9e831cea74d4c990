/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "item"

#include "config.h"

#include "model/store/item-private.h"

struct _Item
{
  GObject parent_instance;

  ItemRecord *record;
  /* @differs caches whether @record differs from the saved record @compared. */
  ItemRecord *compared;
  gboolean differs;
  gboolean unsaved;
  ItemSeverity severity;
};

typedef enum
{
  PROP_RECORD = 1,
  PROP_ID,
  PROP_TITLE,
  PROP_SUBTITLE,
  PROP_HEADING,
  PROP_UNSAVED,
  PROP_SEVERITY,
} ItemProperty;

static GParamSpec *properties[PROP_SEVERITY + 1];

static const char *(*const text_getters[]) (Item *self) = {
  [PROP_ID] = item_get_id,
  [PROP_TITLE] = item_get_title,
  [PROP_SUBTITLE] = item_get_subtitle,
  [PROP_HEADING] = item_get_heading,
};

G_DEFINE_FINAL_TYPE (Item, item, G_TYPE_OBJECT)

G_DEFINE_ENUM_TYPE (ItemSeverity,
                    item_severity,
                    G_DEFINE_ENUM_VALUE (ITEM_SEVERITY_NONE, "none"),
                    G_DEFINE_ENUM_VALUE (ITEM_SEVERITY_NOTE, "note"),
                    G_DEFINE_ENUM_VALUE (ITEM_SEVERITY_WARNING, "warning"),
                    G_DEFINE_ENUM_VALUE (ITEM_SEVERITY_ERROR, "error"))

static void
item_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  Item *self = ITEM_ITEM (object);

  switch ((ItemProperty) id)
    {
    case PROP_RECORD:
      g_value_set_boxed (value, self->record);
      break;
    case PROP_ID:
    case PROP_TITLE:
    case PROP_SUBTITLE:
    case PROP_HEADING:
      g_value_set_string (value, text_getters[id](self));
      break;
    case PROP_UNSAVED:
      g_value_set_boolean (value, self->unsaved);
      break;
    case PROP_SEVERITY:
      g_value_set_enum (value, self->severity);
      break;
    }
}

static void
item_finalize (GObject *object)
{
  Item *self = ITEM_ITEM (object);

  g_clear_pointer (&self->record, item_record_unref);
  g_clear_pointer (&self->compared, item_record_unref);

  G_OBJECT_CLASS (item_parent_class)->finalize (object);
}

static void
item_class_init (ItemClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;

  object_class->get_property = item_get_property;
  object_class->finalize = item_finalize;

  properties[PROP_RECORD] = g_param_spec_boxed ("record", NULL, NULL, ITEM_TYPE_RECORD, flags);
  properties[PROP_ID] = g_param_spec_string ("id", NULL, NULL, NULL, flags);
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  properties[PROP_SUBTITLE] = g_param_spec_string ("subtitle", NULL, NULL, NULL, flags);
  properties[PROP_HEADING] = g_param_spec_string ("heading", NULL, NULL, NULL, flags);
  properties[PROP_UNSAVED] = g_param_spec_boolean ("unsaved", NULL, NULL, FALSE, flags);
  properties[PROP_SEVERITY] =
    g_param_spec_enum ("severity", NULL, NULL, ITEM_TYPE_SEVERITY, ITEM_SEVERITY_NONE, flags);
  g_object_class_install_properties (object_class, G_N_ELEMENTS (properties), properties);
}

static void
item_init (Item *self)
{
}

Item *
item_new (ItemRecord *record)
{
  Item *self = g_object_new (ITEM_TYPE_ITEM, NULL);

  self->record = item_record_ref (record);

  return self;
}

ItemRecord *
item_get_record (Item *self)
{
  g_return_val_if_fail (ITEM_IS_ITEM (self), NULL);

  return self->record;
}

const char *
item_get_id (Item *self)
{
  return item_get_record (self)->id;
}

const char *
item_get_title (Item *self)
{
  g_return_val_if_fail (ITEM_IS_ITEM (self), NULL);

  return item_record_get_title (self->record);
}

const char *
item_get_subtitle (Item *self)
{
  const ItemRecord *record;

  g_return_val_if_fail (ITEM_IS_ITEM (self), NULL);

  record = item_get_record (self);

  return record->subtitle != NULL ? record->subtitle : record->id;
}

const char *
item_get_heading (Item *self)
{
  return item_get_record (self)->heading;
}

gboolean
item_get_unsaved (Item *self)
{
  g_return_val_if_fail (ITEM_IS_ITEM (self), FALSE);

  return self->unsaved;
}

ItemSeverity
item_get_severity (Item *self)
{
  g_return_val_if_fail (ITEM_IS_ITEM (self), ITEM_SEVERITY_NONE);

  return self->severity;
}

void
item_set_record (Item *self, ItemRecord *record)
{
  g_autoptr (ItemRecord) previous = NULL;
  const char *texts[G_N_ELEMENTS (text_getters)];

  if (self->record == record)
    return;

  for (ItemProperty id = PROP_ID; id <= PROP_HEADING; id++)
    texts[id] = text_getters[id](self);

  previous = self->record;
  self->record = item_record_ref (record);
  g_clear_pointer (&self->compared, item_record_unref);

  for (ItemProperty id = PROP_ID; id <= PROP_HEADING; id++)
    if (g_strcmp0 (texts[id], text_getters[id](self)) != 0)
      g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RECORD]);
}

void
item_set_severity (Item *self, ItemSeverity severity)
{
  if (self->severity == severity)
    return;

  self->severity = severity;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SEVERITY]);
}

static gboolean
differs_from (Item *self, ItemRecord *saved)
{
  if (saved == NULL || saved == self->record)
    return saved == NULL;

  if (self->compared != saved)
    {
      g_clear_pointer (&self->compared, item_record_unref);
      self->compared = item_record_ref (saved);
      self->differs = !item_record_equal (saved, self->record);
    }

  return self->differs;
}

void
item_update_unsaved (Item *self, ItemRecord *saved, GHashTable *paths)
{
  const GPtrArray *files = item_record_get_files (self->record);
  gboolean unsaved = differs_from (self, saved);

  for (guint i = 0; !unsaved && files != NULL && i < files->len; i++)
    unsaved = g_hash_table_contains (paths, files->pdata[i]);

  if (self->unsaved == unsaved)
    return;

  self->unsaved = unsaved;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_UNSAVED]);
}
