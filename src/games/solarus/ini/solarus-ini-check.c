/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-ini-check"

#include "config.h"

#include "games/solarus/ini/solarus-ini-project-private.h"

#include <glib/gi18n.h>

#include "games/solarus/common/solarus-names.h"

/* Each guess at a misspelled target compares with every item. */
#define MAX_GUESSES 100

#define LAST_FLAG 32767

/* clang-format off */
static const ItemRule slot_rule =
  { "bad-variable", N_ ("Savegame variables that cannot be used"), ITEM_HARMS_OUTPUT };
static const ItemRule shared_slot_rule =
  { "shared-variable", N_ ("Savegame variables with two meanings"), ITEM_HARMS_OUTPUT };
static const ItemRule unsaved_rule =
  { "unsaved-item", N_ ("Items that need a possession variable"), ITEM_HARMS_OUTPUT };
static const ItemRule target_rule =
  { "unknown-counter", N_ ("Bags and refills without a counter"), ITEM_HARMS_OUTPUT };
static const ItemRule order_rule =
  { "limiter-order", N_ ("Bags that are defined before their counter"), ITEM_HARMS_OUTPUT };
static const ItemRule limiters_rule =
  { "two-limiters", N_ ("Counters that two items limit"), ITEM_HARMS_OUTPUT };
static const ItemRule maximum_rule =
  { "no-maximum", N_ ("Counters without a maximum"), ITEM_HARMS_OUTPUT };
static const ItemRule capacity_rule =
  { "bad-maximum", N_ ("Maximums that the engine refuses"), ITEM_HARMS_OUTPUT };
static const ItemRule initial_rule =
  { "bad-initial-variant", N_ ("Initial variants that do not exist"), ITEM_HARMS_OUTPUT };
static const ItemRule probability_rule =
  { "drop-chances", N_ ("Chances that add up to too much"), ITEM_HARMS_OUTPUT };

/* Maps are not upgraded, so their faults do not harm the outputs. */
static const ItemRule random_rule =
  { "random-treasure", N_ ("Random drops in chests and shops"), ITEM_HARMS_GAME };
static const ItemRule flag_rule =
  { "bad-flag", N_ ("Flags that cannot be saved"), ITEM_HARMS_GAME };
/* clang-format on */

typedef struct
{
  const SolarusRule *rule;
  SolarusIniKey key;
} SlotOwner;

typedef struct
{
  SolarusIniProject *project;
  GPtrArray *diagnostics;
  SolarusRules *rules;
  /* The first to use each slot. */
  SlotOwner owners[SOLARUS_LAST_SLOT + 1];
  guint n_guesses;
  gint64 total_probability;
} Check;

#define REPORT(check, cause, severity, rule, key, ...)                                             \
  solarus_ini_report ((check)->project, (check)->diagnostics, cause, ITEM_SEVERITY_##severity,     \
                      (rule)->id, &solarus_ini_fields[key], __VA_ARGS__)

static guint
get_line (const SolarusRule *rule, SolarusIniKey key)
{
  return item_record_get_line (rule->record, solarus_ini_fields[key].key);
}

static gboolean
fix_slot (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  ItemProject *project = item_edit_get_project (edit, error);
  const ItemRecord *record;
  const char *key = g_variant_get_string (diagnostic->fix_data, NULL);
  g_autoptr (GVariant) slot = NULL;

  if (project == NULL)
    return FALSE;

  record = item_project_find (project, diagnostic->id, error);
  if (record == NULL)
    return FALSE;

  slot = solarus_project_suggest_variable (SOLARUS_PROJECT (project), record, key);
  if (slot != NULL)
    return item_edit_set (edit, diagnostic->id, key, slot, error);

  g_set_error (error, ITEM_ERROR, ITEM_ERROR_TOO_LARGE, _ ("No savegame variable is free"));
  return FALSE;
}

static void
offer_slot (ItemDiagnostic *diagnostic, SolarusIniKey key)
{
  item_diagnostic_set_fix (diagnostic, _ ("Use a Free Variable"), fix_slot,
                           g_variant_new_string (solarus_ini_fields[key].key));
}

