import collections.abc
import copy
import sys
import weakref


def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


class Node:
    def __init__(self, name):
        self.name = name

    def __repr__(self):
        return self.name

    def __hash__(self):
        return ord(self.name)


def names(items):
    return sorted(map(repr, items))


nodes = [Node(name) for name in "abcd"]
values = weakref.WeakValueDictionary(zip("abcd", nodes))
keys = weakref.WeakKeyDictionary(zip(nodes, range(4)))
members = weakref.WeakSet(nodes)
print([list(vars(each)) for each in (values, keys, members)], type(values.items()), type(iter(members)))
for name in values:
    if name == "a":
        del nodes[2]
        print(len(values.data), len(keys.data))
print(len(values), len(values.data), list(keys.items()), names(members))
attempt(lambda: [values.__setitem__(name * 2, nodes[0]) for name in values])
print(values.get("z", 0), values.setdefault("a", None), values.pop("b"), values.pop("b", 1), list(copy.copy(values)))
print(keys.pop(nodes[0]), keys.setdefault(nodes[0], 9), keys.popitem(), 1 in keys, list(copy.deepcopy(keys).values()))
for action in (lambda: values["z"], lambda: values.pop("z"), lambda: values.__setitem__(1, 2), lambda: keys[1],
               lambda: weakref.WeakSet().pop(), lambda: hash(members), lambda: members == set(nodes)):
    attempt(action)
some = weakref.WeakSet(nodes[:2])
print(names(members - some), names(members & nodes[:1]), names(some ^ nodes[1:]), some < members, some <= nodes,
      some == weakref.WeakSet(nodes[:2]), some.isdisjoint(nodes[2:]), isinstance(some, collections.abc.MutableSet))
some |= nodes
some &= nodes[1:]
del nodes[1]
print(names(some), names(copy.copy(some)))
if sys.version_info >= (3, 9):
    print(list(values | {"n": nodes[0]}), list({"n": nodes[0]} | values), weakref.WeakSet[int], weakref.ref[int])

done = weakref.finalize(nodes[0], print, "closed", end="!\n")
print(done.alive, done.atexit, done.peek()[2:], sys.getsizeof(done))
del nodes[0]
print(done.alive, done(), done.detach())
weakref.finalize(nodes[0], print, "first registered")
weakref.finalize(nodes[0], print, "never").atexit = False
weakref.finalize(nodes[0], print, "last registered")
