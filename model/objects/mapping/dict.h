/* dict, with CPython's hashes, probe order and table sizes. */
#pragma once

#include "objects/core/protocol.h"

static inline bool is_dict(const Object *object)
{
    return object->kind == KIND_DICT;
}

/* An exact keys(), values() or items() view. */
static inline bool is_dict_view(const Object *object)
{
    return is_exact(object, TYPE_DICT_KEYS) || is_exact(object, TYPE_DICT_VALUES) || is_exact(object, TYPE_DICT_ITEMS);
}

/* PyDict_New, as for `{}`. */
Object *dict_new(Vm *vm);

/* _PyDict_NewPresized, which 2.x displays use before they store each pair. */
Object *dict_new_presized(Vm *vm, int64_t count);

/* BUILD_MAP on 3.x: `count` keys, each followed by its value. */
Object *dict_from_pairs(Vm *vm, Object *const *pairs, int64_t count);

/* The dict of a call's keyword arguments that CPython hands to a C function. */
Object *dict_from_keywords(Vm *vm, const Call *call);
Object *dict_copy(Vm *vm, Object *dict);
int64_t dict_length(const Object *dict);

/* Borrowed. NULL if it is missing, which vm->exception tells from an error. */
Object *dict_get(Vm *vm, Object *dict, Object *key);

/* The same for an exact native string, as fast as it can be. */
Object *dict_get_name(Vm *vm, Object *dict, Object *name);
MUST_CHECK bool dict_set(Vm *vm, Object *dict, Object *key, Object *value);

/* For namespaces that C code fills: interns `name`, and takes `value`. */
void dict_define(Vm *vm, Object *dict, const char *name, Object *value);

/* TRUTH_NO, with no exception, if the key is missing. */
Truth dict_delete(Vm *vm, Object *dict, Object *key);
void dict_clear(Vm *vm, Object *dict);

/* Adds the pairs of a dict, or of any object that has keys(). */
MUST_CHECK bool dict_merge(Vm *vm, Object *dict, Object *mapping);

/* Pays for one pass of dict_next, which may have many deleted entries to skip. */
void dict_charge_walk(Vm *vm, Object *dict);

/* Steps through the pairs, borrowed, from a `position` of 0. `key` or `value` may be NULL. */
bool dict_next(Object *dict, int64_t *position, Object **key, Object **value);

/* For a full collection (_PyDict_MaybeUntrack). Does nothing for any other object, or where dicts are always tracked.
 */
void dict_untrack_if_atomic(Vm *vm, Object *object);

/* Exempts a dict from that, as deferred reference counting does. */
void dict_keep_tracked(Vm *vm, Object *dict);

Object *mapping_proxy_new(Vm *vm, Object *mapping);
