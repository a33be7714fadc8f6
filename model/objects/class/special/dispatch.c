/* The slots of a class, each of which calls a special method. */
#include "objects/class/special/special.h"

#include "objects/class/exception.h"
#include "objects/function/callable.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

static Object *call_bound(Vm *vm, Object *found, Object *self, const Call *call)
{
    check_stack(vm->heap);
    if ((found->type->flags & TYPE_BINDS_SELF) && !vm->rules->slots_bind_methods) {
        HELD(function, retain(vm, found));
        return call_with_first(vm, function, self, call);
    }
    HELD(bound, attribute_bind(vm, found, self, self->type));
    return bound ? call_object(vm, bound, call) : NULL;
}

/* On 2.x the slot makes a tuple of the arguments, and the bound method makes another. */
Object *call_found(Vm *vm, Object *found, Object *self, const Call *call)
{
    int64_t count = vm->rules->calls_repack_arguments ? (int64_t)call->count : 0;
    HELD(packed, count ? tuple_from_items(vm, call->values, count) : NULL);
    HELD(repacked, count ? tuple_from_items(vm, call->values, count) : NULL);
    return call_bound(vm, found, self, call);
}

static Object *find(Vm *vm, Object *self, SpecialName name)
{
    return type_lookup(vm, self->type, special_spelling(vm, name));
}

Object *object_call_special(Vm *vm, Object *object, SpecialName name, const Call *call)
{
    Object *found = find(vm, object, name);
    if (!found)
        return raise_with(vm, TYPE_ATTRIBUTE_ERROR, special_spelling(vm, name));
    bool packed_already = name == SPECIAL_init || name == SPECIAL_call;
    return (packed_already ? call_bound : call_found)(vm, found, object, call);
}

/* Calls the method that sets, or with a NULL value the one that deletes. */
static bool set_or_delete(Vm *vm, Object *self, SpecialName set, SpecialName delete, Object *key, Object *value)
{
    HELD(result, value ? object_call_special(vm, self, set, POSITIONAL(key, value))
                       : object_call_special(vm, self, delete, POSITIONAL(key)));
    return result;
}

/* A class opts out of a protocol by setting its method to None. */
static bool is_blocked(Vm *vm, Object *self, SpecialName name)
{
    Object *found = find(vm, self, name);
    return found && is_none(found);
}

static void dispatch_finalize(Vm *vm, Object *self)
{
    HELD(method, retain_optional(vm, find(vm, self, SPECIAL_del)));
    if (!method)
        return;
    HELD(result, call_found(vm, method, self, NO_ARGUMENTS));
    if (result)
        return;
    HELD(culprit, vm->rules->ignored_errors_take_one_line ? bound_method_new(vm, method, self, &self->type->object)
                                                          : retain(vm, method));
    error_report_ignored(vm, culprit, "calling deallocator");
}

static Object *dispatch_create(Vm *vm, Type *type, const Call *call)
{
    HELD(function, object_get_attribute(vm, &type->object, special_name(vm, SPECIAL_new)));
    return function ? call_with_first(vm, function, &type->object, call) : NULL;
}

static Object *call_initializer(Vm *vm, Object *self, const Call *call)
{
    if (!call->name_count || !vm->rules->keyword_call_holds_positionals)
        return object_call_special(vm, self, SPECIAL_init, call);
    HELD(held, retain(vm, self));
    for (size_t i = 0; i < call->count; i++)
        retain(vm, call->values[i]);
    Object *result = object_call_special(vm, self, SPECIAL_init, call);
    for (size_t i = 0; i < call->count; i++)
        release(vm, call->values[i]);
    return result;
}

bool check_initialized(Vm *vm, Object *self, Object *result)
{
    if (!result || is_none(result))
        return result;
    if (is_old_style(self->type))
        return raise_error(vm, TYPE_TYPE_ERROR, "__init__() should return None");
    return raise_error(vm, TYPE_TYPE_ERROR, "__init__() should return None, not '%s'", type_name_of(result));
}

static bool dispatch_initialize(Vm *vm, Object *self, const Call *call)
{
    HELD(result, call_initializer(vm, self, call));
    return check_initialized(vm, self, result);
}

static Object *dispatch_call(Vm *vm, Object *self, const Call *call)
{
    HELD(arguments, tuple_from_items(vm, call->values, (int64_t)call->count)); /* as slot_tp_call is given them */
    HELD(held, vm->rules->call_slot_holds_self && !is_old_style(self->type) ? retain(vm, self) : NULL);
    Object *found = find(vm, self, SPECIAL_call);
    if (found && found->kind == KIND_FUNCTION)
        return call_bound(vm, found, self, call);
    if (!recursion_enter(vm, " while calling a Python object"))
        return NULL;
    Object *result = object_call_special(vm, self, SPECIAL_call, call);
    recursion_leave(vm);
    return result;
}

