/* type(name, bases, dict). */
#include "objects/class/special/special.h"

#include "objects/class/exception.h"
#include "objects/function/callable.h"
#include "objects/function/scope.h"
#include "objects/mapping/dict.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

#include <string.h>

void class_rename(Vm *vm, Type *type, Object *name)
{
    const char *text = text_utf8_kept(vm, name, NULL);
    charge_bytes(vm->heap, (size_t)text_length(name));
    type->name = is_old_style(type) ? builtin_type(vm, TYPE_OLD_INSTANCE)->name : text;
    type->class->short_name = text;
    replace(vm, &type->class->name, retain(vm, name));
}

Type *class_allocate(Vm *vm, Type *metatype, Type *base, Object *bases, Object *dict)
{
    ClassObject *object = object_new(vm, metatype, sizeof *object);
    Type *type = &object->type;
    type->class = &object->class;
    type->base = as_type(retain(vm, &base->object));
    type->bases = retain(vm, bases);
    type->dict = retain(vm, dict);
    type->instance_kind = base->instance_kind;
    type->flags = (base->flags & ~(unsigned)(TYPE_ABSTRACT | TYPE_BINDS_SELF)) | TYPE_SUBCLASSABLE;
    type->layout = base->layout;
    type->basic_size = base->basic_size;
    type->item_size = base->item_size;
    type->header_bytes = base->header_bytes;
    type->extra_bytes = base->extra_bytes;
    type->dict_offset = base->dict_offset;
    type->class->builtin = builtin_base(base);
    type->class->subclasses.heap = vm->heap;
    if (base->class) {
        type->class->attributes_offset = base->class->attributes_offset;
        type->class->dict_place = base->class->dict_place;
        type->class->weak_place = base->class->weak_place;
    }
    type->maker = vm->stand_ins.inside.maker;
    for (int64_t index = 0; index < sequence_length(bases) && !type->maker; index++)
        type->maker = as_type(sequence_items(bases)[index])->maker;
    class_names_changed(vm, type);
    return type;
}

void class_activate(Vm *vm, Type *type)
{
    class_names_changed(vm, type);
    class_resolve_slots(vm, type);
    tracing_omit(vm->heap, OMITS_CLASSES, 270 * sequence_length(type->bases), 0);
    for (int64_t i = 0; i < sequence_length(type->bases); i++) {
        Class *base = as_type(as_tuple(type->bases)->items[i])->class;
        if (base)
            *BUFFER_PUSH(&base->subclasses, Type *) = type;
    }
}

static void check_attribute_name(Vm *vm, const Object *name)
{
    static const char *const never_called[] = {"__getslice__", "__setslice__", "__delslice__", "__coerce__"};
    if (!is_exact(name, native_str_type(vm)) && !is_exact(name, TYPE_STR))
        unsupported(vm->heap, "a class attribute whose name is not a plain string");
    for (size_t i = 0; vm->rules->has_slice_methods && !in_library(vm) && i < COUNT_OF(never_called); i++)
        if (text_is(name, never_called[i]))
            unsupported(vm->heap, "a class that defines %s", never_called[i]);
}

bool class_namespace_prepare(Vm *vm, Object *dict)
{
    Object *key;
    charge(vm->heap, dict_length(dict));
    for (int64_t position = 0; dict_next(dict, &position, &key, NULL);)
        check_attribute_name(vm, key);
    Object *globals = current_globals(vm);
    Object *module = globals ? dict_get_name(vm, globals, special_name(vm, SPECIAL_name)) : NULL;
    return !module || class_set_default(vm, dict, SPECIAL_module, module);
}

bool class_set_default(Vm *vm, Object *dict, SpecialName name, Object *value)
{
    return dict_get_name(vm, dict, special_name(vm, name)) || dict_set(vm, dict, special_name(vm, name), value);
}

