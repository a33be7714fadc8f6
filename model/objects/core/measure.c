#include "objects/class/class.h"
#include "objects/number/number.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static Part *add_part(Measure *measure, const char *name, int64_t bytes, const char *role)
{
    size_t count = BUFFER_COUNT(measure->parts, Part);
    Part *part = BUFFER_PUSH(measure->parts, Part);
    part->name = name;
    part->offset = count ? part[-1].offset + part[-1].bytes : 0;
    part->bytes = bytes;
    part->role = strcmp(name, "padding") == 0 ? "padding" : strstr(name, "[spare]") ? "spare" : role;
    return part;
}

static const char *role_of_field(const Measure *measure, LayoutId layout, const PlacedField *field)
{
    if (layout == LAYOUT_PREHEADER || layout == LAYOUT_COLLECTOR)
        return layout == LAYOUT_PREHEADER ? "preheader" : "collector";
    return measure->body + field->offset < layout_bytes(measure->vm, LAYOUT_OBJECT) ? "header" : "field";
}

static void add_fields(Measure *measure, LayoutId layout)
{
    PlacedField fields[MOST_FIELDS];
    size_t count = measure->parts ? layout_fields(measure->vm->profile, layout, fields) : 0;
    for (size_t index = 0; index < count; index++)
        add_part(measure, fields[index].name, fields[index].bytes, role_of_field(measure, layout, &fields[index]));
}

static Part *find_part(const Measure *measure, const char *name)
{
    size_t count = measure->parts ? BUFFER_COUNT(measure->parts, Part) : 0;
    for (size_t index = count; index-- > 0;)
        if (strcmp(BUFFER_ITEMS(measure->parts, Part)[index].name, name) == 0)
            return &BUFFER_ITEMS(measure->parts, Part)[index];
    return NULL;
}

#define DESCRIBE(part, format)                                                                                         \
    do {                                                                                                               \
        va_list arguments;                                                                                             \
        va_start(arguments, format);                                                                                   \
        (void)vsnprintf((part)->value, PART_VALUE_BYTES, format, arguments);                                           \
        va_end(arguments);                                                                                             \
    } while (0)

void measure_struct(Measure *measure, LayoutId layout)
{
    add_fields(measure, layout);
    measure->own += layout_bytes(measure->vm, layout);
    measure->body += layout_bytes(measure->vm, layout);
}

void measure_field(Measure *measure, const char *name, const char *format, ...)
{
    Part *part = find_part(measure, name);
    if (part)
        DESCRIBE(part, format);
}

void measure_tail(Measure *measure, const char *name, int64_t bytes, const char *format, ...)
{
    measure->own += bytes;
    measure->body += bytes;
    if (measure->parts && bytes)
        DESCRIBE(add_part(measure, name, bytes, "contents"), format);
}

void measure_reported(Measure *measure, const char *name, int64_t bytes, const char *format, ...)
{
    measure->own += bytes;
    if (measure->parts && bytes)
        DESCRIBE(add_part(measure, name, bytes, "separate"), format);
}

void measure_storage(Measure *measure, Storage storage)
{
    if (!block_exists(storage.block))
        return;
    measure->outside += bytes_taken(measure->vm->heap, storage.bytes);
    measure->outside_requested += storage.bytes;
}

void measure_unreported(Measure *measure, int64_t bytes)
{
    measure->body += bytes;
}

void measure_unmodelled(Measure *measure, Object *self)
{
    raise_caveat(measure->vm->heap, "size_not_modelled",
                 "The size of this kind of object is not modelled, and the figure is only a rough one.");
    measure_struct(measure, self->type->layout);
}

/* Built-in types are static, and have none of the headers that their own type would give them. */
static int64_t headers_of(const Vm *vm, Object *object)
{
    if (is_exact(object, TYPE_CACHE_LINK)) /* collectable only here */
        return 0;
    bool is_static = is_type(object) && as_type(object)->id != TYPE_CLASS;
    return is_static && !vm->rules->static_types_count_headers ? 0 : object->type->header_bytes;
}

static void describe_header(Measure *measure, const Object *object)
{
    const char *count_field = measure->vm->rules->free_threaded ? "ob_ref_local" : "ob_refcnt";
    if (object_is_immortal(measure->vm, object))
        measure_field(measure, count_field, "immortal");
    else if (is_shared(object))
        measure_field(measure, count_field, "depends on start-up");
    else
        measure_field(measure, count_field, "%d", object->refcount);
    measure_field(measure, "ob_type", "%s", type_name_of(object));
}

Measure object_measure(Vm *vm, Object *object, Buffer *parts)
{
    const Type *type = object->type;
    Measure measure = {vm, parts, .headers = headers_of(vm, object)};
    note_object_inspected(vm, object);
    if (measure.headers && type->flags & TYPE_PREHEADER)
        add_fields(&measure, LAYOUT_PREHEADER);
    if (measure.headers && type->flags & TYPE_COLLECTABLE)
        add_fields(&measure, LAYOUT_COLLECTOR);
    if (type->slots.measure)
        type->slots.measure(&measure, object);
    else
        measure_struct(&measure, type->layout);
    if (parts)
        describe_header(&measure, object);
    return measure;
}

int64_t measure_allocated(const Measure *measure)
{
    return bytes_taken(measure->vm->heap, measure->headers + measure->body) + measure->outside;
}

static int64_t size_by_method(Vm *vm, Object *method)
{
    HELD(result, call_object(vm, method, NO_ARGUMENTS));
    int64_t size;
    if (result && !is_int(result))
        raise_error(vm, TYPE_TYPE_ERROR, "an integer is required");
    if (vm->exception || !object_to_int64(vm, result, &size))
        return -1;
    if (size < 0)
        raise_error(vm, TYPE_VALUE_ERROR, "__sizeof__() should return >= 0");
    return size < 0 ? -1 : smaller(size, INT64_MAX / 2);
}

int64_t object_size(Vm *vm, Object *object)
{
    Object *name = special_name(vm, SPECIAL_sizeof);
    Object *defined = object->type->id == TYPE_CLASS ? type_lookup(vm, object->type, name) : NULL;
    if (!defined || is_shared(defined))
        return object_measure(vm, object, NULL).own + headers_of(vm, object);
    HELD(method, object_find_special(vm, object, name));
    int64_t own = method ? size_by_method(vm, method) : -1;
    return own < 0 ? -1 : own + headers_of(vm, object);
}

void add_reason(Buffer *reasons, const char *rule, Operation operation, const char *function, const char *format, ...)
{
    Buffer text = {.heap = reasons->heap};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    *BUFFER_PUSH(reasons, Reason) = (Reason){rule, function, operation, text.data};
}