static Object *call_for_text(Vm *vm, Object *self, SpecialName name, const Call *call)
{
    HELD(result, object_call_special(vm, self, name, call));
    if (!result || is_string(vm, result))
        return take(&result);
    if (name == SPECIAL_format)
        return raise_error(vm, TYPE_TYPE_ERROR, "__format__ must return a str, not %s", type_name_of(result));
    return raise_error(vm, TYPE_TYPE_ERROR, "%s returned non-string (type %s)",
                       text_utf8(vm, special_name(vm, name), NULL), type_name_of(result));
}

static Object *dispatch_repr(Vm *vm, Object *self)
{
    return call_for_text(vm, self, SPECIAL_repr, NO_ARGUMENTS);
}

static Object *dispatch_str(Vm *vm, Object *self)
{
    return call_for_text(vm, self, SPECIAL_str, NO_ARGUMENTS);
}

static Object *dispatch_format(Vm *vm, Object *self, Object *specification)
{
    HELD(given, specification ? retain(vm, specification) : text_new(vm, ""));
    return call_for_text(vm, self, SPECIAL_format, POSITIONAL(given));
}

static int64_t dispatch_hash(Vm *vm, Object *self)
{
    HELD(result, object_call_special(vm, self, SPECIAL_hash, NO_ARGUMENTS));
    if (!result)
        return -1;
    if (!is_int(result)) {
        raise_error(vm, TYPE_TYPE_ERROR, "__hash__ method should return an integer");
        return -1;
    }
    /* A value that fits is kept as it is, so that returning hash(x) gives the hash of x. */
    if (is_plain_int(result) && hash_finish(vm, (uint64_t)int_value(result)) == int_value(result))
        return int_value(result);
    return builtin_base(result->type)->slots.hash(vm, result);
}

int64_t count_from_result(Vm *vm, Object *result, const char *method)
{
    int64_t count;
    if (!result || !object_to_size(vm, result, TYPE_OVERFLOW_ERROR, &count))
        return -1;
    if (count >= 0)
        return count;
    raise_error(vm, TYPE_VALUE_ERROR, "%s() should return >= 0", method);
    return -1;
}

static int64_t dispatch_length(Vm *vm, Object *self)
{
    HELD(result, object_call_special(vm, self, SPECIAL_len, NO_ARGUMENTS));
    return count_from_result(vm, result, "__len__");
}

static int64_t dispatch_length_hint(Vm *vm, Object *self)
{
    HELD(result, object_call_special(vm, self, SPECIAL_length_hint, NO_ARGUMENTS));
    if (!result || is_not_implemented(result)) {
        error_dismiss(vm, TYPE_TYPE_ERROR);
        return -1;
    }
    if (!vm->rules->length_hints_are_checked && (!is_int(result) || int_sign(result) < 0))
        unsupported(vm->heap, "a __length_hint__ that returns no count");
    if (is_int(result) && (int_sign(result) >= 0 || !vm->rules->length_hint_error_names_class))
        return count_from_result(vm, result, "__length_hint__");
    if (is_int(result))
        raise_error(vm, TYPE_VALUE_ERROR, "%s.__length_hint__() must return a non-negative int", type_name_of(self));
    else if (vm->rules->length_hint_error_names_class)
        raise_error(vm, TYPE_TYPE_ERROR, "%s.__length_hint__() must return an int, not %s", type_name_of(self),
                    type_name_of(result));
    else
        raise_error(vm, TYPE_TYPE_ERROR, "__length_hint__ must be an integer, not %s", type_name_of(result));
    return -1;
}

static Truth dispatch_truth(Vm *vm, Object *self)
{
    HELD(result, vm->rules->blocked_truth_has_own_error && is_blocked(vm, self, SPECIAL_bool)
                     ? raise_error(vm, TYPE_TYPE_ERROR, "'%s' cannot be interpreted as a boolean", type_name_of(self))
                     : object_call_special(vm, self, SPECIAL_bool, NO_ARGUMENTS));
    if (!result)
        return TRUTH_ERROR;
    if (is_exact(result, TYPE_BOOL) || is_exact(result, TYPE_MACHINE_INT))
        return object_truth(vm, result);
    const char *complaint =
        vm->rules->old_special_names ? "__nonzero__ should return bool or int" : "__bool__ should return bool";
    raise_error(vm, TYPE_TYPE_ERROR, "%s, returned %s", complaint, type_name_of(result));
    return TRUTH_ERROR;
}

