/* The built-in exceptions, and the fields and messages that some of them add. */
#include "objects/class/exception/family.h"

#include "objects/class/class.h"
#include "objects/class/exception/group.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/exported.h"
#include "objects/text/slots.h"
#include "objects/text/text.h"
#include "profile/names.h"

#include <inttypes.h>
#include <string.h>

enum { OS_NUMBER, OS_TEXT, OS_FILENAME, OS_SECOND_FILENAME, OS_WRITTEN };
enum { UNICODE_ENCODING, UNICODE_OBJECT, UNICODE_START, UNICODE_END, UNICODE_REASON, UNICODE_DETAILS };

#define DETAIL(index) offsetof(Exception, details[index])

static void set_detail(Vm *vm, Object *self, int index, Object *value)
{
    replace(vm, &as_exception(self)->details[index], value ? retain(vm, value) : none(vm));
}

static Object *argument_at(const Call *call, size_t index)
{
    return index < call->count ? call->values[index] : NULL;
}

static bool stop_iteration_initialize(Vm *vm, Object *self, const Call *call)
{
    set_detail(vm, self, STOP_ITERATION_VALUE, argument_at(call, 0));
    return exception_initialize(vm, self, call);
}

static bool system_exit_initialize(Vm *vm, Object *self, const Call *call)
{
    if (!exception_initialize(vm, self, call))
        return false;
    set_detail(vm, self, SYSTEM_EXIT_CODE, call->count > 1 ? as_exception(self)->arguments : argument_at(call, 0));
    return true;
}

/* The first `count` details come from the keywords of `signature`. */
static bool initialize_from_keywords(Vm *vm, Object *self, const Call *call, const char *signature, int count)
{
    Object *given[MOST_PARAMETERS];
    if (!bind_keywords(vm, type_name_of(self), signature, call, given))
        return false;
    for (int i = 0; i < count; i++)
        set_detail(vm, self, i, given[i]);
    return exception_initialize(vm, self, &(Call){call->values, call->count});
}

static bool name_error_initialize(Vm *vm, Object *self, const Call *call)
{
    return initialize_from_keywords(vm, self, call, "* name?", 1);
}

static bool attribute_error_initialize(Vm *vm, Object *self, const Call *call)
{
    return initialize_from_keywords(vm, self, call, "* name? obj?", 2);
}

static bool import_error_initialize(Vm *vm, Object *self, const Call *call)
{
    set_detail(vm, self, IMPORT_MESSAGE, call->count == 1 ? call->values[0] : NULL);
    return initialize_from_keywords(vm, self, call, "* name? path?", 2);
}

static Object *key_error_str(Vm *vm, Object *self)
{
    HELD(arguments, retain_optional(vm, as_exception(self)->arguments));
    return arguments && sequence_length(arguments) == 1 ? object_repr(vm, as_tuple(arguments)->items[0])
                                                        : exception_str(vm, self);
}

/* OSError(number, text) is an instance of the subclass for that errno. These are Linux's numbers. */
static Object *os_error_create(Vm *vm, Type *type, const Call *call)
{
    static const TypeId subclasses[] = {
        [1] = TYPE_PERMISSION_ERROR,           [2] = TYPE_FILE_NOT_FOUND_ERROR, [3] = TYPE_PROCESS_LOOKUP_ERROR,
        [4] = TYPE_INTERRUPTED_ERROR,          [10] = TYPE_CHILD_PROCESS_ERROR, [11] = TYPE_BLOCKING_IO_ERROR,
        [13] = TYPE_PERMISSION_ERROR,          [17] = TYPE_FILE_EXISTS_ERROR,   [20] = TYPE_NOT_A_DIRECTORY_ERROR,
        [21] = TYPE_IS_A_DIRECTORY_ERROR,      [32] = TYPE_BROKEN_PIPE_ERROR,   [103] = TYPE_CONNECTION_ABORTED_ERROR,
        [104] = TYPE_CONNECTION_RESET_ERROR,   [108] = TYPE_BROKEN_PIPE_ERROR,  [110] = TYPE_TIMEOUT_ERROR,
        [111] = TYPE_CONNECTION_REFUSED_ERROR, [114] = TYPE_BLOCKING_IO_ERROR,  [115] = TYPE_BLOCKING_IO_ERROR,
    };
    if (type->id == TYPE_OS_ERROR && call->count >= 2 && is_plain_int(call->values[0])) {
        uint64_t number = (uint64_t)int_value(call->values[0]);
        if (number < COUNT_OF(subclasses) && subclasses[number])
            type = builtin_type(vm, subclasses[number]);
    }
    return exception_create(vm, type, call);
}

