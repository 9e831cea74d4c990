/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/source/lua-lexer.h"
#include "games/solarus/relations/solarus-play.h"
#include "support/test-support.h"

G_BEGIN_DECLS

/* Commands for engine-model.lua, with what they should print. */
typedef struct
{
  GString *commands;
  GString *expected;
} Run;

static inline Run
run_begin (int life)
{
  Run run = { g_string_new (NULL), g_string_new (NULL) };

  g_string_printf (run.commands, "start(%d)\n", life);

  return run;
}

static inline void
command (Run *run, const char *function, const char *name, int number)
{
  g_autofree char *quoted = lua_quote (name, '"');

  g_string_append_printf (run->commands, "%s(%s, %d)\n", function, quoted, number);
}

static inline void
expect_meter (Run *run, const SolarusPlay *play, SolarusTarget target)
{
  SolarusMeter meter = solarus_play_get_meter (play, target);

  command (run, target.item != NULL ? "print_item" : "print_stat", target.name, 0);
  g_string_append_printf (run->expected, "%s has %d of %d\n", target.name, meter.amount,
                          meter.maximum);
}

static inline void
expect_level (Run *run, const char *function, const char *name, int level)
{
  command (run, function, name, 0);
  g_string_append_printf (run->expected, "%s is %d\n", name, level);
}

/* Runs the commands in real Lua, on the items in the data folder @folder. */
static inline void
run_in_lua (Run *run, const char *folder)
{
  g_autoptr (GString) commands = run->commands;
  g_autoptr (GString) expected = run->expected;
  g_autofree char *lua = g_find_program_in_path ("lua5.1");
  g_autofree char *scratch = test_folder_new ();
  g_autofree char *script = g_build_filename (scratch, "commands.lua", NULL);
  const char *argv[] = {
    lua, g_test_get_filename (G_TEST_DIST, "games", "solarus", "engine-model.lua", NULL), folder,
    script, NULL
  };
  g_autofree char *output = NULL;
  int status;

  if (lua == NULL)
    {
      g_test_skip ("lua5.1 is not installed");
      return;
    }

  test_write_text (script, NULL, commands->str);
  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &output,
                               NULL, &status, NULL));
  g_assert_true (g_spawn_check_wait_status (status, NULL));
  g_assert_cmpstr (output, ==, expected->str);
}

G_END_DECLS