/* 2.x hands x[a:b] to a built-in base's __getslice__ and its kind, past the subclass's __getitem__. */
static const Slots *slots_for_plain_slice(const Vm *vm, Object *self, Object *key)
{
    if (!vm->rules->has_slice_methods || !is_slice(key) || !is_none(((Slice *)key)->step))
        return NULL;
    return is_list(self) || is_tuple(self) || is_string(vm, self) ? &builtin_base(self->type)->slots : NULL;
}

static Object *dispatch_get_item(Vm *vm, Object *self, Object *key)
{
    const Slots *inherited = slots_for_plain_slice(vm, self, key);
    if (inherited)
        return inherited->get_item(vm, self, key);
    return object_call_special(vm, self, SPECIAL_getitem, POSITIONAL(key));
}

static bool dispatch_set_item(Vm *vm, Object *self, Object *key, Object *value)
{
    const Slots *inherited = slots_for_plain_slice(vm, self, key);
    if (inherited && inherited->set_item)
        return inherited->set_item(vm, self, key, value);
    return set_or_delete(vm, self, SPECIAL_setitem, SPECIAL_delitem, key, value);
}

static Truth dispatch_contains(Vm *vm, Object *self, Object *item)
{
    HELD(result, is_blocked(vm, self, SPECIAL_contains)
                     ? raise_error(vm, TYPE_TYPE_ERROR, "'%s' object is not a container", type_name_of(self))
                     : object_call_special(vm, self, SPECIAL_contains, POSITIONAL(item)));
    return result ? object_truth(vm, result) : TRUTH_ERROR;
}

static Object *dispatch_iterate(Vm *vm, Object *self)
{
    if (is_blocked(vm, self, SPECIAL_iter))
        return raise_error(vm, TYPE_TYPE_ERROR, "'%s' object is not iterable", type_name_of(self));
    return object_call_special(vm, self, SPECIAL_iter, NO_ARGUMENTS);
}

static Object *dispatch_next(Vm *vm, Object *self)
{
    return object_call_special(vm, self, SPECIAL_next, NO_ARGUMENTS);
}

static Object *get_before_fallback(Vm *vm, Object *self, Object *name)
{
    Object *hook = special_name(vm, SPECIAL_getattribute);
    Type *owner = is_old_style(self->type) ? NULL : type_find_owner(vm, self->type, hook);
    if (owner && owner->class)
        return object_call_special(vm, self, SPECIAL_getattribute, POSITIONAL(name));
    return builtin_base(self->type)->slots.get_attribute(vm, self, name);
}

static Object *dispatch_get_attribute(Vm *vm, Object *self, Object *name)
{
    Object *value = get_before_fallback(vm, self, name);
    if (value || !find(vm, self, SPECIAL_getattr) || !error_dismiss(vm, TYPE_ATTRIBUTE_ERROR))
        return value;
    HELD(held, vm->rules->getattr_slot_holds_self ? retain(vm, self) : NULL);
    return object_call_special(vm, self, SPECIAL_getattr, POSITIONAL(name));
}

static bool dispatch_set_attribute(Vm *vm, Object *self, Object *name, Object *value)
{
    if (is_old_style(self->type) && !find(vm, self, value ? SPECIAL_setattr : SPECIAL_delattr))
        return old_instance_set_attribute(vm, self, name, value);
    return set_or_delete(vm, self, SPECIAL_setattr, SPECIAL_delattr, name, value);
}

static Object *dispatch_descriptor_get(Vm *vm, Object *self, Object *instance, Type *owner)
{
    Object *absent = vm->world->none;
    return object_call_special(vm, self, SPECIAL_get,
                               POSITIONAL(instance ? instance : absent, owner ? &owner->object : absent));
}

static bool dispatch_descriptor_set(Vm *vm, Object *self, Object *instance, Object *value)
{
    return set_or_delete(vm, self, SPECIAL_set, SPECIAL_delete, instance, value);
}

const Slots dispatching_slots = {
    .finalize = dispatch_finalize,
    .create = dispatch_create,
    .initialize = dispatch_initialize,
    .call = dispatch_call,
    .repr = dispatch_repr,
    .str = dispatch_str,
    .format = dispatch_format,
    .hash = dispatch_hash,
    .truth = dispatch_truth,
    .compare = dispatch_compare,
    .unary = dispatch_unary,
    .binary = dispatch_binary,
    .in_place = dispatch_in_place,
    .length = dispatch_length,
    .get_item = dispatch_get_item,
    .set_item = dispatch_set_item,
    .contains = dispatch_contains,
    .iterate = dispatch_iterate,
    .next = dispatch_next,
    .length_hint = dispatch_length_hint,
    .get_attribute = dispatch_get_attribute,
    .set_attribute = dispatch_set_attribute,
    .descriptor_get = dispatch_descriptor_get,
    .descriptor_set = dispatch_descriptor_set,
};
