#include "lang/compile/constants.h"

#include "lang/compile/constant_table.h"
#include "objects/mapping/set.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"
#include "objects/trace/trace.h"

#include <ctype.h>

struct Constants {
    Unit *unit;
    Map *table;
    Buffer values; /* of Object *, each counted */
    Buffer folded; /* of size_t: the indexes of the peephole optimizer's results, which CPython keeps at the end */
    Buffer late;   /* of bool: folded from finished instructions */
};

Constants *constants_open(Unit *unit)
{
    Constants *constants = unit_allocate(unit, sizeof *constants);
    *constants = (Constants){unit, unit_map(unit), {unit->vm->heap}, {unit->vm->heap}, {unit->vm->heap}};
    return constants;
}

/* Takes a constant, and gives the one that is to stand in its place. */
typedef Object *Substitute(Unit *unit, Object *value);

static Object *intern(Unit *unit, Object *value);

/* In place, as CPython does, which interns the last item first. True if any item changed. */
static bool substitute_items(Unit *unit, Object *tuple, Substitute *substitute)
{
    check_stack(unit->vm->heap);
    charge(unit->vm->heap, sequence_length(tuple));
    bool changed = false;
    for (int64_t index = 0, last = sequence_length(tuple) - 1; index <= last; index++) {
        Object **item = &as_tuple(tuple)->items[substitute == intern ? last - index : index];
        Object *other = substitute(unit, retain(unit->vm, *item));
        if (other == *item) {
            release(unit->vm, other);
        } else {
            replace(unit->vm, item, other);
            changed = true;
        }
    }
    return changed;
}

/* Takes a frozenset. A rebuilt one may iterate in another order, so it matters when CPython rebuilds. */
static Object *substitute_members(Unit *unit, Object *set, Substitute *substitute, bool always_rebuilds)
{
    Vm *vm = unit->vm;
    HELD(members, tuple_from_iterable(vm, set));
    if (!substitute_items(unit, members, substitute) && !always_rebuilds)
        return set;
    Object *rebuilt = mark_constant(frozenset_new(vm, members));
    trace_constant(vm, rebuilt, CONSTANT_REBUILT);
    replace(vm, &set, rebuilt);
    return set;
}

static Object *exchange(Vm *vm, Object *value, Object *other)
{
    replace(vm, &value, retain(vm, other));
    return value;
}

/* Takes a constant, and gives the unit's first equal one. `*is_first` says whether that is this one. */
static Object *merge_whole(Unit *unit, Object *value, bool *is_first)
{
    ConstantEntry *entry = constant_place(unit, &unit->merged, value);
    *is_first = !entry->value;
    if (*is_first)
        entry->value = unit_hold_while_compiling(unit, retain(unit->vm, value));
    return exchange(unit->vm, value, entry->value);
}

/* merge_consts_recursive. */
static Object *merge(Unit *unit, Object *value)
{
    bool is_first;
    value = merge_whole(unit, value, &is_first);
    if (is_first && is_tuple(value)) {
        substitute_items(unit, value, merge);
    } else if (is_first && value->kind == KIND_FROZENSET && set_length(value) &&
               !unit->vm->rules->folded_sets_keep_order) {
        ConstantEntry *entry = constant_place(unit, &unit->merged, value);
        value = substitute_members(unit, value, merge, true);
        entry->value = unit_hold_while_compiling(unit, retain(unit->vm, value));
    }
    return value;
}

void constants_announce(Unit *unit, Object *literal)
{
    release(unit->vm, merge(unit, retain(unit->vm, literal)));
}

size_t constants_append(Constants *constants, Object *value)
{
    *BUFFER_PUSH(&constants->values, Object *) = retain(constants->unit->vm, value);
    *BUFFER_PUSH(&constants->late, bool) = false;
    return BUFFER_COUNT(&constants->values, Object *) - 1;
}

static size_t append_late_if(Constants *constants, Object *value, bool late)
{
    size_t index = constants_append(constants, value);
    BUFFER_ITEMS(&constants->late, bool)[index] = late;
    return index;
}

bool *constants_take_lateness(Constants *constants)
{
    return BUFFER_ITEMS(&constants->late, bool);
}

void constants_keep_if_first(Constants *constants, Object *literal)
{
    if (literal && !constants->values.length && constants->unit->vm->rules->instructions_hold_constants)
        constants_add(constants, literal, false);
}

/* The peephole optimizer adds its result to co_consts, and leaves the operands there. */
static size_t append_folded(Constants *constants, Object *value)
{
    Unit *unit = constants->unit;
    check_stack(unit->vm->heap);
    MapEntry *entry = map_find(&unit->operands, (uintptr_t)value);
    if (entry) {
        const Nodes *operands = entry->pointer;
        map_remove(&unit->operands, entry);
        for (size_t index = 0; index < operands->count; index++)
            constants_add(constants, operands->items[index]->value, operands->items[index]->folded);
    }
    size_t index = append_late_if(constants, value, true);
    *BUFFER_PUSH(&constants->folded, size_t) = index;
    return index;
}

