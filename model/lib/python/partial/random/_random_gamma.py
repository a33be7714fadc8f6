# CPython makes no calls for this.
"""The gamma distribution, with a scale of 1."""
from math import e, exp, log, sqrt

import _rules

_TINY = 1e-7


def _cheng(random: object, shape: float) -> float:
    """Cheng's rejection method, for a shape above 1."""
    width = sqrt(2.0 * shape - 1.0)
    while True:
        first = random()
        if _TINY < first < 0.9999999:
            height, logit = first * first * (1.0 - random()), log(first / (1.0 - first)) / width
            value = shape * exp(logit)
            bound = shape - log(4.0) + (shape + width) * logit - value
            if bound + (1.0 + log(4.5)) - 4.5 * height >= 0.0 or bound >= log(height):
                return value


def _ahrens(random: object, shape: float) -> float:
    """Ahrens and Dieter's algorithm GS, for a shape below 1."""
    reach = (e + shape) / e
    while True:
        place = reach * random()
        value = place ** (1.0 / shape) if place <= 1.0 else -log((reach - place) / shape)
        if random() <= (exp(-value) if place <= 1.0 else value ** (shape - 1.0)):
            return value


def draw(random: object, shape: float) -> float:
    if shape != 1.0:
        return (_cheng if shape > 1.0 else _ahrens)(random, shape)
    if not _rules.get("gammavariate_skips_tiny_draws"):
        return -log(1.0 - random())
    return -log(next(drawn for drawn in iter(random, None) if drawn > _TINY))
