/* The attributes that every type has. */
#include "objects/class/attribute/attribute.h"

#include "objects/class/annotations.h"
#include "objects/function/scope.h"
#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/text/text.h"

#include <string.h>

const char *type_short_name(const Type *type)
{
    if (type->class)
        return type->class->short_name;
    const char *dot = strrchr(type->name, '.');
    return dot ? dot + 1 : type->name;
}

static const char *builtins_name(const Vm *vm)
{
    return vm->rules->old_type_names ? "__builtin__" : "builtins";
}

/* Borrowed from a class's own dict, or NULL. */
static Object *own_entry(Vm *vm, Object *self, SpecialName name)
{
    return as_type(self)->class ? dict_get_name(vm, as_type(self)->dict, special_name(vm, name)) : NULL;
}

static Object *required_entry(Vm *vm, Object *self, SpecialName name)
{
    Object *value = own_entry(vm, self, name);
    return value ? retain(vm, value) : raise_with(vm, TYPE_ATTRIBUTE_ERROR, special_name(vm, name));
}

Object *type_module(Vm *vm, Object *self)
{
    const Type *type = as_type(self);
    if (type->class)
        return required_entry(vm, self, SPECIAL_module);
    const char *dot = strrchr(type->name, '.');
    if (dot)
        return name_from_utf8(vm, type->name, (size_t)(dot - type->name));
    return name_new(vm, vm->rules->old_exceptions && type->instance_kind == KIND_EXCEPTION ? "exceptions"
                                                                                           : builtins_name(vm));
}

/* A library class that the real module lacks is part of our own insides. */
static void note_name_shown(Vm *vm, const Type *type)
{
    if (type->class && type->class->stand_in && !type->names)
        note_maker_inspected(vm, type->maker);
}

Object *type_name(Vm *vm, Object *self)
{
    const Type *type = as_type(self);
    note_name_shown(vm, type);
    return type->class ? retain(vm, type->class->name) : text_new(vm, type_short_name(type));
}

Object *type_qualified_name(Vm *vm, Object *self)
{
    const Class *class = as_type(self)->class;
    note_name_shown(vm, as_type(self));
    return class && vm->rules->classes_have_qualified_names ? retain(vm, class->qualified_name) : type_name(vm, self);
}

static Object *name_with_module(Vm *vm, Type *type, const char *implied)
{
    HELD(name, type_qualified_name(vm, &type->object));
    HELD(module, type->class ? retain_optional(vm, own_entry(vm, &type->object, SPECIAL_module))
                             : type_module(vm, &type->object));
    if (!module || !is_string(vm, module) || text_is(module, builtins_name(vm)) ||
        (implied && text_is(module, implied)))
        return take(&name);
    return text_printf(vm, "%s.%s", text_utf8(vm, module, NULL), text_utf8(vm, name, NULL));
}

Object *type_full_name(Vm *vm, Type *type)
{
    return name_with_module(vm, type, NULL);
}

Object *type_name_outside_main(Vm *vm, Type *type)
{
    return name_with_module(vm, type, "__main__");
}

static bool raise_undeletable(Vm *vm, Object *self, const char *attribute)
{
    if (!vm->rules->noun_for_undeletable)
        return raise_error(vm, TYPE_TYPE_ERROR, "can't delete %s.%s", as_type(self)->name, attribute);
    return raise_error(vm, TYPE_TYPE_ERROR, "cannot delete '%s' attribute of %s '%s'", attribute,
                       vm->rules->noun_for_undeletable, as_type(self)->name);
}

static bool check_new_name(Vm *vm, Object *self, Object *value, const char *attribute)
{
    if (!value)
        return raise_undeletable(vm, self, attribute);
    if (value->kind != native_kind(vm))
        return raise_error(vm, TYPE_TYPE_ERROR, "can only assign string to %s.%s, not '%s'", as_type(self)->name,
                           attribute, type_name_of(value));
    return true;
}

bool type_set_name(Vm *vm, Object *self, Object *value)
{
    if (!check_new_name(vm, self, value, "__name__"))
        return false;
    class_rename(vm, as_type(self), value);
    return true;
}

static bool set_qualified_name(Vm *vm, Object *self, Object *value)
{
    if (!check_new_name(vm, self, value, "__qualname__"))
        return false;
    replace(vm, &as_type(self)->class->qualified_name, retain(vm, value));
    return true;
}