static void
check_slot (Check *check, const SolarusRule *rule, SolarusIniKey key, int slot)
{
  const char *name = solarus_ini_fields[key].key;
  SlotOwner *owner;

  /* The check of values finds those that are no slots at all. */
  if (slot < 0 || slot > SOLARUS_LAST_SLOT)
    return;

  owner = &check->owners[slot];
  if (slot < SOLARUS_FIRST_SLOT)
    offer_slot (
      REPORT (
        check, &slot_rule, ERROR, rule, key,
        _ ("%s of “%s” is %d, a slot that is reserved for the engine. A quest can use %d to %d."),
        name, rule->id, slot, SOLARUS_FIRST_SLOT, SOLARUS_LAST_SLOT),
      key);
  else if (owner->rule == NULL)
    *owner = (SlotOwner){ rule, key };
  /* Two bows may share one stock of arrows. */
  else if (key != SOLARUS_INI_COUNTER || owner->key != SOLARUS_INI_COUNTER)
    offer_slot (REPORT (check, &shared_slot_rule, ERROR, rule, key,
                        _ ("Slot %d is both the %s of “%s” and the %s of “%s” at %s:%u"), slot,
                        name, rule->id, solarus_ini_fields[owner->key].key, owner->rule->id,
                        check->project->path, get_line (owner->rule, owner->key)),
                key);
  else
    REPORT (check, &shared_slot_rule, NOTE, rule, key,
            _ ("“%s” shares the counter in slot %d with “%s” at %s:%u"), rule->id, slot,
            owner->rule->id, check->project->path, get_line (owner->rule, owner->key));
}

static void
report_unsaved (Check *check, const SolarusRule *rule, SolarusIniKey key, ItemSeverity severity)
{
  offer_slot (solarus_ini_report (
                check->project, check->diagnostics, &unsaved_rule, severity, rule->id,
                &solarus_ini_fields[key],
                _ ("%s of “%s” needs a savegame_variable, since the item is not saved without one"),
                solarus_ini_fields[key].key, rule->id),
              SOLARUS_INI_VARIABLE);
}

/* It is an error where the engine would stop, and a warning where the key only does nothing. */
static void
check_unsaved (Check *check, const SolarusRule *rule)
{
  if (rule->limits.name != NULL)
    report_unsaved (check, rule, SOLARUS_INI_LIMITS,
                    rule->limits.item != NULL ? ITEM_SEVERITY_ERROR : ITEM_SEVERITY_WARNING);
  if (rule->initial_variant != 0)
    report_unsaved (check, rule, SOLARUS_INI_INITIAL_VARIANT, ITEM_SEVERITY_WARNING);
  if (solarus_rule_has_counter (rule))
    report_unsaved (check, rule, SOLARUS_INI_COUNTER, ITEM_SEVERITY_ERROR);
  if (item_record_get_boolean (rule->record, solarus_ini_fields[SOLARUS_INI_ASSIGNABLE].key))
    report_unsaved (check, rule, SOLARUS_INI_ASSIGNABLE, ITEM_SEVERITY_ERROR);
}

/* A counter that @name is the start of, or else is spelled like. */
static const char *
guess_target (Check *check, const char *name)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *start = g_strconcat (name, "_", NULL);

  if (check->n_guesses++ >= MAX_GUESSES)
    return NULL;

  for (guint i = 0; i < check->rules->items->len; i++)
    {
      const SolarusRule *rule = check->rules->items->pdata[i];

      if (solarus_rule_has_counter (rule) && g_str_has_prefix (rule->id, start))
        return rule->id;
      if (solarus_rule_has_counter (rule))
        g_ptr_array_add (names, (char *) rule->id);
    }

  for (SolarusStat stat = SOLARUS_STAT_LIFE; stat < SOLARUS_N_STATS; stat++)
    if (!g_str_equal (name, solarus_stat_get_name (stat)))
      g_ptr_array_add (names, (char *) solarus_stat_get_name (stat));

  return text_closest (name, (const char *const *) names->pdata, names->len);
}

static void
check_target (Check *check, const SolarusRule *rule, SolarusIniKey key, SolarusTarget target)
{
  const char *name = solarus_ini_fields[key].key;
  g_autofree char *label = NULL;
  ItemDiagnostic *diagnostic;
  const char *guess;

  if (target.item != NULL && !solarus_rule_has_counter (target.item))
    REPORT (check, &target_rule, ERROR, rule, key, _ ("%s of “%s” is “%s”, which has no counter"),
            name, rule->id, target.name);

  if (target.name == NULL || target.item != NULL || target.stat != SOLARUS_STAT_NONE)
    return;

  guess = guess_target (check, target.name);
  if (guess == NULL)
    {
      REPORT (check, &target_rule, ERROR, rule, key, _ ("%s of “%s” is “%s”, which is not an item"),
              name, rule->id, target.name);
      return;
    }

  label = g_strdup_printf (_ ("Change to “%s”"), guess);
  diagnostic = REPORT (check, &target_rule, ERROR, rule, key,
                       _ ("%s of “%s” is “%s”, which is not an item; did you mean “%s”?"), name,
                       rule->id, target.name, guess);
  item_diagnostic_set_fix_value (diagnostic, label, g_variant_new_string (guess));
  diagnostic->fix_is_guess = TRUE;
}

static gboolean
fix_order (ItemEdit *edit, ItemDiagnostic *diagnostic, GError **error)
{
  return solarus_ini_order_limiter (edit, diagnostic->id, error);
}

