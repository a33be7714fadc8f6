/* Finding one text in another. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for memmem */
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/bytearray.h"
#include "objects/text/methods/methods.h"
#include "objects/text/slots.h"

#include <string.h>

static bool matches_at(Vm *vm, Object *text, Run part, int64_t index)
{
    int64_t same = 0;
    while (same < part.length && text_at(text, index + same) == run_at(part, same))
        same++;
    charge(vm->heap, same / 2 + 1);
    return same == part.length;
}

int64_t text_search(Vm *vm, Object *text, Run part, int64_t start, int64_t stop)
{
    if (stop - start < part.length)
        return -1;
    if (as_text(text)->width == 1 && part.width == 1) {
        /* memmem is linear, so it can be paid for afterwards, by how far it went. */
        const uint8_t *found = memmem(bytes_of(text) + start, (size_t)(stop - start), part.data, (size_t)part.length);
        int64_t index = found ? found - bytes_of(text) : -1;
        charge(vm->heap, ((found ? index : stop) - start + part.length) / 4 + 3);
        return index;
    }
    for (int64_t index = start; index <= stop - part.length; index++)
        if (matches_at(vm, text, part, index))
            return index;
    return -1;
}

int64_t text_search_back(Vm *vm, Object *text, Run part, int64_t start, int64_t stop)
{
    for (int64_t index = stop - part.length; index >= start; index--)
        if (matches_at(vm, text, part, index))
            return index;
    return -1;
}

int64_t text_count(Vm *vm, Object *text, Run part, int64_t start, int64_t stop, int64_t most)
{
    if (part.length == 0)
        return smaller(larger(stop - start + 1, 0), most);
    int64_t count = 0;
    for (; count < most && (start = text_search(vm, text, part, start, stop)) >= 0; start += part.length)
        count++;
    return count;
}

/* Like text_operand, but bytes may also be searched for an int. */
static Object *sought_part(Vm *vm, Object *text, Object *argument, const char *complaint)
{
    if (is_str(text) || exports_bytes(argument) || !vm->rules->bytes_search_for_ints)
        return text_operand(vm, text, argument, complaint);
    if (!object_has_index(vm, argument))
        return raise_error(vm, TYPE_TYPE_ERROR, "argument should be integer or bytes-like object, not '%s'",
                           type_name_of(argument));
    uint8_t byte;
    return object_to_byte(vm, argument, "byte", &byte) ? text_character(vm, KIND_BYTES, byte) : NULL;
}

Truth text_contains(Vm *vm, Object *self, Object *item)
{
    bool takes_ints = !is_string(vm, self);
    if (is_old_str(vm, self) && !is_string(vm, item)) {
        raise_error(vm, TYPE_TYPE_ERROR, "'in <string>' requires string as left operand, not %s", type_name_of(item));
        return TRUTH_ERROR;
    }
    HELD(text, text_promoted(vm, self, item));
    HELD(part, NULL);
    uint8_t byte;
    if (takes_ints && object_has_index(vm, item))
        part = object_to_byte(vm, item, "byte", &byte) ? text_character(vm, KIND_BYTES, byte) : NULL;
    else if (text)
        part = text_operand(vm, text, item, "'in <string>' requires string as left operand, not ");
    return part ? text_search(vm, text, run_of(part), 0, text_length(text)) >= 0 : TRUTH_ERROR;
}

/* The start and end arguments. */
typedef struct Window {
    int64_t start, stop;
} Window;

static bool read_bound(Vm *vm, Object *argument, int64_t *bound)
{
    if (is_absent(argument))
        return true;
    if (!object_has_index(vm, argument))
        return raise_error(vm, TYPE_TYPE_ERROR, "slice indices must be integers or None or have an __index__ method");
    return object_to_size(vm, argument, TYPE_NONE, bound);
}

static bool read_window(Vm *vm, const Call *call, Window *window)
{
    *window = (Window){0, INT64_MAX};
    return read_bound(vm, call->values[1], &window->start) && read_bound(vm, call->values[2], &window->stop);
}

/* The start may stay past the end, where not even an empty part is found. */
static Window window_within(Window window, Object *text)
{
    int64_t length = text_length(text);
    return (Window){window.start < 0 ? larger(window.start + length, 0) : smaller(window.start, length + 1),
                    window.stop < 0 ? larger(window.stop + length, 0) : smaller(window.stop, length)};
}

typedef int64_t Finder(Vm *vm, Object *text, Run part, int64_t start, int64_t stop);

static int64_t count_all(Vm *vm, Object *text, Run part, int64_t start, int64_t stop)
{
    return text_count(vm, text, part, start, stop, INT64_MAX);
}

