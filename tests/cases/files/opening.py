import io, os, sys, tempfile


def show(f):
    try:
        print(repr(f()))
    except Exception as error:
        print("%s: %s" % (type(error).__name__, error))


folder = tempfile.mkdtemp()
os.chdir(folder)
with open("a.txt", "w", encoding="utf-8") as f:
    print(f, f.buffer, f.buffer.raw, f.write("h\xe9llo\nworld\r\nend"), os.path.getsize("a.txt"))
    print([sys.getsizeof(each) for each in (f, f.buffer, f.buffer.raw)], vars(f))
    show(f.read)
show(lambda: f.write("x"))
f = open("a.txt", encoding="utf-8")
for step in (f.readline, f.tell, lambda: next(f), f.tell, f.read, lambda: f.seek(0), lambda: f.read(2),
             f.tell, lambda: f.seek(1, 1), lambda: f.seek(0, 2), lambda: f.write("x"), f.close, lambda: iter(f)):
    show(step)
for mode in ("rb", "r+b", "ab", "a+", "x", "rw", "", "bt", "z", "rr"):
    show(lambda: open("a.txt", mode))
show(lambda: open("no/such"))
show(lambda: open("."))
show(lambda: open("a.txt/b"))
show(lambda: open(None))
show(lambda: open(99))
show(lambda: open("a.txt", "rb", encoding="ascii"))
show(lambda: open("a.txt", buffering=0))
show(lambda: open("a.txt", encoding="ascii").read())
show(lambda: open("a.txt", encoding="ascii", errors="replace", newline="").readlines())
with open("a.txt", "r+b") as f:
    print(f.read(3), f.write(b"--"), f.tell(), f.peek(1)[:1], f.seek(-2, 2), f.read(), f.truncate(6), f.seek(0), f.read())
with open("a.txt", "a") as f:
    f.writelines(["1\n", "2\n"])
print(open("a.txt", "rb").read())
for encoding in ("utf-16", "utf-8-sig", "latin-1", "utf-32-be"):
    with open("b", "w", encoding=encoding) as f:
        f.write("\xe9\n" * 5000)
        f.write("end")
    print(os.stat("b").st_size, len(open("b", encoding=encoding).readlines()))
unclosed = open("c", "w")
unclosed.write("kept")
print(repr(open("c").read()))
del unclosed
print(open("c").read(), open is io.open)
with open("big", "wb") as f:
    for count in (100, 4000, 5000, 200000, 1):
        f.write(b"x" * count)
with open("big", "rb") as f:
    print([len(block) for block in iter(lambda: f.read(70000), b"")])
print(sys.stdout.name, sys.stderr.fileno(), sys.stdout.encoding, sys.stdout.writable(), sys.stdin.mode, type(sys.stdout))
for name in ("a.txt", "b", "c", "big"):
    os.remove(name)
os.rmdir(folder)
