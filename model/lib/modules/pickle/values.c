/* Pickling the built-in values and containers. */
#include "lib/modules/pickle/writer.h"

#include "objects/class/type/type.h"
#include "objects/mapping/dict.h"
#include "objects/mapping/set.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

#include <string.h>

enum { BATCH = 1000, BYTEARRAY_PROTOCOL = 5, STEPS_FOR_A_VALUE = 8, LEVELS_IN_DOUBT = 4 };

bool note_serializing(Writer *writer, Object *owner, const char *part, Object *key)
{
    Vm *vm = writer->vm;
    if (!vm->rules->pickling_errors_are_detailed)
        return false;
    HELD(error, take(&vm->exception));
    HELD(type, type_name_outside_main(vm, owner->type));
    HELD(shown, key ? object_repr(vm, key) : text_new(vm, ""));
    HELD(note, shown ? text_printf(vm, "when serializing %s %s%s", text_utf8(vm, type, NULL), part,
                                   text_utf8(vm, shown, NULL))
                     : NULL);
    release(vm, note ? call_method(vm, error, "add_note", POSITIONAL(note)) : NULL);
    replace(vm, &vm->exception, take(&error));
    return false;
}

static bool save_at(Writer *writer, Object *owner, Object *item, int64_t index)
{
    Vm *vm = writer->vm;
    if (save_object(writer, item))
        return true;
    HELD(place, is_any_set(owner) ? NULL : int_new(vm, index));
    return note_serializing(writer, owner, place ? "item " : "element", place);
}

static bool save_entry(Writer *writer, Object *owner, Object *entry, int64_t index, PickleCode many)
{
    if (many != PICKLE_SETITEMS)
        return save_at(writer, owner, entry, index);
    if (!is_tuple(entry) || sequence_length(entry) != 2)
        return raise_error(writer->vm, TYPE_TYPE_ERROR, "dict items iterator must return 2-tuples");
    Object **pair = as_tuple(entry)->items;
    return save_object(writer, pair[0]) &&
           (save_object(writer, pair[1]) || note_serializing(writer, owner, "item ", pair[0]));
}

bool save_items(Writer *writer, Object *owner, Object *iterable, PickleCode one, PickleCode many)
{
    Vm *vm = writer->vm;
    bool pads = vm->rules->pickle_pads_full_batches && owner->type->id != TYPE_CLASS &&
                (is_exact(owner, TYPE_LIST) || is_exact(owner, TYPE_DICT) || is_exact(owner, TYPE_SET));
    HELD(iterator, object_iterate(vm, iterable));
    HELD(item, iterator ? iterator_next(vm, iterator) : NULL);
    int64_t index = 0;
    while (item) {
        HELD(following, writer->protocol ? iterator_next(vm, iterator) : NULL);
        bool lone = !following && one && !(pads && index && writer->protocol);
        if (!lone)
            pickle_write_code(writer, PICKLE_MARK);
        do {
            if (vm->exception || !save_entry(writer, owner, item, index++, many))
                return false;
            replace(vm, &item, following ? take(&following) : iterator_next(vm, iterator));
        } while (item && !lone && index % BATCH);
        pickle_write_code(writer, lone ? one : many);
    }
    if (pads && writer->protocol && index && index % BATCH == 0 && many != PICKLE_APPENDS)
        pickle_write_bytes(writer, (uint8_t[]){PICKLE_MARK, (uint8_t)many}, 2);
    return !vm->exception;
}

static bool enter_level(Vm *vm)
{
    if (!vm->rules->native_recursion_limit && vm->depth + LEVELS_IN_DOUBT > vm->recursion_limit)
        raise_caveat(vm->heap, "recursion_depth",
                     "On this release pickling counts towards the recursion limit, and the real interpreter may reach "
                     "another depth, by a few levels.");
    return recursion_enter(vm, " while pickling an object");
}

/* A list or a dict, whose items CPython counts as a level of their own. */
static bool save_container(Writer *writer, Object *container)
{
    Vm *vm = writer->vm;
    bool list = is_list(container);
    if (!writer->protocol)
        pickle_write_code(writer, PICKLE_MARK);
    pickle_write_code(writer, !writer->protocol ? (list ? PICKLE_LIST : PICKLE_DICT)
                              : list            ? PICKLE_EMPTY_LIST
                                                : PICKLE_EMPTY_DICT);
    pickle_write_put(writer, container);
    if (!object_length(vm, container))
        return true;
    HELD(items, list ? retain(vm, container) : call_method(vm, container, "items", NO_ARGUMENTS));
    bool counted = !vm->rules->native_recursion_follows_stack && (writer->protocol || !list);
    if (counted && !enter_level(vm))
        return false;
    bool saved = save_items(writer, container, items, list ? PICKLE_APPEND : PICKLE_SETITEM,
                            list ? PICKLE_APPENDS : PICKLE_SETITEMS);
    if (counted)
        recursion_leave(vm);
    return saved;
}

/* A tuple or a frozenset that reaches itself has been written meanwhile, so its items are dropped again. */
static bool finish_immutable(Writer *writer, Object *object, PickleCode code, bool marked)
{
    if (!is_memoized(writer, object))
        return pickle_write_code(writer, code) && pickle_write_put(writer, object);
    if (marked && writer->protocol)
        pickle_write_code(writer, PICKLE_POP_MARK);
    else
        for (int64_t count = sequence_length(object) + marked; count > 0; count--)
            pickle_write_code(writer, PICKLE_POP);
    return pickle_write_get(writer, object);
}

