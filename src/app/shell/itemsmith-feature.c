/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "app/shell/itemsmith-feature.h"

static const ItemsmithFeature *const features[] = {
  &itemsmith_editing_feature,
  &itemsmith_build_feature,
#define ITEMSMITH_FEATURE(name) &(name),
#include "app/shell/itemsmith-feature-list.h"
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

/* Defines the function that lists the entries of @table, each of which has @member. */
#define DEFINE_LIST(Type, table, member)                                                           \
  GPtrArray *itemsmith_features_list_##table (ItemProject *project)                                \
  {                                                                                                \
    g_autoptr (GPtrArray) all = itemsmith_features_list (project);                                 \
    GPtrArray *found = g_ptr_array_new ();                                                         \
                                                                                                   \
    for (guint i = 0; i < all->len; i++)                                                           \
      for (const Type *entry = ((const ItemsmithFeature *) all->pdata[i])->table;                  \
           entry != NULL && entry->member != NULL; entry++)                                        \
        if (entry->applies == NULL || entry->applies (project))                                    \
          g_ptr_array_add (found, (gpointer) entry);                                               \
                                                                                                   \
    return found;                                                                                  \
  }

DEFINE_LIST (ItemsmithView, views, name)
DEFINE_LIST (ItemsmithSection, sections, create)
DEFINE_LIST (ItemsmithAction, actions, name)
DEFINE_LIST (ItemsmithPickHook, pick_hooks, key)

void
itemsmith_features_setup_icon (ItemsmithWorkspace *workspace,
                               GtkWidget *target,
                               ItemsmithIcon *icon)
{
  g_autoptr (GPtrArray) found = NULL;

  g_return_if_fail (ITEMSMITH_IS_WORKSPACE (workspace));

  found = itemsmith_features_list (itemsmith_workspace_get_project (workspace));

  for (guint i = 0; i < found->len; i++)
    {
      const ItemsmithFeature *feature = found->pdata[i];

      if (feature->setup_icon != NULL)
        feature->setup_icon (workspace, target, icon);
    }
}