static void
check_limiter (Check *check, const SolarusRule *rule, const SolarusRule *limited)
{
  if (limited == rule)
    REPORT (check, &order_rule, ERROR, rule, SOLARUS_INI_LIMITS,
            _ ("limit_for_counter of “%s” is the item itself"), rule->id);
  else if (limited->index > rule->index)
    item_diagnostic_set_fix (
      REPORT (
        check, &order_rule, ERROR, rule, SOLARUS_INI_LIMITS,
        _ ("limit_for_counter of “%s” is “%s”, which must be defined before it, but is on line %u"),
        rule->id, limited->id, limited->record->line),
      _ ("Move the Counter Up"), fix_order, NULL);

  if (limited->limiter != rule)
    REPORT (check, &limiters_rule, WARNING, rule, SOLARUS_INI_LIMITS,
            _ ("“%s” does not count as the limit of “%s”, since “%s” on line %u limits it too"),
            rule->id, limited->id, limited->limiter->id,
            get_line (limited->limiter, SOLARUS_INI_LIMITS));
}

static void
check_capacities (Check *check, const SolarusRule *rule)
{
  const SolarusRule *limited = rule->limits.item;
  gboolean needs_some =
    rule->limits.stat == SOLARUS_STAT_LIFE || rule->limits.stat == SOLARUS_STAT_MONEY;

  for (int variant = 1; variant <= rule->n_variants; variant++)
    {
      const ItemField *field = solarus_ini_variant_field (SOLARUS_INI_AMOUNT, variant);
      int amount = rule->variants[variant].amount;

      if (limited != NULL && limited->limit > 0 && amount > limited->limit)
        solarus_ini_report (check->project, check->diagnostics, &capacity_rule, ITEM_SEVERITY_ERROR,
                            rule->id, field,
                            _ ("%s of “%s” is %d, above the limit of %d that “%s” has itself"),
                            field->key, rule->id, amount, limited->limit, limited->id);
      else if (needs_some && amount == 0)
        solarus_ini_report (check->project, check->diagnostics, &capacity_rule, ITEM_SEVERITY_ERROR,
                            rule->id, field,
                            _ ("%s of “%s” is 0, which cannot be the maximum of “%s”"), field->key,
                            rule->id, rule->limits.name);
    }
}

static void
check_counter (Check *check, const SolarusRule *rule)
{
  if (solarus_rule_has_counter (rule) && rule->limit == 0 && rule->limiter == NULL)
    REPORT (
      check, &maximum_rule, ERROR, rule, SOLARUS_INI_COUNTER,
      _ (
        "The counter of “%s” has no maximum: give it a limit, or name it in another item’s limit_for_counter"),
      rule->id);
  else if (!solarus_rule_has_counter (rule) && rule->limit != 0)
    REPORT (check, &solarus_ini_rule_idle_key, WARNING, rule, SOLARUS_INI_LIMIT,
            _ ("limit of “%s” does nothing, since the item has no counter"), rule->id);
}

static void
check_probabilities (Check *check, const SolarusRule *rule)
{
  for (int variant = 1; variant <= rule->n_variants; variant++)
    {
      gint64 before = check->total_probability;

      check->total_probability += rule->variants[variant].probability;
      if (before <= SOLARUS_DROP_SCALE && check->total_probability > SOLARUS_DROP_SCALE)
        solarus_ini_report (
          check->project, check->diagnostics, &probability_rule, ITEM_SEVERITY_WARNING, rule->id,
          solarus_ini_variant_field (SOLARUS_INI_PROBABILITY, variant),
          _ (
            "The probabilities of all items add up to more than %d, so “%s” and the items whose ids follow it drop less often, or never"),
          SOLARUS_DROP_SCALE, rule->id);
    }
}

static void
check_rule (Check *check, const SolarusRule *rule)
{
  check_slot (check, rule, SOLARUS_INI_VARIABLE, rule->variable);
  check_slot (check, rule, SOLARUS_INI_COUNTER, rule->counter);
  check_counter (check, rule);
  check_target (check, rule, SOLARUS_INI_LIMITS, rule->limits);
  check_target (check, rule, SOLARUS_INI_CHANGES, rule->changes);
  check_capacities (check, rule);

  if (rule->limits.item != NULL)
    check_limiter (check, rule, rule->limits.item);

  if (!solarus_rule_is_saved (rule))
    check_unsaved (check, rule);
  else if (rule->changes.name != NULL)
    REPORT (check, &solarus_ini_rule_idle_key, WARNING, rule, SOLARUS_INI_CHANGES,
            _ ("changes_counter of “%s” adds nothing, since the item has a savegame_variable"),
            rule->id);

  if (rule->initial_variant > rule->n_variants)
    REPORT (check, &initial_rule, ERROR, rule, SOLARUS_INI_INITIAL_VARIANT,
            _ ("initial_variant of “%s” is %d, but nb_variants is %d"), rule->id,
            rule->initial_variant, rule->n_variants);
}