static bool save_tuple(Writer *writer, Object *tuple)
{
    int64_t length = sequence_length(tuple);
    if (!length)
        return writer->protocol ? pickle_write_code(writer, PICKLE_EMPTY_TUPLE)
                                : pickle_write_code(writer, PICKLE_MARK) && pickle_write_code(writer, PICKLE_TUPLE);
    bool marked = length > 3 || writer->protocol < 2;
    if (marked)
        pickle_write_code(writer, PICKLE_MARK);
    for (int64_t index = 0; index < length; index++)
        if (!save_at(writer, tuple, as_tuple(tuple)->items[index], index))
            return false;
    return finish_immutable(writer, tuple, marked ? PICKLE_TUPLE : (PickleCode)(PICKLE_TUPLE1 + length - 1), marked);
}

static bool save_set(Writer *writer, Object *set)
{
    if (is_exact(set, TYPE_SET))
        return pickle_write_code(writer, PICKLE_EMPTY_SET) && pickle_write_put(writer, set) &&
               save_items(writer, set, set, 0, PICKLE_ADDITEMS);
    Vm *vm = writer->vm;
    HELD(iterator, object_iterate(vm, set));
    pickle_write_code(writer, PICKLE_MARK);
    for (;;) {
        HELD(item, iterator_next(vm, iterator));
        if (!item)
            return finish_immutable(writer, set, PICKLE_FROZENSET, true);
        if (!save_at(writer, set, item, 0))
            return false;
    }
}

static bool save_text(Writer *writer, Object *text)
{
    size_t length;
    const char *bytes = is_str(text) ? text_utf8_kept(writer->vm, text, &length) : as_text(text)->data;
    if (!is_str(text))
        length = (size_t)text_length(text);
    bool brief = length <= UINT8_MAX && (is_bytes(text) || writer->protocol >= 4);
    PickleCode code = is_bytearray(text) ? PICKLE_BYTEARRAY8
                      : is_str(text)     ? (brief ? PICKLE_SHORT_BINUNICODE : PICKLE_BINUNICODE)
                                         : (brief ? PICKLE_SHORT_BINBYTES : PICKLE_BINBYTES);
    int width = is_bytearray(text) ? 8 : brief ? 1 : 4;
    return pickle_write_payload(writer, code, width, bytes, length, is_str(text) ? NULL : text) &&
           pickle_write_put(writer, text);
}

static bool save_number(Writer *writer, Object *number)
{
    if (is_exact(number, TYPE_BOOL) && writer->protocol >= 2)
        return pickle_write_code(writer, int_value(number) ? PICKLE_NEWTRUE : PICKLE_NEWFALSE);
    if (is_float(number) && writer->protocol) {
        uint64_t bits;
        memcpy(&bits, &((Float *)number)->value, sizeof bits);
        pickle_write_number(writer, PICKLE_BINFLOAT, __builtin_bswap64(bits), sizeof bits);
        return true;
    }
    int64_t value = is_exact(number, TYPE_INT) && is_plain_int(number) ? int_value(number) : INT64_MAX;
    if (!writer->protocol || value != (int32_t)value)
        return save_by_recipe(writer, "spell_number", number, NULL);
    int width = value < 0 || value > UINT16_MAX ? 4 : value > UINT8_MAX ? 2 : 1;
    pickle_write_number(writer,
                        width == 4   ? PICKLE_BININT
                        : width == 2 ? PICKLE_BININT2
                                     : PICKLE_BININT1,
                        (uint64_t)value, width);
    return true;
}

static bool has_opcodes(const Writer *writer, const Object *object)
{
    static const uint8_t first_protocols[TYPE_COUNT] = {
        [TYPE_STR] = 1, [TYPE_BYTES] = 3, [TYPE_SET] = 4, [TYPE_FROZENSET] = 4, [TYPE_BYTEARRAY] = BYTEARRAY_PROTOCOL};
    return writer->protocol >= first_protocols[object->type->id];
}

static bool save_compound(Writer *writer, Object *object)
{
    switch (object->type->id) {
    case TYPE_LIST:
    case TYPE_DICT:
        return save_container(writer, object);
    case TYPE_TUPLE:
        return save_tuple(writer, object);
    case TYPE_SET:
    case TYPE_FROZENSET:
        return save_set(writer, object);
    default:
        return save_other(writer, object);
    }
}

static bool save_itself(Writer *writer, Object *object)
{
    TypeId type = object->type->id;
    charge(writer->vm->heap, STEPS_FOR_A_VALUE);
    if (type == TYPE_NONE)
        return pickle_write_code(writer, PICKLE_NONE);
    if (type == TYPE_BOOL || type == TYPE_INT || type == TYPE_FLOAT)
        return save_number(writer, object);
    if (pickle_write_get(writer, object))
        return true;
    bool is_text = type == TYPE_STR || type == TYPE_BYTES || type == TYPE_BYTEARRAY;
    if (is_text && has_opcodes(writer, object))
        return save_text(writer, object);
    if (!enter_level(writer->vm))
        return false;
    bool is_reduced = type == TYPE_BYTEARRAY && writer->vm->rules->highest_pickle_protocol < BYTEARRAY_PROTOCOL;
    bool saved = is_reduced || has_opcodes(writer, object)
                     ? save_compound(writer, object)
                     : save_by_recipe(writer, "spell_without_opcodes", object, NULL);
    recursion_leave(writer->vm);
    return saved;
}

bool save_object(Writer *writer, Object *object)
{
    Vm *vm = writer->vm;
    if (!pickle_write_boundary(writer))
        return false;
    HELD(key, writer->persistent_id ? call_object(vm, writer->persistent_id, POSITIONAL(object)) : NULL);
    if (is_absent(key))
        return !vm->exception && save_itself(writer, object);
    if (!writer->protocol)
        unsupported(vm->heap, "a persistent id in protocol 0");
    return save_itself(writer, key) && pickle_write_code(writer, PICKLE_BINPERSID);
}
