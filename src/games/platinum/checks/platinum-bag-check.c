/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "platinum-bag-check"

#include "config.h"

#include "games/platinum/checks/platinum-bag-check.h"

#include <glib/gi18n.h>
#include <string.h>
#include "games/platinum/code/platinum-code.h"
#include "games/platinum/items/platinum-list.h"
#include "games/platinum/platinum-project.h"
#include "games/platinum/text/platinum-text.h"

#define RETAIL_DESCRIPTION_LENGTH 129
#define RETAIL_BATTLE_POCKET_SIZE 36

/* clang-format off */
static const ItemRule pocket_rule = { "pocket-overfull", N_("Pockets that cannot hold all of their items"), ITEM_HARMS_GAME };
static const ItemRule battle_pocket_rule = { "battle-pocket-overfull", N_("Battle pockets with too many items"), ITEM_HARMS_GAME };
static const ItemRule description_rule = { "description-too-long", N_("Descriptions with too many characters"), ITEM_HARMS_GAME };
static const ItemRule medicine_rule = { "medicine-without-effect", N_("Medicines that have no effect"), ITEM_HARMS_GAME };

static const struct
{
  const char *pocket;
  const char *size;
} pockets[] = {
  { "POCKET_ITEMS",        "ITEM_POCKET_SIZE" },
  { "POCKET_KEY_ITEMS",    "KEY_ITEM_POCKET_SIZE" },
  { "POCKET_TMHMS",        "TMHM_POCKET_SIZE" },
  { "POCKET_BERRIES",      "BERRY_POCKET_SIZE" },
  { "POCKET_BALLS",        "POKEBALL_POCKET_SIZE" },
  { "POCKET_BATTLE_ITEMS", "BATTLE_ITEM_POCKET_SIZE" },
  { "POCKET_MAIL",         "MAIL_POCKET_SIZE" },
  { "POCKET_MEDICINE",     "MEDICINE_POCKET_SIZE" },
};

/* An item is listed once for each of these bits that its battlePocket has. */
static const struct
{
  const char *label;
  guint bits;
} battle_pockets[] = {
  { N_("Poké Balls"),     1 << 0 },
  { N_("Battle Items"),   1 << 1 },
  { N_("HP/PP Restore"),  1 << 2 | 1 << 4 },
  { N_("Status Healers"), 1 << 3 },
};
/* clang-format on */

/* Slot 0 is not an item, and Safari Balls are counted outside the bag. */
static gboolean
enters_bag (const PlatinumValues *values, guint slot)
{
  if (slot == 0 || values->item == NULL || values->item->error != NULL)
    return FALSE;

  return !g_str_equal (values->item->id, "ITEM_SAFARI_BALL") &&
         g_strcmp0 (platinum_item_get_string (values->item, PLATINUM_FIELD_GBA_ID),
                    "GBA_ITEM_SAFARI_BALL") != 0;
}

static void
report_pocket (ItemProject *project,
               const PlatinumFamily *sizes,
               const PlatinumConstant *size,
               const char *pocket,
               guint count,
               GPtrArray *diagnostics)
{
  g_autoptr (PlatinumSource) file =
    platinum_source_load (item_project_get_files (project), sizes->path);
  g_autofree char *number = g_strdup_printf ("%u", count);
  const CSymbol *macro = c_source_lookup (file->source, size->name);
  ItemDiagnostic *finding = item_diagnostics_add (
    diagnostics, &pocket_rule, ITEM_SEVERITY_WARNING, sizes->path,
    platinum_family_locate (sizes, size),
    ngettext (
      "%s has %u item, but %s gives it room for %lld, so the player cannot carry it. Making the pocket larger makes old saved games unreadable.",
      "%s has %u items, but %s gives it room for %lld, so the player cannot carry them all. Making the pocket larger makes old saved games unreadable.",
      count),
    pocket, count, size->name, (long long) size->value);

  if (macro->body.count == 1 && macro->body.tokens->kind == C_TOKEN_NUMBER)
    platinum_source_offer (file, macro->body.tokens, number, finding);
}