static bool os_error_initialize(Vm *vm, Object *self, const Call *call)
{
    enum { SECOND_FILENAME = 4 }; /* after Windows' own number */
    if (!exception_initialize(vm, self, call))
        return false;
    if (call->count < 2 || call->count > (vm->rules->os_errors_name_two_files ? SECOND_FILENAME + 1 : OS_FILENAME + 1))
        return true;
    bool counts =
        call->count > OS_FILENAME && is_exact(self, TYPE_BLOCKING_IO_ERROR) && is_int(call->values[OS_FILENAME]);
    for (size_t i = 0; i <= OS_FILENAME && i < call->count; i++)
        set_detail(vm, self, counts && i == OS_FILENAME ? OS_WRITTEN : (int)i, call->values[i]);
    if (counts)
        return true;
    if (!is_absent(argument_at(call, OS_FILENAME)) && !is_absent(argument_at(call, SECOND_FILENAME)))
        set_detail(vm, self, OS_SECOND_FILENAME, call->values[SECOND_FILENAME]);
    return is_absent(argument_at(call, OS_FILENAME)) || exception_initialize(vm, self, &(Call){call->values, 2});
}

static Object *detail_as_text(Vm *vm, Object *self, int index, Object *convert(Vm *vm, Object *object))
{
    Object *detail = as_exception(self)->details[index];
    HELD(held, detail ? retain(vm, detail) : none(vm));
    return convert(vm, held);
}

static Object *os_error_str(Vm *vm, Object *self)
{
    Object **details = as_exception(self)->details;
    if (!details[OS_NUMBER] || !details[OS_TEXT])
        return exception_str(vm, self);
    HELD(number, detail_as_text(vm, self, OS_NUMBER, object_str));
    HELD(text, number ? detail_as_text(vm, self, OS_TEXT, object_str) : NULL);
    HELD(file, text && !is_absent(details[OS_FILENAME]) ? detail_as_text(vm, self, OS_FILENAME, object_repr) : NULL);
    HELD(second, file && !is_absent(details[OS_SECOND_FILENAME])
                     ? detail_as_text(vm, self, OS_SECOND_FILENAME, object_repr)
                     : NULL);
    if (vm->exception)
        return NULL;
    return text_printf(vm, "[Errno %s] %s%s%s%s%s", text_utf8(vm, number, NULL), text_utf8(vm, text, NULL),
                       file ? ": " : "", file ? text_utf8(vm, file, NULL) : "", second ? " -> " : "",
                       second ? text_utf8(vm, second, NULL) : "");
}

static bool syntax_error_initialize(Vm *vm, Object *self, const Call *call)
{
    for (int i = SYNTAX_MESSAGE; i <= SYNTAX_END_COLUMN; i++)
        set_detail(vm, self, i, i == SYNTAX_MESSAGE ? argument_at(call, 0) : NULL);
    HELD(place, call->count == 2 ? tuple_from_iterable(vm, call->values[1]) : NULL);
    if (place && (sequence_length(place) < SYNTAX_TEXT || sequence_length(place) > SYNTAX_END_COLUMN))
        unsupported(vm->heap, "a SyntaxError whose place has %" PRId64 " parts", sequence_length(place));
    for (int i = 0; place && i < sequence_length(place); i++)
        set_detail(vm, self, SYNTAX_FILENAME + i, as_tuple(place)->items[i]);
    return !vm->exception && exception_initialize(vm, self, call);
}

