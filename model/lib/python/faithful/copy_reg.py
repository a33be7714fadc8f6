"""copyreg, under its name in Python 2."""
from copyreg import (  # noqa: F401
    __newobj__, _reconstructor, _reduce_built_in, _reduce_ex, constructor, dispatch_table, pickle)
