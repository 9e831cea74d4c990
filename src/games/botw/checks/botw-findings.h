/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "games/botw/botw-project.h"

G_BEGIN_DECLS

/* Collects the entries that have one kind of fault. A few are reported one by one. Many are summed
 * up in one line, since a single mistake in a hand-edited file can break hundreds of entries. */

typedef struct
{
  /* Its title also heads the one line for many entries. */
  ItemRule rule;
  ItemSeverity severity;
  /* The field that it concerns, or NULL. */
  const char *key;
  /* Marked with N_(). The diagnostic's fix_data is an "au" of the entries' hashes. */
  const char *fix_label;
  ItemFixFunc fix;
} BotwFindingKind;

typedef struct _BotwFindings BotwFindings;

BotwFindings *
botw_findings_new (BotwProject *project, const BotwFindingKind *kind, GPtrArray *diagnostics);
void botw_findings_add (BotwFindings *self, guint32 hash, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

/* Appends the diagnostics and frees @self, as g_autoptr() does at the end of a check. */
void botw_findings_finish (BotwFindings *self);

/* The hashes that a fix is for. */
const guint32 *botw_findings_get_hashes (ItemDiagnostic *diagnostic, gsize *n_hashes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BotwFindings, botw_findings_finish)

G_END_DECLS
