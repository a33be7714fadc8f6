/* A memoryview's life, size and attributes. */
#include "objects/text/view/view.h"
#include "objects/core/argument.h"
#include "objects/number/number.h"
#include "objects/sequence/sequence.h"
#include "objects/text/methods/methods.h"
#include "objects/text/slots.h"

#include <inttypes.h>

enum { WORDS_PER_DIMENSION = 3 /* shape, stride and suboffset */ };

static void change_pin(int64_t *pin, int change)
{
    if (pin)
        *pin += change;
}

static void managed_clear(Vm *vm, Object *self)
{
    ManagedBuffer *managed = (ManagedBuffer *)self;
    change_pin(managed->pin, -1);
    managed->pin = NULL;
    replace(vm, &managed->exporter, NULL);
}

static void managed_traverse(Object *self, Visitor *visitor)
{
    visit(visitor, ((ManagedBuffer *)self)->exporter);
}

const TypeSpec managed_buffer_spec = {
    .name = "managedbuffer",
    .layout = LAYOUT_MANAGED_BUFFER,
    .flags = TYPE_COLLECTABLE,
    .slots = {.clear = managed_clear, .traverse = managed_traverse},
};

static ManagedBuffer *managed_by(Object *self)
{
    Object *source = as_view(self)->source;
    return is_exact(source, TYPE_MANAGED_BUFFER) ? (ManagedBuffer *)source : NULL;
}

/* The count that a view raises while it is unreleased. */
static int64_t *pin_of(Object *self)
{
    return managed_by(self) ? &managed_by(self)->views : as_view(self)->items.exports;
}

static View *view_new(Vm *vm, Object *source, Exported items)
{
    Type *type = builtin_type(vm, TYPE_MEMORY_VIEW);
    View *view = object_new_sized(vm, type, sizeof(View), type->basic_size + WORDS_PER_DIMENSION * type->item_size);
    view->source = retain(vm, source);
    view->items = items;
    view->hash = -1;
    change_pin(pin_of(&view->object), 1);
    return view;
}

View *view_copy(Vm *vm, Object *self)
{
    return view_new(vm, as_view(self)->source, as_view(self)->items);
}

static Object *view_of(Vm *vm, Object *exporter, Exported items)
{
    if (is_exact(exporter, TYPE_MEMORY_VIEW))
        return &view_copy(vm, exporter)->object;
    if (!vm->rules->views_share_managed_buffer)
        return &view_new(vm, exporter, items)->object;
    HELD(source, object_new(vm, builtin_type(vm, TYPE_MANAGED_BUFFER), sizeof(ManagedBuffer)));
    ManagedBuffer *managed = (ManagedBuffer *)source;
    managed->exporter = retain(vm, exporter);
    managed->pin = items.exports;
    change_pin(managed->pin, 1);
    return &view_new(vm, source, items)->object;
}

static Object *view_create(Vm *vm, Type *type UNUSED, const Call *call)
{
    Object *bound[MOST_PARAMETERS];
    Exported items;
    if (!bind_arguments(vm, "memoryview", "object", call, bound))
        return NULL;
    Object *exporter = bound[0];
    bool is_old = !vm->rules->views_share_managed_buffer;
    if (is_old && !is_bytes(exporter) && !is_bytearray(exporter) && !is_exact(exporter, TYPE_MEMORY_VIEW))
        return raise_error(vm, TYPE_TYPE_ERROR,
                           "cannot make memory view because object does not have the buffer interface");
    if (!exports_bytes(exporter))
        return raise_error(vm, TYPE_TYPE_ERROR, "memoryview: a bytes-like object is required, not '%s'",
                           type_name_of(exporter));
    if (!object_export(vm, exporter, &items))
        return NULL;
    Object *view = view_of(vm, exporter, items);
    as_view(view)->base = is_old ? retain(vm, exporter) : NULL;
    return view;
}

