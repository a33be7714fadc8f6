/* The special methods of built-in types, each of which calls a slot. */
#include "objects/class/special/special.h"

#include "objects/core/argument.h"
#include "objects/number/number.h"
#include "objects/text/run.h"
#include "objects/text/text.h"

#define SLOT_CALLER(name)                                                                                              \
    static Object *name(Vm *vm, UNUSED const SpecialMethod *special, const Slots *slots, Object *self,                 \
                        UNUSED const Call *call)

/* For repr, str and iterate. */
SLOT_CALLER(call_conversion)
{
    return ((Object * (*)(Vm *, Object *)) slot_at(slots, special->slot))(vm, self);
}

/* For hash, length and length_hint. */
SLOT_CALLER(call_count)
{
    int64_t count = ((int64_t(*)(Vm *, Object *))slot_at(slots, special->slot))(vm, self);
    return vm->exception ? NULL : int_new(vm, count);
}

SLOT_CALLER(call_finalize)
{
    slots->finalize(vm, self);
    return none(vm);
}

SLOT_CALLER(call_initialize)
{
    return none_if(vm, slots->initialize(vm, self, call));
}

SLOT_CALLER(call_call)
{
    return slots->call(vm, self, call);
}

SLOT_CALLER(call_format)
{
    if (!is_string(vm, call->values[0]))
        return raise_argument_type(vm, "__format__", NULL, "str", call->values[0]);
    return slots->format(vm, self, call->values[0]);
}

SLOT_CALLER(call_truth)
{
    return boolean_from_truth(vm, slots->truth(vm, self));
}

SLOT_CALLER(call_compare)
{
    return slots->compare(vm, self, call->values[0], special->operation);
}

SLOT_CALLER(call_unary)
{
    return slots->unary(vm, self, special->operation);
}

SLOT_CALLER(call_binary)
{
    return slots->binary(vm, self, call->values[0], special->operation);
}

SLOT_CALLER(call_reflected)
{
    if (is_text(self) && (!is_text(call->values[0]) || is_str(self) != is_str(call->values[0])))
        return not_implemented(vm);
    return slots->binary(vm, call->values[0], self, special->operation);
}

SLOT_CALLER(call_in_place)
{
    return slots->in_place(vm, self, call->values[0], special->operation);
}

SLOT_CALLER(call_concatenate)
{
    return slots->concatenate(vm, self, call->values[0], special->operation);
}

SLOT_CALLER(call_repeat)
{
    int64_t times;
    if (!object_to_size(vm, call->values[0], TYPE_OVERFLOW_ERROR, &times))
        return NULL;
    return slots->repeat(vm, self, times, special->operation);
}

SLOT_CALLER(call_get_item)
{
    return slots->get_item(vm, self, call->values[0]);
}

static Object *second_argument(const Call *call)
{
    return call->count > 1 ? call->values[1] : NULL;
}

SLOT_CALLER(call_set_item)
{
    return none_if(vm, slots->set_item(vm, self, call->values[0], second_argument(call)));
}

SLOT_CALLER(call_contains)
{
    return boolean_from_truth(vm, slots->contains(vm, self, call->values[0]));
}

SLOT_CALLER(call_next)
{
    Object *item = slots->next(vm, self);
    return item || vm->exception ? item : raise_with(vm, TYPE_STOP_ITERATION, NULL);
}

SLOT_CALLER(call_get_attribute)
{
    HELD(name, attribute_name(vm, call->values[0]));
    return name ? slots->get_attribute(vm, self, name) : NULL;
}

SLOT_CALLER(call_set_attribute)
{
    if (builtin_base(self->type)->slots.set_attribute != slots->set_attribute)
        return raise_error(vm, TYPE_TYPE_ERROR, "can't apply this %s to %s object",
                           text_utf8(vm, special_name(vm, special->name), NULL), type_name_of(self));
    HELD(name, attribute_name(vm, call->values[0]));
    return none_if(vm, name && slots->set_attribute(vm, self, name, second_argument(call)));
}

SLOT_CALLER(call_descriptor_get)
{
    Object *given[MOST_PARAMETERS];
    if (!bind_arguments(vm, "__get__", "instance owner? /", call, given))
        return NULL;
    Object *instance = is_none(given[0]) ? NULL : given[0];
    if (!instance && is_absent(given[1]))
        return raise_error(vm, TYPE_TYPE_ERROR, "__get__(None, None) is invalid");
    bool ignores_owner = is_a(vm, self, TYPE_PROPERTY) || is_a(vm, self, TYPE_STATIC_METHOD) ||
                         (self->kind == KIND_FUNCTION && !vm->rules->old_style_classes);
    if (ignores_owner)
        return slots->descriptor_get(vm, self, instance, self->type);
    if (!is_absent(given[1]) && !is_type(given[1]))
        unsupported(vm->heap, "__get__ with an owner that is not a class");
    return slots->descriptor_get(vm, self, instance, is_absent(given[1]) ? instance->type : as_type(given[1]));
}

