/* OrderedDict as Python sees it: its slots and methods. Most go through __setitem__, which a subclass may replace. */
#include "objects/mapping/ordered/ordered.h"

#include "objects/sequence/sequence.h"

#include <inttypes.h>

static Object *ordered_create(Vm *vm, Type *type, UNUSED const Call *call)
{
    if (!vm->rules->ordered_dict_is_built_in)
        unsupported(vm->heap, "the OrderedDict that is written in C, on this release");
    return dict_allocate(vm, type, sizeof(OrderedDict));
}

static bool store_unpacked(Vm *vm, Object *pair, void *self)
{
    HELD(iterator, object_iterate(vm, pair));
    HELD(key, iterator ? iterator_next(vm, iterator) : NULL);
    HELD(value, key ? iterator_next(vm, iterator) : NULL);
    HELD(surplus, value ? iterator_next(vm, iterator) : NULL);
    if (vm->exception)
        return false;
    if (surplus)
        return raise_error(vm, TYPE_VALUE_ERROR, "too many values to unpack (expected 2)");
    if (!value)
        return raise_error(vm, TYPE_VALUE_ERROR, "need more than %s to unpack", key ? "1 value" : "0 values");
    return object_set_item(vm, self, key, value);
}

static bool update_from(Vm *vm, Object *self, Object *source)
{
    Truth is_mapping = object_has_keys(vm, source);
    if (is_mapping == TRUTH_YES)
        return for_each_mapped(vm, source, object_set_item, self);
    return is_mapping == TRUTH_NO && for_each(vm, source, store_unpacked, self);
}

static bool update_from_call(Vm *vm, Object *self, const Call *call)
{
    if (call->count && !update_from(vm, self, call->values[0]))
        return false;
    for (size_t index = 0; index < call->name_count; index++)
        if (!object_set_item(vm, self, call->names[index], call->values[call->count + index]))
            return false;
    return true;
}

static bool ordered_initialize(Vm *vm, Object *self, const Call *call)
{
    if (call->count > 1)
        return raise_error(vm, TYPE_TYPE_ERROR, "expected at most 1 argument%s, got %zu",
                           vm->rules->ordered_dict_error_is_singular ? "" : "s", call->count);
    return update_from_call(vm, self, call);
}

static void ordered_clear(Vm *vm, Object *self)
{
    replace(vm, &as_ordered(self)->attributes, NULL);
    ordered_release_nodes(vm, self);
    dict_release_all(vm, self);
}

static void ordered_traverse(Object *self, Visitor *visitor)
{
    visit(visitor, as_ordered(self)->attributes);
    for (OrderedNode *node = as_ordered(self)->ends[END_FIRST]; node; node = node->neighbours[END_LAST])
        visit(visitor, node->key);
    dict_traverse(self, visitor);
}

static int64_t node_count(Object *self)
{
    return as_ordered(self)->ends[END_FIRST] ? dict_length(self) : 0;
}

static void ordered_measure(Measure *measure, Object *self)
{
    const OrderedDict *ordered = as_ordered(self);
    int64_t count = node_count(self), each = layout_bytes(measure->vm, LAYOUT_ORDERED_NODE);
    if (!count && measure->vm->rules->has_many_unmodelled_bugs)
        raise_caveat(measure->vm->heap, "patch_release",
                     "This release may give an empty OrderedDict a table already, and so a larger size.");
    measure_struct(measure, LAYOUT_ORDERED_DICT);
    measure_field(measure, "od_fast_nodes_size", "%" PRId64, ordered->node_slots);
    dict_measure_contents(measure, self);
    measure_reported(measure, "od_fast_nodes[]", ordered->node_storage.bytes, "%" PRId64 " pointers",
                     ordered->node_slots);
    measure_storage(measure, ordered->node_storage);
    measure_reported(measure, layout_name(LAYOUT_ORDERED_NODE), count * each, "%" PRId64 " nodes * %" PRId64, count,
                     each);
    measure->outside += count * bytes_taken(measure->vm->heap, each);
    measure->outside_requested += count * each;
}

static void ordered_explain(Vm *vm, Object *self, Buffer *reasons)
{
    int64_t fields = layout_bytes(vm, LAYOUT_ORDERED_DICT) - layout_bytes(vm, LAYOUT_DICT);
    int64_t slots = as_ordered(self)->node_slots, count = node_count(self);
    int64_t each = layout_bytes(vm, LAYOUT_ORDERED_NODE);
    dict_explain(vm, self, reasons);
    add_reason(reasons, "ordered_dict_nodes", 0, "odict_sizeof",
               "An OrderedDict adds its own fields, a pointer for each slot and a linked node for each key: %" PRId64
               " + %" PRId64 " * %" PRId64 " + %" PRId64 " * %" PRId64 " = %" PRId64 " bytes more.",
               fields, slots, pointer_bytes(vm), count, each, fields + slots * pointer_bytes(vm) + count * each);
}

