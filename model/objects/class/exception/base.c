/* BaseException, and raising and catching. */
#include "objects/class/exception/family.h"

#include "objects/class/attribute/attribute.h"
#include "objects/class/instance/instance.h"
#include "objects/core/argument.h"
#include "objects/mapping/dict.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

#include <string.h>

static void exception_clear(Vm *vm, Object *self)
{
    Exception *exception = as_exception(self);
    for (size_t i = 0; i < MOST_EXCEPTION_DETAILS; i++)
        replace(vm, &exception->details[i], NULL);
    Object **fields[] = {&exception->dict,      &exception->arguments, &exception->message,
                         &exception->traceback, &exception->cause,     &exception->context};
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        replace(vm, fields[i], NULL);
}

static void exception_traverse(Object *self, Visitor *visitor)
{
    Exception *exception = as_exception(self);
    for (size_t i = 0; i < MOST_EXCEPTION_DETAILS; i++)
        visit(visitor, exception->details[i]);
    visit(visitor, exception->dict);
    visit(visitor, exception->arguments);
    visit(visitor, exception->message);
    visit(visitor, exception->traceback);
    visit(visitor, exception->cause);
    visit(visitor, exception->context);
}

static void set_arguments(Vm *vm, Exception *exception, const Call *call)
{
    Object *old = exception->arguments;
    bool same = old && sequence_length(old) == (int64_t)call->count &&
                (!call->count || memcmp(as_tuple(old)->items, call->values, call->count * sizeof(Object *)) == 0);
    if (!same)
        replace(vm, &exception->arguments, tuple_from_items(vm, call->values, (int64_t)call->count));
    if (vm->rules->old_exceptions)
        replace(vm, &exception->message, call->count == 1 ? retain(vm, call->values[0]) : text_new(vm, ""));
}

Object *exception_create(Vm *vm, Type *type, const Call *call)
{
    Exception *exception = object_new(vm, type, sizeof *exception);
    set_arguments(vm, exception, vm->rules->old_exceptions ? NO_ARGUMENTS : call);
    return &exception->object;
}

bool exception_initialize(Vm *vm, Object *self, const Call *call)
{
    if (call->name_count)
        return raise_error(vm, TYPE_TYPE_ERROR, "%s() takes no keyword arguments", type_name_of(self));
    set_arguments(vm, as_exception(self), call);
    return true;
}

Object *exception_new(Vm *vm, TypeId type, Object *argument)
{
    Exception *exception = object_new(vm, builtin_type(vm, type), sizeof *exception);
    set_arguments(vm, exception, &(Call){&argument, argument ? 1 : 0});
    exception_fill_details(vm, &exception->object, argument);
    return &exception->object;
}

static Object *get_arguments(Vm *vm, Object *self)
{
    Object *arguments = as_exception(self)->arguments;
    return retain(vm, arguments ? arguments : vm->world->empty_tuple);
}

Object *exception_str(Vm *vm, Object *self)
{
    HELD(arguments, get_arguments(vm, self));
    if (sequence_length(arguments) == 0)
        return text_new(vm, "");
    return object_str(vm, sequence_length(arguments) == 1 ? as_tuple(arguments)->items[0] : arguments);
}

static Object *exception_repr(Vm *vm, Object *self)
{
    HELD(arguments, get_arguments(vm, self));
    bool alone = sequence_length(arguments) == 1 && vm->rules->exception_repr_drops_comma;
    TEXT_BUILDER(builder, native_kind(vm));
    builder_add(&builder, type_short_name(self->type));
    builder_add(&builder, alone ? "(" : "");
    if (!builder_add_repr(&builder, alone ? as_tuple(arguments)->items[0] : arguments))
        return NULL;
    builder_add(&builder, alone ? ")" : "");
    return builder_finish(&builder);
}

static Object *exception_get_item(Vm *vm, Object *self, Object *key)
{
    HELD(arguments, get_arguments(vm, self));
    return object_get_item(vm, arguments, key);
}

static bool assign_arguments(Vm *vm, Object *self, Object *value)
{
    Object *arguments =
        value ? tuple_from_iterable(vm, value) : raise_error(vm, TYPE_TYPE_ERROR, "args may not be deleted");
    if (arguments)
        replace(vm, &as_exception(self)->arguments, arguments);
    return arguments;
}

