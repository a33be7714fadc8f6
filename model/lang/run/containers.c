/* Instructions that build containers and take them apart. */
#include "lang/run/instructions.h"
#include "objects/class/class.h"
#include "objects/mapping/dict.h"
#include "objects/mapping/set.h"
#include "objects/text/text.h"

#include <inttypes.h>

INSTRUCTION(build_string)
{
    return replace_top(vm, frame, argument, text_concatenate(vm, frame->top - argument, (size_t)argument));
}

INSTRUCTION(build_tuple)
{
    frame->top -= argument;
    return push(frame, tuple_take_items(vm, frame->top, argument));
}

INSTRUCTION(build_list)
{
    frame->top -= argument;
    return push(frame, list_take_items(vm, frame->top, argument));
}

INSTRUCTION(build_set)
{
    HELD(set, set_new(vm, NULL));
    for (int32_t depth = argument; depth > 0; depth--)
        if (!set_add(vm, set, peek(frame, depth)))
            return false;
    drop_in_order(vm, frame, argument);
    return push(frame, take(&set));
}

INSTRUCTION(build_dict)
{
    return replace_top(vm, frame, 2 * argument, dict_from_pairs(vm, frame->top - 2 * (ptrdiff_t)argument, argument));
}

INSTRUCTION(build_keyed_dict)
{
    SCRATCH(pairs, vm->heap);
    for (int32_t index = 0; index < argument; index++) {
        *BUFFER_PUSH(&pairs, Object *) = as_tuple(peek(frame, 1))->items[index];
        *BUFFER_PUSH(&pairs, Object *) = peek(frame, argument + 1 - index);
    }
    return replace_top(vm, frame, argument + 1, dict_from_pairs(vm, BUFFER_ITEMS(&pairs, Object *), argument));
}

INSTRUCTION(build_empty_dict)
{
    return push(frame, dict_new_presized(vm, argument));
}

INSTRUCTION(build_slice)
{
    Object *slice =
        slice_new(vm, peek(frame, argument), peek(frame, argument - 1), argument == 3 ? peek(frame, 1) : NULL);
    drop_in_order(vm, frame, argument);
    return push(frame, slice);
}

INSTRUCTION(list_append)
{
    Object *item = pop(frame);
    list_append_taken(vm, peek(frame, argument), item);
    return true;
}

INSTRUCTION(list_extend)
{
    HELD(iterable, pop(frame));
    if (!is_iterable(iterable) && !vm->rules->unpacks_into_empty_display)
        return raise_error(vm, TYPE_TYPE_ERROR, "Value after * must be an iterable, not %s", type_name_of(iterable));
    return list_extend(vm, peek(frame, argument), iterable);
}

INSTRUCTION(set_add)
{
    HELD(item, pop(frame));
    return set_add(vm, peek(frame, argument), item);
}

INSTRUCTION(set_update)
{
    HELD(iterable, pop(frame));
    return set_update(vm, peek(frame, argument), iterable);
}

INSTRUCTION(dict_add)
{
    bool added = dict_set(vm, peek(frame, argument + 2), peek(frame, 2), peek(frame, 1));
    drop(vm, frame, 2);
    return added;
}

INSTRUCTION(dict_update)
{
    HELD(mapping, pop(frame));
    if (dict_merge(vm, peek(frame, argument), mapping))
        return true;
    return error_dismiss(vm, TYPE_ATTRIBUTE_ERROR) &&
           raise_error(vm, TYPE_TYPE_ERROR, "'%s' object is not a mapping", type_name_of(mapping));
}

INSTRUCTION(list_to_tuple)
{
    return replace_top(vm, frame, 1, tuple_from_iterable(vm, peek(frame, 1)));
}

static bool too_few(Vm *vm, int32_t expected, int64_t got, bool starred)
{
    if (!vm->rules->unpacking_errors_count)
        return raise_error(vm, TYPE_VALUE_ERROR, "need more than %" PRId64 " value%s to unpack", got,
                           got == 1 ? "" : "s");
    return raise_error(vm, TYPE_VALUE_ERROR, "not enough values to unpack (expected %s%d, got %" PRId64 ")",
                       starred ? "at least " : "", expected, got);
}

static bool too_many(Vm *vm, int32_t expected, Object *source)
{
    bool has_length = is_exact(source, TYPE_LIST) || is_exact(source, TYPE_TUPLE) || is_exact(source, TYPE_DICT);
    if (!vm->rules->unpacking_errors_count)
        return raise_error(vm, TYPE_VALUE_ERROR, "too many values to unpack");
    if (!vm->rules->unpacking_errors_count_excess || !has_length)
        return raise_error(vm, TYPE_VALUE_ERROR, "too many values to unpack (expected %d)", expected);
    return raise_error(vm, TYPE_VALUE_ERROR, "too many values to unpack (expected %d, got %" PRId64 ")", expected,
                       object_length(vm, source));
}

static Object *iterate_to_unpack(Vm *vm, Object *source)
{
    if (!is_iterable(source) && vm->rules->unpacking_errors_count)
        return raise_error(vm, TYPE_TYPE_ERROR, "cannot unpack non-iterable %s object", type_name_of(source));
    return object_iterate(vm, source);
}

/* Pushes `count` items, and returns how many there were. */
static int32_t push_items(Vm *vm, Frame *frame, Object *iterator, int32_t count)
{
    for (int32_t pushed = 0; pushed < count; pushed++) {
        Object *item = iterator_next(vm, iterator);
        if (!item)
            return pushed;
        push(frame, item);
    }
    return count;
}

static bool reverse_top(Frame *frame, int32_t count)
{
    for (Object **low = frame->top - count, **high = frame->top - 1; low < high; low++, high--) {
        Object *item = *low;
        *low = *high;
        *high = item;
    }
    return true;
}

INSTRUCTION(unpack)
{
    HELD(source, pop(frame));
    charge(vm->heap, argument);
    if ((is_exact(source, TYPE_TUPLE) || is_exact(source, TYPE_LIST)) && sequence_length(source) == argument) {
        for (int32_t index = argument; index-- > 0;)
            push(frame, retain(vm, sequence_items(source)[index]));
        return true;
    }
    HELD(iterator, iterate_to_unpack(vm, source));
    int32_t got = iterator ? push_items(vm, frame, iterator, argument) : 0;
    HELD(excess, !vm->exception && got == argument ? iterator_next(vm, iterator) : NULL);
    if (vm->exception)
        return false;
    if (got < argument)
        return too_few(vm, argument, got, false);
    return excess ? too_many(vm, argument, source) : reverse_top(frame, argument);
}

/* The last items leave the starred list without a resize, so it keeps the room that they took. */
INSTRUCTION(unpack_starred)
{
    int32_t before = argument % STARRED_RADIX, after = argument / STARRED_RADIX;
    HELD(source, pop(frame));
    HELD(iterator, iterate_to_unpack(vm, source));
    int32_t got = iterator ? push_items(vm, frame, iterator, before) : 0;
    if (vm->exception || got < before)
        return !vm->exception && too_few(vm, before + after, got, true);
    if (!push(frame, list_from_iterable(vm, iterator)))
        return false;
    List *rest = as_list(peek(frame, 1));
    if (rest->length < after)
        return too_few(vm, before + after, before + rest->length, true);
    rest->length -= after;
    for (int32_t index = 0; index < after; index++)
        push(frame, rest->items[rest->length + index]);
    return reverse_top(frame, before + 1 + after);
}
