/* Character-by-character conversions: translate, maketrans, hex and fromhex. */
#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/text/bytearray.h"
#include "objects/text/methods/methods.h"
#include "objects/text/slots.h"

#include <inttypes.h>

enum { BYTE_VALUES = 256 };

static bool add_translation(TextBuilder *builder, Object *table, uint32_t character)
{
    Vm *vm = builder->vm;
    HELD(key, int_new(vm, character));
    HELD(value, object_get_item(vm, table, key));
    if (!value) {
        builder_add_character(builder, character);
        return error_dismiss(vm, TYPE_LOOKUP_ERROR);
    }
    if (is_str(value)) {
        builder_add_text(builder, value);
    } else if (is_int(value)) {
        if (!is_plain_int(value) || int_value(value) < 0 || int_value(value) > LAST_CHARACTER)
            return raise_error(vm, vm->rules->translation_range_is_type_error ? TYPE_TYPE_ERROR : TYPE_VALUE_ERROR,
                               "character mapping must be in range(0x110000)");
        builder_add_character(builder, (uint32_t)int_value(value));
    } else if (!is_none(value)) {
        return raise_error(vm, TYPE_TYPE_ERROR, "character mapping must return integer, None or str");
    }
    return true;
}

Object *str_translate(Vm *vm, Object *self, const Call *call)
{
    TEXT_BUILDER(builder, KIND_STR);
    for (int64_t index = 0; index < text_length(self); index++) {
        charge(vm->heap, 4);
        if (!add_translation(&builder, call->values[0], text_at(self, index)))
            return NULL;
    }
    return builder_finish_written(&builder);
}

static bool map_character(Vm *vm, Object *table, uint32_t character, Object *value)
{
    HELD(key, int_new(vm, character));
    charge(vm->heap, 4);
    return dict_set(vm, table, key, value);
}

static bool copy_translations(Vm *vm, Object *table, Object *source)
{
    if (!is_exact(source, TYPE_DICT))
        return raise_error(vm, TYPE_TYPE_ERROR, "if you give only one argument to maketrans it must be a dict");
    Object *key, *value;
    dict_charge_walk(vm, source);
    for (int64_t position = 0; dict_next(source, &position, &key, &value);) {
        HELD(held_key, retain(vm, key));
        HELD(held_value, retain(vm, value));
        if (is_str(key) && text_length(key) != 1)
            return raise_error(vm, TYPE_VALUE_ERROR, "string keys in translate table must be of length 1");
        if (!is_str(key) && !is_int(key))
            return raise_error(vm, TYPE_TYPE_ERROR, "keys in translate table must be strings or integers");
        charge(vm->heap, 1);
        if (!(is_str(key) ? map_character(vm, table, text_at(key, 0), value) : dict_set(vm, table, key, value)))
            return false;
    }
    return true;
}

static bool pair_translations(Vm *vm, Object *table, Object *from, Object *to, Object *deleted)
{
    if (!is_str(from) || !is_str(to) || (deleted && !is_str(deleted)))
        return raise_error(vm, TYPE_TYPE_ERROR, "maketrans arguments must be str if there is more than one");
    if (text_length(from) != text_length(to))
        return raise_error(vm, TYPE_VALUE_ERROR, "the first two maketrans arguments must have equal length");
    for (int64_t index = 0; index < text_length(from); index++) {
        HELD(value, int_new(vm, text_at(to, index)));
        if (!map_character(vm, table, text_at(from, index), value))
            return false;
    }
    for (int64_t index = 0; deleted && index < text_length(deleted); index++)
        if (!map_character(vm, table, text_at(deleted, index), vm->world->none))
            return false;
    return true;
}

Object *str_maketrans(Vm *vm, Object *self UNUSED, const Call *call)
{
    Object *const *values = call->values;
    HELD(table, dict_new(vm));
    bool filled = values[1] ? pair_translations(vm, table, values[0], values[1], values[2])
                            : copy_translations(vm, table, values[0]);
    return filled ? take(&table) : NULL;
}

/* A bytearray that is made `reserved` bytes long and then cut to the run. */
static Object *bytearray_cut_to(Vm *vm, Run run, int64_t reserved)
{
    HELD(result, text_blank(vm, KIND_BYTEARRAY, reserved, LAST_LATIN1));
    if (run.length)
        run_copy(bytes_of(result), 1, 0, run);
    return bytearray_resize(vm, result, run.length) ? take(&result) : NULL;
}

static Object *translate_bytes(Vm *vm, Object *self, Object *table, Object *deleted)
{
    bool is_deleted[BYTE_VALUES] = {0};
    charge(vm->heap, text_length(self) + (deleted ? text_length(deleted) : 0));
    for (int64_t index = 0; deleted && index < text_length(deleted); index++)
        is_deleted[bytes_of(deleted)[index]] = true;
    TEXT_BUILDER(builder, self->kind);
    for (int64_t index = 0; index < text_length(self); index++) {
        uint8_t byte = bytes_of(self)[index];
        if (!is_deleted[byte])
            builder_add_character(&builder, table ? bytes_of(table)[byte] : byte);
    }
    if (is_bytearray(self))
        return bytearray_cut_to(vm, builder_run(&builder), text_length(self));
    if (run_compare(builder_run(&builder), run_of(self)) == 0)
        return text_unchanged(vm, self);
    return builder_finish_uncached(&builder);
}

