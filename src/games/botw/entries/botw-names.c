/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-names"

#include "config.h"

#include "games/botw/entries/botw-names.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/core/item-types.h"

#define MAX_NAME_LENGTH 255

/* The weight of each sign that a name has been split in the right place. */
enum
{
  SIGN_KNOWN_DEALER = 2,
  SIGN_ITEM_FAMILY = 3,
  SIGN_KNOWN_ITEM = 4,
};

struct _BotwNames
{
  GMutex mutex;
  GHashTable *by_hash;
};

static const char *const item_families[] = {
  "Animal_", "Armor_", "GameRomHorse", "Item_", "Obj_", "Weapon_",
};

BotwNames *
botw_names_new (void)
{
  BotwNames *self = g_atomic_rc_box_new0 (BotwNames);

  g_mutex_init (&self->mutex);
  self->by_hash = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  return self;
}

BotwNames *
botw_names_ref (BotwNames *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
botw_names_clear (gpointer data)
{
  BotwNames *self = data;

  g_hash_table_unref (self->by_hash);
  g_mutex_clear (&self->mutex);
}

void
botw_names_unref (BotwNames *self)
{
  g_atomic_rc_box_release_full (self, botw_names_clear);
}

guint32
botw_names_learn (BotwNames *self, const char *name)
{
  guint32 hash = botw_hash_name (name);

  g_return_val_if_fail (self != NULL, 0);

  G_MUTEX_AUTO_LOCK (&self->mutex, locker);

  if (!g_hash_table_contains (self->by_hash, GUINT_TO_POINTER (hash)))
    g_hash_table_insert (self->by_hash, GUINT_TO_POINTER (hash), g_strdup (name));

  return hash;
}

const char *
botw_names_lookup (BotwNames *self, guint32 hash)
{
  g_return_val_if_fail (self != NULL, NULL);

  G_MUTEX_AUTO_LOCK (&self->mutex, locker);

  return g_hash_table_lookup (self->by_hash, GUINT_TO_POINTER (hash));
}

static gboolean
has_blank (const char *name)
{
  for (const char *at = name; *at != '\0'; at = g_utf8_next_char (at))
    if (!g_unichar_isgraph (g_utf8_get_char (at)))
      return TRUE;

  return FALSE;
}

gboolean
botw_name_check (const char *name, GError **error)
{
  g_return_val_if_fail (name != NULL, FALSE);

  if (*name == '\0')
    g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("A name cannot be empty"));
  else if (strlen (name) > MAX_NAME_LENGTH)
    g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE, _ ("A name can have at most %d bytes"),
                 MAX_NAME_LENGTH);
  else if (!g_utf8_validate (name, -1, NULL) || has_blank (name))
    g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
                         _ ("A name cannot have spaces or invisible characters"));
  else
    return TRUE;

  return FALSE;
}

static guint
rate_split (const char *name, const char *split, const BotwTable *entries)
{
  g_autofree char *dealer = g_strndup (name, split - name);
  const char *item = split + 1;
  gboolean knows_dealer = FALSE;
  gboolean knows_item = FALSE;
  guint rating = 0;

  for (guint i = 0; i < entries->values->len; i++)
    {
      const BotwValue *value = g_ptr_array_index (entries->values, i);

      knows_dealer |= g_strcmp0 (value->dealer, dealer) == 0;
      knows_item |= g_strcmp0 (value->item, item) == 0;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (item_families); i++)
    if (g_str_has_prefix (item, item_families[i]))
      rating = SIGN_ITEM_FAMILY;

  if (knows_dealer)
    rating += SIGN_KNOWN_DEALER;
  if (knows_item)
    rating += SIGN_KNOWN_ITEM;

  return rating;
}

const char *
botw_name_find_split (const char *name, const BotwTable *entries, gboolean *sure)
{
  const char *best = NULL;
  guint best_rating = 0;
  guint n_splits = 0;

  g_return_val_if_fail (sure != NULL, NULL);

  for (const char *at = strchr (name, '_'); at != NULL; at = strchr (at + 1, '_'))
    {
      guint rating;

      if (at == name || at[1] == '\0')
        continue;

      rating = rate_split (name, at, entries);
      n_splits++;

      /* If two known dealers fit, prefer the longer. Most dealers are named like "Npc_Smith". */
      if (rating > best_rating || (rating == best_rating && rating == SIGN_KNOWN_DEALER) ||
          (best_rating == 0 && n_splits <= 2))
        {
          best = at;
          best_rating = rating;
        }
    }

  *sure = best_rating > 0 || n_splits == 1;

  return best;
}
