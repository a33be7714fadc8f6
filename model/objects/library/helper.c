#include "objects/library/helper.h"

#include "objects/class/exception.h"
#include "objects/function/module.h"
#include "objects/mapping/dict.h"
#include "objects/text/text.h"

Object *library_global(Vm *vm, const char *module, const char *name)
{
    Object *imported = vm_import(vm, module);
    if (!imported)
        return NULL;
    HELD(key, name_new(vm, name));
    Object *found = is_exact(imported, TYPE_MODULE) ? dict_get_name(vm, as_module(imported)->dict, key) : NULL;
    if (!found)
        unsupported(vm->heap, "%s without its %s", module, name);
    return found;
}

Object *library_call(Vm *vm, const char *module, const char *name, const Call *call)
{
    HELD(function, retain_optional(vm, library_global(vm, module, name)));
    return function ? call_object(vm, function, call) : NULL;
}

void *library_raise(Vm *vm, const char *module, const char *name, const char *format, ...)
{
    SCRATCH(text, vm->heap);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    HELD(message, text_new(vm, buffer_string(&text)));
    HELD(error, library_call(vm, module, name, POSITIONAL(message)));
    if (error && !is_exception(error))
        unsupported(vm->heap, "%s without its %s", module, name);
    return error ? raise_instance(vm, error) : NULL;
}
