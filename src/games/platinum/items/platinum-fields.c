/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-fields"

#include "config.h"

#include "games/platinum/items/platinum-fields.h"

#include <glib/gi18n.h>
#include <string.h>
#include "games/platinum/text/platinum-text.h"
#include "model/core/item-project.h"

#define GROUP_TEXT N_ ("Text")
#define GROUP_ICON N_ ("Icon")
#define GROUP_BAG N_ ("Bag")
#define GROUP_USE N_ ("Use")
#define GROUP_EFFECT N_ ("Effect on a Pokémon")
#define GROUP_CURES N_ ("Cures")
#define GROUP_STAGES N_ ("Battle Boosts")
#define GROUP_EFFORT N_ ("Effort Values")
#define GROUP_FRIENDSHIP N_ ("Friendship")
#define GROUP_BERRY N_ ("Berry")
#define GROUP_HELD N_ ("When Held")
#define GROUP_TRANSFER N_ ("Pal Park")

static gboolean
has_use (const ItemRecord *record, const char *pattern)
{
  const char *use = item_record_get_string (record, "fieldUseFunc");

  return use != NULL && g_pattern_match_simple (pattern, use);
}

/* A field that the file has is shown even where the game ignores it, so that the user can remove
 * it. */
static gboolean
params_apply (const ItemRecord *record)
{
  gboolean is_ball =
    has_use (record, "ITEM_USE_FUNC_NONE") &&
    g_strcmp0 (item_record_get_string (record, "fieldPocket"), "POCKET_BALLS") == 0;

  return item_record_get_stored (record, "itemUseParams") != NULL ||
         !(is_ball || has_use (record, "ITEM_USE_FUNC_*_ROD") ||
           has_use (record, "ITEM_USE_FUNC_MAIL") || has_use (record, "ITEM_USE_FUNC_TM_HM"));
}

static gboolean
move_applies (const ItemRecord *record)
{
  return has_use (record, "ITEM_USE_FUNC_TM_HM") ||
         item_record_get_stored (record, "teachesMove") != NULL;
}

static gboolean
berry_applies (const ItemRecord *record)
{
  return has_use (record, "ITEM_USE_FUNC_BERRY") ||
         item_record_get_stored (record, "berryData") != NULL;
}

static char *
describe_hp (GVariant *value)
{
  gint64 stored = g_variant_get_int64 (value);

  if (stored == 0 || stored < G_MININT8 || stored > G_MAXINT8)
    return NULL;
  if (stored >= -3 && stored < 0)
    return g_strdup_printf (_ ("Restores %d%% of HP"), 100 >> (-stored - 1));
  return g_strdup_printf (_ ("Restores %d HP"), (guint8) stored);
}

static gint64
hp_to_shown (gint64 stored)
{
  return stored < 0 && stored >= G_MININT8 ? stored + G_MAXUINT8 + 1 : stored;
}

static gint64
hp_from_shown (gint64 shown)
{
  if (shown > G_MAXINT8 && shown <= G_MAXUINT8)
    return shown - G_MAXUINT8 - 1;

  return shown;
}

/* The files hold a signed byte, which the game reads as an unsigned one. */
static const ItemConversion hp_conversion = { 0, G_MAXUINT8, hp_to_shown, hp_from_shown };

static gboolean
accepts_hp (GVariant *value, GError **error)
{
  long long number = g_variant_get_int64 (value);
  long long stored = hp_from_shown (number);

  if (stored == number)
    return TRUE;

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_BAD_VALUE,
               _ ("The file stores this as a signed byte, so %lld must be written as %lld"), number,
               stored);

  return FALSE;
}

static char *
describe_pp (GVariant *value)
{
  int points = (int) (g_variant_get_int64 (value) & G_MAXINT8);

  if (points == G_MAXINT8)
    return g_strdup (_ ("Restores all PP"));
  return points > 0 ? g_strdup_printf (_ ("Restores %d PP"), points) : NULL;
}

