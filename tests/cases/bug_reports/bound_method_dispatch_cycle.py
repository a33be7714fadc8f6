import gc
import weakref

class Parser(object):
    def __init__(self):
        self.handlers = {'int': self.on_int}

    def on_int(self, text):
        return int(text)

gc.collect()
gc.disable()
p = Parser()
print(p.handlers['int']('12'))
r = weakref.ref(p)
p = None
print('alive:', r() is not None)
print('collected:', gc.collect())
print('alive:', r() is not None)
