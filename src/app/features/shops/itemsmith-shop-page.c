/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-shop-page"

#include "config.h"

#include "app/features/shops/itemsmith-shop-page.h"

#include "app/features/shops/itemsmith-shop-list.h"
#include "app/fields/itemsmith-picker.h"
#include "app/shell/itemsmith-feature.h"
#include "app/widgets/itemsmith-messages.h"

#include <glib/gi18n.h>

/* The value of the choice that stands for all shops of the page. */
#define ALL_SHOPS ""

struct _ItemsmithShopPage
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkBox *content;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkLabel *note;
  ItemsmithPicker *scope_picker;
  ItemsmithPicker *add_picker;

  ItemsmithWorkspace *workspace;
  ItemsmithShopList *list;
  /* The game's own part of the page, if it has one. */
  const ItemsmithShopSection *section;
  GtkWidget *section_widget;
  GPtrArray *shops;
};

G_DEFINE_FINAL_TYPE (ItemsmithShopPage, itemsmith_shop_page, ADW_TYPE_BIN)

/* The shop that the user has picked, or else all. */
static GPtrArray *
select_shops (ItemsmithShopPage *self)
{
  const char *id = itemsmith_picker_get_value (self->scope_picker);
  GPtrArray *selection = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < self->shops->len; i++)
    if (g_strcmp0 (ITEM_SHOP (self->shops->pdata[i])->id, id) == 0)
      g_ptr_array_add (selection, g_object_ref (self->shops->pdata[i]));

  if (selection->len == 0)
    {
      for (guint i = 0; i < self->shops->len; i++)
        g_ptr_array_add (selection, g_object_ref (self->shops->pdata[i]));
      itemsmith_picker_set_value (self->scope_picker, ALL_SHOPS);
    }

  return selection;
}

static char *
describe_shops (const GPtrArray *shops)
{
  ItemShop *shop = shops->pdata[0];

  if (shops->len > 1)
    return g_strdup_printf (ngettext ("Each edit applies to this %u shop",
                                      "Each edit applies to these %u shops", shops->len),
                            shops->len);
  if (shop->max_rows == 0)
    return g_strdup (item_shop_get_subtitle (shop));

  /* Translators: the shop’s name in the code, how many items it has, and how many it may have. */
  return g_strdup_printf (ngettext ("%s · %u of %u item", "%s · %u of %u items", shop->max_rows),
                          item_shop_get_subtitle (shop), shop->rows->len, shop->max_rows);
}

/* Leaves out an item that stands for no item, which no shop can sell. @choices may be NULL. */
static GPtrArray *
select_goods (ItemProject *project, const GPtrArray *choices)
{
  GPtrArray *goods = item_choices_new ();

  for (guint i = 0; choices != NULL && i < choices->len; i++)
    {
      const ItemChoice *choice = choices->pdata[i];
      const ItemRecord *record = item_project_lookup (project, choice->value);

      if (record == NULL || !record->is_placeholder)
        item_choices_add (goods, choice->value, choice->label);
    }

  return goods;
}

static void
offer_goods (ItemsmithShopPage *self, ItemShop *shop)
{
  ItemProject *project = itemsmith_workspace_get_project (self->workspace);
  const ItemField *field = item_shop_lookup_field (shop, ITEM_SHOP_ITEM);
  g_autoptr (GPtrArray) choices = item_project_ref_choices (project, field);
  g_autoptr (GPtrArray) goods = select_goods (project, choices);

  itemsmith_picker_set_choices (self->add_picker, goods,
                                itemsmith_picker_flags_for_field (field, choices));
  gtk_widget_set_visible (GTK_WIDGET (self->add_picker),
                          (shop->flags & ITEM_SHOP_CAN_ADD) &&
                            item_project_can (project, ITEM_CAN_EDIT));
}