/* clang-format off */
#define FLAG .type = ITEM_FIELD_BOOLEAN
#define BYTE .type = ITEM_FIELD_INTEGER, .maximum = G_MAXUINT8
#define WORD .type = ITEM_FIELD_INTEGER, .maximum = G_MAXUINT16
#define CONSTANT(bits) .type = ITEM_FIELD_CHOICE, .maximum = (1 << (bits)) - 1
#define FOLDED .flags = ITEM_FIELD_FOLDED
#define EFFECT .flags = (ITEM_FIELD_FOLDED | ITEM_FIELD_SUMMARY)
#define BITS(bits) .type = ITEM_FIELD_INTEGER, .maximum = (1 << (bits)) - 1, .fallback = "0"
#define PARAM_FLAG FLAG, .fallback = "false", EFFECT
#define PARAM_BITS(bits) BITS (bits), EFFECT
#define PARAM_SIGNED PARAM_BITS (7), .minimum = G_MININT8
#define PARAM_FRIENDSHIP BITS (7), .minimum = G_MININT8, FOLDED

#define HELP_STAGES N_("Stages gained until the Pokémon leaves the battle, from 0 to 4")

const ItemField platinum_fields[PLATINUM_N_FIELDS] = {
  [PLATINUM_FIELD_NAME] = { "name", N_("Name"), N_("The bag has room for 17 characters"),
    GROUP_TEXT, ITEM_FIELD_TEXT, ITEM_FIELD_COLUMN | ITEM_FIELD_SEARCHED,
    .substitute = platinum_text_curl_quotes },
  [PLATINUM_FIELD_PLURAL] = { "plural", N_("Plural"), N_("The name for more than one"),
    GROUP_TEXT, ITEM_FIELD_TEXT,
    .substitute = platinum_text_curl_quotes },
  [PLATINUM_FIELD_ARTICLE] = { "article", N_("Article"),
    N_("Comes before the name in messages: “a”, “an”, “the” or nothing"),
    GROUP_TEXT, ITEM_FIELD_TEXT, ITEM_FIELD_NULLABLE,
    .substitute = platinum_text_curl_quotes },
  [PLATINUM_FIELD_DESCRIPTION] = { "description", N_("Description"),
    N_("The bag and the shops show three lines"),
    GROUP_TEXT, ITEM_FIELD_LINES, ITEM_FIELD_MULTILINE | ITEM_FIELD_SEARCHED,
    .substitute = platinum_text_curl_quotes },

  [PLATINUM_FIELD_ICON] = { "icon", N_("Icon"), NULL,
    GROUP_ICON, ITEM_FIELD_SECTION, ITEM_FIELD_CUSTOM },
  [PLATINUM_FIELD_SPRITE] = { "icon.sprite", N_("Sprite"),
    N_("The icon’s pixels, which items may share"), GROUP_ICON, ITEM_FIELD_CHOICE, ITEM_FIELD_CUSTOM },
  [PLATINUM_FIELD_PALETTE] = { "icon.palette", N_("Palette"),
    N_("The icon’s colors, which items may share"), GROUP_ICON, ITEM_FIELD_CHOICE, ITEM_FIELD_CUSTOM },

  [PLATINUM_FIELD_GBA_ID] = { "gbaID", N_("Generation III Item"),
    N_("The item that becomes this one when a Pokémon migrates"), GROUP_TRANSFER, CONSTANT (16) },
  [PLATINUM_FIELD_PRICE] = { "price", N_("Price"), N_("An item priced 0 cannot be sold"),
    GROUP_BAG, WORD, .flags = ITEM_FIELD_COLUMN | ITEM_FIELD_SUMMARY },
  [PLATINUM_FIELD_EFFECT_PARAM] = { "effectParam", N_("Effect Strength"),
    N_("An amount, a percentage or a number of steps, depending on the item"),
    GROUP_HELD, BYTE, FOLDED },
  [PLATINUM_FIELD_HOLD_EFFECT] = { "holdEffect", N_("Hold Effect"),
    N_("What it does while a Pokémon holds it"),
    GROUP_HELD, CONSTANT (8), .flags = ITEM_FIELD_COLUMN | ITEM_FIELD_FOLDED | ITEM_FIELD_SUMMARY,
    .alias = "hold" },
  [PLATINUM_FIELD_PLUCK_EFFECT] = { "pluckEffect", N_("Pluck Effect"),
    N_("What it does when eaten through Pluck or Bug Bite"), GROUP_HELD, CONSTANT (8), FOLDED },
  [PLATINUM_FIELD_FLING_EFFECT] = { "flingEffect", N_("Fling Effect"),
    N_("What it does to the target of Fling"), GROUP_HELD, CONSTANT (8), FOLDED },
  [PLATINUM_FIELD_FLING_POWER] = { "flingPower", N_("Fling Power"),
    N_("The power of Fling with this item"),
    GROUP_HELD, BYTE, FOLDED },
  [PLATINUM_FIELD_GIFT_POWER] = { "naturalGiftPower", N_("Natural Gift Power"),
    N_("The power of Natural Gift with this item"),
    GROUP_HELD, BYTE, FOLDED },
  [PLATINUM_FIELD_GIFT_TYPE] = { "naturalGiftType", N_("Natural Gift Type"),
    N_("The type of Natural Gift with this item"),
    GROUP_HELD, CONSTANT (5), .flags = ITEM_FIELD_NULLABLE | ITEM_FIELD_FOLDED },
  [PLATINUM_FIELD_PREVENT_TOSS] = { "preventToss", N_("Cannot Be Tossed or Sold"), NULL,
    GROUP_BAG, FLAG, FOLDED },
  [PLATINUM_FIELD_CAN_REGISTER] = { "canRegister", N_("Can Be Registered to Y"), NULL,
    GROUP_BAG, FLAG, FOLDED },
  [PLATINUM_FIELD_POCKET] = { "fieldPocket", N_("Pocket"), N_("Where the bag keeps it"),
    GROUP_BAG, CONSTANT (4), .flags = ITEM_FIELD_FILTER | ITEM_FIELD_COLUMN | ITEM_FIELD_SUMMARY,
    .alias = "pocket" },
  [PLATINUM_FIELD_BATTLE_POCKET] = { "battlePocket", N_("Pocket in Battle"),
    N_("Where the battle menu offers it"), GROUP_BAG, CONSTANT (5) },
  [PLATINUM_FIELD_USE] = { "fieldUseFunc", N_("Use in the Field"),
    N_("What happens when it is used from the bag"),
    GROUP_USE, CONSTANT (8), .flags = ITEM_FIELD_COLUMN, .alias = "use" },
  [PLATINUM_FIELD_BATTLE_USE] = { "battleUseFunc", N_("Use in Battle"),
    N_("The game uses 0 for nothing, 1 to catch, 2 on a Pokémon and 3 to flee"), GROUP_USE, BYTE },

  [PLATINUM_FIELD_PARAMS] = { "itemUseParams", N_("Acts on a Pokémon"),
    N_("Medicines, battle items and evolution stones need this"),
    GROUP_EFFECT, ITEM_FIELD_SECTION, ITEM_FIELD_NULLABLE, .applies = params_apply },
  [PLATINUM_FIELD_HEAL_SLEEP] = { "itemUseParams.healSleep", N_("Cures Sleep"), NULL,
    GROUP_CURES, PARAM_FLAG },
  [PLATINUM_FIELD_HEAL_POISON] = { "itemUseParams.healPoison", N_("Cures Poison"), NULL,
    GROUP_CURES, PARAM_FLAG },
  [PLATINUM_FIELD_HEAL_BURN] = { "itemUseParams.healBurn", N_("Cures a Burn"), NULL,
    GROUP_CURES, PARAM_FLAG },
  [PLATINUM_FIELD_HEAL_FREEZE] = { "itemUseParams.healFreeze", N_("Cures Freezing"), NULL,
    GROUP_CURES, PARAM_FLAG },
  [PLATINUM_FIELD_HEAL_PARALYSIS] = { "itemUseParams.healParalysis", N_("Cures Paralysis"), NULL,
    GROUP_CURES, PARAM_FLAG },
  [PLATINUM_FIELD_HEAL_CONFUSION] = { "itemUseParams.healConfusion", N_("Cures Confusion"), NULL,
    GROUP_CURES, PARAM_FLAG },
  [PLATINUM_FIELD_HEAL_ATTRACT] = { "itemUseParams.healAttract", N_("Cures Infatuation"), NULL,
    GROUP_CURES, PARAM_FLAG },
  [PLATINUM_FIELD_GUARD_SPEC] = { "itemUseParams.guardSpec", N_("Guards Against Lowered Stats"),
    NULL, GROUP_STAGES, PARAM_FLAG },
  [PLATINUM_FIELD_REVIVE] = { "itemUseParams.revive", N_("Revives a Fainted Pokémon"), NULL,
    GROUP_EFFECT, PARAM_FLAG },
  [PLATINUM_FIELD_REVIVE_ALL] = { "itemUseParams.reviveAll", N_("Revives the Whole Party"), NULL,
    GROUP_EFFECT, PARAM_FLAG },
  [PLATINUM_FIELD_LEVEL_UP] = { "itemUseParams.levelUp", N_("Raises the Level by One"), NULL,
    GROUP_EFFECT, PARAM_FLAG },
  [PLATINUM_FIELD_PP_UP] = { "itemUseParams.ppUp", N_("Raises a Move’s Maximum PP"), NULL,
    GROUP_EFFECT, PARAM_FLAG },
  [PLATINUM_FIELD_PP_MAX] = { "itemUseParams.ppMax", N_("Raises a Move’s PP to Its Limit"), NULL,
    GROUP_EFFECT, PARAM_FLAG },
  [PLATINUM_FIELD_PP_ALL_MOVES] = { "itemUseParams.restorePPAllMoves",
    N_("Restores PP to Every Move"), NULL, GROUP_EFFECT, PARAM_FLAG },
  [PLATINUM_FIELD_ATK_STAGES] = { "itemUseParams.atkStages", N_("Attack Stages"), HELP_STAGES,
    GROUP_STAGES, PARAM_BITS (4) },
  [PLATINUM_FIELD_DEF_STAGES] = { "itemUseParams.defStages", N_("Defense Stages"), HELP_STAGES,
    GROUP_STAGES, PARAM_BITS (4) },
  [PLATINUM_FIELD_SPATK_STAGES] = { "itemUseParams.spatkStages", N_("Sp. Atk Stages"), HELP_STAGES,
    GROUP_STAGES, PARAM_BITS (4) },
  [PLATINUM_FIELD_SPDEF_STAGES] = { "itemUseParams.spdefStages", N_("Sp. Def Stages"), HELP_STAGES,
    GROUP_STAGES, PARAM_BITS (4) },
  [PLATINUM_FIELD_SPEED_STAGES] = { "itemUseParams.speedStages", N_("Speed Stages"), HELP_STAGES,
    GROUP_STAGES, PARAM_BITS (4) },
  [PLATINUM_FIELD_ACC_STAGES] = { "itemUseParams.accStages", N_("Accuracy Stages"), HELP_STAGES,
    GROUP_STAGES, PARAM_BITS (4) },
  [PLATINUM_FIELD_CRIT_STAGES] = { "itemUseParams.critStages", N_("Critical-Hit Stages"),
    N_("Stages gained until the Pokémon leaves the battle, from 0 to 2"),
    GROUP_STAGES, PARAM_BITS (2) },
  [PLATINUM_FIELD_HP_RESTORED] = { "itemUseParams.hpRestored", N_("HP Restored"),
    N_("Up to 252 HP, or a share of the maximum"), GROUP_EFFECT, PARAM_SIGNED,
    .alias = "hp", .describe = describe_hp, .accepts = accepts_hp, .conversion = &hp_conversion },
  [PLATINUM_FIELD_PP_RESTORED] = { "itemUseParams.ppRestored", N_("PP Restored"),
    N_("Up to 126 PP, or all"), GROUP_EFFECT, PARAM_SIGNED, .alias = "pp", .describe = describe_pp },
  [PLATINUM_FIELD_HP_EVS] = { "itemUseParams.hpEVs", N_("HP EVs"), NULL,
    GROUP_EFFORT, PARAM_SIGNED },
  [PLATINUM_FIELD_ATK_EVS] = { "itemUseParams.atkEVs", N_("Attack EVs"), NULL,
    GROUP_EFFORT, PARAM_SIGNED },
  [PLATINUM_FIELD_DEF_EVS] = { "itemUseParams.defEVs", N_("Defense EVs"), NULL,
    GROUP_EFFORT, PARAM_SIGNED },
  [PLATINUM_FIELD_SPEED_EVS] = { "itemUseParams.speedEVs", N_("Speed EVs"), NULL,
    GROUP_EFFORT, PARAM_SIGNED },
  [PLATINUM_FIELD_SPATK_EVS] = { "itemUseParams.spatkEVs", N_("Sp. Atk EVs"), NULL,
    GROUP_EFFORT, PARAM_SIGNED },
  [PLATINUM_FIELD_SPDEF_EVS] = { "itemUseParams.spdefEVs", N_("Sp. Def EVs"), NULL,
    GROUP_EFFORT, PARAM_SIGNED },
  [PLATINUM_FIELD_FRIENDSHIP_LOW] = { "itemUseParams.friendshipLow", N_("Friendship Change Under 100"),
    NULL, GROUP_FRIENDSHIP, PARAM_FRIENDSHIP },
  [PLATINUM_FIELD_FRIENDSHIP_MED] = { "itemUseParams.friendshipMed", N_("Friendship Change From 100 to 199"),
    NULL, GROUP_FRIENDSHIP, PARAM_FRIENDSHIP },
  [PLATINUM_FIELD_FRIENDSHIP_HIGH] = { "itemUseParams.friendshipHigh", N_("Friendship Change From 200 Up"),
    NULL, GROUP_FRIENDSHIP, PARAM_FRIENDSHIP },

  [PLATINUM_FIELD_MOVE] = { "teachesMove", N_("Teaches"), N_("The move of a TM or HM"),
    GROUP_USE, CONSTANT (16), .flags = ITEM_FIELD_NULLABLE | ITEM_FIELD_SUMMARY, .alias = "move",
    .applies = move_applies },

  [PLATINUM_FIELD_BERRY] = { "berryData", N_("Berry Data"), N_("How it grows and tastes"),
    GROUP_BERRY, ITEM_FIELD_SECTION, ITEM_FIELD_NULLABLE, .applies = berry_applies },
  [PLATINUM_FIELD_BERRY_SIZE] = { "berryData.size", N_("Size"), NULL,
    GROUP_BERRY, WORD, .unit = N_("mm") },
  [PLATINUM_FIELD_FIRMNESS] = { "berryData.firmness", N_("Firmness"), NULL,
    GROUP_BERRY, CONSTANT (8) },
  [PLATINUM_FIELD_BASE_YIELD] = { "berryData.baseYield", N_("Base Yield"),
    N_("Watering multiplies it"), GROUP_BERRY, BYTE },
  [PLATINUM_FIELD_STAGE_DURATION] = { "berryData.stageDuration", N_("Hours per Growth Stage"), NULL,
    GROUP_BERRY, BYTE },
  [PLATINUM_FIELD_DRAIN_RATE] = { "berryData.moistureDrainRate", N_("Moisture Drain"),
    N_("How fast its soil dries"), GROUP_BERRY, BYTE },
  [PLATINUM_FIELD_SPICINESS] = { "berryData.spiciness", N_("Spicy"), NULL, GROUP_BERRY, BYTE },
  [PLATINUM_FIELD_DRYNESS] = { "berryData.dryness", N_("Dry"), NULL, GROUP_BERRY, BYTE },
  [PLATINUM_FIELD_SWEETNESS] = { "berryData.sweetness", N_("Sweet"), NULL, GROUP_BERRY, BYTE },
  [PLATINUM_FIELD_BITTERNESS] = { "berryData.bitterness", N_("Bitter"), NULL, GROUP_BERRY, BYTE },
  [PLATINUM_FIELD_SOURNESS] = { "berryData.sourness", N_("Sour"), NULL, GROUP_BERRY, BYTE },
  [PLATINUM_FIELD_SMOOTHNESS] = { "berryData.smoothness", N_("Smoothness"),
    N_("Counts when cooking Poffins"), GROUP_BERRY, BYTE },
};
/* clang-format on */

