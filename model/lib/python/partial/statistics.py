"""Averages and spreads of ints and floats, computed exactly and rounded once."""
import math
from collections import Counter
from fractions import Fraction

import _rules


class StatisticsError(ValueError):
    pass


def _listed(data: object, least: int, complaint: str) -> list:
    values = list(data)
    if len(values) < least:
        raise StatisticsError(complaint)
    return values


def _exact(values: list) -> tuple:
    """The values as ints over one denominator, and that denominator."""
    if not all([type(value) in (int, float, bool) and abs(value) < math.inf for value in values]):
        _rules.unsupported("statistics of anything but finite ints and floats")
    ratios = [value.as_integer_ratio() if type(value) is float else (value, 1) for value in values]
    scale = max([denominator for _, denominator in ratios])
    return [numerator * (scale // denominator) for numerator, denominator in ratios], scale


def _like(values: list, result: Fraction) -> object:
    return result.numerator if result.denominator == 1 and float not in map(type, values) else float(result)


def mean(data: object) -> object:
    values = _listed(data, 1, "mean requires at least one data point")
    scaled, scale = _exact(values)
    return _like(values, Fraction(sum(scaled), scale * len(values)))


def fmean(data: object) -> float:
    values = _listed(data, 1, "fmean requires at least one data point")
    return math.fsum(values) / len(values)


def _middle(data: object) -> tuple:
    values = sorted(_listed(data, 1, "no median for empty data"))
    return values[(len(values) - 1) // 2], values[len(values) // 2], len(values) % 2


def median(data: object) -> object:
    low, high, odd = _middle(data)
    return low if odd else (low + high) / 2


def median_low(data: object) -> object:
    return _middle(data)[0]


def median_high(data: object) -> object:
    return _middle(data)[1]


def mode(data: object) -> object:
    ranked = Counter(_listed(data, 1, "no mode for empty data")).most_common(2)
    if len(ranked) > 1 and ranked[0][1] == ranked[1][1] and _rules.get("mode_must_be_unique"):
        _rules.unsupported("the mode of data that has several")
    return ranked[0][0]


def _spread(data: object, lost: int, name: str) -> tuple:
    """The values and their exact variance, with `lost` degrees of freedom."""
    values = _listed(data, 1 + lost, "%s requires at least %s" % (name, ("one data point", "two data points")[lost]))
    if not _rules.get("statistics_are_rounded_once"):
        _rules.caveat("rounding", "This release rounds the mean on the way, so the last digit may differ.")
    (scaled, scale), count = _exact(values), len(values)
    squares = count * sum([value * value for value in scaled]) - sum(scaled) ** 2
    return values, Fraction(squares, scale * scale * count * (count - lost))


def _root(value: Fraction) -> float:
    """The lowest of many spare bits records whether the root was exact, so that the division rounds correctly."""
    if not _rules.get("statistics_are_rounded_once"):
        return math.sqrt(value)
    shift = 64 + value.denominator.bit_length()
    whole, remainder = divmod(value.numerator << 2 * shift, value.denominator)
    root = math.isqrt(whole)
    return (root | (remainder > 0 or root * root != whole)) / (1 << shift)


def variance(data: object) -> object:
    return _like(*_spread(data, 1, "variance"))


def pvariance(data: object) -> object:
    return _like(*_spread(data, 0, "pvariance"))


def stdev(data: object) -> float:
    return _root(_spread(data, 1, "stdev")[1])


def pstdev(data: object) -> float:
    return _root(_spread(data, 0, "pstdev")[1])
