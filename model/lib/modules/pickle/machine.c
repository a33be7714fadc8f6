/* The opcodes of a pickle. Containers are filled as CPython fills them, which decides their sizes. */
#include "lib/modules/pickle/reader.h"

#include "objects/class/attribute/attribute.h"
#include "objects/library/helper.h"
#include "objects/mapping/dict.h"
#include "objects/mapping/set.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

#include <string.h>

enum { STEPS_FOR_AN_OPCODE = 6 };

/* The bytes of the number that follows each opcode. */
static const uint8_t operand_widths[UINT8_MAX + 1] = {
    [PICKLE_BININT] = 4,         [PICKLE_BININT1] = 1,     [PICKLE_BININT2] = 2,
    [PICKLE_BINFLOAT] = 8,       [PICKLE_BINGET] = 1,      [PICKLE_LONG_BINGET] = 4,
    [PICKLE_BINPUT] = 1,         [PICKLE_LONG_BINPUT] = 4, [PICKLE_PROTO] = 1,
    [PICKLE_FRAME] = 8,          [PICKLE_LONG1] = 1,       [PICKLE_LONG4] = 4,
    [PICKLE_BINUNICODE] = 4,     [PICKLE_BINUNICODE8] = 8, [PICKLE_SHORT_BINUNICODE] = 1,
    [PICKLE_BYTEARRAY8] = 8,     [PICKLE_BINBYTES] = 4,    [PICKLE_BINBYTES8] = 8,
    [PICKLE_SHORT_BINBYTES] = 1, [PICKLE_BINSTRING] = 4,   [PICKLE_SHORT_BINSTRING] = 1,
};

/* Has the helper make the value of an opcode. Takes `operand`, which is NULL after an error. */
static Object *interpret(Reader *reader, PickleCode code, Object *taken)
{
    Vm *vm = reader->vm;
    HELD(operand, taken);
    HELD(number, int_new(vm, code));
    HELD(protocol, int_new(vm, reader->protocol));
    return operand ? call_method(vm, reader->helper, "interpret", POSITIONAL(number, operand, protocol)) : NULL;
}

static Object *decode(Vm *vm, const uint8_t *bytes, size_t length)
{
    size_t plain = 0;
    while (plain < length && bytes[plain] < 0x80)
        plain++;
    if (plain == length)
        return text_from_utf8(vm, (const char *)bytes, length);
    HELD(encoded, bytes_new(vm, bytes, length));
    return text_decode(vm, encoded, "utf-8", "surrogatepass");
}

static Object *read_payload(Reader *reader, PickleCode code, uint64_t length)
{
    Vm *vm = reader->vm;
    const uint8_t *bytes = pickle_read_bytes(reader, length);
    if (!bytes)
        return NULL;
    charge_bytes(vm->heap, length);
    if (code == PICKLE_SHORT_BINUNICODE || code == PICKLE_BINUNICODE || code == PICKLE_BINUNICODE8)
        return decode(vm, bytes, length);
    if (code == PICKLE_BYTEARRAY8)
        return bytearray_new(vm, bytes, length);
    if (code != PICKLE_SHORT_BINBYTES && code != PICKLE_BINBYTES && code != PICKLE_BINBYTES8)
        return interpret(reader, code, bytes_new(vm, bytes, length));
    /* CPython reads from a file straight into the new object. */
    return bytes == as_text(reader->chunk)->data && reader->file && is_exact(reader->chunk, TYPE_BYTES) &&
                   text_length(reader->chunk) == (int64_t)length
               ? retain(vm, reader->chunk)
               : bytes_new(vm, bytes, length);
}

static bool call_for_each(Vm *vm, Object *target, const char *method, Object *const *items, int64_t count)
{
    for (int64_t index = 0; index < count && !vm->exception; index++)
        release(vm, call_method(vm, target, method, POSITIONAL(items[index])));
    return !vm->exception;
}