static void
add_field (ItemProject *project, const ItemField *field, const char *group)
{
  if (g_str_equal (field->group, group) && item_project_lookup_field (project, field->key) == NULL)
    item_project_add_fields (project, field, 1);
}

void
platinum_fields_add (ItemProject *project, const GPtrArray *own)
{
  static const char *const groups[] = {
    GROUP_TEXT,           GROUP_ICON,   GROUP_BAG,    GROUP_USE,        GROUP_BERRY, GROUP_EFFECT,
    GROUP_CURES,          GROUP_STAGES, GROUP_EFFORT, GROUP_FRIENDSHIP, GROUP_HELD,  GROUP_TRANSFER,
    PLATINUM_GROUP_ADDED,
  };
  /* These lead their groups. */
  static const PlatinumFieldId leading[] = {
    PLATINUM_FIELD_PRICE,       PLATINUM_FIELD_POCKET,       PLATINUM_FIELD_BATTLE_POCKET,
    PLATINUM_FIELD_PARAMS,      PLATINUM_FIELD_HP_RESTORED,  PLATINUM_FIELD_PP_RESTORED,
    PLATINUM_FIELD_HOLD_EFFECT, PLATINUM_FIELD_PP_ALL_MOVES,
  };
  const ItemField *fields[PLATINUM_N_FIELDS];

  g_return_if_fail (ITEM_IS_PROJECT (project));

  for (PlatinumFieldId id = 0; id < PLATINUM_N_FIELDS; id++)
    fields[id] = &platinum_fields[id];
  for (guint i = 0; own != NULL && i < own->len; i++)
    {
      PlatinumFieldId id = platinum_field_get_id (g_ptr_array_index (own, i));

      if (id != PLATINUM_FIELD_NONE)
        fields[id] = g_ptr_array_index (own, i);
    }

  for (gsize group = 0; group < G_N_ELEMENTS (groups); group++)
    {
      for (gsize i = 0; i < G_N_ELEMENTS (leading); i++)
        add_field (project, fields[leading[i]], groups[group]);
      for (PlatinumFieldId id = 0; id < PLATINUM_N_FIELDS; id++)
        add_field (project, fields[id], groups[group]);
      for (guint i = 0; own != NULL && i < own->len; i++)
        add_field (project, g_ptr_array_index (own, i), groups[group]);
    }
}

