/* gamma and lgamma. CPython has its own, by Lanczos's approximation, whose last digits differ from the C library's. */
#include "lib/modules/math/functions.h"

#include <math.h>

enum { TERMS = 13, LAST_EXACT = 23, LARGE = 140, OVERFLOWING = 200 };

static const double shift = 6.024680040776729583740234375, tiny = 1e-20;

static double series(double x)
{
    static const double above[TERMS] = {23531376880.410759688572, 42919803642.649098768958, 35711959237.355668049440,
                                        17921034426.037209699920, 6039542586.3520280050643, 1439720407.3117216736632,
                                        248874557.86205415651146, 31426415.585400194380614, 2876370.6289353724412254,
                                        186056.26539522349504029, 8071.6720023658162106380, 210.82427775157934587251,
                                        2.5066282746310002701649};
    static const double below[TERMS] = {0,       39916800, 120543840, 150917976, 105258076, 45995730, 13339535,
                                        2637558, 357423,   32670,     1925,      66,        1};
    double numerator = 0, denominator = 0;
    for (int index = 0; index < TERMS; index++) {
        numerator = x < 5 ? numerator * x + above[TERMS - 1 - index] : numerator / x + above[index];
        denominator = x < 5 ? denominator * x + below[TERMS - 1 - index] : denominator / x + below[index];
    }
    return numerator / denominator;
}

/* sin(pi * x) for a positive x, from the nearest multiple of a half. */
static double sine_of_turns(double x)
{
    double turn = fmod(x, 2), halves = round(2 * turn);
    if (halves == 1 || halves == 3)
        return (2 - halves) * cos(M_PI * (turn - halves / 2));
    return sin(M_PI * (halves == 2 ? 1 - turn : turn - halves / 2));
}

static double factorial_before(int whole)
{
    double product = 1;
    while (--whole > 1)
        product *= whole;
    return product;
}

double python_gamma(double x)
{
    double size = fabs(x), offset = shift - 0.5, base = size + offset;
    if (!isfinite(x) || (x <= 0 && x == floor(x)))
        return x > 0 ? x : NAN;
    if (x == floor(x) && x <= LAST_EXACT)
        return factorial_before((int)x);
    if (size < tiny || size > OVERFLOWING)
        return size < tiny ? 1 / x : x > 0 ? INFINITY : -0.0 / sine_of_turns(size);
    double error = (size > offset ? base - size - offset : base - offset - size) * shift / base;
    double result = x < 0 ? -M_PI / sine_of_turns(size) / size * exp(base) / series(size) : series(size) / exp(base);
    result += (x < 0 ? -error : error) * result;
    double power = pow(base, size < LARGE ? size - 0.5 : size / 2 - 0.25);
    for (int times = size < LARGE ? 1 : 2; times > 0; times--)
        result = x < 0 ? result / power : result * power;
    return result;
}

double python_lgamma(double x)
{
    double size = fabs(x);
    if (!isfinite(x) || (x <= 2 && x == floor(x)))
        return !isfinite(x) ? size : x > 0 ? 0 : NAN;
    if (size < tiny)
        return -log(size);
    double result = log(series(size)) - shift + (size - 0.5) * (log(size + shift - 0.5) - 1);
    return x < 0 ? log(M_PI) - log(fabs(sine_of_turns(size))) - log(size) - result : result;
}
