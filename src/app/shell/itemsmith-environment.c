/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-environment"

#include "config.h"

#include "app/shell/itemsmith-environment.h"

#include "app/itemsmith-folders.h"
#include "model/core/item-installation.h"

const char *
itemsmith_environment_get_data_folder (void)
{
  static char *folder;

  if (g_once_init_enter_pointer (&folder))
    g_once_init_leave_pointer (&folder, item_installation_find ("itemsmith", PKGDATADIR));

  return folder;
}

void
itemsmith_environment_init (void)
{
  /* Read the variable directly, since g_get_system_data_dirs() caches its first result. */
  const char *given = g_getenv ("XDG_DATA_DIRS");
  const char *system_folders =
    given != NULL && *given != '\0' ? given : "/usr/local/share:/usr/share";
  g_autofree char *folders =
    g_strjoin (":", itemsmith_environment_get_data_folder (), system_folders, GTK_DATADIR, NULL);

  g_setenv ("XDG_DATA_DIRS", folders, TRUE);
}
