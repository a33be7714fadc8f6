/* Finding the operand that handles an operator. */
#include "objects/class/class.h"

const char *const binary_symbols[BINARY_COUNT] = {"+",  "-",  "*", "/", "/", "//", "%",       "**",
                                                  "<<", ">>", "&", "|", "^", "@",  "divmod()"};

static Object *ask(Vm *vm, const Type *type, Object *left, Object *right, BinaryOperator operation)
{
    return type->slots.binary ? type->slots.binary(vm, left, right, operation) : not_implemented(vm);
}

/* Each side in turn; a subclass on the right goes first. NotImplemented if both decline. */
static Object *ask_both(Vm *vm, Object *left, Object *right, BinaryOperator operation)
{
    const Type *first = left->type, *second = right->type;
    if (first->slots.binary == second->slots.binary)
        return ask(vm, first, left, right, operation);
    if (type_is_subtype(second, first)) {
        first = right->type;
        second = left->type;
    }
    Object *result = ask(vm, first, left, right, operation);
    if (!is_not_implemented(result))
        return result;
    release(vm, result);
    return ask(vm, second, left, right, operation);
}

static Object *repeat(Vm *vm, Object *sequence, Object *count, bool in_place)
{
    int64_t times;
    if (!object_has_index(vm, count))
        return raise_error(vm, TYPE_TYPE_ERROR, "can't multiply sequence by non-int of type '%s'", type_name_of(count));
    if (!object_to_size(vm, count, TYPE_OVERFLOW_ERROR, &times))
        return NULL;
    return sequence->type->slots.repeat(vm, sequence, times, in_place);
}

/* A sequence's + or * is out of reach once a subclass has its own, even if that declines. */
static bool is_overridden(Vm *vm, const Object *operand, SpecialName name)
{
    Object *found = operand->type->class ? type_lookup(vm, operand->type, special_name(vm, name)) : NULL;
    return found && !is_exact(found, TYPE_SLOT_WRAPPER);
}

static Object *as_sequences(Vm *vm, Object *left, Object *right, BinaryOperator operation, bool in_place)
{
    if (operation == BINARY_ADD && left->type->slots.concatenate && !is_overridden(vm, left, SPECIAL_add))
        return left->type->slots.concatenate(vm, left, right, in_place && !is_overridden(vm, left, SPECIAL_iadd));
    if (operation == BINARY_MULTIPLY && left->type->slots.repeat && !is_overridden(vm, left, SPECIAL_mul))
        return repeat(vm, left, right, in_place);
    if (operation == BINARY_MULTIPLY && right->type->slots.repeat && !is_overridden(vm, right, SPECIAL_rmul))
        return repeat(vm, right, left, false);
    return not_implemented(vm);
}

static Object *operate(Vm *vm, Object *left, Object *right, BinaryOperator operation, bool in_place)
{
    Object *result = ask_both(vm, left, right, operation);
    if (!is_not_implemented(result))
        return result;
    release(vm, result);
    result = as_sequences(vm, left, right, operation, in_place);
    if (!is_not_implemented(result))
        return result;
    release(vm, result);
    const char *plain_suffix = operation == BINARY_POWER ? " or pow()" : "";
    return raise_error(vm, TYPE_TYPE_ERROR, "unsupported operand type(s) for %s%s: '%s' and '%s'",
                       binary_symbols[operation], in_place ? "=" : plain_suffix, type_name_of(left),
                       type_name_of(right));
}

Object *object_binary(Vm *vm, Object *left, Object *right, BinaryOperator operation)
{
    return operate(vm, left, right, operation, false);
}

Object *object_in_place(Vm *vm, Object *left, Object *right, BinaryOperator operation)
{
    if (left->type->slots.in_place) {
        Object *result = left->type->slots.in_place(vm, left, right, operation);
        if (!is_not_implemented(result))
            return result;
        release(vm, result);
    }
    return operate(vm, left, right, operation, true);
}

Object *object_unary(Vm *vm, Object *object, UnaryOperator operation)
{
    static const char *const names[UNARY_COUNT] = {"unary -", "unary +", "unary ~", "abs()",
                                                   "index",   "int()",   "float()"};
    Object *result = object->type->slots.unary ? object->type->slots.unary(vm, object, operation) : not_implemented(vm);
    static const SpecialName methods[] = {SPECIAL_neg, SPECIAL_pos, SPECIAL_invert, SPECIAL_abs};
    if (!is_not_implemented(result) || (operation < COUNT_OF(methods) && is_overridden(vm, object, methods[operation])))
        return result;
    release(vm, result);
    return raise_error(vm, TYPE_TYPE_ERROR, "bad operand type for %s: '%s'", names[operation], type_name_of(object));
}
