/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "cli-merge"

#include "config.h"

#include "cli/botw/cli-botw.h"

#include <glib/gi18n.h>

#include "games/botw/merge/botw-merge-entries.h"

static void
print_conflict (const BotwConflict *conflict, char **names, gboolean settled)
{
  g_autofree char *id = botw_hash_to_string (conflict->hash);

  cli_print_error (_ ("Conflict in %s (%s): %s\n"), id, conflict->title,
                   botw_conflict_get_subject (conflict));

  for (guint i = 0; i < conflict->options->len; i++)
    {
      const BotwOption *option = &g_array_index (conflict->options, BotwOption, i);

      cli_print_error (settled && i == conflict->chosen ? _ ("  %s: %s (taken)\n") : "  %s: %s\n",
                       names[option->mod], option->text);
    }
}

/* @prefer is "first", "last" or NULL. */
static BotwShop *
merge (const BotwShop *base, const GPtrArray *mods, char **names, const char *prefer)
{
  g_autoptr (GPtrArray) conflicts = botw_conflicts_new ();
  g_autoptr (BotwShop) shop = botw_merge (base, mods, conflicts);

  if (conflicts->len == 0)
    return g_steal_pointer (&shop);

  for (guint i = 0; i < conflicts->len; i++)
    {
      BotwConflict *conflict = g_ptr_array_index (conflicts, i);

      conflict->chosen = g_strcmp0 (prefer, "last") == 0 ? conflict->options->len - 1 : 0;
      print_conflict (conflict, names, prefer != NULL);
    }

  if (prefer != NULL)
    return botw_merge (base, mods, conflicts);

  cli_print_error (ngettext ("itemsmith-cli: Nothing was written. Settle %u conflict with "
                             "--prefer first or --prefer last.\n",
                             "itemsmith-cli: Nothing was written. Settle %u conflicts with "
                             "--prefer first or --prefer last.\n",
                             conflicts->len),
                   conflicts->len);
  return NULL;
}

static CliStatus
run (const CliCommand *self, int argc, char **argv)
{
  g_autofree char *output = NULL;
  g_autofree char *prefer = NULL;
  g_autofree char *platform = NULL;
  const GOptionEntry options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("Where to write"), N_ ("OUT") },
    { "prefer", 0, 0, G_OPTION_ARG_STRING, &prefer, N_ ("Which mod wins a conflict: first or last"),
      N_ ("WHICH") },
    CLI_PLATFORM_OPTION (&platform),
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) paths = cli_parse (self, argc, argv, options, 2, G_MAXUINT);
  g_autoptr (GPtrArray) mods = g_ptr_array_new_with_free_func ((GDestroyNotify) botw_shop_free);
  g_autoptr (BotwShop) base = NULL;
  g_autoptr (BotwShop) shop = NULL;
  BinaryOrder order = BINARY_BIG_ENDIAN;

  if (paths == NULL || !cli_botw_require_output (self, output) ||
      !cli_botw_parse_platform (self, platform, &order))
    return CLI_WRONG_CALL;
  if (prefer != NULL && !g_str_equal (prefer, "first") && !g_str_equal (prefer, "last"))
    return cli_wrong_call (self, _ ("--prefer takes first or last, not “%s”"), prefer);

  base = cli_botw_read (paths[0]);
  if (base == NULL)
    return CLI_FAULT;

  for (gsize i = 1; paths[i] != NULL; i++)
    {
      BotwShop *mod = cli_botw_read (paths[i]);

      if (mod == NULL)
        return CLI_FAULT;
      g_ptr_array_add (mods, mod);
    }

  shop = merge (base, mods, paths + 1, prefer);
  if (shop == NULL)
    return CLI_FAULT;

  return cli_botw_write (output, shop, platform != NULL ? &order : NULL);
}

const CliCommand cli_merge_command = {
  .name = "merge",
  .arguments = N_ ("BASE MOD… -o OUT [--prefer first|last]"),
  .summary = N_ ("Combine the shop data of several mods, by entry and field"),
  .run = run,
};
