import gzip, io, weakref, zlib

def attempt(function, *arguments, **keywords):
    try:
        print(function(*arguments, **keywords))
    except Exception as error:
        print(type(error).__name__, error)

DATA = b"".join(b"line %d of the log\n" % number for number in range(3000))
packed = zlib.compress(DATA)
print(len(packed), zlib.compress(b"aaaaaaaaaa", 9), zlib.compress(b"ab", 0), zlib.decompress(packed + b"x") == DATA)
print(zlib.crc32(DATA), zlib.adler32(DATA), zlib.crc32(b"", 5), zlib.crc32(bytearray(b"a"), -1), zlib.adler32(b"", 7))
for wrong in (b"", b"abc", packed[:50], packed[:-1] + b"\0", "text"):
    attempt(zlib.decompress, wrong)
attempt(zlib.compress, b"", 11); attempt(zlib.compress, "a"); attempt(zlib.compressobj, 11); attempt(zlib.decompress, b"", 3)

deflater = zlib.compressobj(6, zlib.DEFLATED, 31)
parts = [deflater.compress(DATA), deflater.flush(zlib.Z_SYNC_FLUSH), deflater.compress(b"end"), deflater.flush()]
print(type(deflater), [len(part) for part in parts], gzip.decompress(b"".join(parts))[-9:])
attempt(deflater.flush); attempt(deflater.compress, b"a"); attempt(weakref.ref, deflater)
inflater, rest = zlib.decompressobj(), packed
while not inflater.eof:
    piece, rest = inflater.decompress(rest, 20000), inflater.unconsumed_tail
    print(len(piece), len(rest), inflater.unused_data)
print(inflater.decompress(b"more"), inflater.unused_data, inflater.flush())
inflater = zlib.decompressobj()
print(inflater.decompress(packed, 5), len(inflater.flush()), inflater.eof, inflater.flush())
attempt(zlib.decompressobj().decompress, b"", -1)

attempt(gzip.compress, b"abc", mtime=0); attempt(gzip.compress, b"abc", 1, mtime=77); attempt(gzip.compress, "a")
whole = gzip.compress(DATA)
print(len(whole), whole[8:10], gzip.decompress(whole + b"\0\0" + whole) == DATA * 2, gzip.decompress(b""))
for wrong in (b"plain", whole[:5], whole[:99], whole[:-3], whole[:-8] + bytes(8), whole[:-1] + b"\1", whole + b"junk"):
    attempt(gzip.decompress, wrong)

with gzip.GzipFile("log.gz", "w", mtime=5) as file:
    print(file.write(DATA), file.tell(), file.mode, file.name, file.writable())
    attempt(file.read); attempt(file.write, "text")
print(open("log.gz", "rb").read(16), file.closed)
attempt(file.write, b"a")
with gzip.open("log.gz", "at", encoding="utf-8") as file:
    print("caf\xe9", file=file)
with gzip.open("log.gz") as file:
    print(file.mtime, file.readline(), file.mtime, file.tell(), file.read(4), len(file.peek(1)), file.fileobj.tell())
    print(file.seek(30000), file.read(5), file.seek(2), len(file.read1()), file.seek(-6, 2), file.read(), file.read())
    file.rewind()
    print(sum(1 for _ in file), isinstance(file, io.BufferedIOBase))
    attempt(file.write, b"a")
with gzip.open("log.gz", "rt", encoding="utf-8") as file:
    print(ascii(file.readlines()[-2:]))
attempt(gzip.open, "log.gz", "rb", encoding="utf-8"); attempt(gzip.open, 1); attempt(gzip.open, "log.gz", "rtb")

target = io.BytesIO()
file = gzip.GzipFile(fileobj=target, mode="wb")
file.write(b"never closed")
watcher = weakref.ref(file)
print(len(target.getvalue()))
del file
print(watcher(), target.closed, gzip.decompress(target.getvalue()))
