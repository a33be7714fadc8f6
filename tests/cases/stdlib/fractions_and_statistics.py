import math
import numbers
import pickle
import random
import statistics
from decimal import Decimal
from fractions import Fraction as F


def show(*sources):
    for source in sources:
        try:
            print(source, "->", repr(eval(source)))
        except Exception as error:
            print(source, "!!", type(error).__name__, error)


data, other = [2.5, 3.25, 5.5, 11.25, 11.75, 0.1], [1, 2, 4, 9, 9, 3]
show("F(6, -4), F(' -3/7 '), F('1.25e-2'), F(0.75), F(Decimal('1.1')), F(F(1, 2), 3), F.from_float(0.5)", "F('1_0')",
     "F(1, 3) + 1, 1 - F(1, 3), F(1, 3) * 0.5, F(7, 2) // 2, F(7, 2) % 2, divmod(F(7, 2), 2), 1j * F(1, 2)",
     "F(2, 3) ** -2, F(4) ** F(1, 2), 2 ** F(3), round(F(5, 2)), round(F(22, 7), 2), math.ceil(F(-7, 2)), F(1, 2).real",
     "F(math.pi).limit_denominator(1000), F(1, 2) == 0.5, F(1, 3) < math.inf, hash(F(1, 2)), pickle.dumps(F(1, 2), 2)",
     "f'{F(22, 7):.3f}|{F(1, 8):>8.1%}|{F(12345):,.2e}|{F(1, 3000):g}|{F(-5, 2):08.2f}'", "format(F(1000, 7), '>9,')",
     "F(1, 0)", "F(3, 2) / 0", "F('x')", "F([])", "F(1.5, 2)", "F(2).is_integer()",
     "[isinstance(F(1), kind) for kind in (numbers.Real, numbers.Integral)], sorted(numbers.Integral.__abstractmethods__)")
for name in "mean fmean geometric_mean harmonic_mean median mode multimode quantiles variance pvariance stdev pstdev".split():
    show(*["statistics.%s(%s)" % (name, given) for given in ("data", "other", "[F(1, 2), F(2, 3)]")])
show("statistics.mean([Decimal('1.5'), 2])", "statistics.mean([])", "statistics.stdev([1])", "statistics.mean('a')",
     "statistics.quantiles(data, n=3, method='inclusive')", "statistics.covariance(data, other)",
     "statistics.correlation(data, other)", "statistics.linear_regression(data, other)",
     "math.gamma(0)", "math.gamma(200)", "math.sumprod(data, other), math.sumprod(other, other)", "math.fma(0.1, 10, -1)")
random.seed(5)
show("[random.gammavariate(shape, 2) for shape in (0.5, 1, 3)], random.betavariate(2, 3), random.triangular(0, 9, 1)",
     "random.paretovariate(3), random.weibullvariate(1, 2), random.Random('text').random()",
     "pickle.loads(pickle.dumps(random.Random(1))).random()")
