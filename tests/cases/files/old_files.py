# python: 2.6-2.7
import cStringIO, io, os, StringIO, sys, tempfile


def show(f):
    try:
        print(repr(f()))
    except Exception as error:
        print("%s: %s" % (type(error).__name__, error))


folder = tempfile.mkdtemp()
os.chdir(folder)
with open("a", "w") as f:
    print >>f, "one", 2,
    print >>f, "three"
    f.writelines(["x\n", "y"])
    print f.name, f.mode, type(f), sys.getsizeof(f), os.path.getsize("a")
    show(f.read)
f = file("a")
for step in (f.readline, f.tell, f.next, f.read, lambda: f.seek(0), f.readlines, lambda: f.write("x"), f.close, f.read,
             lambda: open("no/such"), lambda: open("."), lambda: open("a", "z"), lambda: type(sys.stdout)):
    show(step)
for s in (StringIO.StringIO(), cStringIO.StringIO()):
    print >>s, "a", 1
    s.write("bc")
    s.seek(2)
    print repr(s.readline()), s.tell(), list(s), repr(s.getvalue())
os.remove("a")
os.rmdir(folder)
