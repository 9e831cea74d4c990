/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "app/shell/itemsmith-settings.h"

#define MAX_RECENT 8

/* "recent-projects" holds the path of each project and the title of its game, the newest first.
 * Paths are byte strings ("ay") throughout, since a file's name need not be UTF-8. */

GSettings *
itemsmith_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = g_settings_new (APP_ID);

  return settings;
}

void
itemsmith_settings_set_recent (const char *path, const char *game)
{
  g_autoptr (GVariantIter) iter = NULL;
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ays)"));
  const char *other_path;
  const char *other_game;
  guint count = 0;

  if (game != NULL)
    {
      g_variant_builder_add (&builder, "(^ays)", path, game);
      count++;
    }

  g_settings_get (itemsmith_settings_get (), "recent-projects", "a(ays)", &iter);
  while (count < MAX_RECENT && g_variant_iter_next (iter, "(^&ay&s)", &other_path, &other_game))
    {
      if (g_str_equal (other_path, path))
        continue;

      g_variant_builder_add (&builder, "(^ays)", other_path, other_game);
      count++;
    }

  g_settings_set (itemsmith_settings_get (), "recent-projects", "a(ays)", &builder);
}

gboolean
itemsmith_settings_is_recent (const char *path)
{
  g_autoptr (GVariantIter) iter = NULL;
  const char *other;

  g_settings_get (itemsmith_settings_get (), "recent-projects", "a(ays)", &iter);
  while (g_variant_iter_next (iter, "(^&ay&s)", &other, NULL))
    if (g_str_equal (other, path))
      return TRUE;

  return FALSE;
}

/* One dictionary holds the values of all projects. */
static GVariantDict *
load_project_values (void)
{
  g_autoptr (GVariant) values = g_settings_get_value (itemsmith_settings_get (), "project-values");

  return g_variant_dict_new (values);
}

/* The name of a value in that dictionary, such as "file:///mod#game-folders". @path is absolute. */
static char *
make_value_name (const char *path, const char *key)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  return g_strconcat (uri, "#", key, NULL);
}

char *
itemsmith_settings_recall (const char *path, const char *key)
{
  g_autoptr (GVariantDict) values = load_project_values ();
  g_autofree char *name = make_value_name (path, key);
  char *value = NULL;

  g_variant_dict_lookup (values, name, "^ay", &value);

  return value;
}

void
itemsmith_settings_remember (const char *path, const char *key, const char *value)
{
  g_autoptr (GVariantDict) values = load_project_values ();
  g_autofree char *name = make_value_name (path, key);

  if (value != NULL)
    g_variant_dict_insert (values, name, "^ay", value);
  else
    g_variant_dict_remove (values, name);

  g_settings_set_value (itemsmith_settings_get (), "project-values", g_variant_dict_end (values));
}

/* Paths are kept as URIs, one on each line, since a path may itself hold a line break. */
GStrv
itemsmith_settings_recall_paths (const char *path, const char *key)
{
  g_autofree char *list = itemsmith_settings_recall (path, key);
  g_auto (GStrv) uris = g_uri_list_extract_uris (list != NULL ? list : "");
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (gsize i = 0; uris[i] != NULL; i++)
    {
      g_autofree char *filename = g_filename_from_uri (uris[i], NULL, NULL);

      if (filename != NULL)
        g_strv_builder_add (paths, filename);
    }

  return g_strv_builder_end (paths);
}

void
itemsmith_settings_remember_paths (const char *path, const char *key, const char *const *paths)
{
  g_autoptr (GString) list = g_string_new (NULL);

  g_return_if_fail (paths != NULL);

  for (gsize i = 0; paths[i] != NULL; i++)
    {
      g_autofree char *uri = g_filename_to_uri (paths[i], NULL, NULL);

      g_string_append_printf (list, "%s\n", uri);
    }

  itemsmith_settings_remember (path, key, list->len > 0 ? list->str : NULL);
}

GStrv
itemsmith_settings_dup_game_folders (const char *path)
{
  g_auto (GStrv) own =
    path != NULL ? itemsmith_settings_recall_paths (path, ITEMSMITH_GAME_FOLDERS) : NULL;
  GStrv shared;

  if (own != NULL && own[0] != NULL)
    return g_steal_pointer (&own);

  g_settings_get (itemsmith_settings_get (), ITEMSMITH_GAME_FOLDERS, "^aay", &shared);

  return shared;
}
