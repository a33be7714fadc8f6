"""What each caveat's text allows to differ. A caveat that is not listed excuses nothing."""

import re
from collections.abc import Callable

Allows = Callable[[str, str], bool]  # CPython's word, and pymemd's in its place
WORD = re.compile(r"-?\w+|\S")


def numbers(within: Callable[[int, int], bool]) -> Allows:
    def allows(real: str, ours: str) -> bool:
        return all(re.fullmatch(r"-?\d+", word) for word in (real, ours)) and within(int(real), int(ours))
    return allows


def flipped(real: str, ours: str) -> bool:
    return {real, ours} == {"True", "False"}


def addresses(real: str, ours: str) -> bool:
    return flipped(real, ours) or all(re.fullmatch(r"-?\d+|0x[0-9a-f]+", word) for word in (real, ours))


ANY_NUMBER = numbers(lambda real, ours: True)
HIGHER = numbers(lambda real, ours: real > ours)


def survivors(real: str, ours: str) -> bool:
    """Whether an object is alive, or how many are."""
    return flipped(real, ours) or ANY_NUMBER(real, ours)


# By a phrase of the text.
REPLACEMENTS: dict[str, Allows] = {
    "Addresses are simulated": addresses,
    "comparing these ids may go the other way": flipped,
    "so its real count is another": ANY_NUMBER,
    "The real count, and changes in it, may differ": ANY_NUMBER,
    "this count may be too high": numbers(lambda real, ours: real < ours),
    "this count may be out by one": numbers(lambda real, ours: abs(real - ours) == 1),
    "may include garbage left by start-up": HIGHER,
    "or lack some that the collector has already freed": ANY_NUMBER,
    "The real count includes thousands": HIGHER,
    "depends on just when the collector last ran": ANY_NUMBER,
    "may have run by now": survivors,
    "for the collector to run here": survivors,
    "it may run a little earlier or later": survivors,
    "whether one has run since this code was compiled": flipped,
    "may be a little different": numbers(lambda real, ours: abs(real - ours) <= max(3, real // 2)),
    "may have been resized at another moment": ANY_NUMBER,
    "that depth is an estimate": ANY_NUMBER,
    "the figure is only a rough one": ANY_NUMBER,
    "up to 2 kB and 2%": numbers(lambda real, ours: abs(real - ours) <= 2000 + 0.02 * real),
    "may be higher by any amount": HIGHER,
    "may differ by any amount": ANY_NUMBER,
    "may have other sizes": ANY_NUMBER,
    "the collector's count may differ": ANY_NUMBER,
}
REORDERINGS = ("in another order", "in the order in which they lie in memory", "their order is not promised",
               "it may run a little earlier or later", "may have run by now", "for the collector to run here")


def is_excused(real: str, ours: str, caveats: list[str]) -> bool:
    """Whether all that differs between two outputs is of a kind that one of these texts announces."""
    said = "\n".join(caveats)
    replacements = [allows for phrase, allows in REPLACEMENTS.items() if phrase in said]
    real_words, our_words = WORD.findall(real), WORD.findall(ours)
    if len(real_words) != len(our_words):
        return False

    def agree(first: list[str], second: list[str]) -> bool:
        pairs = zip(first, second)
        return all(one == other or any(allows(one, other) for allows in replacements) for one, other in pairs)

    if agree(real_words, our_words):
        return True
    if not any(phrase in said for phrase in REORDERINGS):
        return False
    for word in list(real_words):
        if word in our_words:
            real_words.remove(word)
            our_words.remove(word)
    return agree(real_words, our_words)