void
solarus_ini_project_check_items (SolarusIniProject *self, GPtrArray *diagnostics)
{
  g_autoptr (SolarusRules) rules =
    solarus_rules_new (item_project_get_records (ITEM_PROJECT (self)));
  Check check = { .project = self, .diagnostics = diagnostics, .rules = rules };

  solarus_ini_check_keys (self, diagnostics);
  for (guint i = 0; i < rules->items->len; i++)
    {
      check_rule (&check, rules->items->pdata[i]);
      check_probabilities (&check, rules->sorted->pdata[i]);
    }
}

/* The maps of a dungeon share their small keys' slot with each other, but with no item. */
static void
check_small_keys (SolarusIniProject *self, GPtrArray *diagnostics)
{
  SolarusProject *quest = SOLARUS_PROJECT (self);
  const GArray *entries = solarus_project_get_maps (quest);
  const GPtrArray *records = item_project_get_records (ITEM_PROJECT (self));
  const SolarusIniKey keys[] = { SOLARUS_INI_VARIABLE, SOLARUS_INI_COUNTER };
  const char *paths[SOLARUS_LAST_SLOT + 1] = { NULL };

  for (guint i = 0; i < entries->len; i++)
    {
      const char *path = g_array_index (entries, SolarusMapEntry, i).path;
      g_autoptr (SolarusMap) map = solarus_project_read_map (quest, path);

      if (map->small_keys_variable >= SOLARUS_FIRST_SLOT &&
          map->small_keys_variable <= SOLARUS_LAST_SLOT)
        paths[map->small_keys_variable] = path;
    }

  for (guint i = 0; i < records->len; i++)
    for (gsize j = 0; j < G_N_ELEMENTS (keys); j++)
      {
        const ItemRecord *record = records->pdata[i];
        const ItemField *field = &solarus_ini_fields[keys[j]];
        gint64 slot = item_record_get_integer (record, field->key, SOLARUS_NO_SLOT);

        if (slot >= 0 && slot <= SOLARUS_LAST_SLOT && paths[slot] != NULL)
          offer_slot (solarus_ini_report (
                        self, diagnostics, &shared_slot_rule, ITEM_SEVERITY_ERROR, record->id,
                        field,
                        _ ("Slot %d is both the %s of “%s” and the small keys of the map at %s:1"),
                        (int) slot, field->key, record->id, paths[slot]),
                      keys[j]);
      }
}

void
solarus_ini_check (ItemProject *project, GPtrArray *diagnostics, ItemJob *job)
{
  SolarusIniProject *self = SOLARUS_INI_PROJECT (project);
  g_autofree char *list = solarus_project_path (SOLARUS_PROJECT (self), SOLARUS_RESOURCE_LIST);

  solarus_ini_project_check_items (self, diagnostics);
  solarus_project_check_quest (SOLARUS_PROJECT (self), diagnostics, job);
  check_small_keys (self, diagnostics);

  if (self->resources != NULL && self->resources->fault != NULL)
    item_diagnostics_add (diagnostics, &solarus_rule_unreadable_file, ITEM_SEVERITY_ERROR, list,
                          self->resources->fault_position, "%s", self->resources->fault);
}

void
solarus_ini_check_entity (SolarusProject *project,
                          const char *path,
                          const SolarusEntity *entity,
                          const ItemRecord *record,
                          GPtrArray *diagnostics)
{
  const SolarusAnimation *animation =
    record != NULL ? solarus_project_get_animation (project, record->id) : NULL;

  if (entity->random && (entity->type == SOLARUS_ENTITY_CHEST || solarus_entity_is_shop (entity)))
    item_diagnostics_add (diagnostics, &random_rule, ITEM_SEVERITY_ERROR, path, entity->position,
                          _ ("A chest or a shop cannot hold “_random”"));

  if (entity->flag != NULL &&
      !g_ascii_string_to_signed (entity->flag, 10, 0, LAST_FLAG, NULL, NULL))
    item_diagnostics_add (diagnostics, &flag_rule, ITEM_SEVERITY_ERROR, path, entity->position,
                          _ ("The flag %s is not between 0 and %d"), entity->flag, LAST_FLAG);

  /* A variant that the sprite lacks too has been reported. */
  if (record != NULL && entity->variant > record->n_variants &&
      (animation == NULL || entity->variant <= animation->directions->len))
    item_diagnostic_set_item (item_diagnostics_add (diagnostics, &solarus_rule_unknown_variant,
                                                    ITEM_SEVERITY_ERROR, path, entity->position,
                                                    _ ("“%s” has no variant %lld"), record->id,
                                                    (long long) entity->variant),
                              record->id, NULL);
}
