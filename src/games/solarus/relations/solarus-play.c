/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "solarus-play"

#include "config.h"

#include "games/solarus/relations/solarus-play.h"

#include <glib/gi18n.h>

typedef struct
{
  int slots[SOLARUS_LAST_SLOT + 1];
  SolarusMeter stats[SOLARUS_N_STATS];
} Savegame;

struct _SolarusPlay
{
  SolarusRules *rules;
  Savegame save;
  /* The level of each ability by name, and the same for the gift under way. */
  GHashTable *abilities;
  GHashTable *new_abilities;
};

G_DEFINE_QUARK (SolarusPlayError, solarus_play_error)

static gboolean fatal (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

static gboolean
fatal (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (
    error, g_error_new_valist (SOLARUS_PLAY_ERROR, SOLARUS_PLAY_ERROR_FATAL, format, arguments));
  va_end (arguments);

  return FALSE;
}

static gboolean
slot_exists (int slot)
{
  return slot >= 0 && slot <= SOLARUS_LAST_SLOT;
}

static int
get_slot (const SolarusPlay *self, int slot)
{
  return slot_exists (slot) ? self->save.slots[slot] : 0;
}

int
solarus_play_get_variant (const SolarusPlay *self, const SolarusRule *item)
{
  g_return_val_if_fail (self != NULL, 0);
  g_return_val_if_fail (item != NULL, 0);

  return get_slot (self, item->variable);
}

/* Today a bag replaces the counter's own maximum. */
static int
get_scripted_maximum (const SolarusPlay *self, const SolarusRule *item)
{
  const SolarusRule *bag = item->limiter;
  int variant = bag != NULL ? solarus_play_get_variant (self, bag) : 0;

  if (bag != NULL && bag->hides_amounts)
    return SOLARUS_NO_MAXIMUM;
  if (bag == NULL || (variant == 0 && !bag->starts_at_zero))
    return item->limit;

  return variant <= bag->n_variants ? bag->variants[variant].amount : 0;
}

static int
get_maximum (const SolarusPlay *self, const SolarusRule *item)
{
  int variant;

  if (!self->rules->is_ini)
    return get_scripted_maximum (self, item);

  if (item->limit != 0)
    return MAX (item->limit, SOLARUS_NO_MAXIMUM);
  if (item->limiter == NULL || !solarus_rule_is_saved (item->limiter))
    return SOLARUS_NO_MAXIMUM;

  variant = solarus_play_get_variant (self, item->limiter);
  if (variant > item->limiter->n_variants)
    return SOLARUS_NO_MAXIMUM;

  return item->limiter->variants[variant].amount;
}

SolarusMeter
solarus_play_get_meter (const SolarusPlay *self, SolarusTarget target)
{
  if (target.item == NULL)
    return self->save.stats[target.stat];

  return (SolarusMeter){ get_slot (self, target.item->counter), get_maximum (self, target.item) };
}

int
solarus_play_get_ability (const SolarusPlay *self, const char *ability)
{
  g_return_val_if_fail (self != NULL, 0);

  return GPOINTER_TO_INT (g_hash_table_lookup (self->abilities, ability));
}

static void
confer_ability (SolarusPlay *self, const SolarusRule *item, int variant)
{
  if (item->ability != NULL)
    g_hash_table_insert (self->new_abilities, (gpointer) item->ability, GINT_TO_POINTER (variant));
}

static gboolean
set_variant (SolarusPlay *self, const SolarusRule *item, int variant, GError **error)
{
  if (!slot_exists (item->variable))
    return fatal (error, _ ("“%s” has no savegame variable"), item->id);

  self->save.slots[item->variable] = variant;
  confer_ability (self, item, variant);

  return TRUE;
}

static gboolean
ensure_owned (SolarusPlay *self, const SolarusRule *item, GError **error)
{
  return solarus_play_get_variant (self, item) > 0 || set_variant (self, item, 1, error);
}

static gboolean
set_amount (SolarusPlay *self, const SolarusRule *item, int amount, GError **error)
{
  int maximum = get_maximum (self, item);

  if (!slot_exists (item->counter))
    return fatal (error, _ ("“%s” has no counter"), item->id);
  if (maximum == SOLARUS_NO_MAXIMUM)
    return fatal (error, _ ("The counter of “%s” has no maximum"), item->id);
  if (amount < 0 || amount > maximum)
    return fatal (error, _ ("The counter of “%s” cannot hold %d"), item->id, amount);

  self->save.slots[item->counter] = amount;
  return TRUE;
}

static gboolean
check_target (SolarusTarget target, GError **error)
{
  if (target.name != NULL && target.item == NULL && target.stat == SOLARUS_STAT_NONE)
    return fatal (error, _ ("There is no item “%s”"), target.name);

  return TRUE;
}

static gboolean
apply_limit (SolarusPlay *self, SolarusTarget target, int maximum, GError **error)
{
  SolarusMeter *meter = &self->save.stats[target.stat];

  if (target.item != NULL)
    {
      if (!ensure_owned (self, target.item, error))
        return FALSE;

      return set_amount (self, target.item, maximum, error);
    }

  if (maximum < (target.stat == SOLARUS_STAT_MAGIC ? 0 : 1))
    return fatal (error, _ ("The maximum of “%s” cannot be %d"), target.name, maximum);

  meter->maximum = maximum;
  if (target.stat != SOLARUS_STAT_MONEY)
    meter->amount = maximum;

  return TRUE;
}

static int
add_up_to (SolarusMeter meter, int amount)
{
  int maximum = meter.maximum == SOLARUS_NO_MAXIMUM ? G_MAXINT : meter.maximum;

  return MIN ((gint64) meter.amount + amount, maximum);
}

static gboolean
apply_change (SolarusPlay *self, SolarusTarget target, int amount, GError **error)
{
  int total;

  if (target.item != NULL && !ensure_owned (self, target.item, error))
    return FALSE;

  total = add_up_to (solarus_play_get_meter (self, target), amount);
  if (target.item != NULL)
    return set_amount (self, target.item, total, error);
  if (total < 0)
    return fatal (error, _ ("The counter of “%s” cannot hold %d"), target.name, total);

  self->save.stats[target.stat].amount = total;
  return TRUE;
}

static gboolean
fill_counter (SolarusPlay *self, const SolarusRule *item, GError **error)
{
  if (item->limiter != NULL && !ensure_owned (self, item->limiter, error))
    return FALSE;

  return set_amount (self, item, get_maximum (self, item), error);
}

static gboolean
apply_gift (SolarusPlay *self, const SolarusRule *item, int variant, GError **error)
{
  int amount;

  if (variant < 1 || variant > item->n_variants)
    return fatal (error, _ ("“%s” has no variant %d"), item->id, variant);
  if (!check_target (item->limits, error))
    return FALSE;
  if (!check_target (item->changes, error))
    return FALSE;

  amount = item->variants[variant].amount;

  if (!solarus_rule_is_saved (item))
    {
      if (item->changes.name != NULL && !apply_change (self, item->changes, amount, error))
        return FALSE;

      confer_ability (self, item, variant);
      return TRUE;
    }

  if (!set_variant (self, item, variant, error))
    return FALSE;
  if (solarus_rule_has_counter (item) && !fill_counter (self, item, error))
    return FALSE;
  if (item->limits.name != NULL && !apply_limit (self, item->limits, amount, error))
    return FALSE;

  return TRUE;
}

/* Today's engine keeps an amount within its maximum by itself. */
static void
put_amount (SolarusPlay *self, SolarusTarget target, gint64 amount)
{
  int maximum = solarus_play_get_meter (self, target).maximum;
  int kept = MIN (amount, maximum != SOLARUS_NO_MAXIMUM ? maximum : G_MAXINT);

  if (target.item == NULL)
    self->save.stats[target.stat].amount = kept;
  else if (slot_exists (target.item->counter))
    self->save.slots[target.item->counter] = kept;
}

static void
fill_to_maximum (SolarusPlay *self, SolarusTarget target)
{
  if (solarus_play_get_meter (self, target).maximum != SOLARUS_NO_MAXIMUM)
    put_amount (self, target, G_MAXINT);
}

static gboolean
check_counter (SolarusTarget target, GError **error)
{
  if (target.item != NULL && !solarus_rule_has_counter (target.item))
    return fatal (error, _ ("“%s” has no counter"), target.item->id);

  return check_target (target, error);
}

/* What the item's on_variant_changed() does. */
static gboolean
change_variant (SolarusPlay *self, const SolarusRule *item, int variant, GError **error)
{
  if (!set_variant (self, item, variant, error))
    return FALSE;
  if (item->limits.name == NULL || item->hides_amounts)
    return TRUE;

  if (item->limits.stat != SOLARUS_STAT_NONE)
    self->save.stats[item->limits.stat].maximum = item->variants[variant].amount;
  put_amount (self, item->limits, solarus_play_get_meter (self, item->limits).amount);

  return TRUE;
}

/* Gives an item that comes with a bag or a refill, unless it is a counter whose maximum is 0. */
static gboolean
give_extra_item (SolarusPlay *self,
                 const SolarusRule *item,
                 const SolarusRule *gift,
                 GError **error)
{
  if (solarus_play_get_variant (self, gift) > 0)
    return TRUE;
  if (get_maximum (self, gift) == 0 && (gift == item->changes.item || gift == item->limits.item))
    return TRUE;

  return change_variant (self, gift, 1, error);
}

static gboolean
apply_scripted_gift (SolarusPlay *self, const SolarusRule *item, int variant, GError **error)
{
  if (variant < 1 || variant > item->n_variants)
    return fatal (error, _ ("“%s” has no variant %d"), item->id, variant);
  if (!check_counter (item->limits, error))
    return FALSE;
  if (!check_counter (item->changes, error))
    return FALSE;

  if (!solarus_rule_is_saved (item))
    confer_ability (self, item, variant);
  else if (!change_variant (self, item, variant, error))
    return FALSE;

  for (guint i = 0; i < item->gifts->len; i++)
    {
      if (!give_extra_item (self, item, item->gifts->pdata[i], error))
        return FALSE;
    }

  if (item->fills_own && solarus_rule_has_counter (item))
    fill_to_maximum (self, (SolarusTarget){ item->id, item });
  if (item->fills_limited && item->limits.name != NULL)
    fill_to_maximum (self, item->limits);
  if (item->changes.name != NULL)
    put_amount (self, item->changes,
                (gint64) solarus_play_get_meter (self, item->changes).amount +
                  item->variants[variant].amount);

  return TRUE;
}

static gboolean
add_item (SolarusPlay *self, const SolarusRule *item, int variant, GError **error)
{
  Savegame before = self->save;
  GHashTableIter iter;
  gpointer ability;
  gpointer level;
  gboolean applied;

  g_hash_table_remove_all (self->new_abilities);
  if (self->rules->is_ini)
    applied = apply_gift (self, item, variant, error);
  else
    applied = apply_scripted_gift (self, item, variant, error);

  if (!applied)
    {
      self->save = before;
      return FALSE;
    }

  g_hash_table_iter_init (&iter, self->new_abilities);
  while (g_hash_table_iter_next (&iter, &ability, &level))
    g_hash_table_insert (self->abilities, ability, level);

  return TRUE;
}

gboolean
solarus_play_give (SolarusPlay *self, const SolarusRule *item, int variant, GError **error)
{
  const SolarusRule *limiter;

  g_return_val_if_fail (self != NULL, FALSE);
  g_return_val_if_fail (item != NULL, FALSE);

  limiter = item->needs;

  if (self->rules->is_ini && item->changes.item != NULL)
    limiter = item->changes.item->limiter;

  if (item->hides_amounts)
    {
      g_set_error (
        error, SOLARUS_PLAY_ERROR, SOLARUS_PLAY_ERROR_UNKNOWN,
        _ ("The script of “%s” computes its amounts, and Itemsmith does not run scripts"),
        item->record->title);
      return FALSE;
    }

  if (limiter != NULL && solarus_play_get_variant (self, limiter) == 0)
    {
      g_set_error (error, SOLARUS_PLAY_ERROR, SOLARUS_PLAY_ERROR_WITHHELD,
                   _ ("The player cannot get “%s” before having “%s”"), item->record->title,
                   limiter->record->title);
      return FALSE;
    }

  if (self->rules->is_ini && item->changes.stat == SOLARUS_STAT_MAGIC &&
      self->save.stats[SOLARUS_STAT_MAGIC].maximum == 0)
    {
      g_set_error (error, SOLARUS_PLAY_ERROR, SOLARUS_PLAY_ERROR_WITHHELD,
                   _ ("The player cannot get “%s” before having magic"), item->record->title);
      return FALSE;
    }

  return add_item (self, item, variant, error);
}

void
solarus_play_empty (SolarusPlay *self, SolarusTarget target)
{
  g_return_if_fail (self != NULL);

  if (target.item == NULL)
    self->save.stats[target.stat].amount = 0;
  else if (slot_exists (target.item->counter))
    self->save.slots[target.item->counter] = 0;
}

const SolarusRule *
solarus_play_draw (const SolarusRules *rules, int draw, int *variant)
{
  gint64 sum = 0;

  g_return_val_if_fail (rules != NULL, NULL);

  for (guint i = 0; i < rules->sorted->len; i++)
    {
      const SolarusRule *item = rules->sorted->pdata[i];

      for (*variant = 1; *variant <= item->n_variants; ++*variant)
        {
          sum += item->variants[*variant].probability;
          if (draw < sum)
            return item;
        }
    }

  return NULL;
}

SolarusPlay *
solarus_play_new (SolarusRules *rules)
{
  SolarusPlay *self;

  g_return_val_if_fail (rules != NULL, NULL);

  self = g_new0 (SolarusPlay, 1);
  self->rules = solarus_rules_ref (rules);
  self->abilities = g_hash_table_new (g_str_hash, g_str_equal);
  self->new_abilities = g_hash_table_new (g_str_hash, g_str_equal);
  self->save.stats[SOLARUS_STAT_LIFE] = (SolarusMeter){ rules->max_life, rules->max_life };
  self->save.stats[SOLARUS_STAT_SMALL_KEYS].maximum = SOLARUS_NO_MAXIMUM;

  /* If no item sets a counter's maximum, assume that the quest's own code does. */
  for (SolarusStat stat = SOLARUS_STAT_LIFE; !rules->is_ini && stat < SOLARUS_N_STATS; stat++)
    {
      if (rules->stat_limiters[stat]->len == 0)
        self->save.stats[stat] = (SolarusMeter){ 0, SOLARUS_NO_MAXIMUM };
    }

  for (guint i = 0; i < rules->sorted->len; i++)
    {
      const SolarusRule *item = rules->sorted->pdata[i];

      if (item->initial_variant != 0)
        add_item (self, item, item->initial_variant, NULL);
    }

  return self;
}

void
solarus_play_free (SolarusPlay *self)
{
  g_hash_table_unref (self->abilities);
  g_hash_table_unref (self->new_abilities);
  solarus_rules_unref (self->rules);
  g_free (self);
}
