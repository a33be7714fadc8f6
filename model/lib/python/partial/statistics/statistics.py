"""Averages, spreads and relations of numbers."""
import math
from collections import Counter as _Counter, namedtuple as _namedtuple

import _rules
from _statistics_sums import StatisticsError, converted, dot, root, spread, totals

LinearRegression = _namedtuple("LinearRegression", "slope intercept")
_REVISED = _rules.get("statistics_take_edge_cases")


def mean(data: object) -> object:
    kind, count, total, _ = totals(data)
    if not count:
        raise StatisticsError("mean requires at least one data point")
    return converted(total / count, kind)


def fmean(data: object, weights: object = None) -> float:
    values = data if hasattr(data, "__len__") else list(data)
    if weights is None:
        if not len(values):
            raise StatisticsError("fmean requires at least one data point")
        return math.fsum(values) / len(values)
    if not _rules.get("statistics_are_rounded_once"):
        _rules.unsupported("a weighted fmean on this release")
    weights = list(weights)
    if len(weights) != len(values):
        raise StatisticsError("data and weights must be the same length")
    if not math.fsum(weights):
        raise StatisticsError("sum of weights must be non-zero")
    return dot(values, weights) / math.fsum(weights)


def geometric_mean(data: object) -> float:
    values = list(data)
    if not values or not all([0 < value < math.inf for value in values]):
        _rules.unsupported("the geometric mean of anything but positive numbers")
    return math.exp(math.fsum(map(math.log, values)) / len(values))


def harmonic_mean(data: object, weights: object = None) -> object:
    values = list(data)
    if not values:
        raise StatisticsError("harmonic_mean requires at least one data point")
    shares = [1] * len(values) if weights is None else list(weights)
    if len(shares) != len(values):
        raise StatisticsError("Number of weights does not match data size")
    if min(shares) <= 0 or (min(values) < 0 and 0 in values):
        _rules.unsupported("this harmonic mean")
    if min(values) < 0:
        raise StatisticsError("harmonic mean does not support negative values")
    if len(values) == 1 and weights is None:
        return values[0]
    if 0 in values:
        return 0
    kind, _, total, _ = totals([share / value for share, value in zip(shares, values)])
    return converted(totals(shares)[2] / total, kind)


def _ordered(data: object) -> list:
    values = sorted(data)
    if not values:
        raise StatisticsError("no median for empty data")
    return values


def median(data: object) -> object:
    values = _ordered(data)
    half = len(values) // 2
    return values[half] if len(values) % 2 else (values[half - 1] + values[half]) / 2


def median_low(data: object) -> object:
    values = _ordered(data)
    return values[(len(values) - 1) // 2]


def median_high(data: object) -> object:
    values = _ordered(data)
    return values[len(values) // 2]


def multimode(data: object) -> list:
    counts = _Counter(iter(data))
    most = max(counts.values(), default=0)
    return [value for value, count in counts.items() if count == most]


def mode(data: object) -> object:
    modes = multimode(data)
    if not modes:
        raise StatisticsError("no mode for empty data")
    if len(modes) > 1 and _rules.get("mode_must_be_unique"):
        raise StatisticsError("no unique mode; found %d equally common values" % len(modes))
    return modes[0]


def quantiles(data: object, *, n: int = 4, method: str = "exclusive") -> list:
    if n < 1:
        raise StatisticsError("n must be at least 1")
    values = sorted(data)
    if len(values) == 1 and _REVISED:
        return values * (n - 1)
    if len(values) < 2:
        raise StatisticsError("must have at least " + ("one data point" if _REVISED else "two data points"))
    if method not in ("inclusive", "exclusive"):
        raise ValueError("Unknown method: %r" % (method,))
    cuts = []
    for step in range(1, n):
        position = step * (len(values) - 1) if method == "inclusive" else step * (len(values) + 1) - n
        below = min(max(position // n, 0), len(values) - 2)
        beyond = position - below * n
        cuts.append((values[below] * (n - beyond) + values[below + 1] * beyond) / n)
    return cuts


def variance(data: object, xbar: object = None) -> object:
    return converted(*spread(data, xbar, 1, "variance"))


def pvariance(data: object, mu: object = None) -> object:
    return converted(*spread(data, mu, 0, "pvariance"))


def stdev(data: object, xbar: object = None) -> object:
    return root(*spread(data, xbar, 1, "stdev"))


def pstdev(data: object, mu: object = None) -> object:
    return root(*spread(data, mu, 0, "pstdev"))


def _centred(x: list, y: list, name: str) -> list:
    if len(x) != len(y):
        raise StatisticsError(name + " requires that both inputs have same number of data points")
    if len(x) < 2:
        raise StatisticsError(name + " requires at least two data points")
    return [[value - centre for value in values] for values, centre in ((x, fmean(x)), (y, fmean(y)))]


def covariance(x: list, y: list, /) -> float:
    return dot(*_centred(x, y, "covariance")) / (len(x) - 1)


def correlation(x: list, y: list, /, *, method: str = "linear") -> float:
    if method != "linear":
        _rules.unsupported("this method of correlation")
    x, y = _centred(x, y, "correlation")
    across, up = dot(x, x), dot(y, y)
    if not across or not up:
        raise StatisticsError("at least one of the inputs is constant")
    scale = math.sqrt(across * up)
    if _REVISED:  # One step of Newton's method mends the root.
        scale += dot((across, scale), (up, -scale)) / (2.0 * scale)
    return dot(x, y) / scale


def linear_regression(x: list, y: list, /, *, proportional: bool = False) -> tuple:
    across, up = _centred(x, y, "linear regression")
    if proportional:
        across, up = x, y
    if not dot(across, across):
        raise StatisticsError("x is constant")
    slope = float(dot(across, up)) / dot(across, across)
    return LinearRegression(slope, 0.0 if proportional else fmean(y) - slope * fmean(x))
