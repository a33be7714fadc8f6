# The program's own __import__ gets each statement's arguments. From 3.13 a misspelt keyword gets a suggestion.
import builtins
class Found:
    a = b = 1
def hook(name, scope, local_names, wanted, level):
    print(repr(name), wanted, level, local_names is scope)
    return Found
def inner():
    from one import a
original, builtins.__import__ = builtins.__import__, hook
import one, one.a
import one.a as two
from one import a, b as c
from . import a
from ..one.two import b
inner()
builtins.__import__ = original
print(one.__name__, two, c)
def scale(value, factor=1): pass
for action in (lambda: scale(1, facter=2), lambda: scale(1, other=2), lambda: "".split(seps=1), lambda: eval("\0"),
               lambda: setattr(scale, "__dict__", 1), lambda: delattr(Found(), "__class__"), lambda: property(1, 2, 3, 4, 5)):
    try: action()
    except Exception as error: print(type(error).__name__, error)
