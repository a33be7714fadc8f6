/* `type`: calling a type, and the life of a class. */
#include "objects/class/special/special.h"

#include "objects/class/instance/instance.h"
#include "objects/mapping/dict.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

#include <string.h>

/* Whether the __new__ of `base`, which has no use for keywords, leaves them to the __init__ of its subclass. */
static bool passes_over_keywords(const Vm *vm, const Type *base, const Type *subclass)
{
    bool has_none = base->id == TYPE_TUPLE || base->id == TYPE_FILTER || base->id == TYPE_REVERSED ||
                    (base->id == TYPE_MAP && !vm->rules->map_has_strict);
    return has_none && subclass->class &&
           (vm->rules->any_subclass_may_take_keywords || subclass->slots.initialize != base->slots.initialize);
}

static Object *create_as(Vm *vm, const Type *creator, Type *type, const Call *call)
{
    const Type *base = builtin_base(type);
    if (call->name_count && creator->slots.create == base->slots.create && passes_over_keywords(vm, base, type))
        return base->slots.create(vm, type, &(Call){call->values, call->count});
    return creator->slots.create(vm, type, call);
}

static Object *instantiate(Vm *vm, Type *type, const Call *call)
{
    Object *instance = create_as(vm, type, type, call);
    if (!instance || (instance->type != type && !type_is_subtype(instance->type, type)))
        return instance;
    if (instance->type->slots.initialize(vm, instance, call))
        return instance;
    release(vm, instance);
    return NULL;
}

/* The tuple that tp_call receives, and the references that its dict of keywords holds, show in reference counts. */
static Object *instantiate_packed(Vm *vm, Type *type, const Call *call)
{
    HELD(packed, tuple_from_items(vm, call->values, (int64_t)call->count));
    size_t held = call->name_count * (size_t)vm->rules->keyword_argument_references;
    for (size_t i = 0; i < held; i++)
        retain(vm, call->values[call->count + i % call->name_count]);
    Object *instance = instantiate(vm, type, call);
    for (size_t i = 0; i < held; i++)
        release(vm, call->values[call->count + i % call->name_count]);
    return instance;
}

/* Others that we cannot create have a constructor in CPython. */
static bool is_made_only_by_interpreter(const Type *type)
{
    static const TypeId ids[] = {TYPE_BUILTIN,
                                 TYPE_FRAME,
                                 TYPE_COROUTINE,
                                 TYPE_ASYNC_GENERATOR,
                                 TYPE_DICT_KEYS,
                                 TYPE_DICT_VALUES,
                                 TYPE_DICT_ITEMS,
                                 TYPE_METHOD_DESCRIPTOR,
                                 TYPE_CLASS_METHOD_DESCRIPTOR,
                                 TYPE_GETSET_DESCRIPTOR,
                                 TYPE_MEMBER_DESCRIPTOR,
                                 TYPE_SLOT_WRAPPER,
                                 TYPE_METHOD_WRAPPER};
    for (size_t index = 0; index < COUNT_OF(ids); index++)
        if (type->id == ids[index])
            return true;
    return type->id == TYPE_GENERATOR || (strstr(type->name, "iterator") && !strstr(type->name, "deque"));
}

Object *type_call(Vm *vm, Object *self, const Call *call)
{
    Type *type = as_type(self);
    if (type->id == TYPE_TYPE && call->count == 1 && call->name_count == 0)
        return retain(vm, &visible_type(vm, call->values[0])->object);
    if (type->id == TYPE_TYPE && call->count != 3)
        return raise_error(vm, TYPE_TYPE_ERROR, "type() takes %s",
                           call->count == 1 && vm->rules->types_are_called_immutable ? "no keyword arguments"
                                                                                     : "1 or 3 arguments");
    if (!type->slots.create && is_made_only_by_interpreter(type))
        return raise_error(vm, TYPE_TYPE_ERROR, "cannot create '%s' instances", type->name);
    if (!type->slots.create)
        unsupported(vm->heap, "calling the type %s", type->name);
    bool packs = type->class || (vm->rules->builtin_types_pack_arguments && type->instance_kind != KIND_EXCEPTION);
    return packs ? instantiate_packed(vm, type, call) : instantiate(vm, type, call);
}