SLOT_CALLER(call_descriptor_set)
{
    return none_if(vm, slots->descriptor_set(vm, self, call->values[0], second_argument(call)));
}

#define SLOT(name) offsetof(Slots, name)

const SpecialMethod special_methods[] = {
    {SPECIAL_del, SLOT(finalize), call_finalize, 0},
    {SPECIAL_init, SLOT(initialize), call_initialize, ANY_ARGUMENTS},
    {SPECIAL_call, SLOT(call), call_call, ANY_ARGUMENTS},
    {SPECIAL_repr, SLOT(repr), call_conversion, 0},
    {SPECIAL_str, SLOT(str), call_conversion, 0},
    {SPECIAL_format, SLOT(format), call_format, 1},
    {SPECIAL_hash, SLOT(hash), call_count, 0},
    {SPECIAL_bool, SLOT(truth), call_truth, 0},
    {SPECIAL_lt, SLOT(compare), call_compare, 1, COMPARE_LT},
    {SPECIAL_le, SLOT(compare), call_compare, 1, COMPARE_LE},
    {SPECIAL_eq, SLOT(compare), call_compare, 1, COMPARE_EQ},
    {SPECIAL_ne, SLOT(compare), call_compare, 1, COMPARE_NE},
    {SPECIAL_gt, SLOT(compare), call_compare, 1, COMPARE_GT},
    {SPECIAL_ge, SLOT(compare), call_compare, 1, COMPARE_GE},
    {SPECIAL_neg, SLOT(unary), call_unary, 0, UNARY_NEGATIVE},
    {SPECIAL_pos, SLOT(unary), call_unary, 0, UNARY_POSITIVE},
    {SPECIAL_invert, SLOT(unary), call_unary, 0, UNARY_INVERT},
    {SPECIAL_abs, SLOT(unary), call_unary, 0, UNARY_ABSOLUTE},
    {SPECIAL_index, SLOT(unary), call_unary, 0, UNARY_INDEX},
    {SPECIAL_int, SLOT(unary), call_unary, 0, UNARY_INT},
    {SPECIAL_float, SLOT(unary), call_unary, 0, UNARY_FLOAT},
#define OPERATOR(operation, stem)                                                                                      \
    {SPECIAL_##stem, SLOT(binary), call_binary, 1, operation},                                                         \
        {SPECIAL_r##stem, SLOT(binary), call_reflected, 1, operation},                                                 \
        {SPECIAL_i##stem, SLOT(in_place), call_in_place, 1, operation},
#include "objects/class/special/operators.def"
    {SPECIAL_divmod, SLOT(binary), call_binary, 1, BINARY_DIVMOD},
    {SPECIAL_rdivmod, SLOT(binary), call_reflected, 1, BINARY_DIVMOD},
    {SPECIAL_add, SLOT(concatenate), call_concatenate, 1, false},
    {SPECIAL_iadd, SLOT(concatenate), call_concatenate, 1, true},
    {SPECIAL_mul, SLOT(repeat), call_repeat, 1, false},
    {SPECIAL_rmul, SLOT(repeat), call_repeat, 1, false},
    {SPECIAL_imul, SLOT(repeat), call_repeat, 1, true},
    {SPECIAL_len, SLOT(length), call_count, 0},
    {SPECIAL_getitem, SLOT(get_item), call_get_item, 1},
    {SPECIAL_setitem, SLOT(set_item), call_set_item, 2},
    {SPECIAL_delitem, SLOT(set_item), call_set_item, 1},
    {SPECIAL_contains, SLOT(contains), call_contains, 1},
    {SPECIAL_iter, SLOT(iterate), call_conversion, 0},
    {SPECIAL_next, SLOT(next), call_next, 0},
    {SPECIAL_length_hint, SLOT(length_hint), call_count, 0},
    {SPECIAL_getattribute, SLOT(get_attribute), call_get_attribute, 1},
    {SPECIAL_setattr, SLOT(set_attribute), call_set_attribute, 2},
    {SPECIAL_delattr, SLOT(set_attribute), call_set_attribute, 1},
    {SPECIAL_get, SLOT(descriptor_get), call_descriptor_get, ANY_ARGUMENTS},
    {SPECIAL_set, SLOT(descriptor_set), call_descriptor_set, 2},
    {SPECIAL_delete, SLOT(descriptor_set), call_descriptor_set, 1},
};

const size_t special_method_count = COUNT_OF(special_methods);

/* __pow__ and __rpow__ may be given a modulus too. */
static Object *invoke_with_modulus(Vm *vm, const Descriptor *wrapper, Object *self, const Call *call)
{
    Object *other = call->values[0], *modulus = call->values[1];
    if (is_none(modulus))
        return wrapper->special->caller(vm, wrapper->special, &wrapper->owner->slots, self, POSITIONAL(other));
    if (is_int(self) && !(is_int(other) && is_int(modulus)))
        return not_implemented(vm);
    return wrapper->special->name == SPECIAL_pow ? builtin_power_modulo(vm, self, other, modulus)
                                                 : builtin_power_modulo(vm, other, self, modulus);
}

static Object *invoke(Vm *vm, Descriptor *wrapper, Object *self, const Call *call)
{
    const SpecialMethod *special = wrapper->special;
    if (call->count == 2 && !call->name_count && (special->name == SPECIAL_pow || special->name == SPECIAL_rpow))
        return invoke_with_modulus(vm, wrapper, self, call);
    if (special->arguments != ANY_ARGUMENTS && call->name_count)
        return raise_error(vm, TYPE_TYPE_ERROR, "wrapper %s() takes no keyword arguments",
                           text_utf8(vm, wrapper->name, NULL));
    if (special->arguments != ANY_ARGUMENTS && call->count != (size_t)special->arguments)
        return raise_error(vm, TYPE_TYPE_ERROR, "expected %d argument%s, got %zu", special->arguments,
                           special->arguments == 1 ? "" : "s", call->count);
    check_stack(vm->heap);
    return special->caller(vm, special, &wrapper->owner->slots, self, call);
}

static Object *wrapper_call(Vm *vm, Object *self, const Call *call)
{
    Call rest;
    if (!descriptor_split_call(vm, as_descriptor(self), call, &rest))
        return NULL;
    return invoke(vm, as_descriptor(self), call->values[0], &rest);
}

static Object *wrapper_repr(Vm *vm, Object *self)
{
    Descriptor *wrapper = as_descriptor(self);
    return text_printf(vm, "<slot wrapper '%s' of '%s' objects>", text_utf8(vm, wrapper->name, NULL),
                       wrapper->owner->name);
}

typedef struct MethodWrapper {
    Object object;
    Object *wrapper, *self;
} MethodWrapper;

static Object *wrapper_get(Vm *vm, Object *self, Object *instance, UNUSED Type *owner)
{
    if (!instance)
        return retain(vm, self);
    if (!descriptor_applies(vm, as_descriptor(self), instance))
        return NULL;
    MethodWrapper *bound = object_new(vm, builtin_type(vm, TYPE_METHOD_WRAPPER), sizeof *bound);
    bound->wrapper = retain(vm, self);
    bound->self = retain(vm, instance);
    return &bound->object;
}

const TypeSpec slot_wrapper_spec = {
    .name = "wrapper_descriptor",
    .layout = LAYOUT_SLOT_WRAPPER,
    .flags = TYPE_COLLECTABLE | TYPE_BINDS_SELF,
    .slots = {.clear = descriptor_clear,
              .traverse = descriptor_traverse,
              .call = wrapper_call,
              .repr = wrapper_repr,
              .descriptor_get = wrapper_get},
    .properties = descriptor_properties,
    .members = descriptor_members,
};

static void bound_clear(Vm *vm, Object *self)
{
    MethodWrapper *bound = (MethodWrapper *)self;
    replace(vm, &bound->wrapper, NULL);
    replace(vm, &bound->self, NULL);
}

static void bound_traverse(Object *self, Visitor *visitor)
{
    MethodWrapper *bound = (MethodWrapper *)self;
    visit(visitor, bound->wrapper);
    visit(visitor, bound->self);
}

static Object *bound_call(Vm *vm, Object *self, const Call *call)
{
    MethodWrapper *bound = (MethodWrapper *)self;
    return invoke(vm, as_descriptor(bound->wrapper), bound->self, call);
}

static Object *bound_name(Vm *vm, Object *self)
{
    return retain(vm, as_descriptor(((MethodWrapper *)self)->wrapper)->name);
}

static Object *bound_repr(Vm *vm, Object *self)
{
    MethodWrapper *bound = (MethodWrapper *)self;
    return text_printf(vm, "<method-wrapper '%s' of %s object at %#llx>",
                       text_utf8(vm, as_descriptor(bound->wrapper)->name, NULL), type_name_of(bound->self),
                       shown_address(vm, bound->self));
}

static Object *bound_compare(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    if (other->type != self->type || (comparison != COMPARE_EQ && comparison != COMPARE_NE))
        return not_implemented(vm);
    MethodWrapper *left = (MethodWrapper *)self, *right = (MethodWrapper *)other;
    return boolean(vm, (left->wrapper == right->wrapper && left->self == right->self) == (comparison == COMPARE_EQ));
}

static int64_t bound_hash(Vm *vm, Object *self)
{
    return hash_by_address(vm, ((MethodWrapper *)self)->self);
}

const TypeSpec method_wrapper_spec = {
    .name = "method-wrapper",
    .layout = LAYOUT_METHOD_WRAPPER,
    .flags = TYPE_COLLECTABLE,
    .slots = {.clear = bound_clear,
              .traverse = bound_traverse,
              .call = bound_call,
              .repr = bound_repr,
              .hash = bound_hash,
              .compare = bound_compare},
    .properties = (const Property[]){{"__name__", bound_name}, {0}},
    .members = (const Member[]){{"__self__", offsetof(MethodWrapper, self), MEMBER_READ_ONLY}, {0}},
};
