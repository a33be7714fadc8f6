# python: 2.6+
import linecache
import os


def write(name, data):
    with open(name, "wb") as file:
        file.write(data)


name = "linecache_sample.txt"
write(name, b"one\r\ntwo\nthree")
print([linecache.getline(name, number) for number in range(5)])
print(linecache.getlines(name) is linecache.cache[name][2])
print((linecache.cache[name][0], linecache.cache[name][3]))
write(name, b"changed\n")
print(linecache.getlines(name))
linecache.checkcache(name)
print((name in linecache.cache, linecache.getlines(name)))
write(name, b"")
print(linecache.updatecache(name))
os.remove(name)
linecache.checkcache()
print((name in linecache.cache, linecache.getlines(name), linecache.getline("<nothing>", 1)))
linecache.cache["<made>"] = (2, None, ["x\n"], "<made>")
linecache.checkcache()
print(linecache.getlines("<made>"))
print(linecache.getline(write.__code__.co_filename, 2))
before = linecache.cache
linecache.clearcache()
print((before is linecache.cache, len(linecache.cache)))