PlatinumFieldId
platinum_field_find (const char *key)
{
  for (PlatinumFieldId id = 0; id < PLATINUM_N_FIELDS; id++)
    if (g_strcmp0 (platinum_fields[id].key, key) == 0)
      return id;

  return PLATINUM_FIELD_NONE;
}

/* Views and histories keep pointers to fields, so those that are made for a checkout are never
 * freed. */
G_LOCK_DEFINE_STATIC (interned);
static GHashTable *interned_by_description;
static GHashTable *interned_ids;

const ItemField *
platinum_field_intern (PlatinumFieldId id, const ItemField *field)
{
  g_autofree char *description = NULL;
  ItemField *copy;

  g_return_val_if_fail (field != NULL, NULL);

  if (id != PLATINUM_FIELD_NONE && field->flags == platinum_fields[id].flags &&
      field->minimum == platinum_fields[id].minimum &&
      field->maximum == platinum_fields[id].maximum)
    return &platinum_fields[id];

  description =
    g_strdup_printf ("%d %d %d %lld %lld %s", id, field->type, field->flags,
                     (long long) field->minimum, (long long) field->maximum, field->key);

  G_LOCK (interned);
  if (interned_ids == NULL)
    {
      interned_by_description = g_hash_table_new (g_str_hash, g_str_equal);
      interned_ids = g_hash_table_new (NULL, NULL);
    }

  copy = g_hash_table_lookup (interned_by_description, description);
  if (copy == NULL)
    {
      copy = g_memdup2 (field, sizeof *field);
      copy->key = g_intern_string (field->key);
      copy->label = g_intern_string (field->label);
      g_hash_table_insert (interned_by_description, g_steal_pointer (&description), copy);
      g_hash_table_insert (interned_ids, copy, GUINT_TO_POINTER (id));
    }
  G_UNLOCK (interned);

  return copy;
}

