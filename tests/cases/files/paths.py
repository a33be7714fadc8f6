import os, sys, tempfile
from pathlib import Path, PurePosixPath


def show(f):
    try:
        print(repr(f()))
    except Exception as error:
        print("%s: %s" % (type(error).__name__, error))


for text in ("", "/", "a/b.tar.gz", "/a//b/./.c", "../a."):
    p = PurePosixPath(text)
    print(repr(p), p.parts, p.name, p.stem, p.suffix, p.suffixes, p.parent, list(p.parents), p.is_absolute())
p = Path("a/b.txt")
for step in (lambda: p / "c", lambda: "z" / p, lambda: p / 1, lambda: Path(1), lambda: p.with_suffix(".md"),
             lambda: p.with_suffix("md"), lambda: p.with_name("q"), lambda: p.relative_to("a"), lambda: p.relative_to("b"),
             lambda: p.match("*.txt"), lambda: p == Path("a//b.txt"), lambda: sorted([p, Path("a")]), lambda: os.fspath(p),
             lambda: isinstance(p, os.PathLike), lambda: {p: 1}[Path("a", "b.txt")], lambda: p.colour):
    show(step)
with tempfile.TemporaryDirectory() as name:
    top = Path(name)
    (top / "d/e").mkdir(parents=True)
    note = top / "d/note.txt"
    print(note.write_text("one\ntwo"), note.read_text(), note.read_bytes(), note.stat().st_size, note.is_file())
    (top / "d/e/f.txt").touch()
    print(sorted(str(each.relative_to(top)) for each in top.rglob("*.txt")), sorted(each.name for each in (top / "d").iterdir()))
    with note.open() as f, open(note, "rb") as g:
        print(f.readline(), g.read(2))
    note.unlink()
    print(note.exists())
print(top.exists())
