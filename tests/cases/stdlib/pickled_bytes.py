import array
import collections
import copyreg
import datetime
import enum
import io
import pickle
import sys
import uuid


class Plain:
    class Inner:
        pass

    def method(self):
        pass


class Slotted:
    __slots__ = ("a", "__b")

    def __init__(self):
        self.a, self.__b = 1, "b"


class Numbers(list):
    pass


class Custom:
    def __getstate__(self):
        return "state"

    def __setstate__(self, state):
        self.restored = state


class Colour(enum.Enum):
    RED = 1


Point = collections.namedtuple("Point", "x y")
plain, loop, ring = Plain(), [], ([],)
plain.name, plain.me = "plain", plain
loop.append(loop)
ring[0].append(ring)
values = [
    None, True, 255, 256, -1, 2 ** 31, -2 ** 63, 10 ** 700, 1.5, 1j, "", "é€😀\\\n", b"", b"\xff", bytearray(b"ab"), (),
    (1,), (1, 2, 3, 4), [1], {"a": 1}, {1: 2, 3: 4}, {1}, frozenset([2]), loop, ring, plain, Slotted(), Numbers([1, 2]),
    Custom(), Plain.Inner, len, int, type(None), Ellipsis, range(3), slice(1), Point(1, 2), Colour.RED, KeyError("k"),
    FileNotFoundError(2, "gone", "f"), array.array("h", [1]), datetime.datetime(2024, 2, 29, tzinfo=datetime.timezone.utc),
    [collections.OrderedDict(a=1), collections.deque([1], 2), collections.defaultdict(list)],
    uuid.UUID(int=5), Plain().method, list.append, collections.Counter("aa"), [len, abs, int],
]
for value in values:
    lengths = []
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        try:
            data = pickle.dumps(value, protocol)
        except TypeError as error:
            lengths.append(str(error))
            continue
        back = pickle.loads(data)
        lengths.append((len(data), sum(data) % 997, type(back) is type(value)))
    print(lengths, data[:120])

for value in [[0] * 1001, dict.fromkeys(range(1000)), dict.fromkeys(range(1001)), set(range(1000)), "x" * 70000,
              [str(number) * 9 for number in range(3000)], collections.deque(range(1001))]:
    file = io.BytesIO()
    pickle.dump(value, file)
    pickle.dump(1, file)
    file.seek(0)
    back = pickle.load(file)
    print(len(file.getvalue()), pickle.dumps(value)[-8:], back == value, sys.getsizeof(back), pickle.load(file))

back = pickle.loads(pickle.dumps([plain, plain, Custom(), Slotted(), ring]))
print(back[0] is back[1] is back[0].me, vars(back[2]), back[3]._Slotted__b, back[4][0][0] is back[4])


class Outside(pickle.Pickler):
    def persistent_id(self, value):
        return "the plain one" if value is plain else None


class Inside(pickle.Unpickler):
    def persistent_load(self, key):
        return key.upper()

    def find_class(self, module, name):
        print("finding", module, name)
        return super().find_class(module, name)


file = io.BytesIO()
pickler = Outside(file)
pickler.dump([plain, loop, Point])
pickler.dump(loop)
unpickler = Inside(io.BytesIO(file.getvalue()))
first = unpickler.load()
print(first[0], first[2], unpickler.load() is first[1], file.getvalue())
copyreg.pickle(Custom, lambda value: (str, ("registered",)))
print(pickle.loads(pickle.dumps(Custom())))
