"""Refusing the arguments of a function that are not simulated."""
from _rules import unsupported


def refuse_options(function: str, options: object) -> None:
    if options:
        unsupported("these arguments of " + function)
