/* Making dicts, and finding, storing and removing their keys. */
#include "objects/mapping/dict/table.h"

#include "objects/class/lifetime.h"
#include "objects/trace/trace.h"

static void start_untracked(Vm *vm, Object *dict)
{
    if (vm->rules->dict_tracked_lazily)
        collector_untrack(vm, dict);
}

static void give_first_table(Vm *vm, Dict *dict)
{
    Sizing sizing = sizing_now(vm, SIZED_AT_BIRTH, 0, 0);
    dict->table = dict_table_new(vm, (DictShape){SMALLEST_TABLE, true}, sizing, TABLE_REUSED);
}

static Dict *bare_dict(Vm *vm)
{
    Type *type = builtin_type(vm, TYPE_DICT);
    Dict *dict = object_new_reusing(vm, type, sizeof(Dict), type->basic_size, FREELIST_DICT);
    start_untracked(vm, &dict->object);
    return dict;
}

static Object *sized_dict(Vm *vm, int64_t count, bool str_only)
{
    Dict *dict = bare_dict(vm);
    dict_scheme(vm)->size_for_display(vm, dict, count, str_only);
    if (!dict->table && vm->rules->dict_is_compact && !vm->rules->dict_display_starts_bare)
        give_first_table(vm, dict);
    return &dict->object;
}

Object *dict_new(Vm *vm)
{
    return sized_dict(vm, 0, true);
}

Object *dict_new_presized(Vm *vm, int64_t count)
{
    return sized_dict(vm, count, !vm->rules->dict_has_str_entries);
}

Object *dict_allocate(Vm *vm, Type *type, size_t host_bytes)
{
    Dict *dict = object_new(vm, type, host_bytes);
    if (type->id == TYPE_DICT) {
        dict->object.freelist = FREELIST_DICT;
        start_untracked(vm, &dict->object);
    }
    if (vm->rules->dict_is_compact && !vm->rules->dict_call_starts_bare)
        give_first_table(vm, dict);
    return &dict->object;
}

Object *dict_from_values(Vm *vm, Values *values, int64_t length)
{
    Dict *dict = bare_dict(vm);
    *dict = (Dict){dict->object, length, values->table, values};
    for (uint32_t entry = 0; length > 0 && entry < values->host_room; entry++)
        if (values->items[entry])
            dict_track_for(vm, dict, values->items[entry]);
    return &dict->object;
}

Object *dict_from_pairs(Vm *vm, Object *const *pairs, int64_t count)
{
    bool str_only = true;
    charge(vm->heap, count);
    for (int64_t pair = 0; vm->rules->dict_has_str_entries && pair < count; pair++)
        str_only &= is_exact_name(vm, pairs[2 * pair]);
    HELD(dict, sized_dict(vm, count, str_only));
    for (int64_t pair = 0; pair < count; pair++)
        if (!dict_set(vm, dict, pairs[2 * pair], pairs[2 * pair + 1]))
            return NULL;
    return take(&dict);
}

/* 2.x pops the keywords off the stack, so it stores the last one first. */
Object *dict_from_keywords(Vm *vm, const Call *call)
{
    bool compact = vm->rules->dict_is_compact;
    HELD(dict, sized_dict(vm, compact ? (int64_t)call->name_count : 0, true));
    charge(vm->heap, (int64_t)call->name_count);
    for (size_t step = 0; step < call->name_count; step++) {
        size_t index = compact ? step : call->name_count - 1 - step;
        if (!dict_set(vm, dict, call->names[index], call->values[call->count + index]))
            return NULL;
    }
    return take(&dict);
}

static Object *copy_sharing(Vm *vm, Dict *dict)
{
    Values *values = values_copy(vm, dict->values);
    if (dict->table->any_order && !vm->rules->instance_values_are_inline)
        values->capacity = (uint8_t)values_capacity(dict->table);
    int64_t capacity = dict->table->any_order ? values->capacity : values_capacity(dict->table);
    values->block = block_allocate(vm->heap, values_bytes(vm, capacity));
    dict->table->references++;
    return dict_from_values(vm, values, dict->length);
}

