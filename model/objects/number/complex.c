/* The complex type: its making and its small methods. */
#include "objects/number/slots.h"
#include "objects/sequence/sequence.h"
#include "objects/text/text.h"

#include <string.h>

Object *complex_new(Vm *vm, double real, double imaginary)
{
    Type *type = builtin_type(vm, TYPE_COMPLEX);
    Complex *number = object_new_reusing(vm, type, sizeof(Complex), type->basic_size, FREELIST_COMPLEX);
    number->real = real;
    number->imaginary = imaginary;
    return &number->object;
}

/* Unlike arithmetic, complex() goes to the allocator, though its result joins the freelist when it dies. */
static Object *of_type(Vm *vm, Type *type, double real, double imaginary)
{
    Complex *instance = object_new(vm, type, sizeof(Complex));
    if (type->id != TYPE_CLASS)
        instance->object.freelist = FREELIST_COMPLEX;
    instance->real = real;
    instance->imaginary = imaginary;
    return &instance->object;
}

/* Reads "2j", "-j" or "j". NULL if there is no such thing. */
static const char *read_imaginary(const char *start, double *value)
{
    const char *end = spelling_read_double(start, value);
    if (end == start) {
        *value = *start == '-' ? -1 : 1;
        end += *start == '-' || *start == '+';
    }
    return *end == 'j' || *end == 'J' ? end + 1 : NULL;
}

static bool read_complex(const char *at, double *real, double *imaginary)
{
    static const char blanks[] = " \t\n\r\f\v";
    bool bracketed = *at == '(';
    at += bracketed;
    at += strspn(at, blanks);
    const char *end = read_imaginary(at, imaginary);
    if (!end) {
        *imaginary = 0;
        end = spelling_read_double(at, real);
        if (end == at || ((*end == '+' || *end == '-') && !(end = read_imaginary(end, imaginary))))
            return false;
    }
    return strcmp(end + strspn(end, blanks), bracketed ? ")" : "") == 0;
}

static Object *from_text(Vm *vm, Type *type, Object *text)
{
    SCRATCH(ascii, vm->heap);
    double real = 0, imaginary;
    if (!number_spelling(vm, text, &ascii))
        return NULL;
    if (!spelling_drop_underscores(vm, &ascii, 10) || !read_complex(ascii.data, &real, &imaginary))
        return raise_error(vm, TYPE_VALUE_ERROR, "complex() arg is a malformed string");
    return of_type(vm, type, real, imaginary);
}

typedef enum Role { ONLY_ARGUMENT, REAL_ARGUMENT, IMAGINARY_ARGUMENT } Role;

static bool not_a_number(Vm *vm, Object *argument, Role role)
{
    static const char *const named[] = {"must be a string or a number", "'real' must be a real number",
                                        "'imag' must be a real number"};
    const char *name = type_name_of(argument);
    if (vm->rules->complex_errors_name_parameters)
        return raise_error(vm, TYPE_TYPE_ERROR, "complex() argument %s, not %s", named[role], name);
    if (is_string(vm, argument))
        return raise_error(vm, TYPE_TYPE_ERROR, "complex() %s a string",
                           role == REAL_ARGUMENT ? "can't take second arg if first is" : "second arg can't be");
    if (vm->rules->has_machine_int)
        return raise_error(vm, TYPE_TYPE_ERROR, "complex() argument must be a string or a number");
    return raise_error(vm, TYPE_TYPE_ERROR, "complex() %s a number, not '%s'",
                       role == IMAGINARY_ARGUMENT ? "second argument must be" : "first argument must be a string or",
                       name);
}

typedef struct Parts {
    double real, imaginary;
    bool is_complex;
} Parts;

