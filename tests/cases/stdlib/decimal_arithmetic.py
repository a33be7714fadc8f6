import decimal
import math
import pickle
import sys
from decimal import Context, Decimal, getcontext, localcontext
from fractions import Fraction


def show(*sources):
    for source in sources:
        try:
            print(source, "->", repr(eval(source)))
        except Exception as error:
            print(source, "!!", repr(error))


D = Decimal
print(getcontext(), decimal.BasicContext, decimal.ExtendedContext, sep="\n")
show("D('0.1') + D('0.2'), D(1) / 3, D(0.1), D('1.30') * 2, D(7) // -2, D(-7) % 2, divmod(D('7.5'), 2), -D(0)",
     "D(2).sqrt(), D(1).exp(), D(10).ln(), D(2).log10(), D(2) ** 100, D(2) ** D('0.5'), D('1.05') ** -12",
     "D('2.675').quantize(D('.01'), decimal.ROUND_HALF_UP), D('2.665').quantize(D('.01')), round(D('2.5'))",
     "D('1200').normalize(), D('1.2E+4').to_eng_string(), D('-1.50').as_tuple(), D((0, (1, 5), -1)), D(' 1_0 ')",
     "D('NaN'), D('-inf'), D('sNaN12'), D('NaN') == D('NaN'), D('inf') > 10 ** 99, D('0.5') == Fraction(1, 2) == 0.5",
     "hash(D('1.5')) == hash(1.5), hash(D('-100')), float(D('1e-3')), int(D('-7.9')), math.floor(D('-7.1'))",
     "f'{D(1234567) / 100:,.2f}|{D(1) / 8:>8.1%}|{D(1500):.2e}|{D(-5):08.2f}|{D(12345):.3g}|{D(1234):010,}'",
     "[sys.getsizeof(D(text)) for text in ('1', '9' * 76, '9' * 77, '9' * 5000)], len(str(D('9' * 5000)))",
     "pickle.loads(pickle.dumps(D('1.10'))), sum([D('0.1')] * 3), D(5).max(7), D('1.5').as_integer_ratio()",
     "format(D(0), '.2e'), format(D('-inf'), '>10'), format(D('0E+3'), 'f')",
     "D(1) / 0", "D(0) / 0", "D('x')", "D(None)", "D(1) + 0.5", "D('NaN') < 1", "int(D('inf'))", "D('9e999999') * 10",
     "D(10) ** 30 % 7", "D(1).quantize(D('1e-40'))", "D(1).quantize(1, 'up')", "Context(prec=0)", "format(D(1), 'd')",
     "Context(3, traps=[decimal.Inexact]).divide(1, 3)", "Context(3).create_decimal('1.2345')")
print(getcontext(), getcontext().traps[decimal.Overflow])
with localcontext() as inner:
    inner.prec, inner.rounding = 50, decimal.ROUND_DOWN
    print(Decimal(2) / 3, Decimal(2).sqrt())
print(Decimal(2) / 3)

# Every operation on awkward values, in narrow contexts, as a checksum of the results and the flags.
values = [Decimal(text) for text in "0 -0E+3 1 -2.50 1.00 7E-9 999.5 12345E+4 0.03 Inf -Inf NaN5 sNaN".split()]
singles = "abs exp ln log10 logb minus next_minus next_plus normalize number_class sqrt to_integral_exact".split()
pairs = "add compare compare_total divide divide_int max min_mag multiply power quantize remainder remainder_near".split()
for name in singles + pairs:
    total = 0
    for rounding, clamp in (decimal.ROUND_HALF_EVEN, 0), (decimal.ROUND_FLOOR, 1):
        context = Context(3, rounding, -7, 7, clamp=clamp, traps=[])
        for operands in [(a,) for a in values] if name in singles else [(a, b) for a in values for b in values[::2]]:
            context.clear_flags()
            result = getattr(context, name)(*operands)
            total = (total * 31 + sum(str((result, context)).encode())) % 1000003
    print(name, total)
