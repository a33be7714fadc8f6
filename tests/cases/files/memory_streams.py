import copy, gc, io, sys


def show(f):
    try:
        print(repr(f()))
    except Exception as error:
        print("%s: %s" % (type(error).__name__, error))


b = io.BytesIO(b"one\ntwo\r\nthree")
for step in (b.readline, b.tell, lambda: b.read(2), b.readlines, lambda: b.seek(20), lambda: b.write(b"!"), b.getvalue,
             lambda: b.truncate(3), b.getvalue, lambda: b.seek(-1), lambda: b.seek(0, 5), lambda: b.write(u"x"),
             lambda: b.read("1"), lambda: b.seek(1.5), lambda: copy.deepcopy(b).getvalue(), b.fileno, b.detach, b.isatty, b.close, b.read, lambda: b.closed):
    show(step)
grown = io.BytesIO()
for count in (0, 1, 1, 7, 100, 3, 1000, 50):
    grown.write(b"x" * count)
    print(sys.getsizeof(grown))
value = grown.getvalue()
print(sys.getsizeof(grown), value is grown.getvalue(), sys.getrefcount(value))
view = grown.getbuffer()
view[0] = 65
show(lambda: grown.write(b"y"))
view.release()
show(lambda: (grown.write(b"y"), grown.getvalue()[:2], value[:2]))
print(io.BytesIO(value).read() is value, len(gc.get_referents(grown)))
for newline in (None, "", "\n", "\r", "\r\n"):
    s = io.StringIO("a\nb\r\nc\rd", newline)
    print(s.readlines(), repr(s.getvalue()), repr(s.newlines))
s = io.StringIO()
for step in (lambda: s.write("h\xe9"), lambda: s.write(b""), lambda: s.seek(4), lambda: s.write("\u4e16"), s.getvalue,
             lambda: s.seek(1, 1), lambda: s.truncate(-1), lambda: io.StringIO(1), lambda: io.StringIO("", "x"),
             lambda: sys.getsizeof(s), lambda: s.encoding, lambda: vars(s), lambda: copy.copy(s).tell(), s.close, s.tell):
    show(step)
print([isinstance(s, each) for each in (io.IOBase, io.TextIOBase, io.RawIOBase)], type(s).__mro__, io.TextIOBase.__mro__)


class Letters(io.RawIOBase):
    left = 5

    def readable(self):
        return True

    def readinto(self, room):
        print("asked for", len(room))
        if not self.left:
            return 0
        self.left -= 1
        room[:2] = b"a\n"
        return 2


class Loud(io.StringIO):
    def close(self):
        print("closing")
        super().close()


print(list(io.TextIOWrapper(io.BufferedReader(Letters(), 64))))
Loud("x")
with Loud() as loud:
    print(1, 2, file=loud)
    print(loud.getvalue())
