"""The result of cache_info(). It is apart so that importing functools stays cheap."""
from _named_tuple import namedtuple

CacheInfo = namedtuple("CacheInfo", "hits misses maxsize currsize", module="functools")