static Object *syntax_error_str(Vm *vm, Object *self)
{
    HELD(message, detail_as_text(vm, self, SYNTAX_MESSAGE, object_str));
    Object *file = as_exception(self)->details[SYNTAX_FILENAME], *line = as_exception(self)->details[SYNTAX_LINE];
    SCRATCH(place, vm->heap);
    if (file && is_string(vm, file)) {
        const char *path = text_utf8(vm, file, NULL), *slash = strrchr(path, '/');
        buffer_append_string(&place, slash ? slash + 1 : path);
    }
    if (line && is_plain_int(line))
        buffer_printf(&place, "%sline %" PRId64, place.length ? ", " : "", int_value(line));
    if (!message || !place.length)
        return take(&message);
    return text_printf(vm, "%s (%s)", text_utf8(vm, message, NULL), buffer_string(&place));
}

void error_add_detail(Vm *vm, int index, const char *attribute, Object *value)
{
    if (names_contain(vm->profile, vm->exception->type->names, attribute))
        set_detail(vm, vm->exception, index, value);
}

/* A translation has no encoding. */
static int first_unicode_detail(const Vm *vm, const Object *self)
{
    return is_a(vm, self, TYPE_UNICODE_TRANSLATE_ERROR) ? UNICODE_OBJECT : UNICODE_ENCODING;
}

static Object *unicode_detail(Vm *vm, Object *self, int detail, Object *given)
{
    if (detail == UNICODE_START || detail == UNICODE_END)
        return object_index(vm, given);
    bool wants_bytes = detail == UNICODE_OBJECT && is_a(vm, self, TYPE_UNICODE_DECODE_ERROR);
    if (wants_bytes ? is_bytes(given) : is_string(vm, given))
        return retain(vm, given);
    if (wants_bytes)
        return object_export(vm, given, &(Exported){0}) ? object_bytes(vm, given) : NULL;
    return raise_error(vm, TYPE_TYPE_ERROR, "argument %d must be str, not %s",
                       detail + 1 - first_unicode_detail(vm, self), is_none(given) ? "None" : type_name_of(given));
}

static bool unicode_error_initialize(Vm *vm, Object *self, const Call *call)
{
    int first = first_unicode_detail(vm, self);
    if (call->count != (size_t)(UNICODE_DETAILS - first))
        return raise_error(vm, TYPE_TYPE_ERROR, "function takes exactly %d arguments (%zu given)",
                           UNICODE_DETAILS - first, call->count);
    set_detail(vm, self, UNICODE_ENCODING, NULL);
    for (int i = first; i < UNICODE_DETAILS; i++) {
        HELD(value, unicode_detail(vm, self, i, call->values[i - first]));
        if (!value)
            return false;
        set_detail(vm, self, i, value);
    }
    return exception_initialize(vm, self, call);
}

static bool has_unicode_details(const Vm *vm, Object **details, int first)
{
    for (int i = 0; i < UNICODE_DETAILS; i++)
        if (!details[i])
            return false;
    return (first > UNICODE_ENCODING || is_string(vm, details[UNICODE_ENCODING])) &&
           is_string(vm, details[UNICODE_REASON]) &&
           (is_str(details[UNICODE_OBJECT]) || is_bytes(details[UNICODE_OBJECT])) &&
           is_plain_int(details[UNICODE_START]) && is_plain_int(details[UNICODE_END]) &&
           int_value(details[UNICODE_END]) > INT64_MIN;
}

