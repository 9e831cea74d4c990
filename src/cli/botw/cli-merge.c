/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-merge"

#include "config.h"

#include "cli/botw/cli-botw.h"

#include <glib/gi18n.h>

#include "games/botw/botw-locate.h"
#include "games/botw/merge/botw-merge.h"
#include "games/botw/mods/botw-new.h"
#include "model/core/item-io.h"

typedef struct
{
  char *output;
  /* "first", "last" or NULL. */
  char *prefer;
  char *platform;
  char *base_path;

  BinaryOrder order;
  BotwProject *base;
  /* BotwProjects, and what the user has called each. */
  GPtrArray *mods;
  GPtrArray *names;
  GPtrArray *conflicts;
} Merge;

static void
merge_clear (Merge *self)
{
  g_free (self->output);
  g_free (self->prefer);
  g_free (self->platform);
  g_free (self->base_path);
  g_clear_object (&self->base);
  g_ptr_array_unref (self->mods);
  g_ptr_array_unref (self->names);
  g_ptr_array_unref (self->conflicts);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Merge, merge_clear)

static BotwProject *
open_project (const char *path)
{
  g_autoptr (ItemProject) project = cli_open (path);

  if (cli_botw_require (project) == NULL)
    return NULL;

  return BOTW_PROJECT (g_steal_pointer (&project));
}

static BotwProject *
open_empty_mod (BinaryOrder order)
{
  g_autoptr (GError) error = NULL;
  BotwProject *mod =
    botw_open_empty_mod (botw_platform_from_order (order), cli_get_game_folders (), &error);

  if (mod == NULL)
    cli_fail (error);

  return mod;
}

static void
print_conflict (const Merge *self, const BotwConflict *conflict)
{
  g_autofree char *id = botw_hash_to_string (conflict->hash);

  if (botw_conflict_is_about_entry (conflict))
    cli_print_error (_ ("Conflict in %s (%s): %s\n"), id, conflict->title, conflict->subject);
  else
    cli_print_error (_ ("Conflict in %s: %s\n"), conflict->title, conflict->subject);

  for (guint i = 0; i < conflict->options->len; i++)
    {
      const BotwOption *option = &g_array_index (conflict->options, BotwOption, i);
      const char *mod = self->names->pdata[option->mod];

      if (self->prefer != NULL && i == conflict->chosen)
        cli_print_error (_ ("  %s: %s (taken)\n"), mod, option->text);
      else
        cli_print_error ("  %s: %s\n", mod, option->text);
    }
}

/* Prints the conflicts, and returns whether the merge may go on. */
static gboolean
settle_conflicts (const Merge *self)
{
  guint count = self->conflicts->len;

  for (guint i = 0; i < count; i++)
    {
      BotwConflict *conflict = g_ptr_array_index (self->conflicts, i);

      conflict->chosen = g_strcmp0 (self->prefer, "last") == 0 ? conflict->options->len - 1 : 0;
      print_conflict (self, conflict);
    }

  if (count == 0 || self->prefer != NULL)
    return TRUE;

  cli_print_error (ngettext ("itemsmith-cli: Nothing was written. Settle %u conflict with "
                             "--prefer first or --prefer last.\n",
                             "itemsmith-cli: Nothing was written. Settle %u conflicts with "
                             "--prefer first or --prefer last.\n",
                             count),
                   count);
  return FALSE;
}

static CliStatus
merge_into_file (const Merge *self)
{
  g_autoptr (GPtrArray) notes = item_diagnostics_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (BotwShop) first_try =
    botw_merge_shop_data (self->base, self->mods, self->conflicts, notes, &error);
  g_autoptr (BotwShop) shop = NULL;

  if (first_try == NULL)
    return cli_fail (error);
  if (!settle_conflicts (self))
    return CLI_FAULT;

  cli_report (notes);
  shop = botw_merge_shop_data (self->base, self->mods, self->conflicts, notes, NULL);

  return cli_botw_write (self->output, shop, self->platform != NULL ? &self->order : NULL, NULL);
}

static CliStatus
merge_in_edit (ItemEdit *edit, char **arguments, gpointer data)
{
  const Merge *self = data;
  g_autoptr (GError) error = NULL;

  if (!botw_merge_mods (edit, self->base, self->mods, self->conflicts, NULL, &error))
    return cli_fail (error);

  return CLI_OK;
}

static gboolean
is_among_mods (const Merge *self, const char *path)
{
  g_autofree char *real = item_io_resolve (path, "");

  for (guint i = 0; i < self->names->len; i++)
    {
      g_autofree char *other = item_io_resolve (self->names->pdata[i], "");

      if (g_str_equal (real, other))
        return TRUE;
    }

  return FALSE;
}

/* Opens the output mod. It keeps its own changes, but loses each conflict with the mods on the
 * command line. */