static bool copies_whole_table(Vm *vm, Dict *dict)
{
    if (!vm->rules->dict_is_compact || dict->length == 0 || dict->length < dict->table->span * 2 / 3)
        return false;
    return vm->rules->dict_copy_clones_subclasses ? dict_iterates_plainly(vm, &dict->object)
                                                  : is_exact(&dict->object, TYPE_DICT);
}

Object *dict_copy(Vm *vm, Object *dict)
{
    Dict *self = as_dict(dict);
    if (self->length == 0)
        return dict_new(vm);
    if (self->values)
        return copy_sharing(vm, self);
    if (copies_whole_table(vm, self)) {
        Dict *copy = bare_dict(vm);
        compact_clone(vm, copy, self);
        if (dict->flags & FLAG_TRACKED)
            collector_track(vm, &copy->object);
        return &copy->object;
    }
    HELD(copy, dict_new(vm));
    return dict_merge(vm, copy, dict) ? take(&copy) : NULL;
}

int64_t dict_length(const Object *dict)
{
    return ((const Dict *)dict)->length;
}

Truth dict_find(Vm *vm, Object *dict, Object *object, Key *key, Place *place)
{
    if (!key_hash(vm, object, "dict key", key))
        return TRUTH_ERROR;
    return dict_scheme(vm)->find(vm, as_dict(dict), key, place);
}

Truth dict_find_to_store(Vm *vm, Object *dict, Object *object, Key *key, Place *place)
{
    if (!key_hash(vm, object, "dict key", key))
        return TRUTH_ERROR;
    compact_prepare_for(vm, as_dict(dict), object);
    return dict_scheme(vm)->find(vm, as_dict(dict), key, place);
}

Object *dict_get(Vm *vm, Object *dict, Object *key)
{
    Key hashed;
    Place place;
    return dict_find(vm, dict, key, &hashed, &place) == TRUTH_YES ? place.value : NULL;
}

Object *dict_get_name(Vm *vm, Object *dict, Object *name)
{
    Dict *self = as_dict(dict);
    if (!dict_holds_only_names(vm, self))
        return self->length ? dict_get(vm, dict, name) : NULL;
    int64_t entry = compact_find_name(vm, self->table, name);
    if (entry < 0)
        return NULL;
    return self->values ? values_get(self->values, entry) : self->table->entries[entry].value;
}

void dict_track_for(Vm *vm, Dict *dict, const Object *object)
{
    if (!(dict->object.flags & FLAG_TRACKED) && collector_may_track(object))
        collector_track(vm, &dict->object);
}

void dict_add(Vm *vm, Dict *dict, const Key *key, Object *value, Place place, bool sized)
{
    check_writable(vm, &dict->object);
    dict_track_for(vm, dict, key->object);
    dict_track_for(vm, dict, value);
    if (key->by_address)
        dict->object.flags |= FLAG_ADDRESS_KEYS;
    retain(vm, key->object);
    dict_scheme(vm)->add(vm, dict, key, retain(vm, value), place, sized);
}

static void overwrite(Vm *vm, Dict *dict, Object **place, Object *value)
{
    check_writable(vm, &dict->object);
    dict_track_for(vm, dict, value);
    replace(vm, place, retain(vm, value));
}

bool dict_store(Vm *vm, Dict *dict, const Key *key, Object *value, bool sized)
{
    Place place;
    compact_prepare_for(vm, dict, key->object);
    Truth found = dict_scheme(vm)->find(vm, dict, key, &place);
    if (found == TRUTH_YES)
        overwrite(vm, dict, dict_value_place(dict, place.entry), value);
    else if (found == TRUTH_NO)
        dict_add(vm, dict, key, value, place, sized);
    return found != TRUTH_ERROR;
}

bool dict_set(Vm *vm, Object *dict, Object *key, Object *value)
{
    Dict *self = as_dict(dict);
    if (dict_holds_only_names(vm, self) && !self->values && is_exact_name(vm, key)) {
        int64_t entry = compact_find_name(vm, self->table, key);
        if (entry >= 0)
            overwrite(vm, self, &self->table->entries[entry].value, value);
        else
            dict_add(vm, self, &(Key){key, as_text(key)->hash, false}, value, (Place){-1, NULL}, false);
        return true;
    }
    Key hashed;
    return key_hash(vm, key, "dict key", &hashed) && dict_store(vm, self, &hashed, value, false);
}