static bool set_module(Vm *vm, Object *self, Object *value)
{
    return value ? class_store(vm, as_type(self), special_name(vm, SPECIAL_module), value)
                 : raise_undeletable(vm, self, "__module__");
}

static Object *get_doc(Vm *vm, Object *self)
{
    if (!as_type(self)->class)
        unsupported(vm->heap, "%s.__doc__", as_type(self)->name);
    Object *doc = own_entry(vm, self, SPECIAL_doc);
    return doc ? attribute_bind(vm, doc, NULL, as_type(self)) : none(vm);
}

static bool set_doc(Vm *vm, Object *self, Object *value)
{
    if (!vm->rules->class_doc_is_writable && !in_library(vm))
        return raise_error(vm, TYPE_ATTRIBUTE_ERROR, "attribute '__doc__' of 'type' objects is not writable");
    return value ? class_store(vm, as_type(self), special_name(vm, SPECIAL_doc), value)
                 : raise_undeletable(vm, self, "__doc__");
}

static Object *get_type_parameters(Vm *vm, Object *self)
{
    Object *found = own_entry(vm, self, SPECIAL_type_params);
    return retain(vm, found ? found : vm->world->empty_tuple);
}

static bool set_type_parameters(Vm *vm, Object *self, Object *value)
{
    return class_store(vm, as_type(self), special_name(vm, SPECIAL_type_params), value);
}

static Object *get_abstract_methods(Vm *vm, Object *self)
{
    return required_entry(vm, self, SPECIAL_abstractmethods);
}

static bool set_abstract_methods(Vm *vm, Object *self, Object *value)
{
    Type *type = as_type(self);
    Truth abstract = value ? object_truth(vm, value) : TRUTH_NO;
    if (abstract == TRUTH_ERROR || !class_store(vm, type, special_name(vm, SPECIAL_abstractmethods), value))
        return false;
    type->flags = abstract ? type->flags | TYPE_ABSTRACT : type->flags & ~(unsigned)TYPE_ABSTRACT;
    return true;
}

Object *type_bases(Vm *vm, Object *self)
{
    return retain(vm, as_type(self)->bases);
}

static Object *get_base(Vm *vm, Object *self)
{
    return as_type(self)->base ? retain(vm, &as_type(self)->base->object) : none(vm);
}

static Object *get_mro(Vm *vm, Object *self)
{
    return retain(vm, as_type(self)->mro);
}

void class_note_listed(Vm *vm, Type *type)
{
    if (type->class && type->class->stand_in)
        note_maker_inspected(vm, stand_in_maker(vm, (Entrance){type->class->stand_in, ALL_ASPECTS}));
    else
        note_object_inspected(vm, &type->object);
}

static Object *get_dict(Vm *vm, Object *self)
{
    Type *type = as_type(self);
    class_note_listed(vm, type);
    HELD(mapping, type->class ? retain(vm, type->dict) : builtin_namespace_new(vm, type));
    return mapping_proxy_new(vm, mapping);
}

static Object *get_basic_size(Vm *vm, Object *self)
{
    note_maker_inspected(vm, as_type(self)->maker);
    return int_new(vm, as_type(self)->basic_size);
}

static Object *get_item_size(Vm *vm, Object *self)
{
    return int_new(vm, as_type(self)->item_size);
}

static Object *get_dict_place(Vm *vm, Object *self)
{
    return int_new(vm, type_dict_place(vm, as_type(self)));
}

static Object *get_weak_place(Vm *vm, Object *self)
{
    return int_new(vm, type_weak_place(vm, as_type(self)));
}

const Property type_properties[] = {
    {"__name__", type_name, type_set_name},
    {"__qualname__", type_qualified_name, set_qualified_name},
    {"__module__", type_module, set_module},
    {"__doc__", get_doc, set_doc},
    {"__annotations__", class_annotations, class_set_annotations},
    {"__annotate__", class_annotate, class_set_annotate},
    {"__type_params__", get_type_parameters, set_type_parameters},
    {"__abstractmethods__", get_abstract_methods, set_abstract_methods},
    {"__bases__", type_bases, type_set_bases},
    {"__base__", get_base},
    {"__mro__", get_mro},
    {"__dict__", get_dict},
    {"__basicsize__", get_basic_size},
    {"__itemsize__", get_item_size},
    {"__dictoffset__", get_dict_place},
    {"__weakrefoffset__", get_weak_place},
    {0},
};
