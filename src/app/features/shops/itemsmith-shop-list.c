/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-shop-list"

#include "config.h"

#include "app/features/shops/itemsmith-shop-list.h"

#include "app/features/shops/itemsmith-shop-row.h"
#include "app/widgets/itemsmith-scrolling.h"

#include <glib/gi18n.h>

struct _ItemsmithShopList
{
  AdwBin parent_instance;

  GtkListBox *box;

  ItemsmithWorkspace *workspace;
  GPtrArray *shops;
  int n_rows;
  /* The row and field that the user last typed in. */
  char *gesture;
};

G_DEFINE_FINAL_TYPE (ItemsmithShopList, itemsmith_shop_list, ADW_TYPE_BIN)

static ItemsmithShopRow *
get_row (ItemsmithShopList *self, int index)
{
  return ITEMSMITH_SHOP_ROW (gtk_list_box_get_row_at_index (self->box, index));
}

static ItemShop *
get_shop (ItemsmithShopList *self, guint index)
{
  return g_ptr_array_index (self->shops, index);
}

static ItemEdit *
begin_edit (ItemsmithShopList *self)
{
  g_autofree char *label =
    g_strdup_printf (_ ("Edit %s"), item_shop_get_title (get_shop (self, 0)));

  return item_edit_new (itemsmith_workspace_get_project (self->workspace), label);
}

/* A step for each shop that has the row. */
static GArray *
create_steps (ItemsmithShopList *self, ItemShopAction action, ItemsmithShopRow *row)
{
  GArray *steps = item_shop_steps_new ();
  guint index;

  for (guint i = 0; i < self->shops->len; i++)
    if (item_shop_find_row (get_shop (self, i), itemsmith_shop_row_get_record (row)->id, &index))
      item_shop_steps_add (steps, action, get_shop (self, i)->id, index);

  return steps;
}

/* Steps with the same @gesture, which may be NULL, make one undo step. */
static gboolean
commit_steps (ItemsmithShopList *self, GArray *steps, const char *gesture)
{
  g_autoptr (ItemEdit) edit = begin_edit (self);
  ItemStore *store = itemsmith_workspace_get_store (self->workspace);
  g_autoptr (GError) error = NULL;

  if (!item_edit_change_shops (edit, steps, NULL, &error) ||
      !item_store_commit_gesture (store, edit, gesture, &error))
    {
      itemsmith_workspace_show_error (self->workspace, NULL, error);
      return FALSE;
    }

  /* Show the notes once for a gesture, and not again after each keystroke. */
  if (g_set_str (&self->gesture, gesture) || gesture == NULL)
    itemsmith_workspace_show_notes (self->workspace, item_edit_get_label (edit),
                                    item_edit_get_notes (edit));

  return TRUE;
}

static void
row_edited_cb (
  ItemsmithShopList *self, const char *key, GVariant *value, gboolean typing, ItemsmithShopRow *row)
{
  const ItemField *field = item_shop_lookup_field (get_shop (self, 0), key);
  g_autoptr (GArray) steps = create_steps (self, ITEM_SHOP_SET, row);
  g_autofree char *gesture = g_strdup_printf ("%p %s", (void *) row, key);

  for (guint i = 0; i < steps->len; i++)
    item_assignments_set (g_array_index (steps, ItemShopStep, i).values, field, value);

  /* If the value is refused, show the stored one again. */
  if (!commit_steps (self, steps, typing ? gesture : NULL))
    itemsmith_shop_list_show (self, self->shops);
}

static void
move_row (ItemsmithShopList *self, int from, int to)
{
  g_autoptr (GArray) steps = item_shop_steps_new ();

  item_shop_steps_add (steps, ITEM_SHOP_MOVE, get_shop (self, 0)->id, from)->to = to;
  if (commit_steps (self, steps, NULL))
    gtk_widget_grab_focus (GTK_WIDGET (get_row (self, to)));
}

