#include "objects/core/argument.h"

#include "objects/core/signature.h"
#include "objects/number/integer.h"
#include "objects/text/text.h"

bool bind_parsed(Vm *vm, const char *function, const char *signature, const Call *call, Object **bound)
{
    Signature parsed = signature_parse(signature);
    size_t given = call->count + call->name_count;
    bool in_all = given > parsed.count;
    if (!in_all && call->count <= parsed.positional)
        return signature_bind(vm, function, &parsed, call, bound);
    int most = in_all ? parsed.count : parsed.positional;
    bool exact = !in_all && parsed.required == (1U << most) - 1;
    return raise_error(vm, TYPE_TYPE_ERROR, "%s%s takes %s %d %sargument%s (%zu given)",
                       function ? function : "function", function ? "()" : "", exact ? "exactly" : "at most", most,
                       !in_all       ? "positional "
                       : call->count ? ""
                                     : "keyword ",
                       most == 1 ? "" : "s", in_all ? given : call->count);
}

Object *argument_to_integer(Vm *vm, Object *argument)
{
    if (object_has_index(vm, argument) || !vm->rules->arguments_fall_back_on_int)
        return object_index(vm, argument);
    if (is_float(argument) && !vm->rules->arguments_truncate_floats)
        return raise_error(vm, TYPE_TYPE_ERROR, "integer argument expected, got float");
    Object *converted = number_call_special(vm, argument, "__int__");
    HELD(held, converted);
    if (converted || vm->exception)
        return converted ? object_index(vm, converted) : NULL;
    if (!vm->rules->integer_error_names_type)
        return raise_error(vm, TYPE_TYPE_ERROR, "an integer is required");
    return raise_error(vm, TYPE_TYPE_ERROR, "an integer is required (got type %s)", type_name_of(argument));
}

bool argument_to_int(Vm *vm, Object *argument, int *value)
{
    if (!argument)
        return true;
    HELD(number, argument_to_integer(vm, argument));
    if (!number)
        return false;
    int_note_use(vm, number);
    bool is_long = !(number->flags & INT_BIG) && fits_c_long(vm, int_value(number));
    *value = (int)int_value(number);
    if (is_long && *value == int_value(number))
        return true;
    if (!is_long)
        return raise_error(vm, TYPE_OVERFLOW_ERROR, "Python int too large to convert to C long");
    return raise_error(vm, TYPE_OVERFLOW_ERROR, "signed integer is %s",
                       int_sign(number) < 0 ? "less than minimum" : "greater than maximum");
}

void *raise_argument_type(Vm *vm, const char *function, const char *label, const char *expected, Object *argument)
{
    return raise_error(vm, TYPE_TYPE_ERROR, "%s() argument%s%s must be %s, not %s", function, label ? " " : "",
                       label ? label : "", expected, is_none(argument) ? "None" : type_name_of(argument));
}
