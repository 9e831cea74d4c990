/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-choices"

#include "config.h"

#include "games/platinum/items/platinum-choices.h"

#include <glib/gi18n.h>
#include "games/platinum/uses/platinum-words.h"

static const char *const prefixes[PLATINUM_N_FAMILIES] = {
  [PLATINUM_FAMILY_HOLD_EFFECT] = "HOLD_EFFECT_",
  [PLATINUM_FAMILY_MOVE] = "MOVE_",
  [PLATINUM_FAMILY_TYPE] = "TYPE_",
  [PLATINUM_FAMILY_GBA_ITEM] = "GBA_ITEM_",
  [PLATINUM_FAMILY_POCKET] = "POCKET_",
  [PLATINUM_FAMILY_BATTLE_POCKET] = "BATTLE_POCKET_MASK_",
  [PLATINUM_FAMILY_PLUCK_EFFECT] = "PLUCK_EFFECT_",
  [PLATINUM_FAMILY_FLING_EFFECT] = "FLING_EFFECT_",
  [PLATINUM_FAMILY_USE_FUNC] = "ITEM_USE_FUNC_",
  [PLATINUM_FAMILY_FIRMNESS] = "FIRMNESS_",
};

/* Labels for constants whose names are hard to read, or common enough to translate. */
static const struct
{
  const char *suffix;
  const char *label;
} plain_words[] = {
  { "_NONE", N_ ("None") },
  { "POCKET_ITEMS", N_ ("Items") },
  { "POCKET_MEDICINE", N_ ("Medicine") },
  { "POCKET_BALLS", N_ ("Balls") },
  { "POCKET_TMHMS", N_ ("TMs and HMs") },
  { "POCKET_BERRIES", N_ ("Berries") },
  { "POCKET_MAIL", N_ ("Mail") },
  { "POCKET_BATTLE_ITEMS", N_ ("Battle Items") },
  { "POCKET_KEY_ITEMS", N_ ("Key Items") },
  { "FUNC_HEALING", N_ ("Healing") },
  { "FUNC_BERRY", N_ ("Berry") },
  { "FUNC_MAIL", N_ ("Mail") },
  { "FUNC_TM_HM", N_ ("TM or HM") },
  { "FUNC_EVO_STONE", N_ ("Evolution Stone") },
  { "MASK_POKE_BALLS", N_ ("Poké Balls") },
  { "MASK_BATTLE_ITEMS", N_ ("Battle Items") },
  { "MASK_RECOVER_HP", N_ ("Recover HP") },
  { "MASK_RECOVER_PP", N_ ("Recover PP") },
  { "MASK_RECOVER_STATUS", N_ ("Recover Status") },
  { "MASK_RECOVER_HP_STATUS", N_ ("Recover HP and Status") },
  { "EFFECT_PRZ_RESTORE", N_ ("Cures Paralysis") },
  { "EFFECT_SLP_RESTORE", N_ ("Cures Sleep") },
  { "EFFECT_PSN_RESTORE", N_ ("Cures Poison") },
  { "EFFECT_BRN_RESTORE", N_ ("Cures a Burn") },
  { "EFFECT_FRZ_RESTORE", N_ ("Cures Freezing") },
  { "EFFECT_CNF_RESTORE", N_ ("Cures Confusion") },
};

static char *
dup_label (const char *name, PlatinumFamilyId family)
{
  for (gsize i = 0; i < G_N_ELEMENTS (plain_words); i++)
    if (g_str_has_suffix (name, plain_words[i].suffix))
      return g_strdup (_ (plain_words[i].label));

  return platinum_words_after (name, prefixes[family]);
}

gboolean
platinum_choice_is_offered (PlatinumFieldId id,
                            const PlatinumFamily *family,
                            const PlatinumConstant *constant)
{
  const PlatinumConstant *n_pockets =
    id == PLATINUM_FIELD_POCKET ? platinum_family_lookup (family, "POCKET_MAX") : NULL;

  g_return_val_if_fail (constant != NULL, FALSE);

  return constant->value >= 0 && (n_pockets == NULL || constant->value < n_pockets->value) &&
         !g_str_has_prefix (constant->name, "MAX_") && !g_str_has_prefix (constant->name, "NUM_");
}

static GPtrArray *
list_constants (PlatinumFieldId id, PlatinumConstants *constants)
{
  PlatinumFamilyId family_id = platinum_field_get_family (id);
  const PlatinumFamily *family = platinum_constants_get (constants, family_id);
  GPtrArray *choices = item_choices_new ();

  for (guint i = 0; i < family->n_members; i++)
    if (family->members[i].value <= platinum_fields[id].maximum &&
        platinum_choice_is_offered (id, family, &family->members[i]))
      {
        g_autofree char *label = dup_label (family->members[i].name, family_id);

        item_choices_add (choices, family->members[i].name, label);
      }

  return choices;
}

static GPtrArray *
list_shares (PlatinumFieldId id, int count)
{
  GPtrArray *choices = item_choices_new ();

  for (int share = -1; share >= -count; share--)
    {
      g_autoptr (GVariant) value = g_variant_ref_sink (g_variant_new_int64 (share));
      g_autofree char *number = g_strdup_printf ("%d", share);
      g_autofree char *label = platinum_fields[id].describe (value);

      item_choices_add (choices, number, label);
    }

  return choices;
}

/* The game has no constants for these numbers. */
static GPtrArray *
list_battle_uses (void)
{
  GPtrArray *choices = item_choices_new ();

  item_choices_add (choices, "0", _ ("Nothing Special"));
  item_choices_add (choices, "1", _ ("Catches a Pokémon"));
  item_choices_add (choices, "2", _ ("Heals a Pokémon"));
  item_choices_add (choices, "3", _ ("Flees From a Wild Pokémon"));
  return choices;
}

GPtrArray *
platinum_choices_new (PlatinumFieldId id, PlatinumConstants *constants)
{
  if (id == PLATINUM_FIELD_BATTLE_USE)
    return list_battle_uses ();
  if (id == PLATINUM_FIELD_HP_RESTORED)
    return list_shares (id, 3);
  if (id == PLATINUM_FIELD_PP_RESTORED)
    return list_shares (id, 1);
  if (platinum_field_get_family (id) != PLATINUM_N_FAMILIES)
    return list_constants (id, constants);

  return NULL;
}
