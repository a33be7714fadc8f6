# python: 2.7+
import functools, inspect, sys

def caller_name():
    return inspect.stack()[1][3]

def logged(function):
    @functools.wraps(function)
    def wrapper(*arguments):
        return function(*arguments)
    return wrapper

def outer(a, b=(1,
                2), *rest):  # a "comment (
    text = """
not the end
"""

    records = inspect.stack()
    print([(record[2], record[3], record[4], record[5]) for record in records])
    print(inspect.getframeinfo(inspect.currentframe(), 3)[1:])
    print(inspect.getargvalues(inspect.currentframe())[:3])
    return caller_name()
    # still inside

# outside
@logged
def short(): return 1

class Thing(object):
    def method(self):
        return {}[")"]

print(outer(1))
print(inspect.stack(0)[0][4:])
for subject in outer, short, Thing().method:
    print(inspect.getsourcelines(subject))
try:
    Thing().method()
except KeyError:
    print([record[2:] for record in inspect.trace()])
if sys.version_info >= (3,):
    print((inspect.stack()[0].function, type(inspect.stack()[0]).__name__, inspect.getfile(Thing) == inspect.getfile(outer)))
if sys.version_info >= (3, 13):
    print(inspect.getsource(Thing))
print(inspect.getouterframes(sys._getframe(), 4)[0][4:])
