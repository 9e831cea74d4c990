/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <sys/resource.h>

#include "support/test-projects.h"

/* Takes @contents. */
static void
assert_refused (const char *name, GBytes *contents, const char *cause)
{
  g_autoptr (GBytes) taken = contents;
  g_autofree char *folder = test_folder_new ();
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *out = g_build_filename (folder, "out.yml", NULL);
  g_autofree char *said = NULL;

  test_write (path, NULL, taken);
  said = test_cli (1, "convert", path, out, NULL);
  test_assert_contains (said, name);
  test_assert_contains (said, cause);
}

static void
test_yaz0_claim (void)
{
  static const char header[] = "Yaz0\xff\xff\xff\xff\0\0\0\0\0\0\0\0\xff"
                               "12345678";

  assert_refused ("huge.sbyml", g_bytes_new_static (header, sizeof header), "MiB");
}

/* Each array holds the next one twice. */
static void
test_shared_containers (void)
{
  const guint32 depth = 60;
  const guint32 size = 16;
  GByteArray *bytes = g_byte_array_new ();

  g_byte_array_append (bytes, (const guint8 *) "YB\2\0\0\0\0\0\0\0\0\0\x10\0\0\0", size);
  for (guint32 i = 1; i <= depth; i++)
    {
      guint32 next = GUINT32_TO_LE ((i + 1) * size);

      g_byte_array_append (bytes, (const guint8 *) "\xc0\2\0\0\xc0\xc0\0\0", 8);
      g_byte_array_append (bytes, (const guint8 *) &next, sizeof next);
      g_byte_array_append (bytes, (const guint8 *) &next, sizeof next);
    }
  g_byte_array_append (bytes, (const guint8 *) "\xc0\0\0\0", 4);

  assert_refused ("shared.byml", g_byte_array_free_to_bytes (bytes), "values");
}

static void
test_yaml_aliases (void)
{
  GString *text = g_string_new ("a0: &a0 [1, 1]\n");

  for (guint i = 1; i < 60; i++)
    g_string_append_printf (text, "a%u: &a%u [*a%u, *a%u]\n", i, i, i - 1, i - 1);

  assert_refused ("aliases.yml", g_string_free_to_bytes (text), "values");
}

static void
test_defines (void)
{
  g_autofree char *folder = test_copy_sample ("platinum");
  g_autoptr (GString) text = g_string_new ("#define D0 POCKET_MEDICINE\n");
  g_autofree char *said = NULL;

  for (guint i = 1; i < 60; i++)
    g_string_append_printf (text, "#define D%u (D%u + D%u)\n", i, i - 1, i - 1);
  g_string_append (text, "#define POCKET_MEDICINE D59 + ");
  test_replace (folder, "include/constants/items.h", "#define POCKET_MEDICINE", text->str);

  said = test_cli (1, "check", folder, NULL);
  test_assert_contains (said, "POCKET_MEDICINE");
}

static void
test_names_stay_inside (void)
{
  g_autofree char *folder = test_copy_sample ("solarus");
  g_autofree char *parent = g_path_get_dirname (folder);
  g_autofree char *before = NULL;

  test_replace (folder, "data/project_db.dat", "id = \"plum\"", "id = \"../../../plum\"");
  before = test_fingerprint (parent);
  g_free (test_cli (1, "set", folder, "../../../plum", "assignable=true", NULL));
  g_free (test_cli (1, "add", folder, "../../../pear", NULL));
  g_free (test_cli (1, "rename", folder, "sling", "../../../sling", NULL));
  test_assert_unchanged (parent, before);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/cli/limits/yaz0-claim", test_yaz0_claim);
  g_test_add_func ("/cli/limits/shared-containers", test_shared_containers);
  g_test_add_func ("/cli/limits/yaml-aliases", test_yaml_aliases);
  g_test_add_func ("/cli/limits/defines", test_defines);
  g_test_add_func ("/cli/limits/names-stay-inside", test_names_stay_inside);
  /* The programs inherit this cap. AddressSanitizer cannot start under it. */
#ifndef __SANITIZE_ADDRESS__
  g_assert_no_errno (setrlimit (RLIMIT_AS, &(struct rlimit){ 1 << 30, 1 << 30 }));
#endif

  return g_test_run ();
}
