/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The page of a window without a project: ways to open one, recent projects, and the samples. */
#define ITEMSMITH_TYPE_WELCOME (itemsmith_welcome_get_type ())
G_DECLARE_FINAL_TYPE (ItemsmithWelcome, itemsmith_welcome, ITEMSMITH, WELCOME, AdwBin)

GtkWidget *itemsmith_welcome_new (void);

G_END_DECLS
