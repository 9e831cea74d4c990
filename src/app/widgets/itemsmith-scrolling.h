/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Brings a row of a GtkListView, GtkGridView or GtkColumnView into view, as soon as the view has
 * its size. Use it in place of gtk_list_view_scroll_to() and its kin: called before the first
 * layout, those leave a long list scrolled to where it has no rows. */
void itemsmith_scroll_to_row (GtkWidget *view, guint position);

/* Brings a widget inside a GtkViewport into view, as soon as the widget has its size. */
void itemsmith_scroll_to_widget (GtkWidget *widget);

G_END_DECLS
