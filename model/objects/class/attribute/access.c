/* Getting and setting the attributes of any object. */
#include "objects/class/attribute/attribute.h"

#include "objects/class/exception.h"
#include "objects/class/instance/instance.h"
#include "objects/text/text.h"

Object *attribute_name(Vm *vm, Object *name)
{
    if (is_exact(name, native_str_type(vm)))
        return retain(vm, name);
    if (!is_string(vm, name))
        return raise_error(vm, TYPE_TYPE_ERROR, "attribute name must be string, not '%s'", type_name_of(name));
    size_t length;
    const char *text = text_utf8(vm, name, &length);
    return name_from_utf8(vm, text, length);
}

/* Whatever raised it, a pending AttributeError learns of the first lookup that it passes through. */
static void *blame_object(Vm *vm, Object *object, Object *name)
{
    if (!vm->rules->attribute_error_keeps_object || !error_matches(vm, TYPE_ATTRIBUTE_ERROR))
        return NULL;
    Object **details = as_exception(vm->exception)->details;
    if (!details[ERROR_NAME] && !details[ATTRIBUTE_ERROR_OBJECT]) {
        details[ERROR_NAME] = retain(vm, name);
        details[ATTRIBUTE_ERROR_OBJECT] = retain(vm, object);
    }
    return NULL;
}

static void *raise_missing(Vm *vm, Object *object, Object *name, const char *ending)
{
    const char *text = text_utf8(vm, name, NULL);
    if (is_old_style(object->type))
        return raise_error(vm, TYPE_ATTRIBUTE_ERROR, "%s instance has no attribute '%s'", type_short_name(object->type),
                           text);
    raise_error(vm, TYPE_ATTRIBUTE_ERROR, "'%s' object has no attribute '%s'%s", type_name_of(object), text, ending);
    return blame_object(vm, object, name);
}

void *raise_no_attribute(Vm *vm, Object *object, Object *name)
{
    refuse_if_recorded(vm, object->type, name);
    return raise_missing(vm, object, name, "");
}

/* NULL with no exception if it is missing. If `unbound` is given, a method may come back without its receiver. */
static Object *find_generic(Vm *vm, Object *object, Object *name, bool *unbound)
{
    Type *type = object->type;
    HELD(found, retain_optional(vm, type_lookup(vm, type, name)));
    if (found && found->type->slots.descriptor_set && found->type->slots.descriptor_get)
        return attribute_bind(vm, found, object, type);
    if (type->flags & TYPE_HAS_DICT) {
        if (!unbound && attributes_of(object))
            attributes_prepare_to_read(vm, attributes_of(object));
        Object *own = instance_lookup(vm, object, name);
        if (own || vm->exception)
            return retain_optional(vm, own);
    }
    if (!found)
        return NULL;
    if (unbound && (found->type->flags & TYPE_BINDS_SELF)) {
        *unbound = true;
        return take(&found);
    }
    return attribute_bind(vm, found, object, object->type);
}

Object *generic_get_attribute(Vm *vm, Object *object, Object *name)
{
    Object *value = find_generic(vm, object, name, NULL);
    return value || vm->exception ? value : raise_no_attribute(vm, object, name);
}

Object *object_get_attribute(Vm *vm, Object *object, Object *name)
{
    check_stack(vm->heap);
    if (!is_exact(name, native_str_type(vm))) {
        HELD(exact, attribute_name(vm, name));
        return exact ? object_get_attribute(vm, object, exact) : NULL;
    }
    Object *value = object->type->slots.get_attribute(vm, object, name);
    return value ? value : blame_object(vm, object, name);
}

Object *object_get_named(Vm *vm, Object *object, const char *name)
{
    HELD(text, name_new(vm, name));
    return object_get_attribute(vm, object, text);
}

Object *object_find_attribute(Vm *vm, Object *object, Object *name)
{
    bool generic = object->type->slots.get_attribute == generic_get_attribute && is_exact(name, native_str_type(vm));
    Object *value = generic ? find_generic(vm, object, name, NULL) : object_get_attribute(vm, object, name);
    if (!value && vm->exception)
        error_dismiss(vm, TYPE_ATTRIBUTE_ERROR);
    else if (!value)
        refuse_if_recorded(vm, object->type, name);
    return value;
}

Object *object_get_method(Vm *vm, Object *object, Object *name, bool *unbound)
{
    *unbound = false;
    if (object->type->slots.get_attribute != generic_get_attribute)
        return object_get_attribute(vm, object, name);
    Object *value = find_generic(vm, object, name, unbound);
    return value || vm->exception ? value : raise_no_attribute(vm, object, name);
}

static bool refuse_without_dict(Vm *vm, Object *object, Object *name, bool in_class)
{
    if (in_class)
        return raise_error(vm, TYPE_ATTRIBUTE_ERROR, "'%s' object attribute '%s' is read-only", type_name_of(object),
                           text_utf8(vm, name, NULL));
    refuse_if_recorded(vm, object->type, name);
    bool explained = vm->rules->missing_dict_is_mentioned && object->type->slots.set_attribute == generic_set_attribute;
    return raise_missing(vm, object, name, explained ? " and no __dict__ for setting new attributes" : "");
}

bool generic_set_attribute(Vm *vm, Object *object, Object *name, Object *value)
{
    Object *found = type_lookup(vm, object->type, name);
    if (found && found->type->slots.descriptor_set) {
        HELD(descriptor, retain(vm, found));
        return descriptor->type->slots.descriptor_set(vm, descriptor, object, value);
    }
    if (!(object->type->flags & TYPE_HAS_DICT))
        return refuse_without_dict(vm, object, name, found);
    Truth stored = instance_store(vm, object, name, value);
    if (stored != TRUTH_NO)
        return stored == TRUTH_YES;
    if (vm->rules->failed_delete_names_class)
        return raise_missing(vm, object, name, "");
    return raise_with(vm, TYPE_ATTRIBUTE_ERROR, name);
}

bool object_set_attribute(Vm *vm, Object *object, Object *name, Object *value)
{
    if (is_exact(name, native_str_type(vm)) && (name->flags & FLAG_INTERNED))
        return object->type->slots.set_attribute(vm, object, name, value);
    Object *exact = attribute_name(vm, name);
    if (!exact)
        return false;
    HELD(interned, text_intern(vm, exact));
    return object->type->slots.set_attribute(vm, object, interned, value);
}
