/* Binding a call's arguments to a Python function's parameters. */
#include "objects/function/function.h"
#include "objects/mapping/dict.h"
#include "objects/report/spelling.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

static const char *name_for_errors(Vm *vm, const Frame *frame)
{
    const Function *function = as_function(frame->function);
    return text_utf8(vm, vm->rules->errors_use_qualified_names ? function->qualified_name : frame->code->name, NULL);
}

static Object *parameter_name(const Frame *frame, int32_t place)
{
    return sequence_items(frame->code->variable_names)[place];
}

static int32_t required_count(const Frame *frame)
{
    Object *defaults = as_function(frame->function)->defaults;
    return (int32_t)larger(frame->code->positional_count - (defaults ? sequence_length(defaults) : 0), 0);
}

static const char *plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

/* 2.x has one message for too many and too few. */
static bool wrong_count(Vm *vm, const Frame *frame, size_t given, bool too_many)
{
    int32_t most = frame->code->positional_count, least = required_count(frame), expected = too_many ? most : least;
    if (expected == 0 && !frame->code->has_keywords)
        return raise_error(vm, TYPE_TYPE_ERROR, "%s() takes no arguments (%zu given)", name_for_errors(vm, frame),
                           given);
    const char *bound = too_many ? "at most" : "at least";
    return raise_error(vm, TYPE_TYPE_ERROR, "%s() takes %s %d argument%s (%zu given)", name_for_errors(vm, frame),
                       least == most && !frame->code->has_rest ? "exactly" : bound, expected, plural(expected), given);
}

static bool too_many(Vm *vm, const Frame *frame, const Call *call)
{
    if (!vm->rules->call_errors_name_parameters)
        return wrong_count(vm, frame, call->count + call->name_count, true);
    int32_t most = frame->code->positional_count, least = required_count(frame), by_keyword = 0;
    for (int32_t index = 0; index < frame->code->keyword_only_count; index++)
        by_keyword += frame->places[most + index] != NULL;
    SCRATCH(text, vm->heap);
    if (least < most)
        buffer_printf(&text, "from %d to %d positional arguments but %zu", least, most, call->count);
    else
        buffer_printf(&text, "%d positional argument%s but %zu", most, plural(most), call->count);
    if (by_keyword)
        buffer_printf(&text, " positional argument%s (and %d keyword-only argument%s)", plural((int64_t)call->count),
                      by_keyword, plural(by_keyword));
    return raise_error(vm, TYPE_TYPE_ERROR, "%s() takes %s %s given", name_for_errors(vm, frame), text.data,
                       call->count == 1 && !by_keyword ? "was" : "were");
}

static bool none_missing(Vm *vm, const Frame *frame, int32_t first, int32_t end, const char *kind)
{
    int32_t missing = 0, listed = 0;
    for (int32_t place = first; place < end; place++)
        missing += !frame->places[place];
    if (!missing)
        return true;
    if (!vm->rules->call_errors_name_parameters)
        return wrong_count(vm, frame, (size_t)(end - first - missing), false);
    SCRATCH(names, vm->heap);
    for (int32_t place = first; place < end; place++) {
        if (frame->places[place])
            continue;
        const char *last_separator = missing == 2 ? " and " : ", and ";
        if (listed++)
            buffer_append_string(&names, listed == missing ? last_separator : ", ");
        buffer_printf(&names, "'%s'", text_utf8(vm, parameter_name(frame, place), NULL));
    }
    return raise_error(vm, TYPE_TYPE_ERROR, "%s() missing %d required %s argument%s: %s", name_for_errors(vm, frame),
                       missing, kind, plural(missing), names.data);
}

static int32_t find_parameter(Vm *vm, const Frame *frame, Object *name, int32_t first, int32_t end)
{
    charge(vm->heap, end - first);
    for (int32_t place = first; place < end; place++) {
        Object *candidate = parameter_name(frame, place);
        if (candidate == name)
            return place;
        charge(vm->heap, text_length(candidate) / 32);
        if (text_equals(candidate, name))
            return place;
    }
    return -1;
}

