/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-actor"

#include "config.h"

#include "games/botw/shops/botw-actor.h"

#include <string.h>

#include "games/botw/mods/botw-parts.h"

/* The second object of tags in a link, whose name is not known. */
#define AI_TAGS_HASH 1115720914

static gboolean
has_tag (const Aamp *link, guint32 object_hash, const char *tag)
{
  const AampObject *tags = aamp_find_object (link, object_hash);

  for (guint i = 0; tags != NULL && i < tags->parameters->len; i++)
    if (g_strcmp0 (aamp_parameter_get_string (&g_array_index (tags->parameters, AampParameter, i)),
                   tag) == 0)
      return TRUE;

  return FALSE;
}

/* The actor's own link, or else any: a pack that was copied may not have had it renamed. */
static GBytes *
find_link (const Sarc *pack, const char *actor)
{
  g_autofree char *name = g_strconcat ("Actor/ActorLink/", actor, ".bxml", NULL);
  GBytes *link = sarc_lookup (pack, name);

  for (guint i = 0; link == NULL && i < sarc_get_n_members (pack); i++)
    {
      const SarcMember *member = sarc_get_member (pack, i);

      if (member->name != NULL && g_str_has_suffix (member->name, ".bxml"))
        link = member->contents;
    }

  return link;
}

static gboolean
read_link (BotwActor *self, const Sarc *pack, GError **error)
{
  GBytes *bytes = find_link (pack, self->name);
  g_autoptr (Aamp) link = NULL;
  const char *user;

  if (bytes == NULL)
    return TRUE;

  link = aamp_parse (bytes, error);
  if (link == NULL)
    return FALSE;

  user = aamp_object_get_string (aamp_find_object (link, aamp_hash ("LinkTarget")), "ShopDataUser");
  if (user != NULL && *user != '\0' && !g_str_equal (user, "Dummy"))
    self->shop_member = g_strconcat ("Actor/ShopData/", user, ".bshop", NULL);

  self->roams =
    has_tag (link, AI_TAGS_HASH, "Traveler") && !has_tag (link, aamp_hash ("Tags"), "AttackedNPC");

  return TRUE;
}

static gboolean
read_shop (BotwActor *self, const BotwSource *source, GBytes *stored, GError **error)
{
  g_autofree char *part = botw_part_path (source->path, self->shop_member);
  g_autoptr (GBytes) edited = item_files_peek (source->files, part, NULL);

  self->stored_shop = g_bytes_ref (stored);
  self->shop = aamp_parse (edited != NULL ? edited : stored, error);
  if (self->shop != NULL)
    self->tables = botw_wares_read (self->shop, error);
  if (self->tables == NULL)
    g_prefix_error (error, "%s: ", self->shop_member);

  return self->tables != NULL;
}

BotwSource *
botw_actor_find_pack (const BotwGame *game, const char *id)
{
  g_autofree char *path = NULL;

  g_return_val_if_fail (game != NULL && id != NULL, NULL);

  if (strchr (id, '/') != NULL)
    return NULL;

  path = g_strconcat (BOTW_ACTOR_FOLDER "/", id, BOTW_ACTOR_SUFFIX, NULL);

  return botw_game_find (game, path);
}

BotwActor *
botw_actor_read (const BotwSource *source, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (Sarc) pack = NULL;
  g_autoptr (BotwActor) self = NULL;
  GBytes *shop;

  g_return_val_if_fail (source != NULL, NULL);

  bytes = botw_source_read (source, error);
  if (bytes == NULL)
    return NULL;

  pack = sarc_parse (bytes, error);
  if (pack == NULL)
    return NULL;

  self = g_new0 (BotwActor, 1);
  self->name = g_utf8_make_valid (source->name, -1);
  self->order = sarc_get_order (pack);
  if (!read_link (self, pack, error))
    return NULL;

  shop = self->shop_member != NULL ? sarc_lookup (pack, self->shop_member) : NULL;
  if (shop == NULL)
    self->tables = g_array_new (FALSE, FALSE, sizeof (BotwWareTable));
  else if (!read_shop (self, source, shop, error))
    return NULL;

  return g_steal_pointer (&self);
}

void
botw_actor_free (BotwActor *self)
{
  g_clear_pointer (&self->tables, g_array_unref);
  g_clear_pointer (&self->shop, aamp_free);
  g_clear_pointer (&self->stored_shop, g_bytes_unref);
  g_free (self->shop_member);
  g_free (self->name);
  g_free (self);
}

gboolean
botw_actor_keeps_stock (const BotwActor *self)
{
  static const char *const services[] = {
    "DressFairy",
    "AncientOven",
    "HorseAssociationCustum",
    "Npc_HatenoVillage001",
    "Npc_AncientAssistant001",
  };

  g_return_val_if_fail (self != NULL, FALSE);

  for (gsize i = 0; i < G_N_ELEMENTS (services); i++)
    if (strstr (self->name, services[i]) != NULL)
      return FALSE;

  return TRUE;
}