static void view_release(Vm *vm, Object *self)
{
    if (as_view(self)->released)
        return;
    as_view(self)->released = true;
    change_pin(pin_of(self), -1);
    if (managed_by(self) && managed_by(self)->views == 0)
        managed_clear(vm, as_view(self)->source);
}

static void view_clear(Vm *vm, Object *self)
{
    view_release(vm, self);
    replace(vm, &as_view(self)->source, NULL);
    replace(vm, &as_view(self)->base, NULL);
}

static void view_traverse(Object *self, Visitor *visitor)
{
    visit(visitor, as_view(self)->base);
    visit(visitor, as_view(self)->source);
}

bool view_check(Vm *vm, Object *self)
{
    return !as_view(self)->released ||
           raise_error(vm, TYPE_VALUE_ERROR, "operation forbidden on released memoryview object");
}

static int64_t viewed_bytes(const Exported *items)
{
    return items->count * items->item_bytes;
}

static void view_measure(Measure *measure, Object *self)
{
    const Exported *items = &as_view(self)->items;
    measure_struct(measure, self->type->layout);
    measure_field(measure, "len", "%" PRId64, viewed_bytes(items));
    measure_field(measure, "itemsize", "%d", items->item_bytes);
    measure_field(measure, "format", "%c", items->format);
    measure_tail(measure, "ob_array", WORDS_PER_DIMENSION * (int64_t)self->type->item_size,
                 "shape %" PRId64 ", stride %" PRId64, items->count, items->stride);
}

static void view_explain(Vm *vm UNUSED, Object *self, Buffer *reasons)
{
    add_reason(reasons, "view_owns_nothing", 0, NULL,
               "A memoryview only points into another object's memory, so its size leaves out the %" PRId64
               " bytes that it shows.",
               viewed_bytes(&as_view(self)->items));
}

static bool view_export(Vm *vm, Object *self, Exported *exported)
{
    *exported = as_view(self)->items;
    return view_check(vm, self);
}

static int64_t view_length(Vm *vm, Object *self)
{
    return view_check(vm, self) ? as_view(self)->items.count : -1;
}

static Object *view_repr(Vm *vm, Object *self)
{
    return text_printf(vm, "<%smemory at %#llx>", as_view(self)->released ? "released " : "", shown_address(vm, self));
}

static bool check_hashable(Vm *vm, Object *self)
{
    const Exported *items = &as_view(self)->items;
    if (items->writable)
        return raise_error(vm, TYPE_VALUE_ERROR, "cannot hash writable memoryview object");
    if (items->item_bytes != 1)
        return raise_error(vm, TYPE_VALUE_ERROR, "memoryview: hashing is restricted to formats 'B', 'b' or 'c'");
    HELD(exporter, retain(vm, managed_by(self)->exporter));
    return object_hash(vm, exporter) != -1;
}

static int64_t view_hash(Vm *vm, Object *self)
{
    View *view = as_view(self);
    if (!vm->rules->views_share_managed_buffer)
        return hash_refused(vm, self);
    SCRATCH(bytes, vm->heap);
    if (view->hash == -1 && object_copy_bytes(vm, self, &bytes) && check_hashable(vm, self))
        view->hash = run_hash(vm, run_of_buffer(&bytes));
    return view->hash;
}

static Object *view_enter(Vm *vm, Object *self, const Call *call UNUSED)
{
    return view_check(vm, self) ? retain(vm, self) : NULL;
}

static Object *view_exit(Vm *vm, Object *self, const Call *call UNUSED)
{
    view_release(vm, self);
    return none(vm);
}

static Object *view_to_bytes(Vm *vm, Object *self, const Call *call)
{
    Object *order = call->values[0];
    if (!is_absent(order) && !is_str(order))
        return raise_argument_type(vm, "tobytes", "'order'", "str or None", order);
    if (!is_absent(order) && !text_is(order, "C") && !text_is(order, "F") && !text_is(order, "A"))
        return raise_error(vm, TYPE_VALUE_ERROR, "order must be 'C', 'F' or 'A'");
    return object_bytes(vm, self);
}