static Object *shown_contents(Vm *vm, Object *self)
{
    if (vm->rules->ordered_dict_repr_shows_dict)
        return dict_copy(vm, self);
    HELD(items, call_method(vm, self, "items", NO_ARGUMENTS));
    return items ? list_from_iterable(vm, items) : NULL;
}

static Object *ordered_repr(Vm *vm, Object *self)
{
    if (dict_length(self) == 0)
        return text_printf(vm, "%s()", unqualified_type_name(self));
    if (!repr_enter(vm, self))
        return text_new(vm, "...");
    HELD(contents, shown_contents(vm, self));
    TEXT_BUILDER(builder, native_kind(vm));
    builder_add(&builder, unqualified_type_name(self));
    builder_add(&builder, "(");
    bool complete = contents && builder_add_repr(&builder, contents);
    builder_add(&builder, ")");
    repr_leave(self);
    return complete ? builder_finish(&builder) : NULL;
}

static Object *ordered_iterate(Vm *vm, Object *self)
{
    return ordered_iterator_new(vm, self, DICT_PART_KEYS, END_FIRST);
}

static Truth in_same_order(Vm *vm, Object *self, Object *other)
{
    HELD(left_keys, ordered_iterate(vm, self));
    HELD(right_keys, ordered_iterate(vm, other));
    for (;;) {
        HELD(left, iterator_next(vm, left_keys));
        HELD(right, vm->exception ? NULL : iterator_next(vm, right_keys));
        if (!left || !right)
            return vm->exception ? TRUTH_ERROR : (Truth)(left == right);
        Truth equal = object_equals(vm, left, right);
        if (equal != TRUTH_YES)
            return equal;
    }
}

static Object *ordered_compare(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    HELD(as_dicts, dict_compare(vm, self, other, comparison));
    Object *when_equal = comparison == COMPARE_EQ ? vm->world->true_object : vm->world->false_object;
    if (as_dicts != when_equal || !is_a(vm, other, TYPE_ORDERED_DICT))
        return take(&as_dicts);
    Truth equal = in_same_order(vm, self, other);
    return equal == TRUTH_ERROR ? NULL : boolean(vm, (equal == TRUTH_YES) == (comparison == COMPARE_EQ));
}

static Object *ordered_binary(Vm *vm, Object *left, Object *right, BinaryOperator operation)
{
    if (operation != BINARY_OR || !vm->rules->dict_has_union || !is_dict(left) || !is_dict(right))
        return not_implemented(vm);
    Type *type = is_a(vm, left, TYPE_ORDERED_DICT) ? left->type : right->type;
    HELD(result, call_object(vm, &type->object, POSITIONAL(left)));
    return result && update_from(vm, result, right) ? take(&result) : NULL;
}

static Object *ordered_in_place(Vm *vm, Object *self, Object *other, BinaryOperator operation)
{
    if (operation != BINARY_OR || !vm->rules->dict_has_union)
        return not_implemented(vm);
    return update_from(vm, self, other) ? retain(vm, self) : NULL;
}

/* `otherwise` may be NULL. */
static Object *pop_key(Vm *vm, Object *self, Object *key, Object *otherwise)
{
    Object *value = ordered_take(vm, self, key);
    if (value || vm->exception)
        return value;
    return otherwise ? retain(vm, otherwise) : raise_with(vm, TYPE_KEY_ERROR, key);
}

static bool ordered_set_item(Vm *vm, Object *self, Object *key, Object *value)
{
    if (value)
        return ordered_store(vm, self, key, value);
    HELD(removed, pop_key(vm, self, key, NULL));
    return removed != NULL;
}

/* Older releases have a subclass's own __getitem__ and __delitem__ do the work. */
static Object *pop_through_class(Vm *vm, Object *self, Object *key, Object *otherwise)
{
    if (is_exact(self, TYPE_ORDERED_DICT) || !vm->rules->ordered_dict_pops_through_subclass)
        return pop_key(vm, self, key, otherwise);
    Truth present = object_contains(vm, self, key);
    if (present == TRUTH_NO)
        return otherwise ? retain(vm, otherwise) : raise_with(vm, TYPE_KEY_ERROR, key);
    HELD(value, present == TRUTH_YES ? object_get_item(vm, self, key) : NULL);
    return value && object_set_item(vm, self, key, NULL) ? take(&value) : NULL;
}

static Object *method_pop(Vm *vm, Object *self, const Call *call)
{
    return pop_through_class(vm, self, call->values[0], call->values[1]);
}

