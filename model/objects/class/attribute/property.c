/* property. */
#include "objects/class/attribute/attribute.h"

#include "objects/core/argument.h"
#include "objects/text/text.h"

typedef enum Accessor { GETTER, SETTER, DELETER, ACCESSOR_COUNT } Accessor;

typedef struct PropertyObject {
    Object object;
    Object *accessors[ACCESSOR_COUNT];
    Object *doc, *name;
    bool doc_from_getter;
} PropertyObject;

static PropertyObject *as_property(Object *object)
{
    return (PropertyObject *)object;
}

Object *getter_of_property(Object *property)
{
    return as_property(property)->accessors[GETTER];
}

static void property_clear(Vm *vm, Object *self)
{
    PropertyObject *property = as_property(self);
    for (int i = 0; i < ACCESSOR_COUNT; i++)
        replace(vm, &property->accessors[i], NULL);
    replace(vm, &property->doc, NULL);
    replace(vm, &property->name, NULL);
}

static void property_traverse(Object *self, Visitor *visitor)
{
    PropertyObject *property = as_property(self);
    for (int i = 0; i < ACCESSOR_COUNT; i++)
        visit(visitor, property->accessors[i]);
    visit(visitor, property->doc);
    visit(visitor, property->name);
}

static Object *property_create(Vm *vm, Type *type, UNUSED const Call *call)
{
    return object_new(vm, type, sizeof(PropertyObject));
}

static bool property_initialize(Vm *vm, Object *self, const Call *call)
{
    Object *given[MOST_PARAMETERS];
    if (!bind_parsed(vm, "property", "fget? fset? fdel? doc?", call, given))
        return false;
    PropertyObject *property = as_property(self);
    for (int i = 0; i < ACCESSOR_COUNT; i++)
        replace(vm, &property->accessors[i], is_absent(given[i]) ? NULL : retain(vm, given[i]));
    Object *doc = given[ACCESSOR_COUNT];
    property->doc_from_getter = is_absent(doc) && !is_absent(given[GETTER]) && is_documented_by_program(given[GETTER]);
    replace(vm, &property->doc,
            property->doc_from_getter ? object_find_attribute(vm, given[GETTER], special_name(vm, SPECIAL_doc))
                                      : retain_optional(vm, doc));
    if (vm->exception || !(self->type->flags & TYPE_HAS_DICT) || !self->type->class)
        return !vm->exception;
    /* The subclass's own __doc__ would hide the member. */
    if (!property->doc_from_getter && !vm->rules->property_subclass_always_gets_doc)
        return true;
    HELD(shown, property->doc ? retain(vm, property->doc) : none(vm));
    return object_set_attribute(vm, self, special_name(vm, SPECIAL_doc), shown);
}

static Object *property_name(Vm *vm, Object *self)
{
    const PropertyObject *property = as_property(self);
    if (property->name)
        return retain(vm, property->name);
    HELD(getter, retain_optional(vm, property->accessors[GETTER]));
    Object *name = getter ? object_find_attribute(vm, getter, special_name(vm, SPECIAL_name)) : NULL;
    return name || vm->exception
               ? name
               : raise_error(vm, TYPE_ATTRIBUTE_ERROR, "'property' object has no attribute '__name__'");
}

static bool property_rename(Vm *vm, Object *self, Object *value)
{
    replace(vm, &as_property(self)->name, retain_optional(vm, value));
    return true;
}

static void *raise_no_accessor(Vm *vm, PropertyObject *property, Object *instance, Accessor accessor)
{
    static const char *const nouns[] = {"getter", "setter", "deleter"};
    static const char *const complaints[] = {"unreadable attribute", "can't set attribute", "can't delete attribute"};
    int detail = vm->rules->property_error_detail;
    HELD(name, detail && property->name ? object_repr(vm, property->name) : text_new(vm, ""));
    if (!name)
        return NULL;
    const char *gap = text_length(name) ? " " : "", *quoted = text_utf8(vm, name, NULL);
    if (detail < 2)
        return raise_error(vm, TYPE_ATTRIBUTE_ERROR, "%s%s%s", complaints[accessor], gap, quoted);
    HELD(class, type_qualified_name(vm, &instance->type->object));
    return raise_error(vm, TYPE_ATTRIBUTE_ERROR, "property%s%s of '%s' object has no %s", gap, quoted,
                       text_utf8(vm, class, NULL), nouns[accessor]);
}

