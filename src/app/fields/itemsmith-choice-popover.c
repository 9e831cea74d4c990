/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-choice-popover"

#include "config.h"

#include "app/fields/itemsmith-choice-popover.h"

#include <glib/gi18n.h>

#include "app/widgets/itemsmith-item-row.h"
#include "app/widgets/itemsmith-scrolling.h"
#include "model/exchange/item-query.h"

#define MIN_WIDTH 300
#define MAX_WIDTH 520
/* A generous average, which leaves room for an icon and a tick. */
#define CHAR_WIDTH 8

struct _ItemsmithChoicePopover
{
  GtkPopover parent_instance;

  GtkEditable *search;
  GtkStack *stack;
  GtkListView *list;
  GtkSingleSelection *selection;
  GtkStringList *labels;

  ItemsmithWorkspace *workspace;
  GPtrArray *choices;
  ItemsmithPickerFlags flags;
  char *current;
  /* The value of each of the labels. That of "None" is NULL. */
  GPtrArray *values;
};

G_DEFINE_FINAL_TYPE (ItemsmithChoicePopover, itemsmith_choice_popover, GTK_TYPE_POPOVER)

static guint picked_signal;

typedef enum
{
  MATCH_EXACT,
  MATCH_START,
  MATCH_INSIDE,
  MATCH_NONE,
} Match;

static Match
match_text (const char *text, const char *wanted)
{
  g_autofree char *folded = item_query_fold (text);
  const char *found = strstr (folded, wanted);

  if (found != folded)
    return found != NULL ? MATCH_INSIDE : MATCH_NONE;

  return g_str_equal (folded, wanted) ? MATCH_EXACT : MATCH_START;
}

static Match
match_choice (const ItemChoice *choice, const char *wanted)
{
  Match by_label = match_text (choice->label, wanted);
  Match by_value = match_text (choice->value, wanted);

  return MIN (by_label, by_value);
}

static void
add_choice (ItemsmithChoicePopover *self,
            GStrvBuilder *labels,
            const char *value,
            const char *label)
{
  g_ptr_array_add (self->values, g_strdup (value));
  g_strv_builder_add (labels, label);
}

/* The closest matches come first, since Enter takes the first. */
static void
add_matches (ItemsmithChoicePopover *self, GStrvBuilder *labels, const char *typed)
{
  g_autofree char *wanted = item_query_fold (typed);
  g_autofree Match *matches = g_new (Match, self->choices->len);

  for (guint i = 0; i < self->choices->len; i++)
    matches[i] = *typed != '\0' ? match_choice (self->choices->pdata[i], wanted) : MATCH_EXACT;

  for (Match match = MATCH_EXACT; match < MATCH_NONE; match++)
    for (guint i = 0; i < self->choices->len; i++)
      {
        const ItemChoice *choice = self->choices->pdata[i];

        if (matches[i] == match)
          add_choice (self, labels, choice->value, choice->label);
      }
}

static void
highlight (ItemsmithChoicePopover *self, guint position)
{
  if (position >= self->values->len)
    return;

  gtk_single_selection_set_selected (self->selection, position);
  itemsmith_scroll_to_row (GTK_WIDGET (self->list), position);
}

static void
refill (ItemsmithChoicePopover *self)
{
  const char *typed = gtk_editable_get_text (self->search);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) labels = NULL;
  guint n_before = self->values->len;
  guint position = 0;

  g_ptr_array_set_size (self->values, 0);
  if ((self->flags & ITEMSMITH_PICKER_NULLABLE) && *typed == '\0')
    add_choice (self, builder, NULL, _ ("None"));

  add_matches (self, builder, typed);

  if ((self->flags & ITEMSMITH_PICKER_OPEN) && *typed != '\0' &&
      item_choices_find (self->choices, typed) == NULL)
    {
      g_autofree char *label = g_strdup_printf (_ ("Use “%s”"), typed);

      add_choice (self, builder, typed, label);
    }

  labels = g_strv_builder_end (builder);
  gtk_string_list_splice (self->labels, 0, n_before, (const char *const *) labels);
  gtk_stack_set_visible_child_name (self->stack, self->values->len > 0 ? "list" : "empty");

  for (guint i = 0; *typed == '\0' && i < self->values->len; i++)
    if (g_strcmp0 (self->values->pdata[i], self->current) == 0)
      position = i;
  highlight (self, position);
}

