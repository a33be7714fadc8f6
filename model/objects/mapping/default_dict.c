/* collections.defaultdict. */
#include "objects/mapping/dict/table.h"

typedef struct DefaultDict {
    Dict dict;
    Object *factory; /* may be NULL */
} DefaultDict;

static Object **factory_place(Object *self)
{
    return &((DefaultDict *)self)->factory;
}

static Object *get_factory(Vm *vm, Object *self)
{
    return *factory_place(self) ? retain(vm, *factory_place(self)) : none(vm);
}

static bool set_factory(Vm *vm, Object *self, Object *factory)
{
    replace(vm, factory_place(self), retain_optional(vm, factory));
    return true;
}

static Object *default_dict_create(Vm *vm, Type *type, UNUSED const Call *call)
{
    return dict_allocate(vm, type, sizeof(DefaultDict));
}

static bool default_dict_initialize(Vm *vm, Object *self, const Call *call)
{
    Object *factory = call->count ? call->values[0] : NULL;
    if (!is_absent(factory) && !factory->type->slots.call)
        return raise_error(vm, TYPE_TYPE_ERROR, "first argument must be %s", vm->rules->default_factory_error);
    size_t skipped = factory != NULL;
    Call rest = {call->values + skipped, call->count - skipped, call->names, call->name_count};
    return set_factory(vm, self, factory) && dict_initialize(vm, self, &rest);
}

static void default_dict_clear(Vm *vm, Object *self)
{
    replace(vm, factory_place(self), NULL);
    dict_release_all(vm, self);
}

static void default_dict_traverse(Object *self, Visitor *visitor)
{
    visit(visitor, *factory_place(self));
    dict_traverse(self, visitor);
}

static void default_dict_measure(Measure *measure, Object *self)
{
    bool reported = measure->vm->rules->default_dict_reports_factory;
    measure_struct(measure, reported ? LAYOUT_DEFAULT_DICT : LAYOUT_DICT);
    measure_unreported(measure, reported ? 0 : pointer_bytes(measure->vm));
    dict_measure_contents(measure, self);
}

static void default_dict_explain(Vm *vm, Object *self, Buffer *reasons)
{
    dict_explain(vm, self, reasons);
    if (vm->rules->default_dict_reports_factory)
        add_reason(reasons, "default_dict_factory", 0, NULL, "A defaultdict adds %d bytes, for its default_factory.",
                   (int)pointer_bytes(vm));
}

static Object *default_dict_repr(Vm *vm, Object *self)
{
    HELD(pairs, dict_repr(vm, self));
    HELD(factory, get_factory(vm, self));
    if (!pairs)
        return NULL;
    TEXT_BUILDER(builder, native_kind(vm));
    builder_add(&builder, vm->rules->default_dict_repr_names_subclass ? unqualified_type_name(self) : "defaultdict");
    builder_add(&builder, "(");
    if (repr_enter(vm, factory)) {
        bool shown = builder_add_repr(&builder, factory);
        repr_leave(factory);
        if (!shown)
            return NULL;
    } else {
        builder_add(&builder, "...");
    }
    builder_add(&builder, ", ");
    builder_add_text(&builder, pairs);
    builder_add(&builder, ")");
    return builder_finish(&builder);
}

/* A defaultdict of the same type and factory, with the pairs of `source`. */
static Object *default_dict_like(Vm *vm, Object *self, Object *source)
{
    HELD(factory, get_factory(vm, self));
    return call_object(vm, &self->type->object, POSITIONAL(factory, source));
}

static Object *default_dict_binary(Vm *vm, Object *left, Object *right, BinaryOperator operation)
{
    if (operation != BINARY_OR || !vm->rules->dict_has_union || !is_dict(left) || !is_dict(right))
        return not_implemented(vm);
    HELD(result, default_dict_like(vm, is_a(vm, left, TYPE_DEFAULT_DICT) ? left : right, left));
    if (result && !is_dict(result))
        unsupported(vm->heap, "`|` on a defaultdict whose class makes something else");
    return result && dict_merge(vm, result, right) ? take(&result) : NULL;
}

static Object *method_missing(Vm *vm, Object *self, const Call *call)
{
    HELD(factory, get_factory(vm, self));
    if (is_none(factory))
        return raise_with(vm, TYPE_KEY_ERROR, call->values[0]);
    HELD(value, call_object(vm, factory, NO_ARGUMENTS));
    return value && object_set_item(vm, self, call->values[0], value) ? take(&value) : NULL;
}

static Object *method_copy(Vm *vm, Object *self, UNUSED const Call *call)
{
    return default_dict_like(vm, self, self);
}

static const Method methods[] = {
    {"__missing__", method_missing, "key /"},
    {"copy", method_copy, ""},
    {"__copy__", method_copy, ""},
    {0},
};

static const Property properties[] = {{"default_factory", get_factory, set_factory}, {0}};

const TypeSpec default_dict_spec = {
    .name = "collections.defaultdict",
    .base = TYPE_DICT,
    .layout = LAYOUT_DEFAULT_DICT,
    .flags = TYPE_COLLECTABLE | TYPE_SUBCLASSABLE,
    .slots =
        {
            .clear = default_dict_clear,
            .traverse = default_dict_traverse,
            .measure = default_dict_measure,
            .explain = default_dict_explain,
            .create = default_dict_create,
            .initialize = default_dict_initialize,
            .repr = default_dict_repr,
            .binary = default_dict_binary,
        },
    .methods = methods,
    .properties = properties,
};