static void
move_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ItemsmithShopList *self = ITEMSMITH_SHOP_LIST (widget);
  int from;
  int to;

  g_variant_get (parameter, "(ii)", &from, &to);
  if (to >= 0 && to < self->n_rows)
    move_row (self, from, to);
  else
    gtk_widget_error_bell (widget);
}

static void
remove_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ItemsmithShopList *self = ITEMSMITH_SHOP_LIST (widget);
  int index = g_variant_get_int32 (parameter);
  g_autofree char *item = g_strdup (itemsmith_shop_row_get_title (get_row (self, index)));
  g_autofree char *shop = g_strdup (item_shop_get_title (get_shop (self, 0)));
  g_autoptr (GArray) steps = create_steps (self, ITEM_SHOP_REMOVE, get_row (self, index));

  if (!commit_steps (self, steps, NULL))
    return;

  if (self->n_rows > 0)
    gtk_widget_grab_focus (GTK_WIDGET (get_row (self, MIN (index, self->n_rows - 1))));
  /* Translators: an item and a shop. */
  itemsmith_workspace_toast_undo (self->workspace, _ ("Removed %s from %s"), item, shop);
}

/* A new row is made in a thread, since the game may have to read every map for it. */
typedef struct
{
  ItemsmithShopList *list;
  ItemEdit *edit;
  GArray *steps;
} Addition;

static void
addition_free (Addition *addition)
{
  g_clear_weak_pointer (&addition->list);
  g_object_unref (addition->edit);
  g_array_unref (addition->steps);
  g_free (addition);
}

static gpointer
add_in_thread (ItemJob *job, gpointer data, GError **error)
{
  Addition *addition = data;

  if (!item_edit_change_shops (addition->edit, addition->steps, job, error))
    return NULL;

  return item_edit_get_project (addition->edit, error);
}

static void
add_done_cb (ItemsmithWorkspace *workspace, gpointer result, const GError *error, gpointer data)
{
  const Addition *addition = data;
  const ItemShopStep *step = &g_array_index (addition->steps, ItemShopStep, 0);
  ItemsmithShopList *self = addition->list;
  const char *item = item_assignments_get_string (step->values, ITEM_SHOP_ITEM);

  if (result == NULL)
    {
      itemsmith_workspace_show_error (workspace, _ ("Could Not Add to the Shop"), error);
      return;
    }

  if (!itemsmith_workspace_commit (workspace, addition->edit) || self == NULL)
    return;

  for (int i = self->shops->len == 1 ? (int) step->row : 0; i < self->n_rows; i++)
    if (g_str_equal (item_record_get_string (itemsmith_shop_row_get_record (get_row (self, i)),
                                             ITEM_SHOP_ITEM),
                     item))
      {
        itemsmith_shop_row_focus_price (get_row (self, i));
        itemsmith_scroll_to_widget (GTK_WIDGET (get_row (self, i)));
        break;
      }
}

void
itemsmith_shop_list_add (ItemsmithShopList *self, const char *item, guint index)
{
  g_autoptr (GArray) steps = item_shop_steps_new ();
  Addition *addition;

  g_return_if_fail (ITEMSMITH_IS_SHOP_LIST (self));

  for (guint i = 0; i < self->shops->len; i++)
    {
      ItemShop *shop = get_shop (self, i);
      ItemShopStep *step;
      guint present;
      gboolean can_insert = (shop->flags & ITEM_SHOP_CAN_MOVE) && self->shops->len == 1;

      if (self->shops->len > 1 && item_shop_find_row (shop, item, &present))
        continue;

      step = item_shop_steps_add (steps, ITEM_SHOP_ADD, shop->id, can_insert ? index : G_MAXUINT);
      item_assignments_set (step->values, item_shop_lookup_field (shop, ITEM_SHOP_ITEM),
                            g_variant_new_string (item));
    }

  if (steps->len == 0)
    {
      itemsmith_workspace_toast (self->workspace, _ ("All of these shops sell it already"));
      return;
    }

  addition = g_new0 (Addition, 1);
  g_set_weak_pointer (&addition->list, self);
  addition->edit = begin_edit (self);
  addition->steps = g_steal_pointer (&steps);
  itemsmith_workspace_run (self->workspace, _ ("Adding to the shop…"), add_in_thread, add_done_cb,
                           addition, (GDestroyNotify) addition_free, NULL);
}

