/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/text/text.h"

G_BEGIN_DECLS

/* Reads the data files of 0.9, in which a line is words with blanks between them.
 *
 * The first fault stays in @fault and ends the reading, so that callers test for it just once. */
typedef struct
{
  /* The present line, with its ending. */
  TextSpan line;
  /* The word that was read last. */
  TextSpan word;
  /* The caller takes or frees it. */
  char *fault;
  TextPosition fault_position;

  /*< private >*/
  const char *data;
  gsize size;
  guint number;
} SolarusIniLines;

#define SOLARUS_INI_MAX_SIZE (16 * 1024 * 1024)

/* It borrows @text. */
void solarus_ini_lines_init (SolarusIniLines *self, GBytes *text);

/* Goes to the next line that is not blank. FALSE at the end, or after a fault. */
gboolean solarus_ini_lines_next (SolarusIniLines *self);

/* The start of the present line. */
TextPosition solarus_ini_lines_get_position (const SolarusIniLines *self);

/* Takes @message as the fault, at the word that was read last. */
void solarus_ini_lines_fail (SolarusIniLines *self, char *message);

/* It is a fault if the line has no such word. Then these give "" and 0. */
char *solarus_ini_lines_read_word (SolarusIniLines *self);
gint64 solarus_ini_lines_read_integer (SolarusIniLines *self);
void solarus_ini_lines_skip (SolarusIniLines *self, guint n_words);

/* Reads up to the next tab, or with @to_end the rest of the line, which may be nothing. */
char *solarus_ini_lines_read_cell (SolarusIniLines *self, gboolean to_end);

G_END_DECLS
