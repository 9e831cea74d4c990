/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-art"

#include "config.h"

#include "games/platinum/icons/platinum-art.h"

#include "formats/nitro/nanr.h"
#include "formats/nitro/ncer.h"
#include "formats/image/pngfile.h"

#include <glib/gi18n.h>
#include <string.h>

Image *
platinum_icon_render (const PlatinumIcon *self)
{
  Image *image;

  g_return_val_if_fail (self != NULL, NULL);

  image = image_new (NCGR_SIDE, NCGR_SIDE);

  for (guint i = 0; i < NCGR_N_PIXELS; i++)
    if (self->sprite.indices[i] != 0)
      {
        guint8 *pixel = image->pixels + i * IMAGE_CHANNELS;

        nclr_color_to_rgb (self->palette.colors[self->sprite.indices[i]], pixel);
        pixel[3] = G_MAXUINT8;
      }

  return image;
}

static void
palette_from_jasc (Nclr *palette, const Jasc *text)
{
  for (guint i = 0; i < NCLR_N_COLORS; i++)
    palette->colors[i] = nclr_color_from_rgb (text->colors[i]);
}

static GBytes *
encode_png (const PlatinumIcon *icon)
{
  Ncgr sprite = icon->sprite;
  IndexedImage image = { NCGR_SIDE, NCGR_SIDE, PLATINUM_ICON_DEPTH, PLATINUM_ICON_COLORS,
                         .indices = sprite.indices };

  for (guint i = 0; i < PLATINUM_ICON_COLORS; i++)
    {
      nclr_color_to_rgb (icon->palette.colors[i], image.colors[i]);
      image.colors[i][3] = i > 0 ? G_MAXUINT8 : 0;
    }

  return pngfile_encode_indexed (&image);
}

static GBytes *
encode_jasc (const PlatinumIcon *icon)
{
  Jasc text = { JASC_MAX_COLORS };

  for (guint i = 0; i < JASC_MAX_COLORS; i++)
    nclr_color_to_rgb (icon->palette.colors[i], text.colors[i]);

  return jasc_encode (&text);
}

GBytes *
platinum_icon_encode_source (const PlatinumIcon *self, PlatinumMemberKind kind)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (kind == PLATINUM_MEMBER_SPRITE)
    return encode_png (self);

  return encode_jasc (self);
}

GBytes *
platinum_icon_encode_member (const PlatinumIcon *self, PlatinumMemberKind kind)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (kind == PLATINUM_MEMBER_SPRITE)
    return ncgr_encode (&self->sprite);

  return nclr_encode (&self->palette);
}

gboolean
platinum_icon_decode_member (PlatinumIcon *self,
                             PlatinumMemberKind kind,
                             GBytes *bytes,
                             GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (kind == PLATINUM_MEMBER_SPRITE)
    return ncgr_decode (bytes, &self->sprite, error);

  return nclr_decode (bytes, &self->palette, error);
}

static void
art_clear (gpointer data)
{
  PlatinumArt *art = data;

  g_clear_pointer (&art->member, g_bytes_unref);
  g_clear_error (&art->error);
}

void
platinum_art_unref (PlatinumArt *self)
{
  g_atomic_rc_box_release_full (self, art_clear);
}

static gboolean
read_sprite (GBytes *bytes, Ncgr *sprite, guint *depth, GError **error)
{
  g_autoptr (IndexedImage) image = NULL;
  guint8 used = 0;

  if (pngfile_recognize (bytes) && !pngfile_is_indexed (bytes))
    {
      g_set_error_literal (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                           _ ("A sprite must be a 4-bit indexed PNG, and this one has no palette"));
      return FALSE;
    }

  image = pngfile_decode_indexed (bytes, error);
  if (image == NULL)
    return FALSE;

  if (image->width != NCGR_SIDE || image->height != NCGR_SIDE)
    {
      g_set_error (error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
                   _ ("A sprite must have 32×32 pixels, and this one has %u×%u"), image->width,
                   image->height);
      return FALSE;
    }

  for (guint i = 0; i < NCGR_N_PIXELS; i++)
    used |= image->indices[i];
  if (used >= PLATINUM_ICON_COLORS)
    {
      g_set_error_literal (
        error, ITEM_ERROR, ITEM_ERROR_UNSUPPORTED,
        _ (
          "A sprite must be a 4-bit indexed PNG, and this 8-bit one uses colors beyond the first 16"));
      return FALSE;
    }

  memcpy (sprite->indices, image->indices, NCGR_N_PIXELS);
  *depth = image->depth;
  return TRUE;
}