PlatinumFieldId
platinum_field_get_id (const ItemField *field)
{
  gpointer interned_id = NULL;
  gboolean is_interned;

  for (PlatinumFieldId id = 0; id < PLATINUM_N_FIELDS; id++)
    if (field == &platinum_fields[id])
      return id;

  G_LOCK (interned);
  is_interned =
    interned_ids != NULL && g_hash_table_lookup_extended (interned_ids, field, NULL, &interned_id);
  G_UNLOCK (interned);

  return is_interned ? GPOINTER_TO_UINT (interned_id) : PLATINUM_FIELD_NONE;
}

/* The last member of a section. For any other field, the field itself. */
static PlatinumFieldId
get_last_within (PlatinumFieldId id)
{
  switch (id)
    {
    case PLATINUM_FIELD_ICON:
      return PLATINUM_FIELD_PALETTE;
    case PLATINUM_FIELD_PARAMS:
      return PLATINUM_FIELD_FRIENDSHIP_HIGH;
    case PLATINUM_FIELD_BERRY:
      return PLATINUM_FIELD_SMOOTHNESS;
    default:
      return id;
    }
}

static gboolean
is_within (PlatinumFieldId id, PlatinumFieldId section)
{
  return id > section && id <= get_last_within (section);
}

PlatinumFieldId
platinum_field_get_section (PlatinumFieldId id)
{
  if (is_within (id, PLATINUM_FIELD_ICON))
    return PLATINUM_FIELD_ICON;
  if (is_within (id, PLATINUM_FIELD_PARAMS))
    return PLATINUM_FIELD_PARAMS;
  if (is_within (id, PLATINUM_FIELD_BERRY))
    return PLATINUM_FIELD_BERRY;

  return PLATINUM_FIELD_ROOT;
}