/* T.__new__(S, ...), for a built-in T. */
static Object *create_through_method(Vm *vm, Object *self, const Call *call)
{
    Type *type = as_type(self);
    if (call->count == 0)
        return raise_error(vm, TYPE_TYPE_ERROR, "%s.__new__(): not enough arguments", type->name);
    if (!is_type(call->values[0]) || is_old_style(as_type(call->values[0])))
        return raise_error(vm, TYPE_TYPE_ERROR, "%s.__new__(X): X is not a type object (%s)", type->name,
                           type_name_of(call->values[0]));
    Type *wanted = as_type(call->values[0]);
    if (!type_is_subtype(wanted, type))
        return raise_error(vm, TYPE_TYPE_ERROR, "%s.__new__(%s): %s is not a subtype of %s", type->name, wanted->name,
                           wanted->name, type->name);
    if (builtin_base(wanted)->slots.create != type->slots.create)
        return raise_error(vm, TYPE_TYPE_ERROR, "%s.__new__(%s) is not safe, use %s.__new__()", type->name,
                           wanted->name, builtin_base(wanted)->name);
    Call rest = call_without_first(call);
    return create_as(vm, type, wanted, &rest);
}

const Method type_new_method = {"__new__", create_through_method};

static bool type_initialize(Vm *vm, UNUSED Object *self, const Call *call)
{
    return call->count == 1 || call->count == 3 ||
           raise_error(vm, TYPE_TYPE_ERROR, "type.__init__() takes 1 or 3 arguments");
}

static void leave_subclasses(Vm *vm, Class *base, const Type *type)
{
    Type **subclasses = BUFFER_ITEMS(&base->subclasses, Type *);
    size_t count = BUFFER_COUNT(&base->subclasses, Type *);
    charge_bytes(vm->heap, base->subclasses.length);
    for (size_t i = count; i-- > 0;) {
        if (subclasses[i] != type)
            continue;
        memmove(&subclasses[i], &subclasses[i + 1], (count - i - 1) * sizeof(Type *));
        buffer_truncate(&base->subclasses, --count * sizeof(Type *));
    }
}

void class_leave_bases(Vm *vm, Type *type)
{
    for (int64_t i = 0; type->bases && i < sequence_length(type->bases); i++) {
        Class *base = as_type(as_tuple(type->bases)->items[i])->class;
        if (base)
            leave_subclasses(vm, base, type);
    }
}

void class_break_cycles(Vm *vm, Type *type)
{
    HELD(mro, take(&type->mro));
    class_leave_bases(vm, type);
    class_names_changed(vm, type);
    dict_clear(vm, type->dict);
}

void type_clear(Vm *vm, Object *self)
{
    Type *type = as_type(self);
    Class *class = type->class;
    class_leave_bases(vm, type);
    if (class->keys)
        shared_keys_release(vm, class->keys);
    class->keys = NULL;
    buffer_free(&class->subclasses);
    HELD(base, (Object *)type->base);
    type->base = NULL;
    Object **fields[] = {&type->dict,  &type->bases,           &type->mro,
                         &class->name, &class->qualified_name, &class->slot_names};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        replace(vm, fields[i], NULL);
}

void type_traverse(Object *self, Visitor *visitor)
{
    Type *type = as_type(self);
    if (!type->class)
        return;
    visit(visitor, type->dict);
    visit(visitor, type->mro);
    visit(visitor, type->bases);
    visit(visitor, (Object *)type->base);
    visit(visitor, type->class->name);
    visit(visitor, type->class->qualified_name);
    visit(visitor, type->class->slot_names);
    if (type->class->keys)
        shared_keys_traverse(type->class->keys, visitor);
}

