/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-sarc"

#include "config.h"

#include "formats/botw/sarc.h"
#include "formats/botw/yaz0.h"
#include "support/test-mods.h"
#include "support/test-support.h"

static GBytes *
build (BinaryOrder order)
{
  g_autoptr (GBytes) one = test_bytes ("one");
  g_autoptr (GBytes) empty = test_bytes ("");
  const SarcMember members[] = { { "b/second.txt", one }, { "/a", empty }, { "c", one } };

  return test_archive_new (order, members, G_N_ELEMENTS (members));
}

static void
test_round_trip (void)
{
  for (BinaryOrder order = BINARY_LITTLE_ENDIAN; order <= BINARY_BIG_ENDIAN; order++)
    {
      g_autoptr (GBytes) bytes = build (order);
      g_autoptr (Sarc) before = sarc_parse (bytes, NULL);
      g_autoptr (GBytes) longer = test_bytes ("a longer text");
      const SarcMember members[] = { { "c", longer }, { "new", longer } };
      g_autoptr (GBytes) written = sarc_write (before, members, G_N_ELEMENTS (members), NULL);
      g_autoptr (Sarc) after = sarc_parse (written, NULL);

      g_assert_cmpint (sarc_get_order (after), ==, order);
      g_assert_cmpuint (sarc_get_n_members (after), ==, 4);
      test_assert_bytes (sarc_lookup (after, "c"), longer);
      test_assert_bytes (sarc_lookup (after, "new"), longer);
      test_assert_bytes (sarc_lookup (after, "b/second.txt"), sarc_lookup (before, "b/second.txt"));
      g_assert_cmpuint (g_bytes_get_size (sarc_lookup (after, "/a")), ==, 0);
      g_assert_null (sarc_lookup (after, "missing"));
    }
}

static void
test_every_cut (void)
{
  g_autoptr (GBytes) bytes = build (BINARY_BIG_ENDIAN);

  for (gsize size = 0; size < g_bytes_get_size (bytes); size++)
    {
      g_autoptr (GBytes) cut = g_bytes_new (g_bytes_get_data (bytes, NULL), size);
      g_autoptr (GError) error = NULL;

      g_assert_null (sarc_parse (cut, &error));
      g_assert_error (error, SARC_ERROR, (size < 4 ? SARC_ERROR_INVALID : SARC_ERROR_TRUNCATED));
    }
}

static gsize
get_offset (GBytes *archive, GBytes *member)
{
  return (const char *) g_bytes_get_data (member, NULL) -
         (const char *) g_bytes_get_data (archive, NULL);
}

/* Grows the first member and puts it back. The others keep their bytes and their alignment. */
static void
assert_members_kept (GBytes *bytes, const Sarc *archive, gsize alignment)
{
  const SarcMember *first = sarc_get_member (archive, 0);
  gsize size = g_bytes_get_size (first->contents) + 13;
  g_autoptr (GBytes) longer = g_bytes_new_take (g_malloc0 (size), size);
  g_autoptr (GBytes) grown = sarc_write (archive, &(SarcMember){ first->name, longer }, 1, NULL);
  g_autoptr (Sarc) after = sarc_parse (grown, NULL);

  for (guint i = 1; i < sarc_get_n_members (archive); i++)
    {
      const SarcMember *old = sarc_get_member (archive, i);
      const SarcMember *new = sarc_get_member (after, i);

      g_assert_cmpstr (new->name, ==, old->name);
      test_assert_bytes (new->contents, old->contents);
      g_assert_cmpuint (get_offset (grown, new->contents) % alignment, ==,
                        get_offset (bytes, old->contents) % alignment);
    }
}

static void
assert_listed (GBytes *bytes, const Sarc *archive, const char *listing)
{
  g_autoptr (GString) found = g_string_new ("name\toffset\tsize\tsha256\n");

  for (guint i = 0; i < sarc_get_n_members (archive); i++)
    {
      const SarcMember *member = sarc_get_member (archive, i);
      g_autofree char *sum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, member->contents);

      g_string_append_printf (found, "%s\t%zu\t%zu\t%s\n", member->name,
                              get_offset (bytes, member->contents),
                              g_bytes_get_size (member->contents), sum);
    }

  g_assert_cmpstr (found->str, ==, listing);
}

static void
test_corpus (void)
{
  static const struct
  {
    const char *path;
    gsize alignment;
  } archives[] = {
    { "sarc/ActorObserverByActorTagTag.sarc", 4 }, { "sarc/AirOcta_Tag.sbactorpack", 4 },
    { "sarc/Npc_TripMaster_00.sbactorpack", 4 },   { "sarc/test.sarc", 0x800 },
    { "yaz0/Demo344_1.sbeventpack", 0x100 },       { "assembled/switch/Bootup.pack", 4 },
  };
  g_autofree char *corpus = test_corpus_path ("botw");

  for (gsize i = 0; corpus != NULL && i < G_N_ELEMENTS (archives); i++)
    {
      g_autofree char *table = g_strconcat (archives[i].path, ".members.tsv", NULL);
      g_autofree char *listing = test_read_text (corpus, table);
      g_autoptr (GBytes) stored = test_read (corpus, archives[i].path);
      g_autoptr (GBytes) bytes = yaz0_unwrap (stored, NULL);
      g_autoptr (Sarc) archive = sarc_parse (bytes, NULL);

      assert_listed (bytes, archive, listing);
      assert_members_kept (bytes, archive, archives[i].alignment);
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/sarc/round-trip", test_round_trip);
  g_test_add_func ("/sarc/every-cut", test_every_cut);
  g_test_add_func ("/sarc/corpus", test_corpus);

  return g_test_run ();
}
