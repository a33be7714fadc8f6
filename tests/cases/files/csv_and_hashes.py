# not: 3.11-linux32
import csv, gc, hashlib, io, sys


def show(f):
    try:
        print(repr(f()))
    except Exception as error:
        print("%s: %s" % (type(error).__name__, error))


class Piped(csv.excel):
    delimiter = "|"


out = io.StringIO()
csv.register_dialect("piped", Piped, lineterminator="\n")
rows = csv.DictWriter(out, ["a", "b"], restval="-", dialect="piped")
reader = csv.DictReader(["a,b", "", "1", "1,2,\xe9"], restkey="more")
for step in (rows.writeheader, lambda: rows.writerows([{"a": "x|y"}, {"b": 2.5}]), lambda: rows.writerow({"c": 1}),
             out.getvalue, lambda: list(reader), lambda: reader.line_num, lambda: list(vars(reader)), csv.list_dialects,
             lambda: csv.get_dialect("piped").delimiter, lambda: csv.reader([], "none"), lambda: csv.reader(1),
             lambda: csv.reader([], delimiter="ab"), lambda: csv.reader([], colour=1), lambda: next(csv.reader([b"a"])),
             lambda: csv.writer(1), lambda: rows.writer.writerow(1), lambda: next(csv.reader(["a\0"])),
             lambda: csv.field_size_limit(2), lambda: next(csv.reader(["abc"])), lambda: csv.reader, lambda: csv.Error,
             lambda: [(type(each), sys.getsizeof(each), len(gc.get_referents(each))) for each in (reader.reader, rows.writer)]):
    show(step)
for name in ("md5", "sha1", "sha224", "sha256", "sha384", "sha512"):
    digest = getattr(hashlib, name)(b"ab")
    other = digest.copy()
    other.update(memoryview(b"c" * 300))
    print(digest.name, digest.digest_size, digest.block_size, digest.hexdigest(), other.digest()[:4], sys.getsizeof(other))
for step in (lambda: hashlib.new("sha1", b"ab").hexdigest(), lambda: hashlib.md5("a"), lambda: digest.update(1),
             lambda: hashlib.md5, lambda: type(digest),
             lambda: hashlib.pbkdf2_hmac("sha256", b"pw", b"salt", 10, 40), lambda: hashlib.pbkdf2_hmac("sha1", b"", b"", 0),
             lambda: sys.version_info < (3, 9) or hashlib.sha3_256(b"a", usedforsecurity=False).hexdigest(),
             lambda: hashlib.file_digest(io.BufferedReader(io.BytesIO(b"a")), "md5").hexdigest()):
    show(step)