/* Reads an optional argument `last`. */
static bool choose_end(Vm *vm, Object *last, End *end)
{
    Truth truth = last ? object_truth(vm, last) : TRUTH_YES;
    *end = truth ? END_LAST : END_FIRST;
    return truth != TRUTH_ERROR;
}

static Object *method_popitem(Vm *vm, Object *self, const Call *call)
{
    End end;
    if (!choose_end(vm, call->values[0], &end))
        return NULL;
    if (!as_ordered(self)->ends[end])
        return raise_error(vm, TYPE_KEY_ERROR, "dictionary is empty");
    Object *key = retain(vm, as_ordered(self)->ends[end]->key);
    return tuple_take_pair(vm, key, pop_through_class(vm, self, key, NULL));
}

static Object *method_move_to_end(Vm *vm, Object *self, const Call *call)
{
    End end;
    Truth moved = choose_end(vm, call->values[1], &end) ? ordered_move(vm, self, call->values[0], end) : TRUTH_ERROR;
    return moved == TRUTH_NO ? raise_with(vm, TYPE_KEY_ERROR, call->values[0]) : none_if(vm, moved == TRUTH_YES);
}

static Object *method_setdefault(Vm *vm, Object *self, const Call *call)
{
    Object *key = call->values[0], *value = call->values[1] ? call->values[1] : vm->world->none;
    Truth present = object_contains(vm, self, key);
    if (present == TRUTH_YES)
        return object_get_item(vm, self, key);
    return present == TRUTH_NO && object_set_item(vm, self, key, value) ? retain(vm, value) : NULL;
}

static Object *method_update(Vm *vm, Object *self, const Call *call)
{
    if (call->count > 1)
        return raise_error(vm, TYPE_TYPE_ERROR, "update() takes at most 1 positional argument (%zu given)",
                           call->count);
    return none_if(vm, update_from_call(vm, self, call));
}

static Object *method_fromkeys(Vm *vm, Object *class, const Call *call)
{
    return dict_from_keys(vm, class, call->values[0], call->values[1] ? call->values[1] : vm->world->none);
}

static Object *method_clear(Vm *vm, Object *self, UNUSED const Call *call)
{
    ordered_release_nodes(vm, self);
    dict_clear(vm, self);
    return none(vm);
}

static Object *method_copy(Vm *vm, Object *self, UNUSED const Call *call)
{
    HELD(copy, call_object(vm, &self->type->object, NO_ARGUMENTS));
    return copy && for_each_mapped(vm, self, object_set_item, copy) ? take(&copy) : NULL;
}

static Object *method_reversed(Vm *vm, Object *self, UNUSED const Call *call)
{
    return ordered_iterator_new(vm, self, DICT_PART_KEYS, END_LAST);
}

static Object *method_keys(Vm *vm, Object *self, UNUSED const Call *call)
{
    return dict_view_of_type(vm, TYPE_ORDERED_KEYS, self, DICT_PART_KEYS);
}

static Object *method_values(Vm *vm, Object *self, UNUSED const Call *call)
{
    return dict_view_of_type(vm, TYPE_ORDERED_VALUES, self, DICT_PART_VALUES);
}

static Object *method_items(Vm *vm, Object *self, UNUSED const Call *call)
{
    return dict_view_of_type(vm, TYPE_ORDERED_ITEMS, self, DICT_PART_ITEMS);
}

static const Method methods[] = {
    {"pop", method_pop, "key default?"},
    {"popitem", method_popitem, "last?"},
    {"move_to_end", method_move_to_end, "key last?"},
    {"setdefault", method_setdefault, "key default?"},
    {"update", method_update, NULL},
    {"fromkeys", method_fromkeys, "iterable value?", METHOD_CLASS},
    {"clear", method_clear, ""},
    {"copy", method_copy, ""},
    {"keys", method_keys, ""},
    {"values", method_values, ""},
    {"items", method_items, ""},
    {"__reversed__", method_reversed, ""},
    {0},
};

const TypeSpec ordered_dict_spec = {
    .name = "collections.OrderedDict",
    .base = TYPE_DICT,
    .layout = LAYOUT_ORDERED_DICT,
    .flags = TYPE_COLLECTABLE | TYPE_SUBCLASSABLE | TYPE_WEAKLY_REFERABLE,
    .dict_offset = offsetof(OrderedDict, attributes),
    .slots =
        {
            .clear = ordered_clear,
            .traverse = ordered_traverse,
            .measure = ordered_measure,
            .explain = ordered_explain,
            .create = ordered_create,
            .initialize = ordered_initialize,
            .repr = ordered_repr,
            .hash = hash_refused,
            .compare = ordered_compare,
            .binary = ordered_binary,
            .in_place = ordered_in_place,
            .set_item = ordered_set_item,
            .iterate = ordered_iterate,
        },
    .methods = methods,
};