/* The line under a row's name: what it sells, and how the shops differ in it. */
static char *
describe_row (ItemsmithShopList *self, const ItemRecord *row)
{
  GString *note = g_string_new (row->subtitle);
  gboolean differs = FALSE;
  guint count = 0;

  if (row->subtitle == NULL)
    g_string_assign (note, item_record_get_string (row, ITEM_SHOP_ITEM));

  for (guint i = 0; i < self->shops->len; i++)
    {
      ItemShop *shop = get_shop (self, i);
      guint index;

      if (!item_shop_find_row (shop, row->id, &index))
        continue;

      count++;
      differs |= !item_record_agree_on (row, shop->rows->pdata[index],
                                        item_shop_lookup_field (shop, ITEM_SHOP_PRICE));
    }

  if (row->n_variants > 1)
    g_string_append_printf (g_string_append (note, " · "), _ ("Variant %u"), row->n_variants);
  if (count < self->shops->len)
    g_string_append_printf (g_string_append (note, " · "),
                            ngettext ("in %u of %u shop", "in %u of %u shops", self->shops->len),
                            count, self->shops->len);
  if (differs)
    g_string_append_printf (note, " · %s", _ ("prices differ"));

  return g_string_free (note, FALSE);
}

static void
show_row (ItemsmithShopList *self, int index, ItemShop *shop, ItemRecord *record)
{
  g_autofree char *note = describe_row (self, record);
  ItemShopFlags flags = shop->flags;

  if (self->shops->len > 1)
    flags &= ~ITEM_SHOP_CAN_MOVE;
  if (!item_project_can (itemsmith_workspace_get_project (self->workspace), ITEM_CAN_EDIT))
    flags = 0;

  if (index == self->n_rows)
    {
      GtkWidget *row = itemsmith_shop_row_new (self->workspace, shop);

      g_signal_connect_object (row, "edited", G_CALLBACK (row_edited_cb), self, G_CONNECT_SWAPPED);
      gtk_list_box_append (self->box, row);
      self->n_rows++;
    }

  itemsmith_shop_row_show (get_row (self, index), record, flags, note);
}

static void
truncate_rows (ItemsmithShopList *self, int count)
{
  while (self->n_rows > count)
    gtk_list_box_remove (self->box, GTK_WIDGET (get_row (self, --self->n_rows)));
}

void
itemsmith_shop_list_show (ItemsmithShopList *self, GPtrArray *shops)
{
  g_autoptr (GHashTable) shown = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) earlier = NULL;
  int count = 0;

  g_return_if_fail (ITEMSMITH_IS_SHOP_LIST (self));

  earlier = self->shops;
  self->shops = g_ptr_array_ref (shops);

  /* Recreate the rows only for another shop, which may have other fields. In the same shop, the
   * user may be typing in a row. */
  if (earlier != NULL && !g_str_equal (ITEM_SHOP (earlier->pdata[0])->id, get_shop (self, 0)->id))
    {
      truncate_rows (self, 0);
      item_store_end_gesture (itemsmith_workspace_get_store (self->workspace));
    }

  for (guint i = 0; i < shops->len; i++)
    for (guint j = 0; j < get_shop (self, i)->rows->len; j++)
      {
        ItemRecord *record = get_shop (self, i)->rows->pdata[j];

        if (g_hash_table_add (shown, record->id))
          show_row (self, count++, get_shop (self, i), record);
      }

  truncate_rows (self, count);
}

