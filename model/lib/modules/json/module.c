/* `_json`. */
#include "lib/library.h"
#include "lib/modules/json/json.h"

static Object *quote(Vm *vm, Object *self UNUSED, const Call *call)
{
    return json_quote(vm, call->values[0], false);
}

static Object *quote_in_ascii(Vm *vm, Object *self UNUSED, const Call *call)
{
    return json_quote(vm, call->values[0], true);
}

static Object *spell_exact(Vm *vm, Object *self UNUSED, const Call *call)
{
    Object *text = json_spell_exact(vm, call->values[0]);
    return text || vm->exception ? text : none(vm);
}

static const Method functions[] = {
    {"_scan", json_scan, "text index fail settings /"},
    {"_scan_string", json_scan_string, "text index fail strict /"},
    {"_skip_spaces", json_skip_spaces, "text index /"},
    {"_encode", json_encode, "value options /"},
    {"_spell_exact", spell_exact, "value /"},
    {"encode_basestring", quote, "text /"},
    {"encode_basestring_ascii", quote_in_ascii, "text /"},
    {0},
};

const ModuleSpec json_module = {"_json", functions};