void dict_define(Vm *vm, Object *dict, const char *name, Object *value)
{
    HELD(key, name_new(vm, name));
    if (!dict_set(vm, dict, key, value))
        error_report_ignored(vm, dict, "looking up a key of");
    release(vm, value);
}

Object *dict_take(Vm *vm, Object *dict, Object *key)
{
    Key hashed;
    Place place;
    if (dict_find(vm, dict, key, &hashed, &place) != TRUTH_YES)
        return NULL;
    check_writable(vm, dict);
    DictEntry pair = dict_scheme(vm)->remove(vm, as_dict(dict), place.entry);
    release(vm, pair.key);
    return pair.value;
}

Truth dict_delete(Vm *vm, Object *dict, Object *key)
{
    Object *pending = vm->exception;
    HELD(value, dict_take(vm, dict, key));
    if (value)
        return TRUTH_YES;
    return vm->exception == pending ? TRUTH_NO : TRUTH_ERROR;
}

void dict_release_all(Vm *vm, Object *dict)
{
    Dict *self = as_dict(dict);
    Dict old = *self;
    *self = (Dict){self->object, 0, NULL, NULL};
    if (old.values) {
        values_release(vm, old.values);
        values_discard(vm, old.values);
    }
    dict_table_release(vm, old.table);
}

void dict_clear(Vm *vm, Object *dict)
{
    RESIZING(dict);
    Dict *self = as_dict(dict);
    check_writable(vm, dict);
    dict->flags = (dict->flags | DICT_CLEARED) & ~FLAGS_OF_CHANCE;
    if (!self->values || block_exists(self->values->block)) {
        dict_release_all(vm, dict);
        return;
    }
    /* Values that are inline in an instance stay there, so the dict goes on sharing. */
    Values *old = self->values;
    self->values = values_new(vm, self->table, true);
    self->values->capacity = old->capacity;
    self->length = 0;
    values_release(vm, old);
    values_discard(vm, old);
}

void dict_charge_walk(Vm *vm, Object *dict)
{
    charge(vm->heap, dict_span(as_dict(dict)));
}

bool dict_next(Object *dict, int64_t *position, Object **key, Object **value)
{
    const Dict *self = as_dict(dict);
    for (int64_t span = self->length ? dict_span(self) : 0; *position < span;) {
        DictEntry pair = dict_pair_at(self, (*position)++);
        if (!pair.value)
            continue;
        if (key)
            *key = pair.key;
        if (value)
            *value = pair.value;
        return true;
    }
    return false;
}

void dict_traverse(Object *dict, Visitor *visitor)
{
    const Dict *self = as_dict(dict);
    if (!self->table || instance_reports_values(self, visitor))
        return;
    charge_later(visitor->vm->heap, (self->table->span - self->length) / EMPTY_SLOTS_A_STEP);
    if (self->values) {
        values_traverse(self->values, visitor);
        return;
    }
    bool compact = visitor->vm->rules->dict_is_compact;
    bool skips_keys = visitor->as_cpython && compact && self->table->str_only;
    for (int64_t position = 0, span = dict_span(self); position < span; position++) {
        const DictEntry *entry = &self->table->entries[position];
        if (!entry->value)
            continue;
        visit(visitor, compact ? entry->value : entry->key);
        if (!skips_keys)
            visit(visitor, compact ? entry->key : entry->value);
    }
}

void dict_keep_tracked(Vm *vm, Object *dict)
{
    dict->flags |= DICT_STAYS_TRACKED;
    collector_track(vm, dict);
}

void dict_untrack_if_atomic(Vm *vm, Object *object)
{
    if (!vm->rules->dict_tracked_lazily || !is_exact(object, TYPE_DICT) || object->flags & DICT_STAYS_TRACKED)
        return;
    Object *key, *value;
    for (int64_t position = 0; dict_next(object, &position, &key, &value);)
        if (collector_may_track(key) || collector_may_track(value))
            return;
    collector_untrack(vm, object);
}

void dict_note_order(Vm *vm, const Object *dict)
{
    if (!vm->rules->dict_is_compact)
        note_order_observed(vm, dict, dict_length(dict));
}
