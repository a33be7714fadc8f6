/* functools.partial. */
#include "objects/class/class.h"
#include "objects/function/callable.h"
#include "objects/function/fields.h"
#include "objects/mapping/dict.h"
#include "objects/sequence/items.h"
#include "objects/sequence/references.h"
#include "objects/text/text.h"
#include "objects/threads/strand.h"

#include <inttypes.h>

typedef struct Partial {
    Object object;
    Object *function, *arguments, *keywords, *dict;
} Partial;

HOLDS_REFERENCES(partial, Partial, &self->function, &self->arguments, &self->keywords, &self->dict)
FIELD_GETTER(partial_function, Partial, function)
FIELD_GETTER(partial_arguments, Partial, arguments)
FIELD_GETTER(partial_keywords, Partial, keywords)

static bool is_gap(const Object *argument)
{
    return is_exact(argument, TYPE_PARTIAL_GAP);
}

static int64_t gap_count(Vm *vm, const Partial *partial)
{
    int64_t count = 0;
    charge(vm->heap, sequence_length(partial->arguments));
    for (int64_t i = 0; i < sequence_length(partial->arguments); i++)
        count += is_gap(as_tuple(partial->arguments)->items[i]);
    return count;
}

/* Those of `earlier`, which may be NULL. The call's fill its gaps, and the rest follow. */
static Object *joined_arguments(Vm *vm, const Partial *earlier, const Call *call)
{
    int64_t count = earlier ? sequence_length(earlier->arguments) : 0, used = 0;
    int64_t filled = earlier ? smaller(gap_count(vm, earlier), (int64_t)call->count) : 0;
    Object *joined = tuple_new(vm, count + (int64_t)call->count - filled);
    for (int64_t i = 0; i < count; i++) {
        Object *argument = as_tuple(earlier->arguments)->items[i];
        as_tuple(joined)->items[i] = retain(vm, used < filled && is_gap(argument) ? call->values[used++] : argument);
    }
    if ((int64_t)call->count > filled)
        items_copy(vm, as_tuple(joined)->items + count, call->values + filled, (int64_t)call->count - filled);
    return joined;
}

static Object *joined_keywords(Vm *vm, const Partial *earlier, const Call *call)
{
    bool has_earlier = earlier && is_dict(earlier->keywords);
    bool copies = has_earlier && !vm->rules->partial_passes_keywords_on;
    HELD(joined, copies ? dict_copy(vm, earlier->keywords) : dict_new(vm));
    Object *name, *value;
    for (int64_t position = 0; has_earlier && !copies && dict_next(earlier->keywords, &position, &name, &value);)
        if (!dict_set(vm, joined, name, value))
            return NULL;
    for (size_t i = 0; joined && i < call->name_count; i++)
        if (!dict_set(vm, joined, call->names[i], call->values[call->count + i]))
            return NULL;
    return take(&joined);
}

static Object *partial_create(Vm *vm, Type *type, const Call *call)
{
    if (call->count == 0)
        return raise_error(vm, TYPE_TYPE_ERROR, "type 'partial' takes at least one argument");
    Object *function = call->values[0];
    if (!function->type->slots.call)
        return raise_error(vm, TYPE_TYPE_ERROR, "the first argument must be callable");
    if (is_gap(call->values[call->count - 1]))
        return raise_error(vm, TYPE_TYPE_ERROR, "trailing Placeholders are not allowed");
    for (size_t i = 0; i < call->name_count; i++)
        if (is_gap(call->values[call->count + i]))
            return raise_error(vm, TYPE_TYPE_ERROR, "Placeholder cannot be passed as a keyword argument");
    bool flattens = vm->rules->partials_flatten && is_exact(function, TYPE_PARTIAL) && !((Partial *)function)->dict;
    const Partial *inner = flattens ? (Partial *)function : NULL;

    Call fixed = {call->values + 1, call->count - 1, call->names, call->name_count};
    static const StandIn functools = STAND_IN("functools");
    note_arguments_copied(vm, &functools, call->count);
    bool has_dict = call->name_count || !vm->rules->partial_keeps_no_empty_dict;
    Object *keywords = has_dict ? joined_keywords(vm, inner, &fixed) : none(vm);
    if (!keywords)
        return NULL;
    Partial *partial = object_new(vm, type, sizeof(Partial));
    partial->function = retain(vm, inner ? inner->function : function);
    partial->arguments = joined_arguments(vm, inner, &fixed);
    partial->keywords = keywords;
    return &partial->object;
}

static Object *partial_call(Vm *vm, Object *self, const Call *call)
{
    Partial *partial = (Partial *)self;
    if (gap_count(vm, partial) > (int64_t)call->count)
        return raise_error(vm, TYPE_TYPE_ERROR,
                           "missing positional arguments in 'partial' call; expected at least %" PRId64 ", got %zu",
                           gap_count(vm, partial), call->count);
    check_stack(vm->heap);
    HELD(function, retain(vm, partial->function));
    bool serves = !call->name_count && is_dict(partial->keywords);
    HELD(keywords, serves ? retain(vm, partial->keywords) : joined_keywords(vm, partial, call));
    HELD(arguments, joined_arguments(vm, partial, call));
    pass_call_on(vm, self, function);
    return keywords ? call_unpacked(vm, function, arguments, keywords) : NULL;
}