static Object *call_accessor(Vm *vm, Object *self, Accessor accessor, const Call *call)
{
    check_stack(vm->heap);
    HELD(function, retain_optional(vm, as_property(self)->accessors[accessor]));
    return function ? call_object(vm, function, call)
                    : raise_no_accessor(vm, as_property(self), call->values[0], accessor);
}

static Object *property_get(Vm *vm, Object *self, Object *instance, UNUSED Type *owner)
{
    if (!instance)
        return retain(vm, self);
    HELD(packed, vm->rules->property_packs_arguments ? retain(vm, instance) : NULL);
    return call_accessor(vm, self, GETTER, POSITIONAL(instance));
}

static bool property_set(Vm *vm, Object *self, Object *instance, Object *value)
{
    HELD(result, value ? call_accessor(vm, self, SETTER, POSITIONAL(instance, value))
                       : call_accessor(vm, self, DELETER, POSITIONAL(instance)));
    return result;
}

static Object *copy_with(Vm *vm, Object *self, Accessor accessor, Object *function)
{
    PropertyObject *property = as_property(self);
    Object *parts[ACCESSOR_COUNT + 1];
    for (Accessor i = 0; i < ACCESSOR_COUNT; i++)
        parts[i] = i == accessor ? function : property->accessors[i];
    parts[ACCESSOR_COUNT] = property->doc_from_getter ? NULL : property->doc;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        parts[i] = parts[i] ? retain(vm, parts[i]) : none(vm);
    Object *copy = call_object(vm, &self->type->object, &(Call){.values = parts, .count = COUNT_OF(parts)});
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        release(vm, parts[i]);
    if (copy && is_a(vm, copy, TYPE_PROPERTY))
        replace(vm, &as_property(copy)->name, retain_optional(vm, property->name));
    return copy;
}

static Object *property_getter(Vm *vm, Object *self, const Call *call)
{
    return copy_with(vm, self, GETTER, call->values[0]);
}

static Object *property_setter(Vm *vm, Object *self, const Call *call)
{
    return copy_with(vm, self, SETTER, call->values[0]);
}

static Object *property_deleter(Vm *vm, Object *self, const Call *call)
{
    return copy_with(vm, self, DELETER, call->values[0]);
}

static Object *property_set_name(Vm *vm, Object *self, const Call *call)
{
    replace(vm, &as_property(self)->name, retain(vm, call->values[1]));
    return none(vm);
}

static Object *property_is_abstract(Vm *vm, Object *self)
{
    Truth abstract = TRUTH_NO;
    for (int i = 0; i < ACCESSOR_COUNT && abstract == TRUTH_NO; i++)
        abstract = is_abstract_method(vm, as_property(self)->accessors[i]);
    return boolean_from_truth(vm, abstract);
}

const TypeSpec property_spec = {
    .name = "property",
    .layout = LAYOUT_PROPERTY,
    .flags = TYPE_COLLECTABLE | TYPE_SUBCLASSABLE,
    .slots = {.clear = property_clear,
              .traverse = property_traverse,
              .create = property_create,
              .initialize = property_initialize,
              .descriptor_get = property_get,
              .descriptor_set = property_set},
    .methods = (const Method[]){{"getter", property_getter, "function /"},
                                {"setter", property_setter, "function /"},
                                {"deleter", property_deleter, "function /"},
                                {"__set_name__", property_set_name, "owner name /"},
                                {0}},
    .properties = (const Property[]){{"__isabstractmethod__", property_is_abstract},
                                     {"__name__", property_name, property_rename},
                                     {0}},
    .members = (const Member[]){{"fget", offsetof(PropertyObject, accessors[GETTER]), MEMBER_READ_ONLY},
                                {"fset", offsetof(PropertyObject, accessors[SETTER]), MEMBER_READ_ONLY},
                                {"fdel", offsetof(PropertyObject, accessors[DELETER]), MEMBER_READ_ONLY},
                                {"__doc__", offsetof(PropertyObject, doc)},
                                {0}},
};
