"""The names that `from __future__ import` binds. It is the parser that acts on them."""
import _rules


class _Feature:
    def __init__(self, optional: tuple, mandatory: tuple, compiler_flag: int) -> None:
        self.optional = optional
        self.mandatory = mandatory
        self.compiler_flag = compiler_flag

    def getOptionalRelease(self) -> tuple:
        return self.optional

    def getMandatoryRelease(self) -> tuple:
        return self.mandatory

    def __repr__(self) -> str:
        return "_Feature%r" % ((self.optional, self.mandatory, self.compiler_flag),)


_SHIFT = _rules.get("future_flag_shift")
_THREE = (3, 0, 0, "alpha", 0)

nested_scopes = _Feature((2, 1, 0, "beta", 1), (2, 2, 0, "alpha", 0), 0x10)
generators = _Feature((2, 2, 0, "alpha", 1), (2, 3, 0, "final", 0), 0)
division = _Feature((2, 2, 0, "alpha", 2), _THREE, 0x2000 << _SHIFT)
absolute_import = _Feature((2, 5, 0, "alpha", 1), _THREE, 0x4000 << _SHIFT)
with_statement = _Feature((2, 5, 0, "alpha", 1), (2, 6, 0, "alpha", 0), 0x8000 << _SHIFT)
print_function = _Feature((2, 6, 0, "alpha", 2), _THREE, 0x10000 << _SHIFT)
unicode_literals = _Feature((2, 6, 0, "alpha", 2), _THREE, 0x20000 << _SHIFT)
generator_stop = _Feature((3, 5, 0, "beta", 1), (3, 7, 0, "alpha", 0), 0x80000 << _SHIFT)
annotations = _Feature((3, 7, 0, "beta", 1), None, 0x100000 << _SHIFT)