static gpointer
parse_png (const char *path, GBytes *bytes, GError **error)
{
  PlatinumArt *art = g_atomic_rc_box_new0 (PlatinumArt);
  Ncgr sprite;
  guint depth;

  if (read_sprite (bytes, &sprite, &depth, &art->error))
    {
      art->member = ncgr_encode (&sprite);
      art->flaw = depth == PLATINUM_ICON_DEPTH ? PLATINUM_FLAW_NONE : PLATINUM_FLAW_DEPTH;
    }

  return art;
}

static gpointer
parse_jasc (const char *path, GBytes *bytes, GError **error)
{
  static const PlatinumFlaw flaws[] = {
    [JASC_FLAW_BOM] = PLATINUM_FLAW_BOM,
    [JASC_FLAW_LINE_END] = PLATINUM_FLAW_LINE_END,
    [JASC_FLAW_SPACING] = PLATINUM_FLAW_SPACING,
  };
  PlatinumArt *art = g_atomic_rc_box_new0 (PlatinumArt);
  Nclr palette;
  Jasc text;

  if (!jasc_decode (bytes, &text, &art->position, &art->error))
    return art;

  palette_from_jasc (&palette, &text);
  art->member = nclr_encode (&palette);

  if (text.flaw != JASC_FLAW_NONE)
    {
      art->flaw = flaws[text.flaw];
      art->position = (TextPosition){ text.flaw_line, 1 };
    }
  else if (text.n_colors < JASC_MAX_COLORS)
    {
      art->flaw = PLATINUM_FLAW_FEW_COLORS;
      art->position = (TextPosition){ JASC_COUNT_LINE, 1 };
    }

  return art;
}

static PlatinumArt *
convert_json (GBytes *bytes, GBytes *(*encode) (JsonNode *root, GError **error))
{
  PlatinumArt *art = g_atomic_rc_box_new0 (PlatinumArt);
  g_autoptr (JsonNode) tree = nitro_json_parse (bytes, &art->position, &art->error);

  if (tree != NULL)
    art->member = encode (tree, &art->error);

  return art;
}

static gpointer
parse_cell (const char *path, GBytes *bytes, GError **error)
{
  return convert_json (bytes, ncer_encode);
}

static gpointer
parse_animation (const char *path, GBytes *bytes, GError **error)
{
  return convert_json (bytes, nanr_encode);
}

/* The game's build packs it as it is. */
static gpointer
parse_ready (const char *path, GBytes *bytes, GError **error)
{
  PlatinumArt *art = g_atomic_rc_box_new0 (PlatinumArt);

  art->member = g_bytes_ref (bytes);
  return art;
}

PlatinumArt *
platinum_art_read (ItemFiles *files, const char *path, PlatinumMemberKind kind)
{
  static const ItemParser parsers[] = {
    [PLATINUM_MEMBER_SPRITE] = { parse_png, art_clear },
    [PLATINUM_MEMBER_PALETTE] = { parse_jasc, art_clear },
    [PLATINUM_MEMBER_CELL] = { parse_cell, art_clear },
    [PLATINUM_MEMBER_ANIMATION] = { parse_animation, art_clear },
    [PLATINUM_MEMBER_OTHER] = { parse_ready, art_clear },
  };
  gboolean ready;
  GError *error = NULL;
  PlatinumArt *art;

  g_return_val_if_fail (ITEM_IS_FILES (files), NULL);
  g_return_val_if_fail (path != NULL, NULL);

  ready = g_str_has_suffix (path, platinum_member_type (kind)->extension);
  art = item_files_parse (files, path, &parsers[ready ? PLATINUM_MEMBER_OTHER : kind], &error);
  if (art == NULL)
    {
      art = g_atomic_rc_box_new0 (PlatinumArt);
      art->error = error;
    }

  return art;
}

