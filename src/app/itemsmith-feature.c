/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "app/itemsmith-feature.h"

static const ItemsmithFeature *const features[] = {
#define ITEMSMITH_FEATURE(name) &(name),
#include "app/itemsmith-feature-list.h"
#undef ITEMSMITH_FEATURE
  NULL,
};

GPtrArray *
itemsmith_features_list (ItemProject *project)
{
  const char *game = project != NULL ? ITEM_PROJECT_GET_CLASS (project)->game : NULL;
  GPtrArray *found = g_ptr_array_new ();

  for (const ItemsmithFeature *const *feature = features; *feature != NULL; feature++)
    if (game == NULL || (*feature)->game == NULL || g_str_equal ((*feature)->game, game))
      g_ptr_array_add (found, (gpointer) *feature);

  return found;
}
