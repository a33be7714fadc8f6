#include "objects/core/record.h"
#include "objects/class/class.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"
#include "profile/names.h"

static const char *const *field_names(const Type *type)
{
    static const char *const version[] = {"major", "minor", "micro", "releaselevel", "serial"};
    static const char *const integer[] = {"bits_per_digit", "sizeof_digit", "default_max_str_digits",
                                          "str_digits_check_threshold"};
    static const char *const real[] = {"max", "max_exp",  "max_10_exp", "min",   "min_exp", "min_10_exp",
                                       "dig", "mant_dig", "epsilon",    "radix", "rounds"};
    static const char *const hash[] = {"width",     "modulus",   "inf",       "nan",   "imag",
                                       "algorithm", "hash_bits", "seed_bits", "cutoff"};
    static const char *const hooks[] = {"firstiter", "finalizer"};
    switch (type->id) {
    case TYPE_ASYNC_HOOKS:
        return hooks;
    case TYPE_VERSION_INFO:
        return version;
    case TYPE_INT_INFO:
        return integer;
    case TYPE_FLOAT_INFO:
        return real;
    default:
        return hash;
    }
}

Object *record_new(Vm *vm, TypeId id, Object *const *values, size_t count)
{
    Type *type = builtin_type(vm, id);
    while (count && !names_contain(vm->profile, type->names, field_names(type)[count - 1]))
        release(vm, values[--count]);
    Tuple *record = object_new_sized(vm, type, sizeof(Tuple) + count * sizeof(Object *),
                                     type->basic_size + (int64_t)count * pointer_bytes(vm));
    for (; record->length < (int64_t)count; record->length++)
        record->items[record->length] = values[record->length];
    return &record->object;
}

/* NOLINTBEGIN(clang-analyzer-core.CallAndMessage): a record is never longer than its names */
static Object *record_get_attribute(Vm *vm, Object *self, Object *name)
{
    for (int64_t index = 0; index < sequence_length(self); index++)
        if (text_is(name, field_names(self->type)[index]))
            return retain(vm, as_tuple(self)->items[index]);
    return generic_get_attribute(vm, self, name);
}

static Object *record_repr(Vm *vm, Object *self)
{
    TEXT_BUILDER(text, native_kind(vm));
    builder_add(&text, type_name_of(self));
    for (int64_t index = 0; index < sequence_length(self); index++) {
        builder_add(&text, index ? ", " : "(");
        builder_add(&text, field_names(self->type)[index]);
        builder_add(&text, "=");
        if (!builder_add_repr(&text, as_tuple(self)->items[index]))
            return NULL;
    }
    builder_add(&text, ")");
    return builder_finish(&text);
}
/* NOLINTEND(clang-analyzer-core.CallAndMessage) */

static Object *record_create(Vm *vm, Type *type, UNUSED const Call *call)
{
    unsupported(vm->heap, "calling %s", type->name);
}

/* On 2.x a record behaves as a tuple without being one, and has no collector's header. */
static void record_adjust(const Profile *profile, Type *type)
{
    if (tuple_spec.adjust)
        tuple_spec.adjust(profile, type);
    if (!profile->rules.records_are_tuples) {
        type->flags &= ~(unsigned)TYPE_COLLECTABLE;
        type->slots = tuple_spec.slots;
    }
    type->slots.create = record_create;
    type->slots.repr = record_repr;
    type->slots.get_attribute = record_get_attribute;
    if (type->id == TYPE_FLOAT_INFO)
        type->name = profile->rules.float_info_name;
}

#define RECORD(record_name, ...)                                                                                       \
    {                                                                                                                  \
        .name = record_name, .base = TYPE_TUPLE, .old_base = TYPE_OBJECT, .kind = KIND_TUPLE, .layout = LAYOUT_TUPLE,  \
        .flags = TYPE_COLLECTABLE, .adjust = record_adjust, __VA_ARGS__                                                \
    }

const TypeSpec version_info_spec = RECORD("sys.version_info");
const TypeSpec int_info_spec = RECORD("sys.int_info", .old_name = "sys.long_info");
const TypeSpec float_info_spec = RECORD("sys.float_info");
const TypeSpec hash_info_spec = RECORD("sys.hash_info");
const TypeSpec async_hooks_spec = RECORD("builtins.asyncgen_hooks");