static bool append_all(Vm *vm, Object *target, Object *items)
{
    if (is_exact(target, TYPE_LIST))
        return list_assign_slice(vm, target, sequence_length(target), sequence_length(target), items);
    HELD(name, name_new(vm, "extend"));
    HELD(extend, object_find_attribute(vm, target, name));
    if (extend)
        release(vm, call_object(vm, extend, POSITIONAL(items)));
    return !vm->exception &&
           (extend || call_for_each(vm, target, "append", sequence_items(items), sequence_length(items)));
}

static bool store_pairs(Reader *reader, Object *target, int64_t count, const char *complaint)
{
    if (count % 2)
        return raise_unpickling(reader, complaint);
    Object **flat = reader_top(reader, count);
    for (int64_t index = 0; index < count; index += 2)
        if (!object_set_item(reader->vm, target, flat[index], flat[index + 1]))
            return false;
    reader_drop(reader, count);
    return true;
}

/* Adds the last `count` items to the object below them. */
static bool fill(Reader *reader, PickleCode code, int64_t count)
{
    Vm *vm = reader->vm;
    if (count < 0 || count_at_least(reader, count + 1) < 0)
        return false;
    Object *target = *reader_top(reader, count + 1);
    if (code == PICKLE_SETITEMS || !count)
        return store_pairs(reader, target, count, "odd number of items for SETITEMS");
    HELD(items, code == PICKLE_APPENDS ? reader_pop_list(reader, count) : reader_pop_tuple(reader, count));
    if (code == PICKLE_APPENDS)
        return append_all(vm, target, items);
    return target->kind == KIND_SET ? set_update(vm, target, items)
                                    : call_for_each(vm, target, "add", sequence_items(items), count);
}

/* Into `dict` with interned names, or without one as attributes. */
static bool assign_all(Vm *vm, Object *instance, Object *dict, Object *state)
{
    Object *name, *value;
    dict_charge_walk(vm, state);
    for (int64_t position = 0; dict_next(state, &position, &name, &value);) {
        HELD(held, retain(vm, value));
        HELD(key, !dict                      ? attribute_name(vm, name)
                  : is_exact(name, TYPE_STR) ? text_intern(vm, retain(vm, name))
                                             : retain(vm, name));
        if (!key || !(dict ? object_set_item(vm, dict, key, held) : object_set_attribute(vm, instance, key, held)))
            return false;
    }
    return true;
}

static bool build(Reader *reader, Object *instance, Object *state)
{
    Vm *vm = reader->vm;
    HELD(name, name_new(vm, "__setstate__"));
    HELD(setter, object_find_attribute(vm, instance, name));
    if (setter)
        release(vm, call_object(vm, setter, POSITIONAL(state)));
    if (setter || vm->exception)
        return !vm->exception;
    bool paired = is_tuple(state) && sequence_length(state) == 2;
    Object *attributes = paired ? as_tuple(state)->items[0] : state, *slots = paired ? as_tuple(state)->items[1] : NULL;
    if (!is_none(attributes) && !is_dict(attributes))
        return raise_unpickling(reader, "state is not a dictionary");
    HELD(dict, is_none(attributes) ? NULL : object_get_attribute(vm, instance, special_name(vm, SPECIAL_dict)));
    if (vm->exception || (dict && !assign_all(vm, instance, dict, attributes)))
        return false;
    if (slots && !is_dict(slots))
        return raise_unpickling(reader, "slot state is not a dictionary");
    return !slots || assign_all(vm, instance, NULL, slots);
}

static Object *pop_operands(Reader *reader, int64_t count)
{
    return count_at_least(reader, count) < 0 ? NULL : reader_pop_tuple(reader, count);
}

