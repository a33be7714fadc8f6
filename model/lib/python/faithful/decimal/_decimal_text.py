# CPython has this in C.
"""Decimals to and from text."""
import _rules
from _decimal_numbers import adjusted, digit_count, digits_of, from_digits, is_special, shifted
from _number_layout import Specification

_SPECIAL_NAMES = {"F": "Infinity", "n": "NaN", "N": "sNaN"}


def parse(text: str) -> tuple:
    """None if it is no number."""
    negative = int(text[:1] == "-")
    text = text[text[:1] in ("+", "-"):].lower()
    if text in ("inf", "infinity"):
        return negative, 0, "F"
    kind, nan, payload = text.partition("nan")
    if nan:
        valid = kind in ("", "s") and (payload + "0").isdecimal()
        return (negative, from_digits(payload), "N" if kind else "n") if valid else None
    mantissa, marker, power = text.partition("e")
    whole, _, fraction = mantissa.partition(".")
    if not (whole + fraction).isdecimal() or (marker and not power[power[:1] in ("+", "-"):].isdecimal()):
        return None
    return negative, from_digits(whole + fraction), int(power or 0) - len(fraction)


def _split(digits: str, point: int) -> tuple:
    """The digits before and after a point that has this many of them before it."""
    if point <= 0:
        return "0", "0" * -point + digits
    return digits[:point].ljust(point, "0"), digits[point:]


def _special(number: tuple) -> str:
    return _SPECIAL_NAMES[number[2]] + (digits_of(number[1]) if number[1] else "")


def spell(number: tuple, capitals: int, engineering: bool = False) -> str:
    negative, coefficient, exponent = number
    if is_special(number):
        return "-" * negative + _special(number)
    digits = digits_of(coefficient)
    point = size = exponent + len(digits)
    if exponent > 0 or size <= -6:
        point = 1 if not engineering else (size - 1) % 3 + 1 if coefficient else (size + 1) % 3 - 1
    whole, fraction = _split(digits, point)
    power = "%s%+d" % ("eE"[capitals], size - point) if size != point else ""
    return "-" * negative + whole + (fraction and "." + fraction) + power


def _rounded(number: tuple, kind: str, precision: int, rounding: str) -> tuple:
    negative, coefficient, exponent = number
    if precision is None or (kind == "e" and not coefficient):
        return coefficient, exponent
    figures = precision + 1 if kind == "e" else max(precision, 1)
    if kind == "g" and digit_count(coefficient) <= figures:
        return coefficient, exponent
    wanted = -precision if kind in "f%" else adjusted(number) - figures + 1
    coefficient = shifted(negative, coefficient, wanted - exponent, rounding)[0]
    carried = kind in "eg" and digit_count(coefficient) > figures
    return (coefficient // 10, wanted + 1) if carried else (coefficient, wanted)


def formatted(number: tuple, text: str, capitals: int, rounding: str) -> str:
    form = Specification(text)
    if form.alternate or form.kind == "n" or "_" in form.separator or form.fraction_separator:
        _rules.unsupported("this format of a Decimal")
    if form.kind not in ("", *"eEfFgG%") or (form.zeros and form.align) or (
            form.unsigned_zero and not _rules.get("format_has_z_option")):
        raise ValueError("invalid format string")
    letter = form.kind or "gG"[capitals]
    kind, percent = letter.lower(), "%" * (letter == "%")
    if is_special(number):
        form.zeros, form.separator = False, ""
        return form.lay_out(number[0], "", _special(number) + percent)
    number = number[0], number[1], number[2] + 2 * len(percent)
    coefficient, exponent = _rounded(number, kind, form.precision, rounding)
    if not coefficient and kind in "f%":
        exponent = min(exponent, 0)
    digits = digits_of(coefficient)
    point = size = exponent + len(digits)
    if kind == "e":
        point = 1 - (form.precision or 0) if not coefficient else 1
    elif kind == "g" and (exponent > 0 or size <= -6):
        point = 1
    whole, fraction = _split(digits, point)
    power = "%s%+d" % ("eE"[letter.isupper()], size - point) if kind == "e" or size != point else ""
    negative = number[0] and not (form.unsigned_zero and not coefficient)
    return form.lay_out(negative, whole, (fraction and "." + fraction) + power + percent)
