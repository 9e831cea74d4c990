/* SPDX-License-Identifier: GPL-3.0-or-later */

#define G_LOG_DOMAIN "libfuzzer"

#include "config.h"

#include "fuzz/fuzz.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) input = g_bytes_new (data, size);

  fuzz_one (input);

  return 0;
}
