import weakref

class Texture:
    def __init__(self, name):
        print("loading", name)

cache = weakref.WeakValueDictionary()

def get(name):
    tex = cache.get(name)
    if tex is None:
        tex = cache[name] = Texture(name)
    return tex

get("grass")
get("grass")
keep = get("stone")
get("stone")
print(list(cache))
