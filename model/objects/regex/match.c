/* re.Match, which keeps its string and only the places of its groups. */
#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/regex/pattern.h"
#include "objects/sequence/sequence.h"

#include <string.h>

typedef struct Match {
    Object object;
    Object *string, *spans, *pattern;
    int64_t pos, endpos, last_group, groups; /* `groups` counts the whole match too */
    int64_t marks[];
} Match;

static Match *as_match(Object *object)
{
    return (Match *)object;
}

Object *match_new(Vm *vm, const Scan *scan)
{
    Type *type = builtin_type(vm, TYPE_MATCH);
    int64_t groups = group_count(scan->pattern) + 1;
    size_t mark_bytes = 2 * (size_t)groups * sizeof(int64_t);
    Match *match =
        object_new_sized(vm, type, sizeof *match + mark_bytes, type->basic_size + 2 * groups * type->item_size);
    match->string = retain(vm, scan->string);
    match->pattern = retain(vm, &scan->pattern->object);
    match->pos = scan->pos;
    match->endpos = scan->endpos;
    match->last_group = scan->search.last_group;
    match->groups = groups;
    memcpy(match->marks, scan->search.marks, mark_bytes);
    return &match->object;
}

static void match_clear(Vm *vm, Object *self)
{
    replace(vm, &as_match(self)->string, NULL);
    replace(vm, &as_match(self)->spans, NULL);
    replace(vm, &as_match(self)->pattern, NULL);
}

static void match_traverse(Object *self, Visitor *visitor)
{
    regex_visit_type(self, visitor);
    visit(visitor, as_match(self)->string);
    visit(visitor, as_match(self)->spans);
    visit(visitor, as_match(self)->pattern);
}

static void match_measure(Measure *measure, Object *self)
{
    long long groups = as_match(self)->groups;
    if (measure->vm->rules->pattern_type_is_bare)
        return measure_unmodelled(measure, self);
    measure_struct(measure, LAYOUT_MATCH);
    measure_field(measure, "groups", "%lld", groups);
    measure_tail(measure, "mark", 2 * groups * self->type->item_size, "a start and an end for each of %lld groups",
                 groups);
}

/* `key` is a number or a name, or NULL for the whole match. -1 with an exception. */
static int64_t group_number(Vm *vm, const Match *match, Object *key)
{
    Object *names = as_pattern(match->pattern)->names;
    int64_t number = key ? -1 : 0;
    if (key && object_has_index(vm, key)) {
        if (!object_to_size(vm, key, TYPE_NONE, &number))
            return -1;
    } else if (key && names) {
        Object *found = dict_get(vm, names, key);
        number = found && is_plain_int(found) ? int_value(found) : -1;
        if (vm->exception && (vm->rules->group_lookup_reports_errors || !error_dismiss(vm, TYPE_TYPE_ERROR)))
            return -1;
    }
    if (number >= 0 && number < match->groups)
        return number;
    raise_error(vm, TYPE_INDEX_ERROR, "no such group");
    return -1;
}

/* `otherwise` may be NULL, for None. */
static Object *group_text(Vm *vm, const Match *match, int64_t number, Object *otherwise)
{
    if (number < 0)
        return NULL;
    const int64_t *span = match->marks + 2 * number;
    charge(vm->heap, 4);
    if (span[0] < 0)
        return otherwise ? retain(vm, otherwise) : none(vm);
    return subject_slice(vm, match->string, span[0], span[1]);
}

static Object *match_get_item(Vm *vm, Object *self, Object *key)
{
    return group_text(vm, as_match(self), group_number(vm, as_match(self), key), NULL);
}

static Object *match_group(Vm *vm, Object *self, const Call *call)
{
    if (call->name_count)
        return raise_error(vm, TYPE_TYPE_ERROR, "group() takes no keyword arguments");
    if (call->count <= 1)
        return match_get_item(vm, self, call->count ? call->values[0] : NULL);
    HELD(tuple, tuple_new(vm, (int64_t)call->count));
    for (size_t index = 0; index < call->count; index++)
        if (!(as_tuple(tuple)->items[index] = match_get_item(vm, self, call->values[index])))
            return NULL;
    return take(&tuple);
}

static Object *match_groups(Vm *vm, Object *self, const Call *call)
{
    HELD(tuple, tuple_new(vm, as_match(self)->groups - 1));
    for (int64_t number = 1; number < as_match(self)->groups; number++)
        if (!(as_tuple(tuple)->items[number - 1] = group_text(vm, as_match(self), number, call->values[0])))
            return NULL;
    return take(&tuple);
}

static Object *match_groupdict(Vm *vm, Object *self, const Call *call)
{
    Object *names = as_pattern(as_match(self)->pattern)->names, *found;
    HELD(dict, dict_new(vm));
    for (int64_t position = 0; names && dict_next(names, &position, &found, NULL);) {
        HELD(name, retain(vm, found));
        HELD(text, group_text(vm, as_match(self), group_number(vm, as_match(self), name), call->values[0]));
        if (!text || !dict_set(vm, dict, name, text))
            return NULL;
    }
    return take(&dict);
}

