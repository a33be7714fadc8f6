/* sentinel("NAME"): a value that is only itself, and may stand in a union. */
#include "objects/typing/typing.h"

typedef struct Sentinel {
    Object object;
    Object *name, *module;
    Object *shown; /* NULL if that is its name */
} Sentinel;

ALL_FIELDS_HELD(sentinel, Sentinel)

static Object *sentinel_create(Vm *vm, Type *type, const Call *call)
{
    Object *given[2];
    if (!bind_arguments(vm, "sentinel", "name / * repr?", call, given))
        return NULL;
    if (!is_str(given[0]))
        return raise_error(vm, TYPE_TYPE_ERROR, "sentinel() argument 1 must be str, not %s", type_name_of(given[0]));
    if (!is_absent(given[1]) && !is_str(given[1]))
        return raise_error(vm, TYPE_TYPE_ERROR, "sentinel() argument 'repr' must be str or None, not %s",
                           type_name_of(given[1]));
    Sentinel *sentinel = object_new(vm, type, sizeof *sentinel);
    sentinel->name = retain(vm, given[0]);
    sentinel->module = running_module(vm);
    sentinel->shown = is_absent(given[1]) ? NULL : retain(vm, given[1]);
    return &sentinel->object;
}

static Object *sentinel_repr(Vm *vm, Object *self)
{
    const Sentinel *sentinel = (Sentinel *)self;
    return retain(vm, sentinel->shown ? sentinel->shown : sentinel->name);
}

static Object *reduce_to_name(Vm *vm, Object *self, UNUSED const Call *call)
{
    return retain(vm, ((Sentinel *)self)->name);
}

static Object *itself(Vm *vm, Object *self, UNUSED const Call *call)
{
    return retain(vm, self);
}

const TypeSpec sentinel_spec = {
    .name = "sentinel",
    .layout = LAYOUT_SENTINEL,
    .flags = TYPE_COLLECTABLE,
    .slots = {.clear = sentinel_clear,
              .traverse = sentinel_traverse,
              .create = sentinel_create,
              .repr = sentinel_repr,
              .binary = union_operator},
    .methods =
        (const Method[]){
            {"__reduce__", reduce_to_name, ""}, {"__copy__", itself, ""}, {"__deepcopy__", itself, "memo /"}, {0}},
    .members = (const Member[]){{"__name__", offsetof(Sentinel, name), MEMBER_READ_ONLY},
                                {"__module__", offsetof(Sentinel, module)},
                                {0}},
};
