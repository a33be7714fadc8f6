/* Calling str, bytes and bytearray. */
#include "objects/class/class.h"
#include "objects/number/number.h"
#include "objects/text/bytearray.h"
#include "objects/text/codec/codec.h"
#include "objects/text/slots.h"

/* Takes `text`, which may be NULL, and makes it an instance of `type` if that is a class. */
static Object *as_instance_of(Vm *vm, Type *type, Object *text)
{
    if (!text || type->id != TYPE_CLASS)
        return text;
    HELD(plain, text);
    return text_copy_as(vm, type, plain);
}

static Object *find_conversion(Vm *vm, Object *object, const char *method)
{
    HELD(name, name_new(vm, method));
    return object->type->id == TYPE_CLASS ? object_find_special(vm, object, name) : NULL;
}

bool has_conversion(Vm *vm, Object *object, const char *method)
{
    HELD(name, name_new(vm, method));
    return type_lookup(vm, object->type, name);
}

Object *object_either_string(Vm *vm, Object *object)
{
    if (is_str(object))
        return text_unchanged(vm, object);
    if (object->type->id != TYPE_CLASS)
        return object_str(vm, object);
    HELD(text, object->type->slots.str(vm, object));
    if (text && !is_string(vm, text))
        return raise_error(vm, TYPE_TYPE_ERROR, "__str__ returned non-string (type %s)", type_name_of(text));
    return take(&text);
}

Object *object_unicode(Vm *vm, Object *object)
{
    HELD(method, find_conversion(vm, object, "__unicode__"));
    if (vm->exception)
        return NULL;
    HELD(text, method ? call_object(vm, method, NO_ARGUMENTS) : object_either_string(vm, object));
    if (!text || is_str(text))
        return take(&text);
    if (!is_bytes(text))
        return raise_error(vm, TYPE_TYPE_ERROR, "coercing to Unicode: need string or buffer, %s found",
                           type_name_of(text));
    return text_decode(vm, text, NULL, NULL);
}

static Object *decoded_source(Vm *vm, Object *const *bound)
{
    const char *encoding, *errors;
    if (!codec_arguments(vm, "str", bound + 1, &encoding, &errors))
        return NULL;
    if (is_str(bound[0]))
        return raise_error(vm, TYPE_TYPE_ERROR, "decoding %s is not supported",
                           vm->rules->errors_speak_of_unicode ? "Unicode" : "str");
    if (!exports_bytes(bound[0]) || exports_with_gaps(bound[0]))
        return raise_error(vm, TYPE_TYPE_ERROR, "decoding to str: need a bytes-like object, %s found",
                           type_name_of(bound[0]));
    return text_decode(vm, bound[0], encoding, errors);
}

static Object *str_from(Vm *vm, Object *const *bound)
{
    if (!bound[0])
        return retain(vm, vm->world->empty_str);
    if (bound[1] || bound[2])
        return decoded_source(vm, bound);
    return vm->rules->str_is_bytes ? object_unicode(vm, bound[0]) : object_str(vm, bound[0]);
}

Object *str_create(Vm *vm, Type *type, const Call *call)
{
    Object *bound[MOST_PARAMETERS] = {0};
    const char *signature = vm->rules->str_parameters;
    if (call->count == 1 && !call->name_count)
        bound[0] = call->values[0];
    else if (!bind_arguments(vm, text_type(vm, KIND_STR)->name, signature, call, bound))
        return NULL;
    return as_instance_of(vm, type, str_from(vm, bound));
}

/* Binds the arguments of bytes() and bytearray(). A string becomes its encoding; with no source it is empty bytes. */
static Object *encoded_source(Vm *vm, const char *function, const Call *call)
{
    Object *bound[MOST_PARAMETERS];
    const char *encoding, *errors;
    if (!bind_arguments(vm, function, "source? encoding? errors?", call, bound) ||
        !codec_arguments(vm, function, bound + 1, &encoding, &errors))
        return NULL;
    Object *source = bound[0];
    if (source && is_str(source))
        return encoding ? text_encode(vm, source, encoding, errors)
                        : raise_error(vm, TYPE_TYPE_ERROR, "%s argument without an encoding",
                                      vm->rules->errors_speak_of_unicode ? "unicode" : "string");
    if (source && encoding && is_old_str(vm, source)) {
        HELD(text, text_decode(vm, source, NULL, NULL));
        return text ? text_encode(vm, text, encoding, errors) : NULL;
    }
    if (encoding || errors)
        return raise_error(vm, TYPE_TYPE_ERROR, "%s without a string argument", encoding ? "encoding" : "errors");
    return retain(vm, source ? source : vm->world->empty_bytes);
}

