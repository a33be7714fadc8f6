/* `_format_fields`: how string.Formatter reads a format as str.format does. */
#include "lib/library.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/format/cursor.h"

static bool open_cursor(Vm *vm, const Call *call, Cursor *cursor)
{
    Object *text = call->values[0];
    if (!is_string(vm, text))
        return raise_error(vm, TYPE_TYPE_ERROR, "expected str, got %s", type_name_of(text));
    *cursor = (Cursor){text, 0, text_length(text)};
    if (!object_to_int64(vm, call->values[1], &cursor->index))
        return false;
    cursor->index = smaller(larger(cursor->index, 0), cursor->stop);
    return true;
}

static Object *with_place(Vm *vm, Object *result, int64_t start, const Cursor *cursor)
{
    charge(vm->heap, cursor->index - start);
    return result ? tuple_take_pair(vm, result, int_new(vm, cursor->index)) : NULL;
}

static Object *next_field(Vm *vm, Object *self UNUSED, const Call *call)
{
    Cursor cursor = {0};
    if (!open_cursor(vm, call, &cursor))
        return NULL;
    int64_t start = cursor.index;
    return with_place(vm, format_next_field(vm, &cursor), start, &cursor);
}

static Object *next_part(Vm *vm, Object *self UNUSED, const Call *call)
{
    Cursor cursor = {0};
    if (!open_cursor(vm, call, &cursor))
        return NULL;
    int64_t start = cursor.index;
    return with_place(vm, format_follow(vm, call->values[2], &cursor), start, &cursor);
}

static const Method functions[] = {
    {"_next_field", next_field, "text place /"},
    {"_next_part", next_part, "name place value /"},
    {0},
};

const ModuleSpec format_fields_module = {"_format_fields", functions};
