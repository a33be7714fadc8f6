/* The iterators of sequences, and what the iterators that draw on other iterators share. */
#pragma once

#include "objects/sequence/references.h"
#include "objects/sequence/sequence.h"

Object *list_iterator_new(Vm *vm, Object *list);
Object *list_reverse_iterator_new(Vm *vm, Object *list);
Object *tuple_iterator_new(Vm *vm, Object *tuple);

/* A tuple with an iterator for each of the iterables. `function` names the caller in a 2.x style error, if not NULL. */
Object *iterators_for(Vm *vm, Object *const *iterables, size_t count, const char *function);

/* A tuple of Nones, to be filled while Python code runs. That code could find it with gc.get_objects(). */
Object *blank_tuple(Vm *vm, int64_t length);

/* `kept`, with its old items, if only its iterator holds it. Otherwise, or if it is NULL, a new tuple. */
Object *tuple_to_fill(Vm *vm, Object *kept, int64_t length);

/* Takes the items, and gives them in the tuple_to_fill. */
Object *yield_tuple(Vm *vm, Object *kept, Object *const *items);

/* The next item of each of a tuple of iterators, as zip() gives them. `kept` is as above, or NULL. */
Object *next_of_each(Vm *vm, Object *iterators, Object *kept, const char *strict_function);

/* The same until all have ended, with `filler` for each that has. Those are replaced by None in `iterators`. */
Object *next_padded(Vm *vm, Object *iterators, Object *kept, Object *filler);

/* Whether filter(test, ...) keeps an item. */
Truth passes_test(Vm *vm, Object *test, Object *item);

/* What __reduce__ gives for an iterator that the built-in `maker` makes of `source`. Takes `state`, which may be NULL.
 */
Object *reduced_iterator(Vm *vm, const char *maker, Object *source, Object *state);

/* The `explain` slot of an iterator. */
void explain_iterator(Vm *vm, Object *self, Buffer *reasons);
