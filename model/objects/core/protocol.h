/* What Python's operators and built-in functions do with any object, through its type's slots. */
#pragma once

#include "objects/core/error.h"

/* The release's `str`. */
Object *object_repr(Vm *vm, Object *object);
Object *object_str(Vm *vm, Object *object);

/* format(); `specification` may be NULL. */
Object *object_format(Vm *vm, Object *object, Object *specification);

/* The object's address, for a repr that shows it. Raises the caveat. */
unsigned long long shown_address(Vm *vm, Object *object);

/* Marks a container while its repr is built. False if it is marked already, and so holds itself. */
bool repr_enter(Vm *vm, Object *container);
void repr_leave(Object *container);

int64_t object_hash(Vm *vm, Object *object);

/* `hash` slots for an unhashable type and for one hashed by identity. */
int64_t hash_refused(Vm *vm, Object *self);
int64_t hash_by_address(Vm *vm, Object *self);

/* Cuts a hash to the platform's width, signed, and turns -1 into -2. */
int64_t hash_finish(const Vm *vm, uint64_t hash);

/* The bits in a hash: 32 or 64. */
int hash_width(const Vm *vm);

Truth object_truth(Vm *vm, Object *object);
Object *object_compare(Vm *vm, Object *left, Object *right, Comparison comparison);

/* The truth of a comparison as containers take it: an object is equal to itself. */
Truth object_holds(Vm *vm, Object *left, Object *right, Comparison comparison);
Truth object_equals(Vm *vm, Object *left, Object *right);

/* 2.x cmp(), as -1, 0 or 1. */
MUST_CHECK bool object_order(Vm *vm, Object *left, Object *right, int *order);

/* Whether `comparison` holds between two values whose difference has the sign of `order`. */
bool order_satisfies(int order, Comparison comparison);
Comparison comparison_reflected(Comparison comparison);

/* How each BinaryOperator and each Comparison is written. */
extern const char *const binary_symbols[BINARY_COUNT], *const comparison_symbols[COMPARE_GE + 1];

Object *object_binary(Vm *vm, Object *left, Object *right, BinaryOperator operation);
Object *object_in_place(Vm *vm, Object *left, Object *right, BinaryOperator operation);

/* -, +, ~ and abs(). */
Object *object_unary(Vm *vm, Object *object, UnaryOperator operation);

/* operator.index, as an int. */
Object *object_index(Vm *vm, Object *object);

/* Whether it is an int or has __index__. */
bool object_has_index(Vm *vm, Object *object);

/* The index as a Py_ssize_t. One that does not fit raises `overflow`, or is clamped if that is TYPE_NONE. */
MUST_CHECK bool object_to_size(Vm *vm, Object *object, TypeId overflow, int64_t *size);

int64_t object_length(Vm *vm, Object *object);

/* len(), else __length_hint__, else `otherwise`. */
int64_t object_length_hint(Vm *vm, Object *object, int64_t otherwise);
Object *object_get_item(Vm *vm, Object *object, Object *key);

/* A NULL value deletes. */
MUST_CHECK bool object_set_item(Vm *vm, Object *object, Object *key, Object *value);
Truth object_contains(Vm *vm, Object *container, Object *item);

bool is_iterable(const Object *object);
Object *object_iterate(Vm *vm, Object *object);

/* The `iterate` slot of an iterator. */
Object *iterate_self(Vm *vm, Object *self);

/* NULL at the end, which vm->exception tells from an error. Charges a step. */
Object *iterator_next(Vm *vm, Object *iterator);

/* The same, but a StopIteration stays pending, with its value: for an iterator that passes on the end of another. */
Object *iterator_step(Vm *vm, Object *iterator);

/* Calls `action` with each item, borrowed, until it returns false. False only with an exception pending, so an action
 * may also return false just to stop. */
MUST_CHECK bool for_each(Vm *vm, Object *iterable, bool (*action)(Vm *vm, Object *item, void *context), void *context);
