/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/json-text.h"
#include "model/core/item-edit.h"

G_BEGIN_DECLS

/* The files of a checkout's species and trainers. */

/* The paths of the species' data, with those of forms such as Fan Rotom if @with_forms. */
GStrv platinum_species_list (ItemFiles *files, gboolean with_forms);

/* "res/pokemon/rotom/forms/fan/data.json" is "rotom_fan", "SPECIES_ROTOM_FAN" and "Rotom Fan". */
char *platinum_species_dup_name (const char *path);
char *platinum_species_dup_constant (const char *path);
char *platinum_species_dup_title (const char *path);

/* Appends an ItemPlace for each species. */
void platinum_species_add_places (ItemFiles *files, gboolean with_forms, GPtrArray *places);

/* Parses a species' or trainer's file. An error names its place. */
JsonText *platinum_data_read (ItemProject *project, const char *path, GError **error);

G_END_DECLS
