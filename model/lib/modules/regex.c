/* `_sre`: how `re` reaches objects/regex. */
#include "lib/library.h"
#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/regex/pattern.h"

static Object *compile(Vm *vm, Object *self UNUSED, const Call *call)
{
    int64_t flags;
    if (!object_to_int64(vm, call->values[1], &flags))
        return NULL;
    if (flags != (int32_t)flags || !(is_str(call->values[0]) || is_bytes(call->values[0])))
        unsupported(vm->heap, "these arguments for a regular expression");
    return pattern_new(vm, call->values[0], (int32_t)flags);
}

static Object *parse_template(Vm *vm, Object *self UNUSED, const Call *call)
{
    Object *pattern = call->values[0], *replacement = call->values[1];
    if (!is_exact(pattern, TYPE_PATTERN) || !(is_str(replacement) || is_bytes(replacement)))
        unsupported(vm->heap, "a %s as a replacement", type_name_of(replacement));
    stand_in_doubt(vm, &re_stand_in, ASPECT_TEMPORARIES); /* CPython's parser is in Python */
    return template_parse(vm, replacement, group_count(as_pattern(pattern)), as_pattern(pattern)->names);
}

/* Their own names differ between releases. */
static bool start(Vm *vm, Object *namespace)
{
    dict_define(vm, namespace, "_Pattern", retain(vm, &builtin_type(vm, TYPE_PATTERN)->object));
    dict_define(vm, namespace, "_Match", retain(vm, &builtin_type(vm, TYPE_MATCH)->object));
    return true;
}

static const Method functions[] = {
    {"_compile", compile, "pattern flags /"},
    {"_parse_template", parse_template, "pattern replacement /"},
    {0},
};

const ModuleSpec regex_module = {"_sre", functions, .start = start};
