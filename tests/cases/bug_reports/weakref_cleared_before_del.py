import gc
import weakref

class Peer:
    def __del__(self):
        print("  __del__ sees weakref alive:", ref() is not None)

for cyclic in (False, True):
    print("cyclic" if cyclic else "plain")
    p = Peer()
    if cyclic:
        p.other = p
    ref = weakref.ref(p, lambda r: print("  callback"))
    del p
    gc.collect()
