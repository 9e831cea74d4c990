/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "fuzz-sarc"

#include "config.h"

#include "formats/botw/sarc.h"
#include "fuzz.h"

void
fuzz_one (GBytes *input)
{
  g_autoptr (Sarc) archive = sarc_parse (input, NULL);
  g_autoptr (GBytes) contents = g_bytes_new_static ("new", 3);
  const SarcMember member = { "Added", contents };
  g_autoptr (GBytes) written = archive != NULL ? sarc_write (archive, &member, 1, NULL) : NULL;
  g_autoptr (Sarc) back = NULL;

  if (written == NULL)
    return;

  back = sarc_parse (written, NULL);
  g_assert_nonnull (back);
  g_assert_cmpuint (sarc_get_n_members (back), >=, sarc_get_n_members (archive));
  g_assert_nonnull (sarc_lookup (back, member.name));
}
