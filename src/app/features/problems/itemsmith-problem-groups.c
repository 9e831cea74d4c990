/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-problem-groups"

#include "config.h"

#include "app/features/problems/itemsmith-problem-groups.h"

#include <glib/gi18n.h>
#include <string.h>

#define COLLAPSED_LENGTH 4

struct _ItemsmithProblemGroups
{
  GtkFilter parent_instance;

  ItemStore *store;
  /* In lower case. */
  char *text;
  ItemSeverity severity;
  /* The names of the expanded groups, and from each name to its group's count. */
  GHashTable *expanded;
  GHashTable *counts;
  /* The ItemDiagnostics to list. */
  GHashTable *listed;
};

G_DEFINE_FINAL_TYPE (ItemsmithProblemGroups, itemsmith_problem_groups, GTK_TYPE_FILTER)

static const char *
get_rule_name (const ItemDiagnostic *finding)
{
  return finding->rule != NULL ? finding->rule->name : "";
}

static char *
dup_group_name (const ItemDiagnostic *finding)
{
  return g_strconcat (item_severity_to_string (finding->severity), " ", get_rule_name (finding),
                      NULL);
}

/* A row shows this in place of the key that its message begins with. */
static const char *
get_field_label (ItemsmithProblemGroups *self, const ItemDiagnostic *finding)
{
  const ItemField *field = NULL;

  if (finding->key != NULL)
    field = item_project_lookup_field (item_store_get_project (self->store), finding->key);

  return field != NULL ? item_field_get_label (field) : "";
}

static gboolean
is_wanted (ItemsmithProblemGroups *self, ItemDiagnostic *finding)
{
  g_autofree char *line = NULL;
  g_autofree char *words = NULL;
  g_autofree char *folded = NULL;
  const char *rule_title, *item_title;
  Item *item;

  if (self->severity != ITEM_SEVERITY_NONE && finding->severity != self->severity)
    return FALSE;
  if (self->text == NULL || self->text[0] == '\0')
    return TRUE;

  item = finding->id != NULL ? item_store_lookup (self->store, finding->id) : NULL;
  item_title = item != NULL ? item_get_title (item) : "";
  rule_title = finding->rule != NULL ? _ (finding->rule->title) : "";
  line = item_diagnostic_to_string (finding);
  words = g_strjoin ("\n", get_rule_name (finding), rule_title, item_title,
                     get_field_label (self, finding), line, finding->id, NULL);
  g_free (line);
  line = g_utf8_make_valid (words, -1);
  folded = g_utf8_casefold (line, -1);

  return strstr (folded, self->text) != NULL;
}

static void
update_listed (ItemsmithProblemGroups *self)
{
  GListModel *findings = item_store_get_diagnostics (self->store);
  g_autoptr (GPtrArray) held_back = item_diagnostics_new ();

  g_hash_table_remove_all (self->counts);
  g_hash_table_remove_all (self->listed);
  for (guint i = 0; i < g_list_model_get_n_items (findings); i++)
    {
      g_autoptr (ItemDiagnostic) finding = g_list_model_get_item (findings, i);
      g_autofree char *group = dup_group_name (finding);
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (self->counts, group)) + 1;

      if (!is_wanted (self, finding))
        continue;

      if (count <= COLLAPSED_LENGTH || g_hash_table_contains (self->expanded, group))
        g_hash_table_add (self->listed, g_object_ref (finding));
      else
        g_ptr_array_add (held_back, g_object_ref (finding));
      g_hash_table_insert (self->counts, g_steal_pointer (&group), GUINT_TO_POINTER (count));
    }

  /* If there is only one group, it is listed in full. */
  for (guint i = 0; g_hash_table_size (self->counts) == 1 && i < held_back->len; i++)
    g_hash_table_add (self->listed, g_object_ref (held_back->pdata[i]));

  gtk_filter_changed (GTK_FILTER (self), GTK_FILTER_CHANGE_DIFFERENT);
}

static gboolean
itemsmith_problem_groups_match (GtkFilter *filter, gpointer item)
{
  return g_hash_table_contains (ITEMSMITH_PROBLEM_GROUPS (filter)->listed, item);
}

static void
itemsmith_problem_groups_finalize (GObject *object)
{
  ItemsmithProblemGroups *self = ITEMSMITH_PROBLEM_GROUPS (object);

  g_object_unref (self->store);
  g_free (self->text);
  g_hash_table_unref (self->expanded);
  g_hash_table_unref (self->counts);
  g_hash_table_unref (self->listed);

  G_OBJECT_CLASS (itemsmith_problem_groups_parent_class)->finalize (object);
}

static void
itemsmith_problem_groups_class_init (ItemsmithProblemGroupsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = itemsmith_problem_groups_finalize;
  GTK_FILTER_CLASS (klass)->match = itemsmith_problem_groups_match;
}

static void
itemsmith_problem_groups_init (ItemsmithProblemGroups *self)
{
  self->expanded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->listed = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);
}

ItemsmithProblemGroups *
itemsmith_problem_groups_new (ItemStore *store)
{
  ItemsmithProblemGroups *self;

  g_return_val_if_fail (ITEM_IS_STORE (store), NULL);

  self = g_object_new (ITEMSMITH_TYPE_PROBLEM_GROUPS, NULL);
  self->store = g_object_ref (store);
  g_signal_connect_object (item_store_get_diagnostics (store), "items-changed",
                           G_CALLBACK (update_listed), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  update_listed (self);

  return self;
}

void
itemsmith_problem_groups_narrow (ItemsmithProblemGroups *self,
                                 const char *text,
                                 ItemSeverity severity)
{
  g_return_if_fail (ITEMSMITH_IS_PROBLEM_GROUPS (self));

  g_free (self->text);
  self->text = g_strstrip (g_utf8_casefold (text, -1));
  self->severity = severity;
  update_listed (self);
}

guint
itemsmith_problem_groups_count (ItemsmithProblemGroups *self, ItemDiagnostic *finding)
{
  g_autofree char *group = dup_group_name (finding);

  g_return_val_if_fail (ITEMSMITH_IS_PROBLEM_GROUPS (self), 0);

  return GPOINTER_TO_UINT (g_hash_table_lookup (self->counts, group));
}

void
itemsmith_problem_groups_expand (ItemsmithProblemGroups *self, ItemDiagnostic *finding)
{
  g_return_if_fail (ITEMSMITH_IS_PROBLEM_GROUPS (self));

  g_hash_table_add (self->expanded, dup_group_name (finding));
  update_listed (self);
}

static int
compare_groups (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const ItemDiagnostic *left = a;
  const ItemDiagnostic *right = b;

  if (left->severity != right->severity)
    return (int) right->severity - (int) left->severity;

  return strcmp (get_rule_name (left), get_rule_name (right));
}

GtkSorter *
itemsmith_problem_groups_sorter_new (void)
{
  return GTK_SORTER (gtk_custom_sorter_new (compare_groups, NULL, NULL));
}
