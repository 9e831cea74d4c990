/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-project"

#include "config.h"

#include "games/platinum/platinum-project-private.h"

PlatinumConstants *
platinum_project_get_constants (ItemProject *project)
{
  g_return_val_if_fail (PLATINUM_IS_PROJECT (project), NULL);

  return PLATINUM_PROJECT (project)->constants;
}

PlatinumCodeIndex *
platinum_project_get_code_index (ItemProject *project)
{
  g_return_val_if_fail (PLATINUM_IS_PROJECT (project), NULL);

  return PLATINUM_PROJECT (project)->code_index;
}

const PlatinumStorage *
platinum_project_get_storage (ItemProject *project)
{
  g_return_val_if_fail (PLATINUM_IS_PROJECT (project), NULL);

  return PLATINUM_PROJECT (project)->storage;
}