static bool read_count(Vm *vm, Object *source, int64_t *count)
{
    if (!object_to_size(vm, source, TYPE_OVERFLOW_ERROR, count))
        return false;
    return *count < 0 ? raise_error(vm, TYPE_VALUE_ERROR, "negative count") != NULL : text_fits(vm, *count, 1);
}

static bool check_iterable(Vm *vm, Object *source, const char *target)
{
    const Slots *slots = &source->type->slots;
    if (!is_str(source) && (slots->iterate || (slots->get_item && !is_type(source))))
        return true;
    return raise_error(vm, TYPE_TYPE_ERROR, "cannot convert '%s' object to %s", type_name_of(source), target);
}

static Object *bytes_from(Vm *vm, Object *source, bool takes_count)
{
    if (is_exact(source, TYPE_BYTES))
        return retain(vm, source);
    HELD(method, find_conversion(vm, source, "__bytes__"));
    if (method) {
        HELD(result, call_object(vm, method, NO_ARGUMENTS));
        if (result && !is_bytes(result))
            return raise_error(vm, TYPE_TYPE_ERROR, "__bytes__ returned non-bytes (type %s)", type_name_of(result));
        return take(&result);
    }
    if (vm->exception)
        return NULL;
    int64_t count;
    if (takes_count && object_has_index(vm, source))
        return read_count(vm, source, &count) ? text_blank(vm, KIND_BYTES, count, LAST_LATIN1) : NULL;

    SCRATCH(bytes, vm->heap);
    bool is_buffer = exports_bytes(source), is_cached = !is_buffer || vm->rules->bytes_from_buffer_are_cached;
    if (!(is_buffer ? object_copy_bytes(vm, source, &bytes)
                    : check_iterable(vm, source, "bytes") && collect_bytes(vm, source, "bytes", &bytes)))
        return NULL;
    return (is_cached ? text_from_run : text_from_run_uncached)(vm, KIND_BYTES, run_of_buffer(&bytes));
}

Object *object_bytes(Vm *vm, Object *object)
{
    return bytes_from(vm, object, false);
}

Object *bytes_create(Vm *vm, Type *type, const Call *call)
{
    if (vm->rules->str_is_bytes) {
        Object *bound[MOST_PARAMETERS];
        if (!bind_arguments(vm, "str", "object?", call, bound))
            return NULL;
        return as_instance_of(vm, type, bound[0] ? object_str(vm, bound[0]) : retain(vm, vm->world->empty_bytes));
    }
    HELD(source, encoded_source(vm, "bytes", call));
    return source ? as_instance_of(vm, type, bytes_from(vm, source, true)) : NULL;
}

bool bytearray_initialize(Vm *vm, Object *self, const Call *call)
{
    HELD(source, bytearray_resize(vm, self, 0) ? encoded_source(vm, "bytearray", call) : NULL);
    if (!source)
        return false;
    int64_t count;
    if (object_has_index(vm, source))
        return read_count(vm, source, &count) && bytearray_resize_zeroed(vm, self, count);

    SCRATCH(bytes, vm->heap);
    bool is_buffer = exports_bytes(source);
    bool has_length = is_exact(source, TYPE_LIST) || is_exact(source, TYPE_TUPLE);
    if (!is_buffer && !(has_length && vm->rules->bytearray_presizes_from_list))
        return check_iterable(vm, source, "bytearray") && for_each(vm, source, bytearray_fill_item, self);
    return (is_buffer ? object_copy_bytes(vm, source, &bytes) : collect_bytes(vm, source, "byte", &bytes)) &&
           bytearray_splice(vm, self, 0, text_length(self), run_of_buffer(&bytes));
}