size_t constants_add(Constants *constants, Object *value, bool folded)
{
    Unit *unit = constants->unit;
    Vm *vm = unit->vm;
    if (is_tuple(value) || value->kind == KIND_FROZENSET)
        mark_constant(value);
    if (folded && vm->rules->folds_in_peephole)
        return append_folded(constants, value);
    HELD(merged, vm->rules->merges_across_unit ? merge(unit, retain(vm, value)) : retain(vm, value));
    ConstantEntry *entry = constant_place(unit, constants->table, merged);
    if (!entry->value) {
        entry->value = merged;
        entry->index = append_late_if(constants, merged, folded && !vm->rules->folds_in_tree);
    }
    return entry->index;
}

Object *constants_at(const Constants *constants, size_t index)
{
    return BUFFER_ITEMS(&constants->values, Object *)[index];
}

static bool looks_like_name(Vm *vm, const Object *text)
{
    charge(vm->heap, text_length(text));
    for (int64_t index = 0; index < text_length(text); index++) {
        uint32_t character = text_at(text, index);
        if (character != '_' && !(character < 0x80 && isalnum((int)character)))
            return false;
    }
    return true;
}

static Object *immortalize(Vm *vm, Object *value)
{
    ConstantEntry *entry = immortal_constant_place(vm, value);
    if (entry->value)
        return exchange(vm, value, entry->value);
    object_make_immortal(vm, value);
    return entry->value = value;
}

/* Not a code object, nor a container that holds something mortal. */
static bool can_be_immortal(const Vm *vm, Object *value)
{
    int64_t position = 0;
    for (; is_tuple(value) && position < sequence_length(value); position++)
        if (!object_is_immortal(vm, as_tuple(value)->items[position]))
            return false;
    for (Object *item; value->kind == KIND_FROZENSET && (item = set_next(value, &position));)
        if (!object_is_immortal(vm, item))
            return false;
    return value->kind != KIND_OTHER;
}

/* A free-threaded build lets the constants of short-lived code die, lest a loop that compiles should leak. */
static bool spares_constants(const Unit *unit)
{
    const Source *source = &unit->source;
    return source->only_compiled ||
           (source->dynamic && source->mode == UNIT_EVAL && unit->vm->rules->eval_spares_constants);
}

/* intern_constants. */
static Object *intern(Unit *unit, Object *value)
{
    Vm *vm = unit->vm;
    const Rules *rules = vm->rules;
    bool immortal = rules->immortalizes_constants && !spares_constants(unit);
    if (value->kind == native_kind(vm)) {
        bool any = rules->interns_every_constant || (rules->immortalizes_constants && !immortal);
        return any || looks_like_name(vm, value) ? text_intern(vm, value) : value;
    }
    if (is_tuple(value) && rules->interns_inside_tuples)
        substitute_items(unit, value, intern);
    else if (value->kind == KIND_FROZENSET)
        value = substitute_members(unit, value, intern, false);
    return immortal && can_be_immortal(vm, value) && !object_is_immortal(vm, value) ? immortalize(vm, value) : value;
}

/* Where instructions carry the commonest constants themselves, the real tuple is shorter than ours, and comes from
 * another freelist. */
static void unsettle_possible_lengths(Vm *vm, const Buffer *values)
{
    int64_t longest = (int64_t)BUFFER_COUNT(values, Object *), shortest = longest;
    for (int64_t index = 0; index < longest; index++)
        shortest -= is_shared(BUFFER_ITEMS(values, Object *)[index]);
    if (!vm->rules->instructions_hold_constants || shortest == longest)
        return;
    for (int64_t length = larger(shortest, 1); length <= smaller(longest, LONGEST_TUPLE_FREELIST); length++)
        freelist_unsettle(vm->heap, (FreelistId)(FREELIST_TUPLE + length - 1));
}

Object *constants_finish(Constants *constants)
{
    Unit *unit = constants->unit;
    Buffer *values = &constants->values;
    for (size_t count = BUFFER_COUNT(&constants->folded, size_t); count > 0; count--) {
        Object **value = &BUFFER_ITEMS(values, Object *)[BUFFER_ITEMS(&constants->folded, size_t)[count - 1]];
        *value = intern(unit, *value);
    }
    buffer_free(&constants->folded);
    unsettle_possible_lengths(unit->vm, values);
    Object *tuple = tuple_take_items(unit->vm, BUFFER_ITEMS(values, Object *), (int64_t)BUFFER_COUNT(values, Object *));
    buffer_free(values);
    /* Two functions with the same constants share one tuple of them. */
    if (unit->vm->rules->merges_across_unit)
        tuple = merge_whole(unit, tuple, &(bool){false});
    substitute_items(unit, tuple, intern);
    if (unit->vm->rules->code_waits_for_collector && !unit->source.library)
        *BUFFER_PUSH(&unit->vm->deferred, Object *) = retain(unit->vm, tuple);
    return tuple;
}