static void
check_pockets (ItemProject *project, const PlatinumValues *const *slots, GPtrArray *diagnostics)
{
  PlatinumConstants *constants = platinum_project_get_constants (project);
  const PlatinumFamily *names = platinum_constants_get (constants, PLATINUM_FAMILY_POCKET);
  const PlatinumFamily *sizes = platinum_constants_get (constants, PLATINUM_FAMILY_POCKET_SIZE);
  guint n_slots = platinum_list_count (project);

  for (gsize i = 0; i < G_N_ELEMENTS (pockets); i++)
    {
      const PlatinumConstant *pocket = platinum_family_lookup (names, pockets[i].pocket);
      const PlatinumConstant *size = platinum_family_lookup (sizes, pockets[i].size);
      guint count = 0;

      if (pocket == NULL || size == NULL)
        continue;

      for (guint slot = 0; slot < n_slots; slot++)
        if (slots[slot]->numbers[PLATINUM_FIELD_POCKET] == pocket->value &&
            enters_bag (slots[slot], slot))
          count++;

      if (count > size->value)
        report_pocket (project, sizes, size, pocket->name, count, diagnostics);
    }
}

static void
check_battle_pockets (ItemProject *project,
                      const PlatinumValues *const *slots,
                      GPtrArray *diagnostics)
{
  gint64 size = platinum_code_get_constant (
    project, "BATTLE_POCKET_SIZE", PLATINUM_ITEM_CONSTANTS_PATH, RETAIL_BATTLE_POCKET_SIZE);
  guint n_slots = platinum_list_count (project);

  for (gsize i = 0; i < G_N_ELEMENTS (battle_pockets); i++)
    {
      const PlatinumItem *first_extra = NULL;
      guint count = 0;

      for (guint slot = 0; slot < n_slots; slot++)
        {
          gint32 mask = slots[slot]->numbers[PLATINUM_FIELD_BATTLE_POCKET];

          if (mask <= 0 || !enters_bag (slots[slot], slot))
            continue;

          count += __builtin_popcount (mask & battle_pockets[i].bits);
          if (count > size && first_extra == NULL)
            first_extra = slots[slot]->item;
        }

      if (first_extra != NULL)
        platinum_item_add_finding (
          first_extra, PLATINUM_FIELD_BATTLE_POCKET, diagnostics, &battle_pocket_rule,
          ITEM_SEVERITY_WARNING,
          _ (
            "the battle pocket “%s” has %u items, but BATTLE_POCKET_SIZE gives it room for %lld. A player who owns more overwrites the next pocket."),
          _ (battle_pockets[i].label), count, (long long) size);
    }
}

/* The size of the string that is made last before @call: "String_Init (130, …)". */
static gint64
find_buffer_size (ItemProject *project, const CSource *source, const CToken *call)
{
  CTokens all = c_source_get_tokens (source);
  gint64 size = 0;

  for (const CToken *token = call; token > all.tokens && token->line + 3 >= call->line; token--)
    if ((c_token_is (token, "String_Init") || c_token_is (token, "Strbuf_Init")) &&
        token + 3 < call && c_token_is (token + 3, ",") &&
        platinum_constants_evaluate (platinum_project_get_constants (project), source,
                                     (CTokens){ token + 2, 1 }, &size, NULL))
      return size;

  return G_MAXINT;
}

/* The bag, the battle bag and the shops each load descriptions into a buffer of their own. */
static gint64
read_description_limit (ItemProject *project)
{
  g_autoptr (GPtrArray) files = platinum_code_load_all (project, "Item_LoadDescription");
  gint64 smallest = G_MAXINT;

  if (files->len == 0)
    return RETAIL_DESCRIPTION_LENGTH;

  for (guint i = 0; i < files->len; i++)
    {
      const CSource *source = ((const PlatinumSource *) files->pdata[i])->source;
      CTokens rest = c_source_get_tokens (source);
      const CToken *call;

      while ((call = platinum_tokens_find (rest, "Item_LoadDescription (")) != NULL)
        {
          gint64 size = find_buffer_size (project, source, call);

          smallest = MIN (smallest, size);
          rest = platinum_tokens_after (rest, call);
        }
    }

  /* The last place is for the end of the string. */
  return smallest - 1;
}

/* A line break is a character too. Commands such as {COLOR 1} are left out of the count. */
static guint
count_characters (const char *text)
{
  gboolean in_command = FALSE;
  guint count = 0;

  for (const char *c = text; *c != '\0'; c = g_utf8_next_char (c))
    {
      in_command |= *c == '{';
      count += !in_command;
      in_command &= *c != '}';
    }

  return count;
}

