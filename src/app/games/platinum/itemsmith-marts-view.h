/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/shell/itemsmith-workspace.h"

G_BEGIN_DECLS

/* Platinum's Shops view: a choice among the shops and the hidden items, and the page of the one
 * that is chosen. */
#define ITEMSMITH_TYPE_MARTS_VIEW (itemsmith_marts_view_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithMartsView, itemsmith_marts_view, ITEMSMITH, MARTS_VIEW, AdwBreakpointBin)

GtkWidget *itemsmith_marts_view_new (ItemsmithWorkspace *workspace);

G_END_DECLS
