/* int, bool, float and complex. */
#pragma once

#include "objects/core/protocol.h"

#include <gmp.h>

enum {
    INT_BIG = FLAG_OWN,          /* does not fit an int64_t */
    INT_ADDRESS = FLAG_OWN << 1, /* came from id(), and carries an Observation */
    INT_ROOMY = FLAG_OWN << 2,   /* its block is not the size that its digits need, and it records that size */
};

typedef struct Int {
    Object object;
    int64_t value; /* under INT_BIG, the number of limbs, negated for a negative number */
    mp_limb_t limbs[];
} Int;

typedef struct Float {
    Object object;
    double value;
} Float;

typedef struct Complex {
    Object object;
    double real, imaginary;
} Complex;

static inline bool is_int(const Object *object)
{
    return object->kind == KIND_INT;
}

/* An int whose int_value is its whole story. */
static inline bool is_plain_int(const Object *object)
{
    return is_int(object) && !(object->flags & (INT_BIG | INT_ADDRESS));
}

static inline int64_t int_value(const Object *object)
{
    return ((const Int *)object)->value;
}

static inline bool is_float(const Object *object)
{
    return object->kind == KIND_FLOAT;
}

static inline double float_value(const Object *object)
{
    return ((const Float *)object)->value;
}

static inline bool is_complex(const Object *object)
{
    return object->kind == KIND_COMPLEX;
}

/* The type that the name `int` stands for. */
static inline TypeId native_int_type(const Vm *vm)
{
    return vm->rules->has_machine_int ? TYPE_MACHINE_INT : TYPE_INT;
}

/* Fills in the World's bools and small ints. */
void numbers_start(Vm *vm, World *world);

/* The release's `int`, cached if it is small; on 2.x a long if it does not fit a C long. */
Object *int_new(Vm *vm, int64_t value);
Object *int_from_unsigned(Vm *vm, uint64_t value);

/* PyLong_FromSsize_t, as len() and enumerate() use: the same value, in a block with no padding. */
Object *int_from_size(Vm *vm, int64_t value);

/* Truncates; raises for an infinity or a NaN. */
Object *int_from_double(Vm *vm, double value);

/* The same as round(), floor() and ceil() make it. */
Object *rounded_to_int(Vm *vm, double whole);

/* int(object). */
Object *object_to_int(Vm *vm, Object *object);

/* What id() returns. */
Object *int_from_address(Vm *vm, Object *object);

/* The same for a buffer. */
Object *int_from_block(Vm *vm, Block *block);

/* The value of a literal: digits of that base alone, with no sign, prefix or underscore. `as_long` is a 2.x L. */
Object *int_from_digits(Vm *vm, const char *digits, size_t length, int base, bool negative, bool as_long);

/* Of the magnitude. */
int64_t int_bit_length(const Object *object);
int int_sign(const Object *object);

/* Of an int or anything with __index__; OverflowError if it does not fit. */
MUST_CHECK bool object_to_int64(Vm *vm, Object *object, int64_t *value);

Object *float_new(Vm *vm, double value);

/* Of a float, an int or anything with __float__. */
MUST_CHECK bool object_to_double(Vm *vm, Object *object, double *value);
Object *complex_new(Vm *vm, double real, double imaginary);

/* The `binary` slots, for a caller that already knows the operands' types. */
Object *int_binary(Vm *vm, Object *left, Object *right, BinaryOperator operation);
Object *float_binary(Vm *vm, Object *left, Object *right, BinaryOperator operation);

/* Returns `result`, which is from a function that each C library rounds in its own way, after any caveat that is due.
 */
double from_math_library(Vm *vm, double result);

/* Pays for fmod, which works through the gap between the two exponents a bit at a time. */
void charge_remainder(Vm *vm, double dividend, double divisor);

/* The most decimal digits that an int may be read from or printed as; 0 for any number. */
int64_t int_digit_limit(const Vm *vm);

/* Calls a special method with no arguments. NULL with no exception if there is none. */
Object *number_call_special(Vm *vm, Object *object, const char *name);

/* pow() with a modulus. */
Object *number_power_modulo(Vm *vm, Object *base, Object *exponent, Object *modulus);

/* The same without asking any class. */
Object *builtin_power_modulo(Vm *vm, Object *base, Object *exponent, Object *modulus);

/* round(); `digits` may be NULL. */
Object *number_round(Vm *vm, Object *number, Object *digits);

/* bin(), oct() and hex(). */
Object *number_to_base(Vm *vm, Object *number, int base);

struct FormatSpecification;

/* Appends, padded, what `%` formatting gives for one numeric conversion (diouxXeEfFgG). False with no exception if
 * the operand is of the wrong type. */
MUST_CHECK bool number_percent_format(Vm *vm, Object *number, const struct FormatSpecification *format, Buffer *ascii);
