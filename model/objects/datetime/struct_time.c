/* time.struct_time: a tuple of nine, with two more fields behind it. */
#include "objects/class/lifetime.h"
#include "objects/core/argument.h"
#include "objects/datetime/clock.h"
#include "objects/mapping/dict.h"
#include "objects/number/number.h"
#include "objects/sequence/tuple.h"
#include "objects/text/text.h"

enum { WEEKDAY_PLACE = 6, SHOWN_FIELDS = 9, ZONE_PLACE = 9, OFFSET_PLACE = 10, ALL_FIELDS = 11 };

/* The host's copy of a tuple's hash follows its items, so the hidden fields come after that. */
#define HOST_PLACE(place) ((place) + ((place) >= SHOWN_FIELDS))
#define TIME_FIELD(name, place)                                                                                        \
    {                                                                                                                  \
        name, offsetof(Tuple, items) + HOST_PLACE(place) * sizeof(Object *), MEMBER_READ_ONLY                          \
    }

static const Member members[] = {TIME_FIELD("tm_year", 0), TIME_FIELD("tm_mon", 1),     TIME_FIELD("tm_mday", 2),
                                 TIME_FIELD("tm_hour", 3), TIME_FIELD("tm_min", 4),     TIME_FIELD("tm_sec", 5),
                                 TIME_FIELD("tm_wday", 6), TIME_FIELD("tm_yday", 7),    TIME_FIELD("tm_isdst", 8),
                                 TIME_FIELD("tm_zone", 9), TIME_FIELD("tm_gmtoff", 10), {0}};

static Object **field_of(Object *self, int place)
{
    return &as_tuple(self)->items[HOST_PLACE(place)];
}

static int field_count(const Vm *vm)
{
    return vm->rules->struct_time_has_zone ? ALL_FIELDS : SHOWN_FIELDS;
}

/* For the caller to fill. */
static Object *blank(Vm *vm)
{
    Type *type = builtin_type(vm, TYPE_STRUCT_TIME);
    Tuple *time = object_new_sized(vm, type, sizeof(Tuple) + HOST_PLACE(ALL_FIELDS) * sizeof(Object *),
                                   type->basic_size + field_count(vm) * pointer_bytes(vm));
    time->length = SHOWN_FIELDS;
    if (time->object.flags & FLAG_TRACKED)
        collector_untrack(vm, &time->object);
    return &time->object;
}

Object *struct_time_new(Vm *vm, const BrokenTime *time)
{
    Object *self = blank(vm);
    const int rest[] = {time->weekday, time->day_of_year, time->is_dst};
    for (int place = 0; place < SHOWN_FIELDS; place++)
        *field_of(self, place) =
            int_new(vm, place < WEEKDAY_PLACE ? time->reading.fields[place] : rest[place - WEEKDAY_PLACE]);
    if (vm->rules->struct_time_has_zone) {
        *field_of(self, ZONE_PLACE) = time->zone ? text_new(vm, time->zone) : none(vm);
        *field_of(self, OFFSET_PLACE) = time->zone ? int_new(vm, time->offset) : none(vm);
    }
    return self;
}

bool broken_time_read(Vm *vm, const char *function, Object *argument, BrokenTime *time)
{
    bool fits = is_tuple(argument) && sequence_length(argument) == SHOWN_FIELDS;
    if (!fits && !vm->rules->struct_time_has_zone)
        unsupported(vm->heap, "a time that is not a tuple of nine, on this release");
    if (!is_tuple(argument))
        return raise_error(vm, TYPE_TYPE_ERROR, "Tuple or struct_time argument required");
    if (!fits)
        return raise_error(vm, TYPE_TYPE_ERROR, "%s(): illegal time tuple argument", function);
    *time = (BrokenTime){0};
    int *rest[] = {&time->weekday, &time->day_of_year, &time->is_dst};
    for (int place = 0; place < SHOWN_FIELDS; place++)
        if (!argument_to_int(vm, *field_of(argument, place),
                             place < WEEKDAY_PLACE ? &time->reading.fields[place] : rest[place - WEEKDAY_PLACE]))
            return false;
    if (time->reading.year < (vm->rules->strftime_takes_early_years ? INT32_MIN + 1900 : 1900))
        unsupported(vm->heap, "a time with so early a year, on this release");
    if (!is_exact(argument, TYPE_STRUCT_TIME))
        return true;
    Object *zone = *field_of(argument, ZONE_PLACE), *offset = *field_of(argument, OFFSET_PLACE);
    time->zone = zone && is_str(zone) ? text_utf8(vm, zone, NULL) : NULL;
    return is_absent(offset) || argument_to_int(vm, offset, &time->offset);
}

