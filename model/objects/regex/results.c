/* findall, split and sub, which gather their pieces in a list as CPython's do. */
#include "objects/library/helper.h"
#include "objects/number/number.h"
#include "objects/regex/pattern.h"
#include "objects/sequence/sequence.h"
#include "objects/text/methods/methods.h"

static bool append_part(Vm *vm, Object *list, Object *string, int64_t start, int64_t stop)
{
    Object *part = subject_slice(vm, string, start, stop);
    if (part)
        list_append_taken(vm, list, part);
    return part;
}

/* An empty string for a group that took no part. */
static Object *found_text(const Scan *scan, int64_t group)
{
    const int64_t *marks = scan->search.marks + 2 * group;
    return subject_slice(scan->vm, scan->string, larger(marks[0], 0), larger(marks[1], 0));
}

static Object *found_item(Vm *vm, const Scan *scan)
{
    int64_t groups = group_count(scan->pattern);
    if (groups <= 1)
        return found_text(scan, groups);
    HELD(tuple, tuple_new(vm, groups));
    for (int64_t index = 0; index < groups; index++)
        if (!(as_tuple(tuple)->items[index] = found_text(scan, index + 1)))
            return NULL;
    return take(&tuple);
}

Object *pattern_findall(Vm *vm, Object *self, const Call *call)
{
    SCAN(scan);
    if (!scan_open(vm, &scan, self, call->values[0], call->values[1], call->values[2]))
        return NULL;
    HELD(list, list_new(vm, 0));
    while (scan_next(&scan, PLACED_ANYWHERE)) {
        Object *item = found_item(vm, &scan);
        if (!item)
            return NULL;
        list_append_taken(vm, list, item);
    }
    return take(&list);
}

static bool read_limit(Vm *vm, Object *given, int64_t *limit)
{
    *limit = 0;
    if (given && !object_to_size(vm, given, TYPE_OVERFLOW_ERROR, limit))
        return false;
    *limit = *limit ? *limit : INT64_MAX;
    return true;
}

static bool append_groups(Vm *vm, Object *list, const Scan *scan)
{
    for (int64_t group = 1; group <= group_count(scan->pattern); group++) {
        Object *text = scan->search.marks[2 * group] < 0 ? none(vm) : found_text(scan, group);
        if (!text)
            return false;
        list_append_taken(vm, list, text);
    }
    return true;
}

Object *pattern_split(Vm *vm, Object *self, const Call *call)
{
    SCAN(scan);
    int64_t left, done = 0;
    if (!read_limit(vm, call->values[1], &left) || !scan_open(vm, &scan, self, call->values[0], NULL, NULL))
        return NULL;
    HELD(list, list_new(vm, 0));
    while (left > 0 && scan_next(&scan, PLACED_ANYWHERE)) {
        const int64_t *marks = scan.search.marks;
        if (marks[0] == marks[1] && !vm->rules->match_may_follow_empty_match)
            continue;
        if (!append_part(vm, list, scan.string, done, marks[0]) || !append_groups(vm, list, &scan))
            return NULL;
        done = marks[1];
        left--;
    }
    return append_part(vm, list, scan.string, done, scan.endpos) ? take(&list) : NULL;
}

static Object *join_like(Vm *vm, Object *model, Object *pieces)
{
    HELD(empty, subject_slice(vm, model, 0, 0));
    return empty && sequence_length(pieces) ? method_join(vm, empty, POSITIONAL(pieces)) : take(&empty);
}

Object *template_expand(Vm *vm, Object *template, Object *string, const int64_t *marks)
{
    HELD(pieces, list_new(vm, 0));
    for (int64_t index = 0; index < sequence_length(template); index++) {
        Object *piece = as_tuple(template)->items[index];
        const int64_t *span = index % 2 ? marks + 2 * int_value(piece) : NULL;
        charge(vm->heap, 4);
        if (span && span[0] < 0 && !vm->rules->templates_take_unmatched_groups) {
            HELD(message, text_new(vm, "unmatched group"));
            HELD(error, library_call(vm, "re", "error", POSITIONAL(message)));
            return error ? raise_instance(vm, error) : NULL;
        }
        if (span && !append_part(vm, pieces, string, larger(span[0], 0), larger(span[1], 0)))
            return NULL;
        if (!span && text_length(piece))
            list_append(vm, pieces, piece);
    }
    return join_like(vm, vm->rules->templates_are_compiled ? as_tuple(template)->items[0] : string, pieces);
}