/* The index of the row above which something at @y would land. */
static int
find_gap (ItemsmithShopList *self, double y)
{
  graphene_rect_t bounds;

  for (int i = 0; i < self->n_rows; i++)
    if (gtk_widget_compute_bounds (GTK_WIDGET (get_row (self, i)), GTK_WIDGET (self->box),
                                   &bounds) &&
        y <= bounds.origin.y + bounds.size.height / 2)
      return i;

  return self->n_rows;
}

/* Draws a line in the gap. A @gap of -1 draws none. */
static void
mark_gap (ItemsmithShopList *self, int gap)
{
  for (int i = 0; i < self->n_rows; i++)
    {
      GtkWidget *row = GTK_WIDGET (get_row (self, i));

      gtk_widget_remove_css_class (row, "drop-above");
      gtk_widget_remove_css_class (row, "drop-below");
      if (i == gap)
        gtk_widget_add_css_class (row, "drop-above");
      else if (i + 1 == gap && gap == self->n_rows)
        gtk_widget_add_css_class (row, "drop-below");
    }
}

static GdkDragAction
drag_motion_cb (ItemsmithShopList *self, double x, double y, GtkDropTarget *target)
{
  GdkDragAction offered = gdk_drop_get_actions (gtk_drop_target_get_current_drop (target));

  mark_gap (self, find_gap (self, y));

  return (offered & GDK_ACTION_MOVE) ? GDK_ACTION_MOVE : GDK_ACTION_COPY;
}

static void
drag_leave_cb (ItemsmithShopList *self)
{
  mark_gap (self, -1);
}

static gboolean
drop_cb (ItemsmithShopList *self, const GValue *value, double x, double y)
{
  GObject *dragged = g_value_get_object (value);
  int gap = find_gap (self, y);
  int from;

  mark_gap (self, -1);
  if (ITEM_IS_ITEM (dragged))
    {
      itemsmith_shop_list_add (self, item_get_id (ITEM_ITEM (dragged)), gap);
      return TRUE;
    }

  if (!gtk_widget_is_ancestor (GTK_WIDGET (dragged), GTK_WIDGET (self)))
    return FALSE;

  from = gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (dragged));
  move_row (self, from, gap > from ? gap - 1 : gap);

  return TRUE;
}

static void
itemsmith_shop_list_dispose (GObject *object)
{
  ItemsmithShopList *self = ITEMSMITH_SHOP_LIST (object);

  adw_bin_set_child (ADW_BIN (self), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), ITEMSMITH_TYPE_SHOP_LIST);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->shops, g_ptr_array_unref);
  g_clear_pointer (&self->gesture, g_free);

  G_OBJECT_CLASS (itemsmith_shop_list_parent_class)->dispose (object);
}

static void
itemsmith_shop_list_class_init (ItemsmithShopListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = itemsmith_shop_list_dispose;

  gtk_widget_class_set_template_from_resource (
    widget_class, "/io/github/itemsmith/Itemsmith/ui/features/shops/itemsmith-shop-list.ui");
  gtk_widget_class_bind_template_child (widget_class, ItemsmithShopList, box);
  gtk_widget_class_install_action (widget_class, "shop.move", "(ii)", move_action);
  gtk_widget_class_install_action (widget_class, "shop.remove", "i", remove_action);
}

static void
itemsmith_shop_list_init (ItemsmithShopList *self)
{
  GType types[] = { ITEMSMITH_TYPE_SHOP_ROW, ITEM_TYPE_ITEM };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_MOVE | GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_object (target, "motion", G_CALLBACK (drag_motion_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "leave", G_CALLBACK (drag_leave_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "drop", G_CALLBACK (drop_cb), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (self->box), GTK_EVENT_CONTROLLER (target));
}

GtkWidget *
itemsmith_shop_list_new (ItemsmithWorkspace *workspace)
{
  ItemsmithShopList *self;

  g_return_val_if_fail (ITEMSMITH_IS_WORKSPACE (workspace), NULL);

  self = g_object_new (ITEMSMITH_TYPE_SHOP_LIST, NULL);
  self->workspace = g_object_ref (workspace);

  return GTK_WIDGET (self);
}
