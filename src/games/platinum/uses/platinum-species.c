/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "games/platinum/uses/platinum-species.h"

#include <string.h>
#include "games/platinum/uses/platinum-words.h"
#include "model/core/item-place.h"

#define FOLDER "res/pokemon/"

char *
platinum_species_dup_name (const char *path)
{
  g_autoptr (GString) name = g_string_new (path + strlen (FOLDER));

  g_string_replace (name, "/forms/", "_", 1);
  return g_strndup (name->str, strcspn (name->str, "/."));
}

char *
platinum_species_dup_constant (const char *path)
{
  g_autofree char *name = platinum_species_dup_name (path);
  g_autofree char *capitals = g_ascii_strup (name, -1);

  return g_strconcat ("SPECIES_", capitals, NULL);
}

char *
platinum_species_dup_title (const char *path)
{
  g_autofree char *name = platinum_species_dup_name (path);

  return platinum_words (name, -1);
}

GStrv
platinum_species_list (ItemFiles *files, gboolean with_forms)
{
  static const char *const placeholders[] = { "none", "egg", "bad_egg", NULL };
  g_auto (GStrv) all = NULL;
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  g_return_val_if_fail (ITEM_IS_FILES (files), NULL);

  all = item_files_list (files, FOLDER, ITEM_LIST_RECURSIVE);

  for (char **path = all; *path != NULL; path++)
    {
      g_autofree char *name = NULL;

      if (!g_str_has_suffix (*path, "/data.json") || !g_str_is_ascii (*path))
        continue;

      name = platinum_species_dup_name (*path);
      if (!g_strv_contains (placeholders, name) &&
          (with_forms || strstr (*path, "/forms/") == NULL))
        g_strv_builder_add (paths, *path);
    }

  return g_strv_builder_end (paths);
}

void
platinum_species_add_places (ItemFiles *files, gboolean with_forms, GPtrArray *places)
{
  g_auto (GStrv) paths = NULL;

  g_return_if_fail (ITEM_IS_FILES (files));

  paths = platinum_species_list (files, with_forms);

  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *name = platinum_species_dup_name (*path);
      g_autofree char *title = platinum_species_dup_title (*path);

      item_places_add (places, name, title, *path)->alias = platinum_species_dup_constant (*path);
    }
}

JsonText *
platinum_data_read (ItemProject *project, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  TextPosition fault = { 0 };
  JsonText *text;

  g_return_val_if_fail (ITEM_IS_PROJECT (project), NULL);

  bytes = item_files_peek (item_project_get_files (project), path, error);
  if (bytes == NULL)
    return NULL;

  text = json_text_parse (bytes, &fault, error);
  if (text == NULL)
    g_prefix_error (error, "%s:%u:%u: ", path, fault.line, fault.column);

  return text;
}
