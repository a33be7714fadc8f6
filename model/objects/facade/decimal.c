/* decimal.Decimal. */
#include "objects/facade/facade.h"

// clang-format off
#define METHODS(EACH) \
    EACH(adjusted) EACH(as_integer_ratio) EACH(as_tuple) EACH(canonical) EACH(compare) EACH(compare_signal) \
    EACH(compare_total) EACH(compare_total_mag) EACH(conjugate) EACH(copy_abs) EACH(copy_negate) EACH(copy_sign) \
    EACH(exp) EACH(fma) EACH(is_canonical) EACH(is_finite) EACH(is_infinite) EACH(is_nan) EACH(is_normal) \
    EACH(is_qnan) EACH(is_signed) EACH(is_snan) EACH(is_subnormal) EACH(is_zero) EACH(ln) EACH(log10) EACH(logb) \
    EACH(max) EACH(max_mag) EACH(min) EACH(min_mag) EACH(next_minus) EACH(next_plus) EACH(normalize) \
    EACH(number_class) EACH(quantize) EACH(radix) EACH(remainder_near) EACH(same_quantum) EACH(scaleb) EACH(sqrt) \
    EACH(to_eng_string) EACH(to_integral) EACH(to_integral_exact) EACH(to_integral_value) EACH(__ceil__) \
    EACH(__complex__) EACH(__copy__) EACH(__deepcopy__) EACH(__floor__) EACH(__reduce__) EACH(__round__) \
    EACH(__trunc__)
#define LISTED(name) {#name, passed_##name},

METHODS(PASSED_METHOD)
PASSED_METHOD(from_float)
PASSED_METHOD(from_number)
PASSED_PROPERTY(real)
PASSED_PROPERTY(imag)

static const Method methods[] = {METHODS(LISTED) PASSED_TO_CLASS(from_float), PASSED_TO_CLASS(from_number), {0}};
// clang-format on

static void decimal_adjust(const Profile *profile, Type *type)
{
    if (profile->rules.decimals_are_collectable)
        type->flags |= TYPE_COLLECTABLE;
}

const TypeSpec decimal_spec = {
    .name = "decimal.Decimal",
    .layout = LAYOUT_DECIMAL,
    .flags = TYPE_SUBCLASSABLE,
    .slots = {FACADE_VALUE_SLOTS, .measure = facade_measure, .format = facade_format, .truth = facade_truth,
              .unary = facade_unary, .binary = facade_binary},
    .methods = methods,
    .properties = (const Property[]){PASSED(real), PASSED(imag), {0}},
    .adjust = decimal_adjust,
};
