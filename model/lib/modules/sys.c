/* The functions of `sys`. Its other attributes are made on first use, so that importing it costs next to nothing. */
#include "lang/run/printing.h"
#include "lang/run/run.h"
#include "lib/library.h"
#include "lib/modules/sys_values.h"
#include "objects/class/class.h"
#include "objects/class/exception.h"
#include "objects/function/frame.h"
#include "objects/function/scope.h"
#include "objects/generator/generator.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

static Object *getsizeof(Vm *vm, UNUSED Object *self, const Call *call)
{
    int64_t size = object_size(vm, call->values[0]);
    if (size >= 0)
        return int_new(vm, size);
    return call->values[1] && error_dismiss(vm, TYPE_TYPE_ERROR) ? retain(vm, call->values[1]) : NULL;
}

static Object *getrefcount(Vm *vm, UNUSED Object *self, const Call *call)
{
    return int_new(vm, visible_reference_count(vm, call->values[0]));
}

static bool check_str(Vm *vm, const char *function, Object *object)
{
    return is_str(object) ||
           raise_error(vm, TYPE_TYPE_ERROR, "%s() %s must be str, not %s", function, vm->rules->intern_argument_name,
                       is_none(object) ? "None" : type_name_of(object));
}

static Object *intern(Vm *vm, UNUSED Object *self, const Call *call)
{
    Object *text = call->values[0];
    if (!check_str(vm, "intern", text))
        return NULL;
    if (!is_exact(text, TYPE_STR))
        return raise_error(vm, TYPE_TYPE_ERROR, "can't intern %s", type_name_of(text));
    return text_intern(vm, retain(vm, text));
}

static Object *is_interned(Vm *vm, UNUSED Object *self, const Call *call)
{
    return check_str(vm, "_is_interned", call->values[0]) ? boolean(vm, text_is_interned(vm, call->values[0])) : NULL;
}

static Object *is_immortal(Vm *vm, UNUSED Object *self, const Call *call)
{
    return boolean(vm, object_is_immortal(vm, call->values[0]));
}

static Object *is_gil_enabled(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return boolean(vm, !vm->rules->free_threaded);
}

/* The status is set as an exception's value is, so a tuple is its arguments. */
static Object *exit_program(Vm *vm, UNUSED Object *self, const Call *call)
{
    Object *status = call->values[0];
    if (!status || !is_tuple(status))
        return raise_with(vm, TYPE_SYSTEM_EXIT, is_absent(status) ? NULL : status);
    HELD(exception, call_unpacked(vm, &builtin_type(vm, TYPE_SYSTEM_EXIT)->object, status, NULL));
    return exception ? raise_instance(vm, exception) : NULL;
}

static Object *or_none(Vm *vm, Object *object)
{
    return object ? retain(vm, object) : none(vm);
}

static Object *exception(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return or_none(vm, vm->handled);
}

static Object *exc_info(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    Object *handled = vm->handled;
    Object *traceback = handled && is_exception(handled) ? as_exception(handled)->traceback : NULL;
    Object *items[] = {or_none(vm, handled ? &handled->type->object : NULL), or_none(vm, handled),
                       or_none(vm, traceback)};
    return tuple_take_items(vm, items, COUNT_OF(items));
}

static Object *exc_clear(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    vm->handled = NULL;
    if (vm->frame)
        release_handled(vm, take(&vm->frame->handled));
    return none(vm);
}

static Object *getallocatedblocks(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    raise_caveat(vm->heap, "start_up_objects",
                 "The real count includes the blocks of start-up, imports and the compiler, which are not modelled.");
    return int_new(vm, vm->heap->allocator.live_blocks);
}

static bool to_c_int(Vm *vm, Object *object, int *number)
{
    int64_t value;
    if (!object_to_int64(vm, object, &value))
        return false;
    *number = (int)value;
    return *number == value || raise_error(vm, TYPE_OVERFLOW_ERROR, "Python int too large to convert to C int");
}

static Object *get_int_max_str_digits(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return int_new(vm, int_digit_limit(vm));
}

static Object *set_int_max_str_digits(Vm *vm, UNUSED Object *self, const Call *call)
{
    int limit;
    if (!to_c_int(vm, call->values[0], &limit))
        return NULL;
    if (limit && limit < LOWEST_DIGIT_LIMIT)
        return raise_error(vm, TYPE_VALUE_ERROR, "maxdigits must be %s", vm->rules->low_digit_limit_error);
    vm->digit_limit = limit ? limit : -1;
    return none(vm);
}

