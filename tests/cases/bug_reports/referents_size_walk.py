import gc, sys, types

def getsize(obj):
    seen, todo, size = set(), [obj], 0
    while todo:
        o = todo.pop()
        if id(o) in seen or isinstance(o, (type, types.ModuleType, types.FunctionType)):
            continue
        seen.add(id(o))
        size += sys.getsizeof(o)
        todo.extend(gc.get_referents(o))
    return size

class Playlist:
    def __init__(self, n):
        self.tracks = [("track %d" % i, i * 1.5) for i in range(n)]

for n in (0, 10, 1000):
    print(n, sys.getsizeof(Playlist(n)), getsize(Playlist(n)))