static BotwProject *
open_output (const Merge *self)
{
  int position = g_strcmp0 (self->prefer, "last") == 0 ? 0 : -1;
  g_autoptr (BotwProject) output = open_project (self->output);

  if (output == NULL)
    return NULL;

  if (self->platform != NULL && self->order != botw_project_get_shop (output)->order)
    {
      cli_print_error (
        _ (
          "itemsmith-cli: %s is for the other console, and --platform cannot convert it. Leave --platform out, or choose another output.\n"),
        self->output);
      return NULL;
    }

  if (!is_among_mods (self, self->output))
    {
      g_ptr_array_insert (self->mods, position, g_object_ref (output));
      g_ptr_array_insert (self->names, position, self->output);
    }

  return g_steal_pointer (&output);
}

static CliStatus
merge_into_folder (Merge *self)
{
  gboolean is_new = botw_folder_is_unused (self->output);
  g_autoptr (BotwProject) output = is_new ? open_empty_mod (self->order) : open_output (self);
  g_autoptr (ItemEdit) first_try = NULL;
  char *arguments[] = { self->output, NULL };
  g_autoptr (GError) error = NULL;

  if (output == NULL)
    return CLI_FAULT;

  first_try = item_edit_new (ITEM_PROJECT (output), NULL);
  if (merge_in_edit (first_try, NULL, self) != CLI_OK || !settle_conflicts (self))
    return CLI_FAULT;

  if (is_new && !botw_new_mod (self->output, botw_platform_from_order (self->order),
                               cli_get_game_folders (), &error))
    return cli_fail (error);

  return cli_edit (arguments, merge_in_edit, self);
}

/* Whether to write a whole mod. Any other folder gets only a file of shop data, and so does an
 * empty folder if the inputs are just files. */
static gboolean
is_output_a_mod (const Merge *self)
{
  g_autofree char *shop_file = botw_locate_in_folder (self->output);
  gboolean has_mod_folder = FALSE;

  if (!g_file_test (self->output, G_FILE_TEST_EXISTS))
    return botw_form_for_path (self->output) == BOTW_FORM_UNKNOWN;

  for (guint i = 0; i < self->mods->len; i++)
    has_mod_folder |= botw_project_get_mod_root (self->mods->pdata[i]) != NULL;

  if (botw_folder_is_unused (self->output))
    return has_mod_folder;

  return shop_file != NULL && !g_str_has_suffix (shop_file, "byml");
}

/* The platform of the game, or else that of the first mod. */
static BinaryOrder
find_order (const Merge *self)
{
  BotwProject *first = self->mods->pdata[0];
  BinaryOrder order = botw_project_get_shop (first)->order;

  if (botw_project_has_game (first))
    botw_game_get_order (botw_project_get_game (first), &order);

  return order;
}

static gboolean
open_inputs (Merge *self, char **paths)
{
  const char *base_path = self->base_path;

  if (base_path == NULL && cli_get_game_folders () == NULL)
    base_path = *paths++;

  for (; *paths != NULL; paths++)
    {
      BotwProject *mod = open_project (*paths);

      if (mod == NULL)
        return FALSE;

      g_ptr_array_add (self->mods, mod);
      g_ptr_array_add (self->names, *paths);
    }

  if (self->platform == NULL)
    self->order = find_order (self);
  self->base = base_path != NULL ? open_project (base_path) : open_empty_mod (find_order (self));

  return self->base != NULL;
}

static CliStatus
run (const CliCommand *command, int argc, char **argv)
{
  g_auto (Merge) self = { .mods = g_ptr_array_new_with_free_func (g_object_unref),
                          .names = g_ptr_array_new (),
                          .conflicts = botw_conflicts_new () };
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &self.output,
      N_ ("A new or existing mod folder, or a file for the entries alone"), N_ ("OUT") },
    { "base", 0, 0, G_OPTION_ARG_FILENAME, &self.base_path,
      N_ (
        "What the mods started from, if not the game. Without this or --game, it is the first MOD."),
      N_ ("BASE") },
    { "prefer", 0, 0, G_OPTION_ARG_STRING, &self.prefer,
      N_ ("Which mod wins a conflict: first or last"), N_ ("WHICH") },
    CLI_PLATFORM_OPTION (&self.platform),
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) paths = cli_parse (command, argc, argv, options, 1, G_MAXUINT);

  if (paths == NULL || !cli_require_output (command, self.output) ||
      !cli_botw_parse_platform (command, self.platform, &self.order))
    return CLI_WRONG_CALL;
  if (paths[1] == NULL && self.base_path == NULL && cli_get_game_folders () == NULL)
    return cli_wrong_call (command, "%s",
                           _ ("Give the game’s folder with --game, or a base before the mods"));
  if (self.prefer != NULL && !g_str_equal (self.prefer, "first") &&
      !g_str_equal (self.prefer, "last"))
    return cli_wrong_call (command, _ ("--prefer takes first or last, not “%s”"), self.prefer);

  if (!open_inputs (&self, paths))
    return CLI_FAULT;

  if (is_output_a_mod (&self))
    return merge_into_folder (&self);

  return merge_into_file (&self);
}

const CliCommand cli_merge_command = {
  .name = "merge",
  .arguments = N_ ("MOD… --game DIR -o OUT [--prefer first|last]"),
  .summary = N_ ("Combine mods: their goods, entries, flags, files and size tables"),
  .run = run,
};
