/* The size of an instance, and why. */
#include "objects/class/instance/instance.h"

#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

#include <inttypes.h>

/* Whether the built-in base's __sizeof__ asks the instance's own type for its size. */
static bool reports_added_fields(const Vm *vm, const Type *builtin)
{
    switch (builtin->instance_kind) {
    case KIND_STR:
        return false;
    case KIND_BYTES:
        return vm->rules->bytes_report_subclass_fields;
    case KIND_INT:
        return vm->rules->long_reports_subclass_fields;
    case KIND_TUPLE:
    case KIND_LIST:
    case KIND_DICT:
    case KIND_SET:
    case KIND_FROZENSET:
    case KIND_BYTEARRAY:
        return vm->rules->containers_report_subclass_fields;
    case KIND_TYPE:
        return !vm->rules->types_report_own_size;
    default:
        return true;
    }
}

static void measure_slot(Measure *measure, Object *name, const Object *value)
{
    const char *text = text_utf8(measure->vm, name, NULL);
    if (value)
        measure_tail(measure, text, pointer_bytes(measure->vm), "slot, pointing to the %s", type_name_of(value));
    else
        measure_tail(measure, text, pointer_bytes(measure->vm), "slot, empty");
}

static void measure_added_fields(Measure *measure, Object *self, const Type *type)
{
    if (!type->class || is_old_style(type))
        return;
    measure_added_fields(measure, self, type->base);
    Vm *vm = measure->vm;
    const Class *class = type->class;
    charge(vm->heap, 4 + 2 * class_slot_count(type));
    for (int64_t i = 0; i < class_slot_count(type); i++)
        measure_slot(measure, as_tuple(class->slot_names)->items[i], field_at(self, class->slots_offset)[i]);
    bool weak_list = class->adds_weak_list && class->weak_place > 0;
    int64_t rest = type->basic_size - type->base->basic_size - class_slot_count(type) * pointer_bytes(vm);
    measure_tail(measure, "__dict__", rest - (weak_list ? pointer_bytes(vm) : 0), "points to the attributes");
    measure_tail(measure, "__weakref__", weak_list ? pointer_bytes(vm) : 0, "heads the list of weak references");
}

void instance_measure(Measure *measure, Object *self)
{
    const Type *builtin = builtin_base(self->type);
    if (builtin->slots.measure)
        builtin->slots.measure(measure, self);
    else
        measure_struct(measure, builtin->layout);
    if (reports_added_fields(measure->vm, builtin))
        measure_added_fields(measure, self, self->type);
    else
        measure_unreported(measure, self->type->basic_size - builtin->basic_size);
    Attributes *attributes = attributes_of(self);
    if (attributes)
        attributes_measure(measure, attributes);
}

static int64_t total_slots(const Type *type)
{
    int64_t count = 0;
    for (; type->class; type = type->base)
        count += class_slot_count(type);
    return count;
}

static void add_term(Buffer *sum, int64_t bytes, const char *what)
{
    if (bytes)
        buffer_printf(sum, "%s%" PRId64 " for %s", sum->length ? " + " : "", bytes, what);
}

static void explain_fields(Vm *vm, Type *type, Buffer *reasons)
{
    const Type *builtin = builtin_base(type);
    int64_t slots = total_slots(type) * pointer_bytes(vm);
    int64_t weak_list = type->class->weak_place > 0 ? pointer_bytes(vm) : 0;
    SCRATCH(sum, vm->heap);
    add_term(&sum, type->flags & TYPE_PREHEADER ? layout_bytes(vm, LAYOUT_PREHEADER) : 0,
             "the pre-header that points to its attributes and weak references");
    add_term(&sum, type->flags & TYPE_COLLECTABLE ? layout_bytes(vm, LAYOUT_COLLECTOR) : 0, "the collector's header");
    add_term(&sum, builtin->basic_size,
             builtin->id == TYPE_OBJECT ? "the object header" : "the built-in base's fields");
    add_term(&sum, slots, "__slots__, at one pointer each");
    add_term(&sum, type->basic_size - builtin->basic_size - slots - weak_list, "the __dict__ pointer");
    add_term(&sum, weak_list, "the __weakref__ pointer");
    add_reason(reasons, "instance_fields", 0, is_old_style(type) ? "PyInstance_NewRaw" : "type_new",
               "Every instance of %s has the same fixed part: %s = %d bytes.", type_short_name(type),
               buffer_string(&sum), type->header_bytes + type->basic_size);
    if (type->basic_size > builtin->basic_size && !reports_added_fields(vm, builtin))
        add_reason(reasons, "subclass_fields_unreported", 0, NULL,
                   "%s.__sizeof__ does not know of the %d bytes that the subclass adds, so getsizeof leaves them out.",
                   builtin->name, type->basic_size - builtin->basic_size);
}

static void explain_attributes(Vm *vm, Object *self, Buffer *reasons)
{
    Measure values = {.vm = vm};
    Attributes *attributes = attributes_of(self);
    attributes_measure(&values, attributes);
    if (values.body)
        add_reason(reasons, "inline_values_unreported", 0, "_PyObject_InitInlineValues",
                   "Its attributes are stored right after it, in %" PRId64 " more bytes of the same block, which "
                   "getsizeof does not count.",
                   values.body);
    else if (values.outside)
        add_reason(reasons, "values_unreported", 0, "_PyObject_InitializeDict",
                   "Its attributes are in a separate array that takes %" PRId64
                   " bytes, which getsizeof does not count.",
                   values.outside);
    if (attributes->dict)
        add_reason(reasons, "instance_dict_is_separate", 0, NULL,
                   "Its __dict__ is another object, of %" PRId64 " bytes, which getsizeof does not count.",
                   object_measure(vm, attributes->dict, NULL).own + attributes->dict->type->header_bytes);
    else
        add_reason(reasons, "instance_dict_on_demand", 0, NULL,
                   "It has no __dict__ object yet; asking for one creates it.");
}

static void explain_lost_slots(const Type *type, Buffer *reasons)
{
    const Type *culprit = type;
    while (culprit->class && !culprit->class->adds_dict)
        culprit = culprit->base;
    if (culprit->class && !culprit->class->slot_names && (total_slots(type) || type->class->slot_names))
        add_reason(reasons, "slots_lost", 0, "type_new",
                   "%s declares no __slots__, so instances have room for a __dict__ although other classes in the "
                   "hierarchy declare them.",
                   type_short_name(culprit));
}

void instance_explain(Vm *vm, Object *self, Buffer *reasons)
{
    const Type *builtin = builtin_base(self->type);
    if (builtin->slots.explain)
        builtin->slots.explain(vm, self, reasons);
    if (is_type(self))
        return;
    explain_fields(vm, self->type, reasons);
    explain_lost_slots(self->type, reasons);
    if (attributes_of(self))
        explain_attributes(vm, self, reasons);
    else if (total_slots(self->type))
        add_reason(reasons, "slots_hold_pointers", 0, NULL,
                   "With __slots__ there is no __dict__. The slots hold pointers; the values are separate objects.");
}
