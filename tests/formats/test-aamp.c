/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "test-aamp"

#include "config.h"

#include "formats/botw/aamp.h"
#include "formats/botw/sarc.h"
#include "formats/botw/yaz0.h"
#include "support/test-support.h"
#include "formats/botw/aamp-private.h"

static void
assert_objects_equal (const AampObject *a, const AampObject *b)
{
  g_assert_cmpuint (a->hash, ==, b->hash);
  g_assert_cmpuint (a->parameters->len, ==, b->parameters->len);

  for (guint i = 0; i < a->parameters->len; i++)
    {
      AampParameter x = g_array_index (a->parameters, AampParameter, i);
      AampParameter y = g_array_index (b->parameters, AampParameter, i);

      g_assert_cmpuint (x.hash, ==, y.hash);
      g_assert_cmpint (x.type, ==, y.type);
      test_assert_bytes (x.value, y.value);
    }
}

static void
assert_lists_equal (const AampList *a, const AampList *b)
{
  g_assert_cmpuint (a->hash, ==, b->hash);
  g_assert_cmpuint (a->lists->len, ==, b->lists->len);
  g_assert_cmpuint (a->objects->len, ==, b->objects->len);

  for (guint i = 0; i < a->lists->len; i++)
    assert_lists_equal (a->lists->pdata[i], b->lists->pdata[i]);
  for (guint i = 0; i < a->objects->len; i++)
    assert_objects_equal (a->objects->pdata[i], b->objects->pdata[i]);
}

static void
assert_round_trip (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Aamp) before = aamp_parse (bytes, &error);
  g_autoptr (GBytes) written = before != NULL ? aamp_write (before, &error) : NULL;
  g_autoptr (Aamp) after = written != NULL ? aamp_parse (written, &error) : NULL;

  g_assert_no_error (error);
  g_assert_true (before != NULL && after != NULL);
  g_assert_cmpstr (after->data_type, ==, before->data_type);
  assert_lists_equal (before->root, after->root);
}

static GBytes *
build (void)
{
  g_autoptr (Aamp) aamp = aamp_new ();
  AampObject *object = aamp_object_new (aamp_hash ("Normal"));

  g_ptr_array_add (aamp->root->objects, object);

  aamp_object_set_integer (object, "Count", AAMP_INTEGER, 1);
  aamp_object_set_integer (object, "Gone", AAMP_BOOLEAN, TRUE);
  aamp_object_set_string (object, "Name", AAMP_STRING64, "Rye");
  aamp_object_set_integer (object, "Count", AAMP_INTEGER, -7);
  aamp_object_remove (object, "Gone");

  return aamp_write (aamp, NULL);
}

static void
test_values (void)
{
  g_autoptr (GBytes) bytes = build ();
  g_autoptr (Aamp) aamp = aamp_parse (bytes, NULL);
  const AampObject *object = aamp_find_object (aamp, aamp_hash ("Normal"));

  g_assert_cmpint (aamp_object_get_integer (object, "Count", 0), ==, -7);
  g_assert_cmpint (aamp_object_get_integer (object, "Gone", 5), ==, 5);
  g_assert_cmpint (aamp_object_get_integer (object, "Name", 5), ==, 5);
  g_assert_cmpstr (aamp_object_get_string (object, "Name"), ==, "Rye");
  g_assert_null (aamp_object_get_string (object, "Count"));
}

static void
test_every_cut (void)
{
  g_autoptr (GBytes) bytes = build ();

  for (gsize size = 0; size < g_bytes_get_size (bytes); size++)
    {
      g_autoptr (GBytes) cut = g_bytes_new (g_bytes_get_data (bytes, NULL), size);
      g_autoptr (GError) error = NULL;

      g_assert_null (aamp_parse (cut, &error));
      g_assert_error (error, AAMP_ERROR, AAMP_ERROR_INVALID);
    }
}

static void
test_list_in_itself (void)
{
  const gsize root_link = 0x38;
  gsize size;
  guint8 *data = g_bytes_unref_to_data (build (), &size);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) error = NULL;

  binary_put (data + root_link, 2, BINARY_LITTLE_ENDIAN, 0);
  binary_put (data + root_link + 2, 2, BINARY_LITTLE_ENDIAN, 1);
  bytes = g_bytes_new_take (data, size);

  g_assert_null (aamp_parse (bytes, &error));
  g_assert_error (error, AAMP_ERROR, AAMP_ERROR_TOO_LARGE);
}

/* Returns how many of the pack's members are shops. */
static guint
assert_pack_round_trips (const char *folder, const char *name)
{
  g_autoptr (GBytes) stored = test_read (folder, name);
  g_autoptr (GBytes) bytes = yaz0_unwrap (stored, NULL);
  g_autoptr (Sarc) pack = sarc_parse (bytes, NULL);
  guint n_shops = 0;

  for (guint i = 0; i < sarc_get_n_members (pack); i++)
    {
      const SarcMember *member = sarc_get_member (pack, i);

      if (memcmp (g_bytes_get_data (member->contents, NULL), "AAMP", 4) == 0)
        assert_round_trip (member->contents);
      n_shops += g_str_has_suffix (member->name, ".bshop");
    }

  return n_shops;
}

static void
test_corpus (void)
{
  g_autofree char *corpus = test_corpus_path ("botw");
  g_autofree char *packs = test_corpus_path ("botw/assembled/game-wiiu/content/Actor/Pack");
  g_autoptr (GBytes) loose = NULL;
  g_autoptr (GDir) dir = NULL;
  const char *name;
  guint n_shops = 0;

  if (corpus == NULL)
    return;

  dir = g_dir_open (packs, 0, NULL);
  while ((name = g_dir_read_name (dir)) != NULL)
    n_shops += assert_pack_round_trips (packs, name);
  g_assert_cmpuint (n_shops, ==, 92);

  g_assert_cmpuint (assert_pack_round_trips (corpus, "sarc/Npc_TripMaster_00.sbactorpack"), ==, 1);
  loose = test_read (corpus, "aamp/Npc_TripMaster_08.bshop");
  assert_round_trip (loose);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);

  g_test_add_func ("/aamp/values", test_values);
  g_test_add_func ("/aamp/every-cut", test_every_cut);
  g_test_add_func ("/aamp/list-in-itself", test_list_in_itself);
  g_test_add_func ("/aamp/corpus", test_corpus);

  return g_test_run ();
}
