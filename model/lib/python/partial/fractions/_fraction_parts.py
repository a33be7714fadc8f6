# CPython makes no calls for this.
"""A numerator and a denominator, from other values and as text."""
from math import gcd
from numbers import Rational

import _rules
from _number_layout import Specification

_ONLY_KNOWN_TYPES = not _rules.get("fraction_takes_any_ratio")


def reduced(numerator: int, denominator: int) -> tuple:
    if denominator == 0:
        raise ZeroDivisionError("Fraction(%s, 0)" % numerator)
    common = -gcd(numerator, denominator) if denominator < 0 else gcd(numerator, denominator)
    return numerator // common, denominator // common


def _is_number(digits: str) -> bool:
    groups = digits.split("_") if _rules.get("fraction_reads_underscores") else [digits]
    return all([group.isdecimal() if hasattr(group, "isdecimal") else group.isdigit() for group in groups])


def _parse(text: str) -> tuple:
    body = text.strip().lower()
    sign, body = -1 if body[:1] == "-" else 1, body[body[:1] in ("+", "-"):]
    above, slash, below = body.partition("/")
    if _rules.get("fraction_reads_spaced_slash"):
        above, below = above.rstrip(), below.lstrip()
    if slash and _is_number(above) and _is_number(below):
        return reduced(sign * int(above), int(below))
    mantissa, marker, power = body.partition("e")
    whole, _, places = mantissa.partition(".")
    if (not (whole or places) or not all([_is_number(part) for part in (whole, places) if part])
            or (marker and not _is_number(power[power[:1] in ("+", "-"):]))):
        raise ValueError("Invalid literal for Fraction: %r" % text)
    scale = int(power or 0) - len(places.replace("_", ""))
    return reduced(sign * int(whole + places) * 10 ** max(scale, 0), 10 ** max(-scale, 0))


def has_ratio(value: object) -> bool:
    if _ONLY_KNOWN_TYPES:
        return any([base.__name__ in ("float", "Decimal") for base in type(value).__mro__])
    return hasattr(value, "as_integer_ratio") and not isinstance(value, type)


def parts_of(value: object, denominator: object) -> tuple:
    if denominator is not None:
        if type(value) is int is type(denominator):
            return reduced(value, denominator)
        if isinstance(value, Rational) and isinstance(denominator, Rational):
            return reduced(value.numerator * denominator.denominator, denominator.numerator * value.denominator)
        raise TypeError("both arguments should be Rational instances")
    if type(value) is int or isinstance(value, Rational):
        return value.numerator, value.denominator
    if isinstance(value, str):
        return _parse(value)
    if not _rules.get("fraction_takes_any_number"):
        _rules.unsupported("Fraction(%r) on this release" % (value,))
    if has_ratio(value):
        return value.as_integer_ratio()
    raise TypeError("argument should be a string or a Rational instance"
                    + " or have the as_integer_ratio() method" * (not _ONLY_KNOWN_TYPES))


def nearest(numerator: int, denominator: int, places: int = 0) -> int:
    """In units of 10 ** -places, with a tie going to the even one."""
    denominator *= 10 ** max(-places, 0)
    whole, rest = divmod(numerator * 10 ** max(places, 0), denominator)
    return whole + (2 * rest + whole % 2 > denominator)


def _significant(numerator: int, denominator: int, figures: int) -> tuple:
    """That many digits, and the power of ten of the first."""
    power = len(str(numerator)) - len(str(denominator)) if numerator else 0
    power -= 0 < numerator * 10 ** max(-power, 0) < denominator * 10 ** max(power, 0)
    digits = str(nearest(numerator, denominator, figures - 1 - power)).zfill(figures)
    return digits[:figures], power + (len(digits) > figures)


def _as_float(form: Specification, numerator: int, denominator: int) -> str:
    kind, precision, size = form.kind.lower(), 6 if form.precision is None else form.precision, abs(numerator)
    if kind in "f%":
        digits, places = str(nearest(size, denominator, precision + 2 * (kind == "%"))), precision
        suffix = "%" * (kind == "%")
    else:
        digits, power = _significant(size, denominator, precision + 1 if kind == "e" else max(precision, 1))
        plain = kind == "g" and -4 <= power < len(digits)
        places = len(digits) - 1 - power * plain
        suffix = "" if plain else "%s%+03d" % ("eE"[form.kind.isupper()], power)
    digits = digits.zfill(places + 1)
    whole, fraction = digits[:len(digits) - places], digits[len(digits) - places:]
    if kind == "g" and not form.alternate:
        fraction = fraction.rstrip("0")
    if form.fraction_separator:
        _rules.unsupported("this format of a Fraction")
    form.zeros = form.zeros or (form.fill, form.align) == ("0", "=") and _rules.get("fraction_takes_any_ratio")
    negative = numerator < 0 and not (form.unsigned_zero and not digits.strip("0"))
    return form.lay_out(negative, whole, "." * bool(fraction or form.alternate) + fraction + suffix)


def formatted(value: Rational, text: str) -> str:
    form = Specification(text)
    if len(form.kind) == 1 and form.kind in "eEfFgG%" and not (form.align and form.zeros):
        return _as_float(form, value.numerator, value.denominator)
    if (form.kind or form.zeros or form.unsigned_zero or form.precision is not None or form.fraction_separator
            or not _rules.get("fraction_formats_as_ratio")):
        raise ValueError("Invalid format specifier %r for object of type %r" % (text, type(value).__name__))
    below = "/" + form.grouped(str(value.denominator)) if value.denominator > 1 or form.alternate else ""
    return form.lay_out(value.numerator < 0, str(abs(value.numerator)), below)
