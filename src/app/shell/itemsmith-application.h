/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define ITEMSMITH_TYPE_APPLICATION (itemsmith_application_get_type ())
G_DECLARE_FINAL_TYPE (
  ItemsmithApplication, itemsmith_application, ITEMSMITH, APPLICATION, AdwApplication)

GApplication *itemsmith_application_new (GApplicationFlags flags);

G_END_DECLS
