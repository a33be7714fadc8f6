# python: 2.7+
import array
import collections
import copy
import sys


class Node(object):
    def method(self):
        return self


class Old:
    pass


class Slotted(object):
    __slots__ = ("items", "__dict__")


class Tags(set):
    pass


def depth_of(wrap):
    """The deepest nest that can be copied, to the 30 below."""
    nest, depth = None, 0
    while True:
        for _ in range(30):
            nest = wrap(nest)
        try:
            copy.deepcopy(nest)
        except RuntimeError:
            return depth
        depth += 30


def linked(inner):
    node = Node()
    node.next = inner
    return node


print([depth_of(wrap) for wrap in (linked, lambda inner: [inner], lambda inner: (inner,), lambda inner: {1: inner})])
shared, old, slotted, tags, error = [1], Old(), Slotted(), Tags([1]), ValueError(1)
old.items = slotted.items = slotted.more = tags.items = error.items = shared
for value in old, slotted, tags, error:
    print((copy.copy(value).items is shared, copy.deepcopy(value).items is shared, sorted(vars(copy.copy(value)))))
for value in [bytearray(b"ab"), array.array("i", [1]), collections.OrderedDict(a=shared), collections.deque([shared], 3),
              collections.defaultdict(list, a=shared), frozenset([1]), (1, shared), (1, 2), 1j, Node, len]:
    made = copy.deepcopy(value)
    print((repr(made), made is value, copy.copy(value) is value))
memo = {}
copy.deepcopy([shared, shared, "text", linked(1)], memo)
print((len(memo), len(memo[id(memo)])))
print(linked(shared).__reduce_ex__(2)[1:])
print(copy.deepcopy(linked(1).method)().next)
if sys.version_info[0] > 2:
    for value in sys, (each for each in ()), {}.values():
        try:
            copy.deepcopy(value)
        except TypeError as failure:
            print(failure)
