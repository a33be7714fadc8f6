/* The box through which functions share a variable. */
#include "objects/function/callable.h"
#include "objects/text/text.h"

Object *cell_new(Vm *vm, Object *value)
{
    Cell *cell = object_new(vm, builtin_type(vm, TYPE_CELL), sizeof(Cell));
    cell->value = value;
    return &cell->object;
}

static Object *cell_create(Vm *vm, UNUSED Type *type, const Call *call)
{
    Object *value;
    if (!vm->rules->cells_can_be_made)
        return raise_error(vm, TYPE_TYPE_ERROR, "cannot create 'cell' instances");
    return bind_arguments(vm, "cell", "contents? /", call, &value) ? cell_new(vm, retain_optional(vm, value)) : NULL;
}

static void cell_clear(Vm *vm, Object *self)
{
    replace(vm, &((Cell *)self)->value, NULL);
}

static void cell_traverse(Object *self, Visitor *visitor)
{
    visit(visitor, ((Cell *)self)->value);
}

static Object *cell_repr(Vm *vm, Object *self)
{
    Object *value = ((Cell *)self)->value;
    if (!value)
        return text_printf(vm, "<cell at %#llx: empty>", shown_address(vm, self));
    return text_printf(vm, "<cell at %#llx: %s object at %#llx>", shown_address(vm, self), type_name_of(value),
                       shown_address(vm, value));
}

static Object *cell_compare(Vm *vm, Object *self, Object *other, Comparison comparison)
{
    if (other->type != self->type)
        return not_implemented(vm);
    HELD(left, retain_optional(vm, ((Cell *)self)->value));
    HELD(right, retain_optional(vm, ((Cell *)other)->value));
    return left && right ? object_compare(vm, left, right, comparison)
                         : boolean(vm, order_satisfies(!right - !left, comparison));
}

static Object *get_contents(Vm *vm, Object *self)
{
    Object *value = ((Cell *)self)->value;
    return value ? retain(vm, value) : raise_error(vm, TYPE_VALUE_ERROR, "Cell is empty");
}

static bool set_contents(Vm *vm, Object *self, Object *value)
{
    replace(vm, &((Cell *)self)->value, retain_optional(vm, value));
    return true;
}

static const Property properties[] = {{"cell_contents", get_contents, set_contents}, {0}};

const TypeSpec cell_spec = {
    .name = "cell",
    .layout = LAYOUT_CELL,
    .flags = TYPE_COLLECTABLE,
    .slots = {.clear = cell_clear,
              .traverse = cell_traverse,
              .create = cell_create,
              .repr = cell_repr,
              .compare = cell_compare,
              .hash = hash_refused},
    .properties = properties,
};