static Object *unicode_error_str(Vm *vm, Object *self)
{
    Object **details = as_exception(self)->details;
    int first = first_unicode_detail(vm, self);
    if (!has_unicode_details(vm, details, first))
        return exception_str(vm, self);
    Object *text = details[UNICODE_OBJECT];
    int64_t start = int_value(details[UNICODE_START]), last = int_value(details[UNICODE_END]) - 1;
    SCRATCH(what, vm->heap);
    if (start != last || start < 0 || start >= text_length(text)) {
        buffer_printf(&what, "%s in position %" PRId64 "-%" PRId64, is_str(text) ? "characters" : "bytes", start, last);
    } else {
        unsigned unit = text_at(text, start);
        if (is_str(text))
            buffer_printf(&what,
                          unit > 0xffff ? "character %s'\\U%08x'"
                          : unit > 0xff ? "character %s'\\u%04x'"
                                        : "character %s'\\x%02x'",
                          vm->rules->str_is_bytes ? "u" : "", unit);
        else
            buffer_printf(&what, "byte 0x%02x", unit);
        buffer_printf(&what, " in position %" PRId64, start);
    }
    if (first > UNICODE_ENCODING)
        return text_printf(vm, "can't translate %s: %s", buffer_string(&what),
                           text_utf8(vm, details[UNICODE_REASON], NULL));
    return text_printf(vm, "'%s' codec can't %s %s: %s", text_utf8(vm, details[UNICODE_ENCODING], NULL),
                       is_str(text) ? "encode" : "decode", buffer_string(&what),
                       text_utf8(vm, details[UNICODE_REASON], NULL));
}

void exception_fill_details(Vm *vm, Object *self, Object *argument)
{
    bool (*initialize)(Vm *, Object *, const Call *) = self->type->slots.initialize;
    if (initialize == stop_iteration_initialize || initialize == system_exit_initialize ||
        initialize == syntax_error_initialize)
        set_detail(vm, self, 0, argument);
    else if (initialize == import_error_initialize)
        set_detail(vm, self, IMPORT_MESSAGE, argument);
}

typedef struct Family {
    LayoutId layout;
    bool (*initialize)(Vm *vm, Object *self, const Call *call);
    Object *(*str)(Vm *vm, Object *self);
    const Member *members;
} Family;

static const Member os_members[] = {
    {"errno", DETAIL(OS_NUMBER)},
    {"strerror", DETAIL(OS_TEXT)},
    {"filename", DETAIL(OS_FILENAME)},
    {"filename2", DETAIL(OS_SECOND_FILENAME)},
    {"characters_written", DETAIL(OS_WRITTEN), MEMBER_UNKNOWN_IF_UNSET},
    {0},
};

static const Member syntax_members[] = {
    {"msg", DETAIL(SYNTAX_MESSAGE)},
    {"filename", DETAIL(SYNTAX_FILENAME)},
    {"lineno", DETAIL(SYNTAX_LINE)},
    {"offset", DETAIL(SYNTAX_COLUMN)},
    {"text", DETAIL(SYNTAX_TEXT)},
    {"end_lineno", DETAIL(SYNTAX_END_LINE)},
    {"end_offset", DETAIL(SYNTAX_END_COLUMN)},
    {0},
};

static const Member unicode_members[] = {
    {"encoding", DETAIL(UNICODE_ENCODING), MEMBER_UNKNOWN_IF_UNSET},
    {"object", DETAIL(UNICODE_OBJECT), MEMBER_UNKNOWN_IF_UNSET},
    {"start", DETAIL(UNICODE_START), MEMBER_UNKNOWN_IF_UNSET},
    {"end", DETAIL(UNICODE_END), MEMBER_UNKNOWN_IF_UNSET},
    {"reason", DETAIL(UNICODE_REASON), MEMBER_UNKNOWN_IF_UNSET},
    {0},
};

static const Member name_members[] = {
    {"name", DETAIL(ERROR_NAME)},
    {"obj", DETAIL(ATTRIBUTE_ERROR_OBJECT)},
    {"path", DETAIL(IMPORT_PATH), MEMBER_UNKNOWN_IF_UNSET},
    {"msg", DETAIL(IMPORT_MESSAGE)},
    {"name_from", DETAIL(IMPORT_NAME_FROM)},
    {0},
};

static const Member value_members[] = {
    {"value", DETAIL(STOP_ITERATION_VALUE)}, {"code", DETAIL(SYSTEM_EXIT_CODE)}, {0}};

