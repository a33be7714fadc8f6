/* Instructions that make, call, suspend and resume functions. */
#include "lang/run/borrowing.h"
#include "lang/run/evaluate.h"
#include "lang/run/instructions.h"
#include "lang/run/specialized.h"
#include "objects/class/class.h"
#include "objects/function/callable.h"
#include "objects/function/function.h"
#include "objects/function/scope.h"
#include "objects/mapping/dict.h"
#include "objects/text/text.h"
#include "objects/threads/strand.h"
#include "objects/trace/trace.h"

static void unwrap_method(Vm *vm, Object **slots)
{
    const BoundMethod *method = (const BoundMethod *)slots[0];
    if (slots[1] || !is_exact(slots[0], TYPE_BOUND_METHOD) || !method->self || !vm->rules->calls_unwrap_methods)
        return;
    slots[1] = retain(vm, method->self);
    replace(vm, &slots[0], retain(vm, method->function));
}

/* A function that the collector has cleared is not. */
static bool is_runnable(Object *callable)
{
    return is_function(callable) && as_function(callable)->globals;
}

static bool takes_just_these(const Code *code, const Call *call)
{
    return !call->name_count && (int32_t)call->count == code->positional_count &&
           code_parameter_count(code) == code->positional_count;
}

/* The references in `slots` go to the callee. */
static bool call_handing_over(Vm *vm, Frame *frame, Object **slots, const Call *call, bool direct)
{
    const Function *function = as_function(slots[0]);
    Frame *callee = frame_new(vm, function->code, slots[0], function->globals, NULL);
    callee->direct = direct;
    bool bound = true;
    if (takes_just_these(function->code, call)) {
        for (size_t index = 0; index < call->count; index++)
            callee->places[index] = call->values[index];
    } else {
        bound = bind_parameters(vm, callee, call);
        for (size_t index = 0; index < call->count + call->name_count; index++)
            release(vm, call->values[index]);
    }
    if (frame->loans)
        borrowing_hand_over(vm, frame, slots, callee);
    Object *result = bound ? function_start(vm, callee) : NULL;
    if (!bound)
        frame_free(vm, callee);
    frame->top = slots;
    return push(frame, result);
}

static bool call_stacked(Vm *vm, Frame *frame, int32_t count, Object *names, bool direct)
{
    Object **slots = frame->top - count - 2;
    unwrap_method(vm, slots);
    size_t has_self = slots[1] != NULL, name_count = names ? (size_t)sequence_length(names) : 0;
    Call call = {slots + 2 - has_self, (size_t)count + has_self - name_count, names ? as_tuple(names)->items : NULL,
                 name_count};
    if (vm->rules->calls_move_arguments && is_runnable(slots[0]))
        return call_handing_over(vm, frame, slots, &call, direct);
    Object *result = direct ? call_directly(vm, slots[0], &call) : call_object(vm, slots[0], &call);
    drop_either_way(vm, frame, count + 2, !vm->rules->releases_first_argument_first);
    return push(frame, result);
}

bool call_from_stack(Vm *vm, Frame *frame, int32_t count, Object *names)
{
    return call_stacked(vm, frame, count, names, true);
}

bool call_within_instruction(Vm *vm, Frame *frame, int32_t count)
{
    return call_stacked(vm, frame, count, NULL, false);
}

INSTRUCTION(call)
{
    Object *initializer = specialized_initializer(vm, frame, argument);
    return initializer ? instantiate_inline(vm, frame, argument, initializer)
                       : call_from_stack(vm, frame, argument, NULL);
}

INSTRUCTION(call_keywords)
{
    HELD(names, pop(frame));
    return call_from_stack(vm, frame, argument, names);
}

static bool append_item(Vm *vm, Object *item, void *list)
{
    list_append(vm, list, item);
    return true;
}

INSTRUCTION(call_list_of_generator)
{
    bool makes_tuple = peek(frame, 3) == &builtin_type(vm, TYPE_TUPLE)->object;
    if (!makes_tuple && peek(frame, 3) != &builtin_type(vm, TYPE_LIST)->object)
        return call_from_stack(vm, frame, 1, NULL);
    HELD(list, list_new(vm, 0));
    return for_each(vm, peek(frame, 1), append_item, list) &&
           replace_top(vm, frame, 3, makes_tuple ? tuple_from_iterable(vm, list) : take(&list));
}

