/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/nitro/nitro.h"
#include "formats/text/text.h"

G_BEGIN_DECLS

/* A bank of the game's text as msgenc takes it: JSON, or the XML of a .gmm file. The game finds a
 * message by its place. Errors are NITRO_ERRORs and JSON_TEXT_ERRORs. */
typedef struct _MessageBank MessageBank;

#define MESSAGE_BANK_MAX_SIZE (4 * 1024 * 1024)

typedef enum
{
  MESSAGE_BANK_JSON,
  MESSAGE_BANK_GMM,
} MessageBankSyntax;

typedef struct
{
  /* With real line breaks. It is empty for a "garbage" message, which only fills a place. */
  char *text;
  /* The strings of @text if JSON has it as a list, or its lines if a .gmm file has several. */
  GStrv lines;
  TextPosition position;
} Message;

/* A bank has at least one message. */
MessageBank *message_bank_parse (GBytes *bytes,
                                 MessageBankSyntax syntax,
                                 TextPosition *position,
                                 GError **error);
MessageBank *message_bank_ref (MessageBank *self);
void message_bank_unref (MessageBank *self);

GBytes *message_bank_get_bytes (const MessageBank *self);
guint message_bank_get_size (const MessageBank *self);

/* NULL past the end. */
const Message *message_bank_get (const MessageBank *self, guint index);

/* Changes to a bank that are made in one pass. Indices are those of the bank as it was parsed, and
 * each message may be changed once. A value is an "s" or an "as", or NULL for garbage. */
typedef struct _MessageChanges MessageChanges;

MessageChanges *message_changes_new (const MessageBank *bank);
void message_changes_free (MessageChanges *self);

/* An index past the end pads the bank with garbage messages, so such indices must come in rising
 * order. */
void message_changes_set (MessageChanges *self, guint index, GVariant *value);

/* The first message stays the first: @index is at least 1. */
void message_changes_insert (MessageChanges *self, guint index, GVariant *value);
void message_changes_remove (MessageChanges *self, guint index);

GBytes *message_changes_apply (const MessageChanges *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MessageBank, message_bank_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MessageChanges, message_changes_free)

G_END_DECLS
