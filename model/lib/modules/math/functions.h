/* The math module's functions that math.c does not define itself. */
#pragma once

#include "objects/number/integer.h"

Native math_factorial, math_gcd, math_lcm, math_isqrt, math_comb, math_perm;
Native math_fsum, math_prod, math_hypot, math_dist, math_sumprod;

/* A NaN at a pole. */
double python_gamma(double x);
double python_lgamma(double x);
