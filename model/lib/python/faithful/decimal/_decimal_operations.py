# CPython has this in C.
"""The operations that are methods of both Decimal and Context."""
import _decimal_arithmetic as arithmetic
import _decimal_functions as functions
import _rules
from _decimal_context import Context, checked_rounding, chosen
from _decimal_numbers import Work, adjusted, first_nan, from_int, is_nan, is_special, is_zero, total_order
from _decimal_text import spell
from _decimal_values import Decimal, create_decimal, create_decimal_from_float, make, required, result_of


def _passing_nans(operation: object) -> object:
    return lambda work, *operands: (type(operands[0][2]) is str or type(operands[-1][2]) is str) and first_nan(
        work, *operands) or operation(work, *operands)


def _compare_signal(work: Work, left: tuple, right: tuple) -> tuple:
    if is_nan(left) or is_nan(right):
        work.invalid()
    return first_nan(work, left, right) or arithmetic.compare(work, left, right)


def _is_subnormal(context: Context, number: tuple) -> bool:
    return not is_special(number) and number[1] != 0 and adjusted(number) < context.Emin


def _number_class(context: Context, number: tuple) -> str:
    if is_nan(number):
        return "NaN" if number[2] == "n" else "sNaN"
    return "+-"[number[0]] + ("Infinity" if is_special(number) else "Zero" if is_zero(number)
                              else "Subnormal" if _is_subnormal(context, number) else "Normal")


# Each takes a Work and numbers, and gives a number.
ROUNDING = {name: _passing_nans(getattr(module, name)) for module, names in [
    (arithmetic, "add compare divide divide_int logb minus multiply next_minus next_plus normalize plus quantize "
                 "remainder remainder_near scaleb subtract to_integral_exact to_integral_value"),
    (functions, "exp ln log10 power sqrt")] for name in names.split()}
ROUNDING.update(abs=_passing_nans(arithmetic.absolute), to_integral=ROUNDING["to_integral_value"], fma=arithmetic.fma,
                compare_signal=_compare_signal, max=arithmetic.extreme(1, False), min=arithmetic.extreme(-1, False),
                max_mag=arithmetic.extreme(1, True), min_mag=arithmetic.extreme(-1, True))

# Each takes a context and numbers, signals nothing, and gives what the program gets.
QUIET = {
    "compare_total": lambda _, left, right: make(from_int(total_order(left, right))),
    "compare_total_mag": lambda _, left, right: make(from_int(total_order((0,) + left[1:], (0,) + right[1:]))),
    "copy_abs": lambda _, number: make((0,) + number[1:]),
    "copy_negate": lambda _, number: make((1 - number[0],) + number[1:]),
    "copy_sign": lambda _, left, right: make(right[:1] + left[1:]),
    "is_canonical": lambda _, number: True,
    "is_finite": lambda _, number: not is_special(number),
    "is_infinite": lambda _, number: number[2] == "F",
    "is_nan": lambda _, number: is_nan(number),
    "is_normal": lambda context, number: _number_class(context, number)[1:] == "Normal",
    "is_qnan": lambda _, number: number[2] == "n",
    "is_signed": lambda _, number: number[0] == 1,
    "is_snan": lambda _, number: number[2] == "N",
    "is_subnormal": _is_subnormal,
    "is_zero": lambda _, number: is_zero(number),
    "number_class": _number_class,
    "same_quantum": lambda _, left, right: left[2] == right[2] or (is_nan(left) and is_nan(right)),
    "to_eng_string": lambda context, number: spell(number, context.capitals, True),
    "to_sci_string": lambda context, number: spell(number, context.capitals),
}

_TAKE_ROUNDING = ("quantize", "to_integral", "to_integral_exact", "to_integral_value")
_TAKE_TWO = """add compare compare_signal compare_total compare_total_mag copy_sign divide divide_int max max_mag min
    min_mag multiply power quantize remainder remainder_near same_quantum scaleb subtract""".split()


def _operand_count(name: str) -> int:
    return 3 if name == "fma" else 2 if name in _TAKE_TWO else 1


def _perform(name: str, context: Context, values: tuple, rounding: str = None) -> object:
    numbers = [required(value) for value in values]
    return QUIET[name](context, *numbers) if name in QUIET else result_of(context, ROUNDING[name], numbers, rounding)


def decimal_method(name: str) -> object:
    count = _operand_count(name)
    others = ["exp" if name == "quantize" else "other", "third"][:count - 1]
    parameters = others + ["rounding"] * (name in _TAKE_ROUNDING) + ["context"]

    def method(self: Decimal, *arguments: object, **keywords: object) -> object:
        given = {parameter: value for parameter, value in zip(parameters, arguments)}
        given.update(keywords)
        if len(given) != len(arguments) + len(keywords) or not set(others) <= set(given) <= set(parameters):
            _rules.unsupported("these arguments of Decimal." + name)
        rounding = given.get("rounding")
        return _perform(name, chosen(given.get("context")), [self] + [given[other] for other in others],
                        None if rounding is None else checked_rounding(rounding))

    return method


def _context_method(name: str) -> object:
    def method(self: Context, *values: object, **keywords: object) -> object:
        if keywords or len(values) != _operand_count(name):
            _rules.unsupported("these arguments of Context." + name)
        return _perform(name, self, values)

    return method


def quotient_and_remainder(context: Context, left: tuple, right: tuple) -> tuple:
    rest = []

    def both(work: Work, *operands: tuple) -> tuple:
        rest.append(ROUNDING["remainder"](work, *operands))
        return ROUNDING["divide_int"](work, *operands)

    return result_of(context, both, (left, right)), make(rest[0])


for _name in [*ROUNDING, *QUIET]:
    setattr(Context, _name, _context_method(_name))
Context.create_decimal, Context.create_decimal_from_float = create_decimal, create_decimal_from_float
Context.divmod = lambda self, a, b, /: quotient_and_remainder(self, required(a), required(b))
Context.copy_decimal = lambda self, a, /: a if isinstance(a, Decimal) else make(required(a))
