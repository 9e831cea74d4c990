/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "games/botw/shops/botw-sell.h"
#include "model/disk/item-save.h"
#include "support/test-projects.h"

/* A save runs in a second process, which is stopped at its nth call that changes a file. */
typedef enum
{
  FAULT_KILL,
  FAULT_FAIL_ONCE,
  /* As on a full disk: every write from then on. */
  FAULT_FILL_DISK,
  N_FAULTS
} Fault;

typedef enum
{
  OUTCOME_SAVED,
  OUTCOME_REFUSED = 10,
  OUTCOME_KILLED,
  OUTCOME_NOT_REACHED,
} Outcome;

static const char *const samples[] = { "platinum", "botw", "solarus", "solarus-0.9" };
static const char *const fault_names[] = { "kill", "fail-once", "fill-disk" };

static Fault fault;
static gboolean armed;
static int calls_left;

static gboolean
strikes (gboolean needs_room)
{
  if (!armed || (--calls_left != 0 && !(calls_left < 0 && needs_room && fault == FAULT_FILL_DISK)))
    return FALSE;
  if (fault == FAULT_KILL)
    _exit (OUTCOME_KILLED);

  errno = ENOSPC;
  return TRUE;
}

#define WRAP(type, name, parameters, arguments, needs_room)                                        \
  type __real_##name parameters;                                                                   \
  type __wrap_##name parameters;                                                                   \
  type __wrap_##name parameters { return strikes (needs_room) ? -1 : __real_##name arguments; }

/* Short writes make a save stop in the middle of a file too. */
WRAP (ssize_t,
      write,
      (int fd, const void *data, size_t size),
      (fd, data, size > 200 && lseek (fd, 0, SEEK_CUR) == 0 ? size / 2 : size),
      TRUE)
WRAP (int, fsync, (int fd), (fd), TRUE)
WRAP (int, rename, (const char *from, const char *to), (from, to), FALSE)
WRAP (int, unlink, (const char *path), (path), FALSE)

/* Each changes several files, and makes one. */
static ItemEdit *
make_edit (const char *sample, const char *folder)
{
  const char *game = g_str_equal (sample, "botw") ? g_getenv ("ITEMSMITH_TEST_GAME") : NULL;
  const char *id = g_str_equal (sample, "platinum") ? "ITEM_DEW_TONIC" : "sling";
  g_autoptr (ItemProject) project =
    game != NULL ? test_open_over (folder, game) : test_open (folder);
  ItemEdit *edit = item_edit_new (project, NULL);
  g_autoptr (GError) error = NULL;

  if (game != NULL)
    botw_sell (edit, &(BotwSell){ "Npc_Baker", "Item_Fig" }, &error);
  else
    g_free (item_edit_rename (edit, id, "renamed", NULL, &error));
  g_assert_no_error (error);

  return edit;
}

static Outcome
save_until_stopped (char **argv)
{
  g_autoptr (ItemEdit) edit = make_edit (argv[0], argv[1]);
  gboolean saved;

  fault = (Fault) g_ascii_strtoll (argv[2], NULL, 10);
  calls_left = (int) g_ascii_strtoll (argv[3], NULL, 10);
  armed = TRUE;
  saved = item_edit_save (edit, NULL);
  armed = FALSE;

  return calls_left > 0 ? OUTCOME_NOT_REACHED : saved ? OUTCOME_SAVED : OUTCOME_REFUSED;
}

static Outcome
interrupt (const char *sample, const char *folder, Fault kind, int call)
{
  g_autofree char *kind_text = g_strdup_printf ("%d", kind);
  g_autofree char *call_text = g_strdup_printf ("%d", call);
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autoptr (GSubprocess) process = g_subprocess_new (
    G_SUBPROCESS_FLAGS_NONE, NULL, program, "--save", sample, folder, kind_text, call_text, NULL);

  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  g_assert_true (g_subprocess_get_if_exited (process));

  return g_subprocess_get_exit_status (process);
}

static char *
fingerprint_saved (const char *sample)
{
  g_autofree char *folder = test_copy_sample (sample);
  g_autoptr (ItemEdit) edit = make_edit (sample, folder);

  test_save (edit);

  return test_fingerprint (folder);
}

static void
test_every_call (gconstpointer data)
{
  const char *sample = samples[GPOINTER_TO_UINT (data) / N_FAULTS];
  Fault kind = GPOINTER_TO_UINT (data) % N_FAULTS;
  g_autofree char *folder = test_copy_sample (sample);
  g_autofree char *old = test_fingerprint (folder);
  g_autofree char *new = fingerprint_saved (sample);
  guint n_old = 0;
  guint n_new = 0;
  Outcome outcome;

  for (int call = 1; (outcome = interrupt (sample, folder, kind, call)) != OUTCOME_NOT_REACHED;
       call++)
    {
      g_autofree char *left = test_fingerprint (folder);
      g_autoptr (ItemProject) project = test_open (folder);
      g_autofree char *settled = test_fingerprint (folder);
      gboolean is_new = g_str_equal (settled, new);

      g_assert_true (kind == FAULT_KILL ? outcome == OUTCOME_KILLED
                                        : outcome == (is_new ? OUTCOME_SAVED : OUTCOME_REFUSED));
      g_assert_cmpstr (settled, ==, is_new ? new : old);
      if (!g_str_equal (left, settled))
        test_assert_contains (item_project_get_open_notice (project),
                              is_new ? "completed" : "rolled back");
      if (outcome == OUTCOME_REFUSED && kind == FAULT_FILL_DISK)
        g_assert_cmpstr (left, ==, old);

      *(is_new ? &n_new : &n_old) += 1;
      if (is_new)
        {
          g_free (folder);
          folder = test_copy_sample (sample);
        }
    }

  g_test_message ("%u stops left the old files, and %u the new", n_old, n_new);
  g_assert_cmpuint (n_old, >, 0);
  g_assert_cmpuint (n_new, >, 0);
}