/* Removes an entry that the compiler left for this moment. NULL if there is none. */
static Object *pop_entry(Vm *vm, Type *type, SpecialName name)
{
    Object *value = retain_optional(vm, dict_get_name(vm, type->dict, special_name(vm, name)));
    if (value)
        dict_delete(vm, type->dict, special_name(vm, name));
    return value;
}

static bool take_qualified_name(Vm *vm, Type *type)
{
    Object *name = vm->rules->classes_have_qualified_names ? pop_entry(vm, type, SPECIAL_qualname) : NULL;
    type->class->qualified_name = name && is_str(name) ? name : retain(vm, type->class->name);
    if (!name || is_str(name))
        return true;
    HELD(wrong, name);
    return raise_error(vm, TYPE_TYPE_ERROR, "type __qualname__ must be a str, not %s", type_name_of(wrong));
}

/* `key` names a cell that the class body has left in its namespace, if it needs one. */
static bool fill_cell(Vm *vm, Type *type, SpecialName key, Object *value)
{
    HELD(cell, vm->rules->class_creation_hooks ? pop_entry(vm, type, key) : NULL);
    if (cell && !is_exact(cell, TYPE_CELL))
        return raise_error(vm, TYPE_TYPE_ERROR, "%s must be a nonlocal cell, not <class '%s'>",
                           text_utf8(vm, special_name(vm, key), NULL), type_name_of(cell));
    if (cell)
        replace(vm, &((Cell *)cell)->value, retain(vm, value));
    return true;
}

static bool decorate(Vm *vm, Type *type, SpecialName name, Object *decorator(Vm *vm, Object *callable))
{
    Object *function = dict_get_name(vm, type->dict, special_name(vm, name));
    if (!function || function->kind != KIND_FUNCTION)
        return true;
    HELD(decorated, decorator(vm, function));
    return dict_set(vm, type->dict, special_name(vm, name), decorated);
}

static bool complete_dict(Vm *vm, Type *type)
{
    if (!decorate(vm, type, SPECIAL_new, static_method_new))
        return false;
    if (vm->rules->class_creation_hooks && !(decorate(vm, type, SPECIAL_init_subclass, class_method_new) &&
                                             decorate(vm, type, SPECIAL_class_getitem, class_method_new)))
        return false;
    if (!class_set_default(vm, type->dict, SPECIAL_doc, vm->world->none))
        return false;
    bool unhashable = vm->rules->equality_drops_hash && dict_get_name(vm, type->dict, special_name(vm, SPECIAL_eq));
    return !unhashable || class_set_default(vm, type->dict, SPECIAL_hash, vm->world->none);
}

static void share_keys(Vm *vm, Type *type)
{
    if (!type->class->attributes_offset && (!type->dict_offset || vm->rules->instances_hold_values))
        return;
    Object *names = dict_get_name(vm, type->dict, special_name(vm, SPECIAL_static_attributes));
    type->class->keys = shared_keys_new(vm, type, names && is_tuple(names) ? names : NULL);
}

static bool raise_set_name_error(Vm *vm, Type *type, Object *name, Object *value)
{
    HELD(error, take(&vm->exception));
    HELD(text, text_printf(vm, "Error calling __set_name__ on '%s' instance '%s' in '%s'", type_name_of(value),
                           text_utf8(vm, name, NULL), type->name));
    if (vm->rules->set_name_wraps_errors) {
        raise_with(vm, TYPE_RUNTIME_ERROR, text);
        exception_set_cause(vm, vm->exception, take(&error));
        return false;
    }
    HELD(noted, call_method(vm, error, "add_note", POSITIONAL(text)));
    if (noted)
        vm->exception = take(&error);
    return false;
}

static bool tell_attributes_their_names(Vm *vm, Type *type)
{
    HELD(entries, dict_copy(vm, type->dict));
    Object *name, *value;
    for (int64_t position = 0; entries && dict_next(entries, &position, &name, &value);) {
        Object *hook = type_lookup(vm, value->type, special_name(vm, SPECIAL_set_name));
        if (!hook)
            continue;
        HELD(result, call_found(vm, hook, value, POSITIONAL(&type->object, name)));
        if (!result)
            return raise_set_name_error(vm, type, name, value);
    }
    return entries;
}