static Object *type_repr(Vm *vm, Object *self)
{
    HELD(name, type_full_name(vm, as_type(self)));
    bool called_type = vm->rules->old_type_names && !as_type(self)->class;
    return text_printf(vm, "<%s '%s'>", called_type ? "type" : "class", text_utf8(vm, name, NULL));
}

static Object *type_subscript(Vm *vm, Object *self, Object *key)
{
    if (is_exact(self, TYPE_TYPE) && as_type(self)->id == TYPE_TYPE && vm->rules->has_generic_aliases)
        return generic_alias_new(vm, self, key);
    HELD(hook, vm->rules->class_creation_hooks
                   ? object_find_attribute(vm, self, special_name(vm, SPECIAL_class_getitem))
                   : NULL);
    if (hook || vm->exception)
        return hook ? call_object(vm, hook, POSITIONAL(key)) : NULL;
    if (vm->rules->class_subscript_error_names_class)
        return raise_error(vm, TYPE_TYPE_ERROR, "type '%s' is not subscriptable", as_type(self)->name);
    return raise_error(vm, TYPE_TYPE_ERROR, "'%s' object %s", type_name_of(self), vm->rules->not_subscriptable);
}

static Object *type_mro(Vm *vm, Object *self, UNUSED const Call *call)
{
    return list_from_iterable(vm, as_type(self)->mro);
}

static Object *type_subclasses(Vm *vm, Object *self, UNUSED const Call *call)
{
    const Class *class = as_type(self)->class;
    if (!class)
        unsupported(vm->heap, "the subclasses of the built-in type %s", as_type(self)->name);
    Object *list = list_new(vm, 0);
    charge_bytes(vm->heap, class->subclasses.length);
    for (size_t i = 0; i < BUFFER_COUNT(&class->subclasses, Type *); i++)
        list_append(vm, list, &BUFFER_ITEMS(&class->subclasses, Type *)[i]->object);
    return list;
}

static Object *type_prepare(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return dict_new(vm);
}

static Object *type_instance_check(Vm *vm, Object *self, const Call *call)
{
    return boolean_from_truth(vm, is_plain_instance(vm, call->values[0], self));
}

static Object *type_subclass_check(Vm *vm, Object *self, const Call *call)
{
    return boolean_from_truth(vm, is_plain_subclass(vm, call->values[0], self));
}

static void type_adjust(const Profile *profile, Type *type)
{
    type->item_size = profile->layout_bytes[LAYOUT_MEMBER_DEFINITION];
    if (!profile->rules.has_union_operator)
        type->slots.binary = NULL;
}

const TypeSpec type_spec = {
    .name = "type",
    .kind = KIND_TYPE,
    .layout = LAYOUT_HEAP_TYPE,
    .flags = TYPE_COLLECTABLE | TYPE_SUBCLASSABLE | TYPE_WEAKLY_REFERABLE,
    .dict_offset = offsetof(Type, dict),
    .slots = {.clear = type_clear,
              .traverse = type_traverse,
              .measure = type_measure,
              .explain = type_explain,
              .create = type_create,
              .initialize = type_initialize,
              .call = type_call,
              .repr = type_repr,
              .binary = union_operator,
              .get_item = type_subscript,
              .get_attribute = type_get_attribute,
              .set_attribute = type_set_attribute},
    .methods = (const Method[]){{"mro", type_mro, ""},
                                {"__subclasses__", type_subclasses, ""},
                                {"__prepare__", type_prepare, NULL, METHOD_CLASS},
                                {"__instancecheck__", type_instance_check, "instance /"},
                                {"__subclasscheck__", type_subclass_check, "subclass /"},
                                {"__dir__", default_dir, ""},
                                {0}},
    .properties = type_properties,
    .adjust = type_adjust,
};
