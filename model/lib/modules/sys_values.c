#include "lib/modules/sys_values.h"
#include "lang/run/run.h"
#include "lib/importing/importing.h"
#include "objects/class/class.h"
#include "objects/core/record.h"
#include "objects/function/frame.h"
#include "objects/function/module.h"
#include "objects/function/stream.h"
#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

#include <float.h>

static Object *maxsize(Vm *vm, UNUSED Object *self)
{
    return int_new(vm, vm->profile->largest_size);
}

static Object *maxint(Vm *vm, UNUSED Object *self)
{
    return int_new(vm, vm->profile->platform.long_size == sizeof(int64_t) ? INT64_MAX : INT32_MAX);
}

static Object *maxunicode(Vm *vm, UNUSED Object *self)
{
    bool narrow = vm->rules->unicode_has_fixed_width && vm->profile->platform.unicode_unit == 2;
    return int_new(vm, narrow ? 0xffff : 0x10ffff);
}

static Object *version_info(Vm *vm, UNUSED Object *self)
{
    const Profile *profile = vm->profile;
    Object *values[] = {int_new(vm, profile->major), int_new(vm, profile->minor), int_new(vm, profile->patch),
                        text_new(vm, "final"), int_new(vm, 0)};
    return vm->rules->version_info_is_plain_tuple ? tuple_take_items(vm, values, COUNT_OF(values))
                                                  : record_new(vm, TYPE_VERSION_INFO, values, COUNT_OF(values));
}

static Object *hexversion(Vm *vm, UNUSED Object *self)
{
    enum { FINAL_RELEASE = 0xf0 };
    return int_new(vm, vm->profile->major << 24 | vm->profile->minor << 16 | vm->profile->patch << 8 | FINAL_RELEASE);
}

static Object *version(Vm *vm, UNUSED Object *self)
{
    raise_caveat(vm->heap, "installation", "After its number, sys.version says how that Python was built.");
    return text_printf(vm, "%s%s (simulated) [pymemd]", vm->profile->release_name,
                       vm->rules->free_threaded ? " free-threading build" : "");
}

static Object *platform(Vm *vm, UNUSED Object *self)
{
    return text_new(vm, vm->rules->platform_name);
}

static Object *byteorder(Vm *vm, UNUSED Object *self)
{
    return text_new(vm, "little");
}

static Object *abiflags(Vm *vm, UNUSED Object *self)
{
    return text_new(vm, vm->rules->abi_flags);
}

static Object *int_info(Vm *vm, UNUSED Object *self)
{
    int digit_bytes = builtin_type(vm, TYPE_INT)->item_size;
    Object *values[] = {int_new(vm, digit_bytes * 15 / 2), int_new(vm, digit_bytes),
                        int_new(vm, vm->rules->int_digit_limit), int_new(vm, LOWEST_DIGIT_LIMIT)};
    return record_new(vm, TYPE_INT_INFO, values, COUNT_OF(values));
}

static Object *float_info(Vm *vm, UNUSED Object *self)
{
    Object *values[] = {float_new(vm, DBL_MAX),
                        int_new(vm, DBL_MAX_EXP),
                        int_new(vm, DBL_MAX_10_EXP),
                        float_new(vm, DBL_MIN),
                        int_new(vm, DBL_MIN_EXP),
                        int_new(vm, DBL_MIN_10_EXP),
                        int_new(vm, DBL_DIG),
                        int_new(vm, DBL_MANT_DIG),
                        float_new(vm, DBL_EPSILON),
                        int_new(vm, FLT_RADIX),
                        int_new(vm, 1)};
    return record_new(vm, TYPE_FLOAT_INFO, values, COUNT_OF(values));
}

static Object *hash_info(Vm *vm, UNUSED Object *self)
{
    const Rules *rules = vm->rules;
    Object *values[] = {int_new(vm, hash_width(vm)),
                        int_new(vm, (INT64_C(1) << (hash_width(vm) == 64 ? 61 : 31)) - 1),
                        int_new(vm, 314159),
                        int_new(vm, 0),
                        int_new(vm, 1000003),
                        text_printf(vm, "siphash%d%d", rules->siphash_word_rounds, rules->siphash_final_rounds),
                        int_new(vm, 64),
                        int_new(vm, 128),
                        int_new(vm, 0)};
    return record_new(vm, TYPE_HASH_INFO, values, COUNT_OF(values));
}

static Object *implementation(Vm *vm, Object *self)
{
    Object *types = vm_import(vm, "types");
    HELD(class, types ? object_get_named(vm, types, "SimpleNamespace") : NULL);
    HELD(release_info, class ? object_get_named(vm, self, "version_info") : NULL);
    if (!release_info)
        return NULL;
    raise_caveat(vm->heap, "installation", "sys.implementation has further attributes that depend on the build.");
    HELD(fields, dict_new(vm));
    dict_define(vm, fields, "name", text_new(vm, "cpython"));
    dict_define(vm, fields, "cache_tag", text_printf(vm, "cpython-%d%d", vm->profile->major, vm->profile->minor));
    dict_define(vm, fields, "version", take(&release_info));
    dict_define(vm, fields, "hexversion", hexversion(vm, self));
    return call_unpacked(vm, class, NULL, fields);
}

static Object *modules(Vm *vm, UNUSED Object *self)
{
    return retain(vm, vm->modules);
}

const char *program_filename(const Vm *vm)
{
    const Frame *frame = vm->frame;
    while (frame && frame->caller)
        frame = frame->caller;
    return frame ? frame->code->filename : "";
}

static Object *argv(Vm *vm, UNUSED Object *self)
{
    Object *name = text_new(vm, program_filename(vm));
    return list_take_items(vm, &name, 1);
}

static Object *search_path(Vm *vm, UNUSED Object *self)
{
    raise_caveat(vm->heap, "installation", "The folders that sys.path starts with are made up.");
    return search_path_new(vm);
}

static Object *input(Vm *vm, UNUSED Object *self)
{
    return retain(vm, standard_stream(vm, STANDARD_INPUT));
}

static Object *output(Vm *vm, UNUSED Object *self)
{
    return retain(vm, standard_stream(vm, STANDARD_OUTPUT));
}

static Object *errors(Vm *vm, UNUSED Object *self)
{
    return retain(vm, standard_stream(vm, STANDARD_ERRORS));
}

static Object *original_function(Vm *vm, Object *self, const char *name)
{
    HELD(key, name_new(vm, name));
    return retain(vm, dict_get_name(vm, as_module(self)->shared, key));
}

static Object *display_hook(Vm *vm, Object *self)
{
    return original_function(vm, self, "displayhook");
}

static Object *exception_hook(Vm *vm, Object *self)
{
    return original_function(vm, self, "excepthook");
}

const Property sys_values[] = {
    {"maxsize", maxsize},
    {"maxint", maxint},
    {"maxunicode", maxunicode},
    {"version_info", version_info},
    {"hexversion", hexversion},
    {"version", version},
    {"platform", platform},
    {"byteorder", byteorder},
    {"abiflags", abiflags},
    {"int_info", int_info},
    {"long_info", int_info},
    {"float_info", float_info},
    {"hash_info", hash_info},
    {"implementation", implementation},
    {"modules", modules},
    {"argv", argv},
    {"path", search_path},
    {"stdin", input},
    {"__stdin__", input},
    {"stdout", output},
    {"stderr", errors},
    {"__stdout__", output},
    {"__stderr__", errors},
    {"__displayhook__", display_hook},
    {"__excepthook__", exception_hook},
    {0},
};