static Object *or_none(Vm *vm, Object *value)
{
    return value ? retain(vm, value) : none(vm);
}

/* Stores an object of that type, or NULL for None. */
static bool assign_optional(Vm *vm, Object **field, Object *value, TypeId type, const char *complaint)
{
    if (!value || !(is_none(value) || is_a(vm, value, type)))
        return raise_error(vm, TYPE_TYPE_ERROR, "%s", complaint);
    replace(vm, field, is_none(value) ? NULL : retain(vm, value));
    return true;
}

static Object *get_traceback(Vm *vm, Object *self)
{
    return or_none(vm, as_exception(self)->traceback);
}

static bool set_traceback(Vm *vm, Object *self, Object *value)
{
    return assign_optional(vm, &as_exception(self)->traceback, value, TYPE_TRACEBACK,
                           "__traceback__ must be a traceback or None");
}

static Object *get_context(Vm *vm, Object *self)
{
    return or_none(vm, as_exception(self)->context);
}

static bool set_context(Vm *vm, Object *self, Object *value)
{
    return assign_optional(vm, &as_exception(self)->context, value, TYPE_BASE_EXCEPTION,
                           "exception context must be None or derive from BaseException");
}

static Object *get_cause(Vm *vm, Object *self)
{
    return or_none(vm, as_exception(self)->cause);
}

static bool set_cause(Vm *vm, Object *self, Object *value)
{
    if (!assign_optional(vm, &as_exception(self)->cause, value, TYPE_BASE_EXCEPTION,
                         "exception cause must be None or derive from BaseException"))
        return false;
    return as_exception(self)->suppress_context = true;
}

void exception_set_cause(Vm *vm, Object *exception, Object *cause)
{
    as_exception(exception)->suppress_context = true;
    replace(vm, &as_exception(exception)->cause, cause);
}

static Object *get_suppress_context(Vm *vm, Object *self)
{
    return boolean(vm, as_exception(self)->suppress_context);
}

static bool set_suppress_context(Vm *vm, Object *self, Object *value)
{
    if (!value || !is_exact(value, TYPE_BOOL))
        return raise_error(vm, TYPE_TYPE_ERROR, "attribute value type must be bool");
    as_exception(self)->suppress_context = value == vm->world->true_object;
    return true;
}

const Property base_exception_properties[] = {
    {"args", get_arguments, assign_arguments},
    {"__traceback__", get_traceback, set_traceback},
    {"__context__", get_context, set_context},
    {"__cause__", get_cause, set_cause},
    {"__suppress_context__", get_suppress_context, set_suppress_context},
    {0},
};

static Object *with_traceback(Vm *vm, Object *self, const Call *call)
{
    return set_traceback(vm, self, call->values[0]) ? retain(vm, self) : NULL;
}

static Object *add_note(Vm *vm, Object *self, const Call *call)
{
    if (!is_str(call->values[0]) && vm->rules->note_error_names_method)
        return raise_argument_type(vm, "add_note", NULL, "str", call->values[0]);
    if (!is_str(call->values[0]))
        return raise_error(vm, TYPE_TYPE_ERROR, "note must be a str, not '%s'", type_name_of(call->values[0]));
    HELD(name, name_new(vm, "__notes__"));
    HELD(notes, object_find_attribute(vm, self, name));
    if (!notes && (vm->exception || !object_set_attribute(vm, self, name, notes = list_new(vm, 0))))
        return NULL;
    if (!is_list(notes))
        return raise_error(vm, TYPE_TYPE_ERROR, "Cannot add note: __notes__ is not a list");
    list_append(vm, notes, call->values[0]);
    return none(vm);
}

static Object *set_state(Vm *vm, Object *self, const Call *call)
{
    if (is_none(call->values[0]))
        return none(vm);
    if (!is_dict(call->values[0]))
        return raise_error(vm, TYPE_TYPE_ERROR, "state is not a dictionary");
    Object *name, *value;
    dict_charge_walk(vm, call->values[0]);
    for (int64_t position = 0; dict_next(call->values[0], &position, &name, &value);) {
        HELD(held_name, attribute_name(vm, name));
        HELD(held_value, retain(vm, value));
        if (!held_name || !object_set_attribute(vm, self, held_name, held_value))
            return NULL;
    }
    return none(vm);
}