static void
pick (ItemsmithChoicePopover *self, guint position)
{
  g_autofree char *value = NULL;

  if (position >= self->values->len)
    return;

  value = g_strdup (self->values->pdata[position]);
  gtk_popover_popdown (GTK_POPOVER (self));
  g_signal_emit (self, picked_signal, 0, value);
}

static void
pick_highlighted (ItemsmithChoicePopover *self)
{
  pick (self, gtk_single_selection_get_selected (self->selection));
}

static gboolean
on_search_key (ItemsmithChoicePopover *self, guint key)
{
  if (key != GDK_KEY_Up && key != GDK_KEY_Down)
    return GDK_EVENT_PROPAGATE;

  highlight (self,
             gtk_single_selection_get_selected (self->selection) + (key == GDK_KEY_Up ? -1 : 1));

  return GDK_EVENT_STOP;
}

static void
setup_row (ItemsmithChoicePopover *self, GtkListItem *cell)
{
  gtk_list_item_set_child (cell, itemsmith_item_row_new (self->workspace));
}

static void
bind_row (ItemsmithChoicePopover *self, GtkListItem *cell)
{
  const char *label = gtk_string_object_get_string (gtk_list_item_get_item (cell));
  const char *value = self->values->pdata[gtk_list_item_get_position (cell)];
  Item *item = NULL;

  if ((self->flags & ITEMSMITH_PICKER_ITEMS) && value != NULL)
    item = item_store_lookup (itemsmith_workspace_get_store (self->workspace), value);

  itemsmith_item_row_set_choice (ITEMSMITH_ITEM_ROW (gtk_list_item_get_child (cell)), item, label,
                                 value, g_strcmp0 (value, self->current) == 0);
  gtk_list_item_set_accessible_label (cell, label);
}

static void
itemsmith_choice_popover_dispose (GObject *object)
{
  ItemsmithChoicePopover *self = ITEMSMITH_CHOICE_POPOVER (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_CHOICE_POPOVER);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->choices, g_ptr_array_unref);
  g_clear_pointer (&self->values, g_ptr_array_unref);
  g_clear_pointer (&self->current, g_free);

  G_OBJECT_CLASS (itemsmith_choice_popover_parent_class)->dispose (object);
}

static void
itemsmith_choice_popover_class_init (ItemsmithChoicePopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_choice_popover_dispose;

  picked_signal = g_signal_new ("picked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/fields/itemsmith-choice-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithChoicePopover, search);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithChoicePopover, stack);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithChoicePopover, list);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithChoicePopover, selection);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithChoicePopover, labels);
  gtk_widget_class_bind_template_callback (widget_class, refill);
  gtk_widget_class_bind_template_callback (widget_class, pick);
  gtk_widget_class_bind_template_callback (widget_class, pick_highlighted);
  gtk_widget_class_bind_template_callback (widget_class, on_search_key);
  gtk_widget_class_bind_template_callback (widget_class, setup_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);
}

static void
itemsmith_choice_popover_init (ItemsmithChoicePopover *self)
{
  self->values = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_choice_popover_new (ItemsmithWorkspace *workspace)
{
  ItemsmithChoicePopover *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_CHOICE_POPOVER, NULL);
  self->workspace = g_object_ref (workspace);

  return GTK_WIDGET (self);
}

/* A list view does not ask for the width of its rows, so the longest label decides. */
static void
update_width (ItemsmithChoicePopover *self)
{
  GtkWindow *window = itemsmith_workspace_get_window (self->workspace);
  glong width = 0;

  for (guint i = 0; i < self->choices->len; i++)
    {
      const ItemChoice *choice = self->choices->pdata[i];

      width = MAX (width, CHAR_WIDTH * g_utf8_strlen (choice->label, -1));
    }

  if (window != NULL)
    width = MIN (width, gtk_widget_get_width (GTK_WIDGET (window)));
  gtk_widget_set_size_request (gtk_popover_get_child (GTK_POPOVER (self)),
                               (int) CLAMP (width, MIN_WIDTH, MAX_WIDTH), -1);
}

void
itemsmith_choice_popover_offer (ItemsmithChoicePopover *self,
                                GPtrArray *choices,
                                ItemsmithPickerFlags flags,
                                const char *current)
{
  g_return_if_fail (ITEMSMITH_IS_CHOICE_POPOVER (self));

  g_clear_pointer (&self->choices, g_ptr_array_unref);
  self->choices = g_ptr_array_ref (choices);
  self->flags = flags;
  g_set_str (&self->current, current);
  update_width (self);

  if (*gtk_editable_get_text (self->search) != '\0')
    gtk_editable_set_text (self->search, "");
  else
    refill (self);
}