Object *bytes_translate(Vm *vm, Object *self, const Call *call)
{
    Object *given_table = call->values[0], *given_deleted = call->values[1];
    if (is_old_str(vm, self) && is_str(given_table))
        unsupported(vm->heap, "str.translate with a unicode table");
    HELD(table, is_none(given_table) ? NULL : text_operand(vm, self, given_table, ""));
    if (!table && !is_none(given_table))
        return NULL;
    if (table && text_length(table) != BYTE_VALUES)
        return raise_error(vm, TYPE_VALUE_ERROR, "translation table must be 256 characters long");
    HELD(deleted, given_deleted ? text_operand(vm, self, given_deleted, "") : NULL);
    return given_deleted && !deleted ? NULL : translate_bytes(vm, self, table, deleted);
}

Object *bytes_maketrans(Vm *vm, Object *self UNUSED, const Call *call)
{
    SCRATCH(from, vm->heap);
    SCRATCH(to, vm->heap);
    if (!object_copy_bytes(vm, call->values[0], &from) || !object_copy_bytes(vm, call->values[1], &to))
        return NULL;
    if (from.length != to.length)
        return raise_error(vm, TYPE_VALUE_ERROR, "maketrans arguments must have same length");
    char table[BYTE_VALUES];
    for (int byte = 0; byte < BYTE_VALUES; byte++)
        table[byte] = (char)byte;
    for (size_t index = 0; index < from.length; index++)
        table[(uint8_t)from.data[index]] = to.data[index];
    return bytes_new(vm, table, sizeof table);
}

static bool check_hex_separator(Vm *vm, Object *separator)
{
    int64_t length = object_length(vm, separator);
    if (length < 0)
        return false;
    if (length != 1)
        return raise_error(vm, TYPE_VALUE_ERROR, "sep must be length 1.");
    if (!is_str(separator) && !is_bytes(separator))
        return raise_error(vm, TYPE_TYPE_ERROR, "sep must be str or bytes.");
    return text_at(separator, 0) <= LAST_ASCII || raise_error(vm, TYPE_VALUE_ERROR, "sep must be ASCII.");
}

Object *method_hex(Vm *vm, Object *self, const Call *call)
{
    Object *separator = call->values[0];
    int64_t group = 1; /* counted from the right, or if negative from the left */
    if ((separator || call->values[1]) && !vm->rules->hex_takes_separator)
        return raise_error(vm, TYPE_TYPE_ERROR, "hex() takes no arguments");
    SCRATCH(bytes, vm->heap);
    if (!optional_size(vm, call->values[1], &group) || (separator && !check_hex_separator(vm, separator)) ||
        !object_copy_bytes(vm, self, &bytes))
        return NULL;
    TEXT_BUILDER(builder, KIND_STR);
    for (int64_t index = 0, length = (int64_t)bytes.length; index < length; index++) {
        if (separator && group && index && (group > 0 ? length - index : index) % group == 0)
            builder_add_character(&builder, text_at(separator, 0));
        for (int shift = 4; shift >= 0; shift -= 4)
            builder_add_character(&builder, (uint8_t) "0123456789abcdef"[bytes.data[index] >> shift & 0xF]);
    }
    return builder_finish(&builder);
}

static int hex_value(uint32_t character)
{
    uint32_t letter = (character | 0x20) - 'a';
    return character - '0' < 10 ? (int)(character - '0') : letter < 6 ? (int)letter + 10 : -1;
}

static bool read_hex(Vm *vm, Object *text, Buffer *bytes)
{
    int64_t length = text_length(text);
    charge(vm->heap, length);
    for (int64_t index = 0; index < length; index++) {
        uint32_t character = text_at(text, index);
        if (character == ' ' || (character >= '\t' && character <= '\r' && vm->rules->fromhex_skips_any_space))
            continue;
        int high = hex_value(character), low = high < 0 ? -1 : hex_value(text_at(text, ++index));
        if (index == length && vm->rules->fromhex_takes_bytes)
            return raise_error(vm, TYPE_VALUE_ERROR, "fromhex() arg must contain an even number of hexadecimal digits");
        if (low < 0)
            return raise_error(vm, TYPE_VALUE_ERROR,
                               "non-hexadecimal number found in fromhex() arg at position %" PRId64, index);
        *BUFFER_PUSH(bytes, uint8_t) = (uint8_t)(high << 4 | low);
    }
    return true;
}

Object *method_fromhex(Vm *vm, Object *self, const Call *call)
{
    Object *given = call->values[0];
    bool is_buffer = !is_text(given) && exports_bytes(given) && vm->rules->fromhex_takes_bytes;
    HELD(text, is_buffer ? object_bytes(vm, given) : retain(vm, given));
    Type *type = as_type(self);
    if (!text)
        return NULL;
    if (!is_string(vm, text) && !(is_text(text) && vm->rules->fromhex_takes_bytes))
        return raise_error(vm, TYPE_TYPE_ERROR, "fromhex() argument must be str%s, not %s",
                           vm->rules->fromhex_takes_bytes ? " or bytes-like" : "", type_name_of(text));
    SCRATCH(bytes, vm->heap);
    if (!read_hex(vm, text, &bytes))
        return NULL;
    int64_t reserved = text_length(text) / 2;
    bool is_cut = type->instance_kind == KIND_BYTEARRAY && reserved > vm->rules->bytes_writer_scratch;
    HELD(result, is_cut ? bytearray_cut_to(vm, run_of_buffer(&bytes), reserved)
                        : text_from_run(vm, type->instance_kind, run_of_buffer(&bytes)));
    if (!result || type->id != TYPE_CLASS || !vm->rules->fromhex_calls_subclass)
        return take(&result);
    return call_object(vm, self, POSITIONAL(result));
}