static bool add_keyword(Vm *vm, TextBuilder *text, Object *key, Object *borrowed_value)
{
    HELD(value, retain(vm, borrowed_value));
    HELD(name, object_str(vm, key));
    if (!name)
        return false;
    builder_add(text, ", ");
    builder_add_text(text, name);
    builder_add(text, "=");
    return builder_add_repr(text, value);
}

static Object *partial_repr(Vm *vm, Object *self)
{
    if (!repr_enter(vm, self))
        return text_new(vm, "...");
    HELD(function, partial_function(vm, self));
    HELD(arguments, partial_arguments(vm, self));
    HELD(keywords, partial_keywords(vm, self));
    HELD(name,
         vm->rules->partial_repr_names_module ? type_full_name(vm, self->type) : text_new(vm, type_name_of(self)));
    TEXT_BUILDER(text, native_kind(vm));
    builder_add_text(&text, name);
    builder_add(&text, "(");
    bool added = builder_add_repr(&text, function);
    for (int64_t i = 0; added && i < sequence_length(arguments); i++) {
        builder_add(&text, ", ");
        added = builder_add_repr(&text, as_tuple(arguments)->items[i]);
    }
    Object *key, *value;
    dict_charge_walk(vm, keywords);
    for (int64_t position = 0; added && dict_next(keywords, &position, &key, &value);)
        added = add_keyword(vm, &text, key, value);
    builder_add(&text, ")");
    repr_leave(self);
    return added ? builder_finish(&text) : NULL;
}

static Object *partial_reduce(Vm *vm, Object *self, UNUSED const Call *call)
{
    Partial *partial = (Partial *)self;
    Object *parts[] = {partial->function, partial->arguments, partial->keywords,
                       partial->dict ? partial->dict : vm->world->none};
    HELD(arguments, tuple_from_items(vm, parts, 1));
    HELD(state, tuple_from_items(vm, parts, COUNT_OF(parts)));
    return tuple_from_items(vm, (Object *[]){&self->type->object, arguments, state}, 3);
}

static Object *partial_set_state(Vm *vm, Object *self, const Call *call)
{
    Partial *partial = (Partial *)self;
    Object **parts =
        is_tuple(call->values[0]) && sequence_length(call->values[0]) == 4 ? sequence_items(call->values[0]) : NULL;
    if (!parts || !parts[0]->type->slots.call || !is_exact(parts[1], TYPE_TUPLE) ||
        !(is_none(parts[2]) || is_exact(parts[2], TYPE_DICT)) || !(is_none(parts[3]) || is_dict(parts[3])))
        return raise_error(vm, TYPE_TYPE_ERROR, "invalid partial state");
    replace(vm, &partial->function, retain(vm, parts[0]));
    replace(vm, &partial->arguments, retain(vm, parts[1]));
    replace(vm, &partial->keywords, is_none(parts[2]) ? dict_new(vm) : retain(vm, parts[2]));
    replace(vm, &partial->dict, is_none(parts[3]) ? NULL : retain(vm, parts[3]));
    return none(vm);
}

static void partial_adjust(const Profile *profile, Type *type)
{
    if (!profile->rules.partial_has_repr)
        type->slots.repr = NULL;
    if (profile->rules.partial_binds_self)
        type->slots.descriptor_get = function_bind;
}

const TypeSpec partial_spec = {
    .name = "functools.partial",
    .layout = LAYOUT_PARTIAL,
    .flags = TYPE_COLLECTABLE | TYPE_SUBCLASSABLE | TYPE_WEAKLY_REFERABLE,
    .dict_offset = offsetof(Partial, dict),
    .slots = {.clear = partial_clear,
              .traverse = partial_traverse,
              .create = partial_create,
              .call = partial_call,
              .repr = partial_repr},
    .methods =
        (const Method[]){{"__reduce__", partial_reduce, ""}, {"__setstate__", partial_set_state, "state /"}, {0}},
    .properties =
        (const Property[]){
            {"func", partial_function}, {"args", partial_arguments}, {"keywords", partial_keywords}, {0}},
    .adjust = partial_adjust,
};

static Object *gap_repr(Vm *vm, UNUSED Object *self)
{
    return text_new(vm, "Placeholder");
}

static Object *gap_reduce(Vm *vm, Object *self, UNUSED const Call *call)
{
    return gap_repr(vm, self);
}

/* functools.Placeholder. */
const TypeSpec partial_gap_spec = {
    .name = "functools._PlaceholderType",
    .layout = LAYOUT_OBJECT,
    .flags = TYPE_COLLECTABLE,
    .slots = {.repr = gap_repr},
    .methods = (const Method[]){{"__reduce__", gap_reduce, ""}, {0}},
};
