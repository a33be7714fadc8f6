"""The decorators of functools. partial, reduce, cmp_to_key and the cache itself are in C."""
import _rules
from _descriptors import cached_property, partialmethod  # noqa: F401
from _functools import Placeholder, _lru_cache_wrapper, cmp_to_key, partial, reduce  # noqa: F401
from _ordering import _key_class, total_ordering  # noqa: F401
from _single_dispatch import singledispatch, singledispatchmethod  # noqa: F401
from _wrapping import WRAPPER_ASSIGNMENTS, WRAPPER_UPDATES, update_wrapper, wraps  # noqa: F401

_KEYWORD_MARK = object()

if not _rules.get("key_wrapper_is_in_c"):
    cmp_to_key = _key_class  # noqa: F811


def lru_cache(maxsize: object = 128, typed: bool = False) -> object:
    if maxsize is None or isinstance(maxsize, int):
        maxsize = maxsize and max(maxsize, 0)
        function = None
    elif not _rules.get("lru_cache_decorates_directly"):
        raise TypeError("Expected maxsize to be an integer or None")
    elif callable(maxsize):
        function, maxsize = maxsize, 128
    else:
        raise TypeError("Expected first argument to be an integer, a callable, or None")

    def decorating_function(user_function: object) -> object:
        from _cache_info import CacheInfo
        wrapper = _lru_cache_wrapper(user_function, maxsize, typed, CacheInfo, _KEYWORD_MARK)
        if _rules.get("lru_cache_has_parameters"):
            wrapper.cache_parameters = lambda: {"maxsize": maxsize, "typed": typed}
        return update_wrapper(wrapper, user_function)

    return decorating_function if function is None else decorating_function(function)


def cache(user_function: object, /) -> object:
    return lru_cache(None)(user_function)