static Object *create(Reader *reader, PickleCode code, Object *maker, Object *arguments)
{
    Vm *vm = reader->vm;
    if (!is_tuple(arguments) || (code == PICKLE_NEWOBJ && !is_type(maker)))
        unsupported(vm->heap, "a pickle that calls something in the wrong way");
    Call call = {sequence_items(arguments), (size_t)sequence_length(arguments)};
    charge(vm->heap, sequence_length(arguments));
    if (code == PICKLE_REDUCE)
        return call_object(vm, maker, &call);
    HELD(new, object_get_named(vm, maker, "__new__"));
    return new ? call_with_first(vm, new, maker, &call) : NULL;
}

/* BUILD, REDUCE and NEWOBJ. */
static bool apply(Reader *reader, PickleCode code)
{
    Vm *vm = reader->vm;
    if (count_at_least(reader, 2) < 0)
        return false;
    HELD(first, retain(vm, reader_top(reader, 2)[0]));
    HELD(second, retain(vm, reader_top(reader, 2)[1]));
    reader_drop(reader, code == PICKLE_BUILD ? 1 : 2);
    return code == PICKLE_BUILD ? build(reader, first, second)
                                : reader_push(reader, create(reader, code, first, second));
}

static Object *dict_from_stack(Reader *reader)
{
    Vm *vm = reader->vm;
    int64_t count = count_to_mark(reader);
    HELD(dict, dict_new(vm));
    return count >= 0 && store_pairs(reader, dict, count, "odd number of items for DICT") ? take(&dict) : NULL;
}

static Object *frozenset_from_stack(Reader *reader)
{
    Vm *vm = reader->vm;
    HELD(items, reader_pop_tuple(reader, count_to_mark(reader)));
    return items ? frozenset_new(vm, items) : NULL;
}

static Object *read_global(Reader *reader)
{
    Object *module = pickle_read_line(reader);
    return interpret(reader, PICKLE_GLOBAL,
                     tuple_take_pair(reader->vm, module, module ? pickle_read_line(reader) : NULL));
}

static Object *float_from_bits(Vm *vm, uint64_t swapped)
{
    uint64_t bits = __builtin_bswap64(swapped);
    double value;
    memcpy(&value, &bits, sizeof value);
    return float_new(vm, value);
}

static Object *make_value(Reader *reader, PickleCode code, uint64_t operand)
{
    Vm *vm = reader->vm;
    switch (code) {
    case PICKLE_NONE:
        return none(vm);
    case PICKLE_NEWTRUE:
    case PICKLE_NEWFALSE:
        return boolean(vm, code == PICKLE_NEWTRUE);
    case PICKLE_BININT:
    case PICKLE_BININT1:
    case PICKLE_BININT2:
        return int_new(vm, (int32_t)operand);
    case PICKLE_BINFLOAT:
        return float_from_bits(vm, operand);
    case PICKLE_EMPTY_LIST:
        return list_new(vm, 0);
    case PICKLE_EMPTY_DICT:
        return dict_new(vm);
    case PICKLE_EMPTY_SET:
        return set_new(vm, NULL);
    case PICKLE_EMPTY_TUPLE:
        return tuple_new(vm, 0);
    case PICKLE_TUPLE1:
    case PICKLE_TUPLE2:
    case PICKLE_TUPLE3:
        return pop_operands(reader, code - PICKLE_TUPLE1 + 1);
    case PICKLE_TUPLE:
        return reader_pop_tuple(reader, count_to_mark(reader));
    case PICKLE_LIST:
        return reader_pop_list(reader, count_to_mark(reader));
    case PICKLE_DICT:
        return dict_from_stack(reader);
    case PICKLE_FROZENSET:
        return frozenset_from_stack(reader);
    case PICKLE_DUP:
        return count_at_least(reader, 1) < 0 ? NULL : retain(vm, *reader_top(reader, 1));
    case PICKLE_GLOBAL:
        return read_global(reader);
    case PICKLE_BINPERSID:
    case PICKLE_STACK_GLOBAL:
    case PICKLE_NEWOBJ_EX:
        return interpret(reader, code,
                         pop_operands(reader, code == PICKLE_BINPERSID   ? 1
                                              : code == PICKLE_NEWOBJ_EX ? 3
                                                                         : 2));
    default:
        return operand_widths[code]
                   ? read_payload(reader, code, operand)
                   : interpret(reader, code, code && strchr("FILPSV", (int)code) ? pickle_read_line(reader) : none(vm));
    }
}

