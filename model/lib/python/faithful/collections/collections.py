"""collections. deque, defaultdict and the OrderedDict of 3.x are in C."""
# flake8: noqa: F401
import _rules
from _collections import defaultdict, deque
from _counter import Counter
from _named_tuple import namedtuple

if _rules.get("ordered_dict_is_built_in"):
    from _collections import OrderedDict
    from _user_string import UserString
    from _wrappers import ChainMap, UserDict, UserList
else:
    from _ordered_dict import OrderedDict

if _rules.get("collections_has_abstract_containers"):
    from _abstract_mappings import ItemsView, KeysView, Mapping, MappingView, MutableMapping, ValuesView
    from _abstract_protocols import Callable, Container, Hashable, Iterable, Iterator, Sized
    from _abstract_sequences import MutableSequence, Sequence
    from _abstract_sets import MutableSet, Set
