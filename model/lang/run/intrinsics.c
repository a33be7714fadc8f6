/* Instructions behind type parameters, lazy annotations and t-strings. */
#include "lang/run/instructions.h"

#include "lang/syntax/tree.h"
#include "objects/core/protocol.h"
#include "objects/function/module.h"
#include "objects/number/number.h"
#include "objects/text/text.h"

INSTRUCTION(load_intrinsic)
{
    static const struct {
        const char *module, *function;
    } homes[] = {
        [INTRINSIC_TYPE_VARIABLE] = {"_typing", "_type_variable"},
        [INTRINSIC_TYPE_VARIABLE_TUPLE] = {"_typing", "_type_variable_tuple"},
        [INTRINSIC_PARAMETER_SPECIFICATION] = {"_typing", "_parameter_specification"},
        [INTRINSIC_GENERIC_BASE] = {"_typing", "_generic_base"},
        [INTRINSIC_TYPE_ALIAS] = {"_typing", "_type_alias"},
        [INTRINSIC_INTERPOLATION] = {"string.templatelib", "_interpolation"},
        [INTRINSIC_TEMPLATE] = {"string.templatelib", "_template"},
    };
    Object *module = vm_import(vm, homes[argument].module);
    HELD(name, name_new(vm, homes[argument].function));
    Object *function = module && is_exact(module, TYPE_MODULE) ? module_original(vm, as_module(module), name) : NULL;
    if (module && !function)
        unsupported(vm->heap, "this syntax, once sys.modules has another %s", homes[argument].module);
    return push(frame, retain_optional(vm, function));
}

/* The compiler's functions know only the formats that give plain values. */
INSTRUCTION(check_format)
{
    enum { LAST_PLAIN_FORMAT = 2 };
    HELD(last, int_new(vm, LAST_PLAIN_FORMAT));
    Truth unknown = object_holds(vm, frame->places[0], last, COMPARE_GT);
    return unknown == TRUTH_NO || (unknown == TRUTH_YES && raise_with(vm, TYPE_NOT_IMPLEMENTED_ERROR, NULL));
}
