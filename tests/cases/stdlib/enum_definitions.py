import copy
import enum
import sys
from collections import namedtuple
from dataclasses import dataclass
from enum import Enum, IntEnum, auto, unique


def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


def define(source):
    attempt(lambda: exec(source, dict(globals())))


class Color(Enum):
    RED = 1
    GREEN = auto()
    CRIMSON = 1
    LISTED = [2]

    def describe(self):
        return self.name.lower()


print(list(vars(Color.RED)), sys.getsizeof(Color.RED), sys.getsizeof(vars(Color.RED)))
print(sorted(vars(Color)), dir(Color), Color.__doc__, type(Color), Color.__members__)
print(Color([2]), Color.CRIMSON, list(reversed(Color)), len(Color), Color["GREEN"].describe(), Color._value2member_map_)
print(copy.deepcopy(Color.RED) is Color.RED, f"{Color.RED:>12}", isinstance(Color.RED, Color))
for action in (lambda: Color(9), lambda: Color["X"], lambda: Color.X, lambda: Color.RED.x, lambda: Color.RED < Color.GREEN,
               lambda: setattr(Color, "RED", 2), lambda: delattr(Color, "RED"), lambda: setattr(Color.RED, "value", 2),
               lambda: Color.RED in Color, lambda: hasattr(Color, "name")):
    attempt(action)
define("class More(Color): BLUE = 5")
define("class Twice(Enum):\n A = 1\n A = 2")
define("class Odd(Enum): _odd_ = 1")
define("class Odd(Enum): mro = 1")
define("class Odd(Enum, int): A = 1")
define("class Odd(Enum):\n _order_ = 'B A'\n A = 1\n B = 2")
define("@unique\nclass Same(Enum):\n A = 1\n B = 1")


class Field(Enum):
    name = 1
    value = 2


print(Field.name, Field.value.name, Field.name.value, list(Field))


class Planet(Enum):
    EARTH = (5.9, 6.3)

    def __init__(self, mass, radius):
        self.mass, self.radius = mass, radius

    @property
    def ratio(self):
        return round(self.mass / self.radius, 2)


print(Planet.EARTH.ratio, list(vars(Planet.EARTH)), Planet((5.9, 6.3)))


class Status(int, Enum):
    def __new__(cls, code, phrase):
        member = int.__new__(cls, code)
        member._value_, member.phrase = code, phrase
        return member

    OK = 200, "fine"

    @classmethod
    def _missing_(cls, value):
        return cls.OK if value == "fine" else 5 if value == 5 else None


print(repr(Status(200)), Status("fine").phrase, Status.OK + 1, str(Status.OK), f"{Status.OK}", list(vars(Status.OK)))
attempt(lambda: Status(5))


class Named(str, Enum):
    def _generate_next_value_(name, start, count, last_values):
        return name.title()


class Side(Named):
    _ignore_ = "spare"
    spare = 1
    LEFT = auto()


print(list(Side), Side.LEFT == "Left", f"{Side.LEFT}", "%s" % Side.LEFT, Side.LEFT.upper(), hasattr(Side, "spare"))
Point = namedtuple("Point", "x y")


class Corner(Point, Enum):
    TOP = 0, 1


@dataclass(frozen=False)
class Size:
    width: int


class Paper(Size, Enum):
    A4 = 210


print(repr(Corner.TOP), Corner.TOP.y, Paper.A4.width, repr(Paper.A4))
Level = IntEnum("Level", "LOW, HIGH", start=10)
print(list(Level), Level.__module__, str(Level.LOW), f"{Level.LOW:03}", sys.getsizeof(Level.LOW), Level.LOW < 11)
print(list(Enum("A", {"X": "x"})), list(Enum("B", [("Y", 2.5)], module="m", qualname="Q.B")), list(Enum("C", ["Z"], type=str)))

if sys.version_info >= (3, 11):
    class Word(enum.StrEnum):
        ONE = auto()
        __hidden = 1
        plain = enum.nonmember(2)
        TWO = enum.member("2")

        @enum.property
        def loud(self):
            return self.upper()

    print(list(Word), str(Word.ONE), Word.plain, Word.ONE.loud, sys.getsizeof(Word.ONE), vars(auto()))
    define("class Bad(enum.StrEnum): A = 1")
    define("class Pair(Enum):\n A = auto(), 'a'\n B = auto(), 'b'\nprint(list(Pair))")
    define("@enum.verify(enum.UNIQUE)\nclass Same(Enum):\n A = 1\n B = 1")
    define("@enum.verify(enum.CONTINUOUS)\nclass Gap(Enum):\n A = 1\n B = 4")
    define("class Ratio(float, enum.ReprEnum): HALF = 0.5\nprint(Ratio.HALF, repr(Ratio.HALF))")
if sys.version_info >= (3, 12):
    print(1 in Color, 9 in Color, [2] in Color, Planet(5.9, 6.3), dir(Color.RED))
if sys.version_info >= (3, 13):
    Color.RED._add_alias_("SCARLET")
    Color.RED._add_value_alias_(7)
    print(Color.SCARLET, Color(7))
    define("class Outer(Enum):\n A = 1\n class Inner: pass\nprint(list(Outer))")
