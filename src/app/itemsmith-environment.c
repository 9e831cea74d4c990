/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-environment"

#include "config.h"

#include "app/itemsmith-environment.h"

#include "itemsmith-folders.h"

static char *
find_data_folder (void)
{
  /* From the program's folder: in the build folder, and in an installation that may have moved. */
  static const char *const nearby[] = { "../data", "../share/itemsmith" };
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *home = g_path_get_dirname (program != NULL ? program : "/");

  for (gsize i = 0; i < G_N_ELEMENTS (nearby); i++)
    {
      g_autofree char *folder = g_canonicalize_filename (nearby[i], home);
      g_autofree char *schemas = g_build_filename (folder, "glib-2.0", "schemas", NULL);

      if (g_file_test (schemas, G_FILE_TEST_IS_DIR))
        return g_steal_pointer (&folder);
    }

  return g_strdup (PKGDATADIR);
}

const char *
itemsmith_environment_get_data_folder (void)
{
  static char *folder;

  if (g_once_init_enter_pointer (&folder))
    g_once_init_leave_pointer (&folder, find_data_folder ());

  return folder;
}

void
itemsmith_environment_init (void)
{
  /* g_get_system_data_dirs() would keep the old value for good. */
  const char *given = g_getenv ("XDG_DATA_DIRS");
  g_autofree char *folders = g_strjoin (
    ":", itemsmith_environment_get_data_folder (),
    given != NULL && *given != '\0' ? given : "/usr/local/share:/usr/share", GTK_DATADIR, NULL);

  g_setenv ("XDG_DATA_DIRS", folders, TRUE);
}
