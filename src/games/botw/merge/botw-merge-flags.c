/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "botw-merge-flags"

#include "config.h"

#include "games/botw/merge/botw-merge-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/botw/byml-yaml.h"
#include "games/botw/flags/botw-declarations.h"
#include "games/botw/mods/botw-parts.h"

/* The declarations in some members of one gamedata.ssarc. */
typedef struct
{
  GPtrArray *documents;
  GStringChunk *stems;
  /* From the name of a flag to its BotwDeclaration. */
  GHashTable *flags;
} Declared;

/* What one mod does to a flag. */
typedef struct
{
  guint mod;
  /* The base's, if the mod removes it. */
  const BotwDeclaration *declaration;
  gboolean removes;
} Vote;

static Declared *
declared_new (void)
{
  Declared *self = g_new (Declared, 1);

  self->documents = g_ptr_array_new_with_free_func ((GDestroyNotify) byml_unref);
  self->stems = g_string_chunk_new (64);
  self->flags = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);

  return self;
}

static void
declared_free (Declared *self)
{
  g_hash_table_unref (self->flags);
  g_string_chunk_free (self->stems);
  g_ptr_array_unref (self->documents);
  g_free (self);
}

/* @member is such as "/s32_data_0.bgdata". */
static gboolean
declared_add (Declared *self, const char *member, GBytes *bytes, GError **error)
{
  const char *start = member + strspn (member, "/");
  const char *end = strrchr (start, '_');
  Byml *document = byml_decode (bytes, error);
  const char *stem;

  if (document == NULL)
    return FALSE;

  g_ptr_array_add (self->documents, document);
  stem = g_string_chunk_insert_len (self->stems, start, end != NULL ? end - start : -1);
  for (guint i = 0; document->root.type == BYML_DICTIONARY && i < document->root.length; i++)
    {
      const BymlNode *list = &document->root.children[i];

      for (guint j = 0; list->type == BYML_ARRAY && j < list->length; j++)
        {
          BotwDeclaration declaration = { stem, list->key, &list->children[j] };
          const char *name = byml_lookup_string (declaration.node, "DataName");

          if (name != NULL)
            g_hash_table_insert (self->flags, (gpointer) name,
                                 g_memdup2 (&declaration, sizeof declaration));
        }
    }

  return TRUE;
}

static GBytes *
read_member (BotwProject *project, const char *member, GError **error)
{
  g_autofree char *archive = botw_part_path (botw_project_get_file (project), BOTW_FLAGS_MEMBER);
  g_autofree char *part = botw_part_path (archive, member);

  return botw_part_read (item_project_get_files (ITEM_PROJECT (project)), part, error);
}

/* Reads the members of @project that differ from those of @other. */
static gboolean
read_differing (Declared *self, BotwProject *project, BotwProject *other, GError **error)
{
  g_autofree char *archive = botw_part_path (botw_project_get_file (project), BOTW_FLAGS_MEMBER);
  g_auto (GStrv) members =
    botw_part_list (item_project_get_files (ITEM_PROJECT (project)), archive, error);

  if (members == NULL)
    return FALSE;

  for (guint i = 0; members[i] != NULL; i++)
    {
      g_autoptr (GBytes) ours = read_member (project, members[i], error);
      g_autoptr (GBytes) theirs = read_member (other, members[i], NULL);

      if (ours == NULL)
        return FALSE;
      if (theirs != NULL && g_bytes_equal (ours, theirs))
        continue;

      if (!declared_add (self, members[i], ours, error))
        {
          g_prefix_error (error, "%s//%s: ", archive, members[i]);
          return FALSE;
        }
    }

  return TRUE;
}

static void
add_vote (GHashTable *votes_by_name, const char *name, Vote vote)
{
  GArray *votes = g_hash_table_lookup (votes_by_name, name);

  if (votes == NULL)
    {
      votes = g_array_new (FALSE, FALSE, sizeof (Vote));
      g_hash_table_insert (votes_by_name, (gpointer) name, votes);
    }

  g_array_append_val (votes, vote);
}

