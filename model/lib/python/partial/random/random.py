"""Distributions over the Mersenne Twister. Each draws what CPython's does, so that a seed gives the same sequence."""
import math as _math
from operator import index as _index

import _rules
from _random import Random as _Twister
from _random_gamma import draw as _gamma

_SCALES_FLOATS = _rules.get("random_scales_floats")
_CHECKS_TYPES = _rules.get("random_checks_argument_types")
_TAKES_FLOATS = _rules.get("randrange_takes_floats")
_TEXT = (str, bytes, bytearray)


def _whole(number: object, role: str) -> int:
    if not _TAKES_FLOATS:
        return _index(number)
    if int(number) != number:
        raise ValueError("non-integer %s for randrange()" % role)
    return int(number)


def _empty_range(start: int, stop: int, step: int) -> ValueError:
    if not _TAKES_FLOATS:
        return ValueError("empty range in randrange%r" % ((start, stop) if step == 1 else (start, stop, step),))
    detail = " (%d, %d, %d)" % (start, stop, stop - start)
    return ValueError("empty range for randrange()" + (detail if step == 1 else ""))


def _running_totals(weights: object) -> list:
    totals = []
    for weight in weights:
        totals.append(totals[-1] + weight if totals else weight)
    return totals


def _digest(text: object, version: int) -> int:
    if version != 2:
        _rules.unsupported("seeding random with text, in an older way")
    from hashlib import sha512
    data = text.encode() if isinstance(text, str) else bytes(text)
    return int.from_bytes(data + sha512(data).digest(), "big")


