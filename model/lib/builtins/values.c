/* Built-in functions on numbers and text. */
#include "lib/builtins/builtins.h"

#include "objects/core/argument.h"
#include "objects/number/number.h"
#include "objects/text/text.h"

#include <inttypes.h>

static Object *builtin_abs(Vm *vm, Object *self UNUSED, const Call *call)
{
    return object_unary(vm, call->values[0], UNARY_ABSOLUTE);
}

static Object *builtin_divmod(Vm *vm, Object *self UNUSED, const Call *call)
{
    return object_binary(vm, call->values[0], call->values[1], BINARY_DIVMOD);
}

static Object *builtin_pow(Vm *vm, Object *self UNUSED, const Call *call)
{
    Object *given[3];
    if (!bind_arguments(vm, "pow", vm->rules->pow_takes_keywords ? "base exp mod?" : "base exp mod? /", call, given))
        return NULL;
    if (is_absent(given[2]))
        return object_binary(vm, given[0], given[1], BINARY_POWER);
    return number_power_modulo(vm, given[0], given[1], given[2]);
}

static Object *builtin_round(Vm *vm, Object *self UNUSED, const Call *call)
{
    return number_round(vm, call->values[0], call->values[1]);
}

static Object *builtin_bin(Vm *vm, Object *self UNUSED, const Call *call)
{
    return number_to_base(vm, call->values[0], 2);
}

static Object *builtin_oct(Vm *vm, Object *self UNUSED, const Call *call)
{
    return number_to_base(vm, call->values[0], 8);
}

static Object *builtin_hex(Vm *vm, Object *self UNUSED, const Call *call)
{
    return number_to_base(vm, call->values[0], 16);
}

static Object *builtin_repr(Vm *vm, Object *self UNUSED, const Call *call)
{
    return object_repr(vm, call->values[0]);
}

static Object *builtin_ascii(Vm *vm, Object *self UNUSED, const Call *call)
{
    return object_ascii(vm, call->values[0]);
}

static Object *builtin_format(Vm *vm, Object *self UNUSED, const Call *call)
{
    Object *specification = call->values[1];
    if (specification && !is_string(vm, specification))
        return raise_argument_type(vm, "format", "2", "str", specification);
    return object_format(vm, call->values[0], specification);
}

static Object *character_of(Vm *vm, Kind kind, Object *number, const char *error)
{
    enum { BYTE_COUNT = 256, CODE_POINT_COUNT = 0x110000 };
    int64_t code;
    if (!object_to_size(vm, number, vm->rules->chr_takes_c_int ? TYPE_OVERFLOW_ERROR : TYPE_NONE, &code))
        return NULL;
    if (code != (int32_t)code && vm->rules->chr_takes_c_int)
        return raise_error(vm, TYPE_OVERFLOW_ERROR, "Python int too large to convert to C int");
    if (code < 0 || code >= (kind == KIND_BYTES ? BYTE_COUNT : CODE_POINT_COUNT))
        return raise_error(vm, TYPE_VALUE_ERROR, "%s", error);
    return text_character(vm, kind, (uint32_t)code);
}

static Object *builtin_chr(Vm *vm, Object *self UNUSED, const Call *call)
{
    return character_of(vm, native_kind(vm), call->values[0],
                        vm->rules->str_is_bytes ? "chr() arg not in range(256)" : "chr() arg not in range(0x110000)");
}

static Object *builtin_unichr(Vm *vm, Object *self UNUSED, const Call *call)
{
    return character_of(vm, KIND_STR, call->values[0], "unichr() arg not in range(0x110000) (wide Python build)");
}

static Object *builtin_ord(Vm *vm, Object *self UNUSED, const Call *call)
{
    Object *text = call->values[0];
    if (!is_str(text) && !is_bytes(text) && text->kind != KIND_BYTEARRAY)
        return raise_error(vm, TYPE_TYPE_ERROR, "ord() expected string of length 1, but %s found", type_name_of(text));
    if (text_length(text) != 1)
        return raise_error(vm, TYPE_TYPE_ERROR, "ord() expected a character, but string of length %" PRId64 " found",
                           text_length(text));
    return int_new(vm, text_at(text, 0));
}

static Object *builtin_intern(Vm *vm, Object *self UNUSED, const Call *call)
{
    Object *text = call->values[0];
    if (text->kind != native_kind(vm))
        return raise_error(vm, TYPE_TYPE_ERROR, "intern() argument 1 must be string, not %s", type_name_of(text));
    if (!is_exact(text, native_str_type(vm)))
        return raise_error(vm, TYPE_TYPE_ERROR, "can't intern subclass of string");
    return text_intern(vm, retain(vm, text));
}

const Method value_builtins[] = {
    {"abs", builtin_abs, "number /"},     {"divmod", builtin_divmod, "dividend divisor /"},
    {"pow", builtin_pow, NULL},           {"round", builtin_round, "number ndigits?"},
    {"bin", builtin_bin, "number /"},     {"oct", builtin_oct, "number /"},
    {"hex", builtin_hex, "number /"},     {"repr", builtin_repr, "object /"},
    {"ascii", builtin_ascii, "object /"}, {"format", builtin_format, "value specification? /"},
    {"chr", builtin_chr, "code /"},       {"unichr", builtin_unichr, "code /"},
    {"ord", builtin_ord, "character /"},  {"intern", builtin_intern, "string /"},
    {"print", builtin_print, NULL},       {0},
};
