/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "itemsmith-scrolling"

#include "config.h"

#include "app/widgets/itemsmith-scrolling.h"

#define REQUEST_KEY "itemsmith-scroll-request"
/* GTK guesses the height of rows that it has not made yet, so the first try may fall short. */
#define N_TRIES 2

typedef struct
{
  guint position;
  guint tries_left;
  gboolean ticking;
} Request;

static gboolean
is_laid_out (GtkWidget *view)
{
  return gtk_widget_get_mapped (view) && gtk_widget_get_height (view) > 0;
}

static void
scroll_now (GtkWidget *view, guint position)
{
  g_autoptr (GListModel) model = NULL;

  g_object_get (view, "model", &model, NULL);
  if (model == NULL || position >= g_list_model_get_n_items (model))
    return;

  if (GTK_IS_LIST_VIEW (view))
    gtk_list_view_scroll_to (GTK_LIST_VIEW (view), position, GTK_LIST_SCROLL_NONE, NULL);
  else if (GTK_IS_GRID_VIEW (view))
    gtk_grid_view_scroll_to (GTK_GRID_VIEW (view), position, GTK_LIST_SCROLL_NONE, NULL);
  else
    gtk_column_view_scroll_to (GTK_COLUMN_VIEW (view), position, NULL, GTK_LIST_SCROLL_NONE, NULL);

  /* GTK puts the first row at the very top, which hides the heading above it. */
  if (position == 0)
    gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view)), 0);
}

static gboolean
on_tick (GtkWidget *view, GdkFrameClock *clock, gpointer user_data)
{
  Request *request = g_object_get_data (G_OBJECT (view), REQUEST_KEY);

  /* Tick only while the view is mapped, so that a hidden view does not keep the frame clock
   * running. */
  request->ticking = gtk_widget_get_mapped (view) && request->tries_left > 0;
  if (!request->ticking)
    return G_SOURCE_REMOVE;

  if (is_laid_out (view))
    {
      scroll_now (view, request->position);
      request->tries_left--;
    }

  return G_SOURCE_CONTINUE;
}

static void
start_ticking (GtkWidget *view, Request *request)
{
  if (!request->ticking)
    gtk_widget_add_tick_callback (view, on_tick, NULL, NULL);
  request->ticking = TRUE;
}

void
itemsmith_scroll_to_row (GtkWidget *view, guint position)
{
  Request *request;

  g_return_if_fail (GTK_IS_LIST_VIEW (view) || GTK_IS_GRID_VIEW (view) ||
                    GTK_IS_COLUMN_VIEW (view));

  request = g_object_get_data (G_OBJECT (view), REQUEST_KEY);
  if (request == NULL)
    {
      request = g_new0 (Request, 1);
      g_object_set_data_full (G_OBJECT (view), REQUEST_KEY, request, g_free);
      g_signal_connect (view, "map", G_CALLBACK (start_ticking), request);
    }

  request->position = position;
  request->tries_left = N_TRIES;
  start_ticking (view, request);
  if (is_laid_out (view))
    scroll_now (view, position);
}

static gboolean
scroll_viewport_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  if (!gtk_widget_get_mapped (widget))
    return G_SOURCE_REMOVE;
  if (gtk_widget_get_height (widget) == 0)
    return G_SOURCE_CONTINUE;

  gtk_viewport_scroll_to (GTK_VIEWPORT (gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT)),
                          widget, NULL);
  return G_SOURCE_REMOVE;
}

void
itemsmith_scroll_to_widget (GtkWidget *widget)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  gtk_widget_add_tick_callback (widget, scroll_viewport_cb, NULL, NULL);
}
