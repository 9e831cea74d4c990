/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-variants-section"

#include "config.h"

#include "app/games/solarus/itemsmith-variants-section.h"

#include <glib/gi18n.h>

#include "app/features/icons/itemsmith-icon-import.h"
#include "app/fields/itemsmith-picker.h"
#include "app/games/solarus/itemsmith-variant-row.h"
#include "games/solarus/common/solarus-names.h"
#include "games/solarus/quest/solarus-quest.h"

#define LANGUAGE_MEMORY "dialog-language"
#define ROWS_PER_PAGE 20

struct _ItemsmithVariantsSection
{
  AdwPreferencesGroup parent_instance;

  GtkListBox *list;
  GtkWidget *add_row;
  GtkWidget *more_row;
  GtkWidget *texts_row;
  /* It is never drawn: it tells a drop on the last row which variant is meant. */
  ItemsmithIcon *next_icon;
  ItemsmithPicker *picker;

  ItemsmithWorkspace *workspace;
  char *language;
  guint n_rows;
  guint n_allowed;
};

G_DEFINE_FINAL_TYPE (ItemsmithVariantsSection,
                     itemsmith_variants_section,
                     ADW_TYPE_PREFERENCES_GROUP)

/* The user's language if the quest has it, else English, and else its first. */
static const char *
guess_language (const GPtrArray *languages)
{
  for (const char *const *name = g_get_language_names (); *name != NULL; name++)
    {
      if (item_choices_find (languages, *name) != NULL)
        return *name;
    }

  if (item_choices_find (languages, "en") != NULL)
    return "en";

  if (languages->len == 0)
    return NULL;

  return ((ItemChoice *) languages->pdata[0])->value;
}

static void
update_languages (ItemsmithVariantsSection *self, ItemProject *project)
{
  g_autoptr (GPtrArray) languages = NULL;

  if (SOLARUS_IS_QUEST (project))
    languages = solarus_quest_list_languages (SOLARUS_QUEST (project));
  else
    languages = item_choices_new ();

  if (self->language == NULL || item_choices_find (languages, self->language) == NULL)
    g_set_str (&self->language, guess_language (languages));

  itemsmith_picker_set_choices (self->picker, languages, ITEMSMITH_PICKER_PLAIN);
  itemsmith_picker_set_value (self->picker, self->language);
  gtk_widget_set_visible (GTK_WIDGET (self->picker), languages->len > 1);
  gtk_widget_set_visible (self->texts_row, languages->len > 0);
  adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (self),
                                   languages->len > 0 ? _ ("Icons and Dialogs") : _ ("Icons"));
}

static void
update_rows (ItemsmithVariantsSection *self, Item *item, guint count)
{
  for (; self->n_rows > count; self->n_rows--)
    gtk_list_box_remove (self->list,
                         GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, self->n_rows - 1)));
  for (; self->n_rows < count; self->n_rows++)
    gtk_list_box_insert (self->list, itemsmith_variant_row_new (self->workspace, self->n_rows + 1),
                         self->n_rows);

  for (guint i = 0; i < count; i++)
    itemsmith_variant_row_update (
      ITEMSMITH_VARIANT_ROW (gtk_list_box_get_row_at_index (self->list, i)), item, self->language);
}

static void
update_variants (ItemsmithVariantsSection *self)
{
  ItemProject *project = itemsmith_workspace_get_project (self->workspace);
  Item *item = itemsmith_workspace_get_item (self->workspace);
  const SolarusAnimation *animation;
  const char *title;
  guint n_icons, count;

  if (item == NULL)
    return;

  animation = solarus_project_get_animation (SOLARUS_PROJECT (project), item_get_id (item));
  n_icons = animation != NULL ? animation->directions->len : 0;
  if (SOLARUS_IS_QUEST (project))
    count = solarus_quest_count_variants (SOLARUS_QUEST (project), item_get_id (item));
  else
    count = CLAMP (MAX (n_icons, item_get_record (item)->n_variants), 1, SOLARUS_MAX_VARIANTS);
  title = n_icons < count ? _ ("Add Missing Icon…") : _ ("Add Icon for Another Variant…");

  update_languages (self, project);
  update_rows (self, item, MIN (count, self->n_allowed));
  itemsmith_icon_set_item (self->next_icon, item);
  itemsmith_icon_set_variant (self->next_icon, n_icons + 1);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->add_row), title);
  gtk_widget_set_visible (self->more_row, count > self->n_allowed);
}

static void
show_more (ItemsmithVariantsSection *self)
{
  self->n_allowed += ROWS_PER_PAGE;
  update_variants (self);
}

static void
add_icon (ItemsmithVariantsSection *self)
{
  itemsmith_icon_import_choose (self->workspace, itemsmith_icon_get_item (self->next_icon),
                                itemsmith_icon_get_variant (self->next_icon));
}

static void
pick_language (ItemsmithVariantsSection *self, const char *language)
{
  g_set_str (&self->language, language);
  itemsmith_workspace_remember (self->workspace, LANGUAGE_MEMORY, language);
  update_variants (self);
}

static void
itemsmith_variants_section_dispose (GObject *object)
{
  ItemsmithVariantsSection *self = ITEMSMITH_VARIANTS_SECTION (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_VARIANTS_SECTION);
  g_clear_object (&self->next_icon);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->language, g_free);

  G_OBJECT_CLASS (itemsmith_variants_section_parent_class)->dispose (object);
}

static void
itemsmith_variants_section_class_init (ItemsmithVariantsSectionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_variants_section_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/games/solarus/itemsmith-variants-section.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithVariantsSection, list);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithVariantsSection, add_row);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithVariantsSection, more_row);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithVariantsSection, texts_row);
  gtk_widget_class_bind_template_callback (widget_class, add_icon);
  gtk_widget_class_bind_template_callback (widget_class, show_more);
}

static void
itemsmith_variants_section_init (ItemsmithVariantsSection *self)
{
  self->n_allowed = ROWS_PER_PAGE;
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
itemsmith_variants_section_new (ItemsmithWorkspace *workspace)
{
  ItemsmithVariantsSection *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_VARIANTS_SECTION, NULL);
  self->workspace = g_object_ref (workspace);
  self->language = itemsmith_workspace_recall (workspace, LANGUAGE_MEMORY);
  self->next_icon = ITEMSMITH_ICON (g_object_ref_sink (itemsmith_icon_new (workspace, 1)));
  itemsmith_icon_import_accept_drops (self->add_row, self->next_icon);

  self->picker = ITEMSMITH_PICKER (itemsmith_picker_new (workspace, _ ("Language of the Dialogs")));
  adw_preferences_group_set_header_suffix (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (self->picker));
  g_signal_connect_object (self->picker, "picked", G_CALLBACK (pick_language), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "record-changed", G_CALLBACK (update_variants), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (itemsmith_workspace_get_store (workspace), "changed",
                           G_CALLBACK (update_variants), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  update_variants (self);

  return GTK_WIDGET (self);
}