static Object *view_to_read_only(Vm *vm, Object *self, const Call *call UNUSED)
{
    if (!view_check(vm, self))
        return NULL;
    View *copy = view_copy(vm, self);
    copy->items.writable = false;
    return &copy->object;
}

static Object *size_number(Vm *vm, int64_t size)
{
    HELD(number, int_new(vm, size));
    return call_object(vm, &builtin_type(vm, TYPE_INT)->object, POSITIONAL(number)); /* a long on 2.x */
}

static Object *one_dimension(Vm *vm, int64_t size)
{
    Object *number = size_number(vm, size);
    return tuple_take_items(vm, &number, 1);
}

#define VIEW_GETTER(function, result)                                                                                  \
    static Object *function(Vm *vm, Object *self)                                                                      \
    {                                                                                                                  \
        UNUSED const Exported *items = &as_view(self)->items;                                                          \
        return view_check(vm, self) ? (result) : NULL;                                                                 \
    }

VIEW_GETTER(get_contiguous, boolean(vm, items->stride == items->item_bytes || items->count == 1))
VIEW_GETTER(get_format, text_from_utf8(vm, &items->format, 1))
VIEW_GETTER(get_itemsize, size_number(vm, items->item_bytes))
VIEW_GETTER(get_nbytes, size_number(vm, viewed_bytes(items)))
VIEW_GETTER(get_ndim, size_number(vm, 1))
VIEW_GETTER(get_obj, retain(vm, managed_by(self)->exporter))
VIEW_GETTER(get_readonly, boolean(vm, !items->writable))
VIEW_GETTER(get_shape, one_dimension(vm, items->count))
VIEW_GETTER(get_strides, one_dimension(vm, items->stride))
VIEW_GETTER(get_suboffsets, managed_by(self) ? tuple_new(vm, 0) : none(vm))

static const Property view_properties[] = {
    {"c_contiguous", get_contiguous},
    {"contiguous", get_contiguous},
    {"f_contiguous", get_contiguous},
    {"format", get_format},
    {"itemsize", get_itemsize},
    {"nbytes", get_nbytes},
    {"ndim", get_ndim},
    {"obj", get_obj},
    {"readonly", get_readonly},
    {"shape", get_shape},
    {"strides", get_strides},
    {"suboffsets", get_suboffsets},
    {0},
};

static const Method view_methods[] = {
    {"__enter__", view_enter, ""},
    {"__exit__", view_exit, NULL},
    {"cast", view_cast, "format shape?"},
    {"count", view_count, "value /"},
    {"index", view_index, "value start? stop? /"},
    {"hex", method_hex, "sep? bytes_per_sep?"},
    {"release", view_exit, ""},
    {"tobytes", view_to_bytes, "order?"},
    {"tolist", view_to_list, ""},
    {"toreadonly", view_to_read_only, ""},
    {0},
};

static void view_adjust(const Profile *profile, Type *type)
{
    bool is_old = !profile->rules.views_share_managed_buffer;
    type->layout = is_old ? LAYOUT_OLD_MEMORY_VIEW : LAYOUT_MEMORY_VIEW;
    type->basic_size = profile->layout_bytes[type->layout];
    type->item_size = is_old ? 0 : profile->platform.pointer;
    type->flags |= is_old ? 0 : TYPE_WEAKLY_REFERABLE;
}

const TypeSpec memory_view_spec = {
    .name = "memoryview",
    .layout = LAYOUT_MEMORY_VIEW,
    .flags = TYPE_COLLECTABLE,
    .slots = {.clear = view_clear,
              .traverse = view_traverse,
              .measure = view_measure,
              .explain = view_explain,
              .create = view_create,
              .repr = view_repr,
              .hash = view_hash,
              .compare = view_compare,
              .length = view_length,
              .get_item = view_get_item,
              .set_item = view_set_item,
              .iterate = view_iterate,
              .export_bytes = view_export},
    .methods = view_methods,
    .properties = view_properties,
    .adjust = view_adjust,
};
