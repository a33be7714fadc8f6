/* `object`. */
#include "objects/class/special/special.h"

#include "objects/class/instance/instance.h"
#include "objects/class/reduce/reduce.h"
#include "objects/mapping/dict.h"
#include "objects/number/integer.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

static Object *object_create(Vm *vm, Type *type, const Call *call);
static bool object_initialize(Vm *vm, Object *self, const Call *call);

/* Arguments are an error unless they are meant for the other of __new__ and __init__, which alone is overridden. */
static bool check_arguments(Vm *vm, const Type *type, bool creating)
{
    bool own_create = type->slots.create != object_create, own_initialize = type->slots.initialize != object_initialize;
    bool overridden = creating ? own_create : own_initialize, other_overridden = creating ? own_initialize : own_create;
    if (other_overridden && (!overridden || vm->rules->object_tolerates_arguments))
        return true;
    if (vm->rules->object_arguments_message)
        return raise_error(vm, TYPE_TYPE_ERROR, "%s",
                           creating ? vm->rules->object_arguments_message : "object.__init__() takes no parameters");
    if (!creating)
        return raise_error(vm, TYPE_TYPE_ERROR, "%s.__init__() takes exactly one argument (the instance to initialize)",
                           overridden ? "object" : type->name);
    if (overridden)
        return raise_error(vm, TYPE_TYPE_ERROR,
                           "object.__new__() takes exactly one argument (the type to instantiate)");
    return raise_error(vm, TYPE_TYPE_ERROR, "%s() takes no arguments", type->name);
}

static void *raise_abstract(Vm *vm, Type *type)
{
    HELD(methods, object_get_attribute(vm, &type->object, special_name(vm, SPECIAL_abstractmethods)));
    HELD(sorted, methods ? list_from_iterable(vm, methods) : NULL);
    if (!sorted || !list_sort(vm, sorted, NULL, false))
        return NULL;
    const char *plural = sequence_length(sorted) > 1 || !vm->rules->abstract_error_has_plural ? "s" : "";
    bool quoted = vm->rules->abstract_error_quotes_names;
    HELD(separator, text_new(vm, quoted ? "', '" : ", "));
    HELD(joined, call_method(vm, separator, "join", POSITIONAL(sorted)));
    if (!joined)
        return NULL;
    return raise_error(vm, TYPE_TYPE_ERROR,
                       quoted
                           ? "Can't instantiate abstract class %s without an implementation for abstract method%s '%s'"
                           : "Can't instantiate abstract class %s with abstract method%s %s",
                       type->name, plural, text_utf8(vm, joined, NULL));
}

static Object *object_create(Vm *vm, Type *type, const Call *call)
{
    if ((call->count || call->name_count) && !check_arguments(vm, type, true))
        return NULL;
    return type->flags & TYPE_ABSTRACT ? raise_abstract(vm, type) : object_new(vm, type, sizeof(Object));
}

static bool object_initialize(Vm *vm, Object *self, const Call *call)
{
    return !(call->count || call->name_count) || check_arguments(vm, self->type, false);
}

static Object *default_repr(Vm *vm, Object *self)
{
    HELD(name, type_full_name(vm, self->type));
    return text_printf(vm, "<%s object at %#llx>", text_utf8(vm, name, NULL), shown_address(vm, self));
}

static Object *default_str(Vm *vm, Object *self)
{
    return object_repr(vm, self);
}

static Object *default_format(Vm *vm, Object *self, Object *specification)
{
    bool specified = specification && text_length(specification);
    if (specified && !vm->rules->object_formats_as_text)
        return raise_error(vm, TYPE_TYPE_ERROR, "unsupported format string passed to %s.__format__",
                           type_name_of(self));
    HELD(text, object_str(vm, self));
    return text && specified ? object_format(vm, text, specification) : take(&text);
}

static Object *default_compare(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    if (comparison != COMPARE_NE)
        return comparison == COMPARE_EQ && self == other ? boolean(vm, true) : not_implemented(vm);
    HELD(equal, self->type->slots.compare(vm, self, other, COMPARE_EQ));
    if (!equal || is_not_implemented(equal))
        return take(&equal);
    Truth truth = object_truth(vm, equal);
    return truth == TRUTH_ERROR ? NULL : boolean(vm, truth == TRUTH_NO);
}

static Object *measured_size(Vm *vm, Object *self, UNUSED const Call *call)
{
    int64_t size = object_measure(vm, self, NULL).own;
    /* These two call PyLong_FromSsize_t, which shows on 2.7. */
    bool as_long = vm->rules->buffers_count_in_size && (is_a(vm, self, TYPE_DEQUE) || is_a(vm, self, TYPE_ARRAY));
    return as_long ? long_new(vm, size, ROOM_EXACT) : int_new(vm, size);
}

const Method measured_size_method = {"__sizeof__", measured_size, ""};

/* object.__sizeof__ knows the struct and its items, and no buffer that the object points to. */
static Object *struct_size(Vm *vm, Object *self, const Call *call)
{
    return self->type->item_size && !is_type(self) ? measured_size(vm, self, call)
                                                   : int_new(vm, self->type->basic_size);
}

static Object *accept_subclass(Vm *vm, Object *self, const Call *call)
{
    if (!call->count && !call->name_count)
        return none(vm);
    bool named = vm->rules->subclass_error_names_class;
    return raise_error(vm, TYPE_TYPE_ERROR, "%s%s__init_subclass__() takes no %sarguments",
                       named ? as_type(self)->name : "", named ? "." : "", call->name_count ? "keyword " : "");
}

static Object *decline(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return not_implemented(vm);
}

static Object *get_class(Vm *vm, Object *self)
{
    return retain(vm, &self->type->object);
}

static void object_adjust(const Profile *profile, Type *type)
{
    if (!profile->rules.object_has_comparisons)
        type->slots.compare = NULL;
}

const TypeSpec object_spec = {
    .name = "object",
    .layout = LAYOUT_OBJECT,
    .flags = TYPE_SUBCLASSABLE,
    .slots = {.create = object_create,
              .initialize = object_initialize,
              .repr = default_repr,
              .str = default_str,
              .format = default_format,
              .hash = hash_by_address,
              .compare = default_compare,
              .get_attribute = generic_get_attribute,
              .set_attribute = generic_set_attribute},
    .methods = (const Method[]){{"__sizeof__", struct_size, ""},
                                {"__dir__", default_dir, ""},
                                {"__getstate__", default_get_state, ""},
                                {"__reduce__", default_reduce, ""},
                                {"__reduce_ex__", default_reduce_for_protocol, "protocol /"},
                                {"__init_subclass__", accept_subclass, NULL, METHOD_CLASS},
                                {"__subclasshook__", decline, NULL, METHOD_CLASS},
                                {0}},
    .properties = (const Property[]){{"__class__", get_class, instance_change_class}, {0}},
    .adjust = object_adjust,
};
