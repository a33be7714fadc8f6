/* hashlib's HASH, over nettle. */
#pragma once

#include "objects/core/protocol.h"

/* By hashlib's own name. NULL if there is none such here. */
const struct nettle_hash *algorithm_named(const char *name);

/* `data` may be NULL. */
Object *digest_new(Vm *vm, const struct nettle_hash *algorithm, Object *data);

/* A step a byte is about what the slowest of them takes. */
void charge_hashing(Vm *vm, int64_t bytes);
