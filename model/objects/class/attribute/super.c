/* super. */
#include "objects/class/attribute/attribute.h"

#include "objects/function/scope.h"
#include "objects/mapping/dict.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

typedef struct Super {
    Object object;
    Object *class, *self;
    Object *start; /* the class whose MRO is searched; NULL along with `self` */
} Super;

static void super_clear(Vm *vm, Object *self)
{
    Super *super = (Super *)self;
    replace(vm, &super->self, NULL);
    replace(vm, &super->class, NULL);
    replace(vm, &super->start, NULL);
}

static void super_traverse(Object *self, Visitor *visitor)
{
    Super *super = (Super *)self;
    visit(visitor, super->self);
    visit(visitor, super->class);
    visit(visitor, super->start);
}

static Object *start_for(Vm *vm, Type *class, Object *object)
{
    if (is_type(object) && type_is_subtype(as_type(object), class))
        return retain(vm, object);
    if (type_is_subtype(object->type, class))
        return retain(vm, &object->type->object);
    HELD(claimed, object->type->class ? object_find_attribute(vm, object, special_name(vm, SPECIAL_class)) : NULL);
    if (vm->exception || (claimed && is_type(claimed) && type_is_subtype(as_type(claimed), class)))
        return take(&claimed);
    if (vm->rules->super_error_names_types)
        return raise_error(vm, TYPE_TYPE_ERROR,
                           "super(type, obj): obj (%s %s) is not an instance or subtype of type (%s).",
                           is_type(object) ? "type" : "instance of",
                           (is_type(object) ? as_type(object) : object->type)->name, class->name);
    return raise_error(vm, TYPE_TYPE_ERROR, "super(type, obj): obj must be an instance or subtype of type");
}

static Object *super_with(Vm *vm, Type *type, Object *class, Object *object)
{
    if (!is_type(class) || is_old_style(as_type(class)))
        return raise_error(vm, TYPE_TYPE_ERROR, "super() argument 1 must be %stype, not %s",
                           vm->rules->class_subscript_error_names_class ? "a " : "", type_name_of(class));
    Object *start = is_absent(object) ? NULL : start_for(vm, as_type(class), object);
    if (vm->exception)
        return NULL;
    Super *super = object_new(vm, type, sizeof *super);
    super->class = retain(vm, class);
    super->self = start ? retain(vm, object) : NULL;
    super->start = start;
    return &super->object;
}

Object *super_new(Vm *vm, Type *type, Object *object)
{
    return super_with(vm, builtin_type(vm, TYPE_SUPER), &type->object, object);
}

static Object *super_create(Vm *vm, Type *type, const Call *call)
{
    Object *given[MOST_PARAMETERS];
    if (!bind_arguments(vm, "super", vm->rules->class_creation_hooks ? "type? obj? /" : "type obj? /", call, given))
        return NULL;
    if (!given[0] && !current_method(vm, &given[0], &given[1]))
        return NULL;
    return super_with(vm, type, given[0], given[1]);
}

/* Borrowed: the attribute of the first class after super->class. */
static Object *find_inherited(Vm *vm, Super *super, Object *name)
{
    Object *mro = as_type(super->start)->mro;
    int64_t depth = mro ? sequence_length(mro) : 0;
    charge(vm->heap, depth);
    bool passed = false;
    for (int64_t i = 0; i < depth; i++) {
        Object *ancestor = as_tuple(mro)->items[i];
        Object *found = passed ? dict_get_name(vm, as_type(ancestor)->dict, name) : NULL;
        if (found)
            return found;
        passed = passed || ancestor == super->class;
    }
    refuse_if_recorded(vm, as_type(super->start), name);
    return NULL;
}

static Object *super_get_attribute(Vm *vm, Object *self, Object *name)
{
    Super *super = (Super *)self;
    bool inherits = super->start && !text_equals(name, special_name(vm, SPECIAL_class));
    Object *found = inherits ? find_inherited(vm, super, name) : NULL;
    if (!found)
        return generic_get_attribute(vm, self, name);
    return attribute_bind(vm, found, super->self == super->start ? NULL : super->self, as_type(super->start));
}

static Object *super_get(Vm *vm, Object *self, Object *instance, UNUSED Type *owner)
{
    Super *super = (Super *)self;
    return instance && !super->self ? super_with(vm, self->type, super->class, instance) : retain(vm, self);
}

static Object *super_repr(Vm *vm, Object *self)
{
    Super *super = (Super *)self;
    const char *class = as_type(super->class)->name;
    if (!super->start)
        return text_printf(vm, "<super: <class '%s'>, NULL>", class);
    return text_printf(vm, "<super: <class '%s'>, <%s object>>", class, as_type(super->start)->name);
}

const TypeSpec super_spec = {
    .name = "super",
    .layout = LAYOUT_SUPER,
    .flags = TYPE_COLLECTABLE | TYPE_SUBCLASSABLE,
    .slots = {.clear = super_clear,
              .traverse = super_traverse,
              .create = super_create,
              .repr = super_repr,
              .get_attribute = super_get_attribute,
              .descriptor_get = super_get},
    .members = (const Member[]){{"__thisclass__", offsetof(Super, class), MEMBER_READ_ONLY},
                                {"__self__", offsetof(Super, self), MEMBER_READ_ONLY},
                                {"__self_class__", offsetof(Super, start), MEMBER_READ_ONLY},
                                {0}},
};
