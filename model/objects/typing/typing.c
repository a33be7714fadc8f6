#include "objects/typing/typing.h"

#include "objects/function/module.h"
#include "objects/function/scope.h"
#include "objects/mapping/dict.h"
#include "objects/sequence/sequence.h"

Object *typing_call(Vm *vm, const char *function, const Call *call)
{
    Object *module = vm_import(vm, "typing");
    if (!module)
        return NULL;
    HELD(name, name_new(vm, function));
    HELD(found,
         is_exact(module, TYPE_MODULE) ? retain_optional(vm, dict_get_name(vm, as_module(module)->dict, name)) : NULL);
    if (!found)
        unsupported(vm->heap, "this use of a type hint, once sys.modules has another typing");
    return call_object(vm, found, call);
}

Object *iterate_unpacked(Vm *vm, Object *self)
{
    HELD(unpacked, typing_call(vm, "_unpacked", POSITIONAL(self)));
    HELD(alone, unpacked ? tuple_from_items(vm, &unpacked, 1) : NULL);
    return alone ? object_iterate(vm, alone) : NULL;
}

Object *refuse_creation(Vm *vm, Type *type, UNUSED const Call *call)
{
    return raise_error(vm, TYPE_TYPE_ERROR, "cannot create '%s' instances", type->name);
}

Object *running_module(Vm *vm)
{
    Object *name = dict_get_name(vm, current_globals(vm), special_name(vm, SPECIAL_name));
    return name ? retain(vm, name) : none(vm);
}

static Object *find_named(Vm *vm, Object *object, const char *name)
{
    HELD(text, name_new(vm, name));
    return vm->exception ? NULL : object_find_attribute(vm, object, text);
}

/* An alias passes on its origin's name, which is not its own. */
static Object *qualified_name_of(Vm *vm, Object *hint)
{
    HELD(origin, find_named(vm, hint, "__origin__"));
    HELD(arguments, origin ? find_named(vm, hint, "__args__") : NULL);
    return arguments ? NULL : find_named(vm, hint, "__qualname__");
}

static Object *spelling_of(Vm *vm, Object *hint)
{
    if (hint == vm->world->ellipsis)
        return text_new(vm, "...");
    if (hint == &vm->world->none->type->object && vm->rules->hints_spell_none_type_as_none)
        return text_new(vm, "None");
    HELD(name, qualified_name_of(vm, hint));
    HELD(module, name ? find_named(vm, hint, "__module__") : NULL);
    if (!module || !is_str(module) || !is_str(name))
        return vm->exception ? NULL : object_repr(vm, hint);
    if (text_is(module, "builtins"))
        return take(&name);
    return text_printf(vm, "%s.%s", text_utf8(vm, module, NULL), text_utf8(vm, name, NULL));
}

bool builder_add_hint(TextBuilder *builder, Object *hint)
{
    Vm *vm = builder->vm;
    charge(vm->heap, 1);
    HELD(text, spelling_of(vm, hint));
    if (text)
        builder_add_text(builder, text);
    return text;
}
