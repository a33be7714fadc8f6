/* `_classes`: what our Python modules need to know about a class, without reading a built-in type's __dict__. */
#include "lib/library.h"
#include "objects/class/attribute/attribute.h"
#include "objects/class/class.h"
#include "objects/class/reduce/reduce.h"
#include "objects/mapping/dict.h"
#include "objects/text/text.h"
#include "profile/names.h"

static bool check_arguments(Vm *vm, Object *class, Object *name)
{
    if (is_type(class) && (!name || is_exact(name, native_str_type(vm))))
        return true;
    return raise_error(vm, TYPE_TYPE_ERROR, "expected a class and the name of an attribute");
}

static Type *nearest_built_in(Type *type)
{
    while (type->id == TYPE_CLASS)
        type = type->base;
    return type;
}

/* The built-in type whose struct the instances of a class have. */
static Object *built_in_base(Vm *vm, UNUSED Object *self, const Call *call)
{
    Object *class = call->values[0];
    return check_arguments(vm, class, NULL) ? retain(vm, &nearest_built_in(as_type(class))->object) : NULL;
}

/* Whether the class has this attribute on the real interpreter, and not as None. */
static Object *provides(Vm *vm, UNUSED Object *self, const Call *call)
{
    Object *class = call->values[0], *name = call->values[1];
    if (!check_arguments(vm, class, name))
        return NULL;
    Object *found = type_lookup(vm, as_type(class), name);
    if (found)
        return boolean(vm, !is_none(found));
    const NameList *names = nearest_built_in(as_type(class))->names;
    return boolean(vm, names && names_contain(vm->profile, names, text_utf8(vm, name, NULL)));
}

/* Whether this attribute of the class comes from Python code, and not from a built-in type. */
static Object *overrides(Vm *vm, UNUSED Object *self, const Call *call)
{
    Object *class = call->values[0], *name = call->values[1];
    if (!check_arguments(vm, class, name))
        return NULL;
    Object *found = type_lookup(vm, as_type(class), name);
    return boolean(vm, found && found != type_lookup(vm, nearest_built_in(as_type(class)), name));
}

static Object *weak_reference(Vm *vm, UNUSED Object *self, const Call *call)
{
    return call_object(vm, &builtin_type(vm, TYPE_WEAK_REFERENCE)->object, call);
}

static Object *has_attributes(Vm *vm, UNUSED Object *self, const Call *call)
{
    return boolean(vm, object_has_attributes(vm, call->values[0]));
}

static Object *state_of(Vm *vm, UNUSED Object *self, const Call *call)
{
    return object_state(vm, call->values[0]);
}

static Object *extra_state(Vm *vm, UNUSED Object *self, const Call *call)
{
    return object_extra_state(vm, call->values[0]);
}

/* Whether a `class` statement of our library made it. */
static Object *is_standard(Vm *vm, UNUSED Object *self, const Call *call)
{
    const Class *class = is_type(call->values[0]) ? as_type(call->values[0])->class : NULL;
    return boolean(vm, class && class->stand_in);
}

/* Takes __dict__ and __weakref__ out of a class's dict, which `del` cannot do. */
static Object *drop_instance_descriptors(Vm *vm, UNUSED Object *self, const Call *call)
{
    static const char *const names[] = {"__dict__", "__weakref__"};
    if (!is_type(call->values[0]) || !as_type(call->values[0])->class)
        return raise_error(vm, TYPE_TYPE_ERROR, "expected a class");
    Type *class = as_type(call->values[0]);
    for (size_t index = 0; index < COUNT_OF(names); index++) {
        HELD(name, name_new(vm, names[index]));
        if (dict_get_name(vm, class->dict, name) && !class_store(vm, class, name, NULL))
            return NULL;
    }
    return none(vm);
}

/* Errors name a type in C with its module. The name is a literal of ours, and so lives as long as the World. */
static Object *name_as_in_c(Vm *vm, UNUSED Object *self, const Call *call)
{
    Object *class = call->values[0], *name = call->values[1];
    if (!is_type(class) || !as_type(class)->class || !is_shared(name) || !is_string(vm, name))
        return raise_error(vm, TYPE_TYPE_ERROR, "expected a class and a literal");
    as_type(class)->name = text_utf8(vm, name, NULL);
    return none(vm);
}

static const Method functions[] = {
    {"name_as_in_c", name_as_in_c, "class name /"},
    {"is_standard", is_standard, "class /"},
    {"drop_instance_descriptors", drop_instance_descriptors, "class /"},
    {"built_in_base", built_in_base, "class /"},
    {"provides", provides, "class name /"},
    {"overrides", overrides, "class name /"},
    {"weak_reference", weak_reference, NULL},
    {"has_attributes", has_attributes, "instance /"},
    {"state_of", state_of, "instance /"},
    {"extra_state", extra_state, "instance /"},
    {0},
};

const ModuleSpec classes_module = {.name = "_classes", .functions = functions};
