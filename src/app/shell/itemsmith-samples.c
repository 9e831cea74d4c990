/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-samples"

#include "config.h"

#include "app/shell/itemsmith-samples.h"

#include "app/shell/itemsmith-environment.h"
#include "app/shell/itemsmith-settings.h"

GPtrArray *
itemsmith_samples_list (void)
{
  g_autoptr (GPtrArray) features = itemsmith_features_list (NULL);
  GPtrArray *samples = g_ptr_array_new ();

  for (guint i = 0; i < features->len; i++)
    for (const ItemsmithSample *sample = ((const ItemsmithFeature *) features->pdata[i])->samples;
         sample != NULL && sample->folder != NULL; sample++)
      g_ptr_array_add (samples, (gpointer) sample);

  return samples;
}

/* The copies are writable even where the installed files are not. */
static gboolean
copy_folder (const char *source, const char *target, GError **error)
{
  g_autoptr (ItemFiles) files = item_files_new (source);
  g_auto (GStrv) paths = item_files_list (files, "", ITEM_LIST_RECURSIVE);
  g_autoptr (ItemFileSet) copies = item_file_set_new ();
  guint n_written;

  for (guint i = 0; paths[i] != NULL; i++)
    {
      GBytes *contents = item_files_peek (files, paths[i], error);

      if (contents == NULL)
        return FALSE;
      item_file_set_take (copies, paths[i], contents);
    }

  return item_file_set_write (copies, target, &n_written, error);
}

char *
itemsmith_sample_prepare (const ItemsmithSample *sample, GError **error)
{
  g_autofree char *source = NULL;
  g_autofree char *target = NULL;

  g_return_val_if_fail (sample != NULL, NULL);

  source =
    g_build_filename (itemsmith_environment_get_data_folder (), "samples", sample->folder, NULL);
  target = g_build_filename (g_get_user_data_dir (), "itemsmith", "samples", sample->folder, NULL);

  if (!g_file_test (target, G_FILE_TEST_EXISTS))
    {
      /* Copy under another name first, so that an interrupted copy is not taken for a complete
       * one. */
      g_autofree char *partial = g_strconcat (target, ".partial", NULL);
      g_autoptr (GFile) from = g_file_new_for_path (partial);
      g_autoptr (GFile) to = g_file_new_for_path (target);

      if (!copy_folder (source, partial, error))
        return NULL;
      if (!g_file_move (from, to, G_FILE_COPY_NONE, NULL, NULL, NULL, error))
        return NULL;
    }

  /* The installed files may have moved since the last time. */
  if (sample->game_folder != NULL)
    {
      g_autofree char *samples = g_path_get_dirname (source);
      g_autofree char *relative = g_build_filename (samples, sample->game_folder, NULL);
      g_autofree char *game = g_canonicalize_filename (relative, NULL);

      itemsmith_settings_remember_paths (target, ITEMSMITH_GAME_FOLDERS,
                                         (const char *const[]){ game, NULL });
    }

  return g_build_filename (target, sample->entry, NULL);
}