static bool use_memo_by_line(Reader *reader, PickleCode code)
{
    Vm *vm = reader->vm;
    HELD(number, interpret(reader, PICKLE_LONG, pickle_read_line(reader)));
    int64_t place;
    return number && object_to_int64(vm, number, &place) &&
           (code == PICKLE_GET ? reader_memo_get : reader_memo_put)(reader, (uint64_t)place);
}

static bool pop(Reader *reader, PickleCode code)
{
    bool to_mark = code == PICKLE_POP_MARK || (reader->marks.length && count_at_least(reader, 0) == 0);
    int64_t count = to_mark ? count_to_mark(reader) : smaller(count_at_least(reader, 1), 1);
    reader_drop(reader, count);
    return count >= 0;
}

static bool execute(Reader *reader, PickleCode code, uint64_t operand)
{
    switch (code) {
    case PICKLE_PROTO:
        reader->protocol = (int)operand;
        return reader->protocol <= reader->vm->rules->highest_pickle_protocol ||
               raise_error(reader->vm, TYPE_VALUE_ERROR, "unsupported pickle protocol: %d", reader->protocol);
    case PICKLE_FRAME:
        if (!pickle_read_bytes(reader, operand))
            return false;
        reader->position -= (int64_t)operand;
        return true;
    case PICKLE_MARK:
        *BUFFER_PUSH(&reader->marks, int64_t) = (int64_t)BUFFER_COUNT(&reader->stack.objects, Object *);
        return true;
    case PICKLE_POP:
    case PICKLE_POP_MARK:
        return pop(reader, code);
    case PICKLE_MEMOIZE:
        return reader_memo_put(reader, (uint64_t)reader->memo_count);
    case PICKLE_BINPUT:
    case PICKLE_LONG_BINPUT:
        return reader_memo_put(reader, operand);
    case PICKLE_BINGET:
    case PICKLE_LONG_BINGET:
        return reader_memo_get(reader, operand);
    case PICKLE_GET:
    case PICKLE_PUT:
        return use_memo_by_line(reader, code);
    case PICKLE_APPEND:
        return fill(reader, PICKLE_APPENDS, 1);
    case PICKLE_SETITEM:
        return fill(reader, PICKLE_SETITEMS, 2);
    case PICKLE_APPENDS:
    case PICKLE_SETITEMS:
    case PICKLE_ADDITEMS:
        return fill(reader, code, count_to_mark(reader));
    case PICKLE_BUILD:
    case PICKLE_REDUCE:
    case PICKLE_NEWOBJ:
        return apply(reader, code);
    default:
        return reader_push(reader, make_value(reader, code, operand));
    }
}

static bool read_opcode(Reader *reader, uint64_t *code)
{
    Vm *vm = reader->vm;
    if (pickle_read_number(reader, 1, code))
        return true;
    HELD(error, take(&vm->exception));
    if (&error->type->object == library_global(vm, "pickle", "UnpicklingError"))
        return raise_error(vm, TYPE_EOF_ERROR, "Ran out of input");
    replace(vm, &vm->exception, take(&error));
    return false;
}

Object *reader_run(Reader *reader)
{
    for (uint64_t code, operand; read_opcode(reader, &code);) {
        charge(reader->vm->heap, STEPS_FOR_AN_OPCODE);
        if (code == PICKLE_STOP)
            return count_at_least(reader, 1) < 0 ? NULL : retain(reader->vm, *reader_top(reader, 1));
        if (!pickle_read_number(reader, operand_widths[code], &operand) || !execute(reader, (PickleCode)code, operand))
            return NULL;
    }
    return NULL;
}