static bool tell_base_of_subclass(Vm *vm, Type *type, const Call *call)
{
    HELD(super, super_new(vm, type, &type->object));
    HELD(hook, super ? object_get_attribute(vm, super, special_name(vm, SPECIAL_init_subclass)) : NULL);
    HELD(result,
         hook ? call_object(vm, hook, &(Call){call->values + call->count, 0, call->names, call->name_count}) : NULL);
    return result;
}

static bool set_up(Vm *vm, Type *type, const Call *call)
{
    class_rename(vm, type, call->values[0]);
    if (!take_qualified_name(vm, type) || !class_namespace_prepare(vm, type->dict) || !class_shape(vm, type) ||
        !complete_dict(vm, type))
        return false;
    type->mro = linearize(vm, type);
    if (!type->mro) {
        class_break_cycles(vm, type);
        return false;
    }
    share_keys(vm, type);
    class_activate(vm, type);
    if (!fill_cell(vm, type, SPECIAL_classcell, &type->object) ||
        !fill_cell(vm, type, SPECIAL_classdictcell, type->dict))
        return false;
    return !vm->rules->class_creation_hooks ||
           (tell_attributes_their_names(vm, type) && tell_base_of_subclass(vm, type, call));
}

bool class_check_arguments(Vm *vm, const Call *call)
{
    if (call->count != 3 && vm->rules->class_creation_hooks)
        return raise_error(vm, TYPE_TYPE_ERROR, "type.__new__() takes exactly 3 arguments (%zu given)", call->count);
    if (call->count != 3)
        return raise_error(vm, TYPE_TYPE_ERROR, "type() takes 1 or 3 arguments");
    static const char *const wanted[] = {"str", "tuple", "dict"};
    const Kind kinds[] = {native_kind(vm), KIND_TUPLE, KIND_DICT};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (call->values[i]->kind != kinds[i])
            return raise_error(vm, TYPE_TYPE_ERROR, "type.__new__() argument %zu must be %s, not %s", i + 1, wanted[i],
                               type_name_of(call->values[i]));
    size_t length;
    const char *name = text_utf8(vm, call->values[0], &length);
    return strlen(name) == length || raise_error(vm, TYPE_VALUE_ERROR, "type name must not contain null characters");
}

static void refuse_custom_order(Vm *vm, Type *metatype)
{
    HELD(name, name_new(vm, "mro"));
    if (metatype->class && type_find_owner(vm, metatype, name)->class)
        unsupported(vm->heap, "a metaclass that defines mro()");
}

Object *type_create(Vm *vm, Type *metatype, const Call *call)
{
    if (!class_check_arguments(vm, call))
        return NULL;
    Type *winner = most_derived_metaclass(vm, metatype, call->values[1]);
    if (!winner)
        return NULL;
    if (winner != metatype && winner->slots.create != type_create)
        return winner->slots.create(vm, winner, call);
    if (winner->instance_kind != KIND_TYPE)
        return raise_error(vm, TYPE_TYPE_ERROR, "bases must be types");
    refuse_custom_order(vm, winner);

    Object *root = &builtin_type(vm, TYPE_OBJECT)->object;
    HELD(bases, sequence_length(call->values[1]) ? retain(vm, call->values[1]) : tuple_from_items(vm, &root, 1));
    Type *base = best_base(vm, bases);
    HELD(dict, base ? dict_copy(vm, call->values[2]) : NULL);
    if (!dict)
        return NULL;
    HELD(class, &class_allocate(vm, winner, base, bases, dict)->object);
    replace(vm, &dict, NULL);
    heap_unsettle(vm->heap);
    bool ready = set_up(vm, as_type(class), call);
    heap_unsettle(vm->heap); /* what that has freed need not be what CPython frees */
    return ready ? take(&class) : NULL;
}
