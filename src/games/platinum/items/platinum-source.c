/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "games/platinum/items/platinum-source.h"

/* Generated headers hold their enum under an #ifdef of such a name, which the game's build defines.
 */
#define PREDEFINED_MACROS "*_ENUM"

static void
source_clear (gpointer data)
{
  PlatinumSource *self = data;

  g_free (self->path);
  g_clear_pointer (&self->source, c_source_free);
  g_clear_error (&self->error);
}

PlatinumSource *
platinum_source_new (const char *path, GBytes *text)
{
  PlatinumSource *self;

  g_return_val_if_fail (path != NULL, NULL);

  self = g_atomic_rc_box_new0 (PlatinumSource);
  self->path = g_strdup (path);
  if (g_str_has_suffix (path, ".txt"))
    self->source = c_source_parse_list (text, &self->position, &self->error);
  else
    self->source = c_source_parse (text, PREDEFINED_MACROS, &self->position, &self->error);
  return self;
}

static gpointer
parse (const char *path, GBytes *bytes, GError **error)
{
  return platinum_source_new (path, bytes);
}

PlatinumSource *
platinum_source_load (ItemFiles *files, const char *path)
{
  static const ItemParser parser = { parse, source_clear };
  GError *error = NULL;
  PlatinumSource *self;

  g_return_val_if_fail (ITEM_IS_FILES (files), NULL);

  self = item_files_parse (files, path, &parser, &error);
  if (self == NULL)
    {
      self = g_atomic_rc_box_new0 (PlatinumSource);
      self->path = g_strdup (path);
      self->error = error;
    }

  return self;
}

void
platinum_source_unref (PlatinumSource *self)
{
  g_atomic_rc_box_release_full (self, source_clear);
}

gboolean
platinum_source_check (const PlatinumSource *self, GPtrArray *diagnostics)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (self->error != NULL)
    item_diagnostics_add (diagnostics, &item_rule_unreadable_file, ITEM_SEVERITY_ERROR, self->path,
                          self->position, "%s", self->error->message);
  return self->error == NULL;
}

PlatinumSource *
platinum_source_edit (ItemEdit *edit, const char *path, GError **error)
{
  g_autoptr (GBytes) text = NULL;
  g_autoptr (PlatinumSource) self = NULL;

  g_return_val_if_fail (ITEM_IS_EDIT (edit), NULL);

  text = item_edit_read (edit, path, error);
  if (text == NULL)
    return NULL;

  self = platinum_source_new (path, text);
  if (self->error == NULL)
    return g_steal_pointer (&self);

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_LOCKED, "%s:%u:%u: %s", path, self->position.line,
               self->position.column, self->error->message);
  return NULL;
}

gboolean
platinum_meson_rule_names (ItemFiles *files, const char *file_name)
{
  g_autoptr (GBytes) rule = NULL;

  g_return_val_if_fail (ITEM_IS_FILES (files), FALSE);

  rule = item_files_read (files, "res/items/meson.build", NULL);
  if (rule == NULL || g_bytes_get_size (rule) == 0)
    return FALSE;

  return g_strstr_len (g_bytes_get_data (rule, NULL), (gssize) g_bytes_get_size (rule),
                       file_name) != NULL;
}

gboolean
platinum_items_are_csv (ItemFiles *files)
{
  g_return_val_if_fail (ITEM_IS_FILES (files), FALSE);

  if (!item_files_exists (files, PLATINUM_ITEM_CSV_PATH))
    return FALSE;

  return !item_files_exists (files, "res/items/data/none.json") ||
         platinum_meson_rule_names (files, "pl_item_data.csv");
}