/* Raises a TypeError that starts with the callable's name. */
static bool bad_call(Vm *vm, Object *callable, const char *complaint, const char *detail, const char *ending)
{
    HELD(name,
         object_find_attribute(vm, callable,
                               special_name(vm, vm->rules->call_errors_name_module ? SPECIAL_qualname : SPECIAL_name)));
    Object *module = vm->rules->call_errors_name_module && is_function(callable) ? as_function(callable)->module : NULL;
    bool has_module = module && is_string(vm, module), has_name = name && is_string(vm, name);
    return raise_error(vm, TYPE_TYPE_ERROR, "%s%s%s%s %s%s%s", has_module ? text_utf8(vm, module, NULL) : "",
                       has_module ? "." : "", has_name ? text_utf8(vm, name, NULL) : type_name_of(callable),
                       has_name ? "()" : " object", complaint, detail, ending);
}

/* callable self arguments keywords mapping -> callable self arguments keywords */
INSTRUCTION(keywords_merge)
{
    HELD(mapping, pop(frame));
    HELD(more, is_exact(mapping, TYPE_DICT) ? retain(vm, mapping) : dict_new(vm));
    Object *keywords = peek(frame, 1), *callable = peek(frame, 4), *key;
    if (more != mapping && !dict_merge(vm, more, mapping))
        return error_dismiss(vm, TYPE_ATTRIBUTE_ERROR) &&
               bad_call(vm, callable, "argument after ** must be a mapping, not ", type_name_of(mapping), "");
    for (int64_t position = 0; dict_next(more, &position, &key, NULL);) {
        if (!is_string(vm, key))
            return raise_error(vm, TYPE_TYPE_ERROR, "keywords must be strings");
        HELD(name, retain(vm, key));
        if (dict_get(vm, keywords, name))
            return bad_call(vm, callable, "got multiple values for keyword argument '", text_utf8(vm, name, NULL), "'");
    }
    return !vm->exception && dict_merge(vm, keywords, more);
}

/* An exact dict serves as it is. */
INSTRUCTION(keywords_from_mapping)
{
    if (is_exact(peek(frame, 1), TYPE_DICT))
        return true;
    push(frame, dict_new(vm));
    return execute_swap(vm, frame, 2) && execute_keywords_merge(vm, frame, 1);
}

/* Unless it is `handing_over`, the tuple and the dict stay on the stack while the function runs. */
static bool call_function_unpacked(Vm *vm, Frame *frame, int32_t count, Object *keywords, bool handing_over)
{
    Object **slots = frame->top - count;
    Frame *callee =
        frame_new(vm, as_function(slots[0])->code, retain(vm, slots[0]), as_function(slots[0])->globals, NULL);
    callee->direct = true;
    Spread spread;
    bool bound = spread_open(vm, slots[2], keywords, &spread) && bind_parameters(vm, callee, &spread.call);
    spread_close(vm, &spread);
    drop(vm, frame, handing_over ? count : 0);
    if (!bound)
        frame_free(vm, callee);
    return bound && replace_top(vm, frame, handing_over ? 0 : count, function_start(vm, callee));
}

INSTRUCTION(call_unpacked)
{
    Object **slots = frame->top - argument - 3;
    if (!slots[2]->type->slots.iterate && !slots[2]->type->slots.get_item)
        return bad_call(vm, slots[0], "argument after * must be an iterable, not ", type_name_of(slots[2]), "");
    Object *positional = tuple_from_iterable(vm, slots[2]);
    if (!positional)
        return false;
    replace(vm, &slots[2], positional);
    if (slots[1]) {
        Object *bound = slots[0]->type->slots.descriptor_get(vm, slots[0], slots[1], slots[1]->type);
        if (!bound)
            return false;
        replace(vm, &slots[0], bound);
        replace(vm, &slots[1], NULL);
    }
    Object *keywords = argument ? slots[3] : NULL;
    if (vm->rules->unpacked_calls_move_arguments && is_runnable(slots[0]))
        return call_function_unpacked(vm, frame, argument + 3, keywords, true);
    HELD(repacked, vm->rules->calls_repack_arguments
                       ? tuple_from_items(vm, sequence_items(positional), sequence_length(positional))
                       : NULL);
    if (vm->rules->calls_borrow_keywords && is_runnable(slots[0]))
        return call_function_unpacked(vm, frame, argument + 3, keywords, false);
    vm->threads.calling = slots[0];
    Object *result = call_unpacked(vm, slots[0], positional, keywords);
    vm->threads.calling = NULL;
    return replace_top(vm, frame, argument + 3, result);
}