static void
add_votes (GHashTable *votes,
           guint mod,
           const Declared *before,
           const Declared *after,
           gboolean with_removals)
{
  GHashTableIter iter;
  const char *name;
  const BotwDeclaration *declaration;

  g_hash_table_iter_init (&iter, after->flags);
  while (g_hash_table_iter_next (&iter, (gpointer *) &name, (gpointer *) &declaration))
    {
      const BotwDeclaration *old = g_hash_table_lookup (before->flags, name);

      if (old == NULL || !byml_equal (old->node, declaration->node))
        add_vote (votes, name, (Vote){ mod, declaration });
    }

  g_hash_table_iter_init (&iter, before->flags);
  while (with_removals &&
         g_hash_table_iter_next (&iter, (gpointer *) &name, (gpointer *) &declaration))
    if (!g_hash_table_contains (after->flags, name))
      add_vote (votes, name, (Vote){ mod, declaration, TRUE });
}

/* The members of the declaration that not all votes have alike. */
static char *
describe_vote (const GArray *votes, const Vote *vote)
{
  const BymlNode *node = vote->declaration->node;
  GString *text;

  if (vote->removes)
    return g_strdup (_ ("Removed"));

  text = g_string_new (NULL);
  for (guint i = 0; i < node->length; i++)
    {
      g_autofree char *shown = byml_node_describe (&node->children[i]);
      gboolean differs = FALSE;

      for (guint j = 0; j < votes->len; j++)
        {
          const BymlNode *other =
            byml_lookup (g_array_index (votes, Vote, j).declaration->node, node->children[i].key);

          differs = differs || other == NULL || !byml_equal (other, &node->children[i]);
        }

      if (differs)
        g_string_append_printf (text, "%s%s: %s", text->len > 0 ? ", " : "", node->children[i].key,
                                shown);
    }

  return g_string_free_and_steal (text);
}

static const Vote *
choose_vote (BotwMerge *self, const char *name, const GArray *votes)
{
  const Vote *first = &g_array_index (votes, Vote, 0);
  gboolean agree = TRUE;
  BotwConflict *conflict;

  for (guint i = 1; i < votes->len; i++)
    {
      const Vote *vote = &g_array_index (votes, Vote, i);

      agree = agree && vote->removes == first->removes &&
              byml_equal (vote->declaration->node, first->declaration->node);
    }

  if (agree)
    return first;

  conflict = botw_conflict_new (BOTW_CONFLICT_FLAG, name, _ ("Declaration of the flag"));
  for (guint i = 0; i < votes->len; i++)
    {
      g_autofree char *text = describe_vote (votes, &g_array_index (votes, Vote, i));

      botw_conflict_add_option (conflict, g_array_index (votes, Vote, i).mod, text);
    }

  return &g_array_index (votes, Vote, botw_answers_choose (self->answers, conflict));
}

static gboolean
write_votes (BotwMerge *self, BotwProject *result, GHashTable *votes, GError **error)
{
  g_autoptr (BotwDeclarations) declarations = botw_declarations_new (result);
  g_auto (GStrv) names = item_paths_sorted (votes);

  for (guint i = 0; names[i] != NULL; i++)
    {
      const Vote *vote = choose_vote (self, names[i], g_hash_table_lookup (votes, names[i]));

      if (vote->removes)
        botw_declarations_remove_any (declarations, vote->declaration);
      else
        botw_declarations_put (declarations, vote->declaration);
    }

  return botw_declarations_write (declarations, self->edit, error);
}

gboolean
botw_merge_flags (BotwMerge *self, GError **error)
{
  BotwProject *result = BOTW_PROJECT (item_edit_get_project (self->edit, error));
  g_autoptr (GPtrArray) held = g_ptr_array_new_with_free_func ((GDestroyNotify) declared_free);
  g_autoptr (GHashTable) votes =
    g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_array_unref);
  /* Without the base's flags, nothing shows that a mod has removed one. */
  gboolean has_base = botw_project_get_flags (self->base) != NULL;
  BotwProject *base = has_base ? self->base : result;

  if (result == NULL)
    return FALSE;
  if (botw_project_get_flags (result) == NULL)
    return TRUE;

  for (guint i = 0; i < self->mods->len; i++)
    {
      BotwProject *mod = self->mods->pdata[i];
      Declared *before;
      Declared *after;

      if (botw_project_get_flags (mod) == NULL || !botw_project_has_own_shop_file (mod))
        continue;

      before = declared_new ();
      after = declared_new ();
      g_ptr_array_add (held, before);
      g_ptr_array_add (held, after);
      if (!read_differing (before, base, mod, error))
        return FALSE;
      if (!read_differing (after, mod, base, error))
        return FALSE;

      add_votes (votes, i, before, after, has_base);
    }

  return write_votes (self, result, votes, error);
}