static Object *find_with(Vm *vm, Object *self, const Call *call, const char *method, Finder *find, bool required)
{
    Object *argument = call->values[0];
    if (is_str(self) && !is_str(argument) && vm->rules->search_error_names_method)
        return raise_error(vm, TYPE_TYPE_ERROR, "%s() argument 1 must be str, not %s", method,
                           is_none(argument) ? "None" : type_name_of(argument));
    Window window;
    HELD(text, read_window(vm, call, &window) ? text_promoted(vm, self, argument) : NULL);
    HELD(part, text ? sought_part(vm, text, argument, "must be str, not ") : NULL);
    if (!part)
        return NULL;
    window = window_within(window, text);
    int64_t result = find(vm, text, run_of(part), window.start, window.stop);
    if (result < 0 && required)
        return raise_error(vm, TYPE_VALUE_ERROR, "%s not found", is_string(vm, text) ? "substring" : "subsection");
    return int_new(vm, result);
}

Object *method_count(Vm *vm, Object *self, const Call *call)
{
    return find_with(vm, self, call, "count", count_all, false);
}

Object *method_find(Vm *vm, Object *self, const Call *call)
{
    return find_with(vm, self, call, "find", text_search, false);
}

Object *method_rfind(Vm *vm, Object *self, const Call *call)
{
    return find_with(vm, self, call, "rfind", text_search_back, false);
}

Object *method_index(Vm *vm, Object *self, const Call *call)
{
    return find_with(vm, self, call, "index", text_search, true);
}

Object *method_rindex(Vm *vm, Object *self, const Call *call)
{
    return find_with(vm, self, call, "rindex", text_search_back, true);
}

static bool has_at_edge(Vm *vm, Object *text, Run part, Window window, bool at_end)
{
    if (part.length == 0 && is_old_unicode(vm, text))
        return true;
    window = window_within(window, text);
    return window.stop - window.start >= part.length &&
           matches_at(vm, text, part, at_end ? window.stop - part.length : window.start);
}

static Truth test_edge(Vm *vm, Object *self, Object *argument, Window window, bool at_end)
{
    const char *complaint =
        at_end ? "tuple for endswith must only contain str, not " : "tuple for startswith must only contain str, not ";
    HELD(text, text_promoted(vm, self, argument));
    HELD(part, text ? text_operand(vm, text, argument, complaint) : NULL);
    return part ? has_at_edge(vm, text, run_of(part), window, at_end) : TRUTH_ERROR;
}

static Object *test_edges(Vm *vm, Object *self, const Call *call, bool at_end)
{
    Object *argument = call->values[0];
    const char *method = at_end ? "endswith" : "startswith", *family = is_str(self) ? "str" : "bytes";
    Window window;
    if (!read_window(vm, call, &window))
        return NULL;
    if (is_tuple(argument)) {
        Truth found = TRUTH_NO;
        for (int64_t index = 0; index < sequence_length(argument) && found == TRUTH_NO; index++) {
            charge(vm->heap, 1);
            found = test_edge(vm, self, as_tuple(argument)->items[index], window, at_end);
        }
        return boolean_from_truth(vm, found);
    }
    if (vm->rules->affix_error_names_method && !(is_str(self) ? is_str(argument) : exports_bytes(argument)))
        return raise_error(vm, TYPE_TYPE_ERROR, "%s first arg must be %s or a tuple of %s, not %s", method, family,
                           family, type_name_of(argument));
    return boolean_from_truth(vm, test_edge(vm, self, argument, window, at_end));
}

Object *method_startswith(Vm *vm, Object *self, const Call *call)
{
    return test_edges(vm, self, call, false);
}

Object *method_endswith(Vm *vm, Object *self, const Call *call)
{
    return test_edges(vm, self, call, true);
}

static Object *remove_edge(Vm *vm, Object *self, Object *argument, const char *complaint, bool at_end)
{
    HELD(part, text_operand(vm, self, argument, complaint));
    if (!part)
        return NULL;
    int64_t length = text_length(self), cut = text_length(part);
    if (!has_at_edge(vm, self, run_of(part), (Window){0, length}, at_end))
        cut = 0;
    return at_end ? text_slice(vm, self, 0, length - cut) : text_slice(vm, self, cut, length);
}

Object *method_removeprefix(Vm *vm, Object *self, const Call *call)
{
    return remove_edge(vm, self, call->values[0], "removeprefix() argument must be str, not ", false);
}

Object *method_removesuffix(Vm *vm, Object *self, const Call *call)
{
    return remove_edge(vm, self, call->values[0], "removesuffix() argument must be str, not ", true);
}