const char *
platinum_field_get_name (PlatinumFieldId id)
{
  const char *key = platinum_fields[id].key;

  if (platinum_field_get_section (id) == PLATINUM_FIELD_ROOT)
    return key;

  return strchr (key, '.') + 1;
}

PlatinumFieldId
platinum_field_first (PlatinumFieldId section)
{
  return section == PLATINUM_FIELD_ROOT ? PLATINUM_FIELD_NAME : section + 1;
}

PlatinumFieldId
platinum_field_next (PlatinumFieldId id)
{
  PlatinumFieldId next = get_last_within (id) + 1;

  if (next >= PLATINUM_N_FIELDS || next > get_last_within (platinum_field_get_section (id)))
    return PLATINUM_FIELD_NONE;

  return next;
}

PlatinumFieldId
platinum_field_find_member (PlatinumFieldId section, const char *name, PlatinumFieldId guess)
{
  PlatinumFieldId id;

  for (id = guess; id != PLATINUM_FIELD_NONE; id = platinum_field_next (id))
    if (g_str_equal (platinum_field_get_name (id), name))
      return id;

  for (id = platinum_field_first (section); id != guess; id = platinum_field_next (id))
    if (g_str_equal (platinum_field_get_name (id), name))
      return id;

  return PLATINUM_FIELD_NONE;
}