Object *template_for(Vm *vm, Object *pattern, Object *replacement)
{
    if (!is_str(replacement) && !is_bytes(replacement) && !vm->rules->patterns_check_escapes)
        unsupported(vm->heap, "a %s as a replacement", type_name_of(replacement));
    if (!is_str(replacement) && !exports_bytes(replacement))
        return raise_error(vm, TYPE_TYPE_ERROR, "decoding to str: need a bytes-like object, %s found",
                           type_name_of(replacement));
    bool is_copied = !is_str(replacement) && !is_bytes(replacement) && vm->rules->templates_are_compiled;
    HELD(key, is_copied ? subject_slice(vm, replacement, 0, INT64_MAX) : retain(vm, replacement));
    return key ? library_call(vm, "re", "_template_for", POSITIONAL(pattern, key)) : NULL;
}

/* One of the three is set. */
typedef struct Replacement {
    Object *function, *text, *template;
} Replacement;

static bool is_literal(Vm *vm, Object *replacement)
{
    return is_text(replacement) && text_search(vm, replacement, (Run){"\\", 1, 1}, 0, text_length(replacement)) < 0;
}

static Object *replacement_text(Vm *vm, Replacement replacement, const Scan *scan)
{
    if (replacement.text)
        return retain(vm, replacement.text);
    if (replacement.template)
        return template_expand(vm, replacement.template, scan->string, scan->search.marks);
    HELD(match, match_new(vm, scan));
    return call_object(vm, replacement.function, POSITIONAL(match));
}

static Object *replaced_pieces(Vm *vm, Scan *scan, Replacement replacement, int64_t limit, int64_t *count)
{
    HELD(list, list_new(vm, 0));
    int64_t done = 0;
    while (*count < limit && scan_next(scan, PLACED_ANYWHERE)) {
        int64_t start = scan->search.marks[0], stop = scan->search.marks[1];
        if (stop == done && *count && !vm->rules->match_may_follow_empty_match)
            continue;
        if (done < start && !append_part(vm, list, scan->string, done, start))
            return NULL;
        HELD(text, replacement_text(vm, replacement, scan));
        if (!text)
            return NULL;
        if (!is_none(text))
            list_append(vm, list, text);
        done = stop;
        ++*count;
    }
    return done == scan->endpos || append_part(vm, list, scan->string, done, scan->endpos) ? take(&list) : NULL;
}

static Object *substitute(Vm *vm, Object *self, const Call *call, int64_t *count)
{
    Object *given = call->values[0], *string = call->values[1];
    int64_t limit;
    if (!read_limit(vm, call->values[2], &limit))
        return NULL;
    Replacement replacement = {given->type->slots.call ? given : NULL, is_literal(vm, given) ? given : NULL};
    HELD(template, replacement.function || replacement.text ? NULL : template_for(vm, self, given));
    if (template && sequence_length(template) == 1)
        replacement.text = as_tuple(template)->items[0];
    replacement.template = template;
    SCAN(scan);
    if (vm->exception || !scan_open(vm, &scan, self, string, NULL, NULL))
        return NULL;
    HELD(pieces, replaced_pieces(vm, &scan, replacement, limit, count));
    scan_close(&scan);
    return pieces ? join_like(vm, string, pieces) : NULL;
}

Object *pattern_sub(Vm *vm, Object *self, const Call *call)
{
    return substitute(vm, self, call, &(int64_t){0});
}

Object *pattern_subn(Vm *vm, Object *self, const Call *call)
{
    int64_t count = 0;
    Object *text = substitute(vm, self, call, &count);
    return text ? tuple_take_pair(vm, text, int_from_size(vm, count)) : NULL;
}