static bool read_argument(Vm *vm, Object *argument, Role role, Parts *parts)
{
    bool may_convert = argument->type->id == TYPE_CLASS && role != IMAGINARY_ARGUMENT;
    HELD(converted, may_convert ? number_call_special(vm, argument, "__complex__") : NULL);
    if (vm->exception)
        return false;
    if (converted && !is_complex(converted) && !vm->rules->has_machine_int)
        return raise_error(vm, TYPE_TYPE_ERROR, "__complex__ returned non-complex (type %s)", type_name_of(converted));
    Object *number = converted ? converted : argument;
    if (is_complex(number)) {
        *parts = (Parts){as_complex(number)->real, as_complex(number)->imaginary, true};
        return true;
    }
    bool asks = is_float(number) && number->type->class && vm->rules->complex_asks_float_subclass;
    HELD(plain, asks ? call_object(vm, &builtin_type(vm, TYPE_FLOAT)->object, POSITIONAL(number)) : retain(vm, number));
    if (!plain)
        return false;
    Truth known = number_try_double(vm, plain, &parts->real);
    return known == TRUTH_NO ? not_a_number(vm, number, role) : known == TRUTH_YES;
}

static Object *from_numbers(Vm *vm, Type *type, Object *real, Object *imaginary)
{
    Parts first = {0}, second = {0};
    if (real && !imaginary && is_exact(real, TYPE_COMPLEX) && type->id == TYPE_COMPLEX)
        return retain(vm, real);
    if ((real && !read_argument(vm, real, imaginary ? REAL_ARGUMENT : ONLY_ARGUMENT, &first)) ||
        (imaginary && !read_argument(vm, imaginary, IMAGINARY_ARGUMENT, &second)))
        return NULL;
    if (!imaginary)
        return of_type(vm, type, first.real, first.imaginary);
    return of_type(vm, type, second.is_complex ? first.real - second.imaginary : first.real,
                   first.is_complex ? second.real + first.imaginary : second.real);
}

Object *complex_create(Vm *vm, Type *type, const Call *call)
{
    Object *arguments[2];
    if (!bind_arguments(vm, "complex", "real? imag?", call, arguments))
        return NULL;
    if (arguments[0] && !arguments[1] && is_string(vm, arguments[0]))
        return from_text(vm, type, arguments[0]);
    return from_numbers(vm, type, arguments[0], arguments[1]);
}

static Object *from_number(Vm *vm, Object *class, const Call *call)
{
    return number_as_class(vm, class, from_numbers(vm, builtin_type(vm, TYPE_COMPLEX), call->values[0], NULL));
}

static Truth complex_truth(UNUSED Vm *vm, Object *self)
{
    return (Truth)(as_complex(self)->real != 0 || as_complex(self)->imaginary != 0);
}

static Object *real_part(Vm *vm, Object *self)
{
    return float_new(vm, as_complex(self)->real);
}

static Object *imaginary_part(Vm *vm, Object *self)
{
    return float_new(vm, as_complex(self)->imaginary);
}

static Object *conjugate(Vm *vm, Object *self, UNUSED const Call *call)
{
    return complex_new(vm, as_complex(self)->real, -as_complex(self)->imaginary);
}

static Object *complex_exact(Vm *vm, Object *self, UNUSED const Call *call)
{
    return complex_unary(vm, self, UNARY_POSITIVE);
}

static Object *new_arguments(Vm *vm, Object *self, UNUSED const Call *call)
{
    Object *real = real_part(vm, self);
    return tuple_take_pair(vm, real, imaginary_part(vm, self));
}

static const Method complex_methods[] = {
    {"conjugate", conjugate, ""},
    {"__complex__", complex_exact, ""},
    {"__getnewargs__", new_arguments, ""},
    {"from_number", from_number, "number /", METHOD_CLASS},
    {0},
};

const TypeSpec complex_spec = {
    .name = "complex",
    .kind = KIND_COMPLEX,
    .layout = LAYOUT_COMPLEX,
    .flags = TYPE_SUBCLASSABLE,
    .slots = {.measure = complex_measure,
              .explain = complex_explain,
              .create = complex_create,
              .repr = complex_repr,
              .str = complex_str,
              .format = complex_format,
              .hash = complex_hash,
              .truth = complex_truth,
              .compare = complex_compare,
              .unary = complex_unary,
              .binary = complex_binary},
    .methods = complex_methods,
    .properties = (const Property[]){{"real", real_part}, {"imag", imaginary_part}, {0}},
};
