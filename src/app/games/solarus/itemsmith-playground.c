/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-playground"

#include "config.h"

#include "app/games/solarus/itemsmith-playground.h"

#include <glib/gi18n.h>

#include "app/widgets/itemsmith-icon.h"
#include "app/fields/itemsmith-picker.h"
#include "app/games/solarus/itemsmith-meter-row.h"
#include "games/solarus/relations/solarus-relations.h"

#define ICON_SIZE 32
#define MAX_ROWS 200

/* One thing that the user has done: a gift, or with variant 0 the emptying of a counter. */
typedef struct
{
  SolarusStat stat;
  char *id;
  int variant;
} Step;

struct _ItemsmithPlayground
{
  AdwBin parent_instance;

  AdwBin *picker_slot;
  GtkFlowBox *gifts;
  GtkWidget *drop_button;
  GtkLabel *message;
  GtkListBox *counters;
  GtkListBox *owned;
  GtkListBox *abilities;

  ItemsmithWorkspace *workspace;
  ItemsmithPicker *picker;
  /* NULL after an edit, until the playground is next shown. */
  SolarusRules *rules;
  SolarusPlay *play;
  GArray *steps;
};

G_DEFINE_FINAL_TYPE (ItemsmithPlayground, itemsmith_playground, ADW_TYPE_BIN)

static void
clear_step (gpointer data)
{
  g_free (((Step *) data)->id);
}

/* NULL for a lone item file, which has no art. */
static GtkWidget *
make_icon (ItemsmithPlayground *self, const SolarusRule *rule, int variant)
{
  GtkWidget *icon;

  if (!solarus_project_is_quest (
        SOLARUS_PROJECT (itemsmith_workspace_get_project (self->workspace))))
    return NULL;

  icon = itemsmith_icon_new (self->workspace, ICON_SIZE);
  itemsmith_icon_set_item (
    ITEMSMITH_ICON (icon),
    item_store_lookup (itemsmith_workspace_get_store (self->workspace), rule->id));
  itemsmith_icon_set_variant (ITEMSMITH_ICON (icon), variant);

  return icon;
}

static void
add_row (GtkListBox *list, const char *title, const char *subtitle, GtkWidget *icon)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (row, subtitle);
  if (icon != NULL)
    adw_action_row_add_prefix (row, icon);
  gtk_list_box_append (list, GTK_WIDGET (row));
}

static gboolean
has_room (GtkListBox *list)
{
  return gtk_list_box_get_row_at_index (list, MAX_ROWS - 1) == NULL;
}

/* Removes the rows, but not the placeholder. */
static void
remove_rows (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

static void
show_state (ItemsmithPlayground *self)
{
  g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->counters, i)) != NULL; i++)
    itemsmith_meter_row_update (ITEMSMITH_METER_ROW (row), self->play);

  remove_rows (self->owned);
  remove_rows (self->abilities);
  for (guint i = 0; i < self->rules->items->len; i++)
    {
      const SolarusRule *rule = self->rules->items->pdata[i];
      int variant = solarus_play_get_variant (self->play, rule);
      int level = rule->ability != NULL ? solarus_play_get_ability (self->play, rule->ability) : 0;
      g_autofree char *variant_text = g_strdup_printf (_ ("Variant %d"), variant);
      g_autofree char *level_text = g_strdup_printf (_ ("Level %d"), level);

      if (variant > 0 && has_room (self->owned))
        add_row (self->owned, rule->record->title, variant_text, make_icon (self, rule, variant));
      if (level > 0 && has_room (self->abilities) && g_hash_table_add (listed, rule->ability))
        add_row (self->abilities, rule->ability, level_text, NULL);
    }

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "playground.undo", self->steps->len > 0);
}