static Object *create(Vm *vm, UNUSED Type *type, const Call *call)
{
    Object *given[2];
    if (!bind_parsed(vm, "structseq", "sequence dict?", call, given))
        return NULL;
    HELD(items, sequence_from_iterable(vm, given[0], "constructor requires a sequence"));
    if (!items)
        return NULL;
    if (given[1] && !is_dict(given[1]))
        return raise_error(vm, TYPE_TYPE_ERROR, "time.struct_time() takes a dict as second arg, if any");
    int64_t count = sequence_length(items);
    if (count < SHOWN_FIELDS || count > field_count(vm))
        return raise_error(vm, TYPE_TYPE_ERROR, "time.struct_time() takes %s-sequence (%lld-sequence given)",
                           field_count(vm) == SHOWN_FIELDS ? "a 9"
                           : count < SHOWN_FIELDS          ? "an at least 9"
                                                           : "an at most 11",
                           (long long)count);
    Object *self = blank(vm);
    for (int place = 0; place < field_count(vm); place++) {
        HELD(name, name_new(vm, members[place].name));
        Object *value = place < count ? sequence_items(items)[place]
                        : given[1]    ? dict_get_name(vm, given[1], name)
                                      : NULL;
        *field_of(self, place) = value ? retain(vm, value) : none(vm);
    }
    return self;
}

static void clear(Vm *vm, Object *self)
{
    tuple_spec.slots.clear(vm, self);
    replace(vm, field_of(self, ZONE_PLACE), NULL);
    replace(vm, field_of(self, OFFSET_PLACE), NULL);
}

static void traverse(Object *self, Visitor *visitor)
{
    const Rules *rules = visitor->vm->rules;
    if (visitor->as_cpython && rules->struct_time_refers_to_its_type)
        visit(visitor, &self->type->object);
    items_traverse(self, visitor);
    if (visitor->as_cpython && !rules->struct_time_refers_to_its_zone)
        return;
    visit(visitor, *field_of(self, ZONE_PLACE));
    visit(visitor, *field_of(self, OFFSET_PLACE));
}

static void measure(Measure *measure, Object *self)
{
    int64_t pointer = pointer_bytes(measure->vm);
    measure_struct(measure, LAYOUT_TUPLE);
    measure_field(measure, "ob_size", "%d", SHOWN_FIELDS);
    measure_tail(measure, "ob_item", SHOWN_FIELDS * pointer, "%d pointers", SHOWN_FIELDS);
    measure_tail(measure, "ob_item[hidden]", self->type->basic_size - layout_bytes(measure->vm, LAYOUT_TUPLE),
                 "tm_zone and tm_gmtoff");
    measure_unreported(measure, (field_count(measure->vm) - SHOWN_FIELDS) * pointer);
}

static void explain(UNUSED Vm *vm, UNUSED Object *self, Buffer *reasons)
{
    add_reason(reasons, "struct_sequence", 0, "PyStructSequence_New",
               "A struct_time is laid out as a tuple: a header, then a pointer for each field.");
}

static Object *repr(Vm *vm, Object *self)
{
    TEXT_BUILDER(text, native_kind(vm));
    builder_add(&text, type_name_of(self));
    for (int place = 0; place < sequence_length(self); place++) {
        builder_add(&text, place ? ", " : "(");
        builder_add(&text, members[place].name);
        builder_add(&text, "=");
        if (!builder_add_repr(&text, *field_of(self, place)))
            return NULL;
    }
    builder_add(&text, ")");
    return builder_finish(&text);
}

static Object *reduce(Vm *vm, Object *self, UNUSED const Call *call)
{
    Object *items = tuple_from_items(vm, as_tuple(self)->items, sequence_length(self)), *hidden = dict_new(vm);
    for (int place = SHOWN_FIELDS; place < field_count(vm); place++)
        dict_define(vm, hidden, members[place].name, retain(vm, *field_of(self, place)));
    return tuple_take_pair(vm, retain(vm, &self->type->object), tuple_take_pair(vm, items, hidden));
}

void struct_time_start(Vm *vm)
{
    Object *dict = builtin_type(vm, TYPE_STRUCT_TIME)->dict;
    dict_define(vm, dict, "n_fields", int_new(vm, field_count(vm)));
    dict_define(vm, dict, "n_sequence_fields", int_new(vm, SHOWN_FIELDS));
    dict_define(vm, dict, "n_unnamed_fields", int_new(vm, 0));
    if (!vm->rules->struct_time_can_be_matched)
        return;
    Object *names = tuple_new(vm, SHOWN_FIELDS);
    for (int place = 0; place < SHOWN_FIELDS; place++)
        as_tuple(names)->items[place] = name_new(vm, members[place].name);
    dict_define(vm, dict, "__match_args__", names);
}

static void adjust(const Profile *profile, Type *type)
{
    tuple_spec.adjust(profile, type);
    if (!profile->rules.records_are_tuples) {
        type->flags &= ~(unsigned)TYPE_COLLECTABLE;
        type->slots = tuple_spec.slots;
    }
    if (profile->rules.struct_time_counts_its_zone)
        type->basic_size += (ALL_FIELDS - SHOWN_FIELDS) * profile->platform.pointer;
    type->slots.create = create;
    type->slots.clear = clear;
    type->slots.traverse = traverse;
    type->slots.measure = measure;
    type->slots.explain = explain;
    type->slots.repr = repr;
}

const TypeSpec struct_time_spec = {
    .name = "time.struct_time",
    .base = TYPE_TUPLE,
    .old_base = TYPE_OBJECT,
    .kind = KIND_TUPLE,
    .layout = LAYOUT_TUPLE,
    .flags = TYPE_COLLECTABLE,
    .methods = (const Method[]){{"__reduce__", reduce, ""}, {0}},
    .members = members,
    .adjust = adjust,
};
