"""Exact sums of any real numbers, and giving a result the type of its data."""
import math
from fractions import Fraction

import _rules

__name__ = "statistics"


class StatisticsError(ValueError):
    pass


def _common_type(known: type, other: type) -> type:
    if issubclass(known, other) or issubclass(other, int):
        return known
    if issubclass(other, known) or issubclass(known, int) or (known, other) == (Fraction, float):
        return other
    if (known, other) == (float, Fraction):
        return known
    _rules.unsupported("statistics of both %s and %s" % (known.__name__, other.__name__))


def _ratio(value: object) -> tuple:
    if hasattr(value, "numerator"):
        return value.numerator, value.denominator
    if not hasattr(value, "as_integer_ratio"):
        raise TypeError("can't convert type '%s' to numerator/denominator" % type(value).__name__)
    if not (value.is_finite() if hasattr(value, "is_finite") else math.isfinite(value)):
        _rules.unsupported("statistics of an infinity or a NaN")
    return value.as_integer_ratio()


def totals(data: object, with_squares: bool = False) -> tuple:
    """The type of the data, its count, its sum and the sum of its squares."""
    kind, count, sums, squares = int, 0, {}, {}
    for value in data:
        numerator, denominator = _ratio(value)
        kind, count = kind if type(value) is kind else _common_type(kind, type(value)), count + 1
        sums[denominator] = sums.get(denominator, 0) + numerator
        if with_squares:
            squares[denominator] = squares.get(denominator, 0) + numerator * numerator
    return (kind, count, sum([Fraction(above, below) for below, above in sums.items()]),
            sum([Fraction(above, below * below) for below, above in squares.items()]))


def converted(value: Fraction, kind: type) -> object:
    if hasattr(kind, "quantize"):
        return kind(value.numerator) / kind(value.denominator)
    return float(value) if issubclass(kind, int) and value.denominator != 1 else kind(value)


def spread(data: object, centre: object, lost: int, name: str) -> tuple:
    """The exact variance, with `lost` degrees of freedom, and the type of the data."""
    corrects = _rules.get("statistics_correct_rounded_mean")
    if corrects and centre is None:
        data = list(data)
        kind, count, total, _ = totals(data)
        rounded = converted(total / count, kind) if count else 0
        kind, count, squares, _ = totals([(value - rounded) ** 2 for value in data])
        total = totals([value - rounded for value in data])[2]
    elif centre is None:
        kind, count, total, squares = totals(data, True)
    else:
        (kind, count, squares, _), total = totals((value - centre) * (value - centre) for value in data), 0
    if count <= lost:
        name = name if _rules.get("statistics_are_rounded_once") else name.replace("stdev", "variance")
        raise StatisticsError("%s requires at least %s" % (name, ("one data point", "two data points")[lost]))
    return (squares - Fraction(total * total, count)) / (count - lost), kind


def root(value: Fraction, kind: type) -> object:
    """The lowest of many spare bits records whether the root was exact, so that the division rounds correctly."""
    if hasattr(kind, "quantize"):
        if _rules.get("statistics_are_rounded_once"):
            _rules.caveat("rounding", "The last digit of a Decimal's standard deviation may differ.")
        return converted(value, kind).sqrt() if value or not _rules.get("statistics_are_rounded_once") else kind("0.0")
    if not _rules.get("statistics_are_rounded_once"):
        return math.sqrt(converted(value, kind))
    shift = 64 + value.denominator.bit_length()
    whole, remainder = divmod(value.numerator << 2 * shift, value.denominator)
    floor = math.isqrt(whole)
    return (floor | (remainder > 0 or floor * floor != whole)) / (1 << shift)


def dot(left: object, right: object) -> float:
    if _rules.get("statistics_use_sumprod"):
        return math.sumprod(left, right)
    return math.fsum([first * second for first, second in zip(left, right)])