static void
show_message (ItemsmithPlayground *self, const char *text, gboolean refused)
{
  gtk_label_set_label (self->message, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->message),
                              (const char *[]){ refused ? "warning" : "dimmed", NULL });
  gtk_accessible_announce (GTK_ACCESSIBLE (self), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

static gboolean
play_step (ItemsmithPlayground *self, const Step *step, GError **error)
{
  const SolarusRule *rule =
    step->stat == SOLARUS_STAT_NONE ? solarus_rules_lookup (self->rules, step->id) : NULL;

  if (step->variant == 0)
    solarus_play_empty (self->play, (SolarusTarget){ step->id, rule, step->stat });

  /* An edit may have removed the item. */
  return step->variant == 0 || rule == NULL ||
         solarus_play_give (self->play, rule, step->variant, error);
}

static void
take_step (
  ItemsmithPlayground *self, SolarusStat stat, const char *id, int variant, const char *success)
{
  Step step = { stat, g_strdup (id), variant };
  g_autoptr (GError) error = NULL;
  g_autofree char *fatal = NULL;

  if (play_step (self, &step, &error))
    {
      g_array_append_val (self->steps, step);
      show_state (self);
      show_message (self, success, FALSE);
      return;
    }

  clear_step (&step);
  fatal = g_strdup_printf (_ ("The game would stop: %s"), error->message);
  show_message (self, error->code == SOLARUS_PLAY_ERROR_FATAL ? fatal : error->message, TRUE);
}

static void
replay (ItemsmithPlayground *self)
{
  g_clear_pointer (&self->play, solarus_play_free);
  self->play = solarus_play_new (self->rules);
  for (guint i = 0; i < self->steps->len; i++)
    play_step (self, &g_array_index (self->steps, Step, i), NULL);

  show_state (self);
}

static const SolarusRule *
get_picked (ItemsmithPlayground *self)
{
  const char *id = itemsmith_picker_get_value (self->picker);

  return id != NULL ? solarus_rules_lookup (self->rules, id) : NULL;
}

static void
add_gift (ItemsmithPlayground *self, const SolarusRule *rule, int variant)
{
  g_autofree char *label =
    rule->n_variants > 1 ? g_strdup_printf (_ ("Give Variant %d"), variant) : g_strdup (_ ("Give"));
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", variant);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "playground.give");
  gtk_flow_box_append (self->gifts, button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
}

static void
show_gifts (ItemsmithPlayground *self)
{
  const SolarusRule *rule = get_picked (self);

  gtk_flow_box_remove_all (self->gifts);
  gtk_flow_box_set_max_children_per_line (self->gifts,
                                          rule != NULL && rule->n_variants > 1 ? 2 : 1);
  for (int variant = 1; rule != NULL && variant <= rule->n_variants; variant++)
    add_gift (self, rule, variant);
}

static void
add_counters (ItemsmithPlayground *self)
{
  const SolarusRules *rules = self->rules;

  for (guint i = 0; i < rules->items->len && has_room (self->counters); i++)
    {
      const SolarusRule *rule = rules->items->pdata[i];

      if (solarus_rule_has_counter (rule))
        gtk_list_box_append (self->counters, itemsmith_meter_row_new ((SolarusTarget){
                                               rule->id, rule, SOLARUS_STAT_NONE }));
    }

  for (SolarusStat stat = SOLARUS_STAT_LIFE; stat < SOLARUS_N_STATS; stat++)
    if (rules->stat_limiters[stat]->len + rules->stat_refills[stat]->len > 0)
      gtk_list_box_append (self->counters, itemsmith_meter_row_new ((SolarusTarget){
                                             solarus_stat_get_name (stat), NULL, stat }));
}

static void
load (ItemsmithPlayground *self)
{
  Item *current = itemsmith_workspace_get_item (self->workspace);

  if (self->rules != NULL)
    return;

  self->rules =
    solarus_rules_read (SOLARUS_PROJECT (itemsmith_workspace_get_project (self->workspace)));
  if (get_picked (self) == NULL)
    itemsmith_picker_set_value (self->picker, current != NULL ? item_get_id (current) : NULL);

  /* Today's quests have their random drops in a script. */
  gtk_widget_set_visible (self->drop_button, self->rules->is_ini);
  remove_rows (self->counters);
  add_counters (self);
  show_gifts (self);
  replay (self);
}

static void
on_store_changed (ItemsmithPlayground *self)
{
  g_clear_pointer (&self->rules, solarus_rules_unref);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    load (self);
}

static void
give_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ItemsmithPlayground *self = ITEMSMITH_PLAYGROUND (widget);
  const SolarusRule *rule = get_picked (self);
  int variant = g_variant_get_int32 (parameter);
  const char *title = rule->record->title;
  g_autofree char *text = NULL;

  if (rule->does_more)
    text = g_strdup_printf (_ ("Gave variant %d of “%s”. Its script does more than is shown here."),
                            variant, title);
  else
    text = g_strdup_printf (_ ("Gave variant %d of “%s”"), variant, title);

  take_step (self, SOLARUS_STAT_NONE, rule->id, variant, text);
}

static void
drop_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ItemsmithPlayground *self = ITEMSMITH_PLAYGROUND (widget);
  int variant;
  const SolarusRule *rule =
    solarus_play_draw (self->rules, g_random_int_range (0, SOLARUS_DROP_SCALE), &variant);
  g_autofree char *text = NULL;

  if (rule == NULL)
    {
      show_message (self, _ ("Nothing was dropped"), FALSE);
      return;
    }

  text = g_strdup_printf (_ ("Picked up variant %d of “%s”"), variant, rule->record->title);
  take_step (self, SOLARUS_STAT_NONE, rule->id, variant, text);
}