static Object *mark_of(Vm *vm, Object *self, Object *key, int side)
{
    int64_t number = group_number(vm, as_match(self), key);
    return number < 0 ? NULL : int_from_size(vm, as_match(self)->marks[2 * number + side]);
}

static Object *match_start(Vm *vm, Object *self, const Call *call)
{
    return mark_of(vm, self, call->values[0], 0);
}

static Object *match_end(Vm *vm, Object *self, const Call *call)
{
    return mark_of(vm, self, call->values[0], 1);
}

static Object *span_of(Vm *vm, const Match *match, int64_t number)
{
    Object *pair = tuple_new(vm, 2);
    for (int side = 0; side < 2; side++)
        as_tuple(pair)->items[side] = int_from_size(vm, match->marks[2 * number + side]);
    return pair;
}

static Object *match_span(Vm *vm, Object *self, const Call *call)
{
    int64_t number = group_number(vm, as_match(self), call->values[0]);
    return number < 0 ? NULL : span_of(vm, as_match(self), number);
}

static Object *match_expand(Vm *vm, Object *self, const Call *call)
{
    const Match *match = as_match(self);
    HELD(template, template_for(vm, match->pattern, call->values[0]));
    return template ? template_expand(vm, template, match->string, match->marks) : NULL;
}

static Object *get_spans(Vm *vm, Object *self)
{
    Match *match = as_match(self);
    if (!match->spans) {
        match->spans = tuple_new(vm, match->groups);
        for (int64_t number = 0; number < match->groups; number++)
            as_tuple(match->spans)->items[number] = span_of(vm, match, number);
    }
    return retain(vm, match->spans);
}

static Object *get_pos(Vm *vm, Object *self)
{
    return int_from_size(vm, as_match(self)->pos);
}

static Object *get_endpos(Vm *vm, Object *self)
{
    return int_from_size(vm, as_match(self)->endpos);
}

static Object *get_last_index(Vm *vm, Object *self)
{
    return as_match(self)->last_group ? int_from_size(vm, as_match(self)->last_group) : none(vm);
}

static Object *get_last_name(Vm *vm, Object *self)
{
    Object *names = as_pattern(as_match(self)->pattern)->names_by_number;
    return names ? retain(vm, as_tuple(names)->items[as_match(self)->last_group]) : none(vm);
}

static Object *match_repr(Vm *vm, Object *self)
{
    const int64_t *marks = as_match(self)->marks;
    HELD(opening,
         text_printf(vm, "<re.Match object; span=(%lld, %lld), match=", (long long)marks[0], (long long)marks[1]));
    HELD(whole, match_get_item(vm, self, NULL));
    TEXT_BUILDER(text, KIND_STR);
    builder_add_text(&text, opening);
    if (!add_short_repr(&text, whole, 50))
        return NULL;
    builder_add(&text, ">");
    return builder_finish(&text);
}

/* Its subscript is a mapping's, which does not make it a sequence. */
static Object *match_iterate(Vm *vm, Object *self)
{
    return raise_error(vm, TYPE_TYPE_ERROR, "'%s' object is not iterable", type_name_of(self));
}

static void match_adjust(const Profile *profile, Type *type)
{
    regex_type_adjust(profile, type);
    type->item_size = profile->platform.pointer;
    if (!profile->rules.matches_take_subscripts)
        type->slots.get_item = NULL;
}

static const Method methods[] = {
    {"group", match_group},
    {"groups", match_groups, "default?"},
    {"groupdict", match_groupdict, "default?"},
    {"start", match_start, "group? /"},
    {"end", match_end, "group? /"},
    {"span", match_span, "group? /"},
    {"expand", match_expand, "template"},
    {"__copy__", regex_copy, ""},
    {"__deepcopy__", regex_copy, "memo /"},
    {0},
};

static const Property properties[] = {
    {"regs", get_spans},          {"pos", get_pos},
    {"endpos", get_endpos},       {"lastindex", get_last_index},
    {"lastgroup", get_last_name}, {0},
};

static const Member members[] = {
    {"string", offsetof(Match, string), MEMBER_READ_ONLY},
    {"re", offsetof(Match, pattern), MEMBER_READ_ONLY},
    {0},
};

const TypeSpec match_spec = {
    .name = "re.Match",
    .old_name = "_sre.SRE_Match",
    .layout = LAYOUT_MATCH,
    .slots = {.clear = match_clear,
              .traverse = match_traverse,
              .measure = match_measure,
              .repr = match_repr,
              .iterate = match_iterate,
              .get_item = match_get_item},
    .methods = methods,
    .properties = properties,
    .members = members,
    .adjust = match_adjust,
};