PlatinumArt *
platinum_art_read_member (const PlatinumMembers *members, const PlatinumMember *member)
{
  g_autofree char *path = NULL;

  g_return_val_if_fail (members != NULL, NULL);
  g_return_val_if_fail (member != NULL, NULL);

  path = platinum_members_dup_source (members, member->name);

  if (members->order->contents != NULL)
    return parse_ready (path, g_ptr_array_index (members->order->contents, member->index), NULL);

  return platinum_art_read (members->files, path, member->kind);
}

typedef struct
{
  const PlatinumMembers *members;
  GPtrArray *arts;
} Reading;

static void
read_member (guint index, gpointer data)
{
  Reading *reading = data;
  const PlatinumMember *member = reading->members->order->members->pdata[index];

  reading->arts->pdata[index] = platinum_art_read_member (reading->members, member);
}

static void
release_art (gpointer art)
{
  if (art != NULL)
    platinum_art_unref (art);
}

GPtrArray *
platinum_art_read_all (const PlatinumMembers *members, ItemJob *job, GError **error)
{
  g_autoptr (GPtrArray) arts = g_ptr_array_new_with_free_func (release_art);
  Reading reading = { members, arts };

  g_ptr_array_set_size (arts, members->named->members->len);
  if (!item_job_spread (job, arts->len, read_member, &reading, error))
    return NULL;

  return g_steal_pointer (&arts);
}

static gboolean
load_part (const PlatinumMembers *members,
           PlatinumMemberKind kind,
           const char *symbol,
           PlatinumIcon *icon,
           GError **error)
{
  const PlatinumMember *member = platinum_members_find (members, kind, symbol, error);
  g_autofree char *path = NULL;
  g_autoptr (PlatinumArt) art = NULL;

  if (member == NULL)
    return FALSE;

  path = platinum_members_dup_source (members, member->name);
  art = platinum_art_read_member (members, member);
  if (art->member == NULL)
    g_propagate_error (error, g_error_copy (art->error));
  else if (platinum_icon_decode_member (icon, kind, art->member, error))
    return TRUE;

  if (error != NULL && strstr ((*error)->message, path) == NULL)
    g_prefix_error (error, "%s: ", path);
  return FALSE;
}

gboolean
platinum_art_load_icon (const PlatinumMembers *members,
                        const char *const symbols[PLATINUM_N_ICON_PARTS],
                        PlatinumIcon *icon,
                        GError **error)
{
  for (PlatinumMemberKind kind = 0; kind < PLATINUM_N_ICON_PARTS; kind++)
    if (!load_part (members, kind, symbols[kind], icon, error))
      return FALSE;

  return TRUE;
}

gboolean
platinum_art_load_item (ItemProject *project,
                        const ItemRecord *record,
                        PlatinumIcon *icon,
                        GError **error)
{
  g_autoptr (PlatinumMembers) members = NULL;
  const char *symbols[PLATINUM_N_ICON_PARTS];

  g_return_val_if_fail (ITEM_IS_PROJECT (project), FALSE);

  members = platinum_members_new (item_project_get_files (project), error);

  for (PlatinumMemberKind kind = 0; kind < PLATINUM_N_ICON_PARTS; kind++)
    symbols[kind] = item_record_get_string (record, platinum_member_type (kind)->key);

  if (members == NULL)
    return FALSE;

  return platinum_art_load_icon (members, symbols, icon, error);
}