static void
empty_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const char *id;
  int stat;

  g_variant_get (parameter, "(i&s)", &stat, &id);
  take_step (ITEMSMITH_PLAYGROUND (widget), stat, id, 0, _ ("Emptied the counter"));
}

static void
go_back (ItemsmithPlayground *self, guint n_steps, const char *text)
{
  g_array_set_size (self->steps, n_steps);
  replay (self);
  show_message (self, text, FALSE);
}

static void
undo_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ItemsmithPlayground *self = ITEMSMITH_PLAYGROUND (widget);

  go_back (self, self->steps->len - 1, _ ("Undid the last step"));
}

static void
restart_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  go_back (ITEMSMITH_PLAYGROUND (widget), 0, _ ("Started a new game"));
}

static void
itemsmith_playground_map (GtkWidget *widget)
{
  load (ITEMSMITH_PLAYGROUND (widget));

  GTK_WIDGET_CLASS (itemsmith_playground_parent_class)->map (widget);
}

static void
itemsmith_playground_dispose (GObject *object)
{
  ItemsmithPlayground *self = ITEMSMITH_PLAYGROUND (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_PLAYGROUND);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->play, solarus_play_free);
  g_clear_pointer (&self->rules, solarus_rules_unref);
  g_clear_pointer (&self->steps, g_array_unref);

  G_OBJECT_CLASS (itemsmith_playground_parent_class)->dispose (object);
}

static void
itemsmith_playground_class_init (ItemsmithPlaygroundClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_playground_dispose;
  widget_class->map = itemsmith_playground_map;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/solarus/itemsmith-playground.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPlayground, picker_slot);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPlayground, gifts);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPlayground, drop_button);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPlayground, message);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPlayground, counters);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPlayground, owned);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithPlayground, abilities);

  gtk_widget_class_install_action (widget_class, "playground.give", "i", give_action);
  gtk_widget_class_install_action (widget_class, "playground.drop", NULL, drop_action);
  gtk_widget_class_install_action (widget_class, "playground.empty", "(is)", empty_action);
  gtk_widget_class_install_action (widget_class, "playground.undo", NULL, undo_action);
  gtk_widget_class_install_action (widget_class, "playground.restart", NULL, restart_action);
}

static void
itemsmith_playground_init (ItemsmithPlayground *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (self->steps, clear_step);
}

GtkWidget *
itemsmith_playground_new (ItemsmithWorkspace *workspace)
{
  ItemsmithPlayground *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_PLAYGROUND, NULL);
  self->workspace = g_object_ref (workspace);
  self->picker = ITEMSMITH_PICKER (itemsmith_picker_new (workspace, _ ("Item to Give")));
  itemsmith_picker_set_choices (self->picker, NULL, ITEMSMITH_PICKER_ITEMS);
  adw_bin_set_child (self->picker_slot, GTK_WIDGET (self->picker));

  g_signal_connect_object (self->picker, "picked", G_CALLBACK (show_gifts), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (itemsmith_workspace_get_store (workspace), "changed",
                           G_CALLBACK (on_store_changed), self, G_CONNECT_SWAPPED);

  return GTK_WIDGET (self);
}
