"""ForwardRef, on the releases whose annotations are not lazy."""
import typing

import _rules
from _annotations import compile_reference, globals_of
from _typing_aliases import _Final, _either, _either_reflected
from _typing_checks import HAS_VARIADICS, _type_check

__name__ = "typing"
_KNOWS_MODULE = _rules.get("typing_forms_are_functions")


class ForwardRef(_Final, _root=True):
    __slots__ = ("__forward_arg__", "__forward_code__", "__forward_evaluated__", "__forward_value__",
                 "__forward_is_argument__", *(("__forward_is_class__", "__forward_module__") if _KNOWS_MODULE else ()))

    def __init__(self, arg: str, is_argument: bool = True, module: str = None, *, is_class: bool = False) -> None:
        if not isinstance(arg, str):
            raise TypeError("Forward reference must be a string -- got %r" % (arg,))
        self.__forward_arg__, self.__forward_code__ = arg, compile_reference(arg, HAS_VARIADICS)
        self.__forward_evaluated__, self.__forward_value__, self.__forward_is_argument__ = False, None, is_argument
        if _KNOWS_MODULE:
            self.__forward_is_class__, self.__forward_module__ = is_class, module

    def _module(self) -> str:
        return self.__forward_module__ if _KNOWS_MODULE else None

    def _resolve(self, scope: object) -> object:
        """It keeps its last value, which serves again when there are no separate locals."""
        if self.__forward_arg__ in scope.under_way:
            return self
        if not self.__forward_evaluated__ or scope.outer is not scope.inner:
            in_class = _KNOWS_MODULE and self.__forward_is_class__
            outer = globals_of(self._module(), scope.outer) if self._module() else scope.outer
            scope = scope.with_globals(outer).with_type_parameters(in_class)
            value = _type_check(eval(self.__forward_code__, scope.outer, scope.inner),
                                "Forward references must evaluate to types.", self.__forward_is_argument__, in_class)
            self.__forward_value__ = typing._resolve(value, scope.within(self)) if _KNOWS_MODULE else value
            self.__forward_evaluated__ = True
        return self.__forward_value__

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, ForwardRef):
            return NotImplemented
        if self.__forward_arg__ != other.__forward_arg__:
            return False
        if self.__forward_evaluated__ and other.__forward_evaluated__:
            return self.__forward_value__ == other.__forward_value__
        return self._module() == other._module()

    def __hash__(self) -> int:
        return hash((self.__forward_arg__, self.__forward_module__) if _KNOWS_MODULE else self.__forward_arg__)

    def __repr__(self) -> str:
        module = ", module=%r" % self._module() if HAS_VARIADICS and self._module() else ""
        return "ForwardRef(%r%s)" % (self.__forward_arg__, module)

    if HAS_VARIADICS:
        __or__, __ror__ = _either, _either_reflected