static bool none_positional_only(Vm *vm, const Frame *frame, const Call *call)
{
    SCRATCH(names, vm->heap);
    for (int32_t place = 0; place < frame->code->positional_only_count; place++)
        for (size_t index = 0; index < call->name_count; index++)
            if (find_parameter(vm, frame, call->names[index], place, place + 1) >= 0)
                buffer_printf(&names, "%s%s", names.length ? ", " : "", text_utf8(vm, call->names[index], NULL));
    return !names.length ||
           raise_error(vm, TYPE_TYPE_ERROR, "%s() got some positional-only arguments passed as keyword arguments: '%s'",
                       name_for_errors(vm, frame), names.data);
}

static bool bind_keyword(Vm *vm, Frame *frame, const Call *call, size_t index, Object *others)
{
    const Code *code = frame->code;
    Object *name = call->names[index], *value = call->values[call->count + index];
    int32_t place =
        find_parameter(vm, frame, name, code->positional_only_count, code->positional_count + code->keyword_only_count);
    if (place >= 0 && !frame->places[place]) {
        frame->places[place] = retain(vm, value);
        return true;
    }
    if (place < 0 && others)
        return dict_set(vm, others, name, value);
    const char *complaint = "an unexpected keyword argument";
    if (place >= 0)
        complaint = vm->rules->call_errors_name_parameters ? "multiple values for argument"
                                                           : "multiple values for keyword argument";
    else if (!none_positional_only(vm, frame, call))
        return false;
    SPELLING(spelling, text_utf8_kept(vm, name, NULL));
    for (int32_t other = code->positional_only_count;
         place < 0 && other < code->positional_count + code->keyword_only_count; other++)
        spelling_offer(&spelling, text_utf8(vm, parameter_name(frame, other), NULL));
    return raise_keyword_error(&spelling, name_for_errors(vm, frame), complaint);
}

static bool fill_defaults(Vm *vm, Frame *frame)
{
    const Code *code = frame->code;
    const Function *function = as_function(frame->function);
    int32_t required = required_count(frame), end = code->positional_count + code->keyword_only_count;
    if (!none_missing(vm, frame, 0, required, "positional"))
        return false;
    for (int32_t place = required; place < code->positional_count; place++) {
        int64_t index = sequence_length(function->defaults) - (code->positional_count - place);
        if (!frame->places[place])
            frame->places[place] = retain(vm, sequence_items(function->defaults)[index]);
    }
    for (int32_t place = code->positional_count; function->keyword_defaults && place < end; place++)
        if (!frame->places[place])
            frame->places[place] =
                retain_optional(vm, dict_get_name(vm, function->keyword_defaults, parameter_name(frame, place)));
    return none_missing(vm, frame, code->positional_count, end, "keyword-only");
}

bool bind_parameters(Vm *vm, Frame *frame, const Call *call)
{
    const Code *code = frame->code;
    Object **extras = frame->places + code->positional_count + code->keyword_only_count;
    int64_t named = smaller((int64_t)call->count, code->positional_count), excess = (int64_t)call->count - named;
    Object *others = code->has_keywords ? extras[code->has_rest] = dict_new(vm) : NULL;
    for (int64_t place = 0; place < named; place++)
        frame->places[place] = retain(vm, call->values[place]);
    if (code->has_rest)
        extras[0] = tuple_from_items(vm, excess ? call->values + named : NULL, excess);
    for (size_t index = 0; index < call->name_count; index++)
        if (!bind_keyword(vm, frame, call, index, others))
            return false;
    if (excess && !code->has_rest)
        return too_many(vm, frame, call);
    return named == code->positional_count + code->keyword_only_count || fill_defaults(vm, frame);
}
