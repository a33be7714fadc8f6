# python: 3.10+
import weakref

class Dataset:
    pass

def probe(ds):
    try:
        ds.shape
    except AttributeError as e:
        return e.with_traceback(None)

ds = Dataset()
ref = weakref.ref(ds)
err = probe(ds)
del ds
print(err.name, "alive:", ref() is not None)
err.obj = None
print("alive:", ref() is not None)
