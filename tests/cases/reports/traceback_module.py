# python: 2.6+
# stderr
import linecache
import sys
import traceback


def inner():
    traceback.print_stack()
    print([tuple(frame)[1:] for frame in traceback.extract_stack(limit=1)])
    return [].apend(1)


print(traceback.format_exc())
try:
    inner()
except AttributeError:
    traceback.print_exc()
    traceback.print_tb(sys.exc_info()[2], limit=1)
    print(traceback.format_exc().splitlines()[-1])
print(linecache.getline(inner.__code__.co_filename, 4))
print(traceback.format_list([("a.py", 1, "f", "text"), ("b.py", 2, "g", None)]))