/* Each type gets those of its members that its recorded names hold. */
static const Family families[TYPE_COUNT] = {
    [TYPE_STOP_ITERATION] = {LAYOUT_STOP_ITERATION, stop_iteration_initialize, NULL, value_members},
    [TYPE_SYSTEM_EXIT] = {LAYOUT_SYSTEM_EXIT, system_exit_initialize, NULL, value_members},
    [TYPE_NAME_ERROR] = {LAYOUT_NAME_ERROR, name_error_initialize, NULL, name_members},
    [TYPE_ATTRIBUTE_ERROR] = {LAYOUT_ATTRIBUTE_ERROR, attribute_error_initialize, NULL, name_members},
    [TYPE_IMPORT_ERROR] = {LAYOUT_IMPORT_ERROR, import_error_initialize, NULL, name_members},
    [TYPE_KEY_ERROR] = {.str = key_error_str},
    [TYPE_ENVIRONMENT_ERROR] = {LAYOUT_OS_ERROR, os_error_initialize, os_error_str, os_members},
    [TYPE_SYNTAX_ERROR] = {LAYOUT_SYNTAX_ERROR, syntax_error_initialize, syntax_error_str, syntax_members},
    [TYPE_UNICODE_DECODE_ERROR] = {LAYOUT_UNICODE_ERROR, unicode_error_initialize, unicode_error_str, unicode_members},
    [TYPE_UNICODE_ENCODE_ERROR] = {LAYOUT_UNICODE_ERROR, unicode_error_initialize, unicode_error_str, unicode_members},
    [TYPE_UNICODE_TRANSLATE_ERROR] = {LAYOUT_UNICODE_ERROR, unicode_error_initialize, unicode_error_str,
                                      unicode_members},
};

void exception_adjust(const Profile *profile, Type *type)
{
    if (type->id == TYPE_BASE_EXCEPTION) {
        base_exception_adjust(profile, type);
        return;
    }
    if (type->id == TYPE_BASE_EXCEPTION_GROUP || type->id == TYPE_EXCEPTION_GROUP) {
        group_adjust(profile, type);
        return;
    }
    bool is_environment_error = type->id == exception_stand_in(&profile->rules, TYPE_ENVIRONMENT_ERROR);
    const Family *family = &families[is_environment_error ? TYPE_ENVIRONMENT_ERROR : type->id];
    type->slots.str = family->str;
    if (profile->layout_bytes[family->layout] <= profile->layout_bytes[LAYOUT_EXCEPTION])
        return;
    type->layout = family->layout;
    type->members = family->members;
    type->slots.initialize = family->initialize;
    if (type->id == TYPE_OS_ERROR)
        type->slots.create = os_error_create;
}

TypeId exception_stand_in(const Rules *rules, TypeId id)
{
    if (rules->old_exceptions)
        return id == TYPE_RECURSION_ERROR          ? TYPE_RUNTIME_ERROR
               : id == TYPE_MODULE_NOT_FOUND_ERROR ? TYPE_IMPORT_ERROR
                                                   : id;
    if (id == TYPE_ENVIRONMENT_ERROR || id == TYPE_IO_ERROR)
        return TYPE_OS_ERROR;
    return id == TYPE_STANDARD_ERROR ? TYPE_EXCEPTION : id;
}

#define EXCEPTION(id, exception_name, base_id)                                                                         \
    const TypeSpec exception_spec_##id = {                                                                             \
        .name = (exception_name),                                                                                      \
        .base = (base_id),                                                                                             \
        .old_base = TYPE_##id == TYPE_OS_ERROR ? TYPE_ENVIRONMENT_ERROR : (base_id),                                   \
        .flags = TYPE_COLLECTABLE | TYPE_SUBCLASSABLE,                                                                 \
        .methods = TYPE_##id == TYPE_BASE_EXCEPTION         ? base_exception_methods                                   \
                   : TYPE_##id == TYPE_BASE_EXCEPTION_GROUP ? group_methods                                            \
                                                            : NULL,                                                    \
        .second_base = TYPE_##id == TYPE_EXCEPTION_GROUP ? TYPE_EXCEPTION : TYPE_CLASS,                                \
        .properties = TYPE_##id == TYPE_BASE_EXCEPTION ? base_exception_properties : NULL,                             \
        .adjust = exception_adjust,                                                                                    \
    };
#include "objects/class/exceptions.def"
