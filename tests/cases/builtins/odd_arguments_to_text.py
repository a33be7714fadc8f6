# Buffers and other unusual arguments to the methods of text, bytes and ints.
from array import array
def show(*actions):
    for action in actions:
        try: print(repr(action()))
        except Exception as error: print(type(error).__name__, error)

class One:
    def __index__(self): return 1
view = memoryview(b"abca")
show(lambda: b"a-b".partition(array("b", b"-")), lambda: "".__rmod__(b""), lambda: "" % int, lambda: bytes(int),
     lambda: reversed(int), lambda: int.from_bytes(One(), "big"), lambda: (-1).to_bytes(0, "big", signed=True),
     lambda: (1).to_bytes(1, None), lambda: int(bytearray(b"a")), lambda: bytearray(1).__setitem__("a", -1),
     lambda: bytearray().extend("a"), lambda: "%c" % None, lambda: "%c" % "ab", lambda: b"%c" % b"ab",
     lambda: [].__setitem__(slice(0, 1), 1), lambda: view.cast("H", [2]).shape, lambda: view.cast("H", (3,)),
     lambda: str(UnicodeTranslateError("ab", 0, 1, "why")), lambda: UnicodeEncodeError("a", b"", 0, 1, "why"),
     lambda: UnicodeDecodeError("a", bytearray(b"ab"), 0, 1, "why").object)
if hasattr(view, "index"):
    show(lambda: (view.count(97), view.index(97, 1), view.index(99, -3, 9)), lambda: view.index(0),
         lambda: bytes.fromhex(memoryview(b"61")), lambda: view.tobytes("X"))