class Random(_Twister):
    VERSION = 3

    def __init__(self, x: object = None) -> None:
        own = vars(type(self))
        if "random" in own and "getrandbits" not in own:
            _rules.unsupported("a subclass of random.Random with its own random() and no getrandbits()")
        self.seed(x)

    def seed(self, a: object = None, version: int = 2) -> None:
        if isinstance(a, _TEXT) and _rules.get("random_digests_text_seeds"):
            a = _digest(a, version)
        if _CHECKS_TYPES and not (a is None or isinstance(a, (int, float))):
            raise TypeError("The only supported seed types are:\nNone, int, float, str, bytes, and bytearray.")
        _Twister.seed(self, a)
        self.gauss_next = None

    def getstate(self) -> tuple:
        return self.VERSION, _Twister.getstate(self), self.gauss_next

    def setstate(self, state: tuple) -> None:
        _, words, self.gauss_next = state
        _Twister.setstate(self, words)

    def __reduce__(self) -> tuple:
        return self.__class__, (), self.getstate()

    __getstate__, __setstate__ = getstate, setstate

    if _SCALES_FLOATS:
        def _below(self, limit: int) -> int:
            if limit < 2 ** 53:
                return int(self.random() * limit)
            return self._draw_below(limit, int(1.00001 + _math.log(limit - 1, 2.0)))
    else:
        def _below(self, limit: int) -> int:
            return self._draw_below(limit, limit.bit_length())

    def _draw_below(self, limit: int, bits: int) -> int:
        while True:
            drawn = self.getrandbits(bits)
            if drawn < limit:
                return drawn

    def randrange(self, start: int, stop: int = None, step: int = 1) -> int:
        start = _whole(start, "arg 1")
        if stop is None:
            if start <= 0:
                raise ValueError("empty range for randrange()")
            return self._below(start)
        stop, step = _whole(stop, "stop"), _whole(step, "step")
        if step == 0:
            raise ValueError("zero step for randrange()")
        count = -((start - stop) // step)
        if count <= 0:
            raise _empty_range(start, stop, step)
        return int(start + step * self._below(count))

    def randint(self, a: int, b: int) -> int:
        if type(a) is int is type(b) and a <= b:
            return int(a + self._below(b - a + 1))
        if _rules.get("randint_checks_its_own_range") and _index(b) < _index(a):
            raise ValueError("empty range in randint(%d, %d)" % (a, b))
        return self.randrange(a, b + 1)

    def randbytes(self, n: int) -> bytes:
        return self.getrandbits(8 * n).to_bytes(n, "little")

    def choice(self, seq: object) -> object:
        if not len(seq):
            raise IndexError("Cannot choose from an empty sequence")
        return seq[self._below(len(seq))]

    def choices(self, population: object, weights: object = None, *, cum_weights: object = None, k: int = 1) -> list:
        count = len(population)
        if weights is None and cum_weights is None:
            return [population[int(self.random() * count)] for _ in range(k)]
        if weights is not None and cum_weights is not None:
            raise TypeError("Cannot specify both weights and cumulative weights")
        totals = _running_totals(weights) if cum_weights is None else cum_weights
        if len(totals) != count:
            raise ValueError("The number of weights does not match the population")
        if totals[-1] <= 0 and _rules.get("random_checks_total_weight"):
            raise ValueError("Total of weights must be greater than zero")
        from bisect import bisect
        return [population[bisect(totals, self.random() * totals[-1], 0, count - 1)] for _ in range(k)]

    def shuffle(self, x: list, random: object = None) -> None:
        if random is not None and _CHECKS_TYPES:
            raise TypeError("Random.shuffle() takes 2 positional arguments but 3 were given")
        for last in range(len(x) - 1, 0, -1):
            other = self._below(last + 1) if random is None else int(random() * (last + 1))
            x[last], x[other] = x[other], x[last]

    def sample(self, population: object, k: int, *, counts: object = None) -> list:
        if counts is not None:
            return self._sample_repeated(population, k, _running_totals(counts))
        if isinstance(population, dict) or not hasattr(population, "__getitem__"):
            if _CHECKS_TYPES or not (_SCALES_FLOATS or hasattr(population, "isdisjoint")):
                raise TypeError("Population must be a sequence.  For dicts or sets, use sorted(d).")
        count = len(population)
        if not 0 <= k <= count:
            raise ValueError("sample larger than population" if _SCALES_FLOATS
                             else "Sample larger than population or is negative")
        # CPython copies the population if that takes less memory than a set of the chosen places would.
        set_slots = 21 + (4 ** _math.ceil(_math.log(3 * k, 4)) if k > 5 else 0)
        if count <= set_slots or isinstance(population, dict):
            return self._sample_from_copy(list(population), k)
        if not hasattr(population, "__getitem__"):
            if _SCALES_FLOATS and k:
                self.random()  # 2.x draws once before it finds that a set has no places.
            population = tuple(population)
        return self._sample_by_place(population, k)

    def _sample_repeated(self, population: object, wanted: int, totals: list) -> list:
        if len(totals) != len(population):
            raise ValueError("The number of counts does not match the population")
        if not totals or not isinstance(totals[-1], int) or totals[-1] <= 0:
            _rules.unsupported("these counts of random.sample")
        from bisect import bisect
        return [population[bisect(totals, place)] for place in self.sample(range(totals[-1]), wanted)]

    def _sample_from_copy(self, pool: list, wanted: int) -> list:
        chosen = [None] * wanted
        for turn in range(wanted):
            place = self._below(len(pool))
            chosen[turn], pool[place] = pool[place], pool[-1]
            pool.pop()
        return chosen

    def _sample_by_place(self, population: object, wanted: int) -> list:
        chosen, taken = [None] * wanted, set()
        while len(taken) < wanted:
            place = self._below(len(population))
            if place not in taken:
                chosen[len(taken)] = population[place]
                taken.add(place)
        return chosen

    def uniform(self, a: float, b: float) -> float:
        return a + (b - a) * self.random()

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        """Box and Muller's method gives two values at a time; the second is kept for the next call."""
        deviation, self.gauss_next = self.gauss_next, None
        if deviation is None:
            angle = self.random() * (2 * _math.pi)
            radius = _math.sqrt(-2.0 * _math.log(1.0 - self.random()))
            deviation, self.gauss_next = _math.cos(angle) * radius, _math.sin(angle) * radius
        return mu + deviation * sigma

    def normalvariate(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        """Kinderman and Monahan's ratio of uniforms."""
        spread = 4 * _math.exp(-0.5) / _math.sqrt(2.0)
        while True:
            across, height = self.random(), 1.0 - self.random()
            deviation = spread * (across - 0.5) / height
            if deviation * deviation / 4.0 <= -_math.log(height):
                return mu + deviation * sigma

    def lognormvariate(self, mu: float, sigma: float) -> float:
        return _math.exp(self.normalvariate(mu, sigma))

    def expovariate(self, lambd: float = 1.0) -> float:
        if not _rules.get("expovariate_skips_tiny_draws"):
            return -_math.log(1.0 - self.random()) / lambd
        while True:
            drawn = self.random()
            if drawn > 1e-7:
                return -_math.log(drawn) / lambd

    def triangular(self, low: float = 0.0, high: float = 1.0, mode: float = None) -> float:
        drawn = self.random()
        if mode is not None and low == high:
            return low
        peak = 0.5 if mode is None else (mode - low) / (high - low)
        if drawn > peak:
            return high + (low - high) * _math.sqrt((1.0 - drawn) * (1.0 - peak))
        return low + (high - low) * _math.sqrt(drawn * peak)

    def paretovariate(self, alpha: float) -> float:
        drawn = 1.0 - self.random()
        return 1.0 / drawn ** (1.0 / alpha) if _rules.get("paretovariate_divides") else drawn ** (-1.0 / alpha)

    def weibullvariate(self, alpha: float, beta: float) -> float:
        return alpha * (-_math.log(1.0 - self.random())) ** (1.0 / beta)

    def gammavariate(self, alpha: float, beta: float) -> float:
        if alpha <= 0.0 or beta <= 0.0:
            raise ValueError("gammavariate: alpha and beta must be > 0.0")
        return _gamma(self.random, alpha) * beta

    def betavariate(self, alpha: float, beta: float) -> float:
        first = self.gammavariate(alpha, 1.0)
        return first / (first + self.gammavariate(beta, 1.0)) if first else 0.0


_inst = Random()
seed, getstate, setstate = _inst.seed, _inst.getstate, _inst.setstate
random, getrandbits, randbytes = _inst.random, _inst.getrandbits, _inst.randbytes
randrange, randint = _inst.randrange, _inst.randint
choice, choices, shuffle, sample = _inst.choice, _inst.choices, _inst.shuffle, _inst.sample
uniform, gauss, expovariate = _inst.uniform, _inst.gauss, _inst.expovariate
normalvariate, lognormvariate = _inst.normalvariate, _inst.lognormvariate
triangular, paretovariate, weibullvariate = _inst.triangular, _inst.paretovariate, _inst.weibullvariate
gammavariate, betavariate = _inst.gammavariate, _inst.betavariate