static Object *getframe(Vm *vm, UNUSED Object *self, const Call *call)
{
    int depth = 0;
    if (call->values[0] && !to_c_int(vm, call->values[0], &depth))
        return NULL;
    Frame *frame = frame_shown(vm->frame);
    for (; frame && depth > 0; depth--) {
        charge(vm->heap, 1);
        if (!in_library(vm))
            note_frame_passed(vm, frame);
        frame = frame_shown(frame->caller);
    }
    return frame ? retain(vm, frame_object(vm, frame))
                 : raise_error(vm, TYPE_VALUE_ERROR, "call stack is not deep enough");
}

static Object *getrecursionlimit(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return int_new(vm, vm->recursion_limit);
}

static Object *setrecursionlimit(Vm *vm, UNUSED Object *self, const Call *call)
{
    int limit;
    if (!to_c_int(vm, call->values[0], &limit))
        return NULL;
    if (limit < 1)
        return raise_error(vm, TYPE_VALUE_ERROR, "recursion limit %s", vm->rules->low_recursion_limit_error);
    int low_water = limit > 200 ? limit - 50 : limit / 4 * 3;
    if (vm->rules->recursion_limit_needs_margin ? low_water <= vm->depth + 1
                                                : limit <= vm->depth && vm->rules->has_recursion_error)
        return raise_error(vm, TYPE_RECURSION_ERROR,
                           "cannot set the recursion limit to %d at the recursion depth %d: the limit is too low",
                           limit, vm->depth);
    if (vm->rules->depth_that_may_crash && limit > vm->rules->depth_that_may_crash)
        raise_caveat(vm->heap, "recursion_depth",
                     "On this platform and release, recursion as deep as this limit allows may overflow the real "
                     "process's stack, which ends it at once.");
    vm->recursion_limit = limit;
    return none(vm);
}

static Object *getdefaultencoding(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    return text_new(vm, vm->rules->default_encoding_is_ascii ? "ascii" : "utf-8");
}

static Object *getfilesystemencoding(Vm *vm, UNUSED Object *self, UNUSED const Call *call)
{
    if (vm->profile->platform.windows)
        unsupported(vm->heap, "sys.getfilesystemencoding on Windows");
    return text_new(vm, vm->rules->has_surrogate_handlers ? "utf-8" : "UTF-8");
}

static Object *displayhook(Vm *vm, UNUSED Object *self, const Call *call)
{
    return none_if(vm, show_value(vm, call->values[0]));
}

static Object *excepthook(Vm *vm, UNUSED Object *self, const Call *call)
{
    Object *exception = call->values[1], *traceback = call->values[2];
    if (!is_exception(exception) || (as_exception(exception)->traceback != traceback && !is_none(traceback)))
        unsupported(vm->heap, "sys.excepthook with anything but an exception and its traceback");
    HELD(last, retain_optional(vm, vm->last_error));
    report_uncaught(vm, exception);
    replace(vm, &vm->last_error, take(&last));
    return none(vm);
}

static const Method functions[] = {
    {"getsizeof", getsizeof, "object default?"},
    {"getrefcount", getrefcount, "object /"},
    {"intern", intern, "string /"},
    {"_is_interned", is_interned, "string /"},
    {"_is_immortal", is_immortal, "op /"},
    {"_is_gil_enabled", is_gil_enabled, ""},
    {"exit", exit_program, "status? /"},
    {"exception", exception, ""},
    {"exc_clear", exc_clear, ""},
    {"getallocatedblocks", getallocatedblocks, ""},
    {"exc_info", exc_info, ""},
    {"get_int_max_str_digits", get_int_max_str_digits, ""},
    {"set_int_max_str_digits", set_int_max_str_digits, "maxdigits"},
    {"_getframe", getframe, "depth? /"},
    {"get_asyncgen_hooks", get_async_hooks, ""},
    {"set_asyncgen_hooks", set_async_hooks, "firstiter? finalizer?"},
    {"getrecursionlimit", getrecursionlimit, ""},
    {"setrecursionlimit", setrecursionlimit, "limit /"},
    {"getdefaultencoding", getdefaultencoding, ""},
    {"getfilesystemencoding", getfilesystemencoding, ""},
    {"displayhook", displayhook, "object /"},
    {"excepthook", excepthook, "type value traceback /"},
    {0},
};

const ModuleSpec sys_module = {"sys", functions, .values = sys_values, .all_in_c = true};