static void
show_selection (ItemsmithShopPage *self)
{
  g_autoptr (GPtrArray) shops = select_shops (self);
  g_autofree char *subtitle = describe_shops (shops);
  ItemShop *first = shops->pdata[0];

  gtk_label_set_label (self->subtitle, subtitle);
  itemsmith_label_show (self->note, first->note);
  offer_goods (self, first);
  itemsmith_shop_list_show (self->list, shops);
  gtk_widget_set_visible (GTK_WIDGET (self->list),
                          first->rows->len > 0 || (first->flags & ITEM_SHOP_CAN_ADD));
  if (self->section != NULL)
    self->section->show (self->section_widget, shops);
}

static void
offer_scopes (ItemsmithShopPage *self)
{
  g_autoptr (GPtrArray) choices = item_choices_new ();

  item_choices_add (choices, ALL_SHOPS, _ ("All at Once"));
  for (guint i = 0; i < self->shops->len; i++)
    item_choices_add (choices, ITEM_SHOP (self->shops->pdata[i])->id,
                      item_shop_get_subtitle (self->shops->pdata[i]));

  itemsmith_picker_set_choices (self->scope_picker, choices, ITEMSMITH_PICKER_PLAIN);
  gtk_widget_set_visible (GTK_WIDGET (self->scope_picker), self->shops->len > 1);
}

void
itemsmith_shop_page_show (ItemsmithShopPage *self, GPtrArray *shops)
{
  const char *title;

  g_return_if_fail (ITEMSMITH_IS_SHOP_PAGE (self));
  g_return_if_fail (shops->len > 0);

  g_ptr_array_ref (shops);
  g_clear_pointer (&self->shops, g_ptr_array_unref);
  self->shops = shops;

  title = item_shop_get_title (shops->pdata[0]);
  if (!g_str_equal (title, gtk_label_get_label (self->title)))
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  gtk_label_set_label (self->title, title);

  offer_scopes (self);
  show_selection (self);
}

static void
goods_picked_cb (ItemsmithShopPage *self, const char *id)
{
  itemsmith_shop_list_add (self->list, id, G_MAXUINT);
}

static void
itemsmith_shop_page_dispose (GObject *object)
{
  ItemsmithShopPage *self = ITEMSMITH_SHOP_PAGE (object);

  adw_bin_set_child (ADW_BIN (self), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_SHOP_PAGE);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->shops, g_ptr_array_unref);

  G_OBJECT_CLASS (itemsmith_shop_page_parent_class)->dispose (object);
}

static void
itemsmith_shop_page_class_init (ItemsmithShopPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_shop_page_dispose;

  g_type_ensure (ITEMSMITH_TYPE_PICKER);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/features/shops/itemsmith-shop-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithShopPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithShopPage, content);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithShopPage, title);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithShopPage, subtitle);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithShopPage, note);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithShopPage, scope_picker);
  gtk_widget_class_bind_template_child (widget_class, ItemsmithShopPage, add_picker);
  gtk_widget_class_bind_template_callback (widget_class, show_selection);
  gtk_widget_class_bind_template_callback (widget_class, goods_picked_cb);
}

static void
itemsmith_shop_page_init (ItemsmithShopPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  itemsmith_picker_set_content (self->add_picker, "list-add-symbolic", _ ("Add to Shop"));
}

GtkWidget *
itemsmith_shop_page_new (ItemsmithWorkspace *workspace)
{
  g_autoptr (GPtrArray) features = NULL;
  ItemsmithShopPage *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_SHOP_PAGE, NULL);
  self->workspace = g_object_ref (workspace);
  g_object_set (self->scope_picker, "workspace", workspace, NULL);
  g_object_set (self->add_picker, "workspace", workspace, NULL);
  self->list = ITEMSMITH_SHOP_LIST (itemsmith_shop_list_new (workspace));
  gtk_box_append (self->content, GTK_WIDGET (self->list));

  features = itemsmith_features_list (itemsmith_workspace_get_project (workspace));
  for (guint i = 0; i < features->len && self->section == NULL; i++)
    self->section = ((const ItemsmithFeature *) features->pdata[i])->shop_section;
  if (self->section != NULL)
    {
      self->section_widget = self->section->create (workspace);
      gtk_box_append (self->content, self->section_widget);
    }

  return GTK_WIDGET (self);
}
