/* `_rules`: how our modules in Python ask about the release, refuse, and warn. */
#include "lib/library.h"
#include "objects/function/callable.h"
#include "objects/function/function.h"
#include "objects/function/scope.h"
#include "objects/library/placeholder.h"
#include "objects/number/number.h"
#include "objects/text/text.h"

static Object *rules_get(Vm *vm, UNUSED Object *self, const Call *call)
{
    RuleValue value = rules_find(vm->rules, text_utf8(vm, call->values[0], NULL));
    switch (value.kind) {
    case RULE_FLAG:
        return boolean(vm, value.number);
    case RULE_FIGURE:
        return int_new(vm, value.number);
    case RULE_WORDS:
        return value.words ? text_new(vm, value.words) : none(vm);
    default:
        return raise_with(vm, TYPE_KEY_ERROR, call->values[0]);
    }
}

static Object *rules_unsupported(Vm *vm, UNUSED Object *self, const Call *call)
{
    HELD(what, object_str(vm, call->values[0]));
    if (what)
        unsupported(vm->heap, "%s", text_utf8(vm, what, NULL));
    return NULL;
}

/* Both strings are literals of a library module, and so live as long as the World. */
static Object *rules_caveat(Vm *vm, UNUSED Object *self, const Call *call)
{
    if (!is_shared(call->values[0]) || !is_shared(call->values[1]))
        return raise_error(vm, TYPE_TYPE_ERROR, "a caveat takes two literals");
    raise_caveat(vm->heap, text_utf8(vm, call->values[0], NULL), text_utf8(vm, call->values[1], NULL));
    return none(vm);
}

/* A value that may be stored, but is refused as soon as it is used. */
static Object *rules_placeholder(Vm *vm, UNUSED Object *self, const Call *call)
{
    Object *what = object_str(vm, call->values[0]);
    return what ? placeholder_new(vm, what) : NULL;
}

/* Makes a function look like one in C. `module` is a literal: its __module__. */
static Object *rules_built_in(Vm *vm, UNUSED Object *self, const Call *call)
{
    if (!is_function(call->values[0]) || !is_shared(call->values[1]) || !is_string(vm, call->values[1]))
        return raise_error(vm, TYPE_TYPE_ERROR, "expected a function and a literal");
    return builtin_from_library(vm, call->values[0], text_utf8(vm, call->values[1], NULL));
}

/* The work at hand leaves other garbage and temporaries than the real module's, whatever is vouched for. */
static Object *rules_doubt(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    if (in_library(vm))
        stand_in_doubt(vm, vm->frame->code->entrance.stand_in, ASPECT_GARBAGE | ASPECT_TEMPORARIES);
    return none(vm);
}

static const Method functions[] = {
    {"built_in", rules_built_in, "function module /"},
    {"placeholder", rules_placeholder, "what /"},
    {"get", rules_get, "name /"},
    {"unsupported", rules_unsupported, "what /"},
    {"caveat", rules_caveat, "code text /"},
    {"doubt", rules_doubt, ""},
    {0},
};

const ModuleSpec rules_module = {"_rules", functions};
