/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/ini.h"

G_BEGIN_DECLS

/* Collects changes to an IniFile and makes them all at once, leaving every other byte alone. New
 * lines copy the layout of their neighbours. No two changes may concern the same line. */
typedef struct _IniWriter IniWriter;

IniWriter *ini_writer_new (IniFile *file);
void ini_writer_free (IniWriter *self);

/* Replaces the value that counts, or adds the key at the end of the group. */
void ini_writer_set (IniWriter *self, const IniGroup *group, const char *key, const char *value);

/* Removes every line of @key. */
void ini_writer_unset (IniWriter *self, const IniGroup *group, const char *key);
void ini_writer_rename_key (IniWriter *self, const IniEntry *entry, const char *key);

/* Adds a group after @after, or at the end of the file if that is NULL. @pairs is keys and values
 * in turn, ended by NULL. */
void ini_writer_add_group (IniWriter *self,
                           const IniGroup *after,
                           const char *name,
                           const char *const *pairs);
void ini_writer_rename_group (IniWriter *self, const IniGroup *group, const char *name);

/* The comment above the group stays, since it may be a heading for the next ones too. */
void ini_writer_remove_group (IniWriter *self, const IniGroup *group);

/* Moves the header of @group, with its entries and its comment, to just before @before. */
void ini_writer_move_group (IniWriter *self, const IniGroup *group, const IniGroup *before);

GBytes *ini_writer_finish (IniWriter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IniWriter, ini_writer_free)

G_END_DECLS