static void
check_descriptions (ItemProject *project, GPtrArray *diagnostics)
{
  const GPtrArray *records = item_project_get_records (project);
  gint64 limit = -1;

  for (guint i = 0; i < records->len; i++)
    {
      g_autofree char *text = platinum_text_dup_field (records->pdata[i], PLATINUM_DESCRIPTION_KEY);
      guint length = text != NULL ? count_characters (text) : 0;

      if (length <= RETAIL_DESCRIPTION_LENGTH)
        continue;
      if (limit < 0)
        limit = read_description_limit (project);

      if (length > limit)
        platinum_item_add_finding (
          platinum_record_get_item (records->pdata[i]), PLATINUM_FIELD_DESCRIPTION, diagnostics,
          &description_rule, ITEM_SEVERITY_ERROR,
          _ (
            "it has %u characters, but the bag has room for %lld and would show nothing. Shorten it."),
          length, (long long) limit);
    }
}

/* Friendship changes only along with another effect. */
static gboolean
has_effect (const PlatinumValues *values)
{
  for (PlatinumFieldId id = PLATINUM_FIELD_HEAL_SLEEP; id < PLATINUM_FIELD_FRIENDSHIP_LOW; id++)
    if (values->numbers[id] != 0)
      return TRUE;

  return FALSE;
}

/* A hack may give an item its effect by name, where items are used. */
static gboolean
has_own_code (ItemProject *project, const char *id)
{
  g_autoptr (GPtrArray) files = platinum_code_load_all (project, id);

  for (guint i = 0; i < files->len; i++)
    {
      const PlatinumSource *file = files->pdata[i];

      if ((strstr (file->path, "item_use") != NULL || strstr (file->path, "party_menu") != NULL) &&
          platinum_tokens_find (c_source_get_tokens (file->source), id) != NULL)
        return TRUE;
    }

  return FALSE;
}

static gboolean
has_value (const PlatinumValues *values, PlatinumFieldId field, const char *constant)
{
  return g_strcmp0 (platinum_item_get_string (values->item, field), constant) == 0;
}

/* It is among the medicines, but neither the bag, a battle nor holding it does anything with it. */
static gboolean
is_unusable_medicine (const PlatinumValues *values)
{
  return has_value (values, PLATINUM_FIELD_POCKET, "POCKET_MEDICINE") &&
         has_value (values, PLATINUM_FIELD_USE, "ITEM_USE_FUNC_NONE") &&
         has_value (values, PLATINUM_FIELD_HOLD_EFFECT, "HOLD_EFFECT_NONE") &&
         values->numbers[PLATINUM_FIELD_BATTLE_POCKET] == 0;
}

static void
check_medicine (ItemProject *project, const PlatinumValues *values, GPtrArray *diagnostics)
{
  const ItemRecord *record = item_project_lookup (project, values->item->id);

  if (is_unusable_medicine (values))
    platinum_item_add_finding (
      values->item, PLATINUM_FIELD_USE, diagnostics, &medicine_rule, ITEM_SEVERITY_WARNING,
      _ (
        "the item is in the Medicine pocket, but the bag does not offer to use it. A medicine needs ITEM_USE_FUNC_HEALING."));

  /* A misspelled or mistyped effect has a finding of its own. */
  if (!has_value (values, PLATINUM_FIELD_USE, "ITEM_USE_FUNC_HEALING") || has_effect (values) ||
      item_record_has_odd_data (record) || has_own_code (project, record->id))
    return;

  platinum_item_add_finding (
    values->item, PLATINUM_FIELD_PARAMS, diagnostics, &medicine_rule, ITEM_SEVERITY_WARNING,
    _ (
      "the item is used as a medicine but has no effect, so the game always says “It won’t have any effect.” Give it an effect."));
}

void
platinum_bag_check (ItemProject *project,
                    const PlatinumValues *const *slots,
                    GPtrArray *diagnostics)
{
  g_return_if_fail (PLATINUM_IS_PROJECT (project));

  check_pockets (project, slots, diagnostics);
  check_battle_pockets (project, slots, diagnostics);
  check_descriptions (project, diagnostics);

  for (guint slot = 0; slot < platinum_list_count (project); slot++)
    if (enters_bag (slots[slot], slot))
      check_medicine (project, slots[slot], diagnostics);
}
