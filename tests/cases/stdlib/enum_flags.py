import enum
import sys
from enum import Flag, IntFlag, auto


def attempt(action):
    try:
        result = action()
        print(repr(result), str(result))
    except Exception as error:
        print(type(error).__name__, error)


class Style(Flag):
    BOLD = auto()
    ITALIC = auto()
    UNDER = auto()
    LOUD = BOLD | UNDER


class Mode(IntFlag):
    R = 4
    W = 2
    X = 1


print(list(Style), len(Style._value2member_map_), Style, Mode, sorted(vars(Mode)))
for action in (lambda: Style.BOLD | Style.ITALIC, lambda: Style(7), lambda: Style(0), lambda: Style(8), lambda: ~Style.BOLD,
               lambda: Style(-1), lambda: Style.LOUD & Style.UNDER, lambda: Style.LOUD ^ Style.BOLD, lambda: Style.BOLD | 1,
               lambda: Style.BOLD in Style.LOUD, lambda: (Style.BOLD | Style.ITALIC).name, lambda: bool(Style(0)),
               lambda: Mode.R | Mode.X, lambda: Mode.R | 8, lambda: 2 | Mode.X, lambda: Mode(16), lambda: ~Mode.R,
               lambda: Mode.R + 1, lambda: Mode(0), lambda: f"{Mode.R | Mode.W}", lambda: Mode("r"), lambda: Mode(-3)):
    attempt(action)
print(list(vars(Mode.R | Mode.X)), sys.getsizeof(Mode.R | Mode.X), (Mode.R | Mode.X) is Mode(5))
before = len(Mode._value2member_map_)
for value in range(32, 64):
    Mode(value)
print(len(Mode._value2member_map_) - before)

if sys.version_info >= (3, 11, 4):
    print(list(Style.LOUD), len(Style.LOUD), list(Mode(7)), enum.show_flag_values(13))
    for boundary in enum.FlagBoundary:
        Bits = Flag("Bits", {"A": 1, "C": 4}, boundary=boundary)
        for value in 2, 13, -2, -20:
            attempt(lambda: Bits(value))
        attempt(lambda: ~Bits.A)
    attempt(lambda: enum.verify(enum.NAMED_FLAGS)(Flag("Wide", {"A": 1, "ALL": 7})))
    attempt(lambda: Flag("Wide", {"A": 1, "BC": 6})(7))

    @enum.global_enum
    class Option(IntFlag):
        FAST = 1
        SAFE = 2

    print(repr(FAST | SAFE), repr(Option(9)), repr(Option(0)), SAFE)
if sys.version_info >= (3, 12):
    print(6 in Style, 64 in Style, 128 in Mode)
