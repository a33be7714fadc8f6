import gc
import typing
import weakref

def define(annotate):
    class Local:
        pass
    if annotate:
        typing.List[Local]
    return weakref.ref(Local)

for annotate in (False, True):
    ref = define(annotate)
    gc.collect()
    print(f"annotate={annotate}: leaked={ref() is not None}")
