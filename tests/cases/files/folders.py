# python: 2.7+
import errno, fnmatch, glob, os, shutil, sys, tempfile
from os import path


def show(f):
    try:
        print(repr(f()))
    except Exception as error:
        print("%s: %s" % (type(error).__name__, error))


folder = tempfile.mkdtemp()
os.chdir(folder)
os.makedirs("a/b/c")
for name in ("a/x.txt", "a/b/y.txt", "a/.hidden"):
    with open(name, "w") as f:
        f.write(name)
for step in (lambda: os.mkdir("a"), lambda: os.rmdir("a"), lambda: os.remove("a"), lambda: os.remove("z"),
             lambda: os.rename("z", "y"), lambda: os.listdir("a/x.txt"), lambda: os.makedirs("a/b"),
             lambda: sorted(os.listdir("a")), lambda: sorted(glob.glob("a/*")), lambda: path.getsize("a/x.txt"),
             lambda: sorted((top, sorted(names)) for top, _, names in os.walk("a")), lambda: shutil.copy("a/x.txt", "a/b"),
             lambda: shutil.move("a/b/x.txt", "w"), lambda: open("w").read(), lambda: os.strerror(errno.ENOENT),
             lambda: errno.errorcode[17], lambda: fnmatch.filter(["a.py", "b.c", "c.py"], "[!a]*.p?")):
    show(step)
for text in ("", "/", "//a", "a/b.c/", "../a/./b/../.d", "x.tar.gz", "..."):
    print(path.split(text), path.splitext(text), path.normpath(text), path.isabs(text), path.join(text, "z"))
print(path.relpath("/a/b", "/a/c"), path.isdir("a"), path.isfile("a"), path.exists("q"))
with tempfile.NamedTemporaryFile("w+", suffix=".csv") as f:
    f.write("a\nb\n")
    f.seek(0)
    print(list(f), f.name.endswith(".csv"), path.exists(f.name))
print(path.exists(f.name))
with tempfile.TemporaryFile() as f:
    f.write(b"abc")
    f.seek(1)
    print(f.read())
shutil.rmtree(folder)
print(sys.getfilesystemencoding())
print(path.exists(folder))