static void
test_hand_edit_since (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  g_autofree char *journal = g_build_filename (folder, ".itemsmith-journal-redo", NULL);
  g_autoptr (ItemProject) project = NULL;
  g_autofree char *files = NULL;

  for (int call = 1; !g_file_test (journal, G_FILE_TEST_EXISTS); call++)
    {
      g_object_unref (test_open (folder));
      g_assert_cmpint (interrupt ("solarus", folder, FAULT_KILL, call), ==, OUTCOME_KILLED);
    }

  test_replace (folder, "data/sprites/entities/items.dat", "animation", "-- Mine\nanimation");
  project = test_open (folder);
  test_assert_contains (item_project_get_open_notice (project),
                        "entities/items.dat has changed since");
  test_assert_file_has (folder, "data/sprites/entities/items.dat", "-- Mine");
  g_assert_nonnull (item_project_lookup (project, "renamed"));
  files = test_fingerprint (folder);
  g_assert_null (strstr (files, "itemsmith"));
}

/* The limit on a file's size makes a write fail halfway, as a full disk does. */
static void
test_replace_without_room (void)
{
  g_autofree char *folder = test_folder_new ();
  g_autofree char *file = g_build_filename (folder, "table.csv", NULL);
  g_autofree char *link = g_build_filename (folder, "link.csv", NULL);
  g_autofree char *fresh = g_build_filename (folder, "new.csv", NULL);
  g_autofree char *before = NULL;
  g_autoptr (GBytes) contents = g_bytes_new_take (g_strnfill (8192, 'x'), 8192);
  struct rlimit usual;
  gboolean written;
  GStatBuf info;

  test_write_text (file, NULL, "old");
  g_assert_no_errno (g_chmod (file, 0640));
  g_assert_no_errno (symlink ("table.csv", link));
  before = test_fingerprint (folder);

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 100, usual.rlim_max }));
  written = item_replace_file (file, contents, NULL) || item_replace_file (link, contents, NULL) ||
            item_replace_file (fresh, contents, NULL);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));
  g_assert_false (written);
  test_assert_unchanged (folder, before);

  g_assert_true (item_replace_file (link, contents, NULL));
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat (file, &info));
  g_assert_cmpint (info.st_size, ==, 8192);
  g_assert_cmpuint (info.st_mode & 0777, ==, 0640);
}

/* Builds and upgrades write their outputs so. */
static void
test_outputs (void)
{
  g_autofree char *folder = test_folder_new ();
  g_autofree char *added = g_build_filename (folder, "b", NULL);
  g_autofree char *before = NULL;
  g_autoptr (ItemFileSet) outputs = item_file_set_new ();
  gboolean written = FALSE;
  int call = 0;

  test_write_text (folder, "a", "old");
  test_write_text (folder, "c", "old");
  before = test_fingerprint (folder);
  item_file_set_take (outputs, "a", test_bytes ("new"));
  item_file_set_take (outputs, "b", test_bytes ("new"));
  item_file_set_take (outputs, "c", test_bytes ("new"));

  fault = FAULT_FAIL_ONCE;
  do
    {
      calls_left = ++call;
      armed = TRUE;
      written = item_file_set_write (outputs, folder, NULL, NULL);
      armed = FALSE;

      if (written)
        {
          test_assert_file_has (folder, "c", "new");
          test_write_text (folder, "a", "old");
          test_write_text (folder, "c", "old");
          g_assert_no_errno (g_unlink (added));
        }
      test_assert_unchanged (folder, before);
    }
  while (calls_left <= 0);

  g_assert_true (written);
  g_assert_cmpint (call, >, 6);
}

int
main (int argc, char **argv)
{
  g_autofree char *game = NULL;

  if (argc == 6 && g_str_equal (argv[1], "--save"))
    return save_until_stopped (argv + 2);

  test_init (&argc, &argv);
  game = g_test_build_filename (G_TEST_DIST, "..", "data", "samples", "botw-game", NULL);
  g_setenv ("ITEMSMITH_TEST_GAME", game, TRUE);

  g_test_add_func ("/model/interruption/replace-without-room", test_replace_without_room);
  g_test_add_func ("/model/interruption/outputs", test_outputs);
  g_test_add_func ("/model/interruption/hand-edit-since", test_hand_edit_since);
  for (guint i = 0; i < G_N_ELEMENTS (samples) * N_FAULTS; i++)
    {
      g_autofree char *path = g_strjoin ("/", "/model/interruption", samples[i / N_FAULTS],
                                         fault_names[i % N_FAULTS], NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (i), test_every_call);
    }

  return g_test_run ();
}