gboolean
platinum_field_is_optional (PlatinumFieldId id)
{
  return id == PLATINUM_FIELD_MOVE || id == PLATINUM_FIELD_BERRY ||
         platinum_fields[id].fallback != NULL;
}

PlatinumFamilyId
platinum_field_get_family (PlatinumFieldId id)
{
  switch (id)
    {
    case PLATINUM_FIELD_GBA_ID:
      return PLATINUM_FAMILY_GBA_ITEM;
    case PLATINUM_FIELD_HOLD_EFFECT:
      return PLATINUM_FAMILY_HOLD_EFFECT;
    case PLATINUM_FIELD_PLUCK_EFFECT:
      return PLATINUM_FAMILY_PLUCK_EFFECT;
    case PLATINUM_FIELD_FLING_EFFECT:
      return PLATINUM_FAMILY_FLING_EFFECT;
    case PLATINUM_FIELD_GIFT_TYPE:
      return PLATINUM_FAMILY_TYPE;
    case PLATINUM_FIELD_POCKET:
      return PLATINUM_FAMILY_POCKET;
    case PLATINUM_FIELD_BATTLE_POCKET:
      return PLATINUM_FAMILY_BATTLE_POCKET;
    case PLATINUM_FIELD_USE:
      return PLATINUM_FAMILY_USE_FUNC;
    case PLATINUM_FIELD_MOVE:
      return PLATINUM_FAMILY_MOVE;
    case PLATINUM_FIELD_FIRMNESS:
      return PLATINUM_FAMILY_FIRMNESS;
    default:
      return PLATINUM_N_FAMILIES;
    }
}