INSTRUCTION(make_function)
{
    HELD(code, pop(frame));
    bool is_class_body = !as_code(code)->is_function;
    trace_mute(vm, is_class_body);
    Function *function = as_function(function_new(vm, as_code(code), frame->globals));
    trace_mute(vm, -is_class_body);
    function->closure = argument & FUNCTION_CLOSURE ? pop(frame) : NULL;
    function->type_parameters = argument & FUNCTION_TYPE_PARAMETERS ? pop(frame) : NULL;
    function->annotate = argument & FUNCTION_ANNOTATE ? pop(frame) : NULL;
    function->annotations = argument & FUNCTION_ANNOTATIONS ? pop(frame) : NULL;
    function->keyword_defaults = argument & FUNCTION_KEYWORD_DEFAULTS ? pop(frame) : NULL;
    function->defaults = argument & FUNCTION_DEFAULTS ? pop(frame) : NULL;
    return push(frame, &function->object);
}

static bool run_class_body(Vm *vm, Object *body, Object *namespace)
{
    const Function *function = as_function(body);
    trace_mute(vm, -1);
    HELD(result, function->code->is_function ? call_object(vm, body, NO_ARGUMENTS)
                                             : function_start(vm, frame_new(vm, function->code, retain(vm, body),
                                                                            function->globals, namespace)));
    trace_mute(vm, 1);
    return result != NULL;
}

static Object *build_class(Vm *vm, UNUSED Object *self, const Call *call)
{
    const char *complaint = call->count < 2                            ? "not enough arguments"
                            : !is_function(call->values[0])            ? "func must be a function"
                            : call->values[1]->kind != native_kind(vm) ? "name is not a string"
                                                                       : NULL;
    if (complaint)
        return raise_error(vm, TYPE_TYPE_ERROR, "__build_class__: %s", complaint);
    if (!as_function(call->values[0])->globals)
        unsupported(vm->heap, "calling a function that the collector has cleared");
    Call bases = {call->values + 2, call->count - 2, call->names, call->name_count};
    trace_mute(vm, 1);
    Object *class = class_build(vm, run_class_body, call->values[0], call->values[1], &bases, current_globals(vm));
    trace_mute(vm, -1);
    const Code *body = as_function(call->values[0])->code;
    if (class && body->library)
        class_join_library(vm, class, body->entrance);
    if (class && vm->trace && is_type(class))
        trace_birth(vm, class);
    return class;
}

const Method class_builder = {"__build_class__", build_class};

INSTRUCTION(load_class_builder)
{
    heap_unsettle(vm->heap); /* a new type allocates much that is not modelled */
    bool may_differ = vm->standard.builtins || vm->standard.has_own_builtins;
    if (!may_differ || !vm->rules->class_creation_hooks || frame->code->library)
        return push(frame, retain(vm, vm->world->class_builder));
    HELD(name, name_new(vm, class_builder.name));
    Object *builder = find_builtin(vm, frame, name);
    return push(frame,
                builder || vm->exception ? builder : raise_error(vm, TYPE_NAME_ERROR, "__build_class__ not found"));
}

INSTRUCTION(yield)
{
    frame->yielded = true;
    return false;
}

/* Runs again after each item, until the iterator is done. */
INSTRUCTION(yield_from)
{
    HELD(sent, pop(frame));
    if (frame->walks_sequence && !is_none(sent))
        unsupported(vm->heap, "sending a value to the list or tuple of a `yield from`");
    Object *returned = NULL;
    Object *item = delegate_send(vm, peek(frame, 1), sent, &returned);
    if (!item)
        return replace_top(vm, frame, 1, returned);
    push(frame, item);
    frame->next--;
    frame->yielded = frame->delegating = true;
    return false;
}