const Method base_exception_methods[] = {
    {"__setstate__", set_state, "state /"},
    {"with_traceback", with_traceback, "tb /"},
    {"add_note", add_note, "note /"},
    {0},
};

void base_exception_adjust(const Profile *profile, Type *type)
{
    static const Member members[] = {{"message", offsetof(Exception, message)}, {0}};
    type->instance_kind = KIND_EXCEPTION;
    type->layout = LAYOUT_EXCEPTION;
    type->dict_offset = offsetof(Exception, dict);
    type->members = members;
    type->slots = (Slots){.clear = exception_clear,
                          .traverse = exception_traverse,
                          .create = exception_create,
                          .initialize = exception_initialize,
                          .repr = exception_repr,
                          .str = exception_str,
                          .get_item = profile->rules.old_exceptions ? exception_get_item : NULL};
}

static bool is_exception_class(Object *object)
{
    return is_type(object) && as_type(object)->instance_kind == KIND_EXCEPTION;
}

static Object *instantiate_raised(Vm *vm, Object *class, Object *value)
{
    if (is_absent(value))
        return call_object(vm, class, NO_ARGUMENTS);
    if (type_is_subtype(value->type, as_type(class)))
        return retain(vm, value);
    return is_tuple(value) ? call_unpacked(vm, class, value, NULL) : call_object(vm, class, POSITIONAL(value));
}

Object *exception_from_raised(Vm *vm, Object *class_or_instance, Object *value)
{
    if (is_exception_class(class_or_instance)) {
        HELD(instance, instantiate_raised(vm, class_or_instance, value));
        if (!instance || is_exception(instance))
            return take(&instance);
        HELD(called, type_full_name(vm, as_type(class_or_instance)));
        HELD(made, type_full_name(vm, instance->type));
        if (vm->rules->bad_exception_error_shows_classes)
            return raise_error(
                vm, TYPE_TYPE_ERROR,
                "calling <class '%s'> should have returned an instance of BaseException, not <class '%s'>",
                text_utf8(vm, called, NULL), text_utf8(vm, made, NULL));
        return raise_error(vm, TYPE_TYPE_ERROR,
                           "calling %s() should have returned an instance of BaseException, not '%s'",
                           as_type(class_or_instance)->name, type_name_of(instance));
    }
    if (is_exception(class_or_instance))
        return is_absent(value) ? retain(vm, class_or_instance)
                                : raise_error(vm, TYPE_TYPE_ERROR, "instance exception may not have a separate value");
    if (is_old_style(class_or_instance->type) || is_exact(class_or_instance, TYPE_OLD_CLASS))
        unsupported(vm->heap, "raising an old-style class");
    if (vm->rules->old_exceptions)
        return raise_error(vm, TYPE_TYPE_ERROR,
                           "exceptions must be old-style classes or derived from BaseException, not %s",
                           type_name_of(class_or_instance));
    return raise_error(vm, TYPE_TYPE_ERROR, "exceptions must derive from BaseException");
}

static bool is_caught_by(Vm *vm, const Type *type, Object *classes)
{
    check_stack(vm->heap);
    charge(vm->heap, 1 + (type->mro ? sequence_length(type->mro) / 8 : 0));
    if (!is_tuple(classes))
        return is_type(classes) && type_is_subtype(type, as_type(classes));
    for (int64_t i = 0; i < sequence_length(classes); i++)
        if (is_caught_by(vm, type, as_tuple(classes)->items[i]))
            return true;
    return false;
}

Truth exception_matches(Vm *vm, Object *exception, Object *classes)
{
    int64_t count = is_tuple(classes) ? sequence_length(classes) : 1;
    Object **listed = is_tuple(classes) ? as_tuple(classes)->items : &classes;
    charge(vm->heap, count);
    for (int64_t i = 0; i < count && !vm->rules->old_exceptions; i++) {
        if (is_exception_class(listed[i]))
            continue;
        raise_error(vm, TYPE_TYPE_ERROR, "catching classes that do not inherit from BaseException is not allowed");
        return TRUTH_ERROR;
    }
    return is_caught_by(vm, exception->type, classes);
}
